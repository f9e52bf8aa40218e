import asyncio
from contextlib import asynccontextmanager
from typing import Literal

import pytest
from pydantic import BaseModel

import reins
from reins.events import ModelText, ModelThinking, ProviderBlock, RunEnded, RunError, ToolCall
from reins.testing import scripted_model
from support.agents import LOOK, Gate, ending, look, of_type, results, types
from support.recordings import shared


async def test_whatever_the_model_sees_was_stored_first():
    model = scripted_model(
        ["One moment.", LOOK, ending("tool_use", input=5, cache_read=7, output=2)],
        ["Sunny.", ending("stop", input=1, cache_write=3, output=4, reasoning=1)],
    )
    agent = reins.create_agent(model=model, tools=[look], system_prompt="Be brief.")
    result = await agent.run("Weather?", session="s")
    stored = await agent.store.read("s")
    assert (result.status, result.text, result.timeline[:]) == ("done", "Sunny.", stored)
    assert types(stored) == [
        *("user_message", "model_text", "tool_call", "budget_usage", "tool_started"),
        *("tool_result", "model_text", "budget_usage", "run_ended"),
    ]
    for request in model.lowering.requests:
        seen, tools = stored[: request.replay["afterSeq"]], [reins.tool(look).spec]
        assert model.to_request(seen, tools=tools, system_prompt="Be brief.").body == request.body
    assert result.usage == reins.Usage(input=6, cache_read=7, cache_write=3, output=6, reasoning=1)
    first = of_type(stored, "budget_usage")[0].payload
    assert (first.tokens.input, first.tokens.cache_read, first.tool_calls) == (5, 7, 1)


@pytest.mark.parametrize("reply", ["Hello.", ["Hel", ending("length")], ending("refusal")])
async def test_resuming_a_finished_run_asks_nothing_and_stores_nothing(reply):
    agent = reins.create_agent(model=scripted_model(reply))
    first = await agent.run("Hi")
    other = reins.create_agent(model=scripted_model(), store=agent.store)
    again = other.run_sync(session=first.session)
    assert (again.text, again.stop_reason) == (first.text, first.stop_reason)
    assert again.status == first.status == ("incomplete" if first.text == "Hel" else "done")
    assert again.timeline == first.timeline


async def test_a_cut_answer_is_asked_for_again_only_with_more_room():
    model = scripted_model(LOOK, ["The dose is 1", ending("length")], "12 mg.", max_tokens=5)
    agent = reins.create_agent(model=[model, model], tools=[look])
    assert (await agent.run("Dose?", session="s")).status == "incomplete"
    assert (await agent.run(session="s", max_tokens=5)).status == "incomplete"
    done = await agent.run(session="s", max_tokens=50)
    assert (done.status, done.text, len(results(done.timeline))) == ("done", "12 mg.", 1)
    assert b"The dose is" not in model.lowering.requests[-1].body


async def test_a_model_whose_calls_are_always_cut_is_not_paid_for_ever():
    model = scripted_model(*[[("look", '{"a'), ending("length")]] * 9)
    result = await reins.create_agent(model=model, tools=[look]).run("Go")
    assert (result.status, len(model.lowering.requests)) == ("incomplete", 3)


class TestForcedChoice:
    def forced(self, model):
        return ["tool_choice" in each.payload for each in model.lowering.requests]

    @pytest.mark.parametrize("choice", ["look", {"name": "look"}, "required"])
    @pytest.mark.parametrize("given_to", ["model", "run"])
    async def test_it_lapses_once_met_and_holds_again_in_the_next_run(self, choice, given_to):
        options = {"model": {}, "run": {}, given_to: {"tool_choice": choice}}
        model = scripted_model(LOOK, LOOK, "Ok", LOOK, "Ok", **options["model"])
        agent = reins.create_agent(model=model, tools=[look])
        for _ in range(2):
            await agent.run("Go", session="s", **options["run"])
        assert self.forced(model) == [True, False, False, True, False]

    async def test_another_tool_does_not_meet_it_and_resuming_does_not_renew_it(self):
        model = scripted_model(("other", {}), LOOK, ("other", {}), ("other", {}), "Ok")
        tools = [look, reins.tool(look, name="other")]
        agent = reins.create_agent(model=model, tools=tools, max_turns=4)
        await agent.run("Go", session="s", tool_choice="look")
        await agent.run(session="s", tool_choice="look", context="Ann")
        assert self.forced(model) == [True, True, False, False, False]


