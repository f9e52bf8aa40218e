"""Runs a command that can start a real LiteLLM proxy, in a network that has only loopback.

Usage: python -m scripts.litellm_proxy COMMAND ...

The command calls `proxy` once its own servers are up, since they must be in the same network.
"""

import json
import os
import secrets
import socket
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.shell import CACHE, free_port, installing, run_offline, serving
from scripts.workspace import install, new_environment

PROGRAM = "REINS_TEST_LITELLM"
"""Names the proxy's program. It is set only inside the network."""

_RELEASE = "litellm[proxy]==1.108.22"
_OFFLINE = {
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",  # Otherwise it reads a `.env` file.
    "HF_HUB_OFFLINE": "1",
    "DO_NOT_TRACK": "1",
}


@contextmanager
def proxy(models: Mapping[str, tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The URL of a new proxy, and its key.

    `models` gives, for each name that it serves, LiteLLM's id and the URL of the server behind it.
    """
    if PROGRAM not in os.environ:
        raise RuntimeError("start this with `python -m scripts.litellm_proxy COMMAND`")
    deployments = [
        {"model_name": name, "litellm_params": {"model": id, "api_base": url, "api_key": "dummy"}}
        for name, (id, url) in models.items()
    ]
    settings = {"num_retries": 0, "disable_cooldowns": True}
    port, key = free_port(), f"sk-{secrets.token_hex()}"
    with TemporaryDirectory() as home:
        config = Path(home, "config.yaml")
        config.write_text(json.dumps({"model_list": deployments, "router_settings": settings}))
        options = ("--host", "127.0.0.1", "--port", str(port), "--telemetry", "False")
        with serving(
            [os.environ[PROGRAM], "--config", config, *options],
            ready=lambda: _listens(port),
            env={"PATH": os.defpath, "HOME": home, "LITELLM_MASTER_KEY": key, **_OFFLINE},
            cwd=home,
        ):
            yield f"http://127.0.0.1:{port}", key


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def main() -> None:
    if not sys.argv[1:]:
        sys.exit(__doc__)
    folder = CACHE / "litellm-proxy"
    stamp = folder / "release.txt"
    with installing(folder.name):
        if not (stamp.exists() and stamp.read_text() == _RELEASE):
            print(f"Installing {_RELEASE}", flush=True)
            install(new_environment(folder, sys.executable), _RELEASE, pins=[])
            stamp.write_text(_RELEASE)
    os.environ[PROGRAM] = str(folder / "bin" / "litellm")
    run_offline(*sys.argv[1:])


if __name__ == "__main__":
    main()
