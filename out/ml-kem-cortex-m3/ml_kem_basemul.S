/* ntt-gen wrote ml_kem_basemul.S (ring, digest dd58e1f64e8594c5). */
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
 * void ml_kem_basemul(int16_t r[256], const int16_t a[256], const int16_t b[256])
 *
 * The product of the transformed polynomials a and b.
 * Input:   a may hold any values; b may hold any values.
 * Output:  r is in [-7515, 27226], and congruent to the result modulo 3329.
 * Overlap: r may be a or b, but must not otherwise overlap an input.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M3.
 *
 * Products of degree 2: [-32768, 32767] by [-32768, 32767], to [-7515, 27226]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   a[j] and b[j] are coefficients of the two transforms that are multiplied, and r[j] of the result.
 *   K rounds Plantard's product ((p >> 16) + K) * q >> 16, where p is the low word of an operand times its
 *   twiddle's word, or a sum of such.
 *   w1, w2, ... are twiddles that change as a loop runs: a load gives their first values.
 *   'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m.
 */
    .section .text.ml_kem_basemul,"0x20000006",%progbits
    .p2align 2
    .global ml_kem_basemul
    .type ml_kem_basemul, %function
    .thumb_func
ml_kem_basemul:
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
    subw    sp, sp, #8
    .cfi_def_cfa_offset 48
    /* Products of degree 2: [-32768, 32767] by [-32768, 32767], to [-7515, 27226] */
    /* q = 3329; zeta = 17; j = 64*i for i = 0..3 */
    movw    r3, #:lower16:.Lml_kem_basemul_loop1_table
    movt    r3, #:upper16:.Lml_kem_basemul_loop1_table
    movw    r11, #3329                      /* q */
    movw    r10, #20159                     /* round(1 * 2^26 / q) */
    addw    r4, r0, #512
    str.w   r4, [sp, #0]
.Lml_kem_basemul_loop1_inner:
    ldrsh.w r4, [r1, #0]                    /* a[j] */
    ldrsh.w r5, [r2, #0]                    /* b[j] */
    ldrsh.w r6, [r1, #2]                    /* a[j+1] */
    ldrsh.w r7, [r2, #2]                    /* b[j+1] */
    ldr.w   r12, [r3, #0]                   /* w1 = zeta^1, zeta^5, zeta^3, zeta^7: (w1 * -2^32 mod+- q) / q mod 2^32 */
    mul     lr, r7, r12
    movw    r8, #10                         /* the rounding constant K */
    add.w   lr, r8, lr, asr #16
    mul     lr, lr, r11
    asr.w   lr, lr, #16
    mul     r9, r4, r5
    mla     lr, r6, lr, r9
    asr.w   r9, lr, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     lr, r9, r11, lr
    strh.w  lr, [r0, #0]                    /* r[j], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r7
    mls     r6, r6, r5, r4
    asrs    r4, r6, #20
    ldr     r5, [r3, #4]                    /* 315q */
    ldr.w   r7, [r3, #8]                    /* (1 * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r1, #4]                    /* a[j+2] */
    ldrsh.w r9, [r2, #4]                    /* b[j+2] */
    muls    r4, r5, r4
    subs    r4, r4, r6
    mul     r4, r4, r7
    add.w   r4, r8, r4, asr #16
    mul     r4, r4, r11
    asrs    r4, r4, #16
    strh    r4, [r0, #2]                    /* r[j+1], in [-1664, 1664] */
    ldrsh.w r4, [r1, #6]                    /* a[j+3] */
    ldrsh.w r6, [r2, #6]                    /* b[j+3] */
    mul     r12, r6, r12
    add.w   r12, r8, r12, asr #16
    mul     r12, r12, r11
    asr.w   r12, r12, #16
    mul     r8, lr, r9
    mls     r12, r4, r12, r8
    asr.w   r8, r12, #14
    mul     r8, r8, r10
    asr.w   r8, r8, #12
    mls     r12, r8, r11, r12
    strh.w  r12, [r0, #4]                   /* r[j+2], in [-7515, 27226] */
    rsb.w   r12, lr, #0
    mul     r6, r12, r6
    mls     r4, r4, r9, r6
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    strh    r6, [r0, #6]                    /* r[j+3], in [-1664, 1664] */
    ldrsh.w r6, [r1, #8]                    /* a[j+4] */
    ldrsh.w r12, [r2, #8]                   /* b[j+4] */
    ldrsh.w lr, [r1, #10]                   /* a[j+5] */
    ldrsh.w r8, [r2, #10]                   /* b[j+5] */
    ldr.w   r9, [r3, #12]                   /* w2 = zeta^65, zeta^69, zeta^67, zeta^71: (w2 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #8]                    /* r[j+4], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asrs    r4, r4, #16
    strh    r4, [r0, #10]                   /* r[j+5], in [-1664, 1664] */
    ldrsh.w r4, [r1, #12]                   /* a[j+6] */
    ldrsh.w r12, [r2, #12]                  /* b[j+6] */
    ldrsh.w lr, [r1, #14]                   /* a[j+7] */
    ldrsh.w r8, [r2, #14]                   /* b[j+7] */
    ldr.w   r9, [r3, #12]                   /* w2 = zeta^65, zeta^69, zeta^67, zeta^71: (w2 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #12]                   /* r[j+6], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    strh    r6, [r0, #14]                   /* r[j+7], in [-1664, 1664] */
    ldrsh.w r6, [r1, #16]                   /* a[j+8] */
    ldrsh.w r12, [r2, #16]                  /* b[j+8] */
    ldrsh.w lr, [r1, #18]                   /* a[j+9] */
    ldrsh.w r8, [r2, #18]                   /* b[j+9] */
    ldr.w   r9, [r3, #16]                   /* w3 = zeta^33, zeta^37, zeta^35, zeta^39: (w3 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #16]                   /* r[j+8], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asrs    r4, r4, #16
    strh    r4, [r0, #18]                   /* r[j+9], in [-1664, 1664] */
    ldrsh.w r4, [r1, #20]                   /* a[j+10] */
    ldrsh.w r12, [r2, #20]                  /* b[j+10] */
    ldrsh.w lr, [r1, #22]                   /* a[j+11] */
    ldrsh.w r8, [r2, #22]                   /* b[j+11] */
    ldr.w   r9, [r3, #16]                   /* w3 = zeta^33, zeta^37, zeta^35, zeta^39: (w3 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #20]                   /* r[j+10], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    strh    r6, [r0, #22]                   /* r[j+11], in [-1664, 1664] */
    ldrsh.w r6, [r1, #24]                   /* a[j+12] */
    ldrsh.w r12, [r2, #24]                  /* b[j+12] */
    ldrsh.w lr, [r1, #26]                   /* a[j+13] */
    ldrsh.w r8, [r2, #26]                   /* b[j+13] */
    ldr.w   r9, [r3, #20]                   /* w4 = zeta^97, zeta^101, zeta^99, zeta^103: (w4 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #24]                   /* r[j+12], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asrs    r4, r4, #16
    strh    r4, [r0, #26]                   /* r[j+13], in [-1664, 1664] */
    ldrsh.w r4, [r1, #28]                   /* a[j+14] */
    ldrsh.w r12, [r2, #28]                  /* b[j+14] */
    ldrsh.w lr, [r1, #30]                   /* a[j+15] */
    ldrsh.w r8, [r2, #30]                   /* b[j+15] */
    ldr.w   r9, [r3, #20]                   /* w4 = zeta^97, zeta^101, zeta^99, zeta^103: (w4 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #28]                   /* r[j+14], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    strh    r6, [r0, #30]                   /* r[j+15], in [-1664, 1664] */
    ldrsh.w r6, [r1, #32]                   /* a[j+16] */
    ldrsh.w r12, [r2, #32]                  /* b[j+16] */
    ldrsh.w lr, [r1, #34]                   /* a[j+17] */
    ldrsh.w r8, [r2, #34]                   /* b[j+17] */
    ldr.w   r9, [r3, #24]                   /* w5 = zeta^17, zeta^21, zeta^19, zeta^23: (w5 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #32]                   /* r[j+16], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asrs    r4, r4, #16
    strh    r4, [r0, #34]                   /* r[j+17], in [-1664, 1664] */
    ldrsh.w r4, [r1, #36]                   /* a[j+18] */
    ldrsh.w r12, [r2, #36]                  /* b[j+18] */
    ldrsh.w lr, [r1, #38]                   /* a[j+19] */
    ldrsh.w r8, [r2, #38]                   /* b[j+19] */
    ldr.w   r9, [r3, #24]                   /* w5 = zeta^17, zeta^21, zeta^19, zeta^23: (w5 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #36]                   /* r[j+18], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    strh    r6, [r0, #38]                   /* r[j+19], in [-1664, 1664] */
    ldrsh.w r6, [r1, #40]                   /* a[j+20] */
    ldrsh.w r12, [r2, #40]                  /* b[j+20] */
    ldrsh.w lr, [r1, #42]                   /* a[j+21] */
    ldrsh.w r8, [r2, #42]                   /* b[j+21] */
    ldr.w   r9, [r3, #28]                   /* w6 = zeta^81, zeta^85, zeta^83, zeta^87: (w6 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #40]                   /* r[j+20], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asrs    r4, r4, #16
    strh    r4, [r0, #42]                   /* r[j+21], in [-1664, 1664] */
    ldrsh.w r4, [r1, #44]                   /* a[j+22] */
    ldrsh.w r12, [r2, #44]                  /* b[j+22] */
    ldrsh.w lr, [r1, #46]                   /* a[j+23] */
    ldrsh.w r8, [r2, #46]                   /* b[j+23] */
    ldr.w   r9, [r3, #28]                   /* w6 = zeta^81, zeta^85, zeta^83, zeta^87: (w6 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #44]                   /* r[j+22], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    strh    r6, [r0, #46]                   /* r[j+23], in [-1664, 1664] */
    ldrsh.w r6, [r1, #48]                   /* a[j+24] */
    ldrsh.w r12, [r2, #48]                  /* b[j+24] */
    ldrsh.w lr, [r1, #50]                   /* a[j+25] */
    ldrsh.w r8, [r2, #50]                   /* b[j+25] */
    ldr.w   r9, [r3, #32]                   /* w7 = zeta^49, zeta^53, zeta^51, zeta^55: (w7 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #48]                   /* r[j+24], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asrs    r4, r4, #16
    strh    r4, [r0, #50]                   /* r[j+25], in [-1664, 1664] */
    ldrsh.w r4, [r1, #52]                   /* a[j+26] */
    ldrsh.w r12, [r2, #52]                  /* b[j+26] */
    ldrsh.w lr, [r1, #54]                   /* a[j+27] */
    ldrsh.w r8, [r2, #54]                   /* b[j+27] */
    ldr.w   r9, [r3, #32]                   /* w7 = zeta^49, zeta^53, zeta^51, zeta^55: (w7 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #52]                   /* r[j+26], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    strh    r6, [r0, #54]                   /* r[j+27], in [-1664, 1664] */
    ldrsh.w r6, [r1, #56]                   /* a[j+28] */
    ldrsh.w r12, [r2, #56]                  /* b[j+28] */
    ldrsh.w lr, [r1, #58]                   /* a[j+29] */
    ldrsh.w r8, [r2, #58]                   /* b[j+29] */
    ldr.w   r9, [r3, #36]                   /* w8 = zeta^113, zeta^117, zeta^115, zeta^119: (w8 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #56]                   /* r[j+28], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asrs    r4, r4, #16
    strh    r4, [r0, #58]                   /* r[j+29], in [-1664, 1664] */
    ldrsh.w r4, [r1, #60]                   /* a[j+30] */
    ldrsh.w r12, [r2, #60]                  /* b[j+30] */
    ldrsh.w lr, [r1, #62]                   /* a[j+31] */
    ldrsh.w r8, [r2, #62]                   /* b[j+31] */
    ldr.w   r9, [r3, #36]                   /* w8 = zeta^113, zeta^117, zeta^115, zeta^119: (w8 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #60]                   /* r[j+30], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asrs    r6, r6, #16
    strh    r6, [r0, #62]                   /* r[j+31], in [-1664, 1664] */
    ldrsh.w r6, [r1, #64]                   /* a[j+32] */
    ldrsh.w r12, [r2, #64]                  /* b[j+32] */
    ldrsh.w lr, [r1, #66]                   /* a[j+33] */
    ldrsh.w r8, [r2, #66]                   /* b[j+33] */
    ldr.w   r9, [r3, #40]                   /* w9 = zeta^9, zeta^13, zeta^11, zeta^15: (w9 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #64]                   /* r[j+32], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    strh.w  r4, [r0, #66]                   /* r[j+33], in [-1664, 1664] */
    ldrsh.w r4, [r1, #68]                   /* a[j+34] */
    ldrsh.w r12, [r2, #68]                  /* b[j+34] */
    ldrsh.w lr, [r1, #70]                   /* a[j+35] */
    ldrsh.w r8, [r2, #70]                   /* b[j+35] */
    ldr.w   r9, [r3, #40]                   /* w9 = zeta^9, zeta^13, zeta^11, zeta^15: (w9 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #68]                   /* r[j+34], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    strh.w  r6, [r0, #70]                   /* r[j+35], in [-1664, 1664] */
    ldrsh.w r6, [r1, #72]                   /* a[j+36] */
    ldrsh.w r12, [r2, #72]                  /* b[j+36] */
    ldrsh.w lr, [r1, #74]                   /* a[j+37] */
    ldrsh.w r8, [r2, #74]                   /* b[j+37] */
    ldr.w   r9, [r3, #44]                   /* w10 = zeta^73, zeta^77, zeta^75, zeta^79: (w10 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #72]                   /* r[j+36], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    strh.w  r4, [r0, #74]                   /* r[j+37], in [-1664, 1664] */
    ldrsh.w r4, [r1, #76]                   /* a[j+38] */
    ldrsh.w r12, [r2, #76]                  /* b[j+38] */
    ldrsh.w lr, [r1, #78]                   /* a[j+39] */
    ldrsh.w r8, [r2, #78]                   /* b[j+39] */
    ldr.w   r9, [r3, #44]                   /* w10 = zeta^73, zeta^77, zeta^75, zeta^79: (w10 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #76]                   /* r[j+38], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    strh.w  r6, [r0, #78]                   /* r[j+39], in [-1664, 1664] */
    ldrsh.w r6, [r1, #80]                   /* a[j+40] */
    ldrsh.w r12, [r2, #80]                  /* b[j+40] */
    ldrsh.w lr, [r1, #82]                   /* a[j+41] */
    ldrsh.w r8, [r2, #82]                   /* b[j+41] */
    ldr.w   r9, [r3, #48]                   /* w11 = zeta^41, zeta^45, zeta^43, zeta^47: (w11 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #80]                   /* r[j+40], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    strh.w  r4, [r0, #82]                   /* r[j+41], in [-1664, 1664] */
    ldrsh.w r4, [r1, #84]                   /* a[j+42] */
    ldrsh.w r12, [r2, #84]                  /* b[j+42] */
    ldrsh.w lr, [r1, #86]                   /* a[j+43] */
    ldrsh.w r8, [r2, #86]                   /* b[j+43] */
    ldr.w   r9, [r3, #48]                   /* w11 = zeta^41, zeta^45, zeta^43, zeta^47: (w11 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #84]                   /* r[j+42], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    strh.w  r6, [r0, #86]                   /* r[j+43], in [-1664, 1664] */
    ldrsh.w r6, [r1, #88]                   /* a[j+44] */
    ldrsh.w r12, [r2, #88]                  /* b[j+44] */
    ldrsh.w lr, [r1, #90]                   /* a[j+45] */
    ldrsh.w r8, [r2, #90]                   /* b[j+45] */
    ldr.w   r9, [r3, #52]                   /* w12 = zeta^105, zeta^109, zeta^107, zeta^111: (w12 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #88]                   /* r[j+44], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    strh.w  r4, [r0, #90]                   /* r[j+45], in [-1664, 1664] */
    ldrsh.w r4, [r1, #92]                   /* a[j+46] */
    ldrsh.w r12, [r2, #92]                  /* b[j+46] */
    ldrsh.w lr, [r1, #94]                   /* a[j+47] */
    ldrsh.w r8, [r2, #94]                   /* b[j+47] */
    ldr.w   r9, [r3, #52]                   /* w12 = zeta^105, zeta^109, zeta^107, zeta^111: (w12 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #92]                   /* r[j+46], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    strh.w  r6, [r0, #94]                   /* r[j+47], in [-1664, 1664] */
    ldrsh.w r6, [r1, #96]                   /* a[j+48] */
    ldrsh.w r12, [r2, #96]                  /* b[j+48] */
    ldrsh.w lr, [r1, #98]                   /* a[j+49] */
    ldrsh.w r8, [r2, #98]                   /* b[j+49] */
    ldr.w   r9, [r3, #56]                   /* w13 = zeta^25, zeta^29, zeta^27, zeta^31: (w13 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #96]                   /* r[j+48], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    strh.w  r4, [r0, #98]                   /* r[j+49], in [-1664, 1664] */
    ldrsh.w r4, [r1, #100]                  /* a[j+50] */
    ldrsh.w r12, [r2, #100]                 /* b[j+50] */
    ldrsh.w lr, [r1, #102]                  /* a[j+51] */
    ldrsh.w r8, [r2, #102]                  /* b[j+51] */
    ldr.w   r9, [r3, #56]                   /* w13 = zeta^25, zeta^29, zeta^27, zeta^31: (w13 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #100]                  /* r[j+50], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    strh.w  r6, [r0, #102]                  /* r[j+51], in [-1664, 1664] */
    ldrsh.w r6, [r1, #104]                  /* a[j+52] */
    ldrsh.w r12, [r2, #104]                 /* b[j+52] */
    ldrsh.w lr, [r1, #106]                  /* a[j+53] */
    ldrsh.w r8, [r2, #106]                  /* b[j+53] */
    ldr.w   r9, [r3, #60]                   /* w14 = zeta^89, zeta^93, zeta^91, zeta^95: (w14 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #104]                  /* r[j+52], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    strh.w  r4, [r0, #106]                  /* r[j+53], in [-1664, 1664] */
    ldrsh.w r4, [r1, #108]                  /* a[j+54] */
    ldrsh.w r12, [r2, #108]                 /* b[j+54] */
    ldrsh.w lr, [r1, #110]                  /* a[j+55] */
    ldrsh.w r8, [r2, #110]                  /* b[j+55] */
    ldr.w   r9, [r3, #60]                   /* w14 = zeta^89, zeta^93, zeta^91, zeta^95: (w14 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #108]                  /* r[j+54], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    strh.w  r6, [r0, #110]                  /* r[j+55], in [-1664, 1664] */
    ldrsh.w r6, [r1, #112]                  /* a[j+56] */
    ldrsh.w r12, [r2, #112]                 /* b[j+56] */
    ldrsh.w lr, [r1, #114]                  /* a[j+57] */
    ldrsh.w r8, [r2, #114]                  /* b[j+57] */
    ldr.w   r9, [r3, #64]                   /* w15 = zeta^57, zeta^61, zeta^59, zeta^63: (w15 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #112]                  /* r[j+56], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    strh.w  r4, [r0, #114]                  /* r[j+57], in [-1664, 1664] */
    ldrsh.w r4, [r1, #116]                  /* a[j+58] */
    ldrsh.w r12, [r2, #116]                 /* b[j+58] */
    ldrsh.w lr, [r1, #118]                  /* a[j+59] */
    ldrsh.w r8, [r2, #118]                  /* b[j+59] */
    ldr.w   r9, [r3, #64]                   /* w15 = zeta^57, zeta^61, zeta^59, zeta^63: (w15 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #116]                  /* r[j+58], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r6, r4, r6, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    strh.w  r6, [r0, #118]                  /* r[j+59], in [-1664, 1664] */
    ldrsh.w r6, [r1, #120]                  /* a[j+60] */
    ldrsh.w r12, [r2, #120]                 /* b[j+60] */
    ldrsh.w lr, [r1, #122]                  /* a[j+61] */
    ldrsh.w r8, [r2, #122]                  /* b[j+61] */
    ldr.w   r9, [r3, #68]                   /* w16 = zeta^121, zeta^125, zeta^123, zeta^127: (w16 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r4, r4, r9, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    mul     r9, r6, r12
    mla     r4, lr, r4, r9
    asr.w   r9, r4, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r4, r9, r11, r4
    strh.w  r4, [r0, #120]                  /* r[j+60], in [-7515, 27226] */
    rsb.w   r6, r6, #0
    mul     r6, r6, r8
    mls     r6, lr, r12, r6
    asrs    r4, r6, #20
    muls    r4, r5, r4
    subs    r4, r4, r6
    muls    r4, r7, r4
    movw    r6, #10                         /* the rounding constant K */
    add.w   r4, r6, r4, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    strh.w  r4, [r0, #122]                  /* r[j+61], in [-1664, 1664] */
    ldrsh.w r4, [r1, #124]                  /* a[j+62] */
    ldrsh.w r12, [r2, #124]                 /* b[j+62] */
    ldrsh.w lr, [r1, #126]                  /* a[j+63] */
    ldrsh.w r8, [r2, #126]                  /* b[j+63] */
    ldr.w   r9, [r3, #68]                   /* w16 = zeta^121, zeta^125, zeta^123, zeta^127: (w16 * -2^32 mod+- q) / q mod 2^32 */
    mul     r9, r8, r9
    add.w   r6, r6, r9, asr #16
    mul     r6, r6, r11
    asr.w   r6, r6, #16
    mul     r9, r4, r12
    mls     r6, lr, r6, r9
    asr.w   r9, r6, #14
    mul     r9, r9, r10
    asr.w   r9, r9, #12
    mls     r6, r9, r11, r6
    strh.w  r6, [r0, #124]                  /* r[j+62], in [-7515, 27226] */
    rsb.w   r4, r4, #0
    mul     r4, r4, r8
    mls     r4, lr, r12, r4
    asrs    r6, r4, #20
    muls    r6, r5, r6
    subs    r6, r6, r4
    muls    r6, r7, r6
    movw    r4, #10                         /* the rounding constant K */
    add.w   r4, r4, r6, asr #16
    mul     r4, r4, r11
    asr.w   r4, r4, #16
    strh.w  r4, [r0, #126]                  /* r[j+63], in [-1664, 1664] */
    adds    r0, #128
    ldr     r4, [sp, #0]
    adds    r1, #128
    adds    r2, #128
    adds    r3, #72
    cmp     r0, r4
    bne.w   .Lml_kem_basemul_loop1_inner
    addw    sp, sp, #8
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_kem_basemul, . - ml_kem_basemul
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_basemul,"a",%progbits
    .p2align 2
.Lml_kem_basemul_loop1_table:
    .word 0x014eab2e /* w1 = zeta^1: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0010003b /* 315q */
    .word 0x0013afb7 /* (1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd4522111 /* w2 = zeta^65: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2cd52aae /* w3 = zeta^33: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcbb540d4 /* w4 = zeta^97: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7de29fcc /* w5 = zeta^17: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x379942fb /* w6 = zeta^81: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaff27732 /* w7 = zeta^49: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x54970813 /* w8 = zeta^113: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c5a2074 /* w9 = zeta^9: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xccb52d24 /* w10 = zeta^73: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfc4f0d9c /* w11 = zeta^41: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x11eaedee /* w12 = zeta^105: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a22e99f /* w13 = zeta^25: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5cbdca0 /* w14 = zeta^89: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7da790a /* w15 = zeta^57: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xea8b7f1e /* w16 = zeta^121: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x82f5ed15 /* w1 = zeta^5: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0010003b /* 315q */
    .word 0x0013afb7 /* (1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ef63bd4 /* w2 = zeta^69: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6795921 /* w3 = zeta^37: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8992f4b2 /* w4 = zeta^101: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e08c440 /* w5 = zeta^21: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4935720b /* w6 = zeta^85: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7059d1b5 /* w7 = zeta^53: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcea1560d /* w8 = zeta^117: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x483585bb /* w9 = zeta^13: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb17c3186 /* w10 = zeta^77: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbb67bcf1 /* w11 = zeta^45: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb7a31ad7 /* w12 = zeta^109: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x385e2025 /* w13 = zeta^29: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb3b7194d /* w14 = zeta^93: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x149bf401 /* w15 = zeta^61: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x314afa3c /* w16 = zeta^125: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79cf3ed4 /* w1 = zeta^3: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0010003b /* 315q */
    .word 0x0013afb7 /* (1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb0b7545c /* w2 = zeta^67: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ca52e5f /* w3 = zeta^35: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf79e2ee9 /* w4 = zeta^99: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1cd665a9 /* w5 = zeta^19: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4049d2f /* w6 = zeta^83: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0b88f57 /* w7 = zeta^51: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7e801d88 /* w8 = zeta^115: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51bea291 /* w9 = zeta^11: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1887f58b /* w10 = zeta^75: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd53e5daa /* w11 = zeta^43: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a369957 /* w12 = zeta^107: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa169bcca /* w13 = zeta^27: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2b2410eb /* w14 = zeta^91: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbda2a4b8 /* w15 = zeta^59: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc77a806c /* w16 = zeta^123: (w16 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd7a0a4e0 /* w1 = zeta^7: (w1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0010003b /* 315q */
    .word 0x0013afb7 /* (1 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x53f98a58 /* w2 = zeta^71: (w2 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1efd9db9 /* w3 = zeta^39: (w3 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4ee63d0f /* w4 = zeta^103: (w4 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x57e58be2 /* w5 = zeta^23: (w5 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa555be54 /* w6 = zeta^87: (w6 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd565bd19 /* w7 = zeta^55: (w7 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x442224c2 /* w8 = zeta^119: (w8 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x846bf7b2 /* w9 = zeta^15: (w9 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5d33e851 /* w10 = zeta^79: (w10 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x901c4c98 /* w11 = zeta^47: (w11 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f214c35 /* w12 = zeta^111: (w12 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa24249ac /* w13 = zeta^31: (w13 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe1b38fba /* w14 = zeta^95: (w14 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x440e750b /* w15 = zeta^63: (w15 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5a47d31 /* w16 = zeta^127: (w16 * -2^32 mod+- q) / q mod 2^32 */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
