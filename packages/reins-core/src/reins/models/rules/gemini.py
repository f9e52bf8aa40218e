"""Gemini, and Gemma as Google serves it.

Sources: `interactions/model.py` of google-genai 3.12.0, LiteLLM 1.114.2's model table, and
recorded exchanges with the Gemini API and Vertex AI.
"""

from reins.events.apis import GEMINI
from reins.models.provider import Row, Rule

_GEMINI = {
    "context_window": 1_048_576,
    "max_output_tokens": 65_536,
    "images": True,
    "documents": True,
    "audio": True,
    "video": True,
}

_LEVELS = ("minimal", "low", "medium", "high")
_OLD_GEMMA = r"gemma-[1-3]n?-"

_2_5 = _GEMINI | {
    "reasoning": True,
    "efforts": ("none", "minimal", "low", "medium", "high"),
}
# From 3, thinking has levels and cannot be turned off.
_3 = _GEMINI | {
    "reasoning": True,
    "efforts": ("minimal", "low", "medium", "high"),
}
_NO_MINIMAL = _3 | {"efforts": ("low", "medium", "high")}
# No source says whether 4 takes sampling parameters. 3.6 to 3.8 do not, so none is sent.
_4 = _NO_MINIMAL | {"max_output_tokens": 1_048_576, "sampling": False}

ROWS = (
    Row("gemini-4-hydrogen gemini-4-neon", _4 | {"efforts": ("low", "medium", "high", "xhigh")}),
    Row("gemini-4-argon gemini-4-carbon", _4),
    Row("gemini-3.8-flash gemini-3.7-flash gemini-helium", _NO_MINIMAL | {"sampling": False}),
    # These names move from model to model, so they get what every recent one takes.
    Row(
        "gemini-flash-latest gemini-flash-lite-latest gemini-pro-latest",
        _NO_MINIMAL | {"sampling": False},
    ),
    Row("gemini-3.6-flash gemini-3.5-flash-lite", _3 | {"sampling": False}),
    Row("gemini-3.5-flash gemini-3-flash-preview", _3),
    Row("gemini-3.1-flash-lite gemini-3.1-flash-lite-preview", _3),
    Row("gemini-3.1-pro-preview gemini-3.1-pro-preview-customtools", _NO_MINIMAL),
    Row("gemini-3-pro-preview", _3 | {"efforts": ("low", "high")}),
    Row("gemini-2.5-pro", _2_5 | {"efforts": ("minimal", "low", "medium", "high")}),
    Row("gemini-2.5-flash gemini-2.5-flash-lite", _2_5),
    Row(
        "gemini-2.0-flash gemini-2.0-flash-exp gemini-2.0-flash-lite",
        _GEMINI | {"max_output_tokens": 8192},
    ),
)

ALIASES = {
    "gemini-2.0-flash-001": "gemini-2.0-flash",
    "gemini-2.0-flash-lite-001": "gemini-2.0-flash-lite",
}

_BEFORE_3 = {
    "unsigned_calls": True,
    "schema_beside_tools": False,
    "combines_tools": False,
}

# Unless another source is named, these are from pydantic-ai 2.82.0, which checked each live.
RULES: tuple[Rule, ...] = (
    Rule({"cloud_project": True}, hosts="vertex google-vertex", apis=(GEMINI,)),
    Rule({"result_media": ("image", "document")}, families="gemini", apis=(GEMINI,)),
    Rule({"result_media": (), "input_files": "pdf"}, "gemini", r"gemini-[12][.-]", apis=(GEMINI,)),
    Rule({"thinking_budget": True}, families="gemini", ids=r"gemini-2\.5"),
    Rule(_BEFORE_3, families="gemini", ids=r"gemini-[12][.-]"),
    Rule(
        {"links": ("file_id", "youtube")},  # @ai-sdk/google.
        ids=r"gemini-(1\.|2\.0)|gemma",
        apis=(GEMINI,),
        where={"cloud_project": False},
    ),
    # Since 2026-12-01 the Gemini API answers for 2.5 Flash with 3.5 Flash-Lite, which wants
    # signed calls and cannot turn thinking off. 2.5 Pro is said to be rerouted too, and takes the
    # stand-in for a signature either way.
    Rule({"unsigned_calls": False}, ids=r"gemini-2\.5-(flash|pro)$", hosts="google"),
    Rule({"efforts": _LEVELS}, ids=r"gemini-2\.5-flash$", hosts="google"),
    Rule({"reasoning": False, "efforts": ()}, families="gemini", ids=r"2\.5-flash-image"),
    Rule({"efforts": ("minimal", "high")}, families="gemini", ids=r"3\.1-flash-lite-image"),
    Rule({"efforts": ("minimal", "high")}, ids=r"gemini-3\.1-flash-image", hosts="google"),
    Rule({"efforts": ("minimal", "medium", "high")}, families="gemini", ids="nano-banana-[23]"),
    Rule({"structured_output": False}, families="gemini", ids=r"nano-banana|2\.5-flash-image"),
    Rule({"takes_tools": False}, families="gemini", ids="-image|nano-banana"),
    Rule({"combines_tools": False, "input_files": "pdf"}, families="gemma", apis=(GEMINI,)),
    Rule(
        {"reasoning": True, "thinking_budget": False, "efforts": ("minimal", "high")},
        ids="gemma-4",
        hosts="google",
    ),
    # Before Gemma 4, JSON mode and tools are a 400 that says "not enabled"
    # (github.com/BerriAI/litellm/issues/10313). `templates.py` has the rule on functions.
    Rule({"structured_output": False, "google_tools": False}, ids=_OLD_GEMMA, hosts="google"),
)
