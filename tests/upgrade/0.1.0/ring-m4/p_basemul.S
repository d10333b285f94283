/* ntt-gen wrote p_basemul.S, and replaces it on each run. */
/* To reproduce: ntt-gen --modulus 3329 --degree 32 --functions basemul,reduce --prefix p --target cortex-m4 */

#if !defined(__ARM_ARCH_ISA_THUMB) || __ARM_ARCH_ISA_THUMB < 2
#error "This code is for cortex-m4: it needs Thumb-2. Check -mcpu, or generate for your core."
#endif
#if !defined(__ARM_FEATURE_DSP)
#error "This code is for cortex-m4: it needs the DSP extension. Check -mcpu, or generate for your core."
#endif
#if !defined(__ARM_FEATURE_UNALIGNED)
#error "This code makes unaligned word accesses. Build without -mno-unaligned-access (arithmetic can instead be generated with --align 4)."
#endif
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "This code is for little-endian builds."
#endif

    .syntax unified
    .thumb
    .cfi_sections .debug_frame

/*
 * void p_basemul(int16_t r[32], const int16_t a[32], const int16_t b[32])
 *
 * The product of the transformed polynomials a and b.
 * Input:   a may hold any values; b may hold any values.
 * Output:  r is in [-2002, 2002], and congruent to the result modulo 3329.
 * Overlap: r may be a or b, but must not otherwise overlap an input.
 *
 * Ring: Z_3329[X]/(X^32 + 1).
 * Transform modulo 3329: 5 layers with the root of unity 56 of order 64, giving 32 remainders of 1
 * coefficient.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M4, with its DSP instructions.
 *
 * Products of degree 1: [-32768, 32767] by [-32768, 32767], to [-2002, 2002]
 */
    .section .text.p_basemul,"ax",%progbits
    .p2align 2
    .global p_basemul
    .type p_basemul, %function
    .thumb_func
