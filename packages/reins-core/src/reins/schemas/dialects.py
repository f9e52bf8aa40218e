"""The part of JSON Schema that each provider takes, as data, with its sources."""

from functools import cache
from typing import NamedTuple

from reins.contract.capabilities import Capabilities
from reins.schemas.tree import COMBINATORS, STANDARD, Schema, words


class NoSuchForm(Exception):
    """In this form the schema would be rejected, or would shut out a valid answer."""

    def __init__(self, node: Schema, has: str) -> None:
        super().__init__(f"the schema has {has} at #{node.at}")


class Form(NamedTuple):
    """What a schema must be like in one place of a request. By default, anything goes."""

    keywords: frozenset[str] | None = None
    """The only keywords that are taken. Any other is moved into the description."""
    without: frozenset[str] = frozenset()
    """Keywords that are moved there in any case."""
    ignores_others: bool = False
    """The host drops other keywords in silence. So titles, and a closed top, are not described."""
    formats: frozenset[str] | None = None
    bad_patterns: str = ""
    """Finds what a `pattern` must not use."""
    most_min_items: int | None = None
    most_repeats: int | None = None
    """The largest bound on the length of a string or an array."""
    not_at_the_top: tuple[str, ...] = ()
    object_at_the_top: bool = False
    property_characters: str = ""
    """What the name of a property at the top is made of, up to 64 of them."""
    array_items: bool = False
    """Each array has `items`."""
    inlined: bool = False
    lone_references: bool = False
    """Nothing stands beside a `$ref`."""
    typed_literals: bool = False
    """`enum` and `const` have a `type` beside them."""
    explicit_types: bool = False
    """Each property and each alternative has a `type`, and none stands beside `anyOf`."""
    single_types: bool = False
    """`type` is never a list, and an `enum` holds only strings."""
    required_loops: bool = True
    """A definition can hold itself in a required property."""
    closed: bool = False
    """A grammar is made of it: each value has a type, and each object lists all its properties."""
    all_required: bool = False
    loops: bool = True
    limits: tuple[tuple[str, int], ...] = ()
    """The most of each of `sizes.MEASURES` in one schema."""


class Dialect(NamedTuple):
    tool: Form = Form()
    strict_tool: Form = Form()
    output: Form = Form()
    loose_output: Form | None = None
    """The output slot also takes a schema that it does not enforce."""
    budget: tuple[tuple[str, int], ...] = ()
    """The most of each of `sizes.MEASURES` in all the enforced schemas of one request."""


_EVERYWHERE = words("""type enum const anyOf $ref $defs title description properties required
    additionalProperties items minItems format pattern""")
_FORMATS = words("date-time time date duration email hostname ipv4 ipv6 uuid")
_LOOKAROUND = r"\(\?<?[=!]"
_UNICODE_PROPERTY = r"\\[pP]\{"

# Keywords and formats: `transform_schema` in anthropic 2.25.0. Patterns: what pydantic-ai 2.82.0
# found on Bedrock. Property names: github.com/decocms/studio/pull/6874. Loops:
# `supportsNativeStructuredOutputSchema` in @ai-sdk/anthropic. The budget:
# github.com/elizaOS/eliza/issues/16499. An array as the output is recorded, and so is a 400 for
# 16 unions.
_CLAUDE_TOP = Form(not_at_the_top=COMBINATORS, property_characters="a-zA-Z0-9_.-")
_CLAUDE_OUTPUT = Form(
    keywords=_EVERYWHERE | {"default", "$schema"},
    formats=_FORMATS | {"uri"},
    bad_patterns=rf"{_LOOKAROUND}|\\[0-9bB]|\\k<|\(\?P=",
    most_min_items=1,
    closed=True,
    loops=False,
)
_CLAUDE = Dialect(
    tool=_CLAUDE_TOP,
    strict_tool=_CLAUDE_OUTPUT._replace(
        not_at_the_top=COMBINATORS, property_characters=_CLAUDE_TOP.property_characters
    ),
    output=_CLAUDE_OUTPUT,
    budget=(("strict tools", 20), ("optional properties", 24), ("unions", 15)),
)

