breakwater_library(settings PUBLIC sim text os PRIVATE fmt::fmt PkgConfig::toml PkgConfig::xxhash)
