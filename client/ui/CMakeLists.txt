breakwater_library(ui PUBLIC hud input link query settings PkgConfig::imgui PRIVATE prediction render os text fmt::fmt)
