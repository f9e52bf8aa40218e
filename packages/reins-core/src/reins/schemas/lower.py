"""The schemas of one request, as its target takes them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from reins.contract.capabilities import Capabilities
from reins.contract.errors import LoweringError
from reins.contract.request import Reshaping
from reins.contract.tools import ToolSpec
from reins.events.json import Json, check_bounded, checked_json, json_bytes, json_text, parse_json
from reins.schemas.dialects import Dialect, Form, NoSuchForm, dialect_of
from reins.schemas.fit import fit
from reins.schemas.lowered import LoweredSchemas
from reins.schemas.references import MEASURES
from reins.schemas.tree import words

Adjust = Callable[[str, str], None]
"""Reports a change, by its reason code and a detail."""

_OUTPUT = "output_schema"
# With its references written out, any schema may grow to three times its size. These bytes are for
# those that need more, in the order of the tools, up to eight times their size.
_SPARE_BYTES, _MOST_SPARE_PER_BYTE = 16_000, 5
_DESCRIBED = words("""description minimum maximum exclusiveMinimum exclusiveMaximum multipleOf
    minLength maxLength maxItems""")


class _Takes(NamedTuple):
    dialect: Dialect | None
    strict_tools: bool
    no_output: str
    """Why the output schema cannot go in its slot, if it cannot."""


class _Sent(NamedTuple):
    schema: Json
    changes: str = ""
    reshaping: Reshaping | None = None
    uses: tuple[int, ...] = ()
    """Of each thing in the dialect's budget."""
    spent: int = 0
    """Of the request's spare bytes."""


def lower_schemas(
    tools: Sequence[ToolSpec],
    given_output: Json | None,
    dialect: str | None,
    profile: Capabilities,
    adjust: Adjust,
    *,
    has_own_tools: bool = False,
) -> LoweredSchemas:
    """`dialect` is the protocol's `Rules.schemas`. The profile can narrow it."""
    no_output = ""
    if not profile.structured_output:
        no_output = "the model does not take it"
    elif (tools or has_own_tools) and not profile.schema_beside_tools:
        no_output = "the model does not take it beside tools"
    # Gemini's strictness is a mode of the request, which its encoder decides on.
    strict = profile.strict_tools and (dialect in (None, "gemini") or profile.structured_output)
    forms = dialect_of(dialect, profile) if dialect else None
    takes = _Takes(forms, strict, no_output)
    request = _Request(takes, adjust)
    # The output draws on the budget first. Without it, its schema would only be text in the prompt.
    output, is_strict = (None, True) if given_output is None else request.output(given_output)
    instruction = None
    if output is None and given_output is not None:
        instruction = (
            f"Give your final answer as JSON alone, in this schema: {json_text(given_output)}"
        )
    offered, reshapings, same_shape = [], {}, {}
    for tool in tools:
        name, schema = tool.name, tool.input_schema
        sent, strict = request.tool(name, schema, tool.strict)
        if profile.binds_reasoning and _lacks_only_its_draft(sent.schema, schema):
            sent = sent._replace(schema=schema)
        elif profile.binds_reasoning and strict and _shape_of(sent.schema) == _shape_of(schema):
            same_shape[name] = schema
        offered.append(replace(tool, input_schema=sent.schema, strict=strict))
        if sent.reshaping:
            reshapings[name] = sent.reshaping
    slot, reshaping = (output.schema, output.reshaping) if output else (None, None)
    given = {tool.name: tool.input_schema for tool in tools}
    return LoweredSchemas(
        offered, slot, is_strict, instruction, reshapings, reshaping, same_shape, given
    )


def _lacks_only_its_draft(sent: Json, given: Json) -> bool:
    """Whether the only change is that `$schema` was dropped.

    Such a schema is sent as it was given, since a changed tool voids the reasoning bound to it.
    MCP and Zod name draft-07, and @ai-sdk/anthropic passes a tool's `$schema` on as it is.
    """
    rest = {key: value for key, value in given.items() if key != "$schema"}
    return "json-schema.org/draft-0" in str(given.get("$schema")) and sent == rest


