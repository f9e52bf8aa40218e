"""The columns of all built-in protocols, side by side."""

from collections.abc import Mapping
from types import MappingProxyType

from reins.contract.landing import Column
from reins.events.apis import BUILT_IN
from reins.wire.protocol import protocol_of

LOSS_MATRIX: Mapping[str, Column] = MappingProxyType(
    {api: MappingProxyType(protocol_of(api).column) for api in BUILT_IN}
)
"""`LOSS_MATRIX[api][event_type]` is every `Cell` in which such an event can land."""