class TestMaxCost:
    CALL = (LOOK, ending("tool_use", input=1))

    async def test_a_run_stops_once_it_has_cost_that_much(self):
        model = scripted_model(*[[*self.CALL]] * 3, "Ok", price=reins.Price(input=1e6, output=0))
        agent = reins.create_agent(model=model, tools=[look], max_cost=2.5)
        result = await agent.run("Go", session="s")
        assert (result.status, result.cost) == ("limit", 3)
        assert (await agent.run(session="s")).text == "Ok"

    async def test_an_unknown_cost_is_not_taken_for_none(self, caplog):
        agent = reins.create_agent(model=scripted_model(LOOK, LOOK), tools=[look], max_cost=9)
        result = await agent.run("Go")
        assert (result.status, len(result.outcomes)) == ("limit", 1)
        assert "`price`" in caplog.text


async def test_the_calls_of_a_refused_reply_never_run():
    agent = reins.create_agent(model=scripted_model([LOOK, ending("refusal")], "Ok"), tools=[look])
    refused = await agent.run("Go", session="s")
    assert (refused.status, refused.stop_reason) == ("done", "refusal")
    later = await agent.run("Why?", session="s")
    assert (later.text, of_type(later.timeline, "tool_started")) == ("Ok", [])


async def test_an_agent_for_each_request_reads_the_history_once():
    class Counting(reins.MemoryStore):
        firsts = 0

        async def read_lines(self, session, from_seq, to_seq):
            self.firsts += from_seq < 9
            return await super().read_lines(session, from_seq, to_seq)

    store, model = Counting(), scripted_model(*[LOOK, "Ok"] * 5)
    await store.append(reins.Timeline([reins.user_message("Earlier")] * 9, session_id="s"))
    for _ in range(5):
        await reins.create_agent(model=model, store=store, tools=[look]).run("Again", session="s")
    assert store.firsts == 1


async def test_the_result_names_the_losses_of_its_requests_once():
    first = reins.create_agent(model=scripted_model([ModelThinking(text="Hm."), "Hello."]))
    (thought,) = of_type((await first.run("Hi", session="s")).timeline, "model_thinking")
    model = scripted_model(
        LOOK, "Ok", model="other", temperature=1, capabilities={"sampling": False}
    )
    second = reins.create_agent(model=model, store=first.store, tools=[look])
    result = await second.run("More", session="s")
    assert [(loss.event_id, loss.kind) for loss in result.losses] == [(thought.id, "dropped")]
    assert result.adjustments == list(model.lowering.requests[0].adjustments) != []


@pytest.mark.parametrize("limit", [{"max_turns": 2}, {"max_total_tokens": 11}])
async def test_a_limit_stops_a_run_that_can_be_resumed(limit):
    call = [LOOK, ending("tool_use", input=2, cache_read=6, output=2)]
    agent = reins.create_agent(model=scripted_model(call, call, "Ok"), tools=[look], **limit)
    result = await agent.run("Go", session="s")
    assert (result.status, len(results(result.timeline))) == ("limit", 2)
    assert result.timeline[-1].payload.reason == "budget"
    assert (await agent.run(session="s")).text == "Ok"


async def test_a_pause_is_continued_even_by_another_agent():
    search = ProviderBlock(block={"type": "server_tool_use", "id": "x", "name": "s", "input": {}})
    model = scripted_model(["Searching. ", search, ending("pause")], "Found.")
    first = reins.create_agent(model=model, max_turns=1)
    assert (await first.run("Find it", session="s")).status == "limit"
    result = await reins.create_agent(model=model, store=first.store).run(session="s")
    assert result.text == "Searching. Found."
    assert model.lowering.requests[1].payload["messages"][-1]["role"] == "assistant"


@pytest.mark.parametrize(
    ("name", "requests"), [("weather-deploy", 0), ("team-writer", 0), ("restock-seq1-30", 1)]
)
async def test_a_session_of_typescript_reins_is_asked_only_if_unfinished(name, requests):
    agent = reins.create_agent(model=(model := scripted_model("Ok")))
    session = await agent.store.import_jsonl(shared("timelines") / f"{name}.jsonl")
    assert (await agent.run(session=session)).text
    assert len(model.lowering.requests) == requests


