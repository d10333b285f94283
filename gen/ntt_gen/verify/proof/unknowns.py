"""Values of which a proof knows nothing."""

from typing import Any


class Secret:
    """It may depend on the data, and so may whatever is computed from it. Only its identity is known."""

    __slots__ = ()

    def _secret(self, *_: object) -> Any:
        return SECRET

    bits = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __rshift__ = _secret
    __and__ = __rand__ = __or__ = __ror__ = __xor__ = __rxor__ = __invert__ = _secret


SECRET = Secret()


class Element(Secret):
    """An array element that is still itself after a load and a store, so that copies can be followed."""

    __slots__ = ("width",)

    def __init__(self, width: int) -> None:
        self.width = width  # only these low bits are meant

    def bits(self, lsb: int, width: int, signed: bool) -> Secret:  # type: ignore[override]
        return self if lsb == 0 and width >= self.width else SECRET
