"""Generation does not read its own text back. So this shows that `verify` accepts that of each product."""

import pytest

from ntt_gen.api import KeccakRequest, Request, SchemeRequest, prepare
from ntt_gen.machine.core import cores
from ntt_gen.machine.source import source_rules
from ntt_gen.verify.sources.assembly import check_assembly
from ntt_gen.verify.sources.header import check_headers, is_scheme
from ntt_gen.verify.sources.scheme_header import check_scheme_header

REQUESTS = {
    "keccak": KeccakRequest(target="rv32im", optimize="size", rounds=12, prefix="__hash"),
    "exact product": Request(params="ml-dsa-cs", target="cortex-m4"),
    "two primes": Request(params="ml-dsa-ct", target="rv32im", functions="polymul"),
    "no transform": Request(params="saber", target="cortex-m3", functions="polymul"),
    "inverse": Request(modulus=3329, degree=32, layers=4, target="cortex-m4", functions="baseinv", fpu=True),
    "xkcp": Request(host="xkcp", target="cortex-m3", optimize="size", pic=True),
    "pqm3": Request(host="pqm3", params="ml-kem", target="cortex-m3"),
    "pqm4": Request(host="pqm4", params="ml-dsa", target="cortex-m4"),
    "pq-crystals": Request(host="pq-crystals", params="ml-kem", target="rv32im"),
    "mlkem-native": Request(host="mlkem-native", params="ml-kem", target="cortex-m4"),
    "ml-kem": SchemeRequest(name="ml-kem-768", target="cortex-m3"),
    "ml-dsa": SchemeRequest(name="ml-dsa-44", target="rv32im", optimize="stack", prefix="_P"),
    "nttru": SchemeRequest(name="nttru", target="cortex-m4"),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_the_text_of_each_product_is_accepted(name):
    files, manifest = prepare(REQUESTS[name]).unverified()
    listed = {file: files[file] for file in manifest.files}
    rules = source_rules(cores()[manifest.target])
    exports = {
        symbol
        for file, text in listed.items()
        if file.endswith(".S")
        for symbol in check_assembly(file, text, rules, manifest.functions).exports
    }
    declared = check_headers(listed, manifest)
    if is_scheme(manifest):
        check_scheme_header(listed, manifest, declared)
    assert exports and exports <= {*manifest.functions, *(prototype.name for prototype, _ in declared)}
