/* ntt-gen wrote k_keccak.S, and replaces it on each run. */
/* To reproduce: ntt-gen keccak --target rv32im --prefix k --optimize size --rounds 12 */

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
 * void k_keccak_permute(void *state)
 *
 * Applies Keccak-p[1600, 12] to the opaque state: 200 bytes, 4-byte aligned.
 * Uses 272 bytes of stack and leaves words of the state there: clear that depth after secret inputs.
 *
 * Comments name a word by a letter, the lane's x and y (or the column's x), and the lane's word 0 or 1: a
 * is the state, p and c a column's partial and whole parity, d what theta adds to a column, b the state
 * after theta, r after rho and pi, t chi's product, e lane (0, 0) before iota, and k iota's constant.
 */
    .section .text.k_keccak_permute,"ax",%progbits
    .p2align 2
    .global k_keccak_permute
    .type k_keccak_permute, %function
k_keccak_permute:
    .cfi_startproc
    addi    sp, sp, -272
    .cfi_def_cfa_offset 272
    sw      ra, 268(sp)
    sw      s0, 264(sp)
    sw      s1, 260(sp)
    sw      s2, 256(sp)
    sw      s3, 252(sp)
    sw      s4, 248(sp)
    sw      s5, 244(sp)
    sw      s6, 240(sp)
    sw      s7, 236(sp)
    sw      s8, 232(sp)
    sw      s9, 228(sp)
    sw      s10, 224(sp)
    sw      s11, 220(sp)
    .cfi_def_cfa_offset 272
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
    lui     a2, %hi(.Lk_keccak_permute_constants)
    addi    a2, a2, %lo(.Lk_keccak_permute_constants)
    addi    a3, a2, 96
    sw      a2, 0(sp)
    sw      a3, 4(sp)
    addi    a1, sp, 8
    /* 12 rounds, between the caller's state and a copy on the stack. */
