breakwater_tests(devices_tests sim script fight_ring)
