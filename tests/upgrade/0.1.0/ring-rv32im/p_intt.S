/* ntt-gen wrote p_intt.S, and replaces it on each run. */
/* To reproduce: ntt-gen --params ring.toml --target rv32im */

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
 * void p_intt(int16_t a[16])
 *
 * The inverse transform of a. In place.
 * Input:   a must be in [-96, 96].
 * Output:  a is in [-48, 48], and congruent to the result modulo 97.
 *
 * Ring: Z_97[X]/(X^16 + 1).
 * Transform modulo 97: 4 layers with the root of unity 19 of order 32, giving 16 remainders of 1
 * coefficient.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: RV32IM, timed as VexRiscv Full.
 *
 * Layers 1-2 (Plantard): [-96, 96] to [-384, 384]
 * Layers 3-4 (Plantard): [-384, 384] to [-48, 48]
 */
    .section .text.p_intt,"ax",%progbits
    .p2align 2
    .global p_intt
    .type p_intt, %function
p_intt:
    .cfi_startproc
    addi    sp, sp, -16
    .cfi_def_cfa_offset 16
    sw      s0, 12(sp)
    sw      s1, 8(sp)
    .cfi_def_cfa_offset 16
    .cfi_offset s0, -4
    .cfi_offset s1, -8
    /* Layers 1-2 (Plantard): [-96, 96] to [-384, 384] */
    lh      a1, 4(a0)
    lh      a2, 6(a0)
    lui     a3, 237821
    addi    a3, a3, 1478                    /* (22 * -2^32 mod q) / q mod 2^32 */
    sub     a4, a1, a2                      /* layer 1 difference, in [-192, 192] */
    lh      a5, 0(a0)
    lh      a6, 12(a0)
    lh      a7, 2(a0)
    lh      t0, 14(a0)
    mul     a4, a4, a3
    lui     t1, 2703
    addi    t1, t1, -1985                   /* the rounding constant d */
    add     t2, a5, a7
    sub     a5, a5, a7                      /* layer 1 difference, in [-192, 192] */
    sub     a7, a6, t0                      /* layer 1 difference, in [-192, 192] */
    add     a4, a4, t1
    add     a1, a1, a2
    addi    a2, zero, 97                    /* q */
    lh      t3, 20(a0)
    lh      t4, 22(a0)
    mulh    a4, a4, a2
    add     t5, t2, a1
    lh      t6, 8(a0)
    mul     a7, a7, a3
    lh      s0, 10(a0)
    sub     t2, t2, a1                      /* layer 2 difference, in [-384, 384] */
    sh      t5, 0(a0)
    sh      t2, 4(a0)
    sub     a1, t3, t4                      /* layer 1 difference, in [-192, 192] */
    add     t2, a5, a4
    sub     a4, a5, a4                      /* layer 2 butterfly, in [-240, 240] */
    add     a5, a7, t1
    add     a7, t6, s0
    lh      t5, 28(a0)
    sub     t6, t6, s0                      /* layer 1 difference, in [-192, 192] */
    lh      s0, 30(a0)
    sh      t2, 2(a0)
    add     t0, a6, t0
    mulh    a5, a5, a2
    sh      a4, 6(a0)
    lh      a4, 16(a0)
    mul     a1, a1, a3
    lh      a6, 18(a0)
    add     t2, a7, t0
    sub     t0, a7, t0                      /* layer 2 difference, in [-384, 384] */
    sh      t2, 8(a0)
    sub     a7, t5, s0                      /* layer 1 difference, in [-192, 192] */
    sh      t0, 12(a0)
    add     t0, t6, a5
    sub     a5, t6, a5                      /* layer 2 butterfly, in [-240, 240] */
    add     a1, a1, t1
    add     t2, a4, a6
    sub     a4, a4, a6                      /* layer 1 difference, in [-192, 192] */
    sh      t0, 10(a0)
    add     a6, t3, t4
    mulh    a1, a1, a2
    sh      a5, 14(a0)
    lh      a5, 24(a0)
    mul     a3, a7, a3
    lh      a7, 26(a0)
    add     t0, t2, a6
    sub     t2, t2, a6                      /* layer 2 difference, in [-384, 384] */
    sh      t0, 16(a0)
    sh      t2, 20(a0)
    add     a6, a4, a1
    sub     a1, a4, a1                      /* layer 2 butterfly, in [-240, 240] */
    add     t1, a3, t1
    add     a3, a5, a7
    sub     a4, a5, a7                      /* layer 1 difference, in [-192, 192] */
    sh      a6, 18(a0)
    add     a5, t5, s0
    mulh    t1, t1, a2
    sh      a1, 22(a0)
    add     a1, a3, a5
    sub     a2, a3, a5                      /* layer 2 difference, in [-384, 384] */
    sh      a1, 24(a0)
    sh      a2, 28(a0)
    add     a1, a4, t1
    sub     t1, a4, t1                      /* layer 2 butterfly, in [-240, 240] */
    sh      a1, 26(a0)
    sh      t1, 30(a0)
    /* Layers 3-4 (Plantard): [-384, 384] to [-48, 48] */
    lh      a1, 24(a0)
    addi    a2, zero, 1                     /* 1 */
    lh      a3, 8(a0)
    lh      a4, 0(a0)
    lh      a5, 16(a0)
    mul     a1, a1, a2
    lui     a6, 216
    addi    a6, a6, 1                       /* 9121q */
    mul     a3, a3, a2
    add     a4, a4, a6                      /* move to [884353, 885121] */
    add     a7, a5, a1
    addi    t0, zero, 22                    /* 22 */
    sub     a1, a5, a1                      /* layer 3 butterfly, in [-18432, 18432] */
    mul     a2, a7, a2
    add     a5, a4, a3
    sub     a3, a4, a3                      /* layer 3 butterfly, in [866305, 903169] */
    lh      a4, 26(a0)
    lui     a7, 983716
    addi    t1, zero, 33                    /* 33 */
    add     t2, a5, a2
    sub     a2, a5, a2                      /* layer 4 butterfly, in [258049, 1511425] */
    lh      a5, 10(a0)
    mul     a1, a1, t0
    addi    a7, a7, -1520                   /* (91 * -2^32 mod q) / q mod 2^32 */
    lui     t3, 670224
    lh      t4, 2(a0)
    lh      t5, 18(a0)
    mul     t2, t2, a7
    mul     a4, a4, t1
    addi    a7, t3, -675                    /* (62 * -2^32 mod q) / q mod 2^32 */
    lui     t3, 1005336
    mul     a2, a2, a7
    add     a7, a3, a1
    mul     a5, a5, t1
    sub     a1, a3, a1                      /* layer 4 butterfly, in [1, 1769473] */
    addi    a3, zero, 97                    /* q */
    addi    t3, t3, -1013                   /* (93 * -2^32 mod q) / q mod 2^32 */
    lui     t6, 97291
    add     t4, t4, a6                      /* move to [884353, 885121] */
    add     s0, t5, a4
    mulh    t2, t2, a3
    sub     a4, t5, a4                      /* layer 3 butterfly, in [-18432, 18432] */
    mul     a7, a7, t3
    addi    t3, t6, -1815                   /* (9 * -2^32 mod q) / q mod 2^32 */
    addi    t5, zero, 18                    /* 18 */
    mulh    a2, a2, a3
    mul     a1, a1, t3
    add     t3, t4, a5
    mul     t5, s0, t5
    sub     a5, t4, a5                      /* layer 3 butterfly, in [866305, 903169] */
    lh      t4, 28(a0)
    sh      t2, 0(a0)
    mulh    a7, a7, a3
    addi    t2, zero, 8                     /* 8 */
    lui     t6, 162151
    sh      a2, 16(a0)
    mulh    a1, a1, a3
    sub     a2, t3, t5
    lh      s0, 12(a0)
    add     t3, t3, t5                      /* layer 4 butterfly, in [258049, 1511425] */
    mul     t2, a4, t2
    addi    a4, t6, -295                    /* (15 * -2^32 mod q) / q mod 2^32 */
    lui     t5, 421592
    lh      t6, 20(a0)
    lh      s1, 4(a0)
    mul     t4, t4, t0
    sh      a7, 8(a0)
    mul     a2, a2, a4
    addi    a4, t5, 1690                    /* (39 * -2^32 mod q) / q mod 2^32 */
    lui     a7, 108101
    sh      a1, 24(a0)
    mul     a1, t3, a4
    mul     t0, s0, t0
    sub     a4, a5, t2
    add     t2, a5, t2                      /* layer 4 butterfly, in [1, 1769473] */
    addi    a5, a7, -1562                   /* (10 * -2^32 mod q) / q mod 2^32 */
    lui     a7, 281062
    addi    t3, zero, 47                    /* 47 */
    add     t5, s1, a6                      /* move to [884353, 885121] */
    add     s0, t6, t4
    sub     t4, t6, t4                      /* layer 3 butterfly, in [-18432, 18432] */
    mulh    a2, a2, a3
    mul     a4, a4, a5
    addi    a5, a7, -1604                   /* (26 * -2^32 mod q) / q mod 2^32 */
    mul     t1, s0, t1
    mulh    a1, a1, a3
    add     a7, t5, t0
    mul     t2, t2, a5
    sub     t0, t5, t0                      /* layer 3 butterfly, in [866305, 903169] */
    lh      a5, 30(a0)
    sh      a2, 2(a0)
    mulh    a2, a4, a3
    lui     a4, 118911
    add     t5, a7, t1
    lh      t6, 14(a0)
    sh      a1, 18(a0)
    sub     t1, a7, t1                      /* layer 4 butterfly, in [258049, 1511425] */
    mul     a1, t4, t3
    mulh    t2, t2, a3
    addi    a4, a4, -1309                   /* (11 * -2^32 mod q) / q mod 2^32 */
    lui     a7, 518883
    lh      t4, 22(a0)
    lh      s0, 6(a0)
    mul     a5, a5, t3
    mul     a4, t5, a4
    addi    a7, a7, -126                    /* (48 * -2^32 mod q) / q mod 2^32 */
    sh      a2, 10(a0)
    lui     a2, 778324
    mul     t1, t1, a7
    mul     a7, t6, t3
    add     t3, t0, a1
    sh      t2, 26(a0)
    sub     t0, t0, a1                      /* layer 4 butterfly, in [1, 1769473] */
    addi    a1, a2, 1858                    /* (72 * -2^32 mod q) / q mod 2^32 */
    lui     a2, 345922
    add     a6, s0, a6                      /* move to [884353, 885121] */
    add     t2, t4, a5
    sub     a5, t4, a5                      /* layer 3 butterfly, in [-18432, 18432] */
    mulh    a4, a4, a3
    addi    t4, zero, 12                    /* 12 */
    mul     a1, t3, a1
    addi    a2, a2, -84                     /* (32 * -2^32 mod q) / q mod 2^32 */
    mulh    t1, t1, a3
    add     t3, a6, a7
    mul     t2, t2, t4
    mul     t0, t0, a2
    sub     a2, a6, a7                      /* layer 3 butterfly, in [866305, 903169] */
    sh      a4, 4(a0)
    mulh    a1, a1, a3
    addi    a4, zero, 27                    /* 27 */
    lui     a6, 227011
    sh      t1, 20(a0)
    sub     a7, t3, t2
    mulh    t0, t0, a3
    add     t2, t3, t2                      /* layer 4 butterfly, in [258049, 1511425] */
    mul     a4, a5, a4
    addi    a5, a6, 1225                    /* (21 * -2^32 mod q) / q mod 2^32 */
    lui     a6, 799945
    mul     a5, a7, a5
    addi    a6, a6, -1731                   /* (74 * -2^32 mod q) / q mod 2^32 */
    sh      a1, 12(a0)
    lui     a1, 151341
    mul     t2, t2, a6
    sh      t0, 28(a0)
    add     a6, a2, a4
    sub     a2, a2, a4                      /* layer 4 butterfly, in [1, 1769473] */
    addi    a1, a1, -548                    /* (14 * -2^32 mod q) / q mod 2^32 */
    lui     a4, 183771
    mulh    a5, a5, a3
    mul     a1, a6, a1
    addi    a4, a4, 212                     /* (17 * -2^32 mod q) / q mod 2^32 */
    mulh    t2, t2, a3
    mul     a2, a2, a4
    sh      a5, 6(a0)
    mulh    a1, a1, a3
    sh      t2, 22(a0)
    mulh    a2, a2, a3
    sh      a1, 14(a0)
    sh      a2, 30(a0)
    lw      s0, 12(sp)
    lw      s1, 8(sp)
    addi    sp, sp, 16
    .cfi_def_cfa_offset 0
    jalr    zero, 0(ra)
    .cfi_endproc
    .size p_intt, . - p_intt
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .option pop
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
