#include "calls.h"
#include "p.h"

void calls(void)
{
    int16_t *r = coefficients(0), *a = coefficients(1), *b = coefficients(2), *cache = coefficients(3);
    p_ntt(a);
    p_basemul(r, a, b);
    record(r, 512);
    p_mulcache(cache, b);
    p_dot(r, a, b, cache);
    p_intt(r);
    p_reduce(r);
    record(r, 512);
    p_polymul(a, a, b);
    record(a, 512);
}
