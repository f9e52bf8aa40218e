"""Images and audio that a model made: as parts, and in other models' requests."""

import io
import wave
from base64 import b64encode

import pytest

from reins.wire.matrix import cell_of
from support.histories import (
    block,
    bound,
    call,
    claude,
    fates,
    image,
    lowered,
    origin,
    result,
    said,
)
from support.openai_events import DONE, chat, chunk, read, sse

PICTURE = image()
URL = f"data:image/png;base64,{PICTURE.data}"
GEMINIS = {"inlineData": {"mimeType": "image/png", "data": PICTURE.data}}
ELSEWHERE = {"provider": "google", "api": "google-gemini", "model": "gemini-3-pro-image"}
SAMPLES = b"\xff\xfb\x01\x00\x02\x00"


@pytest.mark.parametrize(
    "raw",
    [
        GEMINIS,
        {"type": "image_generation_call", "result": PICTURE.data},
        {"type": "code_interpreter_call", "outputs": [{"logs": ""}, {"url": URL}]},
        {"type": "images", "images": [{"type": "image_url", "image_url": {"url": URL}}]},
        {"image": {"format": "png", "source": {"bytes": PICTURE.data}}},
    ],
)
def test_each_hosts_picture_is_a_part(raw):
    assert block(raw).payload.media == (PICTURE,)
    assert PICTURE.to_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "raw",
    [
        GEMINIS | {"thought": True},
        {"inlineData": {"mimeType": 1, "data": None}},
        {"type": "images", "images": [{"image_url": 1}]},
        {"type": "audio", "audio": [{"data": "a"}]},
    ],
)
def test_a_sketch_or_a_malformed_block_has_none(raw):
    assert block(raw).payload.media == ()


def spoken(model):
    pieces = [{"data": b64encode(each).decode()} for each in (SAMPLES[:2], SAMPLES[2:])]
    chunks = [chunk(audio=each) for each in ({"id": "audio_1", "transcript": "Hello."}, *pieces)]
    return read(model, sse(*chunks, chunk("stop"), DONE)).drafts[0]


def test_bare_samples_become_a_file_that_plays():
    inline = {"mimeType": "audio/L16;codec=pcm;rate=16000", "data": b64encode(SAMPLES).decode()}
    for draft, rate in (spoken(chat()), 24_000), (block({"inlineData": inline}), 16_000):
        (sound,) = draft.payload.media
        with wave.open(io.BytesIO(sound.to_bytes())) as file:
            assert (sound.mime, file.getframerate(), file.readframes(9)) == (
                "audio/wav",
                rate,
                SAMPLES,
            )


TARGETS = {
    "anthropic-messages": "claude-opus-5",
    "openai-responses": "gpt-5.5",
    "openai-chat": "gpt-4.1",
    "google-gemini": "gemini-2.5-flash",
    "bedrock-converse": "amazon.nova-pro-v1:0",
    "ollama-chat": "gemma3",
}


@pytest.mark.parametrize("api", TARGETS)
def test_another_model_sees_the_picture(api):
    model, made = bound(api, TARGETS[api]), block(GEMINIS, ELSEWHERE)
    for rest in (
        [made],
        [made, "Bluer."],
        [said("Here.", ELSEWHERE), made, said("Good?", ELSEWHERE), "Bluer."],
        [made, call("a", replay=ELSEWHERE), result("a", "Saved.")],
    ):
        request = lowered(model, "Draw.", *rest)
        assert request.body.count(PICTURE.data.encode()) == 1
        landing = request.landings[1 + rest.index(made)]
        assert "moved_media" in landing.reasons and cell_of(model.lowering.protocol.column, landing)


def test_at_home_it_stays_in_the_reply():
    model = bound("google-gemini", ELSEWHERE["model"])
    request = lowered(model, "Draw.", block(GEMINIS, origin(model)), "Bluer.")
    assert (request.payload["contents"][1]["parts"], request.losses) == ([GEMINIS], [])


def test_speech_goes_home_as_its_words_and_elsewhere_with_its_sound():
    model = chat("gpt-audio")
    log = "Speak.", spoken(model), "Again."
    assert [each["content"] for each in lowered(model, *log).payload["messages"]] == [
        "Speak.",
        "Hello.",
        "Again.",
    ]
    sound = log[1].payload.media[0].data.encode()
    assert sound in lowered(bound("google-gemini", "gemini-2.5-flash"), *log).body
    request = lowered(claude(), *log)
    assert b"Hello." in request.body and "unsupported_media" in fates(request)[1]


def test_pictures_count_towards_the_window_and_the_limits():
    turn = block(GEMINIS, ELSEWHERE), "Again."
    model = bound("bedrock-converse", "amazon.nova-pro-v1:0")
    request = lowered(model, "Draw.", *turn * 30)
    assert "media_limit" in fates(request)[1] and "media_limit" not in fates(request)[-2]
    large = block(
        {"inlineData": {"mimeType": "image/png", "data": image(900, 900).data}}, ELSEWHERE
    )
    assert lowered(claude(), "Draw.", large, "Again.").estimated_tokens > 1000