.Lk_keccak_permute_rounds:
    lw      a2, 32(a0)                      /* a400 */
    lw      a3, 72(a0)                      /* a410 */
    lw      a4, 112(a0)                     /* a420 */
    lw      a5, 152(a0)                     /* a430 */
    xor     a2, a2, a3                      /* p402 */
    xor     a2, a2, a4                      /* p403 */
    xor     a2, a2, a5                      /* p404 */
    lw      a4, 192(a0)                     /* a440 */
    lw      a5, 12(a0)                      /* a101 */
    lw      a6, 52(a0)                      /* a111 */
    xor     a2, a2, a4                      /* c40 */
    lw      a7, 92(a0)                      /* a121 */
    xor     a5, a5, a6                      /* p112 */
    lw      t0, 132(a0)                     /* a131 */
    xor     a5, a5, a7                      /* p113 */
    lw      a7, 172(a0)                     /* a141 */
    xor     t0, a5, t0                      /* p114 */
    lw      a5, 36(a0)                      /* a401 */
    xor     t0, t0, a7                      /* c11 */
    slli    a7, t0, 1                       /* q10< */
    srli    t1, t0, 31                      /* q10> */
    lw      t2, 76(a0)                      /* a411 */
    or      t1, a7, t1                      /* q10 */
    xor     t1, a2, t1                      /* d00 */
    xor     t2, a5, t2                      /* p412 */
    lw      a5, 116(a0)                     /* a421 */
    lw      a7, 156(a0)                     /* a431 */
    lw      t3, 196(a0)                     /* a441 */
    xor     t2, t2, a5                      /* p413 */
    xor     t2, t2, a7                      /* p414 */
    xor     t2, t2, t3                      /* c41 */
    lw      a5, 8(a0)                       /* a100 */
    lw      a7, 48(a0)                      /* a110 */
    lw      t4, 88(a0)                      /* a120 */
    lw      t5, 128(a0)                     /* a130 */
    xor     a5, a5, a7                      /* p102 */
    xor     a5, a5, t4                      /* p103 */
    xor     a5, a5, t5                      /* p104 */
    lw      t4, 168(a0)                     /* a140 */
    lw      t5, 28(a0)                      /* a301 */
    lw      t6, 68(a0)                      /* a311 */
    xor     a5, a5, t4                      /* c10 */
    xor     t4, t2, a5                      /* d01 */
    xor     t5, t5, t6                      /* p312 */
    lw      t6, 108(a0)                     /* a321 */
    lw      s0, 148(a0)                     /* a331 */
    lw      s1, 188(a0)                     /* a341 */
    xor     t5, t5, t6                      /* p313 */
    xor     t5, t5, s0                      /* p314 */
    xor     t5, t5, s1                      /* c31 */
    slli    t6, t5, 1                       /* q30< */
    srli    s1, t5, 31                      /* q30> */
    lw      s2, 24(a0)                      /* a300 */
    or      t6, t6, s1                      /* q30 */
    xor     a5, a5, t6                      /* d20 */
    lw      t6, 64(a0)                      /* a310 */
    lw      s1, 104(a0)                     /* a320 */
    lw      s3, 144(a0)                     /* a330 */
    xor     t6, s2, t6                      /* p302 */
    xor     t6, t6, s1                      /* p303 */
    xor     t6, t6, s3                      /* p304 */
    lw      s1, 184(a0)                     /* a340 */
    lw      s4, 4(a0)                       /* a001 */
    lw      s5, 44(a0)                      /* a011 */
    xor     t6, t6, s1                      /* c30 */
    xor     t0, t0, t6                      /* d21 */
    xor     s1, s4, s5                      /* p012 */
    lw      s5, 84(a0)                      /* a021 */
    lw      s6, 124(a0)                     /* a031 */
    lw      s7, 164(a0)                     /* a041 */
    xor     s1, s1, s5                      /* p013 */
    xor     s1, s1, s6                      /* p014 */
    xor     s1, s1, s7                      /* c01 */
    slli    s6, s1, 1                       /* q00< */
    srli    s7, s1, 31                      /* q00> */
    lw      s8, 0(a0)                       /* a000 */
    or      s6, s6, s7                      /* q00 */
    xor     t6, t6, s6                      /* d40 */
    lw      s6, 40(a0)                      /* a010 */
    lw      s7, 80(a0)                      /* a020 */
    lw      s9, 120(a0)                     /* a030 */
    xor     s6, s8, s6                      /* p002 */
    xor     s6, s6, s7                      /* p003 */
    xor     s6, s6, s9                      /* p004 */
    lw      s7, 160(a0)                     /* a040 */
    lw      s9, 20(a0)                      /* a201 */
    lw      s10, 60(a0)                     /* a211 */
    xor     s6, s6, s7                      /* c00 */
    xor     t5, t5, s6                      /* d41 */
    xor     s7, s9, s10                     /* p212 */
    lw      s9, 100(a0)                     /* a221 */
    lw      s10, 140(a0)                    /* a231 */
    lw      s11, 180(a0)                    /* a241 */
    xor     s7, s7, s9                      /* p213 */
    xor     s7, s7, s10                     /* p214 */
    xor     s7, s7, s11                     /* c21 */
    slli    s10, s7, 1                      /* q20< */
    srli    s11, s7, 31                     /* q20> */
    lw      ra, 16(a0)                      /* a200 */
    or      s10, s10, s11                   /* q20 */
    xor     s6, s6, s10                     /* d10 */
    lw      s10, 56(a0)                     /* a210 */
    lw      s11, 96(a0)                     /* a220 */
    xor     a2, s7, a2                      /* d31 */
    xor     ra, ra, s10                     /* p202 */
    xor     ra, ra, s11                     /* p203 */
    lw      s7, 136(a0)                     /* a230 */
    lw      s10, 176(a0)                    /* a240 */
    xor     a7, s6, a7                      /* b110 */
    xor     ra, ra, s7                      /* p204 */
    xor     ra, ra, s10                     /* c20 */
    xor     s1, s1, ra                      /* d11 */
    slli    s7, t2, 1                       /* q40< */
    srli    t2, t2, 31                      /* q40> */
    slli    s10, a7, 22                     /* r100< */
    or      t2, s7, t2                      /* q40 */
    xor     ra, ra, t2                      /* d30 */
    srli    a7, a7, 10                      /* r100> */
    xor     t2, t0, s9                      /* b221 */
    or      a7, s10, a7                     /* r100 */
    xori    a7, a7, -1                      /* n100 */
    slli    s7, t2, 22                      /* r200< */
    srli    t2, t2, 10                      /* r200> */
    xor     s8, t1, s8                      /* b000 */
    or      t2, s7, t2                      /* r200 */
    and     s7, a7, t2                      /* t000 */
    xor     s7, s8, s7                      /* e000 */
    lw      s9, 0(sp)                       /* table */
    xor     s0, a2, s0                      /* b331 */
    xor     a4, t6, a4                      /* b440 */
    lw      s10, 0(s9)                      /* k0 */
    xor     a6, s1, a6                      /* b111 */
    xor     s11, a5, s11                    /* b220 */
    xor     s7, s7, s10                     /* a000 */
    sw      s7, 0(a1)                       /* a000 */
    slli    s7, s0, 11                      /* r300< */
    srli    s0, s0, 21                      /* r300> */
    xor     s4, t4, s4                      /* b001 */
    or      s0, s7, s0                      /* r300 */
    xori    s7, s0, -1                      /* n300 */
    or      s10, t2, s7                     /* t100 */
    xor     s10, a7, s10                    /* a100 */
    sw      s10, 8(a1)                      /* a100 */
    or      a7, s8, a7                      /* t400 */
    slli    s10, a4, 7                      /* r400< */
    srli    a4, a4, 25                      /* r400> */
    lw      s9, 4(s9)                       /* k1 */
    or      a4, s10, a4                     /* r400 */
    xori    s10, a4, -1                     /* n400 */
    xor     a7, s10, a7                     /* a400 */
    sw      a7, 32(a1)                      /* a400 */
    and     a7, s10, s8                     /* t300 */
    xor     a7, s0, a7                      /* a300 */
    sw      a7, 24(a1)                      /* a300 */
    and     a4, s7, a4                      /* t200 */
    xor     t2, t2, a4                      /* a200 */
    sw      t2, 16(a1)                      /* a200 */
    slli    a4, a6, 22                      /* r101< */
    srli    a6, a6, 10                      /* r101> */
    slli    a7, s11, 21                     /* r201< */
    or      a4, a4, a6                      /* r101 */
    xori    a4, a4, -1                      /* n101 */
    srli    a6, s11, 11                     /* r201> */
    xor     t2, ra, s3                      /* b330 */
    or      a6, a7, a6                      /* r201 */
    and     a7, a4, a6                      /* t001 */
    xor     a7, s4, a7                      /* e001 */
    xor     a7, a7, s9                      /* a001 */
    sw      a7, 4(a1)                       /* a001 */
    slli    a7, t2, 10                      /* r301< */
    srli    t2, t2, 22                      /* r301> */
    or      s0, s4, a4                      /* t401 */
    or      t2, a7, t2                      /* r301 */
    xori    a7, t2, -1                      /* n301 */
    or      s3, a6, a7                      /* t101 */
    xor     a4, a4, s3                      /* a101 */
    sw      a4, 12(a1)                      /* a101 */
    xor     a4, t5, t3                      /* b441 */
    slli    t3, a4, 7                       /* r401< */
    srli    a4, a4, 25                      /* r401> */
    xor     a3, t6, a3                      /* b410 */
    or      a4, t3, a4                      /* r401 */
    xori    t3, a4, -1                      /* n401 */
    xor     s0, t3, s0                      /* a401 */
    sw      s0, 36(a1)                      /* a401 */
    and     t3, t3, s4                      /* t301 */
    xor     t2, t2, t3                      /* a301 */
    sw      t2, 28(a1)                      /* a301 */
    and     a4, a7, a4                      /* t201 */
    xor     a4, a6, a4                      /* a201 */
    sw      a4, 20(a1)                      /* a201 */
    slli    a4, a3, 10                      /* r110< */
    srli    a3, a3, 22                      /* r110> */
    xor     a6, t4, s5                      /* b021 */
    or      a3, a4, a3                      /* r110 */
    xori    a3, a3, -1                      /* n110 */
    slli    a4, a6, 2                       /* r210< */
    srli    a6, a6, 30                      /* r210> */
    xor     a7, ra, s2                      /* b300 */
    or      a4, a4, a6                      /* r210 */
    and     a6, a3, a4                      /* t010 */
    slli    t2, a7, 14                      /* r010< */
    srli    a7, a7, 18                      /* r010> */
    lw      t3, 132(a0)                     /* a131 */
    or      t2, t2, a7                      /* r010 */
    xor     a6, t2, a6                      /* a010 */
    sw      a6, 40(a1)                      /* a010 */
    xor     a6, s1, t3                      /* b131 */
    slli    a7, a6, 23                      /* r310< */
    srli    a6, a6, 9                       /* r310> */
    or      t3, t2, a3                      /* t410 */
    or      a6, a7, a6                      /* r310 */
    xori    a7, a6, -1                      /* n310 */
    or      s0, a4, a7                      /* t110 */
    xor     a3, a3, s0                      /* a110 */
    sw      a3, 48(a1)                      /* a110 */
    lw      a3, 180(a0)                     /* a241 */
    lw      s0, 76(a0)                      /* a411 */
    lw      s2, 80(a0)                      /* a020 */
    xor     a3, t0, a3                      /* b241 */
    slli    s3, a3, 31                      /* r410< */
    srli    a3, a3, 1                       /* r410> */
    xor     s0, t5, s0                      /* b411 */
    or      a3, s3, a3                      /* r410 */
    xori    s3, a3, -1                      /* n410 */
    xor     t3, s3, t3                      /* a410 */
    sw      t3, 72(a1)                      /* a410 */
    and     t2, s3, t2                      /* t310 */
    xor     t2, a6, t2                      /* a310 */
    sw      t2, 64(a1)                      /* a310 */
    and     a3, a7, a3                      /* t210 */
    xor     a3, a4, a3                      /* a210 */
    sw      a3, 56(a1)                      /* a210 */
    slli    a3, s0, 10                      /* r111< */
    srli    a4, s0, 22                      /* r111> */
    xor     a6, t1, s2                      /* b020 */
    or      a3, a3, a4                      /* r111 */
    xori    a3, a3, -1                      /* n111 */
    slli    a4, a6, 1                       /* r211< */
    srli    a6, a6, 31                      /* r211> */
    lw      a7, 28(a0)                      /* a301 */
    or      a4, a4, a6                      /* r211 */
    and     a6, a3, a4                      /* t011 */
    xor     a7, a2, a7                      /* b301 */
    slli    t2, a7, 14                      /* r011< */
    srli    a7, a7, 18                      /* r011> */
    lw      t3, 128(a0)                     /* a130 */
    or      t2, t2, a7                      /* r011 */
    xor     a6, t2, a6                      /* a011 */
    sw      a6, 44(a1)                      /* a011 */
    xor     a6, s6, t3                      /* b130 */
    slli    a7, a6, 22                      /* r311< */
    srli    a6, a6, 10                      /* r311> */
    or      t3, t2, a3                      /* t411 */
    or      a6, a7, a6                      /* r311 */
    xori    a7, a6, -1                      /* n311 */
    or      s0, a4, a7                      /* t111 */
    xor     a3, a3, s0                      /* a111 */
    sw      a3, 52(a1)                      /* a111 */
    lw      a3, 176(a0)                     /* a240 */
    lw      s0, 56(a0)                      /* a210 */
    lw      s2, 108(a0)                     /* a321 */
    xor     a3, a5, a3                      /* b240 */
    slli    s3, a3, 30                      /* r411< */
    srli    a3, a3, 2                       /* r411> */
    xor     s0, a5, s0                      /* b210 */
    or      a3, s3, a3                      /* r411 */
    xori    s3, a3, -1                      /* n411 */
    xor     t3, s3, t3                      /* a411 */
    sw      t3, 76(a1)                      /* a411 */
    and     t2, s3, t2                      /* t311 */
    xor     t2, a6, t2                      /* a311 */
    sw      t2, 68(a1)                      /* a311 */
    and     a3, a7, a3                      /* t211 */
    xor     a3, a4, a3                      /* a211 */
    sw      a3, 60(a1)                      /* a211 */
    slli    a3, s0, 3                       /* r120< */
    srli    a4, s0, 29                      /* r120> */
    xor     a6, a2, s2                      /* b321 */
    or      a3, a3, a4                      /* r120 */
    xori    a3, a3, -1                      /* n120 */
    slli    a4, a6, 13                      /* r220< */
    srli    a6, a6, 19                      /* r220> */
    lw      a7, 12(a0)                      /* a101 */
    or      a4, a4, a6                      /* r220 */
    and     a6, a3, a4                      /* t020 */
    xor     a7, s1, a7                      /* b101 */
    slli    t2, a7, 1                       /* r020< */
    srli    a7, a7, 31                      /* r020> */
    lw      t3, 152(a0)                     /* a430 */
    or      t2, t2, a7                      /* r020 */
    xor     a6, t2, a6                      /* a020 */
    sw      a6, 80(a1)                      /* a020 */
    xor     a6, t6, t3                      /* b430 */
    slli    a7, a6, 4                       /* r320< */
    srli    a6, a6, 28                      /* r320> */
    or      t3, t2, a3                      /* t420 */
    or      a6, a7, a6                      /* r320 */
    xori    a7, a6, -1                      /* n320 */
    or      s0, a4, a7                      /* t120 */
    xor     a3, a3, s0                      /* a120 */
    sw      a3, 88(a1)                      /* a120 */
    lw      a3, 160(a0)                     /* a040 */
    lw      s0, 60(a0)                      /* a211 */
    lw      s2, 104(a0)                     /* a320 */
    xor     a3, t1, a3                      /* b040 */
    slli    s3, a3, 9                       /* r420< */
    srli    a3, a3, 23                      /* r420> */
    xor     s0, t0, s0                      /* b211 */
    or      a3, s3, a3                      /* r420 */
    xori    s3, a3, -1                      /* n420 */
    xor     t3, s3, t3                      /* a420 */
    sw      t3, 112(a1)                     /* a420 */
    and     t2, s3, t2                      /* t320 */
    xor     t2, a6, t2                      /* a320 */
    sw      t2, 104(a1)                     /* a320 */
    and     a3, a7, a3                      /* t220 */
    xor     a3, a4, a3                      /* a220 */
    sw      a3, 96(a1)                      /* a220 */
    slli    a3, s0, 3                       /* r121< */
    srli    a4, s0, 29                      /* r121> */
    xor     a6, ra, s2                      /* b320 */
    or      a3, a3, a4                      /* r121 */
    xori    a3, a3, -1                      /* n121 */
    slli    a4, a6, 12                      /* r221< */
    srli    a6, a6, 20                      /* r221> */
    lw      a7, 8(a0)                       /* a100 */
    or      a4, a4, a6                      /* r221 */
    and     a6, a3, a4                      /* t021 */
    xor     a7, s6, a7                      /* b100 */
    xor     a6, a7, a6                      /* a021 */
    sw      a6, 84(a1)                      /* a021 */
    lw      a6, 156(a0)                     /* a431 */
    or      t2, a7, a3                      /* t421 */
    lw      t3, 164(a0)                     /* a041 */
    xor     a6, t5, a6                      /* b431 */
    slli    s0, a6, 4                       /* r321< */
    srli    a6, a6, 28                      /* r321> */
    xor     t3, t4, t3                      /* b041 */
    or      a6, s0, a6                      /* r321 */
    xori    s0, a6, -1                      /* n321 */
    or      s2, a4, s0                      /* t121 */
    xor     a3, a3, s2                      /* a121 */
    sw      a3, 92(a1)                      /* a121 */
    slli    a3, t3, 9                       /* r421< */
    srli    t3, t3, 23                      /* r421> */
    lw      s2, 40(a0)                      /* a010 */
    or      a3, a3, t3                      /* r421 */
    xori    t3, a3, -1                      /* n421 */
    xor     t2, t3, t2                      /* a421 */
    sw      t2, 116(a1)                     /* a421 */
    and     a7, t3, a7                      /* t321 */
    xor     a6, a6, a7                      /* a321 */
    sw      a6, 108(a1)                     /* a321 */
    and     a3, s0, a3                      /* t221 */
    xor     a3, a4, a3                      /* a221 */
    sw      a3, 100(a1)                     /* a221 */
    xor     a3, t1, s2                      /* b010 */
    slli    a4, a3, 18                      /* r130< */
    srli    a3, a3, 14                      /* r130> */
    lw      a6, 88(a0)                      /* a120 */
    or      a3, a4, a3                      /* r130 */
    xori    a3, a3, -1                      /* n130 */
    xor     a4, s6, a6                      /* b120 */
    slli    a6, a4, 5                       /* r230< */
    srli    a4, a4, 27                      /* r230> */
    lw      a7, 36(a0)                      /* a401 */
    or      a4, a6, a4                      /* r230 */
    and     a6, a3, a4                      /* t030 */
    xor     a7, t5, a7                      /* b401 */
    slli    t2, a7, 14                      /* r030< */
    srli    a7, a7, 18                      /* r030> */
    lw      t3, 140(a0)                     /* a231 */
    or      t2, t2, a7                      /* r030 */
    xor     a6, t2, a6                      /* a030 */
    sw      a6, 120(a1)                     /* a030 */
    xor     a6, t0, t3                      /* b231 */
    slli    a7, a6, 8                       /* r330< */
    srli    a6, a6, 24                      /* r330> */
    or      t3, t2, a3                      /* t430 */
    or      a6, a7, a6                      /* r330 */
    xori    a7, a6, -1                      /* n330 */
    or      s0, a4, a7                      /* t130 */
    xor     a3, a3, s0                      /* a130 */
    sw      a3, 128(a1)                     /* a130 */
    lw      a3, 184(a0)                     /* a340 */
    lw      s0, 44(a0)                      /* a011 */
    lw      s2, 92(a0)                      /* a121 */
    xor     a3, ra, a3                      /* b340 */
    slli    s3, a3, 28                      /* r430< */
    srli    a3, a3, 4                       /* r430> */
    xor     s0, t4, s0                      /* b011 */
    or      a3, s3, a3                      /* r430 */
    xori    s3, a3, -1                      /* n430 */
    xor     t3, s3, t3                      /* a430 */
    sw      t3, 152(a1)                     /* a430 */
    and     t2, s3, t2                      /* t330 */
    xor     t2, a6, t2                      /* a330 */
    sw      t2, 144(a1)                     /* a330 */
    and     a3, a7, a3                      /* t230 */
    xor     a3, a4, a3                      /* a230 */
    sw      a3, 136(a1)                     /* a230 */
    slli    a3, s0, 18                      /* r131< */
    srli    a4, s0, 14                      /* r131> */
    xor     a6, s1, s2                      /* b121 */
    or      a3, a3, a4                      /* r131 */
    xori    a3, a3, -1                      /* n131 */
    slli    a4, a6, 5                       /* r231< */
    srli    a6, a6, 27                      /* r231> */
    lw      a7, 32(a0)                      /* a400 */
    or      a4, a4, a6                      /* r231 */
    and     a6, a3, a4                      /* t031 */
    xor     a7, t6, a7                      /* b400 */
    slli    t2, a7, 13                      /* r031< */
    srli    a7, a7, 19                      /* r031> */
    lw      t3, 136(a0)                     /* a230 */
    or      t2, t2, a7                      /* r031 */
    xor     a6, t2, a6                      /* a031 */
    sw      a6, 124(a1)                     /* a031 */
    xor     a6, a5, t3                      /* b230 */
    slli    a7, a6, 7                       /* r331< */
    srli    a6, a6, 25                      /* r331> */
    or      t3, t2, a3                      /* t431 */
    or      a6, a7, a6                      /* r331 */
    xori    a7, a6, -1                      /* n331 */
    or      s0, a4, a7                      /* t131 */
    xor     a3, a3, s0                      /* a131 */
    sw      a3, 132(a1)                     /* a131 */
    lw      a3, 188(a0)                     /* a341 */
    lw      s0, 68(a0)                      /* a311 */
    lw      s2, 116(a0)                     /* a421 */
    xor     a3, a2, a3                      /* b341 */
    slli    s3, a3, 28                      /* r431< */
    srli    a3, a3, 4                       /* r431> */
    xor     a2, a2, s0                      /* b311 */
    or      a3, s3, a3                      /* r431 */
    xori    s0, a3, -1                      /* n431 */
    xor     t3, s0, t3                      /* a431 */
    sw      t3, 156(a1)                     /* a431 */
    and     t2, s0, t2                      /* t331 */
    xor     t2, a6, t2                      /* a331 */
    sw      t2, 148(a1)                     /* a331 */
    and     a3, a7, a3                      /* t231 */
    xor     a3, a4, a3                      /* a231 */
    sw      a3, 140(a1)                     /* a231 */
    slli    a3, a2, 28                      /* r140< */
    srli    a2, a2, 4                       /* r140> */
    xor     a4, t5, s2                      /* b421 */
    or      a2, a3, a2                      /* r140 */
    xori    a2, a2, -1                      /* n140 */
    slli    a3, a4, 20                      /* r240< */
    srli    a4, a4, 12                      /* r240> */
    lw      a6, 16(a0)                      /* a200 */
    or      a3, a3, a4                      /* r240 */
    and     a4, a2, a3                      /* t040 */
    xor     a5, a5, a6                      /* b200 */
    slli    a6, a5, 31                      /* r040< */
    srli    a5, a5, 1                       /* r040> */
    lw      a7, 124(a0)                     /* a031 */
    or      a5, a6, a5                      /* r040 */
    xor     a4, a5, a4                      /* a040 */
    sw      a4, 160(a1)                     /* a040 */
    xor     a4, t4, a7                      /* b031 */
    slli    a6, a4, 21                      /* r340< */
    srli    a4, a4, 11                      /* r340> */
    or      a7, a5, a2                      /* t440 */
    or      a4, a6, a4                      /* r340 */
    xori    a6, a4, -1                      /* n340 */
    or      t2, a3, a6                      /* t140 */
    xor     t2, a2, t2                      /* a140 */
    sw      t2, 168(a1)                     /* a140 */
    lw      a2, 168(a0)                     /* a140 */
    lw      t2, 64(a0)                      /* a310 */
    lw      t3, 112(a0)                     /* a420 */
    xor     a2, s6, a2                      /* b140 */
    slli    t4, a2, 1                       /* r440< */
    srli    a2, a2, 31                      /* r440> */
    xor     ra, ra, t2                      /* b310 */
    or      a2, t4, a2                      /* r440 */
    xori    t2, a2, -1                      /* n440 */
    xor     a7, t2, a7                      /* a440 */
    sw      a7, 192(a1)                     /* a440 */
    and     t2, t2, a5                      /* t340 */
    xor     t2, a4, t2                      /* a340 */
    sw      t2, 184(a1)                     /* a340 */
    and     a2, a6, a2                      /* t240 */
    xor     a2, a3, a2                      /* a240 */
    sw      a2, 176(a1)                     /* a240 */
    slli    a2, ra, 27                      /* r141< */
    srli    ra, ra, 5                       /* r141> */
    xor     a3, t6, t3                      /* b420 */
    or      ra, a2, ra                      /* r141 */
    xori    ra, ra, -1                      /* n141 */
    slli    a2, a3, 19                      /* r241< */
    srli    a3, a3, 13                      /* r241> */
    lw      a4, 20(a0)                      /* a201 */
    or      a2, a2, a3                      /* r241 */
    and     a3, ra, a2                      /* t041 */
    xor     t0, t0, a4                      /* b201 */
    slli    a4, t0, 31                      /* r041< */
    srli    t0, t0, 1                       /* r041> */
    lw      a5, 120(a0)                     /* a030 */
    or      t0, a4, t0                      /* r041 */
    xor     a3, t0, a3                      /* a041 */
    sw      a3, 164(a1)                     /* a041 */
    xor     t1, t1, a5                      /* b030 */
    slli    a3, t1, 20                      /* r341< */
    srli    t1, t1, 12                      /* r341> */
    or      a4, t0, ra                      /* t441 */
    or      t1, a3, t1                      /* r341 */
    xori    a3, t1, -1                      /* n341 */
    or      a5, a2, a3                      /* t141 */
    xor     ra, ra, a5                      /* a141 */
    sw      ra, 172(a1)                     /* a141 */
    lw      a5, 172(a0)                     /* a141 */
    xor     a5, s1, a5                      /* b141 */
    slli    a6, a5, 1                       /* r441< */
    srli    a5, a5, 31                      /* r441> */
    or      a5, a6, a5                      /* r441 */
    xori    a6, a5, -1                      /* n441 */
    xor     a4, a6, a4                      /* a441 */
    sw      a4, 196(a1)                     /* a441 */
    and     t0, a6, t0                      /* t341 */
    xor     t1, t1, t0                      /* a341 */
    sw      t1, 188(a1)                     /* a341 */
    and     a3, a3, a5                      /* t241 */
    xor     a2, a2, a3                      /* a241 */
    sw      a2, 180(a1)                     /* a241 */
    lw      a2, 0(sp)
    addi    a3, a0, 0
    addi    a0, a1, 0
    addi    a1, a3, 0
    lw      a3, 4(sp)
    addi    a2, a2, 8
    sw      a2, 0(sp)
    bne     a2, a3, .Lk_keccak_permute_rounds
    lw      ra, 268(sp)
    lw      s0, 264(sp)
    lw      s1, 260(sp)
    lw      s2, 256(sp)
    lw      s3, 252(sp)
    lw      s4, 248(sp)
    lw      s5, 244(sp)
    lw      s6, 240(sp)
    lw      s7, 236(sp)
    lw      s8, 232(sp)
    lw      s9, 228(sp)
    lw      s10, 224(sp)
    lw      s11, 220(sp)
    addi    sp, sp, 272
    .cfi_def_cfa_offset 0
    jalr    zero, 0(ra)
    .cfi_endproc
    .size k_keccak_permute, . - k_keccak_permute
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .section .rodata.k_keccak_permute,"a",%progbits
    .p2align 2
