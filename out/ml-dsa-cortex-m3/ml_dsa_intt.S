/* ntt-gen wrote ml_dsa_intt.S (ring, digest 5d4976cd2f7c6b59). */
/* To reproduce: ntt-gen --params ml-dsa --functions ntt,intt --bound ntt=8380416 --bound intt=8380416 --target cortex-m3 */

#if !defined(__ARM_ARCH_ISA_THUMB) || __ARM_ARCH_ISA_THUMB < 2
#error "This code is for cortex-m3: it needs Thumb-2. Check -mcpu, or generate for your core."
#endif
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "This code is for little-endian builds."
#endif

    .syntax unified
    .thumb
    .eabi_attribute Tag_ABI_align_preserved, 1 /* sp is a multiple of 8 at each call */
    /* A code section's flags are "ax" and SHF_ARM_PURECODE, for which assemblers share no letter. */
    .cfi_sections .debug_frame

/*
 * void ml_dsa_intt(int32_t a[256])
 *
 * The inverse transform of a. In place.
 * Input:   a must be in [-8380416, 8380416].
 * Output:  a is in [-2618880, 203746840], and congruent to the result modulo 8380417.
 *
 * Ring: Z_8380417[X]/(X^256 + 1).
 * Transform modulo 8380417: 8 layers with the root of unity 1753 of order 512, giving 256 remainders of 1
 * coefficient.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M3.
 *
 * Layers 1-4 (Barrett): [-8380416, 8380416] to [-134086656, 201258904]
 * Layers 5-8 (Barrett): [-134086656, 201258904] to [-2618880, 203746840]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   x2[j] is coefficient j after 2 layers, times any scale that a later twiddle is to take out. x0 is the
 *   input. Equations hold modulo q, and 'in [low, high]' bounds the integer.
 *   u1, u2, ... are values from part of the way through a step.
 *   w1, w2, ... are twiddles that change as a loop runs: a load gives their first values.
 */
    .section .text.ml_dsa_intt,"0x20000006",%progbits
    .p2align 2
    .global ml_dsa_intt
    .type ml_dsa_intt, %function
    .thumb_func
ml_dsa_intt:
#if defined(__ARM_FEATURE_BTI_DEFAULT)
    .inst.w 0xf3af800f /* bti, which older assemblers do not know */
    .eabi_attribute 74, 1 /* Tag_BTI_use */
