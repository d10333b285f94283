/* ntt-gen wrote ml_kem_dot.S (ring, digest 3eaa8a160044ea90). */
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
 * void ml_kem_dot(int16_t r[256], const int16_t a[768], const int16_t b[768], const int16_t cache[384])
 *
 * The sum of the 3 products of the transformed polynomials in a and b.
 * Input:   a must be in [-4095, 4095]; b must be in [-26631, 26631]; cache must be in [-26631, 26631].
 *          cache must be mulcache of each polynomial in b, in turn.
 * Output:  r is in [-206, 3535], and congruent to the result modulo 3329.
 * Overlap: r must not overlap an input.
 * Align:   every array must be 4-byte aligned.
 *
 * Ring: Z_3329[X]/(X^256 + 1).
 * Transform modulo 3329: 7 layers with the root of unity 17 of order 256, giving 128 remainders of 2
 * coefficients.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: RV32IM, timed as VexRiscv Full.
 *
 * Sums of 3 products of degree 2: [-4095, 4095] by [-26631, 26631], to [-206, 3535]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   j is the index of a coefficient. The heading gives its value in each iteration.
 *   a[j] and b[j] are coefficients of the two transforms that are multiplied, and r[j] of the result.
 */
    .section .text.ml_kem_dot,"ax",%progbits
    .p2align 2
    .global ml_kem_dot
    .type ml_kem_dot, %function
ml_kem_dot:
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
    /* Sums of 3 products of degree 2: [-4095, 4095] by [-26631, 26631], to [-206, 3535] */
    /* q = 3329; zeta = 17; j = 32*i for i = 0..7 */
    lui     s11, 0x13b
    addi    s11, s11, -0x49                 /* round(1 * 2^32 / q) */
    lui     s10, 0x1
    addi    s10, s10, -0x2ff                /* q */
    addi    ra, a0, 512
