"""Short ways to read what an agent stored."""


def of_type(events, name):
    return [event for event in events if event.type == f"core.{name}"]


def types(events):
    return [event.type.removeprefix("core.") for event in events]


def results(events):
    """Each tool result as `(is_error, text)`."""
    payloads = (event.payload for event in of_type(events, "tool_result"))
    return [(payload.is_error, payload.content[0].text) for payload in payloads]
