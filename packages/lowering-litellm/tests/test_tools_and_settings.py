"""Providers' tools, links and portable settings: whole on a native route, else sent or reported."""

import json

import pytest

import reins
from reins.testing import Raw
from support.through_litellm import TOOLS, asking

MESSAGES, RESPONSES, CHAT = "anthropic-messages", "openai-responses", "openai-chat"
SONNET = "bedrock/global.anthropic.claude-sonnet-4-6"
SETTINGS = {"stop": ["END"], "top_p": 0.96, "seed": 77, "parallel_tool_calls": False}
SIGNS = {"stop": "END", "top_p": "0.96", "seed": "77", "parallel_tool_calls": "parallel_tool_"}
REWRITTEN = [
    ("anthropic/claude-haiku-4-5", CHAT),
    ("anthropic/claude-sonnet-4-6", RESPONSES),
    ("gemini/gemini-2.5-flash", CHAT),
    (SONNET, CHAT),
    (SONNET, MESSAGES),
    ("openai/gpt-5.5", MESSAGES),
    ("groq/llama-3.3-70b-versatile", MESSAGES),
    ("azure/my-deployment", CHAT),
]


def with_a_link(server):
    image = reins.Image.from_url(f"{server.base_url()}/cat.png")
    return reins.Timeline([reins.user_message("What is this?", image)])


@pytest.mark.parametrize(
    "name",
    [
        "anthropic/claude-sonnet-4-6",
        "openai/gpt-5.5",
        "gemini/gemini-3.5-flash",
        SONNET,
        "openrouter/openai/gpt-4.1",
    ],
)
async def test_on_a_native_route_all_of_them_arrive(server, bind, name):
    model = bind(name, **SETTINGS)
    request = model.to_request(history := with_a_link(server), tools=[*TOOLS, reins.WebSearch()])
    server.script(Raw({"error": {"message": "noted"}}, 400))
    with pytest.raises(reins.InvalidRequestError, match="noted"):
        await model.send(request)
    assert [each.json for each in server.requests] == [request.payload]
    options = {"api": model.model.api, "api_key": None, "base_url": "http://unused", **SETTINGS}
    with reins.connect(f"{model.model.provider}:{model.model.id}", **options) as direct:
        theirs = direct.to_request(history, tools=[*TOOLS, reins.WebSearch()])
    assert request.body == theirs.body


@pytest.mark.parametrize("routed", [False, True])
async def test_a_tools_beta_joins_the_callers(server, bind, lite, routed):
    name, options = "anthropic/claude-sonnet-4-6", {"headers": {"anthropic-beta": "mine-2031"}}
    if routed:
        params = {"model": name, "api_key": "made-up", "api_base": server.base_url()}
        options["router"] = lite.Router([{"model_name": name, "litellm_params": params}])
    model = bind(name, **options)
    screen = {"name": "computer", "display_width_px": 800, "display_height_px": 600}
    request = asking(
        model, tools=[reins.ProviderTool(MESSAGES, {"type": "computer_20251124", **screen})]
    )
    await model.send(request)
    if routed:
        options["router"].retire()
    betas = server.requests[0].headers["anthropic-beta"].split(",")
    assert sorted(betas) == sorted(["mine-2031", request.headers["anthropic-beta"]])


@pytest.mark.parametrize(("name", "api"), REWRITTEN)
async def test_through_a_translation_a_setting_is_sent_or_reported(server, bind, name, api):
    model = bind(name, api=api)
    request = asking(model, tools=TOOLS, **SETTINGS)
    await model.send(request)
    ignored = [each.detail for each in request.adjustments if each.reason == "ignored_setting"]
    sent = json.dumps(server.requests[0].json)
    for setting, sign in SIGNS.items():
        assert (sign in sent) != any(each.startswith(setting) for each in ignored), setting


@pytest.mark.parametrize(("name", "api"), [each for each in REWRITTEN if "claude" in each[0]])
async def test_claude_is_not_sampled_or_forced_while_it_thinks(bind, name, api):
    model = bind(name, api=api)
    request = asking(model, tools=TOOLS, effort="low", temperature=0.5, tool_choice="required")
    assert (await model.send(request)).outcome.stop_reason in ("stop", "tool_use")
    assert any(each.detail.startswith("temperature") for each in request.adjustments)


async def test_an_effort_that_litellm_refuses_is_reported(server, bind):
    model = bind("cohere_chat/command-a", capabilities={"reasoning": True})
    request = asking(model, effort="high")
    assert "reasoning_effort" not in request.payload
    assert request.adjustments[0].detail.startswith("effort: LiteLLM does not pass it on")


async def test_tools_that_litellm_cannot_send_are_an_error_before_sending(bind):
    with pytest.raises(reins.LoweringError, match="sends no tools"):
        asking(bind("nlp_cloud/dolphin"), tools=TOOLS)


@pytest.mark.parametrize(("name", "api"), REWRITTEN[:4])
async def test_a_translation_downloads_no_link_and_reports_providers_tools(server, bind, name, api):
    model = bind(name, api=api)
    own = reins.ProviderTool(api, {"type": "code_interpreter"})
    request = model.to_request(with_a_link(server), tools=[*TOOLS, own, reins.WebSearch()])
    await model.send(request)
    [received] = server.requests
    assert b"code_interpreter" not in received.body and b"weather" in received.body
    assert "unsupported_link" in request.losses[0].reasons
    ignored = [each.detail for each in request.adjustments if each.reason == "ignored_tool"]
    assert [each.partition(":")[0] for each in ignored] == ["code_interpreter", "WebSearch"]


@pytest.mark.parametrize(
    ("status", "said", "kind"),
    [
        (400, "prompt is too long: 250000 tokens > 200000 maximum", reins.ContextOverflowError),
        (400, "Your credit balance is too low", reins.BalanceError),
        (404, "model: claude-haiku-4-5", reins.ModelNotFoundError),
    ],
)
@pytest.mark.parametrize("api", [CHAT, RESPONSES])
async def test_a_translated_error_has_its_class(server, bind, api, status, said, kind):
    type = "not_found_error" if status == 404 else "invalid_request_error"
    server.script(Raw({"type": "error", "error": {"type": type, "message": said}}, status))
    model = bind("anthropic/claude-haiku-4-5", api=api)
    with pytest.raises(kind):
        await model.send(asking(model))


@pytest.mark.parametrize(
    ("raised", "kind"),
    [
        ("ContextWindowExceededError", reins.ContextOverflowError),
        ("ContentPolicyViolationError", reins.PolicyError),
    ],
)
async def test_an_error_that_litellm_raises_itself_has_its_class(bind, lite, raised, kind):
    class Refuser(lite.integrations.custom_logger.CustomLogger):
        async def async_pre_call_deployment_hook(self, kwargs, call_type):
            raise getattr(lite, raised)("No.", model="m", llm_provider="anthropic")

    lite.callbacks.append(Refuser())
    model = bind("anthropic/claude-haiku-4-5", api=CHAT)
    with pytest.raises(kind):
        await model.send(asking(model))


async def test_litellms_own_budget_is_a_balance_error(bind, lite, monkeypatch):
    monkeypatch.setattr(lite, "max_budget", 1.0)
    monkeypatch.setattr(lite, "_current_cost", 2.0)
    model = bind("anthropic/claude-haiku-4-5", api=CHAT)
    with pytest.raises(reins.BalanceError):
        await model.send(asking(model))
