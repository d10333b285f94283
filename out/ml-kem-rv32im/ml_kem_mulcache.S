/* ntt-gen wrote ml_kem_mulcache.S (ring, digest cee671e6a82da22b). */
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
 * Target: RV32IM, timed as VexRiscv Full.
 *
 * Odd coefficients times their roots: [-26631, 26631], to [-1664, 1664]
 *
 * In the comments:
 *   q is the modulus, which the heading of each loop gives.
 *   zeta is the root of unity in the heading. A twiddle, w, stands for its residue nearest to 0.
 *   'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m.
 *   d rounds Plantard's product (p + d) * q >> 32, where p is the low word of an operand times its
 *   twiddle's word, or a sum of such.
 */
    .section .text.ml_kem_mulcache,"ax",%progbits
    .p2align 2
    .global ml_kem_mulcache
    .type ml_kem_mulcache, %function
ml_kem_mulcache:
    .cfi_startproc
    addi    sp, sp, -16
    .cfi_def_cfa_offset 16
    sw      s0, 12(sp)
    .cfi_def_cfa_offset 16
    .cfi_offset s0, -4
    /* Odd coefficients times their roots: [-26631, 26631], to [-1664, 1664] */
    /* q = 3329; zeta = 17 */
    lui     a2, %hi(.Lml_kem_mulcache_loop1_table)
    addi    a2, a2, %lo(.Lml_kem_mulcache_loop1_table)
    lh      a3, 2(a1)
    lw      a4, 0(a2)                       /* w = zeta^1: (w * -2^32 mod+- q) / q mod 2^32 */
    lh      a5, 6(a1)
    lw      a6, 12(a2)                      /* w = zeta^129: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     a3, a3, a4
    lh      a4, 10(a1)
    lw      a7, 4(a2)                       /* the rounding constant d */
    lw      t0, 16(a2)                      /* w = zeta^65: (w * -2^32 mod+- q) / q mod 2^32 */
    lh      t1, 14(a1)
    lw      t2, 8(a2)                       /* q */
    lw      t3, 20(a2)                      /* w = zeta^193: (w * -2^32 mod+- q) / q mod 2^32 */
    mul     a5, a5, a6
    lh      a6, 18(a1)
    lw      t4, 24(a2)                      /* w = zeta^33: (w * -2^32 mod+- q) / q mod 2^32 */
    add     a3, a3, a7
    mul     t0, a4, t0
    lh      a4, 22(a1)
    lw      t5, 28(a2)                      /* w = zeta^161: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, t3
    add     a5, a5, a7
    lh      t3, 26(a1)
    lw      t6, 32(a2)                      /* w = zeta^97: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     a6, a6, t4
    add     t0, t0, a7
    lh      t4, 30(a1)
    lw      s0, 36(a2)                      /* w = zeta^225: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, t5
    sh      a3, 0(a0)
    add     t1, t1, a7
    lh      a3, 34(a1)
    lw      t5, 40(a2)                      /* w = zeta^17: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     t3, t3, t6
    sh      a5, 2(a0)
    add     a5, a6, a7
    lh      a6, 38(a1)
    lw      t6, 44(a2)                      /* w = zeta^145: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t4, t4, s0
    sh      t0, 4(a0)
    add     a4, a4, a7
    lh      t0, 42(a1)
    lw      s0, 48(a2)                      /* w = zeta^81: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, t5
    sh      t1, 6(a0)
    add     t1, t3, a7
    lh      t3, 46(a1)
    lw      t5, 52(a2)                      /* w = zeta^209: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, t6
    sh      a5, 8(a0)
    add     a5, t4, a7
    lh      t4, 50(a1)
    lw      t6, 56(a2)                      /* w = zeta^49: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, s0
    sh      a4, 10(a0)
    add     a3, a3, a7
    lh      a4, 54(a1)
    lw      s0, 60(a2)                      /* w = zeta^177: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t3, t3, t5
    sh      t1, 12(a0)
    add     a6, a6, a7
    lh      t1, 58(a1)
    lw      t5, 64(a2)                      /* w = zeta^113: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     t4, t4, t6
    sh      a5, 14(a0)
    add     t0, t0, a7
    lh      a5, 62(a1)
    lw      t6, 68(a2)                      /* w = zeta^241: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, s0
    sh      a3, 16(a0)
    add     a3, t3, a7
    lh      t3, 66(a1)
    lw      s0, 72(a2)                      /* w = zeta^9: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, t5
    sh      a6, 18(a0)
    add     a6, t4, a7
    lh      t4, 70(a1)
    lw      t5, 76(a2)                      /* w = zeta^137: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, t6
    sh      t0, 20(a0)
    add     a4, a4, a7
    lh      t0, 74(a1)
    lw      t6, 80(a2)                      /* w = zeta^73: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     t3, t3, s0
    sh      a3, 22(a0)
    add     t1, t1, a7
    lh      a3, 78(a1)
    lw      s0, 84(a2)                      /* w = zeta^201: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     t4, t4, t5
    sh      a6, 24(a0)
    add     a5, a5, a7
    lh      a6, 82(a1)
    lw      t5, 88(a2)                      /* w = zeta^41: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, t6
    sh      a4, 26(a0)
    add     a4, t3, a7
    lh      t3, 86(a1)
    lw      t6, 92(a2)                      /* w = zeta^169: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, s0
    sh      t1, 28(a0)
    add     t1, t4, a7
    lh      t4, 90(a1)
    lw      s0, 96(a2)                      /* w = zeta^105: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, t5
    sh      a5, 30(a0)
    add     t0, t0, a7
    lh      a5, 94(a1)
    lw      t5, 100(a2)                     /* w = zeta^233: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     t3, t3, t6
    sh      a4, 32(a0)
    add     a3, a3, a7
    lh      a4, 98(a1)
    lw      t6, 104(a2)                     /* w = zeta^25: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t4, t4, s0
    sh      t1, 34(a0)
    add     a6, a6, a7
    lh      t1, 102(a1)
    lw      s0, 108(a2)                     /* w = zeta^153: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, t5
    sh      t0, 36(a0)
    add     t0, t3, a7
    lh      t3, 106(a1)
    lw      t5, 112(a2)                     /* w = zeta^89: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, t6
    sh      a3, 38(a0)
    add     a3, t4, a7
    lh      t4, 110(a1)
    lw      t6, 116(a2)                     /* w = zeta^217: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, s0
    sh      a6, 40(a0)
    add     a5, a5, a7
    lh      a6, 114(a1)
    lw      s0, 120(a2)                     /* w = zeta^57: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t3, t3, t5
    sh      t0, 42(a0)
    add     a4, a4, a7
    lh      t0, 118(a1)
    lw      t5, 124(a2)                     /* w = zeta^185: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     t4, t4, t6
    sh      a3, 44(a0)
    add     t1, t1, a7
    lh      a3, 122(a1)
    lw      t6, 128(a2)                     /* w = zeta^121: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, s0
    sh      a5, 46(a0)
    add     a5, t3, a7
    lh      t3, 126(a1)
    lw      s0, 132(a2)                     /* w = zeta^249: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, t5
    sh      a4, 48(a0)
    add     a4, t4, a7
    lh      t4, 130(a1)
    lw      t5, 136(a2)                     /* w = zeta^5: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, t6
    sh      t1, 50(a0)
    add     a6, a6, a7
    lh      t1, 134(a1)
    lw      t6, 140(a2)                     /* w = zeta^133: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     t3, t3, s0
    sh      a5, 52(a0)
    add     t0, t0, a7
    lh      a5, 138(a1)
    lw      s0, 144(a2)                     /* w = zeta^69: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     t4, t4, t5
    sh      a4, 54(a0)
    add     a3, a3, a7
    lh      a4, 142(a1)
    lw      t5, 148(a2)                     /* w = zeta^197: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, t6
    sh      a6, 56(a0)
    add     a6, t3, a7
    lh      t3, 146(a1)
    lw      t6, 152(a2)                     /* w = zeta^37: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, s0
    sh      t0, 58(a0)
    add     t0, t4, a7
    lh      t4, 150(a1)
    lw      s0, 156(a2)                     /* w = zeta^165: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, t5
    sh      a3, 60(a0)
    add     t1, t1, a7
    lh      a3, 154(a1)
    lw      t5, 160(a2)                     /* w = zeta^101: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     t3, t3, t6
    sh      a6, 62(a0)
    add     a5, a5, a7
    lh      a6, 158(a1)
    lw      t6, 164(a2)                     /* w = zeta^229: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t4, t4, s0
    sh      t0, 64(a0)
    add     a4, a4, a7
    lh      t0, 162(a1)
    lw      s0, 168(a2)                     /* w = zeta^21: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, t5
    sh      t1, 66(a0)
    add     t1, t3, a7
    lh      t3, 166(a1)
    lw      t5, 172(a2)                     /* w = zeta^149: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, t6
    sh      a5, 68(a0)
    add     a5, t4, a7
    lh      t4, 170(a1)
    lw      t6, 176(a2)                     /* w = zeta^85: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, s0
    sh      a4, 70(a0)
    add     a3, a3, a7
    lh      a4, 174(a1)
    lw      s0, 180(a2)                     /* w = zeta^213: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t3, t3, t5
    sh      t1, 72(a0)
    add     a6, a6, a7
    lh      t1, 178(a1)
    lw      t5, 184(a2)                     /* w = zeta^53: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     t4, t4, t6
    sh      a5, 74(a0)
    add     t0, t0, a7
    lh      a5, 182(a1)
    lw      t6, 188(a2)                     /* w = zeta^181: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, s0
    sh      a3, 76(a0)
    add     a3, t3, a7
    lh      t3, 186(a1)
    lw      s0, 192(a2)                     /* w = zeta^117: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, t5
    sh      a6, 78(a0)
    add     a6, t4, a7
    lh      t4, 190(a1)
    lw      t5, 196(a2)                     /* w = zeta^245: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, t6
    sh      t0, 80(a0)
    add     a4, a4, a7
    lh      t0, 194(a1)
    lw      t6, 200(a2)                     /* w = zeta^13: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     t3, t3, s0
    sh      a3, 82(a0)
    add     t1, t1, a7
    lh      a3, 198(a1)
    lw      s0, 204(a2)                     /* w = zeta^141: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     t4, t4, t5
    sh      a6, 84(a0)
    add     a5, a5, a7
    lh      a6, 202(a1)
    lw      t5, 208(a2)                     /* w = zeta^77: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, t6
    sh      a4, 86(a0)
    add     a4, t3, a7
    lh      t3, 206(a1)
    lw      t6, 212(a2)                     /* w = zeta^205: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, s0
    sh      t1, 88(a0)
    add     t1, t4, a7
    lh      t4, 210(a1)
    lw      s0, 216(a2)                     /* w = zeta^45: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, t5
    sh      a5, 90(a0)
    add     t0, t0, a7
    lh      a5, 214(a1)
    lw      t5, 220(a2)                     /* w = zeta^173: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     t3, t3, t6
    sh      a4, 92(a0)
    add     a3, a3, a7
    lh      a4, 218(a1)
    lw      t6, 224(a2)                     /* w = zeta^109: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t4, t4, s0
    sh      t1, 94(a0)
    add     a6, a6, a7
    lh      t1, 222(a1)
    lw      s0, 228(a2)                     /* w = zeta^237: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, t5
    sh      t0, 96(a0)
    add     t0, t3, a7
    lh      t3, 226(a1)
    lw      t5, 232(a2)                     /* w = zeta^29: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, t6
    sh      a3, 98(a0)
    add     a3, t4, a7
    lh      t4, 230(a1)
    lw      t6, 236(a2)                     /* w = zeta^157: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, s0
    sh      a6, 100(a0)
    add     a5, a5, a7
    lh      a6, 234(a1)
    lw      s0, 240(a2)                     /* w = zeta^93: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t3, t3, t5
    sh      t0, 102(a0)
    add     a4, a4, a7
    lh      t0, 238(a1)
    lw      t5, 244(a2)                     /* w = zeta^221: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     t4, t4, t6
    sh      a3, 104(a0)
    add     t1, t1, a7
    lh      a3, 242(a1)
    lw      t6, 248(a2)                     /* w = zeta^61: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, s0
    sh      a5, 106(a0)
    add     a5, t3, a7
    lh      t3, 246(a1)
    lw      s0, 252(a2)                     /* w = zeta^189: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, t5
    sh      a4, 108(a0)
    add     a4, t4, a7
    lh      t4, 250(a1)
    lw      t5, 256(a2)                     /* w = zeta^125: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, t6
    sh      t1, 110(a0)
    add     a6, a6, a7
    lh      t1, 254(a1)
    lw      t6, 260(a2)                     /* w = zeta^253: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     t3, t3, s0
    sh      a5, 112(a0)
    add     t0, t0, a7
    lh      a5, 258(a1)
    lw      s0, 264(a2)                     /* w = zeta^3: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     t4, t4, t5
    sh      a4, 114(a0)
    add     a3, a3, a7
    lh      a4, 262(a1)
    lw      t5, 268(a2)                     /* w = zeta^131: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, t6
    sh      a6, 116(a0)
    add     a6, t3, a7
    lh      t3, 266(a1)
    lw      t6, 272(a2)                     /* w = zeta^67: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, s0
    sh      t0, 118(a0)
    add     t0, t4, a7
    lh      t4, 270(a1)
    lw      s0, 276(a2)                     /* w = zeta^195: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, t5
    sh      a3, 120(a0)
    add     t1, t1, a7
    lh      a3, 274(a1)
    lw      t5, 280(a2)                     /* w = zeta^35: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     t3, t3, t6
    sh      a6, 122(a0)
    add     a5, a5, a7
    lh      a6, 278(a1)
    lw      t6, 284(a2)                     /* w = zeta^163: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t4, t4, s0
    sh      t0, 124(a0)
    add     a4, a4, a7
    lh      t0, 282(a1)
    lw      s0, 288(a2)                     /* w = zeta^99: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, t5
    sh      t1, 126(a0)
    add     t1, t3, a7
    lh      t3, 286(a1)
    lw      t5, 292(a2)                     /* w = zeta^227: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, t6
    sh      a5, 128(a0)
    add     a5, t4, a7
    lh      t4, 290(a1)
    lw      t6, 296(a2)                     /* w = zeta^19: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, s0
    sh      a4, 130(a0)
    add     a3, a3, a7
    lh      a4, 294(a1)
    lw      s0, 300(a2)                     /* w = zeta^147: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t3, t3, t5
    sh      t1, 132(a0)
    add     a6, a6, a7
    lh      t1, 298(a1)
    lw      t5, 304(a2)                     /* w = zeta^83: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     t4, t4, t6
    sh      a5, 134(a0)
    add     t0, t0, a7
    lh      a5, 302(a1)
    lw      t6, 308(a2)                     /* w = zeta^211: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, s0
    sh      a3, 136(a0)
    add     a3, t3, a7
    lh      t3, 306(a1)
    lw      s0, 312(a2)                     /* w = zeta^51: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, t5
    sh      a6, 138(a0)
    add     a6, t4, a7
    lh      t4, 310(a1)
    lw      t5, 316(a2)                     /* w = zeta^179: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, t6
    sh      t0, 140(a0)
    add     a4, a4, a7
    lh      t0, 314(a1)
    lw      t6, 320(a2)                     /* w = zeta^115: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     t3, t3, s0
    sh      a3, 142(a0)
    add     t1, t1, a7
    lh      a3, 318(a1)
    lw      s0, 324(a2)                     /* w = zeta^243: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     t4, t4, t5
    sh      a6, 144(a0)
    add     a5, a5, a7
    lh      a6, 322(a1)
    lw      t5, 328(a2)                     /* w = zeta^11: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, t6
    sh      a4, 146(a0)
    add     a4, t3, a7
    lh      t3, 326(a1)
    lw      t6, 332(a2)                     /* w = zeta^139: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, s0
    sh      t1, 148(a0)
    add     t1, t4, a7
    lh      t4, 330(a1)
    lw      s0, 336(a2)                     /* w = zeta^75: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, t5
    sh      a5, 150(a0)
    add     t0, t0, a7
    lh      a5, 334(a1)
    lw      t5, 340(a2)                     /* w = zeta^203: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     t3, t3, t6
    sh      a4, 152(a0)
    add     a3, a3, a7
    lh      a4, 338(a1)
    lw      t6, 344(a2)                     /* w = zeta^43: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t4, t4, s0
    sh      t1, 154(a0)
    add     a6, a6, a7
    lh      t1, 342(a1)
    lw      s0, 348(a2)                     /* w = zeta^171: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, t5
    sh      t0, 156(a0)
    add     t0, t3, a7
    lh      t3, 346(a1)
    lw      t5, 352(a2)                     /* w = zeta^107: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, t6
    sh      a3, 158(a0)
    add     a3, t4, a7
    lh      t4, 350(a1)
    lw      t6, 356(a2)                     /* w = zeta^235: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, s0
    sh      a6, 160(a0)
    add     a5, a5, a7
    lh      a6, 354(a1)
    lw      s0, 360(a2)                     /* w = zeta^27: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t3, t3, t5
    sh      t0, 162(a0)
    add     a4, a4, a7
    lh      t0, 358(a1)
    lw      t5, 364(a2)                     /* w = zeta^155: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     t4, t4, t6
    sh      a3, 164(a0)
    add     t1, t1, a7
    lh      a3, 362(a1)
    lw      t6, 368(a2)                     /* w = zeta^91: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, s0
    sh      a5, 166(a0)
    add     a5, t3, a7
    lh      t3, 366(a1)
    lw      s0, 372(a2)                     /* w = zeta^219: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, t5
    sh      a4, 168(a0)
    add     a4, t4, a7
    lh      t4, 370(a1)
    lw      t5, 376(a2)                     /* w = zeta^59: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, t6
    sh      t1, 170(a0)
    add     a6, a6, a7
    lh      t1, 374(a1)
    lw      t6, 380(a2)                     /* w = zeta^187: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     t3, t3, s0
    sh      a5, 172(a0)
    add     t0, t0, a7
    lh      a5, 378(a1)
    lw      s0, 384(a2)                     /* w = zeta^123: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     t4, t4, t5
    sh      a4, 174(a0)
    add     a3, a3, a7
    lh      a4, 382(a1)
    lw      t5, 388(a2)                     /* w = zeta^251: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, t6
    sh      a6, 176(a0)
    add     a6, t3, a7
    lh      t3, 386(a1)
    lw      t6, 392(a2)                     /* w = zeta^7: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, s0
    sh      t0, 178(a0)
    add     t0, t4, a7
    lh      t4, 390(a1)
    lw      s0, 396(a2)                     /* w = zeta^135: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, t5
    sh      a3, 180(a0)
    add     t1, t1, a7
    lh      a3, 394(a1)
    lw      t5, 400(a2)                     /* w = zeta^71: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     t3, t3, t6
    sh      a6, 182(a0)
    add     a5, a5, a7
    lh      a6, 398(a1)
    lw      t6, 404(a2)                     /* w = zeta^199: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t4, t4, s0
    sh      t0, 184(a0)
    add     a4, a4, a7
    lh      t0, 402(a1)
    lw      s0, 408(a2)                     /* w = zeta^39: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, t5
    sh      t1, 186(a0)
    add     t1, t3, a7
    lh      t3, 406(a1)
    lw      t5, 412(a2)                     /* w = zeta^167: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, t6
    sh      a5, 188(a0)
    add     a5, t4, a7
    lh      t4, 410(a1)
    lw      t6, 416(a2)                     /* w = zeta^103: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, s0
    sh      a4, 190(a0)
    add     a3, a3, a7
    lh      a4, 414(a1)
    lw      s0, 420(a2)                     /* w = zeta^231: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t3, t3, t5
    sh      t1, 192(a0)
    add     a6, a6, a7
    lh      t1, 418(a1)
    lw      t5, 424(a2)                     /* w = zeta^23: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     t4, t4, t6
    sh      a5, 194(a0)
    add     t0, t0, a7
    lh      a5, 422(a1)
    lw      t6, 428(a2)                     /* w = zeta^151: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, s0
    sh      a3, 196(a0)
    add     a3, t3, a7
    lh      t3, 426(a1)
    lw      s0, 432(a2)                     /* w = zeta^87: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, t5
    sh      a6, 198(a0)
    add     a6, t4, a7
    lh      t4, 430(a1)
    lw      t5, 436(a2)                     /* w = zeta^215: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, t6
    sh      t0, 200(a0)
    add     a4, a4, a7
    lh      t0, 434(a1)
    lw      t6, 440(a2)                     /* w = zeta^55: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     t3, t3, s0
    sh      a3, 202(a0)
    add     t1, t1, a7
    lh      a3, 438(a1)
    lw      s0, 444(a2)                     /* w = zeta^183: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     t4, t4, t5
    sh      a6, 204(a0)
    add     a5, a5, a7
    lh      a6, 442(a1)
    lw      t5, 448(a2)                     /* w = zeta^119: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, t6
    sh      a4, 206(a0)
    add     a4, t3, a7
    lh      t3, 446(a1)
    lw      t6, 452(a2)                     /* w = zeta^247: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, s0
    sh      t1, 208(a0)
    add     t1, t4, a7
    lh      t4, 450(a1)
    lw      s0, 456(a2)                     /* w = zeta^15: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, t5
    sh      a5, 210(a0)
    add     t0, t0, a7
    lh      a5, 454(a1)
    lw      t5, 460(a2)                     /* w = zeta^143: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     t3, t3, t6
    sh      a4, 212(a0)
    add     a3, a3, a7
    lh      a4, 458(a1)
    lw      t6, 464(a2)                     /* w = zeta^79: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t4, t4, s0
    sh      t1, 214(a0)
    add     a6, a6, a7
    lh      t1, 462(a1)
    lw      s0, 468(a2)                     /* w = zeta^207: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, t5
    sh      t0, 216(a0)
    add     t0, t3, a7
    lh      t3, 466(a1)
    lw      t5, 472(a2)                     /* w = zeta^47: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, t6
    sh      a3, 218(a0)
    add     a3, t4, a7
    lh      t4, 470(a1)
    lw      t6, 476(a2)                     /* w = zeta^175: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, s0
    sh      a6, 220(a0)
    add     a5, a5, a7
    lh      a6, 474(a1)
    lw      s0, 480(a2)                     /* w = zeta^111: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t3, t3, t5
    sh      t0, 222(a0)
    add     a4, a4, a7
    lh      t0, 478(a1)
    lw      t5, 484(a2)                     /* w = zeta^239: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     t4, t4, t6
    sh      a3, 224(a0)
    add     t1, t1, a7
    lh      a3, 482(a1)
    lw      t6, 488(a2)                     /* w = zeta^31: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t1, t1, t2
    mul     a6, a6, s0
    sh      a5, 226(a0)
    add     a5, t3, a7
    lh      t3, 486(a1)
    lw      s0, 492(a2)                     /* w = zeta^159: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a5, a5, t2
    mul     t0, t0, t5
    sh      a4, 228(a0)
    add     a4, t4, a7
    lh      t4, 490(a1)
    lw      t5, 496(a2)                     /* w = zeta^95: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a4, a4, t2
    mul     a3, a3, t6
    sh      t1, 230(a0)
    add     a6, a6, a7
    lh      t1, 494(a1)
    lw      t6, 500(a2)                     /* w = zeta^223: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     t3, t3, s0
    sh      a5, 232(a0)
    add     t0, t0, a7
    lh      a5, 498(a1)
    lw      s0, 504(a2)                     /* w = zeta^63: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     t4, t4, t5
    sh      a4, 234(a0)
    add     a3, a3, a7
    lh      a4, 502(a1)
    lw      t5, 508(a2)                     /* w = zeta^191: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a3, a3, t2
    mul     t1, t1, t6
    sh      a6, 236(a0)
    add     a6, t3, a7
    lh      t3, 506(a1)
    lw      t6, 512(a2)                     /* w = zeta^127: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    a6, a6, t2
    mul     a5, a5, s0
    sh      t0, 238(a0)
    add     t0, t4, a7
    lh      t4, 510(a1)
    lw      s0, 516(a2)                     /* w = zeta^255: (w * -2^32 mod+- q) / q mod 2^32 */
    mulh    t0, t0, t2
    mul     a4, a4, t5
    sh      a3, 240(a0)
    add     t1, t1, a7
    mulh    t1, t1, t2
    mul     a3, t3, t6
    sh      a6, 242(a0)
    add     a5, a5, a7
    mulh    a5, a5, t2
    mul     a6, t4, s0
    sh      t0, 244(a0)
    add     a4, a4, a7
    mulh    a4, a4, t2
    sh      t1, 246(a0)
    add     a3, a3, a7
    mulh    a3, a3, t2
    sh      a5, 248(a0)
    add     a5, a6, a7
    mulh    t2, a5, t2
    sh      a4, 250(a0)
    sh      a3, 252(a0)
    sh      t2, 254(a0)
    lw      s0, 12(sp)
    addi    sp, sp, 16
    .cfi_def_cfa_offset 0
    jalr    zero, 0(ra)
    .cfi_endproc
    .size ml_kem_mulcache, . - ml_kem_mulcache
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.ml_kem_mulcache,"a",%progbits
    .p2align 2
.Lml_kem_mulcache_loop1_table:
    .word 0x014eab2e /* w = zeta^1: (w * -2^32 mod+- q) / q mod 2^32 */
    .word 0x0004ebed /* the rounding constant d */
    .word 0x00000d01 /* q */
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

    .option pop
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
