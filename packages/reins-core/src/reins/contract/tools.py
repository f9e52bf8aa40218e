"""Tools as the model is told of them: the caller's functions, and a provider's own."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from reins.contract.errors import LoweringError
from reins.events.json import Json, check_bounded, checked_json


def check_writable(value: object, what: str) -> None:
    """Refuse a schema or a setting that is cyclic, too deep or too large, or holds a set."""
    try:
        check_bounded(value)
    except ValueError as error:
        raise LoweringError(f"{what} {error}") from None


@dataclass(frozen=True, slots=True)
class ToolSpec:
    """A tool's name, purpose and JSON Schema.

    With `strict`, the provider holds the arguments to the schema. With `defer_loading`, the model
    sees the tool only once a result refers to it with a `ToolReference`.
    """

    name: str
    description: str = ""
    input_schema: Json = field(default_factory=lambda: {"type": "object", "properties": {}})
    strict: bool = False
    defer_loading: bool = False

    def __post_init__(self) -> None:
        check_writable(self.input_schema, f"the input_schema of tool {self.name!r}")


@dataclass(frozen=True, slots=True)
class ProviderTool:
    """A tool that a provider defines, as its entry in the `tools` of the protocol named `api`.

    On any other protocol it is left out or `stand_ins` take its place, and that is reported.
    """

    api: str
    definition: Json
    stand_ins: "Sequence[ToolSpec | WebSearch]" = field(default=(), repr=False, compare=False)

    def __post_init__(self) -> None:
        if not (isinstance(self.api, str) and isinstance(self.definition, dict)):
            raise LoweringError("a ProviderTool takes a protocol's name and a dict")
        check_writable(self.definition, "a ProviderTool's definition")
        try:
            object.__setattr__(self, "definition", checked_json(self.definition))
        except ValueError as error:
            raise LoweringError(f"a ProviderTool's definition is not JSON: {error}") from None


@dataclass(frozen=True, slots=True, kw_only=True)
class WebSearch:
    """The provider's own web search, wherever it has one. An option that it lacks is reported."""

    max_uses: int | None = None
    allowed_domains: Sequence[str] = ()
    blocked_domains: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not (self.max_uses is None or (type(self.max_uses) is int and self.max_uses > 0)):
            raise LoweringError(f"max_uses must be a positive integer, not {self.max_uses!r}")
        for name in ("allowed_domains", "blocked_domains"):
            domains = getattr(self, name)
            if not (isinstance(domains, list | tuple) and all(type(x) is str for x in domains)):
                raise LoweringError(f"{name} must be a list of strings, not {domains!r}")
            object.__setattr__(self, name, tuple(domains))
        if self.allowed_domains and self.blocked_domains:
            raise LoweringError("give allowed_domains or blocked_domains, not both")


AnyTool = ToolSpec | ProviderTool | WebSearch
"""What `tools=` lists."""
