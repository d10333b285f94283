/*
 * The prologues and epilogues that -msave-restore calls. Number N covers ra and the first N of s0 to s11,
 * from the top of a frame of whole 16-byte units down. A prologue returns through t0.
 */
    .macro each access, count, frame
    \access ra, \frame - 4(sp)
    .irp k, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    .if \k < \count
    \access s\k, \frame - 8 - 4 * \k(sp)
    .endif
    .endr
    .endm

    .macro begin name
    .weak \name
    .type \name, %function
\name:
    .endm

    .macro pair count, frame
    begin __riscv_save_\count
    addi sp, sp, -\frame
    each sw, \count, \frame
    jr t0
    .size __riscv_save_\count, . - __riscv_save_\count
    begin __riscv_restore_\count
    each lw, \count, \frame
    addi sp, sp, \frame
    ret
    .size __riscv_restore_\count, . - __riscv_restore_\count
    .endm

    .text
    .p2align 2
    .irp count, 0, 1, 2, 3
    pair \count, 16
    .endr
    .irp count, 4, 5, 6, 7
    pair \count, 32
    .endr
    .irp count, 8, 9, 10, 11
    pair \count, 48
    .endr
    pair 12, 64
