"""Judges a request and answers it."""

from reins.testing.simulator.answer import Answer
from reins.testing.simulator.raw import Raw
from reins.testing.simulator.received import Received


def rejection(request: Received, provider: str | None) -> Raw | None:
    return None


def answered(request: Received, provider: str | None, answer: Answer | None) -> Raw:
    return Raw({"error": {"message": "only Raw replies are served so far"}}, 501)
