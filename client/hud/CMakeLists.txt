breakwater_library(hud PUBLIC link render PRIVATE fmt::fmt)
