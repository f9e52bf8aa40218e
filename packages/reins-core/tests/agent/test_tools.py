from __future__ import annotations

import asyncio
import contextvars
import datetime
import enum
import sys
import threading
from functools import partial, update_wrapper, wraps
from typing import TYPE_CHECKING, Annotated, Literal, NewType, TypeVar

import pytest
from pydantic import BaseModel, Field
from typing_extensions import TypeAliasType

import reins
from reins.bound.runtime import run_sync
from reins.events import ToolCall
from reins.testing import scripted_model
from support.agents import look, of_type, results

if TYPE_CHECKING:
    from sqlite3 import Connection


class Place(BaseModel):
    city: str


def run(tools, *calls):
    model = scripted_model(list(calls), "Done.")
    result = reins.create_agent(model=model, tools=tools).run_sync("Go.")
    assert result.text == "Done."
    return result.timeline


def test_the_schema_follows_the_signature():
    def forecast(
        days: Annotated[int, Field(ge=1)],
        unit: Literal["C", "F"] = "C",
        schema: str = Field("", description="A name that pydantic keeps."),
    ):
        """Tell the weather."""

    assert reins.tool(forecast).spec == reins.ToolSpec(
        "forecast",
        "Tell the weather.",
        {
            "type": "object",
            "additionalProperties": False,
            "required": ["days"],
            "properties": {
                "days": {"type": "integer", "minimum": 1},
                "unit": {"type": "string", "enum": ["C", "F"], "default": "C"},
                "schema": {
                    "type": "string",
                    "default": "",
                    "description": "A name that pydantic keeps.",
                },
            },
        },
    )


@pytest.mark.parametrize(
    "parameters",
    [
        "Args:\n    a (int): The first,\n        wrapped.\n    b: The second.",
        "Parameters\n----------\na : int\n    The first,\n    wrapped.\nb\n    The second.",
        ":param int a: The first,\n    wrapped.\n:param b: The second.",
    ],
    ids=["google", "numpy", "sphinx"],
)
def test_parameters_are_described_by_the_docstring(parameters):
    def add(a: int, b: int): ...

    add.__doc__ = f"Add.\n\n{parameters}"
    spec = reins.tool(add).spec
    described = [each["description"] for each in spec.input_schema["properties"].values()]
    assert (spec.description, described) == ("Add.", ["The first, wrapped.", "The second."])


def test_arguments_arrive_as_their_types():
    def visit(place: Place, /, on: datetime.date, *, _id: int = 7):
        return [place.city, on.year, _id]

    timeline = run([visit], ("visit", {"place": {"city": "Lima"}, "on": "2030-01-02"}))
    assert results(timeline) == [(False, '["Lima",2030,7]')]


def test_methods_objects_and_partials_are_tools():
    class Counter:
        async def __call__(self, place: Place):
            return place

        def double(self, n: int):
            return n * 2

    def query(sql: str, db: Connection) -> Connection:
        return f"{sql} on {db}"

    timeline = run(
        [Counter(), Counter().double, partial(query, db="ours")],
        ("Counter", {"place": {"city": "Lima"}}),
        ("double", {"n": 2}),
        ("query", {"sql": "x"}),
        ("query", {"sql": "x", "db": "theirs"}),
    )
    assert sorted(results(timeline)) == [
        (False, "4"),
        (False, "x on ours"),
        (False, '{"city":"Lima"}'),
        (True, "The arguments are not valid: db: Extra inputs are not permitted"),
    ]


@pytest.mark.filterwarnings("error")
def test_a_default_is_the_function_s_own():
    seen, unset = [], object()

    def note(n: Annotated[int, Field(default=3)], into=seen, mark=unset):
        into.append((n, mark))

    run([note], ("note", {}))
    assert seen == [(3, unset)]


