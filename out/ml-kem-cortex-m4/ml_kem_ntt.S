/* ntt-gen wrote ml_kem_ntt.S (ring, digest dc6a2b762f32ab7f). */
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
 * void ml_kem_ntt(int16_t a[256])
 *
 * The forward transform of a. In place.
 * Input:   a must be in [-3328, 3328].
 * Output:  a is in [1532, 22015], and congruent to the result modulo 3329.
 * Align:   every array must be 4-byte aligned.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M4, with its DSP instructions.
 *
 * Layers 1-3 (Plantard, 2 coefficients to a register): [-3328, 3328] to [8322, 24968]
 * Layers 4-7 (Plantard, 2 coefficients to a register): [8322, 24968] to [1532, 22015]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   x2[j] is coefficient j after 2 layers, times any scale that a later twiddle is to take out. x0 is the
 *   input. Equations hold modulo q, and 'in [low, high]' bounds the integer.
 *   K rounds Plantard's product ((p >> 16) + K) * q >> 16, where p is the low word of an operand times its
 *   twiddle's word, or a sum of such.
 *   'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m.
 *   u1, u2, ... are values from part of the way through a step.
 *   Where a register holds neighbouring coefficients, what is said of j holds for each in turn.
 *   w1, w2, ... are twiddles that change as a loop runs: a load gives their first values.
 */
    .section .text.ml_kem_ntt,"0x20000006",%progbits
    .p2align 2
    .global ml_kem_ntt
    .type ml_kem_ntt, %function
    .thumb_func
