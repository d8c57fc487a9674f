breakwater_tests(water_tests settings hwy::hwy)
