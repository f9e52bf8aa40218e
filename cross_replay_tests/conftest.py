import pytest
import pytest_asyncio

from cross_replay_tests import handover
from cross_replay_tests.stages import Simulated


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def stage():
    stage = Simulated()
    yield stage
    await stage.aclose()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("timelines")


@pytest.fixture(scope="module")
def written(stage, folder):
    """Has a writer play a scenario, once, for all of its readers."""
    conversations = {}

    async def written(scenario, writer):
        if (scenario, writer) not in conversations:
            file = folder / f"{len(conversations)}.jsonl"
            conversations[scenario, writer] = await handover.written(stage, scenario, writer, file)
        return conversations[scenario, writer]

    return written
