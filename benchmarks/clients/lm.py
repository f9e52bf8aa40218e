"""lm15, over its own HTTP transport."""

import lm15
from workloads import CHAT, KEY, MAX_TOKENS, MESSAGES, MODELS, RESPONSES, TOOLS

from clients import Client

_CLASSES = {
    MESSAGES: lm15.AsyncAnthropicLM,
    RESPONSES: lm15.AsyncOpenAILM,
    CHAT: lm15.AsyncOpenAIChatLM,
}


class Lm15(Client):
    def __init__(self, api, url):
        self.lm = _CLASSES[api](api_key=KEY, base_url=f"{url}/v1")
        tools = tuple(lm15.FunctionTool(t["name"], t["description"], t["schema"]) for t in TOOLS)
        config = lm15.Config(max_tokens=MAX_TOKENS)
        self.fields = {"model": MODELS[api], "tools": tools, "config": config}

    def user(self, text):
        return lm15.Message.user(text)

    def exchange(self, round):
        call = lm15.ToolCallPart(round.call_id, round.tool, round.args)
        reply = lm15.Message.assistant([lm15.TextPart(round.said), call])
        return [reply, lm15.Message.tool(round.call_id, round.result)]

    async def ask(self):
        request = lm15.Request(messages=tuple(self.messages), **self.fields)
        reply = await lm15.amaterialize_response(self.lm.stream(request), request)
        return reply.tool_calls[0].input if reply.tool_calls else reply.text
