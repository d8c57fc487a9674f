breakwater_library(scenario PUBLIC virtual_match script PRIVATE admin brains modes text fmt::fmt)
