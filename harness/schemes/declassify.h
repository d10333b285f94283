/* Marks the few values that are computed from secrets and yet are safe to reveal. */
#ifndef NTT_GEN_DECLASSIFY_H
#define NTT_GEN_DECLASSIFY_H

#include <stddef.h>

/* Does nothing. ntt-gen's taint check watches for calls to it, so the code that is checked is the code
 * that ships. It is weak so that another checker can replace it, and hidden so that position-independent
 * code calls it directly. The rest makes even link-time optimisation keep each call as it is. */
__attribute__((visibility("hidden"))) void ntt_gen_declassify(const void *bytes, size_t length);

#ifndef __clang__
__attribute__((noclone))
#endif
__attribute__((weak, noinline)) void ntt_gen_declassify(const void *bytes, size_t length) {
    __asm__ volatile("" : : "r"(bytes), "r"(length) : "memory");
}

#define DECLASSIFY(bytes, length) ntt_gen_declassify(bytes, length)

#endif
