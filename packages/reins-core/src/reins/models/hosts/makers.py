"""OpenAI, Google and xAI, and Azure, which serves OpenAI's own API."""

from dataclasses import replace

from reins.events.apis import CHAT, GEMINI, RESPONSES
from reins.models.provider import HEEDS_NOTES, Provider, on

_20_MIB_IN_BASE64 = 27_962_028
_LINKS = ("image", "document", "file_id")

# From the request types of openai 3.76.1. Unknown fields are a 400.
_OPENAI = Provider(
    "openai",
    base_url="https://api.openai.com/v1",
    key_variable="OPENAI_API_KEY",
    assumes=HEEDS_NOTES,
    imposes={
        "validates": True,
        "output_limit_key": "max_completion_tokens",
        "samples_while_reasoning": False,
        "plain_reasoning": False,
        "developer_role": True,
        "additional_tools": True,
        "most_stops": 4,
        "input_files": "office",
        # The guides to images and to file inputs allow 1,500 images, and 50 MB of files. Images
        # are held to 50 MB too, which a public measurement passed with a body of 49.3 MB.
        "most_images": 1500,
        "largest_request": 50_000_000,
    },
)
# The URL is the resource's own: https://RESOURCE.openai.azure.com/openai/v1 (recorded).
_AZURE = replace(
    _OPENAI,
    name="azure",
    base_url=None,
    key_header="api-key",
    key_variable="AZURE_OPENAI_API_KEY",
    # The 400 reads "Exceeded maximum number of images (50)". Microsoft lists no cache lifetime
    # but 30 minutes (pydantic-ai, `providers/openai.py`). An image may be 20 MiB
    # (portkey.ai/error-library/input-size-error-10044).
    imposes={
        **_OPENAI.imposes,
        "most_images": 50,
        "largest_image": _20_MIB_IN_BASE64,
        "long_cache": False,
    },
)
_GOOGLE = Provider(
    "google", base_url="https://generativelanguage.googleapis.com", key_variable="GEMINI_API_KEY"
)
_XAI = Provider(
    "xai",
    base_url="https://api.x.ai/v1",
    key_variable="XAI_API_KEY",
    assumes=HEEDS_NOTES,
    # An image may be 20 MiB (docs.x.ai), and a GIF is a 400 (pydantic-ai, `profiles/grok.py`).
    imposes={"largest_image": _20_MIB_IN_BASE64, "takes_gif": False},
)

ROWS = (
    on(RESPONSES, _OPENAI, links=_LINKS, web_search="own"),
    on(CHAT, _OPENAI),
    on(RESPONSES, _AZURE, links=_LINKS, web_search="own"),
    on(CHAT, _AZURE, documents=False),  # pydantic-ai, `providers/azure.py`.
    on(GEMINI, _GOOGLE),
    on(
        CHAT,
        _GOOGLE,
        "https://generativelanguage.googleapis.com/v1beta/openai",
        documents=False,
        mid_conversation_system=False,
        signed_calls=True,
        seed_key=None,  # Third parties quote the 400.
        reasoning_tokens="only_in_total",  # Recorded.
    ),
    # xAI calls Chat deprecated (docs.x.ai/developers/model-capabilities/text/comparison). On
    # Responses, a document must be a link, and X search comes as a custom call (@ai-sdk/xai).
    on(
        RESPONSES,
        _XAI,
        input_files="none",
        links=_LINKS,
        web_search="domains",
        server_custom_calls=True,
    ),
    # In all 17 recorded Chat replies that reason, the reasoning is outside the output count.
    on(CHAT, _XAI, documents=False, audio=False, reasoning_tokens="outside_output"),
)
