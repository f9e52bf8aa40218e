"""Citations in one form, from every protocol and from what was stored."""

import json
import random
import re

import pytest

import reins
from reins.events.citations import citations_of_reply
from support import anthropic_events as messages
from support import cloud_events as cloud
from support.histories import bound, claude, said
from support.openai_events import (
    DONE,
    chat,
    chunk,
    ended,
    event,
    gpt,
    message,
    read,
    response,
    sse,
    streamed,
)
from support.recordings import response_bytes, shared

URL = "https://example.com/tower"
TEXT = "Ça va. The tower is 330 m tall. It is iron."
WORDS = "The tower is 330 m tall."
START, END = TEXT.index(WORDS), TEXT.index(WORDS) + len(WORDS)
PAGE = {"url": URL, "title": "Tower"}
CHUNK = {"web": {"uri": URL, "title": "Tower"}}


def from_claude(citation):
    events = []
    for index, text in enumerate(TEXT.partition(WORDS)):
        events += [messages.start(index, type="text", text=text), messages.stop(index)]
    events.insert(3, messages.delta(1, type="citations_delta", citation=citation))
    return read(claude(), messages.stream(*events, *messages.ending("end_turn")))


def from_converse(citation):
    before, _, after = ({"text": each} for each in TEXT.partition(WORDS))
    cited = cloud.block(1, {"text": WORDS}, {"citation": citation})
    body = cloud.converse(cloud.block(0, before), cited, cloud.block(2, after))
    return read(bound("bedrock-converse", "amazon.nova-pro-v1:0"), body)


def from_responses(annotation):
    added = event("output_text.annotation.added", 0, annotation=annotation)
    item = message(TEXT, annotations=[annotation])
    *begun, done = streamed(0, item)
    return read(gpt(), sse(*begun, added, done, ended(item)))


def from_chat(annotation):
    return read(chat(), sse(chunk(content=TEXT), chunk("stop", annotations=[annotation]), DONE))


def from_gemini(grounding):
    code = {"executableCode": {"code": "1"}}
    first, last = cloud.chunk({"text": TEXT[:END]}, code), cloud.chunk({"text": TEXT[END:]})
    end = cloud.chunk(finish="STOP", groundingMetadata=grounding)
    return read(bound("google-gemini", "gemini-3-pro"), cloud.sse(first, last, end))


def support(*indexes, **segment):
    return {"segment": segment, "groundingChunkIndices": list(indexes)}


SPAN = {"start_index": START, "end_index": END}
CASES = {
    from_claude: {"type": "web_search_result_location", **PAGE},
    from_converse: {"title": "Tower", "location": {"web": {"url": URL}}},
    from_responses: {"type": "url_citation", **PAGE, **SPAN},
    from_chat: {"type": "url_citation", "url_citation": PAGE | SPAN},
    from_gemini: {
        "groundingChunks": [CHUNK],
        "groundingSupports": [support(0, startIndex=START + 1, endIndex=END + 1, text=WORDS)],
    },
}


@pytest.mark.parametrize("reply_with", CASES)
def test_every_protocol_gives_the_same_citation(reply_with):
    drafts = reply_with(CASES[reply_with]).drafts
    assert citations_of_reply(drafts) == [reins.Citation(**PAGE, text=WORDS, start=START, end=END)]
    (stored,) = [each for event in reins.Timeline(drafts) for each in reins.citations(event)]
    assert (stored.url, stored.title, stored.text) == (URL, "Tower", WORDS)


