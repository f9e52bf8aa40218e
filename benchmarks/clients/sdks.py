"""The vendors' SDKs through `create(stream=True)`, their cheapest typed way."""

from workloads import KEY, MESSAGES, RESPONSES

from clients import with_version
from clients.native import NativeClient, answer_of


class Official(NativeClient):
    def __init__(self, api, url):
        import anthropic
        import openai

        super().__init__(api)
        if api == MESSAGES:
            self.create = anthropic.AsyncAnthropic(api_key=KEY, base_url=url).messages.create
        else:
            client = openai.AsyncOpenAI(api_key=KEY, base_url=with_version(api, url))
            self.create = (client.responses if api == RESPONSES else client.chat.completions).create

    async def ask(self):
        return await read_typed(self.api, await self.create(**self.body))


async def read_typed(api, events):
    """The answer in a stream of the SDKs' event objects, which LiteLLM's imitate."""
    text, arguments = [], []
    async for event in events:
        if api == MESSAGES:
            if event.type == "content_block_delta":
                if event.delta.type == "text_delta":
                    text.append(event.delta.text)
                else:
                    arguments.append(event.delta.partial_json)
        elif api == RESPONSES:
            if event.type == "response.output_text.delta":
                text.append(event.delta)
            elif event.type == "response.function_call_arguments.delta":
                arguments.append(event.delta)
        elif event.choices:
            delta = event.choices[0].delta
            if delta.content:
                text.append(delta.content)
            elif delta.tool_calls:
                arguments.append(delta.tool_calls[0].function.arguments)
    return answer_of(text, arguments)
