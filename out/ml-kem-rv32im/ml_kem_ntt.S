/* ntt-gen wrote ml_kem_ntt.S (ring, digest 82494c9bfbfde2d6). */
/* To reproduce: ntt-gen --params ml-kem --rank 3 --functions ntt,intt,basemul,mulcache,dot,reduce --bound ntt=3328 --bound intt=1665 --bound basemul=4095,26631 --align 4 --target rv32im */

#if !defined(__riscv) || __riscv_xlen != 32 || defined(__riscv_32e) || !(defined(__riscv_mul) || defined(__riscv_zmmul))
#error "This code is for rv32im: it needs RV32I with multiplication. Check -march, or generate for your core."
#endif
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "This code is for little-endian builds."
#endif

    /* Neither the assembler nor the linker may change the instructions that were verified. */
    .option push
    .option norvc
    .option norelax
    .cfi_sections .debug_frame

/*
 * void ml_kem_ntt(int16_t a[256])
 *
 * The forward transform of a. In place.
 * Input:   a must be in [-3328, 3328].
 * Output:  a is in [-14976, 14976], and congruent to the result modulo 3329.
 * Align:   every array must be 4-byte aligned.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: RV32IM, timed as VexRiscv Full.
 *
 * Layers 1-3 (Plantard): [-3328, 3328] to [8325, 24965]
 * Layers 4-7 (Plantard): [8325, 24965] to [-14976, 14976]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   x2[j] is coefficient j after 2 layers, times any scale that a later twiddle is to take out. x0 is the
 *   input. Equations hold modulo q, and 'in [low, high]' bounds the integer.
 *   'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m.
 *   u1, u2, ... are values from part of the way through a step.
 *   w1, w2, ... are twiddles that change as a loop runs: a load gives their first values.
 */
    .section .text.ml_kem_ntt,"ax",%progbits
    .p2align 2
    .global ml_kem_ntt
    .type ml_kem_ntt, %function
ml_kem_ntt:
    .cfi_startproc
    addi    sp, sp, -64
    .cfi_def_cfa_offset 64
    sw      ra, 60(sp)
    sw      s0, 56(sp)
    sw      s1, 52(sp)
    sw      s2, 48(sp)
    sw      s3, 44(sp)
    sw      s4, 40(sp)
    sw      s5, 36(sp)
    sw      s6, 32(sp)
    sw      s7, 28(sp)
    sw      s8, 24(sp)
    sw      s9, 20(sp)
    sw      s10, 16(sp)
    sw      s11, 12(sp)
    .cfi_def_cfa_offset 64
    .cfi_offset ra, -4
    .cfi_offset s0, -8
    .cfi_offset s1, -12
    .cfi_offset s2, -16
    .cfi_offset s3, -20
    .cfi_offset s4, -24
    .cfi_offset s5, -28
    .cfi_offset s6, -32
    .cfi_offset s7, -36
    .cfi_offset s8, -40
    .cfi_offset s9, -44
    .cfi_offset s10, -48
    .cfi_offset s11, -52
    /* Layers 1-3 (Plantard): [-3328, 3328] to [8325, 24965] */
    /* q = 3329; zeta = 17; j = 2*i for i = 0..15 */
    lui     s11, 0x1
    addi    s11, s11, -0x2ff                /* q */
    lui     s10, 0x4
    addi    s10, s10, 0x105                 /* 5q */
    lui     s9, 0xc666e
    addi    s9, s9, 0x465                   /* w = zeta^32: (w * -2^32 mod q) / q mod 2^32 */
    lui     s8, 0xfcec9
    addi    s8, s8, -0x4a8                  /* w = zeta^96: (w * -2^32 mod q) / q mod 2^32 */
    lui     s7, 0x84f5c
    addi    s7, s7, 0x5b6                   /* w = zeta^64: (w * -2^32 mod q) / q mod 2^32 */
    lui     s6, 0xcb2b7
    addi    s6, s6, 0x2d0                   /* w = zeta^16: (w * -2^32 mod q) / q mod 2^32 */
    lui     s5, 0x30727
    addi    s5, s5, -0x2a5                  /* w = zeta^80: (w * -2^32 mod q) / q mod 2^32 */
    lui     s4, 0x91e11
    addi    s4, s4, 0x612                   /* w = zeta^48: (w * -2^32 mod q) / q mod 2^32 */
    lui     s3, 0x41361
    addi    s3, s3, -0x77                   /* w = zeta^112: (w * -2^32 mod q) / q mod 2^32 */
    addi    ra, a0, 64
.Lml_kem_ntt_loop1_inner:
    lh      a1, 256(a0)                     /* x0[j+128] */
    lh      a2, 320(a0)                     /* x0[j+160] */
    lh      a3, 128(a0)                     /* x0[j+64] */
    lh      a4, 192(a0)                     /* x0[j+96] */
    lh      a5, 384(a0)                     /* x0[j+192] */
    lh      a6, 448(a0)                     /* x0[j+224] */
    add     a1, a1, s10                     /* x0[j+128] moved by 5q, in [13317, 19973] */
    add     a2, a2, s10                     /* x0[j+160] moved by 5q, in [13317, 19973] */
    mul     a1, a1, s7
    mul     a2, a2, s7
    add     a3, a3, s10                     /* x0[j+64] moved by 5q, in [13317, 19973] */
    add     a4, a4, s10                     /* x0[j+96] moved by 5q, in [13317, 19973] */
    add     a5, a5, s10                     /* x0[j+192] moved by 5q, in [13317, 19973] */
    add     a6, a6, s10                     /* x0[j+224] moved by 5q, in [13317, 19973] */
    lh      a7, 0(a0)                       /* x0[j] */
    lh      t0, 64(a0)                      /* x0[j+32] */
    mul     t1, a3, s9
    mul     t2, a4, s9
    mul     t3, a5, s8
    mul     t4, a6, s8
    mulh    a1, a1, s11
    mulh    a2, a2, s11
    mul     a3, a3, s8
    mul     a4, a4, s8
    mul     a5, a5, s9
    mul     a6, a6, s9
    add     a7, a7, s10                     /* x0[j] moved by 5q, in [13317, 19973] */
    add     t0, t0, s10                     /* x0[j+32] moved by 5q, in [13317, 19973] */
    add     t1, t1, t3
    add     t2, t2, t4
    add     t3, a7, a1                      /* u1 = x0[j] + zeta^64*x0[j+128], in [11653, 21637] */
    add     t4, t0, a2                      /* u3 = x0[j+32] + zeta^64*x0[j+160], in [11653, 21637] */
    sub     a1, a7, a1                      /* u2 = x0[j] - zeta^64*x0[j+128], in [11653, 21637] */
    mulh    t1, t1, s11
    sub     t0, t0, a2                      /* u4 = x0[j+32] - zeta^64*x0[j+160], in [11653, 21637] */
    mulh    t2, t2, s11
    add     a2, a3, a5
    add     a3, a4, a6
    mulh    a2, a2, s11
    mulh    a3, a3, s11
    add     a4, t3, t1                      /* x2[j] = u1 + zeta^32*x0[j+64] + zeta^96*x0[j+192], in [9989, 23301] */
    add     a5, t4, t2                      /* x2[j+32] = u3 + zeta^32*x0[j+96] + zeta^96*x0[j+224], in [9989, 23301] */
    sub     t1, t3, t1                      /* x2[j+64] = u1 - zeta^32*x0[j+64] - zeta^96*x0[j+192], in [9989, 23301] */
    sub     t2, t4, t2                      /* x2[j+96] = u3 - zeta^32*x0[j+96] - zeta^96*x0[j+224], in [9989, 23301] */
    add     a6, a1, a2                      /* x2[j+128] = u2 + zeta^96*x0[j+64] + zeta^32*x0[j+192], in [9989, 23301] */
    add     a7, t0, a3                      /* x2[j+160] = u4 + zeta^96*x0[j+96] + zeta^32*x0[j+224], in [9989, 23301] */
    sub     a1, a1, a2                      /* x2[j+192] = u2 - zeta^96*x0[j+64] - zeta^32*x0[j+192], in [9989, 23301] */
    sub     t0, t0, a3                      /* x2[j+224] = u4 - zeta^96*x0[j+96] - zeta^32*x0[j+224], in [9989, 23301] */
    mul     a2, a5, s6
    lh      a3, 258(a0)                     /* x0[j+129] */
    lh      a5, 322(a0)                     /* x0[j+161] */
    mul     t2, t2, s5
    lh      t3, 130(a0)                     /* x0[j+65] */
    lh      t4, 194(a0)                     /* x0[j+97] */
    lh      t5, 386(a0)                     /* x0[j+193] */
    lh      t6, 450(a0)                     /* x0[j+225] */
    mul     a7, a7, s4
    mulh    a2, a2, s11
    add     a3, a3, s10                     /* x0[j+129] moved by 5q, in [13317, 19973] */
    add     a5, a5, s10                     /* x0[j+161] moved by 5q, in [13317, 19973] */
    mul     t0, t0, s3
    mulh    t2, t2, s11
    mul     a3, a3, s7
    mul     a5, a5, s7
    add     t3, t3, s10                     /* x0[j+65] moved by 5q, in [13317, 19973] */
    add     t4, t4, s10                     /* x0[j+97] moved by 5q, in [13317, 19973] */
    add     t5, t5, s10                     /* x0[j+193] moved by 5q, in [13317, 19973] */
    add     t6, t6, s10                     /* x0[j+225] moved by 5q, in [13317, 19973] */
    mulh    a7, a7, s11
    add     s0, a4, a2                      /* x3[j] = x2[j] + zeta^16*x2[j+32], in [8325, 24965] */
    lh      s1, 2(a0)                       /* x0[j+1] */
    lh      s2, 66(a0)                      /* x0[j+33] */
    sub     a2, a4, a2                      /* x3[j+32] = x2[j] - zeta^16*x2[j+32], in [8325, 24965] */
    mul     a4, t3, s9
    mulh    t0, t0, s11
    sh      s0, 0(a0)                       /* x3[j] */
    mul     s0, t4, s9
    sh      a2, 64(a0)                      /* x3[j+32] */
    add     a2, t1, t2                      /* x3[j+64] = x2[j+64] + zeta^80*x2[j+96], in [8325, 24965] */
    sub     t1, t1, t2                      /* x3[j+96] = x2[j+64] - zeta^80*x2[j+96], in [8325, 24965] */
    mul     t2, t5, s8
    mulh    a3, a3, s11
    mulh    a5, a5, s11
    mul     t3, t3, s8
    mul     t4, t4, s8
    mul     t5, t5, s9
    sh      a2, 128(a0)                     /* x3[j+64] */
    mul     a2, t6, s8
    mul     t6, t6, s9
    sh      t1, 192(a0)                     /* x3[j+96] */
    add     t1, a6, a7                      /* x3[j+128] = x2[j+128] + zeta^48*x2[j+160], in [8325, 24965] */
    sub     a6, a6, a7                      /* x3[j+160] = x2[j+128] - zeta^48*x2[j+160], in [8325, 24965] */
    add     a7, s1, s10                     /* x0[j+1] moved by 5q, in [13317, 19973] */
    add     s1, s2, s10                     /* x0[j+33] moved by 5q, in [13317, 19973] */
    add     t2, a4, t2
    add     a2, s0, a2
    sh      t1, 256(a0)                     /* x3[j+128] */
    add     a4, a1, t0                      /* x3[j+192] = x2[j+192] + zeta^112*x2[j+224], in [8325, 24965] */
    sh      a6, 320(a0)                     /* x3[j+160] */
    sub     t0, a1, t0                      /* x3[j+224] = x2[j+192] - zeta^112*x2[j+224], in [8325, 24965] */
    add     a1, a7, a3                      /* u5 = x0[j+1] + zeta^64*x0[j+129], in [11653, 21637] */
    add     a6, s1, a5                      /* u7 = x0[j+33] + zeta^64*x0[j+161], in [11653, 21637] */
    sub     a3, a7, a3                      /* u6 = x0[j+1] - zeta^64*x0[j+129], in [11653, 21637] */
    mulh    t2, t2, s11
    sub     a5, s1, a5                      /* u8 = x0[j+33] - zeta^64*x0[j+161], in [11653, 21637] */
    mulh    a2, a2, s11
    add     a7, t3, t5
    add     t1, t4, t6
    sh      a4, 384(a0)                     /* x3[j+192] */
    sh      t0, 448(a0)                     /* x3[j+224] */
    mulh    a4, a7, s11
    mulh    t1, t1, s11
    add     a7, a1, t2                      /* x2[j+1] = u5 + zeta^32*x0[j+65] + zeta^96*x0[j+193], in [9989, 23301] */
    add     t0, a6, a2                      /* x2[j+33] = u7 + zeta^32*x0[j+97] + zeta^96*x0[j+225], in [9989, 23301] */
    sub     t2, a1, t2                      /* x2[j+65] = u5 - zeta^32*x0[j+65] - zeta^96*x0[j+193], in [9989, 23301] */
    sub     a1, a6, a2                      /* x2[j+97] = u7 - zeta^32*x0[j+97] - zeta^96*x0[j+225], in [9989, 23301] */
    add     a2, a3, a4                      /* x2[j+129] = u6 + zeta^96*x0[j+65] + zeta^32*x0[j+193], in [9989, 23301] */
    add     a6, a5, t1                      /* x2[j+161] = u8 + zeta^96*x0[j+97] + zeta^32*x0[j+225], in [9989, 23301] */
    sub     a3, a3, a4                      /* x2[j+193] = u6 - zeta^96*x0[j+65] - zeta^32*x0[j+193], in [9989, 23301] */
    sub     t1, a5, t1                      /* x2[j+225] = u8 - zeta^96*x0[j+97] - zeta^32*x0[j+225], in [9989, 23301] */
    mul     t0, t0, s6
    mul     a1, a1, s5
    mul     a4, a6, s4
    mulh    t0, t0, s11
    mul     t1, t1, s3
    mulh    a1, a1, s11
    mulh    a4, a4, s11
    add     a5, a7, t0                      /* x3[j+1] = x2[j+1] + zeta^16*x2[j+33], in [8325, 24965] */
    sub     t0, a7, t0                      /* x3[j+33] = x2[j+1] - zeta^16*x2[j+33], in [8325, 24965] */
    mulh    t1, t1, s11
    sh      a5, 2(a0)                       /* x3[j+1] */
    add     a5, t2, a1                      /* x3[j+65] = x2[j+65] + zeta^80*x2[j+97], in [8325, 24965] */
    sh      t0, 66(a0)                      /* x3[j+33] */
    sub     t2, t2, a1                      /* x3[j+97] = x2[j+65] - zeta^80*x2[j+97], in [8325, 24965] */
    sh      a5, 130(a0)                     /* x3[j+65] */
    add     a1, a2, a4                      /* x3[j+129] = x2[j+129] + zeta^48*x2[j+161], in [8325, 24965] */
    sh      t2, 194(a0)                     /* x3[j+97] */
    sub     a2, a2, a4                      /* x3[j+161] = x2[j+129] - zeta^48*x2[j+161], in [8325, 24965] */
    sh      a1, 258(a0)                     /* x3[j+129] */
    add     a1, a3, t1                      /* x3[j+193] = x2[j+193] + zeta^112*x2[j+225], in [8325, 24965] */
    sh      a2, 322(a0)                     /* x3[j+161] */
    sub     t1, a3, t1                      /* x3[j+225] = x2[j+193] - zeta^112*x2[j+225], in [8325, 24965] */
    sh      a1, 386(a0)                     /* x3[j+193] */
    sh      t1, 450(a0)                     /* x3[j+225] */
    addi    a0, a0, 4
    bne     a0, ra, .Lml_kem_ntt_loop1_inner
    /* Layers 4-7 (Plantard): [8325, 24965] to [-14976, 14976] */
    /* q = 3329; zeta = 17; j = 64*m for m = 0..3 */
    addi    a0, a0, -64
    lui     a1, %hi(.Lml_kem_ntt_loop2_table)
    addi    a1, a1, %lo(.Lml_kem_ntt_loop2_table)
    lui     ra, 0x1
    addi    ra, ra, -0x2ff                  /* q */
    addi    a2, a0, 512
    sw      a2, 0(sp)
