"""Real requests and real replies, through a bridge."""

import re

import httpx
import pytest

import reins
from reins.backend import WireLowering, WireResponse
from reins.wire import protocol_of
from support.recordings import recordings, response_bytes
from support.sdk_clients import CLIENTS, check_types, request_for

HELD = ("previous_response_id", "conversation", "cachedContent", "prompt", "container")
RUN_BY_CLIENT = "apply_patch|local_shell|computer|bash_|text_editor_|memory_"


def each_step(exhaustive):
    steps = [pytest.param(exhaustive, marks=pytest.mark.exhaustive), 60]
    return pytest.mark.parametrize("step", steps)


def holds_state(body):
    items = body.get("input") if isinstance(body.get("input"), list) else ()
    refers = any(each.get("type") == "item_reference" or [*each] == ["id"] for each in items)
    return refers or any(map(body.get, HELD))


def client_tools(value):
    """The names of the tools that the client runs, in any protocol's list of tools."""
    if isinstance(value, list):
        return [name for each in value for name in client_tools(each)]
    if not isinstance(value, dict):
        return []
    kind = value.get("type") or ""
    for key in ("functionDeclarations", "function_declarations", "function", "custom", "tools"):
        if key in value:
            return client_tools(value[key])
    is_local = kind == "shell" and (value.get("environment") or {}).get("type") in (None, "local")
    is_plain = "name" in value and kind in ("", "function", "custom")
    is_own = is_local or value.get("execution") == "client" or re.match(RUN_BY_CLIENT, kind)
    return [value.get("name") or kind] if is_plain or is_own else []


def offered(body):
    items = body.get("input") if isinstance(body.get("input"), list) else ()
    added = [each for each in items if each.get("type") == "additional_tools"]
    notes = [each["content"] for each in body.get("messages", ()) if each["role"] == "system"]
    blocks = [block for note in notes if isinstance(note, list) for block in note]
    added += [block["tool"].get("definition") for block in blocks if "tool" in block]
    return set(client_tools([body.get("tools"), body.get("functions"), *added]))


@each_step(1)
@pytest.mark.parametrize("api", CLIENTS)
def test_recorded_requests_are_answered_through_another_protocol(server, connect, api, step):
    others = [each for each in CLIENTS if each != api]
    http = [
        httpx.Client(transport=reins.Bridge(connect(each, learn=False)).transport)
        for each in others
    ]
    usable = [
        (name, each)
        for name, each in recordings(api).items()
        if each["response"]["status"] == 200
        and (body := (each["request"] or {}).get("body"))
        and not holds_state(body)
    ][::step]
    faults = {}
    for number, (name, each) in enumerate(usable):
        body = {"model": each["model"], **each["request"]["body"]}
        url = request_for(api, model=each["model"], stream=each["stream"])["url"]
        response = http[number % len(http)].post(url, json=body)
        if response.status_code != 200:
            faults[name] = response.text
        elif len(sent := offered(server.requests.pop().json)) < len(offered(body)):
            faults[name] = offered(body) - sent
    assert len(faults) <= len(usable) // 100, faults


class Replaying(WireLowering):
    """Answers each request with one recorded reply, an event at a time."""

    def __init__(self, recording):
        super().__init__(protocol_of(recording["protocol"]))
        self.data, self.sent = response_bytes(recording), []

    async def send(self, request):
        async def chunks():
            for chunk in self.data.splitlines(keepends=True):
                yield chunk

        async def close():
            pass

        self.sent.append(request)
        return WireResponse(200, {}, chunks(), close)

    async def aclose(self):
        pass


def replaying(recording, **options):
    ref = reins.ModelRef(recording["provider"], recording["protocol"], recording["model"])
    return reins.BoundModel(ref, Replaying(recording), max_retries=0, **options)


def said(drafts):
    text = "".join(each.payload.text for each in drafts if each.type == "core.model_text")
    calls = [each.payload for each in drafts if each.type == "core.tool_call"]
    return text, [(call.name, call.args) for call in calls if call.is_complete]


def secrets(request):
    """The long opaque values in a body."""
    return set(re.findall(r"[\w+/-]{100,}", request.body.decode()))


async def converse(model, tools):
    """A reply, and the request that goes on from it."""
    timeline = reins.Timeline([reins.user_message("Go.")])
    options = {"tools": tools, "trust_markers": False, "cache": False}
    reply = await model.send(model.to_request(timeline, **options))
    timeline.extend(reply.drafts)
    for call in [each for each in timeline if each.type == "core.tool_call"]:
        timeline.append(reins.tool_result(call, "Done."))
    timeline.append(reins.user_message("Go on."))
    return reply, model.to_request(timeline, **options)


class ThroughBridge(WireLowering):
    def __init__(self, api, bridge, streams):
        super().__init__(protocol_of(api))
        self.http, self.streams = httpx.AsyncClient(transport=bridge.transport), streams

    async def send(self, request):
        asked = request_for(self.protocol.api, stream=self.streams)
        streams = {"stream": self.streams} if "stream" in asked["json"] else {}
        self.response = await self.http.post(asked["url"], json=request.payload | streams)
        return WireResponse.of_httpx(self.response)

    async def aclose(self):
        pass


@each_step(5)
@pytest.mark.parametrize("api", [*CLIENTS, "bedrock-converse"])
async def test_recorded_replies_reach_each_client_and_go_home_again(api, step):
    usable = [(n, r) for n, r in recordings(api).items() if r["response"]["status"] == 200][::step]
    faults, tried = {}, 0
    for number, (name, recording) in enumerate(usable):
        model = replaying(recording)
        try:
            first, _ = await converse(model, [])
        except reins.ProviderError:
            continue
        calls = [each.payload for each in first.drafts if each.type == "core.tool_call"]
        if not all(each.is_complete for each in calls):
            continue
        tools = [reins.ToolSpec(name) for name in {each.name: None for each in calls}]
        direct, going_on = await converse(model, tools)
        for at, client_api in enumerate(CLIENTS):
            lowering = ThroughBridge(client_api, reins.Bridge(model), (number + at) % 3 > 0)
            protocol = lowering.protocol
            if client_api == "openai-chat" and any(len(c.tool_call_id) > 40 for c in calls):
                continue  # As a client of Chat, reins shortens such ids.
            ref = reins.ModelRef(protocol.provider, client_api, protocol.usual_model)
            client = reins.BoundModel(ref, lowering, max_retries=0)
            tried += 1
            try:
                reply, request = await converse(client, tools)
                if client_api != api:  # A vendor's own blocks are newer than some of these types.
                    check_types(client_api, lowering.response)
                assert said(reply.drafts) == said(direct.drafts)
                await client.send(request)
                assert secrets(going_on) <= secrets(model.lowering.sent[-1]), "not home"
            except (AssertionError, ValueError, reins.ReinsError) as error:
                faults[name, client_api, lowering.streams] = str(error)[:300]
    assert tried > len(usable)
    assert not faults, "\n".join(map(str, faults.items()))
