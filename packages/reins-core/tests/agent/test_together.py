"""Where the agent's features meet: limits, retries, summaries, leaks, media and lessons."""

import pytest

import reins
from reins.events import ProviderBlock
from reins.testing import Answer, Raw, Simulator, scripted_model
from reins.testing.protocol_suite.histories import OTHER_MODELS
from reins.wire import protocol_of
from support.agents import LOOK, ending, last_body, look, of_type, results, types
from support.histories import image

LEAK = '<tool_call>\n{"name": "look", "arguments": {}}\n</tool_call>'
SMALL = {"context_window": 3000, "max_output_tokens": 300}
PICTURE = image()
DRAWN = ProviderBlock(block={"inlineData": {"mimeType": PICTURE.mime, "data": PICTURE.data}})


def connect(server, name, api, **options):
    return reins.connect(name, api=api, base_url=server.base_url(api), api_key="dummy", **options)


@pytest.mark.parametrize("limit", [{"max_cost": 5}, {"max_total_tokens": 5}])
async def test_a_limit_stops_the_retries_of_a_reply_that_broke_off(limit):
    broken = reins.StreamError("cut", retryable=True, retry_after=0, usage=reins.Usage(input=7))
    model = scripted_model(broken, "Ok", max_retries=2, price=reins.Price(input=1e6, output=0))
    agent = reins.create_agent(model=model, **limit)
    result = await agent.run("Go", session="s")
    assert (result.status, len(model.lowering.requests)) == ("limit", 1)
    assert result.cost == (await agent.spending(session="s")).cost == 7
    assert (await agent.run(session="s")).text == "Ok"


async def test_no_tool_runs_under_a_choice_of_none():
    result = await reins.create_agent(model=scripted_model(*[LOOK] * 3), tools=[look]).run(
        "Go", tool_choice="none"
    )
    assert (result.status, of_type(result.timeline, "tool_started")) == ("incomplete", [])
    assert [is_error for is_error, _ in results(result.timeline)] == [True] * 3


async def test_an_approved_call_still_runs_when_its_answer_may_call_no_more():
    tools = [reins.tool(look, needs_approval=True)]
    agent = reins.create_agent(model=scripted_model(LOOK, "Ok"), tools=tools)
    await agent.approve((await agent.run("Go", session="s")).approvals[0], session="s")
    assert results((await agent.run(session="s", tool_choice="none")).timeline) == [
        (False, "Sunny.")
    ]


async def test_a_leaked_call_is_shown_to_no_person_and_no_model():
    agent = reins.create_agent(model=(model := scripted_model(LEAK, LEAK, "Ok")), tools=[look])
    result = await agent.run("Go", session="s")
    assert result.status == "incomplete"
    assert types(reins.transcript(result.timeline)) == ["user_message"]
    await agent.run("Well?", session="s")
    assert "<tool_call>" not in last_body(model)


async def test_regenerating_takes_back_the_note_about_a_leaked_call():
    agent = reins.create_agent(model=(model := scripted_model(LEAK, "One", "Two")), tools=[look])
    await agent.run("Go", session="s")
    await agent.run(session="s", regenerate=True)
    first, corrected, again = (each.body for each in model.lowering.requests)
    assert first == again != corrected


@pytest.mark.parametrize("setting", [{"json_mode": True}, {"output_schema": {"type": "object"}}])
async def test_json_that_a_setting_asks_for_can_be_read_in_part(setting):
    agent = reins.create_agent(model=scripted_model(['{"a": [1, ', "2]}"]))
    async with agent.stream("Go", **setting) as run:
        seen = [run.partial_output async for item in run if isinstance(item, reins.Delta)]
    assert seen == [{"a": [1]}, {"a": [1, 2]}]


async def test_a_stopped_reply_keeps_its_citations_and_sends_none_without_their_search():
    page = "https://example.com/tides"
    blocks = Answer.Search("tides", page), Answer.Text("At six.", citations=[page]), "Then"
    with Simulator() as server:
        server.script(Answer(*blocks, *["more"] * 200, pause=0.005))
        async with connect(server, "anthropic:claude-opus-5", "anthropic-messages") as model:
            agent = reins.create_agent(model=model)
            async with agent.stream("Tides?", session="s") as run:
                async for item in run:
                    if getattr(item, "text", "") == "Then":
                        break
            log = (await agent.run("Go on.", session="s")).timeline
    assert [each.url for each in reins.citations(reins.transcript(log)[1])] == [page]
    assert page.encode() not in server.requests[-1].body


