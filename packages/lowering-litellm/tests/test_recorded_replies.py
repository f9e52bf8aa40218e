"""Every recorded stream and error, through LiteLLM and through fetch."""

import httpx
import pytest

import reins
import reins_fetch
import reins_litellm
from reins.testing import Raw
from support.recordings import recordings, response_bytes
from support.through_litellm import asking

COUNTS = {
    "anthropic-messages": (86, 3),
    "openai-responses": (104, 9),
    "openai-chat": (202, 18),
    "google-gemini": (66, 5),
    "bedrock-converse": (19, 12),
}


async def result(model):
    try:
        reply = await model.send(asking(model))
    except reins.ProviderError as error:
        return type(error), error.status, error.retryable, error.drafts
    return reply.outcome, reply.drafts


@pytest.mark.parametrize(
    "api",
    [
        api if api == "bedrock-converse" else pytest.param(api, marks=pytest.mark.exhaustive)
        for api in COUNTS
    ],
)
async def test_a_recorded_reply_reads_as_through_fetch(server, api):
    streams = errors = 0
    async with httpx.AsyncClient(base_url=server.base_url(api)) as client:
        for name, recording in recordings(api).items():
            response = recording["response"]
            if response["status"] == 200 and not recording["stream"]:
                continue
            streams += response["status"] == 200
            errors += response["status"] != 200
            server.script(*[Raw(response_bytes(recording), response["status"])] * 2)
            options = {"provider": recording["provider"], "client": client, "max_retries": 0}
            options["learn"] = False  # A recorded rejection is about another request.
            ours, theirs = [
                await result(backend.connect(api, recording["model"] or "unknown", **options))
                for backend in (reins_litellm, reins_fetch)
            ]
            assert ours == theirs, name
    assert (streams, errors) == COUNTS[api]
