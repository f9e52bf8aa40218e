"""The tests that a wire protocol inherits."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from random import Random

import hypothesis
import pytest
from hypothesis import strategies

from reins.bridge.lift import lift
from reins.contract.model import ModelRef
from reins.contract.request import LoweredRequest
from reins.contract.settings import Settings
from reins.contract.tools import ToolSpec
from reins.events.drafts import tool_result, user_message
from reins.events.envelope import Event
from reins.events.json import Json
from reins.events.schemas import SCHEMAS
from reins.events.timeline import Timeline
from reins.models.resolve import capabilities_of
from reins.models.target import Target
from reins.pipeline.lower import lower
from reins.testing.protocol_suite import inputs, promises
from reins.testing.protocol_suite.cases import Case, random_case
from reins.testing.protocol_suite.histories import OTHER_MODELS
from reins.testing.protocol_suite.promises import require
from reins.wire.matrix import column
from reins.wire.protocol import WireProtocol, protocol_of

_SEARCH_FOR_CELLS = 3000
# What `column` gives every protocol, whatever its author declares.
_GIVEN = {
    (type, cell.kind)
    for type, cells in column(
        text="any", call="any", result="any", thinking=["any"], note=["any"], block="any"
    ).items()
    for cell in cells
}


# The histories hold every kind of media on purpose, also for models that are not listed.
@pytest.mark.filterwarnings("ignore:.* is not a model that reins knows:UserWarning")
class ProtocolConformance:
    """Subclass it, under a name that pytest collects, and set the attributes.

    ```python
    class TestMine(ProtocolConformance):
        protocol = MINE
        models = ["small", "large"]
        replies = [b"...a whole streamed reply...", b"...one with reasoning and a call..."]
    ```
    """

    protocol: WireProtocol
    models: Sequence[str | ModelRef]
    """The models to lower for. The first is the one that wrote `replies`."""
    capabilities: Json | None = None
    """Overrides for every model, as models without a row take little."""
    replies: Sequence[bytes]
    """Whole replies as they come over the wire. Between them they should have every block."""
    failing_replies: Sequence[bytes] = ()
    """Replies with status 200 that hold an error."""
    provider_tools: Sequence[Json] = ()
    """Definitions of the provider's own tools, which every one of `models` can be offered."""
    examples = 150
    """How many generated histories each property is tried on."""

    def test_any_history_is_valid_and_accounted_for(self) -> None:
        self._for_any_case(promises.check_request)

    def test_equal_input_gives_equal_bytes(self) -> None:
        self._for_any_case(promises.check_repeatable)

    def test_an_answered_prefix_never_changes(self) -> None:
        self._for_any_case(lambda case, request: promises.check_stable(case, request, steps=3))

    def test_no_input_is_ignored_in_silence(self) -> None:
        for model in self._models:
            target = Target(model, capabilities_of(model, self.capabilities))
            ignored = "\n".join(inputs.ignored_inputs(self.protocol, target))
            require(
                not ignored,
                f"Accounted: for {model}, an input is neither sent nor reported. Send it in "
                f"`body`, or call `prompt.ignore` or `prompt.change`.\n{ignored}",
            )

    def test_every_cell_of_the_column_is_reached(self) -> None:
        """Only what the author declared: each slot, and each cell that a reason brought in."""
        rows = self.protocol.column
        built_in = {name for name, schema in SCHEMAS.items() if schema.payload}
        require(built_in <= rows.keys(), "The column lacks rows. Build it with `column()`.")
        cells = [(type, cell) for type, row in rows.items() for cell in row]
        missing = {(type, cell.landing, "") for type, cell in cells if cell.kind == "exact"}
        missing |= {
            (t, cell.landing, cell.kind) for t, cell in cells if (t, cell.kind) not in _GIVEN
        }
        for request in self._requests():
            for each in request.landings:
                missing -= {(each.type, each.landing, kind) for kind in ("", each.kind)}
            if not missing:
                return
        named = sorted(f"{type} in {slot} {kind}".strip() for type, slot, kind in missing)
        raise AssertionError(
            f"No history lands as {named}. Take them out of the column, or add the `models`, "
            "`capabilities` or `replies` that reach them."
        )

    def test_check_finds_an_empty_history(self) -> None:
        body = {**self._request.payload, self.protocol.history_key: []}
        require(
            self.protocol.check(body, self._models[0]), "`check` passes a body with no messages"
        )

    def test_replies_decode(self) -> None:
        require(self.replies, "Give at least one sample in `replies`.")
        for number, reply in enumerate(self.replies):
            whole = promises.decoded(self.protocol, self._request, [reply])
            require(whole.drafts and not whole.error, f"replies[{number}] gives {whole}")
            live = "".join(delta.text for delta in whole.deltas if delta.kind == "text")
            require(live == whole.text("text"), "Deltas and drafts differ. Add text with `append`.")

    def test_any_split_decodes_alike(self) -> None:
        for reply in (*self.replies, *self.failing_replies):
            promises.check_splits(self.protocol, self._request, reply)

    def test_a_cut_is_an_error_that_keeps_what_arrived(self) -> None:
        for reply in self.replies:
            promises.check_cuts(self.protocol, self._request, reply)

    def test_errors_and_nonsense_raise_provider_errors(self) -> None:
        for reply in (
            *self.failing_replies,
            b"",
            b"<html>Bad gateway</html>",
            b"{}",
            b"data: 7\n\n",
        ):
            error = promises.decoded(self.protocol, self._request, [reply]).error
            require(error, f"{reply[:200]!r} passes for a reply. Raise for it, or do not finish.")

    def test_replies_come_home_whole_and_are_valid_elsewhere(self) -> None:
        home = self._models[0]
        for timeline in self._conversations():
            for model in (home, *OTHER_MODELS):
                protocol = self.protocol if model is home else protocol_of(model.api)
                request = self._lower(timeline, protocol, model)
                faults = protocol.check(request.payload, model)
                require(not faults, f"The drafts of a sample are not valid for {model}: {faults}")
                promises.check_accounted(timeline, request, protocol.column)
                for event, landing in zip(timeline, request.landings, strict=True):
                    if event.type == "core.model_thinking" and not promises.is_home(event, model):
                        require(landing.kind == "dropped", f"Reasoning reaches {model}")
                    elif model is home and event.actor == "model":
                        require(
                            landing.kind != "dropped"
                            or not (event.replay or {}).keys() - request.replay,
                            f"{landing} does not come home. Store in `replay` what `encode` needs.",
                        )

    def test_a_body_lifts_to_the_same_history(self) -> None:
        model, key = self._models[0], self.protocol.history_key
        for timeline in self._conversations():
            first = self._lower(timeline, self.protocol, model).payload
            lifted = lift(first, api=self.protocol, model=model.id, provider=model.provider)
            second = self._lower(lifted.timeline, self.protocol, model).payload
            require(
                first[key] == second[key],
                f"`lift` does not undo `encode`.\nlowered: {first[key]}\nlifted:  {second[key]}",
            )

    @cached_property
    def _models(self) -> list[ModelRef]:
        provider, api = self.protocol.provider, self.protocol.api
        return [ModelRef(provider, api, m) if isinstance(m, str) else m for m in self.models]

    def _lower(
        self, events: Sequence[Event], protocol: WireProtocol, model: ModelRef
    ) -> LoweredRequest:
        overrides = self.capabilities if protocol is self.protocol else None
        target = Target(model, capabilities_of(model, overrides))
        settings = Settings(trust_markers=False, cache=False)
        return lower(
            protocol, target, events, [ToolSpec("lookup", "Finds a thing.")], None, settings
        )

    @cached_property
    def _request(self) -> LoweredRequest:
        return self._lower(Timeline([user_message("Hello.")]), self.protocol, self._models[0])

    def _conversations(self) -> list[Timeline]:
        """Each sample reply, between a question and what would follow it."""
        timelines = []
        for reply in self.replies:
            timeline = Timeline([user_message("Hello.")])
            events = timeline.extend(promises.decoded(self.protocol, self._request, [reply]).drafts)
            calls = [event for event in events if event.type == "core.tool_call"]
            timeline.extend(
                [tool_result(call, "Done.") for call in calls] or [user_message("And?")]
            )
            timelines.append(timeline)
        return timelines

    @cached_property
    def _blocks(self) -> list[Json]:
        events = (event for timeline in self._conversations() for event in timeline)
        return [event.payload.block for event in events if event.type == "ext.provider_block"]

    def _requests(self) -> Iterator[LoweredRequest]:
        """Those of the sample replies, and then those of generated histories."""
        for timeline in self._conversations():
            yield self._lower(timeline, self.protocol, self._models[0])
        cases = (self._case(Random(seed)) for seed in range(_SEARCH_FOR_CELLS))
        yield from filter(None, map(promises.lowered, cases))

    def _case(self, random: Random) -> Case:
        return random_case(
            random,
            self.protocol,
            self._models,
            self._blocks,
            self.capabilities,
            self.provider_tools,
        )

    def _for_any_case(self, check: Callable[[Case, LoweredRequest], None]) -> None:
        @hypothesis.settings(
            max_examples=self.examples,
            derandomize=True,
            database=None,
            deadline=None,
            report_multiple_bugs=False,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        # Hypothesis's own draws shrink well but favour extremes, so half are plainly random.
        @hypothesis.given(strategies.randoms() | strategies.randoms(use_true_random=True))
        def holds(random: Random) -> None:
            case = self._case(random)
            try:
                if request := promises.lowered(case):
                    check(case, request)
            except Exception as failure:
                failure.add_note(str(case))
                raise

        holds()
