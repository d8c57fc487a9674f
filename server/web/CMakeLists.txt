breakwater_library(server_web PUBLIC http server_core PRIVATE fmt::fmt PkgConfig::xxhash)
