#include "calls.h"
#include "p.h"

void calls(void)
{
    uint8_t *out = bytes(0), *in = bytes(1);
    p_shake128_context context;
    p_sha3_256(out, in, 300);
    record(out, 32);
    /* After an odd piece, whole lanes come from an odd address of even an aligned buffer. */
    p_shake128_init(&context);
    require(p_shake128_absorb(&context, in, 3) == 0 && p_shake128_absorb(&context, in, 400) == 0);
    p_shake128_squeeze(&context, out, 401);
    record(out, 401);
}
