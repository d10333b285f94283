/* ntt-gen wrote ml_kem_basemul.S (ring, digest 390834e3f041f138). */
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
 * void ml_kem_basemul(int16_t r[256], const int16_t a[256], const int16_t b[256])
 *
 * The product of the transformed polynomials a and b.
 * Input:   a must be in [-4095, 4095]; b must be in [-26631, 26631].
 * Output:  r is in [-1733, 1733], and congruent to the result modulo 3329.
 * Overlap: r may be a or b, but must not otherwise overlap an input.
 * Align:   every array must be 4-byte aligned.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M4, with its DSP instructions.
 *
 * Products of degree 2: [-4095, 4095] by [-26631, 26631], to [-1733, 1733]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   a[j] and b[j] are coefficients of the two transforms that are multiplied, and r[j] of the result.
 *   w1, w2, ... are twiddles that change as a loop runs: a load gives their first values.
 *   'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m.
 *   c rounds Plantard's product ((p >> 16) * q + c) >> 16, where p is the low word of an operand times its
 *   twiddle's word, or a sum of such.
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
    /* Products of degree 2: [-4095, 4095] by [-26631, 26631], to [-1733, 1733] */
    /* q = 3329; zeta = 17; j = 128*i for i = 0..1 */
    movw    r3, #:lower16:.Lml_kem_basemul_loop1_table
    movt    r3, #:upper16:.Lml_kem_basemul_loop1_table
    movw    r10, #3329                      /* q */
    movw    r9, #0xafb7
    movt    r9, #0x13                       /* round(1 * 2^32 / q) */
    movw    r8, #36096                      /* the rounding constant c */
    addw    r11, r0, #512
