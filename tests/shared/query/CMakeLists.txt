breakwater_tests(query_tests query)
