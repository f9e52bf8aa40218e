"""What the simulator's voices for Chat and Responses share."""

from reins.rulebook import Node
from reins.testing.voice import Role, Said, parts_of, text_of


def openai_history(messages: list[tuple[str, Node]]) -> tuple[str, list[Said]]:
    """The system prompt and the history, from roles and contents in either of OpenAI's forms."""
    system: list[str] = []
    history: list[Said] = []
    roles: dict[str, Role] = {"user": "user", "assistant": "assistant", "tool": "result"}
    for name, content in messages:
        if name not in roles and not history:
            system.append(text_of(content))
            continue
        role = roles.get(name, "note")
        history.append(Said(role, text_of(content)))
        for image in filter(None, (part["image_url"] for part in parts_of(content))):
            url = image["url"] or image
            history.append(Said(role, image=url.text().partition(";base64,")[2]))
    return "\n".join(system), history