def damaged(value, chance):
    if chance.random() < 0.25:
        return chance.choice([None, -1, 10**9, 1.5, True, "", "x", [], [None], {}, {"a": []}])
    if isinstance(value, dict):
        return {key: damaged(each, chance) for key, each in value.items()}
    return [damaged(each, chance) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("reply_with", CASES)
def test_a_malformed_citation_never_fails_a_reply(reply_with):
    chance = random.Random(0)
    for _ in range(150):
        reply = reply_with(damaged(CASES[reply_with], chance))
        assert (reply.error, reply.text("text")) == (None, TEXT)
        for each in citations_of_reply(reply.drafts):
            assert each.start is None or TEXT[each.start : each.end] == each.text


def cited(text, *entries):
    return reins.citations(said(text, {"citations": list(entries)}))


def test_a_document_has_its_index_its_page_and_its_own_words():
    claudes = {"document_index": 0, "document_title": "Guide", "start_page_number": 3}
    converses = {"title": "Guide", "location": {"documentPage": {"documentIndex": 0, "start": 3}}}
    found = cited("Yes.", {**claudes, "type": "page_location", "cited_text": "So."})
    assert found == cited("Yes.", {**converses, "sourceContent": [{"text": "So."}]})
    assert (found[0].url, found[0].document, found[0].page, found[0].quote) == (None, 0, 3, "So.")


def test_a_mark_after_a_sentence_stands_for_that_sentence():
    link = f"([example.com]({URL}))"
    text = f"Hello. It is tall. {link} Bye."
    span = {"start_index": text.index(link), "end_index": text.index(" Bye")}
    assert cited(text, {"type": "url_citation", **PAGE, **span})[0].text == f"It is tall. {link}"
    point = {"type": "file_citation", "file_id": "file-1", "filename": "a.txt", "index": 18}
    assert [(each.text, each.document) for each in cited(text, point)] == [
        ("It is tall.", "file-1")
    ]
    numbered = cited("It is tall.[2] It is iron[1][2].", f"{URL}/1", {"url": f"{URL}/2"})
    assert [(each.url[-1], each.text) for each in numbered] == [
        ("1", "It is iron[1]"),
        ("2", "It is tall.[2]"),
        ("2", "It is iron[1][2]"),
    ]


def test_geminis_offsets_are_bytes_and_its_indexes_run_over_the_stream():
    first = {"groundingMetadata": {"groundingChunks": [{"web": {"uri": f"{URL}/unused"}}]}}
    supports = [support(1, startIndex=START + 1, endIndex=END + 1)]
    second = {"groundingMetadata": {"groundingChunks": [CHUNK], "groundingSupports": supports}}
    found = [(each.url, each.text) for each in cited(TEXT, first, second)]
    assert found == [(URL, WORDS), (f"{URL}/unused", TEXT)]


def test_only_an_address_that_is_safe_to_link_is_a_url():
    (found,) = cited("Yes.", {"type": "url_citation", "url": "javascript://%0aalert(1)"})
    assert found.url is None


def test_a_reply_has_its_citations():
    body = response(message(TEXT, annotations=[CASES[from_responses]]))
    with reins.testing.Simulator(default=reins.testing.Raw(body)) as server:
        url = server.base_url("openai-responses")
        with reins.connect("openai:gpt-5.5", api_key="key", base_url=url) as model:
            request = model.to_request(reins.Timeline([reins.user_message("How tall?")]))
            with model.stream_sync(request) as reply:
                assert "".join(each.text for each in reply) == TEXT
    assert [(each.url, each.text) for each in reply.citations] == [(URL, WORDS)]


def pages_in(value, is_cited=False):
    """Every address under a key that holds citations, found without reins."""
    if isinstance(value, list):
        for each in value:
            yield from pages_in(each, is_cited)
    elif isinstance(value, dict):
        for key, each in value.items():
            holds = key in ("citation", "citations", "annotation", "annotations", "groundingChunks")
            if is_cited and key in ("url", "uri", "source"):
                yield from pages_in(each, True)
            elif not isinstance(each, str):
                yield from pages_in(each, is_cited or holds)
    elif is_cited and isinstance(value, str) and value.startswith("http"):
        yield value


@pytest.mark.parametrize("folder", ["recordings", "more-recordings"])
def test_every_recorded_reply_that_cites_a_page_gives_that_page(folder):
    replies = 0
    for path in sorted(shared(folder).glob("*/*.json")):
        if not re.search(
            rb'itation|groundingChunks|annotations\\": ?\[[^\]]', raw := path.read_bytes()
        ):
            continue
        recording = json.loads(raw)
        body = recording["response"].get("body", "")
        documents = re.findall(r"(?m)^data: ?(\{.*)", body) if recording["stream"] else [body]
        if not (pages := set(pages_in(list(map(json.loads, documents))))):
            continue
        model = bound(recording["protocol"], "recorded")
        reply, replies = read(model, response_bytes(recording)), replies + 1
        found, text = citations_of_reply(reply.drafts), reply.text("text")
        assert pages <= {each.url for each in found}, path.name
        for each in found:
            assert each.text and each.text == text[each.start : each.end], path.name
    assert replies > 20
