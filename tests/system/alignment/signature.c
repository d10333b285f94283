#include "calls.h"
#include "p.h"

void calls(void)
{
    uint8_t *pk = bytes(0), *sk = bytes(1), *sig = bytes(2), *message = bytes(3), *context = bytes(4);
    require(p_keypair_derand(pk, sk, bytes(5)) == P_OK);
    require(p_sign_derand(sig, message, 99, context, 11, bytes(6), sk) == P_OK);
    require(p_verify(sig, P_SIGNATURE_BYTES, message, 99, context, 11, pk) == P_OK);
    record(sk, P_SECRET_KEY_BYTES);
    record(sig, P_SIGNATURE_BYTES);
}
