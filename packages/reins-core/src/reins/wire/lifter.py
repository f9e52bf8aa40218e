"""Collects the events of a request body that a protocol reads."""


class Lifter:
    """Collects the events of a request body."""
