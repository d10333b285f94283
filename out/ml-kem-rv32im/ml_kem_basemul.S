/* ntt-gen wrote ml_kem_basemul.S (ring, digest 7e13abcd2cd18b98). */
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
 * void ml_kem_basemul(int16_t r[256], const int16_t a[256], const int16_t b[256])
 *
 * The product of the transformed polynomials a and b.
 * Input:   a must be in [-4095, 4095]; b must be in [-26631, 26631].
 * Output:  r is in [-68, 3397], and congruent to the result modulo 3329.
 * Overlap: r may be a or b, but must not otherwise overlap an input.
 * Align:   every array must be 4-byte aligned.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: RV32IM, timed as VexRiscv Full.
 *
 * Products of degree 2: [-4095, 4095] by [-26631, 26631], to [-68, 3397]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   a[j] and b[j] are coefficients of the two transforms that are multiplied, and r[j] of the result.
 *   w1, w2, ... are twiddles that change as a loop runs: a load gives their first values.
 *   'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m.
 *   d rounds Plantard's product (p + d) * q >> 32, where p is the low word of an operand times its
 *   twiddle's word, or a sum of such.
 */
    .section .text.ml_kem_basemul,"ax",%progbits
    .p2align 2
    .global ml_kem_basemul
    .type ml_kem_basemul, %function
ml_kem_basemul:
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
    /* Products of degree 2: [-4095, 4095] by [-26631, 26631], to [-68, 3397] */
    /* q = 3329; zeta = 17; j = 64*i for i = 0..3 */
    lui     a3, %hi(.Lml_kem_basemul_loop1_table)
    addi    a3, a3, %lo(.Lml_kem_basemul_loop1_table)
    lui     s11, 0x1
    addi    s11, s11, -0x2ff                /* q */
    lui     s10, 0x13b
    addi    s10, s10, -0x49                 /* round(1 * 2^32 / q) */
    lui     s9, 0x4f
    addi    s9, s9, -0x413                  /* the rounding constant d */
    addi    ra, a0, 512
