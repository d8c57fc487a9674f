breakwater_library(report PUBLIC scenario PRIVATE bots plot fmt::fmt nlohmann_json::nlohmann_json)
