"""What keeps a prompt cache warm at each host: markers, a routing key, and changes in the history.

Sources, unless a rule names its own: the catalogue and `dist/api` of pi-ai 1.11.0, and the
providers of pydantic-ai 2.85.0, which checked its lists of models against the live APIs.
"""

from reins.events.apis import CHAT, MESSAGES, RESPONSES
from reins.models.row import Rule

_OPENAI = (CHAT, RESPONSES)
_ON_PARTS = {"cache_control": True}
_ON_MESSAGES = {"cache_control": True, "markers_on_messages": True}
_IN_BODY = {"cache_key_field": "prompt_cache_key"}


def _header(name: str, hosts: str) -> Rule:
    return Rule({"cache_key_header": name}, hosts=hosts)


RULES = (
    Rule({"needs_markers": True}, families="claude", apis=_OPENAI),
    # LiteLLM 1.108.22 passes them on to Databricks and Snowflake in this form.
    Rule(_ON_PARTS, families="claude", hosts="databricks snowflake", apis=(CHAT,)),
    # Recorded at Vercel, seen at a real LiteLLM proxy, and in AssemblyAI's "Prompt Caching".
    Rule(_ON_MESSAGES, families="claude", hosts="vercel litellm-proxy assemblyai", apis=(CHAT,)),
    # openrouter.ai/docs/guides/best-practices/prompt-caching: Alibaba's own models need them too.
    Rule(
        {"needs_markers": True},
        families="qwen",
        ids=r"qwen[\d.]*-(coder-)?(max|plus|flash)",
        hosts="openrouter",
        apis=(CHAT,),
    ),
    Rule({"markers_on_tools": False, "long_cache": False}, hosts="fireworks"),
    # Only for GPT, since `openai` with another URL is also how people reach servers of their own.
    Rule(_IN_BODY, families="gpt", hosts="openai azure", apis=_OPENAI),
    Rule(_IN_BODY, families="gpt", hosts="opencode opencode-go github-copilot", apis=(RESPONSES,)),
    # Recorded at Mistral. The others are as opencode's `provider/transform.ts` sends it.
    Rule(_IN_BODY, hosts="mistral cerebras deepinfra venice", apis=(CHAT,)),
    # docs.x.ai/developers/advanced-api-usage/prompt-caching/maximizing-cache-hits
    Rule(_IN_BODY, hosts="xai", apis=(RESPONSES,)),
    _header("x-grok-conv-id", "xai"),
    _header("x-affinity", "mistral"),
    _header("x-session-affinity", "baseten fireworks cloudflare-workers-ai cloudflare-ai-gateway"),
    _header("x-session-id", "openrouter"),
    # github.com/theopenco/llmgateway/pull/3011, and github.com/charmbracelet/crush/pull/3277.
    _header("x-session-affinity", "llmgateway hyper"),
    # These two are from a third party's summary of their hosts' pages on session affinity.
    _header("x-session-affinity", "vercel"),
    _header("x-session-id", "edenai"),
    # Go refuses a request without it (github.com/earendil-works/pi/issues/9326).
    _header("x-opencode-session", "opencode opencode-go"),
    _header("x-litellm-session-id", "litellm-proxy"),  # Its `litellm_pre_call_utils.py`.
    # github.com/BerriAI/litellm/pull/31898
    Rule({"cache_key_header": "x-vertex-ai-session-id"}, families="claude", hosts="vertex"),
    Rule(
        {"reports_dropped_thinking": True},
        hosts="anthropic",
        apis=(MESSAGES,),
        where={"binds_reasoning": True},
    ),
)
