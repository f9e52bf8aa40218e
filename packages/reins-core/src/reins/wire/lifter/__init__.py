"""Reads an existing request body into a timeline: the way back from `lower`.

A protocol's `lift` walks the body as `Node`s and tells a `Lifter` what it finds. `parts` makes
the content of messages.
"""

from reins.wire.lifter import parts
from reins.wire.lifter.collect import Lifter
from reins.wire.lifter.node import LiftLoss, Node
from reins.wire.lifter.plain import Step
from reins.wire.lifter.settings import SettingsReader

__all__ = ["LiftLoss", "Lifter", "Node", "SettingsReader", "Step", "parts"]