.Lk_keccak_permute_constants:
    .word 0x00000001 /* round 12, word 0 */
    .word 0x0000808b /* round 12, word 1 */
    .word 0x00000001 /* round 13, word 0 */
    .word 0x8000000b /* round 13, word 1 */
    .word 0x00000001 /* round 14, word 0 */
    .word 0x8000008a /* round 14, word 1 */
    .word 0x00000001 /* round 15, word 0 */
    .word 0x80000081 /* round 15, word 1 */
    .word 0x00000000 /* round 16, word 0 */
    .word 0x80000081 /* round 16, word 1 */
    .word 0x00000000 /* round 17, word 0 */
    .word 0x80000008 /* round 17, word 1 */
    .word 0x00000000 /* round 18, word 0 */
    .word 0x00000083 /* round 18, word 1 */
    .word 0x00000000 /* round 19, word 0 */
    .word 0x80008003 /* round 19, word 1 */
    .word 0x00000001 /* round 20, word 0 */
    .word 0x80008088 /* round 20, word 1 */
    .word 0x00000000 /* round 21, word 0 */
    .word 0x80000088 /* round 21, word 1 */
    .word 0x00000001 /* round 22, word 0 */
    .word 0x00008000 /* round 22, word 1 */
    .word 0x00000000 /* round 23, word 0 */
    .word 0x80008082 /* round 23, word 1 */

