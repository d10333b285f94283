#include "KeccakP-1600-SnP.h"
#include "calls.h"

void calls(void)
{
    uint8_t *out = bytes(0), *in = bytes(1);
    uint32_t state[50];
    KeccakP1600_Initialize(state);
    KeccakP1600_OverwriteBytes(state, in, 5, 150);
    KeccakP1600_Permute_Nrounds(state, 6);
    KeccakP1600_ExtractAndAddBytes(state, in, out, 3, 190);
    record(out, 190);
}
