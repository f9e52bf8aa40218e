"""Keeps the system blocks and the cache markers of a client's own request."""

from collections.abc import Iterator, Sequence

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
            paths = sorted({(int(p[0]), int(p[2])) for each in traces for p in each.paths})
            places = [messages.setdefault(at, history[at])["content"][block] for at, block in paths]
        if marker.block is not None:
            places = places[: marker.block + 1]
        # Where its own block is gone or takes no marker, the one before it stands in.
        fit = [each for each in places if "thinking" not in each.get("type", "")]
        if fit and not fit[-1].get("defer_loading"):
            yield fit[-1], marker.ttl
        else:
            prompt.adjust("cache_marker_skipped", "what the client marked is not in the request")
