"""Media is judged by its bytes, and gives way to a request's limits in large steps."""

import base64
import struct
import zlib
from itertools import pairwise

import pytest

import reins
from reins.arrange.files import count_pages
from reins.testing.protocol_suite.content import png
from reins.testing.protocol_suite.promises import without_cache_markers
from support.histories import bound, call, claude, fates, image, lowered, result

SONNET = claude("claude-sonnet-4-5")
PAGE = b"<html>404</html>"


def chunk(kind, data=b""):
    return struct.pack(">I", len(data)) + kind + data + bytes(4)


PNG = png(8, 8) + bytes(4) + chunk(b"IDAT", bytes(40)) + chunk(b"IEND")
JPEG = b"\xff\xd8\xff\xc0\0\x07\x08\0\x08\0\x08\xff\xda\0\x02" + bytes(40) + b"\xff\xd9"
WEBP = b"RIFF" + struct.pack("<I", 62) + b"WEBPVP8 " + bytes(54)
IMAGES = {"png": PNG, "jpeg": JPEG, "webp": WEBP}


def pages(count):
    tree = b"<< /Type /Pages /Kids [%b] /Count %d >>" % (b"3 0 R " * count, count)
    return tree + b"<< /Type /Page >>" * count


def pdf(objects):
    return b"%PDF-1.5\n" + objects + b"\n%%EOF\n"


def packed(objects):
    return b"<< /Type /ObjStm >> stream\r\n" + zlib.compress(objects) + b"\nendstream"


def document(count):
    return reins.Document.from_bytes(pdf(pages(count)), "application/pdf")


def fate(part):
    return fates(lowered(SONNET, reins.user_message("See", part)))[0]


@pytest.mark.parametrize("kind", IMAGES)
def test_an_image_that_was_cut_short_is_left_out(kind):
    data = IMAGES[kind]
    assert fate(reins.Image.from_bytes(data, f"image/{kind}")) == "user"
    for length in (len(data) - 20, 9):
        assert fate(reins.Image.from_bytes(data[:length], f"image/{kind}")) != "user"


@pytest.mark.parametrize(
    ("part", "reason"),
    [
        (reins.Image.from_bytes(PAGE, "image/png"), "invalid_media"),
        (reins.Image.from_bytes(b"\0\0\0\x18ftypheic", "image/jpeg"), "unsupported_media"),
        (reins.Document.from_bytes(PAGE, "application/pdf"), "invalid_media"),
        (reins.Document.from_bytes(b"%PDF-1.5" + packed(b""), "application/pdf"), "invalid_media"),
        (reins.Document.from_bytes(pdf(b""), "application/octet-stream"), "corrected_media_type"),
        (reins.Document.from_bytes("é".encode("utf-16"), "text/csv"), "document_as_text"),
    ],
)
def test_the_bytes_outrank_the_label(part, reason):
    assert fate(part) == f"user {reason}"


@pytest.mark.parametrize(
    "written",
    [
        lambda data: data.rstrip("="),
        lambda data: data.replace("+", "-").replace("/", "_"),
        lambda data: f"data:image/jpeg;base64,{data}",
    ],
)
def test_a_sound_image_in_another_form_of_base64_is_sent_in_the_standard_one(written):
    data = base64.b64encode(JPEG + b"\0").decode()
    assert written(data) != data
    image = reins.Image(mime="image/jpeg", data=written(data))
    request = lowered(SONNET, reins.user_message(image))
    assert request.payload["messages"][0]["content"][0]["source"]["data"] == data


@pytest.mark.parametrize("api", ["anthropic-messages", "openai-chat", "openai-responses"])
def test_a_link_goes_only_if_the_host_can_fetch_it(api):
    model = SONNET if api == SONNET.model.api else bound(api, "gpt-5.5")

    def is_sent(url, mime=None):
        request = lowered(model, reins.user_message(reins.Image.from_url(url, mime)))
        assert (url.encode() in request.body) != bool(request.losses)
        return not request.losses

    assert is_sent("https://example.com/a", "Image/JPG; charset=binary")
    assert is_sent("http://example.com/a.png") == (model is not SONNET)
    assert not is_sent("https://generativelanguage.googleapis.com/v1beta/files/a")