/*
 * void k_keccak_xor_bytes(void *state, const uint8_t *in, size_t offset, size_t len)
 *
 * XORs len bytes into the state, from its byte `offset` on.
 * offset + len is at most 200. The buffer may have any alignment, and must not overlap the state.
 */
    .section .text.k_keccak_xor_bytes,"ax",%progbits
    .p2align 2
    .global k_keccak_xor_bytes
    .type k_keccak_xor_bytes, %function
k_keccak_xor_bytes:
    .cfi_startproc
    lui     a4, 4080
    addi    a4, a4, 255
    lui     a5, 61681
    addi    a5, a5, -241
    lui     a6, 209715
    addi    a6, a6, 819
    lui     a7, 349525
    addi    a7, a7, 1365
.Lk_keccak_xor_bytes_next:
    andi    t2, a2, 7
    bne     t2, zero, .Lk_keccak_xor_bytes_byte
    andi    t1, a3, -8
    beq     t1, zero, .Lk_keccak_xor_bytes_byte
    /* Whole lanes. */
    add     t0, a0, a2
    add     a2, a2, t1
    add     t1, t1, a1
.Lk_keccak_xor_bytes_lane:
    lbu     t2, 2(a1)
    lbu     t3, 0(a1)
    lbu     t4, 4(a1)
    lbu     t5, 6(a1)
    slli    t2, t2, 8
    slli    t4, t4, 16
    or      t2, t3, t2
    or      t2, t2, t4
    slli    t3, t5, 24
    lbu     t4, 3(a1)
    lbu     t5, 1(a1)
    lbu     t6, 5(a1)
    or      t2, t2, t3
    lbu     t3, 7(a1)
    slli    t4, t4, 8
    slli    t6, t6, 16
    or      t4, t5, t4
    or      t4, t4, t6
    slli    t3, t3, 24
    srli    t5, t2, 4
    or      t3, t4, t3
    xor     t4, t3, t5
    and     t4, t4, a5
    slli    t5, t4, 4
    xor     t3, t3, t4
    xor     t2, t2, t5
    srli    t4, t2, 2
    lw      t5, 0(t0)
    xor     t4, t3, t4
    and     t4, t4, a6
    slli    t6, t4, 2
    xor     t3, t3, t4
    xor     t2, t2, t6
    srli    t4, t2, 1
    xor     t4, t3, t4
    and     t4, t4, a7
    slli    t6, t4, 1
    xor     t3, t3, t4
    xor     t2, t2, t6
    lw      t4, 4(t0)
    xor     t2, t5, t2
    sw      t2, 0(t0)
    xor     t2, t4, t3
    sw      t2, 4(t0)
    addi    a1, a1, 8
    addi    t0, t0, 8
    bne     a1, t1, .Lk_keccak_xor_bytes_lane