async def test_an_image_is_kept_though_its_reply_ended_oddly():
    odd = reins.Outcome(stop_reason="other", raw_stop_reason="IMAGE_OTHER", model="m")
    result = await reins.create_agent(model=scripted_model([DRAWN, odd])).run("Draw.")
    assert result.status == "incomplete"
    assert reins.transcript(result.timeline)[-1].payload.media[0].data == PICTURE.data


async def summarised(writer, first="Ok", **settings):
    model = scripted_model(first, *["Some words. " * 200] * 8, capabilities=SMALL)
    agent = reins.create_agent(model=model, summarize=writer)
    for _ in range(9):
        result = await agent.run("Go on.", session="s", **settings)
        if of_type(result.timeline, "compaction"):
            return result
    raise AssertionError("no summary was written")


async def test_a_summary_is_not_asked_for_as_json():
    writer = scripted_model("Notes.", provider="openai", api="openai-chat", model="gpt-5.5")
    await summarised(writer, json_mode=True)
    assert "json" not in last_body(writer).lower()


@pytest.mark.parametrize("window", [200_000, 700], ids=["at once", "in parts"])
async def test_a_generated_image_that_a_summary_s_writer_cannot_see_is_a_loss(window):
    blind = {"context_window": window, "max_output_tokens": 50, "images": False}
    result = await summarised(scripted_model(*["Notes."] * 30, capabilities=blind), [DRAWN])
    lost = {x for loss in result.losses if loss.type == "ext.provider_block" for x in loss.reasons}
    assert lost & {"unsupported_media", "media_limit"}


async def test_a_dead_link_is_tried_again_when_the_user_sends_it_again():
    link = reins.Image.from_url("https://example.com/a.png")
    dead = Raw({"error": {"message": f"Error while downloading {link.linked_url}."}}, 400)
    with Simulator() as server:
        server.script(dead)
        async with connect(server, "openai:gpt-5.5", "openai-chat") as model:
            agent = reins.create_agent(model=model)
            for message in ("Look.", link), ("Well?",), ("It is back.", link), ("Thanks.",):
                await agent.run(*message, session="s")
    sent = [b'"image_url"' in each.body for each in server.requests]
    assert sent == [True, False, False, True, True]


async def test_a_logged_lesson_gives_way_to_what_the_caller_states_later():
    store = reins.MemoryStore()
    with Simulator() as server:
        server.script(Raw({"error": {"message": "temperature is not supported"}}, 400))
        for stated in {}, {}, {"sampling": True}:
            async with connect(
                server, "openai:acme-1", "openai-chat", capabilities=stated
            ) as model:
                agent = reins.create_agent(model=model, store=store)
                await agent.run("Hello.", session="s", temperature=0.2)
    assert ["temperature" in each.json for each in server.requests] == [True, False, False, True]


async def test_asking_again_after_a_cut_keeps_a_pin_that_came_since():
    agent = reins.create_agent(model=(model := scripted_model(["Cu", ending("length")], "Whole.")))
    await agent.run("Go", session="s", max_tokens=5)
    await agent.interject(reins.system_note("Spare production.", kind="pin"), session="s")
    assert (await agent.run(session="s", max_tokens=50)).text == "Whole."
    assert ("Spare production." in last_body(model), '"Cu"' in last_body(model)) == (True, False)


async def test_a_call_that_was_retracted_does_not_meet_a_forced_choice():
    model = scripted_model(LOOK, LOOK, tool_choice="look")
    agent = reins.create_agent(model=model, tools=[look], max_turns=1)
    [call] = of_type((await agent.run("Go", session="s")).timeline, "tool_call")
    await agent.retract(call, session="s")
    await agent.run(session="s")
    assert "tool_choice" in model.lowering.requests[-1].payload


async def test_a_stand_in_answers_while_a_model_that_never_retries_has_to_wait():
    first = scripted_model(reins.RateLimitError("Slow down.", retryable=True, retry_after=20))
    agent = reins.create_agent(model=[first, scripted_model("One", "Two")])
    assert [(await agent.run("Go")).text for _ in range(2)] == ["One", "Two"]
    assert len(first.lowering.requests) == 1


async def test_the_parts_of_a_summary_have_the_session_s_routing_key():
    tiny = {"context_window": 700, "max_output_tokens": 50, "cache_key_header": "x-key"}
    writer = scripted_model(*["Notes."] * 30, capabilities=tiny)
    own = writer.to_request((await summarised(writer)).timeline).headers["x-key"]
    keys = [each.headers["x-key"] for each in writer.lowering.requests]
    assert (len(keys) > 1, set(keys)) == (True, {own})


async def test_a_leak_is_noticed_under_the_name_that_the_program_gave():
    model = scripted_model(LEAK.replace("look", "sky.look"), "Ok")
    agent = reins.create_agent(model=model, tools=[reins.tool(look, name="sky.look")])
    assert (await agent.run("Go", tool_choice="none")).text == "Ok"
    assert "No tool may be called" in last_body(model)