.Lml_kem_ntt_loop2_inner:
    lw      a2, 4(a1)                       /* w1 = zeta^8, zeta^40, zeta^24, zeta^56: (w1 * -2^32 mod q) / q mod 2^32 */
    lhu     a3, 12(a0)                      /* x3[j+6] */
    lhu     a4, 52(a0)                      /* x3[j+26] */
    lhu     a5, 16(a0)                      /* x3[j+8] */
    lhu     a6, 36(a0)                      /* x3[j+18] */
    mul     a4, a4, a2
    lhu     a7, 8(a0)                       /* x3[j+4] */
    lhu     t0, 20(a0)                      /* x3[j+10] */
    lhu     t1, 24(a0)                      /* x3[j+12] */
    lhu     t2, 48(a0)                      /* x3[j+24] */
    lhu     t3, 4(a0)                       /* x3[j+2] */
    lhu     t4, 40(a0)                      /* x3[j+20] */
    lhu     t5, 44(a0)                      /* x3[j+22] */
    lhu     t6, 60(a0)                      /* x3[j+30] */
    lhu     s0, 56(a0)                      /* x3[j+28] */
    mulh    a4, a4, ra
    lw      s1, 36(a1)                      /* w9 = zeta^68, zeta^84, zeta^76, zeta^92: (w9 * -2^32 mod q) / q mod 2^32 */
    mul     s0, s0, a2
    lw      s2, 12(a1)                      /* w3 = zeta^2, zeta^10, zeta^6, zeta^14: (w3 * -2^32 mod q) / q mod 2^32 */
    lhu     s3, 32(a0)                      /* x3[j+16] */
    mul     t6, t6, a2
    lhu     s4, 28(a0)                      /* x3[j+14] */
    mul     t5, t5, a2
    mulh    s0, s0, ra
    mulh    t6, t6, ra
    mul     a6, a6, a2
    mul     t2, t2, a2
    sub     s5, t1, s0                      /* x4[j+28] = x3[j+12] - w1*x3[j+28], in [6661, 26629] */
    mulh    a6, a6, ra
    lw      s6, 8(a1)                       /* w2 = zeta^4, zeta^20, zeta^12, zeta^28: (w2 * -2^32 mod q) / q mod 2^32 */
    mul     s5, s5, s1
    sub     s7, t3, a6                      /* x4[j+18] = x3[j+2] - w1*x3[j+18], in [6661, 26629] */
    mulh    t2, t2, ra
    mul     t4, t4, a2
    lw      s8, 20(a1)                      /* w5 = zeta^65, zeta^69, zeta^67, zeta^71: (w5 * -2^32 mod q) / q mod 2^32 */
    add     s9, t0, a4                      /* x4[j+10] = x3[j+10] + w1*x3[j+26], in [6661, 26629] */
    mul     s9, s9, s6
    add     a6, t3, a6                      /* x4[j+2] = x3[j+2] + w1*x3[j+18], in [6661, 26629] */
    add     t3, s4, t6                      /* x4[j+14] = x3[j+14] + w1*x3[j+30], in [6661, 26629] */
    mulh    s9, s9, ra
    mul     t3, t3, s6
    add     t1, t1, s0                      /* x4[j+12] = x3[j+12] + w1*x3[j+28], in [6661, 26629] */
    add     s0, a5, t2                      /* x4[j+8] = x3[j+8] + w1*x3[j+24], in [6661, 26629] */
    add     s10, a6, s9                     /* x5[j+2] = x4[j+2] + w2*x4[j+10], in [4997, 28293] */
    mulh    t3, t3, ra
    sub     t6, s4, t6                      /* x4[j+30] = x3[j+14] - w1*x3[j+30], in [6661, 26629] */
    lw      s4, 24(a1)                      /* w6 = zeta^66, zeta^74, zeta^70, zeta^78: (w6 * -2^32 mod q) / q mod 2^32 */
    lhu     s11, 0(a0)                      /* x3[j] */
    mulh    t4, t4, ra
    mulh    s5, s5, ra
    sub     t0, t0, a4                      /* x4[j+26] = x3[j+10] - w1*x3[j+26], in [6661, 26629] */
    add     a4, a7, t4                      /* x4[j+4] = x3[j+4] + w1*x3[j+20], in [6661, 26629] */
    mulh    t5, t5, ra
    sub     a6, a6, s9                      /* x5[j+10] = x4[j+2] - w2*x4[j+10], in [4997, 28293] */
    sub     a7, a7, t4                      /* x4[j+20] = x3[j+4] - w1*x3[j+20], in [6661, 26629] */
    sub     t2, a5, t2                      /* x4[j+24] = x3[j+8] - w1*x3[j+24], in [6661, 26629] */
    mul     t1, t1, s6
    add     a5, a3, t5                      /* x4[j+6] = x3[j+6] + w1*x3[j+22], in [6661, 26629] */
    mul     t0, t0, s1
    add     t4, a5, t3                      /* x5[j+6] = x4[j+6] + w2*x4[j+14], in [4997, 28293] */
    sub     a5, a5, t3                      /* x5[j+14] = x4[j+6] - w2*x4[j+14], in [4997, 28293] */
    mul     t3, s0, s6
    mul     a5, a5, s4
    mulh    t1, t1, ra
    mul     t4, t4, s2
    sub     a3, a3, t5                      /* x4[j+22] = x3[j+6] - w1*x3[j+22], in [6661, 26629] */
    lw      t5, 16(a1)                      /* w4 = zeta^1, zeta^5, zeta^3, zeta^7: (w4 * -2^32 mod q) / q mod 2^32 */
    mulh    t4, t4, ra
    lw      s0, 0(a1)                       /* 5q */
    mul     t6, t6, s1
    sub     s9, s10, t4                     /* x6[j+6] = x5[j+2] - w3*x5[j+6], in [3333, 29957] */
    mul     s8, s9, s8
    mul     s3, s3, a2
    sub     s9, a4, t1                      /* x5[j+12] = x4[j+4] - w2*x4[j+12], in [4997, 28293] */
    add     t4, s10, t4                     /* x6[j+2] = x5[j+2] + w3*x5[j+6], in [3333, 29957] */
    mulh    a5, a5, ra
    mulh    s8, s8, ra
    add     t1, a4, t1                      /* x5[j+4] = x4[j+4] + w2*x4[j+12], in [4997, 28293] */
    mul     t1, t1, s2
    mul     a4, s9, s4
    mul     t4, t4, t5
    mulh    t1, t1, ra
    mul     t2, t2, s1
    mulh    t5, s3, ra
    mulh    t3, t3, ra
    lw      s3, 28(a1)                      /* w7 = zeta^33, zeta^37, zeta^35, zeta^39: (w7 * -2^32 mod q) / q mod 2^32 */
    mulh    t4, t4, ra
    sub     s9, s11, s0                     /* x3[j] moved by -5q, in [-8320, 8320] */
    sub     s10, s9, t5                     /* x4[j+16] = x3[j] - w1*x3[j+16], in [-9984, 9984] */
    mulh    t2, t2, ra
    sub     s11, a6, a5                     /* x6[j+14] = x5[j+10] - w6*x5[j+14], in [3333, 29957] */
    mulh    t0, t0, ra
    add     a5, a6, a5                      /* x6[j+10] = x5[j+10] + w6*x5[j+14], in [3333, 29957] */
    mulh    a6, t6, ra
    add     t5, s9, t5                      /* x4[j] = x3[j] + w1*x3[j+16], in [-9984, 9984] */
    add     t6, t5, t3                      /* x5[j] = x4[j] + w2*x4[j+8], in [-11648, 11648] */
    sub     s9, t6, t1                      /* x6[j+4] = x5[j] - w3*x5[j+4], in [-13312, 13312] */
    add     t1, t6, t1                      /* x6[j] = x5[j] + w3*x5[j+4], in [-13312, 13312] */
    sub     t6, s9, s8                      /* x7[j+6] = x6[j+4] - w5*x6[j+6], in [-14976, 14976] */
    add     s8, s9, s8                      /* x7[j+4] = x6[j+4] + w5*x6[j+6], in [-14976, 14976] */
    sub     s9, a7, s5                      /* x5[j+28] = x4[j+20] - w9*x4[j+28], in [4997, 28293] */
    add     a7, a7, s5                      /* x5[j+20] = x4[j+20] + w9*x4[j+28], in [4997, 28293] */
    add     s5, a3, a6                      /* x5[j+22] = x4[j+22] + w9*x4[j+30], in [4997, 28293] */
    sh      s8, 8(a0)                       /* x7[j+4] */
    lw      s8, 40(a1)                      /* w10 = zeta^34, zeta^42, zeta^38, zeta^46: (w10 * -2^32 mod q) / q mod 2^32 */
    sh      t6, 12(a0)                      /* x7[j+6] */
    sub     t3, t5, t3                      /* x5[j+8] = x4[j] - w2*x4[j+8], in [-11648, 11648] */
    mul     t5, s5, s8
    lw      t6, 32(a1)                      /* w8 = zeta^97, zeta^101, zeta^99, zeta^103: (w8 * -2^32 mod q) / q mod 2^32 */
    sub     s5, t1, t4                      /* x7[j+2] = x6[j] - w4*x6[j+2], in [-14976, 14976] */
    mulh    a4, a4, ra
    mul     a7, a7, s8
    sub     s8, s7, t0                      /* x5[j+26] = x4[j+18] - w9*x4[j+26], in [4997, 28293] */
    mul     a5, a5, s3
    sub     a3, a3, a6                      /* x5[j+30] = x4[j+22] - w9*x4[j+30], in [4997, 28293] */
    add     a6, t3, a4                      /* x6[j+8] = x5[j+8] + w6*x5[j+12], in [-13312, 13312] */
    add     t0, s7, t0                      /* x5[j+18] = x4[j+18] + w9*x4[j+26], in [4997, 28293] */
    sh      s5, 4(a0)                       /* x7[j+2] */
    lw      s5, 52(a1)                      /* w13 = zeta^98, zeta^106, zeta^102, zeta^110: (w13 * -2^32 mod q) / q mod 2^32 */
    mulh    a5, a5, ra
    mul     s7, s11, t6
    mul     a3, a3, s5
    mulh    t5, t5, ra
    add     t1, t1, t4                      /* x7[j] = x6[j] + w4*x6[j+2], in [-14976, 14976] */
    mulh    a7, a7, ra
    lw      t4, 60(a1)                      /* w15 = zeta^113, zeta^117, zeta^115, zeta^119: (w15 * -2^32 mod q) / q mod 2^32 */
    mulh    a3, a3, ra
    lw      s11, 48(a1)                     /* w12 = zeta^81, zeta^85, zeta^83, zeta^87: (w12 * -2^32 mod q) / q mod 2^32 */
    sub     a4, t3, a4                      /* x6[j+12] = x5[j+8] - w6*x5[j+12], in [-13312, 13312] */
    sub     t3, s8, a3                      /* x6[j+30] = x5[j+26] - w13*x5[j+30], in [3333, 29957] */
    sh      t1, 0(a0)                       /* x7[j] */
    mulh    t1, s7, ra
    mul     t3, t3, t4
    add     a3, s8, a3                      /* x6[j+26] = x5[j+26] + w13*x5[j+30], in [3333, 29957] */
    add     t4, a6, a5                      /* x7[j+8] = x6[j+8] + w7*x6[j+10], in [-14976, 14976] */
    sh      t4, 16(a0)                      /* x7[j+8] */
    add     t4, a4, t1                      /* x7[j+12] = x6[j+12] + w8*x6[j+14], in [-14976, 14976] */
    sub     t1, a4, t1                      /* x7[j+14] = x6[j+12] - w8*x6[j+14], in [-14976, 14976] */
    sub     a4, t0, t5                      /* x6[j+22] = x5[j+18] - w10*x5[j+22], in [3333, 29957] */
    sh      t4, 24(a0)                      /* x7[j+12] */
    mulh    t3, t3, ra
    sub     a5, a6, a5                      /* x7[j+10] = x6[j+8] - w7*x6[j+10], in [-14976, 14976] */
    sh      t1, 28(a0)                      /* x7[j+14] */
    add     a6, s10, t2                     /* x5[j+16] = x4[j+16] + w9*x4[j+24], in [-11648, 11648] */
    lw      t1, 56(a1)                      /* w14 = zeta^49, zeta^53, zeta^51, zeta^55: (w14 * -2^32 mod q) / q mod 2^32 */
    add     t0, t0, t5                      /* x6[j+18] = x5[j+18] + w10*x5[j+22], in [3333, 29957] */
    mul     t4, s9, s5
    mul     a4, a4, s11
    add     t5, a6, a7                      /* x6[j+16] = x5[j+16] + w10*x5[j+20], in [-13312, 13312] */
    lhu     s7, 58(a0)                      /* x3[j+29] */
    lw      s8, 44(a1)                      /* w11 = zeta^17, zeta^21, zeta^19, zeta^23: (w11 * -2^32 mod q) / q mod 2^32 */
    lhu     s9, 62(a0)                      /* x3[j+31] */
    mulh    a4, a4, ra
    sh      a5, 20(a0)                      /* x7[j+10] */
    mul     t0, t0, s8
    sub     a5, a6, a7                      /* x6[j+20] = x5[j+16] - w10*x5[j+20], in [-13312, 13312] */
    add     a6, a5, a4                      /* x7[j+20] = x6[j+20] + w12*x6[j+22], in [-14976, 14976] */
    lhu     a7, 34(a0)                      /* x3[j+17] */
    mulh    t0, t0, ra
    mulh    t4, t4, ra
    mul     a3, a3, t1
    sub     t2, s10, t2                     /* x5[j+24] = x4[j+16] - w9*x4[j+24], in [-11648, 11648] */
    add     s10, t2, t4                     /* x6[j+24] = x5[j+24] + w13*x5[j+28], in [-13312, 13312] */
    sub     a4, a5, a4                      /* x7[j+22] = x6[j+20] - w12*x6[j+22], in [-14976, 14976] */
    mulh    a3, a3, ra
    sub     t2, t2, t4                      /* x6[j+28] = x5[j+24] - w13*x5[j+28], in [-13312, 13312] */
    mul     a5, s9, a2
    add     t4, s10, a3                     /* x7[j+24] = x6[j+24] + w14*x6[j+26], in [-14976, 14976] */
    sh      a4, 44(a0)                      /* x7[j+22] */
    sub     a3, s10, a3                     /* x7[j+26] = x6[j+24] - w14*x6[j+26], in [-14976, 14976] */
    sub     a4, t5, t0                      /* x7[j+18] = x6[j+16] - w11*x6[j+18], in [-14976, 14976] */
    sh      a3, 52(a0)                      /* x7[j+26] */
    mul     a3, a7, a2
    lhu     a7, 42(a0)                      /* x3[j+21] */
    mul     s7, s7, a2
    sh      t4, 48(a0)                      /* x7[j+24] */
    sub     t4, t2, t3                      /* x7[j+30] = x6[j+28] - w15*x6[j+30], in [-14976, 14976] */
    add     t2, t2, t3                      /* x7[j+28] = x6[j+28] + w15*x6[j+30], in [-14976, 14976] */
    lhu     t3, 18(a0)                      /* x3[j+9] */
    lhu     s9, 50(a0)                      /* x3[j+25] */
    add     t0, t5, t0                      /* x7[j+16] = x6[j+16] + w11*x6[j+18], in [-14976, 14976] */
    sh      t0, 32(a0)                      /* x7[j+16] */
    sh      t2, 56(a0)                      /* x7[j+28] */
    lhu     t0, 26(a0)                      /* x3[j+13] */
    mulh    t2, s7, ra
    lhu     t5, 54(a0)                      /* x3[j+27] */
    sh      t4, 60(a0)                      /* x7[j+30] */
    mul     t4, s9, a2
    lhu     s7, 38(a0)                      /* x3[j+19] */
    add     s9, t0, t2                      /* x4[j+13] = x3[j+13] + w1*x3[j+29], in [6661, 26629] */
    mul     t5, t5, a2
    mul     a7, a7, a2
    lhu     s10, 2(a0)                      /* x3[j+1] */
    sh      a4, 36(a0)                      /* x7[j+18] */
    mulh    a4, t4, ra
    mulh    a3, a3, ra
    sub     t0, t0, t2                      /* x4[j+29] = x3[j+13] - w1*x3[j+29], in [6661, 26629] */
    mul     t0, t0, s1
    lhu     t2, 46(a0)                      /* x3[j+23] */
    mul     t4, s7, a2
    sub     s0, s10, s0                     /* x3[j+1] moved by -5q, in [-8320, 8320] */
    mul     s7, s9, s6
    mul     t2, t2, a2
    mulh    a2, t4, ra
    sub     t4, t3, a4                      /* x4[j+25] = x3[j+9] - w1*x3[j+25], in [6661, 26629] */
    mulh    t5, t5, ra
    mulh    t2, t2, ra
    lhu     s9, 22(a0)                      /* x3[j+11] */
    mulh    a5, a5, ra
    lhu     s10, 14(a0)                     /* x3[j+7] */
    mulh    s7, s7, ra
    add     a4, t3, a4                      /* x4[j+9] = x3[j+9] + w1*x3[j+25], in [6661, 26629] */
    lhu     t3, 30(a0)                      /* x3[j+15] */
    sh      a6, 40(a0)                      /* x7[j+20] */
    sub     a6, s9, t5                      /* x4[j+27] = x3[j+11] - w1*x3[j+27], in [6661, 26629] */
    add     t5, s9, t5                      /* x4[j+11] = x3[j+11] + w1*x3[j+27], in [6661, 26629] */
    mul     t5, t5, s6
    sub     s9, t3, a5                      /* x4[j+31] = x3[j+15] - w1*x3[j+31], in [6661, 26629] */
    mulh    t0, t0, ra
    mul     t4, t4, s1
    mul     s9, s9, s1
    add     a5, t3, a5                      /* x4[j+15] = x3[j+15] + w1*x3[j+31], in [6661, 26629] */
    lhu     t3, 10(a0)                      /* x3[j+5] */
    mul     a6, a6, s1
    mul     a5, a5, s6
    add     s1, s10, t2                     /* x4[j+7] = x3[j+7] + w1*x3[j+23], in [6661, 26629] */
    mulh    a7, a7, ra
    mul     a4, a4, s6
    mulh    a5, a5, ra
    sub     t2, s10, t2                     /* x4[j+23] = x3[j+7] - w1*x3[j+23], in [6661, 26629] */
    mulh    t4, t4, ra
    add     s6, t3, a7                      /* x4[j+5] = x3[j+5] + w1*x3[j+21], in [6661, 26629] */
    sub     a7, t3, a7                      /* x4[j+21] = x3[j+5] - w1*x3[j+21], in [6661, 26629] */
    mulh    t3, t5, ra
    add     t5, a7, t0                      /* x5[j+21] = x4[j+21] + w9*x4[j+29], in [4997, 28293] */
    add     s10, s6, s7                     /* x5[j+5] = x4[j+5] + w2*x4[j+13], in [4997, 28293] */
    sub     s6, s6, s7                      /* x5[j+13] = x4[j+5] - w2*x4[j+13], in [4997, 28293] */
    sub     t0, a7, t0                      /* x5[j+29] = x4[j+21] - w9*x4[j+29], in [4997, 28293] */
    sub     a7, s1, a5                      /* x5[j+15] = x4[j+7] - w2*x4[j+15], in [4997, 28293] */
    mul     a7, a7, s4
    mulh    s7, s9, ra
    mul     s4, s6, s4
    mulh    a4, a4, ra
    mul     t0, t0, s5
    sub     s6, s0, a3                      /* x4[j+17] = x3[j+1] - w1*x3[j+17], in [-9984, 9984] */
    lw      s9, 16(a1)                      /* w4 = zeta^1, zeta^5, zeta^3, zeta^7: (w4 * -2^32 mod q) / q mod 2^32 */
    mul     s10, s10, s2
    mulh    s4, s4, ra
    add     a5, s1, a5                      /* x5[j+7] = x4[j+7] + w2*x4[j+15], in [4997, 28293] */
    sub     s1, t2, s7                      /* x5[j+31] = x4[j+23] - w9*x4[j+31], in [4997, 28293] */
    mul     a5, a5, s2
    add     t2, t2, s7                      /* x5[j+23] = x4[j+23] + w9*x4[j+31], in [4997, 28293] */
    mulh    a7, a7, ra
    mulh    a6, a6, ra
    lhu     s2, 6(a0)                       /* x3[j+3] */
    mul     s1, s1, s5
    add     s5, s6, t4                      /* x5[j+17] = x4[j+17] + w9*x4[j+25], in [-11648, 11648] */
    add     a3, s0, a3                      /* x4[j+1] = x3[j+1] + w1*x3[j+17], in [-9984, 9984] */
    add     s0, a3, a4                      /* x5[j+1] = x4[j+1] + w2*x4[j+9], in [-11648, 11648] */
    sub     s7, s2, a2                      /* x4[j+19] = x3[j+3] - w1*x3[j+19], in [6661, 26629] */
    sub     a3, a3, a4                      /* x5[j+9] = x4[j+1] - w2*x4[j+9], in [-11648, 11648] */
    add     a2, s2, a2                      /* x4[j+3] = x3[j+3] + w1*x3[j+19], in [6661, 26629] */
    sub     a4, a2, t3                      /* x5[j+11] = x4[j+3] - w2*x4[j+11], in [4997, 28293] */
    sub     t4, s6, t4                      /* x5[j+25] = x4[j+17] - w9*x4[j+25], in [-11648, 11648] */
    mulh    s1, s1, ra
    lw      s2, 40(a1)                      /* w10 = zeta^34, zeta^42, zeta^38, zeta^46: (w10 * -2^32 mod q) / q mod 2^32 */
    add     a2, a2, t3                      /* x5[j+3] = x4[j+3] + w2*x4[j+11], in [4997, 28293] */
    add     t3, s7, a6                      /* x5[j+19] = x4[j+19] + w9*x4[j+27], in [4997, 28293] */
    mulh    a5, a5, ra
    add     s6, a4, a7                      /* x6[j+11] = x5[j+11] + w6*x5[j+15], in [3333, 29957] */
    mul     t2, t2, s2
    mul     s3, s6, s3
    add     s6, a2, a5                      /* x6[j+3] = x5[j+3] + w3*x5[j+7], in [3333, 29957] */
    sub     a6, s7, a6                      /* x5[j+27] = x4[j+19] - w9*x4[j+27], in [4997, 28293] */
    mulh    s3, s3, ra
    add     s7, a6, s1                      /* x6[j+27] = x5[j+27] + w13*x5[j+31], in [3333, 29957] */
    mul     t1, s7, t1
    mul     s6, s6, s9
    sub     a2, a2, a5                      /* x6[j+7] = x5[j+3] - w3*x5[j+7], in [3333, 29957] */
    sub     a4, a4, a7                      /* x6[j+15] = x5[j+11] - w6*x5[j+15], in [3333, 29957] */
    mul     a4, a4, t6
    mulh    a5, s10, ra
    mul     a7, t5, s2
    mulh    t2, t2, ra
    lw      t5, 60(a1)                      /* w15 = zeta^113, zeta^117, zeta^115, zeta^119: (w15 * -2^32 mod q) / q mod 2^32 */
    lhu     t6, 124(a0)                     /* x3[j+62] */
    lw      s2, 64(a1)                      /* w16 = zeta^72, zeta^104, zeta^88, zeta^120: (w16 * -2^32 mod q) / q mod 2^32 */
    mulh    a4, a4, ra
    mulh    s6, s6, ra
    sub     s7, a3, s4                      /* x6[j+13] = x5[j+9] - w6*x5[j+13], in [-13312, 13312] */
    sub     s9, s7, a4                      /* x7[j+15] = x6[j+13] - w8*x6[j+15], in [-14976, 14976] */
    add     a4, s7, a4                      /* x7[j+13] = x6[j+13] + w8*x6[j+15], in [-14976, 14976] */
    add     s7, s0, a5                      /* x6[j+1] = x5[j+1] + w3*x5[j+5], in [-13312, 13312] */
    add     s10, t3, t2                     /* x6[j+19] = x5[j+19] + w10*x5[j+23], in [3333, 29957] */
    mulh    t0, t0, ra
    mulh    a7, a7, ra
    sub     t2, t3, t2                      /* x6[j+23] = x5[j+19] - w10*x5[j+23], in [3333, 29957] */
    mul     t2, t2, s11
    mul     t3, t6, s2
    lhu     t6, 96(a0)                      /* x3[j+48] */
    sub     s11, s7, s6                     /* x7[j+3] = x6[j+1] - w4*x6[j+3], in [-14976, 14976] */
    add     a3, a3, s4                      /* x6[j+9] = x5[j+9] + w6*x5[j+13], in [-13312, 13312] */
    add     s4, s7, s6                      /* x7[j+1] = x6[j+1] + w4*x6[j+3], in [-14976, 14976] */
    sh      s11, 6(a0)                      /* x7[j+3] */
    sub     s6, a3, s3                      /* x7[j+11] = x6[j+9] - w7*x6[j+11], in [-14976, 14976] */
    mulh    t2, t2, ra
    sh      s4, 2(a0)                       /* x7[j+1] */
    lhu     s4, 84(a0)                      /* x3[j+42] */
    sh      s9, 30(a0)                      /* x7[j+15] */
    sh      a4, 26(a0)                      /* x7[j+13] */
    mul     a4, s10, s8
    lw      s7, 20(a1)                      /* w5 = zeta^65, zeta^69, zeta^67, zeta^71: (w5 * -2^32 mod q) / q mod 2^32 */
    lhu     s8, 112(a0)                     /* x3[j+56] */
    sub     a6, a6, s1                      /* x6[j+31] = x5[j+27] - w13*x5[j+31], in [3333, 29957] */
    lhu     s1, 120(a0)                     /* x3[j+60] */
    mulh    t3, t3, ra
    mul     a6, a6, t5
    lhu     t5, 72(a0)                      /* x3[j+36] */
    lhu     s9, 116(a0)                     /* x3[j+58] */
    mul     s1, s1, s2
    add     a3, a3, s3                      /* x7[j+9] = x6[j+9] + w7*x6[j+11], in [-14976, 14976] */
    lhu     s3, 104(a0)                     /* x3[j+52] */
    lhu     s10, 108(a0)                    /* x3[j+54] */
    mul     s8, s8, s2
    sub     s11, t4, t0                     /* x6[j+29] = x5[j+25] - w13*x5[j+29], in [-13312, 13312] */
    sh      s6, 22(a0)                      /* x7[j+11] */
    mul     a2, a2, s7
    lhu     s6, 92(a0)                      /* x3[j+46] */
    mulh    a4, a4, ra
    mul     s3, s3, s2
    mul     s7, s10, s2
    add     s10, s5, a7                     /* x6[j+17] = x5[j+17] + w10*x5[j+21], in [-13312, 13312] */
    sub     a5, s0, a5                      /* x6[j+5] = x5[j+1] - w3*x5[j+5], in [-13312, 13312] */
    add     s0, s10, a4                     /* x7[j+17] = x6[j+17] + w11*x6[j+19], in [-14976, 14976] */
    mul     s9, s9, s2
    sub     a7, s5, a7                      /* x6[j+21] = x5[j+17] - w10*x5[j+21], in [-13312, 13312] */
    sh      s0, 34(a0)                      /* x7[j+17] */
    lhu     s0, 64(a0)                      /* x3[j+32] */
    lw      s5, 68(a1)                      /* w17 = zeta^36, zeta^52, zeta^44, zeta^60: (w17 * -2^32 mod q) / q mod 2^32 */
    mulh    a2, a2, ra
    mulh    a6, a6, ra
    sh      a3, 18(a0)                      /* x7[j+9] */
    sub     a3, a5, a2                      /* x7[j+7] = x6[j+5] - w5*x6[j+7], in [-14976, 14976] */
    mulh    t1, t1, ra
    add     a2, a5, a2                      /* x7[j+5] = x6[j+5] + w5*x6[j+7], in [-14976, 14976] */
    sh      a2, 10(a0)                      /* x7[j+5] */
    mulh    a2, s9, ra
    add     a5, s11, a6                     /* x7[j+29] = x6[j+29] + w15*x6[j+31], in [-14976, 14976] */
    mulh    s1, s1, ra
    sub     s9, a7, t2                      /* x7[j+23] = x6[j+21] - w12*x6[j+23], in [-14976, 14976] */
    add     t0, t4, t0                      /* x6[j+25] = x5[j+25] + w13*x5[j+29], in [-13312, 13312] */
    sub     t4, t0, t1                      /* x7[j+27] = x6[j+25] - w14*x6[j+27], in [-14976, 14976] */
    sh      t4, 54(a0)                      /* x7[j+27] */
    add     t0, t0, t1                      /* x7[j+25] = x6[j+25] + w14*x6[j+27], in [-14976, 14976] */
    sub     a6, s11, a6                     /* x7[j+31] = x6[j+29] - w15*x6[j+31], in [-14976, 14976] */
    lhu     t1, 100(a0)                     /* x3[j+50] */
    sh      a5, 58(a0)                      /* x7[j+29] */
    add     a5, s6, t3                      /* x4[j+46] = x3[j+46] + w16*x3[j+62], in [6661, 26629] */
    mulh    t4, s3, ra
    sh      t0, 50(a0)                      /* x7[j+25] */
    sh      a3, 14(a0)                      /* x7[j+7] */
    lhu     a3, 76(a0)                      /* x3[j+38] */
    mulh    t0, s7, ra
    mul     t6, t6, s2
    sub     t3, s6, t3                      /* x4[j+62] = x3[j+46] - w16*x3[j+62], in [6661, 26629] */
    add     s3, a3, t0                      /* x4[j+38] = x3[j+38] + w16*x3[j+54], in [6661, 26629] */
    sub     s6, s4, a2                      /* x4[j+58] = x3[j+42] - w16*x3[j+58], in [6661, 26629] */
    lhu     s7, 88(a0)                      /* x3[j+44] */
    add     t2, a7, t2                      /* x7[j+21] = x6[j+21] + w12*x6[j+23], in [-14976, 14976] */
    mul     a5, a5, s5
    lw      a7, 72(a1)                      /* w18 = zeta^18, zeta^26, zeta^22, zeta^30: (w18 * -2^32 mod q) / q mod 2^32 */
    mul     t1, t1, s2
    mulh    a5, a5, ra
    lw      s11, 84(a1)                     /* w21 = zeta^82, zeta^90, zeta^86, zeta^94: (w21 * -2^32 mod q) / q mod 2^32 */
    sh      t2, 42(a0)                      /* x7[j+21] */
    sh      a6, 62(a0)                      /* x7[j+31] */
    sub     a6, s3, a5                      /* x5[j+46] = x4[j+38] - w17*x4[j+46], in [4997, 28293] */
    mul     a6, a6, s11
    lhu     t2, 68(a0)                      /* x3[j+34] */
    sh      s9, 46(a0)                      /* x7[j+23] */
    add     a2, s4, a2                      /* x4[j+42] = x3[j+42] + w16*x3[j+58], in [6661, 26629] */
    sub     s4, t5, t4                      /* x4[j+52] = x3[j+36] - w16*x3[j+52], in [6661, 26629] */
    mulh    s8, s8, ra
    mulh    t1, t1, ra
    mul     a2, a2, s5
    mulh    a6, a6, ra
    add     t4, t5, t4                      /* x4[j+36] = x3[j+36] + w16*x3[j+52], in [6661, 26629] */
    sub     a4, s10, a4                     /* x7[j+19] = x6[j+17] - w11*x6[j+19], in [-14976, 14976] */
    mulh    a2, a2, ra
    lw      t5, 88(a1)                      /* w22 = zeta^41, zeta^45, zeta^43, zeta^47: (w22 * -2^32 mod q) / q mod 2^32 */
    lw      s9, 96(a1)                      /* w24 = zeta^100, zeta^116, zeta^108, zeta^124: (w24 * -2^32 mod q) / q mod 2^32 */
    sub     s10, s7, s1                     /* x4[j+60] = x3[j+44] - w16*x3[j+60], in [6661, 26629] */
    add     s1, s7, s1                      /* x4[j+44] = x3[j+44] + w16*x3[j+60], in [6661, 26629] */
    add     s7, t2, t1                      /* x4[j+34] = x3[j+34] + w16*x3[j+50], in [6661, 26629] */
    mul     s10, s10, s9
    sub     t2, t2, t1                      /* x4[j+50] = x3[j+34] - w16*x3[j+50], in [6661, 26629] */
    sub     t1, s7, a2                      /* x5[j+42] = x4[j+34] - w17*x4[j+42], in [4997, 28293] */
    sh      a4, 38(a0)                      /* x7[j+19] */
    mul     a4, s1, s5
    add     a5, s3, a5                      /* x5[j+38] = x4[j+38] + w17*x4[j+46], in [4997, 28293] */
    sub     t0, a3, t0                      /* x4[j+54] = x3[j+38] - w16*x3[j+54], in [6661, 26629] */
    mulh    a3, a4, ra
    add     a4, t1, a6                      /* x6[j+42] = x5[j+42] + w21*x5[j+46], in [3333, 29957] */
    lhu     s1, 80(a0)                      /* x3[j+40] */
    sub     t1, t1, a6                      /* x6[j+46] = x5[j+42] - w21*x5[j+46], in [3333, 29957] */
    mul     a5, a5, a7
    mul     a6, t3, s9
    lw      t3, 0(a1)                       /* 5q */
    add     s3, t4, a3                      /* x5[j+36] = x4[j+36] + w17*x4[j+44], in [4997, 28293] */
    sub     a3, t4, a3                      /* x5[j+44] = x4[j+36] - w17*x4[j+44], in [4997, 28293] */
    mul     t4, s6, s9
    mul     a7, s3, a7
    lw      s3, 92(a1)                      /* w23 = zeta^105, zeta^109, zeta^107, zeta^111: (w23 * -2^32 mod q) / q mod 2^32 */
    mulh    a6, a6, ra
    sub     s6, s1, s8                      /* x4[j+56] = x3[j+40] - w16*x3[j+56], in [6661, 26629] */
    mul     s6, s6, s9
    add     s1, s1, s8                      /* x4[j+40] = x3[j+40] + w16*x3[j+56], in [6661, 26629] */
    mul     s1, s1, s5
    add     s8, t0, a6                      /* x5[j+54] = x4[j+54] + w24*x4[j+62], in [4997, 28293] */
    mulh    s10, s10, ra
    mul     t1, t1, s3
    mulh    t6, t6, ra
    mulh    a5, a5, ra
    mul     a3, a3, s11
    add     a2, s7, a2                      /* x5[j+34] = x4[j+34] + w17*x4[j+42], in [4997, 28293] */
    sub     s7, a2, a5                      /* x6[j+38] = x5[j+34] - w18*x5[j+38], in [3333, 29957] */
    mul     a4, a4, t5
    sub     t5, s0, t3                      /* x3[j+32] moved by -5q, in [-8320, 8320] */
    lw      s0, 100(a1)                     /* w25 = zeta^50, zeta^58, zeta^54, zeta^62: (w25 * -2^32 mod q) / q mod 2^32 */
    lw      s11, 80(a1)                     /* w20 = zeta^73, zeta^77, zeta^75, zeta^79: (w20 * -2^32 mod q) / q mod 2^32 */
    add     a2, a2, a5                      /* x6[j+34] = x5[j+34] + w18*x5[j+38], in [3333, 29957] */
    mul     a5, s8, s0
    mulh    a7, a7, ra
    add     s8, t5, t6                      /* x4[j+32] = x3[j+32] + w16*x3[j+48], in [-9984, 9984] */
    mul     s7, s7, s11
    lhu     s11, 98(a0)                     /* x3[j+49] */
    sub     t0, t0, a6                      /* x5[j+62] = x4[j+54] - w24*x4[j+62], in [4997, 28293] */
    mulh    a6, t4, ra
    mulh    a3, a3, ra
    sub     t4, t5, t6                      /* x4[j+48] = x3[j+32] - w16*x3[j+48], in [-9984, 9984] */
    add     t5, s4, s10                     /* x5[j+52] = x4[j+52] + w24*x4[j+60], in [4997, 28293] */
    mulh    t6, s1, ra
    mul     t5, t5, s0
    mulh    s0, s6, ra
    sub     s1, s4, s10                     /* x5[j+60] = x4[j+52] - w24*x4[j+60], in [4997, 28293] */
    sub     s4, s8, t6                      /* x5[j+40] = x4[j+32] - w17*x4[j+40], in [-11648, 11648] */
    add     t6, s8, t6                      /* x5[j+32] = x4[j+32] + w17*x4[j+40], in [-11648, 11648] */
    mulh    a5, a5, ra
    mulh    s6, s7, ra
    mulh    a4, a4, ra
    sub     s7, t2, a6                      /* x5[j+58] = x4[j+50] - w24*x4[j+58], in [4997, 28293] */
    add     s8, t6, a7                      /* x6[j+32] = x5[j+32] + w18*x5[j+36], in [-13312, 13312] */
    mul     s10, s11, s2
    sub     a7, t6, a7                      /* x6[j+36] = x5[j+32] - w18*x5[j+36], in [-13312, 13312] */
    sub     t6, a7, s6                      /* x7[j+38] = x6[j+36] - w20*x6[j+38], in [-14976, 14976] */
    add     t2, t2, a6                      /* x5[j+50] = x4[j+50] + w24*x4[j+58], in [4997, 28293] */
    add     a6, a7, s6                      /* x7[j+36] = x6[j+36] + w20*x6[j+38], in [-14976, 14976] */
    lw      a7, 76(a1)                      /* w19 = zeta^9, zeta^13, zeta^11, zeta^15: (w19 * -2^32 mod q) / q mod 2^32 */
    sub     s6, s4, a3                      /* x6[j+44] = x5[j+40] - w21*x5[j+44], in [-13312, 13312] */
    sh      a6, 72(a0)                      /* x7[j+36] */
    mul     a2, a2, a7
    add     a3, s4, a3                      /* x6[j+40] = x5[j+40] + w21*x5[j+44], in [-13312, 13312] */
    sub     a6, a3, a4                      /* x7[j+42] = x6[j+40] - w22*x6[j+42], in [-14976, 14976] */
    add     a3, a3, a4                      /* x7[j+40] = x6[j+40] + w22*x6[j+42], in [-14976, 14976] */
    lw      a4, 104(a1)                     /* w26 = zeta^25, zeta^29, zeta^27, zeta^31: (w26 * -2^32 mod q) / q mod 2^32 */
    lw      s4, 112(a1)                     /* w28 = zeta^114, zeta^122, zeta^118, zeta^126: (w28 * -2^32 mod q) / q mod 2^32 */
    sh      a3, 80(a0)                      /* x7[j+40] */
    add     a3, t2, a5                      /* x6[j+50] = x5[j+50] + w25*x5[j+54], in [3333, 29957] */
    mul     t0, t0, s4
    lw      s11, 108(a1)                    /* w27 = zeta^89, zeta^93, zeta^91, zeta^95: (w27 * -2^32 mod q) / q mod 2^32 */
    mul     a3, a3, a4
    mulh    t1, t1, ra
    mulh    a2, a2, ra
    sub     t2, t2, a5                      /* x6[j+54] = x5[j+50] - w25*x5[j+54], in [3333, 29957] */
    mulh    a5, t5, ra
    mul     t2, t2, s11
    mul     t5, s1, s4
    sub     s1, s8, a2                      /* x7[j+34] = x6[j+32] - w19*x6[j+34], in [-14976, 14976] */
    sh      a6, 84(a0)                      /* x7[j+42] */
    add     a2, s8, a2                      /* x7[j+32] = x6[j+32] + w19*x6[j+34], in [-14976, 14976] */
    mulh    t2, t2, ra
    mulh    t0, t0, ra
    lhu     a6, 66(a0)                      /* x3[j+33] */
    sh      t6, 76(a0)                      /* x7[j+38] */
    add     t6, t4, s0                      /* x5[j+48] = x4[j+48] + w24*x4[j+56], in [-11648, 11648] */
    add     s8, t6, a5                      /* x6[j+48] = x5[j+48] + w25*x5[j+52], in [-13312, 13312] */
    sub     s11, s7, t0                     /* x6[j+62] = x5[j+58] - w28*x5[j+62], in [3333, 29957] */
    add     t0, s7, t0                      /* x6[j+58] = x5[j+58] + w28*x5[j+62], in [3333, 29957] */
    mulh    s7, s10, ra
    sub     a5, t6, a5                      /* x6[j+52] = x5[j+48] - w25*x5[j+52], in [-13312, 13312] */
    add     t6, a5, t2                      /* x7[j+52] = x6[j+52] + w27*x6[j+54], in [-14976, 14976] */
    lw      s10, 116(a1)                    /* w29 = zeta^57, zeta^61, zeta^59, zeta^63: (w29 * -2^32 mod q) / q mod 2^32 */
    sh      t6, 104(a0)                     /* x7[j+52] */
    sub     t2, a5, t2                      /* x7[j+54] = x6[j+52] - w27*x6[j+54], in [-14976, 14976] */
    sh      t2, 108(a0)                     /* x7[j+54] */
    sub     a5, s6, t1                      /* x7[j+46] = x6[j+44] - w23*x6[j+46], in [-14976, 14976] */
    mulh    a3, a3, ra
    lhu     t2, 106(a0)                     /* x3[j+53] */
    mul     t0, t0, s10
    sub     a6, a6, t3                      /* x3[j+33] moved by -5q, in [-8320, 8320] */
    lhu     t3, 102(a0)                     /* x3[j+51] */
    sh      s1, 68(a0)                      /* x7[j+34] */
    mulh    t5, t5, ra
    lhu     t6, 126(a0)                     /* x3[j+63] */
    add     t1, s6, t1                      /* x7[j+44] = x6[j+44] + w23*x6[j+46], in [-14976, 14976] */
    add     s1, s8, a3                      /* x7[j+48] = x6[j+48] + w26*x6[j+50], in [-14976, 14976] */
    mul     t6, t6, s2
    sub     t4, t4, s0                      /* x5[j+56] = x4[j+48] - w24*x4[j+56], in [-11648, 11648] */
    add     s0, t4, t5                      /* x6[j+56] = x5[j+56] + w28*x5[j+60], in [-13312, 13312] */
    lhu     s6, 122(a0)                     /* x3[j+61] */
    sh      a2, 64(a0)                      /* x7[j+32] */
    sub     a2, t4, t5                      /* x6[j+60] = x5[j+56] - w28*x5[j+60], in [-13312, 13312] */
    sh      a5, 92(a0)                      /* x7[j+46] */
    sub     a3, s8, a3                      /* x7[j+50] = x6[j+48] - w26*x6[j+50], in [-14976, 14976] */
    sh      a3, 100(a0)                     /* x7[j+50] */
    lhu     a3, 118(a0)                     /* x3[j+59] */
    mulh    a5, t6, ra
    sh      s1, 96(a0)                      /* x7[j+48] */
    lw      t4, 120(a1)                     /* w30 = zeta^121, zeta^125, zeta^123, zeta^127: (w30 * -2^32 mod q) / q mod 2^32 */
    lhu     t5, 86(a0)                      /* x3[j+43] */
    lhu     t6, 94(a0)                      /* x3[j+47] */
    sh      t1, 88(a0)                      /* x7[j+44] */
    mulh    t0, t0, ra
    lhu     t1, 82(a0)                      /* x3[j+41] */
    mul     s1, s11, t4
    add     s8, s0, t0                      /* x7[j+56] = x6[j+56] + w29*x6[j+58], in [-14976, 14976] */
    sh      s8, 112(a0)                     /* x7[j+56] */
    sub     t0, s0, t0                      /* x7[j+58] = x6[j+56] - w29*x6[j+58], in [-14976, 14976] */
    mulh    s0, s1, ra
    lhu     s1, 110(a0)                     /* x3[j+55] */
    add     s8, t6, a5                      /* x4[j+47] = x3[j+47] + w16*x3[j+63], in [6661, 26629] */
    mul     t2, t2, s2
    mul     t3, t3, s2
    sub     a5, t6, a5                      /* x4[j+63] = x3[j+47] - w16*x3[j+63], in [6661, 26629] */
    lhu     t6, 114(a0)                     /* x3[j+57] */
    sub     s11, a6, s7                     /* x4[j+49] = x3[j+33] - w16*x3[j+49], in [-9984, 9984] */
    mulh    t3, t3, ra
    mul     t6, t6, s2
    mulh    t2, t2, ra
    mul     a3, a3, s2
    add     a6, a6, s7                      /* x4[j+33] = x3[j+33] + w16*x3[j+49], in [-9984, 9984] */
    mul     s1, s1, s2
    mulh    a3, a3, ra
    mul     s2, s6, s2
    sub     s6, a2, s0                      /* x7[j+62] = x6[j+60] - w30*x6[j+62], in [-14976, 14976] */
    sh      s6, 124(a0)                     /* x7[j+62] */
    sub     s6, t5, a3                      /* x4[j+59] = x3[j+43] - w16*x3[j+59], in [6661, 26629] */
    lhu     s7, 90(a0)                      /* x3[j+45] */
    mul     a5, a5, s9
    add     a2, a2, s0                      /* x7[j+60] = x6[j+60] + w30*x6[j+62], in [-14976, 14976] */
    lhu     s0, 78(a0)                      /* x3[j+39] */
    add     a3, t5, a3                      /* x4[j+43] = x3[j+43] + w16*x3[j+59], in [6661, 26629] */
    mulh    t5, t6, ra
    mul     a3, a3, s5
    mul     t6, s8, s5
    sh      t0, 116(a0)                     /* x7[j+58] */
    lhu     t0, 70(a0)                      /* x3[j+35] */
    mulh    s2, s2, ra
    sh      a2, 120(a0)                     /* x7[j+60] */
    sub     a2, t1, t5                      /* x4[j+57] = x3[j+41] - w16*x3[j+57], in [6661, 26629] */
    mul     s6, s6, s9
    mul     a2, a2, s9
    mulh    s1, s1, ra
    add     s8, t0, t3                      /* x4[j+35] = x3[j+35] + w16*x3[j+51], in [6661, 26629] */
    sub     t0, t0, t3                      /* x4[j+51] = x3[j+35] - w16*x3[j+51], in [6661, 26629] */
    sub     t3, s7, s2                      /* x4[j+61] = x3[j+45] - w16*x3[j+61], in [6661, 26629] */
    mul     t3, t3, s9
    add     s2, s7, s2                      /* x4[j+45] = x3[j+45] + w16*x3[j+61], in [6661, 26629] */
    mul     s2, s2, s5
    add     t1, t1, t5                      /* x4[j+41] = x3[j+41] + w16*x3[j+57], in [6661, 26629] */
    mul     t1, t1, s5
    lw      t5, 72(a1)                      /* w18 = zeta^18, zeta^26, zeta^22, zeta^30: (w18 * -2^32 mod q) / q mod 2^32 */
    lhu     s5, 74(a0)                      /* x3[j+37] */
    mulh    t6, t6, ra
    mulh    t3, t3, ra
    add     s7, s0, s1                      /* x4[j+39] = x3[j+39] + w16*x3[j+55], in [6661, 26629] */
    add     s9, s7, t6                      /* x5[j+39] = x4[j+39] + w17*x4[j+47], in [4997, 28293] */
    sub     t6, s7, t6                      /* x5[j+47] = x4[j+39] - w17*x4[j+47], in [4997, 28293] */
    sub     s0, s0, s1                      /* x4[j+55] = x3[j+39] - w16*x3[j+55], in [6661, 26629] */
    mulh    a3, a3, ra
    mulh    s1, s2, ra
    add     s2, s5, t2                      /* x4[j+37] = x3[j+37] + w16*x3[j+53], in [6661, 26629] */
    sub     t2, s5, t2                      /* x4[j+53] = x3[j+37] - w16*x3[j+53], in [6661, 26629] */
    mulh    t1, t1, ra
    mulh    a5, a5, ra
    add     s5, s2, s1                      /* x5[j+37] = x4[j+37] + w17*x4[j+45], in [4997, 28293] */
    sub     s7, t2, t3                      /* x5[j+61] = x4[j+53] - w24*x4[j+61], in [4997, 28293] */
    mul     s7, s7, s4
    sub     s1, s2, s1                      /* x5[j+45] = x4[j+37] - w17*x4[j+45], in [4997, 28293] */
    mul     s2, s5, t5
    mul     t5, s9, t5
    lw      s5, 84(a1)                      /* w21 = zeta^82, zeta^90, zeta^86, zeta^94: (w21 * -2^32 mod q) / q mod 2^32 */
    add     t2, t2, t3                      /* x5[j+53] = x4[j+53] + w24*x4[j+61], in [4997, 28293] */
    mulh    t3, s6, ra
    mul     s1, s1, s5
    mul     t6, t6, s5
    add     s5, s0, a5                      /* x5[j+55] = x4[j+55] + w24*x4[j+63], in [4997, 28293] */
    sub     s6, s8, a3                      /* x5[j+43] = x4[j+35] - w17*x4[j+43], in [4997, 28293] */
    mulh    a2, a2, ra
    sub     a5, s0, a5                      /* x5[j+63] = x4[j+55] - w24*x4[j+63], in [4997, 28293] */
    sub     s0, a6, t1                      /* x5[j+41] = x4[j+33] - w17*x4[j+41], in [-11648, 11648] */
    mulh    s7, s7, ra
    mulh    t6, t6, ra
    mul     a5, a5, s4
    mulh    s2, s2, ra
    sub     s4, s6, t6                      /* x6[j+47] = x5[j+43] - w21*x5[j+47], in [3333, 29957] */
    mulh    s1, s1, ra
    mulh    a5, a5, ra
    mul     s3, s4, s3
    mulh    t5, t5, ra
    sub     s4, s11, a2                     /* x5[j+57] = x4[j+49] - w24*x4[j+57], in [-11648, 11648] */
    add     a2, s11, a2                     /* x5[j+49] = x4[j+49] + w24*x4[j+57], in [-11648, 11648] */
    add     s9, s4, s7                      /* x6[j+57] = x5[j+57] + w28*x5[j+61], in [-13312, 13312] */
    sub     s11, t0, t3                     /* x5[j+59] = x4[j+51] - w24*x4[j+59], in [4997, 28293] */
    add     a3, s8, a3                      /* x5[j+35] = x4[j+35] + w17*x4[j+43], in [4997, 28293] */
    add     t0, t0, t3                      /* x5[j+51] = x4[j+51] + w24*x4[j+59], in [4997, 28293] */
    add     t3, s11, a5                     /* x6[j+59] = x5[j+59] + w28*x5[j+63], in [3333, 29957] */
    lw      s8, 88(a1)                      /* w22 = zeta^41, zeta^45, zeta^43, zeta^47: (w22 * -2^32 mod q) / q mod 2^32 */
    add     t6, s6, t6                      /* x6[j+43] = x5[j+43] + w21*x5[j+47], in [3333, 29957] */
    add     s6, s0, s1                      /* x6[j+41] = x5[j+41] + w21*x5[j+45], in [-13312, 13312] */
    sub     a5, s11, a5                     /* x6[j+63] = x5[j+59] - w28*x5[j+63], in [3333, 29957] */
    lw      s11, 100(a1)                    /* w25 = zeta^50, zeta^58, zeta^54, zeta^62: (w25 * -2^32 mod q) / q mod 2^32 */
    mul     a5, a5, t4
    mulh    t4, s3, ra
    lw      s3, 80(a1)                      /* w20 = zeta^73, zeta^77, zeta^75, zeta^79: (w20 * -2^32 mod q) / q mod 2^32 */
    sub     s4, s4, s7                      /* x6[j+61] = x5[j+57] - w28*x5[j+61], in [-13312, 13312] */
    mul     t2, t2, s11
    mul     t3, t3, s10
    sub     s0, s0, s1                      /* x6[j+45] = x5[j+41] - w21*x5[j+45], in [-13312, 13312] */
    add     s1, a3, t5                      /* x6[j+35] = x5[j+35] + w18*x5[j+39], in [3333, 29957] */
    add     t1, a6, t1                      /* x5[j+33] = x4[j+33] + w17*x4[j+41], in [-11648, 11648] */
    mulh    a5, a5, ra
    sub     a6, t1, s2                      /* x6[j+37] = x5[j+33] - w18*x5[j+37], in [-13312, 13312] */
    mul     s5, s5, s11
    mulh    t3, t3, ra
    add     t1, t1, s2                      /* x6[j+33] = x5[j+33] + w18*x5[j+37], in [-13312, 13312] */
    mul     a7, s1, a7
    add     s1, s0, t4                      /* x7[j+45] = x6[j+45] + w23*x6[j+47], in [-14976, 14976] */
    sub     s2, s9, t3                      /* x7[j+59] = x6[j+57] - w29*x6[j+59], in [-14976, 14976] */
    sub     a3, a3, t5                      /* x6[j+39] = x5[j+35] - w18*x5[j+39], in [3333, 29957] */
    mul     a3, a3, s3
    mulh    a7, a7, ra
    sub     t5, s4, a5                      /* x7[j+63] = x6[j+61] - w30*x6[j+63], in [-14976, 14976] */
    mulh    t2, t2, ra
    lw      s3, 108(a1)                     /* w27 = zeta^89, zeta^93, zeta^91, zeta^95: (w27 * -2^32 mod q) / q mod 2^32 */
    sh      s1, 90(a0)                      /* x7[j+45] */
    mul     t6, t6, s8
    mulh    a3, a3, ra
    mulh    s1, s5, ra
    sh      s2, 118(a0)                     /* x7[j+59] */
    mulh    t6, t6, ra
    add     s2, t0, s1                      /* x6[j+51] = x5[j+51] + w25*x5[j+55], in [3333, 29957] */
    mul     a4, s2, a4
    sub     t0, t0, s1                      /* x6[j+55] = x5[j+51] - w25*x5[j+55], in [3333, 29957] */
    sub     s1, a6, a3                      /* x7[j+39] = x6[j+37] - w20*x6[j+39], in [-14976, 14976] */
    mulh    a4, a4, ra
    sub     s2, s6, t6                      /* x7[j+43] = x6[j+41] - w22*x6[j+43], in [-14976, 14976] */
    mul     t0, t0, s3
    add     s3, a2, t2                      /* x6[j+49] = x5[j+49] + w25*x5[j+53], in [-13312, 13312] */
    add     s5, s3, a4                      /* x7[j+49] = x6[j+49] + w26*x6[j+51], in [-14976, 14976] */
    sub     s7, t1, a7                      /* x7[j+35] = x6[j+33] - w19*x6[j+35], in [-14976, 14976] */
    add     t6, s6, t6                      /* x7[j+41] = x6[j+41] + w22*x6[j+43], in [-14976, 14976] */
    sh      t6, 82(a0)                      /* x7[j+41] */
    add     a3, a6, a3                      /* x7[j+37] = x6[j+37] + w20*x6[j+39], in [-14976, 14976] */
    add     a5, s4, a5                      /* x7[j+61] = x6[j+61] + w30*x6[j+63], in [-14976, 14976] */
    sh      s7, 70(a0)                      /* x7[j+35] */
    sh      s5, 98(a0)                      /* x7[j+49] */
    sh      a5, 122(a0)                     /* x7[j+61] */
    sh      s2, 86(a0)                      /* x7[j+43] */
    add     t1, t1, a7                      /* x7[j+33] = x6[j+33] + w19*x6[j+35], in [-14976, 14976] */
    sh      a3, 74(a0)                      /* x7[j+37] */
    sh      t5, 126(a0)                     /* x7[j+63] */
    sh      s1, 78(a0)                      /* x7[j+39] */
    sub     a3, s3, a4                      /* x7[j+51] = x6[j+49] - w26*x6[j+51], in [-14976, 14976] */
    sub     a4, s0, t4                      /* x7[j+47] = x6[j+45] - w23*x6[j+47], in [-14976, 14976] */
    sh      a4, 94(a0)                      /* x7[j+47] */
    sh      t1, 66(a0)                      /* x7[j+33] */
    mulh    t0, t0, ra
    sub     t2, a2, t2                      /* x6[j+53] = x5[j+49] - w25*x5[j+53], in [-13312, 13312] */
    sh      a3, 102(a0)                     /* x7[j+51] */
    sub     a2, t2, t0                      /* x7[j+55] = x6[j+53] - w27*x6[j+55], in [-14976, 14976] */
    sh      a2, 110(a0)                     /* x7[j+55] */
    add     t2, t2, t0                      /* x7[j+53] = x6[j+53] + w27*x6[j+55], in [-14976, 14976] */
    sh      t2, 106(a0)                     /* x7[j+53] */
    add     a2, s9, t3                      /* x7[j+57] = x6[j+57] + w29*x6[j+59], in [-14976, 14976] */
    sh      a2, 114(a0)                     /* x7[j+57] */
    lw      a2, 0(sp)
    addi    a0, a0, 128
    addi    a1, a1, 124
    bne     a0, a2, .Lml_kem_ntt_loop2_inner
    lw      ra, 60(sp)
    lw      s0, 56(sp)
    lw      s1, 52(sp)
    lw      s2, 48(sp)
    lw      s3, 44(sp)
    lw      s4, 40(sp)
    lw      s5, 36(sp)
    lw      s6, 32(sp)
    lw      s7, 28(sp)
    lw      s8, 24(sp)
    lw      s9, 20(sp)
    lw      s10, 16(sp)
    lw      s11, 12(sp)
    addi    sp, sp, 64
    .cfi_def_cfa_offset 0
    jalr    zero, 0(ra)
    .cfi_endproc
    .size ml_kem_ntt, . - ml_kem_ntt
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_ntt,"a",%progbits
    .p2align 2
