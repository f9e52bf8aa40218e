"""Each of Ollama's endpoints, on the real server that `nox -s ollama` starts."""

import json
import os

import httpx
import pytest

import reins
import reins_fetch
from support.histories import adjusted, call, image, result, said
from support.llama import WEATHER

pytestmark = pytest.mark.ollama

NATIVE = "ollama-chat"
COMPATIBLE = ("openai-chat", "openai-responses", "anthropic-messages")
ALL = (NATIVE, *COMPATIBLE)
TASK = "What is the weather in Paris?"


def server_url():
    return os.environ.get("REINS_TEST_OLLAMA") or pytest.fail("run this with `nox -s ollama`")


def connect(api, id="smollm2", **options):
    url = server_url() + ("/v1" if api.startswith("openai") else "")
    options = {"max_tokens": 48, "temperature": 0, **options}
    return reins_fetch.connect(api, id, provider="ollama", base_url=url, api_key=None, **options)


def asking(text=TASK):
    return reins.Timeline([reins.user_message(text)])


def long_loop():
    """The task, and then about 3,000 tokens of work on it. The context is 2,048."""
    timeline = asking()
    for n in range(30):
        timeline.extend([call(f"c{n}"), result(f"c{n}", "It rains here today. " * 15)])
    return timeline


def prompt_of(request):
    """What the model would read."""
    path = "/api/chat" if request.model.api == NATIVE else "/v1/chat/completions"
    body = {**request.payload, "stream": False, "_debug_render_only": True}
    answer = httpx.post(server_url() + path, json=body, trust_env=False, timeout=120)
    return answer.json()["_debug_info"]["rendered_template"]


@pytest.mark.parametrize("api", ALL)
def test_a_tool_loop(api):
    timeline = asking()
    with connect(api) as model:
        first = model.send_sync(model.to_request(timeline, tools=[WEATHER]))
        *_, asked = timeline.extend(first.drafts)
        assert first.outcome.stop_reason == "tool_use"
        assert (asked.payload.name, asked.payload.args) == ("get_weather", {"city": "Paris"})
        timeline.append(reins.tool_result(asked, "Sunny, 21 degrees Celsius"))
        request = model.to_request(timeline, tools=[WEATHER])
        last = model.send_sync(request)
    assert (last.outcome.stop_reason, "21" in last.text) == ("stop", True)
    assert last.outcome.usage.input > 100
    assert (list(request.losses), "may_truncate" in adjusted(request)) == ([], False)


@pytest.mark.parametrize("api", [NATIVE, "openai-chat"])
def test_a_wrong_profile_is_corrected_by_the_servers_rejection(api):
    timeline = reins.Timeline([reins.user_message("What is this?", image())])
    with connect(api, base_model="qwen3-vl:8b", effort="high", max_tokens=4) as model:
        assert (model.capabilities.reasoning, model.capabilities.images) == (True, True)
        reply = model.send_sync(model.to_request(timeline))
        again = model.send_sync(model.to_request(timeline))
    assert "learned" in adjusted(reply.request)
    assert (bool(reply.text), len(reply.attempts) > 1, len(again.attempts)) == (True, True, 1)


def test_a_history_past_the_context_raises_on_its_own_protocol():
    with connect(NATIVE) as model, pytest.raises(reins.ContextOverflowError):
        model.send_sync(model.to_request(long_loop()))


def test_a_stated_window_becomes_the_context():
    with connect(NATIVE, capabilities={"context_window": 256}) as model:
        request = model.to_request(asking("It rains here today. " * 80))
        with pytest.raises(reins.ContextOverflowError):
            model.send_sync(request)


@pytest.mark.parametrize("api", COMPATIBLE)
def test_a_history_past_the_context_is_reported_on_the_others(api):
    # The first message is too long to stand beside the rest, so little is left to evaluate.
    timeline = asking("It rains here today. " * 500)
    timeline.extend([call("c"), result("c", "Sunny.")])
    with connect(api, max_tokens=1) as model:
        request = model.to_request(timeline)
        usage = model.send_sync(request).outcome.usage
        with pytest.raises(reins.LossError, match="may_truncate"):
            model.to_request(timeline, on_loss="raise")
    assert usage.input + usage.cache_read < 200, "the server no longer drops the message"
    assert "may_truncate" in adjusted(request)


def test_what_chat_drops_is_the_users_task():
    with connect("openai-chat") as model:
        prompt = prompt_of(model.to_request(long_loop()))
    assert (TASK in prompt, "It rains" in prompt) == (False, True)


