breakwater_library(modes PUBLIC sim PRIVATE net os settings text fmt::fmt)
