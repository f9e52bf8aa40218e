"""Reads what Messages and Converse write alike."""

from reins import Text
from reins.events import Part
from reins.wire.lifter import Node, SettingsReader


def search_result(block: Node) -> list[Part]:
    """A source that the host found for the model to cite, as plain text."""
    heading = f"{block.get('title').text('')} ({block.get('source').text('')})"
    texts = [each.get("text").text() for each in block.get("content").items()]
    block.lose("flattened", "a search result is kept as text, which a model cannot cite")
    return [Text(text=text) for text in (heading, *texts)]


def thinking(settings: SettingsReader, under: str = "") -> None:
    """Claude's `thinking` and effort, whose paths begin with `under`."""
    switch, effort = f"{under}thinking", f"{under}output_config.effort"
    kind = settings.at(f"{switch}.type")
    # An effort turns thinking on, so it says just what these two say together.
    is_effort = kind.value == "adaptive" and settings.at(effort)
    if not is_effort and settings.pass_on(switch, effort):
        return
    if display := settings.at(f"{switch}.display"):
        settings.set("reasoning_summary", display, display.value != "omitted")
    if kind.value == "enabled":
        settings.budget(f"{switch}.budget_tokens")
    elif kind.value == "adaptive":
        settings.set("effort", kind, "high")  # It is Claude's default (anthropic 2.25.0).
    settings.take("effort", effort)
    if kind.value in ("disabled", "between_tools"):
        settings.set("effort", kind, "none")
