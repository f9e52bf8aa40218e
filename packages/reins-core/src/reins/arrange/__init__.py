"""Timeline to turns. Every repair is made here, once, driven by the target's `Rules`.

`fold` hides bookkeeping and applies compactions. `rounds` cuts what is left into rounds: one
model turn, and the input that came before the next one. `order` turns each round into legal
turns, and notes on each event's `Trace` what that cost.

One invariant carries the promise of a stable prefix: **the last round is arranged exactly as it
will be once it has been answered.** A call with no result gets its filler now and keeps it; a
result that comes later falls into a later round, where nothing waits for it. A round therefore
depends only on the rounds before it, and its bytes can be kept from one request to the next.

Two provider rules reach backwards, and being valid outranks being stable. A server tool's call
is dropped if its result never comes (`rounds`), and old media gives way when a request is past a
limit (`reins.window`).

This runs once for each event of a history that was never seen before, so the common path is kept
short (`plain_turn`), here and in the encoders. Reading a pydantic field costs as much as a call,
and a class pattern or a comprehension several times that.
"""
