"""A typed function as a model sees it, and the `RunContext` that is kept from the model."""

import inspect
import re
import sys
import textwrap
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache, partial
from inspect import Parameter
from types import SimpleNamespace, UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Generic,
    NamedTuple,
    NoReturn,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from pydantic import BaseModel, ConfigDict, Field, PydanticUserError, create_model
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import CoreSchema, core_schema

from reins.events.envelope import Event
from reins.events.json import Json, json_bytes

Function = Callable[..., Any]

_STARRED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
_HEADING = r"(?:Args|Arguments|Parameters|Keyword Args)"
_GOOGLE = re.compile(rf"^{_HEADING}:[ \t]*\n((?:[ \t]+.*\n|\n)+)", re.MULTILINE)
_NUMPY = re.compile(rf"^{_HEADING}\n-+\n((?:(?!.*\n-+\n).*\n)+)", re.MULTILINE)
_MORE = r"(?:\n+[ \t]+.*)*"
_GOOGLE_ENTRY = re.compile(rf"^(\w+)(?: *\(.*?\))?:(.*{_MORE})", re.MULTILINE)
_NUMPY_ENTRY = re.compile(rf"^(\w+)(?: *:.*)?({_MORE})", re.MULTILINE)
_SPHINX_ENTRY = re.compile(rf"^:param (?:[^:\n]* )?(\w+):(.*{_MORE})\n", re.MULTILINE)

if TYPE_CHECKING:
    import typing_extensions

    Context = typing_extensions.TypeVar("Context", default=Any, covariant=True)
else:
    Context = TypeVar("Context", covariant=True)


@dataclass(frozen=True)
class RunContext(Generic[Context]):
    """A tool's parameter of this type is filled in by the agent, and hidden from the model."""

    context: Context = field(repr=False)
    """What the caller gave to `run` or `stream`. It is never stored or sent."""
    session: str
    call: Event
    """A copy of the `core.tool_call`. Its `id` is unique, and the same if the call runs again."""

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.is_instance_schema(cls)  # No JSON from a model can make one.

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: Any) -> NoReturn:
        raise TypeError("a RunContext must be a parameter of its own, or the model could set it")


MakeRun = Callable[[], RunContext[Any]]
"""Makes a `RunContext` for each function that asks for one, with its own copy of the call."""


class Signature:
    def __init__(self, function: Function) -> None:
        self._function = function
        declared = inner = function
        bound: Mapping[str, Any] = {}
        under = inspect.unwrap(function, stop=lambda each: isinstance(each, partial))
        if isinstance(under, partial):
            # Made anew, since `inspect` would follow its `__wrapped__` and miss what it binds.
            inner, bound = under.func, under.keywords
            declared = partial(inner, *under.args, **bound)
        self.name: str = getattr(function, "__name__", None) or _name_of(inner)
        self.description, described = _split_docstring(_docstring_of(function, inner))
        try:
            # What the host bound with `partial` is not the model's to see or to change.
            self._parameters = [each for each in _parameters_of(declared) if each.name not in bound]
            hints = _Hints(inner)
            self._given_run = {each.name for each in self._parameters if hints.is_run(each)}
            self._fields = tuple(
                _Field(each.name, hints.of(each), each.default)
                for each in self._parameters
                if each.name not in self._given_run
            )
            self._model, self.schema = _arguments_of(self._fields)
        except (NameError, TypeError, ValueError, PydanticUserError) as error:
            raise TypeError(f"the tool {self.name} has no JSON Schema: {error}") from error
        del self.schema["title"]
        for key, schema in self.schema["properties"].items():
            if key in described:
                schema.setdefault("description", described[key])

    def validate(self, args: Json) -> dict[str, Any]:
        """Each argument as its type, by name. Raises `ValidationError` if they do not fit."""
        values = self._model.model_validate_json(json_bytes(args))
        named = {}
        for each, (key, value) in zip(self._fields, values, strict=True):
            has_default = not (
                each.default is Parameter.empty or isinstance(each.default, FieldInfo)
            )
            is_left_out = has_default and key not in values.model_fields_set
            # The default itself, where pydantic gives a copy.
            named[each.name] = each.default if is_left_out else value
        return named

    def bind(self, values: Mapping[str, Any], run: MakeRun) -> partial[Any]:
        """The call with what `validate` gave, ready to make."""
        named = {**values, **{name: run() for name in self._given_run}}
        positional = [
            named.pop(each.name)
            for each in self._parameters
            if each.kind is Parameter.POSITIONAL_ONLY
        ]
        return partial(self._function, *positional, **named)


