# Only Emscripten builds web, by way of cmake/Browser.cmake.
if(BREAKWATER_CLIENT)
    breakwater_add_folders(web)
else()
    breakwater_add_folders(app audio game hud input render ui web)
endif()
