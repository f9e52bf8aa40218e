"""Installs real coding agents, and runs a command in a network that has only loopback.

Usage: python -m scripts.clients COMMAND ...

The command finds their programs in the folders that REINS_TEST_CLIENTS lists.
"""

import os
import sys

from scripts.shell import CACHE, conda_programs, installing, run, run_offline

_PACKAGES = (
    "@openai/codex@0.177.4",
    "@anthropic-ai/claude-code@2.1.358",
    "@google/gemini-cli@0.72.0",
)


def main() -> None:
    if not sys.argv[1:]:
        sys.exit(__doc__)
    node = conda_programs(CACHE / "clients-node", "nodejs=24", "ripgrep")
    folder = CACHE / "clients"
    stamp = folder / "packages.txt"
    with installing(folder.name):
        if not (stamp.exists() and tuple(stamp.read_text().split()) == _PACKAGES):
            print(f"Installing {' '.join(_PACKAGES)}", flush=True)
            folder.mkdir(exist_ok=True)
            run(
                *(node / "npm", "install", "--prefix", folder, "--ignore-scripts"),
                *("--no-audit", "--no-fund", *_PACKAGES),
                env={**os.environ, "PATH": f"{node}{os.pathsep}{os.environ['PATH']}"},
            )
            stamp.write_text(" ".join(_PACKAGES))
    modules = folder / "node_modules"
    # With no install script run, Claude Code's program is only in its platform's package.
    folders = (*modules.glob("@anthropic-ai/claude-code-*"), modules / ".bin", node)
    os.environ["REINS_TEST_CLIENTS"] = os.pathsep.join(map(str, folders))
    run_offline(*sys.argv[1:])


main()