ml_kem_ntt:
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
    /* Layers 1-3 (Plantard, 2 coefficients to a register): [-3328, 3328] to [8322, 24968] */
    /* q = 3329; zeta = 17; j = 8*i for i = 0..3 */
    movw    r1, #0x4105
    movt    r1, #0x4105                     /* 5q in each half */
    str.w   r1, [sp, #8]
    movw    r1, #0xc5b6
    movt    r1, #0x84f5                     /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #12]
    movw    r1, #0x72d0
    movt    r1, #0xcb2b                     /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #16]
    movw    r1, #0x6d5a
    movt    r1, #0x3072                     /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #20]
    movw    r1, #0x1612
    movt    r1, #0x91e1                     /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #24]
    movw    r1, #0xf89
    movt    r1, #0x4136                     /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #28]
    movw    r11, #10                        /* the rounding constant K */
    movw    r10, #3329                      /* q */
    movw    r9, #0xe465
    movt    r9, #0xc666                     /* w = zeta^32: (w * -2^32 mod+- q) / q mod 2^32 */
    movw    r8, #0x8b58
    movt    r8, #0xfcec                     /* w = zeta^96: (w * -2^32 mod+- q) / q mod 2^32 */
    addw    r1, r0, #64
    str.w   r1, [sp, #32]
.Lml_kem_ntt_loop1_inner:
    ldr.w   r1, [r0, #320]                  /* x0[j+160] */
    ldr.w   r2, [r0, #384]                  /* x0[j+192] */
    ldr     r3, [sp, #12]                   /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #8]                    /* 5q in each half */
    ldr.w   r5, [r0, #0]                    /* x0[j] */
    ldr.w   r6, [r0, #128]                  /* x0[j+64] */
    ldr.w   r7, [r0, #64]                   /* x0[j+32] */
    ldr.w   r12, [r0, #256]                 /* x0[j+128] */
    smlawb  lr, r3, r12, r11
    uadd16  r5, r5, r4                      /* x0[j] moved by 5q, in [13317, 19973] */
    smlawt  r12, r3, r12, r11
    smulwb  r12, r10, r12
    smlawb  lr, r10, lr, r5
    uadd16  r7, r7, r4                      /* x0[j+32] moved by 5q, in [13317, 19973] */
    add.w   r4, lr, r12, lsl #16            /* u1 = x0[j] + zeta^64*x0[j+128], in [11652, 21637] */
    smlawb  r12, r3, r1, r11
    smlawb  r12, r10, r12, r7
    smlawt  lr, r9, r6, r11
    smlawt  r3, r3, r1, r11
    smulwb  r3, r10, r3
    add.w   r3, r12, r3, lsl #16            /* u3 = x0[j+32] + zeta^64*x0[j+160], in [11652, 21637] */
    smlawb  r1, r9, r6, r11
    smlawb  r1, r8, r2, r1
    smlawb  r1, r10, r1, r4
    smlawt  r12, r8, r6, r11
    smlawt  lr, r8, r2, lr
    rsb.w   r5, r4, r5, lsl #1              /* u2 = x0[j] - zeta^64*x0[j+128], in [11653, 21638] */
    smlawb  r6, r8, r6, r11
    smlawb  r6, r9, r2, r6
    smlawb  r6, r10, r6, r5
    smlawt  r2, r9, r2, r12
    smulwb  r2, r10, r2
    smulwb  r12, r10, lr
    add.w   r1, r1, r12, lsl #16            /* x2[j] = u1 + zeta^32*x0[j+64] + zeta^96*x0[j+192], in [9987, 23301] */
    add.w   r6, r6, r2, lsl #16             /* x2[j+128] = u2 + zeta^96*x0[j+64] + zeta^32*x0[j+192], in [9988, 23302] */
    rsb.w   r4, r1, r4, lsl #1              /* x2[j+64] = u1 - zeta^32*x0[j+64] - zeta^96*x0[j+192], in [9988, 23302] */
    rsb.w   r7, r3, r7, lsl #1              /* u4 = x0[j+32] - zeta^64*x0[j+160], in [11653, 21638] */
    ldr.w   r2, [r0, #448]                  /* x0[j+224] */
    ldr.w   r12, [r0, #192]                 /* x0[j+96] */
    str.w   r1, [sp, #0]
    smlawb  r1, r8, r12, r11
    rsb.w   r5, r6, r5, lsl #1              /* x2[j+192] = u2 - zeta^96*x0[j+64] - zeta^32*x0[j+192], in [9989, 23303] */
    smlawb  r1, r9, r2, r1
    smlawt  lr, r8, r12, r11
    smlawt  lr, r9, r2, lr
    smlawb  r1, r10, r1, r7
    smulwb  lr, r10, lr
    add.w   r1, r1, lr, lsl #16             /* x2[j+160] = u4 + zeta^96*x0[j+96] + zeta^32*x0[j+224], in [9988, 23302] */
    smlawt  lr, r9, r12, r11
    smlawt  lr, r8, r2, lr
    smulwb  lr, r10, lr
    smlawb  r12, r9, r12, r11
    smlawb  r2, r8, r2, r12
    smlawb  r2, r10, r2, r3
    add.w   r2, r2, lr, lsl #16             /* x2[j+32] = u3 + zeta^32*x0[j+96] + zeta^96*x0[j+224], in [9987, 23301] */
    rsb.w   r3, r2, r3, lsl #1              /* x2[j+96] = u3 - zeta^32*x0[j+96] - zeta^96*x0[j+224], in [9988, 23302] */
    ldr.w   r12, [sp, #20]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    smlawt  lr, r12, r3, r11
    smulwb  lr, r10, lr
    smlawb  r3, r12, r3, r11
    smlawb  r3, r10, r3, r4
    add.w   r3, r3, lr, lsl #16             /* x3[j+64] = x2[j+64] + zeta^80*x2[j+96], in [8323, 24966] */
    rsb.w   r4, r3, r4, lsl #1              /* x3[j+96] = x2[j+64] - zeta^80*x2[j+96], in [8324, 24967] */
    ldr.w   r12, [sp, #24]                  /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #192]                  /* x3[j+96] */
    smlawb  r4, r12, r1, r11
    smlawb  r4, r10, r4, r6
    smlawt  r12, r12, r1, r11
    smulwb  r12, r10, r12
    add.w   r4, r4, r12, lsl #16            /* x3[j+128] = x2[j+128] + zeta^48*x2[j+160], in [8323, 24966] */
    rsb.w   r1, r1, r7, lsl #1              /* x2[j+224] = u4 - zeta^96*x0[j+96] - zeta^32*x0[j+224], in [9989, 23303] */
    ldr.w   r7, [sp, #16]                   /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #256]                  /* x3[j+128] */
    smlawt  r12, r7, r2, r11
    smlawb  r7, r7, r2, r11
    smulwb  r2, r10, r12
    rsb.w   r4, r4, r6, lsl #1              /* x3[j+160] = x2[j+128] - zeta^48*x2[j+160], in [8324, 24967] */
    ldr.w   r6, [sp, #28]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r0, #4]                   /* x0[j+2] */
    ldr.w   lr, [sp, #0]
    str.w   r4, [r0, #320]                  /* x3[j+160] */
    smlawb  r4, r6, r1, r11
    smlawb  r7, r10, r7, lr
    smlawt  r6, r6, r1, r11
    smulwb  r6, r10, r6
    smlawb  r4, r10, r4, r5
    add.w   r4, r4, r6, lsl #16             /* x3[j+192] = x2[j+192] + zeta^112*x2[j+224], in [8324, 24967] */
    rsb.w   r5, r4, r5, lsl #1              /* x3[j+224] = x2[j+192] - zeta^112*x2[j+224], in [8325, 24968] */
    ldr.w   r1, [sp, #8]                    /* 5q in each half */
    str.w   r5, [r0, #448]                  /* x3[j+224] */
    add.w   r7, r7, r2, lsl #16             /* x3[j] = x2[j] + zeta^16*x2[j+32], in [8322, 24965] */
    rsb.w   r2, r7, lr, lsl #1              /* x3[j+32] = x2[j] - zeta^16*x2[j+32], in [8323, 24966] */
    ldr.w   r5, [r0, #68]                   /* x0[j+34] */
    str.w   r4, [r0, #384]                  /* x3[j+192] */
    ldr.w   r4, [r0, #260]                  /* x0[j+130] */
    ldr.w   r6, [r0, #324]                  /* x0[j+162] */
    str.w   r3, [r0, #128]                  /* x3[j+64] */
    ldr.w   r3, [r0, #388]                  /* x0[j+194] */
    ldr.w   lr, [r0, #132]                  /* x0[j+66] */
    str     r2, [r0, #64]                   /* x3[j+32] */
    ldr     r2, [sp, #12]                   /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #0]                    /* x3[j] */
    uadd16  r7, r12, r1                     /* x0[j+2] moved by 5q, in [13317, 19973] */
    smlawt  r12, r2, r4, r11
    uadd16  r5, r5, r1                      /* x0[j+34] moved by 5q, in [13317, 19973] */
    smlawb  r4, r2, r4, r11
    smlawb  r4, r10, r4, r7
    smulwb  r1, r10, r12
    smlawt  r12, r8, lr, r11
    add.w   r4, r4, r1, lsl #16             /* u5 = x0[j+2] + zeta^64*x0[j+130], in [11652, 21637] */
    smlawt  r1, r2, r6, r11
    smlawt  r12, r9, r3, r12
    smlawb  r2, r2, r6, r11
    rsb.w   r7, r4, r7, lsl #1              /* u6 = x0[j+2] - zeta^64*x0[j+130], in [11653, 21638] */
    smulwb  r6, r10, r12
    smlawb  r2, r10, r2, r5
    smlawb  r12, r9, lr, r11
    smulwb  r1, r10, r1
    smlawb  r12, r8, r3, r12
    add.w   r2, r2, r1, lsl #16             /* u7 = x0[j+34] + zeta^64*x0[j+162], in [11652, 21637] */
    smlawt  r1, r9, lr, r11
    rsb.w   r5, r2, r5, lsl #1              /* u8 = x0[j+34] - zeta^64*x0[j+162], in [11653, 21638] */
    smlawt  r1, r8, r3, r1
    smlawb  r12, r10, r12, r4
    smlawb  lr, r8, lr, r11
    smlawb  r3, r9, r3, lr
    smlawb  r3, r10, r3, r7
    smulwb  r1, r10, r1
    add.w   r3, r3, r6, lsl #16             /* x2[j+130] = u6 + zeta^96*x0[j+66] + zeta^32*x0[j+194], in [9988, 23302] */
    rsb.w   r7, r3, r7, lsl #1              /* x2[j+194] = u6 - zeta^96*x0[j+66] - zeta^32*x0[j+194], in [9989, 23303] */
    add.w   r1, r12, r1, lsl #16            /* x2[j+2] = u5 + zeta^32*x0[j+66] + zeta^96*x0[j+194], in [9987, 23301] */
    ldr.w   r6, [r0, #452]                  /* x0[j+226] */
    ldr.w   r12, [r0, #196]                 /* x0[j+98] */
    str.w   r7, [sp, #0]
    smlawb  r7, r9, r12, r11
    smlawb  r7, r8, r6, r7
    smlawt  lr, r9, r12, r11
    smlawt  lr, r8, r6, lr
    smulwb  lr, r10, lr
    smlawb  r7, r10, r7, r2
    add.w   r7, r7, lr, lsl #16             /* x2[j+34] = u7 + zeta^32*x0[j+98] + zeta^96*x0[j+226], in [9987, 23301] */
    smlawb  lr, r8, r12, r11
    smlawt  r12, r8, r12, r11
    smlawb  lr, r9, r6, lr
    rsb.w   r2, r7, r2, lsl #1              /* x2[j+98] = u7 - zeta^32*x0[j+98] - zeta^96*x0[j+226], in [9988, 23302] */
    smlawt  r6, r9, r6, r12
    smulwb  r6, r10, r6
    smlawb  r12, r10, lr, r5
    ldr.w   lr, [sp, #16]                   /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    rsb.w   r4, r1, r4, lsl #1              /* x2[j+66] = u5 - zeta^32*x0[j+66] - zeta^96*x0[j+194], in [9988, 23302] */
    add.w   r6, r12, r6, lsl #16            /* x2[j+162] = u8 + zeta^96*x0[j+98] + zeta^32*x0[j+226], in [9988, 23302] */
    rsb.w   r5, r6, r5, lsl #1              /* x2[j+226] = u8 - zeta^96*x0[j+98] - zeta^32*x0[j+226], in [9989, 23303] */
    smlawb  r12, lr, r7, r11
    smlawt  r7, lr, r7, r11
    smlawb  r12, r10, r12, r1
    smulwb  r7, r10, r7
    add.w   r7, r12, r7, lsl #16            /* x3[j+2] = x2[j+2] + zeta^16*x2[j+34], in [8322, 24965] */
    rsb.w   r1, r7, r1, lsl #1              /* x3[j+34] = x2[j+2] - zeta^16*x2[j+34], in [8323, 24966] */
    ldr.w   r12, [sp, #28]                  /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #24]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #4]                    /* x3[j+2] */
    smlawb  r7, lr, r6, r11
    smlawb  r7, r10, r7, r3
    smlawt  r6, lr, r6, r11
    smlawb  lr, r12, r5, r11
    smlawt  r5, r12, r5, r11
    smulwb  r6, r10, r6
    add.w   r7, r7, r6, lsl #16             /* x3[j+130] = x2[j+130] + zeta^48*x2[j+162], in [8323, 24966] */
    smulwb  r5, r10, r5
    ldr.w   r6, [sp, #0]
    ldr.w   r12, [sp, #20]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [r0, #68]                   /* x3[j+34] */
    smlawb  r1, r12, r2, r11
    smlawt  r2, r12, r2, r11
    smlawb  r1, r10, r1, r4
    smulwb  r2, r10, r2
    add.w   r1, r1, r2, lsl #16             /* x3[j+66] = x2[j+66] + zeta^80*x2[j+98], in [8323, 24966] */
    smlawb  r2, r10, lr, r6
    add.w   r2, r2, r5, lsl #16             /* x3[j+194] = x2[j+194] + zeta^112*x2[j+226], in [8324, 24967] */
    rsb.w   r4, r1, r4, lsl #1              /* x3[j+98] = x2[j+66] - zeta^80*x2[j+98], in [8324, 24967] */
    rsb.w   r3, r7, r3, lsl #1              /* x3[j+162] = x2[j+130] - zeta^48*x2[j+162], in [8324, 24967] */
    str.w   r7, [r0, #260]                  /* x3[j+130] */
    ldr.w   r5, [r0, #8]                    /* x0[j+4] */
    str.w   r1, [r0, #132]                  /* x3[j+66] */
    rsb.w   r6, r2, r6, lsl #1              /* x3[j+226] = x2[j+194] - zeta^112*x2[j+226], in [8325, 24968] */
    ldr.w   r1, [r0, #72]                   /* x0[j+36] */
    ldr.w   r7, [r0, #264]                  /* x0[j+132] */
    ldr.w   r12, [r0, #136]                 /* x0[j+68] */
    str.w   r3, [r0, #324]                  /* x3[j+162] */
    ldr.w   r3, [r0, #392]                  /* x0[j+196] */
    str.w   r6, [r0, #452]                  /* x3[j+226] */
    ldr.w   r6, [sp, #8]                    /* 5q in each half */
    ldr.w   lr, [sp, #12]                   /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #196]                  /* x3[j+98] */
    smlawt  r4, lr, r7, r11
    str.w   r2, [r0, #388]                  /* x3[j+194] */
    smlawb  r7, lr, r7, r11
    smulwb  r4, r10, r4
    uadd16  r1, r1, r6                      /* x0[j+36] moved by 5q, in [13317, 19973] */
    smlawb  r2, r8, r12, r11
    uadd16  r5, r5, r6                      /* x0[j+4] moved by 5q, in [13317, 19973] */
    smlawb  r7, r10, r7, r5
    add.w   r7, r7, r4, lsl #16             /* u9 = x0[j+4] + zeta^64*x0[j+132], in [11652, 21637] */
    smlawb  r4, r9, r12, r11
    smlawt  r6, r8, r12, r11
    smlawt  r6, r9, r3, r6
    smlawt  r12, r9, r12, r11
    smlawb  r4, r8, r3, r4
    smulwb  r6, r10, r6
    smlawt  r12, r8, r3, r12
    rsb.w   r5, r7, r5, lsl #1              /* u10 = x0[j+4] - zeta^64*x0[j+132], in [11653, 21638] */
    smlawb  r4, r10, r4, r7
    smlawb  r3, r9, r3, r2
    smulwb  r2, r10, r12
    smlawb  r3, r10, r3, r5
    add.w   r3, r3, r6, lsl #16             /* x2[j+132] = u10 + zeta^96*x0[j+68] + zeta^32*x0[j+196], in [9988, 23302] */
    rsb.w   r5, r3, r5, lsl #1              /* x2[j+196] = u10 - zeta^96*x0[j+68] - zeta^32*x0[j+196], in [9989, 23303] */
    add.w   r4, r4, r2, lsl #16             /* x2[j+4] = u9 + zeta^32*x0[j+68] + zeta^96*x0[j+196], in [9987, 23301] */
    ldr.w   r2, [r0, #328]                  /* x0[j+164] */
    ldr.w   r6, [r0, #200]                  /* x0[j+100] */
    ldr.w   r12, [r0, #456]                 /* x0[j+228] */
    str.w   r3, [sp, #0]
    smlawb  r3, lr, r2, r11
    smlawt  r2, lr, r2, r11
    smlawb  lr, r8, r6, r11
    smulwb  r2, r10, r2
    smlawb  lr, r9, r12, lr
    smlawb  r3, r10, r3, r1
    add.w   r3, r3, r2, lsl #16             /* u11 = x0[j+36] + zeta^64*x0[j+164], in [11652, 21637] */
    smlawt  r2, r8, r6, r11
    smlawt  r2, r9, r12, r2
    smulwb  r2, r10, r2
    rsb.w   r1, r3, r1, lsl #1              /* u12 = x0[j+36] - zeta^64*x0[j+164], in [11653, 21638] */
    smlawb  lr, r10, lr, r1
    add.w   r2, lr, r2, lsl #16             /* x2[j+164] = u12 + zeta^96*x0[j+100] + zeta^32*x0[j+228], in [9988, 23302] */
    smlawt  lr, r9, r6, r11
    rsb.w   r7, r4, r7, lsl #1              /* x2[j+68] = u9 - zeta^32*x0[j+68] - zeta^96*x0[j+196], in [9988, 23302] */
    smlawt  lr, r8, r12, lr
    smulwb  lr, r10, lr
    smlawb  r6, r9, r6, r11
    smlawb  r6, r8, r12, r6
    smlawb  r6, r10, r6, r3
    ldr.w   r12, [sp, #16]                  /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    add.w   r6, r6, lr, lsl #16             /* x2[j+36] = u11 + zeta^32*x0[j+100] + zeta^96*x0[j+228], in [9987, 23301] */
    smlawb  lr, r12, r6, r11
    smlawt  r12, r12, r6, r11
    smulwb  r12, r10, r12
    smlawb  lr, r10, lr, r4
    rsb.w   r6, r6, r3, lsl #1              /* x2[j+100] = u11 - zeta^32*x0[j+100] - zeta^96*x0[j+228], in [9988, 23302] */
    add.w   r3, lr, r12, lsl #16            /* x3[j+4] = x2[j+4] + zeta^16*x2[j+36], in [8322, 24965] */
    rsb.w   r4, r3, r4, lsl #1              /* x3[j+36] = x2[j+4] - zeta^16*x2[j+36], in [8323, 24966] */
    ldr.w   r12, [sp, #24]                  /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #0]
    str.w   r4, [r0, #72]                   /* x3[j+36] */
    smlawt  r4, r12, r2, r11
    smulwb  r4, r10, r4
    rsb.w   r1, r2, r1, lsl #1              /* x2[j+228] = u12 - zeta^96*x0[j+100] - zeta^32*x0[j+228], in [9989, 23303] */
    smlawb  r2, r12, r2, r11
    smlawb  r2, r10, r2, lr
    add.w   r2, r2, r4, lsl #16             /* x3[j+132] = x2[j+132] + zeta^48*x2[j+164], in [8323, 24966] */
    rsb.w   r4, r2, lr, lsl #1              /* x3[j+164] = x2[j+132] - zeta^48*x2[j+164], in [8324, 24967] */
    ldr.w   r12, [sp, #20]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r0, #396]                  /* x0[j+198] */
    str.w   r2, [r0, #264]                  /* x3[j+132] */
    smlawt  r2, r12, r6, r11
    smulwb  r2, r10, r2
    smlawb  r6, r12, r6, r11
    str.w   r4, [r0, #328]                  /* x3[j+164] */
    smlawb  r6, r10, r6, r7
    add.w   r6, r6, r2, lsl #16             /* x3[j+68] = x2[j+68] + zeta^80*x2[j+100], in [8323, 24966] */
    ldr.w   r2, [sp, #28]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r6, [r0, #136]                  /* x3[j+68] */
    smlawb  r4, r2, r1, r11
    smlawb  r4, r10, r4, r5
    rsb.w   r6, r6, r7, lsl #1              /* x3[j+100] = x2[j+68] - zeta^80*x2[j+100], in [8324, 24967] */
    ldr.w   r7, [r0, #140]                  /* x0[j+70] */
    str.w   r3, [r0, #8]                    /* x3[j+4] */
    smlawt  r3, r8, r7, r11
    smlawt  r2, r2, r1, r11
    smulwb  r2, r10, r2
    add.w   r4, r4, r2, lsl #16             /* x3[j+196] = x2[j+196] + zeta^112*x2[j+228], in [8324, 24967] */
    str.w   r6, [r0, #200]                  /* x3[j+100] */
    rsb.w   r5, r4, r5, lsl #1              /* x3[j+228] = x2[j+196] - zeta^112*x2[j+228], in [8325, 24968] */
    ldr.w   r1, [r0, #76]                   /* x0[j+38] */
    str.w   r5, [r0, #456]                  /* x3[j+228] */
    ldr.w   r2, [r0, #268]                  /* x0[j+134] */
    ldr     r5, [sp, #8]                    /* 5q in each half */
    ldr     r6, [r0, #12]                   /* x0[j+6] */
    ldr.w   r12, [sp, #12]                  /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #392]                  /* x3[j+196] */
    uadd16  r1, r1, r5                      /* x0[j+38] moved by 5q, in [13317, 19973] */
    smlawb  r4, r12, r2, r11
    smlawt  r3, r9, lr, r3
    smulwb  r3, r10, r3
    uadd16  r6, r6, r5                      /* x0[j+6] moved by 5q, in [13317, 19973] */
    smlawt  r2, r12, r2, r11
    smlawb  r4, r10, r4, r6
    smulwb  r2, r10, r2
    add.w   r4, r4, r2, lsl #16             /* u13 = x0[j+6] + zeta^64*x0[j+134], in [11652, 21637] */
    smlawb  r2, r9, r7, r11
    smlawt  r5, r9, r7, r11
    smlawb  r7, r8, r7, r11
    smlawb  r7, r9, lr, r7
    smlawb  r2, r8, lr, r2
    smlawb  r2, r10, r2, r4
    rsb.w   r6, r4, r6, lsl #1              /* u14 = x0[j+6] - zeta^64*x0[j+134], in [11653, 21638] */
    smlawb  r7, r10, r7, r6
    smlawt  r5, r8, lr, r5
    smulwb  r5, r10, r5
    add.w   r2, r2, r5, lsl #16             /* x2[j+6] = u13 + zeta^32*x0[j+70] + zeta^96*x0[j+198], in [9987, 23301] */
    add.w   r7, r7, r3, lsl #16             /* x2[j+134] = u14 + zeta^96*x0[j+70] + zeta^32*x0[j+198], in [9988, 23302] */
    ldr.w   r3, [r0, #204]                  /* x0[j+102] */
    ldr.w   r5, [r0, #332]                  /* x0[j+166] */
    ldr.w   lr, [r0, #460]                  /* x0[j+230] */
    str.w   r7, [sp, #0]
    smlawt  r7, r12, r5, r11
    smlawb  r5, r12, r5, r11
    smulwb  r7, r10, r7
    smlawt  r12, r8, r3, r11
    smlawt  r12, r9, lr, r12
    smulwb  r12, r10, r12
    smlawb  r5, r10, r5, r1
    add.w   r5, r5, r7, lsl #16             /* u15 = x0[j+38] + zeta^64*x0[j+166], in [11652, 21637] */
    rsb.w   r1, r5, r1, lsl #1              /* u16 = x0[j+38] - zeta^64*x0[j+166], in [11653, 21638] */
    smlawb  r7, r8, r3, r11
    smlawb  r7, r9, lr, r7
    smlawb  r7, r10, r7, r1
    add.w   r7, r7, r12, lsl #16            /* x2[j+166] = u16 + zeta^96*x0[j+102] + zeta^32*x0[j+230], in [9988, 23302] */
    smlawt  r12, r9, r3, r11
    smlawt  r12, r8, lr, r12
    smulwb  r12, r10, r12
    smlawb  r3, r9, r3, r11
    smlawb  r3, r8, lr, r3
    smlawb  r3, r10, r3, r5
    add.w   r3, r3, r12, lsl #16            /* x2[j+38] = u15 + zeta^32*x0[j+102] + zeta^96*x0[j+230], in [9987, 23301] */
    rsb.w   r4, r2, r4, lsl #1              /* x2[j+70] = u13 - zeta^32*x0[j+70] - zeta^96*x0[j+198], in [9988, 23302] */
    ldr.w   r12, [sp, #16]                  /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    smlawb  lr, r12, r3, r11
    smlawb  lr, r10, lr, r2
    smlawt  r12, r12, r3, r11
    smulwb  r12, r10, r12
    add.w   r12, lr, r12, lsl #16           /* x3[j+6] = x2[j+6] + zeta^16*x2[j+38], in [8322, 24965] */
    ldr.w   lr, [sp, #20]                   /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r12, [r0, #12]                  /* x3[j+6] */
    rsb.w   r3, r3, r5, lsl #1              /* x2[j+102] = u15 - zeta^32*x0[j+102] - zeta^96*x0[j+230], in [9988, 23302] */
    rsb.w   r1, r7, r1, lsl #1              /* x2[j+230] = u16 - zeta^96*x0[j+102] - zeta^32*x0[j+230], in [9989, 23303] */
    rsb.w   r2, r12, r2, lsl #1             /* x3[j+38] = x2[j+6] - zeta^16*x2[j+38], in [8323, 24966] */
    smlawt  r5, lr, r3, r11
    smulwb  r5, r10, r5
    smlawb  r3, lr, r3, r11
    smlawb  r3, r10, r3, r4
    add.w   r3, r3, r5, lsl #16             /* x3[j+70] = x2[j+70] + zeta^80*x2[j+102], in [8323, 24966] */
    rsb.w   r4, r3, r4, lsl #1              /* x3[j+102] = x2[j+70] - zeta^80*x2[j+102], in [8324, 24967] */
    ldr.w   r5, [sp, #0]
    str.w   r4, [r0, #204]                  /* x3[j+102] */
    ldr.w   r4, [sp, #28]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #24]                  /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #140]                  /* x3[j+70] */
    smlawt  r3, r4, r1, r11
    smulwb  r3, r10, r3
    smlawb  lr, r12, r7, r11
    smlawt  r7, r12, r7, r11
    smlawb  r4, r4, r1, r11
    rsb.w   r6, r5, r6, lsl #1              /* x2[j+198] = u14 - zeta^96*x0[j+70] - zeta^32*x0[j+198], in [9989, 23303] */
    smlawb  r1, r10, lr, r5
    smulwb  r7, r10, r7
    smlawb  r4, r10, r4, r6
    add.w   r1, r1, r7, lsl #16             /* x3[j+134] = x2[j+134] + zeta^48*x2[j+166], in [8323, 24966] */
    add.w   r4, r4, r3, lsl #16             /* x3[j+198] = x2[j+198] + zeta^112*x2[j+230], in [8324, 24967] */
    str.w   r2, [r0, #76]                   /* x3[j+38] */
    str.w   r4, [r0, #396]                  /* x3[j+198] */
    rsb.w   r4, r4, r6, lsl #1              /* x3[j+230] = x2[j+198] - zeta^112*x2[j+230], in [8325, 24968] */
    str.w   r4, [r0, #460]                  /* x3[j+230] */
    rsb.w   r5, r1, r5, lsl #1              /* x3[j+166] = x2[j+134] - zeta^48*x2[j+166], in [8324, 24967] */
    str.w   r1, [r0, #268]                  /* x3[j+134] */
    str.w   r5, [r0, #332]                  /* x3[j+166] */
    ldr     r1, [sp, #32]
    adds    r0, #16
    cmp.w   r0, r1
    bne.w   .Lml_kem_ntt_loop1_inner
    /* Layers 4-7 (Plantard, 2 coefficients to a register): [8322, 24968] to [1532, 22015] */
    /* q = 3329; zeta = 17; j = 128*m for m = 0..1 */
    subw    r0, r0, #64
    movw    r1, #:lower16:.Lml_kem_ntt_loop2_table
    movt    r1, #:upper16:.Lml_kem_ntt_loop2_table
    movw    r11, #3329                      /* q */
    movw    r10, #10                        /* the rounding constant K */
    addw    r2, r0, #512
    str.w   r2, [sp, #40]
.Lml_kem_ntt_loop2_inner:
    ldr     r2, [r0, #0]                    /* x3[j] */
    ldr     r3, [r1, #12]                   /* w3 = zeta^12, zeta^36: (w3 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [r0, #16]                   /* x3[j+8] */
    ldr     r5, [r0, #32]                   /* x3[j+16] */
    ldr     r6, [r1, #4]                    /* w1 = zeta^8, zeta^24: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [r1, #8]                    /* w2 = zeta^4, zeta^12: (w2 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r0, #48]                  /* x3[j+24] */
    ldr.w   lr, [r1, #0]                    /* 2q in each half */
    lsr.w   r8, r2, #12
    and.w   r8, r8, #0xf000f
    mls     r2, r8, r11, r2
    smlawb  r8, r6, r5, r10
    add.w   r2, r2, lr                      /* x3[j] reduced, in [8192, 15355] */
    smlawb  lr, r11, r8, r2
    smlawb  r8, r7, r4, r10
    smlawt  r9, r7, r4, r10
    smlawb  r8, r3, r12, r8
    smlawt  r5, r6, r5, r10
    smulwb  r5, r11, r5
    add.w   r5, lr, r5, lsl #16             /* u1 = x3[j] + w1*x3[j+16], in [6527, 17019] */
    rsb.w   r2, r5, r2, lsl #1              /* u2 = x3[j] - w1*x3[j+16], in [6528, 17020] */
    smlawb  lr, r11, r8, r5
    smlawt  r8, r3, r12, r9
    smulwb  r8, r11, r8
    add.w   lr, lr, r8, lsl #16             /* x5[j] = u1 + w2*x3[j+8] + w3*x3[j+24], in [4862, 18683] */
    rsb.w   r5, lr, r5, lsl #1              /* x5[j+8] = u1 - w2*x3[j+8] - w3*x3[j+24], in [4863, 18684] */
    ldr.w   r8, [r1, #16]                   /* w4 = zeta^68, zeta^76: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #20]                   /* w5 = zeta^204, zeta^228: (w5 * -2^32 mod+- q) / q mod 2^32 */
    str.w   lr, [sp, #0]
    smlawb  lr, r8, r4, r10
    smlawb  lr, r9, r12, lr
    smlawb  lr, r11, lr, r2
    smlawt  r4, r8, r4, r10
    smlawt  r4, r9, r12, r4
    smulwb  r4, r11, r4
    add.w   r4, lr, r4, lsl #16             /* x5[j+16] = u2 + w4*x3[j+8] + w5*x3[j+24], in [4863, 18684] */
    rsb.w   r2, r4, r2, lsl #1              /* x5[j+24] = u2 - w4*x3[j+8] - w5*x3[j+24], in [4864, 18685] */
    str     r5, [sp, #4]
    ldr     r5, [r0, #36]                   /* x3[j+18] */
    ldr.w   r12, [r0, #4]                   /* x3[j+2] */
    str     r2, [sp, #8]
    ldr     r2, [r0, #52]                   /* x3[j+26] */
    ldr.w   lr, [r0, #20]                   /* x3[j+10] */
    str.w   r4, [sp, #12]
    smlawb  r4, r6, r5, r10
    smlawt  r5, r6, r5, r10
    smulwb  r5, r11, r5
    smlawb  r4, r11, r4, r12
    add.w   r4, r4, r5, lsl #16             /* u3 = x3[j+2] + w1*x3[j+18], in [6657, 26632] */
    smlawt  r5, r7, lr, r10
    smlawt  r5, r3, r2, r5
    smulwb  r5, r11, r5
    smlawb  r7, r7, lr, r10
    smlawb  r7, r3, r2, r7
    smlawb  r7, r11, r7, r4
    add.w   r7, r7, r5, lsl #16             /* x5[j+2] = u3 + w2*x3[j+10] + w3*x3[j+26], in [4992, 28296] */
    rsb.w   r5, r4, r12, lsl #1             /* u4 = x3[j+2] - w1*x3[j+18], in [6658, 26633] */
    smlawb  r12, r8, lr, r10
    smlawb  r12, r9, r2, r12
    smlawt  lr, r8, lr, r10
    smlawt  r2, r9, r2, lr
    smulwb  r2, r11, r2
    smlawb  r12, r11, r12, r5
    add.w   r2, r12, r2, lsl #16            /* x5[j+18] = u4 + w4*x3[j+10] + w5*x3[j+26], in [4993, 28297] */
    rsb.w   r5, r2, r5, lsl #1              /* x5[j+26] = u4 - w4*x3[j+10] - w5*x3[j+26], in [4994, 28298] */
    str.w   r5, [sp, #16]
    rsb.w   r4, r7, r4, lsl #1              /* x5[j+10] = u3 - w2*x3[j+10] - w3*x3[j+26], in [4993, 28297] */
    ldr.w   r5, [r0, #56]                   /* x3[j+28] */
    ldr.w   r12, [r0, #8]                   /* x3[j+4] */
    str     r4, [sp, #20]
    ldr     r4, [r0, #24]                   /* x3[j+12] */
    ldr.w   lr, [r0, #40]                   /* x3[j+20] */
    str.w   r2, [sp, #24]
    smlawb  r2, r6, lr, r10
    smlawt  r6, r6, lr, r10
    smulwb  r6, r11, r6
    smlawb  r2, r11, r2, r12
    smlawb  lr, r8, r4, r10
    smlawb  lr, r9, r5, lr
    add.w   r2, r2, r6, lsl #16             /* u5 = x3[j+4] + w1*x3[j+20], in [6657, 26632] */
    rsb.w   r6, r2, r12, lsl #1             /* u6 = x3[j+4] - w1*x3[j+20], in [6658, 26633] */
    smlawb  r12, r11, lr, r6
    smlawt  lr, r8, r4, r10
    smlawt  lr, r9, r5, lr
    smulwb  lr, r11, lr
    add.w   r12, r12, lr, lsl #16           /* x5[j+20] = u6 + w4*x3[j+12] + w5*x3[j+28], in [4993, 28297] */
    rsb.w   r6, r12, r6, lsl #1             /* x5[j+28] = u6 - w4*x3[j+12] - w5*x3[j+28], in [4994, 28298] */
    ldr.w   lr, [r1, #8]                    /* w2 = zeta^4, zeta^12: (w2 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r12, [sp, #28]
    smlawb  r12, lr, r4, r10
    smlawt  r4, lr, r4, r10
    smlawt  r4, r3, r5, r4
    smlawb  r5, r3, r5, r12
    smulwb  r4, r11, r4
    smlawb  r5, r11, r5, r2
    add.w   r5, r5, r4, lsl #16             /* x5[j+4] = u5 + w2*x3[j+12] + w3*x3[j+28], in [4992, 28296] */
    ldr.w   r4, [r0, #28]                   /* x3[j+14] */
    ldr.w   r12, [r0, #60]                  /* x3[j+30] */
    str.w   r6, [sp, #32]
    smlawt  r6, r8, r4, r10
    smlawb  r8, r8, r4, r10
    smlawb  r8, r9, r12, r8
    smlawt  r6, r9, r12, r6
    smlawb  r9, lr, r4, r10
    smulwb  r6, r11, r6
    smlawt  r4, lr, r4, r10
    smlawb  lr, r3, r12, r9
    rsb.w   r2, r5, r2, lsl #1              /* x5[j+12] = u5 - w2*x3[j+12] - w3*x3[j+28], in [4993, 28297] */
    smlawt  r3, r3, r12, r4
    smulwb  r3, r11, r3
    ldr.w   r4, [r0, #44]                   /* x3[j+22] */
    ldr.w   r12, [r1, #4]                   /* w1 = zeta^8, zeta^24: (w1 * -2^32 mod+- q) / q mod 2^32 */
    smlawt  r9, r12, r4, r10
    smlawb  r4, r12, r4, r10
    smulwb  r12, r11, r9
    ldr.w   r9, [r0, #12]                   /* x3[j+6] */
    smlawb  r4, r11, r4, r9
    add.w   r4, r4, r12, lsl #16            /* u7 = x3[j+6] + w1*x3[j+22], in [6657, 26632] */
    rsb.w   r12, r4, r9, lsl #1             /* u8 = x3[j+6] - w1*x3[j+22], in [6658, 26633] */
    smlawb  r8, r11, r8, r12
    add.w   r6, r8, r6, lsl #16             /* x5[j+22] = u8 + w4*x3[j+14] + w5*x3[j+30], in [4993, 28297] */
    smlawb  lr, r11, lr, r4
    ldr.w   r8, [r1, #24]                   /* w6 = zeta^2, zeta^6: (w6 * -2^32 mod+- q) / q mod 2^32 */
    smlawt  r9, r8, r5, r10
    add.w   r3, lr, r3, lsl #16             /* x5[j+6] = u7 + w2*x3[j+14] + w3*x3[j+30], in [4992, 28296] */
    smulwb  lr, r11, r9
    rsb.w   r4, r3, r4, lsl #1              /* x5[j+14] = u7 - w2*x3[j+14] - w3*x3[j+30], in [4993, 28297] */
    smlawb  r5, r8, r5, r10
    smlawt  r9, r8, r3, r10
    smlawb  r3, r8, r3, r10
    smulwb  r8, r11, r9
    smlawb  r3, r11, r3, r7
    add.w   r3, r3, r8, lsl #16             /* x6[j+2] = x5[j+2] + w6*x5[j+6], in [3327, 29960] */
    rsb.w   r7, r3, r7, lsl #1              /* x6[j+6] = x5[j+2] - w6*x5[j+6], in [3328, 29961] */
    ldr.w   r8, [sp, #0]
    ldr.w   r9, [r1, #32]                   /* w8 = zeta^65, zeta^67: (w8 * -2^32 mod+- q) / q mod 2^32 */
    smlawb  r5, r11, r5, r8
    add.w   r5, r5, lr, lsl #16             /* x6[j] = x5[j] + w6*x5[j+4], in [3197, 20347] */
    rsb.w   lr, r5, r8, lsl #1              /* x6[j+4] = x5[j] - w6*x5[j+4], in [3198, 20348] */
    smlawb  r8, r9, r7, r10
    smlawb  r8, r11, r8, lr
    smlawt  r7, r9, r7, r10
    smulwb  r7, r11, r7
    add.w   r7, r8, r7, lsl #16             /* x7[j+4] = x6[j+4] + w8*x6[j+6], in [1533, 22012] */
    rsb.w   lr, r7, lr, lsl #1              /* x7[j+6] = x6[j+4] - w8*x6[j+6], in [1534, 22013] */
    ldr.w   r8, [r1, #28]                   /* w7 = zeta^1, zeta^3: (w7 * -2^32 mod+- q) / q mod 2^32 */
    str.w   lr, [r0, #12]                   /* x7[j+6] */
    smlawb  lr, r8, r3, r10
    smlawt  r3, r8, r3, r10
    smulwb  r3, r11, r3
    smlawb  lr, r11, lr, r5
    add.w   r3, lr, r3, lsl #16             /* x7[j] = x6[j] + w7*x6[j+2], in [1532, 22011] */
    ldr.w   lr, [r1, #36]                   /* w9 = zeta^66, zeta^70: (w9 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #20]
    str.w   r3, [r0, #0]                    /* x7[j] */
    smlawt  r9, lr, r4, r10
    rsb.w   r3, r3, r5, lsl #1              /* x7[j+2] = x6[j] - w7*x6[j+2], in [1533, 22012] */
    smlawt  r5, lr, r2, r10
    smulwb  r5, r11, r5
    rsb.w   r12, r6, r12, lsl #1            /* x5[j+30] = u8 - w4*x3[j+14] - w5*x3[j+30], in [4994, 28298] */
    smlawb  r4, lr, r4, r10
    smulwb  r9, r11, r9
    smlawb  r4, r11, r4, r8
    smlawb  r2, lr, r2, r10
    add.w   r4, r4, r9, lsl #16             /* x6[j+10] = x5[j+10] + w9*x5[j+14], in [3328, 29961] */
    ldr.w   lr, [r1, #40]                   /* w10 = zeta^33, zeta^35: (w10 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [sp, #4]
    str.w   r7, [r0, #8]                    /* x7[j+4] */
    smlawt  r7, lr, r4, r10
    smlawb  r2, r11, r2, r9
    smlawb  lr, lr, r4, r10
    smulwb  r7, r11, r7
    add.w   r2, r2, r5, lsl #16             /* x6[j+8] = x5[j+8] + w9*x5[j+12], in [3198, 20348] */
    smlawb  r5, r11, lr, r2
    add.w   r5, r5, r7, lsl #16             /* x7[j+8] = x6[j+8] + w10*x6[j+10], in [1533, 22012] */
    rsb.w   r4, r4, r8, lsl #1              /* x6[j+14] = x5[j+10] - w9*x5[j+14], in [3329, 29962] */
    rsb.w   r7, r2, r9, lsl #1              /* x6[j+12] = x5[j+8] - w9*x5[j+12], in [3199, 20349] */
    ldr.w   lr, [sp, #12]
    ldr.w   r8, [r1, #44]                   /* w11 = zeta^97, zeta^99: (w11 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r5, [r0, #16]                   /* x7[j+8] */
    smlawb  r9, r8, r4, r10
    smlawt  r4, r8, r4, r10
    smulwb  r4, r11, r4
    smlawb  r8, r11, r9, r7
    rsb.w   r5, r5, r2, lsl #1              /* x7[j+10] = x6[j+8] - w10*x6[j+10], in [1534, 22013] */
    add.w   r4, r8, r4, lsl #16             /* x7[j+12] = x6[j+12] + w11*x6[j+14], in [1534, 22013] */
    ldr     r2, [sp, #24]
    str     r5, [r0, #20]                   /* x7[j+10] */
    rsb.w   r7, r4, r7, lsl #1              /* x7[j+14] = x6[j+12] - w11*x6[j+14], in [1535, 22014] */
    ldr.w   r5, [sp, #28]
    ldr.w   r8, [r1, #48]                   /* w12 = zeta^34, zeta^38: (w12 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #52]                   /* w13 = zeta^17, zeta^19: (w13 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #4]                    /* x7[j+2] */
    smlawt  r3, r8, r5, r10
    smlawb  r5, r8, r5, r10
    str.w   r4, [r0, #24]                   /* x7[j+12] */
    smulwb  r3, r11, r3
    smlawb  r5, r11, r5, lr
    add.w   r5, r5, r3, lsl #16             /* x6[j+16] = x5[j+16] + w12*x5[j+20], in [3198, 20348] */
    smlawt  r3, r8, r6, r10
    smulwb  r3, r11, r3
    smlawb  r6, r8, r6, r10
    smlawb  r6, r11, r6, r2
    add.w   r6, r6, r3, lsl #16             /* x6[j+18] = x5[j+18] + w12*x5[j+22], in [3328, 29961] */
    smlawb  r3, r9, r6, r10
    rsb.w   r2, r6, r2, lsl #1              /* x6[j+22] = x5[j+18] - w12*x5[j+22], in [3329, 29962] */
    smlawb  r3, r11, r3, r5
    smlawt  r6, r9, r6, r10
    smulwb  r6, r11, r6
    add.w   r3, r3, r6, lsl #16             /* x7[j+16] = x6[j+16] + w13*x6[j+18], in [1533, 22012] */
    rsb.w   r4, r5, lr, lsl #1              /* x6[j+20] = x5[j+16] - w12*x5[j+20], in [3199, 20349] */
    ldr     r6, [sp, #32]
    str     r7, [r0, #28]                   /* x7[j+14] */
    ldr.w   r7, [r1, #60]                   /* w15 = zeta^98, zeta^102: (w15 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #56]                   /* w14 = zeta^81, zeta^83: (w14 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #32]                   /* x7[j+16] */
    smlawt  r8, lr, r2, r10
    rsb.w   r3, r3, r5, lsl #1              /* x7[j+18] = x6[j+16] - w13*x6[j+18], in [1534, 22013] */
    smulwb  r5, r11, r8
    smlawb  r8, r7, r12, r10
    smlawt  r12, r7, r12, r10
    smlawb  r2, lr, r2, r10
    smlawb  r2, r11, r2, r4
    add.w   r2, r2, r5, lsl #16             /* x7[j+20] = x6[j+20] + w14*x6[j+22], in [1534, 22013] */
    rsb.w   r4, r2, r4, lsl #1              /* x7[j+22] = x6[j+20] - w14*x6[j+22], in [1535, 22014] */
    str     r4, [r0, #44]                   /* x7[j+22] */
    ldr     r4, [sp, #16]
    ldr.w   r5, [r0, #64]                   /* x3[j+32] */
    ldr.w   lr, [sp, #8]
    ldr.w   r9, [r1, #64]                   /* w16 = zeta^49, zeta^51: (w16 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #36]                   /* x7[j+18] */
    smulwb  r3, r11, r12
    smlawb  r12, r11, r8, r4
    add.w   r3, r12, r3, lsl #16            /* x6[j+26] = x5[j+26] + w15*x5[j+30], in [3329, 29962] */
    smlawb  r12, r9, r3, r10
    smlawb  r8, r7, r6, r10
    smlawt  r7, r7, r6, r10
    smlawb  r6, r11, r8, lr
    smlawt  r8, r9, r3, r10
    lsr.w   r9, r5, #12
    smulwb  r7, r11, r7
    add.w   r6, r6, r7, lsl #16             /* x6[j+24] = x5[j+24] + w15*x5[j+28], in [3199, 20349] */
    rsb.w   r7, r6, lr, lsl #1              /* x6[j+28] = x5[j+24] - w15*x5[j+28], in [3200, 20350] */
    smlawb  r12, r11, r12, r6
    smulwb  lr, r11, r8
    add.w   r12, r12, lr, lsl #16           /* x7[j+24] = x6[j+24] + w16*x6[j+26], in [1534, 22013] */
    str.w   r2, [r0, #40]                   /* x7[j+20] */
    rsb.w   r6, r12, r6, lsl #1             /* x7[j+26] = x6[j+24] - w16*x6[j+26], in [1535, 22014] */
    ldr.w   r2, [r1, #68]                   /* w17 = zeta^113, zeta^115: (w17 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r0, #96]                   /* x3[j+48] */
    str.w   r6, [r0, #52]                   /* x7[j+26] */
    and.w   r6, r9, #0xf000f
    rsb.w   r3, r3, r4, lsl #1              /* x6[j+30] = x5[j+26] - w15*x5[j+30], in [3330, 29963] */
    smlawt  r4, r2, r3, r10
    smulwb  r4, r11, r4
    smlawb  r2, r2, r3, r10
    smlawb  r2, r11, r2, r7
    mls     r6, r6, r11, r5
    ldr     r3, [r0, #112]                  /* x3[j+56] */
    ldr     r5, [r1, #88]                   /* w22 = zeta^44, zeta^68: (w22 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #84]                   /* w21 = zeta^100, zeta^108: (w21 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r12, [r0, #48]                  /* x7[j+24] */
    add.w   r2, r2, r4, lsl #16             /* x7[j+28] = x6[j+28] + w17*x6[j+30], in [1535, 22014] */
    rsb.w   r7, r2, r7, lsl #1              /* x7[j+30] = x6[j+28] - w17*x6[j+30], in [1536, 22015] */
    ldr.w   r4, [r0, #80]                   /* x3[j+40] */
    ldr.w   r12, [r1, #0]                   /* 2q in each half */
    ldr.w   r9, [r1, #72]                   /* w18 = zeta^72, zeta^88: (w18 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #60]                   /* x7[j+30] */
    smlawt  r7, r9, lr, r10
    add.w   r6, r6, r12                     /* x3[j+32] reduced, in [8192, 15355] */
    smulwb  r7, r11, r7
    smlawb  r12, r8, r4, r10
    smlawb  lr, r9, lr, r10
    smlawb  lr, r11, lr, r6
    add.w   r7, lr, r7, lsl #16             /* u9 = x3[j+32] + w18*x3[j+48], in [6527, 17019] */
    smlawt  lr, r8, r4, r10
    smlawt  lr, r5, r3, lr
    smlawb  r12, r5, r3, r12
    rsb.w   r6, r7, r6, lsl #1              /* u10 = x3[j+32] - w18*x3[j+48], in [6528, 17020] */
    smlawb  r12, r11, r12, r6
    smulwb  lr, r11, lr
    add.w   r12, r12, lr, lsl #16           /* x5[j+48] = u10 + w21*x3[j+40] + w22*x3[j+56], in [4863, 18684] */
    rsb.w   r6, r12, r6, lsl #1             /* x5[j+56] = u10 - w21*x3[j+40] - w22*x3[j+56], in [4864, 18685] */
    ldr.w   lr, [r1, #80]                   /* w20 = zeta^108, zeta^132: (w20 * -2^32 mod+- q) / q mod 2^32 */
    str     r2, [r0, #56]                   /* x7[j+28] */
    ldr     r2, [r1, #76]                   /* w19 = zeta^36, zeta^44: (w19 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r6, [sp, #8]
    smlawb  r6, r2, r4, r10
    smlawt  r4, r2, r4, r10
    smlawb  r6, lr, r3, r6
    smlawb  r6, r11, r6, r7
    smlawt  r3, lr, r3, r4
    smulwb  r3, r11, r3
    add.w   r6, r6, r3, lsl #16             /* x5[j+32] = u9 + w19*x3[j+40] + w20*x3[j+56], in [4862, 18683] */
    ldr     r3, [r0, #68]                   /* x3[j+34] */
    ldr     r4, [r0, #100]                  /* x3[j+50] */
    str.w   r12, [sp, #16]
    rsb.w   r7, r6, r7, lsl #1              /* x5[j+40] = u9 - w19*x3[j+40] - w20*x3[j+56], in [4863, 18684] */
    smlawb  r12, r9, r4, r10
    smlawb  r12, r11, r12, r3
    smlawt  r4, r9, r4, r10
    ldr.w   r9, [r0, #84]                   /* x3[j+42] */
    str.w   r7, [sp, #32]
    smulwb  r4, r11, r4
    add.w   r4, r12, r4, lsl #16            /* u11 = x3[j+34] + w18*x3[j+50], in [6657, 26632] */
    rsb.w   r3, r4, r3, lsl #1              /* u12 = x3[j+34] - w18*x3[j+50], in [6658, 26633] */
    ldr     r7, [r0, #116]                  /* x3[j+58] */
    str     r6, [sp, #28]
    smlawt  r6, r2, r9, r10
    smlawt  r6, lr, r7, r6
    smulwb  r6, r11, r6
    smlawb  r12, r2, r9, r10
    smlawb  r12, lr, r7, r12
    smlawb  r12, r11, r12, r4
    add.w   r6, r12, r6, lsl #16            /* x5[j+34] = u11 + w19*x3[j+42] + w20*x3[j+58], in [4992, 28296] */
    rsb.w   r4, r6, r4, lsl #1              /* x5[j+42] = u11 - w19*x3[j+42] - w20*x3[j+58], in [4993, 28297] */
    smlawt  r12, r8, r9, r10
    smlawt  r12, r5, r7, r12
    smulwb  r12, r11, r12
    smlawb  r9, r8, r9, r10
    smlawb  r7, r5, r7, r9
    smlawb  r7, r11, r7, r3
    add.w   r7, r7, r12, lsl #16            /* x5[j+50] = u12 + w21*x3[j+42] + w22*x3[j+58], in [4993, 28297] */
    rsb.w   r3, r7, r3, lsl #1              /* x5[j+58] = u12 - w21*x3[j+42] - w22*x3[j+58], in [4994, 28298] */
    ldr.w   r12, [r0, #72]                  /* x3[j+36] */
    str     r3, [sp, #24]
    ldr     r3, [r1, #72]                   /* w18 = zeta^72, zeta^88: (w18 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r0, #104]                  /* x3[j+52] */
    str.w   r7, [sp, #12]
    smlawb  r7, r3, r9, r10
    smlawt  r3, r3, r9, r10
    smlawb  r7, r11, r7, r12
    smulwb  r3, r11, r3
    add.w   r7, r7, r3, lsl #16             /* u13 = x3[j+36] + w18*x3[j+52], in [6657, 26632] */
    ldr.w   r3, [r0, #120]                  /* x3[j+60] */
    ldr.w   r9, [r0, #88]                   /* x3[j+44] */
    str.w   r4, [sp, #4]
    smlawb  r4, r8, r9, r10
    smlawb  r4, r5, r3, r4
    smlawt  r8, r8, r9, r10
    smlawt  r8, r5, r3, r8
    rsb.w   r12, r7, r12, lsl #1            /* u14 = x3[j+36] - w18*x3[j+52], in [6658, 26633] */
    smulwb  r8, r11, r8
    smlawb  r4, r11, r4, r12
    add.w   r4, r4, r8, lsl #16             /* x5[j+52] = u14 + w21*x3[j+44] + w22*x3[j+60], in [4993, 28297] */
    rsb.w   r12, r4, r12, lsl #1            /* x5[j+60] = u14 - w21*x3[j+44] - w22*x3[j+60], in [4994, 28298] */
    smlawt  r8, r2, r9, r10
    smlawb  r9, r2, r9, r10
    smlawt  r8, lr, r3, r8
    smulwb  r8, r11, r8
    smlawb  r3, lr, r3, r9
    str.w   r12, [sp, #20]
    smlawb  r3, r11, r3, r7
    add.w   r3, r3, r8, lsl #16             /* x5[j+36] = u13 + w19*x3[j+44] + w20*x3[j+60], in [4992, 28296] */
    rsb.w   r7, r3, r7, lsl #1              /* x5[j+44] = u13 - w19*x3[j+44] - w20*x3[j+60], in [4993, 28297] */
    ldr.w   r12, [r1, #84]                  /* w21 = zeta^100, zeta^108: (w21 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r0, #92]                   /* x3[j+46] */
    ldr.w   r9, [r0, #124]                  /* x3[j+62] */
    str.w   r4, [sp, #0]
    smlawb  r4, r12, r8, r10
    smlawt  r12, r12, r8, r10
    smlawt  r12, r5, r9, r12
    smlawb  r5, r5, r9, r4
    smlawt  r4, r2, r8, r10
    smlawt  r4, lr, r9, r4
    smlawb  r2, r2, r8, r10
    smlawb  r2, lr, r9, r2
    ldr.w   lr, [r1, #72]                   /* w18 = zeta^72, zeta^88: (w18 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r0, #108]                  /* x3[j+54] */
    smlawt  r9, lr, r8, r10
    smlawb  lr, lr, r8, r10
    ldr.w   r8, [r0, #76]                   /* x3[j+38] */
    smlawb  lr, r11, lr, r8
    smulwb  r9, r11, r9
    smulwb  r4, r11, r4
    add.w   lr, lr, r9, lsl #16             /* u15 = x3[j+38] + w18*x3[j+54], in [6657, 26632] */
    rsb.w   r8, lr, r8, lsl #1              /* u16 = x3[j+38] - w18*x3[j+54], in [6658, 26633] */
    ldr.w   r9, [r1, #92]                   /* w23 = zeta^18, zeta^22: (w23 * -2^32 mod+- q) / q mod 2^32 */
    smulwb  r12, r11, r12
    smlawb  r2, r11, r2, lr
    smlawb  r5, r11, r5, r8
    add.w   r5, r5, r12, lsl #16            /* x5[j+54] = u16 + w21*x3[j+46] + w22*x3[j+62], in [4993, 28297] */
    add.w   r2, r2, r4, lsl #16             /* x5[j+38] = u15 + w19*x3[j+46] + w20*x3[j+62], in [4992, 28296] */
    rsb.w   r4, r2, lr, lsl #1              /* x5[j+46] = u15 - w19*x3[j+46] - w20*x3[j+62], in [4993, 28297] */
    smlawt  r12, r9, r2, r10
    smlawb  r2, r9, r2, r10
    smlawt  lr, r9, r3, r10
    smlawb  r3, r9, r3, r10
    smulwb  lr, r11, lr
    smlawb  r2, r11, r2, r6
    smulwb  r12, r11, r12
    add.w   r2, r2, r12, lsl #16            /* x6[j+34] = x5[j+34] + w23*x5[j+38], in [3327, 29960] */
    rsb.w   r6, r2, r6, lsl #1              /* x6[j+38] = x5[j+34] - w23*x5[j+38], in [3328, 29961] */
    ldr.w   r12, [sp, #28]
    ldr.w   r9, [r1, #100]                  /* w25 = zeta^73, zeta^75: (w25 * -2^32 mod+- q) / q mod 2^32 */
    smlawb  r3, r11, r3, r12
    add.w   r3, r3, lr, lsl #16             /* x6[j+32] = x5[j+32] + w23*x5[j+36], in [3197, 20347] */
    smlawt  lr, r9, r6, r10
    smlawb  r6, r9, r6, r10
    rsb.w   r12, r3, r12, lsl #1            /* x6[j+36] = x5[j+32] - w23*x5[j+36], in [3198, 20348] */
    smlawb  r6, r11, r6, r12
    smulwb  lr, r11, lr
    add.w   r6, r6, lr, lsl #16             /* x7[j+36] = x6[j+36] + w25*x6[j+38], in [1533, 22012] */
    rsb.w   r12, r6, r12, lsl #1            /* x7[j+38] = x6[j+36] - w25*x6[j+38], in [1534, 22013] */
    ldr.w   lr, [r1, #96]                   /* w24 = zeta^9, zeta^11: (w24 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r12, [r0, #76]                  /* x7[j+38] */
    smlawt  r12, lr, r2, r10
    smulwb  r12, r11, r12
    smlawb  r2, lr, r2, r10
    smlawb  r2, r11, r2, r3
    add.w   r2, r2, r12, lsl #16            /* x7[j+32] = x6[j+32] + w24*x6[j+34], in [1532, 22011] */
    rsb.w   r3, r2, r3, lsl #1              /* x7[j+34] = x6[j+32] - w24*x6[j+34], in [1533, 22012] */
    ldr.w   r12, [sp, #32]
    ldr.w   lr, [r1, #104]                  /* w26 = zeta^82, zeta^86: (w26 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #68]                   /* x7[j+34] */
    smlawb  r3, lr, r7, r10
    smlawb  r3, r11, r3, r12
    smlawt  r7, lr, r7, r10
    ldr.w   r9, [sp, #4]
    str.w   r2, [r0, #64]                   /* x7[j+32] */
    smulwb  r7, r11, r7
    smlawb  r2, lr, r4, r10
    add.w   r3, r3, r7, lsl #16             /* x6[j+40] = x5[j+40] + w26*x5[j+44], in [3198, 20348] */
    smlawb  r2, r11, r2, r9
    smlawt  r4, lr, r4, r10
    ldr.w   r7, [r1, #116]                  /* w29 = zeta^50, zeta^54: (w29 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #108]                  /* w27 = zeta^41, zeta^43: (w27 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r6, [r0, #72]                   /* x7[j+36] */
    smulwb  r4, r11, r4
    add.w   r2, r2, r4, lsl #16             /* x6[j+42] = x5[j+42] + w26*x5[j+46], in [3328, 29961] */
    smlawb  r4, lr, r2, r10
    smlawt  r6, lr, r2, r10
    smlawb  r4, r11, r4, r3
    smulwb  r6, r11, r6
    add.w   r4, r4, r6, lsl #16             /* x7[j+40] = x6[j+40] + w27*x6[j+42], in [1533, 22012] */
    rsb.w   r6, r4, r3, lsl #1              /* x7[j+42] = x6[j+40] - w27*x6[j+42], in [1534, 22013] */
    rsb.w   r3, r3, r12, lsl #1             /* x6[j+44] = x5[j+40] - w26*x5[j+44], in [3199, 20349] */
    rsb.w   r2, r2, r9, lsl #1              /* x6[j+46] = x5[j+42] - w26*x5[j+46], in [3329, 29962] */
    str     r6, [r0, #84]                   /* x7[j+42] */
    ldr     r6, [r1, #112]                  /* w28 = zeta^105, zeta^107: (w28 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #80]                   /* x7[j+40] */
    smlawb  r4, r6, r2, r10
    smlawb  r4, r11, r4, r3
    rsb.w   r12, r5, r8, lsl #1             /* x5[j+62] = u16 - w21*x3[j+46] - w22*x3[j+62], in [4994, 28298] */
    smlawt  r6, r6, r2, r10
    smulwb  r6, r11, r6
    add.w   r4, r4, r6, lsl #16             /* x7[j+44] = x6[j+44] + w28*x6[j+46], in [1534, 22013] */
    ldr     r2, [sp, #12]
    ldr     r6, [r1, #124]                  /* w31 = zeta^89, zeta^91: (w31 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #120]                  /* w30 = zeta^25, zeta^27: (w30 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #16]
    str.w   r4, [r0, #88]                   /* x7[j+44] */
    rsb.w   r4, r4, r3, lsl #1              /* x7[j+46] = x6[j+44] - w28*x6[j+46], in [1535, 22014] */
    smlawt  r3, r7, r5, r10
    smulwb  r3, r11, r3
    smlawb  r5, r7, r5, r10
    smlawb  r5, r11, r5, r2
    add.w   r5, r5, r3, lsl #16             /* x6[j+50] = x5[j+50] + w29*x5[j+54], in [3328, 29961] */
    rsb.w   r2, r5, r2, lsl #1              /* x6[j+54] = x5[j+50] - w29*x5[j+54], in [3329, 29962] */
    smlawt  r3, r6, r2, r10
    ldr.w   r9, [sp, #0]
    str.w   r4, [r0, #92]                   /* x7[j+46] */
    smlawb  r4, r7, r9, r10
    smlawt  r7, r7, r9, r10
    smlawb  r4, r11, r4, r8
    smulwb  r7, r11, r7
    smulwb  r3, r11, r3
    smlawb  r9, lr, r5, r10
    add.w   r4, r4, r7, lsl #16             /* x6[j+48] = x5[j+48] + w29*x5[j+52], in [3198, 20348] */
    smlawt  r5, lr, r5, r10
    rsb.w   r7, r4, r8, lsl #1              /* x6[j+52] = x5[j+48] - w29*x5[j+52], in [3199, 20349] */
    smlawb  lr, r11, r9, r4
    smulwb  r5, r11, r5
    smlawb  r6, r6, r2, r10
    add.w   r5, lr, r5, lsl #16             /* x7[j+48] = x6[j+48] + w30*x6[j+50], in [1533, 22012] */
    smlawb  r6, r11, r6, r7
    add.w   r6, r6, r3, lsl #16             /* x7[j+52] = x6[j+52] + w31*x6[j+54], in [1534, 22013] */
    rsb.w   r4, r5, r4, lsl #1              /* x7[j+50] = x6[j+48] - w30*x6[j+50], in [1534, 22013] */
    ldr.w   r2, [r1, #128]                  /* w32 = zeta^114, zeta^118: (w32 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r6, [r0, #104]                  /* x7[j+52] */
    smlawt  r3, r2, r12, r10
    ldr.w   lr, [r1, #132]                  /* w33 = zeta^57, zeta^59: (w33 * -2^32 mod+- q) / q mod 2^32 */
    str     r4, [r0, #100]                  /* x7[j+50] */
    str     r5, [r0, #96]                   /* x7[j+48] */
    rsb.w   r6, r6, r7, lsl #1              /* x7[j+54] = x6[j+52] - w31*x6[j+54], in [1535, 22014] */
    ldr.w   r4, [r0, #128]                  /* x3[j+64] */
    ldr     r5, [sp, #20]
    ldr     r7, [sp, #8]
    ldr.w   r8, [r1, #136]                  /* w34 = zeta^121, zeta^123: (w34 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [sp, #24]
    str.w   r6, [r0, #108]                  /* x7[j+54] */
    smlawb  r6, r2, r5, r10
    smlawb  r6, r11, r6, r7
    smlawt  r5, r2, r5, r10
    smlawb  r2, r2, r12, r10
    smulwb  r5, r11, r5
    add.w   r6, r6, r5, lsl #16             /* x6[j+56] = x5[j+56] + w32*x5[j+60], in [3199, 20349] */
    smlawb  r2, r11, r2, r9
    smulwb  r3, r11, r3
    add.w   r2, r2, r3, lsl #16             /* x6[j+58] = x5[j+58] + w32*x5[j+62], in [3329, 29962] */
    smlawb  r3, lr, r2, r10
    rsb.w   r7, r6, r7, lsl #1              /* x6[j+60] = x5[j+56] - w32*x5[j+60], in [3200, 20350] */
    smlawb  r3, r11, r3, r6
    rsb.w   r5, r2, r9, lsl #1              /* x6[j+62] = x5[j+58] - w32*x5[j+62], in [3330, 29963] */
    smlawt  r2, lr, r2, r10
    smulwb  r2, r11, r2
    smlawb  r12, r8, r5, r10
    smlawb  r12, r11, r12, r7
    lsr.w   lr, r4, #12
    and.w   lr, lr, #0xf000f
    mls     r4, lr, r11, r4
    smlawt  r5, r8, r5, r10
    smulwb  r5, r11, r5
    add.w   r5, r12, r5, lsl #16            /* x7[j+60] = x6[j+60] + w34*x6[j+62], in [1535, 22014] */
    add.w   r3, r3, r2, lsl #16             /* x7[j+56] = x6[j+56] + w33*x6[j+58], in [1534, 22013] */
    rsb.w   r7, r5, r7, lsl #1              /* x7[j+62] = x6[j+60] - w34*x6[j+62], in [1536, 22015] */
    ldr.w   r2, [r0, #144]                  /* x3[j+72] */
    ldr.w   r12, [r1, #0]                   /* 2q in each half */
    str     r3, [r0, #112]                  /* x7[j+56] */
    str     r5, [r0, #120]                  /* x7[j+60] */
    str.w   r7, [r0, #124]                  /* x7[j+62] */
    rsb.w   r3, r3, r6, lsl #1              /* x7[j+58] = x6[j+56] - w33*x6[j+58], in [1535, 22014] */
    add.w   r4, r4, r12                     /* x3[j+64] reduced, in [8192, 15355] */
    ldr.w   r5, [r0, #160]                  /* x3[j+80] */
    ldr.w   r6, [r1, #152]                  /* w38 = zeta^84, zeta^92: (w38 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r7, [r1, #156]                  /* w39 = zeta^252, zeta^20: (w39 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r0, #176]                 /* x3[j+88] */
    ldr.w   lr, [r1, #140]                  /* w35 = zeta^40, zeta^56: (w35 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #116]                  /* x7[j+58] */
    smlawt  r3, r6, r2, r10
    smlawb  r8, lr, r5, r10
    smlawt  r3, r7, r12, r3
    smlawb  r8, r11, r8, r4
    smlawb  r9, r6, r2, r10
    smlawb  r9, r7, r12, r9
    smlawt  r5, lr, r5, r10
    smulwb  r3, r11, r3
    smulwb  r5, r11, r5
    add.w   r5, r8, r5, lsl #16             /* u17 = x3[j+64] + w35*x3[j+80], in [6527, 17019] */
    rsb.w   r4, r5, r4, lsl #1              /* u18 = x3[j+64] - w35*x3[j+80], in [6528, 17020] */
    smlawb  r8, r11, r9, r4
    add.w   r3, r8, r3, lsl #16             /* x5[j+80] = u18 + w38*x3[j+72] + w39*x3[j+88], in [4863, 18684] */
    rsb.w   r4, r3, r4, lsl #1              /* x5[j+88] = u18 - w38*x3[j+72] - w39*x3[j+88], in [4864, 18685] */
    ldr.w   r8, [r1, #148]                  /* w37 = zeta^60, zeta^84: (w37 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #144]                  /* w36 = zeta^20, zeta^28: (w36 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [sp, #24]
    smlawb  r3, r9, r2, r10
    smlawb  r3, r8, r12, r3
    smlawt  r2, r9, r2, r10
    smlawt  r2, r8, r12, r2
    smulwb  r2, r11, r2
    smlawb  r3, r11, r3, r5
    add.w   r3, r3, r2, lsl #16             /* x5[j+64] = u17 + w36*x3[j+72] + w37*x3[j+88], in [4862, 18683] */
    rsb.w   r5, r3, r5, lsl #1              /* x5[j+72] = u17 - w36*x3[j+72] - w37*x3[j+88], in [4863, 18684] */
    ldr.w   r2, [r0, #132]                  /* x3[j+66] */
    ldr.w   r12, [r0, #164]                 /* x3[j+82] */
    str.w   r5, [sp, #8]
    smlawb  r5, lr, r12, r10
    str.w   r4, [sp, #20]
    smlawt  r4, lr, r12, r10
    smulwb  r4, r11, r4
    smlawb  r5, r11, r5, r2
    ldr.w   r12, [r0, #180]                 /* x3[j+90] */
    ldr.w   r9, [r0, #148]                  /* x3[j+74] */
    str.w   r3, [sp, #0]
    add.w   r5, r5, r4, lsl #16             /* u19 = x3[j+66] + w35*x3[j+82], in [6657, 26632] */
    smlawb  r3, r6, r9, r10
    rsb.w   r2, r5, r2, lsl #1              /* u20 = x3[j+66] - w35*x3[j+82], in [6658, 26633] */
    smlawt  r4, r6, r9, r10
    smlawb  r3, r7, r12, r3
    smlawb  r3, r11, r3, r2
    smlawt  r4, r7, r12, r4
    smulwb  r4, r11, r4
    add.w   r3, r3, r4, lsl #16             /* x5[j+82] = u20 + w38*x3[j+74] + w39*x3[j+90], in [4993, 28297] */
    rsb.w   r2, r3, r2, lsl #1              /* x5[j+90] = u20 - w38*x3[j+74] - w39*x3[j+90], in [4994, 28298] */
    ldr.w   r4, [r0, #168]                  /* x3[j+84] */
    str.w   r2, [sp, #16]
    ldr.w   r2, [r1, #144]                  /* w36 = zeta^20, zeta^28: (w36 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [sp, #12]
    smlawb  r3, r2, r9, r10
    smlawb  r3, r8, r12, r3
    smlawb  r3, r11, r3, r5
    smlawt  r9, r2, r9, r10
    smlawt  r12, r8, r12, r9
    smulwb  r12, r11, r12
    smlawt  r9, lr, r4, r10
    add.w   r3, r3, r12, lsl #16            /* x5[j+66] = u19 + w36*x3[j+74] + w37*x3[j+90], in [4992, 28296] */
    rsb.w   r5, r3, r5, lsl #1              /* x5[j+74] = u19 - w36*x3[j+74] - w37*x3[j+90], in [4993, 28297] */
    smulwb  r12, r11, r9
    ldr.w   r9, [r0, #136]                  /* x3[j+68] */
    str.w   r3, [sp, #4]
    smlawb  r4, lr, r4, r10
    ldr.w   r3, [r0, #184]                  /* x3[j+92] */
    ldr.w   lr, [r0, #152]                  /* x3[j+76] */
    str.w   r5, [sp, #32]
    smlawt  r5, r6, lr, r10
    smlawb  r4, r11, r4, r9
    add.w   r4, r4, r12, lsl #16            /* u21 = x3[j+68] + w35*x3[j+84], in [6657, 26632] */
    rsb.w   r12, r4, r9, lsl #1             /* u22 = x3[j+68] - w35*x3[j+84], in [6658, 26633] */
    smlawt  r5, r7, r3, r5
    smlawb  r9, r6, lr, r10
    smlawb  r9, r7, r3, r9
    smulwb  r5, r11, r5
    smlawb  r9, r11, r9, r12
    add.w   r5, r9, r5, lsl #16             /* x5[j+84] = u22 + w38*x3[j+76] + w39*x3[j+92], in [4993, 28297] */
    smlawb  r9, r2, lr, r10
    smlawb  r9, r8, r3, r9
    smlawb  r9, r11, r9, r4
    smlawt  lr, r2, lr, r10
    rsb.w   r12, r5, r12, lsl #1            /* x5[j+92] = u22 - w38*x3[j+76] - w39*x3[j+92], in [4994, 28298] */
    smlawt  r3, r8, r3, lr
    smulwb  r3, r11, r3
    add.w   r3, r9, r3, lsl #16             /* x5[j+68] = u21 + w36*x3[j+76] + w37*x3[j+92], in [4992, 28296] */
    ldr.w   lr, [r0, #188]                  /* x3[j+94] */
    ldr.w   r9, [r0, #156]                  /* x3[j+78] */
    str.w   r5, [sp, #28]
    smlawb  r5, r2, r9, r10
    smlawt  r2, r2, r9, r10
    smlawb  r5, r8, lr, r5
    smlawt  r2, r8, lr, r2
    smlawt  r8, r6, r9, r10
    smlawb  r6, r6, r9, r10
    smlawt  r8, r7, lr, r8
    smlawb  r7, r7, lr, r6
    ldr.w   r6, [r0, #140]                  /* x3[j+70] */
    ldr.w   lr, [r0, #172]                  /* x3[j+86] */
    ldr.w   r9, [r1, #140]                  /* w35 = zeta^40, zeta^56: (w35 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r12, [sp, #36]
    smulwb  r12, r11, r8
    smlawt  r8, r9, lr, r10
    smulwb  r8, r11, r8
    rsb.w   r4, r3, r4, lsl #1              /* x5[j+76] = u21 - w36*x3[j+76] - w37*x3[j+92], in [4993, 28297] */
    smulwb  r2, r11, r2
    smlawb  lr, r9, lr, r10
    smlawb  lr, r11, lr, r6
    add.w   lr, lr, r8, lsl #16             /* u23 = x3[j+70] + w35*x3[j+86], in [6657, 26632] */
    rsb.w   r6, lr, r6, lsl #1              /* u24 = x3[j+70] - w35*x3[j+86], in [6658, 26633] */
    smlawb  r7, r11, r7, r6
    smlawb  r5, r11, r5, lr
    add.w   r5, r5, r2, lsl #16             /* x5[j+70] = u23 + w36*x3[j+78] + w37*x3[j+94], in [4992, 28296] */
    ldr.w   r2, [r1, #160]                  /* w40 = zeta^10, zeta^14: (w40 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #4]
    smlawt  r9, r2, r3, r10
    smlawb  r3, r2, r3, r10
    add.w   r7, r7, r12, lsl #16            /* x5[j+86] = u24 + w38*x3[j+78] + w39*x3[j+94], in [4993, 28297] */
    smlawb  r12, r2, r5, r10
    smulwb  r9, r11, r9
    smlawb  r12, r11, r12, r8
    smlawt  r2, r2, r5, r10
    smulwb  r2, r11, r2
    rsb.w   r5, r5, lr, lsl #1              /* x5[j+78] = u23 - w36*x3[j+78] - w37*x3[j+94], in [4993, 28297] */
    add.w   r2, r12, r2, lsl #16            /* x6[j+66] = x5[j+66] + w40*x5[j+70], in [3327, 29960] */
    ldr.w   r12, [r1, #164]                 /* w41 = zeta^5, zeta^7: (w41 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #0]
    smlawb  r3, r11, r3, lr
    add.w   r3, r3, r9, lsl #16             /* x6[j+64] = x5[j+64] + w40*x5[j+68], in [3197, 20347] */
    rsb.w   lr, r3, lr, lsl #1              /* x6[j+68] = x5[j+64] - w40*x5[j+68], in [3198, 20348] */
    smlawt  r9, r12, r2, r10
    smlawb  r12, r12, r2, r10
    smlawb  r12, r11, r12, r3
    smulwb  r9, r11, r9
    add.w   r12, r12, r9, lsl #16           /* x7[j+64] = x6[j+64] + w41*x6[j+66], in [1532, 22011] */
    rsb.w   r3, r12, r3, lsl #1             /* x7[j+66] = x6[j+64] - w41*x6[j+66], in [1533, 22012] */
    rsb.w   r2, r2, r8, lsl #1              /* x6[j+70] = x5[j+66] - w40*x5[j+70], in [3328, 29961] */
    str.w   r3, [r0, #132]                  /* x7[j+66] */
    ldr.w   r3, [r1, #180]                  /* w45 = zeta^101, zeta^103: (w45 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #168]                  /* w42 = zeta^69, zeta^71: (w42 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r12, [r0, #128]                 /* x7[j+64] */
    smlawt  r12, r8, r2, r10
    smulwb  r12, r11, r12
    smlawb  r2, r8, r2, r10
    smlawb  r2, r11, r2, lr
    add.w   r2, r2, r12, lsl #16            /* x7[j+68] = x6[j+68] + w42*x6[j+70], in [1533, 22012] */
    ldr.w   r12, [sp, #32]
    ldr.w   r8, [r1, #172]                  /* w43 = zeta^74, zeta^78: (w43 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [r0, #136]                  /* x7[j+68] */
    smlawb  r9, r8, r4, r10
    rsb.w   r2, r2, lr, lsl #1              /* x7[j+70] = x6[j+68] - w42*x6[j+70], in [1534, 22013] */
    smlawt  lr, r8, r5, r10
    smlawt  r4, r8, r4, r10
    smlawb  r5, r8, r5, r10
    smlawb  r5, r11, r5, r12
    smulwb  lr, r11, lr
    add.w   r5, r5, lr, lsl #16             /* x6[j+74] = x5[j+74] + w43*x5[j+78], in [3328, 29961] */
    rsb.w   r12, r5, r12, lsl #1            /* x6[j+78] = x5[j+74] - w43*x5[j+78], in [3329, 29962] */
    smlawt  lr, r3, r12, r10
    smlawb  r3, r3, r12, r10
    ldr.w   r12, [r1, #176]                 /* w44 = zeta^37, zeta^39: (w44 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #8]
    str.w   r2, [r0, #140]                  /* x7[j+70] */
    smlawb  r2, r11, r9, r8
    smulwb  r4, r11, r4
    smlawt  r9, r12, r5, r10
    add.w   r2, r2, r4, lsl #16             /* x6[j+72] = x5[j+72] + w43*x5[j+76], in [3198, 20348] */
    smulwb  r4, r11, r9
    smlawb  r5, r12, r5, r10
    smlawb  r5, r11, r5, r2
    add.w   r5, r5, r4, lsl #16             /* x7[j+72] = x6[j+72] + w44*x6[j+74], in [1533, 22012] */
    rsb.w   r6, r7, r6, lsl #1              /* x5[j+94] = u24 - w38*x3[j+78] - w39*x3[j+94], in [4994, 28298] */
    rsb.w   r4, r2, r8, lsl #1              /* x6[j+76] = x5[j+72] - w43*x5[j+76], in [3199, 20349] */
    str.w   r5, [r0, #144]                  /* x7[j+72] */
    rsb.w   r5, r5, r2, lsl #1              /* x7[j+74] = x6[j+72] - w44*x6[j+74], in [1534, 22013] */
    smlawb  r3, r11, r3, r4
    smulwb  r2, r11, lr
    add.w   r3, r3, r2, lsl #16             /* x7[j+76] = x6[j+76] + w45*x6[j+78], in [1534, 22013] */
    rsb.w   r4, r3, r4, lsl #1              /* x7[j+78] = x6[j+76] - w45*x6[j+78], in [1535, 22014] */
    ldr.w   r2, [sp, #24]
    str.w   r4, [r0, #156]                  /* x7[j+78] */
    ldr.w   r4, [r1, #192]                  /* w48 = zeta^85, zeta^87: (w48 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #184]                 /* w46 = zeta^42, zeta^46: (w46 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #188]                  /* w47 = zeta^21, zeta^23: (w47 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #12]
    str.w   r3, [r0, #152]                  /* x7[j+76] */
    ldr.w   r3, [sp, #28]
    str.w   r5, [r0, #148]                  /* x7[j+74] */
    smlawt  r5, r12, r3, r10
    smlawb  r9, r12, r7, r10
    smlawt  r7, r12, r7, r10
    smulwb  r7, r11, r7
    smlawb  r9, r11, r9, r8
    add.w   r7, r9, r7, lsl #16             /* x6[j+82] = x5[j+82] + w46*x5[j+86], in [3328, 29961] */
    rsb.w   r8, r7, r8, lsl #1              /* x6[j+86] = x5[j+82] - w46*x5[j+86], in [3329, 29962] */
    smulwb  r5, r11, r5
    smlawb  r3, r12, r3, r10
    smlawb  r12, r4, r8, r10
    smlawb  r9, lr, r7, r10
    smlawt  r7, lr, r7, r10
    smlawt  r4, r4, r8, r10
    smulwb  r4, r11, r4
    smulwb  r7, r11, r7
    smlawb  r3, r11, r3, r2
    add.w   r3, r3, r5, lsl #16             /* x6[j+80] = x5[j+80] + w46*x5[j+84], in [3198, 20348] */
    rsb.w   r2, r3, r2, lsl #1              /* x6[j+84] = x5[j+80] - w46*x5[j+84], in [3199, 20349] */
    smlawb  r5, r11, r12, r2
    add.w   r5, r5, r4, lsl #16             /* x7[j+84] = x6[j+84] + w48*x6[j+86], in [1534, 22013] */
    rsb.w   r2, r5, r2, lsl #1              /* x7[j+86] = x6[j+84] - w48*x6[j+86], in [1535, 22014] */
    smlawb  r4, r11, r9, r3
    add.w   r4, r4, r7, lsl #16             /* x7[j+80] = x6[j+80] + w47*x6[j+82], in [1533, 22012] */
    rsb.w   r3, r4, r3, lsl #1              /* x7[j+82] = x6[j+80] - w47*x6[j+82], in [1534, 22013] */
    ldr.w   r7, [sp, #16]
    ldr.w   r12, [sp, #20]
    ldr.w   lr, [sp, #36]
    ldr.w   r8, [r1, #196]                  /* w49 = zeta^106, zeta^110: (w49 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #164]                  /* x7[j+82] */
    smlawb  r3, r8, r6, r10
    smlawt  r6, r8, r6, r10
    smlawb  r9, r8, lr, r10
    smlawb  r9, r11, r9, r12
    smlawb  r3, r11, r3, r7
    smlawt  lr, r8, lr, r10
    smulwb  lr, r11, lr
    smulwb  r6, r11, r6
    add.w   r3, r3, r6, lsl #16             /* x6[j+90] = x5[j+90] + w49*x5[j+94], in [3329, 29962] */
    add.w   r6, r9, lr, lsl #16             /* x6[j+88] = x5[j+88] + w49*x5[j+92], in [3199, 20349] */
    rsb.w   r12, r6, r12, lsl #1            /* x6[j+92] = x5[j+88] - w49*x5[j+92], in [3200, 20350] */
    ldr.w   lr, [r1, #200]                  /* w50 = zeta^53, zeta^55: (w50 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r4, [r0, #160]                  /* x7[j+80] */
    smlawt  r4, lr, r3, r10
    smulwb  r4, r11, r4
    smlawb  lr, lr, r3, r10
    smlawb  lr, r11, lr, r6
    add.w   r4, lr, r4, lsl #16             /* x7[j+88] = x6[j+88] + w50*x6[j+90], in [1534, 22013] */
    rsb.w   r6, r4, r6, lsl #1              /* x7[j+90] = x6[j+88] - w50*x6[j+90], in [1535, 22014] */
    ldr.w   lr, [r0, #224]                  /* x3[j+112] */
    ldr.w   r8, [r1, #204]                  /* w51 = zeta^117, zeta^119: (w51 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [r0, #172]                  /* x7[j+86] */
    ldr.w   r2, [r1, #208]                  /* w52 = zeta^104, zeta^120: (w52 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r0, #192]                  /* x3[j+96] */
    str.w   r4, [r0, #176]                  /* x7[j+88] */
    lsr.w   r4, r9, #12
    rsb.w   r3, r3, r7, lsl #1              /* x6[j+94] = x5[j+90] - w49*x5[j+94], in [3330, 29963] */
    and.w   r4, r4, #0xf000f
    mls     r4, r4, r11, r9
    smlawb  r7, r8, r3, r10
    smlawt  r3, r8, r3, r10
    smlawb  r7, r11, r7, r12
    smulwb  r3, r11, r3
    ldr.w   r8, [r1, #0]                    /* 2q in each half */
    str.w   r6, [r0, #180]                  /* x7[j+90] */
    add.w   r7, r7, r3, lsl #16             /* x7[j+92] = x6[j+92] + w51*x6[j+94], in [1535, 22014] */
    rsb.w   r3, r7, r12, lsl #1             /* x7[j+94] = x6[j+92] - w51*x6[j+94], in [1536, 22015] */
    add.w   r4, r4, r8                      /* x3[j+96] reduced, in [8192, 15355] */
    smlawt  r6, r2, lr, r10
    smulwb  r6, r11, r6
    smlawb  r12, r2, lr, r10
    smlawb  r12, r11, r12, r4
    add.w   r6, r12, r6, lsl #16            /* u25 = x3[j+96] + w52*x3[j+112], in [6527, 17019] */
    ldr.w   r12, [r0, #240]                 /* x3[j+120] */
    ldr.w   lr, [r1, #216]                  /* w54 = zeta^156, zeta^180: (w54 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #212]                  /* w53 = zeta^52, zeta^60: (w53 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r7, [r0, #184]                  /* x7[j+92] */
    ldr.w   r7, [r0, #208]                  /* x3[j+104] */
    str.w   r3, [r0, #188]                  /* x7[j+94] */
    smlawb  r3, r8, r7, r10
    smlawb  r3, lr, r12, r3
    smlawb  r3, r11, r3, r6
    rsb.w   r4, r6, r4, lsl #1              /* u26 = x3[j+96] - w52*x3[j+112], in [6528, 17020] */
    smlawt  r9, r8, r7, r10
    smlawt  r9, lr, r12, r9
    smulwb  r9, r11, r9
    add.w   r3, r3, r9, lsl #16             /* x5[j+96] = u25 + w53*x3[j+104] + w54*x3[j+120], in [4862, 18683] */
    rsb.w   r6, r3, r6, lsl #1              /* x5[j+104] = u25 - w53*x3[j+104] - w54*x3[j+120], in [4863, 18684] */
    str.w   r3, [sp, #36]
    ldr.w   r3, [r0, #196]                  /* x3[j+98] */
    ldr.w   r9, [r1, #224]                  /* w56 = zeta^92, zeta^116: (w56 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r6, [sp, #20]
    ldr.w   r6, [r1, #220]                  /* w55 = zeta^116, zeta^124: (w55 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r5, [r0, #168]                  /* x7[j+84] */
    smlawb  r5, r6, r7, r10
    smlawt  r7, r6, r7, r10
    smlawt  r7, r9, r12, r7
    smulwb  r7, r11, r7
    smlawb  r5, r9, r12, r5
    smlawb  r5, r11, r5, r4
    add.w   r5, r5, r7, lsl #16             /* x5[j+112] = u26 + w55*x3[j+104] + w56*x3[j+120], in [4863, 18684] */
    rsb.w   r4, r5, r4, lsl #1              /* x5[j+120] = u26 - w55*x3[j+104] - w56*x3[j+120], in [4864, 18685] */
    str.w   r5, [sp, #16]
    ldr.w   r5, [r0, #212]                  /* x3[j+106] */
    ldr.w   r7, [r0, #244]                  /* x3[j+122] */
    ldr.w   r12, [r0, #228]                 /* x3[j+114] */
    str.w   r4, [sp, #28]
    smlawb  r4, r2, r12, r10
    smlawb  r4, r11, r4, r3
    smlawt  r2, r2, r12, r10
    smulwb  r2, r11, r2
    smlawt  r12, r8, r5, r10
    add.w   r4, r4, r2, lsl #16             /* u27 = x3[j+98] + w52*x3[j+114], in [6657, 26632] */
    rsb.w   r3, r4, r3, lsl #1              /* u28 = x3[j+98] - w52*x3[j+114], in [6658, 26633] */
    smlawb  r2, r8, r5, r10
    smlawt  r12, lr, r7, r12
    smlawb  r2, lr, r7, r2
    smulwb  r12, r11, r12
    smlawb  r2, r11, r2, r4
    add.w   r2, r2, r12, lsl #16            /* x5[j+98] = u27 + w53*x3[j+106] + w54*x3[j+122], in [4992, 28296] */
    smlawb  r12, r6, r5, r10
    smlawb  r12, r9, r7, r12
    smlawt  r5, r6, r5, r10
    smlawt  r7, r9, r7, r5
    smulwb  r7, r11, r7
    smlawb  r5, r11, r12, r3
    add.w   r5, r5, r7, lsl #16             /* x5[j+114] = u28 + w55*x3[j+106] + w56*x3[j+122], in [4993, 28297] */
    rsb.w   r3, r5, r3, lsl #1              /* x5[j+122] = u28 - w55*x3[j+106] - w56*x3[j+122], in [4994, 28298] */
    ldr.w   r7, [r1, #208]                  /* w52 = zeta^104, zeta^120: (w52 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [sp, #12]
    rsb.w   r4, r2, r4, lsl #1              /* x5[j+106] = u27 - w53*x3[j+106] - w54*x3[j+122], in [4993, 28297] */
    ldr.w   r3, [r0, #200]                  /* x3[j+100] */
    ldr.w   r12, [r0, #232]                 /* x3[j+116] */
    str     r2, [sp, #24]
    str     r4, [sp, #8]
    ldr.w   r2, [r0, #248]                  /* x3[j+124] */
    ldr.w   r4, [r0, #216]                  /* x3[j+108] */
    str.w   r5, [sp, #32]
    smlawb  r5, r7, r12, r10
    smlawb  r5, r11, r5, r3
    smlawt  r7, r7, r12, r10
    smlawt  r12, r8, r4, r10
    smlawt  r12, lr, r2, r12
    smulwb  r7, r11, r7
    add.w   r5, r5, r7, lsl #16             /* u29 = x3[j+100] + w52*x3[j+116], in [6657, 26632] */
    smlawb  r7, r8, r4, r10
    smlawb  r7, lr, r2, r7
    smulwb  r12, r11, r12
    smlawb  r7, r11, r7, r5
    add.w   r7, r7, r12, lsl #16            /* x5[j+100] = u29 + w53*x3[j+108] + w54*x3[j+124], in [4992, 28296] */
    smlawb  r12, r6, r4, r10
    smlawb  r12, r9, r2, r12
    smlawt  r4, r6, r4, r10
    smlawt  r2, r9, r2, r4
    rsb.w   r3, r5, r3, lsl #1              /* u30 = x3[j+100] - w52*x3[j+116], in [6658, 26633] */
    smulwb  r2, r11, r2
    smlawb  r4, r11, r12, r3
    add.w   r4, r4, r2, lsl #16             /* x5[j+116] = u30 + w55*x3[j+108] + w56*x3[j+124], in [4993, 28297] */
    rsb.w   r3, r4, r3, lsl #1              /* x5[j+124] = u30 - w55*x3[j+108] - w56*x3[j+124], in [4994, 28298] */
    ldr.w   r2, [r0, #220]                  /* x3[j+110] */
    ldr.w   r12, [r0, #252]                 /* x3[j+126] */
    str.w   r3, [sp, #0]
    smlawb  r3, r8, r2, r10
    smlawt  r8, r8, r2, r10
    smlawb  r3, lr, r12, r3
    smlawt  lr, lr, r12, r8
    smlawt  r8, r6, r2, r10
    smlawb  r6, r6, r2, r10
    smlawt  r2, r9, r12, r8
    smlawb  r6, r9, r12, r6
    ldr.w   r12, [r0, #236]                 /* x3[j+118] */
    ldr.w   r8, [r1, #208]                  /* w52 = zeta^104, zeta^120: (w52 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r0, #204]                  /* x3[j+102] */
    str.w   r4, [sp, #4]
    smlawt  r4, r8, r12, r10
    smlawb  r12, r8, r12, r10
    smlawb  r12, r11, r12, r9
    smulwb  r2, r11, r2
    smulwb  lr, r11, lr
    smulwb  r4, r11, r4
    add.w   r4, r12, r4, lsl #16            /* u31 = x3[j+102] + w52*x3[j+118], in [6657, 26632] */
    rsb.w   r12, r4, r9, lsl #1             /* u32 = x3[j+102] - w52*x3[j+118], in [6658, 26633] */
    smlawb  r3, r11, r3, r4
    add.w   r3, r3, lr, lsl #16             /* x5[j+102] = u31 + w53*x3[j+110] + w54*x3[j+126], in [4992, 28296] */
    rsb.w   r5, r7, r5, lsl #1              /* x5[j+108] = u29 - w53*x3[j+108] - w54*x3[j+124], in [4993, 28297] */
    ldr.w   lr, [r1, #228]                  /* w57 = zeta^26, zeta^30: (w57 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #36]
    smlawt  r9, lr, r7, r10
    smlawb  r7, lr, r7, r10
    smlawb  r6, r11, r6, r12
    add.w   r6, r6, r2, lsl #16             /* x5[j+118] = u32 + w55*x3[j+110] + w56*x3[j+126], in [4993, 28297] */
    smlawb  r7, r11, r7, r8
    smlawb  r2, lr, r3, r10
    smulwb  r9, r11, r9
    rsb.w   r4, r3, r4, lsl #1              /* x5[j+110] = u31 - w53*x3[j+110] - w54*x3[j+126], in [4993, 28297] */
    add.w   r7, r7, r9, lsl #16             /* x6[j+96] = x5[j+96] + w57*x5[j+100], in [3197, 20347] */
    smlawt  r3, lr, r3, r10
    ldr.w   lr, [r1, #232]                  /* w58 = zeta^13, zeta^15: (w58 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [sp, #24]
    smlawb  r2, r11, r2, r9
    smulwb  r3, r11, r3
    add.w   r2, r2, r3, lsl #16             /* x6[j+98] = x5[j+98] + w57*x5[j+102], in [3327, 29960] */
    smlawb  r3, lr, r2, r10
    smlawb  r3, r11, r3, r7
    rsb.w   r8, r7, r8, lsl #1              /* x6[j+100] = x5[j+96] - w57*x5[j+100], in [3198, 20348] */
    rsb.w   r9, r2, r9, lsl #1              /* x6[j+102] = x5[j+98] - w57*x5[j+102], in [3328, 29961] */
    smlawt  r2, lr, r2, r10
    smulwb  r2, r11, r2
    add.w   r3, r3, r2, lsl #16             /* x7[j+96] = x6[j+96] + w58*x6[j+98], in [1532, 22011] */
    ldr.w   r2, [r1, #236]                  /* w59 = zeta^77, zeta^79: (w59 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #192]                  /* x7[j+96] */
    smlawt  lr, r2, r9, r10
    smulwb  lr, r11, lr
    rsb.w   r3, r3, r7, lsl #1              /* x7[j+98] = x6[j+96] - w58*x6[j+98], in [1533, 22012] */
    ldr.w   r7, [r1, #240]                  /* w60 = zeta^90, zeta^94: (w60 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r3, [r0, #196]                  /* x7[j+98] */
    smlawt  r3, r7, r4, r10
    smlawb  r4, r7, r4, r10
    smlawb  r2, r2, r9, r10
    smlawb  r2, r11, r2, r8
    smlawb  r9, r7, r5, r10
    add.w   r2, r2, lr, lsl #16             /* x7[j+100] = x6[j+100] + w59*x6[j+102], in [1533, 22012] */
    rsb.w   lr, r2, r8, lsl #1              /* x7[j+102] = x6[j+100] - w59*x6[j+102], in [1534, 22013] */
    str.w   r2, [r0, #200]                  /* x7[j+100] */
    smlawt  r7, r7, r5, r10
    smulwb  r3, r11, r3
    ldr     r2, [sp, #8]
    ldr     r5, [sp, #20]
    ldr.w   r8, [r1, #248]                  /* w62 = zeta^109, zeta^111: (w62 * -2^32 mod+- q) / q mod 2^32 */
    str.w   lr, [r0, #204]                  /* x7[j+102] */
    smlawb  lr, r11, r9, r5
    smlawb  r4, r11, r4, r2
    add.w   r4, r4, r3, lsl #16             /* x6[j+106] = x5[j+106] + w60*x5[j+110], in [3328, 29961] */
    rsb.w   r2, r4, r2, lsl #1              /* x6[j+110] = x5[j+106] - w60*x5[j+110], in [3329, 29962] */
    smlawt  r3, r8, r2, r10
    smulwb  r7, r11, r7
    add.w   r7, lr, r7, lsl #16             /* x6[j+104] = x5[j+104] + w60*x5[j+108], in [3198, 20348] */
    smlawb  r2, r8, r2, r10
    smulwb  r3, r11, r3
    rsb.w   r5, r7, r5, lsl #1              /* x6[j+108] = x5[j+104] - w60*x5[j+108], in [3199, 20349] */
    smlawb  r2, r11, r2, r5
    add.w   r2, r2, r3, lsl #16             /* x7[j+108] = x6[j+108] + w62*x6[j+110], in [1534, 22013] */
    rsb.w   r5, r2, r5, lsl #1              /* x7[j+110] = x6[j+108] - w62*x6[j+110], in [1535, 22014] */
    ldr.w   r3, [r1, #252]                  /* w63 = zeta^58, zeta^62: (w63 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r5, [r0, #220]                  /* x7[j+110] */
    ldr.w   r5, [r1, #256]                  /* w64 = zeta^29, zeta^31: (w64 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #244]                  /* w61 = zeta^45, zeta^47: (w61 * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [r0, #216]                  /* x7[j+108] */
    smlawt  r2, lr, r4, r10
    smulwb  r2, r11, r2
    smlawb  r4, lr, r4, r10
    smlawb  r4, r11, r4, r7
    add.w   r4, r4, r2, lsl #16             /* x7[j+104] = x6[j+104] + w61*x6[j+106], in [1533, 22012] */
    rsb.w   r7, r4, r7, lsl #1              /* x7[j+106] = x6[j+104] - w61*x6[j+106], in [1534, 22013] */
    ldr.w   r2, [r1, #260]                  /* w65 = zeta^93, zeta^95: (w65 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #4]
    ldr.w   r8, [sp, #16]
    str.w   r4, [r0, #208]                  /* x7[j+104] */
    smlawb  r4, r3, r6, r10
    smlawt  r9, r3, lr, r10
    smulwb  r9, r11, r9
    smlawb  lr, r3, lr, r10
    smlawb  lr, r11, lr, r8
    add.w   lr, lr, r9, lsl #16             /* x6[j+112] = x5[j+112] + w63*x5[j+116], in [3198, 20348] */
    rsb.w   r8, lr, r8, lsl #1              /* x6[j+116] = x5[j+112] - w63*x5[j+116], in [3199, 20349] */
    smlawt  r3, r3, r6, r10
    rsb.w   r6, r6, r12, lsl #1             /* x5[j+126] = u32 - w55*x3[j+110] - w56*x3[j+126], in [4994, 28298] */
    ldr.w   r12, [sp, #32]
    str.w   r7, [r0, #212]                  /* x7[j+106] */
    smlawb  r4, r11, r4, r12
    smulwb  r3, r11, r3
    add.w   r4, r4, r3, lsl #16             /* x6[j+114] = x5[j+114] + w63*x5[j+118], in [3328, 29961] */
    rsb.w   r3, r4, r12, lsl #1             /* x6[j+118] = x5[j+114] - w63*x5[j+118], in [3329, 29962] */
    smlawt  r7, r2, r3, r10
    smlawt  r12, r5, r4, r10
    smlawb  r5, r5, r4, r10
    smlawb  r2, r2, r3, r10
    smulwb  r7, r11, r7
    smulwb  r3, r11, r12
    smlawb  r2, r11, r2, r8
    add.w   r2, r2, r7, lsl #16             /* x7[j+116] = x6[j+116] + w65*x6[j+118], in [1534, 22013] */
    str.w   r2, [r0, #232]                  /* x7[j+116] */
    smlawb  r5, r11, r5, lr
    rsb.w   r2, r2, r8, lsl #1              /* x7[j+118] = x6[j+116] - w65*x6[j+118], in [1535, 22014] */
    add.w   r5, r5, r3, lsl #16             /* x7[j+112] = x6[j+112] + w64*x6[j+114], in [1533, 22012] */
    str.w   r5, [r0, #224]                  /* x7[j+112] */
    rsb.w   r5, r5, lr, lsl #1              /* x7[j+114] = x6[j+112] - w64*x6[j+114], in [1534, 22013] */
    ldr.w   r3, [r1, #268]                  /* w67 = zeta^61, zeta^63: (w67 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r4, [r1, #264]                  /* w66 = zeta^122, zeta^126: (w66 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r7, [sp, #12]
    ldr.w   r12, [r1, #272]                 /* w68 = zeta^125, zeta^127: (w68 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #28]
    str.w   r5, [r0, #228]                  /* x7[j+114] */
    smlawt  r5, r4, r6, r10
    smlawb  r6, r4, r6, r10
    smulwb  r5, r11, r5
    smlawb  r6, r11, r6, r7
    add.w   r6, r6, r5, lsl #16             /* x6[j+122] = x5[j+122] + w66*x5[j+126], in [3329, 29962] */
    rsb.w   r7, r6, r7, lsl #1              /* x6[j+126] = x5[j+122] - w66*x5[j+126], in [3330, 29963] */
    smlawt  r5, r12, r7, r10
    smlawb  r7, r12, r7, r10
    smulwb  r5, r11, r5
    smlawb  r12, r3, r6, r10
    ldr.w   r8, [sp, #0]
    str.w   r2, [r0, #236]                  /* x7[j+118] */
    smlawb  r2, r4, r8, r10
    smlawb  r2, r11, r2, lr
    smlawt  r4, r4, r8, r10
    smulwb  r4, r11, r4
    smlawt  r3, r3, r6, r10
    smulwb  r3, r11, r3
    add.w   r2, r2, r4, lsl #16             /* x6[j+120] = x5[j+120] + w66*x5[j+124], in [3199, 20349] */
    rsb.w   r4, r2, lr, lsl #1              /* x6[j+124] = x5[j+120] - w66*x5[j+124], in [3200, 20350] */
    smlawb  r7, r11, r7, r4
    add.w   r7, r7, r5, lsl #16             /* x7[j+124] = x6[j+124] + w68*x6[j+126], in [1535, 22014] */
    rsb.w   r4, r7, r4, lsl #1              /* x7[j+126] = x6[j+124] - w68*x6[j+126], in [1536, 22015] */
    smlawb  r5, r11, r12, r2
    add.w   r5, r5, r3, lsl #16             /* x7[j+120] = x6[j+120] + w67*x6[j+122], in [1534, 22013] */
    rsb.w   r2, r5, r2, lsl #1              /* x7[j+122] = x6[j+120] - w67*x6[j+122], in [1535, 22014] */
    str.w   r5, [r0, #240]                  /* x7[j+120] */
    str.w   r4, [r0, #252]                  /* x7[j+126] */
    str.w   r2, [r0, #244]                  /* x7[j+122] */
    str.w   r7, [r0, #248]                  /* x7[j+124] */
    ldr.w   r2, [sp, #40]
    addw    r0, r0, #256
    addw    r1, r1, #276
    cmp.w   r0, r2
    bne.w   .Lml_kem_ntt_loop2_inner
    addw    sp, sp, #48
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_kem_ntt, . - ml_kem_ntt
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_ntt,"a",%progbits
    .p2align 2
.Lml_kem_ntt_loop2_table:
    .word 0x1a021a02 /* 2q in each half */
    .word 0x51aaf2da /* w1 = zeta^8: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x16c32c10 /* w2 = zeta^4: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6da8cba2 /* w3 = zeta^12: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbc2c9a1c /* w4 = zeta^68: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5ef8b1cb /* w5 = zeta^204: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x16395e0c /* w6 = zeta^2: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x014eab2e /* w7 = zeta^1: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd4522111 /* w8 = zeta^65: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x19743224 /* w9 = zeta^66: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2cd52aae /* w10 = zeta^33: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcbb540d4 /* w11 = zeta^97: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfa27d58d /* w12 = zeta^34: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7de29fcc /* w13 = zeta^17: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x379942fb /* w14 = zeta^81: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x87094e0e /* w15 = zeta^98: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaff27732 /* w16 = zeta^49: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x54970813 /* w17 = zeta^113: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x93922fd5 /* w18 = zeta^72: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x66f8144d /* w19 = zeta^36: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdda02ec1 /* w20 = zeta^108: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x71811d74 /* w21 = zeta^100: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2924384a /* w22 = zeta^44: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5c0c9c91 /* w23 = zeta^18: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c5a2074 /* w24 = zeta^9: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xccb52d24 /* w25 = zeta^73: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb12d72a8 /* w26 = zeta^82: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfc4f0d9c /* w27 = zeta^41: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x11eaedee /* w28 = zeta^105: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaf19ea50 /* w29 = zeta^50: (w29 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a22e99f /* w30 = zeta^25: (w30 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5cbdca0 /* w31 = zeta^89: (w31 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9e078944 /* w32 = zeta^114: (w32 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7da790a /* w33 = zeta^57: (w33 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xea8b7f1e /* w34 = zeta^121: (w34 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0ed77945 /* w35 = zeta^40: (w35 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xea3cc040 /* w36 = zeta^20: (w36 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x97ccf03c /* w37 = zeta^60: (w37 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x044e701f /* w38 = zeta^84: (w38 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc0dd78cf /* w39 = zeta^252: (w39 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x31fc27ae /* w40 = zeta^10: (w40 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x82f5ed15 /* w41 = zeta^5: (w41 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ef63bd4 /* w42 = zeta^69: (w42 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9807ff63 /* w43 = zeta^74: (w43 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6795921 /* w44 = zeta^37: (w44 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8992f4b2 /* w45 = zeta^101: (w45 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc13fe764 /* w46 = zeta^42: (w46 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e08c440 /* w47 = zeta^21: (w47 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4935720b /* w48 = zeta^85: (w48 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3099ccc9 /* w49 = zeta^106: (w49 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7059d1b5 /* w50 = zeta^53: (w50 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcea1560d /* w51 = zeta^117: (w51 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3d4a0dff /* w52 = zeta^104: (w52 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xac4184ce /* w53 = zeta^52: (w53 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x47fa7694 /* w54 = zeta^156: (w54 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6681f601 /* w55 = zeta^116: (w55 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdd651f9b /* w56 = zeta^92: (w56 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdc518393 /* w57 = zeta^26: (w57 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x483585bb /* w58 = zeta^13: (w58 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb17c3186 /* w59 = zeta^77: (w59 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0289a6a4 /* w60 = zeta^90: (w60 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbb67bcf1 /* w61 = zeta^45: (w61 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb7a31ad7 /* w62 = zeta^109: (w62 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x658209b0 /* w63 = zeta^58: (w63 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x385e2025 /* w64 = zeta^29: (w64 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb3b7194d /* w65 = zeta^93: (w65 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x934370f7 /* w66 = zeta^122: (w66 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x149bf401 /* w67 = zeta^61: (w67 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x314afa3c /* w68 = zeta^125: (w68 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1a021a02 /* 2q in each half */
    .word 0xd63e49fa /* w1 = zeta^24: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6da8cba2 /* w2 = zeta^12: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x66f8144d /* w3 = zeta^36: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa1074e35 /* w4 = zeta^76: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e7ee28c /* w5 = zeta^228: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb254be68 /* w6 = zeta^6: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79cf3ed4 /* w7 = zeta^3: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb0b7545c /* w8 = zeta^67: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e59f914 /* w9 = zeta^70: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ca52e5f /* w10 = zeta^35: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf79e2ee9 /* w11 = zeta^99: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3e0eeb29 /* w12 = zeta^38: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1cd665a9 /* w13 = zeta^19: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4049d2f /* w14 = zeta^83: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x22c23fd4 /* w15 = zeta^102: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0b88f57 /* w16 = zeta^51: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7e801d88 /* w17 = zeta^115: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfab1a391 /* w18 = zeta^88: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2924384a /* w19 = zeta^44: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe93cd3f0 /* w20 = zeta^132: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdda02ec1 /* w21 = zeta^108: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbc2c9a1c /* w22 = zeta^68: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e95083a /* w23 = zeta^22: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51bea291 /* w24 = zeta^11: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1887f58b /* w25 = zeta^75: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdc8c92ba /* w26 = zeta^86: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd53e5daa /* w27 = zeta^43: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a369957 /* w28 = zeta^107: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x75f6ed01 /* w29 = zeta^54: (w29 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa169bcca /* w30 = zeta^27: (w30 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2b2410eb /* w31 = zeta^91: (w31 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb8b6b6de /* w32 = zeta^118: (w32 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbda2a4b8 /* w33 = zeta^59: (w33 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc77a806c /* w34 = zeta^123: (w34 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2bc18ea6 /* w35 = zeta^56: (w35 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb805896c /* w36 = zeta^28: (w36 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x044e701f /* w37 = zeta^84: (w37 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdd651f9b /* w38 = zeta^92: (w38 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xea3cc040 /* w39 = zeta^20: (w39 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcb8de165 /* w40 = zeta^14: (w40 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd7a0a4e0 /* w41 = zeta^7: (w41 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x53f98a58 /* w42 = zeta^71: (w42 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc93f49e7 /* w43 = zeta^78: (w43 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1efd9db9 /* w44 = zeta^39: (w44 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4ee63d0f /* w45 = zeta^103: (w45 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x71e38c09 /* w46 = zeta^46: (w46 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x57e58be2 /* w47 = zeta^23: (w47 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa555be54 /* w48 = zeta^87: (w48 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x31d4c83f /* w49 = zeta^110: (w49 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd565bd19 /* w50 = zeta^55: (w50 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x442224c2 /* w51 = zeta^119: (w51 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x864470e4 /* w52 = zeta^120: (w52 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x97ccf03c /* w53 = zeta^60: (w53 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x53be7b32 /* w54 = zeta^180: (w54 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3f228731 /* w55 = zeta^124: (w55 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6681f601 /* w56 = zeta^116: (w56 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbe402274 /* w57 = zeta^30: (w57 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x846bf7b2 /* w58 = zeta^15: (w58 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5d33e851 /* w59 = zeta^79: (w59 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xef28ae1a /* w60 = zeta^94: (w60 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x901c4c98 /* w61 = zeta^47: (w61 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f214c35 /* w62 = zeta^111: (w62 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5e5b3410 /* w63 = zeta^62: (w63 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa24249ac /* w64 = zeta^31: (w64 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe1b38fba /* w65 = zeta^95: (w65 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x45fa9df4 /* w66 = zeta^126: (w66 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x440e750b /* w67 = zeta^63: (w67 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5a47d31 /* w68 = zeta^127: (w68 * -2^32 mod+- q) / q mod 2^32 */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
