/* ntt-gen wrote ml_kem_ntt.S (ring, digest a7ba002bf7c428dc). */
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
 * void ml_kem_ntt(int16_t a[256])
 *
 * The forward transform of a. In place.
 * Input:   a may hold any values.
 * Output:  a is in [2433, 22648], and congruent to the result modulo 3329.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M3.
 *
 * Arrays that are not 4-byte aligned take a slower path, at the end.
 * Layers 1-3 (Plantard): [-32768, 32767] to [-5514, 21897]
 * Layer 4 (Plantard, 2 coefficients to a register): [-5514, 21897] to [6138, 36877]
 * Layers 5-7 (Plantard, 2 coefficients to a register): [6138, 36877] to [2433, 22648]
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
.Lml_kem_ntt_entry:
    tst.w   r0, #0x3
    bne.w   .Lml_kem_ntt_misaligned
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
    /* Layers 1-3 (Plantard): [-32768, 32767] to [-5514, 21897] */
    /* q = 3329; zeta = 17; j = 8*i for i = 0..3 */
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
    addw    r1, r0, #64
    str.w   r1, [sp, #24]
.Lml_kem_ntt_loop1_inner:
    ldrsh.w r1, [r0, #0]                    /* x0[j] */
    ldrsh.w r2, [r0, #256]                  /* x0[j+128] */
    ldr.w   r3, [sp, #4]                    /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r4, [r0, #128]                  /* x0[j+64] */
    ldrsh.w r5, [r0, #384]                  /* x0[j+192] */
    ldrsh.w r6, [r0, #320]                  /* x0[j+160] */
    ldrsh.w r7, [r0, #64]                   /* x0[j+32] */
    asr.w   r12, r1, #14
    movw    lr, #16645                      /* 5q */
    mls     r1, r12, lr, r1                 /* x0[j] reduced, in [-522, 16905] */
    mul     r2, r2, r3
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r1, r2, asr #16             /* u1 = x0[j] + zeta^64*x0[j+128], in [-2186, 18569] */
    rsb.w   r1, r2, r1, lsl #1              /* u2 = x0[j] - zeta^64*x0[j+128], in [-2186, 18569] */
    mul     r12, r4, r9
    mla     r12, r5, r8, r12
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r2, r12, asr #16           /* x2[j] = u1 + zeta^32*x0[j+64] + zeta^96*x0[j+192], in [-3850, 20233] */
    rsb.w   r2, r12, r2, lsl #1             /* x2[j+64] = u1 - zeta^32*x0[j+64] - zeta^96*x0[j+192], in [-3850, 20233] */
    mul     r4, r4, r8
    mla     r5, r5, r9, r4
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r1, r5, asr #16             /* x2[j+128] = u2 + zeta^96*x0[j+64] + zeta^32*x0[j+192], in [-3850, 20233] */
    rsb.w   r1, r5, r1, lsl #1              /* x2[j+192] = u2 - zeta^96*x0[j+64] - zeta^32*x0[j+192], in [-3850, 20233] */
    mul     r6, r6, r3
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u3 = x0[j+32] + zeta^64*x0[j+160], in [-34432, 34431] */
    rsb.w   r7, r6, r7, lsl #1              /* u4 = x0[j+32] - zeta^64*x0[j+160], in [-34432, 34431] */
    ldrsh.w r3, [r0, #192]                  /* x0[j+96] */
    ldrsh.w r4, [r0, #448]                  /* x0[j+224] */
    mul     lr, r3, r9
    mla     lr, r4, r8, lr
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r6, lr, asr #16             /* x2[j+32] = u3 + zeta^32*x0[j+96] + zeta^96*x0[j+224], in [-36096, 36095] */
    rsb.w   r6, lr, r6, lsl #1              /* x2[j+96] = u3 - zeta^32*x0[j+96] - zeta^96*x0[j+224], in [-36096, 36095] */
    mul     r3, r3, r8
    mla     r4, r4, r9, r3
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x2[j+160] = u4 + zeta^96*x0[j+96] + zeta^32*x0[j+224], in [-36096, 36095] */
    rsb.w   r7, r4, r7, lsl #1              /* x2[j+224] = u4 - zeta^96*x0[j+96] - zeta^32*x0[j+224], in [-36096, 36095] */
    ldr.w   r3, [sp, #8]                    /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     lr, lr, r3
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r12, lr, asr #16            /* x3[j] = x2[j] + zeta^16*x2[j+32], in [-5514, 21897] */
    strh.w  lr, [r0, #0]                    /* x3[j] */
    rsb.w   r12, lr, r12, lsl #1            /* x3[j+32] = x2[j] - zeta^16*x2[j+32], in [-5514, 21897] */
    ldr.w   lr, [sp, #12]                   /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r12, [r0, #64]                  /* x3[j+32] */
    mul     r6, r6, lr
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r2, r6, asr #16             /* x3[j+64] = x2[j+64] + zeta^80*x2[j+96], in [-5514, 21897] */
    strh.w  r6, [r0, #128]                  /* x3[j+64] */
    rsb.w   r6, r6, r2, lsl #1              /* x3[j+96] = x2[j+64] - zeta^80*x2[j+96], in [-5514, 21897] */
    ldr.w   r2, [sp, #16]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #20]                  /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r0, #2]                    /* x0[j+1] */
    strh.w  r6, [r0, #192]                  /* x3[j+96] */
    mul     r4, r4, r2
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r5, r4, asr #16             /* x3[j+128] = x2[j+128] + zeta^48*x2[j+160], in [-5514, 21897] */
    strh.w  r4, [r0, #256]                  /* x3[j+128] */
    rsb.w   r4, r4, r5, lsl #1              /* x3[j+160] = x2[j+128] - zeta^48*x2[j+160], in [-5514, 21897] */
    strh.w  r4, [r0, #320]                  /* x3[j+160] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r1, r7, asr #16             /* x3[j+192] = x2[j+192] + zeta^112*x2[j+224], in [-5514, 21897] */
    strh.w  r7, [r0, #384]                  /* x3[j+192] */
    rsb.w   r7, r7, r1, lsl #1              /* x3[j+224] = x2[j+192] - zeta^112*x2[j+224], in [-5514, 21897] */
    strh.w  r7, [r0, #448]                  /* x3[j+224] */
    asr.w   r1, lr, #14
    movw    r2, #16645                      /* 5q */
    mls     r1, r1, r2, lr                  /* x0[j+1] reduced, in [-522, 16905] */
    ldrsh.w r2, [r0, #258]                  /* x0[j+129] */
    ldr.w   r4, [sp, #4]                    /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r5, [r0, #130]                  /* x0[j+65] */
    ldrsh.w r6, [r0, #386]                  /* x0[j+193] */
    ldrsh.w r7, [r0, #322]                  /* x0[j+161] */
    ldrsh.w r12, [r0, #66]                  /* x0[j+33] */
    mul     r2, r2, r4
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r1, r2, asr #16             /* u5 = x0[j+1] + zeta^64*x0[j+129], in [-2186, 18569] */
    rsb.w   r1, r2, r1, lsl #1              /* u6 = x0[j+1] - zeta^64*x0[j+129], in [-2186, 18569] */
    mul     lr, r5, r9
    mla     lr, r6, r8, lr
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r2, lr, asr #16             /* x2[j+1] = u5 + zeta^32*x0[j+65] + zeta^96*x0[j+193], in [-3850, 20233] */
    rsb.w   r2, lr, r2, lsl #1              /* x2[j+65] = u5 - zeta^32*x0[j+65] - zeta^96*x0[j+193], in [-3850, 20233] */
    mul     r5, r5, r8
    mla     r6, r6, r9, r5
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r1, r6, asr #16             /* x2[j+129] = u6 + zeta^96*x0[j+65] + zeta^32*x0[j+193], in [-3850, 20233] */
    rsb.w   r1, r6, r1, lsl #1              /* x2[j+193] = u6 - zeta^96*x0[j+65] - zeta^32*x0[j+193], in [-3850, 20233] */
    str     r1, [sp, #0]
    muls    r7, r4, r7
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r12, r7, asr #16            /* u7 = x0[j+33] + zeta^64*x0[j+161], in [-34432, 34431] */
    rsb.w   r1, r7, r12, lsl #1             /* u8 = x0[j+33] - zeta^64*x0[j+161], in [-34432, 34431] */
    ldrsh.w r4, [r0, #194]                  /* x0[j+97] */
    ldrsh.w r5, [r0, #450]                  /* x0[j+225] */
    mul     r12, r4, r9
    mla     r12, r5, r8, r12
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r7, r12, asr #16           /* x2[j+33] = u7 + zeta^32*x0[j+97] + zeta^96*x0[j+225], in [-36096, 36095] */
    rsb.w   r7, r12, r7, lsl #1             /* x2[j+97] = u7 - zeta^32*x0[j+97] - zeta^96*x0[j+225], in [-36096, 36095] */
    mul     r4, r4, r8
    mla     r5, r5, r9, r4
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r1, r5, asr #16             /* x2[j+161] = u8 + zeta^96*x0[j+97] + zeta^32*x0[j+225], in [-36096, 36095] */
    rsb.w   r1, r5, r1, lsl #1              /* x2[j+225] = u8 - zeta^96*x0[j+97] - zeta^32*x0[j+225], in [-36096, 36095] */
    mul     r4, r12, r3
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, lr, r4, asr #16             /* x3[j+1] = x2[j+1] + zeta^16*x2[j+33], in [-5514, 21897] */
    strh.w  r4, [r0, #2]                    /* x3[j+1] */
    rsb.w   r4, r4, lr, lsl #1              /* x3[j+33] = x2[j+1] - zeta^16*x2[j+33], in [-5514, 21897] */
    ldr.w   r12, [sp, #12]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #16]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r4, [r0, #66]                   /* x3[j+33] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r2, r7, asr #16             /* x3[j+65] = x2[j+65] + zeta^80*x2[j+97], in [-5514, 21897] */
    strh.w  r7, [r0, #130]                  /* x3[j+65] */
    rsb.w   r7, r7, r2, lsl #1              /* x3[j+97] = x2[j+65] - zeta^80*x2[j+97], in [-5514, 21897] */
    strh.w  r7, [r0, #194]                  /* x3[j+97] */
    mul     r5, r5, lr
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r6, r5, asr #16             /* x3[j+129] = x2[j+129] + zeta^48*x2[j+161], in [-5514, 21897] */
    strh.w  r5, [r0, #258]                  /* x3[j+129] */
    rsb.w   r5, r5, r6, lsl #1              /* x3[j+161] = x2[j+129] - zeta^48*x2[j+161], in [-5514, 21897] */
    ldr     r2, [sp, #20]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #0]
    ldrsh.w r6, [r0, #4]                    /* x0[j+2] */
    ldrsh.w r7, [r0, #260]                  /* x0[j+130] */
    ldr.w   r12, [sp, #4]                   /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r0, #132]                  /* x0[j+66] */
    strh.w  r5, [r0, #322]                  /* x3[j+161] */
    mul     r1, r1, r2
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r4, r1, asr #16             /* x3[j+193] = x2[j+193] + zeta^112*x2[j+225], in [-5514, 21897] */
    strh.w  r1, [r0, #386]                  /* x3[j+193] */
    rsb.w   r1, r1, r4, lsl #1              /* x3[j+225] = x2[j+193] - zeta^112*x2[j+225], in [-5514, 21897] */
    strh.w  r1, [r0, #450]                  /* x3[j+225] */
    asr.w   r1, r6, #14
    movw    r2, #16645                      /* 5q */
    mls     r1, r1, r2, r6                  /* x0[j+2] reduced, in [-522, 16905] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r1, r7, asr #16             /* u9 = x0[j+2] + zeta^64*x0[j+130], in [-2186, 18569] */
    rsb.w   r1, r7, r1, lsl #1              /* u10 = x0[j+2] - zeta^64*x0[j+130], in [-2186, 18569] */
    ldrsh.w r2, [r0, #388]                  /* x0[j+194] */
    ldrsh.w r4, [r0, #324]                  /* x0[j+162] */
    ldrsh.w r5, [r0, #68]                   /* x0[j+34] */
    mul     r6, lr, r9
    mla     r6, r2, r8, r6
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* x2[j+2] = u9 + zeta^32*x0[j+66] + zeta^96*x0[j+194], in [-3850, 20233] */
    rsb.w   r7, r6, r7, lsl #1              /* x2[j+66] = u9 - zeta^32*x0[j+66] - zeta^96*x0[j+194], in [-3850, 20233] */
    mul     lr, lr, r8
    mla     r2, r2, r9, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r1, r2, asr #16             /* x2[j+130] = u10 + zeta^96*x0[j+66] + zeta^32*x0[j+194], in [-3850, 20233] */
    rsb.w   r1, r2, r1, lsl #1              /* x2[j+194] = u10 - zeta^96*x0[j+66] - zeta^32*x0[j+194], in [-3850, 20233] */
    str.w   r1, [sp, #0]
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r5, r4, asr #16             /* u11 = x0[j+34] + zeta^64*x0[j+162], in [-34432, 34431] */
    rsb.w   r5, r4, r5, lsl #1              /* u12 = x0[j+34] - zeta^64*x0[j+162], in [-34432, 34431] */
    ldrsh.w r1, [r0, #196]                  /* x0[j+98] */
    ldrsh.w r12, [r0, #452]                 /* x0[j+226] */
    mul     lr, r1, r9
    mla     lr, r12, r8, lr
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r4, lr, asr #16             /* x2[j+34] = u11 + zeta^32*x0[j+98] + zeta^96*x0[j+226], in [-36096, 36095] */
    rsb.w   r4, lr, r4, lsl #1              /* x2[j+98] = u11 - zeta^32*x0[j+98] - zeta^96*x0[j+226], in [-36096, 36095] */
    mul     r1, r1, r8
    mla     r1, r12, r9, r1
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r5, r1, asr #16             /* x2[j+162] = u12 + zeta^96*x0[j+98] + zeta^32*x0[j+226], in [-36096, 36095] */
    rsb.w   r5, r1, r5, lsl #1              /* x2[j+226] = u12 - zeta^96*x0[j+98] - zeta^32*x0[j+226], in [-36096, 36095] */
    mul     r12, lr, r3
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r6, r12, asr #16           /* x3[j+2] = x2[j+2] + zeta^16*x2[j+34], in [-5514, 21897] */
    strh.w  r12, [r0, #4]                   /* x3[j+2] */
    rsb.w   r6, r12, r6, lsl #1             /* x3[j+34] = x2[j+2] - zeta^16*x2[j+34], in [-5514, 21897] */
    ldr.w   r12, [sp, #12]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #16]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #68]                   /* x3[j+34] */
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x3[j+66] = x2[j+66] + zeta^80*x2[j+98], in [-5514, 21897] */
    strh.w  r4, [r0, #132]                  /* x3[j+66] */
    rsb.w   r4, r4, r7, lsl #1              /* x3[j+98] = x2[j+66] - zeta^80*x2[j+98], in [-5514, 21897] */
    strh.w  r4, [r0, #196]                  /* x3[j+98] */
    mul     r1, r1, lr
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r2, r1, asr #16             /* x3[j+130] = x2[j+130] + zeta^48*x2[j+162], in [-5514, 21897] */
    strh.w  r1, [r0, #260]                  /* x3[j+130] */
    rsb.w   r1, r1, r2, lsl #1              /* x3[j+162] = x2[j+130] - zeta^48*x2[j+162], in [-5514, 21897] */
    ldr     r2, [sp, #20]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #0]
    ldrsh.w r6, [r0, #6]                    /* x0[j+3] */
    ldrsh.w r7, [r0, #262]                  /* x0[j+131] */
    ldr.w   r12, [sp, #4]                   /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r0, #134]                  /* x0[j+67] */
    strh.w  r1, [r0, #324]                  /* x3[j+162] */
    mul     r5, r5, r2
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x3[j+194] = x2[j+194] + zeta^112*x2[j+226], in [-5514, 21897] */
    strh.w  r5, [r0, #388]                  /* x3[j+194] */
    rsb.w   r5, r5, r4, lsl #1              /* x3[j+226] = x2[j+194] - zeta^112*x2[j+226], in [-5514, 21897] */
    strh.w  r5, [r0, #452]                  /* x3[j+226] */
    asr.w   r1, r6, #14
    movw    r2, #16645                      /* 5q */
    mls     r1, r1, r2, r6                  /* x0[j+3] reduced, in [-522, 16905] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r1, r7, asr #16             /* u13 = x0[j+3] + zeta^64*x0[j+131], in [-2186, 18569] */
    rsb.w   r1, r7, r1, lsl #1              /* u14 = x0[j+3] - zeta^64*x0[j+131], in [-2186, 18569] */
    ldrsh.w r2, [r0, #390]                  /* x0[j+195] */
    ldrsh.w r4, [r0, #326]                  /* x0[j+163] */
    ldrsh.w r5, [r0, #70]                   /* x0[j+35] */
    mul     r6, lr, r9
    mla     r6, r2, r8, r6
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* x2[j+3] = u13 + zeta^32*x0[j+67] + zeta^96*x0[j+195], in [-3850, 20233] */
    rsb.w   r7, r6, r7, lsl #1              /* x2[j+67] = u13 - zeta^32*x0[j+67] - zeta^96*x0[j+195], in [-3850, 20233] */
    mul     lr, lr, r8
    mla     r2, r2, r9, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r1, r2, asr #16             /* x2[j+131] = u14 + zeta^96*x0[j+67] + zeta^32*x0[j+195], in [-3850, 20233] */
    rsb.w   r1, r2, r1, lsl #1              /* x2[j+195] = u14 - zeta^96*x0[j+67] - zeta^32*x0[j+195], in [-3850, 20233] */
    str.w   r1, [sp, #0]
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r5, r4, asr #16             /* u15 = x0[j+35] + zeta^64*x0[j+163], in [-34432, 34431] */
    rsb.w   r5, r4, r5, lsl #1              /* u16 = x0[j+35] - zeta^64*x0[j+163], in [-34432, 34431] */
    ldrsh.w r1, [r0, #198]                  /* x0[j+99] */
    ldrsh.w r12, [r0, #454]                 /* x0[j+227] */
    mul     lr, r1, r9
    mla     lr, r12, r8, lr
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r4, lr, asr #16             /* x2[j+35] = u15 + zeta^32*x0[j+99] + zeta^96*x0[j+227], in [-36096, 36095] */
    rsb.w   r4, lr, r4, lsl #1              /* x2[j+99] = u15 - zeta^32*x0[j+99] - zeta^96*x0[j+227], in [-36096, 36095] */
    mul     r1, r1, r8
    mla     r1, r12, r9, r1
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r5, r1, asr #16             /* x2[j+163] = u16 + zeta^96*x0[j+99] + zeta^32*x0[j+227], in [-36096, 36095] */
    rsb.w   r5, r1, r5, lsl #1              /* x2[j+227] = u16 - zeta^96*x0[j+99] - zeta^32*x0[j+227], in [-36096, 36095] */
    mul     r12, lr, r3
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r6, r12, asr #16           /* x3[j+3] = x2[j+3] + zeta^16*x2[j+35], in [-5514, 21897] */
    strh.w  r12, [r0, #6]                   /* x3[j+3] */
    rsb.w   r6, r12, r6, lsl #1             /* x3[j+35] = x2[j+3] - zeta^16*x2[j+35], in [-5514, 21897] */
    ldr.w   r12, [sp, #12]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #16]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #70]                   /* x3[j+35] */
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x3[j+67] = x2[j+67] + zeta^80*x2[j+99], in [-5514, 21897] */
    strh.w  r4, [r0, #134]                  /* x3[j+67] */
    rsb.w   r4, r4, r7, lsl #1              /* x3[j+99] = x2[j+67] - zeta^80*x2[j+99], in [-5514, 21897] */
    strh.w  r4, [r0, #198]                  /* x3[j+99] */
    mul     r1, r1, lr
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r2, r1, asr #16             /* x3[j+131] = x2[j+131] + zeta^48*x2[j+163], in [-5514, 21897] */
    strh.w  r1, [r0, #262]                  /* x3[j+131] */
    rsb.w   r1, r1, r2, lsl #1              /* x3[j+163] = x2[j+131] - zeta^48*x2[j+163], in [-5514, 21897] */
    ldr     r2, [sp, #20]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #0]
    ldrsh.w r6, [r0, #8]                    /* x0[j+4] */
    ldrsh.w r7, [r0, #264]                  /* x0[j+132] */
    ldr.w   r12, [sp, #4]                   /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r0, #136]                  /* x0[j+68] */
    strh.w  r1, [r0, #326]                  /* x3[j+163] */
    mul     r5, r5, r2
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x3[j+195] = x2[j+195] + zeta^112*x2[j+227], in [-5514, 21897] */
    strh.w  r5, [r0, #390]                  /* x3[j+195] */
    rsb.w   r5, r5, r4, lsl #1              /* x3[j+227] = x2[j+195] - zeta^112*x2[j+227], in [-5514, 21897] */
    strh.w  r5, [r0, #454]                  /* x3[j+227] */
    asr.w   r1, r6, #14
    movw    r2, #16645                      /* 5q */
    mls     r1, r1, r2, r6                  /* x0[j+4] reduced, in [-522, 16905] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r1, r7, asr #16             /* u17 = x0[j+4] + zeta^64*x0[j+132], in [-2186, 18569] */
    rsb.w   r1, r7, r1, lsl #1              /* u18 = x0[j+4] - zeta^64*x0[j+132], in [-2186, 18569] */
    ldrsh.w r2, [r0, #392]                  /* x0[j+196] */
    ldrsh.w r4, [r0, #328]                  /* x0[j+164] */
    ldrsh.w r5, [r0, #72]                   /* x0[j+36] */
    mul     r6, lr, r9
    mla     r6, r2, r8, r6
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* x2[j+4] = u17 + zeta^32*x0[j+68] + zeta^96*x0[j+196], in [-3850, 20233] */
    rsb.w   r7, r6, r7, lsl #1              /* x2[j+68] = u17 - zeta^32*x0[j+68] - zeta^96*x0[j+196], in [-3850, 20233] */
    mul     lr, lr, r8
    mla     r2, r2, r9, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r1, r2, asr #16             /* x2[j+132] = u18 + zeta^96*x0[j+68] + zeta^32*x0[j+196], in [-3850, 20233] */
    rsb.w   r1, r2, r1, lsl #1              /* x2[j+196] = u18 - zeta^96*x0[j+68] - zeta^32*x0[j+196], in [-3850, 20233] */
    str.w   r1, [sp, #0]
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r5, r4, asr #16             /* u19 = x0[j+36] + zeta^64*x0[j+164], in [-34432, 34431] */
    rsb.w   r5, r4, r5, lsl #1              /* u20 = x0[j+36] - zeta^64*x0[j+164], in [-34432, 34431] */
    ldrsh.w r1, [r0, #200]                  /* x0[j+100] */
    ldrsh.w r12, [r0, #456]                 /* x0[j+228] */
    mul     lr, r1, r9
    mla     lr, r12, r8, lr
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r4, lr, asr #16             /* x2[j+36] = u19 + zeta^32*x0[j+100] + zeta^96*x0[j+228], in [-36096, 36095] */
    rsb.w   r4, lr, r4, lsl #1              /* x2[j+100] = u19 - zeta^32*x0[j+100] - zeta^96*x0[j+228], in [-36096, 36095] */
    mul     r1, r1, r8
    mla     r1, r12, r9, r1
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r5, r1, asr #16             /* x2[j+164] = u20 + zeta^96*x0[j+100] + zeta^32*x0[j+228], in [-36096, 36095] */
    rsb.w   r5, r1, r5, lsl #1              /* x2[j+228] = u20 - zeta^96*x0[j+100] - zeta^32*x0[j+228], in [-36096, 36095] */
    mul     r12, lr, r3
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r6, r12, asr #16           /* x3[j+4] = x2[j+4] + zeta^16*x2[j+36], in [-5514, 21897] */
    strh.w  r12, [r0, #8]                   /* x3[j+4] */
    rsb.w   r6, r12, r6, lsl #1             /* x3[j+36] = x2[j+4] - zeta^16*x2[j+36], in [-5514, 21897] */
    ldr.w   r12, [sp, #12]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #16]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #72]                   /* x3[j+36] */
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x3[j+68] = x2[j+68] + zeta^80*x2[j+100], in [-5514, 21897] */
    strh.w  r4, [r0, #136]                  /* x3[j+68] */
    rsb.w   r4, r4, r7, lsl #1              /* x3[j+100] = x2[j+68] - zeta^80*x2[j+100], in [-5514, 21897] */
    strh.w  r4, [r0, #200]                  /* x3[j+100] */
    mul     r1, r1, lr
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r2, r1, asr #16             /* x3[j+132] = x2[j+132] + zeta^48*x2[j+164], in [-5514, 21897] */
    strh.w  r1, [r0, #264]                  /* x3[j+132] */
    rsb.w   r1, r1, r2, lsl #1              /* x3[j+164] = x2[j+132] - zeta^48*x2[j+164], in [-5514, 21897] */
    ldr     r2, [sp, #20]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #0]
    ldrsh.w r6, [r0, #10]                   /* x0[j+5] */
    ldrsh.w r7, [r0, #266]                  /* x0[j+133] */
    ldr.w   r12, [sp, #4]                   /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r0, #138]                  /* x0[j+69] */
    strh.w  r1, [r0, #328]                  /* x3[j+164] */
    mul     r5, r5, r2
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x3[j+196] = x2[j+196] + zeta^112*x2[j+228], in [-5514, 21897] */
    strh.w  r5, [r0, #392]                  /* x3[j+196] */
    rsb.w   r5, r5, r4, lsl #1              /* x3[j+228] = x2[j+196] - zeta^112*x2[j+228], in [-5514, 21897] */
    strh.w  r5, [r0, #456]                  /* x3[j+228] */
    asr.w   r1, r6, #14
    movw    r2, #16645                      /* 5q */
    mls     r1, r1, r2, r6                  /* x0[j+5] reduced, in [-522, 16905] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r1, r7, asr #16             /* u21 = x0[j+5] + zeta^64*x0[j+133], in [-2186, 18569] */
    rsb.w   r1, r7, r1, lsl #1              /* u22 = x0[j+5] - zeta^64*x0[j+133], in [-2186, 18569] */
    ldrsh.w r2, [r0, #394]                  /* x0[j+197] */
    ldrsh.w r4, [r0, #330]                  /* x0[j+165] */
    ldrsh.w r5, [r0, #74]                   /* x0[j+37] */
    mul     r6, lr, r9
    mla     r6, r2, r8, r6
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* x2[j+5] = u21 + zeta^32*x0[j+69] + zeta^96*x0[j+197], in [-3850, 20233] */
    rsb.w   r7, r6, r7, lsl #1              /* x2[j+69] = u21 - zeta^32*x0[j+69] - zeta^96*x0[j+197], in [-3850, 20233] */
    mul     lr, lr, r8
    mla     r2, r2, r9, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r1, r2, asr #16             /* x2[j+133] = u22 + zeta^96*x0[j+69] + zeta^32*x0[j+197], in [-3850, 20233] */
    rsb.w   r1, r2, r1, lsl #1              /* x2[j+197] = u22 - zeta^96*x0[j+69] - zeta^32*x0[j+197], in [-3850, 20233] */
    str.w   r1, [sp, #0]
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r5, r4, asr #16             /* u23 = x0[j+37] + zeta^64*x0[j+165], in [-34432, 34431] */
    rsb.w   r5, r4, r5, lsl #1              /* u24 = x0[j+37] - zeta^64*x0[j+165], in [-34432, 34431] */
    ldrsh.w r1, [r0, #202]                  /* x0[j+101] */
    ldrsh.w r12, [r0, #458]                 /* x0[j+229] */
    mul     lr, r1, r9
    mla     lr, r12, r8, lr
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r4, lr, asr #16             /* x2[j+37] = u23 + zeta^32*x0[j+101] + zeta^96*x0[j+229], in [-36096, 36095] */
    rsb.w   r4, lr, r4, lsl #1              /* x2[j+101] = u23 - zeta^32*x0[j+101] - zeta^96*x0[j+229], in [-36096, 36095] */
    mul     r1, r1, r8
    mla     r1, r12, r9, r1
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r5, r1, asr #16             /* x2[j+165] = u24 + zeta^96*x0[j+101] + zeta^32*x0[j+229], in [-36096, 36095] */
    rsb.w   r5, r1, r5, lsl #1              /* x2[j+229] = u24 - zeta^96*x0[j+101] - zeta^32*x0[j+229], in [-36096, 36095] */
    mul     r12, lr, r3
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r6, r12, asr #16           /* x3[j+5] = x2[j+5] + zeta^16*x2[j+37], in [-5514, 21897] */
    strh.w  r12, [r0, #10]                  /* x3[j+5] */
    rsb.w   r6, r12, r6, lsl #1             /* x3[j+37] = x2[j+5] - zeta^16*x2[j+37], in [-5514, 21897] */
    ldr.w   r12, [sp, #12]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #16]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #74]                   /* x3[j+37] */
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x3[j+69] = x2[j+69] + zeta^80*x2[j+101], in [-5514, 21897] */
    strh.w  r4, [r0, #138]                  /* x3[j+69] */
    rsb.w   r4, r4, r7, lsl #1              /* x3[j+101] = x2[j+69] - zeta^80*x2[j+101], in [-5514, 21897] */
    strh.w  r4, [r0, #202]                  /* x3[j+101] */
    mul     r1, r1, lr
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r2, r1, asr #16             /* x3[j+133] = x2[j+133] + zeta^48*x2[j+165], in [-5514, 21897] */
    strh.w  r1, [r0, #266]                  /* x3[j+133] */
    rsb.w   r1, r1, r2, lsl #1              /* x3[j+165] = x2[j+133] - zeta^48*x2[j+165], in [-5514, 21897] */
    ldr     r2, [sp, #20]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #0]
    ldrsh.w r6, [r0, #12]                   /* x0[j+6] */
    ldrsh.w r7, [r0, #268]                  /* x0[j+134] */
    ldr.w   r12, [sp, #4]                   /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r0, #140]                  /* x0[j+70] */
    strh.w  r1, [r0, #330]                  /* x3[j+165] */
    mul     r5, r5, r2
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x3[j+197] = x2[j+197] + zeta^112*x2[j+229], in [-5514, 21897] */
    strh.w  r5, [r0, #394]                  /* x3[j+197] */
    rsb.w   r5, r5, r4, lsl #1              /* x3[j+229] = x2[j+197] - zeta^112*x2[j+229], in [-5514, 21897] */
    strh.w  r5, [r0, #458]                  /* x3[j+229] */
    asr.w   r1, r6, #14
    movw    r2, #16645                      /* 5q */
    mls     r1, r1, r2, r6                  /* x0[j+6] reduced, in [-522, 16905] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r1, r7, asr #16             /* u25 = x0[j+6] + zeta^64*x0[j+134], in [-2186, 18569] */
    rsb.w   r1, r7, r1, lsl #1              /* u26 = x0[j+6] - zeta^64*x0[j+134], in [-2186, 18569] */
    ldrsh.w r2, [r0, #396]                  /* x0[j+198] */
    ldrsh.w r4, [r0, #332]                  /* x0[j+166] */
    ldrsh.w r5, [r0, #76]                   /* x0[j+38] */
    mul     r6, lr, r9
    mla     r6, r2, r8, r6
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* x2[j+6] = u25 + zeta^32*x0[j+70] + zeta^96*x0[j+198], in [-3850, 20233] */
    rsb.w   r7, r6, r7, lsl #1              /* x2[j+70] = u25 - zeta^32*x0[j+70] - zeta^96*x0[j+198], in [-3850, 20233] */
    mul     lr, lr, r8
    mla     r2, r2, r9, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r1, r2, asr #16             /* x2[j+134] = u26 + zeta^96*x0[j+70] + zeta^32*x0[j+198], in [-3850, 20233] */
    rsb.w   r1, r2, r1, lsl #1              /* x2[j+198] = u26 - zeta^96*x0[j+70] - zeta^32*x0[j+198], in [-3850, 20233] */
    str.w   r1, [sp, #0]
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r5, r4, asr #16             /* u27 = x0[j+38] + zeta^64*x0[j+166], in [-34432, 34431] */
    rsb.w   r5, r4, r5, lsl #1              /* u28 = x0[j+38] - zeta^64*x0[j+166], in [-34432, 34431] */
    ldrsh.w r1, [r0, #204]                  /* x0[j+102] */
    ldrsh.w r12, [r0, #460]                 /* x0[j+230] */
    mul     lr, r1, r9
    mla     lr, r12, r8, lr
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r4, lr, asr #16             /* x2[j+38] = u27 + zeta^32*x0[j+102] + zeta^96*x0[j+230], in [-36096, 36095] */
    rsb.w   r4, lr, r4, lsl #1              /* x2[j+102] = u27 - zeta^32*x0[j+102] - zeta^96*x0[j+230], in [-36096, 36095] */
    mul     r1, r1, r8
    mla     r1, r12, r9, r1
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r5, r1, asr #16             /* x2[j+166] = u28 + zeta^96*x0[j+102] + zeta^32*x0[j+230], in [-36096, 36095] */
    rsb.w   r5, r1, r5, lsl #1              /* x2[j+230] = u28 - zeta^96*x0[j+102] - zeta^32*x0[j+230], in [-36096, 36095] */
    mul     r12, lr, r3
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r6, r12, asr #16           /* x3[j+6] = x2[j+6] + zeta^16*x2[j+38], in [-5514, 21897] */
    strh.w  r12, [r0, #12]                  /* x3[j+6] */
    rsb.w   r6, r12, r6, lsl #1             /* x3[j+38] = x2[j+6] - zeta^16*x2[j+38], in [-5514, 21897] */
    ldr.w   r12, [sp, #12]                  /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #16]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #76]                   /* x3[j+38] */
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x3[j+70] = x2[j+70] + zeta^80*x2[j+102], in [-5514, 21897] */
    strh.w  r4, [r0, #140]                  /* x3[j+70] */
    rsb.w   r4, r4, r7, lsl #1              /* x3[j+102] = x2[j+70] - zeta^80*x2[j+102], in [-5514, 21897] */
    strh.w  r4, [r0, #204]                  /* x3[j+102] */
    mul     r1, r1, lr
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r2, r1, asr #16             /* x3[j+134] = x2[j+134] + zeta^48*x2[j+166], in [-5514, 21897] */
    strh.w  r1, [r0, #268]                  /* x3[j+134] */
    rsb.w   r1, r1, r2, lsl #1              /* x3[j+166] = x2[j+134] - zeta^48*x2[j+166], in [-5514, 21897] */
    ldr     r2, [sp, #20]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr     r4, [sp, #0]
    ldrsh.w r6, [r0, #14]                   /* x0[j+7] */
    ldrsh.w r7, [r0, #270]                  /* x0[j+135] */
    ldr.w   r12, [sp, #4]                   /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r0, #142]                  /* x0[j+71] */
    strh.w  r1, [r0, #332]                  /* x3[j+166] */
    mul     r5, r5, r2
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r4, r5, asr #16             /* x3[j+198] = x2[j+198] + zeta^112*x2[j+230], in [-5514, 21897] */
    strh.w  r5, [r0, #396]                  /* x3[j+198] */
    rsb.w   r5, r5, r4, lsl #1              /* x3[j+230] = x2[j+198] - zeta^112*x2[j+230], in [-5514, 21897] */
    strh.w  r5, [r0, #460]                  /* x3[j+230] */
    asr.w   r1, r6, #14
    movw    r2, #16645                      /* 5q */
    mls     r1, r1, r2, r6                  /* x0[j+7] reduced, in [-522, 16905] */
    mul     r7, r7, r12
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r1, r7, asr #16             /* u29 = x0[j+7] + zeta^64*x0[j+135], in [-2186, 18569] */
    rsb.w   r1, r7, r1, lsl #1              /* u30 = x0[j+7] - zeta^64*x0[j+135], in [-2186, 18569] */
    ldrsh.w r2, [r0, #398]                  /* x0[j+199] */
    ldrsh.w r4, [r0, #334]                  /* x0[j+167] */
    ldrsh.w r5, [r0, #78]                   /* x0[j+39] */
    mul     r6, lr, r9
    mla     r6, r2, r8, r6
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* x2[j+7] = u29 + zeta^32*x0[j+71] + zeta^96*x0[j+199], in [-3850, 20233] */
    rsb.w   r7, r6, r7, lsl #1              /* x2[j+71] = u29 - zeta^32*x0[j+71] - zeta^96*x0[j+199], in [-3850, 20233] */
    mul     lr, lr, r8
    mla     r2, r2, r9, lr
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r1, r2, asr #16             /* x2[j+135] = u30 + zeta^96*x0[j+71] + zeta^32*x0[j+199], in [-3850, 20233] */
    rsb.w   r1, r2, r1, lsl #1              /* x2[j+199] = u30 - zeta^96*x0[j+71] - zeta^32*x0[j+199], in [-3850, 20233] */
    str.w   r1, [sp, #0]
    mul     r4, r4, r12
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r5, r4, asr #16             /* u31 = x0[j+39] + zeta^64*x0[j+167], in [-34432, 34431] */
    rsb.w   r5, r4, r5, lsl #1              /* u32 = x0[j+39] - zeta^64*x0[j+167], in [-34432, 34431] */
    ldrsh.w r1, [r0, #206]                  /* x0[j+103] */
    ldrsh.w r12, [r0, #462]                 /* x0[j+231] */
    mul     lr, r1, r9
    mla     lr, r12, r8, lr
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r4, lr, asr #16             /* x2[j+39] = u31 + zeta^32*x0[j+103] + zeta^96*x0[j+231], in [-36096, 36095] */
    rsb.w   r4, lr, r4, lsl #1              /* x2[j+103] = u31 - zeta^32*x0[j+103] - zeta^96*x0[j+231], in [-36096, 36095] */
    mul     r1, r1, r8
    mla     r1, r12, r9, r1
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r5, r1, asr #16             /* x2[j+167] = u32 + zeta^96*x0[j+103] + zeta^32*x0[j+231], in [-36096, 36095] */
    rsb.w   r5, r1, r5, lsl #1              /* x2[j+231] = u32 - zeta^96*x0[j+103] - zeta^32*x0[j+231], in [-36096, 36095] */
    mul     r3, lr, r3
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r6, r3, asr #16             /* x3[j+7] = x2[j+7] + zeta^16*x2[j+39], in [-5514, 21897] */
    strh.w  r3, [r0, #14]                   /* x3[j+7] */
    rsb.w   r3, r3, r6, lsl #1              /* x3[j+39] = x2[j+7] - zeta^16*x2[j+39], in [-5514, 21897] */
    ldr.w   r6, [sp, #12]                   /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [sp, #16]                  /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #20]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #78]                   /* x3[j+39] */
    mul     r4, r4, r6
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x3[j+71] = x2[j+71] + zeta^80*x2[j+103], in [-5514, 21897] */
    strh.w  r4, [r0, #142]                  /* x3[j+71] */
    rsb.w   r4, r4, r7, lsl #1              /* x3[j+103] = x2[j+71] - zeta^80*x2[j+103], in [-5514, 21897] */
    strh.w  r4, [r0, #206]                  /* x3[j+103] */
    mul     r1, r1, r12
    add.w   r1, r11, r1, asr #16
    mul     r1, r1, r10
    add.w   r1, r2, r1, asr #16             /* x3[j+135] = x2[j+135] + zeta^48*x2[j+167], in [-5514, 21897] */
    strh.w  r1, [r0, #270]                  /* x3[j+135] */
    rsb.w   r1, r1, r2, lsl #1              /* x3[j+167] = x2[j+135] - zeta^48*x2[j+167], in [-5514, 21897] */
    strh.w  r1, [r0, #334]                  /* x3[j+167] */
    mul     r5, r5, lr
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    ldr.w   r1, [sp, #0]
    add.w   r5, r1, r5, asr #16             /* x3[j+199] = x2[j+199] + zeta^112*x2[j+231], in [-5514, 21897] */
    strh.w  r5, [r0, #398]                  /* x3[j+199] */
    rsb.w   r5, r5, r1, lsl #1              /* x3[j+231] = x2[j+199] - zeta^112*x2[j+231], in [-5514, 21897] */
    strh.w  r5, [r0, #462]                  /* x3[j+231] */
    adds    r0, #16
    ldr     r1, [sp, #24]
    cmp.w   r0, r1
    bne.w   .Lml_kem_ntt_loop1_inner
    /* Layer 4 (Plantard, 2 coefficients to a register): [-5514, 21897] to [6138, 36877] */
    /* q = 3329; zeta = 17; j = 128*m for m = 0..1 */
    subw    r0, r0, #64
    movw    r1, #:lower16:.Lml_kem_ntt_loop2_table
    movt    r1, #:upper16:.Lml_kem_ntt_loop2_table
    movw    r10, #10                        /* the rounding constant K */
    movw    r9, #3329                       /* q */
    movw    r8, #0xb404
    movt    r8, #0x3403                     /* 4q in each half, less 32768 */
    addw    r11, r0, #512
.Lml_kem_ntt_loop2_inner:
    ldr.w   r2, [r0, #0]                    /* x3[j] */
    ldrsh.w r3, [r0, #32]                   /* x3[j+16] */
    ldrsh.w r4, [r0, #34]                   /* x3[j+16], lane 1 */
    ldr     r5, [r1, #0]                    /* w1 = zeta^8, zeta^24: (w1 * -2^32 mod+- q) / q mod 2^32 */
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
    ldr.w   lr, [r0, #64]                   /* x3[j+32] */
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
    str.w   r7, [r0, #60]                   /* x4[j+30] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+32] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #96]                   /* x3[j+48] */
    ldrsh.w r4, [r0, #98]                   /* x3[j+48], lane 1 */
    ldr     r5, [r1, #4]                    /* w2 = zeta^72, zeta^88: (w2 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r0, #68]                   /* x3[j+34] */
    ldrsh.w r7, [r0, #100]                  /* x3[j+50] */
    ldrsh.w r12, [r0, #102]                 /* x3[j+50], lane 1 */
    ldr.w   lr, [r0, #72]                   /* x3[j+36] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+32] = x3[j+32] + w2*x3[j+48], in [6138, 36877] */
    str.w   r3, [r0, #64]                   /* x4[j+32] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+48] = x3[j+32] - w2*x3[j+48], in [6138, 36877] */
    str.w   r3, [r0, #96]                   /* x4[j+48] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+34] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+34] = x3[j+34] + w2*x3[j+50], in [6138, 36877] */
    str.w   r7, [r0, #68]                   /* x4[j+34] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+50] = x3[j+34] - w2*x3[j+50], in [6138, 36877] */
    str.w   r7, [r0, #100]                  /* x4[j+50] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+36] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #104]                  /* x3[j+52] */
    ldrsh.w r4, [r0, #106]                  /* x3[j+52], lane 1 */
    ldr.w   r6, [r0, #76]                   /* x3[j+38] */
    ldrsh.w r7, [r0, #108]                  /* x3[j+54] */
    ldrsh.w r12, [r0, #110]                 /* x3[j+54], lane 1 */
    ldr.w   lr, [r0, #80]                   /* x3[j+40] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+36] = x3[j+36] + w2*x3[j+52], in [6138, 36877] */
    str.w   r3, [r0, #72]                   /* x4[j+36] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+52] = x3[j+36] - w2*x3[j+52], in [6138, 36877] */
    str.w   r3, [r0, #104]                  /* x4[j+52] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+38] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+38] = x3[j+38] + w2*x3[j+54], in [6138, 36877] */
    str.w   r7, [r0, #76]                   /* x4[j+38] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+54] = x3[j+38] - w2*x3[j+54], in [6138, 36877] */
    str.w   r7, [r0, #108]                  /* x4[j+54] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+40] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #112]                  /* x3[j+56] */
    ldrsh.w r4, [r0, #114]                  /* x3[j+56], lane 1 */
    ldr.w   r6, [r0, #84]                   /* x3[j+42] */
    ldrsh.w r7, [r0, #116]                  /* x3[j+58] */
    ldrsh.w r12, [r0, #118]                 /* x3[j+58], lane 1 */
    ldr.w   lr, [r0, #88]                   /* x3[j+44] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+40] = x3[j+40] + w2*x3[j+56], in [6138, 36877] */
    str.w   r3, [r0, #80]                   /* x4[j+40] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+56] = x3[j+40] - w2*x3[j+56], in [6138, 36877] */
    str.w   r3, [r0, #112]                  /* x4[j+56] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+42] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+42] = x3[j+42] + w2*x3[j+58], in [6138, 36877] */
    str.w   r7, [r0, #84]                   /* x4[j+42] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+58] = x3[j+42] - w2*x3[j+58], in [6138, 36877] */
    str.w   r7, [r0, #116]                  /* x4[j+58] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+44] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #120]                  /* x3[j+60] */
    ldrsh.w r4, [r0, #122]                  /* x3[j+60], lane 1 */
    ldr.w   r6, [r0, #92]                   /* x3[j+46] */
    ldrsh.w r7, [r0, #124]                  /* x3[j+62] */
    ldrsh.w r12, [r0, #126]                 /* x3[j+62], lane 1 */
    ldr.w   lr, [r0, #128]                  /* x3[j+64] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+44] = x3[j+44] + w2*x3[j+60], in [6138, 36877] */
    str.w   r3, [r0, #88]                   /* x4[j+44] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+60] = x3[j+44] - w2*x3[j+60], in [6138, 36877] */
    str.w   r3, [r0, #120]                  /* x4[j+60] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+46] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r5, r12, r5
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asr.w   r5, r5, #16
    add.w   r7, r7, r5, lsl #16             /* x4[j+46] = x3[j+46] + w2*x3[j+62], in [6138, 36877] */
    str.w   r7, [r0, #92]                   /* x4[j+46] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+62] = x3[j+46] - w2*x3[j+62], in [6138, 36877] */
    str.w   r7, [r0, #124]                  /* x4[j+62] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+64] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #160]                  /* x3[j+80] */
    ldrsh.w r4, [r0, #162]                  /* x3[j+80], lane 1 */
    ldr.w   r5, [r1, #8]                    /* w3 = zeta^40, zeta^56: (w3 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r6, [r0, #132]                  /* x3[j+66] */
    ldrsh.w r7, [r0, #164]                  /* x3[j+82] */
    ldrsh.w r12, [r0, #166]                 /* x3[j+82], lane 1 */
    ldr.w   lr, [r0, #136]                  /* x3[j+68] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+64] = x3[j+64] + w3*x3[j+80], in [6138, 36877] */
    str.w   r3, [r0, #128]                  /* x4[j+64] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+80] = x3[j+64] - w3*x3[j+80], in [6138, 36877] */
    str.w   r3, [r0, #160]                  /* x4[j+80] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+66] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+66] = x3[j+66] + w3*x3[j+82], in [6138, 36877] */
    str.w   r7, [r0, #132]                  /* x4[j+66] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+82] = x3[j+66] - w3*x3[j+82], in [6138, 36877] */
    str.w   r7, [r0, #164]                  /* x4[j+82] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+68] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #168]                  /* x3[j+84] */
    ldrsh.w r4, [r0, #170]                  /* x3[j+84], lane 1 */
    ldr.w   r6, [r0, #140]                  /* x3[j+70] */
    ldrsh.w r7, [r0, #172]                  /* x3[j+86] */
    ldrsh.w r12, [r0, #174]                 /* x3[j+86], lane 1 */
    ldr.w   lr, [r0, #144]                  /* x3[j+72] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+68] = x3[j+68] + w3*x3[j+84], in [6138, 36877] */
    str.w   r3, [r0, #136]                  /* x4[j+68] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+84] = x3[j+68] - w3*x3[j+84], in [6138, 36877] */
    str.w   r3, [r0, #168]                  /* x4[j+84] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+70] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+70] = x3[j+70] + w3*x3[j+86], in [6138, 36877] */
    str.w   r7, [r0, #140]                  /* x4[j+70] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+86] = x3[j+70] - w3*x3[j+86], in [6138, 36877] */
    str.w   r7, [r0, #172]                  /* x4[j+86] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+72] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #176]                  /* x3[j+88] */
    ldrsh.w r4, [r0, #178]                  /* x3[j+88], lane 1 */
    ldr.w   r6, [r0, #148]                  /* x3[j+74] */
    ldrsh.w r7, [r0, #180]                  /* x3[j+90] */
    ldrsh.w r12, [r0, #182]                 /* x3[j+90], lane 1 */
    ldr.w   lr, [r0, #152]                  /* x3[j+76] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+72] = x3[j+72] + w3*x3[j+88], in [6138, 36877] */
    str.w   r3, [r0, #144]                  /* x4[j+72] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+88] = x3[j+72] - w3*x3[j+88], in [6138, 36877] */
    str.w   r3, [r0, #176]                  /* x4[j+88] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+74] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+74] = x3[j+74] + w3*x3[j+90], in [6138, 36877] */
    str.w   r7, [r0, #148]                  /* x4[j+74] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+90] = x3[j+74] - w3*x3[j+90], in [6138, 36877] */
    str.w   r7, [r0, #180]                  /* x4[j+90] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+76] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #184]                  /* x3[j+92] */
    ldrsh.w r4, [r0, #186]                  /* x3[j+92], lane 1 */
    ldr.w   r6, [r0, #156]                  /* x3[j+78] */
    ldrsh.w r7, [r0, #188]                  /* x3[j+94] */
    ldrsh.w r12, [r0, #190]                 /* x3[j+94], lane 1 */
    ldr.w   lr, [r0, #192]                  /* x3[j+96] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+76] = x3[j+76] + w3*x3[j+92], in [6138, 36877] */
    str.w   r3, [r0, #152]                  /* x4[j+76] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+92] = x3[j+76] - w3*x3[j+92], in [6138, 36877] */
    str.w   r3, [r0, #184]                  /* x4[j+92] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+78] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r5, r12, r5
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asr.w   r5, r5, #16
    add.w   r7, r7, r5, lsl #16             /* x4[j+78] = x3[j+78] + w3*x3[j+94], in [6138, 36877] */
    str.w   r7, [r0, #156]                  /* x4[j+78] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+94] = x3[j+78] - w3*x3[j+94], in [6138, 36877] */
    str.w   r7, [r0, #188]                  /* x4[j+94] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+96] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #224]                  /* x3[j+112] */
    ldrsh.w r4, [r0, #226]                  /* x3[j+112], lane 1 */
    ldr.w   r5, [r1, #12]                   /* w4 = zeta^104, zeta^120: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r6, [r0, #196]                  /* x3[j+98] */
    ldrsh.w r7, [r0, #228]                  /* x3[j+114] */
    ldrsh.w r12, [r0, #230]                 /* x3[j+114], lane 1 */
    ldr.w   lr, [r0, #200]                  /* x3[j+100] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+96] = x3[j+96] + w4*x3[j+112], in [6138, 36877] */
    str.w   r3, [r0, #192]                  /* x4[j+96] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+112] = x3[j+96] - w4*x3[j+112], in [6138, 36877] */
    str.w   r3, [r0, #224]                  /* x4[j+112] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+98] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+98] = x3[j+98] + w4*x3[j+114], in [6138, 36877] */
    str.w   r7, [r0, #196]                  /* x4[j+98] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+114] = x3[j+98] - w4*x3[j+114], in [6138, 36877] */
    str.w   r7, [r0, #228]                  /* x4[j+114] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+100] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #232]                  /* x3[j+116] */
    ldrsh.w r4, [r0, #234]                  /* x3[j+116], lane 1 */
    ldr.w   r6, [r0, #204]                  /* x3[j+102] */
    ldrsh.w r7, [r0, #236]                  /* x3[j+118] */
    ldrsh.w r12, [r0, #238]                 /* x3[j+118], lane 1 */
    ldr.w   lr, [r0, #208]                  /* x3[j+104] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+100] = x3[j+100] + w4*x3[j+116], in [6138, 36877] */
    str.w   r3, [r0, #200]                  /* x4[j+100] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+116] = x3[j+100] - w4*x3[j+116], in [6138, 36877] */
    str.w   r3, [r0, #232]                  /* x4[j+116] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+102] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+102] = x3[j+102] + w4*x3[j+118], in [6138, 36877] */
    str.w   r7, [r0, #204]                  /* x4[j+102] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+118] = x3[j+102] - w4*x3[j+118], in [6138, 36877] */
    str.w   r7, [r0, #236]                  /* x4[j+118] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+104] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #240]                  /* x3[j+120] */
    ldrsh.w r4, [r0, #242]                  /* x3[j+120], lane 1 */
    ldr.w   r6, [r0, #212]                  /* x3[j+106] */
    ldrsh.w r7, [r0, #244]                  /* x3[j+122] */
    ldrsh.w r12, [r0, #246]                 /* x3[j+122], lane 1 */
    ldr.w   lr, [r0, #216]                  /* x3[j+108] */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+104] = x3[j+104] + w4*x3[j+120], in [6138, 36877] */
    str.w   r3, [r0, #208]                  /* x4[j+104] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+120] = x3[j+104] - w4*x3[j+120], in [6138, 36877] */
    str.w   r3, [r0, #240]                  /* x4[j+120] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+106] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r2, r12, r5
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r9
    asr.w   r2, r2, #16
    add.w   r7, r7, r2, lsl #16             /* x4[j+106] = x3[j+106] + w4*x3[j+122], in [6138, 36877] */
    str.w   r7, [r0, #212]                  /* x4[j+106] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+122] = x3[j+106] - w4*x3[j+122], in [6138, 36877] */
    str.w   r7, [r0, #244]                  /* x4[j+122] */
    eor.w   r2, lr, #0x8000
    add.w   r2, r2, r8                      /* x3[j+108] moved by 4q, in [7802, 35213] */
    ldrsh.w r3, [r0, #248]                  /* x3[j+124] */
    ldrsh.w r4, [r0, #250]                  /* x3[j+124], lane 1 */
    ldr.w   r6, [r0, #220]                  /* x3[j+110] */
    ldrsh.w r7, [r0, #252]                  /* x3[j+126] */
    ldrsh.w r12, [r0, #254]                 /* x3[j+126], lane 1 */
    mul     r3, r3, r5
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r9
    add.w   r3, r2, r3, asr #16
    mul     r4, r4, r5
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r9
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x4[j+108] = x3[j+108] + w4*x3[j+124], in [6138, 36877] */
    str.w   r3, [r0, #216]                  /* x4[j+108] */
    rsb.w   r3, r3, r2, lsl #1              /* x4[j+124] = x3[j+108] - w4*x3[j+124], in [6138, 36877] */
    str.w   r3, [r0, #248]                  /* x4[j+124] */
    eor.w   r6, r6, #0x8000
    add     r6, r8                          /* x3[j+110] moved by 4q, in [7802, 35213] */
    muls    r7, r5, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r9
    add.w   r7, r6, r7, asr #16
    mul     r5, r12, r5
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r9
    asr.w   r5, r5, #16
    add.w   r7, r7, r5, lsl #16             /* x4[j+110] = x3[j+110] + w4*x3[j+126], in [6138, 36877] */
    str.w   r7, [r0, #220]                  /* x4[j+110] */
    rsb.w   r7, r7, r6, lsl #1              /* x4[j+126] = x3[j+110] - w4*x3[j+126], in [6138, 36877] */
    str.w   r7, [r0, #252]                  /* x4[j+126] */
    addw    r0, r0, #256
    adds    r1, #16
    cmp     r0, r11
    bne.w   .Lml_kem_ntt_loop2_inner
    /* Layers 5-7 (Plantard, 2 coefficients to a register): [6138, 36877] to [2433, 22648] */
    /* q = 3329; zeta = 17; j = 64*m for m = 0..3 */
    subw    r0, r0, #512
    movw    r1, #:lower16:.Lml_kem_ntt_loop3_table
    movt    r1, #:upper16:.Lml_kem_ntt_loop3_table
    movw    r11, #3329                      /* q */
    movw    r10, #10                        /* the rounding constant K */
    addw    r2, r0, #512
    str.w   r2, [sp, #0]
.Lml_kem_ntt_loop3_inner:
    ldr     r2, [r0, #0]                    /* x4[j] */
    ldr     r3, [r1, #0]                    /* 2q in each half */
    ldrh    r4, [r0, #16]                   /* x4[j+8] */
    ldrh    r5, [r0, #18]                   /* x4[j+8], lane 1 */
    ldr     r6, [r1, #4]                    /* w1 = zeta^4, zeta^20, zeta^12, zeta^28: (w1 * -2^32 mod+- q) / q mod 2^32 */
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
    ldr.w   r9, [r1, #8]                    /* w2 = zeta^2, zeta^10, zeta^6, zeta^14: (w2 * -2^32 mod+- q) / q mod 2^32 */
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
    ldr.w   r9, [r1, #12]                   /* w3 = zeta^1, zeta^5, zeta^3, zeta^7: (w3 * -2^32 mod+- q) / q mod 2^32 */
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
    ldr     r6, [r1, #16]                   /* w4 = zeta^65, zeta^69, zeta^67, zeta^71: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #20]                   /* w5 = zeta^66, zeta^74, zeta^70, zeta^78: (w5 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #24]                   /* w6 = zeta^33, zeta^37, zeta^35, zeta^39: (w6 * -2^32 mod+- q) / q mod 2^32 */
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
    ldr     r4, [r1, #28]                   /* w7 = zeta^97, zeta^101, zeta^99, zeta^103: (w7 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r5, [r0, #32]                   /* x4[j+16] */
    ldr     r6, [r1, #0]                    /* 2q in each half */
    ldrh.w  r12, [r0, #48]                  /* x4[j+24] */
    ldrh.w  lr, [r0, #50]                   /* x4[j+24], lane 1 */
    ldr.w   r8, [r1, #32]                   /* w8 = zeta^68, zeta^84, zeta^76, zeta^92: (w8 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r0, #36]                   /* x4[j+18] */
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
    lsrs    r2, r5, #12
    and.w   r2, r2, #0xf000f
    mls     r2, r2, r11, r5
    add.w   r2, r2, r6                      /* x4[j+16] reduced, in [7425, 17656] */
    mul     r3, r12, r8
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r4, lr, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x5[j+16] = x4[j+16] + w8*x4[j+24], in [5761, 19320] */
    rsb.w   r2, r3, r2, lsl #1              /* x5[j+24] = x4[j+16] - w8*x4[j+24], in [5761, 19320] */
    ldrh    r4, [r0, #52]                   /* x4[j+26] */
    ldrh    r5, [r0, #54]                   /* x4[j+26], lane 1 */
    ldr     r6, [r0, #40]                   /* x4[j+20] */
    ldrh    r7, [r0, #56]                   /* x4[j+28] */
    ldrh.w  r12, [r0, #58]                  /* x4[j+28], lane 1 */
    ldr.w   lr, [r0, #44]                   /* x4[j+22] */
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r9, r4, asr #16
    mul     r5, r5, r8
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r4, r4, r5, lsl #16             /* x5[j+18] = x4[j+18] + w8*x4[j+26], in [4474, 38541] */
    rsb.w   r5, r4, r9, lsl #1              /* x5[j+26] = x4[j+18] - w8*x4[j+26], in [4474, 38541] */
    mul     r7, r7, r8
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    add.w   r7, r6, r7, asr #16
    mul     r12, r12, r8
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r7, r7, r12, lsl #16            /* x5[j+20] = x4[j+20] + w8*x4[j+28], in [4474, 38541] */
    rsb.w   r6, r7, r6, lsl #1              /* x5[j+28] = x4[j+20] - w8*x4[j+28], in [4474, 38541] */
    ldrh.w  r12, [r0, #60]                  /* x4[j+30] */
    ldrh.w  r9, [r0, #62]                   /* x4[j+30], lane 1 */
    mul     r12, r12, r8
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    add.w   r12, lr, r12, asr #16
    mul     r8, r9, r8
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    asr.w   r8, r8, #16
    add.w   r12, r12, r8, lsl #16           /* x5[j+22] = x4[j+22] + w8*x4[j+30], in [4474, 38541] */
    rsb.w   lr, r12, lr, lsl #1             /* x5[j+30] = x4[j+22] - w8*x4[j+30], in [4474, 38541] */
    uxth.w  r8, r7
    lsr.w   r7, r7, #16
    ldr.w   r9, [r1, #36]                   /* w9 = zeta^34, zeta^42, zeta^38, zeta^46: (w9 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r3, r8, asr #16
    mul     r7, r7, r9
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    asr.w   r7, r7, #16
    add.w   r7, r8, r7, lsl #16             /* x6[j+16] = x5[j+16] + w9*x5[j+20], in [4097, 20984] */
    rsb.w   r3, r7, r3, lsl #1              /* x6[j+20] = x5[j+16] - w9*x5[j+20], in [4097, 20984] */
    uxth.w  r8, r12
    lsr.w   r12, r12, #16
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r4, r8, asr #16
    mul     r12, r12, r9
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r12, r8, r12, lsl #16           /* x6[j+18] = x5[j+18] + w9*x5[j+22], in [2810, 40205] */
    rsb.w   r4, r12, r4, lsl #1             /* x6[j+22] = x5[j+18] - w9*x5[j+22], in [2810, 40205] */
    uxth.w  r8, r12
    lsr.w   r12, r12, #16
    ldr.w   r9, [r1, #40]                   /* w10 = zeta^17, zeta^21, zeta^19, zeta^23: (w10 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r7, r8, asr #16
    mul     r12, r12, r9
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r12, r8, r12, lsl #16           /* x7[j+16] = x6[j+16] + w10*x6[j+18], in [2433, 22648] */
    str.w   r12, [r0, #32]                  /* x7[j+16] */
    rsb.w   r7, r12, r7, lsl #1             /* x7[j+18] = x6[j+16] - w10*x6[j+18], in [2433, 22648] */
    str     r7, [r0, #36]                   /* x7[j+18] */
    uxth    r7, r4
    lsr.w   r4, r4, #16
    ldr.w   r12, [r1, #44]                  /* w11 = zeta^81, zeta^85, zeta^83, zeta^87: (w11 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #48]                   /* w12 = zeta^98, zeta^106, zeta^102, zeta^110: (w12 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #52]                   /* w13 = zeta^49, zeta^53, zeta^51, zeta^55: (w13 * -2^32 mod+- q) / q mod 2^32 */
    mul     r7, r7, r12
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    add.w   r7, r3, r7, asr #16
    mul     r4, r4, r12
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r7, r7, r4, lsl #16             /* x7[j+20] = x6[j+20] + w11*x6[j+22], in [2433, 22648] */
    str.w   r7, [r0, #40]                   /* x7[j+20] */
    rsb.w   r7, r7, r3, lsl #1              /* x7[j+22] = x6[j+20] - w11*x6[j+22], in [2433, 22648] */
    str     r7, [r0, #44]                   /* x7[j+22] */
    uxth    r3, r6
    lsr.w   r6, r6, #16
    mul     r3, r3, r8
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r3, r3, r6, lsl #16             /* x6[j+24] = x5[j+24] + w12*x5[j+28], in [4097, 20984] */
    rsb.w   r2, r3, r2, lsl #1              /* x6[j+28] = x5[j+24] - w12*x5[j+28], in [4097, 20984] */
    uxth.w  r4, lr
    lsr.w   r6, lr, #16
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r5, r4, asr #16
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r4, r4, r6, lsl #16             /* x6[j+26] = x5[j+26] + w12*x5[j+30], in [2810, 40205] */
    rsb.w   r5, r4, r5, lsl #1              /* x6[j+30] = x5[j+26] - w12*x5[j+30], in [2810, 40205] */
    uxth    r6, r4
    lsrs    r4, r4, #16
    mul     r6, r6, r9
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    add.w   r6, r3, r6, asr #16
    mul     r4, r4, r9
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r6, r6, r4, lsl #16             /* x7[j+24] = x6[j+24] + w13*x6[j+26], in [2433, 22648] */
    str.w   r6, [r0, #48]                   /* x7[j+24] */
    rsb.w   r6, r6, r3, lsl #1              /* x7[j+26] = x6[j+24] - w13*x6[j+26], in [2433, 22648] */
    str     r6, [r0, #52]                   /* x7[j+26] */
    uxth    r3, r5
    lsrs    r5, r5, #16
    ldr     r4, [r1, #56]                   /* w14 = zeta^113, zeta^117, zeta^115, zeta^119: (w14 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r0, #64]                   /* x4[j+32] */
    ldr     r7, [r1, #0]                    /* 2q in each half */
    ldrh.w  r12, [r0, #80]                  /* x4[j+40] */
    ldrh.w  lr, [r0, #82]                   /* x4[j+40], lane 1 */
    ldr.w   r8, [r1, #60]                   /* w15 = zeta^36, zeta^52, zeta^44, zeta^60: (w15 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r0, #68]                   /* x4[j+34] */
    mul     r3, r3, r4
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r5, r5, r4
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r3, r3, r5, lsl #16             /* x7[j+28] = x6[j+28] + w14*x6[j+30], in [2433, 22648] */
    str.w   r3, [r0, #56]                   /* x7[j+28] */
    rsb.w   r3, r3, r2, lsl #1              /* x7[j+30] = x6[j+28] - w14*x6[j+30], in [2433, 22648] */
    str     r3, [r0, #60]                   /* x7[j+30] */
    lsrs    r2, r6, #12
    and.w   r2, r2, #0xf000f
    mls     r2, r2, r11, r6
    add.w   r2, r2, r7                      /* x4[j+32] reduced, in [7425, 17656] */
    mul     r3, r12, r8
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r4, lr, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x5[j+32] = x4[j+32] + w15*x4[j+40], in [5761, 19320] */
    rsb.w   r2, r3, r2, lsl #1              /* x5[j+40] = x4[j+32] - w15*x4[j+40], in [5761, 19320] */
    ldrh.w  r4, [r0, #84]                   /* x4[j+42] */
    ldrh.w  r5, [r0, #86]                   /* x4[j+42], lane 1 */
    ldr.w   r6, [r0, #72]                   /* x4[j+36] */
    ldrh.w  r7, [r0, #88]                   /* x4[j+44] */
    ldrh.w  r12, [r0, #90]                  /* x4[j+44], lane 1 */
    ldr.w   lr, [r0, #76]                   /* x4[j+38] */
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r9, r4, asr #16
    mul     r5, r5, r8
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r4, r4, r5, lsl #16             /* x5[j+34] = x4[j+34] + w15*x4[j+42], in [4474, 38541] */
    rsb.w   r5, r4, r9, lsl #1              /* x5[j+42] = x4[j+34] - w15*x4[j+42], in [4474, 38541] */
    mul     r7, r7, r8
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    add.w   r7, r6, r7, asr #16
    mul     r12, r12, r8
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r7, r7, r12, lsl #16            /* x5[j+36] = x4[j+36] + w15*x4[j+44], in [4474, 38541] */
    rsb.w   r6, r7, r6, lsl #1              /* x5[j+44] = x4[j+36] - w15*x4[j+44], in [4474, 38541] */
    ldrh.w  r12, [r0, #92]                  /* x4[j+46] */
    ldrh.w  r9, [r0, #94]                   /* x4[j+46], lane 1 */
    mul     r12, r12, r8
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    add.w   r12, lr, r12, asr #16
    mul     r8, r9, r8
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    asr.w   r8, r8, #16
    add.w   r12, r12, r8, lsl #16           /* x5[j+38] = x4[j+38] + w15*x4[j+46], in [4474, 38541] */
    rsb.w   lr, r12, lr, lsl #1             /* x5[j+46] = x4[j+38] - w15*x4[j+46], in [4474, 38541] */
    uxth.w  r8, r7
    lsr.w   r7, r7, #16
    ldr.w   r9, [r1, #64]                   /* w16 = zeta^18, zeta^26, zeta^22, zeta^30: (w16 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r3, r8, asr #16
    mul     r7, r7, r9
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    asr.w   r7, r7, #16
    add.w   r7, r8, r7, lsl #16             /* x6[j+32] = x5[j+32] + w16*x5[j+36], in [4097, 20984] */
    rsb.w   r3, r7, r3, lsl #1              /* x6[j+36] = x5[j+32] - w16*x5[j+36], in [4097, 20984] */
    uxth.w  r8, r12
    lsr.w   r12, r12, #16
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r4, r8, asr #16
    mul     r12, r12, r9
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r12, r8, r12, lsl #16           /* x6[j+34] = x5[j+34] + w16*x5[j+38], in [2810, 40205] */
    rsb.w   r4, r12, r4, lsl #1             /* x6[j+38] = x5[j+34] - w16*x5[j+38], in [2810, 40205] */
    uxth.w  r8, r12
    lsr.w   r12, r12, #16
    ldr.w   r9, [r1, #68]                   /* w17 = zeta^9, zeta^13, zeta^11, zeta^15: (w17 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r7, r8, asr #16
    mul     r12, r12, r9
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r12, r8, r12, lsl #16           /* x7[j+32] = x6[j+32] + w17*x6[j+34], in [2433, 22648] */
    str.w   r12, [r0, #64]                  /* x7[j+32] */
    rsb.w   r7, r12, r7, lsl #1             /* x7[j+34] = x6[j+32] - w17*x6[j+34], in [2433, 22648] */
    str     r7, [r0, #68]                   /* x7[j+34] */
    uxth    r7, r4
    lsr.w   r4, r4, #16
    ldr.w   r12, [r1, #72]                  /* w18 = zeta^73, zeta^77, zeta^75, zeta^79: (w18 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #76]                   /* w19 = zeta^82, zeta^90, zeta^86, zeta^94: (w19 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #80]                   /* w20 = zeta^41, zeta^45, zeta^43, zeta^47: (w20 * -2^32 mod+- q) / q mod 2^32 */
    mul     r7, r7, r12
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    add.w   r7, r3, r7, asr #16
    mul     r4, r4, r12
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r7, r7, r4, lsl #16             /* x7[j+36] = x6[j+36] + w18*x6[j+38], in [2433, 22648] */
    str.w   r7, [r0, #72]                   /* x7[j+36] */
    rsb.w   r7, r7, r3, lsl #1              /* x7[j+38] = x6[j+36] - w18*x6[j+38], in [2433, 22648] */
    str     r7, [r0, #76]                   /* x7[j+38] */
    uxth    r3, r6
    lsr.w   r6, r6, #16
    mul     r3, r3, r8
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r3, r3, r6, lsl #16             /* x6[j+40] = x5[j+40] + w19*x5[j+44], in [4097, 20984] */
    rsb.w   r2, r3, r2, lsl #1              /* x6[j+44] = x5[j+40] - w19*x5[j+44], in [4097, 20984] */
    uxth.w  r4, lr
    lsr.w   r6, lr, #16
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r5, r4, asr #16
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r4, r4, r6, lsl #16             /* x6[j+42] = x5[j+42] + w19*x5[j+46], in [2810, 40205] */
    rsb.w   r5, r4, r5, lsl #1              /* x6[j+46] = x5[j+42] - w19*x5[j+46], in [2810, 40205] */
    uxth    r6, r4
    lsrs    r4, r4, #16
    mul     r6, r6, r9
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    add.w   r6, r3, r6, asr #16
    mul     r4, r4, r9
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r6, r6, r4, lsl #16             /* x7[j+40] = x6[j+40] + w20*x6[j+42], in [2433, 22648] */
    str.w   r6, [r0, #80]                   /* x7[j+40] */
    rsb.w   r6, r6, r3, lsl #1              /* x7[j+42] = x6[j+40] - w20*x6[j+42], in [2433, 22648] */
    str     r6, [r0, #84]                   /* x7[j+42] */
    uxth    r3, r5
    lsrs    r5, r5, #16
    ldr     r4, [r1, #84]                   /* w21 = zeta^105, zeta^109, zeta^107, zeta^111: (w21 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r6, [r0, #96]                   /* x4[j+48] */
    ldr     r7, [r1, #0]                    /* 2q in each half */
    ldrh.w  r12, [r0, #112]                 /* x4[j+56] */
    ldrh.w  lr, [r0, #114]                  /* x4[j+56], lane 1 */
    ldr.w   r8, [r1, #88]                   /* w22 = zeta^100, zeta^116, zeta^108, zeta^124: (w22 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r0, #100]                  /* x4[j+50] */
    mul     r3, r3, r4
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r5, r5, r4
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r3, r3, r5, lsl #16             /* x7[j+44] = x6[j+44] + w21*x6[j+46], in [2433, 22648] */
    str.w   r3, [r0, #88]                   /* x7[j+44] */
    rsb.w   r3, r3, r2, lsl #1              /* x7[j+46] = x6[j+44] - w21*x6[j+46], in [2433, 22648] */
    str     r3, [r0, #92]                   /* x7[j+46] */
    lsrs    r2, r6, #12
    and.w   r2, r2, #0xf000f
    mls     r2, r2, r11, r6
    add.w   r2, r2, r7                      /* x4[j+48] reduced, in [7425, 17656] */
    mul     r3, r12, r8
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r4, lr, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r3, r3, r4, lsl #16             /* x5[j+48] = x4[j+48] + w22*x4[j+56], in [5761, 19320] */
    rsb.w   r2, r3, r2, lsl #1              /* x5[j+56] = x4[j+48] - w22*x4[j+56], in [5761, 19320] */
    ldrh.w  r4, [r0, #116]                  /* x4[j+58] */
    ldrh.w  r5, [r0, #118]                  /* x4[j+58], lane 1 */
    ldr.w   r6, [r0, #104]                  /* x4[j+52] */
    ldrh.w  r7, [r0, #120]                  /* x4[j+60] */
    ldrh.w  r12, [r0, #122]                 /* x4[j+60], lane 1 */
    ldr.w   lr, [r0, #108]                  /* x4[j+54] */
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r9, r4, asr #16
    mul     r5, r5, r8
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r4, r4, r5, lsl #16             /* x5[j+50] = x4[j+50] + w22*x4[j+58], in [4474, 38541] */
    rsb.w   r5, r4, r9, lsl #1              /* x5[j+58] = x4[j+50] - w22*x4[j+58], in [4474, 38541] */
    mul     r7, r7, r8
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    add.w   r7, r6, r7, asr #16
    mul     r12, r12, r8
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r7, r7, r12, lsl #16            /* x5[j+52] = x4[j+52] + w22*x4[j+60], in [4474, 38541] */
    rsb.w   r6, r7, r6, lsl #1              /* x5[j+60] = x4[j+52] - w22*x4[j+60], in [4474, 38541] */
    ldrh.w  r12, [r0, #124]                 /* x4[j+62] */
    ldrh.w  r9, [r0, #126]                  /* x4[j+62], lane 1 */
    mul     r12, r12, r8
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    add.w   r12, lr, r12, asr #16
    mul     r8, r9, r8
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    asr.w   r8, r8, #16
    add.w   r12, r12, r8, lsl #16           /* x5[j+54] = x4[j+54] + w22*x4[j+62], in [4474, 38541] */
    rsb.w   lr, r12, lr, lsl #1             /* x5[j+62] = x4[j+54] - w22*x4[j+62], in [4474, 38541] */
    uxth.w  r8, r7
    lsr.w   r7, r7, #16
    ldr.w   r9, [r1, #92]                   /* w23 = zeta^50, zeta^58, zeta^54, zeta^62: (w23 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r3, r8, asr #16
    mul     r7, r7, r9
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    asr.w   r7, r7, #16
    add.w   r7, r8, r7, lsl #16             /* x6[j+48] = x5[j+48] + w23*x5[j+52], in [4097, 20984] */
    rsb.w   r3, r7, r3, lsl #1              /* x6[j+52] = x5[j+48] - w23*x5[j+52], in [4097, 20984] */
    uxth.w  r8, r12
    lsr.w   r12, r12, #16
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r4, r8, asr #16
    mul     r12, r12, r9
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r12, r8, r12, lsl #16           /* x6[j+50] = x5[j+50] + w23*x5[j+54], in [2810, 40205] */
    rsb.w   r4, r12, r4, lsl #1             /* x6[j+54] = x5[j+50] - w23*x5[j+54], in [2810, 40205] */
    uxth.w  r8, r12
    lsr.w   r12, r12, #16
    ldr.w   r9, [r1, #96]                   /* w24 = zeta^25, zeta^29, zeta^27, zeta^31: (w24 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r7, r8, asr #16
    mul     r12, r12, r9
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r12, r8, r12, lsl #16           /* x7[j+48] = x6[j+48] + w24*x6[j+50], in [2433, 22648] */
    str.w   r12, [r0, #96]                  /* x7[j+48] */
    rsb.w   r7, r12, r7, lsl #1             /* x7[j+50] = x6[j+48] - w24*x6[j+50], in [2433, 22648] */
    str     r7, [r0, #100]                  /* x7[j+50] */
    uxth    r7, r4
    lsr.w   r4, r4, #16
    ldr.w   r12, [r1, #100]                 /* w25 = zeta^89, zeta^93, zeta^91, zeta^95: (w25 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #104]                  /* w26 = zeta^114, zeta^122, zeta^118, zeta^126: (w26 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #108]                  /* w27 = zeta^57, zeta^61, zeta^59, zeta^63: (w27 * -2^32 mod+- q) / q mod 2^32 */
    mul     r7, r7, r12
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    add.w   r7, r3, r7, asr #16
    mul     r4, r4, r12
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r7, r7, r4, lsl #16             /* x7[j+52] = x6[j+52] + w25*x6[j+54], in [2433, 22648] */
    str.w   r7, [r0, #104]                  /* x7[j+52] */
    rsb.w   r7, r7, r3, lsl #1              /* x7[j+54] = x6[j+52] - w25*x6[j+54], in [2433, 22648] */
    str     r7, [r0, #108]                  /* x7[j+54] */
    uxth    r3, r6
    lsr.w   r6, r6, #16
    mul     r3, r3, r8
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r3, r3, r6, lsl #16             /* x6[j+56] = x5[j+56] + w26*x5[j+60], in [4097, 20984] */
    rsb.w   r2, r3, r2, lsl #1              /* x6[j+60] = x5[j+56] - w26*x5[j+60], in [4097, 20984] */
    uxth.w  r4, lr
    lsr.w   r6, lr, #16
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r5, r4, asr #16
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    add.w   r4, r4, r6, lsl #16             /* x6[j+58] = x5[j+58] + w26*x5[j+62], in [2810, 40205] */
    rsb.w   r5, r4, r5, lsl #1              /* x6[j+62] = x5[j+58] - w26*x5[j+62], in [2810, 40205] */
    uxth    r6, r4
    lsrs    r4, r4, #16
    mul     r6, r6, r9
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    add.w   r6, r3, r6, asr #16
    mul     r4, r4, r9
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    add.w   r6, r6, r4, lsl #16             /* x7[j+56] = x6[j+56] + w27*x6[j+58], in [2433, 22648] */
    str.w   r6, [r0, #112]                  /* x7[j+56] */
    rsb.w   r6, r6, r3, lsl #1              /* x7[j+58] = x6[j+56] - w27*x6[j+58], in [2433, 22648] */
    str     r6, [r0, #116]                  /* x7[j+58] */
    uxth    r3, r5
    lsrs    r5, r5, #16
    ldr     r4, [r1, #112]                  /* w28 = zeta^121, zeta^125, zeta^123, zeta^127: (w28 * -2^32 mod+- q) / q mod 2^32 */
    mul     r3, r3, r4
    add.w   r3, r10, r3, asr #16
    mul     r3, r3, r11
    add.w   r3, r2, r3, asr #16
    mul     r5, r5, r4
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asr.w   r5, r5, #16
    add.w   r3, r3, r5, lsl #16             /* x7[j+60] = x6[j+60] + w28*x6[j+62], in [2433, 22648] */
    str.w   r3, [r0, #120]                  /* x7[j+60] */
    rsb.w   r3, r3, r2, lsl #1              /* x7[j+62] = x6[j+60] - w28*x6[j+62], in [2433, 22648] */
    str     r3, [r0, #124]                  /* x7[j+62] */
    adds    r0, #128
    ldr     r2, [sp, #0]
    adds    r1, #116
    cmp.w   r0, r2
    bne.w   .Lml_kem_ntt_loop3_inner
    addw    sp, sp, #32
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    /* For arrays that are not word-aligned. */
.Lml_kem_ntt_misaligned:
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
    subw    sp, sp, #24
    .cfi_def_cfa_offset 64
    /* Layers 1-3 (Plantard): [-32768, 32767] to [-5514, 21897] */
    /* q = 3329; zeta = 17; j = i for i = 0..31 */
    movw    r1, #0xc5b6
    movt    r1, #0x84f5                     /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    str     r1, [sp, #0]
    movw    r1, #0x72d0
    movt    r1, #0xcb2b                     /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    str     r1, [sp, #4]
    movw    r1, #0x6d5a
    movt    r1, #0x3072                     /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    str     r1, [sp, #8]
    movw    r1, #0x1612
    movt    r1, #0x91e1                     /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    str     r1, [sp, #12]
    movw    r1, #0xf89
    movt    r1, #0x4136                     /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    str     r1, [sp, #16]
    movw    r11, #10                        /* the rounding constant K */
    movw    r10, #3329                      /* q */
    movw    r9, #0xe465
    movt    r9, #0xc666                     /* w = zeta^32: (w * -2^32 mod+- q) / q mod 2^32 */
    movw    r8, #0x8b58
    movt    r8, #0xfcec                     /* w = zeta^96: (w * -2^32 mod+- q) / q mod 2^32 */
    addw    r1, r0, #64
    str     r1, [sp, #20]
.Lml_kem_ntt_misaligned_loop1_inner:
    ldrsh.w r1, [r0, #0]                    /* x0[j] */
    ldrsh.w r2, [r0, #256]                  /* x0[j+128] */
    ldr     r3, [sp, #0]                    /* w = zeta^64: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r4, [r0, #128]                  /* x0[j+64] */
    ldrsh.w r5, [r0, #384]                  /* x0[j+192] */
    ldrsh.w r6, [r0, #320]                  /* x0[j+160] */
    ldrsh.w r7, [r0, #64]                   /* x0[j+32] */
    asr.w   r12, r1, #14
    movw    lr, #16645                      /* 5q */
    mls     r1, r12, lr, r1                 /* x0[j] reduced, in [-522, 16905] */
    muls    r2, r3, r2
    add.w   r2, r11, r2, asr #16
    mul     r2, r2, r10
    add.w   r2, r1, r2, asr #16             /* u1 = x0[j] + zeta^64*x0[j+128], in [-2186, 18569] */
    rsb.w   r1, r2, r1, lsl #1              /* u2 = x0[j] - zeta^64*x0[j+128], in [-2186, 18569] */
    mul     r12, r4, r9
    mla     r12, r5, r8, r12
    add.w   r12, r11, r12, asr #16
    mul     r12, r12, r10
    add.w   r12, r2, r12, asr #16           /* x2[j] = u1 + zeta^32*x0[j+64] + zeta^96*x0[j+192], in [-3850, 20233] */
    rsb.w   r2, r12, r2, lsl #1             /* x2[j+64] = u1 - zeta^32*x0[j+64] - zeta^96*x0[j+192], in [-3850, 20233] */
    mul     r4, r4, r8
    mla     r5, r5, r9, r4
    add.w   r5, r11, r5, asr #16
    mul     r5, r5, r10
    add.w   r5, r1, r5, asr #16             /* x2[j+128] = u2 + zeta^96*x0[j+64] + zeta^32*x0[j+192], in [-3850, 20233] */
    rsb.w   r1, r5, r1, lsl #1              /* x2[j+192] = u2 - zeta^96*x0[j+64] - zeta^32*x0[j+192], in [-3850, 20233] */
    muls    r6, r3, r6
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r7, r6, asr #16             /* u3 = x0[j+32] + zeta^64*x0[j+160], in [-34432, 34431] */
    rsb.w   r7, r6, r7, lsl #1              /* u4 = x0[j+32] - zeta^64*x0[j+160], in [-34432, 34431] */
    ldrsh.w r3, [r0, #192]                  /* x0[j+96] */
    ldrsh.w r4, [r0, #448]                  /* x0[j+224] */
    mul     lr, r3, r9
    mla     lr, r4, r8, lr
    add.w   lr, r11, lr, asr #16
    mul     lr, lr, r10
    add.w   lr, r6, lr, asr #16             /* x2[j+32] = u3 + zeta^32*x0[j+96] + zeta^96*x0[j+224], in [-36096, 36095] */
    rsb.w   r6, lr, r6, lsl #1              /* x2[j+96] = u3 - zeta^32*x0[j+96] - zeta^96*x0[j+224], in [-36096, 36095] */
    mul     r3, r3, r8
    mla     r4, r4, r9, r3
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r7, r4, asr #16             /* x2[j+160] = u4 + zeta^96*x0[j+96] + zeta^32*x0[j+224], in [-36096, 36095] */
    rsb.w   r7, r4, r7, lsl #1              /* x2[j+224] = u4 - zeta^96*x0[j+96] - zeta^32*x0[j+224], in [-36096, 36095] */
    ldr     r3, [sp, #4]                    /* w = zeta^16: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     r3, lr, r3
    add.w   r3, r11, r3, asr #16
    mul     r3, r3, r10
    add.w   r3, r12, r3, asr #16            /* x3[j] = x2[j] + zeta^16*x2[j+32], in [-5514, 21897] */
    strh    r3, [r0, #0]                    /* x3[j] */
    rsb.w   r3, r3, r12, lsl #1             /* x3[j+32] = x2[j] - zeta^16*x2[j+32], in [-5514, 21897] */
    ldr.w   r12, [sp, #8]                   /* w = zeta^80: (w * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   lr, [sp, #12]                   /* w = zeta^48: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #64]                   /* x3[j+32] */
    mul     r6, r6, r12
    add.w   r6, r11, r6, asr #16
    mul     r6, r6, r10
    add.w   r6, r2, r6, asr #16             /* x3[j+64] = x2[j+64] + zeta^80*x2[j+96], in [-5514, 21897] */
    strh.w  r6, [r0, #128]                  /* x3[j+64] */
    rsb.w   r6, r6, r2, lsl #1              /* x3[j+96] = x2[j+64] - zeta^80*x2[j+96], in [-5514, 21897] */
    strh.w  r6, [r0, #192]                  /* x3[j+96] */
    mul     r4, r4, lr
    add.w   r4, r11, r4, asr #16
    mul     r4, r4, r10
    add.w   r4, r5, r4, asr #16             /* x3[j+128] = x2[j+128] + zeta^48*x2[j+160], in [-5514, 21897] */
    strh.w  r4, [r0, #256]                  /* x3[j+128] */
    rsb.w   r4, r4, r5, lsl #1              /* x3[j+160] = x2[j+128] - zeta^48*x2[j+160], in [-5514, 21897] */
    ldr     r2, [sp, #16]                   /* w = zeta^112: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r4, [r0, #320]                  /* x3[j+160] */
    muls    r7, r2, r7
    add.w   r7, r11, r7, asr #16
    mul     r7, r7, r10
    add.w   r7, r1, r7, asr #16             /* x3[j+192] = x2[j+192] + zeta^112*x2[j+224], in [-5514, 21897] */
    strh.w  r7, [r0, #384]                  /* x3[j+192] */
    rsb.w   r7, r7, r1, lsl #1              /* x3[j+224] = x2[j+192] - zeta^112*x2[j+224], in [-5514, 21897] */
    strh.w  r7, [r0, #448]                  /* x3[j+224] */
    adds    r0, #2
    ldr     r1, [sp, #20]
    cmp     r0, r1
    bne.w   .Lml_kem_ntt_misaligned_loop1_inner
    /* Layer 4 (Plantard, 2 coefficients to a register): [-5514, 21897] to [6138, 36877] */
    /* q = 3329; zeta = 17; j = 32*m + 2*i for m = 0..7 and, within that, i = 0..7 */
    subs    r0, #64
    movw    r1, #:lower16:.Lml_kem_ntt_loop2_table
    movt    r1, #:upper16:.Lml_kem_ntt_loop2_table
    movw    r9, #10                         /* the rounding constant K */
    movw    r8, #3329                       /* q */
    movw    lr, #0xb404
    movt    lr, #0x3403                     /* 4q in each half, less 32768 */
    addw    r2, r0, #512
    str     r2, [sp, #0]
.Lml_kem_ntt_misaligned_loop2_outer:
    ldr.w   r10, [r1, #0]                   /* w1 = zeta^8, zeta^72, zeta^40, ...: (w1 * -2^32 mod+- q) / q mod 2^32 */
    addw    r11, r0, #32
.Lml_kem_ntt_misaligned_loop2_inner:
    ldrh    r2, [r0, #0]                    /* x3[j] */
    ldrsh.w r3, [r0, #2]                    /* x3[j], lane 1 */
    ldrsh.w r4, [r0, #32]                   /* x3[j+16] */
    ldrsh.w r5, [r0, #34]                   /* x3[j+16], lane 1 */
    add.w   r2, r2, r3, lsl #16
    eor.w   r2, r2, #0x8000
    add     r2, lr                          /* x3[j] moved by 4q, in [7802, 35213] */
    mul     r4, r4, r10
    add.w   r4, r9, r4, asr #16
    mul     r4, r4, r8
    add.w   r4, r2, r4, asr #16
    mul     r5, r5, r10
    add.w   r5, r9, r5, asr #16
    mul     r5, r5, r8
    asrs    r5, r5, #16
    add.w   r4, r4, r5, lsl #16             /* x4[j] = x3[j] + w1*x3[j+16], in [6138, 36877] */
    strh    r4, [r0, #0]                    /* x4[j] */
    rsb.w   r2, r4, r2, lsl #1              /* x4[j+16] = x3[j] - w1*x3[j+16], in [6138, 36877] */
    strh    r2, [r0, #32]                   /* x4[j+16] */
    asrs    r4, r4, #16
    strh    r4, [r0, #2]                    /* x4[j], lane 1 */
    asrs    r2, r2, #16
    strh    r2, [r0, #34]                   /* x4[j+16], lane 1 */
    adds    r0, #4
    cmp     r0, r11
    bne.w   .Lml_kem_ntt_misaligned_loop2_inner
    ldr     r2, [sp, #0]
    adds    r0, #32
    adds    r1, #4
    cmp     r0, r2
    bne.w   .Lml_kem_ntt_misaligned_loop2_outer
    /* Layers 5-7 (Plantard, 2 coefficients to a register): [6138, 36877] to [2433, 22648] */
    /* q = 3329; zeta = 17; j = 16*m for m = 0..15 */
    subw    r0, r0, #512
    movw    r1, #:lower16:.Lml_kem_ntt_misaligned_loop3_table
    movt    r1, #:upper16:.Lml_kem_ntt_misaligned_loop3_table
    movw    r2, #0x1a02
    movt    r2, #0x1a02                     /* 2q in each half */
    str     r2, [sp, #0]
    movw    r11, #3329                      /* q */
    movw    r10, #10                        /* the rounding constant K */
    addw    r2, r0, #512
    str     r2, [sp, #4]
.Lml_kem_ntt_misaligned_loop3_inner:
    ldrh    r2, [r0, #0]                    /* x4[j] */
    ldrsh.w r3, [r0, #2]                    /* x4[j], lane 1 */
    ldr     r4, [sp, #0]                    /* 2q in each half */
    ldrh    r5, [r0, #16]                   /* x4[j+8] */
    ldrh    r6, [r0, #18]                   /* x4[j+8], lane 1 */
    ldr     r7, [r1, #0]                    /* w1 = zeta^4, zeta^68, zeta^36, ...: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldrh.w  r12, [r0, #4]                   /* x4[j+2] */
    ldrsh.w lr, [r0, #6]                    /* x4[j+2], lane 1 */
    ldrh.w  r8, [r0, #20]                   /* x4[j+10] */
    ldrh.w  r9, [r0, #22]                   /* x4[j+10], lane 1 */
    add.w   r2, r2, r3, lsl #16
    lsrs    r3, r2, #12
    and.w   r3, r3, #0xf000f
    mls     r3, r3, r11, r2
    adds    r3, r3, r4                      /* x4[j] reduced, in [7425, 17656] */
    muls    r5, r7, r5
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    add.w   r5, r3, r5, asr #16
    muls    r6, r7, r6
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    add.w   r5, r5, r6, lsl #16             /* x5[j] = x4[j] + w1*x4[j+8], in [5761, 19320] */
    rsb.w   r3, r5, r3, lsl #1              /* x5[j+8] = x4[j] - w1*x4[j+8], in [5761, 19320] */
    add.w   r2, r12, lr, lsl #16
    mul     r4, r8, r7
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r2, r4, asr #16
    mul     r6, r9, r7
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    add.w   r4, r4, r6, lsl #16             /* x5[j+2] = x4[j+2] + w1*x4[j+10], in [4474, 38541] */
    rsb.w   r2, r4, r2, lsl #1              /* x5[j+10] = x4[j+2] - w1*x4[j+10], in [4474, 38541] */
    ldrh    r6, [r0, #8]                    /* x4[j+4] */
    ldrsh.w r12, [r0, #10]                  /* x4[j+4], lane 1 */
    ldrh.w  lr, [r0, #24]                   /* x4[j+12] */
    ldrh.w  r8, [r0, #26]                   /* x4[j+12], lane 1 */
    ldrh.w  r9, [r0, #12]                   /* x4[j+6] */
    add.w   r6, r6, r12, lsl #16
    mul     r12, lr, r7
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    add.w   r12, r6, r12, asr #16
    mul     lr, r8, r7
    add.w   lr, r10, lr, asr #16
    mul     lr, lr, r11
    asr.w   lr, lr, #16
    add.w   r12, r12, lr, lsl #16           /* x5[j+4] = x4[j+4] + w1*x4[j+12], in [4474, 38541] */
    rsb.w   r6, r12, r6, lsl #1             /* x5[j+12] = x4[j+4] - w1*x4[j+12], in [4474, 38541] */
    ldrsh.w lr, [r0, #14]                   /* x4[j+6], lane 1 */
    ldrh.w  r8, [r0, #28]                   /* x4[j+14] */
    add.w   lr, r9, lr, lsl #16
    ldrh.w  r9, [r0, #30]                   /* x4[j+14], lane 1 */
    mul     r8, r8, r7
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, lr, r8, asr #16
    mul     r7, r9, r7
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    asrs    r7, r7, #16
    add.w   r7, r8, r7, lsl #16             /* x5[j+6] = x4[j+6] + w1*x4[j+14], in [4474, 38541] */
    rsb.w   lr, r7, lr, lsl #1              /* x5[j+14] = x4[j+6] - w1*x4[j+14], in [4474, 38541] */
    uxth.w  r8, r12
    lsr.w   r12, r12, #16
    ldr.w   r9, [r1, #4]                    /* w2 = zeta^2, zeta^34, zeta^18, ...: (w2 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r5, r8, asr #16
    mul     r12, r12, r9
    add.w   r12, r10, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    add.w   r12, r8, r12, lsl #16           /* x6[j] = x5[j] + w2*x5[j+4], in [4097, 20984] */
    rsb.w   r5, r12, r5, lsl #1             /* x6[j+4] = x5[j] - w2*x5[j+4], in [4097, 20984] */
    uxth.w  r8, r7
    lsrs    r7, r7, #16
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r4, r8, asr #16
    mul     r7, r7, r9
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    asrs    r7, r7, #16
    add.w   r7, r8, r7, lsl #16             /* x6[j+2] = x5[j+2] + w2*x5[j+6], in [2810, 40205] */
    rsb.w   r4, r7, r4, lsl #1              /* x6[j+6] = x5[j+2] - w2*x5[j+6], in [2810, 40205] */
    uxth.w  r8, r7
    lsrs    r7, r7, #16
    ldr.w   r9, [r1, #8]                    /* w3 = zeta^1, zeta^17, zeta^9, ...: (w3 * -2^32 mod+- q) / q mod 2^32 */
    mul     r8, r8, r9
    add.w   r8, r10, r8, asr #16
    mul     r8, r8, r11
    add.w   r8, r12, r8, asr #16
    mul     r7, r7, r9
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    asrs    r7, r7, #16
    add.w   r7, r8, r7, lsl #16             /* x7[j] = x6[j] + w3*x6[j+2], in [2433, 22648] */
    strh    r7, [r0, #0]                    /* x7[j] */
    rsb.w   r12, r7, r12, lsl #1            /* x7[j+2] = x6[j] - w3*x6[j+2], in [2433, 22648] */
    strh.w  r12, [r0, #4]                   /* x7[j+2] */
    asrs    r7, r7, #16
    strh    r7, [r0, #2]                    /* x7[j], lane 1 */
    asr.w   r7, r12, #16
    strh    r7, [r0, #6]                    /* x7[j+2], lane 1 */
    uxth    r7, r4
    lsrs    r4, r4, #16
    ldr.w   r12, [r1, #12]                  /* w4 = zeta^65, zeta^81, zeta^73, ...: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r8, [r1, #16]                   /* w5 = zeta^66, zeta^98, zeta^82, ...: (w5 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r9, [r1, #20]                   /* w6 = zeta^33, zeta^49, zeta^41, ...: (w6 * -2^32 mod+- q) / q mod 2^32 */
    mul     r7, r7, r12
    add.w   r7, r10, r7, asr #16
    mul     r7, r7, r11
    add.w   r7, r5, r7, asr #16
    mul     r4, r4, r12
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    asrs    r4, r4, #16
    add.w   r7, r7, r4, lsl #16             /* x7[j+4] = x6[j+4] + w4*x6[j+6], in [2433, 22648] */
    strh    r7, [r0, #8]                    /* x7[j+4] */
    rsb.w   r5, r7, r5, lsl #1              /* x7[j+6] = x6[j+4] - w4*x6[j+6], in [2433, 22648] */
    strh    r5, [r0, #12]                   /* x7[j+6] */
    asrs    r7, r7, #16
    strh    r7, [r0, #10]                   /* x7[j+4], lane 1 */
    asrs    r5, r5, #16
    strh    r5, [r0, #14]                   /* x7[j+6], lane 1 */
    uxth    r4, r6
    lsrs    r6, r6, #16
    mul     r4, r4, r8
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r3, r4, asr #16
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    add.w   r4, r4, r6, lsl #16             /* x6[j+8] = x5[j+8] + w5*x5[j+12], in [4097, 20984] */
    rsb.w   r3, r4, r3, lsl #1              /* x6[j+12] = x5[j+8] - w5*x5[j+12], in [4097, 20984] */
    uxth.w  r5, lr
    lsr.w   r6, lr, #16
    mul     r5, r5, r8
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    add.w   r5, r2, r5, asr #16
    mul     r6, r6, r8
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    add.w   r5, r5, r6, lsl #16             /* x6[j+10] = x5[j+10] + w5*x5[j+14], in [2810, 40205] */
    rsb.w   r2, r5, r2, lsl #1              /* x6[j+14] = x5[j+10] - w5*x5[j+14], in [2810, 40205] */
    uxth    r6, r5
    lsrs    r5, r5, #16
    mul     r6, r6, r9
    add.w   r6, r10, r6, asr #16
    mul     r6, r6, r11
    add.w   r6, r4, r6, asr #16
    mul     r5, r5, r9
    add.w   r5, r10, r5, asr #16
    mul     r5, r5, r11
    asrs    r5, r5, #16
    add.w   r6, r6, r5, lsl #16             /* x7[j+8] = x6[j+8] + w6*x6[j+10], in [2433, 22648] */
    strh    r6, [r0, #16]                   /* x7[j+8] */
    rsb.w   r4, r6, r4, lsl #1              /* x7[j+10] = x6[j+8] - w6*x6[j+10], in [2433, 22648] */
    strh    r4, [r0, #20]                   /* x7[j+10] */
    asrs    r6, r6, #16
    strh    r6, [r0, #18]                   /* x7[j+8], lane 1 */
    asrs    r4, r4, #16
    strh    r4, [r0, #22]                   /* x7[j+10], lane 1 */
    uxth    r4, r2
    lsrs    r2, r2, #16
    ldr     r5, [r1, #24]                   /* w7 = zeta^97, zeta^113, zeta^105, ...: (w7 * -2^32 mod+- q) / q mod 2^32 */
    muls    r4, r5, r4
    add.w   r4, r10, r4, asr #16
    mul     r4, r4, r11
    add.w   r4, r3, r4, asr #16
    muls    r2, r5, r2
    add.w   r2, r10, r2, asr #16
    mul     r2, r2, r11
    asrs    r2, r2, #16
    add.w   r4, r4, r2, lsl #16             /* x7[j+12] = x6[j+12] + w7*x6[j+14], in [2433, 22648] */
    strh    r4, [r0, #24]                   /* x7[j+12] */
    rsb.w   r3, r4, r3, lsl #1              /* x7[j+14] = x6[j+12] - w7*x6[j+14], in [2433, 22648] */
    strh    r3, [r0, #28]                   /* x7[j+14] */
    asrs    r4, r4, #16
    strh    r4, [r0, #26]                   /* x7[j+12], lane 1 */
    asrs    r3, r3, #16
    strh    r3, [r0, #30]                   /* x7[j+14], lane 1 */
    adds    r0, #32
    ldr     r2, [sp, #4]
    adds    r1, #28
    cmp     r0, r2
    bne.w   .Lml_kem_ntt_misaligned_loop3_inner
    addw    sp, sp, #24
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_kem_ntt, . - ml_kem_ntt
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_ntt,"a",%progbits
    .p2align 2
.Lml_kem_ntt_loop2_table:
    .word 0x51aaf2da /* w1 = zeta^8: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x93922fd5 /* w2 = zeta^72: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0ed77945 /* w3 = zeta^40: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3d4a0dff /* w4 = zeta^104: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd63e49fa /* w1 = zeta^24: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfab1a391 /* w2 = zeta^88: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2bc18ea6 /* w3 = zeta^56: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x864470e4 /* w4 = zeta^120: (w4 * -2^32 mod+- q) / q mod 2^32 */
.Lml_kem_ntt_loop3_table:
    .word 0x1a021a02 /* 2q in each half */
    .word 0x16c32c10 /* w1 = zeta^4: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x16395e0c /* w2 = zeta^2: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x014eab2e /* w3 = zeta^1: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd4522111 /* w4 = zeta^65: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x19743224 /* w5 = zeta^66: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2cd52aae /* w6 = zeta^33: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcbb540d4 /* w7 = zeta^97: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbc2c9a1c /* w8 = zeta^68: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfa27d58d /* w9 = zeta^34: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7de29fcc /* w10 = zeta^17: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x379942fb /* w11 = zeta^81: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x87094e0e /* w12 = zeta^98: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaff27732 /* w13 = zeta^49: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x54970813 /* w14 = zeta^113: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x66f8144d /* w15 = zeta^36: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5c0c9c91 /* w16 = zeta^18: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c5a2074 /* w17 = zeta^9: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xccb52d24 /* w18 = zeta^73: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb12d72a8 /* w19 = zeta^82: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfc4f0d9c /* w20 = zeta^41: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x11eaedee /* w21 = zeta^105: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x71811d74 /* w22 = zeta^100: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaf19ea50 /* w23 = zeta^50: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a22e99f /* w24 = zeta^25: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5cbdca0 /* w25 = zeta^89: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9e078944 /* w26 = zeta^114: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7da790a /* w27 = zeta^57: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xea8b7f1e /* w28 = zeta^121: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1a021a02 /* 2q in each half */
    .word 0xea3cc040 /* w1 = zeta^20: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x31fc27ae /* w2 = zeta^10: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x82f5ed15 /* w3 = zeta^5: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ef63bd4 /* w4 = zeta^69: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9807ff63 /* w5 = zeta^74: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6795921 /* w6 = zeta^37: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8992f4b2 /* w7 = zeta^101: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x044e701f /* w8 = zeta^84: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc13fe764 /* w9 = zeta^42: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e08c440 /* w10 = zeta^21: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4935720b /* w11 = zeta^85: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3099ccc9 /* w12 = zeta^106: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7059d1b5 /* w13 = zeta^53: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcea1560d /* w14 = zeta^117: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xac4184ce /* w15 = zeta^52: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdc518393 /* w16 = zeta^26: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x483585bb /* w17 = zeta^13: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb17c3186 /* w18 = zeta^77: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0289a6a4 /* w19 = zeta^90: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbb67bcf1 /* w20 = zeta^45: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb7a31ad7 /* w21 = zeta^109: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6681f601 /* w22 = zeta^116: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x658209b0 /* w23 = zeta^58: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x385e2025 /* w24 = zeta^29: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb3b7194d /* w25 = zeta^93: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x934370f7 /* w26 = zeta^122: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x149bf401 /* w27 = zeta^61: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x314afa3c /* w28 = zeta^125: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1a021a02 /* 2q in each half */
    .word 0x6da8cba2 /* w1 = zeta^12: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb254be68 /* w2 = zeta^6: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79cf3ed4 /* w3 = zeta^3: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb0b7545c /* w4 = zeta^67: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e59f914 /* w5 = zeta^70: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ca52e5f /* w6 = zeta^35: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf79e2ee9 /* w7 = zeta^99: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa1074e35 /* w8 = zeta^76: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3e0eeb29 /* w9 = zeta^38: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1cd665a9 /* w10 = zeta^19: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4049d2f /* w11 = zeta^83: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x22c23fd4 /* w12 = zeta^102: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0b88f57 /* w13 = zeta^51: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7e801d88 /* w14 = zeta^115: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2924384a /* w15 = zeta^44: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6e95083a /* w16 = zeta^22: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51bea291 /* w17 = zeta^11: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1887f58b /* w18 = zeta^75: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdc8c92ba /* w19 = zeta^86: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd53e5daa /* w20 = zeta^43: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a369957 /* w21 = zeta^107: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdda02ec1 /* w22 = zeta^108: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x75f6ed01 /* w23 = zeta^54: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa169bcca /* w24 = zeta^27: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2b2410eb /* w25 = zeta^91: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb8b6b6de /* w26 = zeta^118: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbda2a4b8 /* w27 = zeta^59: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc77a806c /* w28 = zeta^123: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1a021a02 /* 2q in each half */
    .word 0xb805896c /* w1 = zeta^28: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcb8de165 /* w2 = zeta^14: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd7a0a4e0 /* w3 = zeta^7: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x53f98a58 /* w4 = zeta^71: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc93f49e7 /* w5 = zeta^78: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1efd9db9 /* w6 = zeta^39: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4ee63d0f /* w7 = zeta^103: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xdd651f9b /* w8 = zeta^92: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x71e38c09 /* w9 = zeta^46: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x57e58be2 /* w10 = zeta^23: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa555be54 /* w11 = zeta^87: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x31d4c83f /* w12 = zeta^110: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd565bd19 /* w13 = zeta^55: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x442224c2 /* w14 = zeta^119: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x97ccf03c /* w15 = zeta^60: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbe402274 /* w16 = zeta^30: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x846bf7b2 /* w17 = zeta^15: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5d33e851 /* w18 = zeta^79: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xef28ae1a /* w19 = zeta^94: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x901c4c98 /* w20 = zeta^47: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f214c35 /* w21 = zeta^111: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3f228731 /* w22 = zeta^124: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5e5b3410 /* w23 = zeta^62: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa24249ac /* w24 = zeta^31: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe1b38fba /* w25 = zeta^95: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x45fa9df4 /* w26 = zeta^126: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x440e750b /* w27 = zeta^63: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5a47d31 /* w28 = zeta^127: (w28 * -2^32 mod+- q) / q mod 2^32 */
.Lml_kem_ntt_misaligned_loop3_table:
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

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
