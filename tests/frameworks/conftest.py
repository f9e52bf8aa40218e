"""Each framework talks to a bridge, whose model is the simulator on another vendor's protocol."""

import re
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

import reins
from reins.testing import Answer, Simulator

if not find_spec("langchain_tests"):
    collect_ignore_glob = ["test_*.py"]  # `nox -s frameworks` installs what they import.

UPSTREAMS = {
    "claude": ("anthropic:claude-opus-5-5", "anthropic-messages"),
    "gemini": ("google:gemini-3.5-flash", "google-gemini"),
}


def as_a_model_would(request):
    """The answers that LangChain's suite needs. The simulator's own rules give the rest."""
    body = request.body.decode()
    if "magic_function(3)" in body:
        return Answer(Answer.Call("magic_function", {"input": 3}))
    if named := re.search("Create a customer named '(.+?)'", body):
        args = {"customer_name": named[1], "description": "A company."}
        return Answer(Answer.Call("unicode_customer", args))
    if "'setup' and 'punchline' keys" in body:
        return Answer('{"setup": "Why?", "punchline": "Cats."}')
    return None


@pytest.fixture(scope="session")
def bridged():
    """Makes a bridge to one of `UPSTREAMS`. It gives that and the simulator."""

    @contextmanager
    def make(upstream):
        name, api = UPSTREAMS[upstream]
        with (
            Simulator(default=as_a_model_would) as server,
            reins.connect(name, api_key="key", base_url=server.base_url(api)) as model,
        ):
            yield reins.Bridge(model), server
        assert [each.problems for each in server.requests if each.status != 200] == []

    return make
