"""Each host's errors, in the words of the sources that `models/failures.py` names."""

import json
import pickle

import pytest

import reins
from reins import (
    AuthError,
    BalanceError,
    ContextOverflowError,
    InvalidRequestError,
    ModelNotFoundError,
    PolicyError,
    ProviderError,
    RateLimitError,
    StreamError,
)
from reins.models.resolve import profile_of
from reins.wire.failures import error_from_response, error_in_reply, reports_failure
from support.recordings import recordings, response_bytes


def refused(status, message="No.", *, host="a-gateway", headers=None, **fields):
    profile = profile_of(reins.ModelRef(host, "openai-chat", "m"))
    body = json.dumps({"error": {"message": message, **fields}}).encode()
    return error_from_response(status, headers or {}, body, profile)


OVERFLOWS = {
    "prompt is too long: 9000 tokens > 8192 maximum": (8192, 9000),
    "input length and `max_tokens` exceed context limit: 7000 + 2000 > 8192": (8192, 7000),
    "The input token count (9000) exceeds the maximum number of tokens allowed (8192)": (
        8192,
        9000,
    ),
    "This model's maximum prompt length is 8192 but the request contains 9000 tokens": (8192, 9000),
    "This model's maximum context length is 8192 tokens. However, you requested 9100 tokens "
    "(9000 in the messages, 100 in the completion).": (8192, 9000),
    "This endpoint's maximum context length is 8192 tokens. However, you requested about 9100 "
    "tokens (8000 of text input, 1000 of tool input, 100 in the output).": (8192, 9000),
    "maximum context length is 8192 tokens. However, your messages resulted in 9000 tokens": (
        8192,
        9000,
    ),
    "Input length (9000) exceeds model's maximum context length (8192).": (8192, 9000),
    "Input length 9000 exceeds the maximum allowed input length of 8192 tokens.": (8192, 9000),
    "The input (9000 tokens) is longer than the model's context length (8192 tokens)": (8192, 9000),
    "request (9000 tokens) exceeds the available context size (8192 tokens)": (8192, 9000),
    "prompt token count of 9000 exceeds the limit of 8192": (8192, 9000),
    "Your request exceeded model token limit: 8192 (requested: 9000)": (8192, 9000),
    "Prompt has 9,000 tokens, but the configured context size is 8,192 tokens": (8192, 9000),
    "Prompt contains 9000 tokens, too large for model with 8192 maximum context length": (
        8192,
        9000,
    ),
    "Current length is 9000 while limit is 8192": (8192, 9000),
    "`inputs` tokens + `max_new_tokens` must be <= 8192. Given: 9000 `inputs` tokens": (8192, 9000),
    "Trying to keep the first 9000 tokens when context the overflows. However, the model is "
    "loaded with context length of only 8192 tokens": (8192, 9000),
    "prompt tokens (9000) exceed model maximum (8192) for openai.gpt-5.5": (8192, 9000),
    "Input length (9000 tokens) exceeds the maximum allowed length (8192 tokens).": (8192, 9000),
    "Input too long: 9000 input tokens, limit is 8192 for this model": (8192, 9000),
    "Input length 9000 exceeds maximum allowed token size 8192": (8192, 9000),
    "number of input tokens (9000) has exceeded max_seq_len (8192) limit.": (8192, 9000),
    "`inputs` must have less than 8192 tokens. Given: 9000": (8192, 9000),
    "The decoder prompt (length 9000) is longer than the maximum model length of 8192": (
        8192,
        9000,
    ),
    "Unable to submit request because the input token count is 9000 but model only supports up "
    "to 8192. Reduce the input token count and try again.": (8192, 9000),
    "litellm.ContextWindowExceededError: Model=m, Max Input Tokens=8192, Got=9000": (8192, 9000),
    "prompt tokens exceed customer model maximum": (None, None),
    "max_tokens must be at least 1, got -808.": (None, None),
    "Total tokens of image and text exceed max message tokens.": (None, None),
    "too many total text bytes: 17929476 > 16000000": (None, None),
    "string too long. Expected a string with maximum length 10485760": (None, None),
    "Range of input length should be [1, 8192]": (8192, None),
    "Input does not fit in context length. The input has 9000 tokens.": (None, 9000),
    "prompt too long; exceeded max context length by 808 tokens": (None, None),
    "invalid params, context window exceeds limit (2013)": (None, None),
    "Prompt exceeds max length": (None, None),
    "Input token length too long": (None, None),
    "total message size 3000000 exceeds limit 2097152": (None, None),
    "Request payload size exceeds the limit: 20971520 bytes.": (None, None),
}


@pytest.mark.parametrize("message", OVERFLOWS, ids=lambda message: message[:40])
def test_an_overflow_gives_the_figures_that_it_states(message):
    for error in refused(400, message), error_in_reply({"error": {"message": message}}):
        assert (type(error), error.retryable) == (ContextOverflowError, False)
        assert (error.limit, error.tokens) == OVERFLOWS[message]


