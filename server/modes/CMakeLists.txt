breakwater_library(modes PUBLIC sim PRIVATE os settings text fmt::fmt)
