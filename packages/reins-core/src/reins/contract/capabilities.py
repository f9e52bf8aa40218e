"""All that is known of one model at one host: its profile. Each fact has one field."""

# Working out so many types at import would slow every start, and few programs need them.
from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from typing import Annotated, Any, Literal, Self, get_args, get_type_hints

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from reins.contract.advice import did_you_mean
from reins.contract.model import Effort
from reins.events.apis import CHAT, CONVERSE, GEMINI, MESSAGES, OLLAMA, RESPONSES

Source = Literal["default", "guess", "host", "family", "catalogue", "model", "learned", "caller"]
"""Where a fact came from."""
Facts = Mapping[str, Any]
"""Values for some fields of a profile."""
Count = Annotated[int, Field(gt=0)]
MediaKind = Literal["image", "document", "audio", "video"]
LinkKind = Literal[MediaKind, "file_id", "bucket", "youtube"]

Cause = Literal[
    "bad_key",
    "balance",
    "rate",
    "too_large_for_rate",
    "busy",
    "overflow",
    "too_many_bytes",
    "policy",
    "no_model",
    "reasoning",
    "bad_output",
    "invalid",
    "permanent",
]
"""What went wrong. `wire/failures.py` gives each its class of error."""

ChatEffort = Literal[
    "reasoning_effort",  # The level, or "none", in that field.
    "none_or_default",  # That field, which takes only those two words.
    "reasoning_object",  # The level under `reasoning`.
    # The rest are switches. `reasoning_effort` goes beside one if the model has several levels.
    "thinking_switch",  # `thinking.type`
    "reasoning_switch",  # `reasoning.enabled`
    "enable_thinking",  # That field.
    "template_kwargs",  # Variables of the model's chat template.
]
Search = Literal[
    "own",  # The protocol's own, as its maker has it. On Converse that is Nova's.
    # On Responses:
    "bare",  # A `web_search` tool with no options.
    "domains",  # One that lists domains at its top.
    # On Chat:
    "server_tool",  # OpenRouter's `openrouter:web_search` among the tools.
    "browser_search",  # A tool of that type.
    "search_tool",  # A tool of the type `web_search`, which has to be enabled.
    "enable_search",  # That field.
    "search_settings",  # The model always searches, and that field narrows it.
    "domain_filter",  # The model always searches, and `search_domain_filter` narrows it.
]


class Only:
    """Marks a field that is about the form of these protocols. Stated for another, it warns."""

    def __init__(self, *apis: str) -> None:
        self.apis = apis


