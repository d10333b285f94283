/* ntt-gen wrote ml_kem_dot.S (ring, digest 3be05278459bfd97). */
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
 * void ml_kem_dot(int16_t r[256], const int16_t a[768], const int16_t b[768], const int16_t cache[384])
 *
 * The sum of the 3 products of the transformed polynomials in a and b.
 * Input:   a must be in [-4095, 4095]; b must be in [-26631, 26631]; cache must be in [-26631, 26631].
 *          cache must be mulcache of each polynomial in b, in turn.
 * Output:  r is in [-1870, 1870], and congruent to the result modulo 3329.
 * Overlap: r must not overlap an input.
 * Align:   every array must be 4-byte aligned.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M4, with its DSP instructions.
 *
 * Sums of 3 products of degree 2: [-4095, 4095] by [-26631, 26631], to [-1870, 1870]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   a[j] and b[j] are coefficients of the two transforms that are multiplied, and r[j] of the result.
 */
    .section .text.ml_kem_dot,"0x20000006",%progbits
    .p2align 2
    .global ml_kem_dot
    .type ml_kem_dot, %function
    .thumb_func
ml_kem_dot:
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
    /* Sums of 3 products of degree 2: [-4095, 4095] by [-26631, 26631], to [-1870, 1870] */
    /* q = 3329; zeta = 17; j = 64*i for i = 0..3 */
    movw    r11, #0xafb7
    movt    r11, #0x13                      /* round(1 * 2^32 / q) */
    movw    r10, #3329                      /* q */
    addw    r4, r0, #512
    str.w   r4, [sp, #0]
.Lml_kem_dot_loop1_inner:
    ldr     r4, [r1, #0]                    /* a[j], a[j+1] */
    ldr     r5, [r2, #0]                    /* b[j], b[j+1] */
    ldr.w   r6, [r3, #0]                    /* b[j+1] times its root, b[j+3] times its root */
    ldr.w   r7, [r1, #512]                  /* a[j+256], a[j+257] */
    ldr.w   r12, [r2, #512]                 /* b[j+256], b[j+257] */
    ldr.w   lr, [r3, #256]                  /* b[j+257] times its root, b[j+259] times its root */
    ldr.w   r8, [r1, #1024]                 /* a[j+512], a[j+513] */
    pkhbt   r9, r5, r6, lsl #16
    smuad   r9, r4, r9
    smuadx  r4, r4, r5
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r7, r5, r9
    smladx  r7, r7, r12, r4
    ldr.w   r4, [r2, #1024]                 /* b[j+512], b[j+513] */
    ldr.w   r12, [r3, #512]                 /* b[j+513] times its root, b[j+515] times its root */
    pkhbt   r9, r4, r12, lsl #16
    smlad   r5, r8, r9, r5
    smladx  r4, r8, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr.w   r4, [r1, #4]                    /* a[j+2], a[j+3] */
    ldr.w   r8, [r2, #4]                    /* b[j+2], b[j+3] */
    ldr.w   r9, [r1, #516]                  /* a[j+258], a[j+259] */
    strh.w  r7, [r0, #0]                    /* r[j], in [-1870, 1870] */
    pkhbt   r6, r8, r6
    smuad   r6, r4, r6
    smuadx  r4, r4, r8
    ldr.w   r7, [r2, #516]                  /* b[j+258], b[j+259] */
    ldr.w   r8, [r1, #1028]                 /* a[j+514], a[j+515] */
    strh.w  r5, [r0, #2]                    /* r[j+1], in [-1870, 1870] */
    pkhbt   r5, r7, lr
    smlad   r5, r9, r5, r6
    smladx  r7, r9, r7, r4
    ldr.w   r4, [r2, #1028]                 /* b[j+514], b[j+515] */
    ldr.w   r6, [r1, #8]                    /* a[j+4], a[j+5] */
    ldr.w   lr, [r2, #8]                    /* b[j+4], b[j+5] */
    ldr.w   r9, [r3, #4]                    /* b[j+5] times its root, b[j+7] times its root */
    pkhbt   r12, r4, r12
    smlad   r5, r8, r12, r5
    smladx  r4, r8, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, lr, r9, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, lr
    ldr.w   r12, [r1, #520]                 /* a[j+260], a[j+261] */
    ldr.w   lr, [r2, #520]                  /* b[j+260], b[j+261] */
    ldr.w   r8, [r3, #260]                  /* b[j+261] times its root, b[j+263] times its root */
    strh.w  r7, [r0, #4]                    /* r[j+2], in [-1870, 1870] */
    pkhbt   r7, lr, r8, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1032]                 /* a[j+516], a[j+517] */
    ldr.w   r12, [r2, #1032]                /* b[j+516], b[j+517] */
    ldr.w   lr, [r3, #516]                  /* b[j+517] times its root, b[j+519] times its root */
    strh.w  r5, [r0, #6]                    /* r[j+3], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #12]                   /* a[j+6], a[j+7] */
    ldr     r7, [r2, #12]                   /* b[j+6], b[j+7] */
    ldr.w   r12, [r1, #524]                 /* a[j+262], a[j+263] */
    strh.w  r6, [r0, #8]                    /* r[j+4], in [-1870, 1870] */
    pkhbt   r6, r7, r9
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #524]                  /* b[j+262], b[j+263] */
    ldr.w   r9, [r1, #1036]                 /* a[j+518], a[j+519] */
    strh.w  r5, [r0, #10]                   /* r[j+5], in [-1870, 1870] */
    pkhbt   r5, r7, r8
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1036]                 /* b[j+518], b[j+519] */
    ldr.w   r6, [r1, #16]                   /* a[j+8], a[j+9] */
    ldr.w   r12, [r2, #16]                  /* b[j+8], b[j+9] */
    ldr.w   r8, [r3, #8]                    /* b[j+9] times its root, b[j+11] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r9, lr, r5
    smladx  r4, r9, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r8, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #528]                 /* a[j+264], a[j+265] */
    ldr.w   lr, [r2, #528]                  /* b[j+264], b[j+265] */
    ldr.w   r9, [r3, #264]                  /* b[j+265] times its root, b[j+267] times its root */
    strh.w  r7, [r0, #12]                   /* r[j+6], in [-1870, 1870] */
    pkhbt   r7, lr, r9, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1040]                 /* a[j+520], a[j+521] */
    ldr.w   r12, [r2, #1040]                /* b[j+520], b[j+521] */
    ldr.w   lr, [r3, #520]                  /* b[j+521] times its root, b[j+523] times its root */
    strh.w  r5, [r0, #14]                   /* r[j+7], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #20]                   /* a[j+10], a[j+11] */
    ldr     r7, [r2, #20]                   /* b[j+10], b[j+11] */
    ldr.w   r12, [r1, #532]                 /* a[j+266], a[j+267] */
    strh.w  r6, [r0, #16]                   /* r[j+8], in [-1870, 1870] */
    pkhbt   r6, r7, r8
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #532]                  /* b[j+266], b[j+267] */
    ldr.w   r8, [r1, #1044]                 /* a[j+522], a[j+523] */
    strh.w  r5, [r0, #18]                   /* r[j+9], in [-1870, 1870] */
    pkhbt   r5, r7, r9
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1044]                 /* b[j+522], b[j+523] */
    ldr.w   r6, [r1, #24]                   /* a[j+12], a[j+13] */
    ldr.w   r12, [r2, #24]                  /* b[j+12], b[j+13] */
    ldr.w   r9, [r3, #12]                   /* b[j+13] times its root, b[j+15] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r8, lr, r5
    smladx  r4, r8, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r9, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #536]                 /* a[j+268], a[j+269] */
    ldr.w   lr, [r2, #536]                  /* b[j+268], b[j+269] */
    ldr.w   r8, [r3, #268]                  /* b[j+269] times its root, b[j+271] times its root */
    strh.w  r7, [r0, #20]                   /* r[j+10], in [-1870, 1870] */
    pkhbt   r7, lr, r8, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1048]                 /* a[j+524], a[j+525] */
    ldr.w   r12, [r2, #1048]                /* b[j+524], b[j+525] */
    ldr.w   lr, [r3, #524]                  /* b[j+525] times its root, b[j+527] times its root */
    strh.w  r5, [r0, #22]                   /* r[j+11], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #28]                   /* a[j+14], a[j+15] */
    ldr     r7, [r2, #28]                   /* b[j+14], b[j+15] */
    ldr.w   r12, [r1, #540]                 /* a[j+270], a[j+271] */
    strh.w  r6, [r0, #24]                   /* r[j+12], in [-1870, 1870] */
    pkhbt   r6, r7, r9
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #540]                  /* b[j+270], b[j+271] */
    ldr.w   r9, [r1, #1052]                 /* a[j+526], a[j+527] */
    strh.w  r5, [r0, #26]                   /* r[j+13], in [-1870, 1870] */
    pkhbt   r5, r7, r8
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1052]                 /* b[j+526], b[j+527] */
    ldr.w   r6, [r1, #32]                   /* a[j+16], a[j+17] */
    ldr.w   r12, [r2, #32]                  /* b[j+16], b[j+17] */
    ldr.w   r8, [r3, #16]                   /* b[j+17] times its root, b[j+19] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r9, lr, r5
    smladx  r4, r9, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r8, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #544]                 /* a[j+272], a[j+273] */
    ldr.w   lr, [r2, #544]                  /* b[j+272], b[j+273] */
    ldr.w   r9, [r3, #272]                  /* b[j+273] times its root, b[j+275] times its root */
    strh.w  r7, [r0, #28]                   /* r[j+14], in [-1870, 1870] */
    pkhbt   r7, lr, r9, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1056]                 /* a[j+528], a[j+529] */
    ldr.w   r12, [r2, #1056]                /* b[j+528], b[j+529] */
    ldr.w   lr, [r3, #528]                  /* b[j+529] times its root, b[j+531] times its root */
    strh.w  r5, [r0, #30]                   /* r[j+15], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #36]                   /* a[j+18], a[j+19] */
    ldr     r7, [r2, #36]                   /* b[j+18], b[j+19] */
    ldr.w   r12, [r1, #548]                 /* a[j+274], a[j+275] */
    strh.w  r6, [r0, #32]                   /* r[j+16], in [-1870, 1870] */
    pkhbt   r6, r7, r8
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #548]                  /* b[j+274], b[j+275] */
    ldr.w   r8, [r1, #1060]                 /* a[j+530], a[j+531] */
    strh.w  r5, [r0, #34]                   /* r[j+17], in [-1870, 1870] */
    pkhbt   r5, r7, r9
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1060]                 /* b[j+530], b[j+531] */
    ldr.w   r6, [r1, #40]                   /* a[j+20], a[j+21] */
    ldr.w   r12, [r2, #40]                  /* b[j+20], b[j+21] */
    ldr.w   r9, [r3, #20]                   /* b[j+21] times its root, b[j+23] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r8, lr, r5
    smladx  r4, r8, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r9, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #552]                 /* a[j+276], a[j+277] */
    ldr.w   lr, [r2, #552]                  /* b[j+276], b[j+277] */
    ldr.w   r8, [r3, #276]                  /* b[j+277] times its root, b[j+279] times its root */
    strh.w  r7, [r0, #36]                   /* r[j+18], in [-1870, 1870] */
    pkhbt   r7, lr, r8, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1064]                 /* a[j+532], a[j+533] */
    ldr.w   r12, [r2, #1064]                /* b[j+532], b[j+533] */
    ldr.w   lr, [r3, #532]                  /* b[j+533] times its root, b[j+535] times its root */
    strh.w  r5, [r0, #38]                   /* r[j+19], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #44]                   /* a[j+22], a[j+23] */
    ldr     r7, [r2, #44]                   /* b[j+22], b[j+23] */
    ldr.w   r12, [r1, #556]                 /* a[j+278], a[j+279] */
    strh.w  r6, [r0, #40]                   /* r[j+20], in [-1870, 1870] */
    pkhbt   r6, r7, r9
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #556]                  /* b[j+278], b[j+279] */
    ldr.w   r9, [r1, #1068]                 /* a[j+534], a[j+535] */
    strh.w  r5, [r0, #42]                   /* r[j+21], in [-1870, 1870] */
    pkhbt   r5, r7, r8
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1068]                 /* b[j+534], b[j+535] */
    ldr.w   r6, [r1, #48]                   /* a[j+24], a[j+25] */
    ldr.w   r12, [r2, #48]                  /* b[j+24], b[j+25] */
    ldr.w   r8, [r3, #24]                   /* b[j+25] times its root, b[j+27] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r9, lr, r5
    smladx  r4, r9, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r8, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #560]                 /* a[j+280], a[j+281] */
    ldr.w   lr, [r2, #560]                  /* b[j+280], b[j+281] */
    ldr.w   r9, [r3, #280]                  /* b[j+281] times its root, b[j+283] times its root */
    strh.w  r7, [r0, #44]                   /* r[j+22], in [-1870, 1870] */
    pkhbt   r7, lr, r9, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1072]                 /* a[j+536], a[j+537] */
    ldr.w   r12, [r2, #1072]                /* b[j+536], b[j+537] */
    ldr.w   lr, [r3, #536]                  /* b[j+537] times its root, b[j+539] times its root */
    strh.w  r5, [r0, #46]                   /* r[j+23], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #52]                   /* a[j+26], a[j+27] */
    ldr     r7, [r2, #52]                   /* b[j+26], b[j+27] */
    ldr.w   r12, [r1, #564]                 /* a[j+282], a[j+283] */
    strh.w  r6, [r0, #48]                   /* r[j+24], in [-1870, 1870] */
    pkhbt   r6, r7, r8
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #564]                  /* b[j+282], b[j+283] */
    ldr.w   r8, [r1, #1076]                 /* a[j+538], a[j+539] */
    strh.w  r5, [r0, #50]                   /* r[j+25], in [-1870, 1870] */
    pkhbt   r5, r7, r9
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1076]                 /* b[j+538], b[j+539] */
    ldr.w   r6, [r1, #56]                   /* a[j+28], a[j+29] */
    ldr.w   r12, [r2, #56]                  /* b[j+28], b[j+29] */
    ldr.w   r9, [r3, #28]                   /* b[j+29] times its root, b[j+31] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r8, lr, r5
    smladx  r4, r8, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r9, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #568]                 /* a[j+284], a[j+285] */
    ldr.w   lr, [r2, #568]                  /* b[j+284], b[j+285] */
    ldr.w   r8, [r3, #284]                  /* b[j+285] times its root, b[j+287] times its root */
    strh.w  r7, [r0, #52]                   /* r[j+26], in [-1870, 1870] */
    pkhbt   r7, lr, r8, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1080]                 /* a[j+540], a[j+541] */
    ldr.w   r12, [r2, #1080]                /* b[j+540], b[j+541] */
    ldr.w   lr, [r3, #540]                  /* b[j+541] times its root, b[j+543] times its root */
    strh.w  r5, [r0, #54]                   /* r[j+27], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #60]                   /* a[j+30], a[j+31] */
    ldr     r7, [r2, #60]                   /* b[j+30], b[j+31] */
    ldr.w   r12, [r1, #572]                 /* a[j+286], a[j+287] */
    strh.w  r6, [r0, #56]                   /* r[j+28], in [-1870, 1870] */
    pkhbt   r6, r7, r9
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #572]                  /* b[j+286], b[j+287] */
    ldr.w   r9, [r1, #1084]                 /* a[j+542], a[j+543] */
    strh.w  r5, [r0, #58]                   /* r[j+29], in [-1870, 1870] */
    pkhbt   r5, r7, r8
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1084]                 /* b[j+542], b[j+543] */
    ldr.w   r6, [r1, #64]                   /* a[j+32], a[j+33] */
    ldr.w   r12, [r2, #64]                  /* b[j+32], b[j+33] */
    ldr.w   r8, [r3, #32]                   /* b[j+33] times its root, b[j+35] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r9, lr, r5
    smladx  r4, r9, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r8, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #576]                 /* a[j+288], a[j+289] */
    ldr.w   lr, [r2, #576]                  /* b[j+288], b[j+289] */
    ldr.w   r9, [r3, #288]                  /* b[j+289] times its root, b[j+291] times its root */
    strh.w  r7, [r0, #60]                   /* r[j+30], in [-1870, 1870] */
    pkhbt   r7, lr, r9, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1088]                 /* a[j+544], a[j+545] */
    ldr.w   r12, [r2, #1088]                /* b[j+544], b[j+545] */
    ldr.w   lr, [r3, #544]                  /* b[j+545] times its root, b[j+547] times its root */
    strh.w  r5, [r0, #62]                   /* r[j+31], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #68]                   /* a[j+34], a[j+35] */
    ldr     r7, [r2, #68]                   /* b[j+34], b[j+35] */
    ldr.w   r12, [r1, #580]                 /* a[j+290], a[j+291] */
    strh.w  r6, [r0, #64]                   /* r[j+32], in [-1870, 1870] */
    pkhbt   r6, r7, r8
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #580]                  /* b[j+290], b[j+291] */
    ldr.w   r8, [r1, #1092]                 /* a[j+546], a[j+547] */
    strh.w  r5, [r0, #66]                   /* r[j+33], in [-1870, 1870] */
    pkhbt   r5, r7, r9
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1092]                 /* b[j+546], b[j+547] */
    ldr.w   r6, [r1, #72]                   /* a[j+36], a[j+37] */
    ldr.w   r12, [r2, #72]                  /* b[j+36], b[j+37] */
    ldr.w   r9, [r3, #36]                   /* b[j+37] times its root, b[j+39] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r8, lr, r5
    smladx  r4, r8, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r9, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #584]                 /* a[j+292], a[j+293] */
    ldr.w   lr, [r2, #584]                  /* b[j+292], b[j+293] */
    ldr.w   r8, [r3, #292]                  /* b[j+293] times its root, b[j+295] times its root */
    strh.w  r7, [r0, #68]                   /* r[j+34], in [-1870, 1870] */
    pkhbt   r7, lr, r8, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1096]                 /* a[j+548], a[j+549] */
    ldr.w   r12, [r2, #1096]                /* b[j+548], b[j+549] */
    ldr.w   lr, [r3, #548]                  /* b[j+549] times its root, b[j+551] times its root */
    strh.w  r5, [r0, #70]                   /* r[j+35], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #76]                   /* a[j+38], a[j+39] */
    ldr     r7, [r2, #76]                   /* b[j+38], b[j+39] */
    ldr.w   r12, [r1, #588]                 /* a[j+294], a[j+295] */
    strh.w  r6, [r0, #72]                   /* r[j+36], in [-1870, 1870] */
    pkhbt   r6, r7, r9
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #588]                  /* b[j+294], b[j+295] */
    ldr.w   r9, [r1, #1100]                 /* a[j+550], a[j+551] */
    strh.w  r5, [r0, #74]                   /* r[j+37], in [-1870, 1870] */
    pkhbt   r5, r7, r8
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1100]                 /* b[j+550], b[j+551] */
    ldr.w   r6, [r1, #80]                   /* a[j+40], a[j+41] */
    ldr.w   r12, [r2, #80]                  /* b[j+40], b[j+41] */
    ldr.w   r8, [r3, #40]                   /* b[j+41] times its root, b[j+43] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r9, lr, r5
    smladx  r4, r9, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r8, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #592]                 /* a[j+296], a[j+297] */
    ldr.w   lr, [r2, #592]                  /* b[j+296], b[j+297] */
    ldr.w   r9, [r3, #296]                  /* b[j+297] times its root, b[j+299] times its root */
    strh.w  r7, [r0, #76]                   /* r[j+38], in [-1870, 1870] */
    pkhbt   r7, lr, r9, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1104]                 /* a[j+552], a[j+553] */
    ldr.w   r12, [r2, #1104]                /* b[j+552], b[j+553] */
    ldr.w   lr, [r3, #552]                  /* b[j+553] times its root, b[j+555] times its root */
    strh.w  r5, [r0, #78]                   /* r[j+39], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #84]                   /* a[j+42], a[j+43] */
    ldr     r7, [r2, #84]                   /* b[j+42], b[j+43] */
    ldr.w   r12, [r1, #596]                 /* a[j+298], a[j+299] */
    strh.w  r6, [r0, #80]                   /* r[j+40], in [-1870, 1870] */
    pkhbt   r6, r7, r8
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #596]                  /* b[j+298], b[j+299] */
    ldr.w   r8, [r1, #1108]                 /* a[j+554], a[j+555] */
    strh.w  r5, [r0, #82]                   /* r[j+41], in [-1870, 1870] */
    pkhbt   r5, r7, r9
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1108]                 /* b[j+554], b[j+555] */
    ldr.w   r6, [r1, #88]                   /* a[j+44], a[j+45] */
    ldr.w   r12, [r2, #88]                  /* b[j+44], b[j+45] */
    ldr.w   r9, [r3, #44]                   /* b[j+45] times its root, b[j+47] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r8, lr, r5
    smladx  r4, r8, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r9, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #600]                 /* a[j+300], a[j+301] */
    ldr.w   lr, [r2, #600]                  /* b[j+300], b[j+301] */
    ldr.w   r8, [r3, #300]                  /* b[j+301] times its root, b[j+303] times its root */
    strh.w  r7, [r0, #84]                   /* r[j+42], in [-1870, 1870] */
    pkhbt   r7, lr, r8, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1112]                 /* a[j+556], a[j+557] */
    ldr.w   r12, [r2, #1112]                /* b[j+556], b[j+557] */
    ldr.w   lr, [r3, #556]                  /* b[j+557] times its root, b[j+559] times its root */
    strh.w  r5, [r0, #86]                   /* r[j+43], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #92]                   /* a[j+46], a[j+47] */
    ldr     r7, [r2, #92]                   /* b[j+46], b[j+47] */
    ldr.w   r12, [r1, #604]                 /* a[j+302], a[j+303] */
    strh.w  r6, [r0, #88]                   /* r[j+44], in [-1870, 1870] */
    pkhbt   r6, r7, r9
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #604]                  /* b[j+302], b[j+303] */
    ldr.w   r9, [r1, #1116]                 /* a[j+558], a[j+559] */
    strh.w  r5, [r0, #90]                   /* r[j+45], in [-1870, 1870] */
    pkhbt   r5, r7, r8
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1116]                 /* b[j+558], b[j+559] */
    ldr.w   r6, [r1, #96]                   /* a[j+48], a[j+49] */
    ldr.w   r12, [r2, #96]                  /* b[j+48], b[j+49] */
    ldr.w   r8, [r3, #48]                   /* b[j+49] times its root, b[j+51] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r9, lr, r5
    smladx  r4, r9, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r8, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #608]                 /* a[j+304], a[j+305] */
    ldr.w   lr, [r2, #608]                  /* b[j+304], b[j+305] */
    ldr.w   r9, [r3, #304]                  /* b[j+305] times its root, b[j+307] times its root */
    strh.w  r7, [r0, #92]                   /* r[j+46], in [-1870, 1870] */
    pkhbt   r7, lr, r9, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1120]                 /* a[j+560], a[j+561] */
    ldr.w   r12, [r2, #1120]                /* b[j+560], b[j+561] */
    ldr.w   lr, [r3, #560]                  /* b[j+561] times its root, b[j+563] times its root */
    strh.w  r5, [r0, #94]                   /* r[j+47], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #100]                  /* a[j+50], a[j+51] */
    ldr     r7, [r2, #100]                  /* b[j+50], b[j+51] */
    ldr.w   r12, [r1, #612]                 /* a[j+306], a[j+307] */
    strh.w  r6, [r0, #96]                   /* r[j+48], in [-1870, 1870] */
    pkhbt   r6, r7, r8
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #612]                  /* b[j+306], b[j+307] */
    ldr.w   r8, [r1, #1124]                 /* a[j+562], a[j+563] */
    strh.w  r5, [r0, #98]                   /* r[j+49], in [-1870, 1870] */
    pkhbt   r5, r7, r9
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1124]                 /* b[j+562], b[j+563] */
    ldr.w   r6, [r1, #104]                  /* a[j+52], a[j+53] */
    ldr.w   r12, [r2, #104]                 /* b[j+52], b[j+53] */
    ldr.w   r9, [r3, #52]                   /* b[j+53] times its root, b[j+55] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r8, lr, r5
    smladx  r4, r8, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r9, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #616]                 /* a[j+308], a[j+309] */
    ldr.w   lr, [r2, #616]                  /* b[j+308], b[j+309] */
    ldr.w   r8, [r3, #308]                  /* b[j+309] times its root, b[j+311] times its root */
    strh.w  r7, [r0, #100]                  /* r[j+50], in [-1870, 1870] */
    pkhbt   r7, lr, r8, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1128]                 /* a[j+564], a[j+565] */
    ldr.w   r12, [r2, #1128]                /* b[j+564], b[j+565] */
    ldr.w   lr, [r3, #564]                  /* b[j+565] times its root, b[j+567] times its root */
    strh.w  r5, [r0, #102]                  /* r[j+51], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #108]                  /* a[j+54], a[j+55] */
    ldr     r7, [r2, #108]                  /* b[j+54], b[j+55] */
    ldr.w   r12, [r1, #620]                 /* a[j+310], a[j+311] */
    strh.w  r6, [r0, #104]                  /* r[j+52], in [-1870, 1870] */
    pkhbt   r6, r7, r9
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #620]                  /* b[j+310], b[j+311] */
    ldr.w   r9, [r1, #1132]                 /* a[j+566], a[j+567] */
    strh.w  r5, [r0, #106]                  /* r[j+53], in [-1870, 1870] */
    pkhbt   r5, r7, r8
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1132]                 /* b[j+566], b[j+567] */
    ldr.w   r6, [r1, #112]                  /* a[j+56], a[j+57] */
    ldr.w   r12, [r2, #112]                 /* b[j+56], b[j+57] */
    ldr.w   r8, [r3, #56]                   /* b[j+57] times its root, b[j+59] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r9, lr, r5
    smladx  r4, r9, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r8, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #624]                 /* a[j+312], a[j+313] */
    ldr.w   lr, [r2, #624]                  /* b[j+312], b[j+313] */
    ldr.w   r9, [r3, #312]                  /* b[j+313] times its root, b[j+315] times its root */
    strh.w  r7, [r0, #108]                  /* r[j+54], in [-1870, 1870] */
    pkhbt   r7, lr, r9, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1136]                 /* a[j+568], a[j+569] */
    ldr.w   r12, [r2, #1136]                /* b[j+568], b[j+569] */
    ldr.w   lr, [r3, #568]                  /* b[j+569] times its root, b[j+571] times its root */
    strh.w  r5, [r0, #110]                  /* r[j+55], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #116]                  /* a[j+58], a[j+59] */
    ldr     r7, [r2, #116]                  /* b[j+58], b[j+59] */
    ldr.w   r12, [r1, #628]                 /* a[j+314], a[j+315] */
    strh.w  r6, [r0, #112]                  /* r[j+56], in [-1870, 1870] */
    pkhbt   r6, r7, r8
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #628]                  /* b[j+314], b[j+315] */
    ldr.w   r8, [r1, #1140]                 /* a[j+570], a[j+571] */
    strh.w  r5, [r0, #114]                  /* r[j+57], in [-1870, 1870] */
    pkhbt   r5, r7, r9
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1140]                 /* b[j+570], b[j+571] */
    ldr.w   r6, [r1, #120]                  /* a[j+60], a[j+61] */
    ldr.w   r12, [r2, #120]                 /* b[j+60], b[j+61] */
    ldr.w   r9, [r3, #60]                   /* b[j+61] times its root, b[j+63] times its root */
    pkhbt   lr, r4, lr
    smlad   r5, r8, lr, r5
    smladx  r4, r8, r4, r7
    smmulr  r7, r5, r11
    mls     r7, r7, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    pkhbt   r4, r12, r9, lsl #16
    smuad   r4, r6, r4
    smuadx  r6, r6, r12
    ldr.w   r12, [r1, #632]                 /* a[j+316], a[j+317] */
    ldr.w   lr, [r2, #632]                  /* b[j+316], b[j+317] */
    ldr.w   r8, [r3, #316]                  /* b[j+317] times its root, b[j+319] times its root */
    strh.w  r7, [r0, #116]                  /* r[j+58], in [-1870, 1870] */
    pkhbt   r7, lr, r8, lsl #16
    smlad   r7, r12, r7, r4
    smladx  r6, r12, lr, r6
    ldr.w   r4, [r1, #1144]                 /* a[j+572], a[j+573] */
    ldr.w   r12, [r2, #1144]                /* b[j+572], b[j+573] */
    ldr.w   lr, [r3, #572]                  /* b[j+573] times its root, b[j+575] times its root */
    strh.w  r5, [r0, #118]                  /* r[j+59], in [-1870, 1870] */
    pkhbt   r5, r12, lr, lsl #16
    smlad   r5, r4, r5, r7
    smladx  r4, r4, r12, r6
    smmulr  r6, r5, r11
    mls     r6, r6, r10, r5
    smmulr  r5, r4, r11
    mls     r5, r5, r10, r4
    ldr     r4, [r1, #124]                  /* a[j+62], a[j+63] */
    ldr     r7, [r2, #124]                  /* b[j+62], b[j+63] */
    ldr.w   r12, [r1, #636]                 /* a[j+318], a[j+319] */
    strh.w  r6, [r0, #120]                  /* r[j+60], in [-1870, 1870] */
    pkhbt   r6, r7, r9
    smuad   r6, r4, r6
    smuadx  r4, r4, r7
    ldr.w   r7, [r2, #636]                  /* b[j+318], b[j+319] */
    ldr.w   r9, [r1, #1148]                 /* a[j+574], a[j+575] */
    strh.w  r5, [r0, #122]                  /* r[j+61], in [-1870, 1870] */
    pkhbt   r5, r7, r8
    smlad   r5, r12, r5, r6
    smladx  r7, r12, r7, r4
    ldr.w   r4, [r2, #1148]                 /* b[j+574], b[j+575] */
    pkhbt   r6, r4, lr
    smlad   r6, r9, r6, r5
    smladx  r4, r9, r4, r7
    smmulr  r5, r6, r11
    mls     r5, r5, r10, r6
    smmulr  r6, r4, r11
    mls     r6, r6, r10, r4
    strh.w  r5, [r0, #124]                  /* r[j+62], in [-1870, 1870] */
    strh.w  r6, [r0, #126]                  /* r[j+63], in [-1870, 1870] */
    ldr     r4, [sp, #0]
    adds    r0, #128
    adds    r1, #128
    adds    r2, #128
    adds    r3, #64
    cmp     r0, r4
    bne.w   .Lml_kem_dot_loop1_inner
    addw    sp, sp, #8
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_kem_dot, . - ml_kem_dot
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
