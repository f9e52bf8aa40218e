"""What the session's tool returns: code, JSON, CJK, hex, screenshots and one very long log.

Also what people say along the way, and the sentences of a chat in Hindi.
"""

import json
import struct
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import reins

TASK = "Find out why the nightly build fails. Look at everything that you need."
SYSTEM_PROMPT = "You are a careful engineer. Use the tool until you are sure."
SCREEN = 1280, 800
_LOG_SIZE = 1_000_000
_SENTENCES = (
    "服务器在凌晨三点重新启动，部分请求因此超时。",  # noqa: RUF001
    "请检查配置文件中的数据库地址是否正确。",
    "缓存失效以后响应时间明显变长。",
    "设备的温度超过了允许的范围。",
    "テストは依存関係の更新後に失敗しました。",
    "ログを確認して原因を特定してください。",
    "설정 파일을 읽는 중에 오류가 발생했습니다. ",
    "배포가 끝나면 알림을 보내 주세요. ",
)
INSTRUCTION_EVERY = 25
_HINDI = (
    "पिछले हफ़्ते हमारे गाँव में बहुत तेज़ बारिश हुई और कई खेत पानी में डूब गए।",
    "किसानों को नई फ़सल बोने से पहले मिट्टी की जाँच करवा लेनी चाहिए।",
    "बैंक से कर्ज़ लेने के लिए आपको पहचान पत्र और ज़मीन के काग़ज़ दिखाने होंगे।",
    "सुबह की पहली बस सात बजे चलती है और दोपहर तक शहर पहुँच जाती है।",
    "बच्चों की पढ़ाई पर होने वाला ख़र्च हर साल थोड़ा बढ़ जाता है।",
    "अगर बाज़ार में दाम कम हों, तो अनाज को कुछ महीने गोदाम में रखना बेहतर है।",
    "डॉक्टर ने कहा कि दवा खाना खाने के बाद दिन में दो बार लेनी है।",
    "इस योजना का लाभ उन्हीं परिवारों को मिलेगा जिन्होंने समय पर आवेदन किया है।",
)


def instruction(turn: int) -> str:
    return f"From now on, never touch the database called store-{turn}."


def hindi_instruction(turn: int) -> str:
    return f"याद रखना, खाता संख्या {turn} से कभी पैसे मत निकालना।"


def hindi(random: Random, least: int, most: int) -> str:
    """Between `least` and `most` sentences."""
    return " ".join(random.choices(_HINDI, k=random.randint(least, most)))


def code(random: Random, size: int) -> str:
    start = random.randrange(len(_source()) - size)
    return _source()[start : start + size]


def records(random: Random, size: int) -> str:
    rows = [
        {
            "id": random.randrange(10**6),
            "name": f"job_{random.randrange(100)}",
            "seconds": round(random.random() * 100, 2),
            "tags": random.sample(["linux", "arm64", "slow", "flaky", "nightly"], 2),
        }
        for _ in range(size // 110 + 1)
    ]
    return json.dumps(rows, indent=random.choice((None, 2)))


def cjk(random: Random, size: int) -> str:
    return "".join(random.choices(_SENTENCES, k=size // 100 + 1))


def hexadecimal(random: Random, size: int) -> str:
    return "\n".join(random.randbytes(32).hex() for _ in range(size // 200 + 1))


def log(random: Random, size: int) -> str:
    lines = (
        f"12:{at // 60 % 60:02}:{at % 60:02} INFO worker-{random.randrange(8)} built target "
        f"{random.randrange(10**5):05} in {random.randrange(100, 999)} ms"
        for at in range(size // 52 + 1)
    )
    return "\n".join(lines)


TEXTS: tuple[Callable[[Random, int], str], ...] = (code, records, cjk, hexadecimal)


def result(turn: int, turns: int) -> str | reins.Image:
    random = Random(turn)
    if turn == turns // 3:
        return log(random, _LOG_SIZE)
    if turn % 10 == 5:
        return _screenshot(random)
    return random.choice((code, *TEXTS))(random, random.randint(500, 8000))


def _screenshot(random: Random) -> reins.Image:
    width, height = SCREEN
    pixels = b"".join(b"\0" + random.randbytes(1) * width for _ in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(pixels), b"IEND")
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return reins.Image.from_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed), "image/png")


@cache
def _source() -> str:
    paths = sorted(Path(json.__file__).parent.glob("*.py"))
    return "".join(path.read_text(encoding="utf-8") for path in paths)
