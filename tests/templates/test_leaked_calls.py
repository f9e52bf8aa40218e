"""A call as each real chat template writes it, passed on as text by a server that missed it."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

import pytest

import reins
from reins.testing import scripted_model

pytestmark = [
    pytest.mark.templates,
    pytest.mark.skipif("REINS_TEST_TEMPLATES" not in os.environ, reason="run `nox -s templates`"),
]

SCHEMA = {"type": "object", "properties": {"item": {"type": "string", "description": "What."}}}
TOOL = {"name": "stock", "description": "Counts.", "parameters": SCHEMA}


def call_as_written(source):
    """The model's turn up to the end of its call, or `None` if the template shows no call."""
    from jinja2.sandbox import SandboxedEnvironment

    jinja = SandboxedEnvironment(
        extensions=["jinja2.ext.loopcontrols"], trim_blocks=True, lstrip_blocks=True
    )
    jinja.filters |= {"tojson": lambda value, **_: json.dumps(value), "from_json": json.loads}
    source = re.sub(r"{%-? (end)?generation -?%}", "", source)
    for args in ({"item": "bolt"}, '{"item": "bolt"}'):
        call = {"id": "call12345", "type": "function"}
        call["function"] = {"name": "stock", "arguments": args}
        messages = [
            {"role": "user", "content": "QUESTION"},
            {"role": "assistant", "content": "", "reasoning_content": "", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "call12345", "name": "stock", "content": "RESULT."},
        ]
        with suppress(Exception):  # Some are for speech, or want their arguments as text.
            prompt = jinja.from_string(source).render(
                messages=messages,
                tools=[{"type": "function", "function": TOOL}],
                bos_token="",
                eos_token="",
                strftime_now=str,
            )
            return re.search(r"QUESTION(.*bolt[^>}\]]*[>}\]]+)", prompt, re.DOTALL)[1]
    return None


def ending_of(text):
    model = scripted_model(text)
    log, tool = reins.Timeline([reins.user_message("Go")]), reins.ToolSpec("stock", "", SCHEMA)
    return model.send_sync(model.to_request(log, tools=[tool])).outcome.raw_stop_reason


def test_each_template_s_call_is_noticed_unless_it_is_quoted():
    paths = sorted(Path(os.environ["REINS_TEST_TEMPLATES"]).glob("*.jinja"))
    calls = {x.stem: call for x in paths if (call := call_as_written(x.read_text("utf-8")))}
    missed = {name: call for name, call in calls.items() if ending_of(call) != "call_as_text"}
    misread = [name for name, call in calls.items() if ending_of(f"So:\n````\n{call}\n````")]
    assert (missed, misread, len(calls) > 55) == ({}, [], True)
    print(f"{len(calls)} templates")
