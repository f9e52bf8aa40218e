from reins import ModelRef
from reins.models.hosts import HOSTS
from reins.testing import ProtocolConformance
from reins.wire import protocol_of
from support.openai_events import (
    RESPONSES,
    event,
    function_call,
    message,
    reasoning,
    response,
    sse,
)

GPTS = ("gpt-5.5", "gpt-6-luna", "gpt-5.4", "gpt-5", "o3", "gpt-4.1", "unlisted")
CITATION = {"type": "url_citation", "url": "https://example.com/", "title": "Example"}


def in_every_dialect(api):
    providers = [provider for provider, spoken in HOSTS if spoken == api]
    models = ("gpt-5.5", "unlisted")
    return [ModelRef(each, api, id) for each in (*providers, "unknown") for id in models]


class TestResponses(ProtocolConformance):
    protocol = protocol_of(RESPONSES)
    examples = 80
    models = (
        *GPTS,
        *["gpt-6.2-astra"] * 8,  # Few models take changes in the history.
        ModelRef("deepseek", RESPONSES, "deepseek-flash"),
        *in_every_dialect(RESPONSES),
    )
    provider_tools = ({"type": "code_interpreter", "container": {"type": "auto"}},)
    replies = (
        response(
            reasoning("rs_1", "They want €.", "So look."),
            message("One moment 🦀", phase="commentary"),
            function_call('{"z":1,"a":2}'),
            function_call("{}", "call_2", "fc_2", namespace="lookup"),
        ),
        response(
            {"type": "web_search_call", "id": "ws_1", "status": "completed"},
            {"type": "shell_call", "id": "sh_1", "call_id": "s", "action": {}},
            {"type": "shell_call_output", "id": "sho_1", "call_id": "s", "output": []},
            message("It is 2.", annotations=[CITATION]),
        ),
    )
    failing_replies = (
        sse({"type": "error", "code": "server_error", "message": "Try again."}),
        sse(event("failed", response={"status": "failed", "error": {"message": "No."}})),
    )
