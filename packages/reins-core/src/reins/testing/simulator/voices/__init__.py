"""The provider's side of each protocol. None of it uses an encoder, a decoder or `lift`."""

from reins.testing.simulator.voices.chat import Chat
from reins.testing.simulator.voices.converse import Converse
from reins.testing.simulator.voices.gemini import Gemini
from reins.testing.simulator.voices.messages import Messages
from reins.testing.simulator.voices.responses import Responses
from reins.testing.simulator.voices.voice import Voice

VOICES: dict[str, type[Voice]] = {
    voice.api: voice for voice in (Messages, Responses, Chat, Gemini, Converse)
}
