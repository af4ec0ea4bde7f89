"""The generator under Python's own `random`. A seed gives the numbers that it does in CPython."""

from __future__ import annotations

import _native


class Random:
    def seed(self, seed: object = None) -> None:
        whole = abs(seed if isinstance(seed, int) else 0 if seed is None else hash(seed))
        places = range(0, whole.bit_length() or 1, 32)
        self._word = _native.twister([whole >> place & 0xFFFFFFFF for place in places])

    def random(self) -> float:
        return ((self._word() >> 5) * 2**26 + (self._word() >> 6)) / 2**53

    def getrandbits(self, count: int) -> int:
        places = range(0, count, 32)
        return sum(self._word() >> max(0, 32 - count + place) << place for place in places)
