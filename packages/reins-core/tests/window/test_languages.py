# ruff: noqa: RUF001
"""The estimate in languages other than English."""

import pytest

import reins
from reins.window.estimate import text_tokens, tokens_and_unsure
from support.histories import bound, call, claude, result

MODELS = [bound("openai-chat", id) for id in ("gpt-5.5", "qwen3-32b", "smollm2")]
# Ten copies with a space after each, as counted by the tokenizers of those models.
SENTENCES = {
    "Hindi": ("कल सुबह हम बाज़ार जाकर ताज़ी सब्ज़ियाँ खरीदेंगे और फिर घर लौटेंगे।", 221, 671, 801),
    "Bengali": ("আগামীকাল সকালে আমরা বাজারে গিয়ে তাজা সবজি কিনব।", 162, 510, 900),
    "Tamil": ("நாளை காலை நாங்கள் சந்தைக்குச் சென்று காய்கறிகள் வாங்குவோம்.", 202, 731, 1020),
    "Thai": ("พรุ่งนี้เช้าเราจะไปตลาดเพื่อซื้อผักสดแล้วกลับบ้าน", 161, 280, 930),
    "Arabic": ("سنذهب صباح الغد إلى السوق لشراء الخضار ثم نعود إلى البيت.", 181, 171, 580),
    "Hebrew": ("מחר בבוקר נלך לשוק לקנות ירקות ואחר כך נחזור הביתה.", 201, 200, 610),
    "Greek": ("Αύριο το πρωί θα πάμε στην αγορά για φρέσκα λαχανικά.", 201, 460, 451),
    "Russian": ("Завтра утром мы пойдём на рынок за свежими овощами.", 152, 231, 431),
    "Amharic": ("ነገ ጠዋት አትክልት ለመግዛት ወደ ገበያ እንሄዳለን።", 610, 419, 811),
    "Chinese": ("明天早上我们去市场买新鲜的蔬菜，然后回家做饭。", 201, 159, 460),
    "Japanese": ("明日の朝は市場で新鮮な野菜を買ってから家に帰ります。", 211, 200, 510),
    "Korean": ("내일 아침에 시장에 가서 신선한 채소를 사 올 거예요.", 211, 251, 611),
    "Vietnamese": ("Sáng mai chúng tôi sẽ ra chợ mua rau tươi rồi về nhà.", 171, 171, 391),
    "Czech": ("Zítra ráno půjdeme na trh koupit čerstvou zeleninu.", 191, 251, 291),
    "Swahili": ("Kesho asubuhi tutakwenda sokoni kununua mboga mpya.", 171, 221, 251),
}
HINDI, HINDI_TOKENS = SENTENCES["Hindi"][0] + " ", SENTENCES["Hindi"][1] / 10
WINDOW = {"context_window": 20_000}


@pytest.mark.parametrize("language", SENTENCES)
def test_a_sentence_is_counted_closely(language):
    sentence, *counts = SENTENCES[language]
    for model, count in zip(MODELS, counts, strict=True):
        # One sentence strays further than a page does.
        assert 0.75 <= text_tokens(f"{sentence} " * 10, model.capabilities) / count <= 1.6


@pytest.mark.parametrize(
    ("id", "vocabulary"),
    [
        ("gpt-4o", "o200k"),
        ("gpt-4.1-mini", "o200k"),
        ("gpt-4-turbo", "cl100k"),
        ("meta-llama/Llama-3.1-8B-Instruct", "llama3"),
        ("llama-2-13b", "small"),
        ("mistral-small-latest", "tekken"),
        ("mixtral-8x7b", "small"),
        ("qwen3-8b", "qwen"),
        ("qwen3.5-9b", "large_single_digits"),
        ("deepseek-chat", "deepseek"),
    ],
)
def test_a_model_has_its_own_vocabulary(id, vocabulary):
    assert bound("openai-chat", id).capabilities.vocabulary == vocabulary


@pytest.mark.parametrize("id", ["gpt-4o", "claude-opus-5", "gemini-3.5-flash", "glm-5", "unknown"])
@pytest.mark.parametrize("place", ["system", "message", "call", "result"])
def test_what_may_take_half_the_window_is_sent_whole(id, place):
    copies = int(10_000 / HINDI_TOKENS)
    texts = dict.fromkeys(["system", "message", "call", "result"], "Hi.") | {place: HINDI * copies}
    said = reins.user_message(texts["message"])
    timeline = reins.Timeline([said, call("a", {"x": texts["call"]}), result("a", texts["result"])])
    model = bound("openai-chat", id, capabilities=WINDOW)
    request = model.to_request(timeline, system_prompt=texts["system"], on_overflow="fit")
    assert str(request.payload).count(HINDI.strip()) == copies


def test_only_a_guess_at_the_tokenizer_is_unsure():
    def unsure(text, model):
        return tokens_and_unsure(text * 100, model.capabilities)[1]

    assert unsure(HINDI, claude()) > 0
    assert unsure(SENTENCES["Swahili"][0], MODELS[2]) > 0
    assert unsure(HINDI, MODELS[0]) == 0
    assert unsure("That\u2019s what the other one said of the work. ", claude()) == 0
