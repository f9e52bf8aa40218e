"""The conformance kit for wire protocols and backends. It needs `reins-core[testing]`."""

try:
    import hypothesis  # noqa: F401
    import pytest  # noqa: F401
except ModuleNotFoundError:
    raise ImportError("the conformance kit needs the `testing` extra of reins-core") from None
