import reins
import reins_litellm
from reins.contract.reasons import LANDING_REASONS
from scripts.loss_matrix import PAGE, page


def test_the_page_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "run `python -m scripts.loss_matrix`"


def test_every_reason_is_explained_and_every_explanation_is_of_a_reason():
    columns = [*reins.LOSS_MATRIX.values(), *reins_litellm.LOSS_MATRIX.values()]
    cells = (cell for column in columns for cells in column.values() for cell in cells)
    assert {reason for cell in cells for reason in cell.reasons} == set(LANDING_REASONS)
