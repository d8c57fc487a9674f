breakwater_tests(script_tests script text)
