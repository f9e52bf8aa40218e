"""A function as a tool: its rules, how it is called and what it returns."""

import asyncio
import contextvars
import inspect
import math
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Self, TypedDict, Unpack, cast, overload

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from reins.agent.signature import Callback, Function, Signature
from reins.bound.runtime import ThreadForEachCall
from reins.contract.tools import AnyTool, ProviderTool, ToolSpec, WebSearch
from reins.events.json import Json, checked_json, json_text
from reins.events.parts import Media, Part, Text

_PROBLEMS_NAMED = 10


class ToolError(Exception):
    """Raise it in a tool to give the model an error result that is exactly `content`."""

    def __init__(self, *content: str | Part) -> None:
        super().__init__(*content)
        self.content = [Text(text=each) if isinstance(each, str) else each for each in content]


class ToolRules(TypedDict, total=False):
    """The keywords that `reins.tool` and `Tool.from_schema` share."""

    needs_approval: bool | Function
    concurrent: bool
    idempotent: bool
    timeout: float | None
    strict: bool
    defer_loading: bool


class Tool:
    """A function with its `spec` and its rules, as `reins.tool` makes it. It is still callable."""

    def __init__(
        self,
        function: Function,
        *,
        name: str | None = None,
        description: str | None = None,
        needs_approval: bool | Function = False,
        concurrent: bool = False,
        idempotent: bool = False,
        timeout: float | None = None,
        strict: bool = False,
        defer_loading: bool = False,
    ) -> None:
        if not callable(function):
            raise TypeError(f"a tool is a function, not {type(function).__name__}")
        if not (isinstance(name, str | None) and isinstance(description, str | None)):
            raise TypeError("a tool's name and description are strings")
        if {*map(type, (concurrent, idempotent, strict, defer_loading))} != {bool}:
            raise TypeError("concurrent, idempotent, strict and defer_loading are True or False")
        if not (isinstance(needs_approval, bool) or callable(needs_approval)):
            raise TypeError("needs_approval is True, False or a function of the arguments")
        if not (timeout is None or (type(timeout) in (int, float) and 0 < timeout < math.inf)):
            raise ValueError(f"timeout must be a positive number of seconds or None: {timeout!r}")
        if isinstance(inner := function.func if isinstance(function, partial) else function, Tool):
            raise TypeError(f"{inner.spec.name} is a tool already: wrap the plain function")
        signature = function if isinstance(function, _Untyped) else Signature(function)
        self._function, self._signature = function, signature
        self._rule = Callback(needs_approval) if callable(needs_approval) else None
        self._provider_tool: ProviderTool | None = None
        description = signature.description if description is None else description
        self.spec: ToolSpec = ToolSpec(
            name or signature.name, description, signature.schema, strict, defer_loading
        )
        self.needs_approval = needs_approval
        self.concurrent = concurrent
        self.idempotent = idempotent
        self.timeout = timeout

    @classmethod
    def from_schema(
        cls,
        spec: ToolSpec | ProviderTool,
        function: Function,
        *,
        name: str | None = None,
        **rules: Unpack[ToolRules],
    ) -> Self:
        """A tool with a JSON Schema of your own, or one that a provider defines and you run.

        `function(args)`, or `function(args, run)`, gets a copy of the arguments as a dict, once
        they are found to fit the schema. A `ProviderTool` is called by the `name` in its
        definition, or else by its `type`; give `name` if its calls come under another.
        """
        if isinstance(spec, ProviderTool):
            given = spec.definition
            schema = given.get("input_schema") or given.get("parameters") or {}
            called = ToolSpec(name or given.get("name") or given.get("type", ""), "", schema)
            made = cls.from_schema(called, function, **rules)
            made._provider_tool = spec
            return made
        if not (isinstance(spec, ToolSpec) and (name or spec.name)):
            raise TypeError("from_schema takes a ToolSpec or a ProviderTool that has a name")
        rules = {"strict": spec.strict, "defer_loading": spec.defer_loading, **rules}
        return cls(_Untyped(spec, function), name=name, **rules)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._function(*args, **kwargs)

    def __repr__(self) -> str:
        return f"<Tool {self.spec.name}>"


