"""A failed session can be read, and a stored one used wherever a timeline can."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import reins
from reins.testing import scripted_model
from support.agents import ending
from support.stores import DURABLE, new_database, open_store

CLAUDE = "--model anthropic:claude-opus-5"


def as_url(address):
    if address.endswith(".db"):
        return address
    from urllib.parse import quote

    import psycopg

    parts = psycopg.conninfo.conninfo_to_dict(address)
    return "postgresql://{user}:{password}@{host}:{port}/{dbname}?options=".format(**parts) + quote(
        parts["options"]
    )


@pytest.fixture(params=DURABLE)
def database(request, tmp_path, cli):
    failure = reins.InvalidRequestError("400: no \x1b[2Jsuch field", status=400, request_id="req_7")
    with new_database(request.param, tmp_path) as address:
        with open_store(address) as store:
            asyncio.run(store.import_jsonl("weather.jsonl", session="a/fine"))
            agent = reins.create_agent(model=scripted_model(failure), store=store)
            with pytest.raises(reins.ProviderError):
                agent.run_sync("Hello?", session="b/failed")
        yield as_url(address)


def test_sessions_are_listed_with_the_error_that_they_ended_in(cli, database):
    fine, failed = cli("sessions --json", database).json["sessions"]
    assert (fine["id"], fine["last_seq"], fine["error"]) == ("a/fine", 5, None)
    assert "such field (request id req_7)" in failed["error"]
    assert cli("sessions --json --limit 1", database).json["next"] == "a/fine"
    words = cli("sessions --prefix b/", database).words
    assert ("b/failed" in words, "a/fine" in words, "\x1b" in words) == (True, False, False)


def test_show_gives_an_errors_message_and_request_id_as_inert_text(cli, database):
    ran = cli("show --session b/failed", database)
    assert "Hello?" in ran.out
    assert "400: no \\u001b[2Jsuch field (request id req_7)" in ran.out
    assert cli("show", database, "b/failed").out == ran.out


def test_a_stored_session_is_taken_wherever_a_timeline_is(cli, database):
    body = cli(f"lower weather.jsonl {CLAUDE} --body").out
    assert cli(f"lower --session a/fine {CLAUDE} --body", database).out == body
    assert "agree" in cli(f"diff --session a/fine {CLAUDE}", database, "weather.jsonl").out
    ran = cli(f"diff --session a/fine --then-session b/failed {CLAUDE}", database)
    assert "part at event 1" in ran.words
    ran = cli("replay --session a/fine --backend fetch --api openai-chat", database)
    password = urlsplit(database).password
    assert ran.status == 0 and not (password and password in ran.out)
    ran = cli(f"chat {CLAUDE} --simulator --session new --from-session a/fine --from", database)
    assert cli("sessions reins-chat.db --json").json["sessions"][0]["last_seq"] == 5


def test_a_missing_session_is_named(cli, database):
    assert "--session" in cli("show", database).err
    assert "there is no session 'c'" in cli("show --session c", database).err


def test_a_file_is_one_session_and_json_gives_it_back(cli):
    assert cli("sessions weather.jsonl --json").json["sessions"][0]["last_seq"] == 5
    assert cli("show weather.jsonl --json").out == Path("weather.jsonl").read_text()


def test_another_programs_database_is_left_alone(cli):
    with closing(sqlite3.connect("orders.db", isolation_level=None)) as db:
        db.execute("CREATE TABLE orders (id)")
    before = Path("orders.db").read_bytes()
    assert "holds no sessions" in cli("sessions orders.db").err
    assert Path("orders.db").read_bytes() == before
    assert "No such file" in cli("sessions absent.db").err
    assert not Path("absent.db").exists()


def test_the_error_is_that_of_the_last_run_however_it_ended(cli):
    cut = reins.StreamError("cut", usage=reins.Usage(input=1), request_id="req_8")
    runs = {
        "invalid": {"model": scripted_model(*"xyz"), "output": int},
        "recovered": {"model": [scripted_model(cut), scripted_model(ending("refusal"))]},
        "retried": {"model": scripted_model(cut)},
    }
    with reins.SqliteStore("a.db") as store:
        for session, options in runs.items():
            with suppress(reins.ReinsError):
                reins.create_agent(store=store, **options).run_sync("Hi", session=session)
        log = asyncio.run(store.load("retried"))
        asyncio.run(store.append(log.extend([reins.draft(log[-2].payload)] * 3)))
    invalid, recovered, retried = (x["error"] for x in cli("sessions a.db --json").json["sessions"])
    assert invalid.startswith("output: The answer is not valid")
    assert (recovered, retried) == (None, "provider: cut (request id req_8)")


@pytest.mark.postgres
def test_a_postgres_database_with_no_sessions_gets_no_tables(cli, tmp_path):
    with new_database("postgres", tmp_path) as address:
        for _ in range(2):
            assert "holds no sessions" in cli("sessions", as_url(address)).err


@pytest.mark.parametrize("command", ["sessions", "show"])
@pytest.mark.parametrize("source", ["host=db password=hunter2", "mysql://me:hunter2@db/app"])
def test_a_connection_string_that_is_taken_for_a_file_shows_no_password(cli, command, source):
    said = cli(command, source)
    assert ("[hidden]" in said.err, "hunter2" in said.err) == (True, False)


def test_show_gives_a_change_of_tools_by_their_names(cli, tmp_path):
    timeline = reins.Timeline([reins.user_message("Hello.")])
    timeline.extend(reins.changes(timeline, tools=[reins.ToolSpec("a"), reins.ToolSpec("b")]))
    timeline.save(path := tmp_path / "changed.jsonl")
    assert cli("show", str(path)).words.endswith("tools_bound a, b")