class NotOn(Only):
    """Marks a field that these protocols settle themselves, as Ollama's does by having no links."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Capabilities:
    """What a model takes at its host. `capabilities=` can set any of its facts."""

    # == What the model takes ==

    context_window: Count = 128_000
    """The most tokens in one request."""
    max_output_tokens: Count = 16_384
    """The most tokens in one reply."""
    reasoning: bool = False
    """It can be asked to think, with `effort`."""
    efforts: tuple[Effort, ...] = ("low", "medium", "high")
    """The values of `effort` that it takes. With `none`, thinking can be turned off."""
    thinking_budget: Annotated[bool, NotOn(RESPONSES, OLLAMA)] = False
    """It takes a budget of thinking tokens. On Messages, Converse and Gemini, effort is sent so."""
    binds_reasoning: bool = False
    """Its signatures hold only under the system prompt, tools and history that they had."""
    images: bool = False
    """It takes images."""
    documents: Annotated[bool, NotOn(OLLAMA)] = False
    """It takes documents, such as PDFs."""
    audio: Annotated[bool, NotOn(MESSAGES, OLLAMA)] = False
    """It takes sound."""
    video: Annotated[bool, NotOn(MESSAGES, RESPONSES, OLLAMA)] = False
    """It takes video."""
    mid_conversation_system: Annotated[bool, NotOn(GEMINI)] = False
    """It takes, and heeds, a system message after the first turn."""
    prefill: Annotated[bool, NotOn(RESPONSES, GEMINI, OLLAMA)] = False
    """It continues a history that ends in its own turn."""
    sampling: bool = True
    """It takes `temperature`, at least while it is not thinking."""
    forced_tool_choice: Annotated[bool, NotOn(OLLAMA)] = True
    """It can be made to call a tool."""
    structured_output: bool = True
    """It can be held to an output schema."""
    deferred_tools: Annotated[bool, NotOn(CHAT, GEMINI, CONVERSE, OLLAMA)] = False
    """It takes tools that are hidden until a result refers to them."""

    # == The order and shape of a history ==

    chat_template: Literal["unused", "known", "unknown"] = "unused"
    """Whether the host writes the prompt with the model's own template, and we know its rules.

    Under an `unknown` one, a reply that this very model wrote keeps its ids and stays one turn.
    """
    call_ids: Literal["usual", "plain", "nine_characters"] = "usual"
    """Legal call ids: the protocol's own, none with `.` or `:`, or nine letters or digits."""
    tool_names: Literal["usual", "letter_first", "no_hyphen"] = "usual"
    """Legal names of tools: the protocol's own, those that begin with a letter or `_`, or only
    letters, digits and `_`."""
    takes_tools: bool = True
    """It can be offered tools. Otherwise the calls and results of a history go as text."""
    system_role: bool = True
    """It takes a system prompt. Otherwise that opens the first user message."""
    starts_with_user: Annotated[bool, NotOn(MESSAGES, GEMINI, CONVERSE)] = False
    """The first message after the system prompt must be the user's."""
    alternates: bool = False
    """Two user messages, or two of the model's, cannot follow each other."""
    user_after_results: bool = True
    """A user message can follow results with no model turn between."""
    documents_after_results: Annotated[bool, NotOn(OLLAMA)] = True
    """That message can hold a document."""
    calls_last: Annotated[bool, NotOn(CHAT, OLLAMA)] = False
    """Nothing may stand between a turn's calls and their results."""
    one_call_per_turn: bool = False
    """A turn can hold only one call, so parallel calls go one after another."""
    text_beside_calls: bool = True
    """Text is shown in a turn that has calls. Otherwise it gets a turn of its own."""
    joins_model_turns: bool = False
    """The server reads the model's neighbouring turns as one, so only a user turn parts them."""
    shows_tools: bool = True
    """Its template shows each tool's whole schema. Otherwise the system prompt lists them."""
    hidden_parameters: str = ""
    """Finds the JSON Pointer of a parameter or an `enum` that its template leaves out.

    The system prompt gives the whole schema of a tool that has one.
    """
    shows_calls: bool = True
    """Its template shows the calls of a history, and not only their results."""
    user_ends_reasoning: bool = False
    """All reasoning before the last user message is hidden, so notes must not be such messages."""
    template_tags: tuple[str, ...] = ()
    """Tags at which the template cuts the model's text, or fails. Each starts with `<`."""
    null_content: Annotated[bool, Only(CHAT)] = True
    """A turn that has only calls can have `null` as its text."""
    prefix_flag: Annotated[bool, Only(CHAT)] = False
    """A last assistant message is continued if it has `prefix`."""
    typed_messages: Annotated[bool, Only(RESPONSES)] = False
    """Every message must say that its `type` is `message`."""
    reads_as_chat: Annotated[bool, Only(RESPONSES)] = False
    """The server makes Chat messages of the items. So a turn's texts go as one message before its
    calls, and content that is only text goes as a string."""
    developer_role: Annotated[bool, Only(RESPONSES)] = False
    """A reasoning model takes notes in that role."""
    error_flag: Annotated[bool, NotOn(CHAT, RESPONSES, OLLAMA)] = True
    """A result can be marked as failed. Otherwise its text says so."""

    # == Media ==

    links: Annotated[tuple[LinkKind, ...], NotOn(OLLAMA)] = get_args(LinkKind)
    """The links that the host follows: public URLs by kind of media, the ids of its own files,
    `s3://` or `gs://` buckets, and YouTube."""
    result_media: Annotated[tuple[MediaKind, ...], NotOn(CHAT, OLLAMA)] = get_args(MediaKind)
    """The media that a result can hold. Any other follows the results, in a user message."""
    media_in_failed_results: Annotated[bool, NotOn(MESSAGES, CHAT, OLLAMA)] = True
    """A failed result can hold that media too."""
    input_files: Annotated[Literal["none", "pdf", "office"], NotOn(OLLAMA)] = "office"
    """The documents that can be sent as bytes. `office` includes PDFs."""
    takes_gif: Annotated[bool, NotOn(OLLAMA)] = True
    """A GIF is among the images that it reads."""
    rejected_media: tuple[str, ...] = ()
    """Media types that are a 400. A lesson also puts the digests of single files and links here."""
    most_images: Count | None = None
    """The most images in one request. `None` is the protocol's usual."""
    largest_image: Count | None = None
    """The most characters of base64 in one image. `None` is the protocol's usual."""
    largest_request: Count | None = None
    """The most bytes in a request, to which its media is held. `None` is the protocol's usual."""
    relays_media: Annotated[bool, Only(CHAT, RESPONSES)] = False
    """The host hands media on to Claude as it is, so Claude's limits are the usual ones."""
    input_audio: Annotated[bool, Only(RESPONSES)] = False
    """A user message can hold a part of that type."""
    document_url: Annotated[bool, Only(CHAT)] = False
    """A document goes in a part of that type."""
    video_url: Annotated[bool, Only(CHAT)] = False
    """It takes video, in a part of that type."""

    # == Settings ==

    reasons_by_default: Annotated[bool, Only(CHAT, RESPONSES)] = True
    """A reasoning model reasons when no effort is stated."""
    off_is_harmless: bool = False
    """The host takes `effort="none"` for any model, so it is sent for one that is not known."""
    samples_while_reasoning: bool = True
    """It takes sampling settings while it reasons."""
    forces_while_reasoning: Annotated[bool, NotOn(OLLAMA)] = True
    """It takes a forced tool while it reasons."""
    least_output_tokens: Count = 1
    """A lower `max_tokens` is a 400."""
    lowest_temperature: float = 0.0
    """A lower one is a 400."""
    highest_temperature: float = 2.0
    """A higher one is a 400."""
    lowest_top_p: float = 0.0
    """A lower one is a 400."""
    highest_top_p: float = 1.0
    """A higher one is a 400."""
    top_p_beside_temperature: bool = True
    """It takes both at once."""
    greedy_top_p: Annotated[bool, Only(CHAT, RESPONSES)] = True
    """At a temperature of 0 it takes any `top_p`. Otherwise that must be stated, as 1."""
    takes_stop: Annotated[bool, NotOn(RESPONSES)] = True
    """It takes stop sequences."""
    most_stops: Annotated[int | None, NotOn(RESPONSES)] = None
    """The most stop sequences that it takes."""
    seed_key: Annotated[
        Literal["seed", "random_seed"] | None, NotOn(MESSAGES, RESPONSES, CONVERSE)
    ] = "seed"
    """The name of the seed, if it takes one."""
    output_limit_key: Annotated[Literal["max_tokens", "max_completion_tokens"], Only(CHAT)] = (
        "max_tokens"
    )
    """The name of the limit on output."""
    service_tiers: Annotated[
        tuple[str, ...], Only(CHAT, RESPONSES, MESSAGES, GEMINI, CONVERSE)
    ] = ()
    """The values of `service_tier` that the host takes."""
    reasoning_summaries: Annotated[bool, Only(RESPONSES)] = True
    """It can be asked for a summary of its reasoning."""
    rejected_fields: tuple[str, ...] = ()
    """Fields of the body that are a 400, by path, such as `store` or `options.seed`.

    It is for what no other field here can say. `request_options` can still set them.
    """
    stream_options: Annotated[bool, Only(CHAT)] = True
    """It takes `stream_options`."""
    chat_effort: Annotated[ChatEffort, Only(CHAT)] = "reasoning_effort"
    """How effort is sent."""
    converse_effort: Annotated[
        Literal[
            "unknown",
            "claude",
            "object",
            "reasoning_effort",
            "reasoning_config",
            "reasoning",
            "switch",
        ],
        Only(CONVERSE),
    ] = "unknown"
    """The form in which the family takes `effort`."""
    thinking_off: Annotated[Literal["disabled", "between_tools"], Only(MESSAGES, CONVERSE)] = (
        "disabled"
    )
    """The type of `thinking` that turns it off."""
    omits_thinking: Annotated[bool, Only(MESSAGES, CONVERSE)] = False
    """The text of its thinking is empty unless a summary is asked for."""

    # == Tools ==

    heeds_tool_choice: Annotated[bool, NotOn(CONVERSE, OLLAMA)] = True
    """It honours `tool_choice="none"`. Otherwise the tools are left out instead."""
    heeds_parallel_tool_calls: Annotated[bool, NotOn(GEMINI, OLLAMA)] = True
    """It honours `parallel_tool_calls`."""
    names_a_forced_tool: Annotated[bool, Only(CHAT)] = True
    """`tool_choice` can name a tool. Otherwise that tool alone is offered, and `required`."""
    chat_tools_while_reasoning: Annotated[bool, Only(CHAT)] = True
    """It takes tools over Chat at an effort other than none."""
    tools_at_default_effort: Annotated[bool, Only(CHAT)] = False
    """A model that takes no effort beside tools still reasons there if none is stated."""
    additional_tools: Annotated[bool, Only(RESPONSES)] = False
    """An item of that type makes a deferred tool available."""
    streams_tools: Annotated[bool, Only(CONVERSE)] = True
    """It takes tools in a streamed request. Otherwise such a reply comes whole."""
    web_search: Annotated[Search | None, NotOn(OLLAMA)] = "own"
    """How a web search is asked for, if there is one."""
    rejected_tool_types: Annotated[tuple[str, ...], Only(MESSAGES)] = ()
    """How the types of Anthropic's tools begin that the host does not have."""
    tool_betas: Annotated[tuple[tuple[str, str], ...], Only(MESSAGES)] = ()
    """How a tool's type begins, and a beta that it needs at this host only."""
    combines_tools: Annotated[bool, Only(GEMINI)] = True
    """Google's own tools can stand beside functions, as from Gemini 3."""
    google_tools: Annotated[bool, Only(GEMINI)] = True
    """It has Google's own tools, such as `googleSearch`."""

    # == Reasoning that goes back ==

    plain_reasoning: Annotated[bool, Only(CHAT, RESPONSES)] = True
    """Reasoning that is only text, with no signature, has a slot to go back in."""
    chat_reasoning: Annotated[bool, Only(CHAT)] = True
    """The model takes its reasoning back, where a host has a slot for it."""
    reasoning_slot: Annotated[
        Literal["reasoning_content", "reasoning", "chunks", "think_tags"], Only(CHAT)
    ] = "reasoning_content"
    """Where reasoning goes back: in a field of that name, or in the content as chunks or tags."""
    needs_reasoning_content: Annotated[bool, Only(CHAT, MESSAGES)] = False
    """Every assistant message has that field, even if it is empty."""
    least_reasoning: Annotated[str, Only(CHAT)] = ""
    """What that field holds in a turn that has no reasoning."""
    loop_needs_reasoning: Annotated[bool, Only(CHAT)] = False
    """It can reason in a tool loop only if the loop began with its own reasoning."""
    keeps_reasoning: Annotated[
        (Literal["clear_thinking", "thinking.clear_thinking", "preserve_thinking"] | None),
        Only(CHAT),
    ] = None
    """The field without which the host leaves earlier turns' reasoning out of the prompt."""
    keeps_reasoning_apart: Annotated[bool, NotOn(CHAT, OLLAMA)] = False
    """Two pieces of signed reasoning that had something between them must not become neighbours."""
    unsigned_thinking: Annotated[bool, Only(MESSAGES)] = False
    """Thinking comes with no signature, and goes back with none."""
    signed_calls: Annotated[bool, Only(CHAT)] = False
    """The host passes Gemini's signatures on with each call."""
    unsigned_calls: Annotated[bool, Only(CHAT, GEMINI)] = False
    """A call needs no signature, as before Gemini 3."""

    # == Schemas ==

    strict_tools: bool = True
    """It takes `strict` on a tool, if it takes structured output at all."""
    any_schema: Annotated[bool, Only(CHAT, RESPONSES)] = False
    """A grammar enforces the schema, so it needs no strict form."""
    standard_schema_keywords: Annotated[bool, NotOn(OLLAMA)] = False
    """A keyword that is not JSON Schema's own, such as `nullable`, is a 400."""
    schema_beside_tools: bool = True
    """It takes an output schema in a request that has tools, and can still call them."""
    schema_dialect: Annotated[
        Literal["claude", "gemini", "llama.cpp", "ollama", "openai", "openapi"] | None,
        Only(CHAT, RESPONSES),
    ] = None
    """Whose rules for schemas hold behind one of OpenAI's protocols, if not the host's own."""
    inline_references: Annotated[bool, NotOn(OLLAMA)] = False
    """The model is not shown what a `$ref` in a tool refers to, so it is written out."""
    unions_at_the_top: Annotated[bool, NotOn(MESSAGES, CONVERSE, OLLAMA)] = True
    """A tool's schema can be a choice between shapes. Otherwise their properties are joined."""
    explicit_schema_types: bool = False
    """A property with no `type` is a 400, and so is a `type` beside `anyOf` or `$ref`."""
    rejected_schema_keywords: tuple[str, ...] = ()
    """Keywords that are a 400 in any schema. They are moved into the description."""
    response_format: Annotated[bool, Only(RESPONSES)] = False
    """`text.format` is ignored, and Chat's `response_format` works."""
    json_mode: Annotated[bool, Only(CHAT, RESPONSES, GEMINI, OLLAMA)] = False
    """It can be held to JSON with no schema. On Chat that also backs a schema in the prompt."""
    json_mode_while_reasoning: Annotated[bool, Only(CHAT, RESPONSES)] = True
    """That holds while the model reasons too."""

    # == The prompt cache ==

    long_cache: Annotated[bool, NotOn(GEMINI, OLLAMA)] = True
    """A prefix can be cached for an hour or more."""
    cache_options: Annotated[bool, Only(CHAT, RESPONSES)] = False
    """The model takes `prompt_cache_options`."""
    needs_markers: Annotated[bool, Only(CHAT, RESPONSES)] = False
    """The model caches only what is marked."""
    cache_control: Annotated[bool, Only(CHAT, MESSAGES)] = False
    """The host takes Anthropic's cache markers."""
    markers_on_messages: Annotated[bool, Only(CHAT)] = False
    """A message that is one text holds its marker itself, and not in a part."""
    top_level_cache: Annotated[bool, Only(MESSAGES)] = True
    """The body itself can hold a cache marker."""
    markers_on_tools: Annotated[bool, Only(MESSAGES)] = True
    """A tool can hold a cache marker."""
    cache_points: Annotated[Literal["nowhere", "after_text", "after_anything"], Only(CONVERSE)] = (
        "nowhere"
    )
    """Where a cache point can stand: after text only, or after tools, results and images too."""
    cache_key_header: Annotated[str, Field(pattern="^[a-z0-9_-]+$")] | None = None
    """The header, in lower case, by which the host routes a conversation to its warm cache."""
    cache_key_field: str | None = None
    """The field of the body that does so."""
    caches_instructions: Annotated[bool, Only(RESPONSES)] = True
    """That field is part of the cached prefix. Otherwise the system prompt opens the input."""
    tool_changes: Annotated[bool, Only(MESSAGES, RESPONSES, CHAT)] = False
    """It takes a change of tools inside the history, so that the cache holds."""
    effort_changes: Annotated[bool, Only(MESSAGES, RESPONSES, CHAT)] = False
    """It takes a change of effort there."""
    reports_dropped_thinking: Annotated[bool, Only(MESSAGES)] = False
    """The host has the beta under which a reply names the thinking that it left out."""

    # == The window ==

    window_holds_output: bool = True
    """The reply counts against `context_window` too."""
    truncates_past: int | None = None
    """The host silently drops what does not fit its context, which may be only this many tokens.

    A request that could be longer is reported as `may_truncate`. If you state it, they are fitted.
    """
    vocabulary: Literal[
        "small",
        "large",
        "large_single_digits",
        "gemini",
        "o200k",
        "cl100k",
        "llama3",
        "llama4",
        "tekken",
        "deepseek",
        "qwen",
    ] = "small"
    """Its tokenizer, or else the kind. A `small` one needs the most tokens."""
    token_factor: float = 1.0
    """How many more tokens it needs for text than others of its kind."""
    template_tokens: int = 40
    """What the provider, or the chat template, adds to any request."""
    tool_prompt_tokens: int = 150
    """What it adds to a request that has tools."""
    call_tokens: int = 36
    """What it puts round each tool call."""
    image_patch: int = 28
    """An image is counted in squares with a side of this many pixels."""
    image_patch_tokens: float = 1.0
    """What each square costs."""
    image_base_tokens: int = 8
    """What an image costs besides its squares."""
    image_short_side: int | None = None
    """An image is first shrunk until its shorter side is no longer than this."""
    most_image_tokens: int = 4792
    """The most that an image costs, since a larger one is shrunk."""
    page_tokens: Annotated[int, NotOn(OLLAMA)] = 2400
    """What a page of a PDF costs, as its picture and its text."""

    # == Replies ==

    reasoning_tokens: Annotated[
        Literal["in_output", "outside_output", "only_in_total"], Only(CHAT, RESPONSES)
    ] = "in_output"
    """Where its usage counts the tokens of reasoning."""
    splits_reasoning: Annotated[
        Literal["reasoning_format", "reasoning_split"] | None, Only(CHAT)
    ] = None
    """The field without which the host writes reasoning into the reply's text."""
    writes_think_tags: Annotated[bool, Only(CHAT, RESPONSES, OLLAMA)] = False
    """Its text can begin with its reasoning, between `<think>` and `</think>`."""
    hides_truncation: Annotated[bool, Only(RESPONSES)] = False
    """A reply that the output limit cut is reported as complete."""
    omits_ending: bool = False
    """It never says why a reply ended, so a reply with no reason is as whole as any."""
    server_custom_calls: Annotated[bool, Only(RESPONSES)] = False
    """A `custom_tool_call` reports work that the host has already done."""
    error_codes: tuple[tuple[str, Cause], ...] = ()
    """The host's own meaning for an error code or a status, such as `("1113", "balance")`."""

    # == The kind of host ==

    translates: Annotated[bool, Only(CHAT, RESPONSES)] = False
    """The host is a gateway, which turns the request into one for the model's own API."""
    validates: Annotated[bool, Only(CHAT, RESPONSES)] = False
    """OpenAI's own checks apply, on schemas, sizes and cache options."""
    cloud_project: Annotated[bool, Only(GEMINI)] = False
    """The host is Vertex AI. Its links and tools differ from those of the Gemini API."""

    # What looking the model up found. These are no facts to set.

    family: str | None = None
    """The family that the id belongs to, if it is a known one."""
    is_listed: bool = field(default=False, compare=False)
    """This very model is known. Otherwise what it takes is a guess."""
    takes_after: str | None = field(default=None, compare=False)
    """The known model that the guesses come from."""
    precautions: tuple[str, ...] = field(default=(), compare=False)
    """The fields that are set only because the model's chat template is not known."""
    sources: Mapping[str, tuple[Source, Any]] = field(default_factory=dict, compare=False)
    """The source that last set each field, and the value that it gave."""

    def source(self, name: str) -> Source:
        """Where this fact came from. One that `dataclasses.replace` changed is the caller's."""
        source, given = self.sources.get(name) or ("default", DEFAULTS[name])
        return source if getattr(self, name) == given else "caller"

    def knows(self, name: str) -> bool:
        """Whether this field's value is a fact, and neither a default nor a guess."""
        return self.source(name) not in ("default", "guess")

    def with_facts(self, facts: Facts, source: Source) -> Self:
        """A copy with these facts. What the caller stated gives way only to the caller."""
        new = {
            name: value
            for name, value in checked(facts).items()
            if source == "caller" or self.source(name) != "caller"
        }
        sources = {name: (source, value) for name, value in new.items()}
        return replace(self, **new, sources={**self.sources, **sources})

    @cached_property
    def reshapes_turns(self) -> bool:
        """Whether any field asks for what `arrange.template` does."""
        return bool(
            self.chat_template != "unused"
            or self.alternates
            or self.one_call_per_turn
            or self.user_ends_reasoning
            or self.template_tags
            or not (self.takes_tools and self.shows_calls)
            or not (self.system_role and self.text_beside_calls)
        )

    def __repr__(self) -> str:
        stated = (name for name, default in DEFAULTS.items() if getattr(self, name) != default)
        return f"Capabilities({', '.join(f'{name}={getattr(self, name)!r}' for name in stated)})"


