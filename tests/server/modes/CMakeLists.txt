breakwater_tests(modes_tests modes fight_ring os text)
