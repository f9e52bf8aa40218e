"""Gemini's generateContent, on the Gemini API and on Vertex AI."""

from typing import TYPE_CHECKING
from urllib.parse import quote

from reins import LoweredRequest, ModelRef
from reins.protocols.google_gemini import encode
from reins.protocols.google_gemini.body import body
from reins.protocols.google_gemini.encode import COLUMN, rules
from reins.wire import Json, WireProtocol

if TYPE_CHECKING:
    from reins.testing.voice import Voice
    from reins.wire import Decoder, Writer
    from reins.wire.lifter import Lifter

# As in google-genai, a model can be a whole resource name. The last two are Vertex AI's.
_VERSION_OF = {
    "models": "v1beta",
    "tunedModels": "v1beta",
    "projects": "v1beta1",
    "publishers": "v1beta1",
}


class GoogleGemini(WireProtocol):
    api = "google-gemini"
    provider = "google"
    usual_model = "gemini-3.5-flash"
    history_key = "contents"
    prefix_keys = ("systemInstruction", "tools")
    column = COLUMN

    rules = staticmethod(rules)
    encode = staticmethod(encode.encode)
    body = staticmethod(body)

    def path(self, model: ModelRef) -> str:
        return _path(model.id, in_project=False)

    def envelope(self, request: LoweredRequest, base_url: str = "") -> tuple[str, bytes]:
        # On Vertex AI, the base URL can name the version, the project and the location.
        return _path(request.model.id, in_project="/locations/" in base_url), request.body

    def headers(self, api_key: str | None) -> dict[str, str]:
        return {} if api_key is None else {"x-goog-api-key": api_key}

    # These are imported on first use, since lowering needs none of them.

    def decoder(self, request: LoweredRequest) -> "Decoder":
        from reins.protocols.google_gemini.decode import GeminiDecoder

        return GeminiDecoder(request)

    def check(self, body: Json, model: ModelRef | None = None) -> list[str]:
        from reins.protocols.google_gemini.check import check

        return check(body, model)

    def lift(self, body: Json, out: "Lifter") -> None:
        from reins.protocols.google_gemini.lift import lift

        lift(body, out)

    def writer(self) -> "type[Writer]":
        from reins.protocols.google_gemini.write import GeminiWriter

        return GeminiWriter

    def voice(self) -> "type[Voice]":
        from reins.protocols.google_gemini.voice import GeminiVoice

        return GeminiVoice


def _path(id: str, *, in_project: bool) -> str:
    segments = id.split("/")
    if len(segments) == 1 or segments[0] not in _VERSION_OF or ".." in segments:
        segments = ["models", id]
    if not in_project:
        segments.insert(0, _VERSION_OF[segments[0]])
    elif segments[0] == "models":
        segments[:0] = "publishers", "google"
    name = "/".join(quote(segment, safe="@") for segment in segments)
    return f"/{name}:streamGenerateContent?alt=sse"


PROTOCOL = GoogleGemini()
