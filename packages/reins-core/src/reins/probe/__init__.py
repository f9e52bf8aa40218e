"""Asks an endpoint what it really does. A 200 proves little, so each test needs evidence."""

from collections.abc import AsyncIterator

from reins.contract.errors import ProviderError
from reins.probe import features, reasoning
from reins.probe.finding import Finding, Subject

# Each test, after the feature that it is about and the most requests that it makes.
_TESTS = (
    ("tools", 2, features.tools),
    ("images", 3, features.images),
    ("system_notes", 2, features.system_notes),
    ("structured_output", 1, features.structured_output),
    ("reasoning", 5, reasoning.reasoning),
)
MOST_REQUESTS = 1 + sum(most for _, most, _ in _TESTS)


async def probe(subject: Subject) -> AsyncIterator[Finding]:
    """Yield each finding as it is made. Raises if even the first, plain request fails."""
    yield await features.streaming(subject)
    for feature, _, test in _TESTS:
        try:
            findings = await test(subject)
        except ProviderError as error:
            findings = [Finding.of_error(feature, error)]
        for finding in findings:
            yield finding