def test_a_hint_may_name_a_local_or_a_nested_class():
    class Local(BaseModel):
        n: int

    class Meter:
        class Unit(enum.Enum):
            C = "c"

        def __call__(self, unit: Unit):
            """Read the meter."""
            return unit.name

    def count(local: Local):
        return local.n

    timeline = run([count, Meter()], ("count", {"local": {"n": 1}}), ("Meter", {"unit": "c"}))
    assert sorted(results(timeline)) == [(False, "1"), (False, "C")]
    assert reins.tool(Meter()).spec.description == "Read the meter."


def test_what_a_partial_binds_stays_hidden_however_it_is_wrapped():
    def query(db: str, sql: str):
        """Ask."""

    def logged(function):
        return wraps(function)(lambda *args, **kwargs: function(*args, **kwargs))

    for function in (
        logged(partial(query, db="ours")),
        update_wrapper(partial(query, "ours"), query),
        partial(logged(query), db="ours"),
    ):
        spec = reins.tool(function, name="query").spec
        assert (spec.description, [*spec.input_schema["properties"]]) == ("Ask.", ["sql"])


IMAGE = reins.Image.from_bytes(b"png", "image/png")
PDF = reins.Document.from_bytes(b"%PDF", "application/pdf", name="a.pdf")


@pytest.mark.parametrize(
    ("value", "content"),
    [
        ("cut \ud83e", ["cut \ud83e"]),
        (None, ["null"]),
        ({"z": datetime.date(2030, 1, 2), "a": "é"}, ['{"z":"2030-01-02","a":"é"}']),
        ({"name": "caf\udce9"}, ['{"name":"caf\udce9"}']),
        (IMAGE, [IMAGE]),
        (["Both:", IMAGE, PDF], ["Both:", IMAGE, PDF]),
        ({"chart": [IMAGE], "n": 1}, ['{"chart":["[attachment 1]"],"n":1}', IMAGE]),
    ],
    ids=range(7),
)
def test_what_a_tool_returns_becomes_content(value, content):
    (result,) = of_type(run([reins.tool(lambda: value, name="f")], ("f", {})), "tool_result")
    assert [getattr(part, "text", part) for part in result.payload.content] == content
    assert result.trust == "untrusted"


def test_what_a_generator_yields_is_its_result():
    def plain():
        yield from (1, 2)

    async def later():
        yield 3

    found = results(run([plain, later], ("plain", {}), ("later", {})))
    assert sorted(found) == [(False, "[1,2]"), (False, "[3]")]


@pytest.mark.timeout(20)
@pytest.mark.skipif(sys.platform == "emscripten", reason="its event loop ends the process")
def test_a_tool_that_raises_keyboard_interrupt_ends_a_sync_run_and_no_later_one():
    def interrupted():
        raise KeyboardInterrupt

    model = scripted_model(("interrupted", {}), "Ok")
    agent = reins.create_agent(model=model, tools=[interrupted])
    with pytest.raises(KeyboardInterrupt):
        agent.run_sync("Go", session="s")
    ((_, text),) = results(agent.run_sync(session="s").timeline)
    assert "outcome is unknown" in text


def test_a_result_that_is_not_json_says_that_the_tool_ran():
    ((is_error, text),) = results(run([reins.tool(lambda: object(), name="f")], ("f", {})))
    assert is_error
    assert text.startswith("The tool ran, but")


@pytest.mark.parametrize("kind", [KeyError, SystemExit, StopIteration, asyncio.CancelledError])
def test_an_exception_becomes_an_error_result(kind):
    def fail():
        raise kind("key=hunter2")

    async def fail_later():
        raise kind("key=hunter2")

    found = results(run([fail, fail_later], ("fail", {}), ("fail_later", {})))
    # Python itself turns a StopIteration in a coroutine into this.
    assert found == [(True, "RuntimeError" if kind is StopIteration else kind.__name__)] * 2


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (("write", {"n": "many"}), "n: Input should be a valid integer"),
        (("write", '{"n": 1'), "cut off"),
        (("write", [1]), "not a JSON object"),
        (ToolCall(tool_call_id="c", name="write", args={}, meta={"incomplete": True}), "cut off"),
        (("erase", {}), "no tool named 'erase'. The tools are: write"),
    ],
)
def test_a_bad_call_never_runs(call, told):
    def write(n: int = 0): ...

    timeline = run([write], call)
    ((is_error, text),) = results(timeline)
    assert is_error
    assert told in text
    assert not of_type(timeline, "tool_started")


