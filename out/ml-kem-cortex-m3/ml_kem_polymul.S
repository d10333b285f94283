/* ntt-gen wrote ml_kem_polymul.S (ring, digest 884f3a19c3b8af84). */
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
 * void ml_kem_polymul(int16_t r[256], const int16_t a[256], const int16_t b[256])
 *
 * The product of a and b in the ring.
 * Input:   a may hold any values; b may hold any values.
 * Output:  r is in [-6656, 6656], and congruent to the result modulo 3329.
 * Overlap: r may be a or b, but must not otherwise overlap an input.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M3.
 *
 * Arrays that are not 4-byte aligned take a slower path, at the end.
 * Method: the ring's own transform.
 * Layers 1-3 (Plantard): [-32768, 32767] to [-5514, 21897]
 * Layer 4 (Plantard, 2 coefficients to a register): [-5514, 21897] to [6138, 36877]
 * Layers 5-7 (Plantard, 2 coefficients to a register): [6138, 36877] to [2433, 22648]
 * Layers 1-3 (Plantard): [-32768, 32767] to [-5514, 21897]
 * Layer 4 (Plantard, 2 coefficients to a register): [-5514, 21897] to [6138, 36877]
 * Layers 5-7 (Plantard, 2 coefficients to a register): [6138, 36877] to [2433, 22648]
 * Products of degree 2: [2433, 22648] by [2433, 22648], to [-1664, 1664]
 * Layers 1-3 (Plantard, 2 coefficients to a register): [-1664, 1664] to [6660, 33286]
 * Layer 4 (Plantard, 2 coefficients to a register): [6660, 33286] to [4996, 34950]
 * Layers 5-7 (Plantard): [4996, 34950] to [-6656, 6656]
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
 *   Where a register holds neighbouring coefficients, what is said of j holds for each in turn.
 *   a[j] and b[j] are coefficients of the two transforms that are multiplied, and r[j] of the result.
 */
    .section .text.ml_kem_polymul,"0x20000006",%progbits
    .p2align 2
    .global ml_kem_polymul
    .type ml_kem_polymul, %function
    .thumb_func
ml_kem_polymul:
#if defined(__ARM_FEATURE_BTI_DEFAULT)
    .inst.w 0xf3af800f /* bti, which older assemblers do not know */
    .eabi_attribute 74, 1 /* Tag_BTI_use */
#endif
    .cfi_startproc
