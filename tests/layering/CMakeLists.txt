breakwater_tests(layering_tests)

# Preprocesses `header` with the include path of `target`.
function(add_include_test name target header)
    add_test(NAME Layering.${name} COMMAND_EXPAND_LISTS
             COMMAND ${CMAKE_CXX_COMPILER} "-I$<JOIN:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,;-I>"
                     -std=c++20 -E -include ${header} -x c++ /dev/null -o /dev/null)
    set_tests_properties(Layering.${name} PROPERTIES LABELS layering_tests ENVIRONMENT LC_ALL=C ${ARGN})
endfunction()

set(is_not_found PASS_REGULAR_EXPRESSION "(transport|client)\\.h.*(No such file|not found)")
add_include_test(AHeaderOfALinkedLibraryIsFound server_core shared/net/transport.h)
add_include_test(TheSimulationCannotIncludeTheNetwork sim shared/net/transport.h ${is_not_found})
add_include_test(TheServerCannotIncludeTheClient server_app client/prediction/client.h ${is_not_found})
