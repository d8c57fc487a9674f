breakwater_library(ui PUBLIC game query settings SDL2::SDL2 PkgConfig::imgui PRIVATE render os text fmt::fmt)
