"""For tests, yours and ours: a simulated provider, a scripted model and conformance suites."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from reins.testing.protocol_suite.backend import BackendConformance
    from reins.testing.protocol_suite.cross_replay import CrossReplayConformance
    from reins.testing.protocol_suite.protocol import ProtocolConformance
    from reins.testing.scripted import ScriptedLowering, scripted_model
    from reins.testing.simulator.received import Received
    from reins.testing.simulator.script import Answer, Raw
    from reins.testing.simulator.simulator import Simulator
    from reins.testing.store_suite import StoreConformance

# The suites need the `testing` extra and the rest do not, so each is loaded on first use.
_LAZY = {
    "Answer": "simulator.script",
    "BackendConformance": "protocol_suite.backend",
    "CrossReplayConformance": "protocol_suite.cross_replay",
    "ProtocolConformance": "protocol_suite.protocol",
    "Raw": "simulator.script",
    "Received": "simulator.received",
    "ScriptedLowering": "scripted",
    "Simulator": "simulator.simulator",
    "StoreConformance": "store_suite",
    "scripted_model": "scripted",
}

__all__ = [
    "Answer",
    "BackendConformance",
    "CrossReplayConformance",
    "ProtocolConformance",
    "Raw",
    "Received",
    "ScriptedLowering",
    "Simulator",
    "StoreConformance",
    "scripted_model",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module 'reins.testing' has no attribute {name!r}")
        return getattr(import_module(f"reins.testing.{_LAZY[name]}"), name)
