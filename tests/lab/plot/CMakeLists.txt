breakwater_library(plot PRIVATE text fmt::fmt)
