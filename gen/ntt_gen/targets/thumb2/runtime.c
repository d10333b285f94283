/* The names by which Clang calls memcpy and memset under Arm's run-time ABI. */
#include <string.h>

#define WEAK __attribute__((weak))
#define AEABI(n)                                                                                         \
    WEAK void __aeabi_memcpy##n(void *to, const void *from, size_t length) { memcpy(to, from, length); } \
    WEAK void __aeabi_memset##n(void *to, size_t length, int byte) { memset(to, byte, length); }         \
    WEAK void __aeabi_memclr##n(void *to, size_t length) { memset(to, 0, length); }
AEABI()
AEABI(4)
AEABI(8)
