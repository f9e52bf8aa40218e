"""A simulated provider: a real server that judges requests, signs reasoning and answers."""

from reins.testing.simulator.answer import Answer
from reins.testing.simulator.raw import Raw
from reins.testing.simulator.simulator import Simulator

__all__ = ["Answer", "Raw", "Simulator"]
