"""The test of reasoning: whether there is any, whether it is taken back, and how strictly."""

from collections.abc import Sequence
from dataclasses import replace

from reins.bound.model import BoundModel
from reins.bound.reply import Reply
from reins.contract.errors import ProviderError, ReasoningRejectedError
from reins.contract.request import LoweredRequest
from reins.contract.tools import ToolSpec
from reins.events.drafts import user_message
from reins.events.json import json_bytes, json_text
from reins.events.timeline import Timeline
from reins.probe.features import WEATHER, answer_calls
from reins.probe.finding import Finding, Subject, is_refusal
from reins.rulebook.node import Node

_QUESTION = "Work out which EU capital is furthest north. What is the weather there?"
_SIGNATURE_KEYS = ("signature", "thoughtSignature", "encrypted_content", "data", "redactedContent")


async def reasoning(subject: Subject) -> list[Finding]:
    # Some providers check reasoning only while a tool loop is open.
    tools = [WEATHER] if subject.calls_tools else []
    async with subject.assuming(reasoning=True, binds_reasoning=False) as model:
        first = _Conversation(subject, model, tools)
        if any(each.reason == "thinking_disabled" for each in first.request().adjustments):
            # This model has tools or reasoning, and not both at once.
            tools = []
            first = _Conversation(subject, model, tools)
        try:
            return await first.findings()
        except ProviderError as error:
            if not is_refusal(error):
                raise
            refusal = error
    # A model that is not in the table may want a budget of tokens, and not a level.
    async with subject.assuming(
        reasoning=True, binds_reasoning=False, thinking_budget=True
    ) as model:
        second = _Conversation(subject, model, tools)
        if second.request().body == first.request().body:
            raise refusal
        found, *others = await second.findings()
    return [replace(found, implies={"thinking_budget": True}), *others]


class _Conversation:
    def __init__(self, subject: Subject, model: BoundModel, tools: Sequence[ToolSpec]) -> None:
        self._subject = subject
        self._model = model
        self._tools = tools
        self._timeline = Timeline([user_message(_QUESTION)])

    def request(self, system_prompt: str = "Be brief.") -> LoweredRequest:
        return self._model.to_request(
            self._timeline, tools=self._tools, system_prompt=system_prompt, effort="high"
        )

    async def findings(self) -> list[Finding]:
        """Raises only if the first request fails."""
        reply = await self._subject.send(self._model, self.request())
        if not answer_calls(self._timeline, reply):
            self._timeline.append(user_message("Thank you."))
        request = self.request()
        thoughts = [each for each in request.landings if each.type == "core.model_thinking"]
        signatures = _signatures(request, reply)
        if not (thoughts or signatures):
            return [_unseen(reply)]
        found = Finding("reasoning", "yes", "The reply held reasoning.")
        if not signatures and all(each.kind == "dropped" for each in thoughts):
            evidence = f"It came in no form that can be sent back ({thoughts[0].reasons[0]})."
            return [found, Finding("reasoning_replay", "no", evidence)]
        if error := await self._error(request):
            return [found, Finding.of_error("reasoning_replay", error)]
        if not signatures:
            return [found, Finding("reasoning_replay", "yes", "It took its unsigned text back.")]
        return [found, *await self._strictness(_forged(request, signatures))]

    async def _strictness(self, forged: LoweredRequest) -> list[Finding]:
        taken = Finding("reasoning_replay", "yes", "It took its signed reasoning back.")
        error = await self._error(forged)
        if error is None:
            doubt = "It takes any signature, so it may drop the reasoning unread."
            return [
                Finding("reasoning_replay", "unclear", doubt),
                Finding("signature_check", "no", "It took a forged signature."),
            ]
        if not is_refusal(error):
            return [taken, Finding.of_error("signature_check", error)]
        checks = Finding("signature_check", "yes", "It rejected a forged signature.")
        return [taken, checks, await self._binding()]

    async def _binding(self) -> Finding:
        error = await self._error(self.request("Be very brief."))
        if isinstance(error, ReasoningRejectedError):
            evidence = "It rejected its reasoning under another system prompt."
            return Finding("prefix_binding", "yes", evidence, {"binds_reasoning": True})
        if error:
            return Finding("prefix_binding", "unclear", f"The request failed. {error}")
        # It implies nothing, as a provider may bind for some accounts and not for others.
        return Finding("prefix_binding", "no", "It took its reasoning under another system prompt.")

    async def _error(self, request: LoweredRequest) -> ProviderError | None:
        try:
            await self._subject.send(self._model, request)
        except ProviderError as error:
            return error
        return None


def _unseen(reply: Reply) -> Finding:
    usage = reply.outcome and reply.outcome.usage
    if usage and usage.reasoning:
        evidence = f"It counted {usage.reasoning} tokens of reasoning, and sent none to replay."
        return Finding("reasoning", "yes", evidence)
    return Finding("reasoning", "unclear", "It took an effort, and showed no reasoning.")


def _signatures(request: LoweredRequest, reply: Reply) -> set[str]:
    """The signatures in `request` that the endpoint itself issued."""
    issued = json_text([draft.replay for draft in reply.drafts])
    held = (node.value for node in Node(request.payload).walk() if node.key in _SIGNATURE_KEYS)
    return {value for value in held if isinstance(value, str) and value and value in issued}


def _forged(request: LoweredRequest, signatures: set[str]) -> LoweredRequest:
    """`request` with the middle of each signature changed, which leaves it well formed."""
    body = request.body
    for signature in signatures:
        start, end = len(signature) // 3, len(signature) * 2 // 3 + 1
        middle = "".join("B" if char == "A" else "A" for char in signature[start:end])
        forgery = signature[:start] + middle + signature[end:]
        body = body.replace(json_bytes(signature), json_bytes(forgery))
    return replace(request, body=body)