p_basemul:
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
    /* Products of degree 1: [-32768, 32767] by [-32768, 32767], to [-2002, 2002] */
    ldr     r3, [r1, #0]
    ldr     r4, [r2, #0]
    ldr     r5, [r1, #4]
    ldr     r6, [r2, #4]
    ldr.w   r7, [r1, #8]
    ldr.w   r12, [r2, #8]
    ldr.w   lr, [r1, #12]
    smulbb  r8, r3, r4
    movw    r9, #44983
    movt    r9, #19                         /* round(1 * 2^32 / q) */
    smmulr  r10, r8, r9
    movw    r11, #3329                      /* q */
    mls     r8, r10, r11, r8
    smultt  r3, r3, r4
    smmulr  r4, r3, r9
    mls     r4, r4, r11, r3
    strh.w  r8, [r0, #0]
    smulbb  r3, r5, r6
    smmulr  r8, r3, r9
    mls     r3, r8, r11, r3
    strh.w  r4, [r0, #2]
    smultt  r5, r5, r6
    smmulr  r4, r5, r9
    mls     r4, r4, r11, r5
    strh.w  r3, [r0, #4]
    smulbb  r3, r7, r12
    smmulr  r5, r3, r9
    mls     r5, r5, r11, r3
    strh.w  r4, [r0, #6]
    smultt  r7, r7, r12
    smmulr  r3, r7, r9
    mls     r3, r3, r11, r7
    strh    r5, [r0, #8]
    ldr     r4, [r2, #12]
    ldr     r5, [r1, #16]
    ldr     r6, [r2, #16]
    ldr.w   r7, [r1, #20]
    ldr.w   r12, [r2, #20]
    ldr.w   r8, [r1, #24]
    strh.w  r3, [r0, #10]
    smulbb  r3, lr, r4
    smmulr  r10, r3, r9
    mls     r3, r10, r11, r3
    smultt  r4, lr, r4
    smmulr  lr, r4, r9
    mls     r4, lr, r11, r4
    strh.w  r3, [r0, #12]
    smulbb  r3, r5, r6
    smmulr  lr, r3, r9
    mls     r3, lr, r11, r3
    strh.w  r4, [r0, #14]
    smultt  r5, r5, r6
    smmulr  r4, r5, r9
    mls     r4, r4, r11, r5
    strh.w  r3, [r0, #16]
    smulbb  r3, r7, r12
    smmulr  r5, r3, r9
    mls     r5, r5, r11, r3
    strh.w  r4, [r0, #18]
    smultt  r7, r7, r12
    smmulr  r3, r7, r9
    mls     r3, r3, r11, r7
    strh    r5, [r0, #20]
    ldr     r4, [r2, #24]
    ldr     r5, [r1, #28]
    ldr     r6, [r2, #28]
    ldr.w   r7, [r1, #32]
    ldr.w   r12, [r2, #32]
    ldr.w   lr, [r1, #36]
    strh.w  r3, [r0, #22]
    smulbb  r3, r8, r4
    smmulr  r10, r3, r9
    mls     r3, r10, r11, r3
    smultt  r4, r8, r4
    smmulr  r8, r4, r9
    mls     r4, r8, r11, r4
    strh.w  r3, [r0, #24]
    smulbb  r3, r5, r6
    smmulr  r8, r3, r9
    mls     r3, r8, r11, r3
    strh.w  r4, [r0, #26]
    smultt  r5, r5, r6
    smmulr  r4, r5, r9
    mls     r4, r4, r11, r5
    strh.w  r3, [r0, #28]
    smulbb  r3, r7, r12
    smmulr  r5, r3, r9
    mls     r5, r5, r11, r3
    strh.w  r4, [r0, #30]
    smultt  r7, r7, r12
    smmulr  r3, r7, r9
    mls     r3, r3, r11, r7
    strh    r5, [r0, #32]
    ldr     r4, [r2, #36]
    ldr     r5, [r1, #40]
    ldr     r6, [r2, #40]
    ldr.w   r7, [r1, #44]
    ldr.w   r12, [r2, #44]
    ldr.w   r8, [r1, #48]
    strh.w  r3, [r0, #34]
    smulbb  r3, lr, r4
    smmulr  r10, r3, r9
    mls     r3, r10, r11, r3
    smultt  r4, lr, r4
    smmulr  lr, r4, r9
    mls     r4, lr, r11, r4
    strh.w  r3, [r0, #36]
    smulbb  r3, r5, r6
    smmulr  lr, r3, r9
    mls     r3, lr, r11, r3
    strh.w  r4, [r0, #38]
    smultt  r5, r5, r6
    smmulr  r4, r5, r9
    mls     r4, r4, r11, r5
    strh.w  r3, [r0, #40]
    smulbb  r3, r7, r12
    smmulr  r5, r3, r9
    mls     r5, r5, r11, r3
    strh.w  r4, [r0, #42]
    smultt  r7, r7, r12
    smmulr  r3, r7, r9
    mls     r3, r3, r11, r7
    strh    r5, [r0, #44]
    ldr     r4, [r2, #48]
    ldr     r5, [r1, #52]
    ldr     r6, [r2, #52]
    ldr.w   r7, [r1, #56]
    ldr.w   r12, [r2, #56]
    ldr.w   lr, [r1, #60]
    strh.w  r3, [r0, #46]
    smulbb  r3, r8, r4
    smmulr  r10, r3, r9
    mls     r3, r10, r11, r3
    smultt  r4, r8, r4
    smmulr  r8, r4, r9
    mls     r4, r8, r11, r4
    strh.w  r3, [r0, #48]
    smulbb  r3, r5, r6
    smmulr  r8, r3, r9
    mls     r3, r8, r11, r3
    strh.w  r4, [r0, #50]
    smultt  r5, r5, r6
    smmulr  r4, r5, r9
    mls     r4, r4, r11, r5
    strh.w  r3, [r0, #52]
    smulbb  r3, r7, r12
    smmulr  r5, r3, r9
    mls     r5, r5, r11, r3
    strh.w  r4, [r0, #54]
    smultt  r7, r7, r12
    smmulr  r3, r7, r9
    mls     r3, r3, r11, r7
    strh    r5, [r0, #56]
    ldr     r4, [r2, #60]
    strh.w  r3, [r0, #58]
    smulbb  r3, lr, r4
    smmulr  r5, r3, r9
    mls     r5, r5, r11, r3
    smultt  r4, lr, r4
    smmulr  r3, r4, r9
    mls     r3, r3, r11, r4
    strh    r5, [r0, #60]
    strh    r3, [r0, #62]
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size p_basemul, . - p_basemul
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
