"""The codes and words in which hosts report a failure or an ending.

These hold at every host, since gateways pass them on. A code whose meaning depends on the host is
in `rules/replies.py`. "pi-ai" is utils/overflow.js and retry.js of its release 1.10.0, "LiteLLM" is
its exception_mapping_utils.py, "Bifrost" is the table of cases in that gateway's test of
`ClassifyFailure`, and "logs" are errors that users have pasted in public.
"""

from typing import Literal, NamedTuple

from reins.contract.capabilities import Cause
from reins.contract.reply import StopReason


class Sign(NamedTuple):
    """How some hosts report one cause. Codes are compared, and words found, in any case."""

    cause: Cause
    codes: str = ""
    """Whole codes or statuses, apart by spaces."""
    words: str = ""
    """A pattern to find in the message."""
    status: int | None = None
    """The one status with which the words count, if they would mislead with another."""


SIGNS = (
    # DashScope's tokens a minute, under the code that OpenAI has for a spent quota (logs).
    Sign("rate", words=r"^allocated quota exceeded, please increase|error-code#token-limit"),
    # Groq, with a 413 (github.com/openclaw/openclaw/issues/147644). No wait makes room for it.
    Sign("too_large_for_rate", words=r"request too large .{0,200}tokens per min"),
    # OpenAI and Anthropic (their SDKs, and github.com/0xHoneyJar/loa/pull/891).
    Sign("balance", "402 insufficient_quota enforced_spend_limit_reached billing_not_active"),
    Sign("balance", "billing_hard_limit_reached billing_error", r"credit balance is too low"),
    Sign("balance", "credit_balance_exhausted usage_limit_exceeded project_spend_limit_exceeded"),
    Sign("balance", "organization_spend_limit_exceeded organization_usage_limit_exceeded"),
    # Anthropic's limits on spending, and the plans of Kimi (its manual) and Ollama (logs).
    Sign("balance", words=r"reached (your|kimi) (\w+ ){0,3}usage limit"),
    # Gemini: a quota for the day, or a model that the plan lacks
    # (github.com/UKGovernmentBEIS/inspect_ai/pull/3215).
    Sign("balance", words=r"quota exceeded for .{0,200}limit: 0\b|PerDayPerProject"),
    # Gemini, Vertex AI, OpenRouter and Groq (Bifrost), and Cloudflare (logs).
    Sign("balance", words=r"credits are depleted|monthly spending cap|requires billing to be"),
    Sign("balance", "blocked_api_access", r"key limit exceeded \(|used up your daily free"),
    # Vercel's gateway, at times with a 500, Volcengine, and a new team at xAI (logs).
    Sign("balance", "insufficient_funds quota_for_entity_exceeded customer_verification_required"),
    Sign("balance", "accountoverdueerror", r"doesn't have any credits"),
    # xAI, with a 403 or a 429, and a LiteLLM proxy, with a 400, 422 or 429 (logs).
    Sign("balance", "budget_exceeded", r"used all available credits|budget has been exceeded"),
    # DashScope (alibabacloud.com/help/en/model-studio/error-code and coding-plan-faq).
    Sign("balance", "arrearage", r"account is in good standing|(hour|week|month) allocated quota"),
    Sign("balance", "allocationquota.freetieronly", r"free tier of the model has been exhausted"),
    # Moonshot (kimi.com/code/docs/en/kimi-code/error-reference.html, and logs).
    Sign("balance", "exceeded_current_quota_error"),
    # MiniMax (github.com/modelscope/modelscope/issues/1691), Venice, and Z.ai's own words.
    Sign("balance", "insufficient_balance_error insufficient_balance insufficient_credits"),
    Sign("balance", words=r"insufficient (account )?(balance|credits|funds)|is in arrears"),
    Sign("balance", words=r"balance is insufficient|usage limit exceeded \(2056\)"),  # Logs.
    # OpenCode, ChatGPT's plans and Z.ai's (pi-ai).
    Sign("balance", "gousagelimiterror freeusagelimiterror", r"usage limit reached|out of budget"),
    Sign("balance", "subscription_sharing_usage_limit_exceeded", r"monthly limit exhausted"),
    Sign("balance", "subscription_sharing_workplace_individual_usage_limit_exceeded"),
    # Gemini (recorded) and xAI (logs) send these with a 400.
    Sign("bad_key", "api_key_invalid invalid_api_key", r"^(incorrect api key|api key not valid)"),
    # Gemini and Groq (Bifrost), and a LiteLLM proxy (its `ProxyErrorTypes`).
    Sign("bad_key", "organization_restricted expired_key", r"^api key expired"),
    # Cohere begins this as it does an overflow (logs).
    Sign("invalid", words=r"the maximum output for this model"),
    # OpenAI, llama.cpp and Perplexity (recorded), and Z.ai's ending when it is passed on as a code.
    Sign("overflow", "context_length_exceeded exceed_context_size_error too_many_prompt_tokens"),
    Sign("overflow", "model_context_window_exceeded"),
    # Anthropic, Bedrock, DeepSeek, Gemini, Ollama, OpenAI and OpenRouter (recorded); Copilot, Groq,
    # MiniMax, Mistral, Moonshot, Together and xAI (pi-ai).
    Sign("overflow", words=r"(prompt|input|messages?) (token length |is |are )?too (long|large)"),
    Sign("overflow", words=r"exceed\w* (\S+ ){0,4}context (window|length|size|limit)"),
    Sign("overflow", words=r"context[ _](window|length|size)[ _](\S+ ){0,2}exceed"),
    Sign("overflow", words=r"(longer|greater|larger) than the (\S+ ){0,2}(context|model length)"),
    Sign("overflow", words=r"maximum (context|prompt|input|allowed input|model) (length|limit)"),
    Sign("overflow", words=r"exceeded model token limit|^token limit exceeded"),
    Sign("overflow", words=r"reduce the length of the messages"),
    # Also Bedrock Mantle (LiteLLM), SGLang (its source), NVIDIA and SiliconFlow (logs).
    Sign("overflow", words=r"(input|prompt) (length|tokens?) (?!per )(\S+ ){0,3}exceed"),
    # Vertex AI and Volcengine. vLLM and NVIDIA can speak only of the room that is left (logs).
    Sign("overflow", words=r"reduce the input token count|exceed max message tokens"),
    Sign("overflow", words=r"max_tokens must be at least 1, got -\d\d"),
    Sign("overflow", words=r"^context size has been exceeded", status=500),  # llama.cpp, recorded.
    # A LiteLLM proxy names the class that it gave to the host's error.
    Sign("overflow", words=r"ContextWindowExceededError"),
    # DashScope, Z.ai and DS4 (pi-ai, and github.com/earendil-works/pi/issues/8991).
    Sign("overflow", words=r"range of input length should be|prompt exceeds max length"),
    Sign("overflow", words=r"tokens in request more than max|the configured context size is"),
    # LM Studio (github.com/aaif-goose/goose/issues/11318, and logs).
    Sign("overflow", words=r"does not fit in context length|with context length of only"),
    # Bedrock, Cerebras, Cohere and Hugging Face's own server (LiteLLM), and Together's manual.
    Sign("overflow", words=r"too many (input )?tokens(?!, please wait| per | processed|: max)"),
    Sign("overflow", words=r"current length is \d+ while limit is"),
    Sign("overflow", words=r"`inputs` (tokens \+ `max_new_tokens` must be|must have less than)"),
    Sign("overflow", words=r"must be less than the context length"),
    # OpenCode (pi-ai), Gemini (LiteLLM) and Moonshot count bytes here, and send a 400.
    Sign("too_many_bytes", "413 request_too_large", r"decoded body exceeds \d+ bytes"),
    Sign("too_many_bytes", words=r"request payload size exceeds|total message size \d+ exceeds"),
    # Claude (logs), and OpenAI's limit on one text, whose words it also has for a long name or id.
    Sign("too_many_bytes", words=r"too many total text bytes|string with maximum length \d{7}"),
    Sign("too_many_bytes", "document_text_limit_exceeded"),  # The anthropic SDK's error types.
    # OpenAI (`ResponseError` in its SDK), Azure and Anthropic (LiteLLM).
    Sign("policy", "bio_policy misalignment_policy_violation image_content_policy_violation"),
    Sign("policy", "content_filter content_policy_violation responsibleaipolicyviolation"),
    Sign("policy", words=r"violating our usage polic|result of (our|the) safety system"),
    Sign("policy", words=r"content (management|filtering) policy|ContentPolicyViolationError"),
    # OpenAI (its SDK, and logs), xAI with a 403, StepFun and Volcengine (logs).
    Sign("policy", "cyber_policy", r"limited access to this content|violates usage guidelines"),
    Sign("policy", "censorship_blocked inputtextsensitivecontentdetected"),
    # DashScope, Moonshot (platform.kimi.ai/docs/api/errors), Z.ai and MiniMax: their manuals.
    Sign("policy", "data_inspection_failed datainspectionfailed", r"contain inappropriate content"),
    Sign("policy", words=r"it was considered high risk|unsafe or sensitive content|new_sensitive"),
    # OpenRouter and Mistral, with a 403 (Bifrost), and DeepSeek (logs).
    Sign("policy", words=r"input was flagged|content blocked by guardrail|content exists risk"),
    # Anthropic, Bedrock, Gemini, Groq and OpenAI (recorded); Azure and Hugging Face (LiteLLM).
    Sign("no_model", "model_not_found deploymentnotfound model_not_supported"),
    Sign("no_model", words=r"^model: \S+$|(^|: )(not supported|unsupported) model (?!param)"),
    Sign("no_model", words=r"^model: ", status=404),
    Sign("no_model", words=r"model identifier is invalid|models/\S+ (is|was) not found"),
    Sign("no_model", words=r"\bmodel (\S+ )?((does )?not exist|(is |was )?not found)"),
    # Azure, Bedrock, Cohere, Gemini, Mistral, OpenAI and Vertex AI (Bifrost), and DeepSeek (logs).
    Sign("no_model", "invalid_model unknown_model servicemodeldeprecating", r"not servable in"),
    Sign("no_model", words=r"deployment is deprecated|not allowed to use publisher model"),
    Sign("no_model", words=r"could not resolve the foundation model|on-demand throughput isn"),
    Sign("no_model", words=r"\bmodel (\S+ )?(has been|was) (deprecated|removed|retired)"),
    Sign("no_model", words=r"\bmodel (\S+ )?(is no longer available|has reached the end of its)"),
    Sign("no_model", words=r"^(invalid|unknown) model\b|supported api model names are"),
    # Groq, and NVIDIA with a 410 (logs); a LiteLLM proxy (its source); Moonshot's manual.
    Sign("no_model", "model_decommissioned", r"model .{0,200}(decommissioned|its end of life)"),
    Sign("no_model", words=r"invalid model name passed|not found the model"),
    # Together (logs), and OpenRouter (github.com/continuedev/continue/issues/10758, and
    # github.com/Aider-AI/aider/issues/2444).
    Sign("no_model", "model_not_available", r"is not a valid model id|no endpoints found for"),
    # Anthropic, Gemini and OpenAI.
    Sign("reasoning", "invalid_encrypted_content", r"encrypted.content|item with id .rs_"),
    Sign("reasoning", words=r"signature\W+ in \W*thinking|thinking\.signature|thought.?signature"),
    Sign("reasoning", words=r"bound to a different conversation|in \W?redacted_thinking"),
    Sign("reasoning", words=r"thinking\W* blocks? (\S+ ){0,8}cannot be modified"),
    Sign("reasoning", words=r"type .reasoning. was provided without|its required .reasoning"),
    # Groq checks what the model wrote (recorded, and logs), and so does Azure (LiteLLM).
    Sign("bad_output", "tool_use_failed json_validate_failed", r"model produced invalid content"),
    Sign("bad_output", "output_parse_failed"),
    # Cerebras (recorded) refuses a feature with the status of a bad key.
    Sign("invalid", words=r"is not enabled for your organization and model", status=403),
    # Groq's flex tier (console.groq.com/docs/flex-processing).
    Sign("busy", "498 capacity_exceeded"),
    # llama.cpp and Ollama answer 500 to requests that can never succeed, such as a history that
    # the chat template refuses (github.com/ollama/ollama/issues/18241).
    Sign("permanent", words=r"json\.exception\.|input is not supported|unsupported tool type"),
    Sign("permanent", words=r"failed to parse tool call arguments|'messages' is required"),
    Sign("permanent", words=r"image: unknown format|cannot use both|cannot make GET request"),
    Sign("permanent", words=r"jinja|while executing \w+ at line|roles must alternate"),
    Sign("permanent", words=r"template: \S* executing|system message must be at the beginning"),
)
"""Codes are tried before words, and each in this order."""

