breakwater_tests(link_tests link text)
