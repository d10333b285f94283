"""The three routes merged into one set of multiplexers, FIFOs, timers and ROMs, ready to print."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from ntt_gen.rtl.arithmetic import Multiplier
from ntt_gen.rtl.layout import Layout, Op
from ntt_gen.rtl.routes import EXIT, Route, Signal, Swap, Unit, result, stage_name

LUT_INPUTS = 6
_FLAGS = {Op.NTT: "forward", Op.INTT: "inverse"}  # the pointwise product is what is left


@dataclass(frozen=True)
class Mux:
    output: str
    inputs: list[str]
    select: str  # a Verilog expression


@dataclass(frozen=True)
class Fifo:
    output: str
    depth: int  # 0 for a wire
    tap: str  # a Verilog expression


@dataclass(frozen=True)
class Rom:
    output: str
    address: str  # a Verilog expression; empty for a single twiddle
    codes: tuple[int, ...]


@dataclass(frozen=True)
class Butterfly:
    name: str
    previous: str
    early: Fifo | None
    operand: Mux
    factor: Mux
    queued: Mux
    upper: Fifo
    lower: Mux


@dataclass(frozen=True)
class PipelineStage:
    name: str
    start: str  # a Verilog expression: the cycle before the timer's beat 0
    swaps: dict[str, Swap]
    roms: list[Rom]
    butterflies: list[Butterfly]


def _by_op(values: Mapping[Op, str]) -> str:
    """An expression with these values. It may be anything for an operation that is left out."""
    *others, (_, default) = values.items()
    return "".join(f"{_FLAGS[op]} ? {value} : " for op, value in others if value != default) + default


def _wire(signal: Signal) -> str:
    return f"{signal.name}_d{signal.age}" if signal.age else signal.name


def _merge(port: Signal, sources: Mapping[Op, tuple[Signal, Signal]], swap: str) -> Mux:
    inputs = list(dict.fromkeys(source for pair in sources.values() for source in pair))
    bits = max(1, (len(inputs) - 1).bit_length())
    selects = {}
    for op, pair in sources.items():
        straight, crossed = (f"{bits}'d{inputs.index(source)}" for source in pair)
        selects[op] = straight if straight == crossed else f"({swap} ? {crossed} : {straight})"
    return Mux(port.name, [_wire(source) for source in inputs], _by_op(selects))


class Netlist:
    def __init__(self, layout: Layout, multiplier: Multiplier, routes: Mapping[Op, Route]) -> None:
        self._layout, self._multiplier, self._routes = layout, multiplier, routes
        self.beat_bits = layout.beats.bit_length() - 1
        self.stages = [self._stage(stage) for stage in range(layout.stages)]
        self.exit_start = self._start(EXIT)
        self.results = [self._mux(result(lane), f"{EXIT}_beat[0]") for lane in range(layout.lanes)]

    @property
    def delays(self) -> dict[str, int]:
        """For each signal that is also used late, the longest wait."""
        used = {
            source for route in self._routes.values() for pair in route.sources.values() for source in pair
        }
        oldest_last = sorted(used, key=lambda signal: (signal.name, signal.age))
        return {signal.name: signal.age for signal in oldest_last if signal.age}

    @property
    def mux_sizes(self) -> list[int]:
        units = [unit for stage in self.stages for unit in stage.butterflies]
        muxes = [*self.results, *(mux for unit in units for mux in (unit.operand, unit.factor, unit.queued))]
        # One input is a wire and two are an expression: neither needs a module.
        return sorted({len(mux.inputs) for mux in muxes} - {1, 2})

    @property
    def adder_sizes(self) -> list[int]:
        return sorted({len(unit.lower.inputs) for stage in self.stages for unit in stage.butterflies})

    def _stage(self, stage: int) -> PipelineStage:
        name = stage_name(stage)
        units = [Unit(stage, chain) for chain in range(self._layout.chains)]
        swaps = {_FLAGS[op]: route.swaps[stage] for op, route in self._routes.items() if stage in route.swaps}
        butterflies = [
            Butterfly(
                name=unit[""].name,
                previous=Unit(stage - 1, unit.chain)[""].name,
                early=self._fifo(unit["early"]) if stage else None,
                operand=self._mux(unit["operand"], f"{name}_swap"),
                factor=self._factor(unit),
                queued=self._mux(unit["queued"], f"{name}_swap"),
                upper=self._fifo(unit["upper"]),
                lower=self._mux(unit["lower"], f"{name}_swap"),
            )
            for unit in units
        ]
        roms = list(dict.fromkeys(rom for unit in units for rom in self._roms(unit).values()))
        return PipelineStage(name, self._start(name) if stage else "", swaps, roms, butterflies)

    def _factor(self, unit: Unit) -> Mux:
        port, roms = unit["factor"], self._roms(unit)
        twiddles = {
            op: Signal(roms[op].output) for op, route in self._routes.items() if unit in route.twiddles
        }
        return _merge(port, {op: (rom, rom) for op, rom in twiddles.items()} | self._sources(port), "")

    def _sources(self, port: Signal) -> dict[Op, tuple[Signal, Signal]]:
        return {op: route.sources[port] for op, route in self._routes.items() if port in route.sources}

    def _mux(self, port: Signal, swap: str) -> Mux:
        return _merge(port, self._sources(port), swap)

    def _fifo(self, output: Signal) -> Fifo:
        depths = {op: route.depths[output] for op, route in self._routes.items() if output in route.depths}
        longest = max(depths.values())
        bits = max(1, (longest - 1).bit_length())
        return Fifo(
            output.name, longest, _by_op({op: f"{bits}'d{depth - 1}" for op, depth in depths.items()})
        )

    def _start(self, timer: str) -> str:
        """Each timer is started by the one before it on the operation's route."""
        conditions = dict.fromkeys(Op, "1'b0")
        for op, route in self._routes.items():
            for (before, began), (name, begins) in pairwise(route.starts.items()):
                if name == timer:
                    beat = begins - began - 1
                    assert 0 <= beat < self._layout.beats
                    # A timer rests at 0, so any other beat shows that it is running.
                    resting = f"{before}_beat == {self.beat_bits}'d{beat}"
                    conditions[op] = resting if beat else f"{before}_active && {resting}"
        return _by_op(conditions)

    def _roms(self, unit: Unit) -> dict[Op, Rom]:
        """One table for both directions if a LUT a bit can hold it, else one each."""
        timer = stage_name(unit.stage)
        twiddles = [self._routes[op].twiddles for op in (Op.NTT, Op.INTT)]
        forward, inverse = (tuple(map(self._multiplier.code, tables[unit])) for tables in twiddles)
        shared = all(tables[unit] == tables[Unit(unit.stage, 0)] for tables in twiddles)
        name = f"{timer}_twiddle" if shared else unit["twiddle"].name

        def index(table: tuple[int, ...], padded: int = 0) -> str:
            bits = len(table).bit_length() - 1
            beat = f"{timer}_beat[{self.beat_bits - 1}:{self.beat_bits - bits}]" if bits else ""
            return f"{{{padded - bits}'d0, {beat}}}" if padded > bits else beat

        longest = max(len(forward), len(inverse))
        bits = longest.bit_length() - 1
        if 0 < bits < LUT_INPUTS:
            address = f"{{inverse, inverse ? {index(inverse, bits)} : {index(forward, bits)}}}"
            codes = forward * (longest // len(forward)) + inverse * (longest // len(inverse))
            return dict.fromkeys(Op, Rom(name, address, codes))
        return dict.fromkeys(Op, Rom(f"{name}_forward", index(forward), forward)) | {
            Op.INTT: Rom(f"{name}_inverse", index(inverse), inverse)
        }
