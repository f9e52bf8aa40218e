"""A chat service for several tenants. README.md says how to start it."""

import asyncio
import json
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Body, Depends, FastAPI, Header, HTTPException, Path, Request
from fastapi.responses import StreamingResponse

import reins
from reins.testing import Simulator

STOP = reins.Draft(type="ext.stop", actor="host", payload={})
PRICE = reins.Price(input=5, output=25, cache_read=0.5, cache_write=6.25)


def orders(run: reins.RunContext["Tenant"]) -> str:
    """List the company's open orders."""
    return f"{run.context.name} has 3 open orders."


def tickets(run: reins.RunContext["Tenant"]) -> str:
    """List the company's support tickets."""
    return f"{run.context.name} has 5 open tickets."


# Your own accounts go here: each one's bearer token, name and tools.
ACCOUNTS = {"acme-token": ("acme", [orders]), "globex-token": ("globex", [tickets])}


@dataclass(frozen=True)
class Tenant:
    name: str
    agent: reins.Agent


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Any]]:
    async with AsyncExitStack() as stack:
        url = os.environ.get("CHAT_PROVIDER_URL") or stack.enter_context(Simulator()).base_url()
        store = stack.enter_context(reins.SqliteStore(os.environ.get("CHAT_DB", "chat.db")))
        tenants = {}
        for token, (name, tools) in ACCOUNTS.items():
            key = os.environ.get(f"{name.upper()}_API_KEY", f"simulated-{name}")
            model = reins.connect("anthropic:claude-opus-5", api_key=key, base_url=url, price=PRICE)
            agent = reins.create_agent(
                model=await stack.enter_async_context(model),
                store=store,
                tools=[*tools, reins.WebSearch()],
                on_tool_error=lambda error: "The tool failed.",
            )
            tenants[token] = Tenant(name, agent)
        yield {"tenants": tenants}


app = FastAPI(lifespan=lifespan)


async def tenant_of(request: Request, authorization: Annotated[str, Header()] = "") -> Tenant:
    tenants: dict[str, Tenant] = request.state.tenants
    if tenant := tenants.get(authorization.removeprefix("Bearer ")):
        return tenant
    raise HTTPException(401, "unknown token")


Caller = Annotated[Tenant, Depends(tenant_of)]


async def session_of(tenant: Caller, chat: Annotated[str, Path(pattern=r"^[\w-]{1,64}$")]) -> str:
    return f"{tenant.name}/{chat}"  # So no tenant can name another's session.


Session = Annotated[str, Depends(session_of)]


@app.post("/chats/{chat}/messages")
async def say(
    tenant: Caller, session: Session, text: Annotated[str, Body(embed=True, pattern=r"\S")]
) -> StreamingResponse:
    run = tenant.agent.stream(text, session=session, context=tenant)
    return StreamingResponse(relay(run, tenant, session), media_type="text/event-stream")


@app.post("/chats/{chat}/regenerate")
async def regenerate(tenant: Caller, session: Session) -> StreamingResponse:
    run = tenant.agent.stream(session=session, context=tenant, regenerate=True)
    return StreamingResponse(relay(run, tenant, session), media_type="text/event-stream")


@app.post("/chats/{chat}/stop", status_code=204)
async def stop(tenant: Caller, session: Session) -> None:
    """The reply may be streaming on another worker, so the request to stop goes in the log."""
    while timeline := await tenant.agent.store.load(session):
        with suppress(reins.SeqConflictError):
            return await tenant.agent.store.append([timeline.append(STOP)])
    raise HTTPException(404, "no such chat")


@app.get("/chats/{chat}/messages")
async def history(tenant: Caller, session: Session) -> list[dict[str, Any]]:
    messages: list[dict[str, Any]] = []
    for event in reins.transcript(await tenant.agent.store.load(session)):
        if event.type == "core.user_message":
            messages.append({"from": "user", "text": event.payload.content[0].text})
        elif event.type in ("core.model_text", "core.model_thinking"):
            if messages[-1]["from"] == "user":
                messages.append({"from": "model", "text": "", "thinking": "", "citations": []})
            messages[-1][event.type.removeprefix("core.model_")] += event.payload.text
            messages[-1]["citations"] += citations_of(event)
    return messages


@app.get("/chats/{chat}/spending")
async def spending(tenant: Caller, session: Session) -> reins.Spending:
    return await tenant.agent.spending(session=session)


@app.delete("/chats/{chat}", status_code=204)
async def delete(tenant: Caller, session: Session) -> None:
    await tenant.agent.store.delete(session)


async def relay(run: reins.RunStream, tenant: Tenant, session: str) -> AsyncIterator[str]:
    """A run as server-sent events. Leaving it, for a lost client, cancels the run."""
    store, stopped = tenant.agent.store, False

    async def watch_for_stop(seen: int) -> None:
        nonlocal stopped
        while not stopped:
            await asyncio.sleep(0.2)
            news = await store.read(session, from_seq=seen + 1)
            stopped, seen = any(event.type == STOP.type for event in news), seen + len(news)
        await run.aclose()

    # A task of its own, since the loop below waits for as long as the model is silent.
    watching = asyncio.create_task(watch_for_stop(await store.last_seq(session)))
    try:
        async with run:
            async for item in run:
                if data := live(item):
                    yield frame(data)
        ending = {"status": "stopped" if stopped else run.result.status}
    except reins.ReinsError as error:
        ending = {"status": "error", "error": type(error).__name__}
    finally:
        watching.cancel()
    yield frame(ending)


def live(item: reins.Delta | reins.Event) -> dict[str, Any] | None:
    """What the client is told of an item of a run."""
    if isinstance(item, reins.Event):
        if item.type == "core.error" and item.payload.category != "cancelled":
            return {"reset": True}  # The text so far will be said again.
        return {"citations": cited} if (cited := citations_of(item)) else None
    if item.kind == "hosted_tool":
        return {"tool": item.name, "index": item.index, "args": item.args}
    return {item.kind: item.text} if item.kind in ("text", "thinking") else None


def citations_of(event: reins.Event) -> list[dict[str, Any]]:
    cited = reins.citations(event)
    return [{"url": each.url, "title": each.title, "text": each.text} for each in cited]


def frame(data: dict[str, Any]) -> str:
    return f"data: {json.dumps(data)}\n\n"
