"""Every dropped or weakened check in a scheme's C is caught."""

import pytest

from schemes.mutants import MUTANTS, assert_caught


@pytest.mark.parametrize("mutant", MUTANTS, ids=str)
def test_a_mutant_is_refused(mutant):
    assert_caught(mutant)
