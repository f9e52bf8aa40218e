"""Places Anthropic's cache markers, for a gateway that passes them on.

They go on the system prompt, on the last input, and on the input before the latest reply, since
Claude looks back only about 20 blocks from a marker.
"""

from reins.wire import History, Json, Prompt


def place_markers(prompt: Prompt, history: History) -> None:
    asked, profile = prompt.settings.cache, prompt.target.profile
    # A model that caches by itself may charge for a marker, so only a stated lifetime places any.
    if not (profile.cache_control and asked and (asked is not True or profile.needs_markers)):
        return
    if asked == "1h" and not profile.long_cache:
        prompt.change("cache", asked, asked := "5m")
    marker = {"type": "ephemeral"} if asked is True else {"type": "ephemeral", "ttl": asked}
    if prompt.system and _mark(first := history[0], marker):
        history[0] = first
    is_wanted, passed_reply = True, False
    for index in reversed(range(len(history))):
        role = (message := history[index])["role"]
        if role == "assistant":
            is_wanted = passed_reply = True
        elif is_wanted and role in ("user", "tool") and _mark(message, marker):
            history[index] = message
            if passed_reply:
                return
            is_wanted = False


def _mark(message: Json, marker: Json) -> bool:
    """Mark a message that is one text, or else its last text part, if it has one."""
    content = message["content"]
    texts = [message] if isinstance(content, str) else [x for x in content if x["type"] == "text"]
    if texts:
        texts[-1]["cache_control"] = marker
    return bool(texts)
