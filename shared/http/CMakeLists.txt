breakwater_library(http PUBLIC net os PRIVATE text fmt::fmt Boost::headers)
