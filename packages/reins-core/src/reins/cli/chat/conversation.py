"""What each line of a chat does."""

import asyncio
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from reins.agent.agent import Agent, create_agent
from reins.bound.model import BoundModel
from reins.cli.chat.seat import Seat
from reins.cli.chat.views import ChatView, Losses
from reins.cli.options import RequestInputs
from reins.cli.output import describe
from reins.contract.reply import Delta
from reins.events.drafts import user_message
from reins.events.timeline import Timeline
from reins.store.base import Store

_HELP = {
    "/model [PROVIDER:]MODEL": "Move to another model, and see what that loses. It also takes "
    "--api, --backend, --key-env, and --base-url with a URL or `default`.",
    "/losses": "What the present model is not shown as it was.",
    "/retry": "Ask again, after a reply that failed or was stopped.",
    "/save FILE": "Write the session as a timeline.",
    "/quit": "Leave. So does Ctrl-D; Ctrl-C stops a reply.",
    "//text": "Send a message that begins with a slash.",
}
_CUT = "The limit on output cut the reply. Ask the model to go on, or --set max_tokens higher."
_UNFINISHED = "The reply is empty or unfinished; /retry asks again."
_MODEL = click.Command(
    "/model",
    params=[
        click.Argument(["model"], required=False),
        *(click.Option([name]) for name in ("--api", "--backend", "--base-url", "--key-env")),
    ],
    add_help_option=False,
)


class Conversation:
    def __init__(
        self,
        runner: asyncio.Runner,
        store: Store,
        id: str,
        inputs: RequestInputs,
        seat: Seat,
        view: ChatView,
    ) -> None:
        self.failed = False
        self._run = runner.run
        self._store = store
        self._id = id
        self._inputs = inputs
        self._view = view
        self._sit(seat, seat.connect(inputs.options))

    def history(self) -> Timeline:
        return Timeline(self._run(self._store.read(self._id)))

    def take(self, said: str) -> bool:
        """Act on one line, and say whether the chat goes on. No error ends it."""
        if said.strip() in ("/quit", "/exit"):
            return False
        try:
            if said.startswith("/") and not said.startswith("//"):
                name, _, rest = said.strip().partition(" ")
                self._command(name, rest.strip())
            elif said.strip():
                self._run(self._ask(said.removeprefix("/")))
        except BrokenPipeError:
            raise
        except KeyboardInterrupt:
            self._view.notice("Stopped. /retry asks again.")
        except Exception as error:
            self.failed = True
            self._view.error(describe(error))
        return True

    def close(self) -> None:
        self._run(self._model.aclose())

    def _sit(self, seat: Seat, model: BoundModel) -> None:
        self._seat, self._model = seat, model
        self._agent: Agent[Any] = create_agent(
            model=model, store=self._store, system_prompt=self._inputs.system_prompt
        )

    def _command(self, name: str, rest: str) -> None:
        match name:
            case "/model" if rest:
                self._move(self._seat.moved(**_MODEL.make_context(name, shlex.split(rest)).params))
            case "/model":
                self._view.notice(str(self._seat))
            case "/losses":
                self._view.losses(self._losses(self._model, self.history()))
            case "/retry":
                self._run(self._ask())
            case "/save" if rest:
                if (path := Path(rest).expanduser()).exists():
                    raise click.ClickException(f"{path} exists")
                self._run(self._store.export_jsonl(self._id, path))
                self._view.notice(f"Saved to {path}.")
            case "/save":
                raise click.ClickException("/save needs the name of a file")
            case "/help":
                self._view.help(_HELP)
            case _:
                raise click.ClickException(f"there is no command {name}; /help lists them")

    async def _ask(self, *message: str) -> None:
        if waiting := ", ".join(x.name for x in await self._agent.approvals(session=self._id)):
            self._view.notice(f"No reply comes until these calls are approved or denied: {waiting}")
            return
        async with self._agent.stream(*message, session=self._id) as run:
            async for item in run:
                if isinstance(item, Delta):
                    self._view.delta(item)
        if run.result.outcomes:
            self._view.replied(run.result)
            if run.result.status == "incomplete":
                self.failed = True
                is_cut = run.result.stop_reason == "length" and run.result.text
                self._view.error(_CUT if is_cut else _UNFINISHED)
        else:
            self._view.notice("Nothing waits for a reply.")

    def _move(self, seat: Seat) -> None:
        model, history = seat.connect(self._inputs.options), self.history()
        try:
            lost = self._losses(model, history).beyond(self._losses(self._model, history))
        except BaseException:
            self._run(model.aclose())
            raise
        self.close()
        self._sit(seat, model)
        self._view.moved(seat, lost)

    def _losses(self, model: BoundModel, history: Timeline) -> Losses:
        """What the next request would lose, whatever the user says in it."""
        events = Timeline([*history, user_message("Go on.")])
        request = model.to_request(events, system_prompt=self._inputs.system_prompt)
        unsaid = events[-1].id  # That message is not in the log, so it has no loss to show.
        landings = [each for each in request.losses if each.event_id != unsaid]
        adjustments = [
            replace(each, event_id=None) if each.event_id == unsaid else each
            for each in request.adjustments
        ]
        return Losses(history, landings, adjustments)
