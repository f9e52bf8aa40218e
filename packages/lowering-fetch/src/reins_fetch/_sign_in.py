"""Signs in to Bedrock and Vertex AI with the clouds' own libraries, when `auth` asks for that."""

import os
import re
import threading
from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from reins import AuthError, ProviderError

_IN_AWS_HOST = re.compile(r"(?:^|\.)bedrock-(?:runtime|mantle)(?:-fips)?\.([a-z0-9-]+)\.")
# By the class's name, since each belongs to a package that may not be installed.
_MAY_PASS = frozenset({"TransportError", "ConnectionError", "HTTPClientError"})


class SignIn(ABC):
    """Signs each attempt anew, since credentials expire."""

    region: str | None = None
    """The one that the cloud's own settings name."""

    async def headers(self, url: str, body: bytes) -> dict[str, str]:
        import asyncio

        try:
            # Both libraries block while they renew credentials.
            signed = await asyncio.to_thread(self._sign, url, body)
        except Exception as error:
            raise _failure(error) from None
        return {name.lower(): value for name, value in signed.items()}

    @abstractmethod
    def _sign(self, url: str, body: bytes) -> dict[str, str]: ...


class Aws(SignIn):
    def __init__(self, session: Any, service: str, region: str | None) -> None:
        self._session = session or _imported("botocore.session", "aws").Session()
        self._service = service
        self.region = (
            region
            or getattr(self._session, "region_name", None)  # boto3's
            or os.environ.get("AWS_REGION")
            or getattr(self._session, "get_config_variable", lambda _: None)("region")
        )
        self._lock = threading.Lock()

    def _sign(self, url: str, body: bytes) -> dict[str, str]:
        with self._lock:
            if (credentials := self._session.get_credentials()) is None:
                raise LookupError("AWS's credential chain has none")
        in_host = _IN_AWS_HOST.search(urlsplit(url).hostname or "")
        region = in_host[1] if in_host else self.region or "us-east-1"
        request = import_module("botocore.awsrequest").AWSRequest("POST", url, data=body)
        signer = import_module("botocore.auth").SigV4Auth
        signer(credentials.get_frozen_credentials(), self._service, region).add_auth(request)
        return dict(request.headers)


class Google(SignIn):
    def __init__(self, credentials: Any) -> None:
        self._transport = _imported("google.auth.transport.requests", "google")
        self._credentials = credentials
        self._project = getattr(credentials, "project_id", None)
        self._lock = threading.Lock()

    def project_url(self, location: str) -> str:
        """Vertex AI's URL for the credentials' project."""
        if not re.fullmatch("[a-z0-9-]+", location):
            raise ValueError(f"{location!r} is not the name of a region")
        try:
            self._find()
        except Exception as error:
            raise _failure(error) from None
        if not (project := os.environ.get("GOOGLE_CLOUD_PROJECT") or self._project):
            raise ValueError("Google's credentials name no project: set GOOGLE_CLOUD_PROJECT")
        # As LiteLLM 1.114.2's `get_vertex_base_url`. `us` and `eu` each span several regions.
        host = f"{location}-aiplatform" if "-" in location else f"aiplatform.{location}.rep"
        host = "aiplatform" if location == "global" else host
        return f"https://{host}.googleapis.com/v1/projects/{project}/locations/{location}"

    def _find(self) -> None:
        if self._credentials is None:
            scopes = ["https://www.googleapis.com/auth/cloud-platform"]
            self._credentials, self._project = import_module("google.auth").default(scopes)

    def _sign(self, url: str, body: bytes) -> dict[str, str]:
        headers: dict[str, str] = {}
        with self._lock:
            self._find()
            if not self._credentials.valid:
                self._credentials.refresh(self._transport.Request())
            self._credentials.apply(headers)
        return headers


def sign_in_of(auth: Any, host: str, region: str | None) -> SignIn | None:
    """`None` if `auth` is no cloud's, and so is httpx's."""
    given = None if isinstance(auth, str) else auth
    if auth == "aws" or hasattr(auth, "get_credentials"):
        # Mantle's name is that of openai 3.76.1's `providers/bedrock.py`.
        return Aws(given, host if host == "bedrock-mantle" else "bedrock", region)
    if auth == "google" or hasattr(auth, "before_request"):
        return Google(given)
    if isinstance(auth, str):
        raise ValueError("auth must be 'aws', 'google', a cloud's credentials or an httpx Auth")
    return None


def _imported(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise ImportError(f"auth={extra!r} needs reins-lowering-fetch[{extra}]") from error


def _failure(error: Exception) -> ProviderError:
    message = f"signing in failed: {type(error).__name__} {error}"
    if getattr(error, "retryable", False) or _MAY_PASS & {k.__name__ for k in type(error).__mro__}:
        return ProviderError(message, retryable=True)
    return AuthError(message)
