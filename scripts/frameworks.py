"""Runs pytest in an environment that has LangChain, pydantic-ai and the Agents SDK.

Usage: python -m scripts.frameworks PYTEST_ARGUMENTS ...
"""

import sys

from scripts.shell import CACHE, installing, run, run_offline, why_not_offline
from scripts.workspace import BACKENDS, CORE, install, new_environment

_PACKAGES = (
    "langchain-tests==1.1.9",
    "langchain-anthropic==1.9.3",
    "langchain-openai==1.8.11",
    "openai-agents==0.30.0",
    "pydantic-ai-slim[anthropic,openai]==2.85.0",
    "pytest-timeout",
)

folder = CACHE / "frameworks"
python = folder / "bin" / "python"
with installing(folder.name):
    if not python.exists():
        new_environment(folder, sys.executable)
    install(python, *_PACKAGES, "--editable", CORE, "--editable", BACKENDS["fetch"], pins=[])
# The tests need no network, so they get none where that can be arranged.
(run if why_not_offline() else run_offline)(python, "-m", "pytest", *sys.argv[1:])
