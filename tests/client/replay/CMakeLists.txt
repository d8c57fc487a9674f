breakwater_tests(playback_tests playback replay tour)
