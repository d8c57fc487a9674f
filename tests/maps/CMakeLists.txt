breakwater_tests(maps_tests script settings)
