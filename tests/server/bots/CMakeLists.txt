breakwater_tests(bot_tests bot_arena virtual_match admin)
