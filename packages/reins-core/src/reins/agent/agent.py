"""`create_agent`, and all that a host can ask of an agent."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, Generic

from reins.agent.calls import is_inside_call_of
from reins.agent.loop import Listener, Run, Setup, approvals_in
from reins.agent.output import OutputType
from reins.agent.result import Approval, Output, RunResult
from reins.agent.session import Session
from reins.agent.stream import RunStream
from reins.agent.tools import Tool
from reins.agent.turns import Asking
from reins.bound.loops import run_sync
from reins.bound.model import BoundModel
from reins.events.bookkeeping import ApprovalDecision
from reins.events.drafts import draft, user_message
from reins.events.envelope import Draft, new_id
from reins.events.parts import Part, Text
from reins.store.base import Store, checked_session
from reins.store.errors import StoreError
from reins.store.memory import MemoryStore

KEPT_SESSIONS = 128
"""How many sessions an agent keeps in memory. Any other is read again from its start."""

Message = str | Part | Draft


def create_agent(
    *,
    model: BoundModel | Sequence[BoundModel],
    store: Store | None = None,
    tools: Iterable[Callable[..., Any]] = (),
    system_prompt: str | None = None,
    output: type[Output] | None = None,
    max_turns: int | None = 100,
    max_total_tokens: int | None = None,
) -> "Agent[Output]":
    """An agent whose only state is in `store`, by default a new `MemoryStore`.

    `model` may be a list: a retryable failure moves to the next. `tools` are typed functions, or
    what `reins.tool` makes of them. `output` is a pydantic model for the final answer. A run asks
    no more once it has had `max_turns` replies, or they have used `max_total_tokens`.
    The models and the store stay yours to close.
    """
    models = tuple(model) if isinstance(model, list | tuple) else (model,)
    bound = [each for each in models if isinstance(each, BoundModel)]
    if not bound or len(bound) != len(models):
        raise TypeError("model must be what a backend's factory returns, or a list of those")
    if not isinstance(store, Store | None):
        raise TypeError(f"store must be a Store, such as SqliteStore, not {type(store).__name__}")
    if not isinstance(system_prompt, str | None):
        raise TypeError(f"system_prompt must be a string, not {type(system_prompt).__name__}")
    for name, limit in (("max_turns", max_turns), ("max_total_tokens", max_total_tokens)):
        if not (limit is None or (type(limit) is int and limit > 0)):
            raise ValueError(f"{name} must be a positive integer or None, not {limit!r}")
    by_name: dict[str, Tool] = {}
    for function in tools:
        tool = function if isinstance(function, Tool) else Tool(function)
        if by_name.setdefault(tool.spec.name, tool) is not tool:
            raise ValueError(f"two tools are named {tool.spec.name!r}")
    specs = [tool.spec for tool in by_name.values()]
    asking = Asking(bound, specs, system_prompt, None if output is None else OutputType(output))
    setup = Setup(asking, by_name, max_turns, max_total_tokens)
    return Agent(setup, MemoryStore() if store is None else store)


class Agent(Generic[Output]):
    """What `create_agent` returns. Share it between tasks, loops and threads."""

    def __init__(self, setup: Setup, store: Store) -> None:
        self.store = store
        self._setup = setup
        self._kept = lru_cache(KEPT_SESSIONS)(partial(Session, store))

    async def run(self, *message: Message, session: str | None = None) -> RunResult[Output]:
        """Store `message`, and carry the session on. With no message, resume it.

        A message is strings and parts, or drafts of user messages and notes. With no `session`,
        a new one begins. While another worker runs the session, this waits for it.
        """
        return await self._run(message, session, None)

    def run_sync(self, *message: Message, session: str | None = None) -> RunResult[Output]:
        """`run`, without awaiting."""
        return run_sync(self.run(*message, session=session))

    def stream(self, *message: Message, session: str | None = None) -> RunStream[Output]:
        """`run`, to iterate inside `async with`."""
        return RunStream(partial(self._run, message, session))

    async def interject(self, *message: Message, session: str) -> None:
        """Store a message or a note. The run under way, or else the next, shows it to the model."""
        drafts = _drafts_of(message)
        if not drafts:
            raise TypeError("interject needs a message")
        await (await self._open(session)).add(*drafts)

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
        session = self._kept(checked_session(id))
        await session.refresh()
        return session

    async def _run(
        self, message: Sequence[Message], id: str | None, listener: Listener | None
    ) -> RunResult[Output]:
        drafts = _drafts_of(message)
        if not drafts and id is None:
            raise TypeError("a run needs a message, or a session to resume")
        session = await self._open(new_id() if id is None else id)
        if not (drafts or session.timeline):
            raise StoreError("not_found", f"there is no session {id!r} to resume")
        if is_inside_call_of(session):
            raise RuntimeError("a tool cannot run the session that waits for it: use interject")
        run = Run(self._setup, session, listener)
        await session.add(*drafts)
        return await run.finish()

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
