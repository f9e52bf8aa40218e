"""LangChain's standard suite for a chat model. Its tests of media are off, as they download it."""

import httpx2
import pytest
from langchain_anthropic import ChatAnthropic
from langchain_openai import ChatOpenAI
from langchain_tests.integration_tests import ChatModelIntegrationTests

pytestmark = pytest.mark.frameworks


class ThroughTheBridge(ChatModelIntegrationTests):
    __test__ = False
    chat_model_class = ChatOpenAI
    model_override_value = "another-name"
    supports_json_mode = True
    upstream = "claude"
    options = ()

    @pytest.fixture(scope="class", autouse=True)
    @classmethod
    def _bridge(cls, bridged):
        with bridged(cls.upstream) as (cls.bridge, _):
            yield

    @property
    def chat_model_params(self):
        return {
            "model": "a-name",
            "api_key": "-",
            "http_client": httpx2.Client(transport=self.bridge.transport),
            "http_async_client": httpx2.AsyncClient(transport=self.bridge.transport),
            "max_retries": 0,
            "stream_usage": True,
            **dict(self.options),
        }


class TestChat(ThroughTheBridge):
    __test__ = True


class TestResponses(ThroughTheBridge):
    __test__ = True
    options = (("use_responses_api", True),)


class TestMessages(ThroughTheBridge):
    __test__ = True
    chat_model_class = ChatAnthropic
    supports_json_mode = False
    upstream = "gemini"
