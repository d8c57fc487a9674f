breakwater_library(text)
set_source_files_properties(version.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS BREAKWATER_VERSION="${PROJECT_VERSION}")
