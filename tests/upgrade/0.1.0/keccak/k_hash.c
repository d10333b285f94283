/* ntt-gen wrote k_hash.c, and replaces it on each run. */
/* To reproduce: ntt-gen keccak --target rv32im --prefix k --optimize size --rounds 12 */

/* The sponge construction, over the functions of k_keccak.S. It needs no C library. */

#include "k.h"

/* Volatile, so that a wipe is neither dropped nor turned into a call of a slow memset. */
static void reset(k_keccak_sponge *sponge)
{
    volatile uint32_t *word = sponge->state;
    for (; word != sponge->state + 50; word += 10) {
        word[0] = 0, word[1] = 0, word[2] = 0, word[3] = 0, word[4] = 0;
        word[5] = 0, word[6] = 0, word[7] = 0, word[8] = 0, word[9] = 0;
    }
    sponge->position = 0;
    sponge->squeezing = 0;
}

/* The stack goes first: as a tail call, it would start from too high up. */
static void wipe(k_keccak_sponge *sponge)
{
    k_keccak_clear_stack();
    reset(sponge);
}

static void absorb(k_keccak_sponge *sponge, size_t rate, const uint8_t *in, size_t len)
{
    size_t position = sponge->position;
    while (len >= rate - position) {
        size_t part = rate - position;
        k_keccak_xor_bytes(sponge->state, in, position, part);
        k_keccak_permute(sponge->state);
        in += part;
        len -= part;
        position = 0;
    }
    sponge->position = (uint32_t)(position + len);
    k_keccak_xor_bytes(sponge->state, in, position, len);
}

/* The first call pads the message. A block is permuted only once one of its bytes is wanted. */
static void squeeze(k_keccak_sponge *sponge, size_t rate, uint8_t suffix, uint8_t *out, size_t len)
{
    size_t position = sponge->position;
    if (!sponge->squeezing) {
        k_keccak_xor_bytes(sponge->state, &suffix, position, 1);
        /* The block's last bit is the top bit of its last word, interleaved or not. */
        sponge->state[rate / 4 - 1] ^= UINT32_C(1) << 31;
        sponge->squeezing = 1;
        position = rate;
    }
    while (len > 0) {
        size_t part;
        if (position == rate) {
            k_keccak_permute(sponge->state);
            position = 0;
        }
        part = len < rate - position ? len : rate - position;
        k_keccak_extract_bytes(sponge->state, out, position, part);
        out += part;
        len -= part;
        position += part;
    }
    sponge->position = (uint32_t)position;
}

static void hash(size_t rate, uint8_t suffix, uint8_t *out, size_t outlen, const uint8_t *in, size_t inlen)
{
    k_keccak_sponge sponge;
    reset(&sponge);
    absorb(&sponge, rate, in, inlen);
    squeeze(&sponge, rate, suffix, out, outlen);
    wipe(&sponge);
}

/* TurboSHAKE128 */

void k_turboshake128(uint8_t *out, size_t outlen, const uint8_t *in, size_t inlen)
{
    hash(K_TURBOSHAKE128_RATE, 0x1F, out, outlen, in, inlen);
}

void k_turboshake128_init(k_turboshake128_context *context)
{
    reset(&context->sponge);
}

int k_turboshake128_absorb(k_turboshake128_context *context, const uint8_t *in, size_t len)
{
    if (context->sponge.squeezing) {
        return -1;
    }
    absorb(&context->sponge, K_TURBOSHAKE128_RATE, in, len);
    return 0;
}

void k_turboshake128_squeeze(k_turboshake128_context *context, uint8_t *out, size_t len)
{
    squeeze(&context->sponge, K_TURBOSHAKE128_RATE, 0x1F, out, len);
}

void k_turboshake128_clear(k_turboshake128_context *context)
{
    wipe(&context->sponge);
}

/* TurboSHAKE256 */

void k_turboshake256(uint8_t *out, size_t outlen, const uint8_t *in, size_t inlen)
{
    hash(K_TURBOSHAKE256_RATE, 0x1F, out, outlen, in, inlen);
}

void k_turboshake256_init(k_turboshake256_context *context)
{
    reset(&context->sponge);
}

int k_turboshake256_absorb(k_turboshake256_context *context, const uint8_t *in, size_t len)
{
    if (context->sponge.squeezing) {
        return -1;
    }
    absorb(&context->sponge, K_TURBOSHAKE256_RATE, in, len);
    return 0;
}

void k_turboshake256_squeeze(k_turboshake256_context *context, uint8_t *out, size_t len)
{
    squeeze(&context->sponge, K_TURBOSHAKE256_RATE, 0x1F, out, len);
}

void k_turboshake256_clear(k_turboshake256_context *context)
{
    wipe(&context->sponge);
}
