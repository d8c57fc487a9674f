breakwater_library(admin RECURSE PUBLIC server_core http server_bots modes query settings os
                   PRIVATE replay fmt::fmt nlohmann_json::nlohmann_json PkgConfig::sodium
                           PkgConfig::prometheus)
