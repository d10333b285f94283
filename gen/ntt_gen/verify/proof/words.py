"""Symbolic register values: what the instruction tables' meanings run on in a proof.

A word is an exact integer, given as a form and a range; the register holds it mod 2^32. Every step here is
an identity, and only the low bits of a value that does not provably fit become a new, unexplained atom.
The heuristics choose what to give a name, which affects how much can be proved but never what is true.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from math import gcd
from typing import Any
from weakref import WeakValueDictionary

from ntt_gen.verify.proof.forms import Atom, Form, Role, bounds, combined, lowest_terms, residue, split_bounds

_DEEPEST_SHIFT = 160  # only a value that was never rightly reduced gets this far
_MOST_PRODUCTS = 300  # more than any base product sums: naming such a sum keeps the work linear
_WORD = 1 << 32


class Space:
    """The atoms of one proof. `primes` is empty if the contract names none; `site` tells where we are."""

    def __init__(self, primes: Sequence[int], site: Callable[[], Any]) -> None:
        self.primes, self.site = primes, site
        # Equal things must be one atom, so that they cancel. An atom that nothing mentions cannot.
        self._known: WeakValueDictionary[Hashable, Atom] = WeakValueDictionary()

    def reduces_by(self, modulus: int) -> bool:
        return modulus > 1 and (not self.primes or any(modulus % prime == 0 for prime in self.primes))

    def word(self, atom: Atom) -> "Word":
        return Word(self, Form({atom: 1}), atom.low, atom.high)

    def constant(self, value: int) -> "Word":
        return Word(self, Form({}, value), value, value)

    def unknown(self) -> "Word":
        return self.word(Atom(Role.UNKNOWN, -_WORD // 2, _WORD // 2 - 1, self.site()))

    def named(self, form: Form, low: int, high: int, modulus: int = 0) -> Atom:
        if modulus:
            form = Form({a: c for a, c in form.terms.items() if c % modulus}, form.constant, form.shift)
        atom = Atom(Role.NAMED, low, high, self.site(), form)
        atom.modulus = modulus
        return atom

    def low_bits(self, small: Form, width: int, base: int) -> tuple[Form, int, int]:
        """The integer in [base, base + 2^width) that is congruent to a `residue`, and its range."""
        terms, constant, shift = small
        low, high = bounds(*small)
        excess = low - base >> width << width
        if high - excess - base < 1 << width:
            return Form(terms, constant - (excess << shift), shift), low - excess, high - excess
        dropped = (
            shift and not base and next((a for a, c in terms.items() if (c, a.width) == (-1, shift)), None)
        )
        if dropped and not dropped.low:
            # Middle bits are the low bits less the lowest. This makes a high word from halves one floor.
            whole = Form({a: c for a, c in terms.items() if a is not dropped}, constant)
            middle = combined(
                self.low_bits(residue(whole, width + shift), width + shift, 0)[0], Form({dropped: 1}), -1
            )
            return lowest_terms(middle[0], middle[1], middle[2] + shift), 0, (1 << width) - 1
        key = width, shift, constant - (base << shift) & (1 << width + shift) - 1, frozenset(terms.items())
        atom, top = self._known.get(key), base + (1 << width) - 1
        if atom is None:
            atom = self._known[key] = Atom(Role.REMAINDER, base, top, self.site(), small, width)
        return Form({atom: 1}, base - atom.low), base, top

    def total(self, terms: Mapping[Atom, int], constant: int) -> Atom:
        key = constant, frozenset(terms.items())
        atom = self._known.get(key)
        if atom is None:
            atom = self._known[key] = self.named(Form(terms, constant), *bounds(terms, constant, 0))
        return atom

    def product(self, left: Atom, right: Atom) -> Atom:
        key = frozenset((left, right))
        atom = self._known.get(key)
        if atom is None:
            corners = [x * y for x in (left.low, left.high) for y in (right.low, right.high)]
            atom = self._known[key] = Atom(Role.PRODUCT, min(corners), max(corners), self.site())
            atom.factors = left, right
        return atom


class Word:
    __slots__ = ("_cut_from", "_fields", "_sign_of", "form", "high", "low", "space")

    def __init__(self, space: Space, form: Form, low: int, high: int) -> None:
        self.space, self.form, self.low, self.high = space, form, low, high
        self._fields: dict[tuple[int, int, bool], Word] | None = None
        self._cut_from: tuple[Word, int, int] | None = None  # this is that word's field at (lsb, width)
        self._sign_of: Word | None = None  # this word is -1 if that one is negative, and else 0

    def __add__(self, other: "Word | int") -> "Word":
        if isinstance(other, Word):
            return self._plus(other, 1, self.low + other.low, self.high + other.high)
        terms, constant, shift = self.form
        return Word(
            self.space, Form(terms, constant + (other << shift), shift), self.low + other, self.high + other
        )

    def __sub__(self, other: "Word | int") -> "Word":
        if isinstance(other, Word):
            return self._plus(other, -1, self.low - other.high, self.high - other.low)
        return self + -other

    def __rsub__(self, other: int) -> "Word":
        return self._scaled(-1) + other

    def __mul__(self, other: "Word | int") -> "Word":
        if isinstance(other, Word):
            return self._product(other)
        if self._sign_of and any(other % prime == 0 for prime in self.space.primes):
            return self._sign_of._if_negative(self, -other)
        return self._scaled(other)

    __radd__, __rmul__ = __add__, __mul__

    def __rshift__(self, amount: int) -> "Word":
        quotient = self._floor(amount)
        if quotient.form.shift > _DEEPEST_SHIFT:
            return self.space.word(self.space.named(quotient.form, quotient.low, quotient.high))
        return quotient._settled() if quotient.form.shift else quotient

    def bits(self, lsb: int, width: int, signed: bool) -> "Word":
        base = -(1 << width - 1) if signed else 0
        if lsb == 0 and self.low >= base and self.high - base < 1 << width:
            return self
        if self._fields is None:
            self._fields = {}
        field = self._fields.get((lsb, width, signed))
        if field is None:
            if lsb == 0:
                other = self._fields.get((0, width, not signed))  # is congruent, and quicker to reduce
                small = residue((other or self).form, width)
                field = Word(self.space, *self.space.low_bits(small, width, base))
            elif width == 1:
                field = self._bit(lsb, signed)
            else:
                field = self._middle(lsb, width, signed)
            self._fields[lsb, width, signed] = field
        return field

    def __invert__(self) -> "Word":
        inverse = -1 - self
        inverse._sign_of = self._sign_of and -1 - self._sign_of
        return inverse

    def __and__(self, other: "Word | int") -> "Word":
        if isinstance(other, Word):
            return self.space.unknown()
        if self._sign_of:
            return self._sign_of._if_negative(self, other)
        total, mask = self._scaled(0), other % _WORD
        while mask:
            lowest = mask & -mask
            beyond = mask + lowest & ~mask  # just above the run of ones
            lsb, end = lowest.bit_length() - 1, beyond.bit_length() - 1
            # Bits beyond the word do not matter, so a run that reaches the top needs no second cut.
            field = (
                self.bits(lsb, end - lsb, False) if end < 32 or lsb == 31 else self >> lsb if lsb else self
            )
            total, mask = total + field._scaled(lowest), mask & -beyond
        return total

    def __or__(self, other: "Word | int") -> "Word":
        if isinstance(other, int):
            return self + other - (self & other)
        return self + other if self._is_below(other) or other._is_below(self) else self.space.unknown()

    def __xor__(self, other: "Word | int") -> "Word":
        if isinstance(other, Word):
            return self | other  # they agree whenever `|` finds a meaning
        if other % _WORD == _WORD - 1:
            return ~self
        if other > 1 and other.bit_count() == 1:
            # Adding the top bit of a field flips it, but for the carry that tells its two readings apart.
            width = other.bit_length()
            return self - self.bits(0, width, False) + (self.bits(0, width, True) + other)
        return self + other - (self & other)._scaled(2)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__

    def _plus(self, other: "Word", sign: int, low: int, high: int) -> "Word":
        terms, constant, shift = combined(self.form, other.form, sign)
        if len(terms) > _MOST_PRODUCTS and not shift and next(reversed(terms)).role is Role.PRODUCT:
            return self.space.word(self.space.named(Form(terms, constant), low, high))
        if len(terms) == len(self.form.terms) + len(other.form.terms):
            return Word(self.space, Form(terms, constant, shift), low, high)
        form = lowest_terms(terms, constant, shift)
        form_low, form_high = bounds(*form)
        total = Word(self.space, form, max(low, form_low), min(high, form_high))
        return total._settled() if form.shift else total

    def _scaled(self, factor: int) -> "Word":
        terms, constant, shift = self.form
        scaled = {a: c * factor for a, c in terms.items()} if factor else {}
        form = (
            Form(scaled, constant * factor, shift)
            if factor & 1
            else lowest_terms(scaled, constant * factor, shift)
        )
        low, high = self.low * factor, self.high * factor
        return Word(self.space, form, low, high) if factor > 0 else Word(self.space, form, high, low)

    def _floor(self, amount: int) -> "Word":
        low, high = self.low >> amount, self.high >> amount
        if low == high:
            return Word(self.space, Form({}, low), low, high)
        terms, constant, shift = combined(self.form, self.bits(0, amount, False).form, -1)
        form = lowest_terms(terms, constant, shift + amount)
        if not form.shift:  # as for the high one of two lanes, whose own range is the tighter
            form_low, form_high = bounds(*form)
            low, high = max(low, form_low), min(high, form_high)
        return Word(self.space, form, low, high)

    def _middle(self, lsb: int, width: int, signed: bool) -> "Word":
        """A field of two lanes is cut from the lane that it lies in, even after a shift of them both."""
        if self._cut_from and lsb + width <= self._cut_from[2]:
            return self._cut_from[0].bits(self._cut_from[1] + lsb, width, signed)
        form, low, high = self.form, self.low, self.high
        if form.shift or not any(c % 65536 == 0 for c in form.terms.values()):
            return (self >> lsb).bits(0, width, signed)
        if high - low >= _WORD:  # the high lane may be right only mod 2^16
            form = residue(form, 32)
            low, high = bounds(*form)
        # A field must not refer back to its own word: a cycle of references would outlive the proof.
        pair = self if lsb == 16 and form is self.form else Word(self.space, form, low, high)
        field = (pair >> 16 >> lsb - 16 if lsb > 16 else pair >> lsb).bits(0, width, signed)
        if lsb < 16:
            field._cut_from = pair, lsb, width
        return field

    def _bit(self, position: int, signed: bool) -> "Word":
        """A bit is the difference between the unsigned and the signed reading of the field that it tops."""
        width = position + 1
        field = self.bits(0, width, True)
        terms, constant, shift = combined(self.bits(0, width, False).form, field.form, -1)
        bit = Word(self.space, lowest_terms(terms, constant, shift + width), field.high < 0, field.low < 0)
        if not signed:
            return bit
        mask = bit._scaled(-1)
        mask._sign_of = field
        return mask

    def _if_negative(self, mask: "Word", amount: int) -> "Word":
        """`amount` if this word is negative, and else 0; `mask` is its sign.

        It is written as (self + that) - self, so that adding it to the word leaves the range of each case.
        """
        if self.low >= 0 or self.high < 0:
            return mask._scaled(-amount)
        step = abs(amount)
        moved = lowest_terms(*combined(self.form, mask._scaled(step).form, -1))
        modulus = _odd_part(step) if self.space.reduces_by(_odd_part(step)) else 0
        atom = self.space.named(moved, min(0, self.low + step), max(self.high, step - 1), modulus)
        form = Form(*combined(Form({atom: 1}), self.form, -1))
        return Word(self.space, form, 0, step)._scaled(1 if amount > 0 else -1)

    def _is_below(self, other: "Word") -> bool:
        """Whether all of this word's set bits lie below all of the other's."""
        width = max(1, self.high.bit_length())
        return self.low >= 0 and other.bits(0, width, False).high == 0

    def _settled(self) -> "Word":
        """Names the fractional terms if they are a finished reduction, whose remainders vanish mod q.

        Whole terms stay as they are, so that 2a - (a + t) is still a - t.
        """
        terms, constant, shift = self.form
        one = 1 << shift
        fractional = {a: c for a, c in terms.items() if c & one - 1}
        modulus = _odd_part(gcd(*[c for a, c in fractional.items() if a.width]))
        if not self.space.reduces_by(modulus) or gcd(*fractional.values()) % modulus == 0:
            return self  # no reduction, or a multiple of q that has yet to be subtracted from something
        whole = {a: c >> shift for a, c in terms.items() if a not in fractional}
        for atom, coefficient in fractional.items():
            # An atom may be both in the operand and in what the product is added to.
            nearest = coefficient + (one >> 1) >> shift
            if nearest and not atom.width and abs(coefficient - (nearest << shift)) < one >> 6:
                whole[atom], fractional[atom] = nearest, coefficient - (nearest << shift)
        form = Form(fractional, constant, shift)
        low, high = split_bounds(form)
        if high - low >= _WORD:
            return self
        whole_low, whole_high = bounds(whole, 0, 0)
        low, high = max(low, self.low - whole_high), min(high, self.high - whole_low)
        whole[self.space.named(form, low, high, modulus)] = 1
        return Word(
            self.space, Form(whole), max(self.low, whole_low + low), min(self.high, whole_high + high)
        )

    def _product(self, other: "Word") -> "Word":
        space, corners = self.space, [x * y for x in (self.low, self.high) for y in (other.low, other.high)]
        (left, left_constant, left_shift), (right, right_constant, right_shift) = (
            self._factor(),
            other._factor(),
        )
        terms: dict[Atom, int] = {}
        parts = [(space.product(x, y), c * d) for x, c in left.items() for y, d in right.items()]
        parts += [(x, c * right_constant) for x, c in left.items()]
        parts += [(y, d * left_constant) for y, d in right.items()]
        for atom, coefficient in parts:
            terms[atom] = terms.get(atom, 0) + coefficient
        terms = {a: c for a, c in terms.items() if c}
        form = lowest_terms(terms, left_constant * right_constant, left_shift + right_shift)
        if form.shift:  # of pieces of words, whose ranges say more than their forms do
            return space.word(space.named(form, min(corners), max(corners)))
        return Word(space, form, min(corners), max(corners))

    def _factor(self) -> Form:
        """The same form with its sum named, so that a product has few terms and the range of the two sums."""
        terms, constant, shift = self.form
        data = {a: c for a, c in terms.items() if not a.width}
        if len(data) + bool(constant) < 2:
            return self.form
        common = gcd(constant, *data.values())
        data = {a: c // common for a, c in data.items()}
        low, high = bounds(data, constant // common, 0)
        if high - low >= _WORD or any(c % 65536 == 0 for c in data.values()):
            return self.form  # a sum that wraps, or two lanes: their structure is still needed
        pieces = {a: c for a, c in terms.items() if a.width}
        return Form({self.space.total(data, constant // common): common, **pieces}, 0, shift)


def _odd_part(number: int) -> int:
    return number and number // (number & -number)
