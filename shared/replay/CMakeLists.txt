breakwater_library(replay PUBLIC net PRIVATE fmt::fmt PkgConfig::xxhash PkgConfig::zstd)
