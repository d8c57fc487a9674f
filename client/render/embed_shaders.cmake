# Writes each of FILES to OUTPUT as a C++ pair of its name and its text.
set(table "")
foreach(file IN LISTS FILES)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND table "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${table}")
