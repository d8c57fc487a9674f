breakwater_library(bot_arena PUBLIC server_bots modes link settings)
