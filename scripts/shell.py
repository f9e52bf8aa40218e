"""Installing and running other programs."""

import fcntl
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".cache"

_START_SECONDS = 120


def run(*command: str | Path, **options: Any) -> None:
    """Run a command, and exit if it fails."""
    if subprocess.run(command, **options).returncode:
        sys.exit(f"failed: {' '.join(map(str, command))}")


@contextmanager
def installing(name: str) -> Iterator[None]:
    """Wait until no other process is installing `name` into the cache."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def conda_programs(prefix: Path, *specs: str) -> Path:
    """The `bin` folder of an environment of conda-forge packages, which is made if need be."""
    stamp = prefix / "specs.txt"
    with installing("conda"):
        if not (stamp.exists() and stamp.read_text().split() == list(specs)):
            if not shutil.which("micromamba"):
                sys.exit(f"{specs[0]} needs micromamba: see https://mamba.readthedocs.io")
            print(f"Installing {' '.join(specs)}", flush=True)
            run(
                *("micromamba", "create", "--quiet", "--yes", "--prefix", prefix),
                *("--override-channels", "--channel", "conda-forge", *specs),
                env={**os.environ, "CONDA_PKGS_DIRS": str(CACHE / "conda")},
            )
            stamp.write_text(" ".join(specs))
    return prefix / "bin"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(
    command: Sequence[str | Path], *, ready: Callable[[], bool], **options: Any
) -> Iterator[None]:
    """Run a server for the length of the block, which starts once `ready()` is true."""
    # Unwind on SIGTERM as on Ctrl-C, so that the server never outlives this process.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with NamedTemporaryFile() as log:
        server = subprocess.Popen(command, stdout=log, stderr=log, **options)
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not ready():
                if server.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"{command[0]} did not start:\n{Path(log.name).read_text()}")
                time.sleep(0.1)
            yield
        finally:
            server.send_signal(signal.SIGINT)
            try:
                server.wait(20)
            except subprocess.TimeoutExpired:
                server.kill()
                server.wait()


def hand_over(variable: str, address: str) -> NoReturn:
    """Run this program's arguments with `variable` set. With none, wait for Ctrl-C."""
    print(f"{variable}={address}", flush=True)
    try:
        if not sys.argv[1:]:
            signal.pause()
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, variable: address}))
    except KeyboardInterrupt:
        sys.exit(130)


def _offline(*command: str | Path) -> list[str | Path]:
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    return [
        "unshare",
        "--net",
        *as_root,
        "sh",
        "-c",
        'ip link set lo up && exec "$@"',
        "-",
        *command,
    ]


def why_not_offline() -> str | None:
    """Why no command can be given a network that has only loopback, if none can."""
    if sys.platform != "linux" or not shutil.which("unshare"):
        return "a network that has only loopback needs Linux's `unshare`"
    tried = subprocess.run(_offline("true"), capture_output=True, text=True)
    return f"no network of its own: {tried.stderr.strip()}" if tried.returncode else None


def run_offline(*command: str | Path) -> NoReturn:
    """Become `command`, in a new network that has only loopback."""
    sys.stdout.flush()
    os.execvp("unshare", _offline(*command))
