"""Short ways to write histories and to look at what they lower to."""

import base64

import reins
import reins_fetch
from reins.events import ModelText, ModelThinking, ProviderBlock, ToolCall, ToolResult
from reins.testing.protocol_suite.content import png

UNUSED_URL = "http://127.0.0.1:9"


def bound(api, model, **options):
    """A model to lower for. Nothing is sent to it."""
    return reins_fetch.connect(api, model, api_key=None, base_url=UNUSED_URL, **options)


def claude(model="claude-opus-5", **options):
    return bound("anthropic-messages", model, **options)


def origin(model, **more):
    ref = model.model
    return {"provider": ref.provider, "api": ref.api, "model": ref.id, **more}


def said(text, replay=None):
    return reins.draft(ModelText(text=text), replay=replay)


def thought(text, replay=None):
    return reins.draft(ModelThinking(text=text), replay=replay)


def block(raw, replay=None):
    return reins.draft(ProviderBlock(block=raw), replay=replay)


def call(id, args=None, name="lookup", replay=None):
    args = {} if args is None else args
    return reins.draft(ToolCall(tool_call_id=id, name=name, args=args), replay=replay)


def result(id, *content, name="lookup", is_error=False, **envelope):
    parts = [reins.Text(text=each) if isinstance(each, str) else each for each in content]
    payload = ToolResult(tool_call_id=id, name=name, content=parts, is_error=is_error)
    return reins.draft(payload, **envelope)


def image(width=8, height=8, mime="image/png"):
    return reins.Image(mime=mime, data=base64.b64encode(png(width, height)).decode())


def lowered(model, *drafts, **options):
    """The request for these drafts, a string being a user message. It must be valid."""
    timeline = reins.Timeline(reins.user_message(d) if isinstance(d, str) else d for d in drafts)
    request = model.to_request(timeline, **options)
    assert model.lowering.protocol.check(request.payload, model.model) == []
    return request


def fates(request):
    """Each landing as its slot, followed by its reasons."""
    return [" ".join((each.landing, *each.reasons)) for each in request.landings]


def adjusted(request):
    return [each.reason for each in request.adjustments]


def mutants(value):
    """`value`, with each of its places in turn of another type or gone."""
    yield from (None, 7, "x", [], [7], {})
    if isinstance(value, dict):
        for key, item in value.items():
            yield from ({**value, key: mutant} for mutant in mutants(item))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], mutant, *value[at + 1 :]] for mutant in mutants(item))
