"""The conformance kit for wire protocols and backends. It needs `reins-core[testing]`."""

try:
    from reins.testing.protocol_suite.backend import BackendConformance
    from reins.testing.protocol_suite.protocol import ProtocolConformance
except ModuleNotFoundError as error:
    if error.name not in ("hypothesis", "pytest"):
        raise
    raise ImportError("the conformance kit needs the `testing` extra of reins-core") from None

__all__ = ["BackendConformance", "ProtocolConformance"]
