import pytest

from reins.testing import Raw
from support.histories import adjusted, lowered


@pytest.mark.parametrize("api", ["anthropic-messages", "openai-chat"])
async def test_each_backend_learns_from_a_rejection(connect, server, frames):
    words = "max_tokens must be 1000 or less"
    server.script(Raw({"error": {"message": words}}, 400), frames.reply("Hi"))
    model = connect(max_retries=0)

    async with model.stream(lowered(model, "Hello", max_tokens=2000)) as reply:
        assert [delta.text async for delta in reply] == ["Hi"]

    assert [b":1000" in request.body for request in server.requests] == [False, True]
    assert {"changed_setting", "learned"} <= {*adjusted(reply.request)}
    assert model.capabilities.max_output_tokens == 1000
