breakwater_library(server_web PUBLIC http server_core PRIVATE text fmt::fmt PkgConfig::xxhash)
