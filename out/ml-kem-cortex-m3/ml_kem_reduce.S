/* ntt-gen wrote ml_kem_reduce.S (ring, digest 35d5c4268c94fc7b). */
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
 * void ml_kem_reduce(int16_t a[256])
 *
 * Reduces each coefficient of a. In place.
 * Input:   a may hold any values.
 * Output:  a is in [0, 3328], and congruent to the result modulo 3329.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M3.
 *
 * Reduction of [-32768, 32767], to [0, 3328]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m.
 *   K rounds Plantard's product ((p >> 16) + K) * q >> 16, where p is the low word of an operand times its
 *   twiddle's word, or a sum of such.
 */
    .section .text.ml_kem_reduce,"0x20000006",%progbits
    .p2align 2
    .global ml_kem_reduce
    .type ml_kem_reduce, %function
    .thumb_func
ml_kem_reduce:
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
    /* Reduction of [-32768, 32767], to [0, 3328] */
    /* q = 3329 */
    movw    r10, #0xafb7
    movt    r10, #0x13                      /* (1 * -2^32 mod+- q) / q mod 2^32 */
    mov.w   r9, #0xa0000                    /* the rounding constant K << 16 */
    movw    r8, #3329                       /* q */
    addw    r11, r0, #512
.Lml_kem_reduce_loop1_inner:
    ldrsh.w r1, [r0, #0]
    ldrsh.w r2, [r0, #2]
    ldrsh.w r3, [r0, #4]
    ldrsh.w r4, [r0, #6]
    ldrsh.w r5, [r0, #8]
    ldrsh.w r6, [r0, #10]
    ldrsh.w r7, [r0, #12]
    ldrsh.w r12, [r0, #14]
    ldrsh.w lr, [r0, #16]
    mla     r1, r1, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsrs    r1, r1, #16
    strh    r1, [r0, #0]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsrs    r2, r2, #16
    strh    r2, [r0, #2]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsrs    r3, r3, #16
    strh    r3, [r0, #4]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsrs    r4, r4, #16
    strh    r4, [r0, #6]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsrs    r5, r5, #16
    strh    r5, [r0, #8]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsrs    r6, r6, #16
    strh    r6, [r0, #10]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsrs    r7, r7, #16
    strh    r7, [r0, #12]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsrs    r1, r1, #16
    strh    r1, [r0, #14]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #18]
    ldrsh.w r3, [r0, #20]
    ldrsh.w r4, [r0, #22]
    ldrsh.w r5, [r0, #24]
    ldrsh.w r6, [r0, #26]
    ldrsh.w r7, [r0, #28]
    ldrsh.w r12, [r0, #30]
    ldrsh.w lr, [r0, #32]
    strh.w  r1, [r0, #16]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsrs    r2, r2, #16
    strh    r2, [r0, #18]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsrs    r3, r3, #16
    strh    r3, [r0, #20]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsrs    r4, r4, #16
    strh    r4, [r0, #22]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsrs    r5, r5, #16
    strh    r5, [r0, #24]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsrs    r6, r6, #16
    strh    r6, [r0, #26]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsrs    r7, r7, #16
    strh    r7, [r0, #28]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsrs    r1, r1, #16
    strh    r1, [r0, #30]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #34]
    ldrsh.w r3, [r0, #36]
    ldrsh.w r4, [r0, #38]
    ldrsh.w r5, [r0, #40]
    ldrsh.w r6, [r0, #42]
    ldrsh.w r7, [r0, #44]
    ldrsh.w r12, [r0, #46]
    ldrsh.w lr, [r0, #48]
    strh.w  r1, [r0, #32]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsrs    r2, r2, #16
    strh    r2, [r0, #34]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsrs    r3, r3, #16
    strh    r3, [r0, #36]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsrs    r4, r4, #16
    strh    r4, [r0, #38]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsrs    r5, r5, #16
    strh    r5, [r0, #40]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsrs    r6, r6, #16
    strh    r6, [r0, #42]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsrs    r7, r7, #16
    strh    r7, [r0, #44]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsrs    r1, r1, #16
    strh    r1, [r0, #46]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #50]
    ldrsh.w r3, [r0, #52]
    ldrsh.w r4, [r0, #54]
    ldrsh.w r5, [r0, #56]
    ldrsh.w r6, [r0, #58]
    ldrsh.w r7, [r0, #60]
    ldrsh.w r12, [r0, #62]
    ldrsh.w lr, [r0, #64]
    strh.w  r1, [r0, #48]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsrs    r2, r2, #16
    strh    r2, [r0, #50]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsrs    r3, r3, #16
    strh    r3, [r0, #52]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsrs    r4, r4, #16
    strh    r4, [r0, #54]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsrs    r5, r5, #16
    strh    r5, [r0, #56]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsrs    r6, r6, #16
    strh    r6, [r0, #58]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsrs    r7, r7, #16
    strh    r7, [r0, #60]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsrs    r1, r1, #16
    strh    r1, [r0, #62]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #66]
    ldrsh.w r3, [r0, #68]
    ldrsh.w r4, [r0, #70]
    ldrsh.w r5, [r0, #72]
    ldrsh.w r6, [r0, #74]
    ldrsh.w r7, [r0, #76]
    ldrsh.w r12, [r0, #78]
    ldrsh.w lr, [r0, #80]
    strh.w  r1, [r0, #64]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #66]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #68]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #70]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #72]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #74]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #76]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #78]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #82]
    ldrsh.w r3, [r0, #84]
    ldrsh.w r4, [r0, #86]
    ldrsh.w r5, [r0, #88]
    ldrsh.w r6, [r0, #90]
    ldrsh.w r7, [r0, #92]
    ldrsh.w r12, [r0, #94]
    ldrsh.w lr, [r0, #96]
    strh.w  r1, [r0, #80]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #82]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #84]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #86]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #88]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #90]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #92]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #94]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #98]
    ldrsh.w r3, [r0, #100]
    ldrsh.w r4, [r0, #102]
    ldrsh.w r5, [r0, #104]
    ldrsh.w r6, [r0, #106]
    ldrsh.w r7, [r0, #108]
    ldrsh.w r12, [r0, #110]
    ldrsh.w lr, [r0, #112]
    strh.w  r1, [r0, #96]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #98]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #100]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #102]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #104]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #106]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #108]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #110]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #114]
    ldrsh.w r3, [r0, #116]
    ldrsh.w r4, [r0, #118]
    ldrsh.w r5, [r0, #120]
    ldrsh.w r6, [r0, #122]
    ldrsh.w r7, [r0, #124]
    ldrsh.w r12, [r0, #126]
    ldrsh.w lr, [r0, #128]
    strh.w  r1, [r0, #112]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #114]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #116]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #118]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #120]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #122]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #124]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #126]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #130]
    ldrsh.w r3, [r0, #132]
    ldrsh.w r4, [r0, #134]
    ldrsh.w r5, [r0, #136]
    ldrsh.w r6, [r0, #138]
    ldrsh.w r7, [r0, #140]
    ldrsh.w r12, [r0, #142]
    ldrsh.w lr, [r0, #144]
    strh.w  r1, [r0, #128]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #130]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #132]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #134]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #136]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #138]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #140]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #142]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #146]
    ldrsh.w r3, [r0, #148]
    ldrsh.w r4, [r0, #150]
    ldrsh.w r5, [r0, #152]
    ldrsh.w r6, [r0, #154]
    ldrsh.w r7, [r0, #156]
    ldrsh.w r12, [r0, #158]
    ldrsh.w lr, [r0, #160]
    strh.w  r1, [r0, #144]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #146]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #148]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #150]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #152]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #154]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #156]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #158]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #162]
    ldrsh.w r3, [r0, #164]
    ldrsh.w r4, [r0, #166]
    ldrsh.w r5, [r0, #168]
    ldrsh.w r6, [r0, #170]
    ldrsh.w r7, [r0, #172]
    ldrsh.w r12, [r0, #174]
    ldrsh.w lr, [r0, #176]
    strh.w  r1, [r0, #160]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #162]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #164]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #166]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #168]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #170]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #172]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #174]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #178]
    ldrsh.w r3, [r0, #180]
    ldrsh.w r4, [r0, #182]
    ldrsh.w r5, [r0, #184]
    ldrsh.w r6, [r0, #186]
    ldrsh.w r7, [r0, #188]
    ldrsh.w r12, [r0, #190]
    ldrsh.w lr, [r0, #192]
    strh.w  r1, [r0, #176]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #178]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #180]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #182]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #184]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #186]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #188]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #190]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #194]
    ldrsh.w r3, [r0, #196]
    ldrsh.w r4, [r0, #198]
    ldrsh.w r5, [r0, #200]
    ldrsh.w r6, [r0, #202]
    ldrsh.w r7, [r0, #204]
    ldrsh.w r12, [r0, #206]
    ldrsh.w lr, [r0, #208]
    strh.w  r1, [r0, #192]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #194]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #196]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #198]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #200]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #202]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #204]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #206]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #210]
    ldrsh.w r3, [r0, #212]
    ldrsh.w r4, [r0, #214]
    ldrsh.w r5, [r0, #216]
    ldrsh.w r6, [r0, #218]
    ldrsh.w r7, [r0, #220]
    ldrsh.w r12, [r0, #222]
    ldrsh.w lr, [r0, #224]
    strh.w  r1, [r0, #208]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #210]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #212]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #214]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #216]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #218]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #220]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #222]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #226]
    ldrsh.w r3, [r0, #228]
    ldrsh.w r4, [r0, #230]
    ldrsh.w r5, [r0, #232]
    ldrsh.w r6, [r0, #234]
    ldrsh.w r7, [r0, #236]
    ldrsh.w r12, [r0, #238]
    ldrsh.w lr, [r0, #240]
    strh.w  r1, [r0, #224]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #226]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #228]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #230]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #232]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #234]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #236]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #238]
    mla     r1, lr, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    ldrsh.w r2, [r0, #242]
    ldrsh.w r3, [r0, #244]
    ldrsh.w r4, [r0, #246]
    ldrsh.w r5, [r0, #248]
    ldrsh.w r6, [r0, #250]
    ldrsh.w r7, [r0, #252]
    ldrsh.w r12, [r0, #254]
    strh.w  r1, [r0, #240]
    mla     r2, r2, r10, r9
    lsr.w   r2, r2, #16
    mul     r2, r2, r8
    lsr.w   r2, r2, #16
    strh.w  r2, [r0, #242]
    mla     r3, r3, r10, r9
    lsr.w   r3, r3, #16
    mul     r3, r3, r8
    lsr.w   r3, r3, #16
    strh.w  r3, [r0, #244]
    mla     r4, r4, r10, r9
    lsr.w   r4, r4, #16
    mul     r4, r4, r8
    lsr.w   r4, r4, #16
    strh.w  r4, [r0, #246]
    mla     r5, r5, r10, r9
    lsr.w   r5, r5, #16
    mul     r5, r5, r8
    lsr.w   r5, r5, #16
    strh.w  r5, [r0, #248]
    mla     r6, r6, r10, r9
    lsr.w   r6, r6, #16
    mul     r6, r6, r8
    lsr.w   r6, r6, #16
    strh.w  r6, [r0, #250]
    mla     r7, r7, r10, r9
    lsr.w   r7, r7, #16
    mul     r7, r7, r8
    lsr.w   r7, r7, #16
    strh.w  r7, [r0, #252]
    mla     r1, r12, r10, r9
    lsr.w   r1, r1, #16
    mul     r1, r1, r8
    lsr.w   r1, r1, #16
    strh.w  r1, [r0, #254]
    addw    r0, r0, #256
    cmp.w   r0, r11
    bne.w   .Lml_kem_reduce_loop1_inner
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_kem_reduce, . - ml_kem_reduce
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
