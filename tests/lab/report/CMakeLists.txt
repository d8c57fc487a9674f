breakwater_library(report PUBLIC scenario PRIVATE bots fmt::fmt nlohmann_json::nlohmann_json)
