/* ntt-gen wrote p.h, and replaces it on each run. */
/* To reproduce: ntt-gen --modulus 3329 --degree 32 --functions basemul,reduce --prefix p --target cortex-m4 */

/*
 * Ring: Z_3329[X]/(X^32 + 1).
 * Transform modulo 3329: 5 layers with the root of unity 56 of order 64, giving 32 remainders of 1
 * coefficient.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M4, with its DSP instructions.
 * Functions run in constant time and take naturally aligned arrays, unless they say otherwise.
 */

#ifndef NTT_GEN_p_H
#define NTT_GEN_p_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 * The product of the transformed polynomials a and b.
 * Input:   a may hold any values; b may hold any values.
 * Output:  r is in [-2002, 2002], and congruent to the result modulo 3329.
 * Overlap: r may be a or b, but must not otherwise overlap an input.
 * Stack:   40 bytes, not wiped: clear that depth after secret inputs.
 */
void p_basemul(int16_t r[32], const int16_t a[32], const int16_t b[32]);

/*
 * Reduces each coefficient of a. In place.
 * Input:   a may hold any values.
 * Output:  a is in [0, 3328], and congruent to the result modulo 3329.
 * Stack:   40 bytes, not wiped: clear that depth after secret inputs.
 */
void p_reduce(int16_t a[32]);

#ifdef __cplusplus
}
#endif

#endif
