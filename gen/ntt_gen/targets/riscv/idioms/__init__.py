"""The multipliers that suit RV32IM."""

from ntt_gen.backend.selector import Selector
from ntt_gen.kernels.idioms import Idioms
from ntt_gen.kernels.modular import montgomery
from ntt_gen.kernels.modular.barrett import Barrett
from ntt_gen.kernels.modular.multiplier import Multiplier
from ntt_gen.kernels.modular.plantard import WideFloored
from ntt_gen.kernels.modular.quotients import HighWord
from ntt_gen.machine.isa import Kind
from ntt_gen.targets.riscv.idioms.plantard import Floored, PartlyShifted


class RiscvIdioms(Idioms):
    def multipliers(self, q: int, alpha: int | None) -> dict[str, Multiplier]:
        found: dict[str, Multiplier] = {"plantard": Floored(q, alpha)}
        pipeline = self.target.core.pipeline
        # A product by a sparse q takes a few shifts and sums, which can run while a slow multiplier works.
        if pipeline.weight(Kind.MULTIPLY) > 2 * pipeline.plain:
            found |= {f"plantard-shifts-{n}": PartlyShifted(q, alpha, n) for n in (2, 3, 4)}
        return found | {
            "barrett": Barrett(HighWord(q)),
            "plantard-wide": WideFloored(q),
            "montgomery": montgomery.Narrow(q),
            "montgomery-wide": montgomery.Wide(q),
        }


def idioms(select: Selector) -> Idioms:
    return RiscvIdioms(select.target)
