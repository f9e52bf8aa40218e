"""What each platform client needs that the SDK's plain client does not."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Platform:
    provider: str | None = None
    body_version: str | None = None
    """The client rewrites the body, where this stands for `anthropic-version: 2023-06-01`."""
    aws_frames: bool = False
    """The reply is an AWS event stream."""
    deployed_paths: tuple[str, ...] = ()
    """Paths that go under `/deployments/{model}`, unless the client names a deployment."""


# By class name. The facts are those of each client's `_prepare_options` and `_build_request`.
_PLATFORMS = {
    "AsyncAnthropicBedrock": Platform("bedrock", "bedrock-2023-05-31", aws_frames=True),
    "AsyncAnthropicBedrockMantle": Platform("bedrock"),
    "AsyncAnthropicVertex": Platform("vertex", "vertex-2023-10-16"),
    "AsyncAnthropicFoundry": Platform("foundry"),
    "AsyncAzureOpenAI": Platform("azure", deployed_paths=("/chat/completions",)),
    "AsyncBedrockOpenAI": Platform("bedrock"),
}


def platform_of(client: Any) -> Platform:
    names = (each.__name__ for each in type(client).__mro__)
    return next((_PLATFORMS[name] for name in names if name in _PLATFORMS), Platform())
