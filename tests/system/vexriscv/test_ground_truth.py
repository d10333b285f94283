"""Generated RV32IM code on the Verilog of VexRiscv Full: the emulator's results, and the estimated cycles."""

import random
import subprocess
from pathlib import Path

import pytest
import pythondata_cpu_vexriscv
from msgspec.structs import replace

from ntt_gen.api import KeccakRequest, Request, generate
from ntt_gen.machine.core import Target, cores
from ntt_gen.verify.arithmetic import typical_arguments
from ntt_gen.verify.emulator import Buffer, Emulator
from ntt_gen.verify.image import load
from ntt_gen.verify.toolchain import BUNDLED, DATA_ADDRESS

TARGET = Target(cores()["rv32im"])
LINE, CACHE = 32, 4096
RECORD_BOUNDS = {"ntt": 3328, "intt": 1665, "basemul": (4095, 26631)}
# At rank 3, dot's operands alone would overflow the data cache.
REQUESTS = {
    "ml-kem": Request(params="ml-kem", rank=2, functions="ntt,intt,basemul,mulcache,dot,reduce"),
    "ml-kem-bounded": Request(
        params="ml-kem", rank=2, align=4, bound=RECORD_BOUNDS, functions="ntt,intt,basemul,dot"
    ),
    "ml-dsa": Request(params="ml-dsa", functions="ntt,intt,basemul"),
}


@pytest.fixture(scope="module")
def simulator(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vexriscv")
    verilog = Path(pythondata_cpu_vexriscv.data_location, "VexRiscv_Full.v")
    options = [
        "--cc",
        "--exe",
        "--build",
        "-Wno-fatal",
        "-Wno-lint",
        "--top-module",
        "VexRiscv",
        "-o",
        "simulate",
    ]
    subprocess.run(
        ["verilator", *options, "--Mdir", folder, verilog, Path(__file__).with_name("simulate.cpp")],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return folder / "simulate"


def on_the_core(simulator, source, symbol, entry, buffers):
    """Calls the function twice, holds the results against the emulator's, and times the second call."""
    # The caches are direct-mapped: buffers and stack take the lines that the tables leave free.
    tables = load(BUNDLED.link({"code.S": source}, TARGET)).sections[-1]
    addresses = [DATA_ADDRESS + len(tables.data) + -len(tables.data) % LINE]
    for buffer in buffers:
        addresses.append(addresses[-1] + len(buffer.data) + -len(buffer.data) % LINE)
    stack = addresses.pop() + entry.stack_bytes + -entry.stack_bytes % LINE
    assert stack <= DATA_ADDRESS + CACHE, "the data do not fit the cache"
    call = "".join(f"li a{k}, {address}; " for k, address in enumerate(addresses)) + f"jal {symbol}"
    driver = f".text; .global start, end; start: li sp, {stack}; {call}; {call}; end: j end\n"
    image = load(BUNDLED.link({"driver.S": driver, "code.S": source}, TARGET))

    memory = bytearray(stack)
    contents = [(s.address, s.data) for s in image.sections] + [
        (a, b.data) for a, b in zip(addresses, buffers, strict=True)
    ]
    for address, data in contents:
        memory[address : address + len(data)] = data
    path = simulator.with_name("memory")
    path.write_bytes(memory)
    places = [str(image.symbols[name].address) for name in ("start", symbol, "end")]
    _, entered, returned = map(int, subprocess.check_output([simulator, path, *places]).split())
    memory = path.read_bytes()

    emulator = Emulator(image, TARGET)
    for _ in range(2):
        after = emulator.run(symbol, buffers).buffers
        buffers = [Buffer(buffer.name, after[buffer.name], buffer.writable) for buffer in buffers]
    for address, buffer in zip(addresses, buffers, strict=True):
        assert memory[address : address + len(buffer.data)] == buffer.data, f"{symbol}: {buffer.name} differs"
    print(
        f"{symbol}: {entry.cycles} cycles estimated, {returned - entered} simulated; {entry.code_bytes} bytes"
    )
    return returned - entered


@pytest.mark.parametrize("name", REQUESTS)
def test_arithmetic(simulator, name):
    output = generate(replace(REQUESTS[name], target="rv32im"), workers=2)
    simulated, functions = {}, output.manifest.functions
    for symbol, entry in functions.items():
        simulated[symbol] = on_the_core(
            simulator, output.files[f"{symbol}.S"], symbol, entry, typical_arguments(entry.contract)
        )
    assert {symbol: entry.cycles for symbol, entry in functions.items()} == pytest.approx(simulated, rel=0.01)


def test_keccak(simulator):
    output = generate(KeccakRequest(target=TARGET.core.name, prefix="p"))
    entry, state = (
        output.manifest.functions["p_keccak_permute"],
        Buffer("state", random.Random(0).randbytes(200), True),
    )
    simulated = on_the_core(simulator, output.files["p_keccak.S"], "p_keccak_permute", entry, [state])
    assert entry.cycles == pytest.approx(simulated, rel=0.01)
