breakwater_library(playback PUBLIC settings sim PRIVATE replay text fmt::fmt)
