"""The functions with which a scheme's C destroys its secrets: in memory, on the stack and in registers."""

from collections.abc import Iterator

from ntt_gen.backend import frame
from ntt_gen.backend.listing import Function
from ntt_gen.backend.selector import control_for
from ntt_gen.emit.assembly import Routine
from ntt_gen.kernels.codecs.wipe import stack_wiper, wipe_function
from ntt_gen.machine.core import Target
from ntt_gen.spec.strategy import Goal

_UNOPTIMISED_FRAMES = 1024  # bytes that C frames may grow by at -O0


def wipers(prefix: str, target: Target, depth: int) -> Iterator[Routine]:
    """`depth` bounds the bytes of stack that optimised code uses below a public function's own frame."""
    symbol = f"{prefix}_wipe"
    banner = (f"void {symbol}(void *words, size_t bytes)", "", "Zeroes memory. Both are multiples of 4.")
    yield Routine(symbol, wipe_function(target), banner)

    for name, extra in (("clear_stack", 0), ("clear_stack_deep", _UNOPTIMISED_FRAMES)):
        symbol, function = f"{prefix}_{name}", stack_wiper(target, Goal.SIZE, depth + extra)
        remark = f"Zeroes the {function.stack_bytes} bytes of stack below its caller."
        yield Routine(symbol, function, (f"void {symbol}(void)", "", remark))

    symbol = f"{prefix}_clear_registers"
    remark = "Zeroes each register and flag that a called function may change, but for the return address."
    yield Routine(symbol, _register_wiper(target), (f"void {symbol}(void)", "", remark))


def _register_wiper(target: Target) -> Function:
    isa = target.core.isa
    scratch = [r for r in target.registers if r not in isa.preserved and r != isa.link]
    lines = [line for register in scratch for line in control_for(target).constant(register, 0)]
    lines += target.core.part("scratch").cleared(target, zero=scratch[0])
    return frame.finish(target, lines, 0, Goal.SPEED)
