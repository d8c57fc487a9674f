breakwater_tests(os_tests os)
