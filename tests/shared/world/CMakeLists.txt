breakwater_tests(world_tests world os)
