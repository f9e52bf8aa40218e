"""Markers and routing keys: what lets a host find a conversation's cache."""

import pytest

import reins
from reins.testing import Simulator
from support.histories import UNUSED_URL, call, origin, result, said

HELLO = reins.user_message("Hello.")


def connect(name, **options):
    return reins.connect(name, api_key="dummy", base_url=UNUSED_URL, **options)


def markers(request):
    """The role of each marked message, and whether it holds the marker itself."""
    return [
        (message["role"], holder is message)
        for message in request.payload["messages"]
        for holder in (message, *(message["content"] or ()))
        if isinstance(holder, dict) and "cache_control" in holder
    ]


@pytest.mark.parametrize(
    ("name", "on_messages"),
    [
        ("openrouter:anthropic/claude-haiku-4.5", False),
        ("openrouter:qwen/qwen3-coder-plus", False),
        ("databricks:databricks-claude-sonnet-4-5", False),
        ("vercel:anthropic/claude-sonnet-4.5", True),
        ("litellm-proxy:claude-opus-5", True),
    ],
)
def test_a_model_that_needs_markers_gets_them_by_default(name, on_messages):
    log = reins.Timeline([HELLO, said("Hi."), HELLO, call("a"), result("a", "Fine.")])
    request = connect(name).to_request(log, system_prompt="Be brief.")
    assert markers(request) == [(role, on_messages) for role in ("system", "user", "tool")]
    assert markers(connect(name).to_request(log, system_prompt="Be brief.", cache=False)) == []


def test_a_model_that_caches_by_itself_gets_none():
    for name in ("openrouter:google/gemini-2.5-pro", "litellm-proxy:gpt-4.1"):
        request = connect(name).to_request(reins.Timeline([HELLO]))
        assert (markers(request), request.adjustments) == ([], [])


@pytest.mark.parametrize("api", ["openai-chat", "openai-responses"])
def test_markers_that_cannot_be_placed_are_reported(api):
    model, log = connect("acme:claude-opus-5", api=api, on_loss="raise"), reins.Timeline([HELLO])
    assert [each.reason for each in model.to_request(log).adjustments] == ["not_cached"]
    assert model.to_request(log, cache=False).adjustments == []
    with pytest.raises(reins.LossError, match="cache"):
        model.to_request(log, cache="5m")


def test_the_result_of_a_call_from_code_has_no_marker():
    model = connect("anthropic:claude-opus-5")
    caller = {"caller": {"type": "code_execution_20250825"}}
    log = reins.Timeline([HELLO, call("a", replay=origin(model, fields=caller)), result("a", "1")])
    first, called, answered = model.to_request(log).payload["messages"]
    assert "caller" in called["content"][0]
    assert "cache_control" in first["content"][0]
    assert "cache_control" not in answered["content"][0]
    answered["content"][0]["cache_control"] = {"type": "ephemeral"}
    body = {"model": "claude-opus-5", "max_tokens": 9, "messages": [first, called, answered]}
    assert "code execution" in str(model.lowering.protocol.check(body))


def test_the_system_prompt_goes_where_it_is_cached():
    def body(id):
        return connect(id).to_request(reins.Timeline([HELLO]), system_prompt="Be brief.").payload

    assert body("openai:gpt-6.1-sol")["instructions"] == "Be brief."
    assert body("openai:gpt-6.2-sol")["input"][0] == {"role": "developer", "content": "Be brief."}
    assert "instructions" not in body("openai:gpt-6.2-sol")


def key_of(model, log, **settings):
    request, profile = model.to_request(log, **settings), model.capabilities
    keys = request.headers.get(profile.cache_key_header), request.payload.get("prompt_cache_key")
    [key] = {each for each in keys if each}
    return key


