"""What a reply says of its request: why the cache missed, and what reasoning was left out."""

import pytest
from anthropic.types.beta import BetaMessage
from openai.types.responses.response import InputTransformation, PromptCacheDiagnosticsCacheMiss

import reins
from reins.testing import Answer, Raw, Simulator


def second_run(api, name, reply):
    with Simulator() as server:
        server.script(Answer(Answer.Thinking("Hm."), "Hello."), reply)
        model = reins.connect(name, api_key="dummy", base_url=server.base_url(api))
        agent = reins.create_agent(model=model)
        first = agent.run_sync("Hi.", session="s")
        assert (first.outcomes[0].cache_miss, first.losses) == (None, [])
        result = agent.run_sync("Again.", session="s")
    [thought] = (each for each in result.timeline if each.type == "core.model_thinking")
    [outcome] = result.outcomes
    assert list(outcome.losses) == result.losses
    assert all(each.event_id == thought.id for each in result.losses)
    return outcome


@pytest.mark.parametrize(
    ("kind", "lost"), [("thinking_dropped", 1), ("thinking_mismatch_allowed", 0)]
)
def test_claude_says_why_it_missed_and_what_it_dropped(kind, lost):
    miss = {"type": "tools_changed", "cache_missed_input_tokens": 9}
    change = {"type": kind, "path": "messages.1.content.0", "reason": "prefix_binding_mismatch"}
    message = BetaMessage(
        id="msg_2",
        type="message",
        role="assistant",
        model="claude-opus-5",
        content=[{"type": "text", "text": "Yes."}],
        stop_reason="end_turn",
        usage={"input_tokens": 9, "output_tokens": 1},
        diagnostics={"cache_miss_reason": miss},
        input_transformations=[change],
    )
    outcome = second_run("anthropic-messages", "anthropic:claude-opus-5", Raw(message.to_dict()))
    assert (outcome.response_id, outcome.cache_miss) == ("msg_2", "tools_changed")
    assert [each.reasons for each in outcome.losses] == [("dropped_by_provider",)] * lost


def test_openai_says_why_it_missed_and_what_it_dropped():
    def reply(received):
        [id] = (each["id"] for each in received.json["input"] if each.get("type") == "reasoning")
        why = {"action": "removed", "reason": "prefix_mismatch", "type": "reasoning"}
        miss = {"type": "cache_miss", "reason": "input_changed", "cache_missed_tokens": 9}
        text = {"type": "message", "content": [{"type": "output_text", "text": "Yes."}]}
        whole = {
            "id": "resp_2",
            "status": "completed",
            "output": [text],
            "input_transformations": [InputTransformation(id=id, **why).to_dict()],
            "prompt_cache_diagnostics": PromptCacheDiagnosticsCacheMiss(**miss).to_dict(),
        }
        return Raw(whole)

    outcome = second_run("openai-responses", "openai:gpt-6.2-sol", reply)
    assert (outcome.response_id, outcome.cache_miss) == ("resp_2", "input_changed")
    assert [each.reasons for each in outcome.losses] == [("dropped_by_provider",)]
