"""What each family demands of a history. For an open-weight one, that is its chat template.

Unless another source is named, a rule was found by rendering histories through the templates of
llama.cpp's collection, as `nox -s templates` does.
"""

from reins.contract.capabilities import Facts
from reins.events.apis import BUILT_IN, CHAT, CONVERSE, GEMINI, MESSAGES, RESPONSES
from reins.models.provider import Rule

_OPEN_WEIGHT = "command deepseek gemma glm gpt-oss granite kimi llama minimax mistral nemotron qwen"
# The protocols that servers of open-weight models speak.
_APIS = tuple(api for api in BUILT_IN if api not in (CONVERSE, GEMINI))
_UNUSED = {"chat_template": "unused"}
_THINKS = {"user_ends_reasoning": True, "template_tags": ("<think>", "</think>")}
_OLD_GEMMA = r"gemma-?[23](?![\d.]*b)|gemma[-:][27]b"
_OLD_MISTRAL = r"nemo|(?<!\d)7b|8x22b|small-?3|24\d\d|250[1-6]|mistral(:|$)"
_IN_A_CHOICE = r"/(any|one|all)Of/"
_GEMMAS_KEYWORDS = "description|type|properties|required|nullable"


def _template(families: str, facts: Facts, ids: str = "", hosts: str = "") -> Rule:
    return Rule(facts, families=families, ids=ids, hosts=hosts, where={"chat_template": "known"})


RULES: tuple[Rule, ...] = (
    # Where a template is at work.
    Rule({"chat_template": "unknown"}, apis=_APIS),
    Rule(_UNUSED, families="claude gemini gpt grok nova"),
    Rule(_UNUSED, hosts="anthropic azure bedrock google openai vertex xai"),
    Rule(_UNUSED, hosts="scripted"),  # `reins.testing.scripted_model`, which has no server.
    Rule(_UNUSED, where={"translates": True}),
    # Also under OpenAI's name, which is the default for a server that is given only by its URL.
    Rule({"chat_template": "known"}, families=_OPEN_WEIGHT, apis=_APIS, where=_UNUSED),
    Rule({"chat_template": "known"}, families=_OPEN_WEIGHT, where={"chat_template": "unknown"}),
    # These have rules of their own, which are recorded and are in their rows.
    Rule(_UNUSED, hosts="cerebras deepseek groq mistral"),
    # Its items do not say where a turn ends.
    Rule({"joins_model_turns": True}, apis=(RESPONSES,)),
    # A later system message is an error (Qwen3.5), is dropped (gpt-oss), or moves up (DeepSeek).
    _template(_OPEN_WEIGHT, {"starts_with_user": True, "mid_conversation_system": False}),
    _template("deepseek glm minimax nemotron qwen", _THINKS),
    _template("kimi", {"user_ends_reasoning": True}),
    _template(
        "gpt-oss",
        {"one_call_per_turn": True, "text_beside_calls": False, "template_tags": ("<|channel|>",)},
    ),
    _template("llama", {"one_call_per_turn": True, "text_beside_calls": False}, r"llama-?v?3"),
    _template("minimax", {"text_beside_calls": False}, r"m1\b"),
    # The first lists no tools, and the second no nested parameters. Other hosts bring their own.
    _template("deepseek", {"shows_tools": False}, r"r1|v3(?![.p-]?2)", "llama-cpp"),
    _template("command", {"shows_tools": False}, r"command-?r(?!-?7b)", "llama-cpp"),
    _template("deepseek", {"shows_calls": False}, r"r1-distill-llama", "llama-cpp"),
    # The first writes a list of objects as `any[]`, and the second takes such names for keywords.
    _template(
        "gpt-oss",
        {"hidden_parameters": rf"{_IN_A_CHOICE}|/items/properties/"},
        hosts="llama-cpp lm-studio",
    ),
    _template(
        "gemma",
        {"hidden_parameters": rf"{_IN_A_CHOICE}|/properties/({_GEMMAS_KEYWORDS})$"},
        r"gemma-?4",
        "llama-cpp lm-studio sglang vllm",
    ),
    # These two are of no family. The first drops results as well as calls.
    Rule({"takes_tools": False}, ids=r"\bphi-?3", hosts="llama-cpp"),
    Rule({"shows_tools": False, "shows_calls": False}, ids="smollm3", hosts="llama-cpp"),
    # Written as text, a call would teach the model a form that no server reads as a call.
    _template("granite", {"shows_calls": False}, r"granite-?3"),
    _template("command", {"text_beside_calls": False}),
    _template(
        "gemma", {"user_ends_reasoning": True, "template_tags": ("<|channel>", "<channel|>")}
    ),
    _template("gemma", {"alternates": True, "user_after_results": False}, _OLD_GEMMA),
    # Other hosts give these models tools with a template of their own.
    _template("gemma", {"takes_tools": False}, _OLD_GEMMA, "llama-cpp ollama sglang vllm"),
    _template("gemma", {"system_role": False}, r"gemma-?2|gemma[-:][27]b"),
    # https://github.com/0xPlaygrounds/rig/issues/788
    Rule({"system_role": False, "takes_tools": False}, ids=_OLD_GEMMA, hosts="google"),
    # mistral-common has the first two rules as well, so they hold where it replaces the template.
    _template(
        "mistral",
        {
            "call_ids": "nine_characters",
            "user_after_results": False,
            "alternates": True,
            "null_content": False,
        },
    ),
    _template("mistral", {"text_beside_calls": False}, _OLD_MISTRAL),
    # Its template shows the system prompt only while the last message is the user's.
    _template("mistral", {"system_role": False}, r"nemo|(?<!\d)7b"),
    # It does not reason, and its template drops the text of a turn that has reasoning.
    _template("mistral", {"plain_reasoning": False}, r"devstral"),
    # Links on Chat. OpenAI's and Mistral's documents are recorded, and the rest is from Mistral's
    # SDK and pydantic-ai 2.82.0. Ollama 0.24.0 answers 400 to an image's URL.
    Rule({"links": ("image", "file_id")}, hosts="azure openai", apis=(CHAT,)),
    Rule({"links": ("image", "document", "file_id")}, hosts="mistral", apis=(CHAT,)),
    Rule({"links": ("image", "document", "video")}, hosts="openrouter", apis=(CHAT,)),
    Rule({"links": ()}, hosts="ollama", apis=(CHAT,)),
    # The counts were measured in https://github.com/earendil-works/pi/pull/120. Groq's 4 MB is for
    # the whole request (console.groq.com/docs/vision).
    Rule({"most_images": 8}, hosts="mistral"),
    Rule({"most_images": 5, "largest_request": 4_000_000}, hosts="groq"),
    # Nova fails as it calls such a tool. Tried call by call in
    # https://github.com/SEMOSS/Semoss/pull/2892, and met in lastmile-ai/mcp-agent#126 too.
    Rule({"tool_names": "no_hyphen"}, families="nova"),
    # Claude signs thinking in its place, and answers 400 "blocks … cannot be modified" when the
    # blocks are regrouped: https://github.com/cortexkit/anthropic-auth/pull/49
    Rule({"keeps_reasoning_apart": True}, families="claude", apis=(MESSAGES, CONVERSE)),
)
