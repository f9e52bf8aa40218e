"""The model that a request is for, with its profile, and the caution owed to an unknown one."""

from collections.abc import Collection, Container
from dataclasses import dataclass, field, replace
from typing import Any

from reins.contract.advice import warn
from reins.contract.capabilities import DEFAULTS, Capabilities, Facts
from reins.contract.model import ModelRef

_MEDIA = {"image": "images", "document": "documents", "audio": "audio", "video": "video"}
# What every chat template accepts, for a model whose own template is not known.
# Each field's cautious value, and the reason code of the repairs that it leads to.
_PRECAUTIONS: dict[str, tuple[Any, str | None]] = {
    "call_ids": ("nine_characters", "rewritten_id"),
    "starts_with_user": (True, "filler_turn"),
    "alternates": (True, "merged"),
    "user_after_results": (False, "filler_turn"),
    "one_call_per_turn": (True, "split_turn"),
    "null_content": (False, None),
    "user_ends_reasoning": (True, "note_in_result"),
    "template_tags": (("<think>", "</think>"), "escaped"),
}


@dataclass(frozen=True, slots=True)
class Target:
    """A model and what it takes."""

    model: ModelRef
    profile: Capabilities
    _hash: int = field(init=False, repr=False, compare=False)
    _bolder: dict[tuple[str, ...], "Target"] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        # Each request looks its rules and its kept prefix up by target.
        object.__setattr__(self, "_hash", hash((self.model, self.profile)))

    def __hash__(self) -> int:
        return self._hash


def precautions(stated: Container[str]) -> Facts:
    """Cautious values for the fields that no layer has `stated`."""
    return {name: value for name, (value, _) in _PRECAUTIONS.items() if name not in stated}


def losing_only(allowed: Collection[str], target: Target) -> Target:
    """`target` for a caller who refuses other losses, so that mere caution causes none."""
    profile = target.profile
    names = tuple(
        name
        for name in profile.precautions
        if profile.source(name) == "host" and _PRECAUTIONS[name][1] not in (None, *allowed)
    )
    if not names:
        return target
    if names not in target._bolder:
        changes = {name: DEFAULTS[name] for name in names}
        target._bolder[names] = Target(target.model, replace(profile, **changes))
    return target._bolder[names]


def takes(capabilities: Capabilities, kind: str, model: ModelRef) -> bool:
    """If the answer is no only because the model is unknown, this warns, once for each profile."""
    name = _MEDIA[kind]
    if getattr(capabilities, name):
        return True
    if not (capabilities.is_listed or capabilities.knows(name)):
        warned = vars(capabilities).setdefault("_warned_of", set())
        if name not in warned:
            warned.add(name)
            warn(
                f"{model.id!r} is not a model that reins knows, so each {kind} is left out of its "
                f"requests. Name the model behind it with base_model=, or pass "
                f"capabilities={{{name!r}: True}} (or False, to leave them out quietly)"
            )
    return False
