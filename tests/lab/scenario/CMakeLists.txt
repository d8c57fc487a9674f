breakwater_library(scenario PUBLIC virtual_match script PRIVATE brains modes text fmt::fmt)
