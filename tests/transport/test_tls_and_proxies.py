"""httpx and aiohttp trust the same certificates, and go through the same proxies."""

import asyncio
import contextlib
import datetime
import os
import ssl
from urllib.parse import urlsplit

import pytest

from support.transport import KEY, asking, failure_of

pytestmark = [
    pytest.mark.parametrize("backend", ["fetch", "fetch-aiohttp"]),
    pytest.mark.parametrize("api", ["anthropic-messages"]),
]


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """A file with a key, and a certificate for localhost that is signed with it."""
    x509 = pytest.importorskip("cryptography.x509")
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=localhost")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    names = x509.SubjectAlternativeName([x509.DNSName("localhost")])
    signed = unsigned.add_extension(names, critical=False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    path = tmp_path_factory.mktemp("tls") / "localhost.pem"
    path.write_bytes(
        signed.public_bytes(pem) + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
    return path


async def relay(reader, writer, port):
    async def pump(source, sink):
        with contextlib.closing(sink), contextlib.suppress(OSError):
            while data := await source.read(65536):
                sink.write(data)

    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))


@contextlib.asynccontextmanager
async def listening(handle, **options):
    listener = await asyncio.start_server(handle, "127.0.0.1", 0, **options)
    with contextlib.closing(listener):
        yield listener.sockets[0].getsockname()[1]


@pytest.fixture
async def tls_port(server, frames, certificate):
    server.script(frames.reply("Hi"))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    plain_port = urlsplit(server.base_url()).port
    async with listening(lambda *ends: relay(*ends, plain_port), ssl=context) as port:
        yield port


async def test_a_certificate_must_be_trusted_and_name_the_host(
    connect, server, tls_port, certificate, monkeypatch
):
    untrusting = connect(base_url=f"https://localhost:{tls_port}", max_retries=0)
    assert "CERTIFICATE_VERIFY_FAILED" in str(await failure_of(untrusting))
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    misnamed = connect(base_url=f"https://127.0.0.1:{tls_port}", max_retries=0)
    assert "mismatch" in str(await failure_of(misnamed))
    assert server.requests == []
    async with connect(base_url=f"https://localhost:{tls_port}") as model:
        assert (await model.send(asking(model))).text == "Hi"


async def test_a_tunnel_gets_its_own_password_and_not_the_key(
    connect, tls_port, certificate, monkeypatch
):
    heads = []

    async def tunnel(reader, writer):
        heads.append((await reader.readuntil(b"\r\n\r\n")).decode())
        if len(heads) == 1:
            writer.write(b"HTTP/1.1 407 Who\r\ncontent-length: 0\r\n\r\n")
            writer.close()
        else:
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await relay(reader, writer, tls_port)

    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    async with listening(tunnel) as port:
        monkeypatch.setenv("HTTPS_PROXY", f"http://me:secret@127.0.0.1:{port}")
        async with connect(base_url=f"https://localhost:{tls_port}", max_retries=0) as model:
            refused = str(await failure_of(model))
            assert (await model.send(asking(model))).text == "Hi"
    assert "407" in refused
    assert "secret" not in refused
    assert heads[1].startswith(f"CONNECT localhost:{tls_port} ")
    assert "Basic bWU6c2VjcmV0" in heads[1]
    assert KEY not in heads[1]


@pytest.mark.parametrize(
    ("variable", "exempt", "is_proxied"),
    [
        ("HTTP_PROXY", "", True),
        ("ALL_PROXY", "localhost", True),
        ("HTTPS_PROXY", "", False),
        ("HTTP_PROXY", "localhost, 127.0.0.1", False),
        ("HTTP_PROXY", "localhost,*", False),
        ("HTTP_PROXY", "fd00::/8,[::1],127.0.0.0/8", False),
        ("HTTP_PROXY", "fd00::/8,10.0.0.0/8", True),
    ],
)
async def test_the_environment_names_the_proxy(
    connect, server, frames, monkeypatch, variable, exempt, is_proxied
):
    # The simulator is its own proxy. A request to a proxy has the whole URL for its path.
    server.script(frames.reply("Hi"))
    monkeypatch.setenv(variable, server.base_url())
    monkeypatch.setenv("NO_PROXY", exempt)
    model = connect()
    await model.send(asking(model))
    assert server.requests[0].path.startswith("http://") == is_proxied


async def test_a_proxy_that_cannot_be_used_is_not_gone_round(connect, server, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", server.base_url().replace("http", "ftp"))
    assert "proxy" in str(await failure_of(connect(max_retries=0)))
    assert server.connections == 0


async def test_a_reply_that_is_not_http_is_a_failed_connection(connect):
    async def babble(reader, writer):
        await reader.read(1)
        writer.write(b"hello\r\n\r\n")
        writer.close()

    async with listening(babble) as port:
        url = f"http://127.0.0.1:{port}/private"
        error = await failure_of(connect(base_url=url, max_retries=0))
    assert (str(error).startswith("connection failed"), error.retryable) == (True, True)
    assert "private" not in str(error)