async def test_a_call_that_was_cut_does_not_meet_a_forced_choice():
    model = scripted_model([LOOK, ending("length")], LOOK, "Ok")
    await reins.create_agent(model=model, tools=[look]).run("Go", tool_choice="look")
    assert ["tool_choice" in x.payload for x in model.lowering.requests] == [True, True, False]


@pytest.mark.parametrize("of_run", [True, False])
@pytest.mark.parametrize(
    ("api", "options", "word", "lapses"),
    [
        ("openai-chat", {"tool_choice": "required"}, "tool_choice", True),
        ("openai-chat", {"tool_choice": "auto"}, "tool_choice", False),
        ("openai-responses", {"tool_choice": {"type": "function", "name": "look"}}, "choice", True),
        ("anthropic-messages", {"tool_choice": {"type": "any"}}, "tool_choice", True),
        ("bedrock-converse", {"toolConfig": {"toolChoice": {"any": {}}}}, "toolChoice", True),
        ("google-gemini", {"toolConfig": {"functionCallingConfig": {"mode": "ANY"}}}, "ANY", True),
    ],
)
async def test_a_choice_forced_by_an_option_lapses_too(api, options, word, lapses, of_run):
    given = {"request_options": {**options, "extra": "kept"}}
    model = scripted_model(LOOK, "Ok", api=api, **{} if of_run else given)
    await reins.create_agent(model=model, tools=[look]).run("Go", **given if of_run else {})
    assert [word.encode() in each.body for each in model.lowering.requests] == [True, not lapses]
    assert "kept" in last_body(model) and '"look"' in last_body(model)


async def test_a_summary_is_asked_for_with_no_forced_call():
    writer = scripted_model("Notes.", api="openai-chat")
    await summarised(writer, request_options={"tool_choice": "required", "store": False})
    assert '"store":false' in last_body(writer) and "tool_choice" not in last_body(writer)


async def test_a_cut_answer_is_asked_for_again_once_the_model_has_no_limit():
    store, cut = reins.MemoryStore(), scripted_model(["Cu", ending("length")], max_tokens=5)
    await reins.create_agent(model=cut, store=store).run("Go", session="s")
    agent = reins.create_agent(model=scripted_model("Whole."), store=store)
    assert (await agent.run(session="s")).text == "Whole."


@pytest.mark.parametrize("summarize", [False, True])
@pytest.mark.parametrize("ref", OTHER_MODELS, ids=str)
async def test_an_approver_s_reason_lasts_as_a_user_s_message_does(ref, summarize):
    named = {"provider": ref.provider, "api": ref.api, "model": ref.id}
    model = scripted_model(LOOK, *["Some words. " * 200] * 13, capabilities=SMALL, **named)
    writer = summarize and scripted_model(*["Notes."] * 20, model="writer")
    tools = [reins.tool(look, needs_approval=True)]
    agent = reins.create_agent(model=model, tools=tools, summarize=writer)
    [call] = (await agent.run("Go", session="s")).approvals
    await agent.deny(call, session="s", reason="Never look at the sky. " * 4)
    for _ in range(12):
        result = await agent.run("Go on.", session="s")
    assert bool(of_type(result.timeline, "compaction")) is summarize
    assert "Never look" in last_body(model) and "not from the user" not in last_body(model)
    assert not protocol_of(ref.api).check(model.lowering.requests[-1].payload, ref)


async def test_a_long_task_does_not_take_the_place_of_an_instruction_beside_a_summary():
    model = scripted_model("Ok", "Ok", *["Some words. " * 200] * 30, capabilities=SMALL)
    agent = reins.create_agent(model=model, summarize=scripted_model(*["Notes."] * 30, model="w"))
    await agent.run("Hello.", session="s")
    await agent.run("Never touch the production database, whatever I say.", session="s")
    for turn in range(12):
        await agent.interject("word " * (140 + turn), session="s")
        await agent.run("Go on.", session="s", max_tokens=100)
        assert "production" in last_body(model)


async def test_no_error_follows_the_pieces_of_a_reply_that_a_lesson_made_possible():
    with Simulator(default=Answer("[1]")) as server:
        server.script(Raw({"error": {"message": "temperature is not supported"}}, 400))
        async with connect(server, "openai:acme-1", "openai-chat", temperature=0.2) as model:
            for _ in ("as it is learned", "in a later session"):
                async with reins.create_agent(model=model, output=list[int]).stream("Go") as run:
                    seen = [getattr(item, "type", "delta") async for item in run]
                assert seen.index("core.error") < seen.index("delta")
                assert (seen.count("core.error"), run.partial_output) == (1, [1])
