/* ntt-gen wrote ml_kem_intt.S (ring, digest 2488ec2fbcca024c). */
/* To reproduce: ntt-gen --params ml-kem --rank 3 --functions ntt,intt,basemul,mulcache,dot,reduce --bound ntt=3328 --bound intt=1665 --bound basemul=4095,26631 --align 4 --target cortex-m4 */

#if !defined(__ARM_ARCH_ISA_THUMB) || __ARM_ARCH_ISA_THUMB < 2
#error "This code is for cortex-m4: it needs Thumb-2. Check -mcpu, or generate for your core."
#endif
#if !defined(__ARM_FEATURE_DSP)
#error "This code is for cortex-m4: it needs the DSP extension. Check -mcpu, or generate for your core."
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
 * void ml_kem_intt(int16_t a[256])
 *
 * The inverse transform of a. In place.
 * Input:   a must be in [-1870, 1870].
 * Output:  a is in [-13312, 13312], and congruent to the result modulo 3329.
 * Align:   every array must be 4-byte aligned.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M4, with its DSP instructions.
 *
 * Layers 1-4 (Plantard, 2 coefficients to a register): [-1870, 1870] to [-1664, 1664]
 * Layers 5-7 (Plantard, 2 coefficients to a register): [-1664, 1664] to [-13312, 13312]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   x2[j] is coefficient j after 2 layers, times any scale that a later twiddle is to take out. x0 is the
 *   input. Equations hold modulo q, and 'in [low, high]' bounds the integer.
 *   'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m.
 *   c rounds Plantard's product ((p >> 16) * q + c) >> 16, where p is the low word of an operand times its
 *   twiddle's word, or a sum of such.
 *   u1, u2, ... are values from part of the way through a step.
 *   w1, w2, ... are twiddles that change as a loop runs: a load gives their first values.
 *   Where a register holds neighbouring coefficients, what is said of j holds for each in turn.
 */
    .section .text.ml_kem_intt,"0x20000006",%progbits
    .p2align 2
    .global ml_kem_intt
    .type ml_kem_intt, %function
    .thumb_func