.Lml_kem_basemul_loop1_inner:
    ldr     r4, [r1, #0]                    /* a[j], a[j+1] */
    ldr     r5, [r2, #0]                    /* b[j], b[j+1] */
    ldr     r6, [r3, #0]                    /* w1 = zeta^1, zeta^3: (w1 * -2^32 mod+- q) / q mod 2^32 */
    ldr     r7, [r1, #4]                    /* a[j+2], a[j+3] */
    smulwt  r12, r6, r5
    smlabb  r12, r12, r10, r8
    pkhbt   r12, r5, r12
    smuad   r12, r4, r12
    smmulr  lr, r12, r9
    mls     r12, lr, r10, r12
    smuadx  r4, r4, r5
    smmulr  r5, r4, r9
    mls     r5, r5, r10, r4
    ldr.w   r4, [r2, #4]                    /* b[j+2], b[j+3] */
    ldr.w   lr, [r1, #8]                    /* a[j+4], a[j+5] */
    strh.w  r12, [r0, #0]                   /* r[j], in [-1701, 1701] */
    smulwt  r6, r6, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smusd   r6, r7, r6
    smmulr  r12, r6, r9
    mls     r6, r12, r10, r6
    smuadx  r7, r7, r4
    smmulr  r4, r7, r9
    mls     r4, r4, r10, r7
    strh    r5, [r0, #2]                    /* r[j+1], in [-1733, 1733] */
    ldr     r5, [r2, #8]                    /* b[j+4], b[j+5] */
    ldr.w   r7, [r3, #4]                    /* w2 = zeta^65, zeta^67: (w2 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #12]                  /* a[j+6], a[j+7] */
    strh.w  r6, [r0, #4]                    /* r[j+2], in [-1701, 1701] */
    smulwt  r6, r7, r5
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r5, r6
    smuad   r6, lr, r6
    smuadx  r5, lr, r5
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r5, r9
    mls     r5, lr, r10, r5
    strh    r4, [r0, #6]                    /* r[j+3], in [-1733, 1733] */
    ldr     r4, [r2, #12]                   /* b[j+6], b[j+7] */
    ldr.w   lr, [r1, #16]                   /* a[j+8], a[j+9] */
    strh.w  r6, [r0, #8]                    /* r[j+4], in [-1701, 1701] */
    smulwt  r7, r7, r4
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r4, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r4, r12, r4
    smmulr  r7, r4, r9
    mls     r7, r7, r10, r4
    strh    r5, [r0, #10]                   /* r[j+5], in [-1733, 1733] */
    ldr     r4, [r2, #16]                   /* b[j+8], b[j+9] */
    ldr.w   r5, [r3, #8]                    /* w3 = zeta^33, zeta^35: (w3 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #20]                  /* a[j+10], a[j+11] */
    strh.w  r6, [r0, #12]                   /* r[j+6], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh    r7, [r0, #14]                   /* r[j+7], in [-1733, 1733] */
    ldr     r7, [r2, #20]                   /* b[j+10], b[j+11] */
    ldr.w   lr, [r1, #24]                   /* a[j+12], a[j+13] */
    strh.w  r6, [r0, #16]                   /* r[j+8], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh    r4, [r0, #18]                   /* r[j+9], in [-1733, 1733] */
    ldr     r4, [r2, #24]                   /* b[j+12], b[j+13] */
    ldr.w   r7, [r3, #12]                   /* w4 = zeta^97, zeta^99: (w4 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #28]                  /* a[j+14], a[j+15] */
    strh.w  r6, [r0, #20]                   /* r[j+10], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh    r5, [r0, #22]                   /* r[j+11], in [-1733, 1733] */
    ldr     r5, [r2, #28]                   /* b[j+14], b[j+15] */
    ldr.w   lr, [r1, #32]                   /* a[j+16], a[j+17] */
    strh.w  r6, [r0, #24]                   /* r[j+12], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh    r4, [r0, #26]                   /* r[j+13], in [-1733, 1733] */
    ldr     r4, [r2, #32]                   /* b[j+16], b[j+17] */
    ldr.w   r5, [r3, #16]                   /* w5 = zeta^17, zeta^19: (w5 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #36]                  /* a[j+18], a[j+19] */
    strh.w  r6, [r0, #28]                   /* r[j+14], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh    r7, [r0, #30]                   /* r[j+15], in [-1733, 1733] */
    ldr     r7, [r2, #36]                   /* b[j+18], b[j+19] */
    ldr.w   lr, [r1, #40]                   /* a[j+20], a[j+21] */
    strh.w  r6, [r0, #32]                   /* r[j+16], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh    r4, [r0, #34]                   /* r[j+17], in [-1733, 1733] */
    ldr     r4, [r2, #40]                   /* b[j+20], b[j+21] */
    ldr.w   r7, [r3, #20]                   /* w6 = zeta^81, zeta^83: (w6 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #44]                  /* a[j+22], a[j+23] */
    strh.w  r6, [r0, #36]                   /* r[j+18], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh    r5, [r0, #38]                   /* r[j+19], in [-1733, 1733] */
    ldr     r5, [r2, #44]                   /* b[j+22], b[j+23] */
    ldr.w   lr, [r1, #48]                   /* a[j+24], a[j+25] */
    strh.w  r6, [r0, #40]                   /* r[j+20], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh    r4, [r0, #42]                   /* r[j+21], in [-1733, 1733] */
    ldr     r4, [r2, #48]                   /* b[j+24], b[j+25] */
    ldr.w   r5, [r3, #24]                   /* w7 = zeta^49, zeta^51: (w7 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #52]                  /* a[j+26], a[j+27] */
    strh.w  r6, [r0, #44]                   /* r[j+22], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh    r7, [r0, #46]                   /* r[j+23], in [-1733, 1733] */
    ldr     r7, [r2, #52]                   /* b[j+26], b[j+27] */
    ldr.w   lr, [r1, #56]                   /* a[j+28], a[j+29] */
    strh.w  r6, [r0, #48]                   /* r[j+24], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh    r4, [r0, #50]                   /* r[j+25], in [-1733, 1733] */
    ldr     r4, [r2, #56]                   /* b[j+28], b[j+29] */
    ldr.w   r7, [r3, #28]                   /* w8 = zeta^113, zeta^115: (w8 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #60]                  /* a[j+30], a[j+31] */
    strh.w  r6, [r0, #52]                   /* r[j+26], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh    r5, [r0, #54]                   /* r[j+27], in [-1733, 1733] */
    ldr     r5, [r2, #60]                   /* b[j+30], b[j+31] */
    ldr.w   lr, [r1, #64]                   /* a[j+32], a[j+33] */
    strh.w  r6, [r0, #56]                   /* r[j+28], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh    r4, [r0, #58]                   /* r[j+29], in [-1733, 1733] */
    ldr     r4, [r2, #64]                   /* b[j+32], b[j+33] */
    ldr.w   r5, [r3, #32]                   /* w9 = zeta^9, zeta^11: (w9 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #68]                  /* a[j+34], a[j+35] */
    strh.w  r6, [r0, #60]                   /* r[j+30], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh    r7, [r0, #62]                   /* r[j+31], in [-1733, 1733] */
    ldr     r7, [r2, #68]                   /* b[j+34], b[j+35] */
    ldr.w   lr, [r1, #72]                   /* a[j+36], a[j+37] */
    strh.w  r6, [r0, #64]                   /* r[j+32], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #66]                   /* r[j+33], in [-1733, 1733] */
    ldr     r4, [r2, #72]                   /* b[j+36], b[j+37] */
    ldr     r7, [r3, #36]                   /* w10 = zeta^73, zeta^75: (w10 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #76]                  /* a[j+38], a[j+39] */
    strh.w  r6, [r0, #68]                   /* r[j+34], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #70]                   /* r[j+35], in [-1733, 1733] */
    ldr.w   r5, [r2, #76]                   /* b[j+38], b[j+39] */
    ldr.w   lr, [r1, #80]                   /* a[j+40], a[j+41] */
    strh.w  r6, [r0, #72]                   /* r[j+36], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #74]                   /* r[j+37], in [-1733, 1733] */
    ldr     r4, [r2, #80]                   /* b[j+40], b[j+41] */
    ldr     r5, [r3, #40]                   /* w11 = zeta^41, zeta^43: (w11 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #84]                  /* a[j+42], a[j+43] */
    strh.w  r6, [r0, #76]                   /* r[j+38], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #78]                   /* r[j+39], in [-1733, 1733] */
    ldr.w   r7, [r2, #84]                   /* b[j+42], b[j+43] */
    ldr.w   lr, [r1, #88]                   /* a[j+44], a[j+45] */
    strh.w  r6, [r0, #80]                   /* r[j+40], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #82]                   /* r[j+41], in [-1733, 1733] */
    ldr     r4, [r2, #88]                   /* b[j+44], b[j+45] */
    ldr     r7, [r3, #44]                   /* w12 = zeta^105, zeta^107: (w12 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #92]                  /* a[j+46], a[j+47] */
    strh.w  r6, [r0, #84]                   /* r[j+42], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #86]                   /* r[j+43], in [-1733, 1733] */
    ldr.w   r5, [r2, #92]                   /* b[j+46], b[j+47] */
    ldr.w   lr, [r1, #96]                   /* a[j+48], a[j+49] */
    strh.w  r6, [r0, #88]                   /* r[j+44], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #90]                   /* r[j+45], in [-1733, 1733] */
    ldr     r4, [r2, #96]                   /* b[j+48], b[j+49] */
    ldr     r5, [r3, #48]                   /* w13 = zeta^25, zeta^27: (w13 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #100]                 /* a[j+50], a[j+51] */
    strh.w  r6, [r0, #92]                   /* r[j+46], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #94]                   /* r[j+47], in [-1733, 1733] */
    ldr.w   r7, [r2, #100]                  /* b[j+50], b[j+51] */
    ldr.w   lr, [r1, #104]                  /* a[j+52], a[j+53] */
    strh.w  r6, [r0, #96]                   /* r[j+48], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #98]                   /* r[j+49], in [-1733, 1733] */
    ldr     r4, [r2, #104]                  /* b[j+52], b[j+53] */
    ldr     r7, [r3, #52]                   /* w14 = zeta^89, zeta^91: (w14 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #108]                 /* a[j+54], a[j+55] */
    strh.w  r6, [r0, #100]                  /* r[j+50], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #102]                  /* r[j+51], in [-1733, 1733] */
    ldr.w   r5, [r2, #108]                  /* b[j+54], b[j+55] */
    ldr.w   lr, [r1, #112]                  /* a[j+56], a[j+57] */
    strh.w  r6, [r0, #104]                  /* r[j+52], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #106]                  /* r[j+53], in [-1733, 1733] */
    ldr     r4, [r2, #112]                  /* b[j+56], b[j+57] */
    ldr     r5, [r3, #56]                   /* w15 = zeta^57, zeta^59: (w15 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #116]                 /* a[j+58], a[j+59] */
    strh.w  r6, [r0, #108]                  /* r[j+54], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #110]                  /* r[j+55], in [-1733, 1733] */
    ldr.w   r7, [r2, #116]                  /* b[j+58], b[j+59] */
    ldr.w   lr, [r1, #120]                  /* a[j+60], a[j+61] */
    strh.w  r6, [r0, #112]                  /* r[j+56], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #114]                  /* r[j+57], in [-1733, 1733] */
    ldr     r4, [r2, #120]                  /* b[j+60], b[j+61] */
    ldr     r7, [r3, #60]                   /* w16 = zeta^121, zeta^123: (w16 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #124]                 /* a[j+62], a[j+63] */
    strh.w  r6, [r0, #116]                  /* r[j+58], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #118]                  /* r[j+59], in [-1733, 1733] */
    ldr.w   r5, [r2, #124]                  /* b[j+62], b[j+63] */
    ldr.w   lr, [r1, #128]                  /* a[j+64], a[j+65] */
    strh.w  r6, [r0, #120]                  /* r[j+60], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #122]                  /* r[j+61], in [-1733, 1733] */
    ldr.w   r4, [r2, #128]                  /* b[j+64], b[j+65] */
    ldr.w   r5, [r3, #64]                   /* w17 = zeta^5, zeta^7: (w17 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #132]                 /* a[j+66], a[j+67] */
    strh.w  r6, [r0, #124]                  /* r[j+62], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #126]                  /* r[j+63], in [-1733, 1733] */
    ldr.w   r7, [r2, #132]                  /* b[j+66], b[j+67] */
    ldr.w   lr, [r1, #136]                  /* a[j+68], a[j+69] */
    strh.w  r6, [r0, #128]                  /* r[j+64], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #130]                  /* r[j+65], in [-1733, 1733] */
    ldr.w   r4, [r2, #136]                  /* b[j+68], b[j+69] */
    ldr.w   r7, [r3, #68]                   /* w18 = zeta^69, zeta^71: (w18 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #140]                 /* a[j+70], a[j+71] */
    strh.w  r6, [r0, #132]                  /* r[j+66], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #134]                  /* r[j+67], in [-1733, 1733] */
    ldr.w   r5, [r2, #140]                  /* b[j+70], b[j+71] */
    ldr.w   lr, [r1, #144]                  /* a[j+72], a[j+73] */
    strh.w  r6, [r0, #136]                  /* r[j+68], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #138]                  /* r[j+69], in [-1733, 1733] */
    ldr.w   r4, [r2, #144]                  /* b[j+72], b[j+73] */
    ldr.w   r5, [r3, #72]                   /* w19 = zeta^37, zeta^39: (w19 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #148]                 /* a[j+74], a[j+75] */
    strh.w  r6, [r0, #140]                  /* r[j+70], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #142]                  /* r[j+71], in [-1733, 1733] */
    ldr.w   r7, [r2, #148]                  /* b[j+74], b[j+75] */
    ldr.w   lr, [r1, #152]                  /* a[j+76], a[j+77] */
    strh.w  r6, [r0, #144]                  /* r[j+72], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #146]                  /* r[j+73], in [-1733, 1733] */
    ldr.w   r4, [r2, #152]                  /* b[j+76], b[j+77] */
    ldr.w   r7, [r3, #76]                   /* w20 = zeta^101, zeta^103: (w20 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #156]                 /* a[j+78], a[j+79] */
    strh.w  r6, [r0, #148]                  /* r[j+74], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #150]                  /* r[j+75], in [-1733, 1733] */
    ldr.w   r5, [r2, #156]                  /* b[j+78], b[j+79] */
    ldr.w   lr, [r1, #160]                  /* a[j+80], a[j+81] */
    strh.w  r6, [r0, #152]                  /* r[j+76], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #154]                  /* r[j+77], in [-1733, 1733] */
    ldr.w   r4, [r2, #160]                  /* b[j+80], b[j+81] */
    ldr.w   r5, [r3, #80]                   /* w21 = zeta^21, zeta^23: (w21 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #164]                 /* a[j+82], a[j+83] */
    strh.w  r6, [r0, #156]                  /* r[j+78], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #158]                  /* r[j+79], in [-1733, 1733] */
    ldr.w   r7, [r2, #164]                  /* b[j+82], b[j+83] */
    ldr.w   lr, [r1, #168]                  /* a[j+84], a[j+85] */
    strh.w  r6, [r0, #160]                  /* r[j+80], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #162]                  /* r[j+81], in [-1733, 1733] */
    ldr.w   r4, [r2, #168]                  /* b[j+84], b[j+85] */
    ldr.w   r7, [r3, #84]                   /* w22 = zeta^85, zeta^87: (w22 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #172]                 /* a[j+86], a[j+87] */
    strh.w  r6, [r0, #164]                  /* r[j+82], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #166]                  /* r[j+83], in [-1733, 1733] */
    ldr.w   r5, [r2, #172]                  /* b[j+86], b[j+87] */
    ldr.w   lr, [r1, #176]                  /* a[j+88], a[j+89] */
    strh.w  r6, [r0, #168]                  /* r[j+84], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #170]                  /* r[j+85], in [-1733, 1733] */
    ldr.w   r4, [r2, #176]                  /* b[j+88], b[j+89] */
    ldr.w   r5, [r3, #88]                   /* w23 = zeta^53, zeta^55: (w23 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #180]                 /* a[j+90], a[j+91] */
    strh.w  r6, [r0, #172]                  /* r[j+86], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #174]                  /* r[j+87], in [-1733, 1733] */
    ldr.w   r7, [r2, #180]                  /* b[j+90], b[j+91] */
    ldr.w   lr, [r1, #184]                  /* a[j+92], a[j+93] */
    strh.w  r6, [r0, #176]                  /* r[j+88], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #178]                  /* r[j+89], in [-1733, 1733] */
    ldr.w   r4, [r2, #184]                  /* b[j+92], b[j+93] */
    ldr.w   r7, [r3, #92]                   /* w24 = zeta^117, zeta^119: (w24 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #188]                 /* a[j+94], a[j+95] */
    strh.w  r6, [r0, #180]                  /* r[j+90], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #182]                  /* r[j+91], in [-1733, 1733] */
    ldr.w   r5, [r2, #188]                  /* b[j+94], b[j+95] */
    ldr.w   lr, [r1, #192]                  /* a[j+96], a[j+97] */
    strh.w  r6, [r0, #184]                  /* r[j+92], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #186]                  /* r[j+93], in [-1733, 1733] */
    ldr.w   r4, [r2, #192]                  /* b[j+96], b[j+97] */
    ldr.w   r5, [r3, #96]                   /* w25 = zeta^13, zeta^15: (w25 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #196]                 /* a[j+98], a[j+99] */
    strh.w  r6, [r0, #188]                  /* r[j+94], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #190]                  /* r[j+95], in [-1733, 1733] */
    ldr.w   r7, [r2, #196]                  /* b[j+98], b[j+99] */
    ldr.w   lr, [r1, #200]                  /* a[j+100], a[j+101] */
    strh.w  r6, [r0, #192]                  /* r[j+96], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #194]                  /* r[j+97], in [-1733, 1733] */
    ldr.w   r4, [r2, #200]                  /* b[j+100], b[j+101] */
    ldr.w   r7, [r3, #100]                  /* w26 = zeta^77, zeta^79: (w26 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #204]                 /* a[j+102], a[j+103] */
    strh.w  r6, [r0, #196]                  /* r[j+98], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #198]                  /* r[j+99], in [-1733, 1733] */
    ldr.w   r5, [r2, #204]                  /* b[j+102], b[j+103] */
    ldr.w   lr, [r1, #208]                  /* a[j+104], a[j+105] */
    strh.w  r6, [r0, #200]                  /* r[j+100], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #202]                  /* r[j+101], in [-1733, 1733] */
    ldr.w   r4, [r2, #208]                  /* b[j+104], b[j+105] */
    ldr.w   r5, [r3, #104]                  /* w27 = zeta^45, zeta^47: (w27 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #212]                 /* a[j+106], a[j+107] */
    strh.w  r6, [r0, #204]                  /* r[j+102], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #206]                  /* r[j+103], in [-1733, 1733] */
    ldr.w   r7, [r2, #212]                  /* b[j+106], b[j+107] */
    ldr.w   lr, [r1, #216]                  /* a[j+108], a[j+109] */
    strh.w  r6, [r0, #208]                  /* r[j+104], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #210]                  /* r[j+105], in [-1733, 1733] */
    ldr.w   r4, [r2, #216]                  /* b[j+108], b[j+109] */
    ldr.w   r7, [r3, #108]                  /* w28 = zeta^109, zeta^111: (w28 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #220]                 /* a[j+110], a[j+111] */
    strh.w  r6, [r0, #212]                  /* r[j+106], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #214]                  /* r[j+107], in [-1733, 1733] */
    ldr.w   r5, [r2, #220]                  /* b[j+110], b[j+111] */
    ldr.w   lr, [r1, #224]                  /* a[j+112], a[j+113] */
    strh.w  r6, [r0, #216]                  /* r[j+108], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #218]                  /* r[j+109], in [-1733, 1733] */
    ldr.w   r4, [r2, #224]                  /* b[j+112], b[j+113] */
    ldr.w   r5, [r3, #112]                  /* w29 = zeta^29, zeta^31: (w29 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #228]                 /* a[j+114], a[j+115] */
    strh.w  r6, [r0, #220]                  /* r[j+110], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #222]                  /* r[j+111], in [-1733, 1733] */
    ldr.w   r7, [r2, #228]                  /* b[j+114], b[j+115] */
    ldr.w   lr, [r1, #232]                  /* a[j+116], a[j+117] */
    strh.w  r6, [r0, #224]                  /* r[j+112], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #226]                  /* r[j+113], in [-1733, 1733] */
    ldr.w   r4, [r2, #232]                  /* b[j+116], b[j+117] */
    ldr.w   r7, [r3, #116]                  /* w30 = zeta^93, zeta^95: (w30 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #236]                 /* a[j+118], a[j+119] */
    strh.w  r6, [r0, #228]                  /* r[j+114], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #230]                  /* r[j+115], in [-1733, 1733] */
    ldr.w   r5, [r2, #236]                  /* b[j+118], b[j+119] */
    ldr.w   lr, [r1, #240]                  /* a[j+120], a[j+121] */
    strh.w  r6, [r0, #232]                  /* r[j+116], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #234]                  /* r[j+117], in [-1733, 1733] */
    ldr.w   r4, [r2, #240]                  /* b[j+120], b[j+121] */
    ldr.w   r5, [r3, #120]                  /* w31 = zeta^61, zeta^63: (w31 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #244]                 /* a[j+122], a[j+123] */
    strh.w  r6, [r0, #236]                  /* r[j+118], in [-1701, 1701] */
    smulwt  r6, r5, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r7, [r0, #238]                  /* r[j+119], in [-1733, 1733] */
    ldr.w   r7, [r2, #244]                  /* b[j+122], b[j+123] */
    ldr.w   lr, [r1, #248]                  /* a[j+124], a[j+125] */
    strh.w  r6, [r0, #240]                  /* r[j+120], in [-1701, 1701] */
    smulwt  r5, r5, r7
    smlabb  r5, r5, r10, r8
    pkhbt   r5, r7, r5
    smusd   r5, r12, r5
    smmulr  r6, r5, r9
    mls     r6, r6, r10, r5
    smuadx  r7, r12, r7
    smmulr  r5, r7, r9
    mls     r5, r5, r10, r7
    strh.w  r4, [r0, #242]                  /* r[j+121], in [-1733, 1733] */
    ldr.w   r4, [r2, #248]                  /* b[j+124], b[j+125] */
    ldr.w   r7, [r3, #124]                  /* w32 = zeta^125, zeta^127: (w32 * -2^32 mod+- q) / q mod 2^32 */
    ldr.w   r12, [r1, #252]                 /* a[j+126], a[j+127] */
    strh.w  r6, [r0, #244]                  /* r[j+122], in [-1701, 1701] */
    smulwt  r6, r7, r4
    smlabb  r6, r6, r10, r8
    pkhbt   r6, r4, r6
    smuad   r6, lr, r6
    smuadx  r4, lr, r4
    smmulr  lr, r6, r9
    mls     r6, lr, r10, r6
    smmulr  lr, r4, r9
    mls     r4, lr, r10, r4
    strh.w  r5, [r0, #246]                  /* r[j+123], in [-1733, 1733] */
    ldr.w   r5, [r2, #252]                  /* b[j+126], b[j+127] */
    strh.w  r6, [r0, #248]                  /* r[j+124], in [-1701, 1701] */
    smulwt  r7, r7, r5
    smlabb  r7, r7, r10, r8
    pkhbt   r7, r5, r7
    smusd   r7, r12, r7
    smmulr  r6, r7, r9
    mls     r6, r6, r10, r7
    smuadx  r5, r12, r5
    smmulr  r7, r5, r9
    mls     r7, r7, r10, r5
    strh.w  r4, [r0, #250]                  /* r[j+125], in [-1733, 1733] */
    strh.w  r6, [r0, #252]                  /* r[j+126], in [-1701, 1701] */
    strh.w  r7, [r0, #254]                  /* r[j+127], in [-1733, 1733] */
    addw    r0, r0, #256
    addw    r1, r1, #256
    addw    r2, r2, #256
    adds    r3, #128
    cmp     r0, r11
    bne.w   .Lml_kem_basemul_loop1_inner
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_kem_basemul, . - ml_kem_basemul
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_basemul,"a",%progbits
    .p2align 2
.Lml_kem_basemul_loop1_table:
    .word 0x014eab2e /* w1 = zeta^1: (w1 * -2^32 mod+- q) / q mod 2^32 */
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
    .word 0x82f5ed15 /* w17 = zeta^5: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ef63bd4 /* w18 = zeta^69: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6795921 /* w19 = zeta^37: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8992f4b2 /* w20 = zeta^101: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e08c440 /* w21 = zeta^21: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4935720b /* w22 = zeta^85: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7059d1b5 /* w23 = zeta^53: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcea1560d /* w24 = zeta^117: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x483585bb /* w25 = zeta^13: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb17c3186 /* w26 = zeta^77: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbb67bcf1 /* w27 = zeta^45: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb7a31ad7 /* w28 = zeta^109: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x385e2025 /* w29 = zeta^29: (w29 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb3b7194d /* w30 = zeta^93: (w30 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x149bf401 /* w31 = zeta^61: (w31 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x314afa3c /* w32 = zeta^125: (w32 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79cf3ed4 /* w1 = zeta^3: (w1 * -2^32 mod+- q) / q mod 2^32 */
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
    .word 0xd7a0a4e0 /* w17 = zeta^7: (w17 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x53f98a58 /* w18 = zeta^71: (w18 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1efd9db9 /* w19 = zeta^39: (w19 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4ee63d0f /* w20 = zeta^103: (w20 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x57e58be2 /* w21 = zeta^23: (w21 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa555be54 /* w22 = zeta^87: (w22 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd565bd19 /* w23 = zeta^55: (w23 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x442224c2 /* w24 = zeta^119: (w24 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x846bf7b2 /* w25 = zeta^15: (w25 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5d33e851 /* w26 = zeta^79: (w26 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x901c4c98 /* w27 = zeta^47: (w27 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f214c35 /* w28 = zeta^111: (w28 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa24249ac /* w29 = zeta^31: (w29 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe1b38fba /* w30 = zeta^95: (w30 * -2^32 mod+- q) / q mod 2^32 */
    .word 0x440e750b /* w31 = zeta^63: (w31 * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5a47d31 /* w32 = zeta^127: (w32 * -2^32 mod+- q) / q mod 2^32 */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
