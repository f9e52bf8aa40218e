"""Whether a long session stays within its window, and keeps its prompt cache.

Usage: python -m benchmarks.session [--turns 300] [--window TOKENS ...] [--api API ...]

An agent calls a tool on each turn, against the simulator, which checks every request and verifies
its signatures. A second session is a chat in Hindi. In both, people give a short standing
instruction now and then. The run fails if a request is rejected, if the last one lacks an
instruction, if less than 85% of all input repeats the start of the request before, or if the
agent's requests average less than half the window.
"""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple

import reins
import reins_fetch
from benchmarks.session import rivals, work
from benchmarks.session.meter import PRICE, TOKENIZER, Meter, gpt_tokens_in
from reins.testing import Answer, Raw, Received, Simulator
from reins.wire import protocol_of

MODELS = {
    "anthropic-messages": "claude-fable-5-1",  # Its signatures are bound to the history.
    "openai-responses": "gpt-5.5",
    "openai-chat": "gpt-4.1",
    "google-gemini": "gemini-3.5-flash",
    "bedrock-converse": "global.anthropic.claude-sonnet-4-6",
    "ollama-chat": "qwen3.5",
}
_HEAD = ("system", "instructions", "systemInstruction", "tools", "toolConfig")
_OUTPUT = 30
_RIVALS = {"Drop the oldest": rivals.drop_oldest, "LiteLLM's `trim_messages`": rivals.trim_messages}


class Session(NamedTuple):
    meter: Meter
    timeline: reins.Timeline
    instructions: list[str]


@contextmanager
def served(api: str, meter: Meter, reply: Callable[[int], list[Any]]) -> Iterator[reins.BoundModel]:
    """A model behind a server that counts with `meter`, and gives each turn's `reply`."""
    window = meter.window

    def answer(received: Received) -> Answer | Raw:
        server.requests.clear()
        body = received.json
        head = [body.get(key) for key in _HEAD]
        request, tokens = meter.measure(head, body[protocol_of(api).history_key])
        # Claude refuses a request that leaves no room for the longest reply that it allows.
        longest = body.get("max_tokens") or body.get("inferenceConfig", {}).get("maxTokens") or 0
        if tokens + longest > window:
            meter.rejected += 1
            message = f"prompt is too long: {tokens + longest} tokens > {window} maximum"
            return Raw({"error": {"message": message}, "message": message}, 400)
        parts = reply(len(meter.sizes) + 1)
        output = _OUTPUT + sum(meter.count(part) for part in parts if isinstance(part, str))
        cached = meter.accept(request, tokens, output)
        return Answer(
            *parts, usage={"input": tokens - cached, "cache_read": cached, "output": output}
        )

    with Simulator(default=answer) as server:
        capabilities = {"context_window": window, "images": True}
        url = server.base_url(api)
        with reins_fetch.connect(
            api, MODELS[api], api_key="unchecked", base_url=url, capabilities=capabilities
        ) as model:
            yield model


def run_agent(api: str, window: int, turns: int) -> Session:
    meter, instructions = Meter(window), list[str]()

    def reply(turn: int) -> list[Any]:
        if turn == turns:
            return ["A dependency was updated."]
        return [
            Answer.Thinking("I have not found the cause yet."),
            Answer.Call("look", {"step": turn}),
        ]

    async def look(step: int) -> str | reins.Image:
        """Show the next file, record, log or screen."""
        if step % work.INSTRUCTION_EVERY == 2:
            say = reins.system_note if step % 2 else reins.user_message
            instructions.append(work.instruction(step))
            await agent.interject(say(instructions[-1]), session="s")
        return work.result(step, turns)

    with served(api, meter, reply) as model:
        agent = reins.create_agent(
            model=model, tools=[look], system_prompt=work.SYSTEM_PROMPT, max_turns=turns
        )
        return Session(meter, agent.run_sync(work.TASK, session="s").timeline, instructions)


def run_chat(api: str, window: int, turns: int) -> Session:
    meter, instructions, random = Meter(window, gpt_tokens_in), list[str](), Random(0)
    with served(api, meter, lambda _: [work.hindi(random, 10, 50)]) as model:
        agent = reins.create_agent(model=model)
        for turn in range(turns):
            message = work.hindi(random, 2, 6)
            if turn % work.INSTRUCTION_EVERY == 2:
                instructions.append(message := work.hindi_instruction(turn))
            result = agent.run_sync(message, session="s")
    return Session(meter, result.timeline, instructions)


def show(window: int, name: str, meter: Meter, instructions: list[str]) -> None:
    kept = f"{sum(map(meter.holds, instructions))} of {len(instructions)}"
    print(
        f"| {window:,} | {name} | {meter.rejected} | {kept} | {meter.share_repeated:.0%} "
        f"| {meter.share_of_window:.0%} | ${meter.cost:.2f} |",
        flush=True,
    )


def passes(session: Session, turns: int) -> bool:
    meter, timeline, instructions = session
    meter.rejected = max(meter.rejected, sum(event.type == "core.error" for event in timeline))
    is_whole = not meter.rejected and len(meter.sizes) == turns
    return is_whole and meter.share_repeated >= 0.85 and all(map(meter.holds, instructions))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=300)
    parser.add_argument("--window", type=int, nargs="+", default=[32_000, 200_000])
    parser.add_argument("--api", nargs="+", choices=MODELS, default=list(MODELS))
    options = parser.parse_args()
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
    os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"

    print(f"{options.turns} turns, counted by the tokenizer of {TOKENIZER}, at {PRICE}\n")
    print(
        "| Window | Method | Rejected | Instructions kept | Input repeated | Window used | Cost |"
    )
    print("|---|---|---|---|---|---|---|")
    is_good = True
    for window in options.window:
        for api in options.api:
            meter, timeline, instructions = session = run_agent(api, window, options.turns)
            is_good &= passes(session, options.turns) and meter.share_of_window >= 0.5
            show(window, f"reins, `{api}`", meter, instructions)
        for name, trim in _RIVALS.items():
            show(window, name, rivals.measure(trim, timeline, window), instructions)
    for api in options.api:
        session = run_chat(api, window := min(options.window), options.turns)
        is_good &= passes(session, options.turns)
        show(window, f"reins, `{api}`, in Hindi", session.meter, session.instructions)
    return 0 if is_good else 1


sys.exit(main())
