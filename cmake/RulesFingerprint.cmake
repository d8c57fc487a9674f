# cmake -DLIST=file-of-paths -DHEADER=rules_digest.h -P RulesFingerprint.cmake
#
# Hashes the simulation's code, without its comments and spacing. Two builds with one digest play by the same rules.
file(READ ${LIST} sources)
foreach(source IN LISTS sources)
    file(READ ${source} text)
    string(REGEX REPLACE "//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "[ \t\r\n]+" "" text "${text}")
    string(SHA256 digest "${digest}${text}")
endforeach()
string(SUBSTRING ${digest} 0 16 digest)
file(WRITE ${HEADER} "#pragma once\n#define BREAKWATER_RULES_DIGEST 0x${digest}U\n")