class TestTailsOfOtherWriters:
    THOUGHT, SAID = reins.draft(ModelThinking(text="Hm.")), reins.draft(ModelText(text="Old"))
    CUT = reins.draft(RunError(category="provider", message="cut", retryable=True))
    CALL = reins.draft(ToolCall(tool_call_id="c", name="look", args={}))

    async def resumed(self, tail):
        agent = reins.create_agent(model=scripted_model("New"), tools=[look])
        await agent.store.append(reins.Timeline([reins.user_message("Go"), *tail], session_id="s"))
        return await agent.run(session="s")

    @pytest.mark.parametrize(
        ("tail", "text"),
        [
            ([SAID], "Old"),
            ([THOUGHT], "New"),
            ([THOUGHT, reins.draft(RunEnded(status="done"))], ""),
            ([SAID, CUT, reins.draft(RunEnded(status="error", category="provider"))], "New"),
            ([reins.draft(SAID.payload, replay={"afterSeq": 40}), reins.user_message("?")], "New"),
        ],
    )
    async def test_the_model_is_asked_unless_its_reply_was_whole(self, tail, text):
        assert (await self.resumed(tail)).text == text

    async def test_a_call_that_never_started_runs(self):
        assert results((await self.resumed([self.CALL])).timeline) == [(False, "Sunny.")]

    async def test_a_result_answers_its_call_whatever_its_parent(self):
        result = reins.draft(reins.tool_result(self.CALL, "Old").payload, parent_id="elsewhere")
        assert results((await self.resumed([self.CALL, result])).timeline) == [(False, "Old")]


class TestOutput:
    class Weather(BaseModel):
        degrees: int

    @pytest.mark.parametrize("enforced", [True, False])
    async def test_it_is_asked_for_and_parsed(self, enforced):
        reply = '```json\n{"degrees": 21}\n```'
        model = scripted_model(reply, capabilities={"structured_output": enforced})
        result = await reins.create_agent(model=model, output=self.Weather).run("Go")
        assert result.output == self.Weather(degrees=21)
        payload = model.lowering.requests[0].payload
        assert "degrees" in str(payload["output_config" if enforced else "system"])

    @pytest.mark.parametrize("texts", [["Let me see.", '{"degrees": 3}'], ['{"degrees"', ": 3}"]])
    async def test_it_may_follow_commentary_or_come_in_pieces(self, texts):
        agent = reins.create_agent(model=scripted_model(texts), output=self.Weather)
        assert (await agent.run("Go")).output.degrees == 3

    @pytest.mark.parametrize(
        ("output", "reply", "value"),
        [
            (list[Weather], '[{"degrees": 3}]', [Weather(degrees=3)]),
            (dict[str, int], '{"Ann": 1}', {"Ann": 1}),
            (int | str, "7", 7),
            (Literal["yes", "no"], '"no"', "no"),
        ],
    )
    async def test_it_may_be_of_any_type(self, output, reply, value):
        agent = reins.create_agent(model=scripted_model(reply), output=output)
        assert (await agent.run("Go")).output == value

    async def test_a_wrong_answer_is_corrected_twice_at_most(self):
        model = scripted_model('{"degrees": "warm"}', '{"degrees": 3}', "No.", "No!", "Never.")
        agent = reins.create_agent(model=model, output=self.Weather)
        assert (await agent.run("Go")).output.degrees == 3
        assert b"valid integer" in model.lowering.requests[1].body
        with pytest.raises(reins.OutputError) as raised:
            await agent.run("Go")
        assert raised.value.text == "Never."

    @pytest.mark.parametrize("text", ["12", '"a', ""])
    @pytest.mark.parametrize(("stop", "word"), [("length", "max_tokens"), ("refusal", "refused")])
    async def test_a_cut_or_a_refusal_is_named_and_paid_for_once(self, text, stop, word):
        agent = reins.create_agent(model=scripted_model([text, ending(stop)]), output=int)
        for message in (["Go"], []):
            with pytest.raises(reins.OutputError, match=word) as raised:
                await agent.run(*message, session="s")
            assert (raised.value.stop_reason, raised.value.text) == (stop, text)


class TestStream:
    async def test_deltas_come_before_their_stored_events(self):
        agent = reins.create_agent(model=scripted_model(LOOK, "Sunny."), tools=[look])
        async with agent.stream("Go") as run:
            items = [item async for item in run]
        assert [item for item in items if isinstance(item, reins.Event)] == run.result.timeline[:]
        assert items[1] == reins.Delta("tool_args", 0, "{}")
        assert (items[-4], items[-3].type) == (reins.Delta("text", 0, "Sunny."), "core.model_text")

    async def test_a_failure_is_raised_by_the_iteration(self):
        agent = reins.create_agent(model=scripted_model(reins.AuthError("no")))
        with pytest.raises(reins.AuthError):
            async with agent.stream("Go") as run:
                _ = [item async for item in run]

    @pytest.mark.parametrize("idempotent", [False, True])
    async def test_leaving_early_leaves_a_run_to_resume(self, idempotent):
        gate = Gate()
        tools = [reins.tool(gate.wait, idempotent=idempotent)]
        agent = reins.create_agent(model=scripted_model(("wait", {}), "Ok"), tools=tools)
        async with agent.stream("Go", session="s") as run:
            await anext(run)
            await gate.entered.wait()
        gate.opened.set()
        ((is_error, text),) = results((await agent.run(session="s")).timeline)
        assert gate.runs == 1 + idempotent
        assert is_error == ("outcome is unknown" in text) == (not idempotent)


