breakwater_benchmarks(fight_bench sim settings)