.Lk_keccak_xor_bytes_rest:
    andi    a3, a3, 7
.Lk_keccak_xor_bytes_byte:
    beq     a3, zero, .Lk_keccak_xor_bytes_done
    /* One byte. */
    andi    t2, a2, 6
    srli    t2, t2, 1
    andi    t3, a2, -8
    add     t3, a0, t3
    add     t0, t3, t2
    lbu     t2, 0(a1)
    slli    t3, t2, 15
    or      t2, t2, t3
    and     t2, t2, a7
    srli    t3, t2, 1
    or      t2, t2, t3
    and     t2, t2, a6
    srli    t3, t2, 2
    or      t2, t2, t3
    and     t1, t2, a5
    andi    t2, a2, 1
    beq     t2, zero, .Lk_keccak_xor_bytes_low_nibbles
    slli    t1, t1, 4
.Lk_keccak_xor_bytes_low_nibbles:
    lbu     t2, 0(t0)
    lbu     t3, 4(t0)
    srli    t4, t1, 16
    xor     t2, t2, t1
    sb      t2, 0(t0)
    xor     t2, t3, t4
    sb      t2, 4(t0)
    addi    a1, a1, 1
    addi    a2, a2, 1
    addi    a3, a3, -1
    bne     a3, zero, .Lk_keccak_xor_bytes_next
