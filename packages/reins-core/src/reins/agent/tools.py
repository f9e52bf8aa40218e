"""A typed function as a tool: its rules, how it is called and what it returns."""

import asyncio
import contextvars
import inspect
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, overload

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from reins.agent.signature import Function, Signature
from reins.contract.tools import ToolSpec
from reins.events.json import Json, json_text
from reins.events.parts import Media, Part, Text

_PROBLEMS_NAMED = 10


class Tool:
    """A function with its `spec` and its rules, as `reins.tool` makes it. It is still callable."""

    def __init__(
        self,
        function: Function,
        *,
        name: str | None = None,
        description: str | None = None,
        needs_approval: bool = False,
        idempotent: bool = False,
    ) -> None:
        if not callable(function):
            raise TypeError(f"a tool is a function, not {type(function).__name__}")
        if not (isinstance(name, str | None) and isinstance(description, str | None)):
            raise TypeError("a tool's name and description are strings")
        if not (isinstance(needs_approval, bool) and isinstance(idempotent, bool)):
            raise TypeError("needs_approval and idempotent are True or False")
        if isinstance(inner := function.func if isinstance(function, partial) else function, Tool):
            raise TypeError(f"{inner.spec.name} is a tool already: wrap the plain function")
        self._function = function
        self._signature = signature = Signature(function)
        description = signature.description if description is None else description
        self.spec: ToolSpec = ToolSpec(name or signature.name, description, signature.schema)
        self.needs_approval = needs_approval
        self.idempotent = idempotent

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._function(*args, **kwargs)

    def __repr__(self) -> str:
        return f"<Tool {self.spec.name}>"


@overload
def tool(function: Function, /, **options: Any) -> Tool: ...
@overload
def tool(
    *,
    name: str | None = None,
    description: str | None = None,
    needs_approval: bool = False,
    idempotent: bool = False,
) -> Callable[[Function], Tool]: ...
def tool(function: Function | None = None, /, **options: Any) -> Any:
    """Give a function another `name` or `description`, or rules. It works as a decorator.

    With `needs_approval`, each call pauses the run until someone decides. An `idempotent` tool is
    run again when a crash left its call without a result.
    """
    return partial(Tool, **options) if function is None else Tool(function, **options)


def bind(tool: Tool, args: Json) -> partial[Any]:
    """The call, ready to make. Raises `ValidationError` if the arguments do not fit."""
    return tool._signature.bind(args)


async def invoke(call: partial[Any]) -> Any:
    """Make the call without blocking the loop. What a generator yields is given as a list."""
    value = call() if inspect.iscoroutinefunction(call) else await _in_thread(call)
    if inspect.isawaitable(value):
        value = await value
    if inspect.isasyncgen(value):
        return [item async for item in value]
    return await _in_thread(partial(list, value)) if inspect.isgenerator(value) else value


def content_of(value: Any) -> list[Part]:
    """What a tool returned, as the content of its result."""
    if isinstance(value, Part):
        return [value]
    if isinstance(value, str):
        return [Text(text=value)]
    if isinstance(value, list | tuple) and any(isinstance(item, Part) for item in value):
        return [part for item in value for part in content_of(item)]
    media: list[Any] = []
    text = json_text(to_jsonable_python(_without_media(value, media)))
    return [Text(text=text), *media]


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

    if sys.platform == "emscripten":  # It has no threads.
        return guarded()
    # The loop's own pool is small, and slow tools in it would hold up each other and DNS.
    thread = ThreadPoolExecutor(1, thread_name_prefix="reins-tool")
    future = thread.submit(contextvars.copy_context().run, guarded)
    thread.shutdown(wait=False)
    return await asyncio.wrap_future(future)


def _without_media(value: Any, media: list[Any]) -> Any:
    """`value` with its images and documents moved to `media`: as JSON, they would be base64."""
    match value:
        case Media():
            media.append(value)
            return f"[attachment {len(media)}]"
        case dict():
            return {key: _without_media(item, media) for key, item in value.items()}
        case list() | tuple():
            return [_without_media(item, media) for item in value]
    return value
