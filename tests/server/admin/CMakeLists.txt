breakwater_tests(admin_tests admin link replay nlohmann_json::nlohmann_json)
