/* ntt-gen wrote ml_dsa_ntt.S (ring, digest aaa6054d1e30d820). */
/* To reproduce: ntt-gen --params ml-dsa --functions ntt,intt --bound ntt=8380416 --bound intt=8380416 --target cortex-m3 */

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
 * void ml_dsa_ntt(int32_t a[256])
 *
 * The forward transform of a. In place.
 * Input:   a must be in [-8380416, 8380416].
 * Output:  a is in [-210318592, 210318592], and congruent to the result modulo 8380417.
 *
 * Ring: Z_8380417[X]/(X^256 + 1).
 * Transform modulo 8380417: 8 layers with the root of unity 1753 of order 512, giving 256 remainders of 1
 * coefficient.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: Arm Cortex-M3.
 *
 * Layers 1-2 (Barrett): [-8380416, 8380416] to [-58703326, 58703326]
 * Layers 3-4 (Barrett): [-58703326, 58703326] to [-109132628, 109132628]
 * Layers 5-8 (Barrett): [-109132628, 109132628] to [-210318592, 210318592]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   x2[j] is coefficient j after 2 layers, times any scale that a later twiddle is to take out. x0 is the
 *   input. Equations hold modulo q, and 'in [low, high]' bounds the integer.
 *   w1, w2, ... are twiddles that change as a loop runs: a load gives their first values.
 */
    .section .text.ml_dsa_ntt,"0x20000006",%progbits
    .p2align 2
    .global ml_dsa_ntt
    .type ml_dsa_ntt, %function
    .thumb_func