class TestApprovals:
    @pytest.fixture
    def paid(self):
        return []

    @pytest.fixture
    def agent(self, paid):
        @reins.tool(needs_approval=True)
        def pay(amount: int):
            paid.append(amount)

        store = reins.MemoryStore()
        return lambda *replies: reins.create_agent(
            model=scripted_model(*replies), store=store, tools=[pay, look]
        )

    def test_only_what_is_approved_runs(self, agent, paid):
        calls = [("pay", {"amount": 1}), LOOK, ("pay", {"amount": 2})]
        paused = agent(calls).run_sync("Pay", session="s")
        assert (paused.status, results(paused.timeline)) == ("paused", [])
        assert agent().run_sync(session="s").timeline == paused.timeline
        one, two = agent().approvals_sync(session="s")
        assert [one, two] == paused.approvals
        assert (one.name, one.args, paid) == ("pay", {"amount": 1}, [])

        agent().approve_sync(one.id, session="s", by="ada")
        assert agent().run_sync(session="s").approvals == [two]
        agent().deny_sync(two, session="s", reason="too much")
        done = agent("Paid one.").run_sync(session="s")
        assert (done.status, paid) == ("done", [1])
        assert results(done.timeline)[1:] == [
            (False, "Sunny."),
            (True, "The call was denied: too much"),
        ]
        assert of_type(done.timeline, "tool_result")[-1].trust == "principal"

    async def test_a_later_call_that_is_approved_first_waits_its_turn(self, agent, paid):
        calls = [LOOK, ("pay", {"amount": 1}), ("pay", {"amount": 2})]
        paused = await agent(calls).run("Pay", session="s")
        assert results(paused.timeline) == [(False, "Sunny.")]
        for call, so_far in zip(paused.approvals[::-1], [[], [1, 2]], strict=True):
            await agent().approve(call, session="s")
            await agent("Ok").run(session="s")
            assert paid == so_far

    async def test_the_first_decision_stands(self, agent, paid):
        (call,) = (await agent(("pay", {"amount": 1})).run("Pay", session="s")).approvals
        await agent().deny(call, session="s")
        with pytest.raises(reins.StoreError, match="waits for a decision"):
            await agent().approve(call, session="s")
        await agent("Ok").run(session="s")
        assert paid == []

    async def test_a_reused_call_id_inherits_no_approval(self, agent, paid):
        one, two = (ToolCall(tool_call_id="c", name="pay", args={"amount": n}) for n in (1, 2))
        payer = agent(one, two)
        (call,) = (await payer.run("Pay", session="s")).approvals
        call.args["amount"] = 100
        await payer.approve(call, session="s")
        assert ((await payer.run(session="s")).status, paid) == ("paused", [1])

    async def test_a_message_neither_approves_a_call_nor_runs_an_approved_one(self, agent, paid):
        paused = await agent(("pay", {"amount": 1})).run("Pay", session="s")
        with pytest.raises(reins.StoreError, match="paused"):
            await agent().run("Yes, do", session="s")
        await agent().approve(paused.approvals[0], session="s")
        with pytest.raises(reins.StoreError, match="paused"):
            await agent().run("Good morning", session="s")
        assert (await agent().store.last_seq("s"), paid) == (len(paused.timeline) + 1, [])

    async def test_a_message_after_a_denial_runs_none_of_the_later_calls(self, agent):
        paused = await agent([("pay", {"amount": 1}), LOOK]).run("Pay", session="s")
        await agent().deny(paused.approvals[0], session="s")
        denied, left = results((await agent("Ok").run("Never mind", session="s")).timeline)
        assert (denied[1], "did not run" in left[1]) == ("The call was denied.", True)


