"""JSON as reins reads and writes it: ordered, finite, bounded in depth, surrogates kept."""

import json
import math
from typing import Any, NoReturn

from pydantic_core import from_json, to_json

Json = dict[str, Any]
"""A JSON object."""

MAX_DEPTH = 200
"""Nesting of a whole document. It is the parser's own limit."""

MAX_VALUE_DEPTH = 128
"""Nesting of a free value, such as arguments. It leaves room for what is put round it."""

MAX_VALUES = 1_000_000
"""Values in one schema or setting."""


def parse_json(data: bytes | str) -> Any:
    """Parse one document, or raise `ValueError`."""
    if isinstance(data, str):
        data = data.encode(errors="backslashreplace")
    try:
        return from_json(data, allow_inf_nan=False, cache_strings="keys")
    except ValueError as error:
        if "hex escape" not in str(error):
            raise
    # JavaScript writes lone surrogates, and only the standard parser takes them.
    # Deep nesting in that one kills Pyodide, so a copy with no surrogates is parsed first.
    from_json(data.replace(b"\\ud", b"\\u0").replace(b"\\uD", b"\\u0"))
    return checked_json(json.loads(data), MAX_DEPTH)


def json_text(value: Any) -> str:
    """Compact JSON, with keys in their own order and any lone surrogate left in place."""
    try:
        return to_json(value).decode()
    except ValueError:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def json_bytes(value: Any) -> bytes:
    """Compact JSON that `parse_json` reads back whole."""
    return json_text(value).encode(errors="backslashreplace")


def has_surrogate(value: Any) -> bool:
    """Whether any string in a JSON value holds a lone surrogate, which UTF-8 cannot carry."""
    try:
        to_json(value)
    except ValueError:
        # The two halves of a pair are one character once they are stored, or sent.
        text = json_text(value)
        return joined_surrogates(text) != joined_surrogates(text, "replace")
    return False


def check_bounded(value: Any, depth: int = MAX_VALUE_DEPTH) -> None:
    """Raise `ValueError`, with what is wrong, unless each process can write `value` alike.

    It takes time for each distinct part only, however often that part is used.
    """
    seen: dict[int, tuple[int, int]] = {}

    def measure(part: Any, room: int) -> tuple[int, int]:
        if isinstance(part, set | frozenset):
            raise ValueError("holds a set, which has no stable order")
        if not isinstance(part, dict | list | tuple):
            return 0, 0
        if room and id(part) not in seen:
            size, height = len(part), 0
            for item in part.values() if isinstance(part, dict) else part:
                if type(item) is not str:
                    inner_size, inner_height = measure(item, room - 1)
                    size, height = size + inner_size, max(height, inner_height)
            if size > MAX_VALUES:
                raise ValueError(f"has more than {MAX_VALUES} values when it is written out")
            seen[id(part)] = size, height + 1
        if not room or seen[id(part)][1] > room:
            raise ValueError(f"holds itself, or is nested deeper than {depth} levels")
        return seen[id(part)]

    measure(value, depth)


def joined_surrogates(text: str, lone: str = "surrogatepass") -> str:
    """`text` with each surrogate pair as one character. `lone` is the codec's error handler."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", lone)


def checked_json(value: Any, depth: int = MAX_VALUE_DEPTH, read_only: bool = False) -> Any:
    """A copy of `value` that shares nothing mutable with it. `ValueError` if it is not JSON."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"JSON has no {value}")
        return value
    if depth == 0:
        raise ValueError("JSON is nested too deeply")
    if isinstance(value, dict):
        copy = {}
        for key, item in value.items():
            if not isinstance(key, str):
                raise ValueError("the keys of a JSON object must be strings")
            copy[key] = item if type(item) is str else checked_json(item, depth - 1, read_only)
        return ReadOnlyDict(copy) if read_only else copy
    if isinstance(value, (list, tuple)):
        items = [x if type(x) is str else checked_json(x, depth - 1, read_only) for x in value]
        return _ReadOnlyList(items) if read_only else items
    raise ValueError(f"{type(value).__name__} is not a JSON value")


def read_only_json(value: Any) -> Any:
    """A checked copy for an event to hold. Callers, caches and tools all share one event."""
    return checked_json(value, MAX_VALUE_DEPTH, True)


def _refuse(*_: Any, **__: Any) -> NoReturn:
    raise TypeError("an event cannot be changed: change a copy, from copy.deepcopy")


class ReadOnlyDict(dict[str, Any]):
    """A dict that cannot be changed, though what it holds can."""

    __slots__ = ()
    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)  # So a copy can be changed.


class _ReadOnlyList(list[Any]):
    __slots__ = ()
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)
