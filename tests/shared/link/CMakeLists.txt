breakwater_tests(link_tests memory_network net text PkgConfig::enet)
