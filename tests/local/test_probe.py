"""`reins probe` on a real server whose gaps are known."""

import json

import pytest

from reins.cli.app import run
from support.llama import APIS, server_url

pytestmark = pytest.mark.local


@pytest.mark.parametrize("api", APIS)
def test_the_probe_finds_what_llama_cpp_does(api, capsys):
    where = ["--model", "smollm2", "--api", api, "--base-url", server_url()]
    assert run(["probe", *where, "--max-tokens", "48", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    verdicts = {each["feature"]: each["verdict"] for each in found["findings"]}
    assert verdicts["streaming"] == "yes"
    # Even at temperature 0, the words of its answer vary with what the server has cached.
    (tools,) = (each for each in found["findings"] if each["feature"] == "tools")
    assert "It called the tool" in str(tools)
    assert verdicts["reasoning"] == "unclear"
    assert found["capabilities"]["images"] is False
    # It takes a schema on all three, and enforces it on one.
    assert found["capabilities"]["structured_output"] is (api == "openai-chat")
