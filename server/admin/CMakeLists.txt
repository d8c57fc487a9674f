breakwater_library(admin RECURSE PUBLIC http modes query server_bots
                   PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::sodium PkgConfig::prometheus)
