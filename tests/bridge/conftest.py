from contextlib import ExitStack

import pytest

from reins.testing import Simulator
from support.sdk_clients import upstream


@pytest.fixture
def server():
    with Simulator() as server:
        yield server


@pytest.fixture
def connect(server):
    with ExitStack() as stack:
        yield lambda *given, **options: stack.enter_context(upstream(server, *given, **options))
