breakwater_library(net PUBLIC os sim settings PRIVATE text fmt::fmt PkgConfig::enet PkgConfig::sodium PkgConfig::zstd)

set(rules ${PROJECT_SOURCE_DIR}/shared)
file(GLOB_RECURSE rule_sources CONFIGURE_DEPENDS
     ${rules}/math/*.h ${rules}/math/*.cpp ${rules}/world/*.h ${rules}/world/*.cpp ${rules}/sim/*.h ${rules}/sim/*.cpp
     ${PROJECT_SOURCE_DIR}/schemas/*_state.fbs)
set(source_list ${CMAKE_CURRENT_BINARY_DIR}/rule_sources.txt)
set(digest ${PROJECT_BINARY_DIR}/generated/rules_digest.h)
set(script ${PROJECT_SOURCE_DIR}/cmake/RulesFingerprint.cmake)
file(GENERATE OUTPUT ${source_list} CONTENT "${rule_sources}")
add_custom_command(OUTPUT ${digest} DEPENDS ${rule_sources} ${source_list} ${script}
                   COMMAND ${CMAKE_COMMAND} -DLIST=${source_list} -DHEADER=${digest} -P ${script})
target_sources(net PRIVATE ${digest})
set_source_files_properties(rules_fingerprint.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
