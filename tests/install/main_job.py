"""A tool loop that changes protocol at each turn. It needs core and one backend, and no extra.

Usage: python main_job.py BACKEND
"""

import sys
from importlib import import_module

import reins
from reins.testing import Answer, Simulator

backend = import_module(f"reins_{sys.argv[1]}")
weather = reins.ToolSpec(name="weather", description="By city", input_schema={"type": "object"})


def turn(server, api, model_id, draft, answer):
    timeline = reins.Timeline.load("chat.jsonl")
    timeline.append(draft)
    server.script(answer)
    with backend.connect(
        api, model_id, api_key="unchecked", base_url=server.base_url(api)
    ) as model:
        reply = model.send_sync(model.to_request(timeline, tools=[weather]))
    timeline.extend(reply.drafts)
    timeline.save("chat.jsonl")
    return timeline[-1]


reins.Timeline().save("chat.jsonl")
with Simulator() as server:
    question, calling = reins.user_message("Paris?"), Answer(Answer.Call("weather", {"c": "Paris"}))
    call = turn(server, "anthropic-messages", "claude-opus-5", question, calling)
    turn(server, "openai-responses", "gpt-5.5", reins.tool_result(call, "21 °C"), Answer("Warm."))
    last = turn(server, "openai-chat", "gpt-5.5", reins.user_message("A coat?"), Answer("No coat."))

history = str(server.requests[-1].json["messages"])
assert all(said in history for said in ("Paris?", "21 °C", "Warm.", "A coat?")), history
print(last.payload.text)
