breakwater_add_folders()
breakwater_library(lab PUBLIC scenario PRIVATE report fmt::fmt nlohmann_json::nlohmann_json)
breakwater_program(breakwater-lab lab)
