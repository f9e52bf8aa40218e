import reins_litellm
from reins.testing import BackendConformance


class TestLiteLLM(BackendConformance):
    connect = staticmethod(reins_litellm.connect)
    apis = ("anthropic-messages", "openai-responses", "openai-chat", "google-gemini")


class TestLiteLLMOnBedrock(BackendConformance):
    connect = staticmethod(reins_litellm.connect)
    apis = ("bedrock-converse",)
    sends_exact_bytes = False  # LiteLLM signs its own serialisation.
