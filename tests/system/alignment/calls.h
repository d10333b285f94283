/* main.c runs `calls` with its buffers in each placement, and expects the same results from all. */
#include <stddef.h>
#include <stdint.h>

void calls(void);

/* Buffer `number`, refilled with the same bytes each time. In the first placement, all are word-aligned. */
uint8_t *bytes(unsigned number);
int16_t *coefficients(unsigned number);

void record(const void *result, size_t length);
void require(int condition);
