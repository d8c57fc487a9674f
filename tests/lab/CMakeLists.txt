breakwater_add_folders()
breakwater_library(lab PUBLIC settings PRIVATE report replay script fmt::fmt nlohmann_json::nlohmann_json)
breakwater_program(breakwater-lab lab)
