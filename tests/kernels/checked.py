"""Builds one function by a given plan or recipe, and puts it through the verifier."""

from dataclasses import replace

from ntt_gen import api
from ntt_gen.emit.assembly import Routine, assembly_file
from ntt_gen.kernels.alignment import for_any_alignment
from ntt_gen.products.code import Sources, manifest_of
from ntt_gen.spec.manifest import ArithmeticEntry
from ntt_gen.verify.run import verify


def prepared(**options):
    order = api.prepare(api.Request(**options))
    return order, order.resolved.jobs[-1].contract


def verified(order, contract, solution):
    function = for_any_alignment(solution.builder, solution.function)
    entry = ArithmeticEntry.of(replace(contract, output=solution.output))
    source = assembly_file([Routine("f", function, ())], order.target, order.origin)
    manifest = manifest_of(order.target, order.origin, Sources({}, {"f": entry}, contract.ring))
    return verify({"f.S": source}, manifest).functions["f"]
