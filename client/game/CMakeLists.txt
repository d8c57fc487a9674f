breakwater_library(game PUBLIC audio hud input link prediction PRIVATE os render settings text fmt::fmt)