STATUS_OF_CODE = {
    code: status
    for status, codes in {
        400: "invalid_request_error invalid_argument validationexception invalid_prompt "
        "context_length_exceeded invalid_encrypted_content content_filter "
        # The rest of `ResponseError` in the openai SDK.
        "data_residency_mismatch invalid_image invalid_image_format invalid_base64_image "
        "invalid_image_url image_too_large image_too_small image_parse_error invalid_image_mode "
        "image_file_too_large unsupported_image_media_type empty_image_file image_file_not_found "
        "failed_to_download_image invalid_parameter_error",
        401: "authentication_error invalid_api_key unauthenticated invalid_authentication_error "
        "incorrect_api_key_error",
        402: "billing_error",
        403: "permission_error permission_denied accessdeniedexception",
        404: "not_found_error not_found model_not_found",
        408: "modeltimeoutexception",
        413: "request_too_large",
        429: "rate_limit_error rate_limit_exceeded insufficient_quota resource_exhausted "
        "throttlingexception too_many_requests",
        500: "api_error server_error internal internalserverexception modelstreamerrorexception",
        503: "unavailable serviceunavailableexception server_is_overloaded",
        504: "timeout_error deadline_exceeded",
        529: "overloaded_error",
    }.items()
    for code in codes.split()
}
"""An error inside a 200 has no status of its own, so its code gives one."""