#endif
    .cfi_startproc
    push.w  {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    .cfi_def_cfa_offset 40
    .cfi_offset r4, -36
    .cfi_offset r5, -32
    .cfi_offset r6, -28
    .cfi_offset r7, -24
    .cfi_offset r8, -20
    .cfi_offset r9, -16
    .cfi_offset r10, -12
    .cfi_offset r11, -8
    .cfi_offset lr, -4
    subw    sp, sp, #48
    .cfi_def_cfa_offset 88
    /* Layers 1-4 (Barrett): [-8380416, 8380416] to [-134086656, 201258904] */
    /* q = 8380417; zeta = 1753; j = 16*m for m = 0..15 */
    movw    r1, #:lower16:.Lml_dsa_intt_loop1_table
    movt    r1, #:upper16:.Lml_dsa_intt_loop1_table
    movw    r11, #0xe001
    movt    r11, #0x7f                      /* q */
    addw    r2, r0, #1024
    str.w   r2, [sp, #44]
.Lml_dsa_intt_loop1_inner:
    ldr     r2, [r0, #0]                    /* x0[j] */
    ldr     r3, [r0, #4]                    /* x0[j+1] */
    ldr     r4, [r1, #0]                    /* w1 = zeta^511, zeta^495, zeta^503, ...: round(w1 * 2^32 / q) >> 16 */
    ldr     r5, [r1, #4]                    /* w1 = zeta^511, zeta^495, zeta^503, ...: round(w1 * 2^32 / q) mod 2^16 */
    ldr     r6, [r1, #8]                    /* w1 = zeta^511, zeta^495, zeta^503, ... */
    ldr     r7, [r0, #8]                    /* x0[j+2] */
    ldr.w   r12, [r0, #12]                  /* x0[j+3] */
    ldr.w   lr, [r1, #12]                   /* w2 = zeta^510, zeta^478, zeta^494, ...: round(w2 * 2^32 / q) >> 16 */
    ldr.w   r8, [r1, #16]                   /* w2 = zeta^510, zeta^478, zeta^494, ...: round(w2 * 2^32 / q) mod 2^16 */
    add.w   r9, r2, r3                      /* x1[j] = x0[j] + x0[j+1], in [-16760832, 16760832] */
    subs    r2, r2, r3                      /* u1 = x0[j] - x0[j+1], in [-16760832, 16760832] */
    asrs    r3, r2, #16
    uxth.w  r10, r2
    mul     r10, r10, r4
    mul     r4, r3, r4
    add.w   r4, r4, r10, asr #16
    mul     r3, r3, r5
    add.w   r4, r4, r3, asr #16
    mul     r2, r2, r6
    mls     r4, r4, r11, r2                 /* x1[j+1] = w1*u1, in [-16368, 25157363] */
    add.w   r2, r7, r12                     /* x1[j+2] = x0[j+2] + x0[j+3], in [-16760832, 16760832] */
    sub.w   r7, r7, r12                     /* u2 = x0[j+2] - x0[j+3], in [-16760832, 16760832] */
    add.w   r3, r9, r2                      /* x2[j] = x1[j] + x1[j+2], in [-33521664, 33521664] */
    sub.w   r2, r9, r2                      /* u3 = x1[j] - x1[j+2], in [-33521664, 33521664] */
    asrs    r5, r2, #16
    uxth    r6, r2
    mul     r6, r6, lr
    mul     r12, r5, lr
    add.w   r6, r12, r6, asr #16
    mul     r5, r5, r8
    add.w   r6, r6, r5, asr #16
    ldr.w   r5, [r1, #20]                   /* w2 = zeta^510, zeta^478, zeta^494, ... */
    ldr.w   r12, [r1, #24]                  /* w3 = zeta^383, zeta^367, zeta^375, ...: round(w3 * 2^32 / q) >> 16 */
    ldr.w   r9, [r1, #28]                   /* w3 = zeta^383, zeta^367, zeta^375, ...: round(w3 * 2^32 / q) mod 2^16 */
    mul     r2, r2, r5
    mls     r6, r6, r11, r2                 /* x2[j+2] = w2*u3, in [-32736, 25173731] */
    asr.w   r2, r7, #16
    uxth.w  r10, r7
    mul     r10, r10, r12
    mul     r12, r2, r12
    add.w   r12, r12, r10, asr #16
    mul     r2, r2, r9
    add.w   r2, r12, r2, asr #16
    ldr.w   r12, [r1, #32]                  /* w3 = zeta^383, zeta^367, zeta^375, ... */
    ldr.w   r9, [r0, #16]                   /* x0[j+4] */
    ldr.w   r10, [r0, #20]                  /* x0[j+5] */
    mla     r7, r7, r12, r4
    mls     r2, r2, r11, r7                 /* x2[j+1] = x1[j+1] + w3*u2, in [-32736, 50314726] */
    rsb.w   r4, r2, r4, lsl #1              /* u4 = x1[j+1] - w3*u2, in [-25173731, 25173731] */
    asr.w   r7, r4, #16
    uxth.w  r12, r4
    mul     r12, r12, lr
    mul     lr, r7, lr
    add.w   r12, lr, r12, asr #16
    mul     r7, r7, r8
    add.w   r7, r12, r7, asr #16
    mul     r4, r4, r5
    mls     r7, r7, r11, r4                 /* x2[j+3] = w2*u4, in [-26598, 25167593] */
    str.w   r7, [sp, #0]
    add.w   r4, r9, r10                     /* x1[j+4] = x0[j+4] + x0[j+5], in [-16760832, 16760832] */
    sub.w   r5, r9, r10                     /* u5 = x0[j+4] - x0[j+5], in [-16760832, 16760832] */
    asr.w   r7, r5, #16
    uxth.w  r12, r5
    ldr.w   lr, [r1, #36]                   /* w4 = zeta^447, zeta^431, zeta^439, ...: round(w4 * 2^32 / q) >> 16 */
    ldr.w   r8, [r1, #40]                   /* w4 = zeta^447, zeta^431, zeta^439, ...: round(w4 * 2^32 / q) mod 2^16 */
    ldr.w   r9, [r1, #44]                   /* w4 = zeta^447, zeta^431, zeta^439, ... */
    ldr.w   r10, [r0, #24]                  /* x0[j+6] */
    mul     r12, r12, lr
    mul     lr, r7, lr
    add.w   r12, lr, r12, asr #16
    mul     r7, r7, r8
    add.w   r7, r12, r7, asr #16
    mul     r5, r5, r9
    mls     r7, r7, r11, r5                 /* x1[j+5] = w4*u5, in [-16368, 25157363] */
    ldr.w   r5, [r0, #28]                   /* x0[j+7] */
    ldr.w   r12, [r1, #48]                  /* w5 = zeta^319, zeta^303, zeta^311, ...: round(w5 * 2^32 / q) >> 16 */
    ldr.w   lr, [r1, #52]                   /* w5 = zeta^319, zeta^303, zeta^311, ...: round(w5 * 2^32 / q) mod 2^16 */
    add.w   r8, r10, r5                     /* x1[j+6] = x0[j+6] + x0[j+7], in [-16760832, 16760832] */
    sub.w   r5, r10, r5                     /* u6 = x0[j+6] - x0[j+7], in [-16760832, 16760832] */
    add.w   r9, r4, r8                      /* x2[j+4] = x1[j+4] + x1[j+6], in [-33521664, 33521664] */
    sub.w   r4, r4, r8                      /* u7 = x1[j+4] - x1[j+6], in [-33521664, 33521664] */
    asr.w   r8, r5, #16
    uxth.w  r10, r5
    mul     r10, r10, r12
    mul     r12, r8, r12
    add.w   r12, r12, r10, asr #16
    mul     lr, r8, lr
    add.w   r12, r12, lr, asr #16
    ldr.w   lr, [r1, #56]                   /* w5 = zeta^319, zeta^303, zeta^311, ... */
    ldr.w   r8, [r1, #60]                   /* w6 = zeta^508, zeta^444, zeta^476, ...: round(w6 * 2^32 / q) >> 16 */
    ldr.w   r10, [r1, #64]                  /* w6 = zeta^508, zeta^444, zeta^476, ...: round(w6 * 2^32 / q) mod 2^16 */
    mla     r5, r5, lr, r7
    mls     r5, r12, r11, r5                /* x2[j+5] = x1[j+5] + w5*u6, in [-32736, 50314726] */
    rsb.w   r7, r5, r7, lsl #1              /* u8 = x1[j+5] - w5*u6, in [-25173731, 25173731] */
    add.w   r12, r3, r9                     /* x3[j] = x2[j] + x2[j+4], in [-67043328, 67043328] */
    str.w   r12, [sp, #4]
    sub.w   r3, r3, r9                      /* u9 = x2[j] - x2[j+4], in [-67043328, 67043328] */
    asr.w   r12, r3, #16
    uxth.w  lr, r3
    mul     lr, lr, r8
    mul     r9, r12, r8
    add.w   lr, r9, lr, asr #16
    mul     r12, r12, r10
    add.w   r12, lr, r12, asr #16
    ldr.w   lr, [r1, #68]                   /* w6 = zeta^508, zeta^444, zeta^476, ... */
    ldr.w   r9, [r1, #72]                   /* w7 = zeta^382, zeta^350, zeta^366, ...: round(w7 * 2^32 / q) >> 16 */
    mul     r3, r3, lr
    mls     r3, r12, r11, r3                /* x3[j+4] = w6*u9, in [-65472, 25206467] */
    str     r3, [sp, #8]
    adds    r3, r2, r5                      /* x3[j+1] = x2[j+1] + x2[j+5], in [-65472, 100629452] */
    str     r3, [sp, #12]
    subs    r2, r2, r5                      /* u10 = x2[j+1] - x2[j+5], in [-50347462, 50347462] */
    asrs    r3, r2, #16
    uxth    r5, r2
    mul     r5, r5, r8
    mul     r12, r3, r8
    add.w   r5, r12, r5, asr #16
    mul     r3, r3, r10
    add.w   r5, r5, r3, asr #16
    mul     r2, r2, lr
    mls     r5, r5, r11, r2                 /* x3[j+5] = w6*u10, in [-53196, 25194191] */
    str     r5, [sp, #16]
    asrs    r2, r4, #16
    uxth.w  r3, r4
    mul     r3, r3, r9
    mul     r5, r2, r9
    add.w   r5, r5, r3, asr #16
    ldr.w   r3, [r1, #76]                   /* w7 = zeta^382, zeta^350, zeta^366, ...: round(w7 * 2^32 / q) mod 2^16 */
    ldr.w   r12, [r1, #80]                  /* w7 = zeta^382, zeta^350, zeta^366, ... */
    mul     r2, r2, r3
    add.w   r5, r5, r2, asr #16
    mla     r4, r4, r12, r6
    mls     r5, r5, r11, r4                 /* x3[j+2] = x2[j+2] + w7*u7, in [-65472, 50347462] */
    str.w   r5, [sp, #20]
    rsb.w   r5, r5, r6, lsl #1              /* u11 = x2[j+2] - w7*u7, in [-25206467, 25206467] */
    asrs    r2, r5, #16
    uxth    r4, r5
    mul     r4, r4, r8
    mul     r6, r2, r8
    add.w   r6, r6, r4, asr #16
    mul     r2, r2, r10
    add.w   r6, r6, r2, asr #16
    mul     r5, r5, lr
    mls     r6, r6, r11, r5                 /* x3[j+6] = w6*u11, in [-26598, 25167593] */
    str     r6, [sp, #24]
    asrs    r2, r7, #16
    uxth.w  r4, r7
    mul     r4, r4, r9
    mul     r5, r2, r9
    add.w   r5, r5, r4, asr #16
    mul     r2, r2, r3
    add.w   r5, r5, r2, asr #16
    ldr     r2, [sp, #0]
    ldr     r3, [r1, #60]                   /* w6 = zeta^508, zeta^444, zeta^476, ...: round(w6 * 2^32 / q) >> 16 */
    ldr     r4, [r0, #32]                   /* x0[j+8] */
    ldr     r6, [r0, #36]                   /* x0[j+9] */
    ldr.w   r8, [r1, #84]                   /* w8 = zeta^479, zeta^463, zeta^471, ...: round(w8 * 2^32 / q) >> 16 */
    ldr.w   r9, [r1, #88]                   /* w8 = zeta^479, zeta^463, zeta^471, ...: round(w8 * 2^32 / q) mod 2^16 */
    mla     r7, r7, r12, r2
    mls     r5, r5, r11, r7                 /* x3[j+3] = x2[j+3] + w7*u8, in [-53196, 50335186] */
    str.w   r5, [sp, #28]
    rsb.w   r5, r5, r2, lsl #1              /* u12 = x2[j+3] - w7*u8, in [-25194191, 25194191] */
    asrs    r2, r5, #16
    uxth    r7, r5
    muls    r7, r3, r7
    muls    r3, r2, r3
    add.w   r3, r3, r7, asr #16
    mul     r2, r2, r10
    add.w   r3, r3, r2, asr #16
    mul     r5, r5, lr
    mls     r3, r3, r11, r5                 /* x3[j+7] = w6*u12, in [-26598, 25167593] */
    str     r3, [sp, #0]
    adds    r2, r4, r6                      /* x1[j+8] = x0[j+8] + x0[j+9], in [-16760832, 16760832] */
    subs    r4, r4, r6                      /* u13 = x0[j+8] - x0[j+9], in [-16760832, 16760832] */
    asrs    r3, r4, #16
    uxth.w  r5, r4
    mul     r5, r5, r8
    mul     r6, r3, r8
    add.w   r6, r6, r5, asr #16
    mul     r3, r3, r9
    add.w   r6, r6, r3, asr #16
    ldr     r3, [r1, #92]                   /* w8 = zeta^479, zeta^463, zeta^471, ... */
    ldr     r5, [r0, #40]                   /* x0[j+10] */
    ldr.w   r7, [r0, #44]                   /* x0[j+11] */
    ldr.w   r12, [r1, #96]                  /* w9 = zeta^446, zeta^414, zeta^430, ...: round(w9 * 2^32 / q) >> 16 */
    ldr.w   lr, [r1, #100]                  /* w9 = zeta^446, zeta^414, zeta^430, ...: round(w9 * 2^32 / q) mod 2^16 */
    ldr.w   r8, [r1, #104]                  /* w9 = zeta^446, zeta^414, zeta^430, ... */
    ldr.w   r9, [r1, #108]                  /* w10 = zeta^351, zeta^335, zeta^343, ...: round(w10 * 2^32 / q) >> 16 */
    mul     r4, r4, r3
    mls     r6, r6, r11, r4                 /* x1[j+9] = w8*u13, in [-16368, 25157363] */
    adds    r3, r5, r7                      /* x1[j+10] = x0[j+10] + x0[j+11], in [-16760832, 16760832] */
    subs    r5, r5, r7                      /* u14 = x0[j+10] - x0[j+11], in [-16760832, 16760832] */
    adds    r4, r2, r3                      /* x2[j+8] = x1[j+8] + x1[j+10], in [-33521664, 33521664] */
    subs    r2, r2, r3                      /* u15 = x1[j+8] - x1[j+10], in [-33521664, 33521664] */
    asrs    r3, r2, #16
    uxth    r7, r2
    mul     r7, r7, r12
    mul     r10, r3, r12
    add.w   r7, r10, r7, asr #16
    mul     r3, r3, lr
    add.w   r7, r7, r3, asr #16
    mul     r2, r2, r8
    mls     r7, r7, r11, r2                 /* x2[j+10] = w9*u15, in [-32736, 25173731] */
    asrs    r2, r5, #16
    uxth    r3, r5
    mul     r3, r3, r9
    mul     r9, r2, r9
    add.w   r3, r9, r3, asr #16
    ldr.w   r9, [r1, #112]                  /* w10 = zeta^351, zeta^335, zeta^343, ...: round(w10 * 2^32 / q) mod 2^16 */
    ldr.w   r10, [r1, #116]                 /* w10 = zeta^351, zeta^335, zeta^343, ... */
    mul     r2, r2, r9
    add.w   r3, r3, r2, asr #16
    mla     r5, r5, r10, r6
    mls     r3, r3, r11, r5                 /* x2[j+9] = x1[j+9] + w10*u14, in [-32736, 50314726] */
    rsb.w   r6, r3, r6, lsl #1              /* u16 = x1[j+9] - w10*u14, in [-25173731, 25173731] */
    asrs    r2, r6, #16
    uxth    r5, r6
    mul     r5, r5, r12
    mul     r12, r2, r12
    add.w   r5, r12, r5, asr #16
    mul     r2, r2, lr
    add.w   r5, r5, r2, asr #16
    mul     r6, r6, r8
    mls     r5, r5, r11, r6                 /* x2[j+11] = w9*u16, in [-26598, 25167593] */
    ldr     r2, [r0, #48]                   /* x0[j+12] */
    ldr     r6, [r0, #52]                   /* x0[j+13] */
    ldr.w   r12, [r1, #120]                 /* w11 = zeta^415, zeta^399, zeta^407, ...: round(w11 * 2^32 / q) >> 16 */
    ldr.w   lr, [r1, #124]                  /* w11 = zeta^415, zeta^399, zeta^407, ...: round(w11 * 2^32 / q) mod 2^16 */
    ldr.w   r8, [r1, #128]                  /* w11 = zeta^415, zeta^399, zeta^407, ... */
    str     r5, [sp, #32]
    adds    r5, r2, r6                      /* x1[j+12] = x0[j+12] + x0[j+13], in [-16760832, 16760832] */
    subs    r2, r2, r6                      /* u17 = x0[j+12] - x0[j+13], in [-16760832, 16760832] */
    asrs    r6, r2, #16
    uxth.w  r9, r2
    mul     r9, r9, r12
    mul     r12, r6, r12
    add.w   r12, r12, r9, asr #16
    mul     r6, r6, lr
    add.w   r6, r12, r6, asr #16
    mul     r2, r2, r8
    mls     r6, r6, r11, r2                 /* x1[j+13] = w11*u17, in [-16368, 25157363] */
    ldr.w   r2, [r0, #56]                   /* x0[j+14] */
    ldr.w   r12, [r0, #60]                  /* x0[j+15] */
    ldr.w   lr, [r1, #132]                  /* w12 = zeta^287, zeta^271, zeta^279, ...: round(w12 * 2^32 / q) >> 16 */
    ldr.w   r8, [r1, #136]                  /* w12 = zeta^287, zeta^271, zeta^279, ...: round(w12 * 2^32 / q) mod 2^16 */
    add.w   r9, r2, r12                     /* x1[j+14] = x0[j+14] + x0[j+15], in [-16760832, 16760832] */
    sub.w   r2, r2, r12                     /* u18 = x0[j+14] - x0[j+15], in [-16760832, 16760832] */
    add.w   r12, r5, r9                     /* x2[j+12] = x1[j+12] + x1[j+14], in [-33521664, 33521664] */
    sub.w   r5, r5, r9                      /* u19 = x1[j+12] - x1[j+14], in [-33521664, 33521664] */
    asr.w   r9, r2, #16
    uxth.w  r10, r2
    mul     r10, r10, lr
    mul     lr, r9, lr
    add.w   lr, lr, r10, asr #16
    mul     r8, r9, r8
    add.w   lr, lr, r8, asr #16
    ldr.w   r8, [r1, #140]                  /* w12 = zeta^287, zeta^271, zeta^279, ... */
    ldr.w   r9, [r1, #144]                  /* w13 = zeta^318, zeta^286, zeta^302, ...: round(w13 * 2^32 / q) >> 16 */
    ldr.w   r10, [r1, #148]                 /* w13 = zeta^318, zeta^286, zeta^302, ...: round(w13 * 2^32 / q) mod 2^16 */
    mla     r2, r2, r8, r6
    mls     r2, lr, r11, r2                 /* x2[j+13] = x1[j+13] + w12*u18, in [-32736, 50314726] */
    rsb.w   r6, r2, r6, lsl #1              /* u20 = x1[j+13] - w12*u18, in [-25173731, 25173731] */
    add.w   lr, r4, r12                     /* x3[j+8] = x2[j+8] + x2[j+12], in [-67043328, 67043328] */
    sub.w   r4, r4, r12                     /* u21 = x2[j+8] - x2[j+12], in [-67043328, 67043328] */
    add.w   r12, r3, r2                     /* x3[j+9] = x2[j+9] + x2[j+13], in [-65472, 100629452] */
    subs    r3, r3, r2                      /* u22 = x2[j+9] - x2[j+13], in [-50347462, 50347462] */
    str     r3, [sp, #36]
    asrs    r2, r5, #16
    uxth    r3, r5
    mul     r3, r3, r9
    mul     r8, r2, r9
    add.w   r3, r8, r3, asr #16
    mul     r2, r2, r10
    add.w   r3, r3, r2, asr #16
    ldr.w   r2, [r1, #152]                  /* w13 = zeta^318, zeta^286, zeta^302, ... */
    ldr.w   r8, [sp, #32]
    mla     r5, r5, r2, r7
    mls     r3, r3, r11, r5                 /* x3[j+10] = x2[j+10] + w13*u19, in [-65472, 50347462] */
    rsb.w   r7, r3, r7, lsl #1              /* u23 = x2[j+10] - w13*u19, in [-25206467, 25206467] */
    str     r7, [sp, #40]
    asrs    r5, r6, #16
    uxth.w  r7, r6
    mul     r7, r7, r9
    mul     r9, r5, r9
    add.w   r7, r9, r7, asr #16
    mul     r5, r5, r10
    add.w   r7, r7, r5, asr #16
    mla     r6, r6, r2, r8
    mls     r7, r7, r11, r6                 /* x3[j+11] = x2[j+11] + w13*u20, in [-53196, 50335186] */
    rsb.w   r2, r7, r8, lsl #1              /* u24 = x2[j+11] - w13*u20, in [-25194191, 25194191] */
    ldr.w   r5, [sp, #4]
    ldr.w   r6, [r1, #156]                  /* w14 = zeta^504, zeta^376, zeta^440, ...: round(w14 * 2^32 / q) >> 16 */
    ldr.w   r8, [r1, #160]                  /* w14 = zeta^504, zeta^376, zeta^440, ...: round(w14 * 2^32 / q) mod 2^16 */
    add.w   r9, r5, lr                      /* x4[j] = x3[j] + x3[j+8], in [-134086656, 134086656] */
    str.w   r9, [r0, #0]                    /* x4[j] */
    sub.w   r5, r5, lr                      /* u25 = x3[j] - x3[j+8], in [-134086656, 134086656] */
    asr.w   lr, r5, #16
    uxth.w  r9, r5
    mul     r9, r9, r6
    mul     r10, lr, r6
    add.w   r9, r10, r9, asr #16
    mul     lr, lr, r8
    add.w   lr, r9, lr, asr #16
    ldr.w   r9, [r1, #164]                  /* w14 = zeta^504, zeta^376, zeta^440, ... */
    ldr.w   r10, [sp, #12]
    str.w   r2, [sp, #12]
    mul     r5, r5, r9
    mls     r5, lr, r11, r5                 /* x4[j+8] = w14*u25, in [-130944, 25271939] */
    str.w   r5, [r0, #32]                   /* x4[j+8] */
    add.w   r2, r10, r12                    /* x4[j+1] = x3[j+1] + x3[j+9], in [-130944, 201258904] */
    str.w   r2, [r0, #4]                    /* x4[j+1] */
    sub.w   r2, r10, r12                    /* u26 = x3[j+1] - x3[j+9], in [-100694924, 100694924] */
    asr.w   r5, r2, #16
    uxth.w  r12, r2
    mul     r12, r12, r6
    mul     lr, r5, r6
    add.w   r12, lr, r12, asr #16
    mul     r5, r5, r8
    add.w   r5, r12, r5, asr #16
    mul     r2, r2, r9
    mls     r5, r5, r11, r2                 /* x4[j+9] = w14*u26, in [-106392, 25247387] */
    ldr.w   r2, [sp, #20]
    ldr.w   r12, [sp, #28]
    ldr.w   lr, [r1, #168]                  /* w15 = zeta^380, zeta^316, zeta^348, ...: round(w15 * 2^32 / q) >> 16 */
    str     r5, [r0, #36]                   /* x4[j+9] */
    adds    r5, r2, r3                      /* x4[j+2] = x3[j+2] + x3[j+10], in [-130944, 100694924] */
    str     r5, [r0, #8]                    /* x4[j+2] */
    subs    r2, r2, r3                      /* u27 = x3[j+2] - x3[j+10], in [-50412934, 50412934] */
    asrs    r3, r2, #16
    uxth    r5, r2
    mul     r5, r5, r6
    mul     r10, r3, r6
    add.w   r5, r10, r5, asr #16
    mul     r3, r3, r8
    add.w   r5, r5, r3, asr #16
    mul     r2, r2, r9
    mls     r5, r5, r11, r2                 /* x4[j+10] = w14*u27, in [-53196, 25194191] */
    str.w   r5, [r0, #40]                   /* x4[j+10] */
    add.w   r2, r12, r7                     /* x4[j+3] = x3[j+3] + x3[j+11], in [-106392, 100670372] */
    str.w   r2, [r0, #12]                   /* x4[j+3] */
    sub.w   r7, r12, r7                     /* u28 = x3[j+3] - x3[j+11], in [-50388382, 50388382] */
    asrs    r2, r7, #16
    uxth    r3, r7
    mul     r3, r3, r6
    mul     r5, r2, r6
    add.w   r5, r5, r3, asr #16
    mul     r2, r2, r8
    add.w   r5, r5, r2, asr #16
    mul     r7, r7, r9
    mls     r5, r5, r11, r7                 /* x4[j+11] = w14*u28, in [-53196, 25194191] */
    str     r5, [r0, #44]                   /* x4[j+11] */
    asrs    r2, r4, #16
    uxth.w  r3, r4
    mul     r3, r3, lr
    mul     r5, r2, lr
    add.w   r5, r5, r3, asr #16
    ldr.w   r3, [r1, #172]                  /* w15 = zeta^380, zeta^316, zeta^348, ...: round(w15 * 2^32 / q) mod 2^16 */
    ldr.w   r7, [r1, #176]                  /* w15 = zeta^380, zeta^316, zeta^348, ... */
    ldr.w   r12, [sp, #8]
    ldr.w   r10, [sp, #36]
    mul     r2, r2, r3
    add.w   r5, r5, r2, asr #16
    mla     r4, r4, r7, r12
    mls     r5, r5, r11, r4                 /* x4[j+4] = x3[j+4] + w15*u21, in [-130944, 50412934] */
    str.w   r5, [r0, #16]                   /* x4[j+4] */
    rsb.w   r5, r5, r12, lsl #1             /* u29 = x3[j+4] - w15*u21, in [-25271939, 25271939] */
    asrs    r2, r5, #16
    uxth    r4, r5
    mul     r4, r4, r6
    mul     r12, r2, r6
    add.w   r4, r12, r4, asr #16
    mul     r2, r2, r8
    add.w   r4, r4, r2, asr #16
    mul     r5, r5, r9
    mls     r4, r4, r11, r5                 /* x4[j+12] = w14*u29, in [-26598, 25167593] */
    str.w   r4, [r0, #48]                   /* x4[j+12] */
    asr.w   r2, r10, #16
    uxth.w  r4, r10
    mul     r4, r4, lr
    mul     r5, r2, lr
    add.w   r5, r5, r4, asr #16
    mul     r2, r2, r3
    add.w   r5, r5, r2, asr #16
    ldr     r2, [sp, #16]
    ldr     r4, [sp, #40]
    mla     r12, r10, r7, r2
    mls     r5, r5, r11, r12                /* x4[j+5] = x3[j+5] + w15*u22, in [-106392, 50388382] */
    str.w   r5, [r0, #20]                   /* x4[j+5] */
    rsb.w   r5, r5, r2, lsl #1              /* u30 = x3[j+5] - w15*u22, in [-25247387, 25247387] */
    asr.w   r2, r5, #16
    uxth.w  r12, r5
    mul     r12, r12, r6
    mul     r10, r2, r6
    add.w   r12, r10, r12, asr #16
    mul     r2, r2, r8
    add.w   r2, r12, r2, asr #16
    mul     r5, r5, r9
    mls     r2, r2, r11, r5                 /* x4[j+13] = w14*u30, in [-26598, 25167593] */
    str     r2, [r0, #52]                   /* x4[j+13] */
    asrs    r2, r4, #16
    uxth.w  r5, r4
    mul     r5, r5, lr
    mul     r12, r2, lr
    add.w   r5, r12, r5, asr #16
    mul     r2, r2, r3
    add.w   r5, r5, r2, asr #16
    ldr.w   r2, [sp, #24]
    ldr.w   r12, [sp, #12]
    mla     r4, r4, r7, r2
    mls     r5, r5, r11, r4                 /* x4[j+6] = x3[j+6] + w15*u23, in [-53196, 50335186] */
    str.w   r5, [r0, #24]                   /* x4[j+6] */
    rsb.w   r5, r5, r2, lsl #1              /* u31 = x3[j+6] - w15*u23, in [-25194191, 25194191] */
    asrs    r2, r5, #16
    uxth    r4, r5
    mul     r4, r4, r6
    mul     r10, r2, r6
    add.w   r4, r10, r4, asr #16
    mul     r2, r2, r8
    add.w   r4, r4, r2, asr #16
    mul     r5, r5, r9
    mls     r4, r4, r11, r5                 /* x4[j+14] = w14*u31, in [-26598, 25167593] */
    str.w   r4, [r0, #56]                   /* x4[j+14] */
    asr.w   r2, r12, #16
    uxth.w  r4, r12
    mul     r4, r4, lr
    mul     r5, r2, lr
    add.w   r5, r5, r4, asr #16
    mul     r2, r2, r3
    add.w   r5, r5, r2, asr #16
    ldr.w   r2, [sp, #0]
    mla     r7, r12, r7, r2
    mls     r5, r5, r11, r7                 /* x4[j+7] = x3[j+7] + w15*u24, in [-53196, 50335186] */
    str.w   r5, [r0, #28]                   /* x4[j+7] */
    rsb.w   r5, r5, r2, lsl #1              /* u32 = x3[j+7] - w15*u24, in [-25194191, 25194191] */
    asrs    r2, r5, #16
    uxth    r3, r5
    muls    r3, r6, r3
    muls    r6, r2, r6
    add.w   r6, r6, r3, asr #16
    mul     r2, r2, r8
    add.w   r6, r6, r2, asr #16
    mul     r5, r5, r9
    mls     r6, r6, r11, r5                 /* x4[j+15] = w14*u32, in [-26598, 25167593] */
    str     r6, [r0, #60]                   /* x4[j+15] */
    adds    r0, #64
    ldr     r2, [sp, #44]
    adds    r1, #180
    cmp.w   r0, r2
    bne.w   .Lml_dsa_intt_loop1_inner
    /* Layers 5-8 (Barrett): [-134086656, 201258904] to [-2618880, 203746840] */
    /* q = 8380417; zeta = 1753; j = i for i = 0..15 */
    subw    r0, r0, #1024
    movw    r1, #:lower16:.Lml_dsa_intt_loop2_table
    movt    r1, #:upper16:.Lml_dsa_intt_loop2_table
    movw    r11, #0xe001
    movt    r11, #0x7f                      /* q */
    addw    r2, r0, #64
    str.w   r2, [sp, #32]
.Lml_dsa_intt_loop2_inner:
    ldr     r2, [r0, #0]                    /* x4[j] */
    ldr     r3, [r0, #64]                   /* x4[j+16] */
    ldr     r4, [r1, #0]                    /* w = 256^-1*zeta^496: round(w * 2^32 / q) >> 16 */
    ldr     r5, [r1, #4]                    /* w = 256^-1*zeta^496 */
    ldr.w   r6, [r0, #128]                  /* x4[j+32] */
    ldr.w   r7, [r0, #192]                  /* x4[j+48] */
    ldr.w   r12, [r1, #8]                   /* w = 256^-1*zeta^480 */
    ldr.w   lr, [r1, #12]                   /* w = 256^-1*zeta^368: round(w * 2^32 / q) >> 16 */
    ldr.w   r8, [r1, #16]                   /* w = 256^-1*zeta^368 */
    add.w   r9, r2, r3                      /* x5[j] = x4[j] + x4[j+16], in [-268173312, 402517808] */
    subs    r2, r2, r3                      /* u1 = x4[j] - x4[j+16], in [-335345560, 335345560] */
    asrs    r3, r2, #16
    uxth.w  r10, r2
    mul     r10, r10, r4
    mul     r4, r3, r4
    add.w   r4, r4, r10, asr #16
    movw    r10, #19909                     /* w = 256^-1*zeta^496: round(w * 2^32 / q) mod 2^16 */
    mul     r3, r3, r10
    add.w   r4, r4, r3, asr #16
    mul     r2, r2, r5
    mls     r4, r4, r11, r2                 /* x5[j+16] = 256^-1*zeta^496*u1, in [-327360, 25468355] */
    adds    r2, r6, r7                      /* x5[j+32] = x4[j+32] + x4[j+48], in [-268173312, 402517808] */
    subs    r6, r6, r7                      /* u2 = x4[j+32] - x4[j+48], in [-335345560, 335345560] */
    add.w   r3, r9, r2                      /* x6[j] = x5[j] + x5[j+32], in [-536346624, 805035616] */
    sub.w   r2, r9, r2                      /* u3 = x5[j] - x5[j+32], in [-670691120, 670691120] */
    asrs    r5, r2, #16
    uxth    r7, r2
    movw    r9, #27233                      /* w = 256^-1*zeta^480: round(w * 2^32 / q) >> 16 */
    mul     r7, r7, r9
    mul     r9, r5, r9
    add.w   r7, r9, r7, asr #16
    movw    r9, #52126                      /* w = 256^-1*zeta^480: round(w * 2^32 / q) mod 2^16 */
    mul     r5, r5, r9
    add.w   r7, r7, r5, asr #16
    mul     r2, r2, r12
    mls     r7, r7, r11, r2                 /* x6[j+32] = 256^-1*zeta^480*u3, in [-654720, 25795715] */
    asrs    r2, r6, #16
    uxth    r5, r6
    mul     r5, r5, lr
    mul     r12, r2, lr
    add.w   r5, r12, r5, asr #16
    movw    r12, #63642                     /* w = 256^-1*zeta^368: round(w * 2^32 / q) mod 2^16 */
    mul     r2, r2, r12
    add.w   r5, r5, r2, asr #16
    mla     r6, r6, r8, r4
    mls     r5, r5, r11, r6                 /* x6[j+16] = x5[j+16] + 256^-1*zeta^368*u2, in [-654720, 50936710] */
    rsb.w   r4, r5, r4, lsl #1              /* u4 = x5[j+16] - 256^-1*zeta^368*u2, in [-25795715, 25795715] */
    asrs    r2, r4, #16
    uxth    r6, r4
    movw    r12, #25035                     /* w = zeta^480: round(w * 2^32 / q) >> 16 */
    mul     r6, r6, r12
    mul     r12, r2, r12
    add.w   r6, r12, r6, asr #16
    movw    r12, #40484                     /* w = zeta^480: round(w * 2^32 / q) mod 2^16 */
    mul     r2, r2, r12
    add.w   r6, r6, r2, asr #16
    ldr.w   r2, [r1, #20]                   /* w = zeta^480 */
    ldr.w   r12, [r0, #256]                 /* x4[j+64] */
    ldr.w   lr, [r0, #320]                  /* x4[j+80] */
    ldr.w   r8, [r1, #24]                   /* w = 256^-1*zeta^432 */
    ldr.w   r9, [r0, #384]                  /* x4[j+96] */
    mul     r4, r4, r2
    mls     r6, r6, r11, r4                 /* x6[j+48] = zeta^480*u4, in [-26598, 25167593] */
    add.w   r2, r12, lr                     /* x5[j+64] = x4[j+64] + x4[j+80], in [-268173312, 402517808] */
    sub.w   r4, r12, lr                     /* u5 = x4[j+64] - x4[j+80], in [-335345560, 335345560] */
    asr.w   r12, r4, #16
    uxth.w  lr, r4
    movw    r10, #18718                     /* w = 256^-1*zeta^432: round(w * 2^32 / q) >> 16 */
    mul     lr, lr, r10
    mul     r10, r12, r10
    add.w   lr, r10, lr, asr #16
    movw    r10, #46363                     /* w = 256^-1*zeta^432: round(w * 2^32 / q) mod 2^16 */
    mul     r12, r12, r10
    add.w   r12, lr, r12, asr #16
    mul     r4, r4, r8
    mls     r4, r12, r11, r4                /* x5[j+80] = 256^-1*zeta^432*u5, in [-327360, 25468355] */
    ldr.w   r12, [r0, #448]                 /* x4[j+112] */
    ldr.w   lr, [r1, #28]                   /* w = 256^-1*zeta^304: round(w * 2^32 / q) >> 16 */
    add.w   r8, r9, r12                     /* x5[j+96] = x4[j+96] + x4[j+112], in [-268173312, 402517808] */
    sub.w   r12, r9, r12                    /* u6 = x4[j+96] - x4[j+112], in [-335345560, 335345560] */
    add.w   r9, r2, r8                      /* x6[j+64] = x5[j+64] + x5[j+96], in [-536346624, 805035616] */
    sub.w   r2, r2, r8                      /* u7 = x5[j+64] - x5[j+96], in [-670691120, 670691120] */
    asr.w   r8, r12, #16
    uxth.w  r10, r12
    mul     r10, r10, lr
    mul     lr, r8, lr
    add.w   lr, lr, r10, asr #16
    movw    r10, #65082                     /* w = 256^-1*zeta^304: round(w * 2^32 / q) mod 2^16 */
    mul     r8, r8, r10
    add.w   lr, lr, r8, asr #16
    ldr.w   r8, [r1, #32]                   /* w = 256^-1*zeta^304 */
    mla     r12, r12, r8, r4
    mls     r12, lr, r11, r12               /* x6[j+80] = x5[j+80] + 256^-1*zeta^304*u6, in [-654720, 50936710] */
    rsb.w   r4, r12, r4, lsl #1             /* u8 = x5[j+80] - 256^-1*zeta^304*u6, in [-25795715, 25795715] */
    add.w   lr, r3, r9                      /* x7[j] = x6[j] + x6[j+64], in [-1072693248, 1610071232] */
    asr.w   r8, lr, #23
    mls     lr, r8, r11, lr                 /* x7[j] reduced, in [-1572672, 9961279] */
    sub.w   r3, r3, r9                      /* u9 = x6[j] - x6[j+64], in [-1341382240, 1341382240] */
    asr.w   r8, r3, #16
    uxth.w  r9, r3
    movw    r10, #26765                     /* w = 256^-1*zeta^448: round(w * 2^32 / q) >> 16 */
    mul     r9, r9, r10
    mul     r10, r8, r10
    add.w   r9, r10, r9, asr #16
    movw    r10, #6261                      /* w = 256^-1*zeta^448: round(w * 2^32 / q) mod 2^16 */
    mul     r8, r8, r10
    add.w   r8, r9, r8, asr #16
    ldr.w   r9, [r1, #36]                   /* w = 256^-1*zeta^448 */
    ldr.w   r10, [r1, #40]                  /* w = zeta^448: round(w * 2^32 / q) >> 16 */
    mul     r3, r3, r9
    mls     r3, r8, r11, r3                 /* x7[j+64] = 256^-1*zeta^448*u9, in [-1309440, 26450435] */
    str.w   r3, [sp, #0]
    add.w   r3, r5, r12                     /* x7[j+16] = x6[j+16] + x6[j+80], in [-1309440, 101873420] */
    str.w   r3, [sp, #8]
    sub.w   r5, r5, r12                     /* u10 = x6[j+16] - x6[j+80], in [-51591430, 51591430] */
    asr.w   r3, r5, #16
    uxth.w  r12, r5
    mul     r12, r12, r10
    mul     r8, r3, r10
    add.w   r12, r8, r12, asr #16
    movw    r8, #29955                      /* w = zeta^448: round(w * 2^32 / q) mod 2^16 */
    mul     r3, r3, r8
    add.w   r3, r12, r3, asr #16
    ldr.w   r12, [r1, #44]                  /* w = zeta^448 */
    mul     r5, r5, r12
    mls     r3, r3, r11, r5                 /* x7[j+80] = zeta^448*u10, in [-53196, 25194191] */
    str     r3, [sp, #4]
    asrs    r3, r2, #16
    uxth.w  r5, r2
    movw    r9, #12896                      /* w = 256^-1*zeta^352: round(w * 2^32 / q) >> 16 */
    mul     r5, r5, r9
    mul     r9, r3, r9
    add.w   r5, r9, r5, asr #16
    movw    r9, #6049                       /* w = 256^-1*zeta^352: round(w * 2^32 / q) mod 2^16 */
    mul     r3, r3, r9
    add.w   r5, r5, r3, asr #16
    ldr.w   r3, [r1, #48]                   /* w = 256^-1*zeta^352 */
    mla     r2, r2, r3, r7
    mls     r5, r5, r11, r2                 /* x7[j+32] = x6[j+32] + 256^-1*zeta^352*u7, in [-1309440, 51591430] */
    rsb.w   r7, r5, r7, lsl #1              /* u11 = x6[j+32] - 256^-1*zeta^352*u7, in [-26450435, 26450435] */
    asrs    r2, r7, #16
    uxth    r3, r7
    mul     r3, r3, r10
    mul     r9, r2, r10
    add.w   r3, r9, r3, asr #16
    mul     r2, r2, r8
    add.w   r3, r3, r2, asr #16
    mul     r7, r7, r12
    mls     r3, r3, r11, r7                 /* x7[j+96] = zeta^448*u11, in [-26598, 25167593] */
    asrs    r2, r4, #16
    uxth    r7, r4
    movw    r9, #24599                      /* w = zeta^352: round(w * 2^32 / q) >> 16 */
    mul     r7, r7, r9
    mul     r9, r2, r9
    add.w   r7, r9, r7, asr #16
    movw    r9, #41256                      /* w = zeta^352: round(w * 2^32 / q) mod 2^16 */
    mul     r2, r2, r9
    add.w   r7, r7, r2, asr #16
    ldr.w   r2, [r1, #52]                   /* w = zeta^352 */
    ldr.w   r9, [r0, #512]                  /* x4[j+128] */
    mla     r4, r4, r2, r6
    mls     r7, r7, r11, r4                 /* x7[j+48] = x6[j+48] + zeta^352*u8, in [-53196, 50335186] */
    rsb.w   r6, r7, r6, lsl #1              /* u12 = x6[j+48] - zeta^352*u8, in [-25194191, 25194191] */
    asrs    r2, r6, #16
    uxth    r4, r6
    mul     r4, r4, r10
    mul     r10, r2, r10
    add.w   r4, r10, r4, asr #16
    mul     r2, r2, r8
    add.w   r4, r4, r2, asr #16
    mul     r6, r6, r12
    mls     r4, r4, r11, r6                 /* x7[j+112] = zeta^448*u12, in [-26598, 25167593] */
    ldr.w   r2, [r0, #576]                  /* x4[j+144] */
    ldr.w   r6, [r1, #56]                   /* w = 256^-1*zeta^464: round(w * 2^32 / q) >> 16 */
    ldr.w   r12, [r1, #60]                  /* w = 256^-1*zeta^464 */
    str     r4, [sp, #12]
    str     r3, [sp, #16]
    str.w   r7, [sp, #20]
    add.w   r3, r9, r2                      /* x5[j+128] = x4[j+128] + x4[j+144], in [-268173312, 402517808] */
    sub.w   r2, r9, r2                      /* u13 = x4[j+128] - x4[j+144], in [-335345560, 335345560] */
    asrs    r4, r2, #16
    uxth    r7, r2
    muls    r7, r6, r7
    muls    r6, r4, r6
    add.w   r6, r6, r7, asr #16
    movw    r7, #61428                      /* w = 256^-1*zeta^464: round(w * 2^32 / q) mod 2^16 */
    mul     r4, r4, r7
    add.w   r6, r6, r4, asr #16
    mul     r2, r2, r12
    mls     r6, r6, r11, r2                 /* x5[j+144] = 256^-1*zeta^464*u13, in [-327360, 25468355] */
    ldr.w   r2, [r0, #640]                  /* x4[j+160] */
    ldr.w   r4, [r0, #704]                  /* x4[j+176] */
    ldr.w   r7, [r1, #64]                   /* w = 256^-1*zeta^416 */
    ldr.w   r12, [r1, #68]                  /* w = 256^-1*zeta^336: round(w * 2^32 / q) >> 16 */
    str.w   r5, [sp, #24]
    str.w   lr, [sp, #28]
    adds    r5, r2, r4                      /* x5[j+160] = x4[j+160] + x4[j+176], in [-268173312, 402517808] */
    subs    r2, r2, r4                      /* u14 = x4[j+160] - x4[j+176], in [-335345560, 335345560] */
    adds    r4, r3, r5                      /* x6[j+128] = x5[j+128] + x5[j+160], in [-536346624, 805035616] */
    subs    r3, r3, r5                      /* u15 = x5[j+128] - x5[j+160], in [-670691120, 670691120] */
    asr.w   r5, r3, #16
    uxth.w  lr, r3
    movw    r8, #29272                      /* w = 256^-1*zeta^416: round(w * 2^32 / q) >> 16 */
    mul     lr, lr, r8
    mul     r8, r5, r8
    add.w   lr, r8, lr, asr #16
    movw    r8, #5921                       /* w = 256^-1*zeta^416: round(w * 2^32 / q) mod 2^16 */
    mul     r5, r5, r8
    add.w   r5, lr, r5, asr #16
    mul     r3, r3, r7
    mls     r5, r5, r11, r3                 /* x6[j+160] = 256^-1*zeta^416*u15, in [-654720, 25795715] */
    asrs    r3, r2, #16
    uxth    r7, r2
    mul     r7, r7, r12
    mul     r12, r3, r12
    add.w   r7, r12, r7, asr #16
    movw    r12, #4133                      /* w = 256^-1*zeta^336: round(w * 2^32 / q) mod 2^16 */
    mul     r3, r3, r12
    add.w   r7, r7, r3, asr #16
    ldr.w   r3, [r1, #72]                   /* w = 256^-1*zeta^336 */
    ldr.w   r12, [r1, #76]                  /* w = zeta^416 */
    ldr.w   lr, [r0, #768]                  /* x4[j+192] */
    ldr.w   r8, [r0, #832]                  /* x4[j+208] */
    ldr.w   r9, [r1, #80]                   /* w = 256^-1*zeta^400: round(w * 2^32 / q) >> 16 */
    mla     r2, r2, r3, r6
    mls     r7, r7, r11, r2                 /* x6[j+144] = x5[j+144] + 256^-1*zeta^336*u14, in [-654720, 50936710] */
    rsb.w   r6, r7, r6, lsl #1              /* u16 = x5[j+144] - 256^-1*zeta^336*u14, in [-25795715, 25795715] */
    asrs    r2, r6, #16
    uxth    r3, r6
    movw    r10, #22551                     /* w = zeta^416: round(w * 2^32 / q) >> 16 */
    mul     r3, r3, r10
    mul     r10, r2, r10
    add.w   r3, r10, r3, asr #16
    movw    r10, #8472                      /* w = zeta^416: round(w * 2^32 / q) mod 2^16 */
    mul     r2, r2, r10
    add.w   r3, r3, r2, asr #16
    mul     r6, r6, r12
    mls     r3, r3, r11, r6                 /* x6[j+176] = zeta^416*u16, in [-26598, 25167593] */
    add.w   r2, lr, r8                      /* x5[j+192] = x4[j+192] + x4[j+208], in [-268173312, 402517808] */
    sub.w   r6, lr, r8                      /* u17 = x4[j+192] - x4[j+208], in [-335345560, 335345560] */
    asr.w   r12, r6, #16
    uxth.w  lr, r6
    mul     lr, lr, r9
    mul     r8, r12, r9
    add.w   lr, r8, lr, asr #16
    movw    r8, #51529                      /* w = 256^-1*zeta^400: round(w * 2^32 / q) mod 2^16 */
    mul     r12, r12, r8
    add.w   r12, lr, r12, asr #16
    ldr.w   lr, [r1, #84]                   /* w = 256^-1*zeta^400 */
    ldr.w   r8, [r0, #896]                  /* x4[j+224] */
    ldr.w   r9, [r0, #960]                  /* x4[j+240] */
    ldr.w   r10, [r1, #88]                  /* w = 256^-1*zeta^272: round(w * 2^32 / q) >> 16 */
    mul     r6, r6, lr
    mls     r6, r12, r11, r6                /* x5[j+208] = 256^-1*zeta^400*u17, in [-327360, 25468355] */
    add.w   r12, r8, r9                     /* x5[j+224] = x4[j+224] + x4[j+240], in [-268173312, 402517808] */
    sub.w   lr, r8, r9                      /* u18 = x4[j+224] - x4[j+240], in [-335345560, 335345560] */
    add.w   r8, r2, r12                     /* x6[j+192] = x5[j+192] + x5[j+224], in [-536346624, 805035616] */
    sub.w   r2, r2, r12                     /* u19 = x5[j+192] - x5[j+224], in [-670691120, 670691120] */
    asr.w   r12, lr, #16
    uxth.w  r9, lr
    mul     r9, r9, r10
    mul     r10, r12, r10
    add.w   r9, r10, r9, asr #16
    movw    r10, #24894                     /* w = 256^-1*zeta^272: round(w * 2^32 / q) mod 2^16 */
    mul     r12, r12, r10
    add.w   r12, r9, r12, asr #16
    ldr.w   r9, [r1, #92]                   /* w = 256^-1*zeta^272 */
    mla     lr, lr, r9, r6
    mls     r12, r12, r11, lr               /* x6[j+208] = x5[j+208] + 256^-1*zeta^272*u18, in [-654720, 50936710] */
    rsb.w   r6, r12, r6, lsl #1             /* u20 = x5[j+208] - 256^-1*zeta^272*u18, in [-25795715, 25795715] */
    add.w   lr, r4, r8                      /* x7[j+128] = x6[j+128] + x6[j+192], in [-1072693248, 1610071232] */
    sub.w   r4, r4, r8                      /* u21 = x6[j+128] - x6[j+192], in [-1341382240, 1341382240] */
    add.w   r8, r7, r12                     /* x7[j+144] = x6[j+144] + x6[j+208], in [-1309440, 101873420] */
    sub.w   r7, r7, r12                     /* u22 = x6[j+144] - x6[j+208], in [-51591430, 51591430] */
    asr.w   r12, r2, #16
    uxth.w  r9, r2
    movw    r10, #10849                     /* w = 256^-1*zeta^288: round(w * 2^32 / q) >> 16 */
    mul     r9, r9, r10
    mul     r10, r12, r10
    add.w   r9, r10, r9, asr #16
    movw    r10, #52254                     /* w = 256^-1*zeta^288: round(w * 2^32 / q) mod 2^16 */
    mul     r12, r12, r10
    add.w   r12, r9, r12, asr #16
    ldr.w   r9, [r1, #96]                   /* w = 256^-1*zeta^288 */
    mla     r2, r2, r9, r5
    mls     r2, r12, r11, r2                /* x7[j+160] = x6[j+160] + 256^-1*zeta^288*u19, in [-1309440, 51591430] */
    rsb.w   r5, r2, r5, lsl #1              /* u23 = x6[j+160] - 256^-1*zeta^288*u19, in [-26450435, 26450435] */
    asr.w   r12, r6, #16
    uxth.w  r9, r6
    movw    r10, #25036                     /* w = zeta^288: round(w * 2^32 / q) >> 16 */
    mul     r9, r9, r10
    mul     r10, r12, r10
    add.w   r9, r10, r9, asr #16
    movw    r10, #7748                      /* w = zeta^288: round(w * 2^32 / q) mod 2^16 */
    mul     r12, r12, r10
    add.w   r12, r9, r12, asr #16
    ldr.w   r9, [r1, #100]                  /* w = zeta^288 */
    ldr.w   r10, [sp, #28]
    mla     r6, r6, r9, r3
    mls     r6, r12, r11, r6                /* x7[j+176] = x6[j+176] + zeta^288*u20, in [-53196, 50335186] */
    rsb.w   r3, r6, r3, lsl #1              /* u24 = x6[j+176] - zeta^288*u20, in [-25194191, 25194191] */
    str.w   r3, [sp, #28]
    add.w   r3, r10, lr                     /* u25 = x7[j] + x7[j+128], in [-1074265920, 1620032511] */
    sub.w   r12, r10, lr                    /* u26 = x7[j] - x7[j+128], in [-1611643904, 1082654527] */
    asr.w   lr, r12, #16
    uxth.w  r9, r12
    movw    r10, #365                       /* w = 256^-1*zeta^384: round(w * 2^32 / q) >> 16 */
    mul     r9, r9, r10
    mul     r10, lr, r10
    add.w   r9, r10, r9, asr #16
    movw    r10, #8005                      /* w = 256^-1*zeta^384: round(w * 2^32 / q) mod 2^16 */
    mul     lr, lr, r10
    add.w   lr, r9, lr, asr #16
    movw    r9, #46690                      /* w = 256^-1*zeta^384 */
    mul     r12, r12, r9
    mls     r12, lr, r11, r12               /* x8[j+128] = 256^-1*zeta^384*u26, in [-1702272, 26843267] */
    str.w   r12, [r0, #512]                 /* x8[j+128] */
    asr.w   r12, r3, #16
    uxth.w  lr, r3
    mvn     r9, #0xff                       /* w = 256^-1*zeta^0: round(w * 2^32 / q) >> 16 */
    mul     lr, lr, r9
    mul     r9, r12, r9
    add.w   lr, r9, lr, asr #16
    movw    r9, #2                          /* w = 256^-1*zeta^0: round(w * 2^32 / q) mod 2^16 */
    mul     r12, r12, r9
    add.w   r12, lr, r12, asr #16
    ldr.w   lr, [r1, #104]                  /* w = 256^-1*zeta^0 */
    ldr.w   r9, [sp, #8]
    ldr.w   r10, [r1, #108]                 /* w = zeta^384 */
    mul     r3, r3, lr
    mls     r3, r12, r11, r3                /* x8[j] = 256^-1*zeta^0*u25, in [-1702272, 26843267] */
    str.w   r3, [r0, #0]                    /* x8[j] */
    add.w   r3, r9, r8                      /* x8[j+16] = x7[j+16] + x7[j+144], in [-2618880, 203746840] */
    str.w   r3, [r0, #64]                   /* x8[j+16] */
    sub.w   r3, r9, r8                      /* u27 = x7[j+16] - x7[j+144], in [-103182860, 103182860] */
    asr.w   r12, r3, #16
    uxth.w  lr, r3
    movw    r8, #27935                      /* w = zeta^384: round(w * 2^32 / q) >> 16 */
    mul     lr, lr, r8
    mul     r9, r12, r8
    add.w   lr, r9, lr, asr #16
    movw    r9, #17655                      /* w = zeta^384: round(w * 2^32 / q) mod 2^16 */
    mul     r12, r12, r9
    add.w   r12, lr, r12, asr #16
    mul     r3, r3, r10
    mls     r3, r12, r11, r3                /* x8[j+144] = zeta^384*u27, in [-106392, 25247387] */
    ldr.w   r12, [sp, #24]
    str.w   r3, [r0, #576]                  /* x8[j+144] */
    add.w   r3, r12, r2                     /* x8[j+32] = x7[j+32] + x7[j+160], in [-2618880, 103182860] */
    str.w   r3, [r0, #128]                  /* x8[j+32] */
    sub.w   r2, r12, r2                     /* u28 = x7[j+32] - x7[j+160], in [-52900870, 52900870] */
    asr.w   r3, r2, #16
    uxth.w  r12, r2
    mul     r12, r12, r8
    mul     lr, r3, r8
    add.w   r12, lr, r12, asr #16
    mul     r3, r3, r9
    add.w   r3, r12, r3, asr #16
    mul     r2, r2, r10
    mls     r3, r3, r11, r2                 /* x8[j+160] = zeta^384*u28, in [-53196, 25194191] */
    ldr.w   r2, [sp, #20]
    ldr.w   r12, [r1, #112]                 /* w = 256^-1*zeta^320 */
    str.w   r3, [r0, #640]                  /* x8[j+160] */
    add.w   r3, r2, r6                      /* x8[j+48] = x7[j+48] + x7[j+176], in [-106392, 100670372] */
    str.w   r3, [r0, #192]                  /* x8[j+48] */
    subs    r2, r2, r6                      /* u29 = x7[j+48] - x7[j+176], in [-50388382, 50388382] */
    asrs    r3, r2, #16
    uxth.w  r6, r2
    mul     r6, r6, r8
    mul     lr, r3, r8
    add.w   r6, lr, r6, asr #16
    mul     r3, r3, r9
    add.w   r6, r6, r3, asr #16
    mul     r2, r2, r10
    mls     r6, r6, r11, r2                 /* x8[j+176] = zeta^384*u29, in [-53196, 25194191] */
    str.w   r6, [r0, #704]                  /* x8[j+176] */
    asrs    r2, r4, #16
    uxth    r3, r4
    movw    r6, #26252                      /* w = 256^-1*zeta^320: round(w * 2^32 / q) >> 16 */
    muls    r3, r6, r3
    muls    r6, r2, r6
    add.w   r6, r6, r3, asr #16
    movw    r3, #63601                      /* w = 256^-1*zeta^320: round(w * 2^32 / q) mod 2^16 */
    mul     r2, r2, r3
    add.w   r6, r6, r2, asr #16
    ldr     r2, [sp, #0]
    ldr     r3, [r1, #116]                  /* w = zeta^320: round(w * 2^32 / q) >> 16 */
    ldr.w   lr, [r1, #120]                  /* w = zeta^320 */
    mla     r4, r4, r12, r2
    mls     r6, r6, r11, r4                 /* x8[j+64] = x7[j+64] + 256^-1*zeta^320*u21, in [-2618880, 52900870] */
    str.w   r6, [r0, #256]                  /* x8[j+64] */
    rsb.w   r6, r6, r2, lsl #1              /* u30 = x7[j+64] - 256^-1*zeta^320*u21, in [-27759875, 27759875] */
    asrs    r2, r6, #16
    uxth    r4, r6
    mul     r4, r4, r8
    mul     r12, r2, r8
    add.w   r4, r12, r4, asr #16
    mul     r2, r2, r9
    add.w   r4, r4, r2, asr #16
    mul     r6, r6, r10
    mls     r4, r4, r11, r6                 /* x8[j+192] = zeta^384*u30, in [-28644, 25169639] */
    str.w   r4, [r0, #768]                  /* x8[j+192] */
    asrs    r2, r7, #16
    uxth    r4, r7
    mul     r4, r4, r3
    mul     r6, r2, r3
    add.w   r6, r6, r4, asr #16
    movw    r4, #28930                      /* w = zeta^320: round(w * 2^32 / q) mod 2^16 */
    mul     r2, r2, r4
    add.w   r6, r6, r2, asr #16
    ldr.w   r2, [sp, #4]
    mla     r7, r7, lr, r2
    mls     r6, r6, r11, r7                 /* x8[j+80] = x7[j+80] + zeta^320*u22, in [-106392, 50388382] */
    str.w   r6, [r0, #320]                  /* x8[j+80] */
    rsb.w   r6, r6, r2, lsl #1              /* u31 = x7[j+80] - zeta^320*u22, in [-25247387, 25247387] */
    asrs    r2, r6, #16
    uxth    r7, r6
    mul     r7, r7, r8
    mul     r12, r2, r8
    add.w   r7, r12, r7, asr #16
    mul     r2, r2, r9
    add.w   r7, r7, r2, asr #16
    mul     r6, r6, r10
    mls     r7, r7, r11, r6                 /* x8[j+208] = zeta^384*u31, in [-26598, 25167593] */
    str.w   r7, [r0, #832]                  /* x8[j+208] */
    asrs    r2, r5, #16
    uxth    r6, r5
    mul     r6, r6, r3
    mul     r7, r2, r3
    add.w   r7, r7, r6, asr #16
    mul     r2, r2, r4
    add.w   r7, r7, r2, asr #16
    ldr     r2, [sp, #16]
    ldr     r6, [sp, #28]
    mla     r5, r5, lr, r2
    mls     r7, r7, r11, r5                 /* x8[j+96] = x7[j+96] + zeta^320*u23, in [-53196, 50335186] */
    str.w   r7, [r0, #384]                  /* x8[j+96] */
    rsb.w   r7, r7, r2, lsl #1              /* u32 = x7[j+96] - zeta^320*u23, in [-25194191, 25194191] */
    asrs    r2, r7, #16
    uxth    r5, r7
    mul     r5, r5, r8
    mul     r12, r2, r8
    add.w   r5, r12, r5, asr #16
    mul     r2, r2, r9
    add.w   r5, r5, r2, asr #16
    mul     r7, r7, r10
    mls     r5, r5, r11, r7                 /* x8[j+224] = zeta^384*u32, in [-26598, 25167593] */
    str.w   r5, [r0, #896]                  /* x8[j+224] */
    asrs    r2, r6, #16
    uxth    r5, r6
    muls    r5, r3, r5
    muls    r3, r2, r3
    add.w   r3, r3, r5, asr #16
    mul     r2, r2, r4
    add.w   r3, r3, r2, asr #16
    ldr.w   r2, [sp, #12]
    mla     r6, r6, lr, r2
    mls     r3, r3, r11, r6                 /* x8[j+112] = x7[j+112] + zeta^320*u24, in [-53196, 50335186] */
    str.w   r3, [r0, #448]                  /* x8[j+112] */
    rsb.w   r3, r3, r2, lsl #1              /* u33 = x7[j+112] - zeta^320*u24, in [-25194191, 25194191] */
    asrs    r2, r3, #16
    uxth    r4, r3
    mul     r4, r4, r8
    mul     r5, r2, r8
    add.w   r5, r5, r4, asr #16
    mul     r2, r2, r9
    add.w   r5, r5, r2, asr #16
    mul     r3, r3, r10
    mls     r5, r5, r11, r3                 /* x8[j+240] = zeta^384*u33, in [-26598, 25167593] */
    str.w   r5, [r0, #960]                  /* x8[j+240] */
    adds    r0, #4
    ldr     r2, [sp, #32]
    cmp.w   r0, r2
    bne.w   .Lml_dsa_intt_loop2_inner
    addw    sp, sp, #48
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_dsa_intt, . - ml_dsa_intt
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_dsa_intt,"a",%progbits
    .p2align 2
.Lml_dsa_intt_loop1_table:
    .word 0x00001657 /* w1 = zeta^511: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000e9ce /* w1 = zeta^511: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x000b292a /* w1 = zeta^511 */
    .word 0xffffcab5 /* w2 = zeta^510: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000b7d9 /* w2 = zeta^510: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xffe56185 /* w2 = zeta^510 */
    .word 0xffffdfc9 /* w3 = zeta^383: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000d6b6 /* w3 = zeta^383: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffefe8f2 /* w3 = zeta^383 */
    .word 0x000017e2 /* w4 = zeta^447: round(w4 * 2^32 / q) >> 16 */
    .word 0x00005e68 /* w4 = zeta^447: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x000bee33 /* w4 = zeta^447 */
    .word 0xffffc5f5 /* w5 = zeta^319: round(w5 * 2^32 / q) >> 16 */
    .word 0x000055ca /* w5 = zeta^319: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffe301ec /* w5 = zeta^319 */
    .word 0xffffc73a /* w6 = zeta^508: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000ef2d /* w6 = zeta^508: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffe3a490 /* w6 = zeta^508 */
    .word 0x00004453 /* w7 = zeta^382: round(w7 * 2^32 / q) >> 16 */
    .word 0x00008057 /* w7 = zeta^382: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x00222136 /* w7 = zeta^382 */
    .word 0x00007347 /* w8 = zeta^479: round(w8 * 2^32 / q) >> 16 */
    .word 0x000016df /* w8 = zeta^479: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x00399523 /* w8 = zeta^479 */
    .word 0x00003ab8 /* w9 = zeta^446: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000479c /* w9 = zeta^446: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x001d54cd /* w9 = zeta^446 */
    .word 0x00007969 /* w10 = zeta^351: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000034e /* w10 = zeta^351: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x003ca555 /* w10 = zeta^351 */
    .word 0xffff9421 /* w11 = zeta^415: round(w11 * 2^32 / q) >> 16 */
    .word 0x00004f2c /* w11 = zeta^415: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffca1e23 /* w11 = zeta^415 */
    .word 0x00000941 /* w12 = zeta^287: round(w12 * 2^32 / q) >> 16 */
    .word 0x00008a50 /* w12 = zeta^287: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x00049f9d /* w12 = zeta^287 */
    .word 0x000074a6 /* w13 = zeta^318: round(w13 * 2^32 / q) >> 16 */
    .word 0x00002ea2 /* w13 = zeta^318: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x003a4483 /* w13 = zeta^318 */
    .word 0xffffba3c /* w14 = zeta^504: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000e5c5 /* w14 = zeta^504: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffdd272b /* w14 = zeta^504 */
    .word 0xffff99ca /* w15 = zeta^380: round(w15 * 2^32 / q) >> 16 */
    .word 0x00001d54 /* w15 = zeta^380: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffccf1d5 /* w15 = zeta^380 */
    .word 0x00000bff /* w1 = zeta^495: round(w1 * 2^32 / q) >> 16 */
    .word 0x000005a9 /* w1 = zeta^495: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x0005fe03 /* w1 = zeta^495 */
    .word 0x000047ea /* w2 = zeta^478: round(w2 * 2^32 / q) >> 16 */
    .word 0x00004802 /* w2 = zeta^478: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x0023ec27 /* w2 = zeta^478 */
    .word 0xffffa69d /* w3 = zeta^367: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000dc2a /* w3 = zeta^367: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffd35a1a /* w3 = zeta^367 */
    .word 0x00003471 /* w4 = zeta^431: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000b805 /* w4 = zeta^431: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x001a324e /* w4 = zeta^431 */
    .word 0x00005c15 /* w5 = zeta^303: round(w5 * 2^32 / q) >> 16 */
    .word 0x00002c93 /* w5 = zeta^303: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x002dff14 /* w5 = zeta^303 */
    .word 0xffffc75e /* w6 = zeta^444: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000fc30 /* w6 = zeta^444: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffe3b692 /* w6 = zeta^444 */
    .word 0xffffe11c /* w7 = zeta^350: round(w7 * 2^32 / q) >> 16 */
    .word 0x00001944 /* w7 = zeta^350: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xfff091e9 /* w7 = zeta^350 */
    .word 0x000042fe /* w8 = zeta^463: round(w8 * 2^32 / q) >> 16 */
    .word 0x00003d09 /* w8 = zeta^463: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x002176bf /* w8 = zeta^463 */
    .word 0x00000a03 /* w9 = zeta^414: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000d0e0 /* w9 = zeta^414: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x000500a8 /* w9 = zeta^414 */
    .word 0xffffb7f5 /* w10 = zeta^335: round(w10 * 2^32 / q) >> 16 */
    .word 0x000033dd /* w10 = zeta^335: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffdc039b /* w10 = zeta^335 */
    .word 0xffffa093 /* w11 = zeta^399: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000c1af /* w11 = zeta^399: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffd055ce /* w11 = zeta^399 */
    .word 0x000042bf /* w12 = zeta^271: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000a764 /* w12 = zeta^271: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x0021577c /* w12 = zeta^271 */
    .word 0xfffff558 /* w13 = zeta^286: round(w13 * 2^32 / q) >> 16 */
    .word 0x00003e25 /* w13 = zeta^286: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xfffaad74 /* w13 = zeta^286 */
    .word 0xffffa9fd /* w14 = zeta^376: round(w14 * 2^32 / q) >> 16 */
    .word 0x00005201 /* w14 = zeta^376: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffd50969 /* w14 = zeta^376 */
    .word 0xffffa6e2 /* w15 = zeta^316: round(w15 * 2^32 / q) >> 16 */
    .word 0x00000534 /* w15 = zeta^316: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffd37c26 /* w15 = zeta^316 */
    .word 0x00002e40 /* w1 = zeta^503: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000dfdb /* w1 = zeta^503: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x00171aa8 /* w1 = zeta^503 */
    .word 0x00000e06 /* w2 = zeta^494: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000b792 /* w2 = zeta^494: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x0007019b /* w2 = zeta^494 */
    .word 0xfffffbb7 /* w3 = zeta^375: round(w3 * 2^32 / q) >> 16 */
    .word 0x000045da /* w3 = zeta^375: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xfffddc2c /* w3 = zeta^375 */
    .word 0xffff9735 /* w4 = zeta^439: round(w4 * 2^32 / q) >> 16 */
    .word 0x00008633 /* w4 = zeta^439: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffcba7dc /* w4 = zeta^439 */
    .word 0xffffe5b9 /* w5 = zeta^311: round(w5 * 2^32 / q) >> 16 */
    .word 0x00008e98 /* w5 = zeta^311: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xfff2e010 /* w5 = zeta^311 */
    .word 0xffff89c5 /* w6 = zeta^476: round(w6 * 2^32 / q) >> 16 */
    .word 0x00009853 /* w6 = zeta^476: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffc4f193 /* w6 = zeta^476 */
    .word 0x000013f4 /* w7 = zeta^366: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000b305 /* w7 = zeta^366: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x0009f7db /* w7 = zeta^366 */
    .word 0x000010ea /* w8 = zeta^471: round(w8 * 2^32 / q) >> 16 */
    .word 0x00002668 /* w8 = zeta^471: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x000872f6 /* w8 = zeta^471 */
    .word 0xffffb959 /* w9 = zeta^430: round(w9 * 2^32 / q) >> 16 */
    .word 0x00004ae0 /* w9 = zeta^430: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffdcb57a /* w9 = zeta^430 */
    .word 0xfffff07a /* w10 = zeta^343: round(w10 * 2^32 / q) >> 16 */
    .word 0x00003cae /* w10 = zeta^343: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xfff83f0f /* w10 = zeta^343 */
    .word 0x000021b4 /* w11 = zeta^407: round(w11 * 2^32 / q) >> 16 */
    .word 0x00004cd0 /* w11 = zeta^407: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x0010d5f0 /* w11 = zeta^407 */
    .word 0xffffa122 /* w12 = zeta^279: round(w12 * 2^32 / q) >> 16 */
    .word 0x00001d45 /* w12 = zeta^279: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffd09cea /* w12 = zeta^279 */
    .word 0x000069ed /* w13 = zeta^302: round(w13 * 2^32 / q) >> 16 */
    .word 0x00009c93 /* w13 = zeta^302: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x0034e991 /* w13 = zeta^302 */
    .word 0x00006d83 /* w14 = zeta^440: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000f422 /* w14 = zeta^440: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x0036b44a /* w14 = zeta^440 */
    .word 0xffffeefd /* w15 = zeta^348: round(w15 * 2^32 / q) >> 16 */
    .word 0x00004f76 /* w15 = zeta^348: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xfff780c8 /* w15 = zeta^348 */
    .word 0x00001788 /* w1 = zeta^487: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000f40e /* w1 = zeta^487: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x000bc189 /* w1 = zeta^487 */
    .word 0x000054e2 /* w2 = zeta^462: round(w2 * 2^32 / q) >> 16 */
    .word 0x00007ff6 /* w2 = zeta^462: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x002a66a4 /* w2 = zeta^462 */
    .word 0xffffef57 /* w3 = zeta^359: round(w3 * 2^32 / q) >> 16 */
    .word 0x000015e7 /* w3 = zeta^359: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xfff7ada0 /* w3 = zeta^359 */
    .word 0xfffff96f /* w4 = zeta^423: round(w4 * 2^32 / q) >> 16 */
    .word 0x00009bf4 /* w4 = zeta^423: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xfffcb8a0 /* w4 = zeta^423 */
    .word 0xffff9940 /* w5 = zeta^295: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000a4f7 /* w5 = zeta^295: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffccad2a /* w5 = zeta^295 */
    .word 0xffff9e7b /* w6 = zeta^412: round(w6 * 2^32 / q) >> 16 */
    .word 0x00005b9a /* w6 = zeta^412: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffcf49de /* w6 = zeta^412 */
    .word 0xffffae08 /* w7 = zeta^334: round(w7 * 2^32 / q) >> 16 */
    .word 0x000076c2 /* w7 = zeta^334: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffd70e7a /* w7 = zeta^334 */
    .word 0xffffa3bc /* w8 = zeta^455: round(w8 * 2^32 / q) >> 16 */
    .word 0x00001dc0 /* w8 = zeta^455: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffd1e997 /* w8 = zeta^455 */
    .word 0x000054ca /* w9 = zeta^398: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000c808 /* w9 = zeta^398: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x002a5acb /* w9 = zeta^398 */
    .word 0x000029dd /* w10 = zeta^327: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000a115 /* w10 = zeta^327: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x0014e995 /* w10 = zeta^327 */
    .word 0x0000005c /* w11 = zeta^391: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000e539 /* w11 = zeta^391: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x00002e67 /* w11 = zeta^391 */
    .word 0xffff85f9 /* w12 = zeta^263: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000213c /* w12 = zeta^263: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffc30bd1 /* w12 = zeta^263 */
    .word 0xffffd690 /* w13 = zeta^270: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000646c /* w13 = zeta^270: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffeb4d60 /* w13 = zeta^270 */
    .word 0x000013a1 /* w14 = zeta^312: round(w14 * 2^32 / q) >> 16 */
    .word 0x00007035 /* w14 = zeta^312: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x0009ce44 /* w14 = zeta^312 */
    .word 0x00005881 /* w15 = zeta^284: round(w15 * 2^32 / q) >> 16 */
    .word 0x000063a8 /* w15 = zeta^284: round(w15 * 2^32 / q) mod 2^16 */
    .word 0x002c35a2 /* w15 = zeta^284 */
    .word 0x000066ec /* w1 = zeta^507: round(w1 * 2^32 / q) >> 16 */
    .word 0x00002c3d /* w1 = zeta^507: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x00336939 /* w1 = zeta^507 */
    .word 0xffff98ec /* w2 = zeta^502: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000e808 /* w2 = zeta^502: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xffcc8356 /* w2 = zeta^502 */
    .word 0xffffdc74 /* w3 = zeta^379: round(w3 * 2^32 / q) >> 16 */
    .word 0x00008167 /* w3 = zeta^379: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffee3eb2 /* w3 = zeta^379 */
    .word 0xffffc20c /* w4 = zeta^443: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000779a /* w4 = zeta^443: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffe10dfa /* w4 = zeta^443 */
    .word 0xffffcd20 /* w5 = zeta^315: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000fca5 /* w5 = zeta^315: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffe696da /* w5 = zeta^315 */
    .word 0x000078a9 /* w6 = zeta^492: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000f38c /* w6 = zeta^492: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x003c45e5 /* w6 = zeta^492 */
    .word 0xffffa69f /* w7 = zeta^374: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000b8a1 /* w7 = zeta^374: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffd35b08 /* w7 = zeta^374 */
    .word 0xffffcb5c /* w8 = zeta^475: round(w8 * 2^32 / q) >> 16 */
    .word 0x00001d71 /* w8 = zeta^475: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffe5b4a3 /* w8 = zeta^475 */
    .word 0x00002578 /* w9 = zeta^438: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000a7df /* w9 = zeta^438: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x0012b7a5 /* w9 = zeta^438 */
    .word 0x00003159 /* w10 = zeta^347: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000aa08 /* w10 = zeta^347: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x0018a6aa /* w10 = zeta^347 */
    .word 0xffffb185 /* w11 = zeta^411: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000fc1c /* w11 = zeta^411: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffd8cccd /* w11 = zeta^411 */
    .word 0xffff8667 /* w12 = zeta^283: round(w12 * 2^32 / q) >> 16 */
    .word 0x00002cbe /* w12 = zeta^283: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffc342c9 /* w12 = zeta^283 */
    .word 0xffff88d1 /* w13 = zeta^310: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000f56c /* w13 = zeta^310: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffc477e0 /* w13 = zeta^310 */
    .word 0xffffd360 /* w14 = zeta^472: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000fc98 /* w14 = zeta^472: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffe9b612 /* w14 = zeta^472 */
    .word 0x00003473 /* w15 = zeta^364: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000145c /* w15 = zeta^364: round(w15 * 2^32 / q) mod 2^16 */
    .word 0x001a32fc /* w15 = zeta^364 */
    .word 0x00007ae2 /* w1 = zeta^491: round(w1 * 2^32 / q) >> 16 */
    .word 0x000073a7 /* w1 = zeta^491: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x003d61de /* w1 = zeta^491 */
    .word 0xffffed06 /* w2 = zeta^470: round(w2 * 2^32 / q) >> 16 */
    .word 0x000069c0 /* w2 = zeta^470: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xfff68594 /* w2 = zeta^470 */
    .word 0xffffe91a /* w3 = zeta^363: round(w3 * 2^32 / q) >> 16 */
    .word 0x000034bb /* w3 = zeta^363: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xfff48ff7 /* w3 = zeta^363 */
    .word 0xffff8146 /* w4 = zeta^427: round(w4 * 2^32 / q) >> 16 */
    .word 0x00006898 /* w4 = zeta^427: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffc0b30b /* w4 = zeta^427 */
    .word 0x00004fd0 /* w5 = zeta^299: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000dd98 /* w5 = zeta^299: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x0027de75 /* w5 = zeta^299 */
    .word 0x00003b22 /* w6 = zeta^428: round(w6 * 2^32 / q) >> 16 */
    .word 0x00003617 /* w6 = zeta^428: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x001d89b7 /* w6 = zeta^428 */
    .word 0xffffa342 /* w7 = zeta^342: round(w7 * 2^32 / q) >> 16 */
    .word 0x00003948 /* w7 = zeta^342: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffd1acb4 /* w7 = zeta^342 */
    .word 0xffffa40f /* w8 = zeta^459: round(w8 * 2^32 / q) >> 16 */
    .word 0x00005c8f /* w8 = zeta^459: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffd2132c /* w8 = zeta^459 */
    .word 0xffffb4cf /* w9 = zeta^406: round(w9 * 2^32 / q) >> 16 */
    .word 0x00009e7e /* w9 = zeta^406: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffda7135 /* w9 = zeta^406 */
    .word 0xffffaf1c /* w10 = zeta^331: round(w10 * 2^32 / q) >> 16 */
    .word 0x000053b7 /* w10 = zeta^331: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffd79846 /* w10 = zeta^331 */
    .word 0x00000a56 /* w11 = zeta^395: round(w11 * 2^32 / q) >> 16 */
    .word 0x00007d8b /* w11 = zeta^395: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x000529f4 /* w11 = zeta^395 */
    .word 0x00005cac /* w12 = zeta^267: round(w12 * 2^32 / q) >> 16 */
    .word 0x00004658 /* w12 = zeta^267: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x002e4a8e /* w12 = zeta^267 */
    .word 0x00002840 /* w13 = zeta^278: round(w13 * 2^32 / q) >> 16 */
    .word 0x00006bca /* w13 = zeta^278: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x00141b2e /* w13 = zeta^278 */
    .word 0xffffb509 /* w14 = zeta^344: round(w14 * 2^32 / q) >> 16 */
    .word 0x000084f7 /* w14 = zeta^344: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffda8e21 /* w14 = zeta^344 */
    .word 0xffff8d3d /* w15 = zeta^300: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000643f /* w15 = zeta^300: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffc6ad0a /* w15 = zeta^300 */
    .word 0x0000380a /* w1 = zeta^499: round(w1 * 2^32 / q) >> 16 */
    .word 0x00003e1f /* w1 = zeta^499: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x001bfe1e /* w1 = zeta^499 */
    .word 0x00004827 /* w2 = zeta^486: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000a75a /* w2 = zeta^486: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x00240acf /* w2 = zeta^486 */
    .word 0x00001624 /* w3 = zeta^371: round(w3 * 2^32 / q) >> 16 */
    .word 0x000010d8 /* w3 = zeta^371: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x000b0f44 /* w3 = zeta^371 */
    .word 0x00002449 /* w4 = zeta^435: round(w4 * 2^32 / q) >> 16 */
    .word 0x00006c12 /* w4 = zeta^435: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x0012202d /* w4 = zeta^435 */
    .word 0xfffff07b /* w5 = zeta^307: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000f11b /* w5 = zeta^307: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xfff83fe9 /* w5 = zeta^307 */
    .word 0x00006d30 /* w6 = zeta^460: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000cf59 /* w6 = zeta^460: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x00368ac2 /* w6 = zeta^460 */
    .word 0x000027b6 /* w7 = zeta^358: round(w7 * 2^32 / q) >> 16 */
    .word 0x00004d44 /* w7 = zeta^358: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x0013d630 /* w7 = zeta^358 */
    .word 0x00002a8e /* w8 = zeta^467: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000b157 /* w8 = zeta^467: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x00154207 /* w8 = zeta^467 */
    .word 0x00007fc6 /* w9 = zeta^422: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000f6be /* w9 = zeta^422: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x003fd383 /* w9 = zeta^422 */
    .word 0xffffb3e5 /* w10 = zeta^339: round(w10 * 2^32 / q) >> 16 */
    .word 0x00007ff8 /* w10 = zeta^339: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffd9fc43 /* w10 = zeta^339 */
    .word 0xffffc316 /* w11 = zeta^403: round(w11 * 2^32 / q) >> 16 */
    .word 0x00004a0c /* w11 = zeta^403: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffe192c2 /* w11 = zeta^403 */
    .word 0x00002d1e /* w12 = zeta^275: round(w12 * 2^32 / q) >> 16 */
    .word 0x00003934 /* w12 = zeta^275: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x00168979 /* w12 = zeta^275 */
    .word 0xffff95a0 /* w13 = zeta^294: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000ad00 /* w13 = zeta^294: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffcadda2 /* w13 = zeta^294 */
    .word 0xffffcba1 /* w14 = zeta^408: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000fae7 /* w14 = zeta^408: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffe5d789 /* w14 = zeta^408 */
    .word 0x000018f9 /* w15 = zeta^332: round(w15 * 2^32 / q) >> 16 */
    .word 0x00003e1e /* w15 = zeta^332: round(w15 * 2^32 / q) mod 2^16 */
    .word 0x000c7980 /* w15 = zeta^332 */
    .word 0x000053cd /* w1 = zeta^483: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000d8cf /* w1 = zeta^483: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x0029dc73 /* w1 = zeta^483 */
    .word 0x000044e0 /* w2 = zeta^454: round(w2 * 2^32 / q) >> 16 */
    .word 0x00004588 /* w2 = zeta^454: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x00226787 /* w2 = zeta^454 */
    .word 0xffffefdf /* w3 = zeta^355: round(w3 * 2^32 / q) >> 16 */
    .word 0x00001de8 /* w3 = zeta^355: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xfff7f193 /* w3 = zeta^355 */
    .word 0x00002408 /* w4 = zeta^419: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000bbe7 /* w4 = zeta^419: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x0011ffdd /* w4 = zeta^419 */
    .word 0xffffee17 /* w5 = zeta^291: round(w5 * 2^32 / q) >> 16 */
    .word 0x00008405 /* w5 = zeta^291: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xfff70dff /* w5 = zeta^291 */
    .word 0xffffca41 /* w6 = zeta^396: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000aad6 /* w6 = zeta^396: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffe5278d /* w6 = zeta^396 */
    .word 0x0000490a /* w7 = zeta^326: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000a417 /* w7 = zeta^326: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x00247c31 /* w7 = zeta^326 */
    .word 0x00003e20 /* w8 = zeta^451: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000a5ad /* w8 = zeta^451: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x001f088f /* w8 = zeta^451 */
    .word 0xffffc962 /* w9 = zeta^390: round(w9 * 2^32 / q) >> 16 */
    .word 0x00000af0 /* w9 = zeta^390: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffe4b7d9 /* w9 = zeta^390 */
    .word 0x00004888 /* w10 = zeta^323: round(w10 * 2^32 / q) >> 16 */
    .word 0x00002578 /* w10 = zeta^323: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x00243b02 /* w10 = zeta^323 */
    .word 0xffffbfb0 /* w11 = zeta^387: round(w11 * 2^32 / q) >> 16 */
    .word 0x00006099 /* w11 = zeta^387: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffdfe03a /* w11 = zeta^387 */
    .word 0x00003196 /* w12 = zeta^259: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000d953 /* w12 = zeta^259: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x0018c53a /* w12 = zeta^259 */
    .word 0x00004eca /* w13 = zeta^262: round(w13 * 2^32 / q) >> 16 */
    .word 0x00001be9 /* w13 = zeta^262: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x00275b35 /* w13 = zeta^262 */
    .word 0x0000629a /* w14 = zeta^280: round(w14 * 2^32 / q) >> 16 */
    .word 0x00006dd6 /* w14 = zeta^280: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x003140e4 /* w14 = zeta^280 */
    .word 0xffff97ad /* w15 = zeta^268: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000b23d /* w15 = zeta^268: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffcbe3e3 /* w15 = zeta^268 */
    .word 0x0000428f /* w1 = zeta^509: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000cd6e /* w1 = zeta^509: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x00213f95 /* w1 = zeta^509 */
    .word 0xffff9c76 /* w2 = zeta^506: round(w2 * 2^32 / q) >> 16 */
    .word 0x00006c62 /* w2 = zeta^506: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xffce47a7 /* w2 = zeta^506 */
    .word 0x00001902 /* w3 = zeta^381: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000d283 /* w3 = zeta^381: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x000c7e49 /* w3 = zeta^381 */
    .word 0x0000396c /* w4 = zeta^445: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000e6c7 /* w4 = zeta^445: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x001caf46 /* w4 = zeta^445 */
    .word 0xffffc1b5 /* w5 = zeta^317: round(w5 * 2^32 / q) >> 16 */
    .word 0x00009de4 /* w5 = zeta^317: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffe0e298 /* w5 = zeta^317 */
    .word 0xffffbe23 /* w6 = zeta^500: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000655d /* w6 = zeta^500: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffdf19ee /* w6 = zeta^500 */
    .word 0x00006348 /* w7 = zeta^378: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000a563 /* w7 = zeta^378: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x003197ea /* w7 = zeta^378 */
    .word 0x00006a10 /* w8 = zeta^477: round(w8 * 2^32 / q) >> 16 */
    .word 0x00000d2f /* w8 = zeta^477: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x0034fac5 /* w8 = zeta^477 */
    .word 0xfffff8cf /* w9 = zeta^442: round(w9 * 2^32 / q) >> 16 */
    .word 0x000015d4 /* w9 = zeta^442: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xfffc6871 /* w9 = zeta^442 */
    .word 0xffff8495 /* w10 = zeta^349: round(w10 * 2^32 / q) >> 16 */
    .word 0x00001e3e /* w10 = zeta^349: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffc259fc /* w10 = zeta^349 */
    .word 0x00003ab6 /* w11 = zeta^413: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000411b /* w11 = zeta^413: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x001d53ca /* w11 = zeta^413 */
    .word 0x00000e03 /* w12 = zeta^285: round(w12 * 2^32 / q) >> 16 */
    .word 0x000068be /* w12 = zeta^285: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x0006fff4 /* w12 = zeta^285 */
    .word 0xffffcaf5 /* w13 = zeta^314: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000cbdd /* w13 = zeta^314: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffe58187 /* w13 = zeta^314 */
    .word 0x000028cf /* w14 = zeta^488: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000337b /* w14 = zeta^488: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x00146280 /* w14 = zeta^488 */
    .word 0xffff9cf7 /* w15 = zeta^372: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000569c /* w15 = zeta^372: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffce880c /* w15 = zeta^372 */
    .word 0x000043c4 /* w1 = zeta^493: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000b6a6 /* w1 = zeta^493: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x0021d9e3 /* w1 = zeta^493 */
    .word 0x000061aa /* w2 = zeta^474: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000e9f7 /* w2 = zeta^474: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x0030c940 /* w2 = zeta^474 */
    .word 0x00002806 /* w3 = zeta^365: round(w3 * 2^32 / q) >> 16 */
    .word 0x00006b4b /* w3 = zeta^365: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x0013fe35 /* w3 = zeta^365 */
    .word 0xffffed44 /* w4 = zeta^429: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000653f /* w4 = zeta^429: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xfff6a48a /* w4 = zeta^429 */
    .word 0x00002963 /* w5 = zeta^301: round(w5 * 2^32 / q) >> 16 */
    .word 0x00007089 /* w5 = zeta^301: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x0014ac8c /* w5 = zeta^301 */
    .word 0x00007ac5 /* w6 = zeta^436: round(w6 * 2^32 / q) >> 16 */
    .word 0x00000a4d /* w6 = zeta^436: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x003d532d /* w6 = zeta^436 */
    .word 0xffffc347 /* w7 = zeta^346: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000063b /* w7 = zeta^346: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffe1ab1a /* w7 = zeta^346 */
    .word 0xffffb33b /* w8 = zeta^461: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000db90 /* w8 = zeta^461: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffd9a786 /* w8 = zeta^461 */
    .word 0x00006a8f /* w9 = zeta^410: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000a113 /* w9 = zeta^410: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x00353a7f /* w9 = zeta^410 */
    .word 0x000002ba /* w10 = zeta^333: round(w10 * 2^32 / q) >> 16 */
    .word 0x00005891 /* w10 = zeta^333: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x00015cd5 /* w10 = zeta^333 */
    .word 0xfffffbaa /* w11 = zeta^397: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000d4be /* w11 = zeta^397: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xfffdd5f5 /* w11 = zeta^397 */
    .word 0xffffa469 /* w12 = zeta^269: round(w12 * 2^32 / q) >> 16 */
    .word 0x00008518 /* w12 = zeta^269: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffd24035 /* w12 = zeta^269 */
    .word 0x00007f46 /* w13 = zeta^282: round(w13 * 2^32 / q) >> 16 */
    .word 0x00000282 /* w13 = zeta^282: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x003f9319 /* w13 = zeta^282 */
    .word 0xffffeb54 /* w14 = zeta^360: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000f968 /* w14 = zeta^360: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xfff5ad12 /* w14 = zeta^360 */
    .word 0xffffc0b6 /* w15 = zeta^308: round(w15 * 2^32 / q) >> 16 */
    .word 0x00000400 /* w15 = zeta^308: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffe062eb /* w15 = zeta^308 */
    .word 0x00000061 /* w1 = zeta^501: round(w1 * 2^32 / q) >> 16 */
    .word 0x00001a46 /* w1 = zeta^501: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x00003081 /* w1 = zeta^501 */
    .word 0x000065db /* w2 = zeta^490: round(w2 * 2^32 / q) >> 16 */
    .word 0x00005409 /* w2 = zeta^490: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x0032e0ef /* w2 = zeta^490 */
    .word 0xffffd9b0 /* w3 = zeta^373: round(w3 * 2^32 / q) >> 16 */
    .word 0x00001051 /* w3 = zeta^373: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffecdcd2 /* w3 = zeta^373 */
    .word 0xffffaf43 /* w4 = zeta^437: round(w4 * 2^32 / q) >> 16 */
    .word 0x00008984 /* w4 = zeta^437: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffd7abdc /* w4 = zeta^437 */
    .word 0xffff9e61 /* w5 = zeta^309: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000611c /* w5 = zeta^309: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffcf3ce4 /* w5 = zeta^309 */
    .word 0x00006b1c /* w6 = zeta^468: round(w6 * 2^32 / q) >> 16 */
    .word 0x00005e41 /* w6 = zeta^468: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x003580cc /* w6 = zeta^468 */
    .word 0xffffb4c7 /* w7 = zeta^362: round(w7 * 2^32 / q) >> 16 */
    .word 0x00005a6d /* w7 = zeta^362: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffda6d14 /* w7 = zeta^362 */
    .word 0x00007541 /* w8 = zeta^469: round(w8 * 2^32 / q) >> 16 */
    .word 0x00006d71 /* w8 = zeta^469: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x003a920f /* w8 = zeta^469 */
    .word 0xfffffad1 /* w9 = zeta^426: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000044b /* w9 = zeta^426: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xfffd6928 /* w9 = zeta^426 */
    .word 0xffffda1f /* w10 = zeta^341: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000ba3a /* w10 = zeta^341: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffed1499 /* w10 = zeta^341 */
    .word 0xffffb9dc /* w11 = zeta^405: round(w11 * 2^32 / q) >> 16 */
    .word 0x00003199 /* w11 = zeta^405: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffdcf6dd /* w11 = zeta^405 */
    .word 0xffff8d87 /* w12 = zeta^277: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000fee5 /* w12 = zeta^277: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffc6d24e /* w12 = zeta^277 */
    .word 0x00001147 /* w13 = zeta^298: round(w13 * 2^32 / q) >> 16 */
    .word 0x000017a3 /* w13 = zeta^298: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x0008a163 /* w13 = zeta^298 */
    .word 0x00000d42 /* w14 = zeta^424: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000eaa0 /* w14 = zeta^424: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x00069fcd /* w14 = zeta^424 */
    .word 0xffffde89 /* w15 = zeta^340: round(w15 * 2^32 / q) >> 16 */
    .word 0x00004a96 /* w15 = zeta^340: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffef48d4 /* w15 = zeta^340 */
    .word 0x00006127 /* w1 = zeta^485: round(w1 * 2^32 / q) >> 16 */
    .word 0x00009924 /* w1 = zeta^485: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x003087a8 /* w1 = zeta^485 */
    .word 0x00005a7d /* w2 = zeta^458: round(w2 * 2^32 / q) >> 16 */
    .word 0x00004e9f /* w2 = zeta^458: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x002d3358 /* w2 = zeta^458 */
    .word 0x00000833 /* w3 = zeta^357: round(w3 * 2^32 / q) >> 16 */
    .word 0x00005cc7 /* w3 = zeta^357: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x000418a8 /* w3 = zeta^357 */
    .word 0x00006e54 /* w4 = zeta^421: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000603b /* w4 = zeta^421: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x00371c66 /* w4 = zeta^421 */
    .word 0xffffb711 /* w5 = zeta^293: round(w5 * 2^32 / q) >> 16 */
    .word 0x000052e7 /* w5 = zeta^293: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffdb91c7 /* w5 = zeta^293 */
    .word 0xffffe3a1 /* w6 = zeta^404: round(w6 * 2^32 / q) >> 16 */
    .word 0x00000e7c /* w6 = zeta^404: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xfff1d413 /* w6 = zeta^404 */
    .word 0xffffdce7 /* w7 = zeta^330: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000c638 /* w7 = zeta^330: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffee7846 /* w7 = zeta^330 */
    .word 0x000034c2 /* w8 = zeta^453: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000101b /* w8 = zeta^453: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x001a5a70 /* w8 = zeta^453 */
    .word 0xfffff141 /* w9 = zeta^394: round(w9 * 2^32 / q) >> 16 */
    .word 0x00009e85 /* w9 = zeta^394: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xfff8a2a7 /* w9 = zeta^394 */
    .word 0xffffbd02 /* w10 = zeta^325: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000ed41 /* w10 = zeta^325: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffde89d6 /* w10 = zeta^325 */
    .word 0x00003625 /* w11 = zeta^389: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000e10c /* w11 = zeta^389: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x001b0c2c /* w11 = zeta^389 */
    .word 0x00007ea8 /* w12 = zeta^261: round(w12 * 2^32 / q) >> 16 */
    .word 0x00005919 /* w12 = zeta^261: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x003f4458 /* w12 = zeta^261 */
    .word 0xffffd152 /* w13 = zeta^266: round(w13 * 2^32 / q) >> 16 */
    .word 0x000050f2 /* w13 = zeta^266: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffe8aefe /* w13 = zeta^266 */
    .word 0x00006ba9 /* w14 = zeta^296: round(w14 * 2^32 / q) >> 16 */
    .word 0x00009d90 /* w14 = zeta^296: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x0035c75a /* w14 = zeta^296 */
    .word 0xfffff3f5 /* w15 = zeta^276: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000b585 /* w15 = zeta^276: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xfff9fc5c /* w15 = zeta^276 */
    .word 0x00004b01 /* w1 = zeta^505: round(w1 * 2^32 / q) >> 16 */
    .word 0x000061c2 /* w1 = zeta^505: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x00257751 /* w1 = zeta^505 */
    .word 0xffff80fb /* w2 = zeta^498: round(w2 * 2^32 / q) >> 16 */
    .word 0x00002fca /* w2 = zeta^498: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xffc08d78 /* w2 = zeta^498 */
    .word 0x000007a6 /* w3 = zeta^377: round(w3 * 2^32 / q) >> 16 */
    .word 0x00008592 /* w3 = zeta^377: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x0003d24e /* w3 = zeta^377 */
    .word 0xffffec92 /* w4 = zeta^441: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000bcd6 /* w4 = zeta^441: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xfff64bcc /* w4 = zeta^441 */
    .word 0x00006c79 /* w5 = zeta^313: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000597d /* w5 = zeta^313: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x00362f1e /* w5 = zeta^313 */
    .word 0xffffdc91 /* w6 = zeta^484: round(w6 * 2^32 / q) >> 16 */
    .word 0x00009eaf /* w6 = zeta^484: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffee4d3d /* w6 = zeta^484 */
    .word 0x000021e4 /* w7 = zeta^370: round(w7 * 2^32 / q) >> 16 */
    .word 0x000090e0 /* w7 = zeta^370: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x0010ee0c /* w7 = zeta^370 */
    .word 0x00007321 /* w8 = zeta^473: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000af86 /* w8 = zeta^473: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x00398274 /* w8 = zeta^473 */
    .word 0x00005b25 /* w9 = zeta^434: round(w9 * 2^32 / q) >> 16 */
    .word 0x000092ae /* w9 = zeta^434: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x002d8765 /* w9 = zeta^434 */
    .word 0xffffae2f /* w10 = zeta^345: round(w10 * 2^32 / q) >> 16 */
    .word 0x00008084 /* w10 = zeta^345: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffd721fa /* w10 = zeta^345 */
    .word 0x0000682f /* w11 = zeta^409: round(w11 * 2^32 / q) >> 16 */
    .word 0x00001af6 /* w11 = zeta^409: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x00340a88 /* w11 = zeta^409 */
    .word 0x0000337a /* w12 = zeta^281: round(w12 * 2^32 / q) >> 16 */
    .word 0x00002021 /* w12 = zeta^281: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x0019b6a1 /* w12 = zeta^281 */
    .word 0xffffaa1f /* w13 = zeta^306: round(w13 * 2^32 / q) >> 16 */
    .word 0x00005280 /* w13 = zeta^306: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffd51a65 /* w13 = zeta^306 */
    .word 0x00003327 /* w14 = zeta^456: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000b788 /* w14 = zeta^456: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x00198d77 /* w14 = zeta^456 */
    .word 0xffff8ed3 /* w15 = zeta^356: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000c7d4 /* w15 = zeta^356: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffc77809 /* w15 = zeta^356 */
    .word 0x000072d7 /* w1 = zeta^489: round(w1 * 2^32 / q) >> 16 */
    .word 0x000086fc /* w1 = zeta^489: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x00395d69 /* w1 = zeta^489 */
    .word 0x0000748f /* w2 = zeta^466: round(w2 * 2^32 / q) >> 16 */
    .word 0x00007cf6 /* w2 = zeta^466: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x003a392d /* w2 = zeta^466 */
    .word 0x000078df /* w3 = zeta^361: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000d704 /* w3 = zeta^361: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x003c60d0 /* w3 = zeta^361 */
    .word 0xffffcf38 /* w4 = zeta^425: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000a28a /* w4 = zeta^425: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffe7a26a /* w4 = zeta^425 */
    .word 0x00003c77 /* w5 = zeta^297: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000ef83 /* w5 = zeta^297: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x001e3469 /* w5 = zeta^297 */
    .word 0xffffbfce /* w6 = zeta^420: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000b02c /* w6 = zeta^420: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffdfef5e /* w6 = zeta^420 */
    .word 0xffffc4cf /* w7 = zeta^338: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000f072 /* w7 = zeta^338: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffe26f5e /* w7 = zeta^338 */
    .word 0x00004af7 /* w8 = zeta^457: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000bf5a /* w8 = zeta^457: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x00257281 /* w8 = zeta^457 */
    .word 0xffffc20b /* w9 = zeta^402: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000d772 /* w9 = zeta^402: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffe10daa /* w9 = zeta^402 */
    .word 0xffffe12a /* w10 = zeta^329: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000a0e6 /* w10 = zeta^329: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xfff0992b /* w10 = zeta^329 */
    .word 0xffffe6df /* w11 = zeta^393: round(w11 * 2^32 / q) >> 16 */
    .word 0x00009e1a /* w11 = zeta^393: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xfff372f3 /* w11 = zeta^393 */
    .word 0x000000d9 /* w12 = zeta^265: round(w12 * 2^32 / q) >> 16 */
    .word 0x00007e5e /* w12 = zeta^265: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x00006ca4 /* w12 = zeta^265 */
    .word 0xffffb35b /* w13 = zeta^274: round(w13 * 2^32 / q) >> 16 */
    .word 0x00006f75 /* w13 = zeta^274: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffd9b74c /* w13 = zeta^274 */
    .word 0xffffaea4 /* w14 = zeta^328: round(w14 * 2^32 / q) >> 16 */
    .word 0x000005a4 /* w14 = zeta^328: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffd75c2e /* w14 = zeta^328 */
    .word 0x00005f07 /* w15 = zeta^292: round(w15 * 2^32 / q) >> 16 */
    .word 0x00000503 /* w15 = zeta^292: round(w15 * 2^32 / q) mod 2^16 */
    .word 0x002f77a2 /* w15 = zeta^292 */
    .word 0x0000718b /* w1 = zeta^497: round(w1 * 2^32 / q) >> 16 */
    .word 0x000005de /* w1 = zeta^497: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x0038b752 /* w1 = zeta^497 */
    .word 0x0000085f /* w2 = zeta^482: round(w2 * 2^32 / q) >> 16 */
    .word 0x00002fbb /* w2 = zeta^482: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x00042e8c /* w2 = zeta^482 */
    .word 0x00006458 /* w3 = zeta^369: round(w3 * 2^32 / q) >> 16 */
    .word 0x00007b56 /* w3 = zeta^369: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x00321fb3 /* w3 = zeta^369 */
    .word 0x00004626 /* w4 = zeta^433: round(w4 * 2^32 / q) >> 16 */
    .word 0x000022fc /* w4 = zeta^433: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x00230a4d /* w4 = zeta^433 */
    .word 0x000078de /* w5 = zeta^305: round(w5 * 2^32 / q) >> 16 */
    .word 0x000048a0 /* w5 = zeta^305: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x003c6009 /* w5 = zeta^305 */
    .word 0x00006d8e /* w6 = zeta^452: round(w6 * 2^32 / q) >> 16 */
    .word 0x00007ec5 /* w6 = zeta^452: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x0036b98e /* w6 = zeta^452 */
    .word 0x00005f5a /* w7 = zeta^354: round(w7 * 2^32 / q) >> 16 */
    .word 0x000015c7 /* w7 = zeta^354: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x002fa120 /* w7 = zeta^354 */
    .word 0x00007921 /* w8 = zeta^465: round(w8 * 2^32 / q) >> 16 */
    .word 0x00003b5d /* w8 = zeta^465: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x003c817a /* w8 = zeta^465 */
    .word 0x00006272 /* w9 = zeta^418: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000c9ee /* w9 = zeta^418: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x00312d17 /* w9 = zeta^418 */
    .word 0xffffec8b /* w10 = zeta^337: round(w10 * 2^32 / q) >> 16 */
    .word 0x000024f0 /* w10 = zeta^337: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xfff64801 /* w10 = zeta^337 */
    .word 0xfffffd56 /* w11 = zeta^401: round(w11 * 2^32 / q) >> 16 */
    .word 0x00000587 /* w11 = zeta^401: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xfffeab58 /* w11 = zeta^401 */
    .word 0xffffdbe2 /* w12 = zeta^273: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000b2f5 /* w12 = zeta^273: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffedf5dd /* w12 = zeta^273 */
    .word 0xffff8035 /* w13 = zeta^290: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000765d /* w13 = zeta^290: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffc02ab4 /* w13 = zeta^290 */
    .word 0x00007c1d /* w14 = zeta^392: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000a070 /* w14 = zeta^392: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x003dff4d /* w14 = zeta^392 */
    .word 0xffffac48 /* w15 = zeta^324: round(w15 * 2^32 / q) >> 16 */
    .word 0x000094cd /* w15 = zeta^324: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffd62ec1 /* w15 = zeta^324 */
    .word 0xffffab4d /* w1 = zeta^481: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000e422 /* w1 = zeta^481: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffd5b188 /* w1 = zeta^481 */
    .word 0xffff8a54 /* w2 = zeta^450: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000b819 /* w2 = zeta^450: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xffc53911 /* w2 = zeta^450 */
    .word 0x000001ce /* w3 = zeta^353: round(w3 * 2^32 / q) >> 16 */
    .word 0x00008b9f /* w3 = zeta^353: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x0000e70c /* w3 = zeta^353 */
    .word 0x00003661 /* w4 = zeta^417: round(w4 * 2^32 / q) >> 16 */
    .word 0x00009dfb /* w4 = zeta^417: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x001b2a03 /* w4 = zeta^417 */
    .word 0xffffaebb /* w5 = zeta^289: round(w5 * 2^32 / q) >> 16 */
    .word 0x00003f72 /* w5 = zeta^289: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffd767c8 /* w5 = zeta^289 */
    .word 0xffff9ec5 /* w6 = zeta^388: round(w6 * 2^32 / q) >> 16 */
    .word 0x00007620 /* w6 = zeta^388: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffcf6ee2 /* w6 = zeta^388 */
    .word 0x00005081 /* w7 = zeta^322: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000c1cf /* w7 = zeta^322: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x002836d1 /* w7 = zeta^322 */
    .word 0x00002c79 /* w8 = zeta^449: round(w8 * 2^32 / q) >> 16 */
    .word 0x000041f8 /* w8 = zeta^449: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x00163712 /* w8 = zeta^449 */
    .word 0xffffd8f8 /* w9 = zeta^386: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000cc81 /* w9 = zeta^386: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffec8147 /* w9 = zeta^386 */
    .word 0x0000513d /* w10 = zeta^321: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000d8d4 /* w10 = zeta^321: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x002894c5 /* w10 = zeta^321 */
    .word 0x00003b1f /* w11 = zeta^385: round(w11 * 2^32 / q) >> 16 */
    .word 0x00003f5a /* w11 = zeta^385: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x001d883c /* w11 = zeta^385 */
    .word 0xfffffff2 /* w12 = zeta^257: round(w12 * 2^32 / q) >> 16 */
    .word 0x00004a93 /* w12 = zeta^257: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xfffff927 /* w12 = zeta^257 */
    .word 0xffffa220 /* w13 = zeta^258: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000a6e5 /* w13 = zeta^258: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffd11c0f /* w13 = zeta^258 */
    .word 0x000066f4 /* w14 = zeta^264: round(w14 * 2^32 / q) >> 16 */
    .word 0x00009658 /* w14 = zeta^264: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x00336d6d /* w14 = zeta^264 */
    .word 0xffff91f6 /* w15 = zeta^260: round(w15 * 2^32 / q) >> 16 */
    .word 0x00002a67 /* w15 = zeta^260: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffc908d6 /* w15 = zeta^260 */
.Lml_dsa_intt_loop2_table:
    .word 0xffffc725 /* w = 256^-1*zeta^496: round(w * 2^32 / q) >> 16 */
    .word 0xffe399c2 /* w = 256^-1*zeta^496 */
    .word 0x0035239a /* w = 256^-1*zeta^480 */
    .word 0xffff91ee /* w = 256^-1*zeta^368: round(w * 2^32 / q) >> 16 */
    .word 0xffc9053e /* w = 256^-1*zeta^368 */
    .word 0x0030d996 /* w = zeta^480 */
    .word 0x00248637 /* w = 256^-1*zeta^432 */
    .word 0xffff828c /* w = 256^-1*zeta^304: round(w * 2^32 / q) >> 16 */
    .word 0xffc1562d /* w = 256^-1*zeta^304 */
    .word 0x0034397b /* w = 256^-1*zeta^448 */
    .word 0xffff8d18 /* w = zeta^448: round(w * 2^32 / q) >> 16 */
    .word 0xffc69a97 /* w = zeta^448 */
    .word 0x001929c0 /* w = 256^-1*zeta^352 */
    .word 0x002fffce /* w = zeta^352 */
    .word 0xffffe3be /* w = 256^-1*zeta^464: round(w * 2^32 / q) >> 16 */
    .word 0xfff1e300 /* w = 256^-1*zeta^464 */
    .word 0x00391dc1 /* w = 256^-1*zeta^416 */
    .word 0xffffafae /* w = 256^-1*zeta^336: round(w * 2^32 / q) >> 16 */
    .word 0xffd7e112 /* w = 256^-1*zeta^336 */
    .word 0x002c008e /* w = zeta^416 */
    .word 0xffffd493 /* w = 256^-1*zeta^400: round(w * 2^32 / q) >> 16 */
    .word 0xffea4f52 /* w = 256^-1*zeta^400 */
    .word 0xffffad12 /* w = 256^-1*zeta^272: round(w * 2^32 / q) >> 16 */
    .word 0xffd6938e /* w = 256^-1*zeta^272 */
    .word 0x00152b9a /* w = 256^-1*zeta^288 */
    .word 0x0030d9d6 /* w = zeta^288 */
    .word 0xffff8020 /* w = 256^-1*zeta^0 */
    .word 0x003681ff /* w = zeta^384 */
    .word 0x003339ab /* w = 256^-1*zeta^320 */
    .word 0xffff8cf8 /* w = zeta^320: round(w * 2^32 / q) >> 16 */
    .word 0xffc68a99 /* w = zeta^320 */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
