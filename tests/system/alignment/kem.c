#include "calls.h"
#include "p.h"

void calls(void)
{
    uint8_t *pk = bytes(0), *sk = bytes(1), *ct = bytes(2), *sent = bytes(3), *received = bytes(4);
    require(p_keypair_derand(pk, sk, bytes(5)) == P_OK);
    require(p_encaps_derand(ct, sent, pk, bytes(6)) == P_OK);
    require(p_decaps(received, ct, sk) == P_OK);
    for (unsigned k = 0; k < P_SHARED_SECRET_BYTES; k++)
        require(sent[k] == received[k]);
    record(sk, P_SECRET_KEY_BYTES);
    record(ct, P_CIPHERTEXT_BYTES);
}
