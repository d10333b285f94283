"""ML-DSA (FIPS 204): its kernels, and the range of each value that its C passes to one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from ntt_gen.emit.header import Declaration
from ntt_gen.errors import CheckError
from ntt_gen.schemes import words
from ntt_gen.schemes.kit import Design, Kit, Value, hull
from ntt_gen.spec.codec import Decode, Encode, Rule, Sample, Term
from ntt_gen.spec.contract import Array, Contract, Operation
from ntt_gen.spec.interval import Interval
from ntt_gen.spec.jobs import Setting
from ntt_gen.spec.ring import Domain, Ring
from ntt_gen.spec.scheme import Form

Q, N, DROPPED_BITS = 8380417, 256, 13
T1_BITS = Q.bit_length() - DROPPED_BITS
LANE_BITS = 10  # of each of the two small products that share a coefficient

_MAIN = Domain(Ring(Q, N), (2,) * 8, 1753)
_SMALL, _SECOND = Domain(Ring(769, N), (2,) * 7, 7), Domain(Ring(3329, N), (2,) * 7, 17)

# No residue within this bound is congruent to another that is within 2^18, so a product that small comes out
# exactly. It is also what the C's rounding needs.
_INVERSE_BOUND = Q - (1 << 18)
_SUMMAND = Interval.within(1 << 27)  # leaves room to add up a row of the matrix


@dataclass(frozen=True)
class Level:
    name: str
    k: int
    l: int  # noqa: E741
    eta: int
    tau: int
    gamma1: int
    gamma2: int
    omega: int
    c_tilde_bytes: int

    @property
    def beta(self) -> int:
        return self.tau * self.eta

    @property
    def eta_bits(self) -> int:
        return (2 * self.eta).bit_length()

    @property
    def z_bits(self) -> int:
        return self.gamma1.bit_length()

    @property
    def w1_bits(self) -> int:
        return ((Q - 1) // (2 * self.gamma2) - 1).bit_length()


LEVELS = {
    "ml-dsa-44": Level("ML-DSA-44", 4, 4, 2, 39, 1 << 17, (Q - 1) // 88, 80, 32),
    "ml-dsa-65": Level("ML-DSA-65", 6, 5, 4, 49, 1 << 19, (Q - 1) // 32, 55, 48),
    "ml-dsa-87": Level("ML-DSA-87", 8, 7, 2, 60, 1 << 19, (Q - 1) // 32, 75, 64),
}

_CHALLENGE = Value(Interval.within(1), "the challenge")
_SCALED_CHALLENGE = Value(Interval.within(1 << DROPPED_BITS), "the challenge")


@dataclass(frozen=True)
class _Inputs:
    """What the codecs and the samplers give to the arithmetic."""

    matrix: Value
    secret: Value
    y: Value
    z: Value
    t0: Value
    t1: Value


def design(kit: Kit) -> Design:
    level = LEVELS[kit.scheme]
    sampler = Sample(modulus=Q, width=24, bits=32)
    kit.codec("sample_matrix", sampler)
    inputs = _codecs(kit, level, kit.call("sample_matrix"))
    # Without a long multiply that is safe for secrets, 16-bit primes beat the scheme's own.
    if kit.target.core.variable_time_long_multiply and kit.form is Form.SPEED:
        lanes = 1
        _narrow_arithmetic(kit, level, inputs)
    else:
        lanes = 2
        _shared_arithmetic(kit, level, inputs)
    reciprocal, reciprocal_bits = _reciprocal(level.gamma2)
    view = {
        "level": level,
        "q": Q,
        "dropped_bits": DROPPED_BITS,
        "slack": sampler.slack,
        "inverse_bound": _INVERSE_BOUND,
        "reciprocal": reciprocal,
        "reciprocal_bits": reciprocal_bits,
        "lanes": lanes,
        "lane_bits": LANE_BITS,
    }
    return Design(
        summary=[f"{level.name}, the digital signatures of FIPS 204."],
        declarations=list(_declarations(kit.prefix, level)),
        templates={".c": "schemes/mldsa/main.c.j2"},
        view=view,
        operations=("keypair", "keypair_derand", "sign", "sign_deterministic", "sign_derand", "verify"),
        frame_bytes=640,  # clang -O3 needs the most, a little over 400
    )


def _codecs(kit: Kit, level: Level, matrix: Value) -> _Inputs:
    def encode(name: str, width: int, value: Value, offset: int = 0) -> None:
        terms = (Term(value.range, -1 if offset else 1),)
        kit.codec(name, Encode(modulus=Q, width=width, bits=32, rule=Rule.PLAIN, terms=terms, offset=offset))
        kit.call(name, a=value)

    def decode(name: str, width: int, offset: int = 0, below: int | None = None) -> Value:
        weight = -1 if offset else 1
        contract = Decode(
            modulus=Q,
            width=width,
            bits=32,
            rule=Rule.PLAIN,
            weight=weight,
            offset=offset,
            below=below,
        )
        kit.codec(name, contract)
        return kit.call(name)

    half = 1 << DROPPED_BITS - 1
    secret = Value(Interval.within(level.eta), "a secret that was sampled or checked")
    encode("encode_s", level.eta_bits, secret, level.eta)
    encode("encode_t0", DROPPED_BITS, Value(Interval(1 - half, half), "Power2Round"), half)
    encode("encode_t1", T1_BITS, Value(Interval(0, (Q - 2 + half) >> DROPPED_BITS), "Power2Round"))
    accepted = Value(Interval.within(level.gamma1 - level.beta - 1), "a z that was accepted")
    encode("encode_z", level.z_bits, accepted, level.gamma1)
    decode("decode_s", level.eta_bits, level.eta, below=2 * level.eta + 1)
    z = decode("decode_z", level.z_bits, level.gamma1)
    y = decode("decode_y", level.z_bits, level.gamma1)
    return _Inputs(
        matrix, secret, y, z, decode("decode_t0", DROPPED_BITS, half), decode("decode_t1", T1_BITS)
    )


class _Products:
    """The kernels of one ring: transforms from and to int32_t, and products between them."""

    def __init__(
        self, kit: Kit, prefix: str, domains: tuple[Domain, ...], constant_time: bool = True
    ) -> None:
        self.kit, self.prefix, self.constant_time = kit, prefix, constant_time
        self.modulus = math.prod(domain.ring.modulus for domain in domains)
        self.setting = Setting(Ring(self.modulus, N), domains, align=4)
        self.bits, self.length = domains[0].ring.bits, N * len(domains)
        # A long multiply leaves Montgomery's factor by itself, and the inverse removes any for free.
        long_multiply = not (constant_time and kit.target.core.variable_time_long_multiply)
        self.scale = pow(2, -32, Q) if self.modulus == Q and long_multiply else 1

    def forward(self, *values: Value) -> Value:
        arrays = Array("r", self.bits, self.length, None), Array("a", 32, N, hull(*values))
        name = self._make(Operation.NTT, arrays, Interval.signed(self.bits))
        return Value(hull(*(self.kit.call(name, a=value) for value in values)), name)

    def product(self, factors: Sequence[Value], b: Value, rank: int = 1) -> Value:
        arrays = (
            Array("r", self.bits, self.length, None),
            Array("a", self.bits, rank * self.length, hull(*factors)),
            Array("b", self.bits, rank * self.length, b.range),
        )
        operation = Operation.DOT if rank > 1 else Operation.BASEMUL
        name = self._make(operation, arrays, _SUMMAND.meet(Interval.signed(self.bits)), self.scale, rank)
        return Value(hull(*(self.kit.call(name, a=a, b=b) for a in factors)), name)

    def inverse(self, *values: Value, exact_to: int = 0) -> None:
        """Where the true result is no larger than `exact_to`, it must come out as it is."""
        arrays = Array("r", 32, N, None), Array("a", self.bits, self.length, hull(*values))
        limit = Interval.within(_INVERSE_BOUND if self.modulus == Q else self.modulus // 2)
        name = self._make(Operation.INTT, arrays, limit, pow(self.scale, -1, self.modulus))
        for value in values:
            if self.kit.call(name, a=value).range.magnitude + exact_to >= self.modulus:
                raise CheckError(f"{name} cannot give a product of up to {exact_to} exactly")

    def _make(
        self, operation: Operation, arrays: tuple[Array, ...], limit: Interval, scale: int = 1, rank: int = 1
    ) -> str:
        contract: Contract = self.setting.on_arrays(operation, arrays, limit, rank)
        self.kit.arithmetic(
            self.prefix + operation, replace(contract, scale=scale, constant_time=self.constant_time)
        )
        return self.prefix + operation


def _sum(*values: Value) -> Value:
    return Value(reduce(Interval.plus, (value.range for value in values)), "a sum of products")


def _shared_arithmetic(kit: Kit, level: Level, inputs: _Inputs) -> None:
    """One set of kernels modulo q serves every product."""
    if level.beta >= 1 << LANE_BITS - 1:
        raise CheckError(f"a lane of {LANE_BITS} bits cannot hold {level.beta}")
    pair = Value(Interval.within(level.eta + (level.eta << LANE_BITS)), "a pair of secrets")
    ring = _Products(kit, "", (_MAIN,))
    hat = ring.forward(inputs.secret, inputs.y, inputs.z, inputs.t0, inputs.t1, pair, _SCALED_CHALLENGE)
    if kit.form is Form.SPEED:
        product, row = ring.product([hat], hat), ring.product([inputs.matrix], hat, level.l)
    else:
        product = ring.product([hat, inputs.matrix], hat)
        row = _sum(*[product] * level.l)
    largest = level.tau * hull(pair, inputs.t0).magnitude
    ring.inverse(product, row, _sum(product, row), exact_to=largest)
    for name in list(kit.kernels):
        if isinstance(kit.kernels[name].contract, Contract):
            for role in ("public",) if name == Operation.DOT else ("public", "secret", "t0"):
                kit.alias(f"{role}_{name}", name)


def _narrow_arithmetic(kit: Kit, level: Level, inputs: _Inputs) -> None:
    """c * s modulo 769, c * t0 modulo 769 * 3329, and long multiplies for verification alone."""
    ring = _Products(kit, "", (_MAIN,))
    ring.inverse(ring.product([inputs.matrix], ring.forward(inputs.secret, inputs.y), level.l))

    for prefix, domains, factor in (
        ("secret_", (_SMALL,), inputs.secret),
        ("t0_", (_SMALL, _SECOND), inputs.t0),
    ):
        ring = _Products(kit, prefix, domains)
        hat = ring.forward(factor, _CHALLENGE)
        ring.inverse(ring.product([hat], hat), exact_to=level.tau * factor.range.magnitude)

    ring = _Products(kit, "public_", (_MAIN,), constant_time=False)
    hat = ring.forward(inputs.z, inputs.t1, _SCALED_CHALLENGE)
    ring.inverse(_sum(ring.product([hat], hat), ring.product([inputs.matrix], hat, level.l)))


def _reciprocal(gamma2: int) -> tuple[int, int]:
    """The multiplier and shift with which the C finds a high part, checked at both ends of every part."""
    ends = [(-gamma2, 0)]
    for high in range((Q - 1) // (2 * gamma2)):
        ends += [((2 * high - 1) * gamma2 + 1, high), ((2 * high + 1) * gamma2, high)]
    for bits in range(16, 26):
        multiplier = (128 << bits) // (2 * gamma2)
        if all(((r + 127 >> 7) * multiplier + (1 << bits - 1)) >> bits == high for r, high in ends):
            return multiplier, bits
    raise CheckError(f"no 32-bit product divides by {2 * gamma2}")


def _declarations(p: str, level: Level) -> Iterator[Declaration]:
    packed, status = N // 8, p.upper()
    yield words.sizes(
        p,
        public_key=32 + level.k * packed * T1_BITS,
        secret_key=128 + packed * ((level.k + level.l) * level.eta_bits + level.k * DROPPED_BITS),
        signature=level.c_tilde_bytes + level.l * packed * level.z_bits + level.omega + level.k,
        seed=32,
    )
    text = "const uint8_t *m, size_t mlen,\n    const uint8_t *ctx, size_t ctxlen"
    source = f"{p}_random random, void *context"
    for prototype, remark in {
        f"keypair(uint8_t *pk, uint8_t *sk, {source})": (
            f"Makes a key pair. On {status}_ERROR_RANDOM both keys are zeros."
        ),
        "keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *seed)": (
            "Makes the key pair of a 32-byte seed, which is as secret as the key."
        ),
        f"sign(uint8_t *sig, {text}, const uint8_t *sk, {source})": (
            "Signs m under the context string ctx, in the standard's default, hedged way. m and ctx may be "
            f"null if they are empty. Returns {status}_ERROR_LENGTH if ctxlen is over 255, "
            f"{status}_ERROR_KEY if sk is malformed, or {status}_ERROR_RANDOM; sig is then zeros. It takes "
            "a varying number of attempts."
        ),
        f"sign_deterministic(uint8_t *sig, {text}, const uint8_t *sk)": (
            "The same with no randomness. That gives less protection against faults and side channels."
        ),
        f"sign_derand(uint8_t *sig, {text}, const uint8_t rnd[32], const uint8_t *sk)": (
            "The same with the random bytes given."
        ),
        f"verify(const uint8_t *sig, size_t siglen, {text}, const uint8_t *pk)": (
            f"Returns {status}_OK, which is 0, only for a valid signature. Otherwise it returns "
            f"{status}_ERROR_LENGTH if siglen is wrong or ctxlen is over 255, or {status}_ERROR_INVALID. Its "
            "time depends on its inputs, but it leaves no trace of them on the stack or in registers."
        ),
    }.items():
        yield Declaration(f"int {p}_{prototype};", (remark,))
