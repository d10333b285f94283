/* ntt-gen wrote k.h, and replaces it on each run. */
/* To reproduce: ntt-gen keccak --target rv32im --prefix k --optimize size --rounds 12 */

/*
 * Keccak-p[1600, 12] and TurboSHAKE (RFC 9861) with domain byte 0x1F: not SHA-3.
 * The state is opaque: 200 bytes, 4-byte aligned. Set it to zero to start, copy it as you like, and
 * otherwise use only these functions on it.
 * Time and addresses depend on lengths, offsets and alignment, never on the data.
 * The one-shot hashes, _finish and _clear wipe their context and the stack below them. Others that permute
 * leave words of the state on the stack: call k_keccak_clear_stack after them.
 * Target: RV32IM, timed as VexRiscv Full.
 */

#ifndef NTT_GEN_k_H
#define NTT_GEN_k_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Applies Keccak-p[1600, 12] to the opaque state: 200 bytes, 4-byte aligned.
 * Uses 272 bytes of stack and leaves words of the state there: clear that depth after secret inputs.
 */
void k_keccak_permute(void *state);

/*
 * XORs len bytes into the state, from its byte `offset` on.
 * offset + len is at most 200. The buffer may have any alignment, and must not overlap the state.
 */
void k_keccak_xor_bytes(void *state, const uint8_t *in, size_t offset, size_t len);

/*
 * Copies len bytes out of the state, from its byte `offset` on.
 * offset + len is at most 200. The buffer may have any alignment, and must not overlap the state.
 */
void k_keccak_extract_bytes(const void *state, uint8_t *out, size_t offset, size_t len);

/*
 * Applies Keccak-p[1600, 12] to plain lanes, lane (x, y) at index x + 5y. They are not the opaque state.
 * Uses 288 bytes of stack and leaves words of the state there: clear that depth after secret inputs.
 */
void k_keccak_p1600_12(uint64_t lanes[25]);

/*
 * Zeroes the 384 bytes of stack below its caller, which covers what the others leave.
 */
void k_keccak_clear_stack(void);

/*
 * The inside of a context. Its fields are private; a context may be copied, to fork a hash.
 */
typedef struct {
    uint32_t state[50];
    uint32_t position;
    uint32_t squeezing;
} k_keccak_sponge;

/*
 * TurboSHAKE128 in one call. out may overlap in.
 */
void k_turboshake128(uint8_t *out, size_t outlen, const uint8_t *in, size_t inlen);

/*
 * TurboSHAKE128 in steps: init, absorb any number of times, squeeze any number of times, then clear.
 * absorb returns 0, or -1 with nothing changed once squeezing has begun.
 */
#define K_TURBOSHAKE128_RATE 168
typedef struct { k_keccak_sponge sponge; } k_turboshake128_context;
void k_turboshake128_init(k_turboshake128_context *context);
int k_turboshake128_absorb(k_turboshake128_context *context, const uint8_t *in, size_t len);
void k_turboshake128_squeeze(k_turboshake128_context *context, uint8_t *out, size_t len);
void k_turboshake128_clear(k_turboshake128_context *context);

/*
 * TurboSHAKE256 in one call. out may overlap in.
 */
void k_turboshake256(uint8_t *out, size_t outlen, const uint8_t *in, size_t inlen);

/*
 * TurboSHAKE256 in steps: init, absorb any number of times, squeeze any number of times, then clear.
 * absorb returns 0, or -1 with nothing changed once squeezing has begun.
 */
#define K_TURBOSHAKE256_RATE 136
typedef struct { k_keccak_sponge sponge; } k_turboshake256_context;
void k_turboshake256_init(k_turboshake256_context *context);
int k_turboshake256_absorb(k_turboshake256_context *context, const uint8_t *in, size_t len);
void k_turboshake256_squeeze(k_turboshake256_context *context, uint8_t *out, size_t len);
void k_turboshake256_clear(k_turboshake256_context *context);

#ifdef __cplusplus
}
#endif

#endif