def _shape_of(value: Any) -> Any:
    """A schema less what strict mode always changes: it closes objects, and describes bounds."""
    if isinstance(value, dict):
        return [
            (key, _shape_of(inner))
            for key, inner in value.items()
            if (key, inner) != ("additionalProperties", False)
            and (key not in _DESCRIBED or isinstance(inner, dict))
        ]
    return [_shape_of(each) for each in value] if isinstance(value, list) else value


class _Request:
    """Gives each schema the strictest form that it has, while the budget lasts."""

    def __init__(self, takes: _Takes, adjust: Adjust) -> None:
        self.takes = takes
        self.adjust = adjust
        self.used: Counter[str] = Counter()
        self.spare = _SPARE_BYTES

    def tool(self, name: str, schema: Json, strict: bool) -> tuple[_Sent, bool]:
        dialect = self.takes.dialect
        if dialect is None:
            return _Sent(schema), strict
        if strict:
            sent: _Sent | str = "the model does not take it"
            if self.takes.strict_tools:
                sent = self._send(name, schema, dialect.strict_tool, dialect, is_tool=True)
            if isinstance(sent, _Sent):
                return sent, True
            self.adjust("ignored_setting", f"strict, on tool {name!r}: {sent}")
        sent = self._send(name, schema, dialect.tool, None, is_tool=True)
        assert isinstance(sent, _Sent)  # Every schema has a form that is not strict.
        return sent, False

    def output(self, schema: Json) -> tuple[_Sent | None, bool]:
        dialect, why = self.takes.dialect, self.takes.no_output
        if not why:
            if dialect is None:
                return _Sent(schema), True
            sent = self._send(_OUTPUT, schema, dialect.output, dialect, is_tool=False)
            if isinstance(sent, _Sent):
                return sent, True
            why = sent
            if dialect.loose_output is not None:
                self.adjust("ignored_setting", f"strict, on {_OUTPUT}: {why}")
                sent = self._send(_OUTPUT, schema, dialect.loose_output, None, is_tool=False)
                assert isinstance(sent, _Sent)
                return sent, False
        self.adjust("schema_in_prompt", f"{_OUTPUT}: {why}")
        return None, False

    def _send(
        self, owner: str, schema: Json, form: Form, enforcer: Dialect | None, *, is_tool: bool
    ) -> _Sent | str:
        """The schema in `form`, or why it cannot be sent so."""
        budget = (
            [x for x in enforcer.budget if is_tool or x[0] != "strict tools"] if enforcer else []
        )
        try:
            written = json_bytes(schema)
            spare = min(self.spare, _MOST_SPARE_PER_BYTE * len(written)) if form.inlined else 0
            sent = _fitted(written, form, is_tool, tuple(x for x, _ in budget), spare)
        except (LoweringError, ValueError) as error:
            what = f"the input_schema of tool {owner!r}" if is_tool else owner
            raise LoweringError(f"{what} cannot be sent: {error}") from None
        if isinstance(sent, str):
            return sent
        for (measure, most), count in zip(budget, sent.uses, strict=True):
            if self.used[measure] + count > most:
                return f"the schema at # takes the request past {most} {measure}"
        self.used.update({x: count for (x, _), count in zip(budget, sent.uses, strict=True)})
        self.spare -= sent.spent
        if sent.changes:
            self.adjust("changed_schema", f"{owner}: {sent.changes}")
        return sent


@lru_cache(maxsize=1024)
def _fitted(
    written: bytes, form: Form, is_tool: bool, measures: tuple[str, ...], spare: int
) -> _Sent | str:
    """Cached, for an application that offers other tools at each turn."""
    check_bounded(given := parse_json(written))
    try:
        tree, changes, reshaping, spent = fit(given, form, is_tool=is_tool, spare=spare)
    except NoSuchForm as obstacle:
        return str(obstacle)
    check_bounded(tree)
    uses = tuple(MEASURES[each](tree) for each in measures)
    return _Sent(checked_json(tree), changes, reshaping, uses, spent)