.Lk_keccak_xor_bytes_done:
    jalr    zero, 0(ra)
    .cfi_endproc
    .size k_keccak_xor_bytes, . - k_keccak_xor_bytes
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

/*
 * void k_keccak_extract_bytes(const void *state, uint8_t *out, size_t offset, size_t len)
 *
 * Copies len bytes out of the state, from its byte `offset` on.
 * offset + len is at most 200. The buffer may have any alignment, and must not overlap the state.
 */
    .section .text.k_keccak_extract_bytes,"ax",%progbits
    .p2align 2
    .global k_keccak_extract_bytes
    .type k_keccak_extract_bytes, %function
k_keccak_extract_bytes:
    .cfi_startproc
    lui     a4, 4080
    addi    a4, a4, 255
    lui     a5, 61681
    addi    a5, a5, -241
    lui     a6, 209715
    addi    a6, a6, 819
    lui     a7, 349525
    addi    a7, a7, 1365
.Lk_keccak_extract_bytes_next:
    andi    t2, a2, 7
    bne     t2, zero, .Lk_keccak_extract_bytes_byte
    andi    t1, a3, -8
    beq     t1, zero, .Lk_keccak_extract_bytes_byte
    /* Whole lanes. */
    add     t0, a0, a2
    add     a2, a2, t1
    add     t1, t1, a1