def test_calls_run_in_order_and_only_concurrent_neighbours_overlap():
    seen = []

    async def step(n: int):
        seen.append(n)
        await asyncio.sleep(0.01)
        seen.append(-n)

    tools = [step, reins.tool(step, name="beside", concurrent=True)]
    names = ["step", "step", "beside", "beside", "step", "beside"]
    run(tools, *((name, {"n": n}) for n, name in enumerate(names, 1)))
    assert seen == [1, -1, 2, -2, 3, 4, -3, -4, 5, -5, 6, -6]


def test_concurrent_calls_run_at_once():
    threads, tasks = threading.Barrier(40, timeout=20), asyncio.Barrier(3)

    def blocking():
        return threads.wait()

    async def waiting():
        return await asyncio.wait_for(tasks.wait(), 20)

    tools = [reins.tool(each, concurrent=True) for each in (blocking, waiting)]
    timeline = run(tools, *[("blocking", {})] * 40, *[("waiting", {})] * 3)
    assert [is_error for is_error, _ in results(timeline)] == [False] * 43


def test_more_calls_than_run_at_once_with_one_id_each_get_their_result():
    async def echo(n: int):
        return n

    calls = [ToolCall(tool_call_id="same", name="echo", args={"n": n}) for n in range(70)]
    timeline = run([reins.tool(echo, concurrent=True)], *calls)
    asked = {event.id: event.payload.args["n"] for event in of_type(timeline, "tool_call")}
    answers = of_type(timeline, "tool_result")
    assert {each.parent_id: int(each.payload.content[0].text) for each in answers} == asked


def test_a_tool_sees_its_callers_context():
    user = contextvars.ContextVar("user")
    user.set("ada")
    assert results(run([reins.tool(lambda: user.get(), name="f")], ("f", {}))) == [(False, "ada")]


def test_what_cannot_be_a_tool_is_refused_by_name():
    def loose(**anything): ...

    def opaque(lock: threading.Thread): ...

    def unresolved(db: Connection): ...

    for function in (loose, opaque, unresolved):
        with pytest.raises(TypeError, match=function.__name__):
            reins.tool(function)
    with pytest.raises(ValueError, match="two tools"):
        reins.create_agent(model=scripted_model(), tools=[results, results])


ROUTE = reins.ToolSpec("route", "Plan.", {"type": "object", "properties": {"from": {}}})


def test_a_tool_from_a_schema_takes_any_names_and_cannot_change_the_log():
    async def route(args, run):
        args["from"].append(run.call.payload.name)
        run.call.payload.args.clear()
        return args

    timeline = run([reins.Tool.from_schema(ROUTE, route)], ("route", {"from": ["Oslo"]}))
    assert results(timeline) == [(False, '{"from":["Oslo","route"]}')]
    assert of_type(timeline, "tool_call")[0].payload.args == {"from": ["Oslo"]}


def test_a_provider_s_tools_stand_beside_functions_and_one_may_run_here():
    bash = {"type": "bash_20250124", "name": "bash"}
    shell = reins.Tool.from_schema(reins.ProviderTool("anthropic-messages", bash), str)
    model = scripted_model(
        ("bash", {"command": "ls"}), "Ok", model="claude-opus-5", provider="anthropic"
    )
    agent = reins.create_agent(model=model, tools=[look, shell, reins.WebSearch()])
    assert results(agent.run_sync("Go").timeline) == [(False, "{'command': 'ls'}")]
    offered = {
        each["name"]: each.get("type") for each in model.lowering.requests[0].payload["tools"]
    }
    assert (sorted(offered), offered["bash"]) == (["bash", "look", "web_search"], bash["type"])