.Lml_kem_polymul_entry:
    tst.w   r0, #0x3
    bne.w   .Lml_kem_polymul_misaligned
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
    subw    sp, sp, #560
    .cfi_def_cfa_offset 600
    str     r0, [sp, #36]
    str     r1, [sp, #40]
    /* Layers 1-3 (Plantard): [-32768, 32767] to [-5514, 21897] */
    /* q = 3329; zeta = 17; j = i for i = 0..31 */
    addw    r0, sp, #44
    movw    r1, #0xc5b6
    movt    r1, #0x84f5                     /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #4]
    movw    r1, #0x72d0
    movt    r1, #0xcb2b                     /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #8]
    movw    r1, #0x6d5a
    movt    r1, #0x3072                     /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #12]
    movw    r1, #0x1612
    movt    r1, #0x91e1                     /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #16]
    movw    r1, #0xf89
    movt    r1, #0x4136                     /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #20]
    movw    r11, #10                        /* the rounding constant K */
    movw    r10, #3329                      /* q */
    movw    r9, #0xe465
    movt    r9, #0xc666                     /* w = zeta^32: (w * -2^32 mod+- q) / q mod 2^32 */
    movw    r8, #0x8b58
    movt    r8, #0xfcec                     /* w = zeta^96: (w * -2^32 mod+- q) / q mod 2^32 */
    addw    r1, r2, #64
    str.w   r1, [sp, #24]
.Lml_kem_polymul_loop1_inner:
    ldrsh.w r1, [r2, #0]                    /* x0[j] */
    ldrsh.w r3, [r2, #256]                  /* x0[j+128] */
    ldr.w   r4, [sp, #4]                    /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r5, [r2, #128]                  /* x0[j+64] */
    ldrsh.w r6, [r2, #384]                  /* x0[j+192] */
    ldrsh.w r7, [r2, #320]                  /* x0[j+160] */
    asr.w   r12, r1, #14
    movw    lr, #16645                      /* 5q */
    mls     r1, r12, lr, r1                 /* x0[j] reduced, in [-522, 16905] */
    mul     r3, r3, r4
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r1, r3, asr #16             /* u1 = x0[j] + zeta^64*x0[j+128], in [-2186, 18569] */
    rsb.w   r1, r3, r1, lsl #1              /* u2 = x0[j] - zeta^64*x0[j+128], in [-2186, 18569] */
    mul     r12, r5, r9
    mla     r12, r6, r8, r12
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r3, r12, asr #16           /* x2[j] = u1 + zeta^32*x0[j+64] + zeta^96*x0[j+192], in [-3850, 20233] */
    rsb.w   r3, r12, r3, lsl #1             /* x2[j+64] = u1 - zeta^32*x0[j+64] - zeta^96*x0[j+192], in [-3850, 20233] */
    mul     r5, r5, r8
    mla     r6, r6, r9, r5
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r1, r6, asr #16             /* x2[j+128] = u2 + zeta^96*x0[j+64] + zeta^32*x0[j+192], in [-3850, 20233] */
    rsb.w   r1, r6, r1, lsl #1              /* x2[j+192] = u2 - zeta^96*x0[j+64] - zeta^32*x0[j+192], in [-3850, 20233] */
    ldrsh.w r5, [r2, #64]                   /* x0[j+32] */
    ldrsh.w lr, [r2, #192]                  /* x0[j+96] */
    str     r1, [sp, #0]
    muls    r7, r4, r7
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r5, r7, asr #16             /* u3 = x0[j+32] + zeta^64*x0[j+160], in [-34432, 34431] */
    rsb.w   r5, r7, r5, lsl #1              /* u4 = x0[j+32] - zeta^64*x0[j+160], in [-34432, 34431] */
    ldrsh.w r1, [r2, #448]                  /* x0[j+224] */
    mul     r4, lr, r9
    mla     r4, r1, r8, r4
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x2[j+32] = u3 + zeta^32*x0[j+96] + zeta^96*x0[j+224], in [-36096, 36095] */
    rsb.w   r7, r4, r7, lsl #1              /* x2[j+96] = u3 - zeta^32*x0[j+96] - zeta^96*x0[j+224], in [-36096, 36095] */
    mul     lr, lr, r8
    mla     r1, r1, r9, lr
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r5, r1, asr #16             /* x2[j+160] = u4 + zeta^96*x0[j+96] + zeta^32*x0[j+224], in [-36096, 36095] */
    rsb.w   r5, r1, r5, lsl #1              /* x2[j+224] = u4 - zeta^96*x0[j+96] - zeta^32*x0[j+224], in [-36096, 36095] */
    ldr.w   lr, [sp, #8]                    /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     r4, r4, lr
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r12, r4, asr #16            /* x3[j] = x2[j] + zeta^16*x2[j+32], in [-5514, 21897] */
    strh.w  r4, [r0, #0]                    /* x3[j] */
    rsb.w   r4, r4, r12, lsl #1             /* x3[j+32] = x2[j] - zeta^16*x2[j+32], in [-5514, 21897] */
    ldr.w   r12, [sp, #12]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #16]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r4, [r0, #64]                   /* x3[j+32] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r3, r7, asr #16             /* x3[j+64] = x2[j+64] + zeta^80*x2[j+96], in [-5514, 21897] */
    strh.w  r7, [r0, #128]                  /* x3[j+64] */
    rsb.w   r7, r7, r3, lsl #1              /* x3[j+96] = x2[j+64] - zeta^80*x2[j+96], in [-5514, 21897] */
    strh.w  r7, [r0, #192]                  /* x3[j+96] */
    mul     r1, r1, lr
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r6, r1, asr #16             /* x3[j+128] = x2[j+128] + zeta^48*x2[j+160], in [-5514, 21897] */
    strh.w  r1, [r0, #256]                  /* x3[j+128] */
    rsb.w   r1, r1, r6, lsl #1              /* x3[j+160] = x2[j+128] - zeta^48*x2[j+160], in [-5514, 21897] */
    ldr     r3, [sp, #20]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #0]
    strh.w  r1, [r0, #320]                  /* x3[j+160] */
    mul     r5, r5, r3
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x3[j+192] = x2[j+192] + zeta^112*x2[j+224], in [-5514, 21897] */
    strh.w  r5, [r0, #384]                  /* x3[j+192] */
    rsb.w   r5, r5, r4, lsl #1              /* x3[j+224] = x2[j+192] - zeta^112*x2[j+224], in [-5514, 21897] */
    strh.w  r5, [r0, #448]                  /* x3[j+224] */
    adds    r2, #2
    ldr     r1, [sp, #24]
    adds    r0, #2
    cmp     r2, r1
    bne.w   .Lml_kem_polymul_loop1_inner
    /* Layer 4 (Plantard, 2 coefficients to a register): [-5514, 21897] to [6138, 36877] */
    /* q = 3329; zeta = 17; j = 32*m for m = 0..7 */
    addw    r0, sp, #44
    movw    r1, #:lower16:.Lml_kem_polymul_loop2_table
    movt    r1, #:upper16:.Lml_kem_polymul_loop2_table
    movw    r10, #10                        /* the rounding constant K */
    movw    r9, #3329                       /* q */
    movw    r8, #0xb404
    movt    r8, #0x3403                     /* 4q in each half, less 32768 */
    addw    r11, r0, #512
.Lml_kem_polymul_loop2_inner:
    ldr.w   r2, [r0, #0]                    /* x3[j] */
    ldrsh.w r3, [r0, #32]                   /* x3[j+16] */
    ldrsh.w r4, [r0, #34]                   /* x3[j+16], lane 1 */
    ldr     r5, [r1, #0]                    /* w1 = zeta^8, zeta^72, zeta^40, ...: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r0, #4]                    /* x3[j+2] */
    ldrsh.w r7, [r0, #36]                   /* x3[j+18] */
    ldrsh.w r12, [r0, #38]                  /* x3[j+18], lane 1 */
    ldr.w   lr, [r0, #8]                    /* x3[j+4] */
    eor.w   r2, r2, #0x8000
    add     r2, r8                          /* x3[j] moved by 4q, in [7802, 35213] */
    muls    r3, r5, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j] = x3[j] + w1*x3[j+16], in [6138, 36877] */
    str.w   r3, [r0, #0]                    /* x4[j] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+16] = x3[j] - w1*x3[j+16], in [6138, 36877] */
    str.w   r3, [r0, #32]                   /* x4[j+16] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+2] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+2] = x3[j+2] + w1*x3[j+18], in [6138, 36877] */
    str.w   r7, [r0, #4]                    /* x4[j+2] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+18] = x3[j+2] - w1*x3[j+18], in [6138, 36877] */
    str.w   r7, [r0, #36]                   /* x4[j+18] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+4] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #40]                   /* x3[j+20] */
    ldrsh.w r4, [r0, #42]                   /* x3[j+20], lane 1 */
    ldr.w   r6, [r0, #12]                   /* x3[j+6] */
    ldrsh.w r7, [r0, #44]                   /* x3[j+22] */
    ldrsh.w r12, [r0, #46]                  /* x3[j+22], lane 1 */
    ldr.w   lr, [r0, #16]                   /* x3[j+8] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+4] = x3[j+4] + w1*x3[j+20], in [6138, 36877] */
    str.w   r3, [r0, #8]                    /* x4[j+4] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+20] = x3[j+4] - w1*x3[j+20], in [6138, 36877] */
    str.w   r3, [r0, #40]                   /* x4[j+20] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+6] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+6] = x3[j+6] + w1*x3[j+22], in [6138, 36877] */
    str.w   r7, [r0, #12]                   /* x4[j+6] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+22] = x3[j+6] - w1*x3[j+22], in [6138, 36877] */
    str.w   r7, [r0, #44]                   /* x4[j+22] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+8] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #48]                   /* x3[j+24] */
    ldrsh.w r4, [r0, #50]                   /* x3[j+24], lane 1 */
    ldr.w   r6, [r0, #20]                   /* x3[j+10] */
    ldrsh.w r7, [r0, #52]                   /* x3[j+26] */
    ldrsh.w r12, [r0, #54]                  /* x3[j+26], lane 1 */
    ldr.w   lr, [r0, #24]                   /* x3[j+12] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+8] = x3[j+8] + w1*x3[j+24], in [6138, 36877] */
    str.w   r3, [r0, #16]                   /* x4[j+8] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+24] = x3[j+8] - w1*x3[j+24], in [6138, 36877] */
    str.w   r3, [r0, #48]                   /* x4[j+24] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+10] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+10] = x3[j+10] + w1*x3[j+26], in [6138, 36877] */
    str.w   r7, [r0, #20]                   /* x4[j+10] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+26] = x3[j+10] - w1*x3[j+26], in [6138, 36877] */
    str.w   r7, [r0, #52]                   /* x4[j+26] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+12] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #56]                   /* x3[j+28] */
    ldrsh.w r4, [r0, #58]                   /* x3[j+28], lane 1 */
    ldr.w   r6, [r0, #28]                   /* x3[j+14] */
    ldrsh.w r7, [r0, #60]                   /* x3[j+30] */
    ldrsh.w r12, [r0, #62]                  /* x3[j+30], lane 1 */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+12] = x3[j+12] + w1*x3[j+28], in [6138, 36877] */
    str.w   r3, [r0, #24]                   /* x4[j+12] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+28] = x3[j+12] - w1*x3[j+28], in [6138, 36877] */
    str.w   r3, [r0, #56]                   /* x4[j+28] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+14] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r5, r12, r5
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asr.w   r5, r5, #16
    add.w   r7, r7, r5, lsl #16             /* x4[j+14] = x3[j+14] + w1*x3[j+30], in [6138, 36877] */
    str.w   r7, [r0, #28]                   /* x4[j+14] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+30] = x3[j+14] - w1*x3[j+30], in [6138, 36877] */
    str     r7, [r0, #60]                   /* x4[j+30] */
    adds    r0, #64
    adds    r1, #4
    cmp     r0, r11
    bne.w   .Lml_kem_polymul_loop2_inner
    /* Layers 5-7 (Plantard, 2 coefficients to a register): [6138, 36877] to [2433, 22648] */
    /* q = 3329; zeta = 17; j = 16*m for m = 0..15 */
    addw    r0, sp, #44
    movw    r1, #:lower16:.Lml_kem_polymul_loop3_table
    movt    r1, #:upper16:.Lml_kem_polymul_loop3_table
    movw    r2, #0x1a02
    movt    r2, #0x1a02                     /* 2q in each half */
    str.w   r2, [sp, #0]
    movw    r11, #3329                      /* q */
    movw    r10, #10                        /* the rounding constant K */
    addw    r2, r0, #512
    str.w   r2, [sp, #4]
.Lml_kem_polymul_loop3_inner:
    ldr     r2, [r0, #0]                    /* x4[j] */
    ldr     r3, [sp, #0]                    /* 2q in each half */
    ldrh    r4, [r0, #16]                   /* x4[j+8] */
    ldrh    r5, [r0, #18]                   /* x4[j+8], lane 1 */
    ldr     r6, [r1, #0]                    /* w1 = zeta^4, zeta^68, zeta^36, ...: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [r0, #4]                    /* x4[j+2] */
    ldrh.w  r12, [r0, #20]                  /* x4[j+10] */
    ldrh.w  lr, [r0, #22]                   /* x4[j+10], lane 1 */
    ldr.w   r8, [r0, #8]                    /* x4[j+4] */
    lsr.w   r9, r2, #12
    and.w   r9, r9, #0xf000f
    mls     r2, r9, r11, r2
    adds    r2, r2, r3                      /* x4[j] reduced, in [7425, 17656] */
    muls    r4, r6, r4
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r2, r4, asr #16
    mul     r5, r5, r6
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r4, r4, r5, lsl #16             /* x5[j] = x4[j] + w1*x4[j+8], in [5761, 19320] */
    rsb.w   r2, r4, r2, lsl #1              /* x5[j+8] = x4[j] - w1*x4[j+8], in [5761, 19320] */
    mul     r3, r12, r6
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r7, r3, asr #16
    mul     r5, lr, r6
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r3, r3, r5, lsl #16             /* x5[j+2] = x4[j+2] + w1*x4[j+10], in [4474, 38541] */
    rsb.w   r7, r3, r7, lsl #1              /* x5[j+10] = x4[j+2] - w1*x4[j+10], in [4474, 38541] */
    ldrh.w  r5, [r0, #24]                   /* x4[j+12] */
    ldrh.w  r12, [r0, #26]                  /* x4[j+12], lane 1 */
    ldr.w   lr, [r0, #12]                   /* x4[j+6] */
    ldrh.w  r9, [r0, #28]                   /* x4[j+14] */
    mul     r5, r5, r6
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    add.w   r5, r8, r5, asr #16
    mul     r12, r12, r6
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r5, r5, r12, lsl #16            /* x5[j+4] = x4[j+4] + w1*x4[j+12], in [4474, 38541] */
    rsb.w   r12, r5, r8, lsl #1             /* x5[j+12] = x4[j+4] - w1*x4[j+12], in [4474, 38541] */
    ldrh.w  r8, [r0, #30]                   /* x4[j+14], lane 1 */
    mul     r9, r9, r6
    add.w   r9, r10, r9, asr #16
    mul     r9, r9, r11
    add.w   r9, lr, r9, asr #16
    mul     r6, r8, r6
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r6, r9, r6, lsl #16             /* x5[j+6] = x4[j+6] + w1*x4[j+14], in [4474, 38541] */
    rsb.w   lr, r6, lr, lsl #1              /* x5[j+14] = x4[j+6] - w1*x4[j+14], in [4474, 38541] */
    uxth.w  r8, r5
    lsr.w   r5, r5, #16
    ldr.w   r9, [r1, #4]                    /* w2 = zeta^2, zeta^34, zeta^18, ...: (w2 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r4, r8, asr #16
    mul     r5, r5, r9
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r5, r8, r5, lsl #16             /* x6[j] = x5[j] + w2*x5[j+4], in [4097, 20984] */
    rsb.w   r4, r5, r4, lsl #1              /* x6[j+4] = x5[j] - w2*x5[j+4], in [4097, 20984] */
    uxth.w  r8, r6
    lsr.w   r6, r6, #16
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r3, r8, asr #16
    mul     r6, r6, r9
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r6, r8, r6, lsl #16             /* x6[j+2] = x5[j+2] + w2*x5[j+6], in [2810, 40205] */
    rsb.w   r3, r6, r3, lsl #1              /* x6[j+6] = x5[j+2] - w2*x5[j+6], in [2810, 40205] */
    uxth.w  r8, r6
    lsr.w   r6, r6, #16
    ldr.w   r9, [r1, #8]                    /* w3 = zeta^1, zeta^17, zeta^9, ...: (w3 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r5, r8, asr #16
    mul     r6, r6, r9
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r6, r8, r6, lsl #16             /* x7[j] = x6[j] + w3*x6[j+2], in [2433, 22648] */
    str.w   r6, [r0, #0]                    /* x7[j] */
    rsb.w   r6, r6, r5, lsl #1              /* x7[j+2] = x6[j] - w3*x6[j+2], in [2433, 22648] */
    str     r6, [r0, #4]                    /* x7[j+2] */
    uxth    r5, r3
    lsrs    r3, r3, #16
    ldr     r6, [r1, #12]                   /* w4 = zeta^65, zeta^81, zeta^73, ...: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #16]                   /* w5 = zeta^66, zeta^98, zeta^82, ...: (w5 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #20]                   /* w6 = zeta^33, zeta^49, zeta^41, ...: (w6 * -2^32 mod+- q) / q mod 2^32 */
    mul     r5, r5, r6
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    add.w   r5, r4, r5, asr #16
    mul     r3, r3, r6
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    asr.w   r3, r3, #16
    add.w   r5, r5, r3, lsl #16             /* x7[j+4] = x6[j+4] + w4*x6[j+6], in [2433, 22648] */
    str.w   r5, [r0, #8]                    /* x7[j+4] */
    rsb.w   r5, r5, r4, lsl #1              /* x7[j+6] = x6[j+4] - w4*x6[j+6], in [2433, 22648] */
    str.w   r5, [r0, #12]                   /* x7[j+6] */
    uxth.w  r3, r12
    lsr.w   r4, r12, #16
    mul     r3, r3, r8
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x6[j+8] = x5[j+8] + w5*x5[j+12], in [4097, 20984] */
    rsb.w   r2, r3, r2, lsl #1              /* x6[j+12] = x5[j+8] - w5*x5[j+12], in [4097, 20984] */
    uxth.w  r4, lr
    lsr.w   r5, lr, #16
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r7, r4, asr #16
    mul     r5, r5, r8
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r4, r4, r5, lsl #16             /* x6[j+10] = x5[j+10] + w5*x5[j+14], in [2810, 40205] */
    rsb.w   r7, r4, r7, lsl #1              /* x6[j+14] = x5[j+10] - w5*x5[j+14], in [2810, 40205] */
    uxth    r5, r4
    lsrs    r4, r4, #16
    mul     r5, r5, r9
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    add.w   r5, r3, r5, asr #16
    mul     r4, r4, r9
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r5, r5, r4, lsl #16             /* x7[j+8] = x6[j+8] + w6*x6[j+10], in [2433, 22648] */
    str.w   r5, [r0, #16]                   /* x7[j+8] */
    rsb.w   r5, r5, r3, lsl #1              /* x7[j+10] = x6[j+8] - w6*x6[j+10], in [2433, 22648] */
    str     r5, [r0, #20]                   /* x7[j+10] */
    uxth    r3, r7
    lsrs    r7, r7, #16
    ldr     r4, [r1, #24]                   /* w7 = zeta^97, zeta^113, zeta^105, ...: (w7 * -2^32 mod+- q) / q mod 2^32 */
    mul     r3, r3, r4
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r7, r7, r4
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    asr.w   r7, r7, #16
    add.w   r3, r3, r7, lsl #16             /* x7[j+12] = x6[j+12] + w7*x6[j+14], in [2433, 22648] */
    str.w   r3, [r0, #24]                   /* x7[j+12] */
    rsb.w   r3, r3, r2, lsl #1              /* x7[j+14] = x6[j+12] - w7*x6[j+14], in [2433, 22648] */
    str     r3, [r0, #28]                   /* x7[j+14] */
    adds    r0, #32
    ldr     r2, [sp, #4]
    adds    r1, #28
    cmp.w   r0, r2
    bne.w   .Lml_kem_polymul_loop3_inner
    /* Layers 1-3 (Plantard): [-32768, 32767] to [-5514, 21897] */
    /* q = 3329; zeta = 17; j = 2*i for i = 0..15 */
    ldr     r0, [sp, #36]
    ldr     r1, [sp, #40]
    movw    r2, #0xc5b6
    movt    r2, #0x84f5                     /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [sp, #8]
    movw    r2, #0x72d0
    movt    r2, #0xcb2b                     /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [sp, #12]
    movw    r2, #0x6d5a
    movt    r2, #0x3072                     /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [sp, #16]
    movw    r2, #0x1612
    movt    r2, #0x91e1                     /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [sp, #20]
    movw    r2, #0xf89
    movt    r2, #0x4136                     /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [sp, #24]
    movw    r11, #10                        /* the rounding constant K */
    movw    r10, #3329                      /* q */
    movw    r9, #0xe465
    movt    r9, #0xc666                     /* w = zeta^32: (w * -2^32 mod+- q) / q mod 2^32 */
    movw    r8, #0x8b58
    movt    r8, #0xfcec                     /* w = zeta^96: (w * -2^32 mod+- q) / q mod 2^32 */
    addw    r2, r1, #64
    str.w   r2, [sp, #28]
.Lml_kem_polymul_loop4_inner:
    ldrsh.w r2, [r1, #0]                    /* x0[j] */
    ldrsh.w r3, [r1, #256]                  /* x0[j+128] */
    ldr.w   r4, [sp, #8]                    /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r5, [r1, #128]                  /* x0[j+64] */
    ldrsh.w r6, [r1, #384]                  /* x0[j+192] */
    ldrsh.w r7, [r1, #320]                  /* x0[j+160] */
    asr.w   r12, r2, #14
    movw    lr, #16645                      /* 5q */
    mls     r2, r12, lr, r2                 /* x0[j] reduced, in [-522, 16905] */
    mul     r3, r3, r4
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r2, r3, asr #16             /* u1 = x0[j] + zeta^64*x0[j+128], in [-2186, 18569] */
    rsb.w   r2, r3, r2, lsl #1              /* u2 = x0[j] - zeta^64*x0[j+128], in [-2186, 18569] */
    mul     r12, r5, r9
    mla     r12, r6, r8, r12
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r3, r12, asr #16           /* x2[j] = u1 + zeta^32*x0[j+64] + zeta^96*x0[j+192], in [-3850, 20233] */
    rsb.w   r3, r12, r3, lsl #1             /* x2[j+64] = u1 - zeta^32*x0[j+64] - zeta^96*x0[j+192], in [-3850, 20233] */
    mul     r5, r5, r8
    mla     r6, r6, r9, r5
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r2, r6, asr #16             /* x2[j+128] = u2 + zeta^96*x0[j+64] + zeta^32*x0[j+192], in [-3850, 20233] */
    rsb.w   r2, r6, r2, lsl #1              /* x2[j+192] = u2 - zeta^96*x0[j+64] - zeta^32*x0[j+192], in [-3850, 20233] */
    ldrsh.w r5, [r1, #64]                   /* x0[j+32] */
    ldrsh.w lr, [r1, #192]                  /* x0[j+96] */
    str     r2, [sp, #0]
    muls    r7, r4, r7
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r5, r7, asr #16             /* u3 = x0[j+32] + zeta^64*x0[j+160], in [-34432, 34431] */
    rsb.w   r5, r7, r5, lsl #1              /* u4 = x0[j+32] - zeta^64*x0[j+160], in [-34432, 34431] */
    ldrsh.w r2, [r1, #448]                  /* x0[j+224] */
    mul     r4, lr, r9
    mla     r4, r2, r8, r4
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x2[j+32] = u3 + zeta^32*x0[j+96] + zeta^96*x0[j+224], in [-36096, 36095] */
    rsb.w   r7, r4, r7, lsl #1              /* x2[j+96] = u3 - zeta^32*x0[j+96] - zeta^96*x0[j+224], in [-36096, 36095] */
    mul     lr, lr, r8
    mla     r2, r2, r9, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r5, r2, asr #16             /* x2[j+160] = u4 + zeta^96*x0[j+96] + zeta^32*x0[j+224], in [-36096, 36095] */
    rsb.w   r5, r2, r5, lsl #1              /* x2[j+224] = u4 - zeta^96*x0[j+96] - zeta^32*x0[j+224], in [-36096, 36095] */
    ldr.w   lr, [sp, #12]                   /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     r4, r4, lr
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r12, r4, asr #16            /* x3[j] = x2[j] + zeta^16*x2[j+32], in [-5514, 21897] */
    strh.w  r4, [r0, #0]                    /* x3[j] */
    rsb.w   r4, r4, r12, lsl #1             /* x3[j+32] = x2[j] - zeta^16*x2[j+32], in [-5514, 21897] */
    ldr.w   r12, [sp, #16]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r4, [r0, #64]                   /* x3[j+32] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r3, r7, asr #16             /* x3[j+64] = x2[j+64] + zeta^80*x2[j+96], in [-5514, 21897] */
    strh.w  r7, [r0, #128]                  /* x3[j+64] */
    rsb.w   r7, r7, r3, lsl #1              /* x3[j+96] = x2[j+64] - zeta^80*x2[j+96], in [-5514, 21897] */
    ldr     r3, [sp, #20]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #24]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #0]
    strh.w  r7, [r0, #192]                  /* x3[j+96] */
    mul     r2, r2, r3
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r6, r2, asr #16             /* x3[j+128] = x2[j+128] + zeta^48*x2[j+160], in [-5514, 21897] */
    strh.w  r2, [r0, #256]                  /* x3[j+128] */
    rsb.w   r2, r2, r6, lsl #1              /* x3[j+160] = x2[j+128] - zeta^48*x2[j+160], in [-5514, 21897] */
    strh.w  r2, [r0, #320]                  /* x3[j+160] */
    mul     r5, r5, r4
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r12, r5, asr #16            /* x3[j+192] = x2[j+192] + zeta^112*x2[j+224], in [-5514, 21897] */
    strh.w  r5, [r0, #384]                  /* x3[j+192] */
    rsb.w   r5, r5, r12, lsl #1             /* x3[j+224] = x2[j+192] - zeta^112*x2[j+224], in [-5514, 21897] */
    ldrsh.w r2, [r1, #2]                    /* x0[j+1] */
    ldrsh.w r3, [r1, #258]                  /* x0[j+129] */
    ldr.w   r4, [sp, #8]                    /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r6, [r1, #130]                  /* x0[j+65] */
    ldrsh.w r7, [r1, #386]                  /* x0[j+193] */
    strh.w  r5, [r0, #448]                  /* x3[j+224] */
    asr.w   r5, r2, #14
    movw    r12, #16645                     /* 5q */
    mls     r5, r5, r12, r2                 /* x0[j+1] reduced, in [-522, 16905] */
    mul     r3, r3, r4
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r5, r3, asr #16             /* u5 = x0[j+1] + zeta^64*x0[j+129], in [-2186, 18569] */
    rsb.w   r5, r3, r5, lsl #1              /* u6 = x0[j+1] - zeta^64*x0[j+129], in [-2186, 18569] */
    mul     r2, r6, r9
    mla     r2, r7, r8, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r3, r2, asr #16             /* x2[j+1] = u5 + zeta^32*x0[j+65] + zeta^96*x0[j+193], in [-3850, 20233] */
    rsb.w   r3, r2, r3, lsl #1              /* x2[j+65] = u5 - zeta^32*x0[j+65] - zeta^96*x0[j+193], in [-3850, 20233] */
    mul     r6, r6, r8
    mla     r7, r7, r9, r6
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r5, r7, asr #16             /* x2[j+129] = u6 + zeta^96*x0[j+65] + zeta^32*x0[j+193], in [-3850, 20233] */
    str.w   r7, [sp, #4]
    rsb.w   r7, r7, r5, lsl #1              /* x2[j+193] = u6 - zeta^96*x0[j+65] - zeta^32*x0[j+193], in [-3850, 20233] */
    ldrsh.w r5, [r1, #322]                  /* x0[j+161] */
    ldrsh.w r6, [r1, #66]                   /* x0[j+33] */
    ldrsh.w r12, [r1, #194]                 /* x0[j+97] */
    str     r7, [sp, #0]
    muls    r5, r4, r5
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r6, r5, asr #16             /* u7 = x0[j+33] + zeta^64*x0[j+161], in [-34432, 34431] */
    rsb.w   r6, r5, r6, lsl #1              /* u8 = x0[j+33] - zeta^64*x0[j+161], in [-34432, 34431] */
    ldrsh.w r4, [r1, #450]                  /* x0[j+225] */
    mul     r7, r12, r9
    mla     r7, r4, r8, r7
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r5, r7, asr #16             /* x2[j+33] = u7 + zeta^32*x0[j+97] + zeta^96*x0[j+225], in [-36096, 36095] */
    rsb.w   r5, r7, r5, lsl #1              /* x2[j+97] = u7 - zeta^32*x0[j+97] - zeta^96*x0[j+225], in [-36096, 36095] */
    mul     r12, r12, r8
    mla     r4, r4, r9, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r6, r4, asr #16             /* x2[j+161] = u8 + zeta^96*x0[j+97] + zeta^32*x0[j+225], in [-36096, 36095] */
    rsb.w   r6, r4, r6, lsl #1              /* x2[j+225] = u8 - zeta^96*x0[j+97] - zeta^32*x0[j+225], in [-36096, 36095] */
    mul     r7, r7, lr
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r2, r7, asr #16             /* x3[j+1] = x2[j+1] + zeta^16*x2[j+33], in [-5514, 21897] */
    strh.w  r7, [r0, #2]                    /* x3[j+1] */
    rsb.w   r7, r7, r2, lsl #1              /* x3[j+33] = x2[j+1] - zeta^16*x2[j+33], in [-5514, 21897] */
    ldr.w   r2, [sp, #16]                   /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #20]                  /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #4]
    strh.w  r7, [r0, #66]                   /* x3[j+33] */
    mul     r5, r5, r2
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r3, r5, asr #16             /* x3[j+65] = x2[j+65] + zeta^80*x2[j+97], in [-5514, 21897] */
    strh.w  r5, [r0, #130]                  /* x3[j+65] */
    rsb.w   r5, r5, r3, lsl #1              /* x3[j+97] = x2[j+65] - zeta^80*x2[j+97], in [-5514, 21897] */
    strh.w  r5, [r0, #194]                  /* x3[j+97] */
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, lr, r4, asr #16             /* x3[j+129] = x2[j+129] + zeta^48*x2[j+161], in [-5514, 21897] */
    strh.w  r4, [r0, #258]                  /* x3[j+129] */
    rsb.w   r4, r4, lr, lsl #1              /* x3[j+161] = x2[j+129] - zeta^48*x2[j+161], in [-5514, 21897] */
    ldr     r2, [sp, #24]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r3, [sp, #0]
    strh.w  r4, [r0, #322]                  /* x3[j+161] */
    mul     r6, r6, r2
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r3, r6, asr #16             /* x3[j+193] = x2[j+193] + zeta^112*x2[j+225], in [-5514, 21897] */
    strh.w  r6, [r0, #386]                  /* x3[j+193] */
    rsb.w   r6, r6, r3, lsl #1              /* x3[j+225] = x2[j+193] - zeta^112*x2[j+225], in [-5514, 21897] */
    strh.w  r6, [r0, #450]                  /* x3[j+225] */
    adds    r1, #4
    ldr     r2, [sp, #28]
    adds    r0, #4
    cmp     r1, r2
    bne.w   .Lml_kem_polymul_loop4_inner
    /* Layer 4 (Plantard, 2 coefficients to a register): [-5514, 21897] to [6138, 36877] */
    /* q = 3329; zeta = 17; j = 32*m for m = 0..7 */
    subw    r0, r0, #64
    movw    r1, #:lower16:.Lml_kem_polymul_loop2_table
    movt    r1, #:upper16:.Lml_kem_polymul_loop2_table
    movw    r10, #10                        /* the rounding constant K */
    movw    r9, #3329                       /* q */
    movw    r8, #0xb404
    movt    r8, #0x3403                     /* 4q in each half, less 32768 */
    addw    r11, r0, #512
.Lml_kem_polymul_loop5_inner:
    ldr.w   r2, [r0, #0]                    /* x3[j] */
    ldrsh.w r3, [r0, #32]                   /* x3[j+16] */
    ldrsh.w r4, [r0, #34]                   /* x3[j+16], lane 1 */
    ldr     r5, [r1, #0]                    /* w1 = zeta^8, zeta^72, zeta^40, ...: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r0, #4]                    /* x3[j+2] */
    ldrsh.w r7, [r0, #36]                   /* x3[j+18] */
    ldrsh.w r12, [r0, #38]                  /* x3[j+18], lane 1 */
    ldr.w   lr, [r0, #8]                    /* x3[j+4] */
    eor.w   r2, r2, #0x8000
    add     r2, r8                          /* x3[j] moved by 4q, in [7802, 35213] */
    muls    r3, r5, r3
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j] = x3[j] + w1*x3[j+16], in [6138, 36877] */
    str.w   r3, [r0, #0]                    /* x4[j] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+16] = x3[j] - w1*x3[j+16], in [6138, 36877] */
    str.w   r3, [r0, #32]                   /* x4[j+16] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+2] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+2] = x3[j+2] + w1*x3[j+18], in [6138, 36877] */
    str.w   r7, [r0, #4]                    /* x4[j+2] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+18] = x3[j+2] - w1*x3[j+18], in [6138, 36877] */
    str.w   r7, [r0, #36]                   /* x4[j+18] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+4] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #40]                   /* x3[j+20] */
    ldrsh.w r4, [r0, #42]                   /* x3[j+20], lane 1 */
    ldr.w   r6, [r0, #12]                   /* x3[j+6] */
    ldrsh.w r7, [r0, #44]                   /* x3[j+22] */
    ldrsh.w r12, [r0, #46]                  /* x3[j+22], lane 1 */
    ldr.w   lr, [r0, #16]                   /* x3[j+8] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+4] = x3[j+4] + w1*x3[j+20], in [6138, 36877] */
    str.w   r3, [r0, #8]                    /* x4[j+4] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+20] = x3[j+4] - w1*x3[j+20], in [6138, 36877] */
    str.w   r3, [r0, #40]                   /* x4[j+20] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+6] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+6] = x3[j+6] + w1*x3[j+22], in [6138, 36877] */
    str.w   r7, [r0, #12]                   /* x4[j+6] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+22] = x3[j+6] - w1*x3[j+22], in [6138, 36877] */
    str.w   r7, [r0, #44]                   /* x4[j+22] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+8] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #48]                   /* x3[j+24] */
    ldrsh.w r4, [r0, #50]                   /* x3[j+24], lane 1 */
    ldr.w   r6, [r0, #20]                   /* x3[j+10] */
    ldrsh.w r7, [r0, #52]                   /* x3[j+26] */
    ldrsh.w r12, [r0, #54]                  /* x3[j+26], lane 1 */
    ldr.w   lr, [r0, #24]                   /* x3[j+12] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+8] = x3[j+8] + w1*x3[j+24], in [6138, 36877] */
    str.w   r3, [r0, #16]                   /* x4[j+8] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+24] = x3[j+8] - w1*x3[j+24], in [6138, 36877] */
    str.w   r3, [r0, #48]                   /* x4[j+24] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+10] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+10] = x3[j+10] + w1*x3[j+26], in [6138, 36877] */
    str.w   r7, [r0, #20]                   /* x4[j+10] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+26] = x3[j+10] - w1*x3[j+26], in [6138, 36877] */
    str.w   r7, [r0, #52]                   /* x4[j+26] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+12] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #56]                   /* x3[j+28] */
    ldrsh.w r4, [r0, #58]                   /* x3[j+28], lane 1 */
    ldr.w   r6, [r0, #28]                   /* x3[j+14] */
    ldrsh.w r7, [r0, #60]                   /* x3[j+30] */
    ldrsh.w r12, [r0, #62]                  /* x3[j+30], lane 1 */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+12] = x3[j+12] + w1*x3[j+28], in [6138, 36877] */
    str.w   r3, [r0, #24]                   /* x4[j+12] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+28] = x3[j+12] - w1*x3[j+28], in [6138, 36877] */
    str.w   r3, [r0, #56]                   /* x4[j+28] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+14] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r5, r12, r5
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asr.w   r5, r5, #16
    add.w   r7, r7, r5, lsl #16             /* x4[j+14] = x3[j+14] + w1*x3[j+30], in [6138, 36877] */
    str.w   r7, [r0, #28]                   /* x4[j+14] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+30] = x3[j+14] - w1*x3[j+30], in [6138, 36877] */
    str     r7, [r0, #60]                   /* x4[j+30] */
    adds    r0, #64
    adds    r1, #4
    cmp     r0, r11
    bne.w   .Lml_kem_polymul_loop5_inner
    /* Layers 5-7 (Plantard, 2 coefficients to a register): [6138, 36877] to [2433, 22648] */
    /* q = 3329; zeta = 17; j = 16*m for m = 0..15 */
    subw    r0, r0, #512
    movw    r1, #:lower16:.Lml_kem_polymul_loop3_table
    movt    r1, #:upper16:.Lml_kem_polymul_loop3_table
    movw    r2, #0x1a02
    movt    r2, #0x1a02                     /* 2q in each half */
    str.w   r2, [sp, #0]
    movw    r11, #3329                      /* q */
    movw    r10, #10                        /* the rounding constant K */
    addw    r2, r0, #512
    str.w   r2, [sp, #4]
.Lml_kem_polymul_loop6_inner:
    ldr     r2, [r0, #0]                    /* x4[j] */
    ldr     r3, [sp, #0]                    /* 2q in each half */
    ldrh    r4, [r0, #16]                   /* x4[j+8] */
    ldrh    r5, [r0, #18]                   /* x4[j+8], lane 1 */
    ldr     r6, [r1, #0]                    /* w1 = zeta^4, zeta^68, zeta^36, ...: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [r0, #4]                    /* x4[j+2] */
    ldrh.w  r12, [r0, #20]                  /* x4[j+10] */
    ldrh.w  lr, [r0, #22]                   /* x4[j+10], lane 1 */
    ldr.w   r8, [r0, #8]                    /* x4[j+4] */
    lsr.w   r9, r2, #12
    and.w   r9, r9, #0xf000f
    mls     r2, r9, r11, r2
    adds    r2, r2, r3                      /* x4[j] reduced, in [7425, 17656] */
    muls    r4, r6, r4
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r2, r4, asr #16
    mul     r5, r5, r6
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r4, r4, r5, lsl #16             /* x5[j] = x4[j] + w1*x4[j+8], in [5761, 19320] */
    rsb.w   r2, r4, r2, lsl #1              /* x5[j+8] = x4[j] - w1*x4[j+8], in [5761, 19320] */
    mul     r3, r12, r6
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r7, r3, asr #16
    mul     r5, lr, r6
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r3, r3, r5, lsl #16             /* x5[j+2] = x4[j+2] + w1*x4[j+10], in [4474, 38541] */
    rsb.w   r7, r3, r7, lsl #1              /* x5[j+10] = x4[j+2] - w1*x4[j+10], in [4474, 38541] */
    ldrh.w  r5, [r0, #24]                   /* x4[j+12] */
    ldrh.w  r12, [r0, #26]                  /* x4[j+12], lane 1 */
    ldr.w   lr, [r0, #12]                   /* x4[j+6] */
    ldrh.w  r9, [r0, #28]                   /* x4[j+14] */
    mul     r5, r5, r6
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    add.w   r5, r8, r5, asr #16
    mul     r12, r12, r6
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r5, r5, r12, lsl #16            /* x5[j+4] = x4[j+4] + w1*x4[j+12], in [4474, 38541] */
    rsb.w   r12, r5, r8, lsl #1             /* x5[j+12] = x4[j+4] - w1*x4[j+12], in [4474, 38541] */
    ldrh.w  r8, [r0, #30]                   /* x4[j+14], lane 1 */
    mul     r9, r9, r6
    add.w   r9, r10, r9, asr #16
    mul     r9, r9, r11
    add.w   r9, lr, r9, asr #16
    mul     r6, r8, r6
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r6, r9, r6, lsl #16             /* x5[j+6] = x4[j+6] + w1*x4[j+14], in [4474, 38541] */
    rsb.w   lr, r6, lr, lsl #1              /* x5[j+14] = x4[j+6] - w1*x4[j+14], in [4474, 38541] */
    uxth.w  r8, r5
    lsr.w   r5, r5, #16
    ldr.w   r9, [r1, #4]                    /* w2 = zeta^2, zeta^34, zeta^18, ...: (w2 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r4, r8, asr #16
    mul     r5, r5, r9
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r5, r8, r5, lsl #16             /* x6[j] = x5[j] + w2*x5[j+4], in [4097, 20984] */
    rsb.w   r4, r5, r4, lsl #1              /* x6[j+4] = x5[j] - w2*x5[j+4], in [4097, 20984] */
    uxth.w  r8, r6
    lsr.w   r6, r6, #16
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r3, r8, asr #16
    mul     r6, r6, r9
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r6, r8, r6, lsl #16             /* x6[j+2] = x5[j+2] + w2*x5[j+6], in [2810, 40205] */
    rsb.w   r3, r6, r3, lsl #1              /* x6[j+6] = x5[j+2] - w2*x5[j+6], in [2810, 40205] */
    uxth.w  r8, r6
    lsr.w   r6, r6, #16
    ldr.w   r9, [r1, #8]                    /* w3 = zeta^1, zeta^17, zeta^9, ...: (w3 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r5, r8, asr #16
    mul     r6, r6, r9
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r6, r8, r6, lsl #16             /* x7[j] = x6[j] + w3*x6[j+2], in [2433, 22648] */
    str.w   r6, [r0, #0]                    /* x7[j] */
    rsb.w   r6, r6, r5, lsl #1              /* x7[j+2] = x6[j] - w3*x6[j+2], in [2433, 22648] */
    str     r6, [r0, #4]                    /* x7[j+2] */
    uxth    r5, r3
    lsrs    r3, r3, #16
    ldr     r6, [r1, #12]                   /* w4 = zeta^65, zeta^81, zeta^73, ...: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #16]                   /* w5 = zeta^66, zeta^98, zeta^82, ...: (w5 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #20]                   /* w6 = zeta^33, zeta^49, zeta^41, ...: (w6 * -2^32 mod+- q) / q mod 2^32 */
    mul     r5, r5, r6
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    add.w   r5, r4, r5, asr #16
    mul     r3, r3, r6
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    asr.w   r3, r3, #16
    add.w   r5, r5, r3, lsl #16             /* x7[j+4] = x6[j+4] + w4*x6[j+6], in [2433, 22648] */
    str.w   r5, [r0, #8]                    /* x7[j+4] */
    rsb.w   r5, r5, r4, lsl #1              /* x7[j+6] = x6[j+4] - w4*x6[j+6], in [2433, 22648] */
    str.w   r5, [r0, #12]                   /* x7[j+6] */
    uxth.w  r3, r12
    lsr.w   r4, r12, #16
    mul     r3, r3, r8
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x6[j+8] = x5[j+8] + w5*x5[j+12], in [4097, 20984] */
    rsb.w   r2, r3, r2, lsl #1              /* x6[j+12] = x5[j+8] - w5*x5[j+12], in [4097, 20984] */
    uxth.w  r4, lr
    lsr.w   r5, lr, #16
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r7, r4, asr #16
    mul     r5, r5, r8
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r4, r4, r5, lsl #16             /* x6[j+10] = x5[j+10] + w5*x5[j+14], in [2810, 40205] */
    rsb.w   r7, r4, r7, lsl #1              /* x6[j+14] = x5[j+10] - w5*x5[j+14], in [2810, 40205] */
    uxth    r5, r4
    lsrs    r4, r4, #16
    mul     r5, r5, r9
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    add.w   r5, r3, r5, asr #16
    mul     r4, r4, r9
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r5, r5, r4, lsl #16             /* x7[j+8] = x6[j+8] + w6*x6[j+10], in [2433, 22648] */
    str.w   r5, [r0, #16]                   /* x7[j+8] */
    rsb.w   r5, r5, r3, lsl #1              /* x7[j+10] = x6[j+8] - w6*x6[j+10], in [2433, 22648] */
    str     r5, [r0, #20]                   /* x7[j+10] */
    uxth    r3, r7
    lsrs    r7, r7, #16
    ldr     r4, [r1, #24]                   /* w7 = zeta^97, zeta^113, zeta^105, ...: (w7 * -2^32 mod+- q) / q mod 2^32 */
    mul     r3, r3, r4
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r7, r7, r4
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    asr.w   r7, r7, #16
    add.w   r3, r3, r7, lsl #16             /* x7[j+12] = x6[j+12] + w7*x6[j+14], in [2433, 22648] */
    str.w   r3, [r0, #24]                   /* x7[j+12] */
    rsb.w   r3, r3, r2, lsl #1              /* x7[j+14] = x6[j+12] - w7*x6[j+14], in [2433, 22648] */
    str     r3, [r0, #28]                   /* x7[j+14] */
    adds    r0, #32
    ldr     r2, [sp, #4]
    adds    r1, #28
    cmp.w   r0, r2
    bne.w   .Lml_kem_polymul_loop6_inner
    /* Products of degree 2: [2433, 22648] by [2433, 22648], to [-1664, 1664] */
    /* q = 3329; zeta = 17; j = 8*i for i = 0..31 */
    addw    r1, sp, #44
    subw    r0, r0, #512
    movw    r2, #:lower16:.Lml_kem_polymul_loop7_table
    movt    r2, #:upper16:.Lml_kem_polymul_loop7_table
    movw    r10, #10                        /* the rounding constant K */
    movw    r9, #3329                       /* q */
    movw    r8, #0xf301
    movt    r8, #0x6ba8                     /* w = 1400*zeta^0: (w * -2^32 mod+- q) / q mod 2^32 */
    addw    r11, r0, #512
.Lml_kem_polymul_loop7_inner:
    ldrh    r3, [r0, #0]                    /* a[j] */
    ldrh    r4, [r1, #0]                    /* b[j] */
    ldrh    r5, [r0, #2]                    /* a[j+1] */
    ldrh    r6, [r1, #2]                    /* b[j+1] */
    ldr.w   r7, [r2, #0]                    /* w1 = zeta^1, zeta^33, zeta^17, ...: (w1 * -2^32 mod+- q) / q mod 2^32 */
    mul     r12, r6, r7
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r9
    asr.w   r12, r12, #16
    mul     lr, r3, r4
    mla     r12, r5, r12, lr
    mul     r12, r12, r8
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r9
    asr.w   r12, r12, #16
    strh.w  r12, [r0, #0]                   /* r[j], in [-1664, 1664] */
    mul     r3, r3, r6
    mla     r5, r5, r4, r3
    mul     r5, r5, r8
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asrs    r5, r5, #16
    ldrh    r3, [r0, #4]                    /* a[j+2] */
    ldrh    r4, [r1, #4]                    /* b[j+2] */
    ldrh    r6, [r0, #6]                    /* a[j+3] */
    ldrh.w  r12, [r1, #6]                   /* b[j+3] */
    ldrh.w  lr, [r0, #8]                    /* a[j+4] */
    strh.w  r5, [r0, #2]                    /* r[j+1], in [-1664, 1664] */
    mul     r7, r12, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    asr.w   r7, r7, #16
    mul     r5, r3, r4
    mls     r7, r6, r7, r5
    mul     r7, r7, r8
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    asrs    r7, r7, #16
    strh    r7, [r0, #4]                    /* r[j+2], in [-1664, 1664] */
    mul     r3, r3, r12
    mla     r6, r6, r4, r3
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r9
    asrs    r6, r6, #16
    ldrh    r3, [r1, #8]                    /* b[j+4] */
    ldrh    r4, [r0, #10]                   /* a[j+5] */
    ldrh    r5, [r1, #10]                   /* b[j+5] */
    ldr     r7, [r2, #4]                    /* w2 = zeta^65, zeta^97, zeta^81, ...: (w2 * -2^32 mod+- q) / q mod 2^32 */
    strh    r6, [r0, #6]                    /* r[j+3], in [-1664, 1664] */
    mul     r6, r5, r7
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r9
    asr.w   r6, r6, #16
    mul     r12, lr, r3
    mla     r6, r4, r6, r12
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r9
    asrs    r6, r6, #16
    strh    r6, [r0, #8]                    /* r[j+4], in [-1664, 1664] */
    mul     r5, lr, r5
    mla     r4, r4, r3, r5
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asrs    r4, r4, #16
    ldrh    r3, [r0, #12]                   /* a[j+6] */
    ldrh    r5, [r1, #12]                   /* b[j+6] */
    ldrh    r6, [r0, #14]                   /* a[j+7] */
    ldrh.w  r12, [r1, #14]                  /* b[j+7] */
    strh.w  r4, [r0, #10]                   /* r[j+5], in [-1664, 1664] */
    mul     r7, r12, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    asr.w   r7, r7, #16
    mul     r4, r3, r5
    mls     r7, r6, r7, r4
    mul     r7, r7, r8
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    asrs    r7, r7, #16
    strh    r7, [r0, #12]                   /* r[j+6], in [-1664, 1664] */
    mul     r3, r3, r12
    mla     r6, r6, r5, r3
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r9
    asrs    r6, r6, #16
    strh    r6, [r0, #14]                   /* r[j+7], in [-1664, 1664] */
    adds    r0, #16
    adds    r1, #16
    adds    r2, #8
    cmp     r0, r11
    bne.w   .Lml_kem_polymul_loop7_inner
    /* Layers 1-3 (Plantard, 2 coefficients to a register): [-1664, 1664] to [6660, 33286] */
    /* q = 3329; zeta = 17; j = 16*m for m = 0..15 */
    subw    r0, r0, #512
    movw    r1, #0x3404
    movt    r1, #0x3404                     /* 4q in each half */
    str.w   r1, [sp, #4]
    movw    r1, #0x4105
    movt    r1, #0x4105                     /* 5q in each half */
    str.w   r1, [sp, #8]
    movw    r1, #0x1a02
    movt    r1, #0x1a02                     /* 2q in each half */
    str.w   r1, [sp, #12]
    movw    r1, #0x4e06
    movt    r1, #0x4e02                     /* 6q in each half, less 262144 */
    str.w   r1, [sp, #16]
    movw    r1, #0x4e06
    movt    r1, #0x4e06                     /* 6q in each half */
    str.w   r1, [sp, #20]
    movw    r1, #0x74a8
    movt    r1, #0x313                      /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #24]
    movw    r1, #0x1b9b
    movt    r1, #0x3999                     /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r1, [sp, #28]
    movw    r11, #10                        /* the rounding constant K */
    movw    r10, #3329                      /* q */
    movw    r9, #0x3a4a
    movt    r9, #0x7b0a                     /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    movw    r8, #0xd01
    movt    r8, #0xd01                      /* 1q in each half */
    addw    r1, r0, #512
    str.w   r1, [sp, #32]
.Lml_kem_polymul_loop8_inner:
    ldr     r1, [r0, #0]                    /* x0[j] */
    ldr     r2, [r0, #4]                    /* x0[j+2] */
    ldr     r3, [sp, #4]                    /* 4q in each half */
    ldr     r4, [r0, #8]                    /* x0[j+4] */
    ldr     r5, [r0, #12]                   /* x0[j+6] */
    ldr     r6, [sp, #8]                    /* 5q in each half */
    ldr.w   r7, [r0, #16]                   /* x0[j+8] */
    ldr.w   r12, [r0, #20]                  /* x0[j+10] */
    eor.w   r1, r1, #0x8000
    eor.w   r2, r2, #0x8000
    add.w   lr, r1, r2                      /* x1[j] = x0[j] + x0[j+2], in [-3328, 3328] */
    subs    r1, r1, r2                      /* x1[j+2] = x0[j] - x0[j+2], in [-3328, 3328] */
    adds    r1, r1, r3                      /* x1[j+2] moved by 4q, in [9988, 16644] */
    eor.w   r4, r4, #0x8000
    eor.w   r5, r5, #0x8000
    adds    r2, r4, r5                      /* x1[j+4] = x0[j+4] + x0[j+6], in [-3328, 3328] */
    subs    r4, r4, r5                      /* x1[j+6] = x0[j+4] - x0[j+6], in [-3328, 3328] */
    add.w   r4, r4, r8                      /* x1[j+6] moved by 1q, in [1, 6657] */
    add.w   r3, lr, r2                      /* x2[j] = x1[j] + x1[j+4], in [-6656, 6656] */
    sub.w   r2, lr, r2                      /* x2[j+4] = x1[j] - x1[j+4], in [-6656, 6656] */
    adds    r2, r2, r6                      /* x2[j+4] moved by 5q, in [9989, 23301] */
    uxth    r5, r4
    lsr.w   r4, r4, #16
    mul     r5, r5, r9
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r1, r5, asr #16
    mul     r4, r4, r9
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asr.w   r4, r4, #16
    add.w   r5, r5, r4, lsl #16             /* x2[j+2] = x1[j+2] + zeta^192*x1[j+6], in [8324, 18308] */
    rsb.w   r1, r5, r1, lsl #1              /* x2[j+6] = x1[j+2] - zeta^192*x1[j+6], in [8324, 18308] */
    str.w   r1, [sp, #0]
    eor.w   r7, r7, #0x8000
    eor.w   r1, r12, #0x8000
    adds    r4, r7, r1                      /* x1[j+8] = x0[j+8] + x0[j+10], in [-3328, 3328] */
    subs    r7, r7, r1                      /* x1[j+10] = x0[j+8] - x0[j+10], in [-3328, 3328] */
    ldr     r1, [sp, #12]                   /* 2q in each half */
    ldr     r6, [r0, #24]                   /* x0[j+12] */
    ldr.w   r12, [r0, #28]                  /* x0[j+14] */
    add.w   r7, r7, r1                      /* x1[j+10] moved by 2q, in [3330, 9986] */
    eor.w   r6, r6, #0x8000
    eor.w   r12, r12, #0x8000
    add.w   lr, r6, r12                     /* x1[j+12] = x0[j+12] + x0[j+14], in [-3328, 3328] */
    sub.w   r6, r6, r12                     /* x1[j+14] = x0[j+12] - x0[j+14], in [-3328, 3328] */
    add.w   r6, r6, r8                      /* x1[j+14] moved by 1q, in [1, 6657] */
    add.w   r12, r4, lr                     /* x2[j+8] = x1[j+8] + x1[j+12], in [-6656, 6656] */
    sub.w   r4, r4, lr                      /* x2[j+12] = x1[j+8] - x1[j+12], in [-6656, 6656] */
    adds    r4, r4, r1                      /* x2[j+12] moved by 2q, in [2, 13314] */
    uxth    r1, r6
    lsr.w   r6, r6, #16
    mul     r1, r1, r9
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r7, r1, asr #16
    mul     r6, r6, r9
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asr.w   r6, r6, #16
    add.w   r1, r1, r6, lsl #16             /* x2[j+10] = x1[j+10] + zeta^192*x1[j+14], in [1666, 11650] */
    rsb.w   r7, r1, r7, lsl #1              /* x2[j+14] = x1[j+10] - zeta^192*x1[j+14], in [1666, 11650] */
    add.w   r6, r3, r12                     /* x3[j] = x2[j] + x2[j+8], in [-13312, 13312] */
    ldr.w   lr, [sp, #16]                   /* 6q in each half, less 262144 */
    add     r6, lr                          /* x3[j] moved by 6q, in [6662, 33286] */
    str     r6, [r0, #0]                    /* x3[j] */
    sub.w   r3, r3, r12                     /* x3[j+8] = x2[j] - x2[j+8], in [-13312, 13312] */
    ldr.w   r6, [sp, #20]                   /* 6q in each half */
    ldr.w   r12, [sp, #24]                  /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #28]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    adds    r3, r3, r6                      /* x3[j+8] moved by 6q, in [6662, 33286] */
    str     r3, [r0, #16]                   /* x3[j+8] */
    uxth    r3, r1
    lsrs    r1, r1, #16
    mul     r3, r3, r12
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r5, r3, asr #16
    mul     r1, r1, r12
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    asr.w   r1, r1, #16
    add.w   r3, r3, r1, lsl #16             /* x3[j+2] = x2[j+2] + zeta^224*x2[j+10], in [6660, 19972] */
    str.w   r3, [r0, #4]                    /* x3[j+2] */
    rsb.w   r3, r3, r5, lsl #1              /* x3[j+10] = x2[j+2] - zeta^224*x2[j+10], in [6660, 19972] */
    str     r3, [r0, #20]                   /* x3[j+10] */
    uxth    r1, r4
    lsr.w   r4, r4, #16
    mul     r1, r1, r9
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r2, r1, asr #16
    mul     r4, r4, r9
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asr.w   r4, r4, #16
    add.w   r1, r1, r4, lsl #16             /* x3[j+4] = x2[j+4] + zeta^192*x2[j+12], in [8325, 24965] */
    str.w   r1, [r0, #8]                    /* x3[j+4] */
    rsb.w   r1, r1, r2, lsl #1              /* x3[j+12] = x2[j+4] - zeta^192*x2[j+12], in [8325, 24965] */
    str     r1, [r0, #24]                   /* x3[j+12] */
    uxth    r1, r7
    lsr.w   r7, r7, #16
    mul     r1, r1, lr
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    ldr.w   r2, [sp, #0]
    add.w   r1, r2, r1, asr #16
    mul     r7, r7, lr
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16
    add.w   r1, r1, r7, lsl #16             /* x3[j+6] = x2[j+6] + zeta^160*x2[j+14], in [6660, 19972] */
    str.w   r1, [r0, #12]                   /* x3[j+6] */
    rsb.w   r1, r1, r2, lsl #1              /* x3[j+14] = x2[j+6] - zeta^160*x2[j+14], in [6660, 19972] */
    str     r1, [r0, #28]                   /* x3[j+14] */
    adds    r0, #32
    ldr     r1, [sp, #32]
    cmp     r0, r1
    bne.w   .Lml_kem_polymul_loop8_inner
    /* Layer 4 (Plantard, 2 coefficients to a register): [6660, 33286] to [4996, 34950] */
    /* q = 3329; zeta = 17; j = 2*m for m = 0..7 */
    subw    r0, r0, #512
    movw    r1, #:lower16:.Lml_kem_polymul_loop9_table
    movt    r1, #:upper16:.Lml_kem_polymul_loop9_table
    movw    r10, #10                        /* the rounding constant K */
    movw    r9, #3329                       /* q */
    addw    r11, r0, #32
.Lml_kem_polymul_loop9_inner:
    ldr     r2, [r0, #0]                    /* x3[j] */
    ldrh    r3, [r0, #32]                   /* x3[j+16] */
    ldrh    r4, [r0, #34]                   /* x3[j+16], lane 1 */
    ldr     r5, [r1, #0]                    /* w1 = 1, zeta^240, zeta^224, ...: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r6, [r0, #64]                   /* x3[j+32] */
    ldrh.w  r7, [r0, #96]                   /* x3[j+48] */
    ldrh.w  r12, [r0, #98]                  /* x3[j+48], lane 1 */
    ldr.w   lr, [r0, #128]                  /* x3[j+64] */
    ldrh.w  r8, [r0, #160]                  /* x3[j+80] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j] = x3[j] + w1*x3[j+16], in [4996, 34950] */
    str.w   r3, [r0, #0]                    /* x4[j] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+16] = x3[j] - w1*x3[j+16], in [4996, 34950] */
    str     r3, [r0, #32]                   /* x4[j+16] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+32] = x3[j+32] + w1*x3[j+48], in [4996, 34950] */
    str.w   r7, [r0, #64]                   /* x4[j+32] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+48] = x3[j+32] - w1*x3[j+48], in [4996, 34950] */
    ldrh.w  r2, [r0, #162]                  /* x3[j+80], lane 1 */
    ldr.w   r3, [r0, #192]                  /* x3[j+96] */
    ldrh.w  r4, [r0, #224]                  /* x3[j+112] */
    ldrh.w  r6, [r0, #226]                  /* x3[j+112], lane 1 */
    ldr.w   r12, [r0, #256]                 /* x3[j+128] */
    str.w   r7, [r0, #96]                   /* x4[j+48] */
    mul     r7, r8, r5
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, lr, r7, asr #16
    mul     r2, r2, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+64] = x3[j+64] + w1*x3[j+80], in [4996, 34950] */
    str.w   r7, [r0, #128]                  /* x4[j+64] */
    rsb.w   r7, r7, lr, lsl #1              /* x4[j+80] = x3[j+64] - w1*x3[j+80], in [4996, 34950] */
    str.w   r7, [r0, #160]                  /* x4[j+80] */
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    add.w   r4, r3, r4, asr #16
    mul     r6, r6, r5
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r9
    asr.w   r6, r6, #16
    add.w   r4, r4, r6, lsl #16             /* x4[j+96] = x3[j+96] + w1*x3[j+112], in [4996, 34950] */
    str.w   r4, [r0, #192]                  /* x4[j+96] */
    rsb.w   r4, r4, r3, lsl #1              /* x4[j+112] = x3[j+96] - w1*x3[j+112], in [4996, 34950] */
    ldrh.w  r2, [r0, #288]                  /* x3[j+144] */
    ldrh.w  r3, [r0, #290]                  /* x3[j+144], lane 1 */
    ldr.w   r6, [r0, #320]                  /* x3[j+160] */
    ldrh.w  r7, [r0, #352]                  /* x3[j+176] */
    ldrh.w  lr, [r0, #354]                  /* x3[j+176], lane 1 */
    ldr.w   r8, [r0, #384]                  /* x3[j+192] */
    str.w   r4, [r0, #224]                  /* x4[j+112] */
    mul     r2, r2, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    add.w   r2, r12, r2, asr #16
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asr.w   r3, r3, #16
    add.w   r2, r2, r3, lsl #16             /* x4[j+128] = x3[j+128] + w1*x3[j+144], in [4996, 34950] */
    str.w   r2, [r0, #256]                  /* x4[j+128] */
    rsb.w   r2, r2, r12, lsl #1             /* x4[j+144] = x3[j+128] - w1*x3[j+144], in [4996, 34950] */
    str.w   r2, [r0, #288]                  /* x4[j+144] */
    mul     r7, r7, r5
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, lr, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+160] = x3[j+160] + w1*x3[j+176], in [4996, 34950] */
    str.w   r7, [r0, #320]                  /* x4[j+160] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+176] = x3[j+160] - w1*x3[j+176], in [4996, 34950] */
    ldrh.w  r2, [r0, #416]                  /* x3[j+208] */
    ldrh.w  r3, [r0, #418]                  /* x3[j+208], lane 1 */
    ldr.w   r4, [r0, #448]                  /* x3[j+224] */
    ldrh.w  r6, [r0, #480]                  /* x3[j+240] */
    ldrh.w  r12, [r0, #482]                 /* x3[j+240], lane 1 */
    str.w   r7, [r0, #352]                  /* x4[j+176] */
    mul     r2, r2, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    add.w   r2, r8, r2, asr #16
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    asr.w   r3, r3, #16
    add.w   r2, r2, r3, lsl #16             /* x4[j+192] = x3[j+192] + w1*x3[j+208], in [4996, 34950] */
    str.w   r2, [r0, #384]                  /* x4[j+192] */
    rsb.w   r2, r2, r8, lsl #1              /* x4[j+208] = x3[j+192] - w1*x3[j+208], in [4996, 34950] */
    str.w   r2, [r0, #416]                  /* x4[j+208] */
    mul     r6, r6, r5
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r9
    add.w   r6, r4, r6, asr #16
    mul     r5, r12, r5
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asr.w   r5, r5, #16
    add.w   r6, r6, r5, lsl #16             /* x4[j+224] = x3[j+224] + w1*x3[j+240], in [4996, 34950] */
    str.w   r6, [r0, #448]                  /* x4[j+224] */
    rsb.w   r6, r6, r4, lsl #1              /* x4[j+240] = x3[j+224] - w1*x3[j+240], in [4996, 34950] */
    str.w   r6, [r0, #480]                  /* x4[j+240] */
    adds    r0, #4
    adds    r1, #4
    cmp.w   r0, r11
    bne.w   .Lml_kem_polymul_loop9_inner
    /* Layers 5-7 (Plantard): [4996, 34950] to [-6656, 6656] */
    /* q = 3329; zeta = 17; j = m for m = 0..31 */
    subw    r0, r0, #32
    movw    r1, #:lower16:.Lml_kem_polymul_loop10_table
    movt    r1, #:upper16:.Lml_kem_polymul_loop10_table
    movw    r2, #0x74a8
    movt    r2, #0x313                      /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [sp, #0]
    movw    r2, #0x3a4a
    movt    r2, #0x7b0a                     /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [sp, #4]
    movw    r2, #0x1b9b
    movt    r2, #0x3999                     /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    str.w   r2, [sp, #8]
    movw    r11, #10                        /* the rounding constant K */
    movw    r10, #3329                      /* q */
    addw    r2, r0, #64
    str.w   r2, [sp, #12]
.Lml_kem_polymul_loop10_inner:
    ldrh.w  r2, [r0, #64]                   /* x4[j+32] */
    ldrh    r3, [r0, #0]                    /* x4[j] */
    ldr     r4, [r1, #0]                    /* w1 = 1, 1, zeta^248, ...: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r5, [r1, #4]                    /* w2 = -1353*128^-1*zeta^240, -1353*128^-1*zeta^240, -1353*128^-1*zeta^239, ...: (w2 * -2^32 mod+- q) / q mod 2^32 */
    ldrh.w  r6, [r0, #192]                  /* x4[j+96] */
    ldrh.w  r7, [r0, #128]                  /* x4[j+64] */
    ldr.w   r12, [r1, #8]                   /* w3 = 1, 1, zeta^252, ...: (w3 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [r1, #12]                   /* w4 = -1353*128^-1*zeta^224, -1353*128^-1*zeta^224, -1353*128^-1*zeta^223, ...: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #16]                   /* w5 = -1353*128^-1*zeta^176, -1353*128^-1*zeta^176, -1353*128^-1*zeta^171, ...: (w5 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [sp, #0]                    /* w = zeta^224: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     r2, r2, r4
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r3, r2, asr #16             /* x5[j] = x4[j] + w1*x4[j+32], in [3332, 36614] */
    rsb.w   r3, r2, r3, lsl #1              /* u1 = x4[j] - w1*x4[j+32], in [3332, 36614] */
    mul     r3, r3, r5
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asrs    r3, r3, #16                     /* x5[j+32] = w2*u1, in [-1664, 1664] */
    muls    r6, r4, r6
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* x5[j+64] = x4[j+64] + w1*x4[j+96], in [3332, 36614] */
    rsb.w   r7, r6, r7, lsl #1              /* u2 = x4[j+64] - w1*x4[j+96], in [3332, 36614] */
    mul     r6, r6, r12
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r2, r6, asr #16             /* x6[j] = x5[j] + w3*x5[j+64], in [1668, 38278] */
    rsb.w   r2, r6, r2, lsl #1              /* u3 = x5[j] - w3*x5[j+64], in [1668, 38278] */
    mul     r2, r2, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x6[j+64] = w4*u3, in [-1664, 1664] */
    mul     r7, r7, r8
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r3, r7, asr #16             /* x6[j+32] = x5[j+32] + w5*u2, in [-3328, 3328] */
    rsb.w   r3, r7, r3, lsl #1              /* u4 = x5[j+32] - w5*u2, in [-3328, 3328] */
    mul     r3, r3, r9
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    asr.w   r3, r3, #16                     /* x6[j+96] = zeta^224*u4, in [-1664, 1664] */
    ldrh.w  r5, [r0, #320]                  /* x4[j+160] */
    ldrh.w  lr, [r0, #256]                  /* x4[j+128] */
    ldr.w   r8, [r1, #20]                   /* w6 = -1353*128^-1*zeta^208, -1353*128^-1*zeta^208, -1353*128^-1*zeta^205, ...: (w6 * -2^32 mod+- q) / q mod 2^32 */
    ldrh.w  r9, [r0, #448]                  /* x4[j+224] */
    mul     r5, r5, r4
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, lr, r5, asr #16             /* x5[j+128] = x4[j+128] + w1*x4[j+160], in [3332, 36614] */
    rsb.w   lr, r5, lr, lsl #1              /* u5 = x4[j+128] - w1*x4[j+160], in [3332, 36614] */
    mul     lr, lr, r8
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    asr.w   lr, lr, #16                     /* x5[j+160] = w6*u5, in [-1664, 1664] */
    ldrh.w  r8, [r0, #384]                  /* x4[j+192] */
    mul     r4, r9, r4
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r8, r4, asr #16             /* x5[j+192] = x4[j+192] + w1*x4[j+224], in [3332, 36614] */
    rsb.w   r8, r4, r8, lsl #1              /* u6 = x4[j+192] - w1*x4[j+224], in [3332, 36614] */
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r5, r4, asr #16             /* x6[j+128] = x5[j+128] + w3*x5[j+192], in [1668, 38278] */
    rsb.w   r5, r4, r5, lsl #1              /* u7 = x5[j+128] - w3*x5[j+192], in [1668, 38278] */
    ldr.w   r12, [r1, #24]                  /* w7 = -1353*128^-1*zeta^144, -1353*128^-1*zeta^144, -1353*128^-1*zeta^137, ...: (w7 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #28]                   /* w8 = 1, 1, zeta^254, ...: (w8 * -2^32 mod+- q) / q mod 2^32 */
    mul     r12, r8, r12
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, lr, r12, asr #16           /* x6[j+160] = x5[j+160] + w7*u6, in [-3328, 3328] */
    rsb.w   lr, r12, lr, lsl #1             /* u8 = x5[j+160] - w7*u6, in [-3328, 3328] */
    mul     r4, r4, r9
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r6, r4, asr #16             /* u9 = x6[j] + w8*x6[j+128], in [4, 39942] */
    rsb.w   r6, r4, r6, lsl #1              /* u10 = x6[j] - w8*x6[j+128], in [4, 39942] */
    ldr.w   r8, [r1, #32]                   /* w9 = -1353*128^-1*zeta^192, -1353*128^-1*zeta^192, -1353*128^-1*zeta^191, ...: (w9 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #36]                   /* w10 = -1353*128^-1*zeta^0, -1353*128^-1*zeta^0, -1353*128^-1*zeta^255, ...: (w10 * -2^32 mod+- q) / q mod 2^32 */
    mul     r6, r6, r8
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    asr.w   r6, r6, #16                     /* x7[j+128] = w9*u10, in [-1664, 1664] */
    strh.w  r6, [r0, #256]                  /* x7[j+128] */
    mul     r4, r4, r9
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    asrs    r4, r4, #16                     /* x7[j] = w10*u9, in [-1664, 1664] */
    strh    r4, [r0, #0]                    /* x7[j] */
    add.w   r4, r7, r12                     /* x7[j+32] = x6[j+32] + x6[j+160], in [-6656, 6656] */
    strh.w  r4, [r0, #64]                   /* x7[j+32] */
    sub.w   r7, r7, r12                     /* u11 = x6[j+32] - x6[j+160], in [-6656, 6656] */
    ldr     r4, [sp, #4]                    /* w = zeta^192: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r1, #40]                   /* w11 = -1353*128^-1*zeta^160, -1353*128^-1*zeta^160, -1353*128^-1*zeta^157, ...: (w11 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #8]                   /* w = zeta^160: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     r7, r7, r4
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    asr.w   r7, r7, #16                     /* x7[j+160] = zeta^192*u11, in [-1664, 1664] */
    strh.w  r7, [r0, #320]                  /* x7[j+160] */
    mul     r5, r5, r6
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r2, r5, asr #16             /* x7[j+64] = x6[j+64] + w11*u7, in [-3328, 3328] */
    strh.w  r5, [r0, #128]                  /* x7[j+64] */
    rsb.w   r5, r5, r2, lsl #1              /* u12 = x6[j+64] - w11*u7, in [-3328, 3328] */
    mul     r5, r5, r4
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    asr.w   r5, r5, #16                     /* x7[j+192] = zeta^192*u12, in [-1664, 1664] */
    strh.w  r5, [r0, #384]                  /* x7[j+192] */
    mul     r2, lr, r12
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r3, r2, asr #16             /* x7[j+96] = x6[j+96] + zeta^160*u8, in [-3328, 3328] */
    strh.w  r2, [r0, #192]                  /* x7[j+96] */
    rsb.w   r2, r2, r3, lsl #1              /* u13 = x6[j+96] - zeta^160*u8, in [-3328, 3328] */
    mul     r2, r2, r4
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    asr.w   r2, r2, #16                     /* x7[j+224] = zeta^192*u13, in [-1664, 1664] */
    strh.w  r2, [r0, #448]                  /* x7[j+224] */
    adds    r0, #2
    ldr     r2, [sp, #12]
    adds    r1, #44
    cmp     r0, r2
    bne.w   .Lml_kem_polymul_loop10_inner
    addw    sp, sp, #560
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    /* For arrays that are not word-aligned. */
.Lml_kem_polymul_misaligned:
    .cfi_def_cfa_offset 0
    .cfi_restore r4
    .cfi_restore r5
    .cfi_restore r6
    .cfi_restore r7
    .cfi_restore r8
    .cfi_restore r9
    .cfi_restore r10
    .cfi_restore r11
    .cfi_restore lr
    push.w  {r3, r4, r5, r6, r7, lr}
    .cfi_def_cfa_offset 24
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    subw    sp, sp, #520
    .cfi_def_cfa_offset 544
    str     r0, [sp, #0]
    addw    r0, sp, #4
    bl      .Lml_kem_polymul_entry
    /* Copy the result back. */
    ldr     r3, [sp, #0]
    addw    r5, sp, #4
    addw    r4, r3, #512
.Lml_kem_polymul_misaligned_out:
    ldrsh.w r6, [r5, #0]
    ldrsh.w r7, [r5, #2]
    ldrsh.w r12, [r5, #4]
    ldrsh.w lr, [r5, #6]
    strh    r6, [r3, #0]
    strh    r7, [r3, #2]
    strh.w  r12, [r3, #4]
    strh.w  lr, [r3, #6]
    adds    r3, #8
    adds    r5, #8
    cmp     r3, r4
    bne.w   .Lml_kem_polymul_misaligned_out
    /* Wipe the copies. */
    addw    r3, sp, #4
    addw    r4, sp, #516
    movs    r6, #0
.Lml_kem_polymul_misaligned_wipe:
    str     r6, [r3, #0]
    str     r6, [r3, #4]
    str     r6, [r3, #8]
    str     r6, [r3, #12]
    adds    r3, #16
    cmp     r3, r4
    bne.w   .Lml_kem_polymul_misaligned_wipe
    addw    sp, sp, #520
    .cfi_def_cfa_offset 24
    pop.w   {r3, r4, r5, r6, r7, pc}
    .cfi_endproc
    .size ml_kem_polymul, . - ml_kem_polymul
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_polymul,"a",%progbits
    .p2align 2
.Lml_kem_polymul_loop2_table:
    .word 0x51aaf2da /* w1 = zeta^8: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x93922fd5 /* w1 = zeta^72: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0ed77945 /* w1 = zeta^40: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3d4a0dff /* w1 = zeta^104: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd63e49fa /* w1 = zeta^24: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfab1a391 /* w1 = zeta^88: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2bc18ea6 /* w1 = zeta^56: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x864470e4 /* w1 = zeta^120: (w1 * -2^32 mod+- q) / q mod 2^32 */
.Lml_kem_polymul_loop3_table:
    .word 0x16c32c10 /* w1 = zeta^4: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x16395e0c /* w2 = zeta^2: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x014eab2e /* w3 = zeta^1: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd4522111 /* w4 = zeta^65: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x19743224 /* w5 = zeta^66: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2cd52aae /* w6 = zeta^33: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcbb540d4 /* w7 = zeta^97: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbc2c9a1c /* w1 = zeta^68: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfa27d58d /* w2 = zeta^34: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7de29fcc /* w3 = zeta^17: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x379942fb /* w4 = zeta^81: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x87094e0e /* w5 = zeta^98: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaff27732 /* w6 = zeta^49: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x54970813 /* w7 = zeta^113: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x66f8144d /* w1 = zeta^36: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5c0c9c91 /* w2 = zeta^18: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c5a2074 /* w3 = zeta^9: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xccb52d24 /* w4 = zeta^73: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb12d72a8 /* w5 = zeta^82: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfc4f0d9c /* w6 = zeta^41: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x11eaedee /* w7 = zeta^105: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x71811d74 /* w1 = zeta^100: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaf19ea50 /* w2 = zeta^50: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a22e99f /* w3 = zeta^25: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5cbdca0 /* w4 = zeta^89: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9e078944 /* w5 = zeta^114: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7da790a /* w6 = zeta^57: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xea8b7f1e /* w7 = zeta^121: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xea3cc040 /* w1 = zeta^20: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x31fc27ae /* w2 = zeta^10: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x82f5ed15 /* w3 = zeta^5: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ef63bd4 /* w4 = zeta^69: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9807ff63 /* w5 = zeta^74: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6795921 /* w6 = zeta^37: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8992f4b2 /* w7 = zeta^101: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x044e701f /* w1 = zeta^84: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc13fe764 /* w2 = zeta^42: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e08c440 /* w3 = zeta^21: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4935720b /* w4 = zeta^85: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3099ccc9 /* w5 = zeta^106: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7059d1b5 /* w6 = zeta^53: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcea1560d /* w7 = zeta^117: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xac4184ce /* w1 = zeta^52: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdc518393 /* w2 = zeta^26: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x483585bb /* w3 = zeta^13: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb17c3186 /* w4 = zeta^77: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0289a6a4 /* w5 = zeta^90: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbb67bcf1 /* w6 = zeta^45: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb7a31ad7 /* w7 = zeta^109: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6681f601 /* w1 = zeta^116: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x658209b0 /* w2 = zeta^58: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x385e2025 /* w3 = zeta^29: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb3b7194d /* w4 = zeta^93: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x934370f7 /* w5 = zeta^122: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x149bf401 /* w6 = zeta^61: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x314afa3c /* w7 = zeta^125: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6da8cba2 /* w1 = zeta^12: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb254be68 /* w2 = zeta^6: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79cf3ed4 /* w3 = zeta^3: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb0b7545c /* w4 = zeta^67: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e59f914 /* w5 = zeta^70: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ca52e5f /* w6 = zeta^35: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf79e2ee9 /* w7 = zeta^99: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa1074e35 /* w1 = zeta^76: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3e0eeb29 /* w2 = zeta^38: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1cd665a9 /* w3 = zeta^19: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4049d2f /* w4 = zeta^83: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x22c23fd4 /* w5 = zeta^102: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0b88f57 /* w6 = zeta^51: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7e801d88 /* w7 = zeta^115: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2924384a /* w1 = zeta^44: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e95083a /* w2 = zeta^22: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51bea291 /* w3 = zeta^11: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1887f58b /* w4 = zeta^75: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdc8c92ba /* w5 = zeta^86: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd53e5daa /* w6 = zeta^43: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a369957 /* w7 = zeta^107: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdda02ec1 /* w1 = zeta^108: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x75f6ed01 /* w2 = zeta^54: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa169bcca /* w3 = zeta^27: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2b2410eb /* w4 = zeta^91: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb8b6b6de /* w5 = zeta^118: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbda2a4b8 /* w6 = zeta^59: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc77a806c /* w7 = zeta^123: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb805896c /* w1 = zeta^28: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcb8de165 /* w2 = zeta^14: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd7a0a4e0 /* w3 = zeta^7: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x53f98a58 /* w4 = zeta^71: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc93f49e7 /* w5 = zeta^78: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1efd9db9 /* w6 = zeta^39: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4ee63d0f /* w7 = zeta^103: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdd651f9b /* w1 = zeta^92: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x71e38c09 /* w2 = zeta^46: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x57e58be2 /* w3 = zeta^23: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa555be54 /* w4 = zeta^87: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x31d4c83f /* w5 = zeta^110: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd565bd19 /* w6 = zeta^55: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x442224c2 /* w7 = zeta^119: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x97ccf03c /* w1 = zeta^60: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbe402274 /* w2 = zeta^30: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x846bf7b2 /* w3 = zeta^15: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5d33e851 /* w4 = zeta^79: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xef28ae1a /* w5 = zeta^94: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x901c4c98 /* w6 = zeta^47: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f214c35 /* w7 = zeta^111: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3f228731 /* w1 = zeta^124: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5e5b3410 /* w2 = zeta^62: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa24249ac /* w3 = zeta^31: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe1b38fba /* w4 = zeta^95: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x45fa9df4 /* w5 = zeta^126: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x440e750b /* w6 = zeta^63: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5a47d31 /* w7 = zeta^127: (w7 * -2^32 mod+- q) / q mod 2^32 */
.Lml_kem_polymul_loop7_table:
    .word 0x014eab2e /* w1 = zeta^1: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd4522111 /* w2 = zeta^65: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2cd52aae /* w1 = zeta^33: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcbb540d4 /* w2 = zeta^97: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7de29fcc /* w1 = zeta^17: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x379942fb /* w2 = zeta^81: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaff27732 /* w1 = zeta^49: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x54970813 /* w2 = zeta^113: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c5a2074 /* w1 = zeta^9: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xccb52d24 /* w2 = zeta^73: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfc4f0d9c /* w1 = zeta^41: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x11eaedee /* w2 = zeta^105: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a22e99f /* w1 = zeta^25: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5cbdca0 /* w2 = zeta^89: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7da790a /* w1 = zeta^57: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xea8b7f1e /* w2 = zeta^121: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x82f5ed15 /* w1 = zeta^5: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ef63bd4 /* w2 = zeta^69: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6795921 /* w1 = zeta^37: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8992f4b2 /* w2 = zeta^101: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e08c440 /* w1 = zeta^21: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4935720b /* w2 = zeta^85: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7059d1b5 /* w1 = zeta^53: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcea1560d /* w2 = zeta^117: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x483585bb /* w1 = zeta^13: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb17c3186 /* w2 = zeta^77: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbb67bcf1 /* w1 = zeta^45: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb7a31ad7 /* w2 = zeta^109: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x385e2025 /* w1 = zeta^29: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb3b7194d /* w2 = zeta^93: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x149bf401 /* w1 = zeta^61: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x314afa3c /* w2 = zeta^125: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79cf3ed4 /* w1 = zeta^3: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb0b7545c /* w2 = zeta^67: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ca52e5f /* w1 = zeta^35: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf79e2ee9 /* w2 = zeta^99: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1cd665a9 /* w1 = zeta^19: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4049d2f /* w2 = zeta^83: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0b88f57 /* w1 = zeta^51: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7e801d88 /* w2 = zeta^115: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51bea291 /* w1 = zeta^11: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1887f58b /* w2 = zeta^75: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd53e5daa /* w1 = zeta^43: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a369957 /* w2 = zeta^107: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa169bcca /* w1 = zeta^27: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2b2410eb /* w2 = zeta^91: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbda2a4b8 /* w1 = zeta^59: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc77a806c /* w2 = zeta^123: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd7a0a4e0 /* w1 = zeta^7: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x53f98a58 /* w2 = zeta^71: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1efd9db9 /* w1 = zeta^39: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4ee63d0f /* w2 = zeta^103: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x57e58be2 /* w1 = zeta^23: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa555be54 /* w2 = zeta^87: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd565bd19 /* w1 = zeta^55: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x442224c2 /* w2 = zeta^119: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x846bf7b2 /* w1 = zeta^15: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5d33e851 /* w2 = zeta^79: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x901c4c98 /* w1 = zeta^47: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f214c35 /* w2 = zeta^111: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa24249ac /* w1 = zeta^31: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe1b38fba /* w2 = zeta^95: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x440e750b /* w1 = zeta^63: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5a47d31 /* w2 = zeta^127: (w2 * -2^32 mod+- q) / q mod 2^32 */
.Lml_kem_polymul_loop9_table:
    .word 0x0013afb7 /* w1 = 1: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w1 = zeta^240: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w1 = zeta^224: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf8d92a6 /* w1 = zeta^208: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7b0a3a4a /* w1 = zeta^192: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e1ee9ee /* w1 = zeta^176: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w1 = zeta^160: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x34d48d30 /* w1 = zeta^144: (w1 * -2^32 mod+- q) / q mod 2^32 */
.Lml_kem_polymul_loop10_table:
    .word 0x0013afb7 /* w1 = 1: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x114d7032 /* w2 = -1353*128^-1*zeta^240: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0013afb7 /* w3 = 1: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaf7c58e5 /* w4 = -1353*128^-1*zeta^224: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x23fd3b4a /* w5 = -1353*128^-1*zeta^176: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb41987e2 /* w6 = -1353*128^-1*zeta^208: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9f914398 /* w7 = -1353*128^-1*zeta^144: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0013afb7 /* w8 = 1: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6b6de3db /* w9 = -1353*128^-1*zeta^192: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x912fe89f /* w10 = -1353*128^-1*zeta^0: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc92b9a2f /* w11 = -1353*128^-1*zeta^160: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0013afb7 /* w1 = 1: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x114d7032 /* w2 = -1353*128^-1*zeta^240: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0013afb7 /* w3 = 1: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaf7c58e5 /* w4 = -1353*128^-1*zeta^224: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x23fd3b4a /* w5 = -1353*128^-1*zeta^176: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb41987e2 /* w6 = -1353*128^-1*zeta^208: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9f914398 /* w7 = -1353*128^-1*zeta^144: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0013afb7 /* w8 = 1: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6b6de3db /* w9 = -1353*128^-1*zeta^192: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x912fe89f /* w10 = -1353*128^-1*zeta^0: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc92b9a2f /* w11 = -1353*128^-1*zeta^160: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79bb8f1c /* w1 = zeta^248: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6a6df78a /* w2 = -1353*128^-1*zeta^239: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc0dd78cf /* w3 = zeta^252: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x73bc053b /* w4 = -1353*128^-1*zeta^223: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x540d3a0f /* w5 = -1353*128^-1*zeta^171: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0c12c37b /* w6 = -1353*128^-1*zeta^205: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe750ab07 /* w7 = -1353*128^-1*zeta^137: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xba05620c /* w8 = zeta^254: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1560d12b /* w9 = -1353*128^-1*zeta^191: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x62e4b355 /* w10 = -1353*128^-1*zeta^255: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x49d2efc6 /* w11 = -1353*128^-1*zeta^157: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79bb8f1c /* w1 = zeta^248: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6a6df78a /* w2 = -1353*128^-1*zeta^239: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc0dd78cf /* w3 = zeta^252: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x73bc053b /* w4 = -1353*128^-1*zeta^223: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x540d3a0f /* w5 = -1353*128^-1*zeta^171: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0c12c37b /* w6 = -1353*128^-1*zeta^205: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe750ab07 /* w7 = -1353*128^-1*zeta^137: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xba05620c /* w8 = zeta^254: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1560d12b /* w9 = -1353*128^-1*zeta^191: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x62e4b355 /* w10 = -1353*128^-1*zeta^255: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x49d2efc6 /* w11 = -1353*128^-1*zeta^157: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w1 = zeta^240: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ebb2cae /* w2 = -1353*128^-1*zeta^238: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79bb8f1c /* w3 = zeta^248: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x33fc004f /* w4 = -1353*128^-1*zeta^222: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51f9b1b7 /* w5 = -1353*128^-1*zeta^166: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc504897f /* w6 = -1353*128^-1*zeta^202: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x18ea6420 /* w7 = -1353*128^-1*zeta^130: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc0dd78cf /* w8 = zeta^252: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1f600c4e /* w9 = -1353*128^-1*zeta^190: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7b3199c /* w10 = -1353*128^-1*zeta^254: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x26d5a0cc /* w11 = -1353*128^-1*zeta^154: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w1 = zeta^240: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ebb2cae /* w2 = -1353*128^-1*zeta^238: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79bb8f1c /* w3 = zeta^248: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x33fc004f /* w4 = -1353*128^-1*zeta^222: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51f9b1b7 /* w5 = -1353*128^-1*zeta^166: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc504897f /* w6 = -1353*128^-1*zeta^202: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x18ea6420 /* w7 = -1353*128^-1*zeta^130: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc0dd78cf /* w8 = zeta^252: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1f600c4e /* w9 = -1353*128^-1*zeta^190: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7b3199c /* w10 = -1353*128^-1*zeta^254: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x26d5a0cc /* w11 = -1353*128^-1*zeta^154: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc2b5f201 /* w1 = zeta^232: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xad1a11b0 /* w2 = -1353*128^-1*zeta^237: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x997e09ff /* w3 = zeta^244: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x99a5696e /* w4 = -1353*128^-1*zeta^221: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5be53d23 /* w5 = -1353*128^-1*zeta^161: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xafa3b854 /* w6 = -1353*128^-1*zeta^199: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x27731e87 /* w7 = -1353*128^-1*zeta^123: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6cbc8f09 /* w8 = zeta^250: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x01d87932 /* w9 = -1353*128^-1*zeta^189: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x770a8909 /* w10 = -1353*128^-1*zeta^253: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc3186096 /* w11 = -1353*128^-1*zeta^151: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc2b5f201 /* w1 = zeta^232: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xad1a11b0 /* w2 = -1353*128^-1*zeta^237: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x997e09ff /* w3 = zeta^244: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x99a5696e /* w4 = -1353*128^-1*zeta^221: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5be53d23 /* w5 = -1353*128^-1*zeta^161: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xafa3b854 /* w6 = -1353*128^-1*zeta^199: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x27731e87 /* w7 = -1353*128^-1*zeta^123: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6cbc8f09 /* w8 = zeta^250: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x01d87932 /* w9 = -1353*128^-1*zeta^189: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x770a8909 /* w10 = -1353*128^-1*zeta^253: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc3186096 /* w11 = -1353*128^-1*zeta^151: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w1 = zeta^224: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x82a72e38 /* w2 = -1353*128^-1*zeta^236: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w3 = zeta^240: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3636e816 /* w4 = -1353*128^-1*zeta^220: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd72a8693 /* w5 = -1353*128^-1*zeta^156: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x370f74f7 /* w6 = -1353*128^-1*zeta^196: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe7645ac /* w7 = -1353*128^-1*zeta^116: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79bb8f1c /* w8 = zeta^248: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7894435d /* w9 = -1353*128^-1*zeta^188: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x615af901 /* w10 = -1353*128^-1*zeta^252: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ff62824 /* w11 = -1353*128^-1*zeta^148: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w1 = zeta^224: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x82a72e38 /* w2 = -1353*128^-1*zeta^236: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w3 = zeta^240: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3636e816 /* w4 = -1353*128^-1*zeta^220: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd72a8693 /* w5 = -1353*128^-1*zeta^156: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x370f74f7 /* w6 = -1353*128^-1*zeta^196: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe7645ac /* w7 = -1353*128^-1*zeta^116: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79bb8f1c /* w8 = zeta^248: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7894435d /* w9 = -1353*128^-1*zeta^188: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x615af901 /* w10 = -1353*128^-1*zeta^252: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ff62824 /* w11 = -1353*128^-1*zeta^148: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x054e5c6f /* w1 = zeta^216: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xad5520d6 /* w2 = -1353*128^-1*zeta^235: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x225fd13f /* w3 = zeta^236: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6033ad4 /* w4 = -1353*128^-1*zeta^219: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc3186096 /* w5 = -1353*128^-1*zeta^151: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x224c2187 /* w6 = -1353*128^-1*zeta^193: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x52e5ee50 /* w7 = -1353*128^-1*zeta^109: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x47494922 /* w8 = zeta^246: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x70813124 /* w9 = -1353*128^-1*zeta^187: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd88ce179 /* w10 = -1353*128^-1*zeta^251: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x98a57d1e /* w11 = -1353*128^-1*zeta^145: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x054e5c6f /* w1 = zeta^216: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xad5520d6 /* w2 = -1353*128^-1*zeta^235: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x225fd13f /* w3 = zeta^236: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6033ad4 /* w4 = -1353*128^-1*zeta^219: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc3186096 /* w5 = -1353*128^-1*zeta^151: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x224c2187 /* w6 = -1353*128^-1*zeta^193: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x52e5ee50 /* w7 = -1353*128^-1*zeta^109: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x47494922 /* w8 = zeta^246: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x70813124 /* w9 = -1353*128^-1*zeta^187: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd88ce179 /* w10 = -1353*128^-1*zeta^251: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x98a57d1e /* w11 = -1353*128^-1*zeta^145: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf8d92a6 /* w1 = zeta^208: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x91b9b6a3 /* w2 = -1353*128^-1*zeta^234: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc2b5f201 /* w3 = zeta^232: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x48d30376 /* w4 = -1353*128^-1*zeta^218: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x22fd4efa /* w5 = -1353*128^-1*zeta^146: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1f600c4e /* w6 = -1353*128^-1*zeta^190: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5896b954 /* w7 = -1353*128^-1*zeta^102: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x997e09ff /* w8 = zeta^244: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x60f88a6c /* w9 = -1353*128^-1*zeta^186: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xee9ee016 /* w10 = -1353*128^-1*zeta^250: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc9a1b87c /* w11 = -1353*128^-1*zeta^142: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf8d92a6 /* w1 = zeta^208: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x91b9b6a3 /* w2 = -1353*128^-1*zeta^234: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc2b5f201 /* w3 = zeta^232: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x48d30376 /* w4 = -1353*128^-1*zeta^218: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x22fd4efa /* w5 = -1353*128^-1*zeta^146: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1f600c4e /* w6 = -1353*128^-1*zeta^190: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5896b954 /* w7 = -1353*128^-1*zeta^102: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x997e09ff /* w8 = zeta^244: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x60f88a6c /* w9 = -1353*128^-1*zeta^186: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xee9ee016 /* w10 = -1353*128^-1*zeta^250: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc9a1b87c /* w11 = -1353*128^-1*zeta^142: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c6dd02b /* w1 = zeta^200: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdb6546fb /* w2 = -1353*128^-1*zeta^233: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e7ee28c /* w3 = zeta^228: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4084e216 /* w4 = -1353*128^-1*zeta^217: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7545bf8f /* w5 = -1353*128^-1*zeta^141: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x70813124 /* w6 = -1353*128^-1*zeta^187: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8c43fac5 /* w7 = -1353*128^-1*zeta^95: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x61f876bc /* w8 = zeta^242: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x14c35370 /* w9 = -1353*128^-1*zeta^185: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3b3685a7 /* w10 = -1353*128^-1*zeta^249: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x22111261 /* w11 = -1353*128^-1*zeta^139: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c6dd02b /* w1 = zeta^200: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdb6546fb /* w2 = -1353*128^-1*zeta^233: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e7ee28c /* w3 = zeta^228: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4084e216 /* w4 = -1353*128^-1*zeta^217: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7545bf8f /* w5 = -1353*128^-1*zeta^141: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x70813124 /* w6 = -1353*128^-1*zeta^187: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8c43fac5 /* w7 = -1353*128^-1*zeta^95: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x61f876bc /* w8 = zeta^242: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x14c35370 /* w9 = -1353*128^-1*zeta^185: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3b3685a7 /* w10 = -1353*128^-1*zeta^249: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x22111261 /* w11 = -1353*128^-1*zeta^139: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7b0a3a4a /* w1 = zeta^192: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfdd8c7f1 /* w2 = -1353*128^-1*zeta^232: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w3 = zeta^224: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x21e9b2f2 /* w4 = -1353*128^-1*zeta^216: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb340fb00 /* w5 = -1353*128^-1*zeta^136: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4c83f5d9 /* w6 = -1353*128^-1*zeta^184: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xde164d0e /* w7 = -1353*128^-1*zeta^88: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w8 = zeta^240: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4c83f5d9 /* w9 = -1353*128^-1*zeta^184: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc73f7146 /* w10 = -1353*128^-1*zeta^248: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb340fb00 /* w11 = -1353*128^-1*zeta^136: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7b0a3a4a /* w1 = zeta^192: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfdd8c7f1 /* w2 = -1353*128^-1*zeta^232: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x031374a8 /* w3 = zeta^224: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x21e9b2f2 /* w4 = -1353*128^-1*zeta^216: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb340fb00 /* w5 = -1353*128^-1*zeta^136: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4c83f5d9 /* w6 = -1353*128^-1*zeta^184: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xde164d0e /* w7 = -1353*128^-1*zeta^88: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbec9f077 /* w8 = zeta^240: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4c83f5d9 /* w9 = -1353*128^-1*zeta^184: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc73f7146 /* w10 = -1353*128^-1*zeta^248: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb340fb00 /* w11 = -1353*128^-1*zeta^136: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd43e715a /* w1 = zeta^184: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1dfdb169 /* w2 = -1353*128^-1*zeta^231: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x229ae065 /* w3 = zeta^220: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa7a455d2 /* w4 = -1353*128^-1*zeta^215: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa790a61b /* w5 = -1353*128^-1*zeta^131: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x69956aa9 /* w6 = -1353*128^-1*zeta^181: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0a4dfa00 /* w7 = -1353*128^-1*zeta^81: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xce2b37c1 /* w8 = zeta^238: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x31ad68d1 /* w9 = -1353*128^-1*zeta^183: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8430e88c /* w10 = -1353*128^-1*zeta^247: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2a4b840a /* w11 = -1353*128^-1*zeta^133: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd43e715a /* w1 = zeta^184: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1dfdb169 /* w2 = -1353*128^-1*zeta^231: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x229ae065 /* w3 = zeta^220: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa7a455d2 /* w4 = -1353*128^-1*zeta^215: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa790a61b /* w5 = -1353*128^-1*zeta^131: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x69956aa9 /* w6 = -1353*128^-1*zeta^181: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0a4dfa00 /* w7 = -1353*128^-1*zeta^81: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xce2b37c1 /* w8 = zeta^238: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x31ad68d1 /* w9 = -1353*128^-1*zeta^183: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8430e88c /* w10 = -1353*128^-1*zeta^247: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2a4b840a /* w11 = -1353*128^-1*zeta^133: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e1ee9ee /* w1 = zeta^176: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa76946ac /* w2 = -1353*128^-1*zeta^230: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x054e5c6f /* w3 = zeta^216: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7345e6ee /* w4 = -1353*128^-1*zeta^214: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x184ce664 /* w5 = -1353*128^-1*zeta^126: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0dfeec6 /* w6 = -1353*128^-1*zeta^178: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3afb7681 /* w7 = -1353*128^-1*zeta^74: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x225fd13f /* w8 = zeta^236: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x02ec1539 /* w9 = -1353*128^-1*zeta^182: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbc7b58f9 /* w10 = -1353*128^-1*zeta^246: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x18ea6420 /* w11 = -1353*128^-1*zeta^130: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e1ee9ee /* w1 = zeta^176: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa76946ac /* w2 = -1353*128^-1*zeta^230: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x054e5c6f /* w3 = zeta^216: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7345e6ee /* w4 = -1353*128^-1*zeta^214: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x184ce664 /* w5 = -1353*128^-1*zeta^126: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0dfeec6 /* w6 = -1353*128^-1*zeta^178: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3afb7681 /* w7 = -1353*128^-1*zeta^74: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x225fd13f /* w8 = zeta^236: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x02ec1539 /* w9 = -1353*128^-1*zeta^182: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbc7b58f9 /* w10 = -1353*128^-1*zeta^246: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x18ea6420 /* w11 = -1353*128^-1*zeta^130: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf12886bb /* w1 = zeta^168: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x64335e83 /* w2 = -1353*128^-1*zeta^229: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfbb18fe1 /* w3 = zeta^212: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x15d6ef77 /* w4 = -1353*128^-1*zeta^213: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4c97a59 /* w5 = -1353*128^-1*zeta^121: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2f4b219b /* w6 = -1353*128^-1*zeta^175: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x480e264c /* w7 = -1353*128^-1*zeta^67: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf663337 /* w8 = zeta^234: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x69956aa9 /* w9 = -1353*128^-1*zeta^181: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1a255f96 /* w10 = -1353*128^-1*zeta^245: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9d1b4cab /* w11 = -1353*128^-1*zeta^127: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf12886bb /* w1 = zeta^168: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x64335e83 /* w2 = -1353*128^-1*zeta^229: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfbb18fe1 /* w3 = zeta^212: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x15d6ef77 /* w4 = -1353*128^-1*zeta^213: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4c97a59 /* w5 = -1353*128^-1*zeta^121: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2f4b219b /* w6 = -1353*128^-1*zeta^175: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x480e264c /* w7 = -1353*128^-1*zeta^67: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf663337 /* w8 = zeta^234: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x69956aa9 /* w9 = -1353*128^-1*zeta^181: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1a255f96 /* w10 = -1353*128^-1*zeta^245: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9d1b4cab /* w11 = -1353*128^-1*zeta^127: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w1 = zeta^160: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7c6c953 /* w2 = -1353*128^-1*zeta^228: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf8d92a6 /* w3 = zeta^208: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3d851d25 /* w4 = -1353*128^-1*zeta^212: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe7645ac /* w5 = -1353*128^-1*zeta^116: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x94e0db03 /* w6 = -1353*128^-1*zeta^172: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x876bbca3 /* w7 = -1353*128^-1*zeta^60: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc2b5f201 /* w8 = zeta^232: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ccc8dce /* w9 = -1353*128^-1*zeta^180: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0189ba54 /* w10 = -1353*128^-1*zeta^244: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ea506ff /* w11 = -1353*128^-1*zeta^124: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x39991b9b /* w1 = zeta^160: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7c6c953 /* w2 = -1353*128^-1*zeta^228: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcf8d92a6 /* w3 = zeta^208: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3d851d25 /* w4 = -1353*128^-1*zeta^212: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfe7645ac /* w5 = -1353*128^-1*zeta^116: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x94e0db03 /* w6 = -1353*128^-1*zeta^172: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x876bbca3 /* w7 = -1353*128^-1*zeta^60: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc2b5f201 /* w8 = zeta^232: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ccc8dce /* w9 = -1353*128^-1*zeta^180: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0189ba54 /* w10 = -1353*128^-1*zeta^244: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ea506ff /* w11 = -1353*128^-1*zeta^124: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x29c1b606 /* w1 = zeta^152: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd1660bd8 /* w2 = -1353*128^-1*zeta^227: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5ef8b1cb /* w3 = zeta^204: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5df8c57b /* w4 = -1353*128^-1*zeta^211: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x95920876 /* w5 = -1353*128^-1*zeta^111: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x38fb9de0 /* w6 = -1353*128^-1*zeta^169: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x966a9557 /* w7 = -1353*128^-1*zeta^53: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdd3dc02c /* w8 = zeta^230: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaededb2a /* w9 = -1353*128^-1*zeta^179: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0f263823 /* w10 = -1353*128^-1*zeta^243: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4c97a59 /* w11 = -1353*128^-1*zeta^121: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x29c1b606 /* w1 = zeta^152: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd1660bd8 /* w2 = -1353*128^-1*zeta^227: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5ef8b1cb /* w3 = zeta^204: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5df8c57b /* w4 = -1353*128^-1*zeta^211: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x95920876 /* w5 = -1353*128^-1*zeta^111: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x38fb9de0 /* w6 = -1353*128^-1*zeta^169: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x966a9557 /* w7 = -1353*128^-1*zeta^53: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdd3dc02c /* w8 = zeta^230: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaededb2a /* w9 = -1353*128^-1*zeta^179: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0f263823 /* w10 = -1353*128^-1*zeta^243: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4c97a59 /* w11 = -1353*128^-1*zeta^121: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x34d48d30 /* w1 = zeta^144: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1b605b0d /* w2 = -1353*128^-1*zeta^226: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c6dd02b /* w3 = zeta^200: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x50d265f8 /* w4 = -1353*128^-1*zeta^210: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e46495d /* w5 = -1353*128^-1*zeta^106: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51f9b1b7 /* w6 = -1353*128^-1*zeta^166: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xee28c1ca /* w7 = -1353*128^-1*zeta^46: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e7ee28c /* w8 = zeta^228: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0dfeec6 /* w9 = -1353*128^-1*zeta^178: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x886ba8f3 /* w10 = -1353*128^-1*zeta^242: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4384a707 /* w11 = -1353*128^-1*zeta^118: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x34d48d30 /* w1 = zeta^144: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1b605b0d /* w2 = -1353*128^-1*zeta^226: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c6dd02b /* w3 = zeta^200: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x50d265f8 /* w4 = -1353*128^-1*zeta^210: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e46495d /* w5 = -1353*128^-1*zeta^106: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51f9b1b7 /* w6 = -1353*128^-1*zeta^166: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xee28c1ca /* w7 = -1353*128^-1*zeta^46: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e7ee28c /* w8 = zeta^228: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0dfeec6 /* w9 = -1353*128^-1*zeta^178: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x886ba8f3 /* w10 = -1353*128^-1*zeta^242: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4384a707 /* w11 = -1353*128^-1*zeta^118: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xae550d26 /* w1 = zeta^136: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa741e73d /* w2 = -1353*128^-1*zeta^225: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x43d365e4 /* w3 = zeta^196: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf5b20600 /* w4 = -1353*128^-1*zeta^209: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9bcca17d /* w5 = -1353*128^-1*zeta^101: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbdca0427 /* w6 = -1353*128^-1*zeta^163: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e6b32d5 /* w7 = -1353*128^-1*zeta^39: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x78f6b1f2 /* w8 = zeta^226: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x63d0efee /* w9 = -1353*128^-1*zeta^177: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2624735a /* w10 = -1353*128^-1*zeta^241: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf0d9c7dd /* w11 = -1353*128^-1*zeta^115: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xae550d26 /* w1 = zeta^136: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa741e73d /* w2 = -1353*128^-1*zeta^225: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x43d365e4 /* w3 = zeta^196: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf5b20600 /* w4 = -1353*128^-1*zeta^209: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9bcca17d /* w5 = -1353*128^-1*zeta^101: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbdca0427 /* w6 = -1353*128^-1*zeta^163: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e6b32d5 /* w7 = -1353*128^-1*zeta^39: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x78f6b1f2 /* w8 = zeta^226: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x63d0efee /* w9 = -1353*128^-1*zeta^177: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2624735a /* w10 = -1353*128^-1*zeta^241: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf0d9c7dd /* w11 = -1353*128^-1*zeta^115: (w11 * -2^32 mod+- q) / q mod 2^32 */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
