"""Places cache markers: at most four, and no one-hour marker after a five-minute one.

In order of worth they go on the system prompt, the last tool, the last user message, and the user
message before the latest reply, since the provider looks back only about 20 blocks from a marker.
When a note ends the history, the top-level marker stands in for the third. TypeScript reins
measured 94% cache hits that way, against 87% on the user message and 19% on the note. A
platform that has no `top_level_cache` gets the second best.
"""

from collections.abc import Iterator, Sequence

from reins.protocols.anthropic_messages.encode import HAS_CALLERS, HAS_MARKERS
from reins.wire import History, Json, Prompt


def system_blocks(prompt: Prompt) -> list[Json]:
    """The system prompt in the client's blocks, and what was added round them in its own."""
    whole, given = prompt.system or "", prompt.settings.as_given
    texts = [text for text in (given.system if given else ()) if not text.isspace()]
    before, found, after = whole.partition("\n\n".join(texts)) if texts else (whole, "", "")
    texts = [before.removesuffix("\n\n"), *texts, after.removeprefix("\n\n")] if found else [whole]
    return [{"type": "text", "text": text} for text in texts if text.strip()]


def given_places(
    body: Json, prompt: Prompt, history: History, messages: dict[int, Json]
) -> Iterator[tuple[Json, str | None]]:
    """Each place that the client marked, with its lifetime. `messages` gains those marked."""
    given = prompt.settings.as_given
    for marker in given.markers if given else ():
        places: Sequence[Json] = [body]
        if marker.on == "tool":
            tools = body.get("tools", ()) if prompt.target.profile.markers_on_tools else ()
            name_of = prompt.original_names.get
            places = [x for x in tools if name_of(x.get("name"), x.get("name")) in marker.names]
        elif marker.on == "system":
            places = body.get("system", ())
        elif marker.on == "message":
            traces = (each for each in history.traces if each.event.id in marker.names)
            paths = sorted({(int(p[0]), int(p[2])) for x in traces for p in x.paths if p[2:]})
            places = [messages.setdefault(at, history[at])["content"][block] for at, block in paths]
        if marker.block is not None:
            places = places[: marker.block + 1]
        # Where its own block is gone or takes no marker, the one before it stands in.
        fit = [each for each in places if "thinking" not in each.get("type", "")]
        if fit and not fit[-1].get("defer_loading"):
            yield fit[-1], marker.ttl
        else:
            prompt.adjust("cache_marker_skipped", "what the client marked is not in the request")


MOST_MARKERS = 4
_KEY = "cache_control"


def place_markers(body: Json, prompt: Prompt, history: History) -> None:
    # Copies, in the provider's order, since these lists may be the caller's.
    lists = {
        key: [dict(each) for each in body[key]]
        for key in ("tools", "system")
        if isinstance(body.get(key), list) and all(isinstance(each, dict) for each in body[key])
    }
    body.update(lists)
    head = [each for blocks in lists.values() for each in blocks]
    top_level = body.pop(_KEY, None)

    wanted = [each for each in head if each.get(_KEY)]
    messages = _marked_messages(history)
    wanted += [block for each in messages.values() for block in each["content"] if _KEY in block]
    given = prompt.settings.as_given
    is_wanted = prompt.settings.cache and prompt.target.profile.cache_control
    if isinstance(prompt.settings.cache, str) and not is_wanted:
        prompt.ignore("cache", "the host takes no cache markers")
    if is_wanted and given and given.markers:
        for place, ttl in given_places(body, prompt, history, messages):
            if place is body and prompt.target.profile.top_level_cache:
                top_level = top_level or _marker(prompt, ttl)
                continue
            if place is body:
                place = messages.setdefault(len(history) - 1, history[-1])["content"][-1]
            if _KEY not in place:
                place[_KEY] = _marker(prompt, ttl)
                wanted.append(place)
    elif is_wanted:
        tools = lists.get("tools", ()) if prompt.target.profile.markers_on_tools else ()
        loaded_tools = [tool for tool in tools if not tool.get("defer_loading")]
        ours = [*lists.get("system", ())[-1:], *loaded_tools[-1:]]
        wanted += [each for each in ours if not each.get(_KEY)]
        last = history[-1]  # A change of tools or effort has no text to mark.
        ends_in_note = last["role"] == "system" and any("text" in each for each in last["content"])
        by_top_level = ends_in_note and prompt.target.profile.top_level_cache
        of_user = _user_messages(history, with_last=not by_top_level)
        wanted += [message["content"][-1] for message in of_user.values()]
        messages |= of_user
        if by_top_level and not top_level:
            top_level = _marker(prompt, prompt.settings.cache)
    if top_level:
        wanted.append(body)

    for place in wanted[MOST_MARKERS:]:
        place.pop(_KEY, None)
        which = "the top-level cache marker" if place is body else "a cache marker"
        prompt.adjust("cache_marker_skipped", f"{which} would be past the limit of {MOST_MARKERS}")
    for place in wanted[:MOST_MARKERS]:
        stated = top_level if place is body else place.get(_KEY)
        place[_KEY] = stated or _marker(prompt, prompt.settings.cache)

    # The top-level marker falls on the last block, which cannot have two lifetimes.
    last = messages[max(messages)]["content"][-1] if len(history) - 1 in messages else {}
    if _KEY in body and last.get(_KEY, body[_KEY]) != body[_KEY]:
        del last[_KEY]
        prompt.adjust("cache_marker_skipped", "the top-level marker stands for the last block's")

    blocks = [block for index in sorted(messages) for block in messages[index]["content"]]
    _lengthen_earlier([each for each in (*head, *blocks, body) if each.get(_KEY)], prompt)
    for index, message in messages.items():
        history[index] = message


def _marker(prompt: Prompt, ttl: object) -> Json:
    if ttl == "1h":
        if prompt.target.profile.long_cache:
            return {"type": "ephemeral", "ttl": "1h"}
        prompt.change("cache", "1h", "5m")
    return {"type": "ephemeral"}


def _marked_messages(history: History) -> dict[int, Json]:
    """The model's messages, by index, in which a provider block has a marker of its own."""
    if HAS_MARKERS not in history.claimed:
        return {}
    messages = ((index, history[index]) for index in range(len(history)))
    return {at: each for at, each in messages if any(_KEY in block for block in each["content"])}


def _user_messages(history: History, *, with_last: bool) -> dict[int, Json]:
    """The last user message and the one before the latest reply, by index."""
    messages: dict[int, Json] = {}
    passed_reply = False
    for index in reversed(range(len(history))):
        message = history[index]
        if message["role"] == "assistant":
            passed_reply = True
        elif message["role"] == "user" and (passed_reply or (with_last and not messages)):
            if _answers_code(history, index, message["content"][-1]):
                continue
            messages[index] = message
            if passed_reply:
                break
    return messages


def _answers_code(history: History, index: int, block: Json) -> bool:
    """Such a result is a 400: "... called by code execution cannot have cache_control"."""
    if HAS_CALLERS not in history.claimed or "tool_use_id" not in block:
        return False
    calls = history[index - 1]["content"]
    return any(each.get("id") == block["tool_use_id"] and "caller" in each for each in calls)


def _lengthen_earlier(marked: list[Json], prompt: Prompt) -> None:
    needs_hour = False
    for place in reversed(marked):
        marker = place[_KEY]
        if not isinstance(marker, dict):
            continue
        if marker.get("ttl") == "1h":
            needs_hour = True
        elif needs_hour:
            place[_KEY] = {**marker, "ttl": "1h"}
            prompt.change("cache", "5m", "1h")
