breakwater_library(scenario PUBLIC admin script virtual_match PRIVATE fmt::fmt)
