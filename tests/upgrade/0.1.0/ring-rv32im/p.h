/* ntt-gen wrote p.h, and replaces it on each run. */
/* To reproduce: ntt-gen --params ring.toml --target rv32im */

/*
 * Ring: Z_97[X]/(X^16 + 1).
 * Transform modulo 97: 4 layers with the root of unity 19 of order 32, giving 16 remainders of 1
 * coefficient.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: RV32IM, timed as VexRiscv Full.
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
 * The inverse transform of a. In place.
 * Input:   a must be in [-96, 96].
 * Output:  a is in [-48, 48], and congruent to the result modulo 97.
 * Stack:   16 bytes, not wiped: clear that depth after secret inputs.
 */
void p_intt(int16_t a[16]);

/*
 * Reduces each coefficient of a. In place.
 * Input:   a may hold any values.
 * Output:  a is in [0, 96], and congruent to the result modulo 97.
 */
void p_reduce(int16_t a[16]);

#ifdef __cplusplus
}
#endif

#endif
