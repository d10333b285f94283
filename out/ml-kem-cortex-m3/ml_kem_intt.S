/* ntt-gen wrote ml_kem_intt.S (ring, digest e032ae6dc1cd556f). */
/* To reproduce: ntt-gen --params ml-kem --merge 3+1+3 --target cortex-m3 */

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
 * void ml_kem_intt(int16_t a[256])
 *
 * The inverse transform of a. In place.
 * Input:   a may hold any values.
 * Output:  a is in [-26624, 26624], and congruent to the result modulo 3329.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M3.
 *
 * Layers 1-3 (Plantard): [-32768, 32767] to [-1664, 1664]
 * Layer 4 (Plantard): [-1664, 1664] to [-3328, 3328]
 * Layers 5-7 (Plantard): [-3328, 3328] to [-26624, 26624]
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
 *   w1, w2, ... are twiddles that change as a loop runs: a load gives their first values.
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
    subw    sp, sp, #32
    .cfi_def_cfa_offset 72
    /* Layers 1-3 (Plantard): [-32768, 32767] to [-1664, 1664] */
    /* q = 3329; zeta = 17; j = 64*m for m = 0..3 */
    movw    r1, #:lower16:.Lml_kem_intt_loop1_table
    movt    r1, #:upper16:.Lml_kem_intt_loop1_table
    movw    r11, #10                        /* the rounding constant K */
    movw    r10, #3329                      /* q */
    movw    r9, #0x3a4a
    movt    r9, #0x7b0a                     /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    addw    r2, r0, #512
    str.w   r2, [sp, #8]
.Lml_kem_intt_loop1_inner:
    ldrsh.w r2, [r0, #0]                    /* x0[j] */
    ldrsh.w r3, [r0, #4]                    /* x0[j+2] */
    ldrsh.w r4, [r0, #8]                    /* x0[j+4] */
    ldrsh.w r5, [r0, #12]                   /* x0[j+6] */
    ldrsh.w r6, [r0, #16]                   /* x0[j+8] */
    ldrsh.w r7, [r0, #20]                   /* x0[j+10] */
    ldrsh.w r12, [r0, #24]                  /* x0[j+12] */
    ldrsh.w lr, [r0, #28]                   /* x0[j+14] */
    add.w   r8, r2, r3                      /* x1[j] = x0[j] + x0[j+2], in [-65536, 65534] */
    subs    r2, r2, r3                      /* x1[j+2] = x0[j] - x0[j+2], in [-65535, 65535] */
    adds    r3, r4, r5                      /* x1[j+4] = x0[j+4] + x0[j+6], in [-65536, 65534] */
    sub.w   r4, r4, r5                      /* x1[j+6] = x0[j+4] - x0[j+6], in [-65535, 65535] */
    add.w   r5, r8, r3                      /* x2[j] = x1[j] + x1[j+4], in [-131072, 131068] */
    sub.w   r3, r8, r3                      /* x2[j+4] = x1[j] - x1[j+4], in [-131070, 131070] */
    mul     r4, r4, r9
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r2, r4, asr #16             /* x2[j+2] = x1[j+2] + zeta^192*x1[j+6], in [-67199, 67199] */
    rsb.w   r2, r4, r2, lsl #1              /* x2[j+6] = x1[j+2] - zeta^192*x1[j+6], in [-67199, 67199] */
    add.w   r8, r6, r7                      /* x1[j+8] = x0[j+8] + x0[j+10], in [-65536, 65534] */
    sub.w   r6, r6, r7                      /* x1[j+10] = x0[j+8] - x0[j+10], in [-65535, 65535] */
    add.w   r7, r12, lr                     /* x1[j+12] = x0[j+12] + x0[j+14], in [-65536, 65534] */
    sub.w   r12, r12, lr                    /* x1[j+14] = x0[j+12] - x0[j+14], in [-65535, 65535] */
    add.w   lr, r8, r7                      /* x2[j+8] = x1[j+8] + x1[j+12], in [-131072, 131068] */
    sub.w   r7, r8, r7                      /* x2[j+12] = x1[j+8] - x1[j+12], in [-131070, 131070] */
    mul     r12, r12, r9
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r6, r12, asr #16           /* x2[j+10] = x1[j+10] + zeta^192*x1[j+14], in [-67199, 67199] */
    rsb.w   r6, r12, r6, lsl #1             /* x2[j+14] = x1[j+10] - zeta^192*x1[j+14], in [-67199, 67199] */
    add.w   r8, r5, lr                      /* u1 = x2[j] + x2[j+8], in [-262144, 262136] */
    sub.w   r5, r5, lr                      /* u2 = x2[j] - x2[j+8], in [-262140, 262140] */
    ldr.w   lr, [r1, #0]                    /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, lr
    add.w   r8, r11, r8, asr #16
    mul     r8, r8, r10
    asr.w   r8, r8, #16                     /* x3[j] = 128^-1*zeta^0*u1, in [-1664, 1664] */
    strh.w  r8, [r0, #0]                    /* x3[j] */
    mul     r7, r7, r9
    ldr.w   r8, [r1, #4]                    /* w1 = 128^-1*zeta^252, 128^-1*zeta^236, 128^-1*zeta^244, 128^-1*zeta^228: (w1 * -2^32 mod+- q) / q mod 2^32 */
    mul     r5, r5, r8
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asrs    r5, r5, #16                     /* x3[j+8] = w1*u2, in [-1664, 1664] */
    strh    r5, [r0, #16]                   /* x3[j+8] */
    add.w   r7, r11, r7, asr #16
    ldr.w   r5, [r1, #8]                    /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     r5, r12, r5
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* u3 = x2[j+2] + zeta^224*x2[j+10], in [-68863, 68863] */
    rsb.w   r4, r5, r4, lsl #1              /* u4 = x2[j+2] - zeta^224*x2[j+10], in [-68863, 68863] */
    ldr.w   r12, [r1, #12]                  /* w2 = 128^-1*zeta^255, 128^-1*zeta^251, 128^-1*zeta^253, 128^-1*zeta^249: (w2 * -2^32 mod+- q) / q mod 2^32 */
    mul     r5, r5, r12
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x3[j+2] = w2*u3, in [-1664, 1664] */
    ldr.w   r12, [r1, #16]                  /* w3 = 128^-1*zeta^251, 128^-1*zeta^231, 128^-1*zeta^241, 128^-1*zeta^221: (w3 * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #4]                    /* x3[j+2] */
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x3[j+10] = w3*u4, in [-1664, 1664] */
    strh    r4, [r0, #20]                   /* x3[j+10] */
    mul     r7, r7, r10
    add.w   r7, r3, r7, asr #16             /* u5 = x2[j+4] + zeta^192*x2[j+12], in [-132734, 132734] */
    rsb.w   r3, r7, r3, lsl #1              /* u6 = x2[j+4] - zeta^192*x2[j+12], in [-132734, 132734] */
    ldr     r4, [r1, #20]                   /* w4 = 128^-1*zeta^254, 128^-1*zeta^246, 128^-1*zeta^250, 128^-1*zeta^242: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [r1, #24]                   /* w5 = 128^-1*zeta^250, 128^-1*zeta^226, 128^-1*zeta^238, 128^-1*zeta^214: (w5 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #28]                  /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     r7, r7, r4
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asrs    r7, r7, #16                     /* x3[j+4] = w4*u5, in [-1664, 1664] */
    strh    r7, [r0, #8]                    /* x3[j+4] */
    mul     r3, r3, r5
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asrs    r3, r3, #16                     /* x3[j+12] = w5*u6, in [-1664, 1664] */
    strh    r3, [r0, #24]                   /* x3[j+12] */
    mul     r6, r6, r12
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r2, r6, asr #16             /* u7 = x2[j+6] + zeta^160*x2[j+14], in [-68863, 68863] */
    rsb.w   r2, r6, r2, lsl #1              /* u8 = x2[j+6] - zeta^160*x2[j+14], in [-68863, 68863] */
    ldr     r3, [r1, #32]                   /* w6 = 128^-1*zeta^253, 128^-1*zeta^241, 128^-1*zeta^247, 128^-1*zeta^235: (w6 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [r1, #36]                   /* w7 = 128^-1*zeta^249, 128^-1*zeta^221, 128^-1*zeta^235, 128^-1*zeta^207: (w7 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r5, [r0, #2]                    /* x0[j+1] */
    ldrsh.w r7, [r0, #6]                    /* x0[j+3] */
    ldrsh.w r12, [r0, #10]                  /* x0[j+5] */
    mul     r6, r6, r3
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asrs    r6, r6, #16                     /* x3[j+6] = w6*u7, in [-1664, 1664] */
    strh    r6, [r0, #12]                   /* x3[j+6] */
    mul     r2, r2, r4
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asrs    r2, r2, #16                     /* x3[j+14] = w7*u8, in [-1664, 1664] */
    strh    r2, [r0, #28]                   /* x3[j+14] */
    adds    r2, r5, r7                      /* x1[j+1] = x0[j+1] + x0[j+3], in [-65536, 65534] */
    subs    r5, r5, r7                      /* x1[j+3] = x0[j+1] - x0[j+3], in [-65535, 65535] */
    ldrsh.w r3, [r0, #14]                   /* x0[j+7] */
    ldrsh.w r4, [r0, #18]                   /* x0[j+9] */
    ldrsh.w r6, [r0, #22]                   /* x0[j+11] */
    add.w   r7, r12, r3                     /* x1[j+5] = x0[j+5] + x0[j+7], in [-65536, 65534] */
    sub.w   r3, r12, r3                     /* x1[j+7] = x0[j+5] - x0[j+7], in [-65535, 65535] */
    add.w   r12, r2, r7                     /* x2[j+1] = x1[j+1] + x1[j+5], in [-131072, 131068] */
    subs    r2, r2, r7                      /* x2[j+5] = x1[j+1] - x1[j+5], in [-131070, 131070] */
    str     r2, [sp, #4]
    mul     r3, r3, r9
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r5, r3, asr #16             /* x2[j+3] = x1[j+3] + zeta^192*x1[j+7], in [-67199, 67199] */
    rsb.w   r5, r3, r5, lsl #1              /* x2[j+7] = x1[j+3] - zeta^192*x1[j+7], in [-67199, 67199] */
    str     r5, [sp, #0]
    adds    r2, r4, r6                      /* x1[j+9] = x0[j+9] + x0[j+11], in [-65536, 65534] */
    sub.w   r4, r4, r6                      /* x1[j+11] = x0[j+9] - x0[j+11], in [-65535, 65535] */
    ldrsh.w r5, [r0, #26]                   /* x0[j+13] */
    ldrsh.w r6, [r0, #30]                   /* x0[j+15] */
    adds    r7, r5, r6                      /* x1[j+13] = x0[j+13] + x0[j+15], in [-65536, 65534] */
    subs    r5, r5, r6                      /* x1[j+15] = x0[j+13] - x0[j+15], in [-65535, 65535] */
    adds    r6, r2, r7                      /* x2[j+9] = x1[j+9] + x1[j+13], in [-131072, 131068] */
    subs    r2, r2, r7                      /* x2[j+13] = x1[j+9] - x1[j+13], in [-131070, 131070] */
    mul     r5, r5, r9
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x2[j+11] = x1[j+11] + zeta^192*x1[j+15], in [-67199, 67199] */
    rsb.w   r4, r5, r4, lsl #1              /* x2[j+15] = x1[j+11] - zeta^192*x1[j+15], in [-67199, 67199] */
    add.w   r7, r12, r6                     /* u9 = x2[j+1] + x2[j+9], in [-262144, 262136] */
    sub.w   r6, r12, r6                     /* u10 = x2[j+1] - x2[j+9], in [-262140, 262140] */
    mul     r7, r7, lr
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asrs    r7, r7, #16                     /* x3[j+1] = 128^-1*zeta^0*u9, in [-1664, 1664] */
    strh    r7, [r0, #2]                    /* x3[j+1] */
    mul     r6, r6, r8
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asrs    r6, r6, #16                     /* x3[j+9] = w1*u10, in [-1664, 1664] */
    ldr     r7, [r1, #8]                    /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #12]                  /* w2 = 128^-1*zeta^255, 128^-1*zeta^251, 128^-1*zeta^253, 128^-1*zeta^249: (w2 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #16]                   /* w3 = 128^-1*zeta^251, 128^-1*zeta^231, 128^-1*zeta^241, 128^-1*zeta^221: (w3 * -2^32 mod+- q) / q mod 2^32 */
    strh    r6, [r0, #18]                   /* x3[j+9] */
    muls    r5, r7, r5
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r3, r5, asr #16             /* u11 = x2[j+3] + zeta^224*x2[j+11], in [-68863, 68863] */
    rsb.w   r3, r5, r3, lsl #1              /* u12 = x2[j+3] - zeta^224*x2[j+11], in [-68863, 68863] */
    mul     r5, r5, r12
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asrs    r5, r5, #16                     /* x3[j+3] = w2*u11, in [-1664, 1664] */
    strh    r5, [r0, #6]                    /* x3[j+3] */
    mul     r3, r3, r8
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asrs    r3, r3, #16                     /* x3[j+11] = w3*u12, in [-1664, 1664] */
    strh    r3, [r0, #22]                   /* x3[j+11] */
    mul     r2, r2, r9
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    ldr     r3, [sp, #4]
    ldr     r5, [r1, #20]                   /* w4 = 128^-1*zeta^254, 128^-1*zeta^246, 128^-1*zeta^250, 128^-1*zeta^242: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r1, #24]                   /* w5 = 128^-1*zeta^250, 128^-1*zeta^226, 128^-1*zeta^238, 128^-1*zeta^214: (w5 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [r1, #28]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    ldr.w   r8, [r1, #32]                   /* w6 = 128^-1*zeta^253, 128^-1*zeta^241, 128^-1*zeta^247, 128^-1*zeta^235: (w6 * -2^32 mod+- q) / q mod 2^32 */
    add.w   r2, r3, r2, asr #16             /* u13 = x2[j+5] + zeta^192*x2[j+13], in [-132734, 132734] */
    rsb.w   r3, r2, r3, lsl #1              /* u14 = x2[j+5] - zeta^192*x2[j+13], in [-132734, 132734] */
    mul     r2, r2, r5
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asrs    r2, r2, #16                     /* x3[j+5] = w4*u13, in [-1664, 1664] */
    strh    r2, [r0, #10]                   /* x3[j+5] */
    mul     r3, r3, r6
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asrs    r3, r3, #16                     /* x3[j+13] = w5*u14, in [-1664, 1664] */
    strh    r3, [r0, #26]                   /* x3[j+13] */
    mul     r4, r4, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r12, r4, asr #16            /* u15 = x2[j+7] + zeta^160*x2[j+15], in [-68863, 68863] */
    rsb.w   r2, r4, r12, lsl #1             /* u16 = x2[j+7] - zeta^160*x2[j+15], in [-68863, 68863] */
    mul     r4, r4, r8
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x3[j+7] = w6*u15, in [-1664, 1664] */
    ldr     r3, [r1, #36]                   /* w7 = 128^-1*zeta^249, 128^-1*zeta^221, 128^-1*zeta^235, 128^-1*zeta^207: (w7 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r5, [r0, #32]                   /* x0[j+16] */
    ldrsh.w r6, [r0, #36]                   /* x0[j+18] */
    ldrsh.w r7, [r0, #40]                   /* x0[j+20] */
    ldrsh.w r12, [r0, #44]                  /* x0[j+22] */
    ldrsh.w r8, [r0, #48]                   /* x0[j+24] */
    strh    r4, [r0, #14]                   /* x3[j+7] */
    muls    r2, r3, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asrs    r2, r2, #16                     /* x3[j+15] = w7*u16, in [-1664, 1664] */
    strh    r2, [r0, #30]                   /* x3[j+15] */
    adds    r2, r5, r6                      /* x1[j+16] = x0[j+16] + x0[j+18], in [-65536, 65534] */
    subs    r5, r5, r6                      /* x1[j+18] = x0[j+16] - x0[j+18], in [-65535, 65535] */
    add.w   r3, r7, r12                     /* x1[j+20] = x0[j+20] + x0[j+22], in [-65536, 65534] */
    sub.w   r7, r7, r12                     /* x1[j+22] = x0[j+20] - x0[j+22], in [-65535, 65535] */
    adds    r4, r2, r3                      /* x2[j+16] = x1[j+16] + x1[j+20], in [-131072, 131068] */
    subs    r2, r2, r3                      /* x2[j+20] = x1[j+16] - x1[j+20], in [-131070, 131070] */
    mul     r7, r7, r9
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r5, r7, asr #16             /* x2[j+18] = x1[j+18] + zeta^192*x1[j+22], in [-67199, 67199] */
    rsb.w   r5, r7, r5, lsl #1              /* x2[j+22] = x1[j+18] - zeta^192*x1[j+22], in [-67199, 67199] */
    ldrsh.w r3, [r0, #52]                   /* x0[j+26] */
    ldrsh.w r6, [r0, #56]                   /* x0[j+28] */
    str.w   r5, [sp, #0]
    add.w   r5, r8, r3                      /* x1[j+24] = x0[j+24] + x0[j+26], in [-65536, 65534] */
    sub.w   r3, r8, r3                      /* x1[j+26] = x0[j+24] - x0[j+26], in [-65535, 65535] */
    ldrsh.w r12, [r0, #60]                  /* x0[j+30] */
    add.w   r8, r6, r12                     /* x1[j+28] = x0[j+28] + x0[j+30], in [-65536, 65534] */
    sub.w   r6, r6, r12                     /* x1[j+30] = x0[j+28] - x0[j+30], in [-65535, 65535] */
    add.w   r12, r5, r8                     /* x2[j+24] = x1[j+24] + x1[j+28], in [-131072, 131068] */
    sub.w   r5, r5, r8                      /* x2[j+28] = x1[j+24] - x1[j+28], in [-131070, 131070] */
    mul     r6, r6, r9
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r3, r6, asr #16             /* x2[j+26] = x1[j+26] + zeta^192*x1[j+30], in [-67199, 67199] */
    rsb.w   r3, r6, r3, lsl #1              /* x2[j+30] = x1[j+26] - zeta^192*x1[j+30], in [-67199, 67199] */
    add.w   r8, r4, r12                     /* u17 = x2[j+16] + x2[j+24], in [-262144, 262136] */
    sub.w   r4, r4, r12                     /* u18 = x2[j+16] - x2[j+24], in [-262140, 262140] */
    mul     r12, r8, lr
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    asr.w   r12, r12, #16                   /* x3[j+16] = 128^-1*zeta^0*u17, in [-1664, 1664] */
    ldr.w   r8, [r1, #40]                   /* w8 = 128^-1*zeta^188, 128^-1*zeta^172, 128^-1*zeta^180, 128^-1*zeta^164: (w8 * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r12, [r0, #32]                  /* x3[j+16] */
    mul     r4, r4, r8
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asr.w   r4, r4, #16                     /* x3[j+24] = w8*u18, in [-1664, 1664] */
    ldr.w   r12, [r1, #8]                   /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r4, [r0, #48]                   /* x3[j+24] */
    mul     r6, r6, r12
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u19 = x2[j+18] + zeta^224*x2[j+26], in [-68863, 68863] */
    rsb.w   r7, r6, r7, lsl #1              /* u20 = x2[j+18] - zeta^224*x2[j+26], in [-68863, 68863] */
    ldr.w   r4, [r1, #44]                   /* w9 = 128^-1*zeta^239, 128^-1*zeta^235, 128^-1*zeta^237, 128^-1*zeta^233: (w9 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #48]                  /* w10 = 128^-1*zeta^171, 128^-1*zeta^151, 128^-1*zeta^161, 128^-1*zeta^141: (w10 * -2^32 mod+- q) / q mod 2^32 */
    mul     r6, r6, r4
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asrs    r6, r6, #16                     /* x3[j+18] = w9*u19, in [-1664, 1664] */
    strh    r6, [r0, #36]                   /* x3[j+18] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asrs    r7, r7, #16                     /* x3[j+26] = w10*u20, in [-1664, 1664] */
    strh    r7, [r0, #52]                   /* x3[j+26] */
    mul     r5, r5, r9
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r2, r5, asr #16             /* u21 = x2[j+20] + zeta^192*x2[j+28], in [-132734, 132734] */
    rsb.w   r2, r5, r2, lsl #1              /* u22 = x2[j+20] - zeta^192*x2[j+28], in [-132734, 132734] */
    ldr     r4, [r1, #52]                   /* w11 = 128^-1*zeta^222, 128^-1*zeta^214, 128^-1*zeta^218, 128^-1*zeta^210: (w11 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r1, #56]                   /* w12 = 128^-1*zeta^154, 128^-1*zeta^130, 128^-1*zeta^142, 128^-1*zeta^118: (w12 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r7, [r1, #28]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    mul     r5, r5, r4
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asrs    r5, r5, #16                     /* x3[j+20] = w11*u21, in [-1664, 1664] */
    strh    r5, [r0, #40]                   /* x3[j+20] */
    mul     r2, r2, r6
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asrs    r2, r2, #16                     /* x3[j+28] = w12*u22, in [-1664, 1664] */
    strh    r2, [r0, #56]                   /* x3[j+28] */
    mul     r3, r3, r7
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r12, r3, asr #16            /* u23 = x2[j+22] + zeta^160*x2[j+30], in [-68863, 68863] */
    rsb.w   r2, r3, r12, lsl #1             /* u24 = x2[j+22] - zeta^160*x2[j+30], in [-68863, 68863] */
    ldr     r4, [r1, #60]                   /* w13 = 128^-1*zeta^205, 128^-1*zeta^193, 128^-1*zeta^199, 128^-1*zeta^187: (w13 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [r1, #64]                   /* w14 = 128^-1*zeta^137, 128^-1*zeta^109, 128^-1*zeta^123, 128^-1*zeta^95: (w14 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r6, [r0, #34]                   /* x0[j+17] */
    ldrsh.w r7, [r0, #38]                   /* x0[j+19] */
    ldrsh.w r12, [r0, #42]                  /* x0[j+21] */
    mul     r3, r3, r4
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asrs    r3, r3, #16                     /* x3[j+22] = w13*u23, in [-1664, 1664] */
    strh    r3, [r0, #44]                   /* x3[j+22] */
    mul     r2, r2, r5
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asrs    r2, r2, #16                     /* x3[j+30] = w14*u24, in [-1664, 1664] */
    strh    r2, [r0, #60]                   /* x3[j+30] */
    adds    r2, r6, r7                      /* x1[j+17] = x0[j+17] + x0[j+19], in [-65536, 65534] */
    subs    r6, r6, r7                      /* x1[j+19] = x0[j+17] - x0[j+19], in [-65535, 65535] */
    ldrsh.w r3, [r0, #46]                   /* x0[j+23] */
    ldrsh.w r4, [r0, #50]                   /* x0[j+25] */
    ldrsh.w r5, [r0, #54]                   /* x0[j+27] */
    add.w   r7, r12, r3                     /* x1[j+21] = x0[j+21] + x0[j+23], in [-65536, 65534] */
    sub.w   r3, r12, r3                     /* x1[j+23] = x0[j+21] - x0[j+23], in [-65535, 65535] */
    add.w   r12, r2, r7                     /* x2[j+17] = x1[j+17] + x1[j+21], in [-131072, 131068] */
    subs    r2, r2, r7                      /* x2[j+21] = x1[j+17] - x1[j+21], in [-131070, 131070] */
    str     r2, [sp, #4]
    mul     r3, r3, r9
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r6, r3, asr #16             /* x2[j+19] = x1[j+19] + zeta^192*x1[j+23], in [-67199, 67199] */
    rsb.w   r6, r3, r6, lsl #1              /* x2[j+23] = x1[j+19] - zeta^192*x1[j+23], in [-67199, 67199] */
    str     r6, [sp, #0]
    adds    r2, r4, r5                      /* x1[j+25] = x0[j+25] + x0[j+27], in [-65536, 65534] */
    sub.w   r4, r4, r5                      /* x1[j+27] = x0[j+25] - x0[j+27], in [-65535, 65535] */
    ldrsh.w r5, [r0, #58]                   /* x0[j+29] */
    ldrsh.w r6, [r0, #62]                   /* x0[j+31] */
    adds    r7, r5, r6                      /* x1[j+29] = x0[j+29] + x0[j+31], in [-65536, 65534] */
    subs    r5, r5, r6                      /* x1[j+31] = x0[j+29] - x0[j+31], in [-65535, 65535] */
    adds    r6, r2, r7                      /* x2[j+25] = x1[j+25] + x1[j+29], in [-131072, 131068] */
    subs    r2, r2, r7                      /* x2[j+29] = x1[j+25] - x1[j+29], in [-131070, 131070] */
    mul     r5, r5, r9
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x2[j+27] = x1[j+27] + zeta^192*x1[j+31], in [-67199, 67199] */
    rsb.w   r4, r5, r4, lsl #1              /* x2[j+31] = x1[j+27] - zeta^192*x1[j+31], in [-67199, 67199] */
    add.w   r7, r12, r6                     /* u25 = x2[j+17] + x2[j+25], in [-262144, 262136] */
    sub.w   r6, r12, r6                     /* u26 = x2[j+17] - x2[j+25], in [-262140, 262140] */
    mul     r7, r7, lr
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asrs    r7, r7, #16                     /* x3[j+17] = 128^-1*zeta^0*u25, in [-1664, 1664] */
    strh    r7, [r0, #34]                   /* x3[j+17] */
    mul     r6, r6, r8
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asrs    r6, r6, #16                     /* x3[j+25] = w8*u26, in [-1664, 1664] */
    ldr     r7, [r1, #8]                    /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #44]                  /* w9 = 128^-1*zeta^239, 128^-1*zeta^235, 128^-1*zeta^237, 128^-1*zeta^233: (w9 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #48]                   /* w10 = 128^-1*zeta^171, 128^-1*zeta^151, 128^-1*zeta^161, 128^-1*zeta^141: (w10 * -2^32 mod+- q) / q mod 2^32 */
    strh    r6, [r0, #50]                   /* x3[j+25] */
    muls    r5, r7, r5
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r3, r5, asr #16             /* u27 = x2[j+19] + zeta^224*x2[j+27], in [-68863, 68863] */
    rsb.w   r3, r5, r3, lsl #1              /* u28 = x2[j+19] - zeta^224*x2[j+27], in [-68863, 68863] */
    mul     r5, r5, r12
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asrs    r5, r5, #16                     /* x3[j+19] = w9*u27, in [-1664, 1664] */
    strh    r5, [r0, #38]                   /* x3[j+19] */
    mul     r3, r3, r8
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asrs    r3, r3, #16                     /* x3[j+27] = w10*u28, in [-1664, 1664] */
    strh    r3, [r0, #54]                   /* x3[j+27] */
    mul     r2, r2, r9
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    ldr     r3, [sp, #4]
    ldr     r5, [r1, #52]                   /* w11 = 128^-1*zeta^222, 128^-1*zeta^214, 128^-1*zeta^218, 128^-1*zeta^210: (w11 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r1, #56]                   /* w12 = 128^-1*zeta^154, 128^-1*zeta^130, 128^-1*zeta^142, 128^-1*zeta^118: (w12 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [r1, #28]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    ldr.w   r8, [r1, #60]                   /* w13 = 128^-1*zeta^205, 128^-1*zeta^193, 128^-1*zeta^199, 128^-1*zeta^187: (w13 * -2^32 mod+- q) / q mod 2^32 */
    add.w   r2, r3, r2, asr #16             /* u29 = x2[j+21] + zeta^192*x2[j+29], in [-132734, 132734] */
    rsb.w   r3, r2, r3, lsl #1              /* u30 = x2[j+21] - zeta^192*x2[j+29], in [-132734, 132734] */
    mul     r2, r2, r5
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asrs    r2, r2, #16                     /* x3[j+21] = w11*u29, in [-1664, 1664] */
    strh    r2, [r0, #42]                   /* x3[j+21] */
    mul     r3, r3, r6
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asrs    r3, r3, #16                     /* x3[j+29] = w12*u30, in [-1664, 1664] */
    strh    r3, [r0, #58]                   /* x3[j+29] */
    mul     r4, r4, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r12, r4, asr #16            /* u31 = x2[j+23] + zeta^160*x2[j+31], in [-68863, 68863] */
    rsb.w   r2, r4, r12, lsl #1             /* u32 = x2[j+23] - zeta^160*x2[j+31], in [-68863, 68863] */
    mul     r4, r4, r8
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x3[j+23] = w13*u31, in [-1664, 1664] */
    ldr     r3, [r1, #64]                   /* w14 = 128^-1*zeta^137, 128^-1*zeta^109, 128^-1*zeta^123, 128^-1*zeta^95: (w14 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r5, [r0, #64]                   /* x0[j+32] */
    ldrsh.w r6, [r0, #68]                   /* x0[j+34] */
    ldrsh.w r7, [r0, #72]                   /* x0[j+36] */
    ldrsh.w r12, [r0, #76]                  /* x0[j+38] */
    ldrsh.w r8, [r0, #80]                   /* x0[j+40] */
    strh    r4, [r0, #46]                   /* x3[j+23] */
    muls    r2, r3, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asrs    r2, r2, #16                     /* x3[j+31] = w14*u32, in [-1664, 1664] */
    strh    r2, [r0, #62]                   /* x3[j+31] */
    adds    r2, r5, r6                      /* x1[j+32] = x0[j+32] + x0[j+34], in [-65536, 65534] */
    subs    r5, r5, r6                      /* x1[j+34] = x0[j+32] - x0[j+34], in [-65535, 65535] */
    add.w   r3, r7, r12                     /* x1[j+36] = x0[j+36] + x0[j+38], in [-65536, 65534] */
    sub.w   r7, r7, r12                     /* x1[j+38] = x0[j+36] - x0[j+38], in [-65535, 65535] */
    adds    r4, r2, r3                      /* x2[j+32] = x1[j+32] + x1[j+36], in [-131072, 131068] */
    subs    r2, r2, r3                      /* x2[j+36] = x1[j+32] - x1[j+36], in [-131070, 131070] */
    mul     r7, r7, r9
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r5, r7, asr #16             /* x2[j+34] = x1[j+34] + zeta^192*x1[j+38], in [-67199, 67199] */
    rsb.w   r5, r7, r5, lsl #1              /* x2[j+38] = x1[j+34] - zeta^192*x1[j+38], in [-67199, 67199] */
    ldrsh.w r3, [r0, #84]                   /* x0[j+42] */
    ldrsh.w r6, [r0, #88]                   /* x0[j+44] */
    str.w   r5, [sp, #0]
    add.w   r5, r8, r3                      /* x1[j+40] = x0[j+40] + x0[j+42], in [-65536, 65534] */
    sub.w   r3, r8, r3                      /* x1[j+42] = x0[j+40] - x0[j+42], in [-65535, 65535] */
    ldrsh.w r12, [r0, #92]                  /* x0[j+46] */
    add.w   r8, r6, r12                     /* x1[j+44] = x0[j+44] + x0[j+46], in [-65536, 65534] */
    sub.w   r6, r6, r12                     /* x1[j+46] = x0[j+44] - x0[j+46], in [-65535, 65535] */
    add.w   r12, r5, r8                     /* x2[j+40] = x1[j+40] + x1[j+44], in [-131072, 131068] */
    sub.w   r5, r5, r8                      /* x2[j+44] = x1[j+40] - x1[j+44], in [-131070, 131070] */
    mul     r6, r6, r9
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r3, r6, asr #16             /* x2[j+42] = x1[j+42] + zeta^192*x1[j+46], in [-67199, 67199] */
    rsb.w   r3, r6, r3, lsl #1              /* x2[j+46] = x1[j+42] - zeta^192*x1[j+46], in [-67199, 67199] */
    add.w   r8, r4, r12                     /* u33 = x2[j+32] + x2[j+40], in [-262144, 262136] */
    sub.w   r4, r4, r12                     /* u34 = x2[j+32] - x2[j+40], in [-262140, 262140] */
    mul     r12, r8, lr
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    asr.w   r12, r12, #16                   /* x3[j+32] = 128^-1*zeta^0*u33, in [-1664, 1664] */
    ldr.w   r8, [r1, #68]                   /* w15 = 128^-1*zeta^220, 128^-1*zeta^204, 128^-1*zeta^212, 128^-1*zeta^196: (w15 * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r12, [r0, #64]                  /* x3[j+32] */
    mul     r4, r4, r8
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asr.w   r4, r4, #16                     /* x3[j+40] = w15*u34, in [-1664, 1664] */
    ldr.w   r12, [r1, #8]                   /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r4, [r0, #80]                   /* x3[j+40] */
    mul     r6, r6, r12
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u35 = x2[j+34] + zeta^224*x2[j+42], in [-68863, 68863] */
    rsb.w   r7, r6, r7, lsl #1              /* u36 = x2[j+34] - zeta^224*x2[j+42], in [-68863, 68863] */
    ldr.w   r4, [r1, #72]                   /* w16 = 128^-1*zeta^247, 128^-1*zeta^243, 128^-1*zeta^245, 128^-1*zeta^241: (w16 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #76]                  /* w17 = 128^-1*zeta^211, 128^-1*zeta^191, 128^-1*zeta^201, 128^-1*zeta^181: (w17 * -2^32 mod+- q) / q mod 2^32 */
    mul     r6, r6, r4
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asr.w   r6, r6, #16                     /* x3[j+34] = w16*u35, in [-1664, 1664] */
    strh.w  r6, [r0, #68]                   /* x3[j+34] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x3[j+42] = w17*u36, in [-1664, 1664] */
    strh.w  r7, [r0, #84]                   /* x3[j+42] */
    mul     r5, r5, r9
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r2, r5, asr #16             /* u37 = x2[j+36] + zeta^192*x2[j+44], in [-132734, 132734] */
    rsb.w   r2, r5, r2, lsl #1              /* u38 = x2[j+36] - zeta^192*x2[j+44], in [-132734, 132734] */
    ldr     r4, [r1, #80]                   /* w18 = 128^-1*zeta^238, 128^-1*zeta^230, 128^-1*zeta^234, 128^-1*zeta^226: (w18 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r1, #84]                   /* w19 = 128^-1*zeta^202, 128^-1*zeta^178, 128^-1*zeta^190, 128^-1*zeta^166: (w19 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r7, [r1, #28]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    mul     r5, r5, r4
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x3[j+36] = w18*u37, in [-1664, 1664] */
    strh.w  r5, [r0, #72]                   /* x3[j+36] */
    mul     r2, r2, r6
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x3[j+44] = w19*u38, in [-1664, 1664] */
    strh.w  r2, [r0, #88]                   /* x3[j+44] */
    mul     r3, r3, r7
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r12, r3, asr #16            /* u39 = x2[j+38] + zeta^160*x2[j+46], in [-68863, 68863] */
    rsb.w   r2, r3, r12, lsl #1             /* u40 = x2[j+38] - zeta^160*x2[j+46], in [-68863, 68863] */
    ldr     r4, [r1, #88]                   /* w20 = 128^-1*zeta^229, 128^-1*zeta^217, 128^-1*zeta^223, 128^-1*zeta^211: (w20 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [r1, #92]                   /* w21 = 128^-1*zeta^193, 128^-1*zeta^165, 128^-1*zeta^179, 128^-1*zeta^151: (w21 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r6, [r0, #66]                   /* x0[j+33] */
    ldrsh.w r7, [r0, #70]                   /* x0[j+35] */
    ldrsh.w r12, [r0, #74]                  /* x0[j+37] */
    mul     r3, r3, r4
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x3[j+38] = w20*u39, in [-1664, 1664] */
    strh.w  r3, [r0, #76]                   /* x3[j+38] */
    mul     r2, r2, r5
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x3[j+46] = w21*u40, in [-1664, 1664] */
    strh.w  r2, [r0, #92]                   /* x3[j+46] */
    adds    r2, r6, r7                      /* x1[j+33] = x0[j+33] + x0[j+35], in [-65536, 65534] */
    subs    r6, r6, r7                      /* x1[j+35] = x0[j+33] - x0[j+35], in [-65535, 65535] */
    ldrsh.w r3, [r0, #78]                   /* x0[j+39] */
    ldrsh.w r4, [r0, #82]                   /* x0[j+41] */
    ldrsh.w r5, [r0, #86]                   /* x0[j+43] */
    add.w   r7, r12, r3                     /* x1[j+37] = x0[j+37] + x0[j+39], in [-65536, 65534] */
    sub.w   r3, r12, r3                     /* x1[j+39] = x0[j+37] - x0[j+39], in [-65535, 65535] */
    add.w   r12, r2, r7                     /* x2[j+33] = x1[j+33] + x1[j+37], in [-131072, 131068] */
    subs    r2, r2, r7                      /* x2[j+37] = x1[j+33] - x1[j+37], in [-131070, 131070] */
    str     r2, [sp, #4]
    mul     r3, r3, r9
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r6, r3, asr #16             /* x2[j+35] = x1[j+35] + zeta^192*x1[j+39], in [-67199, 67199] */
    rsb.w   r6, r3, r6, lsl #1              /* x2[j+39] = x1[j+35] - zeta^192*x1[j+39], in [-67199, 67199] */
    str     r6, [sp, #0]
    adds    r2, r4, r5                      /* x1[j+41] = x0[j+41] + x0[j+43], in [-65536, 65534] */
    sub.w   r4, r4, r5                      /* x1[j+43] = x0[j+41] - x0[j+43], in [-65535, 65535] */
    ldrsh.w r5, [r0, #90]                   /* x0[j+45] */
    ldrsh.w r6, [r0, #94]                   /* x0[j+47] */
    adds    r7, r5, r6                      /* x1[j+45] = x0[j+45] + x0[j+47], in [-65536, 65534] */
    subs    r5, r5, r6                      /* x1[j+47] = x0[j+45] - x0[j+47], in [-65535, 65535] */
    adds    r6, r2, r7                      /* x2[j+41] = x1[j+41] + x1[j+45], in [-131072, 131068] */
    subs    r2, r2, r7                      /* x2[j+45] = x1[j+41] - x1[j+45], in [-131070, 131070] */
    mul     r5, r5, r9
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x2[j+43] = x1[j+43] + zeta^192*x1[j+47], in [-67199, 67199] */
    rsb.w   r4, r5, r4, lsl #1              /* x2[j+47] = x1[j+43] - zeta^192*x1[j+47], in [-67199, 67199] */
    add.w   r7, r12, r6                     /* u41 = x2[j+33] + x2[j+41], in [-262144, 262136] */
    sub.w   r6, r12, r6                     /* u42 = x2[j+33] - x2[j+41], in [-262140, 262140] */
    mul     r7, r7, lr
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x3[j+33] = 128^-1*zeta^0*u41, in [-1664, 1664] */
    strh.w  r7, [r0, #66]                   /* x3[j+33] */
    mul     r6, r6, r8
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asrs    r6, r6, #16                     /* x3[j+41] = w15*u42, in [-1664, 1664] */
    ldr     r7, [r1, #8]                    /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #72]                  /* w16 = 128^-1*zeta^247, 128^-1*zeta^243, 128^-1*zeta^245, 128^-1*zeta^241: (w16 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #76]                   /* w17 = 128^-1*zeta^211, 128^-1*zeta^191, 128^-1*zeta^201, 128^-1*zeta^181: (w17 * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #82]                   /* x3[j+41] */
    mul     r5, r5, r7
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r3, r5, asr #16             /* u43 = x2[j+35] + zeta^224*x2[j+43], in [-68863, 68863] */
    rsb.w   r3, r5, r3, lsl #1              /* u44 = x2[j+35] - zeta^224*x2[j+43], in [-68863, 68863] */
    mul     r5, r5, r12
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x3[j+35] = w16*u43, in [-1664, 1664] */
    strh.w  r5, [r0, #70]                   /* x3[j+35] */
    mul     r3, r3, r8
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x3[j+43] = w17*u44, in [-1664, 1664] */
    strh.w  r3, [r0, #86]                   /* x3[j+43] */
    mul     r2, r2, r9
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    ldr     r3, [sp, #4]
    ldr     r5, [r1, #80]                   /* w18 = 128^-1*zeta^238, 128^-1*zeta^230, 128^-1*zeta^234, 128^-1*zeta^226: (w18 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r1, #84]                   /* w19 = 128^-1*zeta^202, 128^-1*zeta^178, 128^-1*zeta^190, 128^-1*zeta^166: (w19 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [r1, #28]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    ldr.w   r8, [r1, #88]                   /* w20 = 128^-1*zeta^229, 128^-1*zeta^217, 128^-1*zeta^223, 128^-1*zeta^211: (w20 * -2^32 mod+- q) / q mod 2^32 */
    add.w   r2, r3, r2, asr #16             /* u45 = x2[j+37] + zeta^192*x2[j+45], in [-132734, 132734] */
    rsb.w   r3, r2, r3, lsl #1              /* u46 = x2[j+37] - zeta^192*x2[j+45], in [-132734, 132734] */
    mul     r2, r2, r5
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x3[j+37] = w18*u45, in [-1664, 1664] */
    strh.w  r2, [r0, #74]                   /* x3[j+37] */
    mul     r3, r3, r6
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x3[j+45] = w19*u46, in [-1664, 1664] */
    strh.w  r3, [r0, #90]                   /* x3[j+45] */
    mul     r4, r4, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r12, r4, asr #16            /* u47 = x2[j+39] + zeta^160*x2[j+47], in [-68863, 68863] */
    rsb.w   r2, r4, r12, lsl #1             /* u48 = x2[j+39] - zeta^160*x2[j+47], in [-68863, 68863] */
    mul     r4, r4, r8
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x3[j+39] = w20*u47, in [-1664, 1664] */
    ldr     r3, [r1, #92]                   /* w21 = 128^-1*zeta^193, 128^-1*zeta^165, 128^-1*zeta^179, 128^-1*zeta^151: (w21 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r5, [r0, #96]                   /* x0[j+48] */
    ldrsh.w r6, [r0, #100]                  /* x0[j+50] */
    ldrsh.w r7, [r0, #104]                  /* x0[j+52] */
    ldrsh.w r12, [r0, #108]                 /* x0[j+54] */
    ldrsh.w r8, [r0, #112]                  /* x0[j+56] */
    strh.w  r4, [r0, #78]                   /* x3[j+39] */
    mul     r2, r2, r3
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x3[j+47] = w21*u48, in [-1664, 1664] */
    strh.w  r2, [r0, #94]                   /* x3[j+47] */
    adds    r2, r5, r6                      /* x1[j+48] = x0[j+48] + x0[j+50], in [-65536, 65534] */
    subs    r5, r5, r6                      /* x1[j+50] = x0[j+48] - x0[j+50], in [-65535, 65535] */
    add.w   r3, r7, r12                     /* x1[j+52] = x0[j+52] + x0[j+54], in [-65536, 65534] */
    sub.w   r7, r7, r12                     /* x1[j+54] = x0[j+52] - x0[j+54], in [-65535, 65535] */
    adds    r4, r2, r3                      /* x2[j+48] = x1[j+48] + x1[j+52], in [-131072, 131068] */
    subs    r2, r2, r3                      /* x2[j+52] = x1[j+48] - x1[j+52], in [-131070, 131070] */
    mul     r7, r7, r9
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r5, r7, asr #16             /* x2[j+50] = x1[j+50] + zeta^192*x1[j+54], in [-67199, 67199] */
    rsb.w   r5, r7, r5, lsl #1              /* x2[j+54] = x1[j+50] - zeta^192*x1[j+54], in [-67199, 67199] */
    ldrsh.w r3, [r0, #116]                  /* x0[j+58] */
    ldrsh.w r6, [r0, #120]                  /* x0[j+60] */
    str.w   r5, [sp, #0]
    add.w   r5, r8, r3                      /* x1[j+56] = x0[j+56] + x0[j+58], in [-65536, 65534] */
    sub.w   r3, r8, r3                      /* x1[j+58] = x0[j+56] - x0[j+58], in [-65535, 65535] */
    ldrsh.w r12, [r0, #124]                 /* x0[j+62] */
    add.w   r8, r6, r12                     /* x1[j+60] = x0[j+60] + x0[j+62], in [-65536, 65534] */
    sub.w   r6, r6, r12                     /* x1[j+62] = x0[j+60] - x0[j+62], in [-65535, 65535] */
    add.w   r12, r5, r8                     /* x2[j+56] = x1[j+56] + x1[j+60], in [-131072, 131068] */
    sub.w   r5, r5, r8                      /* x2[j+60] = x1[j+56] - x1[j+60], in [-131070, 131070] */
    mul     r6, r6, r9
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r3, r6, asr #16             /* x2[j+58] = x1[j+58] + zeta^192*x1[j+62], in [-67199, 67199] */
    rsb.w   r3, r6, r3, lsl #1              /* x2[j+62] = x1[j+58] - zeta^192*x1[j+62], in [-67199, 67199] */
    add.w   r8, r4, r12                     /* u49 = x2[j+48] + x2[j+56], in [-262144, 262136] */
    sub.w   r4, r4, r12                     /* u50 = x2[j+48] - x2[j+56], in [-262140, 262140] */
    mul     r12, r8, lr
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    asr.w   r12, r12, #16                   /* x3[j+48] = 128^-1*zeta^0*u49, in [-1664, 1664] */
    ldr.w   r8, [r1, #96]                   /* w22 = 128^-1*zeta^156, 128^-1*zeta^140, 128^-1*zeta^148, 128^-1*zeta^132: (w22 * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r12, [r0, #96]                  /* x3[j+48] */
    mul     r4, r4, r8
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asr.w   r4, r4, #16                     /* x3[j+56] = w22*u50, in [-1664, 1664] */
    ldr.w   r12, [r1, #8]                   /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r4, [r0, #112]                  /* x3[j+56] */
    mul     r6, r6, r12
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u51 = x2[j+50] + zeta^224*x2[j+58], in [-68863, 68863] */
    rsb.w   r7, r6, r7, lsl #1              /* u52 = x2[j+50] - zeta^224*x2[j+58], in [-68863, 68863] */
    ldr.w   r4, [r1, #100]                  /* w23 = 128^-1*zeta^231, 128^-1*zeta^227, 128^-1*zeta^229, 128^-1*zeta^225: (w23 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #104]                 /* w24 = 128^-1*zeta^131, 128^-1*zeta^111, 128^-1*zeta^121, 128^-1*zeta^101: (w24 * -2^32 mod+- q) / q mod 2^32 */
    mul     r6, r6, r4
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asr.w   r6, r6, #16                     /* x3[j+50] = w23*u51, in [-1664, 1664] */
    strh.w  r6, [r0, #100]                  /* x3[j+50] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x3[j+58] = w24*u52, in [-1664, 1664] */
    strh.w  r7, [r0, #116]                  /* x3[j+58] */
    mul     r5, r5, r9
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r2, r5, asr #16             /* u53 = x2[j+52] + zeta^192*x2[j+60], in [-132734, 132734] */
    rsb.w   r2, r5, r2, lsl #1              /* u54 = x2[j+52] - zeta^192*x2[j+60], in [-132734, 132734] */
    ldr     r4, [r1, #108]                  /* w25 = 128^-1*zeta^206, 128^-1*zeta^198, 128^-1*zeta^202, 128^-1*zeta^194: (w25 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r1, #112]                  /* w26 = 128^-1*zeta^106, 128^-1*zeta^82, 128^-1*zeta^94, 128^-1*zeta^70: (w26 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r7, [r1, #28]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    mul     r5, r5, r4
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x3[j+52] = w25*u53, in [-1664, 1664] */
    strh.w  r5, [r0, #104]                  /* x3[j+52] */
    mul     r2, r2, r6
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x3[j+60] = w26*u54, in [-1664, 1664] */
    strh.w  r2, [r0, #120]                  /* x3[j+60] */
    mul     r3, r3, r7
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r12, r3, asr #16            /* u55 = x2[j+54] + zeta^160*x2[j+62], in [-68863, 68863] */
    rsb.w   r2, r3, r12, lsl #1             /* u56 = x2[j+54] - zeta^160*x2[j+62], in [-68863, 68863] */
    ldr     r4, [r1, #116]                  /* w27 = 128^-1*zeta^181, 128^-1*zeta^169, 128^-1*zeta^175, 128^-1*zeta^163: (w27 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [r1, #120]                  /* w28 = 128^-1*zeta^81, 128^-1*zeta^53, 128^-1*zeta^67, 128^-1*zeta^39: (w28 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r6, [r0, #98]                   /* x0[j+49] */
    ldrsh.w r7, [r0, #102]                  /* x0[j+51] */
    ldrsh.w r12, [r0, #106]                 /* x0[j+53] */
    mul     r3, r3, r4
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x3[j+54] = w27*u55, in [-1664, 1664] */
    strh.w  r3, [r0, #108]                  /* x3[j+54] */
    mul     r2, r2, r5
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x3[j+62] = w28*u56, in [-1664, 1664] */
    strh.w  r2, [r0, #124]                  /* x3[j+62] */
    adds    r2, r6, r7                      /* x1[j+49] = x0[j+49] + x0[j+51], in [-65536, 65534] */
    subs    r6, r6, r7                      /* x1[j+51] = x0[j+49] - x0[j+51], in [-65535, 65535] */
    ldrsh.w r3, [r0, #110]                  /* x0[j+55] */
    ldrsh.w r4, [r0, #114]                  /* x0[j+57] */
    ldrsh.w r5, [r0, #118]                  /* x0[j+59] */
    add.w   r7, r12, r3                     /* x1[j+53] = x0[j+53] + x0[j+55], in [-65536, 65534] */
    sub.w   r3, r12, r3                     /* x1[j+55] = x0[j+53] - x0[j+55], in [-65535, 65535] */
    add.w   r12, r2, r7                     /* x2[j+49] = x1[j+49] + x1[j+53], in [-131072, 131068] */
    subs    r2, r2, r7                      /* x2[j+53] = x1[j+49] - x1[j+53], in [-131070, 131070] */
    str     r2, [sp, #4]
    mul     r3, r3, r9
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r6, r3, asr #16             /* x2[j+51] = x1[j+51] + zeta^192*x1[j+55], in [-67199, 67199] */
    rsb.w   r6, r3, r6, lsl #1              /* x2[j+55] = x1[j+51] - zeta^192*x1[j+55], in [-67199, 67199] */
    str     r6, [sp, #0]
    adds    r2, r4, r5                      /* x1[j+57] = x0[j+57] + x0[j+59], in [-65536, 65534] */
    sub.w   r4, r4, r5                      /* x1[j+59] = x0[j+57] - x0[j+59], in [-65535, 65535] */
    ldrsh.w r5, [r0, #122]                  /* x0[j+61] */
    ldrsh.w r6, [r0, #126]                  /* x0[j+63] */
    adds    r7, r5, r6                      /* x1[j+61] = x0[j+61] + x0[j+63], in [-65536, 65534] */
    subs    r5, r5, r6                      /* x1[j+63] = x0[j+61] - x0[j+63], in [-65535, 65535] */
    adds    r6, r2, r7                      /* x2[j+57] = x1[j+57] + x1[j+61], in [-131072, 131068] */
    subs    r2, r2, r7                      /* x2[j+61] = x1[j+57] - x1[j+61], in [-131070, 131070] */
    mul     r5, r5, r9
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x2[j+59] = x1[j+59] + zeta^192*x1[j+63], in [-67199, 67199] */
    rsb.w   r4, r5, r4, lsl #1              /* x2[j+63] = x1[j+59] - zeta^192*x1[j+63], in [-67199, 67199] */
    add.w   r7, r12, r6                     /* u57 = x2[j+49] + x2[j+57], in [-262144, 262136] */
    sub.w   r6, r12, r6                     /* u58 = x2[j+49] - x2[j+57], in [-262140, 262140] */
    mul     r7, r7, lr
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x3[j+49] = 128^-1*zeta^0*u57, in [-1664, 1664] */
    strh.w  r7, [r0, #98]                   /* x3[j+49] */
    mul     r6, r6, r8
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asrs    r6, r6, #16                     /* x3[j+57] = w22*u58, in [-1664, 1664] */
    ldr     r7, [r1, #8]                    /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #100]                 /* w23 = 128^-1*zeta^231, 128^-1*zeta^227, 128^-1*zeta^229, 128^-1*zeta^225: (w23 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #104]                  /* w24 = 128^-1*zeta^131, 128^-1*zeta^111, 128^-1*zeta^121, 128^-1*zeta^101: (w24 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #4]
    strh.w  r6, [r0, #114]                  /* x3[j+57] */
    mul     r5, r5, r7
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r3, r5, asr #16             /* u59 = x2[j+51] + zeta^224*x2[j+59], in [-68863, 68863] */
    rsb.w   r3, r5, r3, lsl #1              /* u60 = x2[j+51] - zeta^224*x2[j+59], in [-68863, 68863] */
    mul     r5, r5, r12
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x3[j+51] = w23*u59, in [-1664, 1664] */
    strh.w  r5, [r0, #102]                  /* x3[j+51] */
    mul     r3, r3, lr
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x3[j+59] = w24*u60, in [-1664, 1664] */
    strh.w  r3, [r0, #118]                  /* x3[j+59] */
    mul     r2, r2, r9
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r8, r2, asr #16             /* u61 = x2[j+53] + zeta^192*x2[j+61], in [-132734, 132734] */
    rsb.w   r3, r2, r8, lsl #1              /* u62 = x2[j+53] - zeta^192*x2[j+61], in [-132734, 132734] */
    ldr     r5, [r1, #108]                  /* w25 = 128^-1*zeta^206, 128^-1*zeta^198, 128^-1*zeta^202, 128^-1*zeta^194: (w25 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r1, #112]                  /* w26 = 128^-1*zeta^106, 128^-1*zeta^82, 128^-1*zeta^94, 128^-1*zeta^70: (w26 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r7, [r1, #28]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    ldr.w   lr, [r1, #116]                  /* w27 = 128^-1*zeta^181, 128^-1*zeta^169, 128^-1*zeta^175, 128^-1*zeta^163: (w27 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #120]                  /* w28 = 128^-1*zeta^81, 128^-1*zeta^53, 128^-1*zeta^67, 128^-1*zeta^39: (w28 * -2^32 mod+- q) / q mod 2^32 */
    mul     r2, r2, r5
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x3[j+53] = w25*u61, in [-1664, 1664] */
    strh.w  r2, [r0, #106]                  /* x3[j+53] */
    mul     r3, r3, r6
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x3[j+61] = w26*u62, in [-1664, 1664] */
    strh.w  r3, [r0, #122]                  /* x3[j+61] */
    mul     r4, r4, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r12, r4, asr #16            /* u63 = x2[j+55] + zeta^160*x2[j+63], in [-68863, 68863] */
    rsb.w   r2, r4, r12, lsl #1             /* u64 = x2[j+55] - zeta^160*x2[j+63], in [-68863, 68863] */
    mul     r4, r4, lr
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asr.w   r4, r4, #16                     /* x3[j+55] = w27*u63, in [-1664, 1664] */
    strh.w  r4, [r0, #110]                  /* x3[j+55] */
    mul     r2, r2, r8
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x3[j+63] = w28*u64, in [-1664, 1664] */
    strh.w  r2, [r0, #126]                  /* x3[j+63] */
    adds    r0, #128
    ldr     r2, [sp, #8]
    adds    r1, #124
    cmp     r0, r2
    bne.w   .Lml_kem_intt_loop1_inner
    /* Layer 4 (Plantard): [-1664, 1664] to [-3328, 3328] */
    /* q = 3329; zeta = 17; j = 64*m for m = 0..3 */
    subw    r0, r0, #512
    movw    r1, #:lower16:.Lml_kem_intt_loop2_table
    movt    r1, #:upper16:.Lml_kem_intt_loop2_table
    movw    r10, #10                        /* the rounding constant K */
    movw    r9, #3329                       /* q */
    addw    r11, r0, #512
.Lml_kem_intt_loop2_inner:
    ldrsh.w r2, [r0, #0]                    /* x3[j] */
    ldrsh.w r3, [r0, #32]                   /* x3[j+16] */
    ldr.w   r4, [r1, #0]                    /* w1 = zeta^248, zeta^216, zeta^232, zeta^200: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r5, [r0, #2]                    /* x3[j+1] */
    ldrsh.w r6, [r0, #34]                   /* x3[j+17] */
    ldrsh.w r7, [r0, #4]                    /* x3[j+2] */
    ldrsh.w r12, [r0, #36]                  /* x3[j+18] */
    ldrsh.w lr, [r0, #6]                    /* x3[j+3] */
    add.w   r8, r2, r3                      /* x4[j] = x3[j] + x3[j+16], in [-3328, 3328] */
    strh.w  r8, [r0, #0]                    /* x4[j] */
    subs    r2, r2, r3                      /* u1 = x3[j] - x3[j+16], in [-3328, 3328] */
    muls    r2, r4, r2
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asrs    r2, r2, #16                     /* x4[j+16] = w1*u1, in [-1664, 1664] */
    strh    r2, [r0, #32]                   /* x4[j+16] */
    adds    r2, r5, r6                      /* x4[j+1] = x3[j+1] + x3[j+17], in [-3328, 3328] */
    strh    r2, [r0, #2]                    /* x4[j+1] */
    subs    r5, r5, r6                      /* u2 = x3[j+1] - x3[j+17], in [-3328, 3328] */
    muls    r5, r4, r5
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asrs    r5, r5, #16                     /* x4[j+17] = w1*u2, in [-1664, 1664] */
    strh    r5, [r0, #34]                   /* x4[j+17] */
    add.w   r2, r7, r12                     /* x4[j+2] = x3[j+2] + x3[j+18], in [-3328, 3328] */
    strh.w  r2, [r0, #4]                    /* x4[j+2] */
    sub.w   r7, r7, r12                     /* u3 = x3[j+2] - x3[j+18], in [-3328, 3328] */
    mul     r7, r7, r4
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    asr.w   r7, r7, #16                     /* x4[j+18] = w1*u3, in [-1664, 1664] */
    ldrsh.w r2, [r0, #38]                   /* x3[j+19] */
    ldrsh.w r3, [r0, #8]                    /* x3[j+4] */
    ldrsh.w r5, [r0, #40]                   /* x3[j+20] */
    ldrsh.w r6, [r0, #10]                   /* x3[j+5] */
    ldrsh.w r12, [r0, #42]                  /* x3[j+21] */
    ldrsh.w r8, [r0, #12]                   /* x3[j+6] */
    strh.w  r7, [r0, #36]                   /* x4[j+18] */
    add.w   r7, lr, r2                      /* x4[j+3] = x3[j+3] + x3[j+19], in [-3328, 3328] */
    strh.w  r7, [r0, #6]                    /* x4[j+3] */
    sub.w   r2, lr, r2                      /* u4 = x3[j+3] - x3[j+19], in [-3328, 3328] */
    mul     r2, r2, r4
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asrs    r2, r2, #16                     /* x4[j+19] = w1*u4, in [-1664, 1664] */
    strh    r2, [r0, #38]                   /* x4[j+19] */
    adds    r2, r3, r5                      /* x4[j+4] = x3[j+4] + x3[j+20], in [-3328, 3328] */
    strh    r2, [r0, #8]                    /* x4[j+4] */
    subs    r3, r3, r5                      /* u5 = x3[j+4] - x3[j+20], in [-3328, 3328] */
    muls    r3, r4, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asrs    r3, r3, #16                     /* x4[j+20] = w1*u5, in [-1664, 1664] */
    strh    r3, [r0, #40]                   /* x4[j+20] */
    add.w   r2, r6, r12                     /* x4[j+5] = x3[j+5] + x3[j+21], in [-3328, 3328] */
    strh.w  r2, [r0, #10]                   /* x4[j+5] */
    sub.w   r6, r6, r12                     /* u6 = x3[j+5] - x3[j+21], in [-3328, 3328] */
    mul     r6, r6, r4
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r9
    asr.w   r6, r6, #16                     /* x4[j+21] = w1*u6, in [-1664, 1664] */
    ldrsh.w r2, [r0, #44]                   /* x3[j+22] */
    ldrsh.w r3, [r0, #14]                   /* x3[j+7] */
    ldrsh.w r5, [r0, #46]                   /* x3[j+23] */
    ldrsh.w r7, [r0, #16]                   /* x3[j+8] */
    ldrsh.w r12, [r0, #48]                  /* x3[j+24] */
    ldrsh.w lr, [r0, #18]                   /* x3[j+9] */
    strh.w  r6, [r0, #42]                   /* x4[j+21] */
    add.w   r6, r8, r2                      /* x4[j+6] = x3[j+6] + x3[j+22], in [-3328, 3328] */
    strh.w  r6, [r0, #12]                   /* x4[j+6] */
    sub.w   r2, r8, r2                      /* u7 = x3[j+6] - x3[j+22], in [-3328, 3328] */
    mul     r2, r2, r4
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asrs    r2, r2, #16                     /* x4[j+22] = w1*u7, in [-1664, 1664] */
    strh    r2, [r0, #44]                   /* x4[j+22] */
    adds    r2, r3, r5                      /* x4[j+7] = x3[j+7] + x3[j+23], in [-3328, 3328] */
    strh    r2, [r0, #14]                   /* x4[j+7] */
    subs    r3, r3, r5                      /* u8 = x3[j+7] - x3[j+23], in [-3328, 3328] */
    muls    r3, r4, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asrs    r3, r3, #16                     /* x4[j+23] = w1*u8, in [-1664, 1664] */
    strh    r3, [r0, #46]                   /* x4[j+23] */
    add.w   r2, r7, r12                     /* x4[j+8] = x3[j+8] + x3[j+24], in [-3328, 3328] */
    strh.w  r2, [r0, #16]                   /* x4[j+8] */
    sub.w   r7, r7, r12                     /* u9 = x3[j+8] - x3[j+24], in [-3328, 3328] */
    mul     r7, r7, r4
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    asr.w   r7, r7, #16                     /* x4[j+24] = w1*u9, in [-1664, 1664] */
    ldrsh.w r2, [r0, #50]                   /* x3[j+25] */
    ldrsh.w r3, [r0, #20]                   /* x3[j+10] */
    ldrsh.w r5, [r0, #52]                   /* x3[j+26] */
    ldrsh.w r6, [r0, #22]                   /* x3[j+11] */
    ldrsh.w r12, [r0, #54]                  /* x3[j+27] */
    ldrsh.w r8, [r0, #24]                   /* x3[j+12] */
    strh.w  r7, [r0, #48]                   /* x4[j+24] */
    add.w   r7, lr, r2                      /* x4[j+9] = x3[j+9] + x3[j+25], in [-3328, 3328] */
    strh.w  r7, [r0, #18]                   /* x4[j+9] */
    sub.w   r2, lr, r2                      /* u10 = x3[j+9] - x3[j+25], in [-3328, 3328] */
    mul     r2, r2, r4
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asrs    r2, r2, #16                     /* x4[j+25] = w1*u10, in [-1664, 1664] */
    strh    r2, [r0, #50]                   /* x4[j+25] */
    adds    r2, r3, r5                      /* x4[j+10] = x3[j+10] + x3[j+26], in [-3328, 3328] */
    strh    r2, [r0, #20]                   /* x4[j+10] */
    subs    r3, r3, r5                      /* u11 = x3[j+10] - x3[j+26], in [-3328, 3328] */
    muls    r3, r4, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asrs    r3, r3, #16                     /* x4[j+26] = w1*u11, in [-1664, 1664] */
    strh    r3, [r0, #52]                   /* x4[j+26] */
    add.w   r2, r6, r12                     /* x4[j+11] = x3[j+11] + x3[j+27], in [-3328, 3328] */
    strh.w  r2, [r0, #22]                   /* x4[j+11] */
    sub.w   r6, r6, r12                     /* u12 = x3[j+11] - x3[j+27], in [-3328, 3328] */
    mul     r6, r6, r4
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r9
    asr.w   r6, r6, #16                     /* x4[j+27] = w1*u12, in [-1664, 1664] */
    ldrsh.w r2, [r0, #56]                   /* x3[j+28] */
    ldrsh.w r3, [r0, #26]                   /* x3[j+13] */
    ldrsh.w r5, [r0, #58]                   /* x3[j+29] */
    ldrsh.w r7, [r0, #28]                   /* x3[j+14] */
    ldrsh.w r12, [r0, #60]                  /* x3[j+30] */
    ldrsh.w lr, [r0, #30]                   /* x3[j+15] */
    strh.w  r6, [r0, #54]                   /* x4[j+27] */
    add.w   r6, r8, r2                      /* x4[j+12] = x3[j+12] + x3[j+28], in [-3328, 3328] */
    strh.w  r6, [r0, #24]                   /* x4[j+12] */
    sub.w   r2, r8, r2                      /* u13 = x3[j+12] - x3[j+28], in [-3328, 3328] */
    mul     r2, r2, r4
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asrs    r2, r2, #16                     /* x4[j+28] = w1*u13, in [-1664, 1664] */
    strh    r2, [r0, #56]                   /* x4[j+28] */
    adds    r2, r3, r5                      /* x4[j+13] = x3[j+13] + x3[j+29], in [-3328, 3328] */
    strh    r2, [r0, #26]                   /* x4[j+13] */
    subs    r3, r3, r5                      /* u14 = x3[j+13] - x3[j+29], in [-3328, 3328] */
    muls    r3, r4, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asrs    r3, r3, #16                     /* x4[j+29] = w1*u14, in [-1664, 1664] */
    strh    r3, [r0, #58]                   /* x4[j+29] */
    add.w   r2, r7, r12                     /* x4[j+14] = x3[j+14] + x3[j+30], in [-3328, 3328] */
    strh.w  r2, [r0, #28]                   /* x4[j+14] */
    sub.w   r7, r7, r12                     /* u15 = x3[j+14] - x3[j+30], in [-3328, 3328] */
    mul     r7, r7, r4
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    asr.w   r7, r7, #16                     /* x4[j+30] = w1*u15, in [-1664, 1664] */
    ldrsh.w r2, [r0, #62]                   /* x3[j+31] */
    ldrsh.w r3, [r0, #64]                   /* x3[j+32] */
    ldrsh.w r5, [r0, #96]                   /* x3[j+48] */
    ldr.w   r6, [r1, #4]                    /* w2 = zeta^184, zeta^152, zeta^168, zeta^136: (w2 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r0, #66]                  /* x3[j+33] */
    ldrsh.w r8, [r0, #98]                   /* x3[j+49] */
    strh.w  r7, [r0, #60]                   /* x4[j+30] */
    add.w   r7, lr, r2                      /* x4[j+15] = x3[j+15] + x3[j+31], in [-3328, 3328] */
    strh.w  r7, [r0, #30]                   /* x4[j+15] */
    sub.w   r2, lr, r2                      /* u16 = x3[j+15] - x3[j+31], in [-3328, 3328] */
    mul     r2, r2, r4
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asrs    r2, r2, #16                     /* x4[j+31] = w1*u16, in [-1664, 1664] */
    strh    r2, [r0, #62]                   /* x4[j+31] */
    add.w   r2, r3, r5                      /* x4[j+32] = x3[j+32] + x3[j+48], in [-3328, 3328] */
    strh.w  r2, [r0, #64]                   /* x4[j+32] */
    subs    r3, r3, r5                      /* u17 = x3[j+32] - x3[j+48], in [-3328, 3328] */
    muls    r3, r6, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asr.w   r3, r3, #16                     /* x4[j+48] = w2*u17, in [-1664, 1664] */
    strh.w  r3, [r0, #96]                   /* x4[j+48] */
    add.w   r2, r12, r8                     /* x4[j+33] = x3[j+33] + x3[j+49], in [-3328, 3328] */
    strh.w  r2, [r0, #66]                   /* x4[j+33] */
    sub.w   r2, r12, r8                     /* u18 = x3[j+33] - x3[j+49], in [-3328, 3328] */
    mul     r2, r2, r6
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16                     /* x4[j+49] = w2*u18, in [-1664, 1664] */
    ldrsh.w r3, [r0, #68]                   /* x3[j+34] */
    ldrsh.w r4, [r0, #100]                  /* x3[j+50] */
    ldrsh.w r5, [r0, #70]                   /* x3[j+35] */
    ldrsh.w r7, [r0, #102]                  /* x3[j+51] */
    ldrsh.w r12, [r0, #72]                  /* x3[j+36] */
    ldrsh.w lr, [r0, #104]                  /* x3[j+52] */
    ldrsh.w r8, [r0, #74]                   /* x3[j+37] */
    strh.w  r2, [r0, #98]                   /* x4[j+49] */
    add.w   r2, r3, r4                      /* x4[j+34] = x3[j+34] + x3[j+50], in [-3328, 3328] */
    strh.w  r2, [r0, #68]                   /* x4[j+34] */
    subs    r3, r3, r4                      /* u19 = x3[j+34] - x3[j+50], in [-3328, 3328] */
    muls    r3, r6, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asr.w   r3, r3, #16                     /* x4[j+50] = w2*u19, in [-1664, 1664] */
    strh.w  r3, [r0, #100]                  /* x4[j+50] */
    add.w   r2, r5, r7                      /* x4[j+35] = x3[j+35] + x3[j+51], in [-3328, 3328] */
    strh.w  r2, [r0, #70]                   /* x4[j+35] */
    subs    r5, r5, r7                      /* u20 = x3[j+35] - x3[j+51], in [-3328, 3328] */
    muls    r5, r6, r5
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asr.w   r5, r5, #16                     /* x4[j+51] = w2*u20, in [-1664, 1664] */
    strh.w  r5, [r0, #102]                  /* x4[j+51] */
    add.w   r2, r12, lr                     /* x4[j+36] = x3[j+36] + x3[j+52], in [-3328, 3328] */
    strh.w  r2, [r0, #72]                   /* x4[j+36] */
    sub.w   r2, r12, lr                     /* u21 = x3[j+36] - x3[j+52], in [-3328, 3328] */
    mul     r2, r2, r6
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16                     /* x4[j+52] = w2*u21, in [-1664, 1664] */
    ldrsh.w r3, [r0, #106]                  /* x3[j+53] */
    ldrsh.w r4, [r0, #76]                   /* x3[j+38] */
    ldrsh.w r5, [r0, #108]                  /* x3[j+54] */
    ldrsh.w r7, [r0, #78]                   /* x3[j+39] */
    ldrsh.w r12, [r0, #110]                 /* x3[j+55] */
    ldrsh.w lr, [r0, #80]                   /* x3[j+40] */
    strh.w  r2, [r0, #104]                  /* x4[j+52] */
    add.w   r2, r8, r3                      /* x4[j+37] = x3[j+37] + x3[j+53], in [-3328, 3328] */
    strh.w  r2, [r0, #74]                   /* x4[j+37] */
    sub.w   r3, r8, r3                      /* u22 = x3[j+37] - x3[j+53], in [-3328, 3328] */
    mul     r3, r3, r6
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asr.w   r3, r3, #16                     /* x4[j+53] = w2*u22, in [-1664, 1664] */
    strh.w  r3, [r0, #106]                  /* x4[j+53] */
    add.w   r2, r4, r5                      /* x4[j+38] = x3[j+38] + x3[j+54], in [-3328, 3328] */
    strh.w  r2, [r0, #76]                   /* x4[j+38] */
    subs    r4, r4, r5                      /* u23 = x3[j+38] - x3[j+54], in [-3328, 3328] */
    muls    r4, r6, r4
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16                     /* x4[j+54] = w2*u23, in [-1664, 1664] */
    strh.w  r4, [r0, #108]                  /* x4[j+54] */
    add.w   r2, r7, r12                     /* x4[j+39] = x3[j+39] + x3[j+55], in [-3328, 3328] */
    strh.w  r2, [r0, #78]                   /* x4[j+39] */
    sub.w   r7, r7, r12                     /* u24 = x3[j+39] - x3[j+55], in [-3328, 3328] */
    mul     r7, r7, r6
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    asr.w   r7, r7, #16                     /* x4[j+55] = w2*u24, in [-1664, 1664] */
    ldrsh.w r2, [r0, #112]                  /* x3[j+56] */
    ldrsh.w r3, [r0, #82]                   /* x3[j+41] */
    ldrsh.w r4, [r0, #114]                  /* x3[j+57] */
    ldrsh.w r5, [r0, #84]                   /* x3[j+42] */
    ldrsh.w r12, [r0, #116]                 /* x3[j+58] */
    ldrsh.w r8, [r0, #86]                   /* x3[j+43] */
    strh.w  r7, [r0, #110]                  /* x4[j+55] */
    add.w   r7, lr, r2                      /* x4[j+40] = x3[j+40] + x3[j+56], in [-3328, 3328] */
    strh.w  r7, [r0, #80]                   /* x4[j+40] */
    sub.w   r2, lr, r2                      /* u25 = x3[j+40] - x3[j+56], in [-3328, 3328] */
    mul     r2, r2, r6
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16                     /* x4[j+56] = w2*u25, in [-1664, 1664] */
    strh.w  r2, [r0, #112]                  /* x4[j+56] */
    add.w   r2, r3, r4                      /* x4[j+41] = x3[j+41] + x3[j+57], in [-3328, 3328] */
    strh.w  r2, [r0, #82]                   /* x4[j+41] */
    subs    r3, r3, r4                      /* u26 = x3[j+41] - x3[j+57], in [-3328, 3328] */
    muls    r3, r6, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asr.w   r3, r3, #16                     /* x4[j+57] = w2*u26, in [-1664, 1664] */
    strh.w  r3, [r0, #114]                  /* x4[j+57] */
    add.w   r2, r5, r12                     /* x4[j+42] = x3[j+42] + x3[j+58], in [-3328, 3328] */
    strh.w  r2, [r0, #84]                   /* x4[j+42] */
    sub.w   r5, r5, r12                     /* u27 = x3[j+42] - x3[j+58], in [-3328, 3328] */
    mul     r5, r5, r6
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asr.w   r5, r5, #16                     /* x4[j+58] = w2*u27, in [-1664, 1664] */
    ldrsh.w r2, [r0, #118]                  /* x3[j+59] */
    ldrsh.w r3, [r0, #88]                   /* x3[j+44] */
    ldrsh.w r4, [r0, #120]                  /* x3[j+60] */
    ldrsh.w r7, [r0, #90]                   /* x3[j+45] */
    ldrsh.w r12, [r0, #122]                 /* x3[j+61] */
    ldrsh.w lr, [r0, #92]                   /* x3[j+46] */
    strh.w  r5, [r0, #116]                  /* x4[j+58] */
    add.w   r5, r8, r2                      /* x4[j+43] = x3[j+43] + x3[j+59], in [-3328, 3328] */
    strh.w  r5, [r0, #86]                   /* x4[j+43] */
    sub.w   r2, r8, r2                      /* u28 = x3[j+43] - x3[j+59], in [-3328, 3328] */
    mul     r2, r2, r6
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16                     /* x4[j+59] = w2*u28, in [-1664, 1664] */
    strh.w  r2, [r0, #118]                  /* x4[j+59] */
    add.w   r2, r3, r4                      /* x4[j+44] = x3[j+44] + x3[j+60], in [-3328, 3328] */
    strh.w  r2, [r0, #88]                   /* x4[j+44] */
    subs    r3, r3, r4                      /* u29 = x3[j+44] - x3[j+60], in [-3328, 3328] */
    muls    r3, r6, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asr.w   r3, r3, #16                     /* x4[j+60] = w2*u29, in [-1664, 1664] */
    strh.w  r3, [r0, #120]                  /* x4[j+60] */
    add.w   r2, r7, r12                     /* x4[j+45] = x3[j+45] + x3[j+61], in [-3328, 3328] */
    strh.w  r2, [r0, #90]                   /* x4[j+45] */
    sub.w   r7, r7, r12                     /* u30 = x3[j+45] - x3[j+61], in [-3328, 3328] */
    mul     r7, r7, r6
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    asr.w   r7, r7, #16                     /* x4[j+61] = w2*u30, in [-1664, 1664] */
    ldrsh.w r2, [r0, #124]                  /* x3[j+62] */
    ldrsh.w r3, [r0, #94]                   /* x3[j+47] */
    ldrsh.w r4, [r0, #126]                  /* x3[j+63] */
    strh.w  r7, [r0, #122]                  /* x4[j+61] */
    add.w   r5, lr, r2                      /* x4[j+46] = x3[j+46] + x3[j+62], in [-3328, 3328] */
    strh.w  r5, [r0, #92]                   /* x4[j+46] */
    sub.w   r2, lr, r2                      /* u31 = x3[j+46] - x3[j+62], in [-3328, 3328] */
    mul     r2, r2, r6
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16                     /* x4[j+62] = w2*u31, in [-1664, 1664] */
    strh.w  r2, [r0, #124]                  /* x4[j+62] */
    add.w   r2, r3, r4                      /* x4[j+47] = x3[j+47] + x3[j+63], in [-3328, 3328] */
    strh.w  r2, [r0, #94]                   /* x4[j+47] */
    subs    r3, r3, r4                      /* u32 = x3[j+47] - x3[j+63], in [-3328, 3328] */
    muls    r3, r6, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asr.w   r3, r3, #16                     /* x4[j+63] = w2*u32, in [-1664, 1664] */
    strh.w  r3, [r0, #126]                  /* x4[j+63] */
    adds    r0, #128
    adds    r1, #8
    cmp.w   r0, r11
    bne.w   .Lml_kem_intt_loop2_inner
    /* Layers 5-7 (Plantard): [-3328, 3328] to [-26624, 26624] */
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
    movw    r1, #0x1b9b
    movt    r1, #0x3999                     /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #16]
    movw    r1, #0xe9ee
    movt    r1, #0x6e1e                     /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #20]
    movw    r1, #0x8d30
    movt    r1, #0x34d4                     /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #24]
    movw    r11, #10                        /* the rounding constant K */
    movw    r10, #3329                      /* q */
    movw    r9, #0x74a8
    movt    r9, #0x313                      /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    addw    r1, r0, #64
    str.w   r1, [sp, #28]
.Lml_kem_intt_loop3_inner:
    ldrsh.w r1, [r0, #0]                    /* x4[j] */
    ldrsh.w r2, [r0, #64]                   /* x4[j+32] */
    ldr.w   r3, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r4, [r0, #128]                  /* x4[j+64] */
    ldrsh.w r5, [r0, #192]                  /* x4[j+96] */
    ldrsh.w r6, [r0, #256]                  /* x4[j+128] */
    ldrsh.w r7, [r0, #320]                  /* x4[j+160] */
    ldr.w   r12, [sp, #8]                   /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r0, #384]                  /* x4[j+192] */
    add.w   r8, r1, r2                      /* x5[j] = x4[j] + x4[j+32], in [-6656, 6656] */
    subs    r1, r1, r2                      /* u1 = x4[j] - x4[j+32], in [-6656, 6656] */
    muls    r1, r3, r1
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    asrs    r1, r1, #16                     /* x5[j+32] = zeta^240*u1, in [-1664, 1664] */
    adds    r2, r4, r5                      /* x5[j+64] = x4[j+64] + x4[j+96], in [-6656, 6656] */
    subs    r4, r4, r5                      /* u2 = x4[j+64] - x4[j+96], in [-6656, 6656] */
    adds    r5, r6, r7                      /* x5[j+128] = x4[j+128] + x4[j+160], in [-6656, 6656] */
    sub.w   r6, r6, r7                      /* u3 = x4[j+128] - x4[j+160], in [-6656, 6656] */
    mul     r6, r6, r12
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asr.w   r6, r6, #16                     /* x5[j+160] = zeta^208*u3, in [-1664, 1664] */
    ldrsh.w r7, [r0, #448]                  /* x4[j+224] */
    add.w   r12, lr, r7                     /* x5[j+192] = x4[j+192] + x4[j+224], in [-6656, 6656] */
    sub.w   r7, lr, r7                      /* u4 = x4[j+192] - x4[j+224], in [-6656, 6656] */
    add.w   lr, r8, r2                      /* u5 = x5[j] + x5[j+64], in [-13312, 13312] */
    sub.w   r2, r8, r2                      /* u6 = x5[j] - x5[j+64], in [-13312, 13312] */
    add.w   r8, r5, r12                     /* u7 = x5[j+128] + x5[j+192], in [-13312, 13312] */
    sub.w   r5, r5, r12                     /* u8 = x5[j+128] - x5[j+192], in [-13312, 13312] */
    add.w   r12, lr, r8                     /* x7[j] = u5 + u7, in [-26624, 26624] */
    strh.w  r12, [r0, #0]                   /* x7[j] */
    sub.w   r12, lr, r8                     /* u9 = u5 - u7, in [-26624, 26624] */
    ldr.w   lr, [sp, #12]                   /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [sp, #16]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     r12, r12, lr
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    asr.w   r12, r12, #16                   /* x7[j+128] = zeta^192*u9, in [-1664, 1664] */
    strh.w  r12, [r0, #256]                 /* x7[j+128] */
    mul     r12, r2, r9
    mla     r12, r5, r8, r12
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    asr.w   r12, r12, #16                   /* x7[j+64] = zeta^224*u6 + zeta^160*u8, in [-1664, 1664] */
    strh.w  r12, [r0, #128]                 /* x7[j+64] */
    mul     r2, r2, r8
    mla     r5, r5, r9, r2
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asrs    r5, r5, #16                     /* x7[j+192] = zeta^160*u6 + zeta^224*u8, in [-1664, 1664] */
    ldr     r2, [sp, #20]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #24]                  /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #384]                  /* x7[j+192] */
    mul     r4, r4, r2
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r1, r4, asr #16             /* u10 = x5[j+32] + zeta^176*u2, in [-3328, 3328] */
    rsb.w   r1, r4, r1, lsl #1              /* u11 = x5[j+32] - zeta^176*u2, in [-3328, 3328] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r6, r7, asr #16             /* u12 = x5[j+160] + zeta^144*u4, in [-3328, 3328] */
    rsb.w   r6, r7, r6, lsl #1              /* u13 = x5[j+160] - zeta^144*u4, in [-3328, 3328] */
    add.w   r2, r4, r7                      /* x7[j+32] = u10 + u12, in [-6656, 6656] */
    strh.w  r2, [r0, #64]                   /* x7[j+32] */
    sub.w   r4, r4, r7                      /* u14 = u10 - u12, in [-6656, 6656] */
    mul     r4, r4, lr
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asr.w   r4, r4, #16                     /* x7[j+160] = zeta^192*u14, in [-1664, 1664] */
    strh.w  r4, [r0, #320]                  /* x7[j+160] */
    mul     r2, r1, r9
    mla     r2, r6, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+96] = zeta^224*u11 + zeta^160*u13, in [-1664, 1664] */
    strh.w  r2, [r0, #192]                  /* x7[j+96] */
    mul     r1, r1, r8
    mla     r6, r6, r9, r1
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asr.w   r6, r6, #16                     /* x7[j+224] = zeta^160*u11 + zeta^224*u13, in [-1664, 1664] */
    ldrsh.w r1, [r0, #2]                    /* x4[j+1] */
    ldrsh.w r2, [r0, #66]                   /* x4[j+33] */
    ldrsh.w r4, [r0, #130]                  /* x4[j+65] */
    ldrsh.w r5, [r0, #194]                  /* x4[j+97] */
    ldrsh.w r7, [r0, #258]                  /* x4[j+129] */
    ldrsh.w r12, [r0, #322]                 /* x4[j+161] */
    strh.w  r6, [r0, #448]                  /* x7[j+224] */
    adds    r6, r1, r2                      /* x5[j+1] = x4[j+1] + x4[j+33], in [-6656, 6656] */
    subs    r1, r1, r2                      /* u15 = x4[j+1] - x4[j+33], in [-6656, 6656] */
    mul     r1, r1, r3
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    asrs    r1, r1, #16                     /* x5[j+33] = zeta^240*u15, in [-1664, 1664] */
    adds    r2, r4, r5                      /* x5[j+65] = x4[j+65] + x4[j+97], in [-6656, 6656] */
    sub.w   r4, r4, r5                      /* u16 = x4[j+65] - x4[j+97], in [-6656, 6656] */
    add.w   r3, r7, r12                     /* x5[j+129] = x4[j+129] + x4[j+161], in [-6656, 6656] */
    sub.w   r7, r7, r12                     /* u17 = x4[j+129] - x4[j+161], in [-6656, 6656] */
    ldr.w   r5, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r0, #386]                 /* x4[j+193] */
    mul     r7, r7, r5
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x5[j+161] = zeta^208*u17, in [-1664, 1664] */
    ldrsh.w r5, [r0, #450]                  /* x4[j+225] */
    str.w   r7, [sp, #0]
    add.w   r7, r12, r5                     /* x5[j+193] = x4[j+193] + x4[j+225], in [-6656, 6656] */
    sub.w   r5, r12, r5                     /* u18 = x4[j+193] - x4[j+225], in [-6656, 6656] */
    add.w   r12, r6, r2                     /* u19 = x5[j+1] + x5[j+65], in [-13312, 13312] */
    subs    r6, r6, r2                      /* u20 = x5[j+1] - x5[j+65], in [-13312, 13312] */
    adds    r2, r3, r7                      /* u21 = x5[j+129] + x5[j+193], in [-13312, 13312] */
    sub.w   r3, r3, r7                      /* u22 = x5[j+129] - x5[j+193], in [-13312, 13312] */
    add.w   r7, r12, r2                     /* x7[j+1] = u19 + u21, in [-26624, 26624] */
    strh.w  r7, [r0, #2]                    /* x7[j+1] */
    sub.w   r2, r12, r2                     /* u23 = u19 - u21, in [-26624, 26624] */
    mul     r2, r2, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+129] = zeta^192*u23, in [-1664, 1664] */
    strh.w  r2, [r0, #258]                  /* x7[j+129] */
    mul     r2, r6, r9
    mla     r2, r3, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+65] = zeta^224*u20 + zeta^160*u22, in [-1664, 1664] */
    strh.w  r2, [r0, #130]                  /* x7[j+65] */
    mul     r6, r6, r8
    mla     r3, r3, r9, r6
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asrs    r3, r3, #16                     /* x7[j+193] = zeta^160*u20 + zeta^224*u22, in [-1664, 1664] */
    ldr     r2, [sp, #20]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [sp, #24]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [sp, #0]
    ldrsh.w r12, [r0, #4]                   /* x4[j+2] */
    strh.w  r3, [r0, #386]                  /* x7[j+193] */
    mul     r4, r4, r2
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r1, r4, asr #16             /* u24 = x5[j+33] + zeta^176*u16, in [-3328, 3328] */
    rsb.w   r1, r4, r1, lsl #1              /* u25 = x5[j+33] - zeta^176*u16, in [-3328, 3328] */
    mul     r5, r5, r6
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r7, r5, asr #16             /* u26 = x5[j+161] + zeta^144*u18, in [-3328, 3328] */
    rsb.w   r7, r5, r7, lsl #1              /* u27 = x5[j+161] - zeta^144*u18, in [-3328, 3328] */
    add.w   r2, r4, r5                      /* x7[j+33] = u24 + u26, in [-6656, 6656] */
    strh.w  r2, [r0, #66]                   /* x7[j+33] */
    sub.w   r4, r4, r5                      /* u28 = u24 - u26, in [-6656, 6656] */
    mul     r4, r4, lr
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asr.w   r4, r4, #16                     /* x7[j+161] = zeta^192*u28, in [-1664, 1664] */
    strh.w  r4, [r0, #322]                  /* x7[j+161] */
    mul     r2, r1, r9
    mla     r2, r7, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+97] = zeta^224*u25 + zeta^160*u27, in [-1664, 1664] */
    strh.w  r2, [r0, #194]                  /* x7[j+97] */
    mul     r1, r1, r8
    mla     r7, r7, r9, r1
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x7[j+225] = zeta^160*u25 + zeta^224*u27, in [-1664, 1664] */
    ldrsh.w r1, [r0, #68]                   /* x4[j+34] */
    ldr.w   r2, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r3, [r0, #132]                  /* x4[j+66] */
    ldrsh.w r4, [r0, #196]                  /* x4[j+98] */
    ldrsh.w r5, [r0, #260]                  /* x4[j+130] */
    ldrsh.w r6, [r0, #324]                  /* x4[j+162] */
    strh.w  r7, [r0, #450]                  /* x7[j+225] */
    add.w   r7, r12, r1                     /* x5[j+2] = x4[j+2] + x4[j+34], in [-6656, 6656] */
    sub.w   r1, r12, r1                     /* u29 = x4[j+2] - x4[j+34], in [-6656, 6656] */
    mul     r1, r1, r2
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    asrs    r1, r1, #16                     /* x5[j+34] = zeta^240*u29, in [-1664, 1664] */
    adds    r2, r3, r4                      /* x5[j+66] = x4[j+66] + x4[j+98], in [-6656, 6656] */
    subs    r3, r3, r4                      /* u30 = x4[j+66] - x4[j+98], in [-6656, 6656] */
    adds    r4, r5, r6                      /* x5[j+130] = x4[j+130] + x4[j+162], in [-6656, 6656] */
    subs    r5, r5, r6                      /* u31 = x4[j+130] - x4[j+162], in [-6656, 6656] */
    ldr     r6, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r0, #388]                 /* x4[j+194] */
    mul     r5, r5, r6
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x5[j+162] = zeta^208*u31, in [-1664, 1664] */
    ldrsh.w r6, [r0, #452]                  /* x4[j+226] */
    str.w   r5, [sp, #0]
    add.w   r5, r12, r6                     /* x5[j+194] = x4[j+194] + x4[j+226], in [-6656, 6656] */
    sub.w   r6, r12, r6                     /* u32 = x4[j+194] - x4[j+226], in [-6656, 6656] */
    add.w   r12, r7, r2                     /* u33 = x5[j+2] + x5[j+66], in [-13312, 13312] */
    subs    r7, r7, r2                      /* u34 = x5[j+2] - x5[j+66], in [-13312, 13312] */
    adds    r2, r4, r5                      /* u35 = x5[j+130] + x5[j+194], in [-13312, 13312] */
    sub.w   r4, r4, r5                      /* u36 = x5[j+130] - x5[j+194], in [-13312, 13312] */
    add.w   r5, r12, r2                     /* x7[j+2] = u33 + u35, in [-26624, 26624] */
    strh.w  r5, [r0, #4]                    /* x7[j+2] */
    sub.w   r2, r12, r2                     /* u37 = u33 - u35, in [-26624, 26624] */
    mul     r2, r2, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+130] = zeta^192*u37, in [-1664, 1664] */
    strh.w  r2, [r0, #260]                  /* x7[j+130] */
    mul     r2, r7, r9
    mla     r2, r4, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+66] = zeta^224*u34 + zeta^160*u36, in [-1664, 1664] */
    strh.w  r2, [r0, #132]                  /* x7[j+66] */
    mul     r7, r7, r8
    mla     r4, r4, r9, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x7[j+194] = zeta^160*u34 + zeta^224*u36, in [-1664, 1664] */
    ldr     r2, [sp, #20]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [sp, #24]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [sp, #0]
    ldrsh.w r12, [r0, #6]                   /* x4[j+3] */
    strh.w  r4, [r0, #388]                  /* x7[j+194] */
    mul     r3, r3, r2
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r1, r3, asr #16             /* u38 = x5[j+34] + zeta^176*u30, in [-3328, 3328] */
    rsb.w   r1, r3, r1, lsl #1              /* u39 = x5[j+34] - zeta^176*u30, in [-3328, 3328] */
    mul     r6, r6, r5
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u40 = x5[j+162] + zeta^144*u32, in [-3328, 3328] */
    rsb.w   r7, r6, r7, lsl #1              /* u41 = x5[j+162] - zeta^144*u32, in [-3328, 3328] */
    add.w   r2, r3, r6                      /* x7[j+34] = u38 + u40, in [-6656, 6656] */
    strh.w  r2, [r0, #68]                   /* x7[j+34] */
    sub.w   r3, r3, r6                      /* u42 = u38 - u40, in [-6656, 6656] */
    mul     r3, r3, lr
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x7[j+162] = zeta^192*u42, in [-1664, 1664] */
    strh.w  r3, [r0, #324]                  /* x7[j+162] */
    mul     r2, r1, r9
    mla     r2, r7, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+98] = zeta^224*u39 + zeta^160*u41, in [-1664, 1664] */
    strh.w  r2, [r0, #196]                  /* x7[j+98] */
    mul     r1, r1, r8
    mla     r7, r7, r9, r1
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x7[j+226] = zeta^160*u39 + zeta^224*u41, in [-1664, 1664] */
    ldrsh.w r1, [r0, #70]                   /* x4[j+35] */
    ldr.w   r2, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r3, [r0, #134]                  /* x4[j+67] */
    ldrsh.w r4, [r0, #198]                  /* x4[j+99] */
    ldrsh.w r5, [r0, #262]                  /* x4[j+131] */
    ldrsh.w r6, [r0, #326]                  /* x4[j+163] */
    strh.w  r7, [r0, #452]                  /* x7[j+226] */
    add.w   r7, r12, r1                     /* x5[j+3] = x4[j+3] + x4[j+35], in [-6656, 6656] */
    sub.w   r1, r12, r1                     /* u43 = x4[j+3] - x4[j+35], in [-6656, 6656] */
    mul     r1, r1, r2
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    asrs    r1, r1, #16                     /* x5[j+35] = zeta^240*u43, in [-1664, 1664] */
    adds    r2, r3, r4                      /* x5[j+67] = x4[j+67] + x4[j+99], in [-6656, 6656] */
    subs    r3, r3, r4                      /* u44 = x4[j+67] - x4[j+99], in [-6656, 6656] */
    adds    r4, r5, r6                      /* x5[j+131] = x4[j+131] + x4[j+163], in [-6656, 6656] */
    subs    r5, r5, r6                      /* u45 = x4[j+131] - x4[j+163], in [-6656, 6656] */
    ldr     r6, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r0, #390]                 /* x4[j+195] */
    mul     r5, r5, r6
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x5[j+163] = zeta^208*u45, in [-1664, 1664] */
    ldrsh.w r6, [r0, #454]                  /* x4[j+227] */
    str.w   r5, [sp, #0]
    add.w   r5, r12, r6                     /* x5[j+195] = x4[j+195] + x4[j+227], in [-6656, 6656] */
    sub.w   r6, r12, r6                     /* u46 = x4[j+195] - x4[j+227], in [-6656, 6656] */
    add.w   r12, r7, r2                     /* u47 = x5[j+3] + x5[j+67], in [-13312, 13312] */
    subs    r7, r7, r2                      /* u48 = x5[j+3] - x5[j+67], in [-13312, 13312] */
    adds    r2, r4, r5                      /* u49 = x5[j+131] + x5[j+195], in [-13312, 13312] */
    sub.w   r4, r4, r5                      /* u50 = x5[j+131] - x5[j+195], in [-13312, 13312] */
    add.w   r5, r12, r2                     /* x7[j+3] = u47 + u49, in [-26624, 26624] */
    strh.w  r5, [r0, #6]                    /* x7[j+3] */
    sub.w   r2, r12, r2                     /* u51 = u47 - u49, in [-26624, 26624] */
    mul     r2, r2, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+131] = zeta^192*u51, in [-1664, 1664] */
    strh.w  r2, [r0, #262]                  /* x7[j+131] */
    mul     r2, r7, r9
    mla     r2, r4, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+67] = zeta^224*u48 + zeta^160*u50, in [-1664, 1664] */
    strh.w  r2, [r0, #134]                  /* x7[j+67] */
    mul     r7, r7, r8
    mla     r4, r4, r9, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x7[j+195] = zeta^160*u48 + zeta^224*u50, in [-1664, 1664] */
    ldr     r2, [sp, #20]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [sp, #24]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [sp, #0]
    ldrsh.w r12, [r0, #8]                   /* x4[j+4] */
    strh.w  r4, [r0, #390]                  /* x7[j+195] */
    mul     r3, r3, r2
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r1, r3, asr #16             /* u52 = x5[j+35] + zeta^176*u44, in [-3328, 3328] */
    rsb.w   r1, r3, r1, lsl #1              /* u53 = x5[j+35] - zeta^176*u44, in [-3328, 3328] */
    mul     r6, r6, r5
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u54 = x5[j+163] + zeta^144*u46, in [-3328, 3328] */
    rsb.w   r7, r6, r7, lsl #1              /* u55 = x5[j+163] - zeta^144*u46, in [-3328, 3328] */
    add.w   r2, r3, r6                      /* x7[j+35] = u52 + u54, in [-6656, 6656] */
    strh.w  r2, [r0, #70]                   /* x7[j+35] */
    sub.w   r3, r3, r6                      /* u56 = u52 - u54, in [-6656, 6656] */
    mul     r3, r3, lr
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x7[j+163] = zeta^192*u56, in [-1664, 1664] */
    strh.w  r3, [r0, #326]                  /* x7[j+163] */
    mul     r2, r1, r9
    mla     r2, r7, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+99] = zeta^224*u53 + zeta^160*u55, in [-1664, 1664] */
    strh.w  r2, [r0, #198]                  /* x7[j+99] */
    mul     r1, r1, r8
    mla     r7, r7, r9, r1
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x7[j+227] = zeta^160*u53 + zeta^224*u55, in [-1664, 1664] */
    ldrsh.w r1, [r0, #72]                   /* x4[j+36] */
    ldr.w   r2, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r3, [r0, #136]                  /* x4[j+68] */
    ldrsh.w r4, [r0, #200]                  /* x4[j+100] */
    ldrsh.w r5, [r0, #264]                  /* x4[j+132] */
    ldrsh.w r6, [r0, #328]                  /* x4[j+164] */
    strh.w  r7, [r0, #454]                  /* x7[j+227] */
    add.w   r7, r12, r1                     /* x5[j+4] = x4[j+4] + x4[j+36], in [-6656, 6656] */
    sub.w   r1, r12, r1                     /* u57 = x4[j+4] - x4[j+36], in [-6656, 6656] */
    mul     r1, r1, r2
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    asrs    r1, r1, #16                     /* x5[j+36] = zeta^240*u57, in [-1664, 1664] */
    adds    r2, r3, r4                      /* x5[j+68] = x4[j+68] + x4[j+100], in [-6656, 6656] */
    subs    r3, r3, r4                      /* u58 = x4[j+68] - x4[j+100], in [-6656, 6656] */
    adds    r4, r5, r6                      /* x5[j+132] = x4[j+132] + x4[j+164], in [-6656, 6656] */
    subs    r5, r5, r6                      /* u59 = x4[j+132] - x4[j+164], in [-6656, 6656] */
    ldr     r6, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r0, #392]                 /* x4[j+196] */
    mul     r5, r5, r6
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x5[j+164] = zeta^208*u59, in [-1664, 1664] */
    ldrsh.w r6, [r0, #456]                  /* x4[j+228] */
    str.w   r5, [sp, #0]
    add.w   r5, r12, r6                     /* x5[j+196] = x4[j+196] + x4[j+228], in [-6656, 6656] */
    sub.w   r6, r12, r6                     /* u60 = x4[j+196] - x4[j+228], in [-6656, 6656] */
    add.w   r12, r7, r2                     /* u61 = x5[j+4] + x5[j+68], in [-13312, 13312] */
    subs    r7, r7, r2                      /* u62 = x5[j+4] - x5[j+68], in [-13312, 13312] */
    adds    r2, r4, r5                      /* u63 = x5[j+132] + x5[j+196], in [-13312, 13312] */
    sub.w   r4, r4, r5                      /* u64 = x5[j+132] - x5[j+196], in [-13312, 13312] */
    add.w   r5, r12, r2                     /* x7[j+4] = u61 + u63, in [-26624, 26624] */
    strh.w  r5, [r0, #8]                    /* x7[j+4] */
    sub.w   r2, r12, r2                     /* u65 = u61 - u63, in [-26624, 26624] */
    mul     r2, r2, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+132] = zeta^192*u65, in [-1664, 1664] */
    strh.w  r2, [r0, #264]                  /* x7[j+132] */
    mul     r2, r7, r9
    mla     r2, r4, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+68] = zeta^224*u62 + zeta^160*u64, in [-1664, 1664] */
    strh.w  r2, [r0, #136]                  /* x7[j+68] */
    mul     r7, r7, r8
    mla     r4, r4, r9, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x7[j+196] = zeta^160*u62 + zeta^224*u64, in [-1664, 1664] */
    ldr     r2, [sp, #20]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [sp, #24]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [sp, #0]
    ldrsh.w r12, [r0, #10]                  /* x4[j+5] */
    strh.w  r4, [r0, #392]                  /* x7[j+196] */
    mul     r3, r3, r2
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r1, r3, asr #16             /* u66 = x5[j+36] + zeta^176*u58, in [-3328, 3328] */
    rsb.w   r1, r3, r1, lsl #1              /* u67 = x5[j+36] - zeta^176*u58, in [-3328, 3328] */
    mul     r6, r6, r5
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u68 = x5[j+164] + zeta^144*u60, in [-3328, 3328] */
    rsb.w   r7, r6, r7, lsl #1              /* u69 = x5[j+164] - zeta^144*u60, in [-3328, 3328] */
    add.w   r2, r3, r6                      /* x7[j+36] = u66 + u68, in [-6656, 6656] */
    strh.w  r2, [r0, #72]                   /* x7[j+36] */
    sub.w   r3, r3, r6                      /* u70 = u66 - u68, in [-6656, 6656] */
    mul     r3, r3, lr
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x7[j+164] = zeta^192*u70, in [-1664, 1664] */
    strh.w  r3, [r0, #328]                  /* x7[j+164] */
    mul     r2, r1, r9
    mla     r2, r7, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+100] = zeta^224*u67 + zeta^160*u69, in [-1664, 1664] */
    strh.w  r2, [r0, #200]                  /* x7[j+100] */
    mul     r1, r1, r8
    mla     r7, r7, r9, r1
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x7[j+228] = zeta^160*u67 + zeta^224*u69, in [-1664, 1664] */
    ldrsh.w r1, [r0, #74]                   /* x4[j+37] */
    ldr.w   r2, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r3, [r0, #138]                  /* x4[j+69] */
    ldrsh.w r4, [r0, #202]                  /* x4[j+101] */
    ldrsh.w r5, [r0, #266]                  /* x4[j+133] */
    ldrsh.w r6, [r0, #330]                  /* x4[j+165] */
    strh.w  r7, [r0, #456]                  /* x7[j+228] */
    add.w   r7, r12, r1                     /* x5[j+5] = x4[j+5] + x4[j+37], in [-6656, 6656] */
    sub.w   r1, r12, r1                     /* u71 = x4[j+5] - x4[j+37], in [-6656, 6656] */
    mul     r1, r1, r2
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    asrs    r1, r1, #16                     /* x5[j+37] = zeta^240*u71, in [-1664, 1664] */
    adds    r2, r3, r4                      /* x5[j+69] = x4[j+69] + x4[j+101], in [-6656, 6656] */
    subs    r3, r3, r4                      /* u72 = x4[j+69] - x4[j+101], in [-6656, 6656] */
    adds    r4, r5, r6                      /* x5[j+133] = x4[j+133] + x4[j+165], in [-6656, 6656] */
    subs    r5, r5, r6                      /* u73 = x4[j+133] - x4[j+165], in [-6656, 6656] */
    ldr     r6, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r0, #394]                 /* x4[j+197] */
    mul     r5, r5, r6
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x5[j+165] = zeta^208*u73, in [-1664, 1664] */
    ldrsh.w r6, [r0, #458]                  /* x4[j+229] */
    str.w   r5, [sp, #0]
    add.w   r5, r12, r6                     /* x5[j+197] = x4[j+197] + x4[j+229], in [-6656, 6656] */
    sub.w   r6, r12, r6                     /* u74 = x4[j+197] - x4[j+229], in [-6656, 6656] */
    add.w   r12, r7, r2                     /* u75 = x5[j+5] + x5[j+69], in [-13312, 13312] */
    subs    r7, r7, r2                      /* u76 = x5[j+5] - x5[j+69], in [-13312, 13312] */
    adds    r2, r4, r5                      /* u77 = x5[j+133] + x5[j+197], in [-13312, 13312] */
    sub.w   r4, r4, r5                      /* u78 = x5[j+133] - x5[j+197], in [-13312, 13312] */
    add.w   r5, r12, r2                     /* x7[j+5] = u75 + u77, in [-26624, 26624] */
    strh.w  r5, [r0, #10]                   /* x7[j+5] */
    sub.w   r2, r12, r2                     /* u79 = u75 - u77, in [-26624, 26624] */
    mul     r2, r2, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+133] = zeta^192*u79, in [-1664, 1664] */
    strh.w  r2, [r0, #266]                  /* x7[j+133] */
    mul     r2, r7, r9
    mla     r2, r4, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+69] = zeta^224*u76 + zeta^160*u78, in [-1664, 1664] */
    strh.w  r2, [r0, #138]                  /* x7[j+69] */
    mul     r7, r7, r8
    mla     r4, r4, r9, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x7[j+197] = zeta^160*u76 + zeta^224*u78, in [-1664, 1664] */
    ldr     r2, [sp, #20]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [sp, #24]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [sp, #0]
    ldrsh.w r12, [r0, #12]                  /* x4[j+6] */
    strh.w  r4, [r0, #394]                  /* x7[j+197] */
    mul     r3, r3, r2
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r1, r3, asr #16             /* u80 = x5[j+37] + zeta^176*u72, in [-3328, 3328] */
    rsb.w   r1, r3, r1, lsl #1              /* u81 = x5[j+37] - zeta^176*u72, in [-3328, 3328] */
    mul     r6, r6, r5
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u82 = x5[j+165] + zeta^144*u74, in [-3328, 3328] */
    rsb.w   r7, r6, r7, lsl #1              /* u83 = x5[j+165] - zeta^144*u74, in [-3328, 3328] */
    add.w   r2, r3, r6                      /* x7[j+37] = u80 + u82, in [-6656, 6656] */
    strh.w  r2, [r0, #74]                   /* x7[j+37] */
    sub.w   r3, r3, r6                      /* u84 = u80 - u82, in [-6656, 6656] */
    mul     r3, r3, lr
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x7[j+165] = zeta^192*u84, in [-1664, 1664] */
    strh.w  r3, [r0, #330]                  /* x7[j+165] */
    mul     r2, r1, r9
    mla     r2, r7, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+101] = zeta^224*u81 + zeta^160*u83, in [-1664, 1664] */
    strh.w  r2, [r0, #202]                  /* x7[j+101] */
    mul     r1, r1, r8
    mla     r7, r7, r9, r1
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x7[j+229] = zeta^160*u81 + zeta^224*u83, in [-1664, 1664] */
    ldrsh.w r1, [r0, #76]                   /* x4[j+38] */
    ldr.w   r2, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r3, [r0, #140]                  /* x4[j+70] */
    ldrsh.w r4, [r0, #204]                  /* x4[j+102] */
    ldrsh.w r5, [r0, #268]                  /* x4[j+134] */
    ldrsh.w r6, [r0, #332]                  /* x4[j+166] */
    strh.w  r7, [r0, #458]                  /* x7[j+229] */
    add.w   r7, r12, r1                     /* x5[j+6] = x4[j+6] + x4[j+38], in [-6656, 6656] */
    sub.w   r1, r12, r1                     /* u85 = x4[j+6] - x4[j+38], in [-6656, 6656] */
    mul     r1, r1, r2
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    asrs    r1, r1, #16                     /* x5[j+38] = zeta^240*u85, in [-1664, 1664] */
    adds    r2, r3, r4                      /* x5[j+70] = x4[j+70] + x4[j+102], in [-6656, 6656] */
    subs    r3, r3, r4                      /* u86 = x4[j+70] - x4[j+102], in [-6656, 6656] */
    adds    r4, r5, r6                      /* x5[j+134] = x4[j+134] + x4[j+166], in [-6656, 6656] */
    subs    r5, r5, r6                      /* u87 = x4[j+134] - x4[j+166], in [-6656, 6656] */
    ldr     r6, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r0, #396]                 /* x4[j+198] */
    mul     r5, r5, r6
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x5[j+166] = zeta^208*u87, in [-1664, 1664] */
    ldrsh.w r6, [r0, #460]                  /* x4[j+230] */
    str.w   r5, [sp, #0]
    add.w   r5, r12, r6                     /* x5[j+198] = x4[j+198] + x4[j+230], in [-6656, 6656] */
    sub.w   r6, r12, r6                     /* u88 = x4[j+198] - x4[j+230], in [-6656, 6656] */
    add.w   r12, r7, r2                     /* u89 = x5[j+6] + x5[j+70], in [-13312, 13312] */
    subs    r7, r7, r2                      /* u90 = x5[j+6] - x5[j+70], in [-13312, 13312] */
    adds    r2, r4, r5                      /* u91 = x5[j+134] + x5[j+198], in [-13312, 13312] */
    sub.w   r4, r4, r5                      /* u92 = x5[j+134] - x5[j+198], in [-13312, 13312] */
    add.w   r5, r12, r2                     /* x7[j+6] = u89 + u91, in [-26624, 26624] */
    strh.w  r5, [r0, #12]                   /* x7[j+6] */
    sub.w   r2, r12, r2                     /* u93 = u89 - u91, in [-26624, 26624] */
    mul     r2, r2, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+134] = zeta^192*u93, in [-1664, 1664] */
    strh.w  r2, [r0, #268]                  /* x7[j+134] */
    mul     r2, r7, r9
    mla     r2, r4, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+70] = zeta^224*u90 + zeta^160*u92, in [-1664, 1664] */
    strh.w  r2, [r0, #140]                  /* x7[j+70] */
    mul     r7, r7, r8
    mla     r4, r4, r9, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x7[j+198] = zeta^160*u90 + zeta^224*u92, in [-1664, 1664] */
    ldr     r2, [sp, #20]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [sp, #24]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [sp, #0]
    ldrsh.w r12, [r0, #14]                  /* x4[j+7] */
    strh.w  r4, [r0, #396]                  /* x7[j+198] */
    mul     r3, r3, r2
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r1, r3, asr #16             /* u94 = x5[j+38] + zeta^176*u86, in [-3328, 3328] */
    rsb.w   r1, r3, r1, lsl #1              /* u95 = x5[j+38] - zeta^176*u86, in [-3328, 3328] */
    mul     r6, r6, r5
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u96 = x5[j+166] + zeta^144*u88, in [-3328, 3328] */
    rsb.w   r7, r6, r7, lsl #1              /* u97 = x5[j+166] - zeta^144*u88, in [-3328, 3328] */
    add.w   r2, r3, r6                      /* x7[j+38] = u94 + u96, in [-6656, 6656] */
    strh.w  r2, [r0, #76]                   /* x7[j+38] */
    sub.w   r3, r3, r6                      /* u98 = u94 - u96, in [-6656, 6656] */
    mul     r3, r3, lr
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x7[j+166] = zeta^192*u98, in [-1664, 1664] */
    strh.w  r3, [r0, #332]                  /* x7[j+166] */
    mul     r2, r1, r9
    mla     r2, r7, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+102] = zeta^224*u95 + zeta^160*u97, in [-1664, 1664] */
    strh.w  r2, [r0, #204]                  /* x7[j+102] */
    mul     r1, r1, r8
    mla     r7, r7, r9, r1
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x7[j+230] = zeta^160*u95 + zeta^224*u97, in [-1664, 1664] */
    ldrsh.w r1, [r0, #78]                   /* x4[j+39] */
    ldr.w   r2, [sp, #4]                    /* w = zeta^240: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r3, [r0, #142]                  /* x4[j+71] */
    ldrsh.w r4, [r0, #206]                  /* x4[j+103] */
    ldrsh.w r5, [r0, #270]                  /* x4[j+135] */
    ldrsh.w r6, [r0, #334]                  /* x4[j+167] */
    strh.w  r7, [r0, #460]                  /* x7[j+230] */
    add.w   r7, r12, r1                     /* x5[j+7] = x4[j+7] + x4[j+39], in [-6656, 6656] */
    sub.w   r1, r12, r1                     /* u99 = x4[j+7] - x4[j+39], in [-6656, 6656] */
    mul     r1, r1, r2
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    asrs    r1, r1, #16                     /* x5[j+39] = zeta^240*u99, in [-1664, 1664] */
    adds    r2, r3, r4                      /* x5[j+71] = x4[j+71] + x4[j+103], in [-6656, 6656] */
    subs    r3, r3, r4                      /* u100 = x4[j+71] - x4[j+103], in [-6656, 6656] */
    adds    r4, r5, r6                      /* x5[j+135] = x4[j+135] + x4[j+167], in [-6656, 6656] */
    subs    r5, r5, r6                      /* u101 = x4[j+135] - x4[j+167], in [-6656, 6656] */
    ldr     r6, [sp, #8]                    /* w = zeta^208: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r0, #398]                 /* x4[j+199] */
    mul     r5, r5, r6
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x5[j+167] = zeta^208*u101, in [-1664, 1664] */
    ldrsh.w r6, [r0, #462]                  /* x4[j+231] */
    str.w   r5, [sp, #0]
    add.w   r5, r12, r6                     /* x5[j+199] = x4[j+199] + x4[j+231], in [-6656, 6656] */
    sub.w   r6, r12, r6                     /* u102 = x4[j+199] - x4[j+231], in [-6656, 6656] */
    add.w   r12, r7, r2                     /* u103 = x5[j+7] + x5[j+71], in [-13312, 13312] */
    subs    r7, r7, r2                      /* u104 = x5[j+7] - x5[j+71], in [-13312, 13312] */
    adds    r2, r4, r5                      /* u105 = x5[j+135] + x5[j+199], in [-13312, 13312] */
    sub.w   r4, r4, r5                      /* u106 = x5[j+135] - x5[j+199], in [-13312, 13312] */
    add.w   r5, r12, r2                     /* x7[j+7] = u103 + u105, in [-26624, 26624] */
    strh.w  r5, [r0, #14]                   /* x7[j+7] */
    sub.w   r2, r12, r2                     /* u107 = u103 - u105, in [-26624, 26624] */
    mul     r2, r2, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+135] = zeta^192*u107, in [-1664, 1664] */
    strh.w  r2, [r0, #270]                  /* x7[j+135] */
    mul     r2, r7, r9
    mla     r2, r4, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+71] = zeta^224*u104 + zeta^160*u106, in [-1664, 1664] */
    strh.w  r2, [r0, #142]                  /* x7[j+71] */
    mul     r7, r7, r8
    mla     r4, r4, r9, r7
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x7[j+199] = zeta^160*u104 + zeta^224*u106, in [-1664, 1664] */
    ldr     r2, [sp, #20]                   /* w = zeta^176: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [sp, #24]                   /* w = zeta^144: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [sp, #0]
    strh.w  r4, [r0, #398]                  /* x7[j+199] */
    mul     r3, r3, r2
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r1, r3, asr #16             /* u108 = x5[j+39] + zeta^176*u100, in [-3328, 3328] */
    rsb.w   r1, r3, r1, lsl #1              /* u109 = x5[j+39] - zeta^176*u100, in [-3328, 3328] */
    mul     r6, r6, r5
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u110 = x5[j+167] + zeta^144*u102, in [-3328, 3328] */
    rsb.w   r7, r6, r7, lsl #1              /* u111 = x5[j+167] - zeta^144*u102, in [-3328, 3328] */
    add.w   r2, r3, r6                      /* x7[j+39] = u108 + u110, in [-6656, 6656] */
    strh.w  r2, [r0, #78]                   /* x7[j+39] */
    sub.w   r3, r3, r6                      /* u112 = u108 - u110, in [-6656, 6656] */
    mul     r3, r3, lr
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x7[j+167] = zeta^192*u112, in [-1664, 1664] */
    strh.w  r3, [r0, #334]                  /* x7[j+167] */
    mul     r2, r1, r9
    mla     r2, r7, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+103] = zeta^224*u109 + zeta^160*u111, in [-1664, 1664] */
    strh.w  r2, [r0, #206]                  /* x7[j+103] */
    mul     r1, r1, r8
    mla     r7, r7, r9, r1
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x7[j+231] = zeta^160*u109 + zeta^224*u111, in [-1664, 1664] */
    strh.w  r7, [r0, #462]                  /* x7[j+231] */
    adds    r0, #16
    ldr     r1, [sp, #28]
    cmp.w   r0, r1
    bne.w   .Lml_kem_intt_loop3_inner
    addw    sp, sp, #32
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_kem_intt, . - ml_kem_intt
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_intt,"a",%progbits
    .p2align 2
.Lml_kem_intt_loop1_table:
    .word 0xfe00275f /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6981baf2 /* w1 = 128^-1*zeta^252: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd2b4b706 /* w2 = 128^-1*zeta^255: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x42710aff /* w3 = 128^-1*zeta^251: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1b740ac4 /* w4 = 128^-1*zeta^254: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf4d9791e /* w5 = 128^-1*zeta^250: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x019d6a0c /* w6 = 128^-1*zeta^253: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd22ae902 /* w7 = 128^-1*zeta^249: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6ad06620 /* w8 = 128^-1*zeta^188: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0961bd68 /* w9 = 128^-1*zeta^239: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa8558345 /* w10 = 128^-1*zeta^171: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4a21aea4 /* w11 = 128^-1*zeta^222: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x60475cf9 /* w12 = 128^-1*zeta^154: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x069d079d /* w13 = 128^-1*zeta^205: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x01274bbf /* w14 = 128^-1*zeta^137: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7c4535c1 /* w15 = 128^-1*zeta^220: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xeb77bbb6 /* w16 = 128^-1*zeta^247: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe877f6c6 /* w17 = 128^-1*zeta^211: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0f9c5670 /* w18 = 128^-1*zeta^238: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x70cff001 /* w19 = 128^-1*zeta^202: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf8ecda17 /* w20 = 128^-1*zeta^229: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x90575bbe /* w21 = 128^-1*zeta^193: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb08ff4ed /* w22 = 128^-1*zeta^156: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x03623386 /* w23 = 128^-1*zeta^231: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5f0c6182 /* w24 = 128^-1*zeta^131: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x706d816c /* w25 = 128^-1*zeta^206: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1061339a /* w26 = 128^-1*zeta^106: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x691f4c5d /* w27 = 128^-1*zeta^181: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5a6f3286 /* w28 = 128^-1*zeta^81: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe00275f /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8244bfa2 /* w1 = 128^-1*zeta^236: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x42710aff /* w2 = 128^-1*zeta^251: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x03623386 /* w3 = 128^-1*zeta^231: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc28e9292 /* w4 = 128^-1*zeta^246: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb6f1ed64 /* w5 = 128^-1*zeta^226: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9756d1f0 /* w6 = 128^-1*zeta^241: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x409891cd /* w7 = 128^-1*zeta^221: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2dadb78f /* w8 = 128^-1*zeta^172: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe98b92cd /* w9 = 128^-1*zeta^235: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xed5034e8 /* w10 = 128^-1*zeta^151: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6646e6db /* w11 = 128^-1*zeta^214: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x41d38d44 /* w12 = 128^-1*zeta^130: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x90575bbe /* w13 = 128^-1*zeta^193: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x596f4636 /* w14 = 128^-1*zeta^109: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5abdf164 /* w15 = 128^-1*zeta^204: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd902ffc5 /* w16 = 128^-1*zeta^243: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe977e316 /* w17 = 128^-1*zeta^191: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x87ba7b80 /* w18 = 128^-1*zeta^230: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc8a1cc2b /* w19 = 128^-1*zeta^178: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6b46847 /* w20 = 128^-1*zeta^217: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc8530d4e /* w21 = 128^-1*zeta^165: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2324ae69 /* w22 = 128^-1*zeta^140: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2610c3a2 /* w23 = 128^-1*zeta^227: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf69e4298 /* w24 = 128^-1*zeta^111: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x35234c0e /* w25 = 128^-1*zeta^198: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x01625ae5 /* w26 = 128^-1*zeta^82: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa00761e5 /* w27 = 128^-1*zeta^169: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x96e0b3a3 /* w28 = 128^-1*zeta^53: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe00275f /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6932fc14 /* w1 = 128^-1*zeta^244: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x019d6a0c /* w2 = 128^-1*zeta^253: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9756d1f0 /* w3 = 128^-1*zeta^241: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf4d9791e /* w4 = 128^-1*zeta^250: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0f9c5670 /* w5 = 128^-1*zeta^238: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xeb77bbb6 /* w6 = 128^-1*zeta^247: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe98b92cd /* w7 = 128^-1*zeta^235: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ea77cf6 /* w8 = 128^-1*zeta^180: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa690b9ca /* w9 = 128^-1*zeta^237: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8da655ab /* w10 = 128^-1*zeta^161: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x41faecb3 /* w11 = 128^-1*zeta^218: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xac68e43d /* w12 = 128^-1*zeta^142: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x87580ceb /* w13 = 128^-1*zeta^199: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbd8ef501 /* w14 = 128^-1*zeta^123: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6ff76320 /* w15 = 128^-1*zeta^212: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfc62bd54 /* w16 = 128^-1*zeta^245: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xca6695a6 /* w17 = 128^-1*zeta^201: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xef9ecc66 /* w18 = 128^-1*zeta^234: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x95434998 /* w19 = 128^-1*zeta^190: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xec3c98e1 /* w20 = 128^-1*zeta^223: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x52be8ee1 /* w21 = 128^-1*zeta^179: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xca2b8680 /* w22 = 128^-1*zeta^148: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf8ecda17 /* w23 = 128^-1*zeta^229: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2dd516fe /* w24 = 128^-1*zeta^121: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x70cff001 /* w25 = 128^-1*zeta^202: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb5de515c /* w26 = 128^-1*zeta^94: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa2dfc767 /* w27 = 128^-1*zeta^175: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0d616ea9 /* w28 = 128^-1*zeta^67: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe00275f /* w = 128^-1*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x871cfdc5 /* w1 = 128^-1*zeta^228: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd22ae902 /* w2 = 128^-1*zeta^249: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x409891cd /* w3 = 128^-1*zeta^221: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0cc3f0ed /* w4 = 128^-1*zeta^242: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6646e6db /* w5 = 128^-1*zeta^214: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe98b92cd /* w6 = 128^-1*zeta^235: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7745982f /* w7 = 128^-1*zeta^207: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x75320fd7 /* w8 = 128^-1*zeta^164: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd1dc2a24 /* w9 = 128^-1*zeta^233: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x556f94f5 /* w10 = 128^-1*zeta^141: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe9da51b /* w11 = 128^-1*zeta^210: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3d716d6e /* w12 = 128^-1*zeta^118: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4284bab7 /* w13 = 128^-1*zeta^187: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x13c3671f /* w14 = 128^-1*zeta^95: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1c87a6cc /* w15 = 128^-1*zeta^196: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9756d1f0 /* w16 = 128^-1*zeta^241: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x691f4c5d /* w17 = 128^-1*zeta^181: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb6f1ed64 /* w18 = 128^-1*zeta^226: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4d83e22a /* w19 = 128^-1*zeta^166: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe877f6c6 /* w20 = 128^-1*zeta^211: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xed5034e8 /* w21 = 128^-1*zeta^151: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4fd279a8 /* w22 = 128^-1*zeta^132: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb068957e /* w23 = 128^-1*zeta^225: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x071325e9 /* w24 = 128^-1*zeta^101: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x95cd179c /* w25 = 128^-1*zeta^194: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcadcb3f2 /* w26 = 128^-1*zeta^70: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe8c6b5a3 /* w27 = 128^-1*zeta^163: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xda3dfb3b /* w28 = 128^-1*zeta^39: (w28 * -2^32 mod+- q) / q mod 2^32 */
.Lml_kem_intt_loop2_table:
    .word 0x79bb8f1c /* w1 = zeta^248: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd43e715a /* w2 = zeta^184: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x054e5c6f /* w1 = zeta^216: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x29c1b606 /* w2 = zeta^152: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc2b5f201 /* w1 = zeta^232: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf12886bb /* w2 = zeta^168: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c6dd02b /* w1 = zeta^200: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xae550d26 /* w2 = zeta^136: (w2 * -2^32 mod+- q) / q mod 2^32 */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
