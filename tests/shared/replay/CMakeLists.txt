breakwater_tests(replay_tests replay tour)
