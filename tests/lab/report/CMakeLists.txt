breakwater_library(report PUBLIC scenario PRIVATE admin bots fmt::fmt nlohmann_json::nlohmann_json)
