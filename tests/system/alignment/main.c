#include "board.h"
#include "calls.h"

#define CCR BOARD_REGISTER(0xE000ED14)

enum { UNALIGN_TRP = 1 << 3, PLACEMENTS = 4, BUFFERS = 8, BUFFER_BYTES = 4096 };

static _Alignas(4) uint8_t arena[BUFFERS][BUFFER_BYTES + 4];
static unsigned placement;
static uint32_t digest;

static void *filled(unsigned number, unsigned offset)
{
    volatile uint8_t *buffer = arena[number] + offset;
    uint32_t state = number;
    for (size_t k = 0; k < BUFFER_BYTES; k++) {
        state = state * 1664525 + 1013904223;
        buffer[k] = (uint8_t)(state >> 24);
    }
    return arena[number] + offset;
}

uint8_t *bytes(unsigned number) { return filled(number, placement ? 1 + (placement + number) % 3 : 0); }

/* The even buffers are off, then the odd ones, then all. */
int16_t *coefficients(unsigned number) { return filled(number, 2 * (placement >> number % 2 & 1)); }

void record(const void *result, size_t length)
{
    for (size_t k = 0; k < length; k++)
        digest = digest * 31 + ((const volatile uint8_t *)result)[k];
}

void require(int condition)
{
    if (!condition) {
        board_print("FAIL: a wrong result\n");
        board_exit(1);
    }
}

int main(void)
{
    uint32_t aligned = 0;
    CCR |= UNALIGN_TRP;
    __asm__ volatile("dsb; isb" ::: "memory");
    for (placement = 0; placement < PLACEMENTS; placement++) {
        digest = 0;
        calls();
        if (placement == 0)
            aligned = digest;
        require(digest == aligned);
    }
    board_print("PASS\n");
    return 0;
}
