breakwater_tests(net_tests net PkgConfig::enet)
