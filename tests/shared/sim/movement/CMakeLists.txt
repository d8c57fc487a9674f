breakwater_tests(movement_tests sim script settings os)
