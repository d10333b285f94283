"""From requests to domains and contracts."""

import pytest
import sympy

from ntt_gen.api import InputError, Product, Request, prepare
from ntt_gen.spec.interval import INT16, Interval
from ntt_gen.spec.packaged import tables


def resolved(target="cortex-m4", **fields):
    return prepare(Request(target=target, **fields)).resolved


def jobs(**fields):
    return {job.name: job for job in resolved(**fields).jobs}


@pytest.mark.parametrize(
    ("fields", "radices", "factor_degree", "root"),
    [
        ({"params": "ml-kem"}, (2,) * 7, 2, 17),
        ({"params": "ml-dsa"}, (2,) * 8, 1, 1753),
        ({"params": "nttru"}, (2,) * 8, 3, 20),
        ({"params": "falcon-1024"}, (2,) * 10, 1, 7),
        ({"modulus": 3329, "shape": "cyclic"}, (2,) * 8, 1, 17),
        ({"modulus": 3329, "root": -17}, (2,) * 7, 2, 3312),
        ({"modulus": 3329, "layers": 4}, (2,) * 4, 16, None),
        ({"modulus": 3457, "degree": 576, "shape": "trinomial"}, (2,) * 6 + (3, 3), 1, None),
        ({"modulus": 3457, "degree": 864, "shape": "trinomial"}, (2,) * 5 + (3, 3), 3, None),
    ],
)
def test_domains(fields, radices, factor_degree, root):
    (domain,) = resolved(**fields).setting.domains
    assert (domain.radices, domain.factor_degree) == (radices, factor_degree)
    assert sympy.n_order(domain.root, domain.ring.modulus) == domain.root_order
    assert root in (None, domain.root)


def test_every_preset_resolves_and_is_described():
    for name, preset in tables("rings").items():
        assert preset["description"]
        assert "polymul" in resolved(params=name).wanted


def test_defaults_accept_every_value_at_natural_alignment():
    found = jobs(modulus=3329, rank=4)
    assert list(found) == ["ntt", "intt", "basemul", "mulcache", "dot", "reduce", "polymul"]
    for job in found.values():
        assert {array.accepts for array in job.contract.arrays} <= {None, INT16}
        assert (job.contract.align, job.contract.scale, job.contract.constant_time) == (2, 1, True)
        assert not job.feeds
    assert [array.length for array in found["dot"].contract.arrays] == [256, 1024, 1024, 512]


def test_a_complete_transform_has_no_cache():
    found = jobs(params="ml-dsa", rank=5)
    assert "mulcache" not in found
    assert [array.name for array in found["dot"].contract.arrays] == ["r", "a", "b"]


def test_bounded_functions_compose():
    found = jobs(modulus=3329, rank=3, bound={"intt": 1665, "basemul": (4095, 26631)})
    assert found["ntt"].contract.output == Interval.within(26631)
    assert found["dot"].contract.arrays[3].accepts.covers(found["mulcache"].contract.output)
    inverse = found["intt"].fed({"basemul": Interval(-1700, 5), "dot": Interval(0, 2000)})
    assert inverse.arrays[0].accepts == Interval(-1700, 2000)


def test_variable_time_adds_plainly_named_functions():
    found = jobs(params="ml-dsa", target="cortex-m3", variable_time=True, bound={"intt": 9})
    assert {"ntt", "ntt_vartime"} <= found.keys()
    assert all(job.contract.constant_time != name.endswith("_vartime") for name, job in found.items())
    assert {producer for _, producer in found["intt"].feeds} == {"basemul", "basemul_vartime"}


def test_a_merge_sets_both_directions_unless_told_otherwise():
    assert resolved(modulus=3329, merge="4+3").strategy.inverse_merge == (4, 3)
    assert resolved(modulus=3329, merge="4+3", inverse_merge=[3, 4]).strategy.inverse_merge == (3, 4)
    assert resolved(modulus=3329, inverse_merge="3+4").strategy.merge is None


def test_an_exact_product_builds_its_producers_but_emits_what_is_asked():
    found = resolved(params="ml-dsa-ct", functions="intt")
    assert [domain.ring.modulus for domain in found.setting.domains] == [769, 3329]
    assert [job.name for job in found.jobs] == ["ntt_a", "ntt_b", "basemul", "intt_exact"]
    assert found.wanted == ("intt_exact",)
    assert found.jobs[-1].contract.output == Interval.within(1280000)


@pytest.mark.parametrize(("shape", "most"), [("negacyclic", 96), ("trinomial", 48)])
def test_the_modulus_must_hold_an_exact_product(shape, most):
    def weighing(weight):
        product = Product(a=Interval(-4, 3), b=Interval(-1, 1), exact=True, weight=weight)
        return resolved(modulus=769, shape=shape, product=product)

    assert weighing(most).exact
    with pytest.raises(InputError, match="too small"):
        weighing(most + 1)


def test_a_ring_with_no_ntt_is_passed_on_for_polymul_alone():
    (job,) = resolved(modulus=8192, functions="polymul").jobs
    assert job.contract.domains == ()


def test_a_rank_adds_matrix_products_to_a_ring_with_no_ntt():
    found = jobs(params="saber", rank=3)
    lengths = {name: [array.length // 256 for array in job.contract.arrays] for name, job in found.items()}
    assert lengths == {"polymul": [1, 1, 1], "inner": [1, 3, 3], "matvec": [3, 9, 3]}