@pytest.mark.parametrize(
    "name",
    [
        *("openai:gpt-6.2-sol", "azure:gpt-5.5", "mistral:mistral-large-latest", "xai:grok-4"),
        *("openrouter:z-ai/glm-5", "opencode-go:kimi-k3", "fireworks:glm-5p3", "baseten:any"),
    ],
)
def test_a_conversation_has_one_key_of_its_own(name):
    model, log = connect(name), reins.Timeline([HELLO], session_id="ann@example.com")
    key = key_of(model, log)
    assert key.isalnum()
    assert "ann" not in key
    log.extend([said("Hi."), HELLO, reins.compaction("Greetings.", covers=(1, 2))])
    assert key_of(connect(name), list(log)) == key_of(model, log.fork()) == key
    assert key_of(model, reins.Timeline([HELLO], session_id=log.session_id)) == key
    assert key_of(model, reins.Timeline([HELLO], session_id="bob@example.com")) != key


def test_a_timeline_that_is_built_for_each_request_keeps_its_key(tmp_path):
    model = connect("openai:gpt-5.5")

    def built(text, *more):
        return reins.Timeline([reins.system_note("Be brief."), reins.user_message(text), *more])

    assert model.to_request(built("One.")).body == model.to_request(built("One.")).body
    key, longer = key_of(model, built("One.")), built("One.", said("Yes."), HELLO)
    longer.save(tmp_path / "log.jsonl")
    for log in longer, longer.fork(session_id="b"), reins.Timeline.load(tmp_path / "log.jsonl"):
        assert key_of(model, log) == key
    assert key_of(model, built("Two.")) != key
    assert built("One.")[0].id != built("One.")[0].id


def test_sessions_whose_events_are_numbered_alike_have_keys_of_their_own():
    model, first = connect("openai:gpt-5.5"), reins.Timeline([HELLO])[0]
    logs = ([first.model_copy(update={"id": "e1", "session_id": name})] for name in "ab")
    assert len({key_of(model, log) for log in logs}) == 2


def test_the_agent_s_key_cannot_be_worked_out_from_the_session_s_id():
    model = connect("openai:gpt-5.5")
    agents = (reins.create_agent(model=reins.testing.scripted_model("Hi.")) for _ in "ab")
    assert len({key_of(model, x.run_sync("Hello", session="ann").timeline) for x in agents}) == 2


def test_a_lifted_history_keeps_its_key_though_its_ids_are_new():
    def key(*texts):
        roles = ("user", "assistant", "user")
        messages = [{"role": r, "content": text} for r, text in zip(roles, texts, strict=False)]
        return key_of(connect("openai:gpt-5.5"), reins.lift(messages, api="openai-chat").timeline)

    assert key("One.") == key("One.", "Yes.", "Two.") != key("Two.")


def test_your_own_key_is_sent_as_a_header_can_hold_it():
    model, log = connect("xai:grok-4"), reins.Timeline([HELLO])
    assert key_of(model, log, cache_key="tenant-7") == "tenant-7"
    assert key_of(model, log, cache_key="a\r\nb: é").isalnum()
    with pytest.raises(reins.LoweringError, match="cache_key"):
        model.to_request(log, cache_key=7)


def test_no_key_goes_where_none_is_wanted():
    log = reins.Timeline([HELLO])
    for name, settings in (
        ("openai:my-own-llama", {}),
        ("openai:gpt-5.5", {"cache": False}),
        ("openai:gpt-5.5", {"request_options": {"prompt_cache_key": None}}),
    ):
        assert "prompt_cache_key" not in connect(name).to_request(log, **settings).payload


@pytest.mark.parametrize("backend", ["fetch", "sdk"])
@pytest.mark.parametrize("headers", [{}, {"X-Opencode-Session": "mine"}])
def test_the_header_is_sent_even_with_no_cache_unless_it_is_given(backend, headers):
    with Simulator() as server:
        options = {"base_url": server.base_url("openai-chat"), "backend": backend, "cache": False}
        with reins.connect("opencode-go:kimi-k3", api_key="k", headers=headers, **options) as model:
            request = model.to_request(reins.Timeline([HELLO]))
            model.send_sync(request)
    expected = "mine" if headers else request.headers["x-opencode-session"]
    assert server.requests[0].headers["x-opencode-session"] == expected
