breakwater_benchmarks(world_bench world os)
