"""The media that each host of Responses takes, as bytes and as links."""

import pytest

import reins
from reins import Audio, Document, Image
from support.histories import call, image, lowered, result
from support.openai_events import RESPONSES, gpt

URL = "https://example.com/a"
WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
GIF = Image(mime="image/gif", data="R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")
PDF = Document.from_bytes(b"%PDF-1.4", "application/pdf")
GROK = gpt("grok-4.3", provider="xai", capabilities={"images": True, "documents": True})
OTHER = gpt(provider="unknown")


def first_part(model, part):
    request = lowered(model, reins.user_message(part))
    return request.payload["input"][0]["content"][0], [each.reasons for each in request.losses]


@pytest.mark.parametrize(
    ("part", "sent"),
    [
        (Image.from_url(URL), {"type": "input_image", "image_url": URL, "detail": "auto"}),
        (Document.from_url(URL), {"type": "input_file", "file_url": URL}),
        (
            Image.from_file_id("file-1", provider="openai"),
            {"type": "input_image", "file_id": "file-1", "detail": "auto"},
        ),
        (
            Document.from_file_id("file-1", provider="openai"),
            {"type": "input_file", "file_id": "file-1"},
        ),
    ],
)
def test_a_link_goes_as_one_and_lifts_back(part, sent):
    assert first_part(gpt(), part) == (sent, [])
    request = lowered(gpt(), "Go.", call("a"), result("a", part))
    assert sent in request.payload["input"][2]["output"]
    lifted = reins.lift(request.payload, api=RESPONSES)
    assert lifted.timeline[-1].payload.content == (part,)


@pytest.mark.parametrize(
    ("model", "part"),
    [
        (gpt(), Image.from_url("gs://bucket/a.png")),
        (gpt(), Image.from_url(f"{URL}.svg")),
        (gpt(), Document.from_url(f"{URL}.mp3")),
        (gpt(), Document.from_url("https://generativelanguage.googleapis.com/v1beta/files/a")),
        (gpt(provider="azure"), Document.from_file_id("file-1", provider="openai")),
        (OTHER, Document.from_url(URL)),
    ],
)
def test_a_link_that_the_host_cannot_follow_is_declared(model, part):
    assert first_part(model, part)[1] == [("unsupported_link",)]


def test_an_office_file_is_named_with_its_own_ending():
    letter = Document.from_bytes(b"PK\x03\x04", WORD, name="letter")
    assert first_part(gpt(), letter)[0]["filename"] == "letter.docx"
    assert first_part(OTHER, letter)[1] == [("unsupported_media",)]


def test_xai_takes_no_gif_and_a_document_only_as_a_link():
    losses = [first_part(GROK, part)[1] for part in (GIF, PDF, Document.from_url(URL))]
    assert losses == [[("unsupported_media",)], [("unsupported_media",)], []]
    assert first_part(gpt(), GIF)[1] == []


def test_only_the_model_that_hears_is_sent_audio():
    sound = Audio(mime="audio/mpeg", data="SUQzBAA=")
    clip = {"type": "input_audio", "audio_url": f"data:audio/mpeg;base64,{sound.data}"}
    assert first_part(gpt("gpt-6.3-astra"), sound) == (clip, [])
    assert first_part(gpt("gpt-6.2-astra"), sound)[1] == [("unsupported_media",)]


def test_azure_takes_fewer_images_than_openai():
    messages = [reins.user_message(image()) for _ in range(51)]
    assert lowered(gpt(), *messages).losses == []
    request = lowered(gpt(provider="azure"), *messages)
    assert 0 < request.body.count(b"input_image") <= 50
    assert request.losses[0].reasons == ("media_limit",)
