/* ntt-gen wrote p_reduce.S, and replaces it on each run. */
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
 * void p_reduce(int16_t a[16])
 *
 * Reduces each coefficient of a. In place.
 * Input:   a may hold any values.
 * Output:  a is in [0, 96], and congruent to the result modulo 97.
 *
 * Ring: Z_97[X]/(X^16 + 1).
 * Transform modulo 97: 4 layers with the root of unity 19 of order 32, giving 16 remainders of 1
 * coefficient.
 * Remainders are stored in the order of FIPS 203 and 204, each with its low term first.
 * Target: RV32IM, timed as VexRiscv Full.
 *
 * Reduction of [-32768, 32767], to [0, 96]
 */
    .section .text.p_reduce,"ax",%progbits
    .p2align 2
    .global p_reduce
    .type p_reduce, %function
p_reduce:
    .cfi_startproc
    /* Reduction of [-32768, 32767], to [0, 96] */
    lh      a1, 0(a0)
    lui     a2, 10810
    lh      a3, 2(a0)
    addi    a2, a2, 253                     /* (1 * -2^32 mod q) / q mod 2^32 */
    lh      a4, 4(a0)
    mul     a1, a1, a2
    lh      a5, 6(a0)
    mul     a3, a3, a2
    lui     a6, 5408                        /* the rounding constant K << 16 */
    lh      a7, 8(a0)
    mul     a4, a4, a2
    add     a1, a6, a1
    lh      t0, 10(a0)
    addi    t1, zero, 97                    /* q */
    mul     a5, a5, a2
    lh      t2, 12(a0)
    mulhu   a1, a1, t1
    add     a3, a6, a3
    mul     a7, a7, a2
    lh      t3, 14(a0)
    mulhu   a3, a3, t1
    add     a4, a6, a4
    mul     t0, t0, a2
    lh      t4, 16(a0)
    mulhu   a4, a4, t1
    add     a5, a6, a5
    mul     t2, t2, a2
    sh      a1, 0(a0)
    lh      a1, 18(a0)
    mulhu   a5, a5, t1
    add     a7, a6, a7
    mul     t3, t3, a2
    sh      a3, 2(a0)
    lh      a3, 20(a0)
    mulhu   a7, a7, t1
    add     t0, a6, t0
    mul     t4, t4, a2
    sh      a4, 4(a0)
    lh      a4, 22(a0)
    mulhu   t0, t0, t1
    add     t2, a6, t2
    mul     a1, a1, a2
    sh      a5, 6(a0)
    lh      a5, 24(a0)
    mulhu   t2, t2, t1
    add     t3, a6, t3
    mul     a3, a3, a2
    sh      a7, 8(a0)
    lh      a7, 26(a0)
    mulhu   t3, t3, t1
    add     t4, a6, t4
    mul     a4, a4, a2
    sh      t0, 10(a0)
    lh      t0, 28(a0)
    mulhu   t4, t4, t1
    add     a1, a6, a1
    mul     a5, a5, a2
    sh      t2, 12(a0)
    lh      t2, 30(a0)
    mulhu   a1, a1, t1
    add     a3, a6, a3
    mul     a7, a7, a2
    sh      t3, 14(a0)
    mulhu   a3, a3, t1
    add     a4, a6, a4
    mul     t0, t0, a2
    sh      t4, 16(a0)
    mulhu   a4, a4, t1
    add     a5, a6, a5
    mul     t2, t2, a2
    sh      a1, 18(a0)
    mulhu   a1, a5, t1
    add     a2, a6, a7
    sh      a3, 20(a0)
    mulhu   a2, a2, t1
    add     t0, a6, t0
    sh      a4, 22(a0)
    mulhu   t0, t0, t1
    add     t2, a6, t2
    sh      a1, 24(a0)
    mulhu   t2, t2, t1
    sh      a2, 26(a0)
    sh      t0, 28(a0)
    sh      t2, 30(a0)
    jalr    zero, 0(ra)
    .cfi_endproc
    .size p_reduce, . - p_reduce
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .option pop
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
