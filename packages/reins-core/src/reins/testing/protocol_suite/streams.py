"""What every decoder must do with a sample reply, however it is split or cut."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from reins.contract.errors import ProviderError
from reins.contract.reply import Delta, Outcome
from reins.contract.request import LoweredRequest
from reins.events.envelope import Draft
from reins.testing.protocol_suite.promises import require
from reins.wire.protocol import WireProtocol

_TEXT_TYPES = {"text": "core.model_text", "thinking": "core.model_thinking"}


@dataclass
class Decoded:
    deltas: list[Delta]
    drafts: list[Draft]
    outcome: Outcome | None
    error: tuple[type[ProviderError], str] | None

    def text(self, kind: str) -> str:
        return "".join(each.payload.text for each in self.drafts if each.type == _TEXT_TYPES[kind])


def decoded(protocol: WireProtocol, request: LoweredRequest, chunks: Iterable[bytes]) -> Decoded:
    decoder = protocol.decoder(request)
    try:
        for chunk in chunks:
            decoder.feed(chunk)
        outcome = decoder.close()
    except ProviderError as error:
        return Decoded(decoder.deltas, decoder.drafts(), None, (type(error), str(error)))
    return Decoded(decoder.deltas, decoder.drafts(), outcome, None)


def check_splits(protocol: WireProtocol, request: LoweredRequest, reply: bytes) -> None:
    whole, random = decoded(protocol, request, [reply]), Random(0)
    inner = range(1, len(reply))
    ways = [list(inner), *(sorted(random.sample(inner, min(n, len(inner)))) for n in range(1, 12))]
    ways.append([at for at in inner if reply.endswith(b"\n\n", 0, at)])
    for points in ways:
        chunks = [reply[start:stop] for start, stop in pairwise([0, *points, len(reply)])]
        require(
            decoded(protocol, request, chunks) == whole,
            f"The reply decodes differently when it is split at {points[:12]}. Leave splitting to "
            "the decoder's `framing`, and keep no state that depends on where a read ends.",
        )


def check_cuts(
    protocol: WireProtocol, request: LoweredRequest, reply: bytes, step: int = 1
) -> None:
    whole = decoded(protocol, request, [reply])
    for length in range(0, len(reply), step):
        cut = decoded(protocol, request, [reply[:length]])
        where = f"cut after byte {length} ({reply[max(0, length - 40) : length]!r})"
        if cut.outcome and whole.outcome:
            same = cut.outcome.stop_reason == whole.outcome.stop_reason
            require(
                same and [each.payload for each in cut.drafts] == [d.payload for d in whole.drafts],
                f"A reply {where} passes for a whole one. Set `finished` or `may_end` only when "
                "the provider has signalled the end.",
            )
        for kind in _TEXT_TYPES:
            delivered = sum(len(each.text) for each in cut.deltas if each.kind == kind)
            # A character can come as two halves, and then counts as one.
            kept = len(cut.text(kind).encode("utf-16-le", "surrogatepass")) // 2
            require(kept >= delivered, f"A reply {where} loses {kind} that had been delivered.")
