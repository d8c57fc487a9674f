breakwater_library(game PUBLIC audio hud input PRIVATE fmt::fmt)