def test_a_fitted_request_on_chat_keeps_the_task():
    with connect("openai-chat") as model:
        prompt = prompt_of(model.to_request(long_loop(), on_overflow="fit"))
    assert (TASK in prompt, "It rains" in prompt) == (True, True)


@pytest.mark.parametrize("api", ALL)
def test_a_cut_reply_says_so(api):
    with connect(api, max_tokens=2) as model:
        reply = model.send_sync(model.to_request(asking("Why is the sky blue?")))
    assert reply.outcome.stop_reason == "length"


@pytest.mark.parametrize("api", ALL)
def test_an_output_schema_is_enforced_or_reported(api):
    cities = {"enum": ["Lima", "Oslo"]}
    schema = {"type": "object", "properties": {"city": cities}, "required": ["city"]}
    with connect(api, output_schema=schema) as model:
        request = model.to_request(asking("Name a city."))
        if api == "anthropic-messages":
            assert {"schema_in_prompt", "ignored_setting"} & set(adjusted(request))
        else:
            assert json.loads(model.send_sync(request).text)["city"] in cities["enum"]


@pytest.mark.parametrize("api", [NATIVE, "openai-chat"])
def test_a_stop_sequence(api):
    with connect(api, stop=["Paris"], seed=1, top_p=0.9) as model:
        request = model.to_request(asking("What is the capital of France?"))
        text = model.send_sync(request).text
    assert (text.strip(), adjusted(request)) == ("The capital of France is", [])


@pytest.mark.parametrize("api", ALL)
def test_effort_none_is_safe_for_a_model_that_cannot_think(api):
    with connect(api, effort="none", max_tokens=1) as model:
        assert model.send_sync(model.to_request(asking("Hello."))).text


@pytest.mark.parametrize("api", ALL)
@pytest.mark.parametrize(("effort", "thinks"), [("none", False), ("minimal", True)])
def test_thinking_is_switched(api, effort, thinks):
    with connect(api, "glm-4.7", effort=effort, max_tokens=4) as model:
        reply = model.send_sync(model.to_request(asking("Hello.")))
    assert any(each.type == "core.model_thinking" for each in reply.drafts) == thinks


@pytest.mark.parametrize("api", [NATIVE, "openai-chat"])
def test_reasoning_goes_back_into_the_prompt(api):
    timeline = asking()
    with connect(api, "glm-4.7", max_tokens=4) as model:
        thought, *_ = timeline.extend(model.send_sync(model.to_request(timeline)).drafts)
        timeline.extend([call("c"), result("c", "Sunny.")])
        assert f"<think>{thought.payload.text}" in prompt_of(model.to_request(timeline))


@pytest.mark.parametrize("api", ALL)
def test_a_model_that_is_not_there(api):
    with connect(api, "absent") as model, pytest.raises(reins.ModelNotFoundError):
        model.send_sync(model.to_request(asking()))


async def test_an_agent_fits_a_long_session_into_the_stated_window():
    def get_weather(city: str) -> str:
        """Get the current weather for a city"""
        return "Sunny, 21 degrees Celsius"

    earlier = []
    for _ in range(3):
        earlier += [reins.user_message("Tell me of rain."), said("It rains here today. " * 300)]
    async with connect(NATIVE, capabilities={"context_window": 768}) as model:
        store = reins.MemoryStore()
        await store.append(reins.Timeline(earlier, session_id="s"))
        agent = reins.create_agent(model=model, store=store, tools=[get_weather])
        run = await agent.run(TASK, session="s")
    assert (run.status, "21" in run.text) == ("done", True)


@pytest.mark.parametrize("api", [NATIVE, "openai-chat"])
async def test_an_output_schema_that_its_grammar_cannot_say_is_answered(api):
    """As they are written, the first stops the model, and the second the whole server."""
    patterns = {"a": r"^\d{3}$", "b": "^(?:x|y)$", "c": "x"}
    properties = {name: {"type": "string", "pattern": each} for name, each in patterns.items()}
    properties |= {"d": {"type": "string", "maxLength": 65_536}, "e": {"title": "Anything"}}
    properties["f"] = {"type": "array", "items": {"title": "Anything"}}
    properties["g"] = {"type": "object", "additionalProperties": {"title": "Anything"}}
    schema = {"type": "object", "properties": properties, "required": ["a"]}
    async with connect(api) as model:
        request = model.to_request(asking(), output_schema=schema, max_tokens=8)
        reply = await model.send(request)
    assert "changed_schema" in adjusted(request)
    assert reply.text.lstrip().startswith("{")
