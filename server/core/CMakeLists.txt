breakwater_library(server_core PUBLIC net PRIVATE os text fmt::fmt)