# Where an overflow's message has its figures. `#` is the figure, and the first match counts.
LIMIT_WORDS = (
    r"\d (?:tokens )?> #",
    r"with # maximum context",
    r"should be \[\d+, ?#\]|must be <= #|max size: # tokens|less than # tokens|cannot exceed #",
    r"(?:model maximum|max_seq_len|supports up to|token size|window limit|n_ctx:) \(?#",
    r"max input tokens=#",
    r"(?:context (?:length|size|window)|tokens allowed)(?: is| of| only| ?:)* \(?#",
    r"limit(?: is| of| ?:)* #",  # In brackets after this word, MiniMax has its error code.
    r"maximum (?:\w+ ){1,2}length(?: is| of)? \(?#",
)
TOKENS_WORDS = (
    r"# (?:tokens )?(?:in|from) the (?:input )?messages|# `?inputs?`? tokens",
    r"limit: # \+ \d|too long: #|requested:?(?: about| a total of)? #",
    r"(?:contains|has|resulted in|keep the first|token count(?: of)?|current length is) \(?#",
    r"(?:input|input length|request|prompt(?: \(| \(total | )length) \(?#",
    r"(?:input|prompt) tokens \(#|(?:token count is|given:|- received|n_keep:) #|got=#",
)
OUTPUT_WORDS = r"# in the output"
"""OpenRouter's count includes the room that was asked for the reply."""

