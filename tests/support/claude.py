"""Short ways to lower for Claude on Messages, and to read its replies."""

import reins
from reins.testing.protocol_suite.promises import decoded
from support.anthropic_events import stream
from support.histories import call, claude, lowered, origin, result, thought

TOOLS = [reins.ToolSpec("lookup")]
LOOP = ("Go", call("a"), call("b"), call("c"), result("a", "A"), result("b", "B"), result("c", "C"))
HOUR = {"type": "ephemeral", "ttl": "1h"}
OPUS = claude(trust_markers=False, cache=False)
HOME = origin(OPUS)
SEARCH = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}}
FOUND = {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []}


def outline(request):
    """Each message as its role and, for each block, the text, the id or the type."""

    def gist(block):
        return block.get("text") or block.get("id") or block.get("tool_use_id") or block["type"]

    return [(each["role"], *map(gist, each["content"])) for each in request.payload["messages"]]


def signed(text="Hm.", **more):
    return thought(text, {**HOME, "thinkingSignature": "c2ln", **more})


def decode(*events, usage=None):
    return decode_bytes(stream(*events, usage=usage))


def decode_bytes(*chunks):
    return decoded(claude().lowering.protocol, lowered(claude(), "Go"), chunks)
