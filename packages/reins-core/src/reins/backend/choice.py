"""Which backend serves a model: one that sends the host's real protocol to its real path.

It needs none of them installed. `python -m scripts.catalogue.paths` holds it to LiteLLM's requests.
"""

import re

from reins.contract.model import ModelRef
from reins.events.apis import CHAT, MESSAGES, RESPONSES
from reins.models import catalogue
from reins.models.catalogue import THROUGH_LITELLM
from reins.models.families import family_of
from reins.models.hosts import default_api, rows_of

BACKENDS = ("fetch", "sdk", "litellm")
"""Our own, the smallest first."""

_OF_THE_SDKS = (MESSAGES, RESPONSES, CHAT)
# LiteLLM 1.114.2 cannot stream these, needs Google's whole SDK, or wants a body that is no chat.
_UNSERVED = re.compile("fal.ai:|scaledown:|vertex:(medlm|deep-research|gemma)")


def needs_litellm(model: ModelRef) -> bool:
    """Whether the host is known, and serves this model on no protocol of reins."""
    if rows_of(model.provider):
        return default_api(model.provider, model.id) is None
    return model.provider.replace("_", "-") in THROUGH_LITELLM


def api_through(backend: str, model: ModelRef, *, has_client: bool = True) -> str | None:
    """The protocol on which `backend` serves `model`, or `None` if it does not.

    `model` is on its best protocol. `has_client` is whether the caller brings an SDK's client.
    """
    if needs_litellm(model):
        is_served = backend == "litellm" and not _UNSERVED.match(f"{model.provider}:{model.id}")
        return model.api if is_served else None
    if backend != "sdk" or model.api in _OF_THE_SDKS:
        return model.api
    if model.provider == "bedrock":  # Anthropic's own client alone knows InvokeModel.
        return MESSAGES if has_client and family_of(model.id) == "claude" else None
    return CHAT if is_on_chat_too(model) else None


def is_on_chat_too(model: ModelRef) -> bool:
    # Vertex wants other ids on Chat, and a gateway that names a model's protocol has no other.
    listed = catalogue.entry(model.provider, model.id)
    is_bound = model.provider == "vertex" or (model.provider != "google" and listed and listed.api)
    return not is_bound and CHAT in rows_of(model.provider)


def backends_for(model: ModelRef) -> list[str]:
    """Those of ours that serve `model`, the smallest first."""
    return [backend for backend in BACKENDS if api_through(backend, model)]
