breakwater_tests(admin_tests admin memory_network prediction replay nlohmann_json::nlohmann_json)
