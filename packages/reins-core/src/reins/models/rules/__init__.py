"""Hand-written rules and corrections, a file for each subject, each with its source."""

from reins.contract.capabilities import Facts
from reins.events.apis import CHAT, CONVERSE, GEMINI, MESSAGES, RESPONSES
from reins.models.rules import (
    cache,
    claude,
    converse,
    gemini,
    gpt,
    open_weight,
    replies,
    reported,
    schemas,
    templates,
    window,
)

USUAL: dict[str, Facts] = {
    CHAT: {"links": ("image",), "web_search": None},
    RESPONSES: {"links": ("image", "file_id"), "web_search": None, "input_files": "pdf"},
    MESSAGES: {
        "cache_control": True,
        "links": ("file_id",),
        "web_search": None,
        "heeds_parallel_tool_calls": False,
    },
    GEMINI: {"result_media": ()},
    CONVERSE: {
        "links": (),
        "web_search": None,
        "heeds_parallel_tool_calls": False,
        "result_media": (),
        "error_flag": False,
        "user_after_results": False,
        "documents_after_results": False,
        "long_cache": False,
    },
}
"""Where an unknown host or model is taken to do less than its protocol can say."""

_MAKERS = (claude, gpt, open_weight, gemini, converse)

ROWS = {id: row.facts for maker in _MAKERS for row in maker.ROWS for id in row.ids.split()}
ALIASES: dict[str, str] = {alias: id for maker in _MAKERS for alias, id in maker.ALIASES.items()}
_PARTS = (*_MAKERS, cache, templates, schemas, window, replies, reported)
RULES = [rule for part in _PARTS for rule in part.RULES]