@overload
def tool(function: Function, /, **options: Any) -> Tool: ...
@overload
def tool(
    *, name: str | None = None, description: str | None = None, **rules: Unpack[ToolRules]
) -> Callable[[Function], Tool]: ...
def tool(function: Function | None = None, /, **options: Any) -> Any:
    """Give a function another `name` or `description`, or rules. It works as a decorator.

    With `needs_approval`, a call pauses the run until someone decides. It is `True`, or a
    `rule(args)` or `rule(args, run)` that says which calls wait. Calls run one at a time, in order,
    but those of `concurrent` tools that stand side by side run at once. An `idempotent` tool is run
    again when a crash left its call without a result. `timeout` is in seconds. `strict` and
    `defer_loading` are those of `ToolSpec`.
    """
    return partial(Tool, **options) if function is None else Tool(function, **options)


class _Untyped(Callback):
    """What stands for a `Signature` where the schema is given."""

    def __init__(self, spec: ToolSpec, function: Function) -> None:
        super().__init__(function)
        self.name, self.description, self.schema = spec.name, spec.description, spec.input_schema

    def validate(self, args: Json) -> Json:
        from reins.schemas.validate import problems_with

        if problems := problems_with(values := checked_json(args), self.schema):
            raise ToolError(f"The arguments are not valid: {_in_words(problems)}")
        return cast("Json", values)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)


AgentTool = Function | ProviderTool | WebSearch
"""What an agent's `tools=` lists."""


class Toolbox:
    """The tools of a run: those that it can call, and all that the model is offered."""

    def __init__(self, tools: Iterable[AgentTool]) -> None:
        self.by_name: dict[str, Tool] = {}
        offers: dict[str, AnyTool] = {}
        for given in tools:
            if isinstance(given, ToolSpec):
                raise TypeError(f"{given.name!r} needs a function: use Tool.from_schema")
            if isinstance(given, ProviderTool | WebSearch):
                offer: AnyTool = given
            else:
                tool = given if isinstance(given, Tool) else Tool(given)
                if self.by_name.setdefault(tool.spec.name, tool) is not tool:
                    raise ValueError(f"two tools are named {tool.spec.name!r}")
                offer = tool._provider_tool or tool.spec
            # Several functions may answer the calls of one provider's tool.
            offers[offer.name if isinstance(offer, ToolSpec) else repr(offer)] = offer
        self.offered = list(offers.values())


async def invoke(call: partial[Any], threads: list[Future[Any]] | None = None) -> Any:
    """Make the call without blocking the loop. What a generator yields is given as a list.

    `threads` is given the work that goes on even if this is cancelled.
    """
    in_thread = partial(_in_thread, started=[] if threads is None else threads)
    value = call() if inspect.iscoroutinefunction(call) else await in_thread(call)
    if inspect.isawaitable(value):
        value = await value
    if inspect.isasyncgen(value):
        return [item async for item in value]
    return await in_thread(partial(list, value)) if inspect.isgenerator(value) else value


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
    problems = error.errors(include_input=False, include_url=False)
    return _in_words([(each["loc"], each["msg"]) for each in problems])


def _in_words(problems: Sequence[tuple[Sequence[str | int], str]]) -> str:
    named = problems[:_PROBLEMS_NAMED]
    return "; ".join(f"{'.'.join(map(str, at)) or 'the value'}: {what}" for at, what in named)


async def _in_thread(call: partial[Any], started: list[Future[Any]]) -> Any:
    def guarded() -> Any:
        try:
            return call()
        except StopIteration as error:  # A future cannot carry it, and would never end.
            raise RuntimeError("the tool raised StopIteration") from error

    if sys.platform == "emscripten":  # It has no threads.
        return guarded()
    # The loop's own pool is small, and slow tools in it would hold up each other and DNS.
    threads = ThreadForEachCall("reins-tool", daemon=False)
    started.append(threads.submit(contextvars.copy_context().run, guarded))
    return await asyncio.wrap_future(started[-1])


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
