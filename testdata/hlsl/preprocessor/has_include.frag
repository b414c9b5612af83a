// flags: -E
#if defined(__has_include) && __has_include("has_include.frag") && !__has_include(<absent.h>)
found
#endif
// CHECK: found
