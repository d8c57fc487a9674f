if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_benchmarks(render_bench render_support)