ml_kem_intt:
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
    subw    sp, sp, #40
    .cfi_def_cfa_offset 80
    /* Layers 1-4 (Plantard, 2 coefficients to a register): [-1870, 1870] to [-1664, 1664] */
    /* q = 3329; zeta = 17; j = 64*m for m = 0..3 */
    movw    r1, #:lower16:.Lml_kem_intt_loop1_table
    movt    r1, #:upper16:.Lml_kem_intt_loop1_table
    movw    r11, #3329                      /* q */
    movw    r10, #36096                     /* the rounding constant c */
    addw    r2, r0, #512
    str.w   r2, [sp, #36]
.Lml_kem_intt_loop1_inner:
    ldr     r2, [r0, #8]                    /* x0[j+4] */
    ldr     r3, [r0, #20]                   /* x0[j+10] */
    ldr     r4, [r0, #4]                    /* x0[j+2] */
    ldr     r5, [r0, #44]                   /* x0[j+22] */
    ldr     r6, [r0, #12]                   /* x0[j+6] */
    ldr     r7, [r0, #0]                    /* x0[j] */
    ldr.w   r12, [r0, #24]                  /* x0[j+12] */
    ldr.w   lr, [r1, #0]                    /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    uadd16  r8, r2, r6                      /* x1[j+4] = x0[j+4] + x0[j+6], in [-3740, 3740] */
    usub16  r2, r2, r6                      /* x1[j+6] = x0[j+4] - x0[j+6], in [-3740, 3740] */
    smulwt  r6, lr, r2
    usub16  r9, r7, r4                      /* x1[j+2] = x0[j] - x0[j+2], in [-3740, 3740] */
    uadd16  r7, r7, r4                      /* x1[j] = x0[j] + x0[j+2], in [-3740, 3740] */
    usub16  r4, r7, r8                      /* x2[j+4] = x1[j] - x1[j+4], in [-7480, 7480] */
    smulwb  r2, lr, r2
    uadd16  r7, r7, r8                      /* x2[j] = x1[j] + x1[j+4], in [-7480, 7480] */
    smlabb  r2, r2, r11, r10
    smlabb  r6, r6, r11, r10
    pkhtb   r6, r6, r2, asr #16
    usub16  r2, r9, r6                      /* x2[j+6] = x1[j+2] - zeta^192*x1[j+6], in [-5404, 5404] */
    uadd16  r6, r9, r6                      /* x2[j+2] = x1[j+2] + zeta^192*x1[j+6], in [-5404, 5404] */
    ldr.w   r8, [r0, #16]                   /* x0[j+8] */
    str     r6, [sp, #0]
    ldr     r6, [r0, #28]                   /* x0[j+14] */
    str.w   r2, [sp, #4]
    usub16  r2, r12, r6                     /* x1[j+14] = x0[j+12] - x0[j+14], in [-3740, 3740] */
    str.w   r4, [sp, #8]
    smulwt  r4, lr, r2
    smlabb  r4, r4, r11, r10
    uadd16  r6, r12, r6                     /* x1[j+12] = x0[j+12] + x0[j+14], in [-3740, 3740] */
    smulwb  r2, lr, r2
    usub16  r12, r8, r3                     /* x1[j+10] = x0[j+8] - x0[j+10], in [-3740, 3740] */
    smlabb  r2, r2, r11, r10
    uadd16  r3, r8, r3                      /* x1[j+8] = x0[j+8] + x0[j+10], in [-3740, 3740] */
    pkhtb   r4, r4, r2, asr #16
    usub16  r2, r3, r6                      /* x2[j+12] = x1[j+8] - x1[j+12], in [-7480, 7480] */
    uadd16  r8, r12, r4                     /* x2[j+10] = x1[j+10] + zeta^192*x1[j+14], in [-5404, 5404] */
    uadd16  r3, r3, r6                      /* x2[j+8] = x1[j+8] + x1[j+12], in [-7480, 7480] */
    str.w   r8, [sp, #12]
    usub16  r6, r7, r3                      /* u2 = x2[j] - x2[j+8], in [-14960, 14960] */
    uadd16  r7, r7, r3                      /* u1 = x2[j] + x2[j+8], in [-14960, 14960] */
    smulwb  r3, lr, r2
    usub16  r4, r12, r4                     /* x2[j+14] = x1[j+10] - zeta^192*x1[j+14], in [-5404, 5404] */
    smulwt  r2, lr, r2
    ldr.w   r12, [r0, #36]                  /* x0[j+18] */
    ldr.w   r8, [r0, #40]                   /* x0[j+20] */
    str.w   r4, [sp, #16]
    smlabb  r2, r2, r11, r10
    smlabb  r3, r3, r11, r10
    pkhtb   r2, r2, r3, asr #16
    ldr     r3, [r0, #32]                   /* x0[j+16] */
    str     r2, [sp, #20]
    usub16  r2, r3, r12                     /* x1[j+18] = x0[j+16] - x0[j+18], in [-3740, 3740] */
    usub16  r4, r8, r5                      /* x1[j+22] = x0[j+20] - x0[j+22], in [-3740, 3740] */
    smulwt  r9, lr, r4
    smlabb  r9, r9, r11, r10
    smulwb  r4, lr, r4
    uadd16  r5, r8, r5                      /* x1[j+20] = x0[j+20] + x0[j+22], in [-3740, 3740] */
    smlabb  r4, r4, r11, r10
    pkhtb   r4, r9, r4, asr #16
    usub16  r8, r2, r4                      /* x2[j+22] = x1[j+18] - zeta^192*x1[j+22], in [-5404, 5404] */
    uadd16  r2, r2, r4                      /* x2[j+18] = x1[j+18] + zeta^192*x1[j+22], in [-5404, 5404] */
    ldr.w   r4, [r0, #52]                   /* x0[j+26] */
    str.w   r8, [sp, #24]
    uadd16  r3, r3, r12                     /* x1[j+16] = x0[j+16] + x0[j+18], in [-3740, 3740] */
    usub16  r12, r3, r5                     /* x2[j+20] = x1[j+16] - x1[j+20], in [-7480, 7480] */
    uadd16  r3, r3, r5                      /* x2[j+16] = x1[j+16] + x1[j+20], in [-7480, 7480] */
    ldr.w   r5, [r0, #48]                   /* x0[j+24] */
    ldr.w   r8, [r0, #56]                   /* x0[j+28] */
    ldr.w   r9, [r0, #60]                   /* x0[j+30] */
    str.w   r12, [sp, #28]
    uadd16  r12, r8, r9                     /* x1[j+28] = x0[j+28] + x0[j+30], in [-3740, 3740] */
    usub16  r8, r8, r9                      /* x1[j+30] = x0[j+28] - x0[j+30], in [-3740, 3740] */
    smulwt  r9, lr, r8
    smulwb  r8, lr, r8
    smlabb  r8, r8, r11, r10
    smlabb  r9, r9, r11, r10
    pkhtb   r8, r9, r8, asr #16
    uadd16  r9, r5, r4                      /* x1[j+24] = x0[j+24] + x0[j+26], in [-3740, 3740] */
    usub16  r5, r5, r4                      /* x1[j+26] = x0[j+24] - x0[j+26], in [-3740, 3740] */
    usub16  r4, r5, r8                      /* x2[j+30] = x1[j+26] - zeta^192*x1[j+30], in [-5404, 5404] */
    uadd16  r5, r5, r8                      /* x2[j+26] = x1[j+26] + zeta^192*x1[j+30], in [-5404, 5404] */
    ldr.w   r8, [r1, #4]                    /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [sp, #32]
    uadd16  r4, r9, r12                     /* x2[j+24] = x1[j+24] + x1[j+28], in [-7480, 7480] */
    usub16  r12, r9, r12                    /* x2[j+28] = x1[j+24] - x1[j+28], in [-7480, 7480] */
    smulwb  r9, lr, r3
    smlawb  r9, r8, r4, r9
    smlabb  r9, r9, r11, r10
    smulwt  lr, lr, r3
    smlawt  lr, r8, r4, lr
    smlabb  lr, lr, r11, r10
    pkhtb   lr, lr, r9, asr #16
    usub16  r8, r6, lr                      /* u7 = u2 - zeta^192*x2[j+16] - zeta^64*x2[j+24], in [-16624, 16624] */
    uadd16  r3, r3, r4                      /* u3 = x2[j+16] + x2[j+24], in [-14960, 14960] */
    uadd16  r6, r6, lr                      /* u6 = u2 + zeta^192*x2[j+16] + zeta^64*x2[j+24], in [-16624, 16624] */
    usub16  r4, r7, r3                      /* u5 = u1 - u3, in [-29920, 29920] */
    ldr.w   lr, [r1, #8]                    /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #20]                   /* w3 = 128^-1*zeta^244, 128^-1*zeta^196, 128^-1*zeta^220, 128^-1*zeta^172: (w3 * -2^32 mod+- q) / q mod 2^32 */
    uadd16  r7, r7, r3                      /* u4 = u1 + u3, in [-29920, 29920] */
    smulwt  r3, lr, r7
    smulwb  r7, lr, r7
    smlabb  r3, r3, r11, r10
    smulwt  lr, r9, r8
    smulwb  r8, r9, r8
    smlabb  r7, r7, r11, r10
    smlabb  r8, r8, r11, r10
    pkhtb   r3, r3, r7, asr #16             /* x4[j] = 128^-1*zeta^0*u4, in [-1664, 1664] */
    smlabb  r7, lr, r11, r10
    ldr.w   lr, [r1, #12]                   /* w1 = 128^-1*zeta^252, 128^-1*zeta^236, 128^-1*zeta^244, 128^-1*zeta^228: (w1 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #0]                    /* x4[j] */
    smulwt  r3, lr, r6
    smulwb  r6, lr, r6
    smlabb  r3, r3, r11, r10
    smlabb  r6, r6, r11, r10
    pkhtb   r7, r7, r8, asr #16             /* x4[j+24] = w3*u7, in [-1664, 1664] */
    pkhtb   r3, r3, r6, asr #16             /* x4[j+8] = w1*u6, in [-1664, 1664] */
    ldr.w   r6, [r1, #36]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #40]                   /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #16]                   /* w2 = 128^-1*zeta^248, 128^-1*zeta^216, 128^-1*zeta^232, 128^-1*zeta^200: (w2 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #48]                   /* x4[j+24] */
    smulwt  r7, r8, r4
    smulwb  r9, r6, r2
    smlawb  r9, lr, r5, r9
    smlabb  r7, r7, r11, r10
    smulwt  r6, r6, r2
    smlabb  r9, r9, r11, r10
    smulwb  r4, r8, r4
    smlabb  r4, r4, r11, r10
    pkhtb   r7, r7, r4, asr #16             /* x4[j+16] = w2*u5, in [-1664, 1664] */
    ldr.w   r4, [r1, #28]                   /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #32]                   /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #32]                   /* x4[j+16] */
    smlawt  r6, lr, r5, r6
    smulwt  r7, r4, r2
    smlawt  r7, r8, r5, r7
    smlabb  r6, r6, r11, r10
    smlabb  r7, r7, r11, r10
    smulwb  r4, r4, r2
    smlawb  r5, r8, r5, r4
    smlabb  r5, r5, r11, r10
    pkhtb   r7, r7, r5, asr #16
    ldr     r2, [r1, #24]                   /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #0]
    ldr.w   r5, [sp, #12]
    ldr.w   lr, [r1, #52]                   /* w6 = 128^-1*zeta^247, 128^-1*zeta^211, 128^-1*zeta^229, 128^-1*zeta^193: (w6 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #16]                   /* x4[j+8] */
    smulwb  r3, r2, r5
    smlabb  r3, r3, r11, r10
    pkhtb   r6, r6, r9, asr #16
    smulwt  r5, r2, r5
    smlabb  r5, r5, r11, r10
    pkhtb   r5, r5, r3, asr #16
    uadd16  r3, r4, r5                      /* u8 = x2[j+2] + zeta^224*x2[j+10], in [-7068, 7068] */
    usub16  r4, r4, r5                      /* u9 = x2[j+2] - zeta^224*x2[j+10], in [-7068, 7068] */
    usub16  r5, r3, r7                      /* u11 = u8 - zeta^240*x2[j+18] - zeta^208*x2[j+26], in [-8732, 8732] */
    smulwt  r9, lr, r5
    uadd16  r3, r3, r7                      /* u10 = u8 + zeta^240*x2[j+18] + zeta^208*x2[j+26], in [-8732, 8732] */
    smlabb  r7, r9, r11, r10
    smulwb  r5, lr, r5
    smlabb  r5, r5, r11, r10
    pkhtb   r7, r7, r5, asr #16             /* x4[j+18] = w6*u11, in [-1664, 1664] */
    ldr.w   r5, [r1, #60]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #44]                   /* w4 = 128^-1*zeta^255, 128^-1*zeta^251, 128^-1*zeta^253, 128^-1*zeta^249: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #48]                   /* w5 = 128^-1*zeta^251, 128^-1*zeta^231, 128^-1*zeta^241, 128^-1*zeta^221: (w5 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #36]                   /* x4[j+18] */
    smulwb  r7, lr, r3
    smulwt  r3, lr, r3
    smlabb  r3, r3, r11, r10
    uadd16  lr, r4, r6                      /* u12 = u9 + zeta^176*x2[j+18] + zeta^16*x2[j+26], in [-8732, 8732] */
    smlabb  r7, r7, r11, r10
    pkhtb   r3, r3, r7, asr #16             /* x4[j+2] = w4*u10, in [-1664, 1664] */
    str.w   r3, [r0, #4]                    /* x4[j+2] */
    smulwt  r3, r9, lr
    smulwb  r7, r9, lr
    smlabb  r3, r3, r11, r10
    smlabb  r7, r7, r11, r10
    pkhtb   r3, r3, r7, asr #16             /* x4[j+10] = w5*u12, in [-1664, 1664] */
    usub16  r4, r4, r6                      /* u13 = u9 - zeta^176*x2[j+18] - zeta^16*x2[j+26], in [-8732, 8732] */
    ldr     r6, [r1, #56]                   /* w7 = 128^-1*zeta^243, 128^-1*zeta^191, 128^-1*zeta^217, 128^-1*zeta^165: (w7 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [sp, #28]
    str.w   r3, [r0, #20]                   /* x4[j+10] */
    smulwb  r3, r6, r4
    smulwt  r6, r6, r4
    smlabb  r6, r6, r11, r10
    smulwb  r4, r5, r7
    smlawb  r4, r2, r12, r4
    smulwt  lr, r5, r7
    smlawt  lr, r2, r12, lr
    smulwt  r9, r2, r7
    smlabb  r4, r4, r11, r10
    smlabb  r3, r3, r11, r10
    smlabb  lr, lr, r11, r10
    smulwb  r2, r2, r7
    smlawb  r2, r5, r12, r2
    smlabb  r2, r2, r11, r10
    pkhtb   r6, r6, r3, asr #16             /* x4[j+26] = w7*u13, in [-1664, 1664] */
    smlawt  r3, r5, r12, r9
    ldr.w   r7, [r1, #72]                   /* w10 = 128^-1*zeta^246, 128^-1*zeta^206, 128^-1*zeta^226, 128^-1*zeta^186: (w10 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #8]
    ldr.w   r9, [sp, #20]
    str.w   r6, [r0, #52]                   /* x4[j+26] */
    smlabb  r3, r3, r11, r10
    uadd16  r6, r12, r9                     /* u14 = x2[j+4] + zeta^192*x2[j+12], in [-9144, 9144] */
    pkhtb   r3, r3, r2, asr #16
    usub16  r2, r6, r3                      /* u17 = u14 - zeta^224*x2[j+20] - zeta^160*x2[j+28], in [-10808, 10808] */
    usub16  r12, r12, r9                    /* u15 = x2[j+4] - zeta^192*x2[j+12], in [-9144, 9144] */
    smulwb  r9, r7, r2
    smulwt  r7, r7, r2
    smlabb  r7, r7, r11, r10
    smlabb  r2, r9, r11, r10
    pkhtb   r7, r7, r2, asr #16             /* x4[j+20] = w10*u17, in [-1664, 1664] */
    uadd16  r6, r6, r3                      /* u16 = u14 + zeta^224*x2[j+20] + zeta^160*x2[j+28], in [-10808, 10808] */
    ldr     r2, [r1, #68]                   /* w9 = 128^-1*zeta^250, 128^-1*zeta^226, 128^-1*zeta^238, 128^-1*zeta^214: (w9 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r3, [r1, #76]                   /* w11 = 128^-1*zeta^242, 128^-1*zeta^186, 128^-1*zeta^214, 128^-1*zeta^158: (w11 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #64]                   /* w8 = 128^-1*zeta^254, 128^-1*zeta^246, 128^-1*zeta^250, 128^-1*zeta^242: (w8 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #40]                   /* x4[j+20] */
    smulwt  r7, r9, r6
    smlabb  r7, r7, r11, r10
    smulwb  r6, r9, r6
    smlabb  r6, r6, r11, r10
    pkhtb   r7, r7, r6, asr #16             /* x4[j+4] = w8*u16, in [-1664, 1664] */
    pkhtb   r4, lr, r4, asr #16
    uadd16  r6, r12, r4                     /* u18 = u15 + zeta^160*x2[j+20] + zeta^224*x2[j+28], in [-10808, 10808] */
    usub16  r4, r12, r4                     /* u19 = u15 - zeta^160*x2[j+20] - zeta^224*x2[j+28], in [-10808, 10808] */
    smulwt  r12, r2, r6
    smlabb  r12, r12, r11, r10
    smulwb  lr, r3, r4
    smulwt  r3, r3, r4
    smulwb  r2, r2, r6
    smlabb  r4, lr, r11, r10
    smlabb  r2, r2, r11, r10
    smlabb  r3, r3, r11, r10
    pkhtb   r2, r12, r2, asr #16            /* x4[j+12] = w9*u18, in [-1664, 1664] */
    ldr.w   r6, [sp, #24]
    ldr.w   r12, [r1, #80]                  /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    str     r7, [r0, #8]                    /* x4[j+4] */
    ldr     r7, [sp, #32]
    ldr.w   lr, [sp, #16]
    str.w   r2, [r0, #24]                   /* x4[j+12] */
    smulwb  r2, r8, r6
    smulwb  r9, r5, lr
    smulwt  r8, r8, r6
    smlawb  r2, r12, r7, r2
    smlawt  r12, r12, r7, r8
    smlabb  r12, r12, r11, r10
    smlabb  r2, r2, r11, r10
    smulwt  r5, r5, lr
    pkhtb   r2, r12, r2, asr #16
    pkhtb   r3, r3, r4, asr #16             /* x4[j+28] = w11*u19, in [-1664, 1664] */
    ldr.w   r4, [r1, #88]                   /* w12 = 128^-1*zeta^253, 128^-1*zeta^241, 128^-1*zeta^247, 128^-1*zeta^235: (w12 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #84]                  /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #36]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #4]
    str.w   r3, [r0, #56]                   /* x4[j+28] */
    smlabb  r3, r9, r11, r10
    smulwt  r9, r12, r6
    smulwb  r6, r12, r6
    smlawb  r6, lr, r7, r6
    smlawt  r7, lr, r7, r9
    smlabb  r5, r5, r11, r10
    pkhtb   r5, r5, r3, asr #16
    usub16  r3, r8, r5                      /* u21 = x2[j+6] - zeta^160*x2[j+14], in [-7068, 7068] */
    smlabb  r7, r7, r11, r10
    uadd16  r5, r8, r5                      /* u20 = x2[j+6] + zeta^160*x2[j+14], in [-7068, 7068] */
    smlabb  r6, r6, r11, r10
    uadd16  r12, r5, r2                     /* u22 = u20 + zeta^208*x2[j+22] + zeta^112*x2[j+30], in [-8732, 8732] */
    smulwb  lr, r4, r12
    smulwt  r4, r4, r12
    pkhtb   r7, r7, r6, asr #16
    usub16  r6, r3, r7                      /* u25 = u21 - zeta^144*x2[j+22] - zeta^176*x2[j+30], in [-8732, 8732] */
    smlabb  r12, lr, r11, r10
    smlabb  r4, r4, r11, r10
    pkhtb   r4, r4, r12, asr #16            /* x4[j+6] = w12*u22, in [-1664, 1664] */
    ldr.w   r12, [r1, #100]                 /* w15 = 128^-1*zeta^241, 128^-1*zeta^181, 128^-1*zeta^211, 128^-1*zeta^151: (w15 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #92]                   /* w13 = 128^-1*zeta^249, 128^-1*zeta^221, 128^-1*zeta^235, 128^-1*zeta^207: (w13 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #96]                   /* w14 = 128^-1*zeta^245, 128^-1*zeta^201, 128^-1*zeta^223, 128^-1*zeta^179: (w14 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #12]                   /* x4[j+6] */
    usub16  r5, r5, r2                      /* u23 = u20 - zeta^208*x2[j+22] - zeta^112*x2[j+30], in [-8732, 8732] */
    smulwb  r2, r12, r6
    smulwb  r4, r8, r5
    smulwt  r5, r8, r5
    smlabb  r5, r5, r11, r10
    smulwt  r6, r12, r6
    smlabb  r4, r4, r11, r10
    uadd16  r3, r3, r7                      /* u24 = u21 + zeta^144*x2[j+22] + zeta^176*x2[j+30], in [-8732, 8732] */
    smulwb  r7, lr, r3
    smlabb  r7, r7, r11, r10
    smulwt  r3, lr, r3
    smlabb  r3, r3, r11, r10
    pkhtb   r3, r3, r7, asr #16             /* x4[j+14] = w13*u24, in [-1664, 1664] */
    str.w   r3, [r0, #28]                   /* x4[j+14] */
    pkhtb   r5, r5, r4, asr #16             /* x4[j+22] = w14*u23, in [-1664, 1664] */
    ldr     r3, [r1, #0]                    /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [r0, #108]                  /* x0[j+54] */
    ldr.w   r7, [r0, #68]                   /* x0[j+34] */
    ldr.w   r12, [r0, #76]                  /* x0[j+38] */
    ldr.w   lr, [r0, #64]                   /* x0[j+32] */
    ldr.w   r8, [r0, #72]                   /* x0[j+36] */
    str.w   r5, [r0, #44]                   /* x4[j+22] */
    usub16  r5, r8, r12                     /* x1[j+38] = x0[j+36] - x0[j+38], in [-3740, 3740] */
    usub16  r9, lr, r7                      /* x1[j+34] = x0[j+32] - x0[j+34], in [-3740, 3740] */
    uadd16  r12, r8, r12                    /* x1[j+36] = x0[j+36] + x0[j+38], in [-3740, 3740] */
    uadd16  r7, lr, r7                      /* x1[j+32] = x0[j+32] + x0[j+34], in [-3740, 3740] */
    smulwb  lr, r3, r5
    smlabb  lr, lr, r11, r10
    smlabb  r2, r2, r11, r10
    smulwt  r5, r3, r5
    smlabb  r6, r6, r11, r10
    smlabb  r5, r5, r11, r10
    pkhtb   r6, r6, r2, asr #16             /* x4[j+30] = w15*u25, in [-1664, 1664] */
    pkhtb   r5, r5, lr, asr #16
    uadd16  r2, r7, r12                     /* x2[j+32] = x1[j+32] + x1[j+36], in [-7480, 7480] */
    usub16  r7, r7, r12                     /* x2[j+36] = x1[j+32] - x1[j+36], in [-7480, 7480] */
    usub16  r12, r9, r5                     /* x2[j+38] = x1[j+34] - zeta^192*x1[j+38], in [-5404, 5404] */
    str.w   r7, [sp, #4]
    uadd16  r5, r9, r5                      /* x2[j+34] = x1[j+34] + zeta^192*x1[j+38], in [-5404, 5404] */
    ldr.w   r7, [r0, #84]                   /* x0[j+42] */
    ldr.w   lr, [r0, #92]                   /* x0[j+46] */
    ldr.w   r8, [r0, #80]                   /* x0[j+40] */
    str.w   r5, [sp, #16]
    usub16  r5, r8, r7                      /* x1[j+42] = x0[j+40] - x0[j+42], in [-3740, 3740] */
    uadd16  r7, r8, r7                      /* x1[j+40] = x0[j+40] + x0[j+42], in [-3740, 3740] */
    str     r6, [r0, #60]                   /* x4[j+30] */
    ldr     r6, [r0, #104]                  /* x0[j+52] */
    ldr.w   r8, [r0, #88]                   /* x0[j+44] */
    str.w   r12, [sp, #32]
    usub16  r12, r8, lr                     /* x1[j+46] = x0[j+44] - x0[j+46], in [-3740, 3740] */
    smulwb  r9, r3, r12
    uadd16  lr, r8, lr                      /* x1[j+44] = x0[j+44] + x0[j+46], in [-3740, 3740] */
    smulwt  r12, r3, r12
    smlabb  r8, r9, r11, r10
    smlabb  r12, r12, r11, r10
    pkhtb   r12, r12, r8, asr #16
    usub16  r8, r5, r12                     /* x2[j+46] = x1[j+42] - zeta^192*x1[j+46], in [-5404, 5404] */
    uadd16  r5, r5, r12                     /* x2[j+42] = x1[j+42] + zeta^192*x1[j+46], in [-5404, 5404] */
    usub16  r12, r6, r4                     /* x1[j+54] = x0[j+52] - x0[j+54], in [-3740, 3740] */
    uadd16  r6, r6, r4                      /* x1[j+52] = x0[j+52] + x0[j+54], in [-3740, 3740] */
    usub16  r4, r7, lr                      /* x2[j+44] = x1[j+40] - x1[j+44], in [-7480, 7480] */
    ldr.w   r9, [r0, #100]                  /* x0[j+50] */
    str.w   r5, [sp, #24]
    smulwb  r5, r3, r12
    str.w   r8, [sp, #20]
    uadd16  r7, r7, lr                      /* x2[j+40] = x1[j+40] + x1[j+44], in [-7480, 7480] */
    usub16  lr, r2, r7                      /* u27 = x2[j+32] - x2[j+40], in [-14960, 14960] */
    smulwt  r12, r3, r12
    smlabb  r12, r12, r11, r10
    uadd16  r2, r2, r7                      /* u26 = x2[j+32] + x2[j+40], in [-14960, 14960] */
    ldr     r7, [r0, #96]                   /* x0[j+48] */
    str     r4, [sp, #8]
    usub16  r4, r7, r9                      /* x1[j+50] = x0[j+48] - x0[j+50], in [-3740, 3740] */
    uadd16  r7, r7, r9                      /* x1[j+48] = x0[j+48] + x0[j+50], in [-3740, 3740] */
    usub16  r8, r7, r6                      /* x2[j+52] = x1[j+48] - x1[j+52], in [-7480, 7480] */
    ldr.w   r9, [r0, #116]                  /* x0[j+58] */
    str.w   r8, [sp, #28]
    smlabb  r5, r5, r11, r10
    pkhtb   r5, r12, r5, asr #16
    uadd16  r12, r4, r5                     /* x2[j+50] = x1[j+50] + zeta^192*x1[j+54], in [-5404, 5404] */
    uadd16  r7, r7, r6                      /* x2[j+48] = x1[j+48] + x1[j+52], in [-7480, 7480] */
    usub16  r4, r4, r5                      /* x2[j+54] = x1[j+50] - zeta^192*x1[j+54], in [-5404, 5404] */
    ldr     r5, [r0, #112]                  /* x0[j+56] */
    ldr     r6, [r0, #124]                  /* x0[j+62] */
    ldr.w   r8, [r0, #120]                  /* x0[j+60] */
    str.w   r4, [sp, #12]
    usub16  r4, r8, r6                      /* x1[j+62] = x0[j+60] - x0[j+62], in [-3740, 3740] */
    uadd16  r6, r8, r6                      /* x1[j+60] = x0[j+60] + x0[j+62], in [-3740, 3740] */
    smulwb  r8, r3, r4
    smlabb  r8, r8, r11, r10
    smulwt  r4, r3, r4
    smlabb  r4, r4, r11, r10
    pkhtb   r4, r4, r8, asr #16
    usub16  r8, r5, r9                      /* x1[j+58] = x0[j+56] - x0[j+58], in [-3740, 3740] */
    uadd16  r5, r5, r9                      /* x1[j+56] = x0[j+56] + x0[j+58], in [-3740, 3740] */
    uadd16  r9, r8, r4                      /* x2[j+58] = x1[j+58] + zeta^192*x1[j+62], in [-5404, 5404] */
    usub16  r4, r8, r4                      /* x2[j+62] = x1[j+58] - zeta^192*x1[j+62], in [-5404, 5404] */
    ldr.w   r8, [r1, #4]                    /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [sp, #0]
    usub16  r4, r5, r6                      /* x2[j+60] = x1[j+56] - x1[j+60], in [-7480, 7480] */
    uadd16  r5, r5, r6                      /* x2[j+56] = x1[j+56] + x1[j+60], in [-7480, 7480] */
    smulwt  r6, r3, r7
    smlawt  r6, r8, r5, r6
    smulwb  r3, r3, r7
    smlabb  r6, r6, r11, r10
    smlawb  r3, r8, r5, r3
    smlabb  r3, r3, r11, r10
    uadd16  r7, r7, r5                      /* u28 = x2[j+48] + x2[j+56], in [-14960, 14960] */
    uadd16  r5, r2, r7                      /* u29 = u26 + u28, in [-29920, 29920] */
    usub16  r2, r2, r7                      /* u30 = u26 - u28, in [-29920, 29920] */
    pkhtb   r6, r6, r3, asr #16
    uadd16  r3, lr, r6                      /* u31 = u27 + zeta^192*x2[j+48] + zeta^64*x2[j+56], in [-16624, 16624] */
    ldr.w   r7, [r1, #8]                    /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    smulwb  r8, r7, r5
    smlabb  r8, r8, r11, r10
    smulwt  r7, r7, r5
    usub16  r6, lr, r6                      /* u32 = u27 - zeta^192*x2[j+48] - zeta^64*x2[j+56], in [-16624, 16624] */
    smlabb  r7, r7, r11, r10
    pkhtb   r7, r7, r8, asr #16             /* x4[j+32] = 128^-1*zeta^0*u29, in [-1664, 1664] */
    ldr.w   r5, [r1, #112]                  /* w18 = 128^-1*zeta^148, 128^-1*zeta^100, 128^-1*zeta^124, 128^-1*zeta^76: (w18 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #104]                  /* w16 = 128^-1*zeta^220, 128^-1*zeta^204, 128^-1*zeta^212, 128^-1*zeta^196: (w16 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #64]                   /* x4[j+32] */
    smulwt  r7, lr, r3
    smulwb  r3, lr, r3
    smulwb  lr, r5, r6
    smlabb  lr, lr, r11, r10
    smulwt  r5, r5, r6
    smlabb  r5, r5, r11, r10
    pkhtb   r5, r5, lr, asr #16             /* x4[j+56] = w18*u32, in [-1664, 1664] */
    smlabb  r7, r7, r11, r10
    smlabb  r3, r3, r11, r10
    pkhtb   r7, r7, r3, asr #16             /* x4[j+40] = w16*u31, in [-1664, 1664] */
    str     r7, [r0, #80]                   /* x4[j+40] */
    ldr     r3, [r1, #108]                  /* w17 = 128^-1*zeta^184, 128^-1*zeta^152, 128^-1*zeta^168, 128^-1*zeta^136: (w17 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r1, #36]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [r1, #32]                   /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #28]                   /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #40]                   /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r5, [r0, #112]                  /* x4[j+56] */
    smulwb  r5, lr, r12
    smlawb  r5, r7, r9, r5
    smulwt  lr, lr, r12
    smlawt  r7, r7, r9, lr
    smulwt  lr, r3, r2
    smulwb  r3, r3, r2
    smulwb  r2, r6, r12
    smlabb  lr, lr, r11, r10
    smulwt  r12, r6, r12
    smlabb  r3, r3, r11, r10
    pkhtb   r3, lr, r3, asr #16             /* x4[j+48] = w17*u30, in [-1664, 1664] */
    smlawb  r2, r8, r9, r2
    smlabb  r7, r7, r11, r10
    smlabb  r5, r5, r11, r10
    smlawt  r12, r8, r9, r12
    smlabb  r12, r12, r11, r10
    smlabb  r2, r2, r11, r10
    pkhtb   r2, r12, r2, asr #16
    ldr.w   r12, [r1, #24]                  /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #116]                  /* w19 = 128^-1*zeta^247, 128^-1*zeta^243, 128^-1*zeta^245, 128^-1*zeta^241: (w19 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #24]
    ldr.w   r9, [sp, #16]
    str.w   r3, [r0, #96]                   /* x4[j+48] */
    smulwb  r3, r12, r8
    smulwt  r8, r12, r8
    smlabb  r8, r8, r11, r10
    smlabb  r3, r3, r11, r10
    pkhtb   r3, r8, r3, asr #16
    usub16  r8, r9, r3                      /* u34 = x2[j+34] - zeta^224*x2[j+42], in [-7068, 7068] */
    pkhtb   r7, r7, r5, asr #16
    uadd16  r3, r9, r3                      /* u33 = x2[j+34] + zeta^224*x2[j+42], in [-7068, 7068] */
    uadd16  r5, r3, r7                      /* u35 = u33 + zeta^240*x2[j+50] + zeta^208*x2[j+58], in [-8732, 8732] */
    smulwb  r9, lr, r5
    smlabb  r9, r9, r11, r10
    usub16  r3, r3, r7                      /* u36 = u33 - zeta^240*x2[j+50] - zeta^208*x2[j+58], in [-8732, 8732] */
    usub16  r7, r8, r2                      /* u38 = u34 - zeta^176*x2[j+50] - zeta^16*x2[j+58], in [-8732, 8732] */
    uadd16  r2, r8, r2                      /* u37 = u34 + zeta^176*x2[j+50] + zeta^16*x2[j+58], in [-8732, 8732] */
    smulwt  r5, lr, r5
    smlabb  r5, r5, r11, r10
    pkhtb   r5, r5, r9, asr #16             /* x4[j+34] = w19*u35, in [-1664, 1664] */
    ldr.w   lr, [r1, #128]                  /* w22 = 128^-1*zeta^139, 128^-1*zeta^87, 128^-1*zeta^113, 128^-1*zeta^61: (w22 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #124]                  /* w21 = 128^-1*zeta^175, 128^-1*zeta^139, 128^-1*zeta^157, 128^-1*zeta^121: (w21 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r5, [r0, #68]                   /* x4[j+34] */
    smulwb  r5, lr, r7
    smulwt  r7, lr, r7
    smulwb  lr, r8, r3
    smlabb  r5, r5, r11, r10
    smlabb  lr, lr, r11, r10
    smlabb  r7, r7, r11, r10
    pkhtb   r7, r7, r5, asr #16             /* x4[j+58] = w22*u38, in [-1664, 1664] */
    smulwt  r3, r8, r3
    ldr.w   r5, [sp, #28]
    ldr.w   r8, [r1, #60]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #116]                  /* x4[j+58] */
    smulwt  r7, r8, r5
    smlabb  r3, r3, r11, r10
    smulwt  r9, r12, r5
    smlawt  r7, r12, r4, r7
    smlawt  r9, r8, r4, r9
    pkhtb   r3, r3, lr, asr #16             /* x4[j+50] = w21*u36, in [-1664, 1664] */
    smulwb  lr, r12, r5
    smlawb  lr, r8, r4, lr
    smlabb  r7, r7, r11, r10
    smlabb  r9, r9, r11, r10
    smulwb  r5, r8, r5
    smlawb  r4, r12, r4, r5
    smlabb  r5, lr, r11, r10
    pkhtb   r5, r9, r5, asr #16
    smlabb  r4, r4, r11, r10
    pkhtb   r7, r7, r4, asr #16
    ldr.w   r4, [r1, #132]                  /* w23 = 128^-1*zeta^238, 128^-1*zeta^230, 128^-1*zeta^234, 128^-1*zeta^226: (w23 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #8]
    ldr.w   lr, [r1, #0]                    /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #120]                  /* w20 = 128^-1*zeta^211, 128^-1*zeta^191, 128^-1*zeta^201, 128^-1*zeta^181: (w20 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #100]                  /* x4[j+50] */
    smulwb  r3, lr, r12
    smulwt  r12, lr, r12
    smulwb  lr, r9, r2
    smulwt  r2, r9, r2
    smlabb  r2, r2, r11, r10
    smlabb  lr, lr, r11, r10
    pkhtb   r2, r2, lr, asr #16             /* x4[j+42] = w20*u37, in [-1664, 1664] */
    ldr.w   lr, [sp, #20]
    ldr.w   r9, [sp, #4]
    str.w   r2, [r0, #84]                   /* x4[j+42] */
    smlabb  r3, r3, r11, r10
    smlabb  r2, r12, r11, r10
    pkhtb   r2, r2, r3, asr #16
    uadd16  r3, r9, r2                      /* u39 = x2[j+36] + zeta^192*x2[j+44], in [-9144, 9144] */
    uadd16  r12, r3, r5                     /* u41 = u39 + zeta^224*x2[j+52] + zeta^160*x2[j+60], in [-10808, 10808] */
    usub16  r2, r9, r2                      /* u40 = x2[j+36] - zeta^192*x2[j+44], in [-9144, 9144] */
    smulwb  r9, r4, r12
    smlabb  r9, r9, r11, r10
    smulwt  r4, r4, r12
    smlabb  r4, r4, r11, r10
    usub16  r12, r2, r7                     /* u44 = u40 - zeta^160*x2[j+52] - zeta^224*x2[j+60], in [-10808, 10808] */
    pkhtb   r4, r4, r9, asr #16             /* x4[j+36] = w23*u41, in [-1664, 1664] */
    usub16  r3, r3, r5                      /* u42 = u39 - zeta^224*x2[j+52] - zeta^160*x2[j+60], in [-10808, 10808] */
    uadd16  r2, r2, r7                      /* u43 = u40 + zeta^160*x2[j+52] + zeta^224*x2[j+60], in [-10808, 10808] */
    smulwb  r5, r8, lr
    smulwt  r7, r8, lr
    ldr.w   lr, [r1, #144]                  /* w26 = 128^-1*zeta^130, 128^-1*zeta^74, 128^-1*zeta^102, 128^-1*zeta^46: (w26 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #12]
    ldr.w   r9, [r1, #136]                  /* w24 = 128^-1*zeta^202, 128^-1*zeta^178, 128^-1*zeta^190, 128^-1*zeta^166: (w24 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #72]                   /* x4[j+36] */
    smulwb  r4, r9, r2
    smulwt  r2, r9, r2
    smlabb  r2, r2, r11, r10
    smulwt  r9, lr, r12
    smlabb  r4, r4, r11, r10
    smulwb  r12, lr, r12
    pkhtb   r2, r2, r4, asr #16             /* x4[j+44] = w24*u43, in [-1664, 1664] */
    smlabb  r4, r9, r11, r10
    str.w   r2, [r0, #88]                   /* x4[j+44] */
    smlabb  r2, r12, r11, r10
    pkhtb   r4, r4, r2, asr #16             /* x4[j+60] = w26*u44, in [-1664, 1664] */
    ldr.w   r2, [r1, #84]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    ldr.w   lr, [r1, #140]                  /* w25 = 128^-1*zeta^166, 128^-1*zeta^126, 128^-1*zeta^146, 128^-1*zeta^106: (w25 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #80]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #120]                  /* x4[j+60] */
    smulwt  r4, r2, r8
    smlawt  r4, r6, r12, r4
    smlabb  r5, r5, r11, r10
    smulwb  r2, r2, r8
    smlawb  r6, r6, r12, r2
    smulwb  r2, lr, r3
    smlabb  r4, r4, r11, r10
    smulwt  r3, lr, r3
    smlabb  r6, r6, r11, r10
    pkhtb   r4, r4, r6, asr #16
    smlabb  r3, r3, r11, r10
    smlabb  r2, r2, r11, r10
    pkhtb   r3, r3, r2, asr #16             /* x4[j+52] = w25*u42, in [-1664, 1664] */
    smlabb  r7, r7, r11, r10
    pkhtb   r7, r7, r5, asr #16
    ldr.w   r2, [r1, #148]                  /* w27 = 128^-1*zeta^229, 128^-1*zeta^217, 128^-1*zeta^223, 128^-1*zeta^211: (w27 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [sp, #32]
    ldr     r6, [r1, #32]                   /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #160]                  /* w30 = 128^-1*zeta^121, 128^-1*zeta^61, 128^-1*zeta^91, 128^-1*zeta^31: (w30 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #104]                  /* x4[j+52] */
    smulwb  r3, r6, r8
    smulwt  r6, r6, r8
    smlawb  r3, r9, r12, r3
    usub16  r8, r5, r7                      /* u46 = x2[j+38] - zeta^160*x2[j+46], in [-7068, 7068] */
    smlawt  r6, r9, r12, r6
    smlabb  r6, r6, r11, r10
    usub16  r12, r8, r4                     /* u50 = u46 - zeta^144*x2[j+54] - zeta^176*x2[j+62], in [-8732, 8732] */
    smulwt  r9, lr, r12
    smulwb  r12, lr, r12
    smlabb  r12, r12, r11, r10
    uadd16  r5, r5, r7                      /* u45 = x2[j+38] + zeta^160*x2[j+46], in [-7068, 7068] */
    smlabb  r3, r3, r11, r10
    pkhtb   r6, r6, r3, asr #16
    usub16  r3, r5, r6                      /* u48 = u45 - zeta^208*x2[j+54] - zeta^112*x2[j+62], in [-8732, 8732] */
    uadd16  r5, r5, r6                      /* u47 = u45 + zeta^208*x2[j+54] + zeta^112*x2[j+62], in [-8732, 8732] */
    smulwb  r6, r2, r5
    smulwt  r2, r2, r5
    smlabb  r6, r6, r11, r10
    smlabb  r2, r2, r11, r10
    pkhtb   r2, r2, r6, asr #16             /* x4[j+38] = w27*u47, in [-1664, 1664] */
    uadd16  r4, r8, r4                      /* u49 = u46 + zeta^144*x2[j+54] + zeta^176*x2[j+62], in [-8732, 8732] */
    ldr.w   r5, [r1, #152]                  /* w28 = 128^-1*zeta^193, 128^-1*zeta^165, 128^-1*zeta^179, 128^-1*zeta^151: (w28 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r6, [r1, #156]                  /* w29 = 128^-1*zeta^157, 128^-1*zeta^113, 128^-1*zeta^135, 128^-1*zeta^91: (w29 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [r0, #76]                   /* x4[j+38] */
    smulwb  r2, r5, r4
    smulwt  r5, r5, r4
    smlabb  r5, r5, r11, r10
    smlabb  r2, r2, r11, r10
    pkhtb   r5, r5, r2, asr #16             /* x4[j+46] = w28*u49, in [-1664, 1664] */
    smulwb  r2, r6, r3
    smlabb  r2, r2, r11, r10
    smulwt  r6, r6, r3
    str.w   r5, [r0, #92]                   /* x4[j+46] */
    smlabb  r6, r6, r11, r10
    pkhtb   r6, r6, r2, asr #16             /* x4[j+54] = w29*u48, in [-1664, 1664] */
    smlabb  r2, r9, r11, r10
    pkhtb   r2, r2, r12, asr #16            /* x4[j+62] = w30*u50, in [-1664, 1664] */
    str     r2, [r0, #124]                  /* x4[j+62] */
    str     r6, [r0, #108]                  /* x4[j+54] */
    ldr     r2, [sp, #36]
    adds    r0, #128
    adds    r1, #164
    cmp     r0, r2
    bne.w   .Lml_kem_intt_loop1_inner
    /* Layers 5-7 (Plantard, 2 coefficients to a register): [-1664, 1664] to [-13312, 13312] */
    /* q = 3329; zeta = 17; j = 8*i for i = 0..3 */
    subw    r0, r0, #512
    movw    r1, #0xf077
    movt    r1, #0xbec9                     /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #4]
    movw    r1, #0x92a6
    movt    r1, #0xcf8d                     /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #8]
    movw    r1, #0x3a4a
    movt    r1, #0x7b0a                     /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #12]
    movw    r1, #0xe9ee
    movt    r1, #0x6e1e                     /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #16]
    movw    r1, #0x8d30
    movt    r1, #0x34d4                     /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #20]
    movw    r11, #3329                      /* q */
    movw    r10, #36096                     /* the rounding constant c */
    movw    r9, #0x74a8
    movt    r9, #0x313                      /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    movw    r8, #0x1b9b
    movt    r8, #0x3999                     /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    addw    r1, r0, #64
    str.w   r1, [sp, #24]
.Lml_kem_intt_loop2_inner:
    ldr.w   r1, [r0, #192]                  /* x4[j+96] */
    ldr.w   r2, [r0, #128]                  /* x4[j+64] */
    ldr.w   r3, [r0, #448]                  /* x4[j+224] */
    ldr.w   r4, [r0, #320]                  /* x4[j+160] */
    ldr.w   r5, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r6, [r0, #256]                  /* x4[j+128] */
    usub16  r7, r6, r4                      /* u3 = x4[j+128] - x4[j+160], in [-3328, 3328] */
    smulwb  r12, r5, r7
    smlabb  r12, r12, r11, r10
    usub16  lr, r2, r1                      /* u2 = x4[j+64] - x4[j+96], in [-3328, 3328] */
    smulwt  r5, r5, r7
    uadd16  r6, r6, r4                      /* x5[j+128] = x4[j+128] + x4[j+160], in [-3328, 3328] */
    uadd16  r2, r2, r1                      /* x5[j+64] = x4[j+64] + x4[j+96], in [-3328, 3328] */
    smlabb  r5, r5, r11, r10
    pkhtb   r5, r5, r12, asr #16            /* x5[j+160] = zeta^208*u3, in [-1664, 1664] */
    ldr     r1, [r0, #0]                    /* x4[j] */
    ldr     r4, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r7, [r0, #384]                  /* x4[j+192] */
    ldr.w   r12, [r0, #64]                  /* x4[j+32] */
    str.w   r5, [sp, #0]
    usub16  r5, r7, r3                      /* u4 = x4[j+192] - x4[j+224], in [-3328, 3328] */
    uadd16  r7, r7, r3                      /* x5[j+192] = x4[j+192] + x4[j+224], in [-3328, 3328] */
    usub16  r3, r6, r7                      /* u8 = x5[j+128] - x5[j+192], in [-6656, 6656] */
    uadd16  r6, r6, r7                      /* u7 = x5[j+128] + x5[j+192], in [-6656, 6656] */
    usub16  r7, r1, r12                     /* u1 = x4[j] - x4[j+32], in [-3328, 3328] */
    uadd16  r1, r1, r12                     /* x5[j] = x4[j] + x4[j+32], in [-3328, 3328] */
    smulwt  r12, r4, r7
    smulwb  r4, r4, r7
    uadd16  r7, r1, r2                      /* u5 = x5[j] + x5[j+64], in [-6656, 6656] */
    usub16  r1, r1, r2                      /* u6 = x5[j] - x5[j+64], in [-6656, 6656] */
    smlabb  r4, r4, r11, r10
    smlabb  r2, r12, r11, r10
    pkhtb   r2, r2, r4, asr #16             /* x5[j+32] = zeta^240*u1, in [-1664, 1664] */
    smulwt  r4, r9, r1
    smlawt  r4, r8, r3, r4
    smulwb  r12, r9, r1
    smlabb  r4, r4, r11, r10
    smlawb  r12, r8, r3, r12
    smlabb  r12, r12, r11, r10
    pkhtb   r4, r4, r12, asr #16            /* x7[j+64] = zeta^224*u6 + zeta^160*u8, in [-1664, 1664] */
    str.w   r4, [r0, #128]                  /* x7[j+64] */
    smulwt  r4, r8, r1
    smlawt  r4, r9, r3, r4
    smulwb  r1, r8, r1
    smlawb  r3, r9, r3, r1
    smlabb  r4, r4, r11, r10
    usub16  r1, r7, r6                      /* u9 = u5 - u7, in [-13312, 13312] */
    smlabb  r3, r3, r11, r10
    pkhtb   r4, r4, r3, asr #16             /* x7[j+192] = zeta^160*u6 + zeta^224*u8, in [-1664, 1664] */
    ldr.w   r3, [sp, #12]                   /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #16]                  /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #384]                  /* x7[j+192] */
    smulwb  r4, r3, r1
    smulwt  r1, r3, r1
    smlabb  r1, r1, r11, r10
    smlabb  r4, r4, r11, r10
    pkhtb   r1, r1, r4, asr #16             /* x7[j+128] = zeta^192*u9, in [-1664, 1664] */
    uadd16  r7, r7, r6                      /* x7[j] = u5 + u7, in [-13312, 13312] */
    ldr     r4, [sp, #20]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [sp, #0]
    str.w   r7, [r0, #0]                    /* x7[j] */
    smulwb  r7, r12, lr
    smulwt  r12, r12, lr
    smlabb  r7, r7, r11, r10
    str.w   r1, [r0, #256]                  /* x7[j+128] */
    smulwt  r1, r4, r5
    smlabb  r12, r12, r11, r10
    pkhtb   r7, r12, r7, asr #16
    uadd16  r12, r2, r7                     /* u10 = x5[j+32] + zeta^176*u2, in [-3328, 3328] */
    smulwb  r4, r4, r5
    smlabb  r4, r4, r11, r10
    usub16  r2, r2, r7                      /* u11 = x5[j+32] - zeta^176*u2, in [-3328, 3328] */
    smulwb  r5, r8, r2
    smulwt  r7, r8, r2
    smulwt  lr, r9, r2
    smlabb  r1, r1, r11, r10
    pkhtb   r1, r1, r4, asr #16
    uadd16  r4, r6, r1                      /* u12 = x5[j+160] + zeta^144*u4, in [-3328, 3328] */
    usub16  r6, r6, r1                      /* u13 = x5[j+160] - zeta^144*u4, in [-3328, 3328] */
    smlawb  r5, r9, r6, r5
    smlabb  r5, r5, r11, r10
    smlawt  r7, r9, r6, r7
    smlabb  r7, r7, r11, r10
    pkhtb   r7, r7, r5, asr #16             /* x7[j+224] = zeta^160*u11 + zeta^224*u13, in [-1664, 1664] */
    uadd16  r1, r12, r4                     /* x7[j+32] = u10 + u12, in [-6656, 6656] */
    usub16  r4, r12, r4                     /* u14 = u10 - u12, in [-6656, 6656] */
    smulwt  r5, r3, r4
    smulwb  r4, r3, r4
    smlawt  r12, r8, r6, lr
    smlabb  r5, r5, r11, r10
    ldr.w   lr, [r0, #324]                  /* x4[j+162] */
    str.w   r1, [r0, #64]                   /* x7[j+32] */
    smulwb  r2, r9, r2
    smlawb  r6, r8, r6, r2
    smlabb  r6, r6, r11, r10
    smlabb  r4, r4, r11, r10
    pkhtb   r5, r5, r4, asr #16             /* x7[j+160] = zeta^192*u14, in [-1664, 1664] */
    ldr     r1, [r0, #68]                   /* x4[j+34] */
    ldr     r2, [r0, #4]                    /* x4[j+2] */
    ldr.w   r4, [r0, #260]                  /* x4[j+130] */
    str.w   r7, [r0, #448]                  /* x7[j+224] */
    smlabb  r7, r12, r11, r10
    pkhtb   r7, r7, r6, asr #16             /* x7[j+96] = zeta^224*u11 + zeta^160*u13, in [-1664, 1664] */
    ldr.w   r6, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r5, [r0, #320]                  /* x7[j+160] */
    ldr.w   r5, [r0, #452]                  /* x4[j+226] */
    ldr.w   r12, [r0, #196]                 /* x4[j+98] */
    str.w   r7, [r0, #192]                  /* x7[j+96] */
    uadd16  r7, r4, lr                      /* x5[j+130] = x4[j+130] + x4[j+162], in [-3328, 3328] */
    usub16  r4, r4, lr                      /* u17 = x4[j+130] - x4[j+162], in [-3328, 3328] */
    smulwt  lr, r6, r4
    smlabb  lr, lr, r11, r10
    smulwb  r6, r6, r4
    uadd16  r4, r2, r1                      /* x5[j+2] = x4[j+2] + x4[j+34], in [-3328, 3328] */
    usub16  r2, r2, r1                      /* u15 = x4[j+2] - x4[j+34], in [-3328, 3328] */
    smlabb  r6, r6, r11, r10
    pkhtb   r6, lr, r6, asr #16             /* x5[j+162] = zeta^208*u17, in [-1664, 1664] */
    ldr.w   r1, [r0, #388]                  /* x4[j+194] */
    ldr.w   lr, [r0, #132]                  /* x4[j+66] */
    str.w   r6, [sp, #0]
    uadd16  r6, lr, r12                     /* x5[j+66] = x4[j+66] + x4[j+98], in [-3328, 3328] */
    usub16  r12, lr, r12                    /* u16 = x4[j+66] - x4[j+98], in [-3328, 3328] */
    usub16  lr, r4, r6                      /* u20 = x5[j+2] - x5[j+66], in [-6656, 6656] */
    uadd16  r4, r4, r6                      /* u19 = x5[j+2] + x5[j+66], in [-6656, 6656] */
    usub16  r6, r1, r5                      /* u18 = x4[j+194] - x4[j+226], in [-3328, 3328] */
    uadd16  r1, r1, r5                      /* x5[j+194] = x4[j+194] + x4[j+226], in [-3328, 3328] */
    uadd16  r5, r7, r1                      /* u21 = x5[j+130] + x5[j+194], in [-6656, 6656] */
    usub16  r7, r7, r1                      /* u22 = x5[j+130] - x5[j+194], in [-6656, 6656] */
    uadd16  r1, r4, r5                      /* x7[j+2] = u19 + u21, in [-13312, 13312] */
    str.w   r1, [r0, #4]                    /* x7[j+2] */
    usub16  r4, r4, r5                      /* u23 = u19 - u21, in [-13312, 13312] */
    smulwb  r1, r3, r4
    smlabb  r1, r1, r11, r10
    smulwt  r4, r3, r4
    smlabb  r4, r4, r11, r10
    pkhtb   r4, r4, r1, asr #16             /* x7[j+130] = zeta^192*u23, in [-1664, 1664] */
    smulwt  r1, r8, lr
    smlawt  r1, r9, r7, r1
    str.w   r4, [r0, #260]                  /* x7[j+130] */
    smulwt  r4, r9, lr
    smlawt  r4, r8, r7, r4
    smulwb  r5, r8, lr
    smulwb  lr, r9, lr
    smlawb  r5, r9, r7, r5
    smlabb  r5, r5, r11, r10
    smlawb  r7, r8, r7, lr
    smlabb  r7, r7, r11, r10
    smlabb  r4, r4, r11, r10
    pkhtb   r4, r4, r7, asr #16             /* x7[j+66] = zeta^224*u20 + zeta^160*u22, in [-1664, 1664] */
    ldr.w   r7, [sp, #16]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #132]                  /* x7[j+66] */
    smlabb  r1, r1, r11, r10
    pkhtb   r1, r1, r5, asr #16             /* x7[j+194] = zeta^160*u20 + zeta^224*u22, in [-1664, 1664] */
    smulwt  r4, r7, r12
    smulwb  r7, r7, r12
    smlabb  r4, r4, r11, r10
    smlabb  r7, r7, r11, r10
    pkhtb   r4, r4, r7, asr #16
    ldr.w   r5, [r0, #264]                  /* x4[j+132] */
    ldr.w   r7, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    ldr.w   lr, [sp, #20]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [r0, #388]                  /* x7[j+194] */
    smulwb  r1, lr, r6
    smulwt  r6, lr, r6
    smlabb  r1, r1, r11, r10
    smlabb  r6, r6, r11, r10
    pkhtb   r6, r6, r1, asr #16
    smulwb  r1, r7, r2
    usub16  lr, r12, r6                     /* u27 = x5[j+162] - zeta^144*u18, in [-3328, 3328] */
    smulwt  r2, r7, r2
    smlabb  r1, r1, r11, r10
    smlabb  r2, r2, r11, r10
    uadd16  r6, r12, r6                     /* u26 = x5[j+162] + zeta^144*u18, in [-3328, 3328] */
    pkhtb   r2, r2, r1, asr #16             /* x5[j+34] = zeta^240*u15, in [-1664, 1664] */
    usub16  r1, r2, r4                      /* u25 = x5[j+34] - zeta^176*u16, in [-3328, 3328] */
    smulwb  r12, r8, r1
    uadd16  r2, r2, r4                      /* u24 = x5[j+34] + zeta^176*u16, in [-3328, 3328] */
    smlawb  r4, r9, lr, r12
    smlabb  r4, r4, r11, r10
    smulwt  r12, r8, r1
    smlawt  r12, r9, lr, r12
    smlabb  r12, r12, r11, r10
    pkhtb   r4, r12, r4, asr #16            /* x7[j+226] = zeta^160*u25 + zeta^224*u27, in [-1664, 1664] */
    str.w   r4, [r0, #452]                  /* x7[j+226] */
    usub16  r4, r2, r6                      /* u28 = u24 - u26, in [-6656, 6656] */
    smulwt  r12, r3, r4
    smulwb  r3, r3, r4
    smlabb  r4, r12, r11, r10
    smulwt  r12, r9, r1
    uadd16  r2, r2, r6                      /* x7[j+34] = u24 + u26, in [-6656, 6656] */
    smlawt  r6, r8, lr, r12
    smulwb  r1, r9, r1
    smlabb  r3, r3, r11, r10
    pkhtb   r4, r4, r3, asr #16             /* x7[j+162] = zeta^192*u28, in [-1664, 1664] */
    smlawb  r1, r8, lr, r1
    smlabb  r1, r1, r11, r10
    ldr.w   r3, [r0, #8]                    /* x4[j+4] */
    ldr.w   r12, [r0, #200]                 /* x4[j+100] */
    ldr.w   lr, [r0, #72]                   /* x4[j+36] */
    str.w   r4, [r0, #324]                  /* x7[j+162] */
    usub16  r4, r3, lr                      /* u29 = x4[j+4] - x4[j+36], in [-3328, 3328] */
    uadd16  r3, r3, lr                      /* x5[j+4] = x4[j+4] + x4[j+36], in [-3328, 3328] */
    smulwt  lr, r7, r4
    smlabb  r6, r6, r11, r10
    pkhtb   r6, r6, r1, asr #16             /* x7[j+98] = zeta^224*u25 + zeta^160*u27, in [-1664, 1664] */
    smulwb  r7, r7, r4
    smlabb  r7, r7, r11, r10
    smlabb  r1, lr, r11, r10
    pkhtb   r1, r1, r7, asr #16             /* x5[j+36] = zeta^240*u29, in [-1664, 1664] */
    ldr.w   r4, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r7, [r0, #328]                  /* x4[j+164] */
    str.w   r2, [r0, #68]                   /* x7[j+34] */
    usub16  r2, r5, r7                      /* u31 = x4[j+132] - x4[j+164], in [-3328, 3328] */
    smulwt  lr, r4, r2
    smulwb  r4, r4, r2
    smlabb  r2, lr, r11, r10
    smlabb  r4, r4, r11, r10
    pkhtb   r2, r2, r4, asr #16             /* x5[j+164] = zeta^208*u31, in [-1664, 1664] */
    uadd16  r5, r5, r7                      /* x5[j+132] = x4[j+132] + x4[j+164], in [-3328, 3328] */
    ldr.w   r4, [r0, #392]                  /* x4[j+196] */
    ldr.w   r7, [r0, #456]                  /* x4[j+228] */
    ldr.w   lr, [r0, #136]                  /* x4[j+68] */
    str.w   r6, [r0, #196]                  /* x7[j+98] */
    usub16  r6, lr, r12                     /* u30 = x4[j+68] - x4[j+100], in [-3328, 3328] */
    uadd16  r12, lr, r12                    /* x5[j+68] = x4[j+68] + x4[j+100], in [-3328, 3328] */
    uadd16  lr, r3, r12                     /* u33 = x5[j+4] + x5[j+68], in [-6656, 6656] */
    usub16  r3, r3, r12                     /* u34 = x5[j+4] - x5[j+68], in [-6656, 6656] */
    uadd16  r12, r4, r7                     /* x5[j+196] = x4[j+196] + x4[j+228], in [-3328, 3328] */
    usub16  r4, r4, r7                      /* u32 = x4[j+196] - x4[j+228], in [-3328, 3328] */
    usub16  r7, r5, r12                     /* u36 = x5[j+132] - x5[j+196], in [-6656, 6656] */
    uadd16  r5, r5, r12                     /* u35 = x5[j+132] + x5[j+196], in [-6656, 6656] */
    usub16  r12, lr, r5                     /* u37 = u33 - u35, in [-13312, 13312] */
    uadd16  r5, lr, r5                      /* x7[j+4] = u33 + u35, in [-13312, 13312] */
    str.w   r5, [r0, #8]                    /* x7[j+4] */
    smulwb  r5, r8, r3
    smlawb  r5, r9, r7, r5
    smulwt  lr, r8, r3
    smlawt  lr, r9, r7, lr
    smlabb  r5, r5, r11, r10
    smlabb  lr, lr, r11, r10
    pkhtb   r5, lr, r5, asr #16             /* x7[j+196] = zeta^160*u34 + zeta^224*u36, in [-1664, 1664] */
    smulwt  lr, r9, r3
    smulwb  r3, r9, r3
    smlawt  lr, r8, r7, lr
    smlabb  lr, lr, r11, r10
    smlawb  r7, r8, r7, r3
    smlabb  r7, r7, r11, r10
    pkhtb   r7, lr, r7, asr #16             /* x7[j+68] = zeta^224*u34 + zeta^160*u36, in [-1664, 1664] */
    str.w   r5, [r0, #392]                  /* x7[j+196] */
    ldr     r3, [sp, #20]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [sp, #12]                   /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #136]                  /* x7[j+68] */
    smulwb  r7, r3, r4
    smulwt  r3, r3, r4
    smulwb  r4, r5, r12
    smulwt  r12, r5, r12
    smlabb  r4, r4, r11, r10
    smlabb  r12, r12, r11, r10
    smlabb  r3, r3, r11, r10
    pkhtb   r4, r12, r4, asr #16            /* x7[j+132] = zeta^192*u37, in [-1664, 1664] */
    ldr.w   r12, [sp, #16]                  /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #264]                  /* x7[j+132] */
    smulwt  r4, r12, r6
    smulwb  r6, r12, r6
    smlabb  r4, r4, r11, r10
    smlabb  r6, r6, r11, r10
    pkhtb   r4, r4, r6, asr #16
    uadd16  r6, r1, r4                      /* u38 = x5[j+36] + zeta^176*u30, in [-3328, 3328] */
    smlabb  r7, r7, r11, r10
    usub16  r1, r1, r4                      /* u39 = x5[j+36] - zeta^176*u30, in [-3328, 3328] */
    smulwb  r4, r8, r1
    pkhtb   r3, r3, r7, asr #16
    smulwt  r7, r8, r1
    smulwt  r12, r9, r1
    usub16  lr, r2, r3                      /* u41 = x5[j+164] - zeta^144*u32, in [-3328, 3328] */
    uadd16  r2, r2, r3                      /* u40 = x5[j+164] + zeta^144*u32, in [-3328, 3328] */
    smlawb  r4, r9, lr, r4
    smlabb  r4, r4, r11, r10
    smlawt  r7, r9, lr, r7
    smlabb  r7, r7, r11, r10
    pkhtb   r7, r7, r4, asr #16             /* x7[j+228] = zeta^160*u39 + zeta^224*u41, in [-1664, 1664] */
    uadd16  r3, r6, r2                      /* x7[j+36] = u38 + u40, in [-6656, 6656] */
    str.w   r3, [r0, #72]                   /* x7[j+36] */
    smlawt  r3, r8, lr, r12
    smlabb  r3, r3, r11, r10
    smulwb  r1, r9, r1
    usub16  r6, r6, r2                      /* u42 = u38 - u40, in [-6656, 6656] */
    smulwt  r2, r5, r6
    smlawb  r1, r8, lr, r1
    smlabb  r1, r1, r11, r10
    pkhtb   r3, r3, r1, asr #16             /* x7[j+100] = zeta^224*u39 + zeta^160*u41, in [-1664, 1664] */
    smlabb  r2, r2, r11, r10
    smulwb  r5, r5, r6
    ldr.w   r1, [r0, #332]                  /* x4[j+166] */
    ldr.w   r4, [r0, #12]                   /* x4[j+6] */
    str.w   r3, [r0, #200]                  /* x7[j+100] */
    smlabb  r5, r5, r11, r10
    pkhtb   r2, r2, r5, asr #16             /* x7[j+164] = zeta^192*u42, in [-1664, 1664] */
    ldr     r3, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [r0, #76]                   /* x4[j+38] */
    ldr.w   r6, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r0, #268]                 /* x4[j+134] */
    str.w   r2, [r0, #328]                  /* x7[j+164] */
    usub16  r2, r4, r5                      /* u43 = x4[j+6] - x4[j+38], in [-3328, 3328] */
    smulwb  lr, r3, r2
    smulwt  r3, r3, r2
    smlabb  r2, lr, r11, r10
    smlabb  r3, r3, r11, r10
    uadd16  r4, r4, r5                      /* x5[j+6] = x4[j+6] + x4[j+38], in [-3328, 3328] */
    pkhtb   r3, r3, r2, asr #16             /* x5[j+38] = zeta^240*u43, in [-1664, 1664] */
    usub16  r2, r12, r1                     /* u45 = x4[j+134] - x4[j+166], in [-3328, 3328] */
    smulwt  r5, r6, r2
    smlabb  r5, r5, r11, r10
    uadd16  r1, r12, r1                     /* x5[j+134] = x4[j+134] + x4[j+166], in [-3328, 3328] */
    smulwb  r6, r6, r2
    smlabb  r6, r6, r11, r10
    pkhtb   r5, r5, r6, asr #16             /* x5[j+166] = zeta^208*u45, in [-1664, 1664] */
    ldr.w   r2, [r0, #396]                  /* x4[j+198] */
    ldr.w   r6, [r0, #204]                  /* x4[j+102] */
    ldr.w   r12, [r0, #460]                 /* x4[j+230] */
    ldr.w   lr, [r0, #140]                  /* x4[j+70] */
    str.w   r7, [r0, #456]                  /* x7[j+228] */
    usub16  r7, r2, r12                     /* u46 = x4[j+198] - x4[j+230], in [-3328, 3328] */
    uadd16  r2, r2, r12                     /* x5[j+198] = x4[j+198] + x4[j+230], in [-3328, 3328] */
    uadd16  r12, lr, r6                     /* x5[j+70] = x4[j+70] + x4[j+102], in [-3328, 3328] */
    usub16  r6, lr, r6                      /* u44 = x4[j+70] - x4[j+102], in [-3328, 3328] */
    uadd16  lr, r4, r12                     /* u47 = x5[j+6] + x5[j+70], in [-6656, 6656] */
    usub16  r4, r4, r12                     /* u48 = x5[j+6] - x5[j+70], in [-6656, 6656] */
    uadd16  r12, r1, r2                     /* u49 = x5[j+134] + x5[j+198], in [-6656, 6656] */
    usub16  r1, r1, r2                      /* u50 = x5[j+134] - x5[j+198], in [-6656, 6656] */
    uadd16  r2, lr, r12                     /* x7[j+6] = u47 + u49, in [-13312, 13312] */
    str.w   r2, [r0, #12]                   /* x7[j+6] */
    usub16  r2, lr, r12                     /* u51 = u47 - u49, in [-13312, 13312] */
    smulwb  r12, r9, r4
    smulwt  lr, r9, r4
    smlawb  r12, r8, r1, r12
    smlabb  r12, r12, r11, r10
    smlawt  lr, r8, r1, lr
    smlabb  lr, lr, r11, r10
    pkhtb   r12, lr, r12, asr #16           /* x7[j+70] = zeta^224*u48 + zeta^160*u50, in [-1664, 1664] */
    smulwt  lr, r8, r4
    smulwb  r4, r8, r4
    smlawt  lr, r9, r1, lr
    smlawb  r1, r9, r1, r4
    smlabb  r4, lr, r11, r10
    smlabb  r1, r1, r11, r10
    pkhtb   r4, r4, r1, asr #16             /* x7[j+198] = zeta^160*u48 + zeta^224*u50, in [-1664, 1664] */
    ldr.w   r1, [sp, #12]                   /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #20]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r12, [r0, #140]                 /* x7[j+70] */
    str.w   r4, [r0, #396]                  /* x7[j+198] */
    smulwb  r4, r1, r2
    smulwt  r2, r1, r2
    smlabb  r2, r2, r11, r10
    smlabb  r4, r4, r11, r10
    pkhtb   r2, r2, r4, asr #16             /* x7[j+134] = zeta^192*u51, in [-1664, 1664] */
    ldr.w   r4, [sp, #16]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [r0, #268]                  /* x7[j+134] */
    smulwt  r2, r4, r6
    smlabb  r2, r2, r11, r10
    smulwb  r4, r4, r6
    smlabb  r4, r4, r11, r10
    smulwb  r6, lr, r7
    smulwt  r7, lr, r7
    smlabb  r7, r7, r11, r10
    pkhtb   r2, r2, r4, asr #16
    uadd16  r4, r3, r2                      /* u52 = x5[j+38] + zeta^176*u44, in [-3328, 3328] */
    smlabb  r6, r6, r11, r10
    pkhtb   r7, r7, r6, asr #16
    uadd16  r6, r5, r7                      /* u54 = x5[j+166] + zeta^144*u46, in [-3328, 3328] */
    uadd16  r12, r4, r6                     /* x7[j+38] = u52 + u54, in [-6656, 6656] */
    str.w   r12, [r0, #76]                  /* x7[j+38] */
    usub16  r4, r4, r6                      /* u56 = u52 - u54, in [-6656, 6656] */
    smulwt  r6, r1, r4
    smulwb  r1, r1, r4
    usub16  r5, r5, r7                      /* u55 = x5[j+166] - zeta^144*u46, in [-3328, 3328] */
    smlabb  r1, r1, r11, r10
    usub16  r3, r3, r2                      /* u53 = x5[j+38] - zeta^176*u44, in [-3328, 3328] */
    smulwt  r2, r9, r3
    smulwt  r4, r8, r3
    smulwb  r7, r9, r3
    smulwb  r3, r8, r3
    smlawb  r3, r9, r5, r3
    smlabb  r6, r6, r11, r10
    smlabb  r3, r3, r11, r10
    smlawt  r2, r8, r5, r2
    smlabb  r2, r2, r11, r10
    smlawt  r4, r9, r5, r4
    smlabb  r4, r4, r11, r10
    pkhtb   r6, r6, r1, asr #16             /* x7[j+166] = zeta^192*u56, in [-1664, 1664] */
    pkhtb   r4, r4, r3, asr #16             /* x7[j+230] = zeta^160*u53 + zeta^224*u55, in [-1664, 1664] */
    smlawb  r5, r8, r5, r7
    smlabb  r5, r5, r11, r10
    str.w   r4, [r0, #460]                  /* x7[j+230] */
    pkhtb   r2, r2, r5, asr #16             /* x7[j+102] = zeta^224*u53 + zeta^160*u55, in [-1664, 1664] */
    str.w   r2, [r0, #204]                  /* x7[j+102] */
    str.w   r6, [r0, #332]                  /* x7[j+166] */
    ldr     r1, [sp, #24]
    adds    r0, #16
    cmp.w   r0, r1
    bne.w   .Lml_kem_intt_loop2_inner
    addw    sp, sp, #40
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_kem_intt, . - ml_kem_intt
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_intt,"a",%progbits
    .p2align 2
.Lml_kem_intt_loop1_table:
    .word 0x7b0a3a4a /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x84f5c5b6 /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe00275f /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6981baf2 /* w1 = 128^-1*zeta^252: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa2f3771e /* w2 = 128^-1*zeta^248: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6932fc14 /* w3 = 128^-1*zeta^244: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf8d92a6 /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e1ee9ee /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcb2b72d0 /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd2b4b706 /* w4 = 128^-1*zeta^255: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x42710aff /* w5 = 128^-1*zeta^251: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xeb77bbb6 /* w6 = 128^-1*zeta^247: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd902ffc5 /* w7 = 128^-1*zeta^243: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1b740ac4 /* w8 = 128^-1*zeta^254: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf4d9791e /* w9 = 128^-1*zeta^250: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc28e9292 /* w10 = 128^-1*zeta^246: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0cc3f0ed /* w11 = 128^-1*zeta^242: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x41360f89 /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x34d48d30 /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x019d6a0c /* w12 = 128^-1*zeta^253: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd22ae902 /* w13 = 128^-1*zeta^249: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfc62bd54 /* w14 = 128^-1*zeta^245: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9756d1f0 /* w15 = 128^-1*zeta^241: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7c4535c1 /* w16 = 128^-1*zeta^220: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x71a87ce3 /* w17 = 128^-1*zeta^184: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xca2b8680 /* w18 = 128^-1*zeta^148: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xeb77bbb6 /* w19 = 128^-1*zeta^247: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe877f6c6 /* w20 = 128^-1*zeta^211: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa2dfc767 /* w21 = 128^-1*zeta^175: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4d5c82bb /* w22 = 128^-1*zeta^139: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0f9c5670 /* w23 = 128^-1*zeta^238: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x70cff001 /* w24 = 128^-1*zeta^202: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4d83e22a /* w25 = 128^-1*zeta^166: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x41d38d44 /* w26 = 128^-1*zeta^130: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf8ecda17 /* w27 = 128^-1*zeta^229: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x90575bbe /* w28 = 128^-1*zeta^193: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb98f43c0 /* w29 = 128^-1*zeta^157: (w29 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2dd516fe /* w30 = 128^-1*zeta^121: (w30 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7b0a3a4a /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x84f5c5b6 /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe00275f /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8244bfa2 /* w1 = 128^-1*zeta^236: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x760a9cb9 /* w2 = 128^-1*zeta^216: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1c87a6cc /* w3 = 128^-1*zeta^196: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf8d92a6 /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e1ee9ee /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcb2b72d0 /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x42710aff /* w4 = 128^-1*zeta^251: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x03623386 /* w5 = 128^-1*zeta^231: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe877f6c6 /* w6 = 128^-1*zeta^211: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe977e316 /* w7 = 128^-1*zeta^191: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc28e9292 /* w8 = 128^-1*zeta^246: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb6f1ed64 /* w9 = 128^-1*zeta^226: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x706d816c /* w10 = 128^-1*zeta^206: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f34fbed /* w11 = 128^-1*zeta^186: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x41360f89 /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x34d48d30 /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9756d1f0 /* w12 = 128^-1*zeta^241: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x409891cd /* w13 = 128^-1*zeta^221: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xca6695a6 /* w14 = 128^-1*zeta^201: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x691f4c5d /* w15 = 128^-1*zeta^181: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5abdf164 /* w16 = 128^-1*zeta^204: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc253836c /* w17 = 128^-1*zeta^152: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x78e3023b /* w18 = 128^-1*zeta^100: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd902ffc5 /* w19 = 128^-1*zeta^243: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe977e316 /* w20 = 128^-1*zeta^191: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4d5c82bb /* w21 = 128^-1*zeta^139: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x354aab7d /* w22 = 128^-1*zeta^87: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x87ba7b80 /* w23 = 128^-1*zeta^230: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc8a1cc2b /* w24 = 128^-1*zeta^178: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe48bf53c /* w25 = 128^-1*zeta^126: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8f300fff /* w26 = 128^-1*zeta^74: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6b46847 /* w27 = 128^-1*zeta^217: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc8530d4e /* w28 = 128^-1*zeta^165: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x68a92e10 /* w29 = 128^-1*zeta^113: (w29 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe82937e8 /* w30 = 128^-1*zeta^61: (w30 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7b0a3a4a /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x84f5c5b6 /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe00275f /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6932fc14 /* w1 = 128^-1*zeta^244: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39856be4 /* w2 = 128^-1*zeta^232: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7c4535c1 /* w3 = 128^-1*zeta^220: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf8d92a6 /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e1ee9ee /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcb2b72d0 /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x019d6a0c /* w4 = 128^-1*zeta^253: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9756d1f0 /* w5 = 128^-1*zeta^241: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf8ecda17 /* w6 = 128^-1*zeta^229: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6b46847 /* w7 = 128^-1*zeta^217: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf4d9791e /* w8 = 128^-1*zeta^250: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0f9c5670 /* w9 = 128^-1*zeta^238: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb6f1ed64 /* w10 = 128^-1*zeta^226: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6646e6db /* w11 = 128^-1*zeta^214: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x41360f89 /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x34d48d30 /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xeb77bbb6 /* w12 = 128^-1*zeta^247: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe98b92cd /* w13 = 128^-1*zeta^235: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xec3c98e1 /* w14 = 128^-1*zeta^223: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe877f6c6 /* w15 = 128^-1*zeta^211: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6ff76320 /* w16 = 128^-1*zeta^212: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x81e2510d /* w17 = 128^-1*zeta^168: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x967e450e /* w18 = 128^-1*zeta^124: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfc62bd54 /* w19 = 128^-1*zeta^245: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xca6695a6 /* w20 = 128^-1*zeta^201: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb98f43c0 /* w21 = 128^-1*zeta^157: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x68a92e10 /* w22 = 128^-1*zeta^113: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xef9ecc66 /* w23 = 128^-1*zeta^234: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x95434998 /* w24 = 128^-1*zeta^190: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5947e6c7 /* w25 = 128^-1*zeta^146: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x78458480 /* w26 = 128^-1*zeta^102: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xec3c98e1 /* w27 = 128^-1*zeta^223: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x52be8ee1 /* w28 = 128^-1*zeta^179: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe650beb6 /* w29 = 128^-1*zeta^135: (w29 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9e564822 /* w30 = 128^-1*zeta^91: (w30 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7b0a3a4a /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x84f5c5b6 /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe00275f /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x871cfdc5 /* w1 = 128^-1*zeta^228: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfcd8dba0 /* w2 = 128^-1*zeta^200: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2dadb78f /* w3 = 128^-1*zeta^172: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf8d92a6 /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e1ee9ee /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcb2b72d0 /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd22ae902 /* w4 = 128^-1*zeta^249: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x409891cd /* w5 = 128^-1*zeta^221: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x90575bbe /* w6 = 128^-1*zeta^193: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc8530d4e /* w7 = 128^-1*zeta^165: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0cc3f0ed /* w8 = 128^-1*zeta^242: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6646e6db /* w9 = 128^-1*zeta^214: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f34fbed /* w10 = 128^-1*zeta^186: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x52837fbb /* w11 = 128^-1*zeta^158: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x41360f89 /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x34d48d30 /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe98b92cd /* w12 = 128^-1*zeta^235: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7745982f /* w13 = 128^-1*zeta^207: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x52be8ee1 /* w14 = 128^-1*zeta^179: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xed5034e8 /* w15 = 128^-1*zeta^151: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1c87a6cc /* w16 = 128^-1*zeta^196: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4b5caa1a /* w17 = 128^-1*zeta^136: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5420e9c /* w18 = 128^-1*zeta^76: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9756d1f0 /* w19 = 128^-1*zeta^241: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x691f4c5d /* w20 = 128^-1*zeta^181: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2dd516fe /* w21 = 128^-1*zeta^121: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe82937e8 /* w22 = 128^-1*zeta^61: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb6f1ed64 /* w23 = 128^-1*zeta^226: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4d83e22a /* w24 = 128^-1*zeta^166: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1061339a /* w25 = 128^-1*zeta^106: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6ee3c718 /* w26 = 128^-1*zeta^46: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe877f6c6 /* w27 = 128^-1*zeta^211: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xed5034e8 /* w28 = 128^-1*zeta^151: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9e564822 /* w29 = 128^-1*zeta^91: (w29 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x85448493 /* w30 = 128^-1*zeta^31: (w30 * -2^32 mod+- q) / q mod 2^32 */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
