"""Collects the settings of a request body."""

from typing import Any, cast

from reins.contract.errors import LoweringError
from reins.contract.model import Effort
from reins.contract.settings import SettingOptions, Settings
from reins.events.json import Json
from reins.wire.lifter.node import LiftLoss, Node, losses_under, pointer

_COUNTS = ("max_tokens", "seed", "thinking_budget")
_NOT_CARRIED = "this setting is not carried over"


class SettingsReader:
    """Reads a body's settings, each by its dotted path, as in `"reasoning.effort"`.

    A setting that is malformed, or that nobody reads, is a loss and never an error.
    """

    def __init__(self, body: Json, *, is_same_model: bool) -> None:
        self._body = Node(body)
        self._is_same_model = is_same_model
        self._found: Json = {}
        self._passed_on: Json = {}

    def at(self, *paths: str) -> Node:
        """The first of these that the body has. It then counts as read."""
        for path in paths:
            if self._value(path) is not None:
                node = self._body
                for key in path.split("."):
                    node = node.get(key)
                return node
        return Node(None)

    def take(self, name: str, *paths: str) -> None:
        """Give the setting `name` the value at the first of these paths."""
        node = self.at(*paths)
        self.set(name, node, node.value)

    def set(self, name: str, at: Node, value: Any) -> None:
        """Give the setting `name` a value that was read `at` a place, if the body has that."""
        if not at or value == [] or value == "":
            return
        if type(value) is float and name in _COUNTS and value.is_integer():
            value = int(value)  # Some clients write every number so.
        try:
            Settings(**{name: value})
        except LoweringError as error:
            at.lose("ignored_setting", f"{error!s:.200}")
        else:
            self._found[name] = value

    def budget(self, *paths: str) -> None:
        """Take a budget for thinking, in tokens. With 0 there is none, and below that any."""
        tokens = (node := self.at(*paths)).value
        if type(tokens) in (int, float) and tokens <= 0:
            self.set("effort", node, "medium" if tokens else "none")
        else:
            self.set("thinking_budget", node, tokens)

    @property
    def effort(self) -> Effort | None:
        """The effort as it now stands."""
        return self._found.get("effort")

    def change_effort(self, at: Node) -> None:
        """Take the effort that a message sets from there on, in place of the body's own."""
        if at and at.value != self._passed_on.get("output_config", {}).get("effort"):
            self._passed_on.pop("output_config", None)
            self.set("effort", at, at.value)

    def cache(self, ttl: object = None) -> None:
        """Note that the body asks for its prompt to be cached, for the time `ttl` if it says."""
        if self._found.get("cache") != "1h":
            self._found["cache"] = "1h" if ttl == "1h" else True

    def pass_on(self, *paths: str) -> bool:
        """Send these as they are, if the request goes to the model that it names. Say if it does.

        Leave out any that needs a header, costs more than one reply, or stores it.
        """
        for path in paths if self._is_same_model else ():
            if node := self.at(path):
                node._is_whole = True
                holder = self._passed_on
                for key in node.path[:-1]:
                    holder = holder.setdefault(str(key), {})
                holder[str(node.path[-1])] = node.value
        return self._is_same_model

    def skip(self, path: str, *defaults: object) -> None:
        """Count a setting as no loss, if it is one of `defaults` or none is given."""
        if not defaults or self._value(path) in defaults:
            self.at(path)

    def found(self) -> SettingOptions:
        """The keywords for `to_request`."""
        options = {"request_options": self._passed_on} if self._passed_on else {}
        return cast("SettingOptions", self._found | options)

    def losses(self, read_elsewhere: Node) -> list[LiftLoss]:
        """What `found` lacks, less the keys of the body that were `read_elsewhere`."""
        unread = (key for key in self._body._unread() if key not in read_elsewhere._children)
        at_top = [LiftLoss(pointer([key]), "unknown_field", _NOT_CARRIED) for key in unread]
        return [*losses_under(self._body, _NOT_CARRIED), *at_top]

    def _value(self, path: str) -> Any:
        value = self._body.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return value
