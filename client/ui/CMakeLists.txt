breakwater_library(ui PUBLIC game query SDL2::SDL2 PkgConfig::imgui
                   PRIVATE fmt::fmt PkgConfig::qrencode PkgConfig::stb)