def test_bytes_and_rates_are_not_the_window():
    assert refused(413, "The body exceeds the limit of 33554432").limit is None
    per_minute = "Request too large for m on tokens per minute (TPM): Limit 8000, Requested 10000"
    for error in refused(413, per_minute), refused(413, code="rate_limit_exceeded"):
        assert (type(error), error.retryable) == (RateLimitError, False)
    assert refused(429, "Too many tokens, please wait before trying again.").retryable


@pytest.mark.parametrize(
    "message",
    [
        "Too many tokens, please wait before trying again.",
        "Tokens per day limit exceeded - too many tokens processed.",
        "Input tokens per minute exceeded.",
    ],
)
def test_a_rate_that_comes_with_no_status_is_no_overflow(message):
    error = error_in_reply({"error": {"message": message}})
    assert (type(error), error.retryable) == (StreamError, True)


@pytest.mark.parametrize(
    "message",
    [
        "The model returned the following errors: `temperature` is deprecated for this model.",
        "Invalid 'call_id': string too long. Expected a string with maximum length 64",
        "max_tokens must be at least 1, got -1.",
        "The maximum tokens you requested exceeds the model limit of 32768",
    ],
)
def test_a_bad_field_is_not_blamed_on_the_window_or_the_model(message):
    assert type(refused(400, message)) is InvalidRequestError


@pytest.mark.parametrize(
    "message",
    [
        "This model version has reached the end of its life.",
        "Invocation of model ID m with on-demand throughput isn't supported.",
        "This model models/gemini-2.0-flash is no longer available to new users.",
        "The model associated with the deployment is deprecated and no longer available.",
        "model 'command-r' was removed on September 15, 2025.",
        "Publisher Model is not servable in region us-central1.",
        "The supported API model names are a or b, but you passed m.",
        "Invalid model: m",
        "Model Not Exist",
    ],
)
def test_a_model_that_is_not_served(message):
    assert {type(refused(status, message)) for status in (400, 404, 410)} == {ModelNotFoundError}


def test_fastapis_envelope_is_opened():
    error = error_from_response(400, {}, b'{"detail": {"error": "No.", "code": "content_filter"}}')
    assert (type(error), str(error)) == (PolicyError, "400 content_filter: No.")


def test_llama_cpp_states_its_figures_in_fields():
    error = refused(500, type="exceed_context_size_error", n_ctx=4096, n_prompt_tokens=5000)
    assert (type(error), error.limit, error.tokens) == (ContextOverflowError, 4096, 5000)


PER_DAY = [{"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier"}]}]
SPENT = {
    "anthropic": (refused(400, "Your credit balance is too low"), InvalidRequestError),
    "openai": (refused(429, code="insufficient_quota"), RateLimitError),
    "gemini": (refused(429, "You exceeded your current quota", details=PER_DAY), RateLimitError),
    "xai": (refused(403, "Your team has either used all available credits or"), AuthError),
    "dashscope": (refused(400, code="Arrearage"), InvalidRequestError),
    "moonshot": (refused(429, type="exceeded_current_quota_error"), RateLimitError),
    "minimax": (refused(500, "insufficient balance (1008)"), ProviderError),
    "zai": (refused(429, code="1113", host="zai"), RateLimitError),
    "zai's plan": (refused(429, code=1308, host="zai-coding-plan"), RateLimitError),
    "fireworks": (refused(412, host="fireworks"), InvalidRequestError),
    "litellm-proxy": (refused(400, type="budget_exceeded"), InvalidRequestError),
    "zai's ended plan": (refused(429, code="1309", host="zai"), RateLimitError),
    "minimax's plan": (refused(429, "usage limit exceeded (2056)"), RateLimitError),
    "ollama's plan": (refused(429, "you have reached your weekly usage limit"), RateLimitError),
    "gemini's credit": (refused(429, "Your prepayment credits are depleted."), RateLimitError),
    "openai's limit": (refused(429, code="project_spend_limit_exceeded"), RateLimitError),
    "openrouter's key": (refused(403, "Key limit exceeded (total limit)"), AuthError),
    "groq": (refused(400, code="blocked_api_access"), InvalidRequestError),
    "vercel": (refused(500, type="quota_for_entity_exceeded"), ProviderError),
    "nebius": (error_from_response(402, {}, b'{"detail": "Payment Required"}'), ProviderError),
    "deepseek": (refused(402, headers={"x-should-retry": "true"}), ProviderError),
}


@pytest.mark.parametrize("host", SPENT)
def test_a_spent_balance_is_a_balance_error_whatever_its_status(host):
    error, of_status = SPENT[host]
    error = pickle.loads(pickle.dumps(error))
    assert isinstance(error, BalanceError)
    assert isinstance(error, RateLimitError) == (of_status is RateLimitError)
    assert not error.retryable


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (refused(404, "model: two words"), ModelNotFoundError),
        (refused(400, "model: Field required"), InvalidRequestError),
        (refused(400, "Param Incorrect", param="Not supported model x"), ModelNotFoundError),
        (refused(500, "Context size has been exceeded."), ContextOverflowError),
        (refused(403, "Video is not enabled for your organization and model"), InvalidRequestError),
        (refused(500, "failed to process inputs: image: unknown format"), ProviderError),
    ],
)
def test_words_that_count_with_one_status_or_stand_in_another_field(error, kind):
    assert (type(error), error.retryable) == (kind, False)


