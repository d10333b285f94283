/* The source of randomness that ntt-gen's verifier hands to a scheme. It is no part of any library. */
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int32_t failure; /* what the source returns once it has run dry */
    uint32_t length, used;
    uint8_t bytes[];
} supply;

static int draw(void *context, uint8_t *out, size_t len)
{
    supply *from = context;
    for (; len > 0 && from->used < from->length; len--) {
        *out++ = from->bytes[from->used++];
    }
    return len > 0 ? from->failure : 0;
}

/* Only compiled code knows what a pointer to a function looks like, wherever the image is loaded. */
uintptr_t ntt_gen_source(void);

uintptr_t ntt_gen_source(void)
{
    return (uintptr_t)draw;
}
