"""`reins serve`: a `Bridge` on a port, for clients in any language."""

import asyncio
import gc
import ipaddress
import json
import logging
import os
import secrets
import socket
from collections.abc import Sequence
from contextlib import AsyncExitStack
from importlib.util import find_spec
from urllib.request import getproxies

import click

from reins.bound.model import BoundModel
from reins.bridge.bridge import Bridge
from reins.cli import models, options
from reins.cli.output import inert

# Longer than clients keep an idle connection, so that none is closed as a request is put on it.
_IDLE_SECONDS = 120
_SECONDS_TO_FINISH = 5
_SETTINGS = """\
Serving {served} at {url}
Token: {token}

OpenAI's SDKs, and most other tools:
  export OPENAI_BASE_URL={url}/v1 OPENAI_API_KEY={token}
Claude Code, and Anthropic's SDKs:
  export ANTHROPIC_BASE_URL={url} ANTHROPIC_API_KEY={token}
Gemini CLI, and Google's SDKs:
  export GOOGLE_GEMINI_BASE_URL={url} GEMINI_API_KEY={token}
Codex:
  REINS_TOKEN={token} codex -c model_provider=reins \\
    -c 'model_providers.reins={{name="reins",base_url="{url}/v1",env_key="REINS_TOKEN"}}'
"""


@click.command("serve")
@click.option(
    "--model",
    "names",
    metavar="[NAME=][PROVIDER:]MODEL",
    required=True,
    multiple=True,
    help="A lone model answers to any name. Of several, each answers to its NAME, or its id.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=8484, help="8484, or 0 for any.")
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="By default, loopback.")
@click.option("--token-env", metavar="NAME", help="A variable with the token, to keep one.")
@click.option("--base-url", metavar="URL", help="The endpoint, if not the provider's own.")
@options.api
@click.option("--backend", metavar="NAME", help="The backend. By default the first installed.")
@options.key_env
@options.settings
@options.as_json
def command(
    names: Sequence[str],
    port: int,
    host: str,
    token_env: str | None,
    base_url: str | None,
    api: str | None,
    backend: str | None,
    key_env: str | None,
    assignments: Sequence[str],
    as_json: bool,
) -> None:
    """Serve a model to clients of any vendor.

    It speaks Messages, Responses, Chat and Gemini, and demands a token that it prints.

    \b
    reins serve --model anthropic:claude-opus-5
    reins serve --model big=openai:gpt-5.5 --model small=ollama:qwen3
    """
    try:
        import uvicorn
    except ModuleNotFoundError:
        raise click.ClickException("this needs uvicorn: install reins-core[serve]") from None
    if token_env and not os.environ.get(token_env):
        raise click.ClickException(f"set {token_env} to the token that clients must send")
    token = os.environ[token_env] if token_env else f"reins-{secrets.token_hex(24)}"
    served = _connected(names, base_url, api, backend, key_env, assignments)
    answers_any = len(names) == 1 and "=" not in names[0]
    bridge = Bridge(next(iter(served.values())) if answers_any else served, token=token)

    with _listening(host, port) as listener:
        address, port = listener.getsockname()[:2]
        url = f"http://{f'[{address}]' if ':' in address else address}:{port}"
        if not ipaddress.ip_address(address).is_loopback:
            click.echo("reins: this is plain HTTP, and other machines can reach it", err=True)
        if as_json:
            made = {} if token_env else {"token": token}
            click.echo(json.dumps({"url": url, **made, "models": list(served)}))
        else:
            shown = f"${token_env}" if token_env else token
            click.echo(inert(_SETTINGS.format(served=", ".join(served), url=url, token=shown)))
        logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
        logging.getLogger("reins.bridge").setLevel(logging.INFO)
        config = uvicorn.Config(
            bridge.asgi,
            interface="asgi3",
            log_config=None,
            access_log=False,  # Gemini's clients can put the token in the URL.
            server_header=False,
            proxy_headers=False,
            lifespan="off",
            ws="none",
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )

        # A long history is many objects with no cycles, which the collector would walk for nothing.
        gc.freeze()
        gc.set_threshold(100_000)

        async def serve() -> None:
            async with AsyncExitStack() as stack:
                for model in served.values():
                    await stack.enter_async_context(model)
                await uvicorn.Server(config).serve([listener])

        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            runner.run(serve())


def _connected(
    names: Sequence[str],
    base_url: str | None,
    api: str | None,
    backend: str | None,
    key_env: str | None,
    assignments: Sequence[str],
) -> dict[str, BoundModel]:
    """Each model, by the name that clients know it by."""
    settings = options.RequestInputs.of(None, None, assignments).options
    backend = models.backend(backend)
    # aiohttp takes half the CPU of httpx, but no SOCKS proxy.
    if backend == "fetch" and find_spec("aiohttp") and "socks" not in str(getproxies()).lower():
        settings["transport"] = "aiohttp"
    given = [each.rpartition("=")[::2] for each in names]
    refs = [models.resolve(name, api) for _, name in given]
    if (base_url or key_env) and len({ref.provider for ref in refs}) > 1:
        raise click.UsageError("--base-url and --key-env are for the models of one provider")
    served = {}
    for (alias, name), ref in zip(given, refs, strict=True):
        if (alias := alias or ref.id) in served:
            raise click.UsageError(f"two models answer to {alias!r}: give each a NAME=")
        paired = models.split(name)[0] is not None
        served[alias] = models.connect(
            backend,
            ref,
            base_url=base_url and models.fitted_url(base_url, ref),
            api_key=models.key_for(ref, variable=key_env, base_url=base_url, paired=paired),
            **settings,
        )
    return served


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # An empty host would mean every address, as an unset variable in a script gives.
        listener = socket.create_server((host or "127.0.0.1", port), family=family, backlog=2048)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise click.ClickException(f"cannot listen on {host}:{port}: {reason}") from None
    # Its connections inherit this. Without it, a small delta waits for the last one's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
