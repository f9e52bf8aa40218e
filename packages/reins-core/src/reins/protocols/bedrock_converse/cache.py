"""Places cache points: at most four, and no one-hour point after a five-minute one.

In order of worth they follow the system prompt, the tools, the last user message, and the user
message before the latest reply. A point is a block of its own, so it only ever goes at the end of
a list, where it moves no other block. It cannot follow a document, and such a message gets none.
"""

from typing import Any

from reins.wire import History, Json, Prompt

MOST_POINTS = 4
_KEY = "cachePoint"


def place_cache_points(body: Json, prompt: Prompt, history: History) -> None:
    profile, asked = prompt.target.profile, prompt.settings.cache
    # Copies, since these lists may be the caller's.
    tools, system = [], []
    if isinstance(config := body.get("toolConfig"), dict) and _is_blocks(config.get("tools")):
        tools = list(config["tools"])
        body["toolConfig"] = {**config, "tools": tools}
    if _is_blocks(body.get("system")):
        system = body["system"] = list(body["system"])

    room = MOST_POINTS
    for blocks in (tools, system):
        for point in [block for block in blocks if _KEY in block]:
            if (room := room - 1) < 0:
                del blocks[max(at for at, block in enumerate(blocks) if block is point)]
                _report_skipped(prompt)

    messages: dict[int, Json] = {}
    if asked and profile.cache_points != "nowhere":
        follows = {"text", "toolSpec", "toolResult", "image"}
        follows = follows if profile.cache_points == "after_anything" else {"text"}
        point = {_KEY: _point(prompt)}
        messages = _user_messages(history)
        for blocks in (system, tools, *(message["content"] for message in messages.values())):
            if blocks and not follows.isdisjoint(blocks[-1]):
                if (room := room - 1) < 0:
                    _report_skipped(prompt)
                else:
                    blocks.append(point)
    elif isinstance(asked, str):
        prompt.ignore("cache")

    _lengthen_earlier(
        [tools, system, *(messages[at]["content"] for at in sorted(messages))], prompt
    )
    for at, message in messages.items():
        history[at] = message


def _is_blocks(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _report_skipped(prompt: Prompt) -> None:
    prompt.adjust("cache_marker_skipped", f"a cache point would be past the limit of {MOST_POINTS}")


def _point(prompt: Prompt) -> Json:
    if prompt.settings.cache == "1h":
        if prompt.target.profile.long_cache:
            return {"type": "default", "ttl": "1h"}
        prompt.change("cache", "1h", "5m")
    return {"type": "default"}


def _user_messages(history: History) -> dict[int, Json]:
    """The last user message and the one before the latest reply, by index."""
    messages: dict[int, Json] = {}
    for at in reversed(range(len(history))):
        if (message := history[at])["role"] == "user":
            messages[at] = message
            if len(messages) == 2:
                break
    return messages


def _lengthen_earlier(lists: list[list[Json]], prompt: Prompt) -> None:
    needs_hour = False
    for blocks in reversed(lists):
        for at in reversed(range(len(blocks))):
            if not isinstance(point := blocks[at].get(_KEY), dict):
                continue
            if point.get("ttl") == "1h":
                needs_hour = True
            elif needs_hour:
                blocks[at] = {_KEY: {**point, "ttl": "1h"}}
                prompt.change("cache", "5m", "1h")
