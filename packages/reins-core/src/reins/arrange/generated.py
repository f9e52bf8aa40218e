"""Images and audio that a model made, for a target that cannot be sent their block.

No protocol takes another model's media in the model's own turn, so it follows in the user's.
"""

from reins.arrange.content import marked, pieces_of
from reins.arrange.frames import headed
from reins.arrange.rounds import is_cut
from reins.arrange.state import Context, State
from reins.arrange.turns import Message, Speech, Trace
from reins.events.envelope import Event
from reins.events.generated import transcript_in
from reins.events.parts import Content
from reins.events.payloads import ProviderBlock

_HEADING = "[What the assistant made in the reply above, not from the user.]"
_FOLLOWS = "[What I made follows.]"


class Generated(ProviderBlock):
    """A block with the parts that are sent in its place, so that fitting can replace them."""

    content: Content
    transcript: str


def as_generated(event: Event, home: bool, context: Context) -> Event | None:
    """The event with a `Generated` payload, if its block holds media and cannot go as it is."""
    if isinstance(event.payload, Generated):
        return event
    block, takes_block = event.payload.block, context.rules.takes_block
    if is_cut(event) or (home and takes_block and takes_block(block)):
        return None
    said = transcript_in(block)
    # To the model that spoke, its words are enough, and cost far less than the sound.
    parts = () if home and said else event.payload.media
    if not (parts or said.strip()):
        return None
    payload = Generated.model_construct(block=block, content=parts, transcript=said)
    return event.model_copy(update={"payload": payload})


def move_generated(
    trace: Trace,
    made: Generated,
    is_alone: bool,
    moved: list[Message],
    context: Context,
    state: State,
) -> Speech | None:
    """Add the media to `moved`, and give what stands for it in the model's turn."""
    trace.lose("moved_media")
    if content := pieces_of(made.content, trace, context, state):
        content = headed(marked(content, trace.event, context), _HEADING)
        moved.append(Message(trace, content, "user-text"))
    if made.transcript.strip():
        return Speech(trace, made.transcript, {})
    return Speech(trace, _FOLLOWS, {}) if is_alone else None
