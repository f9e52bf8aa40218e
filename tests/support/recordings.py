"""Recorded provider exchanges. They are other people's data, read in place beside the checkout."""

import base64
import json
from functools import cache
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"


def shared(folder):
    """The folder of that name, or a skip that says why."""
    if not (SHARED / folder).is_dir():
        pytest.skip(f"../shared/{folder} is absent; it is third-party data and not in the project")
    return SHARED / folder


@cache
def recordings(api):
    """Every recording of a protocol, by file name."""
    paths = sorted((shared("recordings") / api).glob("*.json"))
    return {path.name: json.loads(path.read_bytes()) for path in paths}


def response_bytes(recording):
    response = recording["response"]
    if "body_base64" in response:
        return base64.b64decode(response["body_base64"])
    return response["body"].encode()
