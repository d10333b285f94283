#include "calls.h"
#include "p.h"

enum { N = 509 };

void calls(void)
{
    int16_t *r = coefficients(0), *a = coefficients(1), *b = coefficients(2);
    for (unsigned k = 0; k < N; k++) {
        ((volatile int16_t *)a)[k] &= 1023;
        ((volatile int16_t *)b)[k] &= 1;
    }
    p_polymul(r, a, b);
    record(r, 2 * N);
}
