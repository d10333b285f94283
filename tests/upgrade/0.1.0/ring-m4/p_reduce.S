/* ntt-gen wrote p_reduce.S, and replaces it on each run. */
/* To reproduce: ntt-gen --modulus 3329 --degree 32 --functions basemul,reduce --prefix p --target cortex-m4 */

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
    .cfi_sections .debug_frame

/*
 * void p_reduce(int16_t a[32])
 *
 * Reduces each coefficient of a. In place.
 * Input:   a may hold any values.
 * Output:  a is in [0, 3328], and congruent to the result modulo 3329.
 *
 * Ring: Z_3329[X]/(X^32 + 1).
 * Transform modulo 3329: 5 layers with the root of unity 56 of order 64, giving 32 remainders of 1
 * coefficient.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M4, with its DSP instructions.
 *
 * Reduction of [-32768, 32767], to [0, 3328]
 */
    .section .text.p_reduce,"ax",%progbits
    .p2align 2
    .global p_reduce
    .type p_reduce, %function
    .thumb_func
p_reduce:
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
    /* Reduction of [-32768, 32767], to [0, 3328] */
    ldrsh.w r1, [r0, #0]
    ldrsh.w r2, [r0, #2]
    ldrsh.w r3, [r0, #4]
    ldrsh.w r4, [r0, #6]
    ldrsh.w r5, [r0, #8]
    ldrsh.w r6, [r0, #10]
    ldrsh.w r7, [r0, #12]
    ldrsh.w r12, [r0, #14]
    ldrsh.w lr, [r0, #16]
    movw    r8, #44983
    movt    r8, #19                         /* (1 * -2^32 mod q) / q mod 2^32 */
    mov.w   r9, #655360                     /* the rounding constant K << 16 */
    mla     r1, r1, r8, r9
    movw    r10, #3329                      /* q */
    umull   r1, r11, r1, r10
    mla     r2, r2, r8, r9
    umull   r2, r1, r2, r10
    strh.w  r11, [r0, #0]
    mla     r3, r3, r8, r9
    umull   r3, r2, r3, r10
    strh.w  r1, [r0, #2]
    mla     r4, r4, r8, r9
    umull   r4, r1, r4, r10
    strh.w  r2, [r0, #4]
    mla     r5, r5, r8, r9
    umull   r5, r2, r5, r10
    strh.w  r1, [r0, #6]
    mla     r6, r6, r8, r9
    umull   r6, r1, r6, r10
    strh.w  r2, [r0, #8]
    mla     r7, r7, r8, r9
    umull   r7, r2, r7, r10
    strh.w  r1, [r0, #10]
    mla     r1, r12, r8, r9
    umull   r1, r3, r1, r10
    strh.w  r2, [r0, #12]
    mla     r1, lr, r8, r9
    umull   r1, r2, r1, r10
    strh.w  r3, [r0, #14]
    ldrsh.w r1, [r0, #18]
    ldrsh.w r3, [r0, #20]
    ldrsh.w r4, [r0, #22]
    ldrsh.w r5, [r0, #24]
    ldrsh.w r6, [r0, #26]
    ldrsh.w r7, [r0, #28]
    ldrsh.w r12, [r0, #30]
    ldrsh.w lr, [r0, #32]
    ldrsh.w r11, [r0, #34]
    strh.w  r2, [r0, #16]
    mla     r1, r1, r8, r9
    umull   r1, r2, r1, r10
    mla     r3, r3, r8, r9
    umull   r3, r1, r3, r10
    strh.w  r2, [r0, #18]
    mla     r4, r4, r8, r9
    umull   r4, r2, r4, r10
    strh.w  r1, [r0, #20]
    mla     r5, r5, r8, r9
    umull   r5, r1, r5, r10
    strh.w  r2, [r0, #22]
    mla     r6, r6, r8, r9
    umull   r6, r2, r6, r10
    strh.w  r1, [r0, #24]
    mla     r7, r7, r8, r9
    umull   r7, r1, r7, r10
    strh.w  r2, [r0, #26]
    mla     r2, r12, r8, r9
    umull   r2, r3, r2, r10
    strh.w  r1, [r0, #28]
    mla     r1, lr, r8, r9
    umull   r1, r2, r1, r10
    strh.w  r3, [r0, #30]
    mla     r1, r11, r8, r9
    umull   r1, r3, r1, r10
    strh.w  r2, [r0, #32]
    ldrsh.w r1, [r0, #36]
    ldrsh.w r2, [r0, #38]
    ldrsh.w r4, [r0, #40]
    ldrsh.w r5, [r0, #42]
    ldrsh.w r6, [r0, #44]
    ldrsh.w r7, [r0, #46]
    ldrsh.w r12, [r0, #48]
    ldrsh.w lr, [r0, #50]
    ldrsh.w r11, [r0, #52]
    strh.w  r3, [r0, #34]
    mla     r1, r1, r8, r9
    umull   r1, r3, r1, r10
    mla     r2, r2, r8, r9
    umull   r2, r1, r2, r10
    strh.w  r3, [r0, #36]
    mla     r4, r4, r8, r9
    umull   r4, r2, r4, r10
    strh.w  r1, [r0, #38]
    mla     r5, r5, r8, r9
    umull   r5, r1, r5, r10
    strh.w  r2, [r0, #40]
    mla     r6, r6, r8, r9
    umull   r6, r2, r6, r10
    strh.w  r1, [r0, #42]
    mla     r7, r7, r8, r9
    umull   r7, r1, r7, r10
    strh.w  r2, [r0, #44]
    mla     r2, r12, r8, r9
    umull   r2, r3, r2, r10
    strh.w  r1, [r0, #46]
    mla     r1, lr, r8, r9
    umull   r1, r2, r1, r10
    strh.w  r3, [r0, #48]
    mla     r1, r11, r8, r9
    umull   r1, r3, r1, r10
    strh.w  r2, [r0, #50]
    ldrsh.w r1, [r0, #54]
    ldrsh.w r2, [r0, #56]
    ldrsh.w r4, [r0, #58]
    ldrsh.w r5, [r0, #60]
    ldrsh.w r6, [r0, #62]
    strh.w  r3, [r0, #52]
    mla     r1, r1, r8, r9
    umull   r1, r3, r1, r10
    mla     r2, r2, r8, r9
    umull   r2, r1, r2, r10
    strh.w  r3, [r0, #54]
    mla     r4, r4, r8, r9
    umull   r4, r2, r4, r10
    strh.w  r1, [r0, #56]
    mla     r5, r5, r8, r9
    umull   r5, r1, r5, r10
    strh.w  r2, [r0, #58]
    mla     r6, r6, r8, r9
    umull   r6, r2, r6, r10
    strh    r1, [r0, #60]
    strh    r2, [r0, #62]
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size p_reduce, . - p_reduce
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
