"""Changes of tools and of effort, inside the history of the models that take them."""

import random
import sys
from itertools import pairwise

import pytest
from anthropic.types.beta import BetaSystemMessageParam
from openai.types.responses import ResponseInputItemParam
from pydantic import TypeAdapter

import reins
from reins.events import Retraction, ToolsBound
from reins.testing import Answer, Simulator
from reins.wire.matrix import cell_of
from support.histories import UNUSED_URL, call, result, said

CLAUDE, GPT, KIMI = "anthropic:claude-opus-5-6", "openai:gpt-6.2-sol", "moonshot:kimi-k3"
ROUTED = "openrouter:anthropic/claude-opus-5.6"
A, B, C = (reins.ToolSpec(name, f"Does {name}.") for name in "abc")
NEW_A = reins.ToolSpec("a", "Does more.")


def connect(name, url=UNUSED_URL, **options):
    return reins.connect(name, api_key="dummy", base_url=url, learn=False, **options)


def ask(model, log, tools, effort=None, **settings):
    log.extend(reins.changes(log, tools=tools, effort=effort))
    request = model.to_request(log, tools=tools, effort=effort, **settings)
    protocol = model.lowering.protocol
    assert protocol.check(request.payload, model.model) == []
    assert [each.event_id for each in request.landings] == [event.id for event in log]
    assert all(cell_of(protocol.column, each) for each in request.landings)
    assert model.to_request(list(log), tools=tools, effort=effort, **settings).body == request.body
    return request


def session(name, *turns):
    """The request of each turn, which gives its tools and its effort."""
    model, log, requests = connect(name), reins.Timeline(), []
    for turn in turns:
        log.append(reins.user_message("Go on."))
        requests.append(ask(model, log, *turn))
        log.append(said("Done.", requests[-1].replay))
    return requests


def unmarked(value):
    if isinstance(value, dict):
        return {key: unmarked(each) for key, each in value.items() if key != "cache_control"}
    return list(map(unmarked, value)) if isinstance(value, list) else value


def parts(body):
    body = unmarked(body)
    history = body.pop("messages", None) or body.pop("input")
    return [body, *history]


def holds(earlier, later):
    before = parts(earlier)
    return parts(later)[: len(before)] == before


def in_force(body):
    """The tools and the effort under which the body is answered, as its provider documents it."""
    top, *history = parts(body)
    tools = {each["name"]: each["description"] for each in top.get("tools", ())}
    effort, gone = (top.get("output_config") or top["reasoning"])["effort"], []
    for item in history:
        effort = (item.get("output_config") or item.get("reasoning") or {}).get("effort", effort)
        tools |= {each["name"]: each["description"] for each in item.get("tools", ())}
        if item.get("role") == "developer" and "content" in item:
            gone = item["content"].partition("do not call them: ")[2].rstrip(".").split(", ")
        for block in item["content"] if item.get("role") == "system" else ():
            if block["type"] == "tool_removal":
                del tools[block["tool"]["name"]]
            elif block["type"] == "tool_addition":
                definition = block["tool"]["definition"]
                tools[definition["name"]] = definition["description"]
    return {name: said for name, said in tools.items() if name not in gone}, effort


def test_claude_is_told_in_system_messages():
    first, second = session(CLAUDE, ([A, B], "high"), ([NEW_A, C], "low"))
    assert holds(first.payload, second.payload)
    *_, user, of_tools, of_effort = second.payload["messages"]
    assert "cache_control" in user["content"][-1]
    kinds = [block["type"] for block in of_tools["content"]]
    assert kinds == ["tool_removal", "tool_addition", "tool_addition"]
    assert of_effort == {"role": "system", "content": [], "output_config": {"effort": "low"}}
    adapter = TypeAdapter(BetaSystemMessageParam)
    for message in (of_tools, of_effort):
        taken = adapter.validate_python(message)
        assert {**taken, "content": list(taken["content"])} == message
    betas = {"inline-tools-2026-09-15", "mid-conversation-output-config-2026-07-01"}
    assert betas <= set(second.headers["anthropic-beta"].split(","))
    assert betas.isdisjoint(first.headers["anthropic-beta"].split(","))
    assert (second.landings[-1].kind, len(second.landings[-1].paths)) == ("exact", 2)


