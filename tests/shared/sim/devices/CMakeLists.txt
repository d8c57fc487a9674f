breakwater_tests(devices_tests sim script)
