"""`dataclasses` as courses use it. Python's own imports `inspect` and `re`, which take seconds."""

from __future__ import annotations

import operator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MISSING: Any = object()


class FrozenInstanceError(AttributeError):
    pass


class Field:
    name = ""

    def __init__(
        self,
        *,
        default: Any = MISSING,
        default_factory: Any = MISSING,
        init: bool = True,
        repr: bool = True,
        compare: bool = True,
        **_: Any,
    ) -> None:
        self.default, self.default_factory = default, default_factory
        self.init, self.repr, self.compare = init, repr, compare


field = Field


def fields(of: Any) -> tuple[Field, ...]:
    return tuple(of.__dataclass_fields__.values())


def asdict(of: Any) -> dict[str, Any]:
    return {own.name: getattr(of, own.name) for own in fields(of)}


def astuple(of: Any) -> tuple[Any, ...]:
    return tuple(asdict(of).values())


def replace(of: Any, /, **changes: Any) -> Any:
    kept = {own.name: getattr(of, own.name) for own in fields(of) if own.init}
    return type(of)(**kept | changes)


def _gather(cls: Any) -> dict[str, Field]:
    found = dict(getattr(cls, "__dataclass_fields__", {}))
    for name, kind in cls.__annotations__.items():
        if "ClassVar" not in str(kind):
            given = vars(cls).get(name, MISSING)
            found[name] = given if isinstance(given, Field) else Field(default=given)
            found[name].name = name
            if isinstance(given, list | dict | set):
                raise ValueError(f"mutable default for field {name}: use default_factory")
    return found


def _init(self: Any, /, *values: Any, **named: Any) -> None:
    title, names = type(self).__name__, self.__match_args__
    if len(values) > len(names) or named.keys() - names[len(values) :]:
        raise TypeError(f"{title}() takes the arguments {', '.join(names)}")
    named.update(zip(names, values))
    for name, own in self.__dataclass_fields__.items():
        value = named.get(name, own.default)
        if value is MISSING and own.default_factory is not MISSING:
            value = own.default_factory()
        if value is not MISSING:
            self.__dict__[name] = value
        elif own.init:
            raise TypeError(f"{title}() missing required argument: '{name}'")
    if hasattr(self, "__post_init__"):
        self.__post_init__()


def _repr(self: Any) -> str:
    shown = (f"{own.name}={getattr(self, own.name)!r}" for own in fields(self) if own.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _refuse(self: Any, name: str, *_: Any) -> None:
    raise FrozenInstanceError(f"cannot assign to field '{name}'")


def dataclass(
    cls: Any = None, /, *, eq: bool = True, order: bool = False, frozen: bool = False, **rest: bool
) -> Any:
    if cls is None:
        return lambda cls: dataclass(cls, eq=eq, order=order, frozen=frozen, **rest)
    cls.__dataclass_fields__ = _gather(cls)
    setattr(cls, "__match_args__", tuple(own.name for own in fields(cls) if own.init))
    compared = [own.name for own in fields(cls) if own.compare]

    def key(of: Any) -> tuple[Any, ...]:
        return tuple([getattr(of, name) for name in compared])

    def comparison(name: str) -> Any:
        test = getattr(operator, name)
        return lambda a, b: test(key(a), key(b)) if type(a) is type(b) else NotImplemented

    names = ["__eq__"] * eq + ["__lt__", "__le__", "__gt__", "__ge__"] * order
    made = {name: comparison(name) for name in names} | {"__init__": _init, "__repr__": _repr}
    if frozen:
        made |= {"__setattr__": _refuse, "__delattr__": _refuse}
    if frozen and eq or rest.get("unsafe_hash"):
        made["__hash__"] = lambda of: hash(key(of))
    elif eq:
        made["__hash__"] = None
    for name, method in made.items():
        if vars(cls).get(name) is None:
            setattr(cls, name, method)
    return cls
