breakwater_library(hud PUBLIC input link render PRIVATE fmt::fmt)
