breakwater_library(http PUBLIC net PRIVATE fmt::fmt Boost::headers)
