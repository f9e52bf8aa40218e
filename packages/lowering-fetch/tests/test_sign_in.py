"""`auth="aws"` and `auth="google"` use the clouds' own chains, here with made-up credentials."""

import json
import os
import socket
import sys

import pytest

import reins
from reins.testing import Answer, Raw, Simulator
from support.transport import asking, failure_of

IN_A_PROJECT = "/v1/projects/p/locations/global"


@pytest.fixture(autouse=True)
def no_real_credentials(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith(("AWS_", "GOOGLE_", "GCLOUD_"))]:
        monkeypatch.delenv(name)
    for name in ("HOME", "CLOUDSDK_CONFIG"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("NO_GCE_CHECK", "true")
    resolve, strays = socket.getaddrinfo, []

    def only_loopback(host, *rest, **options):
        if host not in ("127.0.0.1", b"127.0.0.1"):
            strays.append(host)
            raise OSError("only the simulator can be reached")
        return resolve(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    yield
    assert not strays


@pytest.fixture
def server():
    with Simulator(default=Answer("Hi.")) as server:
        yield server


@pytest.fixture
def aws(monkeypatch):
    pytest.importorskip("botocore")
    for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN"):
        monkeypatch.setenv(f"AWS_{name}", f"made-up-{name}")


@pytest.fixture
def google(monkeypatch, tmp_path, server):
    """A service account whose tokens come from the simulator."""
    pytest.importorskip("google.auth")
    from cryptography.hazmat.primitives import serialization as forms
    from cryptography.hazmat.primitives.asymmetric import rsa

    key = rsa.generate_private_key(65537, 2048)
    pem = key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    account = {
        "type": "service_account",
        "project_id": "mine",
        "client_email": "a@mine.invalid",
        "private_key": pem.decode(),
        "token_uri": f"{server.base_url()}/token",
    }
    (path := tmp_path / "account.json").write_text(json.dumps(account))
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(path))


@pytest.mark.parametrize(
    ("name", "service"),
    [
        ("bedrock:us.amazon.nova-pro-v1:0", "bedrock"),
        ("bedrock-mantle:zai.glm-5", "bedrock-mantle"),
    ],
)
async def test_aws_signs_what_the_server_gets(aws, server, name, service):
    from botocore.auth import SigV4Auth
    from botocore.awsrequest import AWSRequest
    from botocore.credentials import Credentials

    url = server.base_url()
    async with reins.connect(name, auth="aws", region="us-west-2", base_url=url) as model:
        assert (await model.send(asking(model))).text == "Hi."
    (got,) = server.requests
    signed = {name: got.headers[name] for name in ("host", "x-amz-date", "x-amz-security-token")}
    again = AWSRequest("POST", url + got.path, signed, got.body)
    again.context["timestamp"] = signed["x-amz-date"]
    signer = SigV4Auth(Credentials("", "made-up-SECRET_ACCESS_KEY"), service, "us-west-2")
    expected = signer.signature(
        signer.string_to_sign(again, signer.canonical_request(again)), again
    )
    assert got.headers["authorization"].endswith(f"Signature={expected}")


@pytest.mark.parametrize(
    ("id", "region"), [("m", "eu-west-3"), ("eu.m", "eu-west-3"), ("us.m", "us-east-1")]
)
def test_the_chains_region_is_used_where_the_model_is_served(aws, monkeypatch, id, region):
    monkeypatch.setenv("AWS_REGION", "eu-west-3")
    assert region in reins.connect(f"bedrock:{id}", auth="aws").lowering._endpoint.base_url


async def test_without_credentials_nothing_is_sent(server):
    pytest.importorskip("botocore")
    error = await failure_of(reins.connect("bedrock:m", auth="aws", base_url=server.base_url()))
    assert (type(error), server.requests) == (reins.AuthError, [])


async def test_google_gets_one_token_for_many_requests(google, server):
    server.script(Raw({"access_token": "made-up-token", "expires_in": 3600}))
    url = server.base_url() + IN_A_PROJECT
    async with reins.connect("vertex:claude-opus-5", auth="google", base_url=url) as model:
        for _ in range(2):
            assert (await model.send(asking(model))).text == "Hi."
    sent = [each.headers.get("authorization") for each in server.requests]
    assert sent == [None, "Bearer made-up-token", "Bearer made-up-token"]


@pytest.mark.parametrize(
    ("id", "region", "host", "end"),
    [
        ("gemini-3.5-flash", None, "aiplatform", "global"),
        ("claude-opus-5", "eu", "aiplatform.eu.rep", "eu"),
        ("xai/grok-4.7", "us-east5", "us-east5-aiplatform", "us-east5/endpoints/openapi"),
    ],
)
def test_vertexs_url_follows_from_the_credentials(google, id, region, host, end):
    url = reins.connect(f"vertex:{id}", auth="google", region=region).lowering._endpoint.base_url
    assert url == f"https://{host}.googleapis.com/v1/projects/mine/locations/{end}"


def test_a_missing_extra_and_a_misspelt_cloud_are_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "botocore.session", None)
    with pytest.raises(ImportError, match=r"reins-lowering-fetch\[aws\]"):
        reins.connect("bedrock:m", auth="aws")
    with pytest.raises(ValueError, match="'aws', 'google'"):
        reins.connect("bedrock:m", auth="gcp")
