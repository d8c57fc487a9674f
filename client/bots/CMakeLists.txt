breakwater_library(bots PUBLIC prediction nlohmann_json::nlohmann_json PRIVATE brains http script fmt::fmt)
breakwater_program(breakwater-bots bots brains script)
