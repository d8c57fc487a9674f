breakwater_tests(http_tests http)
