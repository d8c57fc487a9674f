breakwater_tests(basics_tests math text sim)
