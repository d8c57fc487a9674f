breakwater_tests(admin_tests admin link prediction replay nlohmann_json::nlohmann_json)
