breakwater_tests(settings_tests settings fmt::fmt)
