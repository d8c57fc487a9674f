breakwater_library(settings PUBLIC os sim PRIVATE fmt::fmt PkgConfig::toml PkgConfig::xxhash)
