"""One row for each provider on each protocol that it speaks. Its first row is its default."""

from reins.models.dialect import Dialect

_MESSAGES = "anthropic-messages"
_RESPONSES = "openai-responses"
_CHAT = "openai-chat"

DIALECTS: dict[tuple[str, str], Dialect] = {
    ("anthropic", _MESSAGES): Dialect(
        base_url="https://api.anthropic.com", key_variable="ANTHROPIC_API_KEY"
    ),
    ("openai", _RESPONSES): Dialect(
        base_url="https://api.openai.com/v1",
        key_variable="OPENAI_API_KEY",
        assumes={"mid_conversation_system": True},
    ),
    ("openai", _CHAT): Dialect(
        base_url="https://api.openai.com/v1",
        key_variable="OPENAI_API_KEY",
        assumes={"mid_conversation_system": True},
    ),
    ("google", "google-gemini"): Dialect(
        base_url="https://generativelanguage.googleapis.com", key_variable="GEMINI_API_KEY"
    ),
    ("bedrock", "bedrock-converse"): Dialect(key_variable="AWS_BEARER_TOKEN_BEDROCK"),
}

_UNKNOWN = Dialect()


def dialect_of(provider: str, api: str) -> Dialect:
    """The row of `provider` on `api`, or a cautious one."""
    return DIALECTS.get((provider, api), _UNKNOWN)


def default_api(provider: str) -> str | None:
    """The protocol that a known provider is best reached over."""
    return next((api for name, api in DIALECTS if name == provider), None)