def test_the_model_cannot_supply_the_run_context():
    def who(run: reins.RunContext | None = None):
        return run.context

    forged = ("who", {"run": {"context": "admin", "session": "s"}})
    assert sorted(results(run([who], forged, ("who", {})))) == [
        (False, "null"),
        (True, "The arguments are not valid: run: Extra inputs are not permitted"),
    ]


T = TypeVar("T")
Run = TypeAliasType("Run", reins.RunContext[str])
RunOf = TypeAliasType("RunOf", reins.RunContext[T], type_params=(T,))
Same = TypeAliasType("Same", T, type_params=(T,))
Quoted = TypeAliasType("Quoted", "Run | None")
Named = NewType("Named", reins.RunContext)


@pytest.mark.parametrize(
    "hint",
    [
        *("Run", "RunOf[str]", "Same[Run]", "Quoted", "Named", "Annotated[Run | None, 1]", "'Run'"),
        *("reins.RunContext[Connection]", "RunContext[Connection] | None"),
    ],
)
async def test_a_run_context_is_found_however_it_is_spelt(hint):
    def typed(run=None):
        return run.context

    def untyped(args, run=None):
        return run.context

    typed.__annotations__ = untyped.__annotations__ = {"run": hint}
    tools = [reins.tool(typed), reins.Tool.from_schema(reins.ToolSpec("untyped"), untyped)]
    assert tools[0].spec.input_schema["properties"] == {}
    model = scripted_model([("typed", {}), ("untyped", {})], "Ok")
    result = await reins.create_agent(model=model, tools=tools).run("Go", context="Ann")
    assert results(result.timeline) == [(False, "Ann")] * 2


class Holder(BaseModel):
    run: Run | None = None


@pytest.mark.parametrize("hint", ["list[Run]", "dict[str, Named] | None", "Holder"])
def test_a_run_context_inside_another_type_is_refused(hint):
    def nested(value): ...

    nested.__annotations__ = {"value": hint}
    with pytest.raises(TypeError, match="RunContext must be a parameter of its own"):
        reins.tool(nested)


def test_a_tool_from_a_schema_never_runs_on_what_breaks_it():
    dollars = {"type": "number", "maximum": 100}
    spec = reins.ToolSpec("refund", "", {"properties": {"dollars": dollars}})
    calls = [("refund", {"dollars": n}) for n in (5000, 100)]
    assert results(run([reins.Tool.from_schema(spec, str)], *calls)) == [
        (True, "The arguments are not valid: dollars: breaks the rule maximum: 100"),
        (False, "{'dollars': 100}"),
    ]


def test_strict_and_deferred_reach_the_spec():
    for made in (
        reins.tool(look, strict=True, defer_loading=True),
        reins.Tool.from_schema(reins.ToolSpec("a", strict=True), str, defer_loading=True),
    ):
        assert (made.spec.strict, made.spec.defer_loading) == (True, True)


def test_a_tool_that_takes_too_long_is_given_up_on():
    async def slow():
        await asyncio.Event().wait()

    async def own():
        raise TimeoutError("upstream")

    tools = [reins.tool(slow, timeout=0.01), reins.tool(own, timeout=60)]
    timed_out, raised = results(run(tools, ("slow", {}), ("own", {})))
    assert (timed_out[0], "did not finish in 0.01 seconds" in timed_out[1]) == (True, True)
    assert raised == (True, "TimeoutError")


async def above_limit(args, run):
    return args["amount"] > run.context


@pytest.mark.parametrize(
    ("rule", "waiting"),
    [(lambda args: args["amount"] > 100, 1), (above_limit, 1), (lambda args: args["typo"], 2)],
    ids=["plain", "async with the run", "one that fails"],
)
def test_an_approval_rule_sees_the_arguments_as_the_tool_would(rule, waiting):
    def pay(amount: int): ...

    model = scripted_model([("pay", {"amount": "5"}), ("pay", {"amount": "500"})])
    agent = reins.create_agent(model=model, tools=[reins.tool(pay, needs_approval=rule)])
    result = agent.run_sync("Pay", context=100)
    assert (len(result.approvals), result.approvals[-1].args) == (waiting, {"amount": "500"})