def test_gpt_is_told_in_items():
    first, second, third = session(GPT, ([A, B], None), ([A, C], "high"), ([A, B, C], None))
    assert holds(first.payload, second.payload)
    assert holds(second.payload, third.payload)
    notice, added, update = second.payload["input"][-3:]
    assert notice["content"].endswith("do not call them: b.")
    assert [tool["name"] for tool in added["tools"]] == ["c"]
    assert update == {"type": "configuration_update", "reasoning": {"effort": "high"}}
    adapter = TypeAdapter(ResponseInputItemParam)
    assert adapter.validate_python(update) == update
    taken = adapter.validate_python(added)
    assert {**taken, "tools": list(taken["tools"])} == added
    # A listed tool cannot be defined again, so it comes back in words.
    assert [each.get("type") for each in third.payload["input"][-2:]] == [None, update["type"]]
    assert in_force(third.payload) == ({x.name: x.description for x in (A, B, C)}, "medium")


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (CLAUDE, ([A, B], "high"), ([B, A], "high")),
        (CLAUDE, ([A], "high"), ([], "high")),
        (GPT, ([], "low"), ([A], "low")),
        (KIMI, ([A], None), ([A, B], None)),
        (ROUTED, ([A], "low"), ([A], "high")),
    ],
)
def test_the_prefix_holds(name, before, after):
    first, second = session(name, before, after)
    assert holds(first.payload, second.payload)


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("anthropic:claude-sonnet-4-6", ([A], "low"), ([B], "high")),
        ("google:gemini-3.5-flash", ([A], "low"), ([B], "high")),
        (CLAUDE, ([], None), ([A], "low")),
        (CLAUDE, ([A], None), ([A, reins.ToolSpec("d", defer_loading=True)], None)),
        ("anthropic:claude-opus-5", ([A], "high"), ([A], "none")),
        (GPT, ([A], None), ([NEW_A], None)),
        (GPT, ([A], None), ([], None)),
        (KIMI, ([A, B], None), ([A], None)),
    ],
)
def test_a_change_that_the_history_cannot_hold_goes_at_the_top(name, before, after):
    second = session(name, before, after)[1].payload
    plain = reins.Timeline(
        [reins.user_message("Go on."), said("Done."), reins.user_message("Go on.")]
    )
    expected = connect(name).to_request(plain, tools=after[0], effort=after[1]).payload
    assert second | {"prompt_cache_key": 0} == expected | {"prompt_cache_key": 0}


@pytest.mark.parametrize("name", [CLAUDE, GPT])
def test_the_requests_own_tools_and_effort_outrank_the_log(name):
    model, log = connect(name), reins.Timeline([reins.user_message("Go.")])
    ask(model, log, [A], "low")
    log.extend([said("Done."), reins.user_message("Go on.")])
    ask(model, log, [A, B], "high")
    request = model.to_request(log, tools=[C], effort="medium")
    assert in_force(request.payload) == ({"c": "Does c."}, "medium")
    assert b"Does a." not in request.body


def test_another_writers_record_is_only_bookkeeping():
    model, log = connect(CLAUDE), reins.Timeline([reins.user_message("Go.")])
    ask(model, log, [A])
    log.extend([said("Done."), reins.user_message("Go on.")])
    for more in ({}, {"tools": ["b"]}, {"tools": [{"name": "b"}], "effort": 3}):
        log.append(reins.draft(ToolsBound(tool_names=("b",), config_hash="h", **more)))
    assert reins.changes(log, tools=[A]) == []
    assert len(model.to_request(log, tools=[A]).payload["messages"]) == 3


