breakwater_benchmarks(water_bench settings hwy::hwy)
