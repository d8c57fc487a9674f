breakwater_library(hud PUBLIC link prediction PRIVATE render text fmt::fmt)
