"""What keeps a prompt cache warm at each host: markers, a routing key, and changes in the history.

Sources, unless a rule names its own: the catalogue and `dist/api` of pi-ai 1.11.0, and the
providers of pydantic-ai 2.85.0, which checked its lists of models against the live APIs.
"""

from reins.events.apis import CHAT, MESSAGES, RESPONSES
from reins.models.provider import Rule

_OPENAI = (CHAT, RESPONSES)
_ON_PARTS = {"cache_control": True}
_ON_MESSAGES = {"cache_control": True, "markers_on_messages": True}
_IN_BODY = {"cache_key_field": "prompt_cache_key"}
_SMALL_CLAUDES = r"sonnet-5[-.][56]|haiku-5[-.]5"
_EFFORT_CLAUDES = rf"(fable|mythos)-5[-.][12](?!\d)|opus-5|{_SMALL_CLAUDES}"


def _claude(field: str, hosts: str, ids: str) -> Rule:
    return Rule({field: True}, ids=f"claude-({ids})", hosts=hosts, apis=(MESSAGES,))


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
    Rule(_IN_BODY, hosts="moonshot moonshot-cn", apis=(CHAT,)),  # From one client's table.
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
    # These read `instructions` after the input (github.com/pydantic/pydantic-ai/pull/14095).
    Rule(
        {"caches_instructions": False},
        ids=r"^gpt-(6\.2-(sol|astra)|6\.3-astra)",
        hosts="openai",
        apis=(RESPONSES,),
    ),
    # Where a change was not tried, it goes at the top of the body, which every host takes.
    _claude("tool_changes", "anthropic", rf"fable-5|mythos-5|opus-4-8|opus-5|{_SMALL_CLAUDES}"),
    _claude("tool_changes", "github-copilot", r"(fable|opus|sonnet|haiku)-5\.[1-5]|opus-4\.8"),
    _claude("effort_changes", "anthropic vertex opencode opencode-go openrouter", _EFFORT_CLAUDES),
    _claude("effort_changes", "github-copilot", r"(fable|opus|sonnet|haiku)-5\.[1-5]"),
    _claude("effort_changes", "bedrock-mantle", r"fable-5-1|opus-5-5"),
    Rule(
        {"tool_changes": True},
        ids=r"^gpt-(5\.6|6)",
        hosts="openai github-copilot opencode opencode-go",
        apis=(RESPONSES,),
    ),
    Rule({"effort_changes": True}, ids=r"^gpt-6", hosts="openai github-copilot", apis=(RESPONSES,)),
    Rule(
        {"effort_changes": True},
        ids=rf"claude-({_EFFORT_CLAUDES})|gpt-6(\.[12])?-(astra|sol|luna)(?!-pro)",
        hosts="openrouter",
        apis=(CHAT,),
    ),
    Rule(
        {"tool_changes": True},
        families="kimi",
        ids=r"(?<![a-z])k3|kimi-for-coding",
        hosts="moonshot moonshot-cn kimi-coding fireworks opencode opencode-go",
        apis=(CHAT,),
    ),
)