class TestOtherWriters:
    async def test_an_interjection_during_a_tool_follows_its_result(self):
        gate, model = Gate(), scripted_model(("wait", {}), "Ok")
        agent = reins.create_agent(model=model, tools=[gate.wait])
        running = asyncio.create_task(agent.run("Go", session="s"))
        await gate.entered.wait()
        other = reins.create_agent(model=model, store=agent.store)
        await other.interject("In Celsius!", session="s")
        await other.interject(reins.system_note("It is late."), session="s")
        gate.opened.set()
        assert ("moved",) in [loss.reasons for loss in (await running).losses]
        result, message, note = model.lowering.requests[1].payload["messages"][-1]["content"]
        assert (result["type"], message["text"]) == ("tool_result", "In Celsius!")
        assert "It is late." in note["text"]

    async def test_a_message_that_the_reply_did_not_see_is_answered_next(self):
        def overtaken(request):
            other.interject_sync("And Lima?", session="s")
            return "Paris is sunny."

        model = scripted_model(overtaken, "So is Lima.")
        agent = reins.create_agent(model=model)
        other = reins.create_agent(model=model, store=agent.store)
        assert (await agent.run("Paris?", session="s")).text == "So is Lima."
        messages = model.lowering.requests[1].payload["messages"]
        assert [message["role"] for message in messages] == ["user", "assistant", "user"]

    async def test_a_second_worker_waits_for_a_slow_tool(self):
        gate, store = Gate(), reins.MemoryStore()
        model = scripted_model(("wait", {}), "Ok")
        one, two = (reins.create_agent(model=model, store=store, tools=[gate.wait]) for _ in "12")
        first = asyncio.create_task(one.run("Go", session="s"))
        await gate.entered.wait()
        second = asyncio.create_task(two.run(session="s"))
        await asyncio.sleep(0.02)
        gate.opened.set()
        assert (await first).timeline == (await second).timeline
        assert results(await store.read("s")) == [(False, "Through.")]

    async def test_workers_that_lose_the_lease_still_run_a_call_once(self):
        class Unleased(reins.MemoryStore):
            @asynccontextmanager
            async def lease(self, session):
                yield

            async def write_lines(self, *batch):
                await asyncio.sleep(0)
                return await super().write_lines(*batch)

        def reply(request):
            return "Ok" if b"tool_result" in request.body else ("wait", {})

        gate, store = Gate(), Unleased()
        model = scripted_model(*[reply] * 40)
        agents = [reins.create_agent(model=model, store=store, tools=[gate.wait]) for _ in range(8)]
        await agents[0].interject("Go", session="s")
        asyncio.get_running_loop().call_later(0.05, gate.opened.set)
        await asyncio.gather(*(agent.run(session="s") for agent in agents))
        stored = types(await store.read("s"))
        counts = [stored.count(name) for name in ("tool_call", "tool_result", "model_text")]
        assert (gate.runs, counts) == (1, [1, 1, 1])
        assert "error" in stored

    async def test_a_tool_cannot_wait_for_its_own_session(self):
        async def recurse():
            await agent.run("Again", session="s")

        agent = reins.create_agent(model=scripted_model(("recurse", {}), "Ok"), tools=[recurse])
        ((_, text),) = results((await agent.run("Go", session="s")).timeline)
        assert "use interject" in text

    async def test_a_call_that_the_model_went_on_without_never_runs(self):
        store, call = reins.MemoryStore(), ToolCall(tool_call_id="c", name="look", args={})
        history = [reins.user_message("Go"), reins.draft(call), reins.user_message("Stop")]
        history.append(reins.draft(ModelText(text="Stopped.")))
        await store.append(reins.Timeline(history, session_id="s"))
        agent = reins.create_agent(model=scripted_model("Ok"), store=store, tools=[look])
        assert results((await agent.run("Thanks", session="s")).timeline) == []


@pytest.mark.parametrize(
    ("message", "session", "error"),
    [
        ((), None, TypeError),
        ((), "unknown", reins.StoreError),
        ((" \n",), "s", ValueError),
        (({"role": "user"},), "s", TypeError),
        (("Hi",), "", reins.StoreError),
        (("Hi",), 7, reins.StoreError),
    ],
)
async def test_bad_input_is_refused_before_anything_is_stored(message, session, error):
    agent = reins.create_agent(model=scripted_model())
    with pytest.raises(error):
        await agent.run(*message, session=session)
    assert await agent.store.sessions() == []


@pytest.mark.parametrize(
    "options",
    [{"model": "gpt-5"}, {"store": "a.db"}, {"max_turns": 0}, {"max_cost": "2"}, {"output": Gate}],
)
def test_a_bad_option_is_named(options):
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        reins.create_agent(**{"model": scripted_model(), **options})
