breakwater_tests(admin_tests admin nlohmann_json::nlohmann_json)
