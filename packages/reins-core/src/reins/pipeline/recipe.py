"""All that a history's messages depend on besides its events."""

from dataclasses import asdict
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from reins.arrange import frames
from reins.arrange.fold import Folded
from reins.arrange.state import Context
from reins.contract.request import Reshaping
from reins.contract.tools import ProviderTool
from reins.models.target import Target
from reins.pipeline.assemble import serialised
from reins.pipeline.changes import Plan
from reins.schemas.lowered import LoweredSchemas
from reins.wire.messages import mended_json
from reins.wire.prompt import Prompt
from reins.wire.protocol import WireProtocol, rules_of

if TYPE_CHECKING:
    from reins.window.fit import FitOptions

_ESCAPERS = {
    True: frames.Escaper(frames.NOTE, frames.SUMMARY, frames.UNTRUSTED),
    False: frames.Escaper(frames.NOTE, frames.SUMMARY),
}


class Recipe(NamedTuple):
    """Equal recipes lower equal events to equal messages, so they can share a kept prefix."""

    protocol: WireProtocol
    target: Target
    system_prompt: str | None
    tool_names: frozenset[str]
    head: bytes
    """The system prompt and the tools, to which a model may bind its signatures."""
    trust_markers: bool
    replay_reasoning: bool
    prefill: bool
    reshapings: tuple[tuple[str, Reshaping], ...]
    plan: Plan | None
    """It is set if the history holds changes of tools or effort."""
    fitting: "FitOptions | None" = None
    """It is set if the history is fitted to the window."""


def recipe_of(protocol: WireProtocol, prompt: Prompt, plan: Plan | None = None) -> Recipe:
    settings = prompt.settings
    names, tools = _tools_of(plan.listed if plan else prompt.schemas, settings.as_given is None)
    own_tools = [
        {"api": x.api, "definition": x.definition} if isinstance(x, ProviderTool) else asdict(x)
        for x in prompt.own_tools
    ]
    from_options = [prompt.options.get(key) for key in protocol.prefix_keys]
    others = serialised([from_options, *own_tools], prompt)
    return Recipe(
        protocol=protocol,
        target=prompt.target,
        system_prompt=prompt.system,
        # Tools from `request_options` take the place of these, so nothing may refer to them.
        tool_names=frozenset() if "tools" in prompt.options else names,
        head=b"[%b,%b,%b" % (serialised(prompt.system, prompt), tools, others[1:]),
        trust_markers=bool(settings.trust_markers),
        replay_reasoning=bool(settings.replay_reasoning),
        # A model that is held to a schema cannot also continue free text.
        prefill=settings.output_schema is None,
        reshapings=tuple((plan or prompt.schemas).reshapings.items()),
        plan=plan,
    )


@lru_cache(maxsize=128)
def _tools_of(schemas: LoweredSchemas, binds_deferred: bool) -> tuple[frozenset[str], bytes]:
    """Their names, and their part of the head."""
    # Stored signatures are bound to a digest of these bytes. A schema that strict mode only
    # tightened goes in as the caller gave it, so that digests which are stored still match.
    given = schemas.same_shape
    tools = [
        (x.name, x.description, given.get(x.name, x.input_schema), x.strict, x.defer_loading)
        for x in schemas.tools
        # Claude Code 2.1.358 adds a deferred tool once it is found, and sends its reasoning on.
        if binds_deferred or not x.defer_loading
    ]
    return frozenset(x.name for x in schemas.tools), mended_json(tools)


def context_of(recipe: Recipe, folded: Folded) -> Context:
    rules, profile = rules_of(recipe.protocol, recipe.target), recipe.target.profile
    return Context(
        rules=rules,
        model=recipe.target.model,
        profile=profile,
        reshapings=dict(recipe.reshapings),
        tool_names=recipe.tool_names,
        trust_markers=recipe.trust_markers,
        escape=_ESCAPERS[recipe.trust_markers],
        replay_reasoning=recipe.replay_reasoning,
        prefill=recipe.prefill and rules.prefill and profile.prefill,
        compacted_replies=folded.compacted_replies,
        compacted_at=folded.compacted_at,
        rejected_at=folded.rejected_at,
        steps=recipe.plan.steps if recipe.plan else (),
        changes=folded.changes,
    )
