breakwater_tests(brains_tests brains fight_ring text)
