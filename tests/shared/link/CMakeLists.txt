breakwater_tests(link_tests link net text PkgConfig::enet)
