"""Loads a student's program, calls its function, and describes what goes wrong."""

from __future__ import annotations

import builtins
import collections  # noqa: F401  Nearly every search wants these two, so they are loaded early.
import heapq  # noqa: F401
import sys
import types

import _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Names = dict[str, Any]

STUDENT = "<student>"
# These are here for others' sake. What else a student lacks, the interpreter lacks too.
HIDDEN = ("os", "driver", "_native")


class NoFunction(Exception):
    """The program lacks what it should define."""


class WrongParameters(Exception):
    """The function takes too many or too few."""


class NoSuchParameter(Exception):
    """The function asks for something that it is not given."""

    def __init__(self, name: str, known: list[str]) -> None:
        super().__init__(name)
        self.known = known


class Unavailable(Exception):
    """A module or a built-in function that needs the world outside."""


class NotACell(Exception):
    """The problem is taken for its goal."""


class NoPairs(Exception):
    """A puzzle's neighbours come without their costs."""


class TooManyStates(Exception):
    """A puzzle is too large to be followed to its end."""


class Printer:
    write = staticmethod(_native.write)

    def flush(self) -> None:
        pass


class Given:
    """An object of Paso's. Its fields can be read as keys too."""

    def __getitem__(self, name: str) -> Any:
        if not isinstance(name, str) and type(self).__name__ == "Problem":
            raise NotACell
        return self.__dict__[name]


sys.stdout = sys.stderr = Printer()
# A clock, and the variables of the machine that built the interpreter.
sys.modules.update(dict.fromkeys(["time", "_sysconfigdata"]))  # type: ignore[arg-type]
STUDENTS_SYS = types.ModuleType("sys")
vars(STUDENTS_SYS).update(
    maxsize=2**63 - 1,
    float_info=sys.float_info,
    stdout=sys.stdout,
    stderr=sys.stderr,
    setrecursionlimit=lambda _: None,
)
TOOL = sys.monitoring.DEBUGGER_ID
sys.monitoring.use_tool_id(TOOL, "paso")
sys.monitoring.register_callback(TOOL, sys.monitoring.events.JUMP, _native.jumped)
classes: dict[str, type] = {}
last_compiled: dict[str, types.CodeType] = {}
seed = 0


def given(name: str, fields: Names) -> Given:
    if name not in classes:
        classes[name] = type(name, (Given,), {})
    made: Given = classes[name]()
    vars(made).update(fields)
    return made


def guarded_import(
    name: str, scope: Any = None, inner: Any = None, names: Any = (), level: int = 0
) -> types.ModuleType:
    """The interpreter asks the real built-ins for this, whatever a program has for its own."""
    is_students = (scope or {}).get("__name__") == "student"
    if is_students and name.partition(".")[0] in HIDDEN:
        raise Unavailable(name)
    if is_students and name == "sys":
        return STUDENTS_SYS
    try:
        module = real_import(name, scope, inner, names, level)
    except ModuleNotFoundError:
        if is_students:
            raise Unavailable(name) from None
        raise
    if is_students and name == "random":
        module.seed(seed)
    return module


def rounded(number: Any, ndigits: int | None = None) -> Any:
    """The interpreter's own makes 2.68 of 2.675, which is a little less than it looks."""
    if isinstance(number, float) and ndigits is not None and 0 <= ndigits < 300:
        return float(f"{number:.{ndigits}f}")
    return round(number, ndigits)


def refusal(name: str) -> Any:
    def refuse(*_: Any, **__: Any) -> None:
        raise Unavailable(name)

    return refuse


real_import = builtins.__import__
vars(builtins)["__import__"] = guarded_import
BUILTINS = dict(vars(builtins), round=rounded)
BUILTINS.update({name: refusal(name) for name in ("open", "input", "breakpoint", "__import__")})


def count_turns(code: types.CodeType) -> None:
    """A loop that fits on one line tells the trace function nothing as it goes round."""
    sys.monitoring.set_local_events(TOOL, code, sys.monitoring.events.JUMP)
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            count_turns(inner)


def compiled(source: str) -> types.CodeType:
    if source not in last_compiled:
        last_compiled.clear()
        last_compiled[source] = compile(source, STUDENT, "exec", dont_inherit=True)
        count_turns(last_compiled[source])
    return last_compiled[source]


