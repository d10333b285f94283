"""The rings that a core can serve, and the order in which their coefficients stream."""

from dataclasses import dataclass
from enum import IntEnum

from ntt_gen.errors import InputError
from ntt_gen.spec.request import Parameters
from ntt_gen.spec.ring import Domain, Ring, Shape
from ntt_gen.spec.splitting import NoTransformError, domains_of, ring_of

MAX_WIDTH = 16
# The pointwise product borrows five multipliers, and each stage's timer must start the next within a frame.
MIN_DEGREE = 64
MAX_DEGREE = 4096


class Op(IntEnum):
    """The codes on the core's `in_op` port."""

    NTT = 0
    INTT = 1
    POINTWISE = 2


def require_servable(ring: Ring) -> None:
    """Refuse a ring that no core can serve, however it is split."""
    if ring.shape not in (Shape.NEGACYCLIC, Shape.CYCLIC) or ring.degree.bit_count() != 1:
        reason = "its radix-2 stages need X^N + 1 or X^N - 1, with N a power of two"
    elif ring.modulus.bit_length() > MAX_WIDTH:
        reason = f"its LUT multipliers take moduli of up to {MAX_WIDTH} bits, not {ring.modulus.bit_length()}"
    elif not MIN_DEGREE <= ring.degree <= MAX_DEGREE:
        reason = f"its degree must be from {MIN_DEGREE} to {MAX_DEGREE}"
    else:
        return
    raise InputError(f"the Verilog core cannot serve {ring}: {reason}.")


@dataclass(frozen=True)
class Layout:
    """A polynomial crosses the core as a frame of `beats` beats, of `lanes` coefficients each."""

    domain: Domain
    lanes: int

    def __post_init__(self) -> None:
        ring = self.domain.ring
        require_servable(ring)
        if self.domain.factor_degree > 2:
            order = self.domain.root_order * self.domain.factor_degree // 2
            raise InputError(
                f"the Verilog core cannot serve {ring} in {self.stages} layers: they leave factors of degree "
                f"{self.domain.factor_degree}, and its pointwise product handles degree 1 or 2. "
                f"It needs at least {ring.degree.bit_length() - 2} layers, and so q = 1 mod {order}."
            )

    @property
    def modulus(self) -> int:
        return self.domain.ring.modulus

    @property
    def degree(self) -> int:
        return self.domain.ring.degree

    @property
    def width(self) -> int:
        return self.modulus.bit_length()

    @property
    def stages(self) -> int:
        return len(self.domain.radices)

    @property
    def chains(self) -> int:
        """Chains of butterflies that run side by side."""
        return self.lanes // 2

    @property
    def beats(self) -> int:
        return self.degree // self.lanes

    def span(self, layer: int) -> int:
        """The distance between the two coefficients of a butterfly."""
        return self.degree >> (layer + 1)

    def coefficient_order(self) -> list[int]:
        """The index in each lane of each beat: the polynomial's two halves side by side."""
        return [
            half + beat * self.chains + chain
            for beat in range(self.beats)
            for half in (0, self.degree // 2)
            for chain in range(self.chains)
        ]


def layout_of(parameters: Parameters, lanes: int) -> Layout:
    ring = ring_of(parameters)
    require_servable(ring)
    try:
        (domain,) = domains_of(ring, parameters.layers, parameters.root, crt=False)
    except NoTransformError as error:  # whose own advice is for the assembly generator
        raise InputError(f"the Verilog core cannot serve {ring}: {error.reason}") from error
    return Layout(domain, lanes)
