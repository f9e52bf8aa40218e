"""A typed function as a tool: its schema, its arguments and what it returns."""

import asyncio
import contextvars
import inspect
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace
from typing import Annotated, Any, get_type_hints, overload

from pydantic import BaseModel, ConfigDict, Field, PydanticUserError, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import to_jsonable_python

from reins.agent.docstrings import split_docstring
from reins.contract.tools import ToolSpec
from reins.events.json import Json, json_bytes, json_text
from reins.events.parts import Part, Text

_Function = Callable[..., Any]
_PROBLEMS_NAMED = 10


class Tool:
    """A function with its `spec` and its rules, as `reins.tool` makes it. It is still callable."""

    def __init__(
        self,
        function: _Function,
        *,
        name: str | None = None,
        description: str | None = None,
        needs_approval: bool = False,
        idempotent: bool = False,
    ) -> None:
        if not callable(function):
            raise TypeError(f"a tool is a function, not {type(function).__name__}")
        if not (isinstance(needs_approval, bool) and isinstance(idempotent, bool)):
            raise TypeError("needs_approval and idempotent are True or False")
        inner = function.func if isinstance(function, partial) else function
        if isinstance(inner, Tool):
            raise TypeError(f"{inner.spec.name} is a tool already: wrap the plain function")
        name = name or getattr(inner, "__name__", type(inner).__name__)
        summary, described = split_docstring(inspect.getdoc(inner) or "")
        try:
            self._parameters = _parameters_of(function)
            self._arguments = _model_of(self._parameters, inner)
            schema = self._arguments.model_json_schema(schema_generator=_WithoutTitles)
        except (NameError, TypeError, PydanticUserError) as error:
            raise TypeError(f"the tool {name} has no JSON Schema: {error}") from error
        del schema["title"]
        for key, field in schema["properties"].items():
            if key in described:
                field.setdefault("description", described[key])
        self._function = function
        description = summary if description is None else description
        self.spec: ToolSpec = ToolSpec(name, description, schema)
        self.needs_approval = needs_approval
        self.idempotent = idempotent

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._function(*args, **kwargs)

    def __repr__(self) -> str:
        return f"<Tool {self.spec.name}>"

    def _bind(self, args: Json) -> partial[Any]:
        """The call, ready to make. Raises `ValidationError` if the arguments do not fit."""
        values = self._arguments.model_validate_json(json_bytes(args))
        positional, named = [], {}
        for parameter, (_, value) in zip(self._parameters, values, strict=True):
            if parameter.kind is parameter.POSITIONAL_ONLY:
                positional.append(value)
            else:
                named[parameter.name] = value
        return partial(self._function, *positional, **named)


@overload
def tool(function: _Function, /, **options: Any) -> Tool: ...
@overload
def tool(
    *,
    name: str | None = None,
    description: str | None = None,
    needs_approval: bool = False,
    idempotent: bool = False,
) -> Callable[[_Function], Tool]: ...
def tool(function: _Function | None = None, /, **options: Any) -> Any:
    """Give a function another `name` or `description`, or rules. It works as a decorator.

    With `needs_approval`, each call pauses the run until someone decides. An `idempotent` tool is
    run again when a crash left its call without a result.
    """
    return partial(Tool, **options) if function is None else Tool(function, **options)


async def invoke(call: partial[Any]) -> Any:
    """Make the call without blocking the loop, wherever there are threads."""
    on_loop = inspect.iscoroutinefunction(call) or sys.platform == "emscripten"
    value = call() if on_loop else await _in_thread(call)
    return await value if inspect.isawaitable(value) else value


def content_of(value: Any) -> tuple[Part, ...]:
    """What a tool returned, as the content of its result."""
    if isinstance(value, list | tuple) and any(isinstance(item, Part) for item in value):
        return tuple(map(_part, value))
    return (_part(value),)


def problems_in(error: ValidationError) -> str:
    """What is wrong with a value, briefly, for the model that wrote it."""
    problems = error.errors(include_input=False, include_url=False)[:_PROBLEMS_NAMED]
    return "; ".join(
        f"{'.'.join(map(str, each['loc'])) or 'the value'}: {each['msg']}" for each in problems
    )


async def _in_thread(call: partial[Any]) -> Any:
    def guarded() -> Any:
        try:
            return call()
        except StopIteration as error:  # A future cannot carry it, and would never end.
            raise RuntimeError("the tool raised StopIteration") from error

    # The loop's own pool is small, and slow tools in it would hold up each other and DNS.
    thread = ThreadPoolExecutor(1, thread_name_prefix="reins-tool")
    future = thread.submit(contextvars.copy_context().run, guarded)
    thread.shutdown(wait=False)
    return await asyncio.wrap_future(future)


def _part(value: Any) -> Part:
    if isinstance(value, Part):
        return value
    if not isinstance(value, str):
        value = json_text(to_jsonable_python(value))
    return Text(text=value)


def _parameters_of(function: _Function) -> list[inspect.Parameter]:
    # What the host bound with `partial` is not the model's to see or to change.
    bound = function.keywords if isinstance(function, partial) else {}
    parameters = inspect.signature(function).parameters.values()
    for parameter in parameters:
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            raise TypeError(f"it takes {parameter}, and every parameter needs a name")
        if parameter.name == "self":
            raise TypeError("it takes self: pass the method of an object")
    return [parameter for parameter in parameters if parameter.name not in bound]


def _model_of(parameters: list[inspect.Parameter], function: _Function) -> type[BaseModel]:
    # Only these hints are resolved: the others may name types that exist for a checker alone.
    written = {
        each.name: each.annotation for each in parameters if each.annotation is not each.empty
    }
    scope = getattr(inspect.unwrap(function), "__globals__", None)
    scope = scope or vars(sys.modules[function.__module__])
    hints = get_type_hints(SimpleNamespace(__annotations__=written), scope, include_extras=True)
    # Aliases, because pydantic keeps names such as `schema` and `_id` for itself.
    fields: dict[str, Any] = {
        f"field_{index}": (
            Annotated[hints.get(each.name, Any), Field(alias=each.name)],
            ... if each.default is each.empty else each.default,
        )
        for index, each in enumerate(parameters)
    }
    return create_model("Arguments", __config__=ConfigDict(extra="forbid"), **fields)


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
