"""Models on the llama.cpp server that `nox -s local` starts."""

import os
from importlib import import_module

import pytest

import reins

BACKENDS = ("fetch", "sdk", "litellm")
APIS = ("anthropic-messages", "openai-responses", "openai-chat")

WEATHER = reins.ToolSpec(
    name="get_weather",
    description="Get the current weather for a city",
    input_schema={
        "type": "object",
        "properties": {"city": {"type": "string"}},
        "required": ["city"],
    },
)


def server_url():
    return os.environ.get("REINS_TEST_LOCAL") or pytest.fail("run this with `nox -s local`")


def connect(backend, api, **options):
    base_url = server_url() + ("" if api == "anthropic-messages" else "/v1")
    # The server sometimes closes a kept connection just as the next request goes out.
    options = {"api_key": "unchecked", "max_retries": 1, "max_tokens": 48, **options}
    return import_module(f"reins_{backend}").connect(api, "smollm2", base_url=base_url, **options)
