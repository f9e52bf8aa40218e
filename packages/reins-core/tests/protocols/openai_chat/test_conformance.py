from reins import ModelRef
from reins.models.hosts import HOSTS
from reins.testing import ProtocolConformance
from reins.wire import protocol_of
from support.openai_events import (
    CHAT,
    DONE,
    call_chunk,
    chunk,
    sse,
)

GPTS = ("gpt-5.5", "gpt-6-luna", "gpt-5.4", "gpt-5", "o3", "gpt-4.1", "unlisted")


def in_every_dialect(api):
    providers = [provider for provider, spoken in HOSTS if spoken == api]
    models = ("gpt-5.5", "unlisted")
    return [ModelRef(each, api, id) for each in (*providers, "unknown") for id in models]


class TestChat(ProtocolConformance):
    protocol = protocol_of(CHAT)
    examples = 80
    models = (
        ModelRef("deepseek", CHAT, "deepseek-flash"),
        ModelRef("deepseek", CHAT, "deepseek-chat"),
        ModelRef("openrouter", CHAT, "anthropic/claude-opus-5"),
        ModelRef("openrouter", CHAT, "google/gemini-3.5-flash"),
        *GPTS,
        "gpt-audio",
        *[ModelRef("moonshot", CHAT, "kimi-k3")] * 8,  # Few models take changes in the history.
        *in_every_dialect(CHAT),
    )
    replies = (
        sse(
            chunk(role="assistant", reasoning_content="They want €."),
            chunk(content="One moment 🦀"),
            call_chunk('{"z":1,', "lookup", index=0, id="call_1"),
            call_chunk('"a":2}', index=0),
            call_chunk("", "lookup", index=1, id="call_2"),
            chunk("tool_calls"),
            {"choices": [], "usage": {"prompt_tokens": 3, "completion_tokens": 9}},
            DONE,
        ),
        sse(
            chunk(reasoning_details=[{"type": "reasoning.text", "text": "Hm."}]),
            chunk(reasoning_details=[{"type": "reasoning.text", "signature": "c2ln"}]),
            chunk(content="It is 2."),
            chunk("stop"),
        ),
    )
    failing_replies = (
        sse(chunk(content="It"), {"error": {"code": 502, "message": "Upstream failed."}}),
        sse(chunk(content="It"), chunk("error"), DONE),
        sse(DONE),
    )
