breakwater_library(replay PUBLIC net os settings sim PRIVATE text fmt::fmt PkgConfig::xxhash PkgConfig::zstd)