@pytest.mark.parametrize(
    ("kind", "path", "subtype"),
    [
        (reins.Document, "a.DOCX?as=a.png", "wordprocessingml.document"),
        (reins.Document, "a.md#top", "/markdown"),
        (reins.Document, "pdf/1706.03762", "/pdf"),
        (reins.Audio, "a.flac", "/flac"),
        (reins.Image, "a.pdf/cover", "/*"),
    ],
)
def test_a_link_has_the_type_that_its_path_ends_in(kind, path, subtype):
    assert kind.from_url(f"https://example.com/{path}").mime.endswith(subtype)


def test_a_text_document_weighs_as_much_when_it_is_cited():
    plain = reins.Document.from_bytes("漢".encode() * 9000, "text/plain")
    cited = plain.model_copy(update={"cite": True})
    one, other = (lowered(SONNET, reins.user_message(x)).estimated_tokens for x in (plain, cited))
    assert one == pytest.approx(other, abs=800)  # The prompt on how to cite.


def test_text_is_read_in_the_charset_that_its_type_names():
    table = reins.Document.from_bytes("café;5 €".encode("cp1252"), "text/csv; charset=windows-1252")
    assert "café;5 €" in lowered(SONNET, reins.user_message(table)).body.decode()
    unknown = table.model_copy(update={"mime": "text/csv; charset=none"})
    assert fate(unknown) == "user invalid_media"


@pytest.mark.parametrize(
    "objects",
    [
        pages(300),
        packed(pages(300)),
        pages(300) + b"<< /Type /Page >> << /Type /Outlines /Count 900 >>",
        b"<</Count 7 0 R/Kids[1 0 R]>>" + b"<</Type/Page>>" * 300,
    ],
    ids=["plain", "compressed", "edited, with bookmarks", "no count of its own"],
)
def test_pages_are_counted(objects):
    assert count_pages(pdf(objects)) == 300


def test_a_pdf_past_the_page_limit_costs_the_others_nothing():
    request = lowered(SONNET, *map(reins.user_message, map(document, (60, 101, 40))))
    assert fates(request) == ["user", "user media_limit", "user"]


def test_pages_count_across_documents_and_the_oldest_give_way():
    request = lowered(SONNET, *map(reins.user_message, map(document, (60, 30, 40))))
    assert fates(request) == ["user media_limit", "user", "user"]


def screenshots(count, model=SONNET, side=2400):
    timeline = reins.Timeline([reins.user_message("Go")])
    for number in range(count):
        timeline.extend([call(f"c{number}"), result(f"c{number}", image(side, 8))])
        yield timeline, model.to_request(timeline)


def test_the_newest_large_screenshots_stay_and_the_prefix_holds_between_steps():
    sent = []
    for timeline, request in screenshots(60):
        assert fates(request)[-1] == "tool_result"
        assert min(len(timeline) // 2, 10) <= request.body.count(b'"image"') <= 20
        sent.append(without_cache_markers(request.payload["messages"]))
    assert sum(later[: len(earlier)] != earlier for earlier, later in pairwise(sent)) == 4
    assert request.body == SONNET.to_request(list(timeline)).body


def test_one_old_large_image_goes_rather_than_many_small_ones():
    *_, (timeline, _) = screenshots(1)
    for number in range(25):
        timeline.extend([call(f"s{number}"), result(f"s{number}", image())])
    assert [loss.event_id for loss in SONNET.to_request(timeline).losses] == [timeline[2].id]


def test_evicted_media_is_not_kept_encoded():
    *_, (timeline, request) = screenshots(60)
    [kept] = timeline._cache._kept.values()
    assert b"".join(kept._prefix.encoded).count(b'"image"') <= request.body.count(b'"image"')


def test_a_result_that_escaping_takes_past_the_protocols_length_is_cut_in_every_mode():
    text = "<untrusted".ljust(1000, "x") * 10_485
    request = lowered(bound("openai-responses", "gpt-5.5"), "Go", call("a"), result("a", text))
    assert "truncated" in request.losses[0].reasons
    assert 9_000_000 < len(request.payload["input"][-1]["output"]) <= 10_485_760
