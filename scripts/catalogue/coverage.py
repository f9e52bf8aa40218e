"""How many of a catalogue's chat models a backend reaches by name, with the right flags.

Run it with `python -m scripts.catalogue.coverage`. Nothing is sent.

A model counts if the backend serves it (`reins.backend.choice`), `reins.connect` takes the
catalogue's own `host:id`, and its request for an image
at high effort agrees with that catalogue: the image is sent if and only if the catalogue says that
the model takes images, and the profile says that it reasons if and only if the catalogue does. A
flag that LiteLLM leaves out is read as no. A host whose URL names the caller's account is given a
URL.
"""

import warnings
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

import reins
from reins.backend.choice import api_through, needs_litellm
from reins.backend.naming import model_named
from reins.models.hosts import host_name, host_of, rows_of
from scripts.catalogue import sources
from scripts.catalogue.sources import LITELLM, PI_AI, Listing

_PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk"
    "+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
_HISTORY = reins.Timeline([reins.user_message("Look.", reins.Image(mime="image/png", data=_PIXEL))])
RIGHT, RIGHT_WITH_URL = "right", "right, given the account's URL"
# LiteLLM starts a browser's sign-in as soon as these are named.
_SIGNED_IN_BY_HAND = ("chatgpt", "microsoft_365_copilot")


@cache
def _bedrock_client() -> Any:
    from anthropic import AsyncAnthropicBedrock

    return AsyncAnthropicBedrock(api_key="unsent", aws_region="us-east-1")


def verdict(listing: Listing, backend: str) -> str:
    name = f"{listing.host}:{listing.id}"
    named = model_named(name, has_url=True)
    named = reins.ModelRef(host_name(named.provider), named.api, named.id)
    if not (rows_of(named.provider) or needs_litellm(named)):
        return "no such host"
    if not (api := api_through(backend, named)):
        return "not served"
    if named.provider.replace("-", "_") in _SIGNED_IN_BY_HAND:
        return "signs in by hand"
    has_account = named.provider != "bedrock" and not host_of(named.provider, api).base_url
    options: Any = {"api_key": "unsent", "base_url": "http://[::1]" if has_account else None}
    if needs_litellm(named) and named.provider == "vertex":
        options["vertex_credentials"] = "unsent"
    elif backend == "sdk" and named.provider == "bedrock":
        options = {"client": _bedrock_client()}
    model = reins.connect(name, backend=backend, **options)
    right = RIGHT_WITH_URL if has_account else RIGHT
    with model, warnings.catch_warnings(action="ignore"):
        sends_image = not model.to_request(_HISTORY, effort="high").losses
    if sends_image != listing.facts.get("images", False):
        return "images differ" if "images" in listing.facts else "images, where it is silent"
    if model.capabilities.reasoning != listing.facts.get("reasoning", False):
        return (
            "reasoning differs" if "reasoning" in listing.facts else "reasons, where it is silent"
        )
    return right


def verdicts(listings: Iterable[Listing], source: str, backend: str) -> Counter[str]:
    return Counter(verdict(each, backend) for each in listings if each.source == source)


def covered(found: Counter[str]) -> int:
    return found[RIGHT] + found[RIGHT_WITH_URL]


def main() -> None:
    listings, _ = sources.read_all()
    for source, least in ((PI_AI, 0.9), (LITELLM, 0.75)):
        found = verdicts(listings, source, "fetch")
        share = covered(found) / found.total()
        print(f"{source}: {covered(found)} of {found.total()}, {share:.1%}")
        print(*(f"  {count:5} {why}" for why, count in found.most_common()), sep="\n")
        if share < least:
            raise SystemExit(f"that is less than {least:.0%}")


if __name__ == "__main__":
    main()