.Lml_kem_dot_loop1_inner:
    lh      a4, 0(a1)                       /* a[j] */
    lh      a5, 0(a2)                       /* b[j] */
    lh      a6, 2(a1)                       /* a[j+1] */
    lh      a7, 0(a3)                       /* b[j+1] times its root */
    lh      t0, 2(a2)                       /* b[j+1] */
    lh      t1, 512(a1)                     /* a[j+256] */
    lh      t2, 512(a2)                     /* b[j+256] */
    lh      t3, 4(a1)                       /* a[j+2] */
    lh      t4, 4(a2)                       /* b[j+2] */
    lh      t5, 6(a1)                       /* a[j+3] */
    lh      t6, 2(a3)                       /* b[j+3] times its root */
    lh      s0, 514(a2)                     /* b[j+257] */
    lh      s1, 6(a2)                       /* b[j+3] */
    lh      s2, 514(a1)                     /* a[j+257] */
    lh      s3, 256(a3)                     /* b[j+257] times its root */
    lh      s4, 516(a1)                     /* a[j+258] */
    lh      s5, 516(a2)                     /* b[j+258] */
    mul     s6, a4, a5
    lh      s7, 518(a2)                     /* b[j+259] */
    mul     a7, a6, a7
    mul     t0, a4, t0
    mul     a4, a6, a5
    lh      a5, 1024(a1)                    /* a[j+512] */
    lh      a6, 1024(a2)                    /* b[j+512] */
    lh      s8, 518(a1)                     /* a[j+259] */
    lh      s9, 258(a3)                     /* b[j+259] times its root */
    mul     s0, t1, s0
    mul     t1, t1, t2
    mul     t6, t5, t6
    mul     s1, t3, s1
    mul     t3, t3, t4
    mul     t4, t5, t4
    lh      t5, 8(a1)                       /* a[j+4] */
    mul     s3, s2, s3
    mul     t2, s2, t2
    lh      s2, 8(a2)                       /* b[j+4] */
    mul     s7, s4, s7
    mul     s4, s4, s5
    add     a7, s6, a7
    lh      s6, 10(a1)                      /* a[j+5] */
    add     t0, t0, a4
    lh      a4, 4(a3)                       /* b[j+5] times its root */
    mul     s9, s8, s9
    mul     s5, s8, s5
    lh      s8, 10(a2)                      /* b[j+5] */
    mul     a4, s6, a4
    mul     s6, s6, s2
    mul     s2, t5, s2
    mul     t5, t5, s8
    lh      s8, 1026(a2)                    /* b[j+513] */
    add     t1, a7, t1
    lh      a7, 520(a1)                     /* a[j+260] */
    mul     s8, a5, s8
    mul     a5, a5, a6
    add     t0, t0, s0
    lh      s0, 520(a2)                     /* b[j+260] */
    add     t3, t3, t6
    lh      t6, 522(a2)                     /* b[j+261] */
    add     t4, s1, t4
    lh      s1, 1026(a1)                    /* a[j+513] */
    mul     t6, a7, t6
    mul     a7, a7, s0
    mul     a6, s1, a6
    add     t1, t1, s3
    lh      s3, 512(a3)                     /* b[j+513] times its root */
    add     t0, t0, t2
    lh      t2, 1028(a1)                    /* a[j+514] */
    mul     s1, s1, s3
    lh      s3, 1028(a2)                    /* b[j+514] */
    add     t3, t3, s4
    lh      s4, 522(a1)                     /* a[j+261] */
    add     t4, t4, s7
    lh      s7, 12(a1)                      /* a[j+6] */
    mul     s0, s4, s0
    add     a4, s2, a4
    lh      s2, 12(a2)                      /* b[j+6] */
    add     t5, t5, s6
    lh      s6, 14(a1)                      /* a[j+7] */
    add     t1, t1, a5
    lh      a5, 6(a3)                       /* b[j+7] times its root */
    add     t3, t3, s9
    lh      s9, 14(a2)                      /* b[j+7] */
    mul     a5, s6, a5
    mul     s6, s6, s2
    mul     s2, s7, s2
    mul     s7, s7, s9
    lh      s9, 260(a3)                     /* b[j+261] times its root */
    add     t0, t0, s8
    lh      s8, 1030(a2)                    /* b[j+515] */
    mul     s4, s4, s9
    lh      s9, 524(a1)                     /* a[j+262] */
    mul     s8, t2, s8
    mul     t2, t2, s3
    add     t4, t4, s5
    lh      s5, 524(a2)                     /* b[j+262] */
    add     a4, a4, a7
    lh      a7, 526(a2)                     /* b[j+263] */
    add     t5, t5, t6
    lh      t6, 1030(a1)                    /* a[j+515] */
    mul     a7, s9, a7
    mul     s9, s9, s5
    mul     s3, t6, s3
    add     a5, s2, a5
    lh      s2, 514(a3)                     /* b[j+515] times its root */
    add     s6, s7, s6
    lh      s7, 1032(a1)                    /* a[j+516] */
    mul     t6, t6, s2
    lh      s2, 1032(a2)                    /* b[j+516] */
    add     t1, t1, s1
    lh      s1, 526(a1)                     /* a[j+263] */
    add     t0, t0, a6
    add     t2, t3, t2
    lh      a6, 262(a3)                     /* b[j+263] times its root */
    mul     t3, s1, s5
    add     a4, a4, s4
    lh      s4, 1034(a2)                    /* b[j+517] */
    mul     a6, s1, a6
    lh      s1, 16(a1)                      /* a[j+8] */
    mul     s4, s7, s4
    mul     s5, s7, s2
    add     t4, t4, s8
    lh      s7, 16(a2)                      /* b[j+8] */
    add     t5, t5, s0
    lh      s0, 18(a1)                      /* a[j+9] */
    add     a5, a5, s9
    lh      s8, 8(a3)                       /* b[j+9] times its root */
    add     a7, s6, a7
    lh      s6, 18(a2)                      /* b[j+9] */
    mul     s8, s0, s8
    mul     s0, s0, s7
    mul     s7, s1, s7
    mul     s1, s1, s6
    lh      s6, 528(a1)                     /* a[j+264] */
    add     s7, s7, s8
    lh      s8, 528(a2)                     /* b[j+264] */
    mulh    s9, t1, s11
    add     s0, s1, s0
    lh      s1, 530(a2)                     /* b[j+265] */
    add     t2, t2, t6
    lh      t6, 1034(a1)                    /* a[j+517] */
    mul     s1, s6, s1
    mul     s6, s6, s8
    mul     s2, t6, s2
    add     t4, t4, s3
    lh      s3, 516(a3)                     /* b[j+517] times its root */
    add     a4, a4, s5
    lh      s5, 1036(a1)                    /* a[j+518] */
    mul     t6, t6, s3
    lh      s3, 1036(a2)                    /* b[j+518] */
    add     a5, a5, a6
    lh      a6, 530(a1)                     /* a[j+265] */
    add     t5, t5, s4
    lh      s4, 264(a3)                     /* b[j+265] times its root */
    mul     s8, a6, s8
    add     a7, a7, t3
    lh      t3, 1038(a2)                    /* b[j+519] */
    mul     a6, a6, s4
    lh      s4, 1038(a1)                    /* a[j+519] */
    mul     t3, s5, t3
    mul     s5, s5, s3
    mul     s3, s4, s3
    add     s6, s7, s6
    lh      s7, 20(a1)                      /* a[j+10] */
    add     s0, s0, s1
    lh      s1, 20(a2)                      /* b[j+10] */
    add     a4, a4, t6
    lh      t6, 22(a1)                      /* a[j+11] */
    add     t5, t5, s2
    lh      s2, 10(a3)                      /* b[j+11] times its root */
    add     a5, a5, s5
    lh      s5, 22(a2)                      /* b[j+11] */
    mul     s2, t6, s2
    mul     t6, t6, s1
    mul     s1, s7, s1
    mul     s5, s7, s5
    lh      s7, 532(a1)                     /* a[j+266] */
    add     s1, s1, s2
    lh      s2, 532(a2)                     /* b[j+266] */
    add     t6, s5, t6
    lh      s5, 518(a3)                     /* b[j+519] times its root */
    add     a6, s6, a6
    lh      s6, 534(a2)                     /* b[j+267] */
    mul     s4, s4, s5
    lh      s5, 1040(a1)                    /* a[j+520] */
    mul     s6, s7, s6
    mul     s7, s7, s2
    add     a7, a7, t3
    lh      t3, 1040(a2)                    /* b[j+520] */
    add     s0, s0, s8
    lh      s8, 534(a1)                     /* a[j+267] */
    add     s1, s1, s7
    lh      s7, 266(a3)                     /* b[j+267] times its root */
    mul     s2, s8, s2
    add     t6, t6, s6
    lh      s6, 1042(a2)                    /* b[j+521] */
    mul     s7, s8, s7
    lh      s8, 1042(a1)                    /* a[j+521] */
    mul     s6, s5, s6
    mul     s5, s5, t3
    mul     t3, s8, t3
    mul     s9, s9, s10
    add     a5, a5, s4
    lh      s4, 520(a3)                     /* b[j+521] times its root */
    add     a7, a7, s3
    lh      s3, 1044(a1)                    /* a[j+522] */
    mul     s4, s8, s4
    lh      s8, 24(a1)                      /* a[j+12] */
    add     a6, a6, s5
    lh      s5, 24(a2)                      /* b[j+12] */
    add     s1, s1, s7
    lh      s7, 26(a1)                      /* a[j+13] */
    add     s0, s0, s6
    lh      s6, 12(a3)                      /* b[j+13] times its root */
    add     t6, t6, s2
    lh      s2, 26(a2)                      /* b[j+13] */
    mul     s6, s7, s6
    mul     s7, s7, s5
    mul     s5, s8, s5
    mul     s2, s8, s2
    lh      s8, 536(a1)                     /* a[j+268] */
    add     s5, s5, s6
    lh      s6, 536(a2)                     /* b[j+268] */
    add     s2, s2, s7
    lh      s7, 1044(a2)                    /* b[j+522] */
    add     a6, a6, s4
    lh      s4, 538(a2)                     /* b[j+269] */
    add     t3, s0, t3
    lh      s0, 538(a1)                     /* a[j+269] */
    mul     s4, s8, s4
    mul     s8, s8, s6
    mul     s6, s0, s6
    add     s2, s2, s4
    lh      s4, 268(a3)                     /* b[j+269] times its root */
    add     s5, s5, s8
    lh      s8, 1046(a2)                    /* b[j+523] */
    mul     s0, s0, s4
    mulh    s4, t0, s11
    mul     s8, s3, s8
    mul     s3, s3, s7
    mul     s4, s4, s10
    add     s0, s5, s0
    lh      s5, 1046(a1)                    /* a[j+523] */
    add     s1, s1, s3
    lh      s3, 522(a3)                     /* b[j+523] times its root */
    mul     s7, s5, s7
    add     t6, t6, s8
    lh      s8, 1048(a1)                    /* a[j+524] */
    mul     s3, s5, s3
    lh      s5, 1048(a2)                    /* b[j+524] */
    add     s2, s2, s6
    lh      s6, 1050(a2)                    /* b[j+525] */
    sub     t1, t1, s9
    lh      s9, 28(a1)                      /* a[j+14] */
    mul     s6, s8, s6
    mul     s8, s8, s5
    sub     t0, t0, s4
    lh      s4, 28(a2)                      /* b[j+14] */
    add     s1, s1, s3
    lh      s3, 30(a1)                      /* a[j+15] */
    add     t6, t6, s7
    lh      s7, 14(a3)                      /* b[j+15] times its root */
    add     s0, s0, s8
    lh      s8, 30(a2)                      /* b[j+15] */
    mul     s7, s3, s7
    mul     s3, s3, s4
    mul     s4, s9, s4
    mul     s8, s9, s8
    lh      s9, 540(a1)                     /* a[j+270] */
    add     s4, s4, s7
    lh      s7, 540(a2)                     /* b[j+270] */
    add     s3, s8, s3
    lh      s8, 542(a2)                     /* b[j+271] */
    add     s2, s2, s6
    lh      s6, 542(a1)                     /* a[j+271] */
    mul     s8, s9, s8
    mul     s9, s9, s7
    mul     s7, s6, s7
    add     s3, s3, s8
    lh      s8, 270(a3)                     /* b[j+271] times its root */
    add     s4, s4, s9
    mulh    s9, t2, s11
    mul     s6, s6, s8
    mulh    s8, t4, s11
    mul     s9, s9, s10
    add     s4, s4, s6
    lh      s6, 1050(a1)                    /* a[j+525] */
    mul     s8, s8, s10
    add     s3, s3, s7
    lh      s7, 524(a3)                     /* b[j+525] times its root */
    mul     s5, s6, s5
    sh      t1, 0(a0)                       /* r[j], in [-206, 3535] */
    lh      t1, 1052(a1)                    /* a[j+526] */
    mul     s6, s6, s7
    lh      s7, 1052(a2)                    /* b[j+526] */
    sh      t0, 2(a0)                       /* r[j+1], in [-206, 3535] */
    lh      t0, 1054(a2)                    /* b[j+527] */
    sub     t2, t2, s9
    lh      s9, 32(a1)                      /* a[j+16] */
    mul     t0, t1, t0
    mul     t1, t1, s7
    sub     t4, t4, s8
    lh      s8, 32(a2)                      /* b[j+16] */
    add     s0, s0, s6
    lh      s6, 34(a1)                      /* a[j+17] */
    add     s2, s2, s5
    lh      s5, 16(a3)                      /* b[j+17] times its root */
    add     t1, s4, t1
    lh      s4, 34(a2)                      /* b[j+17] */
    mul     s5, s6, s5
    mul     s6, s6, s8
    mul     s8, s9, s8
    mul     s4, s9, s4
    lh      s9, 544(a1)                     /* a[j+272] */
    add     s5, s8, s5
    lh      s8, 544(a2)                     /* b[j+272] */
    add     s4, s4, s6
    lh      s6, 546(a2)                     /* b[j+273] */
    add     t0, s3, t0
    lh      s3, 546(a1)                     /* a[j+273] */
    mul     s6, s9, s6
    mul     s9, s9, s8
    mul     s8, s3, s8
    add     s4, s4, s6
    lh      s6, 272(a3)                     /* b[j+273] times its root */
    add     s5, s5, s9
    mulh    s9, a4, s11
    mul     s3, s3, s6
    mulh    s6, t5, s11
    mul     s9, s9, s10
    add     s3, s5, s3
    lh      s5, 1054(a1)                    /* a[j+527] */
    mul     s6, s6, s10
    add     s4, s4, s8
    lh      s8, 526(a3)                     /* b[j+527] times its root */
    mul     s7, s5, s7
    sh      t2, 4(a0)                       /* r[j+2], in [-206, 3535] */
    lh      t2, 1056(a1)                    /* a[j+528] */
    mul     s5, s5, s8
    lh      s8, 1056(a2)                    /* b[j+528] */
    sh      t4, 6(a0)                       /* r[j+3], in [-206, 3535] */
    lh      t4, 1058(a2)                    /* b[j+529] */
    sub     a4, a4, s9
    lh      s9, 36(a1)                      /* a[j+18] */
    mul     t4, t2, t4
    mul     t2, t2, s8
    sub     t5, t5, s6
    lh      s6, 36(a2)                      /* b[j+18] */
    add     t1, t1, s5
    lh      s5, 38(a1)                      /* a[j+19] */
    add     t0, t0, s7
    lh      s7, 18(a3)                      /* b[j+19] times its root */
    add     t2, s3, t2
    lh      s3, 38(a2)                      /* b[j+19] */
    mul     s7, s5, s7
    mul     s5, s5, s6
    mul     s6, s9, s6
    mul     s3, s9, s3
    lh      s9, 548(a1)                     /* a[j+274] */
    add     s6, s6, s7
    lh      s7, 548(a2)                     /* b[j+274] */
    add     s3, s3, s5
    lh      s5, 550(a2)                     /* b[j+275] */
    add     t4, s4, t4
    lh      s4, 550(a1)                     /* a[j+275] */
    mul     s5, s9, s5
    mul     s9, s9, s7
    mul     s7, s4, s7
    add     s3, s3, s5
    lh      s5, 274(a3)                     /* b[j+275] times its root */
    add     s6, s6, s9
    mulh    s9, a5, s11
    mul     s4, s4, s5
    mulh    s5, a7, s11
    mul     s9, s9, s10
    add     s4, s6, s4
    lh      s6, 1058(a1)                    /* a[j+529] */
    mul     s5, s5, s10
    add     s3, s3, s7
    lh      s7, 528(a3)                     /* b[j+529] times its root */
    mul     s8, s6, s8
    sh      a4, 8(a0)                       /* r[j+4], in [-206, 3535] */
    lh      a4, 1060(a1)                    /* a[j+530] */
    mul     s6, s6, s7
    lh      s7, 1060(a2)                    /* b[j+530] */
    sh      t5, 10(a0)                      /* r[j+5], in [-206, 3535] */
    lh      t5, 1062(a2)                    /* b[j+531] */
    sub     a5, a5, s9
    lh      s9, 40(a1)                      /* a[j+20] */
    mul     t5, a4, t5
    mul     a4, a4, s7
    sub     a7, a7, s5
    lh      s5, 40(a2)                      /* b[j+20] */
    add     t2, t2, s6
    lh      s6, 42(a1)                      /* a[j+21] */
    add     t4, t4, s8
    lh      s8, 20(a3)                      /* b[j+21] times its root */
    add     a4, s4, a4
    lh      s4, 42(a2)                      /* b[j+21] */
    mul     s8, s6, s8
    mul     s6, s6, s5
    mul     s5, s9, s5
    mul     s4, s9, s4
    lh      s9, 552(a1)                     /* a[j+276] */
    add     s5, s5, s8
    lh      s8, 552(a2)                     /* b[j+276] */
    add     s4, s4, s6
    lh      s6, 554(a2)                     /* b[j+277] */
    add     t5, s3, t5
    lh      s3, 554(a1)                     /* a[j+277] */
    mul     s6, s9, s6
    mul     s9, s9, s8
    mul     s8, s3, s8
    add     s4, s4, s6
    lh      s6, 276(a3)                     /* b[j+277] times its root */
    add     s5, s5, s9
    mulh    s9, a6, s11
    mul     s3, s3, s6
    mulh    s6, t3, s11
    mul     s9, s9, s10
    add     s3, s5, s3
    lh      s5, 1062(a1)                    /* a[j+531] */
    mul     s6, s6, s10
    add     s4, s4, s8
    lh      s8, 530(a3)                     /* b[j+531] times its root */
    mul     s7, s5, s7
    sh      a5, 12(a0)                      /* r[j+6], in [-206, 3535] */
    lh      a5, 1064(a1)                    /* a[j+532] */
    mul     s5, s5, s8
    lh      s8, 1064(a2)                    /* b[j+532] */
    sh      a7, 14(a0)                      /* r[j+7], in [-206, 3535] */
    lh      a7, 1066(a2)                    /* b[j+533] */
    sub     a6, a6, s9
    lh      s9, 44(a1)                      /* a[j+22] */
    mul     a7, a5, a7
    mul     a5, a5, s8
    sub     t3, t3, s6
    lh      s6, 44(a2)                      /* b[j+22] */
    add     a4, a4, s5
    lh      s5, 46(a1)                      /* a[j+23] */
    add     t5, t5, s7
    lh      s7, 22(a3)                      /* b[j+23] times its root */
    add     a5, s3, a5
    lh      s3, 46(a2)                      /* b[j+23] */
    mul     s7, s5, s7
    mul     s5, s5, s6
    mul     s6, s9, s6
    mul     s3, s9, s3
    lh      s9, 556(a1)                     /* a[j+278] */
    add     s6, s6, s7
    lh      s7, 556(a2)                     /* b[j+278] */
    add     s3, s3, s5
    lh      s5, 558(a2)                     /* b[j+279] */
    add     a7, s4, a7
    lh      s4, 558(a1)                     /* a[j+279] */
    mul     s5, s9, s5
    mul     s9, s9, s7
    mul     s7, s4, s7
    add     s3, s3, s5
    lh      s5, 278(a3)                     /* b[j+279] times its root */
    add     s6, s6, s9
    mulh    s9, s1, s11
    mul     s4, s4, s5
    mulh    s5, t6, s11
    mul     s9, s9, s10
    add     s4, s6, s4
    lh      s6, 1066(a1)                    /* a[j+533] */
    mul     s5, s5, s10
    add     s3, s3, s7
    lh      s7, 532(a3)                     /* b[j+533] times its root */
    mul     s8, s6, s8
    sh      a6, 16(a0)                      /* r[j+8], in [-206, 3535] */
    lh      a6, 1068(a1)                    /* a[j+534] */
    mul     s6, s6, s7
    lh      s7, 1068(a2)                    /* b[j+534] */
    sh      t3, 18(a0)                      /* r[j+9], in [-206, 3535] */
    lh      t3, 1070(a2)                    /* b[j+535] */
    sub     s1, s1, s9
    lh      s9, 48(a1)                      /* a[j+24] */
    mul     t3, a6, t3
    mul     a6, a6, s7
    sub     t6, t6, s5
    lh      s5, 48(a2)                      /* b[j+24] */
    add     a5, a5, s6
    lh      s6, 50(a1)                      /* a[j+25] */
    add     a7, a7, s8
    lh      s8, 24(a3)                      /* b[j+25] times its root */
    add     a6, s4, a6
    lh      s4, 50(a2)                      /* b[j+25] */
    mul     s8, s6, s8
    mul     s6, s6, s5
    mul     s5, s9, s5
    mul     s4, s9, s4
    lh      s9, 560(a1)                     /* a[j+280] */
    add     s5, s5, s8
    lh      s8, 560(a2)                     /* b[j+280] */
    add     s4, s4, s6
    lh      s6, 562(a2)                     /* b[j+281] */
    add     t3, s3, t3
    lh      s3, 562(a1)                     /* a[j+281] */
    mul     s6, s9, s6
    mul     s9, s9, s8
    mul     s8, s3, s8
    add     s4, s4, s6
    lh      s6, 280(a3)                     /* b[j+281] times its root */
    add     s5, s5, s9
    mulh    s9, s0, s11
    mul     s3, s3, s6
    mulh    s6, s2, s11
    mul     s9, s9, s10
    add     s3, s5, s3
    lh      s5, 1070(a1)                    /* a[j+535] */
    mul     s6, s6, s10
    add     s4, s4, s8
    lh      s8, 534(a3)                     /* b[j+535] times its root */
    mul     s7, s5, s7
    sh      s1, 20(a0)                      /* r[j+10], in [-206, 3535] */
    lh      s1, 1072(a1)                    /* a[j+536] */
    mul     s5, s5, s8
    lh      s8, 1072(a2)                    /* b[j+536] */
    sh      t6, 22(a0)                      /* r[j+11], in [-206, 3535] */
    lh      t6, 1074(a2)                    /* b[j+537] */
    sub     s0, s0, s9
    lh      s9, 52(a1)                      /* a[j+26] */
    mul     t6, s1, t6
    mul     s1, s1, s8
    sub     s2, s2, s6
    lh      s6, 52(a2)                      /* b[j+26] */
    add     a6, a6, s5
    lh      s5, 54(a1)                      /* a[j+27] */
    add     t3, t3, s7
    lh      s7, 26(a3)                      /* b[j+27] times its root */
    add     s1, s3, s1
    lh      s3, 54(a2)                      /* b[j+27] */
    mul     s7, s5, s7
    mul     s5, s5, s6
    mul     s6, s9, s6
    mul     s3, s9, s3
    lh      s9, 564(a1)                     /* a[j+282] */
    add     s6, s6, s7
    lh      s7, 564(a2)                     /* b[j+282] */
    add     s3, s3, s5
    lh      s5, 566(a2)                     /* b[j+283] */
    add     t6, s4, t6
    lh      s4, 566(a1)                     /* a[j+283] */
    mul     s5, s9, s5
    mul     s9, s9, s7
    mul     s7, s4, s7
    add     s3, s3, s5
    lh      s5, 282(a3)                     /* b[j+283] times its root */
    add     s6, s6, s9
    mulh    s9, t1, s11
    mul     s4, s4, s5
    mulh    s5, t0, s11
    mul     s9, s9, s10
    add     s4, s6, s4
    lh      s6, 1074(a1)                    /* a[j+537] */
    mul     s5, s5, s10
    add     s3, s3, s7
    lh      s7, 536(a3)                     /* b[j+537] times its root */
    mul     s8, s6, s8
    sh      s0, 24(a0)                      /* r[j+12], in [-206, 3535] */
    lh      s0, 1076(a1)                    /* a[j+538] */
    mul     s6, s6, s7
    lh      s7, 1076(a2)                    /* b[j+538] */
    sh      s2, 26(a0)                      /* r[j+13], in [-206, 3535] */
    lh      s2, 1078(a2)                    /* b[j+539] */
    sub     t1, t1, s9
    lh      s9, 56(a1)                      /* a[j+28] */
    mul     s2, s0, s2
    mul     s0, s0, s7
    sub     t0, t0, s5
    lh      s5, 56(a2)                      /* b[j+28] */
    add     s1, s1, s6
    lh      s6, 58(a1)                      /* a[j+29] */
    add     t6, t6, s8
    lh      s8, 28(a3)                      /* b[j+29] times its root */
    add     s0, s4, s0
    lh      s4, 58(a2)                      /* b[j+29] */
    mul     s8, s6, s8
    mul     s6, s6, s5
    mul     s5, s9, s5
    mul     s4, s9, s4
    lh      s9, 568(a1)                     /* a[j+284] */
    add     s5, s5, s8
    lh      s8, 568(a2)                     /* b[j+284] */
    add     s4, s4, s6
    lh      s6, 570(a2)                     /* b[j+285] */
    add     s2, s3, s2
    lh      s3, 570(a1)                     /* a[j+285] */
    mul     s6, s9, s6
    mul     s9, s9, s8
    mul     s8, s3, s8
    add     s4, s4, s6
    lh      s6, 284(a3)                     /* b[j+285] times its root */
    add     s5, s5, s9
    mulh    s9, t2, s11
    mul     s3, s3, s6
    mulh    s6, t4, s11
    mul     s9, s9, s10
    add     s3, s5, s3
    lh      s5, 1078(a1)                    /* a[j+539] */
    mul     s6, s6, s10
    add     s4, s4, s8
    lh      s8, 538(a3)                     /* b[j+539] times its root */
    mul     s7, s5, s7
    sh      t1, 28(a0)                      /* r[j+14], in [-206, 3535] */
    lh      t1, 1080(a1)                    /* a[j+540] */
    mul     s5, s5, s8
    lh      s8, 1080(a2)                    /* b[j+540] */
    sh      t0, 30(a0)                      /* r[j+15], in [-206, 3535] */
    lh      t0, 1082(a2)                    /* b[j+541] */
    sub     t2, t2, s9
    lh      s9, 60(a1)                      /* a[j+30] */
    mul     t0, t1, t0
    mul     t1, t1, s8
    sub     t4, t4, s6
    lh      s6, 60(a2)                      /* b[j+30] */
    add     s0, s0, s5
    lh      s5, 62(a1)                      /* a[j+31] */
    add     s2, s2, s7
    lh      s7, 30(a3)                      /* b[j+31] times its root */
    add     t1, s3, t1
    lh      s3, 62(a2)                      /* b[j+31] */
    mul     s7, s5, s7
    mul     s5, s5, s6
    mul     s6, s9, s6
    mul     s3, s9, s3
    lh      s9, 572(a1)                     /* a[j+286] */
    add     s6, s6, s7
    lh      s7, 572(a2)                     /* b[j+286] */
    add     s3, s3, s5
    lh      s5, 574(a2)                     /* b[j+287] */
    add     t0, s4, t0
    lh      s4, 574(a1)                     /* a[j+287] */
    mul     s5, s9, s5
    mul     s9, s9, s7
    mul     s7, s4, s7
    add     s3, s3, s5
    lh      s5, 286(a3)                     /* b[j+287] times its root */
    add     s6, s6, s9
    mulh    s9, a4, s11
    mul     s4, s4, s5
    mulh    s5, t5, s11
    mul     s9, s9, s10
    add     s4, s6, s4
    lh      s6, 1082(a1)                    /* a[j+541] */
    mul     s5, s5, s10
    add     s3, s3, s7
    lh      s7, 540(a3)                     /* b[j+541] times its root */
    mul     s8, s6, s8
    sh      t2, 32(a0)                      /* r[j+16], in [-206, 3535] */
    lh      t2, 1084(a1)                    /* a[j+542] */
    mul     s6, s6, s7
    lh      s7, 1084(a2)                    /* b[j+542] */
    sh      t4, 34(a0)                      /* r[j+17], in [-206, 3535] */
    lh      t4, 1086(a2)                    /* b[j+543] */
    sub     a4, a4, s9
    mulh    s9, a5, s11
    mul     t4, t2, t4
    mul     t2, t2, s7
    mul     s9, s9, s10
    sub     t5, t5, s5
    mulh    s5, a7, s11
    add     t1, t1, s6
    lh      s6, 1086(a1)                    /* a[j+543] */
    mul     s5, s5, s10
    add     t0, t0, s8
    lh      s8, 542(a3)                     /* b[j+543] times its root */
    mul     s7, s6, s7
    add     t2, s4, t2
    mulh    s4, a6, s11
    mul     s6, s6, s8
    mulh    s8, t3, s11
    mul     s4, s4, s10
    add     t4, s3, t4
    mulh    s3, s1, s11
    mul     s8, s8, s10
    sh      a4, 36(a0)                      /* r[j+18], in [-206, 3535] */
    mulh    a4, t6, s11
    sh      t5, 38(a0)                      /* r[j+19], in [-206, 3535] */
    mulh    t5, s0, s11
    mul     s3, s3, s10
    sub     a5, a5, s9
    mulh    s9, s2, s11
    mul     a4, a4, s10
    sub     a7, a7, s5
    mulh    s5, t1, s11
    add     t2, t2, s6
    mulh    s6, t0, s11
    add     t4, t4, s7
    sh      a5, 40(a0)                      /* r[j+20], in [-206, 3535] */
    sh      a7, 42(a0)                      /* r[j+21], in [-206, 3535] */
    mulh    a5, t2, s11
    mul     a7, t5, s10
    sub     a6, a6, s4
    mulh    t5, t4, s11
    mul     s4, s9, s10
    sub     t3, t3, s8
    sh      a6, 44(a0)                      /* r[j+22], in [-206, 3535] */
    sh      t3, 46(a0)                      /* r[j+23], in [-206, 3535] */
    mul     a6, s5, s10
    sub     t3, s1, s3
    mul     s1, s6, s10
    sub     a4, t6, a4
    sh      t3, 48(a0)                      /* r[j+24], in [-206, 3535] */
    sh      a4, 50(a0)                      /* r[j+25], in [-206, 3535] */
    mul     a4, a5, s10
    sub     a5, s0, a7
    mul     a7, t5, s10
    sub     t3, s2, s4
    sh      a5, 52(a0)                      /* r[j+26], in [-206, 3535] */
    sh      t3, 54(a0)                      /* r[j+27], in [-206, 3535] */
    sub     t1, t1, a6
    sub     t0, t0, s1
    sh      t1, 56(a0)                      /* r[j+28], in [-206, 3535] */
    sh      t0, 58(a0)                      /* r[j+29], in [-206, 3535] */
    sub     t2, t2, a4
    sub     a4, t4, a7
    sh      t2, 60(a0)                      /* r[j+30], in [-206, 3535] */
    sh      a4, 62(a0)                      /* r[j+31], in [-206, 3535] */
    addi    a0, a0, 64
    addi    a1, a1, 64
    addi    a2, a2, 64
    addi    a3, a3, 32
    bne     a0, ra, .Lml_kem_dot_loop1_inner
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
    .size ml_kem_dot, . - ml_kem_dot
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .option pop
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
