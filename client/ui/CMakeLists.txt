breakwater_library(ui PUBLIC input link query settings PkgConfig::imgui PRIVATE render os text fmt::fmt)
