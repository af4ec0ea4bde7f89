from __future__ import annotations

import functools
import itertools
from dataclasses import asdict, dataclass, field, replace
from enum import Enum
from typing import ClassVar, Generic, NamedTuple, TypeVar

T = TypeVar("T")


@dataclass(order=True, frozen=True)
class Entry:
    count: ClassVar[int] = 0
    f: int
    node: str = field(default="S", compare=False)


@dataclass
class Bag(Generic[T]):
    items: list[T] = field(default_factory=list)

    def __post_init__(self):
        self.size = len(self.items)


class Cell(NamedTuple):
    x: int
    y: int = 0


class Way(Enum):
    UP = 1


@functools.lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def evens():
    yield from itertools.count(0, 2)


print(Entry(1) < Entry(2, "A"), Entry(1, "A") == Entry(1, "B"), {Entry(3), Entry(3, "B")})
print(replace(Entry(1), node="G"), asdict(Entry(2)), Bag([1]).size, Bag().items is Bag().items)
print(Cell(1), Way.UP.name, fib(50), list(itertools.islice(evens(), 3)))
print(list(itertools.permutations("abc", 2))[3], functools.reduce(max, [1, 5, 2]), sep="|")
try:
    Entry(1).f = 2
except AttributeError:
    print("frozen")
match Cell(0, 3):
    case Cell(0, y):
        print(y)
