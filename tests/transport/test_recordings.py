"""Real replies mean the same through every backend."""

import pytest

import reins
from reins.testing import Raw
from support import transport
from support.recordings import recordings, response_bytes
from support.transport import asking

# The recordings hold bodies as they were once decoded.
_STALE_HEADERS = ("content-length", "content-encoding", "transfer-encoding", "connection")
_CLASSES = {
    400: reins.InvalidRequestError,
    401: reins.AuthError,
    404: reins.ModelNotFoundError,
    429: reins.RateLimitError,
}
_BY_CODE = {"insufficient_quota": reins.QuotaError, "model_not_found": reins.ModelNotFoundError}


def served(recording):
    response = recording["response"]
    headers = {k: v for k, v in response["headers"].items() if k.lower() not in _STALE_HEADERS}
    return Raw(response_bytes(recording), response["status"], headers)


async def readings(backend, api, server, chosen):
    """By the name of each recording: its deltas, its drafts, and its outcome or error."""
    found = {}
    async with transport.connect(backend, api, server, max_retries=0, learn=False) as model:
        request = asking(model)
        for name, recording in chosen.items():
            server.script(served(recording))
            deltas = []
            try:
                async with model.stream(request) as reply:
                    async for delta in reply:
                        deltas.append(delta)
                ending = reply.outcome
            except reins.ProviderError as error:
                ending = (type(error), error.status, error.retryable, error.code, str(error))
            found[name] = deltas, reply.drafts, ending
    return found


@pytest.mark.parametrize("backend", ["sdk", "fetch-aiohttp"])
async def test_streams_decode_as_through_fetch(backend, api, server):
    streams = {
        name: each
        for name, each in recordings(api).items()
        if each["stream"] and each["response"]["status"] == 200
    }
    fetched = await readings("fetch", api, server, streams)
    assert await readings(backend, api, server, streams) == fetched
    failed = {name for name, (*_, end) in fetched.items() if not isinstance(end, reins.Outcome)}
    assert failed == {name for name, each in streams.items() if each["expect"].get("error")}
    assert len(streams) > 80


@pytest.mark.parametrize("backend", ["sdk", "litellm", "fetch-aiohttp"])
async def test_refusals_raise_the_same_through_every_backend(backend, api, server):
    refusals = {k: v for k, v in recordings(api).items() if v["response"]["status"] != 200}
    fetched = await readings("fetch", api, server, refusals)
    assert await readings(backend, api, server, refusals) == fetched
    assert refusals
    for name, (*_, (kind, status, retryable, code, _)) in fetched.items():
        assert status == refusals[name]["response"]["status"], name
        overflows = "-handles-cont" in name
        usual = _BY_CODE.get(code) or _CLASSES[status]
        assert kind is (reins.ContextOverflowError if overflows else usual), name
        # The model's own bad call may not happen again.
        assert retryable == (kind is reins.RateLimitError or code == "tool_use_failed"), name
