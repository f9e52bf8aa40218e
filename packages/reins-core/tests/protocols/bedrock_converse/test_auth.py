import hashlib
import hmac
import re
from urllib.parse import quote

import pytest
from botocore.session import Session

import reins
import reins_fetch
from reins.testing import Raw, Simulator
from support.cloud import SONNET
from support.cloud_events import converse
from support.histories import lowered

ARN = "arn:aws:bedrock:eu-west-1:000000000000:application-inference-profile/abc"
SECRET, TOKEN = "dummy-secret-access-key", "dummy-session-token"


@pytest.fixture
def auth():
    session = Session()
    session.set_credentials("AKIDDUMMY", SECRET, TOKEN)
    return session


async def requests_for(id, *replies, **options):
    with Simulator() as server:
        server.script(*replies)
        options |= {"base_url": server.base_url(), "region": "eu-west-1"}
        async with reins_fetch.bedrock(id, **options) as model:
            await model.send(lowered(model, "Go €"))
    return server.requests


def signature(request, scope, names):
    """What AWS computes from the request as it arrived."""
    headers = "".join(f"{name}:{request.headers[name]}\n" for name in names.split(";"))
    digest = hashlib.sha256(request.body).hexdigest()
    canonical = "\n".join(["POST", quote(request.path), "", headers, names, digest]).encode()
    lines = [request.headers["x-amz-date"], scope, hashlib.sha256(canonical).hexdigest()]
    key = f"AWS4{SECRET}".encode()
    for text in (*scope.split("/"), "\n".join(["AWS4-HMAC-SHA256", *lines])):
        key = hmac.digest(key, text.encode(), "sha256")
    return key.hex()


async def test_an_api_key_is_a_bearer_token_and_an_arn_is_one_segment():
    [request] = await requests_for(ARN, Raw(converse()), api_key="dummy-key")
    assert request.headers["authorization"] == "Bearer dummy-key"
    assert request.path == f"/model/{ARN.replace(':', '%3A').replace('/', '%2F')}/converse-stream"


@pytest.mark.parametrize("id", [SONNET, ARN])
async def test_sigv4_signs_what_arrives_on_each_attempt(id, auth):
    busy = Raw({"message": "Busy."}, 503, {"retry-after": "0"})
    first, second = await requests_for(id, busy, Raw(converse()), auth=auth)
    for request in (first, second):
        form = r"AWS4-HMAC-SHA256 Credential=AKIDDUMMY/(\S+), SignedHeaders=(\S+), Signature=(\w+)"
        scope, names, signed = re.fullmatch(form, request.headers["authorization"]).groups()
        assert scope.endswith("/eu-west-1/bedrock/aws4_request")
        assert signed == signature(request, scope, names)


async def test_a_refusal_that_quotes_the_request_shows_no_token(auth):
    said = f"The Canonical String should have been 'x-amz-security-token:{TOKEN}'"
    with pytest.raises(reins.AuthError, match="Canonical String") as raised:
        await requests_for(SONNET, Raw({"message": said}, 403), auth=auth)
    assert TOKEN not in str(raised.value)