def loaded(code: types.CodeType, shared: Names, new_seed: int) -> Names:
    """The program runs from the top for each call, so that no call depends on the one before."""
    global seed
    seed = new_seed
    program = {"__name__": "student", "__builtins__": dict(BUILTINS, **shared)}
    exec(code, program)
    return program


def functions(program: Names) -> Names:
    return {
        name: value
        for name, value in program.items()
        if isinstance(value, types.FunctionType) and value.__code__.co_filename == STUDENT
    }


def function_of(program: Names, name: str) -> Any:
    """The one of that name, or else the only one."""
    if callable(program.get(name)):
        return program[name]
    own = list(functions(program).values())
    if len(own) != 1:
        raise NoFunction(name)
    return own[0]


def parameters(function: Any) -> tuple[list[str], int]:
    """Their names, and how many have no default."""
    function = getattr(function, "__wrapped__", function)
    names = list(function.__code__.co_varnames[: function.__code__.co_argcount])
    return names, len(names) - len(function.__defaults__ or ())


def call_in_order(program: Names, name: str, arguments: list[Any]) -> tuple[Any, Names]:
    function = function_of(program, name)
    if isinstance(function, types.FunctionType) and not hasattr(function, "__wrapped__"):
        names, needed = parameters(function)
        if not needed <= len(arguments) <= len(names):
            raise WrongParameters(name)
    return function(*arguments), {}


def call_by_name(program: Names, name: str, own: Names, shared: Names) -> tuple[Any, Names]:
    function, offered = function_of(program, name), shared | own
    names, needed = parameters(function)
    for wanted in names[:needed]:
        if wanted not in offered:
            raise NoSuchParameter(wanted, list(offered))
    return function(**{wanted: offered[wanted] for wanted in names if wanted in offered}), own


def is_bare(first: Any, state: Any) -> bool:
    """Whether a state of two numbers has been taken for a state and its cost."""
    return isinstance(state, tuple) and isinstance(first, int)


def explore(program: Names, most: int) -> tuple[Any, Names]:
    neighbours = program.get("neighbours") or program.get("neighbors")
    if "start" not in program or not neighbours or not program.keys() & {"goal", "is_goal"}:
        raise NoFunction("puzzle")
    is_goal = program.get("is_goal", lambda state: state == program["goal"])
    h = program.get("h", lambda _: None)
    states, places, found = [program["start"]], {program["start"]: 0}, []
    for state in states:
        exits = []
        for pair in neighbours(state):
            if not isinstance(pair, tuple | list) or len(pair) != 2 or is_bare(pair[0], state):
                raise NoPairs
            other, cost = pair
            if other not in places:
                places[other] = len(states)
                states.append(other)
            exits.append((places[other], cost))
        if len(states) > most:
            raise TooManyStates
        found.append((state, bool(is_goal(state)), h(state), exits))
    return found, {}


def describe(error: BaseException) -> tuple[Any, ...]:
    """The fields of `Raised`, in order."""
    name = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename == STUDENT:
        return name, error.msg, error.lineno, error.offset, [], None
    line, inside, known = None, None, getattr(error, "known", [])
    step, lines = error.__traceback__, []
    while step:
        frame = step.tb_frame
        inside = frame.f_code.co_filename
        if inside == STUDENT:
            line, inside = step.tb_lineno, None
            lines.append(line)
            known = [*frame.f_code.co_varnames, *frame.f_globals, *frame.f_globals["__builtins__"]]
        step = step.tb_next
    if isinstance(error, RecursionError) and lines:
        line = max(set(lines), key=lines.count)
    if isinstance(error, AttributeError):
        owner = error.obj
        known = list(vars(owner)) if isinstance(owner, Given) else dir(type(owner))
        known = dir(owner) if isinstance(owner, types.ModuleType) else known
        known += list(getattr(owner, "__dict__", ()))
    # A student's own `__str__` could run for ever, now that lines are not counted.
    words = str(error) if type(error).__module__ == "builtins" else BaseException.__str__(error)
    return name, words, line, None, [own for own in known if not own.startswith("_")], inside
