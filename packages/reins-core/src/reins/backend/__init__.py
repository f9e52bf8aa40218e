"""Everything that the author of a backend needs. A backend is one subclass of `WireLowering`."""

from reins.backend.endpoint import NOT_GIVEN, Endpoint, FactoryOptions, NotGiven
from reins.backend.lowering import WireLowering
from reins.backend.proxies import ProxyTransport, proxy_for
from reins.backend.response import WireResponse, read_error_body
from reins.bound.model import ModelOptions
from reins.bound.runtime import PerLoop
from reins.contract.tools import AnyTool
from reins.models.hosts import default_api, host_name, host_of

__all__ = [
    "NOT_GIVEN",
    "AnyTool",
    "Endpoint",
    "FactoryOptions",
    "ModelOptions",
    "NotGiven",
    "PerLoop",
    "ProxyTransport",
    "WireLowering",
    "WireResponse",
    "default_api",
    "host_name",
    "host_of",
    "proxy_for",
    "read_error_body",
]
