breakwater_library(ui PUBLIC input link query settings PkgConfig::imgui PRIVATE prediction render os text fmt::fmt)
