# Fills in a man page with the options that its program really has, so that the two cannot disagree.
cmake_policy(VERSION 3.25)

function(write_man_page program version page)
    cmake_path(GET program FILENAME name)
    execute_process(COMMAND ${program} --help-as-roff OUTPUT_VARIABLE options OUTPUT_STRIP_TRAILING_WHITESPACE
                    COMMAND_ERROR_IS_FATAL ANY)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/man/${name}.6.in ${page} @ONLY)
endfunction()