def test_an_exception_is_logged_and_the_program_chooses_what_is_told(caplog):
    def query():
        raise OSError("postgres://admin:hunter2@db")

    def refuse():
        raise reins.ToolError("No such order.")

    model = scripted_model([("query", {}), ("refuse", {})], "Ok")
    agent = reins.create_agent(model=model, tools=[query, refuse], on_tool_error=lambda _: "Oops.")
    found = results(agent.run_sync("Go").timeline)
    assert sorted(found) == [(True, "No such order."), (True, "Oops.")]
    assert "in query" in caplog.text
    assert "OSError: postgres://[hidden]@db" in caplog.text


@pytest.mark.parametrize(
    "words",
    [
        "401 for url 'https://api.example/v1?appid={}&q=Oslo'",
        "POST https://api.example/bot1:{}0123456789abcd/send",
        "headers={{'X-Api-Key': '{}'}}",
        "Illegal header value b'Bearer {}'",
        "Incorrect key sk-{}",
    ],
)
def test_a_logged_traceback_shows_no_key(caplog, words):
    key = "hunter2"

    def call():
        raise ExceptionGroup("failed", [OSError("outer")]) from ValueError(words.format(key))

    run([call], ("call", {}))
    assert (key in caplog.text, "OSError: outer" in caplog.text) == (False, True)
    assert not any(record.exc_info for record in caplog.records)


def test_a_handler_gets_an_exception_that_quotes_no_key(caplog):
    def call():
        return {}["city"]

    run([call], ("call", {}))
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]


@pytest.mark.parametrize("ends", [True, False])
async def test_no_call_overtakes_the_thread_of_one_that_timed_out(monkeypatch, ends):
    monkeypatch.setattr("reins.agent.calls.OVERRUN_SECONDS", 30 if ends else 0.01)
    released, done = threading.Event(), []

    def slow():
        released.wait(30)
        done.append("slow")

    def after():
        done.append("after")

    model = scripted_model([("slow", {}), ("after", {})], ("after", {}), "Ok")
    agent = reins.create_agent(model=model, tools=[reins.tool(slow, timeout=0.01), after])
    async with agent.stream("Go") as stream:
        async for item in stream:
            if ends and getattr(item, "type", "") == "core.tool_result":
                asyncio.get_running_loop().call_later(0.05, released.set)
    assert done == (["slow", "after", "after"] if ends else ["after"])
    assert ("did not run" in results(stream.result.timeline)[1][1]) is not ends
    released.set()


@pytest.mark.parametrize("ends", [True, False])
@pytest.mark.parametrize("idempotent", [True, False])
async def test_nor_the_thread_of_one_whose_run_was_cancelled(monkeypatch, ends, idempotent):
    monkeypatch.setattr("reins.agent.calls.OVERRUN_SECONDS", 30 if ends else 0.01)
    entered, released, done = threading.Event(), threading.Event(), []

    def slow():
        entered.set()
        released.wait(30)
        done.append("slow")

    def after():
        done.append("after")

    model = scripted_model([("slow", {}), ("after", {})], ("after", {}), "Other", "Ok")
    agent = reins.create_agent(model=model, tools=[reins.tool(slow, idempotent=idempotent), after])
    first = asyncio.create_task(agent.run("Go", session="s"))
    await asyncio.to_thread(entered.wait, 30)
    first.cancel()
    await asyncio.wait([first])
    await agent.run("Another session does not wait.")
    if ends:
        asyncio.get_running_loop().call_later(0.05, released.set)
    told = [text for _, text in results((await agent.run(session="s")).timeline)]
    assert done == ["after", *(["slow"] * (1 + idempotent) + ["after"] if ends else [])]
    assert ("may or may not" in told[0]) is not (ends and idempotent)
    assert ("did not run" in told[1]) is not ends
    released.set()


