"""The fifteen ways to reach a model. Each is both a writer and a reader."""

from dataclasses import dataclass
from importlib import import_module

MESSAGES = "anthropic-messages"
RESPONSES = "openai-responses"
CHAT = "openai-chat"
GEMINI = "google-gemini"
CONVERSE = "bedrock-converse"
OLLAMA = "ollama-chat"

BACKENDS = {
    "fetch": (MESSAGES, RESPONSES, CHAT, GEMINI, CONVERSE, OLLAMA),
    "sdk": (MESSAGES, RESPONSES, CHAT),
    "litellm": (MESSAGES, RESPONSES, CHAT, GEMINI, CONVERSE, OLLAMA),
}
# The provider, a model that reasons, and another such model of the same provider.
MODELS = {
    MESSAGES: ("anthropic", "claude-opus-5-5", "claude-opus-5"),
    RESPONSES: ("openai", "gpt-5.5", "gpt-5.4"),
    CHAT: ("deepseek", "deepseek-flash", "deepseek-v4-pro"),
    GEMINI: ("google", "gemini-3.5-flash", "gemini-3.1-pro-preview"),
    CONVERSE: ("bedrock", "global.anthropic.claude-sonnet-4-6", "us.anthropic.claude-opus-4-6-v1"),
    OLLAMA: ("ollama", "qwen3.5:9b", "qwen3.5:27b"),
}


@dataclass(frozen=True)
class Route:
    backend: str
    api: str
    provider: str
    model: str

    def __str__(self):
        return f"{self.backend}:{self.api}"

    @property
    def origin(self):
        """What the `replay` of this route's replies must say. The backend is no part of it."""
        return {"provider": self.provider, "api": self.api, "model": self.model}

    def connect(self, **options):
        backend = import_module(f"reins_{self.backend}")
        # A lesson would hide a rejection, which is what this suite looks for.
        return backend.connect(self.api, self.model, provider=self.provider, learn=False, **options)


def routes_to(api, provider, model):
    """One model through each backend that speaks its protocol."""
    return [Route(name, api, provider, model) for name, apis in BACKENDS.items() if api in apis]


ROUTES = [route for api, (who, model, _) in MODELS.items() for route in routes_to(api, who, model)]