class Callback:
    """A host's function of one value, which is also given the `RunContext` if it asks for it."""

    def __init__(self, function: Function) -> None:
        self.function = function
        try:
            parameters = list(inspect.signature(function).parameters.values())
        except ValueError:  # A built-in, such as `str`.
            parameters = []
        named = [each for each in parameters[1:] if each.kind not in _STARRED]
        inner = function.func if isinstance(function, partial) else function
        typed = (each for each in named if _Hints(inner).is_run(each))
        required = (each for each in named if each.default is Parameter.empty)
        run = next(typed, None) or next(required, None)
        self._takes_run = run is not None
        is_next = run is None or (run is parameters[1] and run.kind is not Parameter.KEYWORD_ONLY)
        self._keyword = run.name if run and not is_next else None

    def bind(self, value: Any, run: MakeRun) -> partial[Any]:
        if self._keyword:
            return partial(self.function, value, **{self._keyword: run()})
        return partial(self.function, value, *([run()] if self._takes_run else []))


class _Field(NamedTuple):
    name: str
    hint: Any
    default: Any


def _arguments_of(fields: tuple[_Field, ...]) -> tuple[type[BaseModel], Json]:
    """The model that checks these parameters, and its schema. It is slow to make, so it is kept."""
    try:
        hash(fields)
    except TypeError:
        return _built(fields)
    # Equal values can differ in a schema, as 1 and True do, or two orders of a `Literal`.
    model, schema = _kept(fields, repr(fields))
    return model, deepcopy(schema)


@lru_cache(512)
def _kept(fields: tuple[_Field, ...], spelling: str) -> tuple[type[BaseModel], Json]:
    return _built(fields)


def _built(fields: tuple[_Field, ...]) -> tuple[type[BaseModel], Json]:
    declared: dict[str, Any] = {}
    for index, (name, hint, default) in enumerate(fields):
        # Aliases, because pydantic keeps names such as `schema` and `_id` for itself.
        aliased: Any = Annotated[hint, Field(alias=name)]
        declared[f"field_{index}"] = aliased if default is Parameter.empty else (aliased, default)
    model = create_model("Arguments", __config__=ConfigDict(extra="forbid"), **declared)
    return model, model.model_json_schema(schema_generator=_Plain)


def _name_of(function: Function) -> str:
    return getattr(function, "__name__", type(function).__name__)


def _docstring_of(function: Function, inner: Function) -> str:
    # `partial` and `__call__` have docstrings of Python's own, which say nothing of the tool.
    given = getattr(function, "__dict__", {}).get("__doc__")
    call = type(inner).__call__
    own = (given != partial.__doc__ and given) or (inspect.isfunction(call) and call.__doc__)
    return inspect.cleandoc(own) if own else inspect.getdoc(inner) or ""


def _split_docstring(docstring: str) -> tuple[str, dict[str, str]]:
    """The description, and the parameters' own, from the Google, NumPy or Sphinx style."""
    text = docstring + "\n"
    entries = _SPHINX_ENTRY.findall(text)
    text = _SPHINX_ENTRY.sub("", text)
    for section, entry in ((_GOOGLE, _GOOGLE_ENTRY), (_NUMPY, _NUMPY_ENTRY)):
        for body in section.findall(text):
            entries += entry.findall(textwrap.dedent(body))
        text = section.sub("", text)
    return text.strip(), {name: " ".join(said.split()) for name, said in entries if said.strip()}


