// Lets LeakSanitizer judge our code in a program that opens a window.
#ifdef BREAKWATER_LEAK_CHECK
extern "C" {

/// Keeps libraries loaded. OpenGL drivers hold memory in globals, which would look leaked once SDL unloaded them.
int dlclose(void* /*library*/) {
    return 0;
}

/// SDL 2.26 leaks one D-Bus buffer, even in a program that does nothing else.
const char* __lsan_default_suppressions() {
    return "leak:libdbus-1.so";
}

const char* __lsan_default_options() {
    return "print_suppressions=0";
}
}
#endif