class UnprintableError(Exception):
    def __str__(self):
        raise AttributeError


def unprintable():
    raise UnprintableError


@pytest.mark.parametrize(
    "function",
    [
        unprintable,
        lambda: reins.Text(text="a", source=object()),
        lambda: reins.Text(text="a", score=float("nan")),
    ],
)
def test_no_value_from_a_tool_ends_the_run_or_spoils_the_session(function):
    agent = reins.create_agent(
        model=scripted_model(("f", {}), "Ok"), tools=[reins.tool(function, name="f")]
    )
    agent.run_sync("Go", session="s")
    assert [is_error for is_error, _ in results(run_sync(agent.store.read("s")))] == [True]


def test_tools_that_are_built_again_share_nothing_that_differs():
    def build(default, said):
        def pick(n=default): ...

        pick.__doc__ = f"Pick.\n\n:param n: {said}"
        return reins.tool(pick).spec.input_schema["properties"]["n"]

    assert repr([build(1, "a"), build(True, "b"), build(1, "c")]) == repr(
        [{"default": n, "description": said} for n, said in [(1, "a"), (True, "b"), (1, "c")]]
    )


async def fan_out():
    async def fail():
        raise ValueError("down")

    async with asyncio.TaskGroup() as group:
        group.create_task(fail())


async def cancel_itself():
    asyncio.current_task().cancel()
    await asyncio.sleep(60)


@pytest.mark.parametrize("tool", [fan_out, cancel_itself])
def test_a_tool_whose_own_task_was_cancelled_does_not_end_the_run(tool):
    (result,) = of_type(run([tool], (tool.__name__, {})), "tool_result")
    assert result.payload.is_error


def test_a_call_waits_if_its_rule_awaited_something_cancelled():
    async def rule(args):
        raise asyncio.CancelledError

    tools = [reins.tool(fan_out, needs_approval=rule)]
    agent = reins.create_agent(model=scripted_model(("fan_out", {})), tools=tools)
    assert agent.run_sync("Go.").status == "paused"


async def test_what_is_no_exception_still_leaves_a_trace():
    class Abort(BaseException):
        pass

    def abort():
        raise Abort

    agent = reins.create_agent(model=scripted_model(("abort", {})), tools=[abort])
    with pytest.raises(Abort):
        await agent.run("Go.", session="s")
    (error,) = of_type(await agent.store.read("s"), "error")
    assert error.payload.message == "Abort"


@pytest.mark.parametrize("typed", [True, False])
async def test_an_approval_rule_cannot_change_what_the_tool_gets(typed):
    def rule(args, run):
        args["to"].append("Eve")
        run.call.payload.args["to"].append("Eve")
        return False

    def mail(to: list[str], run: reins.RunContext):
        return to + run.call.payload.args["to"]

    tool = reins.tool(mail, needs_approval=rule)
    if not typed:
        tool = reins.Tool.from_schema(
            tool.spec, lambda args, run: mail(args["to"], run), needs_approval=rule
        )
    model = scripted_model(("mail", {"to": ["Ann"]}), "Ok")
    result = await reins.create_agent(model=model, tools=[tool]).run("Go")
    assert results(result.timeline) == [(False, '["Ann","Ann"]')]


async def test_a_function_of_a_schema_gets_the_run_wherever_it_asks_for_it():
    def by_keyword(args, *, run: reins.RunContext):
        return run.context

    def after_others(args, db, run: reins.RunContext):
        return run.context

    functions = {"a": by_keyword, "b": partial(after_others, db=None)}
    tools = [reins.Tool.from_schema(reins.ToolSpec(name), f) for name, f in functions.items()]
    agent = reins.create_agent(model=scripted_model([("a", {}), ("b", {})], "Ok"), tools=tools)
    assert results((await agent.run("Go", context="Ann")).timeline) == [(False, "Ann")] * 2
