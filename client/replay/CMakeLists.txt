breakwater_library(playback PUBLIC prediction replay PRIVATE fmt::fmt)
