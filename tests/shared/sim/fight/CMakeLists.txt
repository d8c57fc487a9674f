# The tests of the modes and the bots use the ring too.
add_library(fight_ring STATIC ring/ring.cpp)
target_link_libraries(fight_ring PUBLIC sim settings script test_support)
target_compile_options(fight_ring PRIVATE -O0)

breakwater_tests(fight_tests fight_ring text)
