"""`create_agent`, and all that a host can ask of an agent."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Unpack

from reins.agent.calls import close_left_calls, is_inside_call_of
from reins.agent.loop import Opening, Run, approvals_in
from reins.agent.progress import ANY_OPTION, OWN_CALLER
from reins.agent.result import Approval, Output, RunResult, output_type_of
from reins.agent.retract import named, to_edit, to_regenerate, to_retract
from reins.agent.session import Session
from reins.agent.setup import Models, RunOptions, Setup, models_of
from reins.agent.signature import Callback
from reins.agent.spending import Spending, billed_in, spending_of
from reins.agent.stream import Feed, RunStream, in_own_task
from reins.agent.tools import AgentTool, Toolbox
from reins.bound.model import BoundModel
from reins.bound.runtime import run_sync
from reins.contract.errors import LoweringError, ProviderError
from reins.events.bookkeeping import ApprovalDecision, Retraction, RunResumed
from reins.events.drafts import draft, user_message
from reins.events.envelope import Draft, Event, new_id
from reins.events.parts import Part, Text
from reins.store.base import Store
from reins.store.errors import StoreError
from reins.store.memory import MemoryStore

if TYPE_CHECKING:
    from typing_extensions import TypeForm

Message = str | Part | Draft


def create_agent(
    *,
    model: Models,
    store: Store | None = None,
    tools: Iterable[AgentTool] = (),
    system_prompt: str | None = None,
    output: "TypeForm[Output] | None" = None,
    max_turns: int | None = 100,
    max_total_tokens: int | None = None,
    max_cost: float | None = None,
    summarize: bool | BoundModel = False,
    fall_back: Callable[[ProviderError | LoweringError], bool] | None = None,
    on_tool_error: Callable[..., Any] | None = None,
) -> "Agent[Output]":
    """An agent whose only state is in `store`, by default a new `MemoryStore`.

    The models and the store stay yours to close.

    Args:
        model: A model, or a list in which each stands in when the one before it fails.
        store: Where sessions are kept.
        tools: Typed functions, `Tool`s, `WebSearch` and `ProviderTool`s.
        system_prompt: Sent with each request, and not stored.
        output: The type of the final answer: any that pydantic can read from JSON.
        max_turns: A run asks no more once it has had this many replies.
        max_total_tokens: Nor once they have used this many tokens.
        max_cost: Nor once they have cost this many US dollars, or one's cost is unknown.
        summarize: When old turns no longer fit the window, have the run's model, or this one,
            write a summary of them.
        fall_back: Says whether an error moves the run to the next model. By default, all do but
            a `PolicyError`.
        on_tool_error: `f(error)` or `f(error, run)` gives what the model is told of a tool's
            exception. By default, its type alone, since its words may quote a key.
    """
    if not isinstance(store, Store | None):
        raise TypeError(f"store must be a Store, such as SqliteStore, not {type(store).__name__}")
    if not (on_tool_error is None or callable(on_tool_error)):
        raise TypeError("on_tool_error must be a function of the exception")
    setup = Setup(
        models=models_of(model),
        tools=Toolbox(tools),
        system_prompt=system_prompt,
        output=None if output is None else output_type_of(output),
        max_turns=max_turns,
        max_total_tokens=max_total_tokens,
        max_cost=max_cost,
        summarize=summarize,
        fall_back=fall_back,
        on_tool_error=None if on_tool_error is None else Callback(on_tool_error),
    )
    return Agent(setup, MemoryStore() if store is None else store)


class Agent(Generic[Output]):
    """What `create_agent` returns. Share it between tasks, loops and threads."""

    def __init__(self, setup: Setup, store: Store) -> None:
        self.store = store
        self._setup = setup

    async def run(
        self, *message: Message, session: str | None = None, **options: Unpack[RunOptions]
    ) -> RunResult[Output]:
        """Store `message`, and carry the session on. With no message, resume it.

        A message is strings and parts, or drafts of user messages and notes. With no `session`,
        a new one begins. While another run has the session, this waits, and stores nothing.

        `context` is given to tools in their `RunContext`. `model`, `tools`, `system_prompt` and any
        of the `Settings` replace the agent's for this run. `edit` puts the message in the place of
        an earlier one, and `regenerate` answers an earlier one again; both retract what followed
        it, and take its event, its id, or `True` for the last.

        Raises `StoreError`, and stores nothing, for a message while a call waits for approval or
        is approved and has not run, and on resuming without an option that the run had.
        """
        return await in_own_task(self._run(message, session, options, None))

    def run_sync(
        self, *message: Message, session: str | None = None, **options: Unpack[RunOptions]
    ) -> RunResult[Output]:
        """`run`, without awaiting."""
        return run_sync(self.run(*message, session=session, **options))

    def stream(
        self, *message: Message, session: str | None = None, **options: Unpack[RunOptions]
    ) -> RunStream[Output]:
        """`run`, to iterate inside `async with`."""
        start = partial(self._run, message, session, options)
        return RunStream(start, is_typed=self._setup.asks_for_json(options))

    async def interject(self, *message: Message, session: str) -> None:
        """Store a message or a note. The run under way, or else the next, shows it to the model."""
        drafts = _drafts_of(message)
        if not drafts:
            raise TypeError("interject needs a message")
        await (await self._open(session)).add(*drafts)

    async def retract(
        self, message: Event | str | None = None, *, session: str, reason: str | None = None
    ) -> None:
        """Stop sending an event, given as itself or its id. By default, the last user message.

        A user message goes with its answer, a part of an answer takes the whole answer, and a note
        goes alone. The log keeps them all. This waits for a run that is under way.
        """
        log, which = self._to_lease(session), True if message is None else named(message)
        async with self.store.lease(session):
            await log.refresh()
            await log.commit(lambda: to_retract(log.timeline, which, reason))

    async def spending(self, *, session: str) -> Spending:
        """What the session has used and cost, from its log. A fork starts from nothing."""
        return spending_of(billed_in((await self._open(session)).timeline))

    async def approvals(self, *, session: str) -> list[Approval]:
        """The calls that wait for a decision."""
        return approvals_in(await self._open(session))

    async def approve(self, call: Approval | str, *, session: str, by: str = "host") -> None:
        """Let a waiting call, given as an `Approval` or its id, run when the session resumes."""
        await self._decide(call, session, approved=True, by=by)

    async def deny(
        self, call: Approval | str, *, session: str, by: str = "host", reason: str | None = None
    ) -> None:
        """Refuse a waiting call. When the session resumes, the model is told so, with `reason`."""
        await self._decide(call, session, approved=False, by=by, reason=reason)

    def interject_sync(self, *message: Message, session: str) -> None:
        """`interject`, without awaiting."""
        run_sync(self.interject(*message, session=session))

    def retract_sync(
        self, message: Event | str | None = None, *, session: str, reason: str | None = None
    ) -> None:
        """`retract`, without awaiting."""
        run_sync(self.retract(message, session=session, reason=reason))

    def spending_sync(self, *, session: str) -> Spending:
        """`spending`, without awaiting."""
        return run_sync(self.spending(session=session))

    def approvals_sync(self, *, session: str) -> list[Approval]:
        """`approvals`, without awaiting."""
        return run_sync(self.approvals(session=session))

    def approve_sync(self, call: Approval | str, *, session: str, by: str = "host") -> None:
        """`approve`, without awaiting."""
        run_sync(self.approve(call, session=session, by=by))

    def deny_sync(
        self, call: Approval | str, *, session: str, by: str = "host", reason: str | None = None
    ) -> None:
        """`deny`, without awaiting."""
        run_sync(self.deny(call, session=session, by=by, reason=reason))

    async def _open(self, id: str) -> Session:
        session = Session(self.store, id)
        await session.refresh()
        return session

    def _to_lease(self, id: str) -> Session:
        session = Session(self.store, id)
        if is_inside_call_of(session):
            message = "a tool cannot run the session that waits for it: use interject"
            raise StoreError("invalid_argument", message)
        return session

    async def _run(
        self, message: Sequence[Message], id: str | None, options: RunOptions, feed: Feed | None
    ) -> RunResult[Output]:
        drafts, setup = _drafts_of(message), self._setup.for_run(options)
        opening = _opening_of(drafts, options, setup)
        if not drafts and id is None:
            raise TypeError("a run needs a message, or a session to resume")
        session = self._to_lease(new_id() if id is None else id)
        return await Run(setup, session, feed).finish(opening)

    async def _decide(self, call: Approval | str, id: str, **decision: Any) -> None:
        session = await self._open(id)
        call_id = call.id if isinstance(call, Approval) else call

        def decide() -> list[Draft]:
            waiting = session.progress.calls.get(call_id)
            if not (waiting and waiting.awaits_approval):
                raise StoreError("not_found", f"no call {call_id!r} waits for a decision in {id!r}")
            payload = ApprovalDecision(tool_call_id=waiting.event.payload.tool_call_id, **decision)
            return [draft(payload, parent_id=call_id)]

        await session.commit(decide)


def _opening_of(drafts: list[Draft], options: RunOptions, setup: Setup) -> Opening:
    regenerate, edit = (named(options.get(name)) for name in ("regenerate", "edit"))
    if (regenerate and (drafts or edit)) or (edit and not drafts):
        raise TypeError("edit needs the new message, and regenerate takes none")
    if not (drafts or regenerate):
        return partial(_resuming, setup)

    def opening(session: Session) -> list[Draft]:
        take_back, which = (to_edit, edit) if edit else (to_regenerate, regenerate)
        retractions = take_back(session.timeline, which) if which else []
        opened = [*retractions, *close_left_calls(session, retractions), *drafts]
        return _marked(opened or [draft(RunResumed())], setup)

    return opening


def _resuming(setup: Setup, session: Session) -> list[Draft]:
    """What a run with no message stores first, which is mostly nothing."""
    progress, given = session.progress, setup.own_options
    is_open = bool(progress.calls or progress.needs_reply)
    is_cut = not is_open and progress.stop_reason == "length"
    limit, before = setup.max_tokens(setup.models[0]), progress.max_tokens
    is_lifted = before and not limit and "max_tokens" not in {*progress.own_options} - {*given}
    # The same limit would only pay for the same cut again.
    has_room = is_cut and (is_lifted or (limit or 0) > (before or 0))
    if not (is_open or has_room or (setup.output and not is_cut)):
        return []
    if missing := {*progress.own_options} - {*given, *(given and [ANY_OPTION])}:
        raise StoreError(
            "invalid_argument",
            f"the run in {session.id!r} had options of its own, which are not stored: to resume "
            f"it, give {', '.join(sorted(missing))} again",
        )
    if has_room:
        again = Retraction(covers_seq=progress.last_reply, reason="cut")
        return [draft(again), *_marked([draft(RunResumed())], setup)]
    return (
        _marked([draft(RunResumed())], setup) if is_open and given != progress.own_options else []
    )


def _marked(opening: list[Draft], setup: Setup) -> list[Draft]:
    """The mark also stops a run that has lost its lease from answering another caller's message."""
    *others, last = opening
    replay = {**(last.replay or {}), OWN_CALLER: list(setup.own_options)}
    return [*others, last.model_copy(update={"replay": replay})]


def _drafts_of(message: Sequence[Message]) -> list[Draft]:
    drafts = [each for each in message if isinstance(each, Draft)]
    content = [each for each in message if isinstance(each, str | Part)]
    if len(message) not in (len(drafts), len(content)) or any(
        each.type not in ("core.user_message", "core.system_note") for each in drafts
    ):
        raise TypeError("a message is strings and parts, or drafts of user messages and notes")
    if not content:
        return drafts
    said = user_message(*content)
    if all(isinstance(part, Text) and not part.text.strip() for part in said.payload.content):
        raise ValueError("the message is blank; to resume a session, give none")
    return [said]
