"""A real `reins serve`, in a process of its own."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from tempfile import TemporaryFile
from types import SimpleNamespace

UPSTREAM_KEY = "the-upstream-key"


@contextmanager
def serving(model, base_url, *options):
    """Gives its `url` and `token`. Once it has stopped, `log` is what it wrote to stderr."""
    command = [sys.executable, "-m", "reins.cli", "serve", "--json", "--port", "0", *options]
    command += ["--model", model, "--base-url", base_url, "--key-env", "UPSTREAM_KEY"]
    env = {**os.environ, "UPSTREAM_KEY": UPSTREAM_KEY}
    with (
        TemporaryFile("w+") as log,
        subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=log) as process,
    ):
        served = SimpleNamespace()
        try:
            vars(served).update(json.loads(process.stdout.readline()))
            yield served
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(20)
            log.seek(0)
            served.log = log.read()
            print(served.log)
