breakwater_library(ui PUBLIC game query settings SDL2::SDL2 PkgConfig::imgui
                   PRIVATE os playback render text fmt::fmt PkgConfig::qrencode PkgConfig::stb)
