"""Holds fetch's URL and body to those of LiteLLM, for the chat models that both reach by name.

Run it with `python -m scripts.catalogue.paths`. Nothing is sent: LiteLLM's HTTP client is a mock.
It takes every model of a host that has several paths, and one of each family elsewhere.
"""

import json
import logging
import os
import re
import socket
import warnings
from collections import Counter
from unittest import mock
from urllib.parse import unquote

import reins
from reins.backend.choice import api_through
from reins.backend.naming import model_named
from reins.models.hosts import host_name, host_of
from scripts.catalogue import sources

_WITH_SEVERAL_PATHS = "azure|bedrock|databricks|foundry|opencode|perplexity|sarvam|snowflake|vertex"
# Each difference, as our URL's and LiteLLM's ends, and why the host takes ours too.
_EXPLAINED = {
    r"/(responses|v1/messages) .*/chat/completions": "The host has both; ours keeps more.",
    r"snowflake.*/chat/completions .*/messages": "Cortex has Claude on Chat too (models.dev).",
    r"azure\.com/.* .*(api-version=|/chat/completions)": "Azure's v1 paths need no version.",
    r"/converse-stream .*/(invoke|converse$|openai/v1)": "Converse is Bedrock's common API.",
    r"mlflow/v1/chat.* .*/responses": "Databricks has GPT on Chat too (models.dev).",
    r"/v1beta/models.* .*/v1alpha/": "LiteLLM takes Google's preview version for newer ids.",
    r"cohere\.ai/compatibility|deepseek\.com/chat": "It is the host's address for plain Chat.",
    r"dashscope-intl|tokenfactory\.nebius|novita\.ai/openai": "It is models.dev's address.",
    r"/endpoints/openapi/.* .*/locations/global/": "LiteLLM overrides the caller's location.",
}
_QUESTION = reins.Timeline([reins.user_message("Hi.")])


class _Posted(BaseException):
    """Carries a request out past LiteLLM's handlers."""


def _instead_of_sending(client, request, **options):
    raise _Posted(request) if request.method == "POST" else OSError("nothing is sent")


def _shape(url: str, body: bytes) -> tuple[str, str | None, str | None]:
    """The URL, the model that the body names, and the key of its history."""
    payload = json.loads(body)
    history = next((key for key in ("messages", "input", "contents") if key in payload), None)
    return unquote(url), payload.get("model"), history


def _ours(model: reins.ModelRef, name: str) -> tuple[tuple, str | None]:
    form = host_of(model.provider, model.api).url_form or ""
    url = None
    if form and "{region}" not in form:
        url = re.sub(r"\{\w+\}", "p", form.replace("{location}", "us-central1"))
    bound = reins.connect(name, backend="fetch", api_key="unsent", base_url=url)
    request = bound.to_request(_QUESTION)
    address, _, body = bound.lowering._endpoint.prepared(bound.lowering.protocol, request)
    return _shape(address, body), url


def _theirs(litellm, listing: sources.Listing, url: str | None) -> tuple | None:
    prefix = listing.host.replace("_converse", "")
    options = {"api_key": "unsent", "api_base": url}
    if prefix == "vertex_ai":
        options = {"vertex_project": "p", "vertex_location": "us-central1"}
    elif prefix == "snowflake":
        options["api_base"] = str(url).partition("/api/")[0]
    elif prefix.startswith("bedrock"):
        options["aws_region_name"] = "us-east-1"
    messages = [{"role": "user", "content": "Hi."}]
    try:
        next(litellm.completion(f"{prefix}/{listing.id}", messages, stream=True, **options))
    except _Posted as posted:
        return _shape(str(posted.args[0].url), posted.args[0].read())
    except Exception:  # It has dropped the host, or needs a package or a setting of the account.
        return None


def verdict(ours: tuple, theirs: tuple | None) -> str | None:
    if theirs is None:
        return "LiteLLM makes no request."
    # LiteLLM was told a region, and ours follows from the model.
    url, their_url = (re.sub(r"runtime\.[\w-]+", "runtime", each[0]) for each in (ours, theirs))
    if url == their_url:
        # LiteLLM leaves its own prefix on Azure's Mistral.
        model = theirs[1] and theirs[1].removeprefix("azure/")
        return "The same." if ours[1:] == (model, theirs[2]) else None
    both = f"{url} {their_url}"
    return next((why for pattern, why in _EXPLAINED.items() if re.search(pattern, both)), None)


def main() -> None:
    listings = [each for each in sources.read_all()[0] if each.source == sources.LITELLM]
    os.environ |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_MODE": "PRODUCTION"}
    for name in ("socket.getaddrinfo", "socket.socket.connect"):
        mock.patch(name, side_effect=socket.gaierror("nothing is sent")).start()
    import litellm

    litellm.suppress_debug_info = True
    logging.disable()
    warnings.simplefilter("ignore")
    for library in ("httpx", "httpx2"):
        mock.patch(f"{library}.Client.send", _instead_of_sending).start()
    for name in ("_ensure_access_token", "get_access_token"):
        place = f"litellm.llms.vertex_ai.vertex_llm_base.VertexBase.{name}"
        mock.patch(place, return_value=("unsent", "p")).start()

    taken, hosts, found = set(), set(), Counter[str | None]()
    for listing in listings:
        host, name = host_name(listing.host), f"{listing.host}:{listing.id}"
        named = model_named(name, has_url=True)
        model = reins.ModelRef(host_name(named.provider), named.api, named.id)
        kind = listing.id if re.match(_WITH_SEVERAL_PATHS, host) else re.split(r"\d", listing.id)[0]
        # Copilot signs in as soon as LiteLLM hears its name, and Ollama is asked about the model.
        is_skipped = host in ("github-copilot", "ollama") or (host, kind) in taken
        if is_skipped or not api_through("fetch", model):
            continue
        taken.add((host, kind))
        ours, url = _ours(model, name)
        why = verdict(ours, theirs := _theirs(litellm, listing, url))
        found[why] += 1
        hosts |= {host} if theirs else set()
        if why is None:
            print(name, ours, theirs, sep="\n  ")
    print(f"{found.total()} models, and {len(hosts)} hosts that LiteLLM made a request for")
    print(*(f"{count:6} {why or 'UNEXPLAINED'}" for why, count in found.most_common()), sep="\n")
    raise SystemExit(None in found)


if __name__ == "__main__":
    main()
