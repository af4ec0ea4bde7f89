"""The part of `math` that a course needs. The interpreter has none of its own."""

from __future__ import annotations

import _native
from _native import (  # noqa: F401
    acos,
    asin,
    atan,
    atan2,
    cbrt,
    copysign,
    cos,
    cosh,
    exp,
    fabs,
    fmod,
    lgamma,
    log2,
    log10,
    pow,
    sin,
    sinh,
    sqrt,
    tan,
    tanh,
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

pi, e, tau = 3.141592653589793, 2.718281828459045, 6.283185307179586
inf, nan = float("inf"), float("nan")


def floor(x: float) -> int:
    return x.__floor__()


def ceil(x: float) -> int:
    return x.__ceil__()


def trunc(x: float) -> int:
    return x.__trunc__()


def modf(x: float) -> tuple[float, float]:
    return fmod(x, 1), x - fmod(x, 1)


def isnan(x: float) -> bool:
    return x != x


def isinf(x: float) -> bool:
    return abs(x) == inf


def isfinite(x: float) -> bool:
    return abs(x) < inf


def isclose(a: float, b: float, *, rel_tol: float = 1e-9, abs_tol: float = 0.0) -> bool:
    return a == b or isfinite(a - b) and abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol)


def log(x: float, base: float | None = None) -> float:
    return _native.ln(x) if base is None else _native.ln(x) / _native.ln(base)


def degrees(x: float) -> float:
    return x * (180 / pi)


def radians(x: float) -> float:
    return x * (pi / 180)


def hypot(*sides: float) -> float:
    return _native.norm([float(side) for side in sides])


def dist(p: Iterable[float], q: Iterable[float]) -> float:
    return hypot(*(a - b for a, b in zip(p, q, strict=True)))


def fsum(numbers: Iterable[float]) -> float:
    return _native.fsum([float(number) for number in numbers])


def prod(numbers: Iterable[int], *, start: int = 1) -> int:
    for number in numbers:
        start *= number
    return start


def gcd(*numbers: int) -> int:
    common = 0
    for number in numbers:
        while number:
            common, number = number, common % number
    return abs(common)


def lcm(*numbers: int) -> int:
    common = 1
    for number in numbers:
        common = abs(common * number) // (gcd(common, number) or 1)
    return common


def perm(n: int, k: int | None = None) -> int:
    if n < 0 or k is not None and k < 0:
        raise ValueError("not defined for negative values")
    return prod(range(n, n - (n if k is None else k), -1))


def factorial(n: int) -> int:
    return perm(n)


def comb(n: int, k: int) -> int:
    return perm(n, k) // perm(k)


def isqrt(n: int) -> int:
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = n
    while root * root > n:
        root = (root + n // root) // 2
    return root
