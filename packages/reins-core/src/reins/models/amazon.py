"""Amazon models."""

from reins.models.row import Row

ROWS: tuple[Row, ...] = ()

ALIASES: dict[str, str] = {}