.Lk_keccak_extract_bytes_lane:
    lw      t2, 0(t0)
    lw      t3, 4(t0)
    srli    t4, t2, 1
    xor     t4, t3, t4
    and     t4, t4, a7
    slli    t5, t4, 1
    xor     t3, t3, t4
    xor     t2, t2, t5
    srli    t4, t2, 2
    xor     t4, t3, t4
    and     t4, t4, a6
    slli    t5, t4, 2
    xor     t3, t3, t4
    xor     t2, t2, t5
    srli    t4, t2, 4
    xor     t4, t3, t4
    and     t4, t4, a5
    slli    t5, t4, 4
    xor     t3, t3, t4
    xor     t2, t2, t5
    srli    t4, t2, 8
    sb      t2, 0(a1)
    srli    t5, t2, 16
    sb      t4, 2(a1)
    srli    t2, t2, 24
    sb      t5, 4(a1)
    sb      t2, 6(a1)
    srli    t2, t3, 8
    sb      t3, 1(a1)
    srli    t4, t3, 16
    sb      t2, 3(a1)
    srli    t2, t3, 24
    sb      t4, 5(a1)
    sb      t2, 7(a1)
    addi    a1, a1, 8
    addi    t0, t0, 8
    bne     a1, t1, .Lk_keccak_extract_bytes_lane
.Lk_keccak_extract_bytes_rest:
    andi    a3, a3, 7
.Lk_keccak_extract_bytes_byte:
    beq     a3, zero, .Lk_keccak_extract_bytes_done
    /* One byte. */
    andi    t2, a2, 6
    srli    t2, t2, 1
    andi    t3, a2, -8
    add     t3, a0, t3
    add     t0, t3, t2
    lbu     t2, 4(t0)
    lbu     t3, 0(t0)
    slli    t2, t2, 16
    or      t1, t3, t2
    andi    t2, a2, 1
    beq     t2, zero, .Lk_keccak_extract_bytes_low_nibbles
    srli    t1, t1, 4
.Lk_keccak_extract_bytes_low_nibbles:
    and     t2, t1, a5
    slli    t3, t2, 2
    or      t2, t2, t3
    and     t2, t2, a6
    slli    t3, t2, 1
    or      t2, t2, t3
    and     t2, t2, a7
    srli    t3, t2, 15
    or      t2, t2, t3
    sb      t2, 0(a1)
    addi    a1, a1, 1
    addi    a2, a2, 1
    addi    a3, a3, -1
    bne     a3, zero, .Lk_keccak_extract_bytes_next