def test_an_error_has_the_places_that_it_blames():
    assert refused(400, "No.", param="reasoning.effort").param == "reasoning.effort"
    assert refused(400, "No.", details={"paths": ["a.0", "a.1"]}).param == "a.0 a.1"
    assert refused(400, "No.", details=[{"fieldViolations": [{"field": "b"}]}]).param == "b"


RELAYED = {"raw": json.dumps({"error": {"code": "data_inspection_failed"}})}
PER_MINUTE = "Allocated quota exceeded, please increase your quota limit."
CLASSES = {
    "azure's filter": (refused(400, code="content_filter"), PolicyError, False),
    "a filter behind a gateway": (refused(400, metadata=RELAYED), PolicyError, False),
    "moderation is no bad key": (
        refused(403, 'm requires moderation on OpenAI. Your input was flagged for "x"'),
        PolicyError,
        False,
    ),
    "xai's filter": (refused(403, "Content violates usage guidelines."), PolicyError, False),
    "mistral's filter": (refused(403, "Content blocked by guardrail"), PolicyError, False),
    "openai's filter": (refused(400, code="cyber_policy"), PolicyError, False),
    "openrouter's name for it": (
        refused(403, metadata={"error_type": "content_policy_violation"}),
        PolicyError,
        False,
    ),
    "an object behind a gateway": (
        refused(400, metadata={"raw": {"message": "prompt is too long"}}),
        ContextOverflowError,
        False,
    ),
    "an expired key": (refused(400, "API key expired. Please renew it."), AuthError, False),
    "zai's filter": (refused(400, code="1301", host="zai"), PolicyError, False),
    "zai's code elsewhere": (refused(400, code="1301"), InvalidRequestError, False),
    "a retired model": (refused(400, code="model_decommissioned"), ModelNotFoundError, False),
    "nvidia's": (refused(410, "The model 'm' has reached its end of life"), ModelNotFoundError, 0),
    "ollama's": (refused(404, 'model "m" not found, try pulling it'), ModelNotFoundError, False),
    "a code outweighs words": (
        refused(400, "The model `m` does not exist", code="invalid_encrypted_content"),
        reins.ReasoningRejectedError,
        False,
    ),
    "a wrong path": (refused(404, "Not Found"), InvalidRequestError, False),
    "a model that is not allowed": (refused(403, code="model_not_found"), AuthError, False),
    "xai's bad key": (refused(400, "Incorrect API key provided: xa***"), AuthError, False),
    "together's overflow": (
        refused(403, "Input token count + max_tokens must be less than the context length"),
        ContextOverflowError,
        False,
    ),
    "dashscope's rate": (refused(429, PER_MINUTE, code="insufficient_quota"), RateLimitError, True),
    "gemini's rate": (refused(429, "You exceeded your current quota"), RateLimitError, True),
    "groq's capacity": (refused(498), ProviderError, True),
    "the model's own bad call": (refused(400, code="tool_use_failed"), InvalidRequestError, True),
    "a template's refusal": (refused(500, "Jinja Exception: no"), ProviderError, False),
    "a limit on output": (refused(400, "max_tokens is too large: 9"), InvalidRequestError, False),
    "a policy in a 200": (error_in_reply({"error": {"code": "bio_policy"}}), PolicyError, False),
    "an image in a 200": (error_in_reply({"code": "invalid_image"}), InvalidRequestError, False),
    "anything else in a 200": (error_in_reply({"error": "Oh."}), StreamError, True),
}


@pytest.mark.parametrize("name", CLASSES)
def test_the_class_says_what_to_do(name):
    error, kind, retryable = CLASSES[name]
    assert (type(error), error.retryable) == (kind, retryable)


def test_a_caller_can_state_a_hosts_own_codes():
    own = {"error_codes": [("E42", "balance")]}
    profile = profile_of(reins.ModelRef("acme", "openai-chat", "m"), own)
    assert type(error_in_reply({"error": {"code": "e42"}}, profile)) is BalanceError


def test_a_note_is_no_failure():
    assert not reports_failure({"status": "queued", "message": "You are third."})
    assert not reports_failure({"type": "ping", "message": "Still here."})
    assert not reports_failure({"base_resp": {"status_code": 0, "status_msg": ""}})


def test_recorded_refusals_give_their_model_and_their_figures():
    errors = [
        (name, error_from_response(each["response"]["status"], {}, response_bytes(each)))
        for api in ("anthropic-messages", "bedrock-converse", "google-gemini", "openai-chat")
        for name, each in recordings(api).items()
        if each["response"]["status"] != 200
    ]
    figures = {(e.limit, e.tokens) for _, e in errors if isinstance(e, ContextOverflowError)}
    stated = {(200000, 3333404), (1048576, 1250074), (1048565, 1250025), (200000, 2500021)}
    assert figures == {*stated, (None, None)}
    assert {type(error) for _, error in errors if error.status == 404} == {ModelNotFoundError}