# Keywords, formats and lookaround: pydantic-ai 2.82.0's transformer, which turns strict mode off
# for them. The limits: OpenAI's guide, as jsonschemaprofiles.unitvectorylabs.com has it.
_STRICT = Form(
    keywords=_EVERYWHERE
    | words("""maxItems minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum
    multipleOf"""),
    formats=_FORMATS,
    bad_patterns=f"{_LOOKAROUND}|{_UNICODE_PROPERTY}",
    not_at_the_top=(*COMBINATORS, "enum", "const", "not"),
    object_at_the_top=True,
    lone_references=True,
    typed_literals=True,
    closed=True,
    all_required=True,
    limits=(
        ("levels of objects", 10),
        ("properties", 5000),
        ("enum values", 1000),
        ("characters in names and values", 120_000),
        ("characters in an enum of over 250 values", 15_000),
    ),
)
# github.com/agigante80/actual-mcp-server/issues/293 does not say that strict mode was on.
_CHECKED = Form(
    bad_patterns=_UNICODE_PROPERTY,
    not_at_the_top=_STRICT.not_at_the_top,
    object_at_the_top=True,
    array_items=True,
)
_STRICT_FOR_BOTH = _STRICT._replace(keywords=_EVERYWHERE, loops=False)
# Ollama reads a tool into structs with these fields, and drops the rest before the model sees it
# (`ToolProperty` in its api/types.go, 0.33.0).
_OLLAMA_TOOL = Form(
    keywords=words("anyOf type items description enum properties required $defs $ref"),
    ignores_others=True,
    inlined=True,
    typed_literals=True,
)
# The fields of `Schema` in google-genai 3.12.0, where `type` is one word and `enum` holds strings.
_OPENAPI = Form(
    keywords=words("""type format title description enum items minItems maxItems properties required
    minProperties maxProperties minLength maxLength pattern anyOf default minimum maximum"""),
    formats=words("date-time enum float double int32 int64"),
    inlined=True,
    array_items=True,
    typed_literals=True,
    single_types=True,
)
# Measured on llama.cpp 9222 and Ollama 0.24.0, which share a converter. Past these limits the first
# answers 400 or enforces nothing, and the second crashes.
_GBNF = Form(
    bad_patterns="|".join(
        (
            r"^[^^]|[^$]$|[^\[]\^|\$.",  # Any anchors but one at each end.
            r'[\\"]|\(\?|[*+?}]\?',  # Escapes, quotes, special groups and lazy repeats.
            r"[{,]\d{4}",
        )
    ),
    most_repeats=1000,  # Builds fail from about 2,000, and some on a product of two bounds.
)
# Where an array has no `items`, a template finds the method of that name, and fails.
_GBNF_TOOL = _GBNF._replace(array_items=True)

DIALECTS = {
    "claude": _CLAUDE,
    "converse": _CLAUDE,
    "openai": Dialect(_CHECKED, _STRICT, _STRICT, _CHECKED),
    # What suits both, since a gateway may check the request as Messages before it translates it.
    "openai behind claude": Dialect(
        _CHECKED._replace(property_characters=_CLAUDE_TOP.property_characters),
        _STRICT_FOR_BOTH._replace(property_characters=_CLAUDE_TOP.property_characters),
        _STRICT_FOR_BOTH,
        budget=_CLAUDE.budget,
    ),
    # Other hosts of OpenAI's protocols copy its strict mode, but not its checks.
    "compatible": Dialect(Form(), _STRICT, _STRICT, Form()),
    # `response_json_schema` in google-genai has the rule on loops, and lets any keyword be sent.
    "gemini": Dialect(output=Form(required_loops=False)),
    # An output's property with a title and no type, as pydantic writes `Any`, is a 500.
    "ollama": Dialect(_OLLAMA_TOOL, _OLLAMA_TOOL, _GBNF._replace(explicit_types=True)),
    "llama.cpp": Dialect(_GBNF_TOOL, _GBNF_TOOL, _GBNF),
    "openapi": Dialect(_OPENAPI, _OPENAPI, Form(required_loops=False)),
    "any": Dialect(),
}


def dialect_of(of_protocol: str, profile: Capabilities) -> Dialect:
    """Many makers' models are served on OpenAI's protocols, so there the profile chooses."""
    name = of_protocol
    if name == "openai":
        usual = "any" if profile.any_schema else "openai" if profile.validates else "compatible"
        name = profile.schema_dialect or usual
    elif name == "claude" and profile.schema_dialect == "llama.cpp":  # It copies Messages too.
        name = "llama.cpp"
    elif name == "claude" and profile.family == "gpt":  # LiteLLM passes the schemas on as they are.
        name = "openai behind claude"
    return _narrowed(
        name,
        profile.standard_schema_keywords,
        profile.inline_references,
        profile.explicit_schema_types,
        profile.unions_at_the_top,
        tuple(profile.rejected_schema_keywords),
    )


@cache
def _narrowed(
    name: str,
    standard: bool,
    inlined: bool,
    explicit: bool,
    unions: bool,
    rejected: tuple[str, ...],
) -> Dialect:
    def narrowed(form: Form) -> Form:
        form = form._replace(without=form.without.union(rejected))
        if standard and form.keywords is None:
            form = form._replace(keywords=STANDARD)
        if explicit:
            form = form._replace(explicit_types=True, inlined=True, lone_references=True)
        return form._replace(object_at_the_top=form.object_at_the_top or explicit)

    def of_tool(form: Form) -> Form:
        form = narrowed(form._replace(inlined=form.inlined or inlined))
        # A chat template shows the properties at the top, and no choice between shapes.
        top = form.not_at_the_top or (COMBINATORS if form.inlined or not unions else ())
        return form._replace(not_at_the_top=top)

    row = DIALECTS[name]
    loose = None if row.loose_output is None else narrowed(row.loose_output)
    return Dialect(
        of_tool(row.tool), of_tool(row.strict_tool), narrowed(row.output), loose, row.budget
    )