.Lml_kem_ntt_loop2_table:
    .word 0x00004105 /* 5q */
    .word 0x51aaf2da /* w1 = zeta^8: (w1 * -2^32 mod q) / q mod 2^32 */
    .word 0x16c32c11 /* w2 = zeta^4: (w2 * -2^32 mod q) / q mod 2^32 */
    .word 0x16395e0d /* w3 = zeta^2: (w3 * -2^32 mod q) / q mod 2^32 */
    .word 0x014eab2e /* w4 = zeta^1: (w4 * -2^32 mod q) / q mod 2^32 */
    .word 0xd4522112 /* w5 = zeta^65: (w5 * -2^32 mod q) / q mod 2^32 */
    .word 0x19743224 /* w6 = zeta^66: (w6 * -2^32 mod q) / q mod 2^32 */
    .word 0x2cd52aae /* w7 = zeta^33: (w7 * -2^32 mod q) / q mod 2^32 */
    .word 0xcbb540d4 /* w8 = zeta^97: (w8 * -2^32 mod q) / q mod 2^32 */
    .word 0xbc2c9a1c /* w9 = zeta^68: (w9 * -2^32 mod q) / q mod 2^32 */
    .word 0xfa27d58e /* w10 = zeta^34: (w10 * -2^32 mod q) / q mod 2^32 */
    .word 0x7de29fcd /* w11 = zeta^17: (w11 * -2^32 mod q) / q mod 2^32 */
    .word 0x379942fb /* w12 = zeta^81: (w12 * -2^32 mod q) / q mod 2^32 */
    .word 0x87094e0e /* w13 = zeta^98: (w13 * -2^32 mod q) / q mod 2^32 */
    .word 0xaff27732 /* w14 = zeta^49: (w14 * -2^32 mod q) / q mod 2^32 */
    .word 0x54970814 /* w15 = zeta^113: (w15 * -2^32 mod q) / q mod 2^32 */
    .word 0x93922fd5 /* w16 = zeta^72: (w16 * -2^32 mod q) / q mod 2^32 */
    .word 0x66f8144e /* w17 = zeta^36: (w17 * -2^32 mod q) / q mod 2^32 */
    .word 0x5c0c9c92 /* w18 = zeta^18: (w18 * -2^32 mod q) / q mod 2^32 */
    .word 0x6c5a2074 /* w19 = zeta^9: (w19 * -2^32 mod q) / q mod 2^32 */
    .word 0xccb52d24 /* w20 = zeta^73: (w20 * -2^32 mod q) / q mod 2^32 */
    .word 0xb12d72a9 /* w21 = zeta^82: (w21 * -2^32 mod q) / q mod 2^32 */
    .word 0xfc4f0d9d /* w22 = zeta^41: (w22 * -2^32 mod q) / q mod 2^32 */
    .word 0x11eaedee /* w23 = zeta^105: (w23 * -2^32 mod q) / q mod 2^32 */
    .word 0x71811d74 /* w24 = zeta^100: (w24 * -2^32 mod q) / q mod 2^32 */
    .word 0xaf19ea51 /* w25 = zeta^50: (w25 * -2^32 mod q) / q mod 2^32 */
    .word 0x3a22e9a0 /* w26 = zeta^25: (w26 * -2^32 mod q) / q mod 2^32 */
    .word 0xa5cbdca1 /* w27 = zeta^89: (w27 * -2^32 mod q) / q mod 2^32 */
    .word 0x9e078945 /* w28 = zeta^114: (w28 * -2^32 mod q) / q mod 2^32 */
    .word 0xe7da790b /* w29 = zeta^57: (w29 * -2^32 mod q) / q mod 2^32 */
    .word 0xea8b7f1e /* w30 = zeta^121: (w30 * -2^32 mod q) / q mod 2^32 */
    .word 0x00004105 /* 5q */
    .word 0x0ed77946 /* w1 = zeta^40: (w1 * -2^32 mod q) / q mod 2^32 */
    .word 0xea3cc040 /* w2 = zeta^20: (w2 * -2^32 mod q) / q mod 2^32 */
    .word 0x31fc27af /* w3 = zeta^10: (w3 * -2^32 mod q) / q mod 2^32 */
    .word 0x82f5ed16 /* w4 = zeta^5: (w4 * -2^32 mod q) / q mod 2^32 */
    .word 0x7ef63bd5 /* w5 = zeta^69: (w5 * -2^32 mod q) / q mod 2^32 */
    .word 0x9807ff63 /* w6 = zeta^74: (w6 * -2^32 mod q) / q mod 2^32 */
    .word 0xd6795921 /* w7 = zeta^37: (w7 * -2^32 mod q) / q mod 2^32 */
    .word 0x8992f4b3 /* w8 = zeta^101: (w8 * -2^32 mod q) / q mod 2^32 */
    .word 0x044e701f /* w9 = zeta^84: (w9 * -2^32 mod q) / q mod 2^32 */
    .word 0xc13fe765 /* w10 = zeta^42: (w10 * -2^32 mod q) / q mod 2^32 */
    .word 0x8e08c440 /* w11 = zeta^21: (w11 * -2^32 mod q) / q mod 2^32 */
    .word 0x4935720b /* w12 = zeta^85: (w12 * -2^32 mod q) / q mod 2^32 */
    .word 0x3099ccc9 /* w13 = zeta^106: (w13 * -2^32 mod q) / q mod 2^32 */
    .word 0x7059d1b5 /* w14 = zeta^53: (w14 * -2^32 mod q) / q mod 2^32 */
    .word 0xcea1560e /* w15 = zeta^117: (w15 * -2^32 mod q) / q mod 2^32 */
    .word 0x3d4a0dff /* w16 = zeta^104: (w16 * -2^32 mod q) / q mod 2^32 */
    .word 0xac4184cf /* w17 = zeta^52: (w17 * -2^32 mod q) / q mod 2^32 */
    .word 0xdc518394 /* w18 = zeta^26: (w18 * -2^32 mod q) / q mod 2^32 */
    .word 0x483585bb /* w19 = zeta^13: (w19 * -2^32 mod q) / q mod 2^32 */
    .word 0xb17c3187 /* w20 = zeta^77: (w20 * -2^32 mod q) / q mod 2^32 */
    .word 0x0289a6a5 /* w21 = zeta^90: (w21 * -2^32 mod q) / q mod 2^32 */
    .word 0xbb67bcf2 /* w22 = zeta^45: (w22 * -2^32 mod q) / q mod 2^32 */
    .word 0xb7a31ad7 /* w23 = zeta^109: (w23 * -2^32 mod q) / q mod 2^32 */
    .word 0x6681f601 /* w24 = zeta^116: (w24 * -2^32 mod q) / q mod 2^32 */
    .word 0x658209b1 /* w25 = zeta^58: (w25 * -2^32 mod q) / q mod 2^32 */
    .word 0x385e2025 /* w26 = zeta^29: (w26 * -2^32 mod q) / q mod 2^32 */
    .word 0xb3b7194d /* w27 = zeta^93: (w27 * -2^32 mod q) / q mod 2^32 */
    .word 0x934370f8 /* w28 = zeta^122: (w28 * -2^32 mod q) / q mod 2^32 */
    .word 0x149bf401 /* w29 = zeta^61: (w29 * -2^32 mod q) / q mod 2^32 */
    .word 0x314afa3c /* w30 = zeta^125: (w30 * -2^32 mod q) / q mod 2^32 */
    .word 0x00004105 /* 5q */
    .word 0xd63e49fb /* w1 = zeta^24: (w1 * -2^32 mod q) / q mod 2^32 */
    .word 0x6da8cba2 /* w2 = zeta^12: (w2 * -2^32 mod q) / q mod 2^32 */
    .word 0xb254be68 /* w3 = zeta^6: (w3 * -2^32 mod q) / q mod 2^32 */
    .word 0x79cf3ed4 /* w4 = zeta^3: (w4 * -2^32 mod q) / q mod 2^32 */
    .word 0xb0b7545c /* w5 = zeta^67: (w5 * -2^32 mod q) / q mod 2^32 */
    .word 0x6e59f915 /* w6 = zeta^70: (w6 * -2^32 mod q) / q mod 2^32 */
    .word 0x9ca52e5f /* w7 = zeta^35: (w7 * -2^32 mod q) / q mod 2^32 */
    .word 0xf79e2ee9 /* w8 = zeta^99: (w8 * -2^32 mod q) / q mod 2^32 */
    .word 0xa1074e36 /* w9 = zeta^76: (w9 * -2^32 mod q) / q mod 2^32 */
    .word 0x3e0eeb29 /* w10 = zeta^38: (w10 * -2^32 mod q) / q mod 2^32 */
    .word 0x1cd665aa /* w11 = zeta^19: (w11 * -2^32 mod q) / q mod 2^32 */
    .word 0xc4049d2f /* w12 = zeta^83: (w12 * -2^32 mod q) / q mod 2^32 */
    .word 0x22c23fd4 /* w13 = zeta^102: (w13 * -2^32 mod q) / q mod 2^32 */
    .word 0xa0b88f58 /* w14 = zeta^51: (w14 * -2^32 mod q) / q mod 2^32 */
    .word 0x7e801d88 /* w15 = zeta^115: (w15 * -2^32 mod q) / q mod 2^32 */
    .word 0xfab1a391 /* w16 = zeta^88: (w16 * -2^32 mod q) / q mod 2^32 */
    .word 0x2924384b /* w17 = zeta^44: (w17 * -2^32 mod q) / q mod 2^32 */
    .word 0x6e95083b /* w18 = zeta^22: (w18 * -2^32 mod q) / q mod 2^32 */
    .word 0x51bea292 /* w19 = zeta^11: (w19 * -2^32 mod q) / q mod 2^32 */
    .word 0x1887f58b /* w20 = zeta^75: (w20 * -2^32 mod q) / q mod 2^32 */
    .word 0xdc8c92ba /* w21 = zeta^86: (w21 * -2^32 mod q) / q mod 2^32 */
    .word 0xd53e5dab /* w22 = zeta^43: (w22 * -2^32 mod q) / q mod 2^32 */
    .word 0x3a369957 /* w23 = zeta^107: (w23 * -2^32 mod q) / q mod 2^32 */
    .word 0xdda02ec2 /* w24 = zeta^108: (w24 * -2^32 mod q) / q mod 2^32 */
    .word 0x75f6ed02 /* w25 = zeta^54: (w25 * -2^32 mod q) / q mod 2^32 */
    .word 0xa169bccb /* w26 = zeta^27: (w26 * -2^32 mod q) / q mod 2^32 */
    .word 0x2b2410ec /* w27 = zeta^91: (w27 * -2^32 mod q) / q mod 2^32 */
    .word 0xb8b6b6df /* w28 = zeta^118: (w28 * -2^32 mod q) / q mod 2^32 */
    .word 0xbda2a4b9 /* w29 = zeta^59: (w29 * -2^32 mod q) / q mod 2^32 */
    .word 0xc77a806d /* w30 = zeta^123: (w30 * -2^32 mod q) / q mod 2^32 */
    .word 0x00004105 /* 5q */
    .word 0x2bc18ea7 /* w1 = zeta^56: (w1 * -2^32 mod q) / q mod 2^32 */
    .word 0xb805896c /* w2 = zeta^28: (w2 * -2^32 mod q) / q mod 2^32 */
    .word 0xcb8de165 /* w3 = zeta^14: (w3 * -2^32 mod q) / q mod 2^32 */
    .word 0xd7a0a4e0 /* w4 = zeta^7: (w4 * -2^32 mod q) / q mod 2^32 */
    .word 0x53f98a58 /* w5 = zeta^71: (w5 * -2^32 mod q) / q mod 2^32 */
    .word 0xc93f49e7 /* w6 = zeta^78: (w6 * -2^32 mod q) / q mod 2^32 */
    .word 0x1efd9db9 /* w7 = zeta^39: (w7 * -2^32 mod q) / q mod 2^32 */
    .word 0x4ee63d0f /* w8 = zeta^103: (w8 * -2^32 mod q) / q mod 2^32 */
    .word 0xdd651f9c /* w9 = zeta^92: (w9 * -2^32 mod q) / q mod 2^32 */
    .word 0x71e38c09 /* w10 = zeta^46: (w10 * -2^32 mod q) / q mod 2^32 */
    .word 0x57e58be2 /* w11 = zeta^23: (w11 * -2^32 mod q) / q mod 2^32 */
    .word 0xa555be54 /* w12 = zeta^87: (w12 * -2^32 mod q) / q mod 2^32 */
    .word 0x31d4c840 /* w13 = zeta^110: (w13 * -2^32 mod q) / q mod 2^32 */
    .word 0xd565bd19 /* w14 = zeta^55: (w14 * -2^32 mod q) / q mod 2^32 */
    .word 0x442224c3 /* w15 = zeta^119: (w15 * -2^32 mod q) / q mod 2^32 */
    .word 0x864470e4 /* w16 = zeta^120: (w16 * -2^32 mod q) / q mod 2^32 */
    .word 0x97ccf03d /* w17 = zeta^60: (w17 * -2^32 mod q) / q mod 2^32 */
    .word 0xbe402274 /* w18 = zeta^30: (w18 * -2^32 mod q) / q mod 2^32 */
    .word 0x846bf7b2 /* w19 = zeta^15: (w19 * -2^32 mod q) / q mod 2^32 */
    .word 0x5d33e851 /* w20 = zeta^79: (w20 * -2^32 mod q) / q mod 2^32 */
    .word 0xef28ae1a /* w21 = zeta^94: (w21 * -2^32 mod q) / q mod 2^32 */
    .word 0x901c4c98 /* w22 = zeta^47: (w22 * -2^32 mod q) / q mod 2^32 */
    .word 0x4f214c36 /* w23 = zeta^111: (w23 * -2^32 mod q) / q mod 2^32 */
    .word 0x3f228731 /* w24 = zeta^124: (w24 * -2^32 mod q) / q mod 2^32 */
    .word 0x5e5b3410 /* w25 = zeta^62: (w25 * -2^32 mod q) / q mod 2^32 */
    .word 0xa24249ac /* w26 = zeta^31: (w26 * -2^32 mod q) / q mod 2^32 */
    .word 0xe1b38fba /* w27 = zeta^95: (w27 * -2^32 mod q) / q mod 2^32 */
    .word 0x45fa9df4 /* w28 = zeta^126: (w28 * -2^32 mod q) / q mod 2^32 */
    .word 0x440e750b /* w29 = zeta^63: (w29 * -2^32 mod q) / q mod 2^32 */
    .word 0xa5a47d32 /* w30 = zeta^127: (w30 * -2^32 mod q) / q mod 2^32 */

    .option pop
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