Ending = StopReason | Literal["broken", "bad_call", "window_full"]

_ENDINGS: dict[Ending, str] = {
    # Beside OpenAI's own: Anthropic's, Bedrock's, Cohere's, Gemini's, Hugging Face's, Together's
    # and Z.ai's, which gateways pass on (LiteLLM's `_FINISH_REASON_MAP`).
    "stop": "stop end_turn stop_sequence complete completed eos eos_token",
    "tool_use": "tool_calls function_call tool_use tool_call",
    "length": "length max_tokens max_output_tokens",
    "window_full": "model_length model_context_window_exceeded context_length_exceeded",
    "refusal": "content_filter content_filtered refusal sensitive guardrail_intervened error_toxic "
    "safety recitation blocklist prohibited_content spii image_safety image_prohibited_content",
    "bad_call": "malformed_function_call unexpected_tool_call malformed_response "
    "malformed_tool_use malformed_model_output schema_enforcement_failed",
    # DeepSeek's, when it is out of capacity.
    "broken": "insufficient_system_resource",
}
ENDINGS = {word: ending for ending, words in _ENDINGS.items() for word in words.split()}
BROKEN_ENDING_WORDS = r"error|abort|fail|time_?out"
"""An ending that is not listed is a failure if it has one of these, as Z.ai's `network_error`."""
