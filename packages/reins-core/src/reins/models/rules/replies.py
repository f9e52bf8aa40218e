"""How each host's replies are read, where that differs from `models/failures.py`."""

from reins.contract.capabilities import Cause, Facts
from reins.models.provider import Rule

_Codes = tuple[tuple[str, Cause], ...]


def _codes(table: dict[Cause, str]) -> _Codes:
    return tuple((code, cause) for cause, codes in table.items() for code in codes.split())


def _reads(table: dict[Cause, str]) -> Facts:
    return {"error_codes": _codes(table)}


# docs.z.ai/api-reference/api-code. A plan that has ended, or lacks the model, is a 429 too.
_ZAI: dict[Cause, str] = {
    "balance": "1113 1308 1309 1310 1311 1314 1315 1316 1317 1318 1319 1320 1321",
    "overflow": "1261",
    "policy": "1300 1301",
    "no_model": "1211",
    "rate": "1302",
    "busy": "1234 1305",
}

BASE_RESP_CODES = _codes(
    {
        "busy": "1000 1001 1024 1033",
        "rate": "1002 1041",
        "bad_key": "1004 2049",
        "balance": "1008 2056",
        "policy": "1026 1027",
        "invalid": "1039 1042 2013",
    }
)
"""The codes in MiniMax's `base_resp` (platform.minimax.io/docs/api-reference/errorcode, logs)."""

_TAGS = {"writes_think_tags": True}

RULES: tuple[Rule, ...] = (
    # Gateways pass these on. Z.ai's codes for a bad key mean other things at other hosts.
    Rule(_reads(_ZAI), families="glm"),
    Rule(_reads({**_ZAI, "bad_key": "1000 1001 1002 1003 1004 1005"}), hosts="zai"),
    Rule({"error_codes": BASE_RESP_CODES}, hosts="minimax"),
    # docs.fireworks.ai/guides/inference-error-codes: the account is suspended.
    Rule(_reads({"balance": "412"}), hosts="fireworks"),
    Rule({"omits_ending": True}, hosts="snowflake"),  # Recorded.
    # Recorded of DeepSeek R1 and Qwen 3 on Groq and Hugging Face. The other families' templates
    # have the same tags, which a server leaves in the text unless it is told to parse them.
    Rule(_TAGS, families="deepseek qwen kimi glm minimax nemotron granite"),
    Rule(_TAGS, ids=r"(sonar|phi-?4).*(reasoning|deep-research)|r1-1776|(olmo|exaone|smollm)"),
    # github.com/andrewyng/openworker/issues/111
    Rule(_TAGS, hosts="minimax"),
    Rule(_TAGS, where={"reasoning_slot": "think_tags"}),
)