.Lk_keccak_extract_bytes_done:
    jalr    zero, 0(ra)
    .cfi_endproc
    .size k_keccak_extract_bytes, . - k_keccak_extract_bytes
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

/*
 * void k_keccak_p1600_12(uint64_t lanes[25])
 *
 * Applies Keccak-p[1600, 12] to plain lanes, lane (x, y) at index x + 5y. They are not the opaque state.
 * Uses 288 bytes of stack and leaves words of the state there: clear that depth after secret inputs.
 */
    .section .text.k_keccak_p1600_12,"ax",%progbits
    .p2align 2
    .global k_keccak_p1600_12
    .type k_keccak_p1600_12, %function
k_keccak_p1600_12:
    .cfi_startproc
    addi    sp, sp, -16
    .cfi_def_cfa_offset 16
    sw      ra, 12(sp)
    .cfi_def_cfa_offset 16
    .cfi_offset ra, -4
    sw      a0, 0(sp)
    lui     a2, 4080
    addi    a2, a2, 255
    lui     a3, 61681
    addi    a3, a3, -241
    lui     a4, 209715
    addi    a4, a4, 819
    lui     a5, 349525
    addi    a5, a5, 1365
    addi    a1, a0, 200
.Lk_keccak_p1600_12_interleave:
    lhu     a6, 4(a0)
    lhu     a7, 0(a0)
    lhu     t0, 6(a0)
    slli    a6, a6, 16
    lhu     t1, 2(a0)
    or      a6, a7, a6
    slli    t0, t0, 16
    srli    a7, a6, 8
    or      t1, t1, t0
    xor     a7, t1, a7
    and     a7, a7, a2
    slli    t0, a7, 8
    xor     t1, t1, a7
    xor     t0, a6, t0
    srli    a6, t0, 4
    xor     a6, t1, a6
    and     a6, a6, a3
    slli    a7, a6, 4
    xor     t1, t1, a6
    xor     t0, t0, a7
    srli    a6, t0, 2
    xor     a6, t1, a6
    and     a6, a6, a4
    slli    a7, a6, 2
    xor     t1, t1, a6
    xor     t0, t0, a7
    srli    a6, t0, 1
    xor     a6, t1, a6
    and     a6, a6, a5
    slli    a7, a6, 1
    xor     t1, t1, a6
    xor     t0, t0, a7
    sw      t0, 0(a0)
    sw      t1, 4(a0)
    addi    a0, a0, 8
    bne     a0, a1, .Lk_keccak_p1600_12_interleave
    addi    a0, a0, -200
    jal     ra, k_keccak_permute
    lw      a0, 0(sp)
    lui     a2, 4080
    addi    a2, a2, 255
    lui     a3, 61681
    addi    a3, a3, -241
    lui     a4, 209715
    addi    a4, a4, 819
    lui     a5, 349525
    addi    a5, a5, 1365
    addi    a1, a0, 200
.Lk_keccak_p1600_12_restore:
    lw      a6, 0(a0)
    lw      a7, 4(a0)
    srli    t0, a6, 1
    xor     t0, a7, t0
    and     t0, t0, a5
    slli    t1, t0, 1
    xor     t0, a7, t0
    xor     t1, a6, t1
    srli    a6, t1, 2
    xor     a6, t0, a6
    and     a6, a6, a4
    slli    a7, a6, 2
    xor     t0, t0, a6
    xor     t1, t1, a7
    srli    a6, t1, 4
    xor     a6, t0, a6
    and     a6, a6, a3
    slli    a7, a6, 4
    xor     t0, t0, a6
    xor     t1, t1, a7
    srli    a6, t1, 8
    xor     a6, t0, a6
    and     a6, a6, a2
    slli    a7, a6, 8
    xor     t0, t0, a6
    xor     t1, t1, a7
    srli    a6, t1, 16
    sh      t1, 0(a0)
    sh      a6, 4(a0)
    srli    a6, t0, 16
    sh      t0, 2(a0)
    sh      a6, 6(a0)
    addi    a0, a0, 8
    bne     a0, a1, .Lk_keccak_p1600_12_restore
    lw      ra, 12(sp)
    addi    sp, sp, 16
    .cfi_def_cfa_offset 0
    jalr    zero, 0(ra)
    .cfi_endproc
    .size k_keccak_p1600_12, . - k_keccak_p1600_12
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

/*
 * void k_keccak_clear_stack(void)
 *
 * Zeroes the 384 bytes of stack below its caller, which covers what the others leave.
 */
    .section .text.k_keccak_clear_stack,"ax",%progbits
    .p2align 2
    .global k_keccak_clear_stack
    .type k_keccak_clear_stack, %function
k_keccak_clear_stack:
    .cfi_startproc
    addi    sp, sp, -384
    .cfi_def_cfa_offset 384
    .cfi_def_cfa_offset 384
    addi    a2, zero, 0
    addi    a0, sp, 0
    addi    a1, sp, 384
.Lk_keccak_clear_stack_wipe:
    sw      a2, 0(a0)
    sw      a2, 4(a0)
    sw      a2, 8(a0)
    sw      a2, 12(a0)
    addi    a0, a0, 16
    bne     a0, a1, .Lk_keccak_clear_stack_wipe
    addi    sp, sp, 384
    .cfi_def_cfa_offset 0
    jalr    zero, 0(ra)
    .cfi_endproc
    .size k_keccak_clear_stack, . - k_keccak_clear_stack
    .p2align 2, 0 /* GNU as would pad the section anyway, and LLVM would not */

    .option pop
/* As the compiler does: bare-metal GCC leaves the note out, and GNU ld warns of a mixture. */
#if defined(__linux__) || defined(__clang__)
    .section .note.GNU-stack,"",%progbits
#endif