ml_dsa_ntt:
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
    subw    sp, sp, #48
    .cfi_def_cfa_offset 88
    /* Layers 1-2 (Barrett): [-8380416, 8380416] to [-58703326, 58703326] */
    /* q = 8380417; zeta = 1753; j = 8*i for i = 0..7 */
    movw    r1, #0x92e0
    movt    r1, #0xffff                     /* w = zeta^128: round(w * 2^32 / q) >> 16 */
    str.w   r1, [sp, #0]
    movw    r1, #0x7567
    movt    r1, #0x39                       /* w = zeta^64 */
    str.w   r1, [sp, #4]
    movw    r1, #0x6569
    movt    r1, #0x39                       /* w = zeta^192 */
    str.w   r1, [sp, #8]
    movw    r11, #0xe001
    movt    r11, #0x7f                      /* q */
    movw    r10, #47881                     /* w = zeta^128: round(w * 2^32 / q) mod 2^16 */
    movw    r9, #0x7e01
    movt    r9, #0xffc9                     /* w = zeta^128 */
    movw    r8, #29447                      /* w = zeta^64: round(w * 2^32 / q) >> 16 */
    movw    lr, #36606                      /* w = zeta^64: round(w * 2^32 / q) mod 2^16 */
    addw    r1, r0, #256
    str.w   r1, [sp, #12]
.Lml_dsa_ntt_loop1_inner:
    ldr.w   r1, [r0, #768]                  /* x0[j+192] */
    ldr.w   r2, [r0, #0]                    /* x0[j] */
    ldr.w   r3, [r0, #256]                  /* x0[j+64] */
    ldr.w   r4, [sp, #0]                    /* w = zeta^128: round(w * 2^32 / q) >> 16 */
    ldr.w   r5, [r0, #512]                  /* x0[j+128] */
    uxth    r6, r1
    muls    r6, r4, r6
    asr.w   r7, r1, #16
    mul     r12, r7, r4
    add.w   r6, r12, r6, asr #16
    mul     r7, r7, r10
    add.w   r6, r6, r7, asr #16
    mla     r1, r1, r9, r3
    mls     r6, r6, r11, r1                 /* x1[j+64] = x0[j+64] + zeta^128*x0[j+192], in [-8388600, 33529595] */
    uxth    r1, r5
    muls    r1, r4, r1
    mla     r7, r5, r9, r2
    asr.w   r5, r5, #16
    mul     r12, r5, r4
    add.w   r1, r12, r1, asr #16
    asr.w   r12, r6, #16
    mul     r5, r5, r10
    add.w   r1, r1, r5, asr #16
    uxth.w  r5, r6
    mls     r1, r1, r11, r7                 /* x1[j] = x0[j] + zeta^128*x0[j+128], in [-8388600, 33529595] */
    rsb.w   r3, r6, r3, lsl #1              /* x1[j+192] = x0[j+64] - zeta^128*x0[j+192], in [-33529595, 8388600] */
    mul     r5, r5, r8
    mul     r7, r12, r8
    mul     r12, r12, lr
    add.w   r7, r7, r5, asr #16
    ldr.w   r5, [sp, #4]                    /* w = zeta^64 */
    mla     r6, r6, r5, r1
    add.w   r7, r7, r12, asr #16
    mls     r7, r7, r11, r6                 /* x2[j] = x1[j] + zeta^64*x1[j+64], in [-8421336, 58703326] */
    rsb.w   r6, r7, r1, lsl #1              /* x2[j+64] = x1[j] - zeta^64*x1[j+64], in [-33562331, 33562331] */
    str.w   r6, [r0, #256]                  /* x2[j+64] */
    asr.w   r6, r3, #16
    movw    r12, #29415                     /* w = zeta^192: round(w * 2^32 / q) >> 16 */
    rsb.w   r1, r1, r2, lsl #1              /* x1[j+128] = x0[j] - zeta^128*x0[j+128], in [-33529595, 8388600] */
    uxth.w  r2, r3
    mul     r2, r2, r12
    mul     r12, r6, r12
    str.w   r7, [r0, #0]                    /* x2[j] */
    movw    r7, #35581                      /* w = zeta^192: round(w * 2^32 / q) mod 2^16 */
    add.w   r2, r12, r2, asr #16
    mul     r6, r6, r7
    add.w   r2, r2, r6, asr #16
    ldr.w   r6, [r0, #516]                  /* x0[j+129] */
    ldr.w   r7, [sp, #8]                    /* w = zeta^192 */
    ldr.w   r12, [r0, #772]                 /* x0[j+193] */
    mla     r3, r3, r7, r1
    mls     r2, r2, r11, r3                 /* x2[j+128] = x1[j+128] + zeta^192*x1[j+192], in [-33562331, 33562331] */
    uxth.w  r3, r6
    str.w   r2, [r0, #512]                  /* x2[j+128] */
    rsb.w   r2, r2, r1, lsl #1              /* x2[j+192] = x1[j+128] - zeta^192*x1[j+192], in [-58703326, 8421336] */
    asrs    r1, r6, #16
    muls    r3, r4, r3
    str.w   r2, [r0, #768]                  /* x2[j+192] */
    mul     r2, r1, r4
    add.w   r2, r2, r3, asr #16
    mul     r1, r1, r10
    asr.w   r3, r12, #16
    add.w   r2, r2, r1, asr #16
    uxth.w  r1, r12
    muls    r1, r4, r1
    muls    r4, r3, r4
    add.w   r4, r4, r1, asr #16
    mul     r3, r3, r10
    add.w   r4, r4, r3, asr #16
    ldr.w   r1, [r0, #260]                  /* x0[j+65] */
    ldr.w   r3, [r0, #4]                    /* x0[j+1] */
    mla     r12, r12, r9, r1
    mls     r4, r4, r11, r12                /* x1[j+65] = x0[j+65] + zeta^128*x0[j+193], in [-8388600, 33529595] */
    mla     r6, r6, r9, r3
    uxth.w  r12, r4
    mls     r2, r2, r11, r6                 /* x1[j+1] = x0[j+1] + zeta^128*x0[j+129], in [-8388600, 33529595] */
    rsb.w   r3, r2, r3, lsl #1              /* x1[j+129] = x0[j+1] - zeta^128*x0[j+129], in [-33529595, 8388600] */
    mul     r6, r12, r8
    rsb.w   r1, r4, r1, lsl #1              /* x1[j+193] = x0[j+65] - zeta^128*x0[j+193], in [-33529595, 8388600] */
    mla     r5, r4, r5, r2
    asr.w   r4, r4, #16
    mul     r12, r4, r8
    mul     r4, r4, lr
    add.w   r6, r12, r6, asr #16
    add.w   r6, r6, r4, asr #16
    mls     r6, r6, r11, r5                 /* x2[j+1] = x1[j+1] + zeta^64*x1[j+65], in [-8421336, 58703326] */
    rsb.w   r2, r6, r2, lsl #1              /* x2[j+65] = x1[j+1] - zeta^64*x1[j+65], in [-33562331, 33562331] */
    str.w   r2, [r0, #260]                  /* x2[j+65] */
    str.w   r6, [r0, #4]                    /* x2[j+1] */
    mla     r2, r1, r7, r3
    asr.w   r4, r1, #16
    movw    r5, #29415                      /* w = zeta^192: round(w * 2^32 / q) >> 16 */
    movw    r6, #35581                      /* w = zeta^192: round(w * 2^32 / q) mod 2^16 */
    mul     r12, r4, r5
    uxth    r1, r1
    muls    r1, r5, r1
    add.w   r1, r12, r1, asr #16
    mul     r4, r4, r6
    add.w   r1, r1, r4, asr #16
    mls     r1, r1, r11, r2                 /* x2[j+129] = x1[j+129] + zeta^192*x1[j+193], in [-33562331, 33562331] */
    ldr.w   r2, [r0, #264]                  /* x0[j+66] */
    ldr.w   r4, [r0, #776]                  /* x0[j+194] */
    ldr.w   r5, [sp, #0]                    /* w = zeta^128: round(w * 2^32 / q) >> 16 */
    ldr.w   r6, [r0, #520]                  /* x0[j+130] */
    rsb.w   r3, r1, r3, lsl #1              /* x2[j+193] = x1[j+129] - zeta^192*x1[j+193], in [-58703326, 8421336] */
    str.w   r1, [r0, #516]                  /* x2[j+129] */
    mla     r1, r4, r9, r2
    str.w   r3, [r0, #772]                  /* x2[j+193] */
    asr.w   r3, r4, #16
    mul     r12, r3, r10
    muls    r3, r5, r3
    uxth    r4, r4
    mul     r4, r4, r5
    add.w   r3, r3, r4, asr #16
    asr.w   r4, r6, #16
    add.w   r3, r3, r12, asr #16
    uxth.w  r12, r6
    mls     r3, r3, r11, r1                 /* x1[j+66] = x0[j+66] + zeta^128*x0[j+194], in [-8388600, 33529595] */
    mul     r1, r12, r5
    rsb.w   r2, r3, r2, lsl #1              /* x1[j+194] = x0[j+66] - zeta^128*x0[j+194], in [-33529595, 8388600] */
    mul     r5, r4, r5
    add.w   r5, r5, r1, asr #16
    mul     r4, r4, r10
    add.w   r5, r5, r4, asr #16
    asrs    r1, r3, #16
    uxth    r4, r3
    mul     r4, r4, r8
    mul     r12, r1, r8
    add.w   r4, r12, r4, asr #16
    mul     r1, r1, lr
    add.w   r4, r4, r1, asr #16
    ldr.w   r1, [sp, #4]                    /* w = zeta^64 */
    ldr.w   r12, [r0, #8]                   /* x0[j+2] */
    mla     r6, r6, r9, r12
    mls     r5, r5, r11, r6                 /* x1[j+2] = x0[j+2] + zeta^128*x0[j+130], in [-8388600, 33529595] */
    mla     r3, r3, r1, r5
    mls     r4, r4, r11, r3                 /* x2[j+2] = x1[j+2] + zeta^64*x1[j+66], in [-8421336, 58703326] */
    rsb.w   r3, r4, r5, lsl #1              /* x2[j+66] = x1[j+2] - zeta^64*x1[j+66], in [-33562331, 33562331] */
    str.w   r3, [r0, #264]                  /* x2[j+66] */
    str.w   r4, [r0, #8]                    /* x2[j+2] */
    movw    r3, #29415                      /* w = zeta^192: round(w * 2^32 / q) >> 16 */
    movw    r4, #35581                      /* w = zeta^192: round(w * 2^32 / q) mod 2^16 */
    asr.w   r6, r2, #16
    rsb.w   r5, r5, r12, lsl #1             /* x1[j+130] = x0[j+2] - zeta^128*x0[j+130], in [-33529595, 8388600] */
    mla     r12, r2, r7, r5
    uxth    r2, r2
    muls    r4, r6, r4
    muls    r6, r3, r6
    muls    r2, r3, r2
    add.w   r6, r6, r2, asr #16
    add.w   r6, r6, r4, asr #16
    mls     r6, r6, r11, r12                /* x2[j+130] = x1[j+130] + zeta^192*x1[j+194], in [-33562331, 33562331] */
    ldr.w   r2, [r0, #524]                  /* x0[j+131] */
    ldr.w   r3, [sp, #0]                    /* w = zeta^128: round(w * 2^32 / q) >> 16 */
    ldr.w   r4, [r0, #780]                  /* x0[j+195] */
    rsb.w   r5, r6, r5, lsl #1              /* x2[j+194] = x1[j+130] - zeta^192*x1[j+194], in [-58703326, 8421336] */
    uxth.w  r12, r4
    str.w   r6, [r0, #520]                  /* x2[j+130] */
    mul     r6, r12, r3
    str.w   r5, [r0, #776]                  /* x2[j+194] */
    asr.w   r5, r4, #16
    mul     r12, r5, r3
    add.w   r6, r12, r6, asr #16
    mul     r5, r5, r10
    add.w   r6, r6, r5, asr #16
    uxth.w  r5, r2
    asr.w   r12, r2, #16
    mul     r5, r5, r3
    mul     r3, r12, r3
    mul     r12, r12, r10
    add.w   r3, r3, r5, asr #16
    add.w   r3, r3, r12, asr #16
    ldr.w   r5, [r0, #268]                  /* x0[j+67] */
    ldr.w   r12, [r0, #12]                  /* x0[j+3] */
    mla     r4, r4, r9, r5
    mla     r2, r2, r9, r12
    mls     r3, r3, r11, r2                 /* x1[j+3] = x0[j+3] + zeta^128*x0[j+131], in [-8388600, 33529595] */
    mls     r6, r6, r11, r4                 /* x1[j+67] = x0[j+67] + zeta^128*x0[j+195], in [-8388600, 33529595] */
    rsb.w   r5, r6, r5, lsl #1              /* x1[j+195] = x0[j+67] - zeta^128*x0[j+195], in [-33529595, 8388600] */
    asr.w   r2, r5, #16
    rsb.w   r4, r3, r12, lsl #1             /* x1[j+131] = x0[j+3] - zeta^128*x0[j+131], in [-33529595, 8388600] */
    movw    r12, #29415                     /* w = zeta^192: round(w * 2^32 / q) >> 16 */
    mla     r7, r5, r7, r4
    uxth.w  r5, r5
    mul     r5, r5, r12
    mul     r12, r2, r12
    add.w   r5, r12, r5, asr #16
    movw    r12, #35581                     /* w = zeta^192: round(w * 2^32 / q) mod 2^16 */
    mul     r2, r2, r12
    add.w   r5, r5, r2, asr #16
    mls     r5, r5, r11, r7                 /* x2[j+131] = x1[j+131] + zeta^192*x1[j+195], in [-33562331, 33562331] */
    rsb.w   r4, r5, r4, lsl #1              /* x2[j+195] = x1[j+131] - zeta^192*x1[j+195], in [-58703326, 8421336] */
    uxth.w  r2, r6
    mul     r2, r2, r8
    asr.w   r7, r6, #16
    mla     r6, r6, r1, r3
    mul     r12, r7, lr
    mul     r7, r7, r8
    add.w   r7, r7, r2, asr #16
    add.w   r7, r7, r12, asr #16
    mls     r7, r7, r11, r6                 /* x2[j+3] = x1[j+3] + zeta^64*x1[j+67], in [-8421336, 58703326] */
    ldr.w   r2, [sp, #0]                    /* w = zeta^128: round(w * 2^32 / q) >> 16 */
    ldr.w   r6, [r0, #272]                  /* x0[j+68] */
    ldr.w   r12, [r0, #528]                 /* x0[j+132] */
    str.w   r4, [r0, #780]                  /* x2[j+195] */
    str.w   r7, [r0, #12]                   /* x2[j+3] */
    str.w   r5, [r0, #524]                  /* x2[j+131] */
    rsb.w   r7, r7, r3, lsl #1              /* x2[j+67] = x1[j+3] - zeta^64*x1[j+67], in [-33562331, 33562331] */
    uxth.w  r3, r12
    asr.w   r4, r12, #16
    mul     r3, r3, r2
    mul     r5, r4, r10
    mul     r4, r4, r2
    add.w   r4, r4, r3, asr #16
    str.w   r7, [r0, #268]                  /* x2[j+67] */
    add.w   r4, r4, r5, asr #16
    ldr.w   r3, [r0, #16]                   /* x0[j+4] */
    ldr.w   r5, [r0, #784]                  /* x0[j+196] */
    mla     r7, r12, r9, r3
    mls     r4, r4, r11, r7                 /* x1[j+4] = x0[j+4] + zeta^128*x0[j+132], in [-8388600, 33529595] */
    mla     r7, r5, r9, r6
    uxth.w  r12, r5
    asr.w   r5, r5, #16
    mul     r12, r12, r2
    mul     r2, r5, r2
    add.w   r2, r2, r12, asr #16
    mul     r5, r5, r10
    add.w   r2, r2, r5, asr #16
    mls     r2, r2, r11, r7                 /* x1[j+68] = x0[j+68] + zeta^128*x0[j+196], in [-8388600, 33529595] */
    uxth    r5, r2
    asrs    r7, r2, #16
    mul     r5, r5, r8
    mul     r12, r7, r8
    add.w   r5, r12, r5, asr #16
    mul     r7, r7, lr
    add.w   r5, r5, r7, asr #16
    mla     r7, r2, r1, r4
    mls     r5, r5, r11, r7                 /* x2[j+4] = x1[j+4] + zeta^64*x1[j+68], in [-8421336, 58703326] */
    rsb.w   r7, r5, r4, lsl #1              /* x2[j+68] = x1[j+4] - zeta^64*x1[j+68], in [-33562331, 33562331] */
    str.w   r5, [r0, #16]                   /* x2[j+4] */
    str.w   r7, [r0, #272]                  /* x2[j+68] */
    movw    r5, #29415                      /* w = zeta^192: round(w * 2^32 / q) >> 16 */
    rsb.w   r2, r2, r6, lsl #1              /* x1[j+196] = x0[j+68] - zeta^128*x0[j+196], in [-33529595, 8388600] */
    uxth.w  r6, r2
    movw    r7, #35581                      /* w = zeta^192: round(w * 2^32 / q) mod 2^16 */
    mul     r6, r6, r5
    rsb.w   r4, r4, r3, lsl #1              /* x1[j+132] = x0[j+4] - zeta^128*x0[j+132], in [-33529595, 8388600] */
    asrs    r3, r2, #16
    muls    r7, r3, r7
    mul     r3, r3, r5
    add.w   r3, r3, r6, asr #16
    add.w   r3, r3, r7, asr #16
    ldr.w   r5, [sp, #8]                    /* w = zeta^192 */
    ldr.w   r6, [r0, #532]                  /* x0[j+133] */
    ldr.w   r7, [r0, #788]                  /* x0[j+197] */
    ldr.w   r12, [sp, #0]                   /* w = zeta^128: round(w * 2^32 / q) >> 16 */
    mla     r2, r2, r5, r4
    mls     r3, r3, r11, r2                 /* x2[j+132] = x1[j+132] + zeta^192*x1[j+196], in [-33562331, 33562331] */
    rsb.w   r4, r3, r4, lsl #1              /* x2[j+196] = x1[j+132] - zeta^192*x1[j+196], in [-58703326, 8421336] */
    asr.w   r2, r6, #16
    str.w   r3, [r0, #528]                  /* x2[j+132] */
    str.w   r4, [r0, #784]                  /* x2[j+196] */
    uxth.w  r3, r6
    mul     r4, r2, r12
    mul     r3, r3, r12
    mul     r2, r2, r10
    add.w   r4, r4, r3, asr #16
    uxth.w  r3, r7
    mul     r3, r3, r12
    add.w   r4, r4, r2, asr #16
    asr.w   r2, r7, #16
    mul     r12, r2, r12
    mul     r2, r2, r10
    add.w   r3, r12, r3, asr #16
    add.w   r3, r3, r2, asr #16
    ldr.w   r2, [r0, #276]                  /* x0[j+69] */
    ldr.w   r12, [r0, #20]                  /* x0[j+5] */
    mla     r7, r7, r9, r2
    mls     r3, r3, r11, r7                 /* x1[j+69] = x0[j+69] + zeta^128*x0[j+197], in [-8388600, 33529595] */
    mla     r6, r6, r9, r12
    uxth.w  r7, r3
    mls     r4, r4, r11, r6                 /* x1[j+5] = x0[j+5] + zeta^128*x0[j+133], in [-8388600, 33529595] */
    rsb.w   r2, r3, r2, lsl #1              /* x1[j+197] = x0[j+69] - zeta^128*x0[j+197], in [-33529595, 8388600] */
    mul     r7, r7, r8
    mla     r1, r3, r1, r4
    asr.w   r3, r3, #16
    mul     r6, r3, lr
    mul     r3, r3, r8
    add.w   r3, r3, r7, asr #16
    rsb.w   r7, r4, r12, lsl #1             /* x1[j+133] = x0[j+5] - zeta^128*x0[j+133], in [-33529595, 8388600] */
    movw    r12, #35581                     /* w = zeta^192: round(w * 2^32 / q) mod 2^16 */
    add.w   r3, r3, r6, asr #16
    mls     r3, r3, r11, r1                 /* x2[j+5] = x1[j+5] + zeta^64*x1[j+69], in [-8421336, 58703326] */
    movw    r1, #29415                      /* w = zeta^192: round(w * 2^32 / q) >> 16 */
    uxth.w  r6, r2
    rsb.w   r4, r3, r4, lsl #1              /* x2[j+69] = x1[j+5] - zeta^64*x1[j+69], in [-33562331, 33562331] */
    str.w   r3, [r0, #20]                   /* x2[j+5] */
    str.w   r4, [r0, #276]                  /* x2[j+69] */
    asr.w   r3, r2, #16
    mla     r2, r2, r5, r7
    muls    r6, r1, r6
    muls    r1, r3, r1
    add.w   r1, r1, r6, asr #16
    mul     r3, r3, r12
    add.w   r1, r1, r3, asr #16
    ldr.w   r3, [r0, #280]                  /* x0[j+70] */
    ldr.w   r4, [sp, #0]                    /* w = zeta^128: round(w * 2^32 / q) >> 16 */
    ldr.w   r6, [r0, #792]                  /* x0[j+198] */
    ldr.w   r12, [r0, #536]                 /* x0[j+134] */
    mls     r1, r1, r11, r2                 /* x2[j+133] = x1[j+133] + zeta^192*x1[j+197], in [-33562331, 33562331] */
    rsb.w   r7, r1, r7, lsl #1              /* x2[j+197] = x1[j+133] - zeta^192*x1[j+197], in [-58703326, 8421336] */
    uxth.w  r2, r6
    str.w   r7, [r0, #788]                  /* x2[j+197] */
    str.w   r1, [r0, #532]                  /* x2[j+133] */
    asr.w   r1, r6, #16
    mul     r7, r1, r4
    mul     r1, r1, r10
    mla     r6, r6, r9, r3
    mul     r2, r2, r4
    add.w   r7, r7, r2, asr #16
    add.w   r7, r7, r1, asr #16
    mls     r7, r7, r11, r6                 /* x1[j+70] = x0[j+70] + zeta^128*x0[j+198], in [-8388600, 33529595] */
    uxth.w  r1, r7
    mul     r1, r1, r8
    asr.w   r2, r7, #16
    mul     r6, r2, r8
    mul     r2, r2, lr
    add.w   r6, r6, r1, asr #16
    add.w   r6, r6, r2, asr #16
    uxth.w  r1, r12
    asr.w   r2, r12, #16
    muls    r1, r4, r1
    muls    r4, r2, r4
    add.w   r4, r4, r1, asr #16
    mul     r2, r2, r10
    add.w   r4, r4, r2, asr #16
    ldr     r1, [r0, #24]                   /* x0[j+6] */
    ldr     r2, [sp, #4]                    /* w = zeta^64 */
    mla     r12, r12, r9, r1
    mls     r4, r4, r11, r12                /* x1[j+6] = x0[j+6] + zeta^128*x0[j+134], in [-8388600, 33529595] */
    mla     r12, r7, r2, r4
    rsb.w   r7, r7, r3, lsl #1              /* x1[j+198] = x0[j+70] - zeta^128*x0[j+198], in [-33529595, 8388600] */
    mls     r6, r6, r11, r12                /* x2[j+6] = x1[j+6] + zeta^64*x1[j+70], in [-8421336, 58703326] */
    str.w   r6, [r0, #24]                   /* x2[j+6] */
    rsb.w   r6, r6, r4, lsl #1              /* x2[j+70] = x1[j+6] - zeta^64*x1[j+70], in [-33562331, 33562331] */
    str.w   r6, [r0, #280]                  /* x2[j+70] */
    rsb.w   r4, r4, r1, lsl #1              /* x1[j+134] = x0[j+6] - zeta^128*x0[j+134], in [-33529595, 8388600] */
    movw    r1, #29415                      /* w = zeta^192: round(w * 2^32 / q) >> 16 */
    uxth.w  r3, r7
    mla     r6, r7, r5, r4
    movw    r12, #35581                     /* w = zeta^192: round(w * 2^32 / q) mod 2^16 */
    muls    r3, r1, r3
    asrs    r7, r7, #16
    mul     r12, r7, r12
    mul     r7, r7, r1
    add.w   r7, r7, r3, asr #16
    add.w   r7, r7, r12, asr #16
    mls     r7, r7, r11, r6                 /* x2[j+134] = x1[j+134] + zeta^192*x1[j+198], in [-33562331, 33562331] */
    ldr.w   r1, [r0, #796]                  /* x0[j+199] */
    ldr.w   r3, [sp, #0]                    /* w = zeta^128: round(w * 2^32 / q) >> 16 */
    ldr.w   r6, [r0, #540]                  /* x0[j+135] */
    rsb.w   r4, r7, r4, lsl #1              /* x2[j+198] = x1[j+134] - zeta^192*x1[j+198], in [-58703326, 8421336] */
    asr.w   r12, r6, #16
    str.w   r4, [r0, #792]                  /* x2[j+198] */
    uxth    r4, r6
    muls    r4, r3, r4
    str.w   r7, [r0, #536]                  /* x2[j+134] */
    mul     r7, r12, r3
    mul     r12, r12, r10
    add.w   r7, r7, r4, asr #16
    uxth.w  r4, r1
    add.w   r7, r7, r12, asr #16
    asr.w   r12, r1, #16
    mul     r4, r4, r3
    mul     r3, r12, r3
    add.w   r3, r3, r4, asr #16
    mul     r4, r12, r10
    add.w   r3, r3, r4, asr #16
    ldr.w   r4, [r0, #284]                  /* x0[j+71] */
    ldr.w   r12, [r0, #28]                  /* x0[j+7] */
    mla     r6, r6, r9, r12
    mls     r7, r7, r11, r6                 /* x1[j+7] = x0[j+7] + zeta^128*x0[j+135], in [-8388600, 33529595] */
    mla     r1, r1, r9, r4
    mls     r3, r3, r11, r1                 /* x1[j+71] = x0[j+71] + zeta^128*x0[j+199], in [-8388600, 33529595] */
    asr.w   r1, r3, #16
    rsb.w   r4, r3, r4, lsl #1              /* x1[j+199] = x0[j+71] - zeta^128*x0[j+199], in [-33529595, 8388600] */
    uxth.w  r6, r3
    mla     r3, r3, r2, r7
    mul     r6, r6, r8
    mul     r2, r1, r8
    add.w   r2, r2, r6, asr #16
    mul     r1, r1, lr
    add.w   r2, r2, r1, asr #16
    mls     r2, r2, r11, r3                 /* x2[j+7] = x1[j+7] + zeta^64*x1[j+71], in [-8421336, 58703326] */
    rsb.w   r1, r7, r12, lsl #1             /* x1[j+135] = x0[j+7] - zeta^128*x0[j+135], in [-33529595, 8388600] */
    mla     r5, r4, r5, r1
    movw    r3, #29415                      /* w = zeta^192: round(w * 2^32 / q) >> 16 */
    movw    r6, #35581                      /* w = zeta^192: round(w * 2^32 / q) mod 2^16 */
    str.w   r2, [r0, #28]                   /* x2[j+7] */
    uxth.w  r12, r4
    rsb.w   r2, r2, r7, lsl #1              /* x2[j+71] = x1[j+7] - zeta^64*x1[j+71], in [-33562331, 33562331] */
    str.w   r2, [r0, #284]                  /* x2[j+71] */
    mul     r2, r12, r3
    asrs    r4, r4, #16
    muls    r3, r4, r3
    add.w   r3, r3, r2, asr #16
    mul     r4, r4, r6
    add.w   r3, r3, r4, asr #16
    mls     r3, r3, r11, r5                 /* x2[j+135] = x1[j+135] + zeta^192*x1[j+199], in [-33562331, 33562331] */
    rsb.w   r1, r3, r1, lsl #1              /* x2[j+199] = x1[j+135] - zeta^192*x1[j+199], in [-58703326, 8421336] */
    str.w   r3, [r0, #540]                  /* x2[j+135] */
    str.w   r1, [r0, #796]                  /* x2[j+199] */
    adds    r0, #32
    ldr     r1, [sp, #12]
    cmp.w   r0, r1
    bne.w   .Lml_dsa_ntt_loop1_inner
    /* Layers 3-4 (Barrett): [-58703326, 58703326] to [-109132628, 109132628] */
    /* q = 8380417; zeta = 1753; j = 64*m + 4*i for m = 0..3 and, within that, i = 0..3 */
    subw    r0, r0, #256
    movw    r1, #:lower16:.Lml_dsa_ntt_loop2_table
    movt    r1, #:upper16:.Lml_dsa_ntt_loop2_table
    movw    r11, #0xe001
    movt    r11, #0x7f                      /* q */
    addw    r2, r0, #1024
    str.w   r2, [sp, #4]
.Lml_dsa_ntt_loop2_outer:
    ldr.w   r10, [r1, #0]                   /* w1 = zeta^32, zeta^160, zeta^96, zeta^224: round(w1 * 2^32 / q) mod 2^16 */
    ldr.w   r9, [r1, #4]                    /* w1 = zeta^32, zeta^160, zeta^96, zeta^224 */
    addw    r2, r0, #64
    str.w   r2, [sp, #0]
.Lml_dsa_ntt_loop2_inner:
    ldr     r2, [r0, #0]                    /* x2[j] */
    ldr     r3, [r0, #64]                   /* x2[j+16] */
    ldr     r4, [r1, #16]                   /* w2 = zeta^16, zeta^80, zeta^48, zeta^112: round(w2 * 2^32 / q) mod 2^16 */
    ldr     r5, [r1, #8]                    /* w1 = zeta^32, zeta^160, zeta^96, zeta^224: round(w1 * 2^32 / q) >> 16 */
    ldr.w   r6, [r0, #192]                  /* x2[j+48] */
    ldr.w   r7, [r0, #128]                  /* x2[j+32] */
    uxth.w  r12, r6
    mul     r12, r12, r5
    mla     lr, r6, r9, r3
    asr.w   r6, r6, #16
    mul     r8, r6, r5
    add.w   r12, r8, r12, asr #16
    mul     r6, r6, r10
    ldr.w   r8, [r1, #12]                   /* w2 = zeta^16, zeta^80, zeta^48, zeta^112: round(w2 * 2^32 / q) >> 16 */
    add.w   r6, r12, r6, asr #16
    mls     r6, r6, r11, lr                 /* x3[j+16] = x2[j+16] + w1*x2[j+48], in [-58760614, 83901609] */
    asr.w   r12, r6, #16
    rsb.w   r3, r6, r3, lsl #1              /* x3[j+48] = x2[j+16] - w1*x2[j+48], in [-83901609, 58760614] */
    uxth.w  lr, r6
    mul     lr, lr, r8
    mul     r8, r12, r8
    add.w   lr, r8, lr, asr #16
    mul     r4, r12, r4
    add.w   r4, lr, r4, asr #16
    uxth.w  r12, r7
    asr.w   lr, r7, #16
    mul     r12, r12, r5
    mla     r7, r7, r9, r2
    mul     r8, lr, r10
    mul     lr, lr, r5
    add.w   r12, lr, r12, asr #16
    add.w   r12, r12, r8, asr #16
    mls     r7, r12, r11, r7                /* x3[j] = x2[j] + w1*x2[j+32], in [-58760614, 83901609] */
    rsb.w   r2, r7, r2, lsl #1              /* x3[j+32] = x2[j] - w1*x2[j+32], in [-83901609, 58760614] */
    ldr.w   r12, [r1, #24]                  /* w3 = zeta^144, zeta^208, zeta^176, zeta^240: round(w3 * 2^32 / q) >> 16 */
    ldr.w   lr, [r1, #20]                   /* w2 = zeta^16, zeta^80, zeta^48, zeta^112 */
    ldr.w   r8, [r1, #28]                   /* w3 = zeta^144, zeta^208, zeta^176, zeta^240: round(w3 * 2^32 / q) mod 2^16 */
    mla     r6, r6, lr, r7
    mls     r4, r4, r11, r6                 /* x4[j] = x3[j] + w2*x3[j+16], in [-58850638, 109132628] */
    str.w   r4, [r0, #0]                    /* x4[j] */
    rsb.w   r4, r4, r7, lsl #1              /* x4[j+16] = x3[j] - w2*x3[j+16], in [-83991633, 83991633] */
    uxth    r6, r3
    asrs    r7, r3, #16
    mul     r8, r7, r8
    str.w   r4, [r0, #64]                   /* x4[j+16] */
    mul     r6, r6, r12
    mul     r7, r7, r12
    add.w   r7, r7, r6, asr #16
    add.w   r7, r7, r8, asr #16
    ldr.w   r4, [r0, #196]                  /* x2[j+49] */
    ldr.w   r6, [r0, #4]                    /* x2[j+1] */
    ldr.w   r12, [r1, #32]                  /* w3 = zeta^144, zeta^208, zeta^176, zeta^240 */
    ldr.w   r8, [r0, #132]                  /* x2[j+33] */
    mla     r3, r3, r12, r2
    mls     r7, r7, r11, r3                 /* x4[j+32] = x3[j+32] + w3*x3[j+48], in [-83991633, 83991633] */
    uxth.w  r3, r8
    rsb.w   r2, r7, r2, lsl #1              /* x4[j+48] = x3[j+32] - w3*x3[j+48], in [-109132628, 58850638] */
    str.w   r2, [r0, #192]                  /* x4[j+48] */
    mul     r3, r3, r5
    asr.w   r2, r8, #16
    mla     r12, r8, r9, r6
    mul     r8, r2, r5
    mul     r2, r2, r10
    add.w   r3, r8, r3, asr #16
    add.w   r3, r3, r2, asr #16
    mls     r3, r3, r11, r12                /* x3[j+1] = x2[j+1] + w1*x2[j+33], in [-58760614, 83901609] */
    uxth.w  r2, r4
    asr.w   r12, r4, #16
    mul     r2, r2, r5
    mul     r8, r12, r5
    str.w   r7, [r0, #128]                  /* x4[j+32] */
    add.w   r2, r8, r2, asr #16
    rsb.w   r6, r3, r6, lsl #1              /* x3[j+33] = x2[j+1] - w1*x2[j+33], in [-83901609, 58760614] */
    mul     r7, r12, r10
    add.w   r2, r2, r7, asr #16
    ldr.w   r7, [r1, #12]                   /* w2 = zeta^16, zeta^80, zeta^48, zeta^112: round(w2 * 2^32 / q) >> 16 */
    ldr.w   r12, [r0, #68]                  /* x2[j+17] */
    ldr.w   r8, [r1, #16]                   /* w2 = zeta^16, zeta^80, zeta^48, zeta^112: round(w2 * 2^32 / q) mod 2^16 */
    mla     r4, r4, r9, r12
    mls     r2, r2, r11, r4                 /* x3[j+17] = x2[j+17] + w1*x2[j+49], in [-58760614, 83901609] */
    asr.w   r4, r2, #16
    rsb.w   r12, r2, r12, lsl #1            /* x3[j+49] = x2[j+17] - w1*x2[j+49], in [-83901609, 58760614] */
    mla     lr, r2, lr, r3
    uxth    r2, r2
    muls    r2, r7, r2
    mul     r7, r4, r7
    add.w   r7, r7, r2, asr #16
    uxth.w  r2, r12
    mul     r4, r4, r8
    add.w   r7, r7, r4, asr #16
    mls     r7, r7, r11, lr                 /* x4[j+1] = x3[j+1] + w2*x3[j+17], in [-58850638, 109132628] */
    rsb.w   r3, r7, r3, lsl #1              /* x4[j+17] = x3[j+1] - w2*x3[j+17], in [-83991633, 83991633] */
    str     r3, [r0, #68]                   /* x4[j+17] */
    str     r7, [r0, #4]                    /* x4[j+1] */
    asr.w   r3, r12, #16
    ldr     r4, [r1, #24]                   /* w3 = zeta^144, zeta^208, zeta^176, zeta^240: round(w3 * 2^32 / q) >> 16 */
    ldr     r7, [r1, #28]                   /* w3 = zeta^144, zeta^208, zeta^176, zeta^240: round(w3 * 2^32 / q) mod 2^16 */
    muls    r2, r4, r2
    muls    r4, r3, r4
    mul     r3, r3, r7
    add.w   r4, r4, r2, asr #16
    add.w   r4, r4, r3, asr #16
    ldr.w   r2, [r0, #200]                  /* x2[j+50] */
    ldr.w   r3, [r0, #136]                  /* x2[j+34] */
    ldr.w   r7, [r0, #8]                    /* x2[j+2] */
    ldr.w   lr, [r1, #32]                   /* w3 = zeta^144, zeta^208, zeta^176, zeta^240 */
    mla     r12, r12, lr, r6
    mls     r4, r4, r11, r12                /* x4[j+33] = x3[j+33] + w3*x3[j+49], in [-83991633, 83991633] */
    rsb.w   r6, r4, r6, lsl #1              /* x4[j+49] = x3[j+33] - w3*x3[j+49], in [-109132628, 58850638] */
    asr.w   r12, r3, #16
    uxth.w  lr, r3
    str.w   r4, [r0, #132]                  /* x4[j+33] */
    mul     r4, r12, r10
    mul     lr, lr, r5
    mul     r12, r12, r5
    add.w   r12, r12, lr, asr #16
    str.w   r6, [r0, #196]                  /* x4[j+49] */
    mla     r3, r3, r9, r7
    add.w   r4, r12, r4, asr #16
    uxth.w  r6, r2
    asr.w   r12, r2, #16
    mul     lr, r12, r10
    mul     r6, r6, r5
    mls     r4, r4, r11, r3                 /* x3[j+2] = x2[j+2] + w1*x2[j+34], in [-58760614, 83901609] */
    mul     r3, r12, r5
    add.w   r3, r3, r6, asr #16
    rsb.w   r7, r4, r7, lsl #1              /* x3[j+34] = x2[j+2] - w1*x2[j+34], in [-83901609, 58760614] */
    add.w   r3, r3, lr, asr #16
    ldr.w   r6, [r1, #20]                   /* w2 = zeta^16, zeta^80, zeta^48, zeta^112 */
    ldr.w   r12, [r1, #12]                  /* w2 = zeta^16, zeta^80, zeta^48, zeta^112: round(w2 * 2^32 / q) >> 16 */
    ldr.w   lr, [r0, #72]                   /* x2[j+18] */
    mla     r2, r2, r9, lr
    mls     r3, r3, r11, r2                 /* x3[j+18] = x2[j+18] + w1*x2[j+50], in [-58760614, 83901609] */
    rsb.w   r2, r3, lr, lsl #1              /* x3[j+50] = x2[j+18] - w1*x2[j+50], in [-83901609, 58760614] */
    uxth.w  lr, r3
    mul     lr, lr, r12
    mla     r6, r3, r6, r4
    asr.w   r3, r3, #16
    mul     r12, r3, r12
    mul     r3, r3, r8
    add.w   r12, r12, lr, asr #16
    add.w   r3, r12, r3, asr #16
    mls     r3, r3, r11, r6                 /* x4[j+2] = x3[j+2] + w2*x3[j+18], in [-58850638, 109132628] */
    rsb.w   r4, r3, r4, lsl #1              /* x4[j+18] = x3[j+2] - w2*x3[j+18], in [-83991633, 83991633] */
    str     r3, [r0, #8]                    /* x4[j+2] */
    str     r4, [r0, #72]                   /* x4[j+18] */
    asrs    r3, r2, #16
    ldr     r4, [r1, #24]                   /* w3 = zeta^144, zeta^208, zeta^176, zeta^240: round(w3 * 2^32 / q) >> 16 */
    ldr.w   r6, [r1, #28]                   /* w3 = zeta^144, zeta^208, zeta^176, zeta^240: round(w3 * 2^32 / q) mod 2^16 */
    ldr.w   r12, [r1, #32]                  /* w3 = zeta^144, zeta^208, zeta^176, zeta^240 */
    mul     lr, r3, r4
    uxth.w  r8, r2
    mul     r8, r8, r4
    add.w   lr, lr, r8, asr #16
    mul     r3, r3, r6
    add.w   r3, lr, r3, asr #16
    mla     r2, r2, r12, r7
    mls     r3, r3, r11, r2                 /* x4[j+34] = x3[j+34] + w3*x3[j+50], in [-83991633, 83991633] */
    str.w   r3, [r0, #136]                  /* x4[j+34] */
    rsb.w   r3, r3, r7, lsl #1              /* x4[j+50] = x3[j+34] - w3*x3[j+50], in [-109132628, 58850638] */
    ldr.w   r2, [r0, #204]                  /* x2[j+51] */
    ldr.w   r7, [r0, #140]                  /* x2[j+35] */
    asr.w   lr, r2, #16
    mul     r8, lr, r10
    str.w   r3, [r0, #200]                  /* x4[j+50] */
    uxth    r3, r2
    muls    r3, r5, r3
    mul     lr, lr, r5
    add.w   r3, lr, r3, asr #16
    asr.w   lr, r7, #16
    add.w   r3, r3, r8, asr #16
    uxth.w  r8, r7
    mul     r8, r8, r5
    mul     r5, lr, r5
    add.w   r5, r5, r8, asr #16
    mul     lr, lr, r10
    add.w   r5, r5, lr, asr #16
    ldr.w   lr, [r0, #76]                   /* x2[j+19] */
    ldr.w   r8, [r0, #12]                   /* x2[j+3] */
    mla     r2, r2, r9, lr
    mls     r3, r3, r11, r2                 /* x3[j+19] = x2[j+19] + w1*x2[j+51], in [-58760614, 83901609] */
    rsb.w   r2, r3, lr, lsl #1              /* x3[j+51] = x2[j+19] - w1*x2[j+51], in [-83901609, 58760614] */
    mla     r7, r7, r9, r8
    uxth.w  lr, r2
    mls     r5, r5, r11, r7                 /* x3[j+3] = x2[j+3] + w1*x2[j+35], in [-58760614, 83901609] */
    asrs    r7, r2, #16
    muls    r6, r7, r6
    rsb.w   r8, r5, r8, lsl #1              /* x3[j+35] = x2[j+3] - w1*x2[j+35], in [-83901609, 58760614] */
    mul     lr, lr, r4
    mul     r7, r7, r4
    add.w   r7, r7, lr, asr #16
    mla     r2, r2, r12, r8
    add.w   r7, r7, r6, asr #16
    mls     r7, r7, r11, r2                 /* x4[j+35] = x3[j+35] + w3*x3[j+51], in [-83991633, 83991633] */
    ldr     r2, [r1, #20]                   /* w2 = zeta^16, zeta^80, zeta^48, zeta^112 */
    ldr     r4, [r1, #12]                   /* w2 = zeta^16, zeta^80, zeta^48, zeta^112: round(w2 * 2^32 / q) >> 16 */
    ldr.w   r6, [r1, #16]                   /* w2 = zeta^16, zeta^80, zeta^48, zeta^112: round(w2 * 2^32 / q) mod 2^16 */
    uxth.w  r12, r3
    asr.w   lr, r3, #16
    rsb.w   r8, r7, r8, lsl #1              /* x4[j+51] = x3[j+35] - w3*x3[j+51], in [-109132628, 58850638] */
    str.w   r8, [r0, #204]                  /* x4[j+51] */
    mul     r12, r12, r4
    mul     r6, lr, r6
    mla     r3, r3, r2, r5
    mul     r4, lr, r4
    add.w   r4, r4, r12, asr #16
    add.w   r4, r4, r6, asr #16
    mls     r4, r4, r11, r3                 /* x4[j+3] = x3[j+3] + w2*x3[j+19], in [-58850638, 109132628] */
    rsb.w   r5, r4, r5, lsl #1              /* x4[j+19] = x3[j+3] - w2*x3[j+19], in [-83991633, 83991633] */
    str     r4, [r0, #12]                   /* x4[j+3] */
    str     r5, [r0, #76]                   /* x4[j+19] */
    str.w   r7, [r0, #140]                  /* x4[j+35] */
    adds    r0, #16
    ldr     r2, [sp, #0]
    cmp.w   r0, r2
    bne.w   .Lml_dsa_ntt_loop2_inner
    ldr     r2, [sp, #4]
    adds    r0, #192
    adds    r1, #36
    cmp     r0, r2
    bne.w   .Lml_dsa_ntt_loop2_outer
    /* Layers 5-8 (Barrett): [-109132628, 109132628] to [-210318592, 210318592] */
    /* q = 8380417; zeta = 1753; j = 16*m for m = 0..15 */
    subw    r0, r0, #1024
    movw    r1, #:lower16:.Lml_dsa_ntt_loop3_table
    movt    r1, #:upper16:.Lml_dsa_ntt_loop3_table
    movw    r11, #0xe001
    movt    r11, #0x7f                      /* q */
    addw    r2, r0, #1024
    str.w   r2, [sp, #44]
.Lml_dsa_ntt_loop3_inner:
    ldr     r2, [r1, #8]                    /* w1 = zeta^8, zeta^136, zeta^72, ... */
    ldr     r3, [r0, #40]                   /* x4[j+10] */
    ldr     r4, [r0, #36]                   /* x4[j+9] */
    ldr     r5, [r1, #0]                    /* w1 = zeta^8, zeta^136, zeta^72, ...: round(w1 * 2^32 / q) >> 16 */
    ldr     r6, [r1, #4]                    /* w1 = zeta^8, zeta^136, zeta^72, ...: round(w1 * 2^32 / q) mod 2^16 */
    ldr     r7, [r0, #4]                    /* x4[j+1] */
    ldr.w   r12, [r0, #0]                   /* x4[j] */
    ldr.w   lr, [r0, #32]                   /* x4[j+8] */
    uxth.w  r8, r4
    mul     r8, r8, r5
    asr.w   r9, r4, #16
    mul     r10, r9, r5
    mul     r9, r9, r6
    add.w   r8, r10, r8, asr #16
    mla     r4, r4, r2, r7
    add.w   r8, r8, r9, asr #16
    asr.w   r9, lr, #16
    mls     r4, r8, r11, r4                 /* x5[j+1] = x4[j+1] + w1*x4[j+9], in [-109247204, 134388199] */
    mla     r8, lr, r2, r12
    mul     r10, r9, r6
    mul     r9, r9, r5
    rsb.w   r7, r4, r7, lsl #1              /* x5[j+9] = x4[j+1] - w1*x4[j+9], in [-134388199, 109247204] */
    uxth.w  lr, lr
    mul     lr, lr, r5
    add.w   lr, r9, lr, asr #16
    add.w   lr, lr, r10, asr #16
    mls     lr, lr, r11, r8                 /* x5[j] = x4[j] + w1*x4[j+8], in [-109247204, 134388199] */
    rsb.w   r12, lr, r12, lsl #1            /* x5[j+8] = x4[j] - w1*x4[j+8], in [-134388199, 109247204] */
    str.w   r12, [sp, #0]
    str.w   lr, [sp, #4]
    str     r7, [sp, #8]
    asrs    r7, r3, #16
    uxth.w  r12, r3
    mul     lr, r7, r6
    mul     r7, r7, r5
    mul     r12, r12, r5
    add.w   r7, r7, r12, asr #16
    add.w   r7, r7, lr, asr #16
    ldr.w   r12, [r0, #52]                  /* x4[j+13] */
    ldr.w   lr, [r0, #44]                   /* x4[j+11] */
    ldr.w   r8, [r0, #12]                   /* x4[j+3] */
    ldr.w   r9, [r0, #8]                    /* x4[j+2] */
    mla     r3, r3, r2, r9
    mls     r7, r7, r11, r3                 /* x5[j+2] = x4[j+2] + w1*x4[j+10], in [-109247204, 134388199] */
    uxth.w  r3, lr
    rsb.w   r9, r7, r9, lsl #1              /* x5[j+10] = x4[j+2] - w1*x4[j+10], in [-134388199, 109247204] */
    str.w   r9, [sp, #12]
    mul     r3, r3, r5
    mla     r9, lr, r2, r8
    str.w   r7, [sp, #16]
    asr.w   r7, lr, #16
    mul     lr, r7, r6
    mul     r7, r7, r5
    add.w   r7, r7, r3, asr #16
    add.w   r7, r7, lr, asr #16
    mls     r7, r7, r11, r9                 /* x5[j+3] = x4[j+3] + w1*x4[j+11], in [-109247204, 134388199] */
    rsb.w   r3, r7, r8, lsl #1              /* x5[j+11] = x4[j+3] - w1*x4[j+11], in [-134388199, 109247204] */
    ldr.w   lr, [r0, #48]                   /* x4[j+12] */
    ldr.w   r8, [r0, #56]                   /* x4[j+14] */
    ldr.w   r9, [r0, #20]                   /* x4[j+5] */
    str.w   r3, [sp, #20]
    uxth.w  r3, r12
    muls    r3, r5, r3
    str     r7, [sp, #24]
    asr.w   r7, r12, #16
    mul     r10, r7, r5
    add.w   r3, r10, r3, asr #16
    mul     r7, r7, r6
    asr.w   r10, lr, #16
    mla     r12, r12, r2, r9
    add.w   r3, r3, r7, asr #16
    mul     r7, r10, r5
    mul     r10, r10, r6
    mls     r3, r3, r11, r12                /* x5[j+5] = x4[j+5] + w1*x4[j+13], in [-109247204, 134388199] */
    rsb.w   r12, r3, r9, lsl #1             /* x5[j+13] = x4[j+5] - w1*x4[j+13], in [-134388199, 109247204] */
    str.w   r12, [sp, #28]
    uxth.w  r12, lr
    mul     r12, r12, r5
    add.w   r7, r7, r12, asr #16
    add.w   r7, r7, r10, asr #16
    ldr.w   r12, [r0, #24]                  /* x4[j+6] */
    ldr.w   r9, [r0, #16]                   /* x4[j+4] */
    mla     r10, r8, r2, r12
    mla     lr, lr, r2, r9
    mls     r7, r7, r11, lr                 /* x5[j+4] = x4[j+4] + w1*x4[j+12], in [-109247204, 134388199] */
    rsb.w   lr, r7, r9, lsl #1              /* x5[j+12] = x4[j+4] - w1*x4[j+12], in [-134388199, 109247204] */
    asr.w   r9, r8, #16
    str.w   lr, [sp, #32]
    mul     lr, r9, r5
    uxth.w  r8, r8
    mul     r8, r8, r5
    add.w   lr, lr, r8, asr #16
    mul     r8, r9, r6
    add.w   lr, lr, r8, asr #16
    mls     lr, lr, r11, r10                /* x5[j+6] = x4[j+6] + w1*x4[j+14], in [-109247204, 134388199] */
    ldr.w   r8, [r1, #12]                   /* w2 = zeta^4, zeta^68, zeta^36, ...: round(w2 * 2^32 / q) >> 16 */
    ldr.w   r9, [r0, #28]                   /* x4[j+7] */
    ldr.w   r10, [r0, #60]                  /* x4[j+15] */
    rsb.w   r12, lr, r12, lsl #1            /* x5[j+14] = x4[j+6] - w1*x4[j+14], in [-134388199, 109247204] */
    str.w   r12, [sp, #36]
    mla     r2, r10, r2, r9
    asr.w   r12, r10, #16
    mul     r6, r12, r6
    mul     r12, r12, r5
    uxth.w  r10, r10
    mul     r5, r10, r5
    add.w   r5, r12, r5, asr #16
    add.w   r5, r5, r6, asr #16
    uxth.w  r6, r7
    mls     r5, r5, r11, r2                 /* x5[j+7] = x4[j+7] + w1*x4[j+15], in [-109247204, 134388199] */
    asr.w   r2, r7, #16
    rsb.w   r12, r5, r9, lsl #1             /* x5[j+15] = x4[j+7] - w1*x4[j+15], in [-134388199, 109247204] */
    mul     r9, r2, r8
    str.w   r12, [sp, #40]
    mul     r6, r6, r8
    add.w   r6, r9, r6, asr #16
    ldr.w   r12, [r1, #20]                  /* w2 = zeta^4, zeta^68, zeta^36, ... */
    ldr.w   r9, [sp, #4]
    ldr.w   r10, [r1, #16]                  /* w2 = zeta^4, zeta^68, zeta^36, ...: round(w2 * 2^32 / q) mod 2^16 */
    mla     r7, r7, r12, r9
    mul     r2, r2, r10
    add.w   r6, r6, r2, asr #16
    mls     r6, r6, r11, r7                 /* x6[j] = x5[j] + w2*x5[j+4], in [-109394516, 159676506] */
    rsb.w   r2, r6, r9, lsl #1              /* x6[j+4] = x5[j] - w2*x5[j+4], in [-134535511, 134535511] */
    str     r2, [sp, #4]
    uxth    r2, r3
    mul     r2, r2, r8
    asr.w   r7, r3, #16
    mul     r9, r7, r8
    mla     r3, r3, r12, r4
    add.w   r2, r9, r2, asr #16
    mul     r7, r7, r10
    asr.w   r9, r5, #16
    add.w   r2, r2, r7, asr #16
    mls     r2, r2, r11, r3                 /* x6[j+1] = x5[j+1] + w2*x5[j+5], in [-109394516, 159676506] */
    uxth.w  r3, r5
    mul     r3, r3, r8
    mul     r7, r9, r8
    add.w   r7, r7, r3, asr #16
    uxth.w  r3, lr
    mul     r9, r9, r10
    add.w   r7, r7, r9, asr #16
    asr.w   r9, lr, #16
    mul     r3, r3, r8
    mul     r8, r9, r8
    add.w   r3, r8, r3, asr #16
    mul     r8, r9, r10
    add.w   r3, r3, r8, asr #16
    ldr.w   r8, [sp, #16]
    ldr.w   r9, [sp, #24]
    ldr.w   r10, [r1, #24]                  /* w3 = zeta^2, zeta^34, zeta^18, ...: round(w3 * 2^32 / q) >> 16 */
    mla     lr, lr, r12, r8
    mls     r3, r3, r11, lr                 /* x6[j+2] = x5[j+2] + w2*x5[j+6], in [-109394516, 159676506] */
    uxth.w  lr, r3
    mla     r5, r5, r12, r9
    mls     r7, r7, r11, r5                 /* x6[j+3] = x5[j+3] + w2*x5[j+7], in [-109394516, 159676506] */
    mul     r5, lr, r10
    asr.w   r12, r3, #16
    mul     lr, r12, r10
    add.w   r5, lr, r5, asr #16
    ldr.w   lr, [r1, #28]                   /* w3 = zeta^2, zeta^34, zeta^18, ...: round(w3 * 2^32 / q) mod 2^16 */
    mul     r12, r12, lr
    add.w   r5, r5, r12, asr #16
    ldr.w   r12, [r1, #32]                  /* w3 = zeta^2, zeta^34, zeta^18, ... */
    rsb.w   r9, r7, r9, lsl #1              /* x6[j+7] = x5[j+3] - w2*x5[j+7], in [-134535511, 134535511] */
    rsb.w   r8, r3, r8, lsl #1              /* x6[j+6] = x5[j+2] - w2*x5[j+6], in [-134535511, 134535511] */
    mla     r3, r3, r12, r6
    mls     r5, r5, r11, r3                 /* x7[j] = x6[j] + w3*x6[j+2], in [-109558196, 184981181] */
    mla     r3, r7, r12, r2
    asr.w   r12, r7, #16
    mul     lr, r12, lr
    mul     r12, r12, r10
    rsb.w   r4, r2, r4, lsl #1              /* x6[j+5] = x5[j+1] - w2*x5[j+5], in [-134535511, 134535511] */
    uxth.w  r7, r7
    mul     r7, r7, r10
    add.w   r7, r12, r7, asr #16
    add.w   r7, r7, lr, asr #16
    mls     r7, r7, r11, r3                 /* x7[j+1] = x6[j+1] + w3*x6[j+3], in [-109558196, 184981181] */
    uxth.w  r3, r7
    rsb.w   r2, r7, r2, lsl #1              /* x7[j+3] = x6[j+1] - w3*x6[j+3], in [-134699191, 159840186] */
    ldr.w   r12, [r1, #44]                  /* w4 = zeta^1, zeta^17, zeta^9, ... */
    ldr.w   lr, [r1, #36]                   /* w4 = zeta^1, zeta^17, zeta^9, ...: round(w4 * 2^32 / q) >> 16 */
    ldr.w   r10, [r1, #40]                  /* w4 = zeta^1, zeta^17, zeta^9, ...: round(w4 * 2^32 / q) mod 2^16 */
    mul     r3, r3, lr
    mla     r12, r7, r12, r5
    asr.w   r7, r7, #16
    mul     lr, r7, lr
    add.w   r3, lr, r3, asr #16
    mul     r7, r7, r10
    add.w   r3, r3, r7, asr #16
    mls     r3, r3, r11, r12                /* x8[j] = x7[j] + w4*x7[j+1], in [-109754612, 210318592] */
    rsb.w   r7, r3, r5, lsl #1              /* x8[j+1] = x7[j] - w4*x7[j+1], in [-134895607, 185177597] */
    str     r7, [r0, #4]                    /* x8[j+1] */
    str     r3, [r0, #0]                    /* x8[j] */
    rsb.w   r5, r5, r6, lsl #1              /* x7[j+2] = x6[j] - w3*x6[j+2], in [-134699191, 159840186] */
    ldr     r3, [r1, #64]                   /* w6 = zeta^130, zeta^162, zeta^146, ...: round(w6 * 2^32 / q) mod 2^16 */
    ldr     r6, [r1, #48]                   /* w5 = zeta^129, zeta^145, zeta^137, ...: round(w5 * 2^32 / q) >> 16 */
    ldr.w   r7, [r1, #52]                   /* w5 = zeta^129, zeta^145, zeta^137, ...: round(w5 * 2^32 / q) mod 2^16 */
    ldr.w   r12, [r1, #56]                  /* w5 = zeta^129, zeta^145, zeta^137, ... */
    ldr.w   lr, [r1, #60]                   /* w6 = zeta^130, zeta^162, zeta^146, ...: round(w6 * 2^32 / q) >> 16 */
    uxth.w  r10, r2
    mul     r10, r10, r6
    mla     r12, r2, r12, r5
    asrs    r2, r2, #16
    muls    r7, r2, r7
    mul     r2, r2, r6
    add.w   r2, r2, r10, asr #16
    uxth.w  r6, r8
    add.w   r2, r2, r7, asr #16
    mul     r6, r6, lr
    mls     r2, r2, r11, r12                /* x8[j+2] = x7[j+2] + w5*x7[j+3], in [-134862871, 185144861] */
    rsb.w   r5, r2, r5, lsl #1              /* x8[j+3] = x7[j+2] - w5*x7[j+3], in [-160003866, 160003866] */
    str     r2, [r0, #8]                    /* x8[j+2] */
    str     r5, [r0, #12]                   /* x8[j+3] */
    asr.w   r2, r8, #16
    mul     r5, r2, r3
    mul     r2, r2, lr
    add.w   r2, r2, r6, asr #16
    asr.w   r6, r9, #16
    mul     r3, r6, r3
    mul     r6, r6, lr
    add.w   r2, r2, r5, asr #16
    uxth.w  r5, r9
    mul     r5, r5, lr
    add.w   r6, r6, r5, asr #16
    ldr     r5, [r1, #68]                   /* w6 = zeta^130, zeta^162, zeta^146, ... */
    ldr     r7, [r1, #76]                   /* w7 = zeta^65, zeta^81, zeta^73, ...: round(w7 * 2^32 / q) mod 2^16 */
    ldr.w   r12, [r1, #72]                  /* w7 = zeta^65, zeta^81, zeta^73, ...: round(w7 * 2^32 / q) >> 16 */
    ldr.w   lr, [sp, #4]
    ldr.w   r10, [r1, #80]                  /* w7 = zeta^65, zeta^81, zeta^73, ... */
    add.w   r6, r6, r3, asr #16
    mla     r3, r9, r5, r4
    mls     r6, r6, r11, r3                 /* x7[j+5] = x6[j+5] + w6*x6[j+7], in [-134682823, 159823818] */
    asr.w   r3, r6, #16
    mla     r5, r8, r5, lr
    uxth.w  r8, r6
    mul     r8, r8, r12
    mul     r12, r3, r12
    add.w   r12, r12, r8, asr #16
    mls     r2, r2, r11, r5                 /* x7[j+4] = x6[j+4] + w6*x6[j+6], in [-134682823, 159823818] */
    mla     r5, r6, r10, r2
    mul     r3, r3, r7
    add.w   r3, r12, r3, asr #16
    rsb.w   r6, r6, r4, lsl #1              /* x7[j+7] = x6[j+5] - w6*x6[j+7], in [-159823818, 134682823] */
    mls     r3, r3, r11, r5                 /* x8[j+4] = x7[j+4] + w7*x7[j+5], in [-134846503, 185128493] */
    rsb.w   r4, r3, r2, lsl #1              /* x8[j+5] = x7[j+4] - w7*x7[j+5], in [-159987498, 159987498] */
    rsb.w   r2, r2, lr, lsl #1              /* x7[j+6] = x6[j+4] - w6*x6[j+6], in [-159823818, 134682823] */
    ldr     r5, [sp, #32]
    ldr     r7, [r1, #88]                   /* w8 = zeta^193, zeta^209, zeta^201, ...: round(w8 * 2^32 / q) mod 2^16 */
    ldr.w   r12, [r1, #84]                  /* w8 = zeta^193, zeta^209, zeta^201, ...: round(w8 * 2^32 / q) >> 16 */
    ldr.w   lr, [r1, #96]                   /* w9 = zeta^132, zeta^196, zeta^164, ...: round(w9 * 2^32 / q) >> 16 */
    ldr.w   r8, [r1, #92]                   /* w8 = zeta^193, zeta^209, zeta^201, ... */
    asr.w   r9, r6, #16
    mul     r7, r9, r7
    uxth.w  r10, r6
    mla     r6, r6, r8, r2
    mul     r8, r10, r12
    str.w   r3, [r0, #16]                   /* x8[j+4] */
    mul     r3, r9, r12
    str.w   r4, [r0, #20]                   /* x8[j+5] */
    add.w   r3, r3, r8, asr #16
    add.w   r3, r3, r7, asr #16
    mls     r3, r3, r11, r6                 /* x8[j+6] = x7[j+6] + w8*x7[j+7], in [-159987498, 159987498] */
    rsb.w   r2, r3, r2, lsl #1              /* x8[j+7] = x7[j+6] - w8*x7[j+7], in [-185128493, 134846503] */
    asr.w   r4, r5, #16
    mul     r6, r4, lr
    str     r2, [r0, #28]                   /* x8[j+7] */
    str     r3, [r0, #24]                   /* x8[j+6] */
    uxth.w  r2, r5
    mul     r2, r2, lr
    add.w   r6, r6, r2, asr #16
    ldr     r2, [r1, #104]                  /* w9 = zeta^132, zeta^196, zeta^164, ... */
    ldr     r3, [r1, #100]                  /* w9 = zeta^132, zeta^196, zeta^164, ...: round(w9 * 2^32 / q) mod 2^16 */
    ldr.w   r7, [sp, #40]
    ldr.w   r12, [sp, #28]
    ldr.w   r8, [sp, #0]
    ldr.w   r9, [sp, #36]
    ldr.w   r10, [sp, #8]
    mul     r4, r4, r3
    mla     r10, r12, r2, r10
    add.w   r6, r6, r4, asr #16
    asr.w   r4, r12, #16
    mla     r5, r5, r2, r8
    mls     r6, r6, r11, r5                 /* x6[j+8] = x5[j+8] + w9*x5[j+12], in [-134535511, 134535511] */
    uxth.w  r5, r12
    mul     r5, r5, lr
    mul     r12, r4, lr
    mul     r4, r4, r3
    add.w   r5, r12, r5, asr #16
    add.w   r5, r5, r4, asr #16
    asr.w   r4, r7, #16
    mul     r12, r4, lr
    mls     r5, r5, r11, r10                /* x6[j+9] = x5[j+9] + w9*x5[j+13], in [-134535511, 134535511] */
    rsb.w   r8, r6, r8, lsl #1              /* x6[j+12] = x5[j+8] - w9*x5[j+12], in [-159676506, 109394516] */
    uxth.w  r10, r9
    str.w   r8, [sp, #36]
    mul     r4, r4, r3
    uxth.w  r8, r7
    mul     r8, r8, lr
    add.w   r12, r12, r8, asr #16
    mul     r8, r10, lr
    add.w   r4, r12, r4, asr #16
    asr.w   r12, r9, #16
    mul     r3, r12, r3
    mul     r12, r12, lr
    add.w   r12, r12, r8, asr #16
    add.w   r3, r12, r3, asr #16
    ldr.w   r12, [r1, #112]                 /* w10 = zeta^66, zeta^98, zeta^82, ...: round(w10 * 2^32 / q) mod 2^16 */
    ldr.w   lr, [sp, #20]
    ldr.w   r8, [r1, #108]                  /* w10 = zeta^66, zeta^98, zeta^82, ...: round(w10 * 2^32 / q) >> 16 */
    ldr.w   r10, [sp, #12]
    mla     r9, r9, r2, r10
    mls     r3, r3, r11, r9                 /* x6[j+10] = x5[j+10] + w9*x5[j+14], in [-134535511, 134535511] */
    mla     r7, r7, r2, lr
    mls     r4, r4, r11, r7                 /* x6[j+11] = x5[j+11] + w9*x5[j+15], in [-134535511, 134535511] */
    rsb.w   r2, r3, r10, lsl #1             /* x6[j+14] = x5[j+10] - w9*x5[j+14], in [-159676506, 109394516] */
    uxth.w  r7, r4
    mul     r7, r7, r8
    rsb.w   lr, r4, lr, lsl #1              /* x6[j+15] = x5[j+11] - w9*x5[j+15], in [-159676506, 109394516] */
    asr.w   r9, r4, #16
    mul     r10, r9, r8
    mul     r9, r9, r12
    add.w   r7, r10, r7, asr #16
    add.w   r7, r7, r9, asr #16
    uxth.w  r9, r3
    mul     r9, r9, r8
    asr.w   r10, r3, #16
    mul     r8, r10, r8
    mul     r12, r10, r12
    add.w   r8, r8, r9, asr #16
    add.w   r12, r8, r12, asr #16
    ldr.w   r8, [r1, #124]                  /* w11 = zeta^33, zeta^49, zeta^41, ...: round(w11 * 2^32 / q) mod 2^16 */
    ldr.w   r9, [r1, #120]                  /* w11 = zeta^33, zeta^49, zeta^41, ...: round(w11 * 2^32 / q) >> 16 */
    ldr.w   r10, [r1, #116]                 /* w10 = zeta^66, zeta^98, zeta^82, ... */
    mla     r4, r4, r10, r5
    mls     r7, r7, r11, r4                 /* x7[j+9] = x6[j+9] + w10*x6[j+11], in [-134682823, 159823818] */
    asr.w   r4, r7, #16
    mul     r8, r4, r8
    mla     r3, r3, r10, r6
    uxth.w  r10, r7
    mul     r10, r10, r9
    mul     r4, r4, r9
    add.w   r4, r4, r10, asr #16
    mls     r3, r12, r11, r3                /* x7[j+8] = x6[j+8] + w10*x6[j+10], in [-134682823, 159823818] */
    add.w   r4, r4, r8, asr #16
    ldr.w   r12, [r1, #132]                 /* w12 = zeta^161, zeta^177, zeta^169, ...: round(w12 * 2^32 / q) >> 16 */
    ldr.w   r8, [r1, #136]                  /* w12 = zeta^161, zeta^177, zeta^169, ...: round(w12 * 2^32 / q) mod 2^16 */
    ldr.w   r9, [r1, #140]                  /* w12 = zeta^161, zeta^177, zeta^169, ... */
    ldr.w   r10, [r1, #128]                 /* w11 = zeta^33, zeta^49, zeta^41, ... */
    mla     r10, r7, r10, r3
    mls     r4, r4, r11, r10                /* x8[j+8] = x7[j+8] + w11*x7[j+9], in [-134846503, 185128493] */
    rsb.w   r6, r3, r6, lsl #1              /* x7[j+10] = x6[j+8] - w10*x6[j+10], in [-159823818, 134682823] */
    str.w   r4, [r0, #32]                   /* x8[j+8] */
    rsb.w   r7, r7, r5, lsl #1              /* x7[j+11] = x6[j+9] - w10*x6[j+11], in [-159823818, 134682823] */
    rsb.w   r4, r4, r3, lsl #1              /* x8[j+9] = x7[j+8] - w11*x7[j+9], in [-159987498, 159987498] */
    mla     r3, r7, r9, r6
    str     r4, [r0, #36]                   /* x8[j+9] */
    asrs    r4, r7, #16
    uxth.w  r7, r7
    uxth.w  r9, r2
    asr.w   r10, r2, #16
    mul     r7, r7, r12
    mul     r12, r4, r12
    mul     r4, r4, r8
    add.w   r7, r12, r7, asr #16
    add.w   r7, r7, r4, asr #16
    mls     r7, r7, r11, r3                 /* x8[j+10] = x7[j+10] + w12*x7[j+11], in [-159987498, 159987498] */
    str.w   r7, [r0, #40]                   /* x8[j+10] */
    rsb.w   r7, r7, r6, lsl #1              /* x8[j+11] = x7[j+10] - w12*x7[j+11], in [-185128493, 134846503] */
    ldr.w   r3, [r1, #148]                  /* w13 = zeta^194, zeta^226, zeta^210, ...: round(w13 * 2^32 / q) mod 2^16 */
    ldr.w   r4, [r1, #144]                  /* w13 = zeta^194, zeta^226, zeta^210, ...: round(w13 * 2^32 / q) >> 16 */
    ldr.w   r6, [sp, #36]
    ldr.w   r12, [sp, #8]
    ldr.w   r8, [r1, #152]                  /* w13 = zeta^194, zeta^226, zeta^210, ... */
    str.w   r7, [r0, #44]                   /* x8[j+11] */
    mul     r7, r9, r4
    mla     r2, r2, r8, r6
    asr.w   r9, lr, #16
    rsb.w   r5, r5, r12, lsl #1             /* x6[j+13] = x5[j+9] - w9*x5[j+13], in [-159676506, 109394516] */
    mla     r12, lr, r8, r5
    uxth.w  lr, lr
    mul     lr, lr, r4
    mul     r8, r9, r4
    add.w   lr, r8, lr, asr #16
    mul     r8, r9, r3
    add.w   lr, lr, r8, asr #16
    mul     r3, r10, r3
    mul     r4, r10, r4
    add.w   r4, r4, r7, asr #16
    add.w   r4, r4, r3, asr #16
    mls     r3, lr, r11, r12                /* x7[j+13] = x6[j+13] + w13*x6[j+15], in [-159840186, 134699191] */
    ldr.w   r7, [r1, #176]                  /* w15 = zeta^225, zeta^241, zeta^233, ... */
    ldr.w   r12, [r1, #164]                 /* w14 = zeta^97, zeta^113, zeta^105, ... */
    ldr.w   lr, [r1, #160]                  /* w14 = zeta^97, zeta^113, zeta^105, ...: round(w14 * 2^32 / q) mod 2^16 */
    ldr.w   r8, [r1, #168]                  /* w15 = zeta^225, zeta^241, zeta^233, ...: round(w15 * 2^32 / q) >> 16 */
    ldr.w   r9, [r1, #156]                  /* w14 = zeta^97, zeta^113, zeta^105, ...: round(w14 * 2^32 / q) >> 16 */
    ldr.w   r10, [r1, #172]                 /* w15 = zeta^225, zeta^241, zeta^233, ...: round(w15 * 2^32 / q) mod 2^16 */
    rsb.w   r5, r3, r5, lsl #1              /* x7[j+15] = x6[j+13] - w13*x6[j+15], in [-184981181, 109558196] */
    mls     r4, r4, r11, r2                 /* x7[j+12] = x6[j+12] + w13*x6[j+14], in [-159840186, 134699191] */
    uxth.w  r2, r5
    rsb.w   r6, r4, r6, lsl #1              /* x7[j+14] = x6[j+12] - w13*x6[j+14], in [-184981181, 109558196] */
    mla     r7, r5, r7, r6
    asr.w   r5, r5, #16
    mul     r2, r2, r8
    mul     r8, r5, r8
    mul     r5, r5, r10
    asr.w   r10, r3, #16
    add.w   r2, r8, r2, asr #16
    mla     r12, r3, r12, r4
    add.w   r2, r2, r5, asr #16
    mls     r2, r2, r11, r7                 /* x8[j+14] = x7[j+14] + w15*x7[j+15], in [-185177597, 134895607] */
    mul     r5, r10, r9
    str     r2, [r0, #56]                   /* x8[j+14] */
    uxth    r3, r3
    mul     r7, r10, lr
    mul     r3, r3, r9
    add.w   r5, r5, r3, asr #16
    add.w   r5, r5, r7, asr #16
    mls     r5, r5, r11, r12                /* x8[j+12] = x7[j+12] + w14*x7[j+13], in [-160003866, 160003866] */
    rsb.w   r2, r2, r6, lsl #1              /* x8[j+15] = x7[j+14] - w15*x7[j+15], in [-210318592, 109754612] */
    str.w   r5, [r0, #48]                   /* x8[j+12] */
    rsb.w   r5, r5, r4, lsl #1              /* x8[j+13] = x7[j+12] - w14*x7[j+13], in [-185144861, 134862871] */
    str     r2, [r0, #60]                   /* x8[j+15] */
    str     r5, [r0, #52]                   /* x8[j+13] */
    adds    r0, #64
    ldr     r2, [sp, #44]
    adds    r1, #180
    cmp     r0, r2
    bne.w   .Lml_dsa_ntt_loop3_inner
    addw    sp, sp, #48
    .cfi_def_cfa_offset 40
    pop.w   {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .cfi_endproc
    .size ml_dsa_ntt, . - ml_dsa_ntt
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_dsa_ntt,"a",%progbits
    .p2align 2
.Lml_dsa_ntt_loop2_table:
    .word 0x0000e1bc /* w1 = zeta^32: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffcf262a /* w1 = zeta^32 */
    .word 0xffff9e33 /* w1 = zeta^32: round(w1 * 2^32 / q) >> 16 */
    .word 0xffffed9e /* w2 = zeta^16: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000c1d5 /* w2 = zeta^16: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xfff6d1ad /* w2 = zeta^16 */
    .word 0x00006c36 /* w3 = zeta^144: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000b6d5 /* w3 = zeta^144: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x00360dd5 /* w3 = zeta^144 */
    .word 0x0000dee8 /* w1 = zeta^160: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffd3ff72 /* w1 = zeta^160 */
    .word 0xffffa7e8 /* w1 = zeta^160: round(w1 * 2^32 / q) >> 16 */
    .word 0x000051ef /* w2 = zeta^80: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000db53 /* w2 = zeta^80: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x0028edb0 /* w2 = zeta^80 */
    .word 0x00004110 /* w3 = zeta^208: round(w3 * 2^32 / q) >> 16 */
    .word 0x00000b81 /* w3 = zeta^208: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x00207fe4 /* w3 = zeta^208 */
    .word 0x00005ed8 /* w1 = zeta^96: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffd00032 /* w1 = zeta^96 */
    .word 0xffff9fe8 /* w1 = zeta^96: round(w1 * 2^32 / q) >> 16 */
    .word 0x00007301 /* w2 = zeta^48: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000c58b /* w2 = zeta^48: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x00397283 /* w2 = zeta^48 */
    .word 0xffffe14a /* w3 = zeta^176: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000e4f7 /* w3 = zeta^176: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xfff0a949 /* w3 = zeta^176 */
    .word 0x000061dc /* w1 = zeta^224: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffcf266a /* w1 = zeta^224 */
    .word 0xffff9e34 /* w1 = zeta^224: round(w1 * 2^32 / q) >> 16 */
    .word 0x00001107 /* w2 = zeta^112: round(w2 * 2^32 / q) >> 16 */
    .word 0x000065b7 /* w2 = zeta^112: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x00088192 /* w2 = zeta^112 */
    .word 0xffffdab2 /* w3 = zeta^240: round(w3 * 2^32 / q) >> 16 */
    .word 0x00003ad9 /* w3 = zeta^240: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffed5dc7 /* w3 = zeta^240 */
.Lml_dsa_ntt_loop3_table:
    .word 0xffff990b /* w1 = zeta^8: round(w1 * 2^32 / q) >> 16 */
    .word 0x000069a8 /* w1 = zeta^8: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffcc9293 /* w1 = zeta^8 */
    .word 0x00006e09 /* w2 = zeta^4: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000d599 /* w2 = zeta^4: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x0036f72a /* w2 = zeta^4 */
    .word 0x00005ddf /* w3 = zeta^2: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000591b /* w3 = zeta^2: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x002ee3f1 /* w3 = zeta^2 */
    .word 0x0000000d /* w4 = zeta^1: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000b56d /* w4 = zeta^1: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x000006d9 /* w4 = zeta^1 */
    .word 0xffffc4e0 /* w5 = zeta^129: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000c0a6 /* w5 = zeta^129: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffe277c4 /* w5 = zeta^129 */
    .word 0x00002707 /* w6 = zeta^130: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000337f /* w6 = zeta^130: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x00137eb9 /* w6 = zeta^130 */
    .word 0xffffaec2 /* w7 = zeta^65: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000272c /* w7 = zeta^65: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffd76b3b /* w7 = zeta^65 */
    .word 0xffffd386 /* w8 = zeta^193: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000be08 /* w8 = zeta^193: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffe9c8ee /* w8 = zeta^193 */
    .word 0x0000613a /* w9 = zeta^132: round(w9 * 2^32 / q) >> 16 */
    .word 0x000089e0 /* w9 = zeta^132: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x0030911e /* w9 = zeta^132 */
    .word 0xffffaf7e /* w10 = zeta^66: round(w10 * 2^32 / q) >> 16 */
    .word 0x00003e31 /* w10 = zeta^66: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffd7c92f /* w10 = zeta^66 */
    .word 0x00005144 /* w11 = zeta^33: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000c08e /* w11 = zeta^33: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x00289838 /* w11 = zeta^33 */
    .word 0xffffc99e /* w12 = zeta^161: round(w12 * 2^32 / q) >> 16 */
    .word 0x00006205 /* w12 = zeta^161: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffe4d5fd /* w12 = zeta^161 */
    .word 0x000075ab /* w13 = zeta^194: round(w13 * 2^32 / q) >> 16 */
    .word 0x000047e7 /* w13 = zeta^194: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x003ac6ef /* w13 = zeta^194 */
    .word 0xfffffe31 /* w14 = zeta^97: round(w14 * 2^32 / q) >> 16 */
    .word 0x00007461 /* w14 = zeta^97: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffff18f4 /* w14 = zeta^97 */
    .word 0x000054b2 /* w15 = zeta^225: round(w15 * 2^32 / q) >> 16 */
    .word 0x00001bde /* w15 = zeta^225: round(w15 * 2^32 / q) mod 2^16 */
    .word 0x002a4e78 /* w15 = zeta^225 */
    .word 0xffff83e2 /* w1 = zeta^136: round(w1 * 2^32 / q) >> 16 */
    .word 0x00005f90 /* w1 = zeta^136: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffc200b3 /* w1 = zeta^136 */
    .word 0x000053b7 /* w2 = zeta^68: round(w2 * 2^32 / q) >> 16 */
    .word 0x00006b33 /* w2 = zeta^68: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x0029d13f /* w2 = zeta^68 */
    .word 0x00007fca /* w3 = zeta^34: round(w3 * 2^32 / q) >> 16 */
    .word 0x000089a3 /* w3 = zeta^34: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x003fd54c /* w3 = zeta^34 */
    .word 0x0000241d /* w4 = zeta^17: round(w4 * 2^32 / q) >> 16 */
    .word 0x00004d0b /* w4 = zeta^17: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x00120a23 /* w4 = zeta^17 */
    .word 0x000002a9 /* w5 = zeta^145: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000fa79 /* w5 = zeta^145: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x000154a8 /* w5 = zeta^145 */
    .word 0xffff9d8d /* w6 = zeta^162: round(w6 * 2^32 / q) >> 16 */
    .word 0x00003612 /* w6 = zeta^162: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffced2e9 /* w6 = zeta^162 */
    .word 0x00001374 /* w7 = zeta^81: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000db10 /* w7 = zeta^81: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x0009b7ff /* w7 = zeta^81 */
    .word 0xffff86de /* w8 = zeta^209: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000c4a3 /* w8 = zeta^209: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffc37e86 /* w8 = zeta^209 */
    .word 0xffff9271 /* w9 = zeta^196: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000813b /* w9 = zeta^196: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffc94672 /* w9 = zeta^196 */
    .word 0xffffa0a5 /* w10 = zeta^98: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000ea39 /* w10 = zeta^98: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffd05ee0 /* w10 = zeta^98 */
    .word 0xffff8721 /* w11 = zeta^49: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000b760 /* w11 = zeta^49: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffc39ff7 /* w11 = zeta^49 */
    .word 0xffffb9d9 /* w12 = zeta^177: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000dd04 /* w12 = zeta^177: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffdcf5b3 /* w12 = zeta^177 */
    .word 0xfffff7a0 /* w13 = zeta^226: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000d045 /* w13 = zeta^226: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xfffbd174 /* w13 = zeta^226 */
    .word 0xffff9ba7 /* w14 = zeta^113: round(w14 * 2^32 / q) >> 16 */
    .word 0x000084aa /* w14 = zeta^113: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffcde04d /* w14 = zeta^113 */
    .word 0xffff8e74 /* w15 = zeta^241: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000fa22 /* w15 = zeta^241: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffc748ae /* w15 = zeta^241 */
    .word 0x0000515b /* w1 = zeta^72: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000fa5c /* w1 = zeta^72: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x0028a3d2 /* w1 = zeta^72 */
    .word 0xffffa0f8 /* w2 = zeta^36: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000fafd /* w2 = zeta^36: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xffd0885e /* w2 = zeta^36 */
    .word 0x00004ca4 /* w3 = zeta^18: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000908b /* w3 = zeta^18: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x002648b4 /* w3 = zeta^18 */
    .word 0xffffff26 /* w4 = zeta^9: round(w4 * 2^32 / q) >> 16 */
    .word 0x000081a2 /* w4 = zeta^9: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffff935c /* w4 = zeta^9 */
    .word 0x00001920 /* w5 = zeta^137: round(w5 * 2^32 / q) >> 16 */
    .word 0x000061e6 /* w5 = zeta^137: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x000c8d0d /* w5 = zeta^137 */
    .word 0x00003df4 /* w6 = zeta^146: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000288e /* w6 = zeta^146: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x001ef256 /* w6 = zeta^146 */
    .word 0x00001ed5 /* w7 = zeta^73: round(w7 * 2^32 / q) >> 16 */
    .word 0x00005f1a /* w7 = zeta^73: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x000f66d5 /* w7 = zeta^73 */
    .word 0xffffb508 /* w8 = zeta^201: round(w8 * 2^32 / q) >> 16 */
    .word 0x000040a6 /* w8 = zeta^201: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffda8d7f /* w8 = zeta^201 */
    .word 0x00004031 /* w9 = zeta^164: round(w9 * 2^32 / q) >> 16 */
    .word 0x00004fd4 /* w9 = zeta^164: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x002010a2 /* w9 = zeta^164 */
    .word 0x00003b30 /* w10 = zeta^82: round(w10 * 2^32 / q) >> 16 */
    .word 0x00000f8e /* w10 = zeta^82: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x001d90a2 /* w10 = zeta^82 */
    .word 0xffffc388 /* w11 = zeta^41: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000107d /* w11 = zeta^41: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffe1cb97 /* w11 = zeta^41 */
    .word 0x000030c7 /* w12 = zeta^169: round(w12 * 2^32 / q) >> 16 */
    .word 0x00005d76 /* w12 = zeta^169: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x00185d96 /* w12 = zeta^169 */
    .word 0xffff8b70 /* w13 = zeta^210: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000830a /* w13 = zeta^210: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffc5c6d3 /* w13 = zeta^210 */
    .word 0xffff8720 /* w14 = zeta^105: round(w14 * 2^32 / q) >> 16 */
    .word 0x000028fc /* w14 = zeta^105: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffc39f30 /* w14 = zeta^105 */
    .word 0xffff8d28 /* w15 = zeta^233: round(w15 * 2^32 / q) >> 16 */
    .word 0x00007904 /* w15 = zeta^233: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffc6a297 /* w15 = zeta^233 */
    .word 0xffffccd8 /* w1 = zeta^200: round(w1 * 2^32 / q) >> 16 */
    .word 0x00004878 /* w1 = zeta^200: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffe67289 /* w1 = zeta^200 */
    .word 0x0000712c /* w2 = zeta^100: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000382c /* w2 = zeta^100: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x003887f7 /* w2 = zeta^100 */
    .word 0x000055e0 /* w3 = zeta^50: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000ad80 /* w3 = zeta^50: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x002ae59b /* w3 = zeta^50 */
    .word 0xffffcc85 /* w4 = zeta^25: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000dfdf /* w4 = zeta^25: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffe6495f /* w4 = zeta^25 */
    .word 0xffff97d0 /* w5 = zeta^153: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000e50a /* w5 = zeta^153: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffcbf578 /* w5 = zeta^153 */
    .word 0xffffa4da /* w6 = zeta^178: round(w6 * 2^32 / q) >> 16 */
    .word 0x00006d52 /* w6 = zeta^178: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffd2789b /* w6 = zeta^178 */
    .word 0x000051d0 /* w7 = zeta^89: round(w7 * 2^32 / q) >> 16 */
    .word 0x00007f7c /* w7 = zeta^89: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x0028de06 /* w7 = zeta^89 */
    .word 0xffff8cde /* w8 = zeta^217: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000507a /* w8 = zeta^217: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffc67d8c /* w8 = zeta^217 */
    .word 0x0000236e /* w9 = zeta^228: round(w9 * 2^32 / q) >> 16 */
    .word 0x00006151 /* w9 = zeta^228: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x0011b2c3 /* w9 = zeta^228 */
    .word 0xffffde1b /* w10 = zeta^114: round(w10 * 2^32 / q) >> 16 */
    .word 0x00006f20 /* w10 = zeta^114: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffef11f4 /* w10 = zeta^114 */
    .word 0xffff9386 /* w11 = zeta^57: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000a683 /* w11 = zeta^57: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffc9d0e2 /* w11 = zeta^57 */
    .word 0x0000136d /* w12 = zeta^185: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000432a /* w12 = zeta^185: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x0009b434 /* w12 = zeta^185 */
    .word 0x00007f04 /* w13 = zeta^242: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000d036 /* w13 = zeta^242: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x003f7288 /* w13 = zeta^242 */
    .word 0xfffff859 /* w14 = zeta^121: round(w14 * 2^32 / q) >> 16 */
    .word 0x00007a6e /* w14 = zeta^121: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xfffc2db2 /* w14 = zeta^121 */
    .word 0xffffb4fe /* w15 = zeta^249: round(w15 * 2^32 / q) >> 16 */
    .word 0x00009e3e /* w15 = zeta^249: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffda88af /* w15 = zeta^249 */
    .word 0xffff9456 /* w1 = zeta^40: round(w1 * 2^32 / q) >> 16 */
    .word 0x00006270 /* w1 = zeta^40: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffca38a6 /* w1 = zeta^40 */
    .word 0x00000c0a /* w2 = zeta^20: round(w2 * 2^32 / q) >> 16 */
    .word 0x00004a7b /* w2 = zeta^20: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x000603a4 /* w2 = zeta^20 */
    .word 0x00002ead /* w3 = zeta^10: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000af0e /* w3 = zeta^10: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x00175102 /* w3 = zeta^10 */
    .word 0xffff8157 /* w4 = zeta^5: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000a6e7 /* w4 = zeta^5: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffc0bba8 /* w4 = zeta^5 */
    .word 0xffffc9da /* w5 = zeta^133: round(w5 * 2^32 / q) >> 16 */
    .word 0x00001ef4 /* w5 = zeta^133: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffe4f3d4 /* w5 = zeta^133 */
    .word 0x00000ebe /* w6 = zeta^138: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000617b /* w6 = zeta^138: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x00075d59 /* w6 = zeta^138 */
    .word 0x000042fd /* w7 = zeta^69: round(w7 * 2^32 / q) >> 16 */
    .word 0x000012bf /* w7 = zeta^69: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x0021762a /* w7 = zeta^69 */
    .word 0xffffcb3d /* w8 = zeta^197: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000efe5 /* w8 = zeta^197: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffe5a590 /* w8 = zeta^197 */
    .word 0x00001c5e /* w9 = zeta^148: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000f184 /* w9 = zeta^148: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x000e2bed /* w9 = zeta^148 */
    .word 0x00002318 /* w10 = zeta^74: round(w10 * 2^32 / q) >> 16 */
    .word 0x000039c8 /* w10 = zeta^74: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x001187ba /* w10 = zeta^74 */
    .word 0x000048ee /* w11 = zeta^37: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000ad19 /* w11 = zeta^37: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x00246e39 /* w11 = zeta^37 */
    .word 0xffff91ab /* w12 = zeta^165: round(w12 * 2^32 / q) >> 16 */
    .word 0x00009fc5 /* w12 = zeta^165: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffc8e39a /* w12 = zeta^165 */
    .word 0xffffa582 /* w13 = zeta^202: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000b161 /* w13 = zeta^202: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffd2cca8 /* w13 = zeta^202 */
    .word 0xfffff7cc /* w14 = zeta^101: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000a339 /* w14 = zeta^101: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xfffbe758 /* w14 = zeta^101 */
    .word 0xffff9ed8 /* w15 = zeta^229: round(w15 * 2^32 / q) >> 16 */
    .word 0x000066dc /* w15 = zeta^229: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffcf7858 /* w15 = zeta^229 */
    .word 0xfffff2bd /* w1 = zeta^168: round(w1 * 2^32 / q) >> 16 */
    .word 0x00001560 /* w1 = zeta^168: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xfff96033 /* w1 = zeta^168 */
    .word 0x00002176 /* w2 = zeta^84: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000b56a /* w2 = zeta^84: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x0010b72c /* w2 = zeta^84 */
    .word 0xffffeeb8 /* w3 = zeta^42: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000e85d /* w3 = zeta^42: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xfff75e9d /* w3 = zeta^42 */
    .word 0x00007278 /* w4 = zeta^21: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000011b /* w4 = zeta^21: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x00392db2 /* w4 = zeta^21 */
    .word 0x00004623 /* w5 = zeta^149: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000ce67 /* w5 = zeta^149: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x00230923 /* w5 = zeta^149 */
    .word 0x0000052e /* w6 = zeta^170: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000fbb5 /* w6 = zeta^170: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x000296d8 /* w6 = zeta^170 */
    .word 0x000025e0 /* w7 = zeta^85: round(w7 * 2^32 / q) >> 16 */
    .word 0x000045c6 /* w7 = zeta^85: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x0012eb67 /* w7 = zeta^85 */
    .word 0xffff8abe /* w8 = zeta^213: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000928f /* w8 = zeta^213: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffc56df1 /* w8 = zeta^213 */
    .word 0xffff94e3 /* w9 = zeta^212: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000a1bf /* w9 = zeta^212: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffca7f34 /* w9 = zeta^212 */
    .word 0x00004b38 /* w10 = zeta^106: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000a593 /* w10 = zeta^106: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x002592ec /* w10 = zeta^106 */
    .word 0x0000619e /* w11 = zeta^53: round(w11 * 2^32 / q) >> 16 */
    .word 0x00009ee4 /* w11 = zeta^53: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x0030c31c /* w11 = zeta^53 */
    .word 0x000050bc /* w12 = zeta^181: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000767c /* w12 = zeta^181: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x00285424 /* w12 = zeta^181 */
    .word 0xffff9a24 /* w13 = zeta^234: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000abf7 /* w13 = zeta^234: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffcd1f11 /* w13 = zeta^234 */
    .word 0x0000264f /* w14 = zeta^117: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000efaf /* w14 = zeta^117: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x0013232e /* w14 = zeta^117 */
    .word 0xffffff9e /* w15 = zeta^245: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000e5ba /* w15 = zeta^245: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffffcf7f /* w15 = zeta^245 */
    .word 0x000014ab /* w1 = zeta^104: round(w1 * 2^32 / q) >> 16 */
    .word 0x00000698 /* w1 = zeta^104: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x000a52ee /* w1 = zeta^104 */
    .word 0x00003f49 /* w2 = zeta^52: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000fc00 /* w2 = zeta^52: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x001f9d15 /* w2 = zeta^52 */
    .word 0xffff80b9 /* w3 = zeta^26: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000fd7e /* w3 = zeta^26: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffc06ce7 /* w3 = zeta^26 */
    .word 0x00005b96 /* w4 = zeta^13: round(w4 * 2^32 / q) >> 16 */
    .word 0x00007ae8 /* w4 = zeta^13: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x002dbfcb /* w4 = zeta^13 */
    .word 0x00000455 /* w5 = zeta^141: round(w5 * 2^32 / q) >> 16 */
    .word 0x00002b42 /* w5 = zeta^141: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x00022a0b /* w5 = zeta^141 */
    .word 0xffff9570 /* w6 = zeta^154: round(w6 * 2^32 / q) >> 16 */
    .word 0x00005eed /* w6 = zeta^154: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffcac581 /* w6 = zeta^154 */
    .word 0xfffffd45 /* w7 = zeta^77: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000a76f /* w7 = zeta^77: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xfffea32b /* w7 = zeta^77 */
    .word 0x00004cc4 /* w8 = zeta^205: round(w8 * 2^32 / q) >> 16 */
    .word 0x00002470 /* w8 = zeta^205: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x0026587a /* w8 = zeta^205 */
    .word 0xffff853a /* w9 = zeta^180: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000f5b3 /* w9 = zeta^180: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffc2acd3 /* w9 = zeta^180 */
    .word 0x00003cb8 /* w10 = zeta^90: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000f9c5 /* w10 = zeta^90: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x001e54e6 /* w10 = zeta^90 */
    .word 0xffffd69c /* w11 = zeta^45: round(w11 * 2^32 / q) >> 16 */
    .word 0x00008f77 /* w11 = zeta^45: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffeb5374 /* w11 = zeta^45 */
    .word 0x000012bb /* w12 = zeta^173: round(w12 * 2^32 / q) >> 16 */
    .word 0x00009ac1 /* w12 = zeta^173: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x00095b76 /* w12 = zeta^173 */
    .word 0xffff9e55 /* w13 = zeta^218: round(w13 * 2^32 / q) >> 16 */
    .word 0x00001609 /* w13 = zeta^218: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffcf36c0 /* w13 = zeta^218 */
    .word 0xffffd7f9 /* w14 = zeta^109: round(w14 * 2^32 / q) >> 16 */
    .word 0x000094b5 /* w14 = zeta^109: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xffec01cb /* w14 = zeta^109 */
    .word 0xffffbc3b /* w15 = zeta^237: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000495a /* w15 = zeta^237: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffde261d /* w15 = zeta^237 */
    .word 0xffffd730 /* w1 = zeta^232: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000cc85 /* w1 = zeta^232: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffeb9d80 /* w1 = zeta^232 */
    .word 0x00006308 /* w2 = zeta^116: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000a964 /* w2 = zeta^116: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x003177f4 /* w2 = zeta^116 */
    .word 0x0000350a /* w3 = zeta^58: round(w3 * 2^32 / q) >> 16 */
    .word 0x00003423 /* w3 = zeta^58: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x001a7e79 /* w3 = zeta^58 */
    .word 0xfffff1fc /* w4 = zeta^29: round(w4 * 2^32 / q) >> 16 */
    .word 0x00009742 /* w4 = zeta^29: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xfff9000c /* w4 = zeta^29 */
    .word 0xffffc549 /* w5 = zeta^157: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000bee5 /* w5 = zeta^157: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffe2ac36 /* w5 = zeta^157 */
    .word 0x00000730 /* w6 = zeta^186: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000ea2c /* w6 = zeta^186: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x0003978f /* w6 = zeta^186 */
    .word 0x00007b6a /* w7 = zeta^93: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000e1c2 /* w7 = zeta^93: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x003da604 /* w7 = zeta^93 */
    .word 0xffff95ef /* w8 = zeta^221: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000f2d1 /* w8 = zeta^221: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffcb053b /* w8 = zeta^221 */
    .word 0x000041dc /* w9 = zeta^244: round(w9 * 2^32 / q) >> 16 */
    .word 0x00009aa3 /* w9 = zeta^244: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x0020e612 /* w9 = zeta^244 */
    .word 0xffff9cb7 /* w10 = zeta^122: round(w10 * 2^32 / q) >> 16 */
    .word 0x00005a9d /* w10 = zeta^122: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffce6816 /* w10 = zeta^122 */
    .word 0x00003e4a /* w11 = zeta^61: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000621c /* w11 = zeta^61: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x001f1d68 /* w11 = zeta^61 */
    .word 0xffffc693 /* w12 = zeta^189: round(w12 * 2^32 / q) >> 16 */
    .word 0x00001939 /* w12 = zeta^189: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffe350ba /* w12 = zeta^189 */
    .word 0x00006389 /* w13 = zeta^250: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000939e /* w13 = zeta^250: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x0031b859 /* w13 = zeta^250 */
    .word 0xffffe6fd /* w14 = zeta^125: round(w14 * 2^32 / q) >> 16 */
    .word 0x00002d7d /* w14 = zeta^125: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xfff381b7 /* w14 = zeta^125 */
    .word 0xffffbd70 /* w15 = zeta^253: round(w15 * 2^32 / q) >> 16 */
    .word 0x00003292 /* w15 = zeta^253: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffdec06b /* w15 = zeta^253 */
    .word 0xffff9d65 /* w1 = zeta^24: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000922a /* w1 = zeta^24: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffcebf1c /* w1 = zeta^24 */
    .word 0x00006852 /* w2 = zeta^12: round(w2 * 2^32 / q) >> 16 */
    .word 0x00004dc3 /* w2 = zeta^12: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x00341c1d /* w2 = zeta^12 */
    .word 0xffffb135 /* w3 = zeta^6: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000e417 /* w3 = zeta^6: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffd8a4cb /* w3 = zeta^6 */
    .word 0xffffce69 /* w4 = zeta^3: round(w4 * 2^32 / q) >> 16 */
    .word 0x000026ad /* w4 = zeta^3: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffe73ac6 /* w4 = zeta^3 */
    .word 0x0000404f /* w5 = zeta^131: round(w5 * 2^32 / q) >> 16 */
    .word 0x00009f67 /* w5 = zeta^131: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x00201fc6 /* w5 = zeta^131 */
    .word 0x0000369d /* w6 = zeta^134: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000f510 /* w6 = zeta^134: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x001b4827 /* w6 = zeta^134 */
    .word 0xffffb777 /* w7 = zeta^67: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000da88 /* w7 = zeta^67: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffdbc4fe /* w7 = zeta^67 */
    .word 0xffffc1df /* w8 = zeta^195: round(w8 * 2^32 / q) >> 16 */
    .word 0x00005a53 /* w8 = zeta^195: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffe0f771 /* w8 = zeta^195 */
    .word 0x000035be /* w9 = zeta^140: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000552a /* w9 = zeta^140: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x001ad873 /* w9 = zeta^140 */
    .word 0xffffb6f5 /* w10 = zeta^70: round(w10 * 2^32 / q) >> 16 */
    .word 0x00005be9 /* w10 = zeta^70: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffdb83cf /* w10 = zeta^70 */
    .word 0x000011e8 /* w11 = zeta^35: round(w11 * 2^32 / q) >> 16 */
    .word 0x00007bfb /* w11 = zeta^35: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x0008f201 /* w11 = zeta^35 */
    .word 0xffffdbf7 /* w12 = zeta^163: round(w12 * 2^32 / q) >> 16 */
    .word 0x00004419 /* w12 = zeta^163: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffee0023 /* w12 = zeta^163 */
    .word 0xffffbb1f /* w13 = zeta^198: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000ba78 /* w13 = zeta^198: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffdd9879 /* w13 = zeta^198 */
    .word 0x00001020 /* w14 = zeta^99: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000e218 /* w14 = zeta^99: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x00080e6d /* w14 = zeta^99 */
    .word 0xffffac32 /* w15 = zeta^227: round(w15 * 2^32 / q) >> 16 */
    .word 0x00002731 /* w15 = zeta^227: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffd6238d /* w15 = zeta^227 */
    .word 0x0000345e /* w1 = zeta^152: round(w1 * 2^32 / q) >> 16 */
    .word 0x00000519 /* w1 = zeta^152: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x001a2877 /* w1 = zeta^152 */
    .word 0xffffe706 /* w2 = zeta^76: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000c1e2 /* w2 = zeta^76: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xfff38680 /* w2 = zeta^76 */
    .word 0x00006a5f /* w3 = zeta^38: round(w3 * 2^32 / q) >> 16 */
    .word 0x00005300 /* w3 = zeta^38: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x0035225e /* w3 = zeta^38 */
    .word 0xffffd2e1 /* w4 = zeta^19: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000c6cc /* w4 = zeta^19: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffe97687 /* w4 = zeta^19 */
    .word 0x00003ce9 /* w5 = zeta^147: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000b5f4 /* w5 = zeta^147: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x001e6d3e /* w5 = zeta^147 */
    .word 0xffff8039 /* w6 = zeta^166: round(w6 * 2^32 / q) >> 16 */
    .word 0x00000942 /* w6 = zeta^166: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffc02c7d /* w6 = zeta^166 */
    .word 0x00004c1a /* w7 = zeta^83: round(w7 * 2^32 / q) >> 16 */
    .word 0x00008008 /* w7 = zeta^83: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x002603bd /* w7 = zeta^83 */
    .word 0xffffd571 /* w8 = zeta^211: round(w8 * 2^32 / q) >> 16 */
    .word 0x00004ea9 /* w8 = zeta^211: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffeabdf9 /* w8 = zeta^211 */
    .word 0xffff92cf /* w9 = zeta^204: round(w9 * 2^32 / q) >> 16 */
    .word 0x000030a7 /* w9 = zeta^204: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffc9753e /* w9 = zeta^204 */
    .word 0xffffd849 /* w10 = zeta^102: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000b2bc /* w10 = zeta^102: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffec29d0 /* w10 = zeta^102 */
    .word 0x00000f84 /* w11 = zeta^51: round(w11 * 2^32 / q) >> 16 */
    .word 0x00000ee5 /* w11 = zeta^51: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x0007c017 /* w11 = zeta^51 */
    .word 0xffffdbb6 /* w12 = zeta^179: round(w12 * 2^32 / q) >> 16 */
    .word 0x000093ee /* w12 = zeta^179: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffeddfd3 /* w12 = zeta^179 */
    .word 0xffffb7d8 /* w13 = zeta^230: round(w13 * 2^32 / q) >> 16 */
    .word 0x000058a6 /* w13 = zeta^230: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffdbf531 /* w13 = zeta^230 */
    .word 0xffffe9db /* w14 = zeta^115: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000ef28 /* w14 = zeta^115: round(w14 * 2^32 / q) mod 2^16 */
    .word 0xfff4f0bc /* w14 = zeta^115 */
    .word 0xffffc7f5 /* w15 = zeta^243: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000c1e1 /* w15 = zeta^243: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffe401e2 /* w15 = zeta^243 */
    .word 0x00004af6 /* w1 = zeta^88: round(w1 * 2^32 / q) >> 16 */
    .word 0x00007b09 /* w1 = zeta^88: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x002571df /* w1 = zeta^88 */
    .word 0x000072c2 /* w2 = zeta^44: round(w2 * 2^32 / q) >> 16 */
    .word 0x00009bc1 /* w2 = zeta^44: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x003952f6 /* w2 = zeta^44 */
    .word 0xffffd7bf /* w3 = zeta^22: round(w3 * 2^32 / q) >> 16 */
    .word 0x00009436 /* w3 = zeta^22: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffebe4d2 /* w3 = zeta^22 */
    .word 0xffffa353 /* w4 = zeta^11: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000b9a8 /* w4 = zeta^11: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffd1b572 /* w4 = zeta^11 */
    .word 0xfffff5a9 /* w5 = zeta^139: round(w5 * 2^32 / q) >> 16 */
    .word 0x00008275 /* w5 = zeta^139: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xfffad60c /* w5 = zeta^139 */
    .word 0x00004b30 /* w6 = zeta^150: round(w6 * 2^32 / q) >> 16 */
    .word 0x00006182 /* w6 = zeta^150: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x00258ecb /* w6 = zeta^150 */
    .word 0x000050e3 /* w7 = zeta^75: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000ac49 /* w7 = zeta^75: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x002867ba /* w7 = zeta^75 */
    .word 0x00005bf0 /* w8 = zeta^203: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000a371 /* w8 = zeta^203: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x002decd4 /* w8 = zeta^203 */
    .word 0xffffc4dd /* w9 = zeta^172: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000c9e9 /* w9 = zeta^172: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffe27649 /* w9 = zeta^172 */
    .word 0x00005cbd /* w10 = zeta^86: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000c6b8 /* w10 = zeta^86: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x002e534c /* w10 = zeta^86 */
    .word 0xffffb02f /* w11 = zeta^43: round(w11 * 2^32 / q) >> 16 */
    .word 0x00002268 /* w11 = zeta^43: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffd8218b /* w11 = zeta^43 */
    .word 0x00007eb9 /* w12 = zeta^171: round(w12 * 2^32 / q) >> 16 */
    .word 0x00009768 /* w12 = zeta^171: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x003f4cf5 /* w12 = zeta^171 */
    .word 0x000012f9 /* w13 = zeta^214: round(w13 * 2^32 / q) >> 16 */
    .word 0x00009640 /* w13 = zeta^214: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x00097a6c /* w13 = zeta^214 */
    .word 0x000016e5 /* w14 = zeta^107: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000cb45 /* w14 = zeta^107: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x000b7009 /* w14 = zeta^107 */
    .word 0xffff851d /* w15 = zeta^235: round(w15 * 2^32 / q) >> 16 */
    .word 0x00008c59 /* w15 = zeta^235: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffc29e22 /* w15 = zeta^235 */
    .word 0x00002c9f /* w1 = zeta^216: round(w1 * 2^32 / q) >> 16 */
    .word 0x00000368 /* w1 = zeta^216: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x001649ee /* w1 = zeta^216 */
    .word 0xffffcb8c /* w2 = zeta^108: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000eba4 /* w2 = zeta^108: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xffe5cd04 /* w2 = zeta^108 */
    .word 0x0000772e /* w3 = zeta^54: round(w3 * 2^32 / q) >> 16 */
    .word 0x00000a94 /* w3 = zeta^54: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x003b8820 /* w3 = zeta^54 */
    .word 0x00007998 /* w4 = zeta^27: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000d342 /* w4 = zeta^27: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x003cbd37 /* w4 = zeta^27 */
    .word 0x00004e7a /* w5 = zeta^155: round(w5 * 2^32 / q) >> 16 */
    .word 0x000003e4 /* w5 = zeta^155: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x00273333 /* w5 = zeta^155 */
    .word 0xffffda87 /* w6 = zeta^182: round(w6 * 2^32 / q) >> 16 */
    .word 0x00005821 /* w6 = zeta^182: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffed485b /* w6 = zeta^182 */
    .word 0xffffcea6 /* w7 = zeta^91: round(w7 * 2^32 / q) >> 16 */
    .word 0x000055f8 /* w7 = zeta^91: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffe75956 /* w7 = zeta^91 */
    .word 0x000034a3 /* w8 = zeta^219: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000e28f /* w8 = zeta^219: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x001a4b5d /* w8 = zeta^219 */
    .word 0xffff8756 /* w9 = zeta^236: round(w9 * 2^32 / q) >> 16 */
    .word 0x00000c74 /* w9 = zeta^236: round(w9 * 2^32 / q) mod 2^16 */
    .word 0xffc3ba1b /* w9 = zeta^236 */
    .word 0x00005960 /* w10 = zeta^118: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000475f /* w10 = zeta^118: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x002ca4f8 /* w10 = zeta^118 */
    .word 0x000032df /* w11 = zeta^59: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000035b /* w11 = zeta^59: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x00196926 /* w11 = zeta^59 */
    .word 0x00003df3 /* w12 = zeta^187: round(w12 * 2^32 / q) >> 16 */
    .word 0x00008866 /* w12 = zeta^187: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x001ef206 /* w12 = zeta^187 */
    .word 0x00006713 /* w13 = zeta^246: round(w13 * 2^32 / q) >> 16 */
    .word 0x000017f8 /* w13 = zeta^246: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x00337caa /* w13 = zeta^246 */
    .word 0x0000238b /* w14 = zeta^123: round(w14 * 2^32 / q) >> 16 */
    .word 0x00007e99 /* w14 = zeta^123: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x0011c14e /* w14 = zeta^123 */
    .word 0xffff9913 /* w15 = zeta^251: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000d3c3 /* w15 = zeta^251: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffcc96c7 /* w15 = zeta^251 */
    .word 0xffffec5e /* w1 = zeta^56: round(w1 * 2^32 / q) >> 16 */
    .word 0x00008fcb /* w1 = zeta^56: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xfff631bc /* w1 = zeta^56 */
    .word 0xffffa77e /* w2 = zeta^28: round(w2 * 2^32 / q) >> 16 */
    .word 0x00009c58 /* w2 = zeta^28: round(w2 * 2^32 / q) mod 2^16 */
    .word 0xffd3ca5e /* w2 = zeta^28 */
    .word 0x0000296f /* w3 = zeta^14: round(w3 * 2^32 / q) >> 16 */
    .word 0x00009b94 /* w3 = zeta^14: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x0014b2a0 /* w3 = zeta^14 */
    .word 0x00007a06 /* w4 = zeta^7: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000dec4 /* w4 = zeta^7: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x003cf42f /* w4 = zeta^7 */
    .word 0xffffffa3 /* w5 = zeta^135: round(w5 * 2^32 / q) >> 16 */
    .word 0x00001ac7 /* w5 = zeta^135: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffffd199 /* w5 = zeta^135 */
    .word 0xffffab35 /* w6 = zeta^142: round(w6 * 2^32 / q) >> 16 */
    .word 0x000037f8 /* w6 = zeta^142: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffd5a535 /* w6 = zeta^142 */
    .word 0xffffd622 /* w7 = zeta^71: round(w7 * 2^32 / q) >> 16 */
    .word 0x00005eeb /* w7 = zeta^71: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffeb166b /* w7 = zeta^71 */
    .word 0x00005c43 /* w8 = zeta^199: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000e240 /* w8 = zeta^199: round(w8 * 2^32 / q) mod 2^16 */
    .word 0x002e1669 /* w8 = zeta^199 */
    .word 0x00006184 /* w9 = zeta^156: round(w9 * 2^32 / q) >> 16 */
    .word 0x0000a466 /* w9 = zeta^156: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x0030b622 /* w9 = zeta^156 */
    .word 0x000051f7 /* w10 = zeta^78: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000893e /* w10 = zeta^78: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x0028f186 /* w10 = zeta^78 */
    .word 0x000066bf /* w11 = zeta^39: round(w11 * 2^32 / q) >> 16 */
    .word 0x00005b09 /* w11 = zeta^39: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x003352d6 /* w11 = zeta^39 */
    .word 0x00000690 /* w12 = zeta^167: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000640c /* w12 = zeta^167: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x00034760 /* w12 = zeta^167 */
    .word 0xffffab1d /* w13 = zeta^206: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000800a /* w13 = zeta^206: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffd5995c /* w13 = zeta^206 */
    .word 0x000010a8 /* w14 = zeta^103: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000ea19 /* w14 = zeta^103: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x00085260 /* w14 = zeta^103 */
    .word 0xffffe877 /* w15 = zeta^231: round(w15 * 2^32 / q) >> 16 */
    .word 0x00000bf2 /* w15 = zeta^231: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xfff43e77 /* w15 = zeta^231 */
    .word 0xffff927c /* w1 = zeta^184: round(w1 * 2^32 / q) >> 16 */
    .word 0x00000bde /* w1 = zeta^184: round(w1 * 2^32 / q) mod 2^16 */
    .word 0xffc94bb6 /* w1 = zeta^184 */
    .word 0x00001102 /* w2 = zeta^92: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000b08a /* w2 = zeta^92: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x00087f38 /* w2 = zeta^92 */
    .word 0xffff9612 /* w3 = zeta^46: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000636d /* w3 = zeta^46: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffcb166f /* w3 = zeta^46 */
    .word 0x00005edd /* w4 = zeta^23: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000e2bb /* w4 = zeta^23: round(w4 * 2^32 / q) mod 2^16 */
    .word 0x002f6316 /* w4 = zeta^23 */
    .word 0xffffde4b /* w5 = zeta^151: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000b330 /* w5 = zeta^151: round(w5 * 2^32 / q) mod 2^16 */
    .word 0xffef2a10 /* w5 = zeta^151 */
    .word 0x000046a6 /* w6 = zeta^174: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000b520 /* w6 = zeta^174: round(w6 * 2^32 / q) mod 2^16 */
    .word 0x00234a86 /* w6 = zeta^174 */
    .word 0x00000f85 /* w7 = zeta^87: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000c352 /* w7 = zeta^87: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x0007c0f1 /* w7 = zeta^87 */
    .word 0xffffef15 /* w8 = zeta^215: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000d998 /* w8 = zeta^215: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xfff78d0a /* w8 = zeta^215 */
    .word 0x0000763a /* w9 = zeta^220: round(w9 * 2^32 / q) >> 16 */
    .word 0x000067ad /* w9 = zeta^220: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x003b0e6d /* w9 = zeta^220 */
    .word 0xffffec0b /* w10 = zeta^110: round(w10 * 2^32 / q) >> 16 */
    .word 0x00004cfb /* w10 = zeta^110: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xfff60825 /* w10 = zeta^110 */
    .word 0x00001a46 /* w11 = zeta^55: round(w11 * 2^32 / q) >> 16 */
    .word 0x00007168 /* w11 = zeta^55: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x000d1ff0 /* w11 = zeta^55 */
    .word 0x000068ca /* w12 = zeta^183: round(w12 * 2^32 / q) >> 16 */
    .word 0x000079cd /* w12 = zeta^183: round(w12 * 2^32 / q) mod 2^16 */
    .word 0x00345824 /* w12 = zeta^183 */
    .word 0xfffff1f9 /* w13 = zeta^238: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000486e /* w13 = zeta^238: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xfff8fe65 /* w13 = zeta^238 */
    .word 0x00000448 /* w14 = zeta^119: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000ba26 /* w14 = zeta^119: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x000223d4 /* w14 = zeta^119 */
    .word 0xffffd1bf /* w15 = zeta^247: round(w15 * 2^32 / q) >> 16 */
    .word 0x00002025 /* w15 = zeta^247: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xffe8e558 /* w15 = zeta^247 */
    .word 0x00005602 /* w1 = zeta^120: round(w1 * 2^32 / q) >> 16 */
    .word 0x0000adff /* w1 = zeta^120: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x002af697 /* w1 = zeta^120 */
    .word 0x0000591d /* w2 = zeta^60: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000facc /* w2 = zeta^60: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x002c83da /* w2 = zeta^60 */
    .word 0x00000aa7 /* w3 = zeta^30: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000c1db /* w3 = zeta^30: round(w3 * 2^32 / q) mod 2^16 */
    .word 0x0005528c /* w3 = zeta^30 */
    .word 0xffffbd40 /* w4 = zeta^15: round(w4 * 2^32 / q) >> 16 */
    .word 0x0000589c /* w4 = zeta^15: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xffdea884 /* w4 = zeta^15 */
    .word 0x00005f6c /* w5 = zeta^143: round(w5 * 2^32 / q) >> 16 */
    .word 0x00003e51 /* w5 = zeta^143: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x002faa32 /* w5 = zeta^143 */
    .word 0xfffff5fc /* w6 = zeta^158: round(w6 * 2^32 / q) >> 16 */
    .word 0x00002f20 /* w6 = zeta^158: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xfffaff58 /* w6 = zeta^158 */
    .word 0x0000480a /* w7 = zeta^79: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000cc23 /* w7 = zeta^79: round(w7 * 2^32 / q) mod 2^16 */
    .word 0x0023fc65 /* w7 = zeta^79 */
    .word 0xffffbd01 /* w8 = zeta^207: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000c2f7 /* w8 = zeta^207: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffde8941 /* w8 = zeta^207 */
    .word 0x000038a1 /* w9 = zeta^188: round(w9 * 2^32 / q) >> 16 */
    .word 0x000003d0 /* w9 = zeta^188: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x001c496e /* w9 = zeta^188 */
    .word 0x00001ee3 /* w10 = zeta^94: round(w10 * 2^32 / q) >> 16 */
    .word 0x0000e6bc /* w10 = zeta^94: round(w10 * 2^32 / q) mod 2^16 */
    .word 0x000f6e17 /* w10 = zeta^94 */
    .word 0xffffa3ea /* w11 = zeta^47: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000d36d /* w11 = zeta^47: round(w11 * 2^32 / q) mod 2^16 */
    .word 0xffd200ec /* w11 = zeta^47 */
    .word 0xffffcb8e /* w12 = zeta^175: round(w12 * 2^32 / q) >> 16 */
    .word 0x000047fb /* w12 = zeta^175: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xffe5cdb2 /* w12 = zeta^175 */
    .word 0xffffb815 /* w13 = zeta^222: round(w13 * 2^32 / q) >> 16 */
    .word 0x0000b7fe /* w13 = zeta^222: round(w13 * 2^32 / q) mod 2^16 */
    .word 0xffdc13d9 /* w13 = zeta^222 */
    .word 0x00005962 /* w14 = zeta^111: round(w14 * 2^32 / q) >> 16 */
    .word 0x000023d6 /* w14 = zeta^111: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x002ca5e6 /* w14 = zeta^111 */
    .word 0xfffff400 /* w15 = zeta^239: round(w15 * 2^32 / q) >> 16 */
    .word 0x0000fa57 /* w15 = zeta^239: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xfffa01fd /* w15 = zeta^239 */
    .word 0x000045c3 /* w1 = zeta^248: round(w1 * 2^32 / q) >> 16 */
    .word 0x00001a3b /* w1 = zeta^248: round(w1 * 2^32 / q) mod 2^16 */
    .word 0x0022d8d5 /* w1 = zeta^248 */
    .word 0x00006635 /* w2 = zeta^124: round(w2 * 2^32 / q) >> 16 */
    .word 0x0000e2ac /* w2 = zeta^124: round(w2 * 2^32 / q) mod 2^16 */
    .word 0x00330e2b /* w2 = zeta^124 */
    .word 0xffff8b59 /* w3 = zeta^62: round(w3 * 2^32 / q) >> 16 */
    .word 0x0000d15e /* w3 = zeta^62: round(w3 * 2^32 / q) mod 2^16 */
    .word 0xffc5bb7d /* w3 = zeta^62 */
    .word 0xfffff6be /* w4 = zeta^31: round(w4 * 2^32 / q) >> 16 */
    .word 0x000075b0 /* w4 = zeta^31: round(w4 * 2^32 / q) mod 2^16 */
    .word 0xfffb6063 /* w4 = zeta^31 */
    .word 0x00006bde /* w5 = zeta^159: round(w5 * 2^32 / q) >> 16 */
    .word 0x0000b0d4 /* w5 = zeta^159: round(w5 * 2^32 / q) mod 2^16 */
    .word 0x0035e1dd /* w5 = zeta^159 */
    .word 0xffffc547 /* w6 = zeta^190: round(w6 * 2^32 / q) >> 16 */
    .word 0x0000b864 /* w6 = zeta^190: round(w6 * 2^32 / q) mod 2^16 */
    .word 0xffe2ab33 /* w6 = zeta^190 */
    .word 0xffff8696 /* w7 = zeta^95: round(w7 * 2^32 / q) >> 16 */
    .word 0x0000fcb2 /* w7 = zeta^95: round(w7 * 2^32 / q) mod 2^16 */
    .word 0xffc35aab /* w7 = zeta^95 */
    .word 0xffff8cb8 /* w8 = zeta^223: round(w8 * 2^32 / q) >> 16 */
    .word 0x0000e921 /* w8 = zeta^223: round(w8 * 2^32 / q) mod 2^16 */
    .word 0xffc66add /* w8 = zeta^223 */
    .word 0x000038c5 /* w9 = zeta^252: round(w9 * 2^32 / q) >> 16 */
    .word 0x000010d3 /* w9 = zeta^252: round(w9 * 2^32 / q) mod 2^16 */
    .word 0x001c5b70 /* w9 = zeta^252 */
    .word 0xffffbbac /* w10 = zeta^126: round(w10 * 2^32 / q) >> 16 */
    .word 0x00007fa9 /* w10 = zeta^126: round(w10 * 2^32 / q) mod 2^16 */
    .word 0xffdddeca /* w10 = zeta^126 */
    .word 0x00003a0a /* w11 = zeta^63: round(w11 * 2^32 / q) >> 16 */
    .word 0x0000aa36 /* w11 = zeta^63: round(w11 * 2^32 / q) mod 2^16 */
    .word 0x001cfe14 /* w11 = zeta^63 */
    .word 0xffffe81d /* w12 = zeta^191: round(w12 * 2^32 / q) >> 16 */
    .word 0x0000a198 /* w12 = zeta^191: round(w12 * 2^32 / q) mod 2^16 */
    .word 0xfff411cd /* w12 = zeta^191 */
    .word 0x0000354a /* w13 = zeta^254: round(w13 * 2^32 / q) >> 16 */
    .word 0x00004827 /* w13 = zeta^254: round(w13 * 2^32 / q) mod 2^16 */
    .word 0x001a9e7b /* w13 = zeta^254 */
    .word 0x00002036 /* w14 = zeta^127: round(w14 * 2^32 / q) >> 16 */
    .word 0x0000294a /* w14 = zeta^127: round(w14 * 2^32 / q) mod 2^16 */
    .word 0x0010170e /* w14 = zeta^127 */
    .word 0xffffe9a8 /* w15 = zeta^255: round(w15 * 2^32 / q) >> 16 */
    .word 0x00001632 /* w15 = zeta^255: round(w15 * 2^32 / q) mod 2^16 */
    .word 0xfff4d6d6 /* w15 = zeta^255 */

/* GNU as always makes a .text, and though empty it would leave the segment readable. */
#if !defined(__clang__)
    .section .text,"0x20000006",%progbits
#endif
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
