if(NOT BREAKWATER_BROWSER_TESTS)
    return()
endif()

# Chromium draws in software, so each file takes two of CTest's places.
function(breakwater_browser_test name file)
    add_test(NAME Browser.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/on_lan.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                                          ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_tests_properties(Browser.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 PROCESSORS 2 LABELS browser_tests)
endfunction()

breakwater_browser_test(Waves waves_test.ts)
breakwater_browser_test(Guest guest_test.ts)
breakwater_browser_test(Troubles troubles_test.ts)
breakwater_browser_test(Proxy proxy_test.ts)
breakwater_browser_test(Hidden hidden_test.ts)
# It only waits.
set_tests_properties(Browser.Hidden PROPERTIES PROCESSORS 1)
if(BREAKWATER_CLIENT)
    breakwater_browser_test(Fight fight_test.ts)
endif()
