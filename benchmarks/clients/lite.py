"""LiteLLM called directly, at the entry points that reins's litellm backend uses."""

import json
import os

from workloads import CHAT, KEY, MESSAGES, MODELS, RESPONSES

from clients import with_version
from clients.native import NativeClient, answer_of
from clients.sdks import read_typed

os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"
os.environ["LITELLM_MODE"] = "PRODUCTION"

_ENTRY_POINTS = {MESSAGES: "anthropic_messages", RESPONSES: "aresponses", CHAT: "acompletion"}


class Direct(NativeClient):
    def __init__(self, api, url):
        import litellm

        super().__init__(api)
        self.call = getattr(litellm, _ENTRY_POINTS[api])
        self.fields["model"] = f"{'anthropic' if api == MESSAGES else 'openai'}/{MODELS[api]}"
        self.fields |= {"api_key": KEY, "api_base": with_version(api, url)}

    async def ask(self):
        events = await self.call(**self.body)
        if self.api != MESSAGES:
            return await read_typed(self.api, events)
        # This entry point gives the provider's bytes.
        text, arguments, rest = [], [], b""
        async for chunk in events:
            *lines, rest = (rest + chunk).split(b"\n")
            for line in lines:
                delta = json.loads(line[6:]).get("delta", {}) if line[:6] == b"data: " else {}
                if "text" in delta:
                    text.append(delta["text"])
                elif "partial_json" in delta:
                    arguments.append(delta["partial_json"])
        return answer_of(text, arguments)
