add_library(churn STATIC churn.cpp)
breakwater_offer_headers(churn ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(churn PUBLIC virtual_match PRIVATE brains modes fmt::fmt)

add_executable(virtual_soak main.cpp)
target_link_libraries(virtual_soak PRIVATE churn os text fmt::fmt)
add_test(NAME Soak.PlayersComeAndGoAndNoPlaceLeaks COMMAND virtual_soak 0.02)
set_tests_properties(Soak.PlayersComeAndGoAndNoPlaceLeaks PROPERTIES LABELS soak TIMEOUT 300)
