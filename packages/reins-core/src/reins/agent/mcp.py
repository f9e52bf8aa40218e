"""The tools of an MCP server, through the official `mcp` client."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from reins.agent.tools import Tool, ToolError, ToolRules
from reins.contract.tools import ToolSpec
from reins.events.errors import ReinsError
from reins.events.json import Json, json_text, parse_json
from reins.events.parts import Audio, Document, Image, Part, Text, Video

if TYPE_CHECKING:
    from mcp import Client, ClientSession, types

_T = TypeVar("_T")
_MOST_PAGES = 1000
_TIMEOUT_SECONDS = 300
_BLOCKED_SECONDS = 10
_MEDIA: dict[str, type[Image | Audio | Video]] = {"image": Image, "audio": Audio, "video": Video}


async def mcp_tools(
    client: "Client | ClientSession", *, prefix: str = "", **rules: Unpack[ToolRules]
) -> list[Tool]:
    """The tools that the server of `client` has for a model. It needs `reins-core[mcp]`.

    `prefix` goes before each name, to keep two servers apart, and `rules` are those of
    `reins.tool`, with a `timeout` of 300 seconds. A server's own hints, such as that a tool is
    idempotent, are not believed. The tools work while the client is open.
    """
    from mcp import Client, types

    session = client.session if isinstance(client, Client) else client
    listed: dict[str, types.Tool] = {}
    page_after: types.PaginatedRequestParams | None = None
    for _ in range(_MOST_PAGES):
        page = await session.list_tools(params=page_after)
        found = {each.name: each for each in page.tools}
        # An empty cursor is a cursor. A server that means the end by it starts again.
        started_again = page_after and not page_after.cursor and found.keys() <= listed.keys()
        listed |= found
        if page.next_cursor is None or started_again:
            break
        page_after = types.PaginatedRequestParams(cursor=page.next_cursor)
    else:
        raise ValueError(f"the MCP server's list of tools is past the limit of {_MOST_PAGES} pages")
    rules.setdefault("timeout", _TIMEOUT_SECONDS)
    return [
        Tool.from_schema(
            ToolSpec(prefix + name, each.description or each.title or "", each.input_schema),
            _caller(client, each),
            **rules,
        )
        for name, each in listed.items()
        if _is_for_model(each)
    ]


def _app_of(tool: "types.Tool") -> Json:
    """What a tool says of its user interface (modelcontextprotocol/ext-apps, apps.mdx)."""
    meta = tool.meta or {}
    older = {"resourceUri": meta["ui/resourceUri"]} if "ui/resourceUri" in meta else {}
    return older | (app if isinstance(app := meta.get("ui"), dict) else {})


def _is_for_model(tool: "types.Tool") -> bool:
    visibility = _app_of(tool).get("visibility")
    return visibility is None or (isinstance(visibility, list | str) and "model" in visibility)


def _is_for_user(block: "types.ContentBlock") -> bool:
    audience = block.annotations and block.annotations.audience
    address = getattr(getattr(block, "resource", block), "uri", "")
    return bool(audience and "assistant" not in audience) or str(address).startswith("ui://")


def _caller(
    client: "Client | ClientSession", tool: "types.Tool"
) -> Callable[[Json], Awaitable[Any]]:
    from mcp import MCPError, types

    home = asyncio.get_running_loop()

    async def call(args: Json) -> list[Part] | str:
        try:
            result = await _on_loop(home, lambda: client.call_tool(tool.name, args))
        except MCPError as error:
            if error.code != types.INVALID_PARAMS:
                raise
            raise ToolError(error.message) from error  # The model can mend its call.
        parts = [_part_of(block) for block in result.content if not _is_for_user(block)]
        # An app's structured result is for its interface, and any other may repeat what was hidden.
        is_private = len(parts) < len(result.content) or (parts and "resourceUri" in _app_of(tool))
        data = result.structured_content
        if data is not None and not is_private and not _is_told(data, parts):
            parts.append(Text(text=json_text(data)))
        if result.is_error:
            raise ToolError(*parts)
        return parts or "The tool gave no content for you to read."

    return call


async def _on_loop(
    home: asyncio.AbstractEventLoop, call: Callable[[], Coroutine[Any, Any, _T]]
) -> _T:
    """Make a call on the client's own loop, which is not the one that `run_sync` uses."""
    if asyncio.get_running_loop() is home:
        return await call()
    awake: Future[None] = Future()
    home.call_soon_threadsafe(awake.set_result, None)
    if not (await asyncio.wait([asyncio.wrap_future(awake)], timeout=_BLOCKED_SECONDS))[0]:
        raise ReinsError(
            "the MCP client's event loop is blocked, as by run_sync: await run instead"
        )
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(call(), home))


def _is_told(data: Any, parts: list[Part]) -> bool:
    """Whether the text already says what a structured result holds, as the MCP spec advises."""
    texts = [part.text for part in parts if isinstance(part, Text)]
    values = [_value_in(text) for text in texts]
    # The official server puts a value that is no object under `result`, and sends a list's items
    # as one text each.
    wrapped = [{"result": each} for each in (*texts, *values, texts, values)] if texts else []
    return data in values or data in wrapped


def _value_in(text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError:
        return text


def _part_of(block: "types.ContentBlock") -> Part:
    from mcp import types

    match block:
        case types.TextContent():
            return Text(text=block.text)
        case types.ImageContent():
            return Image(mime=block.mime_type, data=block.data)
        case types.AudioContent():
            return Audio(mime=block.mime_type, data=block.data)
        case types.EmbeddedResource(resource=types.TextResourceContents() as resource):
            return Text(text=f"{resource.uri}:\n{resource.text}")
        case types.EmbeddedResource(resource=types.BlobResourceContents() as blob):
            mime = blob.mime_type or "application/octet-stream"
            if kind := _MEDIA.get(mime.partition("/")[0]):
                return kind(mime=mime, data=blob.blob)
            return Document(mime=mime, data=blob.blob, name=blob.uri)
    # A link is only described. As linked media, the provider would fetch what the server chose.
    return Text(text=block.model_dump_json(by_alias=True, exclude_none=True, exclude={"meta"}))
