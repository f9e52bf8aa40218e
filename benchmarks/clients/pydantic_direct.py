"""pydantic-ai's `direct` API, the layer that does what reins does."""

from pydantic_ai import ToolDefinition, messages
from pydantic_ai.direct import model_request_stream
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.providers.openai import OpenAIProvider
from workloads import CHAT, KEY, MAX_TOKENS, MESSAGES, MODELS, RESPONSES, TOOLS

from clients import Client, with_version

_CLASSES = {
    MESSAGES: (AnthropicModel, AnthropicProvider),
    RESPONSES: (OpenAIResponsesModel, OpenAIProvider),
    CHAT: (OpenAIChatModel, OpenAIProvider),
}


class PydanticAI(Client):
    def __init__(self, api, url):
        model, provider = _CLASSES[api]
        where = provider(api_key=KEY, base_url=with_version(api, url))
        self.model = model(MODELS[api], provider=where, settings={"max_tokens": MAX_TOKENS})
        tools = [
            ToolDefinition(
                name=t["name"], description=t["description"], parameters_json_schema=t["schema"]
            )
            for t in TOOLS
        ]
        self.parameters = ModelRequestParameters(function_tools=tools)

    def user(self, text):
        return messages.ModelRequest([messages.UserPromptPart(text)])

    def exchange(self, round):
        call = messages.ToolCallPart(round.tool, round.args, round.call_id)
        result = messages.ToolReturnPart(round.tool, round.result, round.call_id)
        reply = messages.ModelResponse([messages.TextPart(round.said), call])
        return [reply, messages.ModelRequest([result])]

    async def ask(self):
        async with model_request_stream(
            self.model, self.messages, model_request_parameters=self.parameters
        ) as stream:
            async for _ in stream:
                pass
        reply = stream.get()
        return reply.tool_calls[0].args_as_dict() if reply.tool_calls else reply.text
