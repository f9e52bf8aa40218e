import reins
import reins_litellm
from reins.contract.landing import LANDING_REASONS
from reins.models import listing
from scripts.tables import pages


def test_the_pages_are_up_to_date():
    stale = [
        path.name for path, text in pages().items() if path.read_text(encoding="utf-8") != text
    ]
    assert stale == [], "run `python -m scripts.tables`"


def test_each_field_of_a_profile_is_defined_once_and_explained():
    fields = listing.profile_fields()
    assert len({each.name for each in fields}) == len(fields)
    assert [each.name for each in fields if not each.meaning] == []


def test_every_reason_is_explained_and_every_explanation_is_of_a_reason():
    columns = [*reins.LOSS_MATRIX.values(), *reins_litellm.LOSS_MATRIX.values()]
    cells = (cell for column in columns for cells in column.values() for cell in cells)
    # Only a reply can report that one, so no lowering has a cell for it.
    lowered = set(LANDING_REASONS) - {"dropped_by_provider"}
    assert {reason for cell in cells for reason in cell.reasons} == lowered