def _parameters_of(function: Function) -> list[Parameter]:
    parameters = list(inspect.signature(function).parameters.values())
    for parameter in parameters:
        if parameter.kind in _STARRED:
            raise TypeError(f"it takes {parameter}, and every parameter needs a name")
        if parameter.name == "self":
            raise TypeError("it takes self: pass the method of an object")
    return parameters


class _Hints:
    """Resolves a function's hints one at a time: some may name types that only a checker has."""

    def __init__(self, function: Function) -> None:
        plain = inspect.unwrap(function)
        self._scope = getattr(plain, "__globals__", None) or _module_of(function)
        owner = getattr(function, "__self__", function)
        self._nearby = _locals_around(plain) | {
            name: member
            for base in reversed((owner if isinstance(owner, type) else type(owner)).__mro__)
            for name, member in vars(base).items()
            if isinstance(member, type)
        }

    def of(self, parameter: Parameter) -> Any:
        written = parameter.annotation
        return Any if written is Parameter.empty else _resolved(written, self._scope, self._nearby)

    def is_run(self, parameter: Parameter) -> bool:
        """Whether the parameter is a `RunContext`, however that is spelt."""
        with suppress(NameError, AttributeError, TypeError, SyntaxError, RecursionError):
            return self._means_run(parameter.annotation, self._scope)
        return False  # `of` reports what is wrong with the hint.

    def _means_run(self, written: Any, scope: Json) -> bool:
        hint = _resolved_leniently(written, scope, self._nearby)
        base, arguments = get_origin(hint) or hint, get_args(hint)
        if base in (Annotated, Union, UnionType):
            inner = arguments[:1] if base is Annotated else arguments
            return any(self._means_run(each, scope) for each in inner)
        if isinstance(base, type):
            return issubclass(base, RunContext)
        if isinstance(base, TypeVar):
            return self._means_run(base.__bound__, scope)
        # A `NewType`, or the alias that a `type` statement makes.
        meant: Any = getattr(base, "__supertype__", None) or getattr(base, "__value__", None)
        given = dict(zip(getattr(base, "__type_params__", ()), arguments, strict=False))
        if isinstance(meant, TypeVar):
            meant = given.get(meant)
        elif given and (variables := getattr(meant, "__parameters__", ())):
            meant = meant[tuple(given.get(each, each) for each in variables)]
        return meant is not None and self._means_run(meant, _module_of(base) or scope)


def _module_of(thing: object) -> Json:
    return getattr(sys.modules.get(getattr(thing, "__module__", "")), "__dict__", {})


def _resolved(hint: Any, scope: Json, nearby: Json) -> Any:
    if type(hint) is type:  # The usual case, in an agent that may be built for each request.
        return hint
    annotated = SimpleNamespace(__annotations__={"hint": hint})
    return get_type_hints(annotated, scope, nearby, include_extras=True)["hint"]


def _resolved_leniently(hint: Any, scope: Json, nearby: Json) -> Any:
    """`_resolved`, with a stand-in for each name that is imported only for a type checker."""
    try:
        return _resolved(hint, scope, nearby)
    except NameError as error:
        if not error.name or error.name in nearby:
            raise
        ours = {"RunContext": RunContext, "reins": sys.modules["reins"]}
        return _resolved_leniently(hint, scope, {**nearby, error.name: ours.get(error.name, Any)})


def _locals_around(function: Function) -> dict[str, Any]:
    """The names of the running function that defined this one, which a quoted hint may use."""
    code, frame = getattr(function, "__code__", None), inspect.currentframe()
    while code and frame:
        if any(constant is code for constant in frame.f_code.co_consts):
            return dict(frame.f_locals)
        frame = frame.f_back
    return {}


class _Plain(GenerateJsonSchema):
    # A default that is not JSON, such as a sentinel, is left out of the schema without a warning.
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
