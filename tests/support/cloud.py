"""Short ways to lower for Gemini and Bedrock, and to read their replies."""

import base64

import reins
from reins.testing.protocol_suite.promises import decoded
from support.histories import bound, lowered

GEMINI, BEDROCK = "google-gemini", "bedrock-converse"
OPUS = "global.anthropic.claude-opus-5"
SONNET = "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
NOVA = "global.amazon.nova-2-lite-v1:0"
TOOLS = [reins.ToolSpec("lookup")]


def gemini(model="gemini-3-flash-preview", **options):
    return bound(GEMINI, model, trust_markers=False, **options)


def bedrock(model=OPUS, *, cache=False, **options):
    return bound(BEDROCK, model, trust_markers=False, cache=cache, **options)


def read(model, *chunks):
    """What `model` makes of these bytes, as its reply to one user message."""
    return decoded(model.lowering.protocol, lowered(model, "Go"), chunks)


def pdf(name=None, size=8):
    return reins.Document.from_bytes(b"%PDF".ljust(size, b"x"), "application/pdf", name=name)


def encoded(size):
    return base64.b64encode(b"x" * size).decode()


def kinds(request):
    """Each Converse message as its role and the kinds of its blocks."""
    return [
        " ".join([message["role"], *(next(iter(block)) for block in message["content"])])
        for message in request.payload["messages"]
    ]
