breakwater_tests(playback_tests playback replay tour modes virtual_match)