_NAMES = [each.name for each in fields(Capabilities)]
DEFAULTS: Facts = {name: getattr(Capabilities, name) for name in _NAMES[: _NAMES.index("family")]}
"""Each fact, and its value where nothing is known."""
HEADLINES = _NAMES[: _NAMES.index("chat_template")]
"""The facts that say what the model itself takes."""


@cache
def types_of_fields() -> Mapping[str, Any]:
    return get_type_hints(Capabilities, include_extras=True)


def mark_of(name: str) -> Only | None:
    """What limits a field to some protocols. With no mark, it holds on all."""
    marks = getattr(types_of_fields()[name], "__metadata__", ())
    return next((mark for mark in marks if isinstance(mark, Only)), None)


def checked(facts: Facts) -> dict[str, Any]:
    """`facts`, with lists as tuples. A `ValueError` names one that is misspelt or mistyped."""
    return {name: _checked(name, value) for name, value in facts.items()}


def _checked(name: str, value: Any) -> Any:
    if name not in DEFAULTS:
        hint = did_you_mean(name, DEFAULTS) or f"; they are {', '.join(HEADLINES)} and others"
        raise ValueError(f"{name!r} is not a capability{hint}")
    try:
        # Strict JSON takes a list for a tuple, and still refuses "no" for a bool.
        written = to_json(value, fallback=lambda _: {})
        return _adapter(types_of_fields()[name]).validate_json(written, strict=True)
    except ValidationError as error:
        why = error.errors()[0]["msg"]
        raise ValueError(f"the capability {name!r} cannot be {value!r}: {why}") from None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
