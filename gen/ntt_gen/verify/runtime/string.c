/* What a compiler may call from freestanding C. Weak, so that a source's own definitions win. */
#include <stdint.h>
#include <string.h>

#define WEAK __attribute__((weak))

typedef uint32_t __attribute__((may_alias)) word;

WEAK void *memcpy(void *restrict to, const void *restrict from, size_t length) {
    unsigned char *out = to;
    const unsigned char *in = from;
    if (((uintptr_t)out | (uintptr_t)in) % 4 == 0)
        for (; length >= 4; length -= 4, out += 4, in += 4)
            *(word *)out = *(const word *)in;
    while (length--)
        *out++ = *in++;
    return to;
}

WEAK void *memset(void *to, int byte, size_t length) {
    unsigned char *out = to;
    if ((uintptr_t)out % 4 == 0)
        for (; length >= 4; length -= 4, out += 4)
            *(word *)out = (unsigned char)byte * 0x01010101u;
    while (length--)
        *out++ = (unsigned char)byte;
    return to;
}

/* For -fstack-protector. A canary that does not match ends the run with a fault. */
WEAK const uintptr_t __stack_chk_guard = 0x5eed0aff;

WEAK void __stack_chk_fail(void) { __builtin_trap(); }
