/* ntt-gen wrote ml_kem_mulcache.S (ring, digest e76b7f3c002204a3). */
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
 * void ml_kem_mulcache(int16_t cache[128], const int16_t b[256])
 *
 * What dot needs of one transformed b: cache[i] is b[2i+1] times pair i's root.
 * Input:   b must be in [-26631, 26631].
 * Output:  cache is in [-1664, 1664], and congruent to the result modulo 3329.
 * Overlap: cache must not overlap an input.
 * Align:   every array must be 4-byte aligned.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M4, with its DSP instructions.
 *
 * Odd coefficients times their roots: [-26631, 26631], to [-1664, 1664]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m.
 */
    .section .text.ml_kem_mulcache,"0x20000006",%progbits
    .p2align 2
    .global ml_kem_mulcache
    .type ml_kem_mulcache, %function
    .thumb_func
ml_kem_mulcache:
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
    /* Odd coefficients times their roots: [-26631, 26631], to [-1664, 1664] */
    /* q = 3329; zeta = 17 */
    movw    r2, #:lower16:.Lml_kem_mulcache_loop1_table
    movt    r2, #:upper16:.Lml_kem_mulcache_loop1_table
    ldrsh.w r3, [r1, #2]
    ldr.w   r4, [r2, #0]                    /* w = zeta^1: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r5, [r1, #6]
    ldr.w   r6, [r2, #4]                    /* w = zeta^129: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r7, [r1, #10]
    ldr.w   r12, [r2, #8]                   /* w = zeta^65: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r1, #14]
    ldr.w   r8, [r2, #12]                   /* w = zeta^193: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r9, [r1, #18]
    ldr.w   r10, [r2, #16]                  /* w = zeta^33: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r11, [r1, #22]
    mul     r3, r3, r4
    movw    r4, #3329                       /* q */
    smmulr  r3, r3, r4
    mul     r5, r5, r6
    smmulr  r5, r5, r4
    mul     r7, r7, r12
    smmulr  r7, r7, r4
    strh.w  r3, [r0, #0]
    mul     r3, lr, r8
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #2]
    mul     r5, r9, r10
    smmulr  r5, r5, r4
    strh    r7, [r0, #4]
    ldr     r6, [r2, #20]                   /* w = zeta^161: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r7, [r1, #26]
    ldr.w   r12, [r2, #24]                  /* w = zeta^97: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w lr, [r1, #30]
    ldr.w   r8, [r2, #28]                   /* w = zeta^225: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r9, [r1, #34]
    ldr.w   r10, [r2, #32]                  /* w = zeta^17: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #6]
    mul     r6, r11, r6
    smmulr  r6, r6, r4
    mul     r7, r7, r12
    smmulr  r7, r7, r4
    strh.w  r5, [r0, #8]
    mul     r3, lr, r8
    smmulr  r3, r3, r4
    strh.w  r6, [r0, #10]
    mul     r5, r9, r10
    smmulr  r5, r5, r4
    strh.w  r7, [r0, #12]
    ldrsh.w r6, [r1, #38]
    ldr.w   r7, [r2, #36]                   /* w = zeta^145: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #42]
    ldr.w   lr, [r2, #40]                   /* w = zeta^81: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #46]
    ldr.w   r9, [r2, #44]                   /* w = zeta^209: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #50]
    ldr.w   r11, [r2, #48]                  /* w = zeta^49: (w * -2^32 mod+- q) / q mod 2^32 */
    strh    r3, [r0, #14]
    muls    r6, r7, r6
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #16]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #18]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #20]
    ldrsh.w r3, [r1, #54]
    ldr.w   r7, [r2, #52]                   /* w = zeta^177: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #58]
    ldr.w   lr, [r2, #56]                   /* w = zeta^113: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #62]
    ldr.w   r9, [r2, #60]                   /* w = zeta^241: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #66]
    ldr.w   r11, [r2, #64]                  /* w = zeta^9: (w * -2^32 mod+- q) / q mod 2^32 */
    strh    r5, [r0, #22]
    muls    r3, r7, r3
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #24]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #26]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #28]
    ldrsh.w r5, [r1, #70]
    ldr.w   r7, [r2, #68]                   /* w = zeta^137: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #74]
    ldr.w   lr, [r2, #72]                   /* w = zeta^73: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #78]
    ldr.w   r9, [r2, #76]                   /* w = zeta^201: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #82]
    ldr.w   r11, [r2, #80]                  /* w = zeta^41: (w * -2^32 mod+- q) / q mod 2^32 */
    strh    r6, [r0, #30]
    muls    r5, r7, r5
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #32]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #34]
    mul     r5, r10, r11
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #36]
    ldrsh.w r6, [r1, #86]
    ldr.w   r7, [r2, #84]                   /* w = zeta^169: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #90]
    ldr.w   lr, [r2, #88]                   /* w = zeta^105: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #94]
    ldr.w   r9, [r2, #92]                   /* w = zeta^233: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #98]
    ldr.w   r11, [r2, #96]                  /* w = zeta^25: (w * -2^32 mod+- q) / q mod 2^32 */
    strh    r3, [r0, #38]
    muls    r6, r7, r6
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #40]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #42]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #44]
    ldrsh.w r3, [r1, #102]
    ldr.w   r7, [r2, #100]                  /* w = zeta^153: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #106]
    ldr.w   lr, [r2, #104]                  /* w = zeta^89: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #110]
    ldr.w   r9, [r2, #108]                  /* w = zeta^217: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #114]
    ldr.w   r11, [r2, #112]                 /* w = zeta^57: (w * -2^32 mod+- q) / q mod 2^32 */
    strh    r5, [r0, #46]
    muls    r3, r7, r3
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #48]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #50]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #52]
    ldrsh.w r5, [r1, #118]
    ldr.w   r7, [r2, #116]                  /* w = zeta^185: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #122]
    ldr.w   lr, [r2, #120]                  /* w = zeta^121: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #126]
    ldr.w   r9, [r2, #124]                  /* w = zeta^249: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #130]
    ldr.w   r11, [r2, #128]                 /* w = zeta^5: (w * -2^32 mod+- q) / q mod 2^32 */
    strh    r6, [r0, #54]
    muls    r5, r7, r5
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #56]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #58]
    mul     r5, r10, r11
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #60]
    ldrsh.w r6, [r1, #134]
    ldr.w   r7, [r2, #132]                  /* w = zeta^133: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #138]
    ldr.w   lr, [r2, #136]                  /* w = zeta^69: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #142]
    ldr.w   r9, [r2, #140]                  /* w = zeta^197: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #146]
    ldr.w   r11, [r2, #144]                 /* w = zeta^37: (w * -2^32 mod+- q) / q mod 2^32 */
    strh    r3, [r0, #62]
    muls    r6, r7, r6
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #64]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #66]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #68]
    ldrsh.w r3, [r1, #150]
    ldr.w   r7, [r2, #148]                  /* w = zeta^165: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #154]
    ldr.w   lr, [r2, #152]                  /* w = zeta^101: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #158]
    ldr.w   r9, [r2, #156]                  /* w = zeta^229: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #162]
    ldr.w   r11, [r2, #160]                 /* w = zeta^21: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #70]
    mul     r3, r3, r7
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #72]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #74]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #76]
    ldrsh.w r5, [r1, #166]
    ldr.w   r7, [r2, #164]                  /* w = zeta^149: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #170]
    ldr.w   lr, [r2, #168]                  /* w = zeta^85: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #174]
    ldr.w   r9, [r2, #172]                  /* w = zeta^213: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #178]
    ldr.w   r11, [r2, #176]                 /* w = zeta^53: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #78]
    mul     r5, r5, r7
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #80]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #82]
    mul     r5, r10, r11
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #84]
    ldrsh.w r6, [r1, #182]
    ldr.w   r7, [r2, #180]                  /* w = zeta^181: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #186]
    ldr.w   lr, [r2, #184]                  /* w = zeta^117: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #190]
    ldr.w   r9, [r2, #188]                  /* w = zeta^245: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #194]
    ldr.w   r11, [r2, #192]                 /* w = zeta^13: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #86]
    mul     r6, r6, r7
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #88]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #90]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #92]
    ldrsh.w r3, [r1, #198]
    ldr.w   r7, [r2, #196]                  /* w = zeta^141: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #202]
    ldr.w   lr, [r2, #200]                  /* w = zeta^77: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #206]
    ldr.w   r9, [r2, #204]                  /* w = zeta^205: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #210]
    ldr.w   r11, [r2, #208]                 /* w = zeta^45: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #94]
    mul     r3, r3, r7
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #96]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #98]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #100]
    ldrsh.w r5, [r1, #214]
    ldr.w   r7, [r2, #212]                  /* w = zeta^173: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #218]
    ldr.w   lr, [r2, #216]                  /* w = zeta^109: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #222]
    ldr.w   r9, [r2, #220]                  /* w = zeta^237: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #226]
    ldr.w   r11, [r2, #224]                 /* w = zeta^29: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #102]
    mul     r5, r5, r7
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #104]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #106]
    mul     r5, r10, r11
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #108]
    ldrsh.w r6, [r1, #230]
    ldr.w   r7, [r2, #228]                  /* w = zeta^157: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #234]
    ldr.w   lr, [r2, #232]                  /* w = zeta^93: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #238]
    ldr.w   r9, [r2, #236]                  /* w = zeta^221: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #242]
    ldr.w   r11, [r2, #240]                 /* w = zeta^61: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #110]
    mul     r6, r6, r7
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #112]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #114]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #116]
    ldrsh.w r3, [r1, #246]
    ldr.w   r7, [r2, #244]                  /* w = zeta^189: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #250]
    ldr.w   lr, [r2, #248]                  /* w = zeta^125: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #254]
    ldr.w   r9, [r2, #252]                  /* w = zeta^253: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #258]
    ldr.w   r11, [r2, #256]                 /* w = zeta^3: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #118]
    mul     r3, r3, r7
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #120]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #122]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #124]
    ldrsh.w r5, [r1, #262]
    ldr.w   r7, [r2, #260]                  /* w = zeta^131: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #266]
    ldr.w   lr, [r2, #264]                  /* w = zeta^67: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #270]
    ldr.w   r9, [r2, #268]                  /* w = zeta^195: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #274]
    ldr.w   r11, [r2, #272]                 /* w = zeta^35: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #126]
    mul     r5, r5, r7
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #128]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #130]
    mul     r5, r10, r11
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #132]
    ldrsh.w r6, [r1, #278]
    ldr.w   r7, [r2, #276]                  /* w = zeta^163: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #282]
    ldr.w   lr, [r2, #280]                  /* w = zeta^99: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #286]
    ldr.w   r9, [r2, #284]                  /* w = zeta^227: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #290]
    ldr.w   r11, [r2, #288]                 /* w = zeta^19: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #134]
    mul     r6, r6, r7
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #136]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #138]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #140]
    ldrsh.w r3, [r1, #294]
    ldr.w   r7, [r2, #292]                  /* w = zeta^147: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #298]
    ldr.w   lr, [r2, #296]                  /* w = zeta^83: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #302]
    ldr.w   r9, [r2, #300]                  /* w = zeta^211: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #306]
    ldr.w   r11, [r2, #304]                 /* w = zeta^51: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #142]
    mul     r3, r3, r7
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #144]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #146]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #148]
    ldrsh.w r5, [r1, #310]
    ldr.w   r7, [r2, #308]                  /* w = zeta^179: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #314]
    ldr.w   lr, [r2, #312]                  /* w = zeta^115: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #318]
    ldr.w   r9, [r2, #316]                  /* w = zeta^243: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #322]
    ldr.w   r11, [r2, #320]                 /* w = zeta^11: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #150]
    mul     r5, r5, r7
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #152]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #154]
    mul     r5, r10, r11
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #156]
    ldrsh.w r6, [r1, #326]
    ldr.w   r7, [r2, #324]                  /* w = zeta^139: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #330]
    ldr.w   lr, [r2, #328]                  /* w = zeta^75: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #334]
    ldr.w   r9, [r2, #332]                  /* w = zeta^203: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #338]
    ldr.w   r11, [r2, #336]                 /* w = zeta^43: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #158]
    mul     r6, r6, r7
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #160]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #162]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #164]
    ldrsh.w r3, [r1, #342]
    ldr.w   r7, [r2, #340]                  /* w = zeta^171: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #346]
    ldr.w   lr, [r2, #344]                  /* w = zeta^107: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #350]
    ldr.w   r9, [r2, #348]                  /* w = zeta^235: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #354]
    ldr.w   r11, [r2, #352]                 /* w = zeta^27: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #166]
    mul     r3, r3, r7
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #168]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #170]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #172]
    ldrsh.w r5, [r1, #358]
    ldr.w   r7, [r2, #356]                  /* w = zeta^155: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #362]
    ldr.w   lr, [r2, #360]                  /* w = zeta^91: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #366]
    ldr.w   r9, [r2, #364]                  /* w = zeta^219: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #370]
    ldr.w   r11, [r2, #368]                 /* w = zeta^59: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #174]
    mul     r5, r5, r7
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #176]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #178]
    mul     r5, r10, r11
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #180]
    ldrsh.w r6, [r1, #374]
    ldr.w   r7, [r2, #372]                  /* w = zeta^187: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #378]
    ldr.w   lr, [r2, #376]                  /* w = zeta^123: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #382]
    ldr.w   r9, [r2, #380]                  /* w = zeta^251: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #386]
    ldr.w   r11, [r2, #384]                 /* w = zeta^7: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #182]
    mul     r6, r6, r7
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #184]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #186]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #188]
    ldrsh.w r3, [r1, #390]
    ldr.w   r7, [r2, #388]                  /* w = zeta^135: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #394]
    ldr.w   lr, [r2, #392]                  /* w = zeta^71: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #398]
    ldr.w   r9, [r2, #396]                  /* w = zeta^199: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #402]
    ldr.w   r11, [r2, #400]                 /* w = zeta^39: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #190]
    mul     r3, r3, r7
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #192]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #194]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #196]
    ldrsh.w r5, [r1, #406]
    ldr.w   r7, [r2, #404]                  /* w = zeta^167: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #410]
    ldr.w   lr, [r2, #408]                  /* w = zeta^103: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #414]
    ldr.w   r9, [r2, #412]                  /* w = zeta^231: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #418]
    ldr.w   r11, [r2, #416]                 /* w = zeta^23: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #198]
    mul     r5, r5, r7
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #200]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #202]
    mul     r5, r10, r11
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #204]
    ldrsh.w r6, [r1, #422]
    ldr.w   r7, [r2, #420]                  /* w = zeta^151: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #426]
    ldr.w   lr, [r2, #424]                  /* w = zeta^87: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #430]
    ldr.w   r9, [r2, #428]                  /* w = zeta^215: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #434]
    ldr.w   r11, [r2, #432]                 /* w = zeta^55: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #206]
    mul     r6, r6, r7
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #208]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #210]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #212]
    ldrsh.w r3, [r1, #438]
    ldr.w   r7, [r2, #436]                  /* w = zeta^183: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #442]
    ldr.w   lr, [r2, #440]                  /* w = zeta^119: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #446]
    ldr.w   r9, [r2, #444]                  /* w = zeta^247: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #450]
    ldr.w   r11, [r2, #448]                 /* w = zeta^15: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #214]
    mul     r3, r3, r7
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #216]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #218]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #220]
    ldrsh.w r5, [r1, #454]
    ldr.w   r7, [r2, #452]                  /* w = zeta^143: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #458]
    ldr.w   lr, [r2, #456]                  /* w = zeta^79: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #462]
    ldr.w   r9, [r2, #460]                  /* w = zeta^207: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #466]
    ldr.w   r11, [r2, #464]                 /* w = zeta^47: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #222]
    mul     r5, r5, r7
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #224]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #226]
    mul     r5, r10, r11
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #228]
    ldrsh.w r6, [r1, #470]
    ldr.w   r7, [r2, #468]                  /* w = zeta^175: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #474]
    ldr.w   lr, [r2, #472]                  /* w = zeta^111: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #478]
    ldr.w   r9, [r2, #476]                  /* w = zeta^239: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #482]
    ldr.w   r11, [r2, #480]                 /* w = zeta^31: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r3, [r0, #230]
    mul     r6, r6, r7
    smmulr  r6, r6, r4
    mul     r3, r12, lr
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #232]
    mul     r5, r8, r9
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #234]
    mul     r6, r10, r11
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #236]
    ldrsh.w r3, [r1, #486]
    ldr.w   r7, [r2, #484]                  /* w = zeta^159: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #490]
    ldr.w   lr, [r2, #488]                  /* w = zeta^95: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #494]
    ldr.w   r9, [r2, #492]                  /* w = zeta^223: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r10, [r1, #498]
    ldr.w   r11, [r2, #496]                 /* w = zeta^63: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r5, [r0, #238]
    mul     r3, r3, r7
    smmulr  r3, r3, r4
    mul     r5, r12, lr
    smmulr  r5, r5, r4
    strh.w  r6, [r0, #240]
    mul     r6, r8, r9
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #242]
    mul     r3, r10, r11
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #244]
    ldrsh.w r5, [r1, #502]
    ldr.w   r7, [r2, #500]                  /* w = zeta^191: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r12, [r1, #506]
    ldr.w   lr, [r2, #504]                  /* w = zeta^127: (w * -2^32 mod+- q) / q mod 2^32 */
    ldrsh.w r8, [r1, #510]
    ldr.w   r9, [r2, #508]                  /* w = zeta^255: (w * -2^32 mod+- q) / q mod 2^32 */
    strh.w  r6, [r0, #246]
    mul     r5, r5, r7
    smmulr  r5, r5, r4
    mul     r6, r12, lr
    smmulr  r6, r6, r4
    strh.w  r3, [r0, #248]
    mul     r3, r8, r9
    smmulr  r3, r3, r4
    strh.w  r5, [r0, #250]
    strh.w  r6, [r0, #252]
    strh.w  r3, [r0, #254]
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_kem_mulcache, . - ml_kem_mulcache
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_mulcache,"a",%progbits
    .p2align 2
.Lml_kem_mulcache_loop1_table:
    .word 0x014eab2e /* w = zeta^1: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfeb154d2 /* w = zeta^129: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd4522111 /* w = zeta^65: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2baddeef /* w = zeta^193: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2cd52aae /* w = zeta^33: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd32ad552 /* w = zeta^161: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcbb540d4 /* w = zeta^97: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x344abf2c /* w = zeta^225: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7de29fcc /* w = zeta^17: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x821d6034 /* w = zeta^145: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x379942fb /* w = zeta^81: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc866bd05 /* w = zeta^209: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xaff27732 /* w = zeta^49: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x500d88ce /* w = zeta^177: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x54970813 /* w = zeta^113: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xab68f7ed /* w = zeta^241: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6c5a2074 /* w = zeta^9: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x93a5df8c /* w = zeta^137: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xccb52d24 /* w = zeta^73: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x334ad2dc /* w = zeta^201: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xfc4f0d9c /* w = zeta^41: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x03b0f264 /* w = zeta^169: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x11eaedee /* w = zeta^105: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xee151212 /* w = zeta^233: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a22e99f /* w = zeta^25: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc5dd1661 /* w = zeta^153: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5cbdca0 /* w = zeta^89: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5a342360 /* w = zeta^217: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7da790a /* w = zeta^57: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x182586f6 /* w = zeta^185: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xea8b7f1e /* w = zeta^121: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x157480e2 /* w = zeta^249: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x82f5ed15 /* w = zeta^5: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7d0a12eb /* w = zeta^133: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7ef63bd4 /* w = zeta^69: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8109c42c /* w = zeta^197: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd6795921 /* w = zeta^37: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2986a6df /* w = zeta^165: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8992f4b2 /* w = zeta^101: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x766d0b4e /* w = zeta^229: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8e08c440 /* w = zeta^21: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x71f73bc0 /* w = zeta^149: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4935720b /* w = zeta^85: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb6ca8df5 /* w = zeta^213: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7059d1b5 /* w = zeta^53: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8fa62e4b /* w = zeta^181: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xcea1560d /* w = zeta^117: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x315ea9f3 /* w = zeta^245: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x483585bb /* w = zeta^13: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb7ca7a45 /* w = zeta^141: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb17c3186 /* w = zeta^77: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4e83ce7a /* w = zeta^205: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbb67bcf1 /* w = zeta^45: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4498430f /* w = zeta^173: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb7a31ad7 /* w = zeta^109: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x485ce529 /* w = zeta^237: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x385e2025 /* w = zeta^29: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc7a1dfdb /* w = zeta^157: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb3b7194d /* w = zeta^93: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4c48e6b3 /* w = zeta^221: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x149bf401 /* w = zeta^61: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xeb640bff /* w = zeta^189: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x314afa3c /* w = zeta^125: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xceb505c4 /* w = zeta^253: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x79cf3ed4 /* w = zeta^3: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x8630c12c /* w = zeta^131: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb0b7545c /* w = zeta^67: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f48aba4 /* w = zeta^195: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x9ca52e5f /* w = zeta^35: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x635ad1a1 /* w = zeta^163: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xf79e2ee9 /* w = zeta^99: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0861d117 /* w = zeta^227: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1cd665a9 /* w = zeta^19: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe3299a57 /* w = zeta^147: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc4049d2f /* w = zeta^83: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3bfb62d1 /* w = zeta^211: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa0b88f57 /* w = zeta^51: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5f4770a9 /* w = zeta^179: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7e801d88 /* w = zeta^115: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x817fe278 /* w = zeta^243: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x51bea291 /* w = zeta^11: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xae415d6f /* w = zeta^139: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1887f58b /* w = zeta^75: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe7780a75 /* w = zeta^203: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd53e5daa /* w = zeta^43: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2ac1a256 /* w = zeta^171: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x3a369957 /* w = zeta^107: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc5c966a9 /* w = zeta^235: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa169bcca /* w = zeta^27: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5e964336 /* w = zeta^155: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2b2410eb /* w = zeta^91: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd4dbef15 /* w = zeta^219: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbda2a4b8 /* w = zeta^59: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x425d5b48 /* w = zeta^187: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xc77a806c /* w = zeta^123: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x38857f94 /* w = zeta^251: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd7a0a4e0 /* w = zeta^7: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x285f5b20 /* w = zeta^135: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x53f98a58 /* w = zeta^71: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xac0675a8 /* w = zeta^199: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1efd9db9 /* w = zeta^39: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe1026247 /* w = zeta^167: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4ee63d0f /* w = zeta^103: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb119c2f1 /* w = zeta^231: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x57e58be2 /* w = zeta^23: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa81a741e /* w = zeta^151: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa555be54 /* w = zeta^87: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5aaa41ac /* w = zeta^215: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xd565bd19 /* w = zeta^55: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x2a9a42e7 /* w = zeta^183: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x442224c2 /* w = zeta^119: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbbdddb3e /* w = zeta^247: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x846bf7b2 /* w = zeta^15: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x7b94084e /* w = zeta^143: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5d33e851 /* w = zeta^79: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa2cc17af /* w = zeta^207: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x901c4c98 /* w = zeta^47: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x6fe3b368 /* w = zeta^175: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x4f214c35 /* w = zeta^111: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xb0deb3cb /* w = zeta^239: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa24249ac /* w = zeta^31: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5dbdb654 /* w = zeta^159: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xe1b38fba /* w = zeta^95: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x1e4c7046 /* w = zeta^223: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x440e750b /* w = zeta^63: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xbbf18af5 /* w = zeta^191: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0xa5a47d31 /* w = zeta^127: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x5a5b82cf /* w = zeta^255: (w * -2^32 mod+- q) / q mod 2^32 */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
