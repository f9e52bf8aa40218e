"""Everything that is known of the model that a request is for."""

from dataclasses import dataclass, field

from reins.contract.model import Capabilities, ModelRef
from reins.models.dialect import Dialect
from reins.models.dialects import dialect_of


@dataclass(frozen=True, slots=True)
class Target:
    """A model, what it takes, and how its provider speaks."""

    model: ModelRef
    capabilities: Capabilities
    _quirks: frozenset[str] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        # Encoders ask for each message.
        object.__setattr__(self, "_quirks", self.capabilities.quirks | self.dialect.quirks)

    @property
    def dialect(self) -> Dialect:
        """How the provider speaks the protocol."""
        return dialect_of(self.model.provider, self.model.api)

    def has(self, quirk: str) -> bool:
        """Whether the model or its provider has this quirk."""
        return quirk in self._quirks