.Lml_kem_basemul_loop1_inner:
    lh      a4, 2(a2)                       /* b[j+1] */
    lw      a5, 0(a3)                       /* w1 = zeta^1, zeta^5, zeta^3, zeta^7: (w1 * -2^32 mod+- q) / q mod 2^32 */
    lh      a6, 6(a2)                       /* b[j+3] */
    lh      a7, 0(a1)                       /* a[j] */
    mul     t0, a4, a5
    lh      t1, 0(a2)                       /* b[j] */
    lh      t2, 2(a1)                       /* a[j+1] */
    add     t0, t0, s9
    mulh    t0, t0, s11
    mul     a5, a6, a5
    lh      t3, 10(a2)                      /* b[j+5] */
    lw      t4, 4(a3)                       /* w2 = zeta^65, zeta^69, zeta^67, zeta^71: (w2 * -2^32 mod+- q) / q mod 2^32 */
    mul     t5, a7, t1
    mul     t0, t2, t0
    lh      t6, 4(a1)                       /* a[j+2] */
    lh      s0, 4(a2)                       /* b[j+2] */
    add     a5, a5, s9
    lh      s1, 6(a1)                       /* a[j+3] */
    mul     a4, a7, a4
    mul     t2, t2, t1
    mulh    a5, a5, s11
    mul     a7, t3, t4
    add     t0, t5, t0
    mulh    t1, t0, s10
    lh      t5, 14(a2)                      /* b[j+7] */
    add     t2, a4, t2
    mul     a4, t6, s0
    mul     a5, s1, a5
    lh      s2, 8(a1)                       /* a[j+4] */
    lh      s3, 8(a2)                       /* b[j+4] */
    lh      s4, 10(a1)                      /* a[j+5] */
    add     a7, a7, s9
    mulh    s5, t2, s10
    mul     a6, t6, a6
    mul     t6, s1, s0
    mulh    a7, a7, s11
    mul     t1, t1, s11
    mul     t4, t5, t4
    sub     a4, a4, a5
    mul     a5, s5, s11
    mulh    s0, a4, s10
    lh      s1, 18(a2)                      /* b[j+9] */
    add     a6, a6, t6
    lw      t6, 8(a3)                       /* w3 = zeta^33, zeta^37, zeta^35, zeta^39: (w3 * -2^32 mod+- q) / q mod 2^32 */
    mul     s5, s2, s3
    mul     a7, s4, a7
    sub     t0, t0, t1
    lh      t1, 12(a1)                      /* a[j+6] */
    lh      s6, 12(a2)                      /* b[j+6] */
    add     t4, t4, s9
    mulh    s7, a6, s10
    lh      s8, 14(a1)                      /* a[j+7] */
    sh      t0, 0(a0)                       /* r[j], in [-36, 3365] */
    mul     t0, s2, t3
    mul     t3, s4, s3
    mulh    t4, t4, s11
    sub     t2, t2, a5
    mul     a5, s0, s11
    mul     s0, s1, t6
    sh      t2, 2(a0)                       /* r[j+1], in [-68, 3397] */
    add     a7, s5, a7
    mul     t2, s7, s11
    mulh    s2, a7, s10
    lh      s3, 22(a2)                      /* b[j+11] */
    add     t0, t0, t3
    mul     t3, t1, s6
    mul     t4, s8, t4
    sub     a4, a4, a5
    lh      a5, 16(a1)                      /* a[j+8] */
    lh      s4, 16(a2)                      /* b[j+8] */
    lh      s5, 18(a1)                      /* a[j+9] */
    add     s0, s0, s9
    mulh    s7, t0, s10
    sh      a4, 4(a0)                       /* r[j+2], in [-36, 3365] */
    mul     t1, t1, t5
    mul     a4, s8, s6
    sub     t2, a6, t2
    mulh    a6, s0, s11
    mul     t5, s2, s11
    mul     t6, s3, t6
    sh      t2, 6(a0)                       /* r[j+3], in [-68, 3397] */
    sub     t2, t3, t4
    mul     t3, s7, s11
    mulh    t4, t2, s10
    lh      s0, 26(a2)                      /* b[j+13] */
    add     t1, t1, a4
    lw      a4, 12(a3)                      /* w4 = zeta^97, zeta^101, zeta^99, zeta^103: (w4 * -2^32 mod+- q) / q mod 2^32 */
    mul     s2, a5, s4
    mul     a6, s5, a6
    sub     a7, a7, t5
    lh      t5, 20(a1)                      /* a[j+10] */
    lh      s6, 20(a2)                      /* b[j+10] */
    add     t6, t6, s9
    mulh    s7, t1, s10
    lh      s8, 22(a1)                      /* a[j+11] */
    sh      a7, 8(a0)                       /* r[j+4], in [-36, 3365] */
    mul     a5, a5, s1
    mul     a7, s5, s4
    mulh    t6, t6, s11
    sub     t0, t0, t3
    mul     t3, t4, s11
    mul     t4, s0, a4
    sh      t0, 10(a0)                      /* r[j+5], in [-68, 3397] */
    add     a6, s2, a6
    mul     t0, s7, s11
    mulh    s1, a6, s10
    lh      s2, 30(a2)                      /* b[j+15] */
    add     a5, a5, a7
    mul     a7, t5, s6
    mul     t6, s8, t6
    sub     t2, t2, t3
    lh      t3, 24(a1)                      /* a[j+12] */
    lh      s4, 24(a2)                      /* b[j+12] */
    lh      s5, 26(a1)                      /* a[j+13] */
    add     t4, t4, s9
    mulh    s7, a5, s10
    sh      t2, 12(a0)                      /* r[j+6], in [-36, 3365] */
    mul     t2, t5, s3
    mul     t5, s8, s6
    sub     t1, t1, t0
    mulh    t0, t4, s11
    mul     t4, s1, s11
    mul     a4, s2, a4
    sh      t1, 14(a0)                      /* r[j+7], in [-68, 3397] */
    sub     a7, a7, t6
    mul     t1, s7, s11
    mulh    t6, a7, s10
    lh      s1, 34(a2)                      /* b[j+17] */
    add     t2, t2, t5
    lw      t5, 16(a3)                      /* w5 = zeta^17, zeta^21, zeta^19, zeta^23: (w5 * -2^32 mod+- q) / q mod 2^32 */
    mul     s3, t3, s4
    mul     t0, s5, t0
    sub     a6, a6, t4
    lh      t4, 28(a1)                      /* a[j+14] */
    lh      s6, 28(a2)                      /* b[j+14] */
    add     a4, a4, s9
    mulh    s7, t2, s10
    lh      s8, 30(a1)                      /* a[j+15] */
    sh      a6, 16(a0)                      /* r[j+8], in [-36, 3365] */
    mul     a6, t3, s0
    mul     t3, s5, s4
    mulh    a4, a4, s11
    sub     t1, a5, t1
    mul     a5, t6, s11
    mul     t6, s1, t5
    sh      t1, 18(a0)                      /* r[j+9], in [-68, 3397] */
    add     t0, s3, t0
    mul     t1, s7, s11
    mulh    s0, t0, s10
    lh      s3, 38(a2)                      /* b[j+19] */
    add     a6, a6, t3
    mul     t3, t4, s6
    mul     a4, s8, a4
    sub     a5, a7, a5
    lh      a7, 32(a1)                      /* a[j+16] */
    lh      s4, 32(a2)                      /* b[j+16] */
    lh      s5, 34(a1)                      /* a[j+17] */
    add     t6, t6, s9
    mulh    s7, a6, s10
    sh      a5, 20(a0)                      /* r[j+10], in [-36, 3365] */
    mul     a5, t4, s2
    mul     t4, s8, s6
    sub     t2, t2, t1
    mulh    t1, t6, s11
    mul     t6, s0, s11
    mul     t5, s3, t5
    sh      t2, 22(a0)                      /* r[j+11], in [-68, 3397] */
    sub     a4, t3, a4
    mul     t2, s7, s11
    mulh    t3, a4, s10
    lh      s0, 42(a2)                      /* b[j+21] */
    add     a5, a5, t4
    lw      t4, 20(a3)                      /* w6 = zeta^81, zeta^85, zeta^83, zeta^87: (w6 * -2^32 mod+- q) / q mod 2^32 */
    mul     s2, a7, s4
    mul     t1, s5, t1
    sub     t0, t0, t6
    lh      t6, 36(a1)                      /* a[j+18] */
    lh      s6, 36(a2)                      /* b[j+18] */
    add     t5, t5, s9
    mulh    s7, a5, s10
    lh      s8, 38(a1)                      /* a[j+19] */
    sh      t0, 24(a0)                      /* r[j+12], in [-36, 3365] */
    mul     a7, a7, s1
    mul     t0, s5, s4
    mulh    t5, t5, s11
    sub     t2, a6, t2
    mul     a6, t3, s11
    mul     t3, s0, t4
    sh      t2, 26(a0)                      /* r[j+13], in [-68, 3397] */
    add     t1, s2, t1
    mul     t2, s7, s11
    mulh    s1, t1, s10
    lh      s2, 46(a2)                      /* b[j+23] */
    add     t0, a7, t0
    mul     a7, t6, s6
    mul     t5, s8, t5
    sub     a4, a4, a6
    lh      a6, 40(a1)                      /* a[j+20] */
    lh      s4, 40(a2)                      /* b[j+20] */
    lh      s5, 42(a1)                      /* a[j+21] */
    add     t3, t3, s9
    mulh    s7, t0, s10
    sh      a4, 28(a0)                      /* r[j+14], in [-36, 3365] */
    mul     a4, t6, s3
    mul     t6, s8, s6
    sub     t2, a5, t2
    mulh    a5, t3, s11
    mul     t3, s1, s11
    mul     t4, s2, t4
    sh      t2, 30(a0)                      /* r[j+15], in [-68, 3397] */
    sub     a7, a7, t5
    mul     t2, s7, s11
    mulh    t5, a7, s10
    lh      s1, 50(a2)                      /* b[j+25] */
    add     a4, a4, t6
    lw      t6, 24(a3)                      /* w7 = zeta^49, zeta^53, zeta^51, zeta^55: (w7 * -2^32 mod+- q) / q mod 2^32 */
    mul     s3, a6, s4
    mul     a5, s5, a5
    sub     t1, t1, t3
    lh      t3, 44(a1)                      /* a[j+22] */
    lh      s6, 44(a2)                      /* b[j+22] */
    add     t4, t4, s9
    mulh    s7, a4, s10
    lh      s8, 46(a1)                      /* a[j+23] */
    sh      t1, 32(a0)                      /* r[j+16], in [-36, 3365] */
    mul     a6, a6, s0
    mul     t1, s5, s4
    mulh    t4, t4, s11
    sub     t0, t0, t2
    mul     t2, t5, s11
    mul     t5, s1, t6
    sh      t0, 34(a0)                      /* r[j+17], in [-68, 3397] */
    add     a5, s3, a5
    mul     t0, s7, s11
    mulh    s0, a5, s10
    lh      s3, 54(a2)                      /* b[j+27] */
    add     t1, a6, t1
    mul     a6, t3, s6
    mul     t4, s8, t4
    sub     t2, a7, t2
    lh      a7, 48(a1)                      /* a[j+24] */
    lh      s4, 48(a2)                      /* b[j+24] */
    lh      s5, 50(a1)                      /* a[j+25] */
    add     t5, t5, s9
    mulh    s7, t1, s10
    sh      t2, 36(a0)                      /* r[j+18], in [-36, 3365] */
    mul     t2, t3, s2
    mul     t3, s8, s6
    sub     t0, a4, t0
    mulh    a4, t5, s11
    mul     t5, s0, s11
    mul     t6, s3, t6
    sh      t0, 38(a0)                      /* r[j+19], in [-68, 3397] */
    sub     a6, a6, t4
    mul     t0, s7, s11
    mulh    t4, a6, s10
    lh      s0, 58(a2)                      /* b[j+29] */
    add     t2, t2, t3
    lw      t3, 28(a3)                      /* w8 = zeta^113, zeta^117, zeta^115, zeta^119: (w8 * -2^32 mod+- q) / q mod 2^32 */
    mul     s2, a7, s4
    mul     a4, s5, a4
    sub     a5, a5, t5
    lh      t5, 52(a1)                      /* a[j+26] */
    lh      s6, 52(a2)                      /* b[j+26] */
    add     t6, t6, s9
    mulh    s7, t2, s10
    lh      s8, 54(a1)                      /* a[j+27] */
    sh      a5, 40(a0)                      /* r[j+20], in [-36, 3365] */
    mul     a5, a7, s1
    mul     a7, s5, s4
    mulh    t6, t6, s11
    sub     t1, t1, t0
    mul     t0, t4, s11
    mul     t4, s0, t3
    sh      t1, 42(a0)                      /* r[j+21], in [-68, 3397] */
    add     a4, s2, a4
    mul     t1, s7, s11
    mulh    s1, a4, s10
    lh      s2, 62(a2)                      /* b[j+31] */
    add     a5, a5, a7
    mul     a7, t5, s6
    mul     t6, s8, t6
    sub     t0, a6, t0
    lh      a6, 56(a1)                      /* a[j+28] */
    lh      s4, 56(a2)                      /* b[j+28] */
    lh      s5, 58(a1)                      /* a[j+29] */
    add     t4, t4, s9
    mulh    s7, a5, s10
    sh      t0, 44(a0)                      /* r[j+22], in [-36, 3365] */
    mul     t0, t5, s3
    mul     t5, s8, s6
    sub     t2, t2, t1
    mulh    t1, t4, s11
    mul     t4, s1, s11
    mul     t3, s2, t3
    sh      t2, 46(a0)                      /* r[j+23], in [-68, 3397] */
    sub     a7, a7, t6
    mul     t2, s7, s11
    mulh    t6, a7, s10
    lh      s1, 66(a2)                      /* b[j+33] */
    add     t0, t0, t5
    lw      t5, 32(a3)                      /* w9 = zeta^9, zeta^13, zeta^11, zeta^15: (w9 * -2^32 mod+- q) / q mod 2^32 */
    mul     s3, a6, s4
    mul     t1, s5, t1
    sub     a4, a4, t4
    lh      t4, 60(a1)                      /* a[j+30] */
    lh      s6, 60(a2)                      /* b[j+30] */
    add     t3, t3, s9
    mulh    s7, t0, s10
    lh      s8, 62(a1)                      /* a[j+31] */
    sh      a4, 48(a0)                      /* r[j+24], in [-36, 3365] */
    mul     a4, a6, s0
    mul     a6, s5, s4
    mulh    t3, t3, s11
    sub     t2, a5, t2
    mul     a5, t6, s11
    mul     t6, s1, t5
    sh      t2, 50(a0)                      /* r[j+25], in [-68, 3397] */
    add     t1, s3, t1
    mul     t2, s7, s11
    mulh    s0, t1, s10
    lh      s3, 70(a2)                      /* b[j+35] */
    add     a4, a4, a6
    mul     a6, t4, s6
    mul     t3, s8, t3
    sub     a5, a7, a5
    lh      a7, 64(a1)                      /* a[j+32] */
    lh      s4, 64(a2)                      /* b[j+32] */
    lh      s5, 66(a1)                      /* a[j+33] */
    add     t6, t6, s9
    mulh    s7, a4, s10
    sh      a5, 52(a0)                      /* r[j+26], in [-36, 3365] */
    mul     a5, t4, s2
    mul     t4, s8, s6
    sub     t0, t0, t2
    mulh    t2, t6, s11
    mul     t6, s0, s11
    mul     t5, s3, t5
    sh      t0, 54(a0)                      /* r[j+27], in [-68, 3397] */
    sub     a6, a6, t3
    mul     t0, s7, s11
    mulh    t3, a6, s10
    lh      s0, 74(a2)                      /* b[j+37] */
    add     a5, a5, t4
    lw      t4, 36(a3)                      /* w10 = zeta^73, zeta^77, zeta^75, zeta^79: (w10 * -2^32 mod+- q) / q mod 2^32 */
    mul     s2, a7, s4
    mul     t2, s5, t2
    sub     t1, t1, t6
    lh      t6, 68(a1)                      /* a[j+34] */
    lh      s6, 68(a2)                      /* b[j+34] */
    add     t5, t5, s9
    mulh    s7, a5, s10
    lh      s8, 70(a1)                      /* a[j+35] */
    sh      t1, 56(a0)                      /* r[j+28], in [-36, 3365] */
    mul     a7, a7, s1
    mul     t1, s5, s4
    mulh    t5, t5, s11
    sub     t0, a4, t0
    mul     a4, t3, s11
    mul     t3, s0, t4
    sh      t0, 58(a0)                      /* r[j+29], in [-68, 3397] */
    add     t2, s2, t2
    mul     t0, s7, s11
    mulh    s1, t2, s10
    lh      s2, 78(a2)                      /* b[j+39] */
    add     t1, a7, t1
    mul     a7, t6, s6
    mul     t5, s8, t5
    sub     a4, a6, a4
    lh      a6, 72(a1)                      /* a[j+36] */
    lh      s4, 72(a2)                      /* b[j+36] */
    lh      s5, 74(a1)                      /* a[j+37] */
    add     t3, t3, s9
    mulh    s7, t1, s10
    sh      a4, 60(a0)                      /* r[j+30], in [-36, 3365] */
    mul     a4, t6, s3
    mul     t6, s8, s6
    sub     t0, a5, t0
    mulh    a5, t3, s11
    mul     t3, s1, s11
    mul     t4, s2, t4
    sh      t0, 62(a0)                      /* r[j+31], in [-68, 3397] */
    sub     a7, a7, t5
    mul     t0, s7, s11
    mulh    t5, a7, s10
    lh      s1, 82(a2)                      /* b[j+41] */
    add     a4, a4, t6
    lw      t6, 40(a3)                      /* w11 = zeta^41, zeta^45, zeta^43, zeta^47: (w11 * -2^32 mod+- q) / q mod 2^32 */
    mul     s3, a6, s4
    mul     a5, s5, a5
    sub     t2, t2, t3
    lh      t3, 76(a1)                      /* a[j+38] */
    lh      s6, 76(a2)                      /* b[j+38] */
    add     t4, t4, s9
    mulh    s7, a4, s10
    lh      s8, 78(a1)                      /* a[j+39] */
    sh      t2, 64(a0)                      /* r[j+32], in [-36, 3365] */
    mul     a6, a6, s0
    mul     t2, s5, s4
    mulh    t4, t4, s11
    sub     t1, t1, t0
    mul     t0, t5, s11
    mul     t5, s1, t6
    sh      t1, 66(a0)                      /* r[j+33], in [-68, 3397] */
    add     a5, s3, a5
    mul     t1, s7, s11
    mulh    s0, a5, s10
    lh      s3, 86(a2)                      /* b[j+43] */
    add     t2, a6, t2
    mul     a6, t3, s6
    mul     t4, s8, t4
    sub     t0, a7, t0
    lh      a7, 80(a1)                      /* a[j+40] */
    lh      s4, 80(a2)                      /* b[j+40] */
    lh      s5, 82(a1)                      /* a[j+41] */
    add     t5, t5, s9
    mulh    s7, t2, s10
    sh      t0, 68(a0)                      /* r[j+34], in [-36, 3365] */
    mul     t0, t3, s2
    mul     t3, s8, s6
    sub     t1, a4, t1
    mulh    a4, t5, s11
    mul     t5, s0, s11
    mul     t6, s3, t6
    sh      t1, 70(a0)                      /* r[j+35], in [-68, 3397] */
    sub     a6, a6, t4
    mul     t1, s7, s11
    mulh    t4, a6, s10
    lh      s0, 90(a2)                      /* b[j+45] */
    add     t0, t0, t3
    lw      t3, 44(a3)                      /* w12 = zeta^105, zeta^109, zeta^107, zeta^111: (w12 * -2^32 mod+- q) / q mod 2^32 */
    mul     s2, a7, s4
    mul     a4, s5, a4
    sub     a5, a5, t5
    lh      t5, 84(a1)                      /* a[j+42] */
    lh      s6, 84(a2)                      /* b[j+42] */
    add     t6, t6, s9
    mulh    s7, t0, s10
    lh      s8, 86(a1)                      /* a[j+43] */
    sh      a5, 72(a0)                      /* r[j+36], in [-36, 3365] */
    mul     a5, a7, s1
    mul     a7, s5, s4
    mulh    t6, t6, s11
    sub     t2, t2, t1
    mul     t1, t4, s11
    mul     t4, s0, t3
    sh      t2, 74(a0)                      /* r[j+37], in [-68, 3397] */
    add     a4, s2, a4
    mul     t2, s7, s11
    mulh    s1, a4, s10
    lh      s2, 94(a2)                      /* b[j+47] */
    add     a5, a5, a7
    mul     a7, t5, s6
    mul     t6, s8, t6
    sub     t1, a6, t1
    lh      a6, 88(a1)                      /* a[j+44] */
    lh      s4, 88(a2)                      /* b[j+44] */
    lh      s5, 90(a1)                      /* a[j+45] */
    add     t4, t4, s9
    mulh    s7, a5, s10
    sh      t1, 76(a0)                      /* r[j+38], in [-36, 3365] */
    mul     t1, t5, s3
    mul     t5, s8, s6
    sub     t0, t0, t2
    mulh    t2, t4, s11
    mul     t4, s1, s11
    mul     t3, s2, t3
    sh      t0, 78(a0)                      /* r[j+39], in [-68, 3397] */
    sub     a7, a7, t6
    mul     t0, s7, s11
    mulh    t6, a7, s10
    lh      s1, 98(a2)                      /* b[j+49] */
    add     t1, t1, t5
    lw      t5, 48(a3)                      /* w13 = zeta^25, zeta^29, zeta^27, zeta^31: (w13 * -2^32 mod+- q) / q mod 2^32 */
    mul     s3, a6, s4
    mul     t2, s5, t2
    sub     a4, a4, t4
    lh      t4, 92(a1)                      /* a[j+46] */
    lh      s6, 92(a2)                      /* b[j+46] */
    add     t3, t3, s9
    mulh    s7, t1, s10
    lh      s8, 94(a1)                      /* a[j+47] */
    sh      a4, 80(a0)                      /* r[j+40], in [-36, 3365] */
    mul     a4, a6, s0
    mul     a6, s5, s4
    mulh    t3, t3, s11
    sub     t0, a5, t0
    mul     a5, t6, s11
    mul     t6, s1, t5
    sh      t0, 82(a0)                      /* r[j+41], in [-68, 3397] */
    add     t2, s3, t2
    mul     t0, s7, s11
    mulh    s0, t2, s10
    lh      s3, 102(a2)                     /* b[j+51] */
    add     a4, a4, a6
    mul     a6, t4, s6
    mul     t3, s8, t3
    sub     a5, a7, a5
    lh      a7, 96(a1)                      /* a[j+48] */
    lh      s4, 96(a2)                      /* b[j+48] */
    lh      s5, 98(a1)                      /* a[j+49] */
    add     t6, t6, s9
    mulh    s7, a4, s10
    sh      a5, 84(a0)                      /* r[j+42], in [-36, 3365] */
    mul     a5, t4, s2
    mul     t4, s8, s6
    sub     t1, t1, t0
    mulh    t0, t6, s11
    mul     t6, s0, s11
    mul     t5, s3, t5
    sh      t1, 86(a0)                      /* r[j+43], in [-68, 3397] */
    sub     a6, a6, t3
    mul     t1, s7, s11
    mulh    t3, a6, s10
    lh      s0, 106(a2)                     /* b[j+53] */
    add     a5, a5, t4
    lw      t4, 52(a3)                      /* w14 = zeta^89, zeta^93, zeta^91, zeta^95: (w14 * -2^32 mod+- q) / q mod 2^32 */
    mul     s2, a7, s4
    mul     t0, s5, t0
    sub     t2, t2, t6
    lh      t6, 100(a1)                     /* a[j+50] */
    lh      s6, 100(a2)                     /* b[j+50] */
    add     t5, t5, s9
    mulh    s7, a5, s10
    lh      s8, 102(a1)                     /* a[j+51] */
    sh      t2, 88(a0)                      /* r[j+44], in [-36, 3365] */
    mul     a7, a7, s1
    mul     t2, s5, s4
    mulh    t5, t5, s11
    sub     t1, a4, t1
    mul     a4, t3, s11
    mul     t3, s0, t4
    sh      t1, 90(a0)                      /* r[j+45], in [-68, 3397] */
    add     t0, s2, t0
    mul     t1, s7, s11
    mulh    s1, t0, s10
    lh      s2, 110(a2)                     /* b[j+55] */
    add     t2, a7, t2
    mul     a7, t6, s6
    mul     t5, s8, t5
    sub     a4, a6, a4
    lh      a6, 104(a1)                     /* a[j+52] */
    lh      s4, 104(a2)                     /* b[j+52] */
    lh      s5, 106(a1)                     /* a[j+53] */
    add     t3, t3, s9
    mulh    s7, t2, s10
    sh      a4, 92(a0)                      /* r[j+46], in [-36, 3365] */
    mul     a4, t6, s3
    mul     t6, s8, s6
    sub     t1, a5, t1
    mulh    a5, t3, s11
    mul     t3, s1, s11
    mul     t4, s2, t4
    sh      t1, 94(a0)                      /* r[j+47], in [-68, 3397] */
    sub     a7, a7, t5
    mul     t1, s7, s11
    mulh    t5, a7, s10
    lh      s1, 114(a2)                     /* b[j+57] */
    add     a4, a4, t6
    lw      t6, 56(a3)                      /* w15 = zeta^57, zeta^61, zeta^59, zeta^63: (w15 * -2^32 mod+- q) / q mod 2^32 */
    mul     s3, a6, s4
    mul     a5, s5, a5
    sub     t0, t0, t3
    lh      t3, 108(a1)                     /* a[j+54] */
    lh      s6, 108(a2)                     /* b[j+54] */
    add     t4, t4, s9
    mulh    s7, a4, s10
    lh      s8, 110(a1)                     /* a[j+55] */
    sh      t0, 96(a0)                      /* r[j+48], in [-36, 3365] */
    mul     a6, a6, s0
    mul     t0, s5, s4
    mulh    t4, t4, s11
    sub     t2, t2, t1
    mul     t1, t5, s11
    mul     t5, s1, t6
    sh      t2, 98(a0)                      /* r[j+49], in [-68, 3397] */
    add     a5, s3, a5
    mul     t2, s7, s11
    mulh    s0, a5, s10
    lh      s3, 118(a2)                     /* b[j+59] */
    add     t0, a6, t0
    mul     a6, t3, s6
    mul     t4, s8, t4
    sub     t1, a7, t1
    lh      a7, 112(a1)                     /* a[j+56] */
    lh      s4, 112(a2)                     /* b[j+56] */
    lh      s5, 114(a1)                     /* a[j+57] */
    add     t5, t5, s9
    mulh    s7, t0, s10
    sh      t1, 100(a0)                     /* r[j+50], in [-36, 3365] */
    mul     t1, t3, s2
    mul     t3, s8, s6
    sub     t2, a4, t2
    mulh    a4, t5, s11
    mul     t5, s0, s11
    mul     t6, s3, t6
    sh      t2, 102(a0)                     /* r[j+51], in [-68, 3397] */
    sub     a6, a6, t4
    mul     t2, s7, s11
    mulh    t4, a6, s10
    lh      s0, 122(a2)                     /* b[j+61] */
    add     t1, t1, t3
    lw      t3, 60(a3)                      /* w16 = zeta^121, zeta^125, zeta^123, zeta^127: (w16 * -2^32 mod+- q) / q mod 2^32 */
    mul     s2, a7, s4
    mul     a4, s5, a4
    sub     a5, a5, t5
    lh      t5, 116(a1)                     /* a[j+58] */
    lh      s6, 116(a2)                     /* b[j+58] */
    add     t6, t6, s9
    mulh    s7, t1, s10
    lh      s8, 118(a1)                     /* a[j+59] */
    sh      a5, 104(a0)                     /* r[j+52], in [-36, 3365] */
    mul     a5, a7, s1
    mul     a7, s5, s4
    mulh    t6, t6, s11
    sub     t0, t0, t2
    mul     t2, t4, s11
    mul     t4, s0, t3
    sh      t0, 106(a0)                     /* r[j+53], in [-68, 3397] */
    add     a4, s2, a4
    mul     t0, s7, s11
    mulh    s1, a4, s10
    lh      s2, 126(a2)                     /* b[j+63] */
    add     a5, a5, a7
    mul     a7, t5, s6
    mul     t6, s8, t6
    sub     t2, a6, t2
    lh      a6, 120(a1)                     /* a[j+60] */
    lh      s4, 120(a2)                     /* b[j+60] */
    lh      s5, 122(a1)                     /* a[j+61] */
    add     t4, t4, s9
    mulh    s7, a5, s10
    sh      t2, 108(a0)                     /* r[j+54], in [-36, 3365] */
    mul     t2, t5, s3
    mul     t5, s8, s6
    sub     t1, t1, t0
    mulh    t0, t4, s11
    mul     t4, s1, s11
    mul     t3, s2, t3
    sh      t1, 110(a0)                     /* r[j+55], in [-68, 3397] */
    sub     a7, a7, t6
    mul     t1, s7, s11
    mulh    t6, a7, s10
    add     t2, t2, t5
    mul     t5, a6, s4
    mul     t0, s5, t0
    sub     a4, a4, t4
    lh      t4, 124(a1)                     /* a[j+62] */
    lh      s1, 124(a2)                     /* b[j+62] */
    add     t3, t3, s9
    mulh    s3, t2, s10
    lh      s6, 126(a1)                     /* a[j+63] */
    sh      a4, 112(a0)                     /* r[j+56], in [-36, 3365] */
    mul     a4, a6, s0
    mul     a6, s5, s4
    mulh    t3, t3, s11
    sub     t1, a5, t1
    mul     a5, t6, s11
    sh      t1, 114(a0)                     /* r[j+57], in [-68, 3397] */
    add     t0, t5, t0
    mul     t1, s3, s11
    mulh    t5, t0, s10
    add     a4, a4, a6
    mul     a6, t4, s1
    mul     t3, s6, t3
    sub     a5, a7, a5
    mulh    a7, a4, s10
    sh      a5, 116(a0)                     /* r[j+58], in [-36, 3365] */
    mul     a5, t4, s2
    mul     t4, s6, s1
    sub     t2, t2, t1
    mul     t1, t5, s11
    sh      t2, 118(a0)                     /* r[j+59], in [-68, 3397] */
    sub     a6, a6, t3
    mul     a7, a7, s11
    mulh    t2, a6, s10
    add     a5, a5, t4
    sub     t0, t0, t1
    mulh    t1, a5, s10
    sh      t0, 120(a0)                     /* r[j+60], in [-36, 3365] */
    sub     a4, a4, a7
    mul     t2, t2, s11
    sh      a4, 122(a0)                     /* r[j+61], in [-68, 3397] */
    mul     t1, t1, s11
    sub     t2, a6, t2
    sh      t2, 124(a0)                     /* r[j+62], in [-36, 3365] */
    sub     t1, a5, t1
    sh      t1, 126(a0)                     /* r[j+63], in [-68, 3397] */
    addi    a0, a0, 128
    addi    a1, a1, 128
    addi    a2, a2, 128
    addi    a3, a3, 64
    bne     a0, ra, .Lml_kem_basemul_loop1_inner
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
    .word 0x82f5ed15 /* w1 = zeta^5: (w1 * -2^32 mod+- q) / q mod 2^32 */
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

    .option pop
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
