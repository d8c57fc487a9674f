breakwater_library(query PUBLIC os PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