def test_a_change_waits_for_the_end_of_a_reply_under_way():
    model = connect("anthropic:claude-opus-5", capabilities={"prefill": True})
    log = reins.Timeline([reins.user_message("Go.")])
    ask(model, log, [A])
    log.append(said("It began"))
    log.extend(reins.changes(log, tools=[A, B]))
    waiting = model.to_request(log, tools=[A, B])
    assert waiting.payload["messages"][-1]["role"] == "assistant"
    assert [each.reason for each in waiting.adjustments] == ["ignored_setting"]
    log.append(reins.user_message("Go on."))
    assert b"Does b." in ask(model, log, [A, B]).body


@pytest.mark.parametrize("name", ["anthropic:claude-opus-5", GPT])
def test_an_added_tool_can_be_chosen_and_a_removed_one_cannot(name):
    model, log = (
        connect(name),
        reins.Timeline([reins.user_message("Go.")]),
    )
    ask(model, log, [A])
    log.extend([said("Done."), reins.user_message("Go on.")])
    assert ask(model, log, [B], tool_choice="b").payload["tool_choice"]["name"] == "b"
    with pytest.raises(reins.LoweringError, match="not among the tools"):
        ask(model, log, [B], tool_choice="a")


@pytest.mark.parametrize("name", [CLAUDE, GPT])
@pytest.mark.parametrize("seed", range(4))
def test_the_present_tools_and_effort_hold_whatever_gives_way(name, seed):
    dice, log = random.Random(seed), reins.Timeline()
    model = connect(name, capabilities={"context_window": 9000}, max_tokens=500, on_overflow="fit")
    tools, effort, dropped = [A], "high", 0
    for turn in range(30):
        if turn and dice.random() < 0.4:
            tools = dice.sample([dice.choice([A, A, A, NEW_A]), B, C], dice.randint(1, 3))
        effort = dice.choice([effort, effort, "low", "high"])
        start = log.append(reins.user_message(f"Step {turn}. " + "Go on. " * 300)).seq
        request = ask(model, log, tools, effort)
        assert in_force(request.payload) == ({x.name: x.description for x in tools}, effort)
        dropped += request.dropped_through
        log.extend([call(f"c{turn}", name=tools[0].name), result(f"c{turn}", "Fine.")])
        if (luck := dice.random()) < 0.15:
            log.append(reins.draft(Retraction(covers_seq=(start, len(log)))))
        elif luck < 0.2:
            log.append(reins.compaction("So far.", covers=(1, dice.randint(1, len(log)))))
    assert dropped


def weather(city: str) -> str:
    """Tell the weather."""
    return "Sunny."


def trains(city: str) -> str:
    """List departures."""
    sys.exit("a tool that was removed ran")


@pytest.mark.parametrize(
    ("name", "api"), [(CLAUDE, "anthropic-messages"), (GPT, "openai-responses")]
)
def test_an_agent_keeps_its_cache_and_reasoning_and_runs_no_removed_tool(name, api, tmp_path):
    thought, rules = Answer.Thinking("Hm."), "Be brief."
    with Simulator(default=Answer(thought, "Fine."), prefix_cache=True) as server:

        def run(*tools, effort):  # As if in a new process.
            with connect(name, server.base_url(api)) as model:
                store = reins.SqliteStore(tmp_path / "sessions.db")
                agent = reins.create_agent(
                    model=model, store=store, tools=tools, system_prompt=rules
                )
                return agent.run_sync("Go on.", session="s", effort=effort)

        run(weather, effort="high")
        run(weather, effort="high")
        run(weather, trains, effort="low")
        server.script(Answer(thought, Answer.Call("trains", {"city": "Oslo"})))
        last = run(weather, effort="low")
    assert all(holds(a.json, b.json) for a, b in pairwise(server.requests))
    assert all(each.type == "core.tool_result" for each in last.losses)
    assert last.outcomes[0].usage.cache_read > 0
    assert sum(event.type == "core.tools_bound" for event in last.timeline) == 3
    [answer] = (event.payload for event in last.timeline if event.type == "core.tool_result")
    assert answer.is_error
