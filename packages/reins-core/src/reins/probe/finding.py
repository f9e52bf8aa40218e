"""The endpoint that is being probed, and what one test of it found."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, Self

from reins.bound.model import BoundModel
from reins.bound.reply import Reply
from reins.contract.errors import ContextOverflowError, InvalidRequestError, ProviderError
from reins.contract.request import LoweredRequest
from reins.events.json import Json


class Subject:
    """Connects with the capabilities that a test assumes, and counts the requests."""

    def __init__(self, connect: Callable[..., BoundModel]) -> None:
        self._connect = connect
        self.requests = 0
        self.calls_tools = False
        """It has been seen to call a tool and take the result."""

    def assuming(self, **capabilities: bool) -> BoundModel:
        # With retries, the number of requests that was stated would not hold. So no connection is
        # used twice: llama.cpp may close one just as the next request goes out.
        once = {"max_retries": 0, "learn": False, "headers": {"connection": "close"}}
        return self._connect(capabilities=capabilities, cache=False, **once)

    def stream(self, model: BoundModel, request: LoweredRequest) -> Reply:
        self.requests += 1
        return model.stream(request)

    async def send(self, model: BoundModel, request: LoweredRequest) -> Reply:
        self.requests += 1
        return await model.send(request)


Verdict = Literal["yes", "no", "unclear"]

_CAPABILITIES = {
    "images": "images",
    "system_notes": "mid_conversation_system",
    "structured_output": "structured_output",
    "reasoning": "reasoning",
}


@dataclass(frozen=True, slots=True)
class Finding:
    feature: str
    verdict: Verdict
    evidence: str
    implies: Json = field(default_factory=dict)
    """Capabilities that follow from it, besides its feature's own."""

    @classmethod
    def of_error(cls, feature: str, error: ProviderError) -> Self:
        if is_refusal(error):
            return cls(feature, "no", f"The request was rejected. {error}")
        return cls(feature, "unclear", f"The request failed. {error}")


def is_refusal(error: ProviderError) -> bool:
    """Whether an error is about what was asked, and not about the key, the quota or the load."""
    if isinstance(error, InvalidRequestError):
        return not isinstance(error, ContextOverflowError)
    return error.status == 501 or (error.status == 500 and not error.retryable)


def options_for(findings: Iterable[Finding]) -> Json:
    """A factory's keywords. What is unclear is left out, so that it keeps its default."""
    capabilities: Json = {}
    options: Json = {"capabilities": capabilities}
    for finding in findings:
        if finding.verdict != "unclear" and finding.feature in _CAPABILITIES:
            capabilities[_CAPABILITIES[finding.feature]] = finding.verdict == "yes"
        capabilities.update(finding.implies)
        if (finding.feature, finding.verdict) == ("reasoning_replay", "no"):
            options["replay_reasoning"] = False
    return options
