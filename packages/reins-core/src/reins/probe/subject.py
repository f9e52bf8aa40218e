"""The endpoint that is being probed."""

from collections.abc import Callable

from reins.bound.model import BoundModel
from reins.bound.reply import Reply
from reins.contract.request import LoweredRequest


class Subject:
    """Connects with the capabilities that a test assumes, and counts the requests."""

    def __init__(self, connect: Callable[..., BoundModel]) -> None:
        self._connect = connect
        self.requests = 0
        self.calls_tools = False
        """It has been seen to call a tool and take the result."""

    def assuming(self, **capabilities: bool) -> BoundModel:
        # With retries, the number of requests that was stated would not hold.
        return self._connect(capabilities=capabilities, max_retries=0, learn=False, cache=False)

    def stream(self, model: BoundModel, request: LoweredRequest) -> Reply:
        self.requests += 1
        return model.stream(request)

    async def send(self, model: BoundModel, request: LoweredRequest) -> Reply:
        self.requests += 1
        return await model.send(request)
