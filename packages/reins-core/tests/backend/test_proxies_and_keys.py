"""NO_PROXY as people write it, and keys wherever a URL can hold them."""

import logging
import os

import pytest

import reins
from reins.backend import proxy_for
from reins.backend.secrets import without_keys
from reins.testing import Simulator
from support.transport import asking, refusal

KEY = "dummy-gateway-key-0123456789"


@pytest.mark.parametrize(
    ("entry", "host", "is_exempt"),
    [
        ("Example.com", "api.example.com", True),
        (".example.com", "example.com", True),
        ("*.example.com", "api.example.com.", True),
        ("example.com", "badexample.com", False),
        ("example.com:443", "example.com", True),
        ("example.com:8443", "example.com", False),
        ("https://example.com", "example.com", True),
        ("http://example.com", "example.com", False),
        ("10.0.0.0/8", "10.2.3.4", True),
        ("10.0.0.0/8", "11.2.3.4", False),
        ("10.0.0.0/8", "example.com", False),
        ("fd00::/8", "fd00::7", True),
        ("::1", "::1", True),
        ("[::1]", "::1", True),
        ("[::1]:443", "::1", True),
        ("[::1]:80", "::1", False),
        ("a b;[ *", "example.com", True),
        ("a:b:c,[,,", "example.com", False),
    ],
)
def test_no_proxy(monkeypatch, entry, host, is_exempt):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HTTPS_PROXY", "127.0.0.1:3128")
    monkeypatch.setenv("NO_PROXY", entry)
    assert proxy_for("https", host, None) == (None if is_exempt else "http://127.0.0.1:3128")


@pytest.mark.parametrize(
    "form", ["http://{host}?code={key}", "http://me:{key}@{host}", "http://{key}@{host}"]
)
async def test_a_key_in_the_base_url_is_in_no_log_or_error(form, caplog):
    caplog.set_level(logging.DEBUG)
    with Simulator(default=refusal(401, f"{KEY} is wrong")) as server:
        url = form.format(host=server.base_url().removeprefix("http://"), key=KEY)
        async with reins.connect("anthropic:claude-opus-5", api_key=None, base_url=url) as model:
            with pytest.raises(reins.AuthError, match=r"\[hidden\] is wrong"):
                await model.send(asking(model))
    assert "HTTP Request" in caplog.text
    assert KEY not in caplog.text


async def test_a_key_in_the_path_is_not_logged(caplog):
    caplog.set_level(logging.INFO)
    with Simulator() as server:
        url = f"{server.base_url()}/{KEY}"
        async with reins.connect("anthropic:claude-opus-5", api_key=None, base_url=url) as model:
            await model.send(asking(model))
    assert "/[hidden]/v1/messages" in caplog.text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("postgresql+psycopg://me:p@s/s@db/app: no", "postgresql+psycopg://[hidden]@db/app: no"),
        ("host=db password = 'a \\' b' port=1", "host=db password = [hidden] port=1"),
        ("https://h/v1?api-version=1&code=abc", "https://h/v1?api-version=1&code=[hidden]"),
        ("did you mean 'a'? Or b=c", "did you mean 'a'? Or b=c"),
    ],
)
def test_what_the_command_line_shows_of_an_address(text, shown):
    assert without_keys(text) == shown
