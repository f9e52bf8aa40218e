"""Writes the catalogue, and prints what changed and where its sources disagree."""

import argparse
import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from reins.models import catalogue
from reins.models.catalogue import EFFORTS, FLAGS, NO_EFFORTS, PROTOCOLS, THINKING_SWITCH, Entry
from scripts.catalogue import hosts, merge, sources

FOLDER = Path(catalogue.__file__).parent
_CREDIT = "".join(
    [
        "\nWritten by `nox -s catalogue`: do not edit. The facts are from these catalogues, each",
        " under the\nMIT licence and the copyright of its authors:\n\n",
        *(f"- {source}: {release}\n" for source, release in sources.RELEASES.items()),
    ]
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a change")
    check = parser.parse_args().check
    listings, addresses = sources.read_all()
    known = hosts.joined(addresses)
    # Ollama's rows there give the limits of the weights, and the server has limits of its own.
    of_litellm = {hosts.name_of(each.host) for each in listings if each.source == sources.LITELLM}
    through_litellm = sorted(of_litellm - {*known, "ollama"})
    table, disputes = merge.merged(listings, {*known, *through_litellm})
    files = {
        FOLDER / "hosts.json.gz": hosts_text(known, through_litellm),
        FOLDER / "models.txt.gz": models_text(table),
    }
    old = {path: _read(path) if path.exists() else "" for path in files}

    print("Where the sources disagree:", *disputes, sep="\n  ")
    print("What changed:", *changes(old, files), sep="\n  ")
    counts = Counter(line.split()[0] for line in disputes).most_common()
    print("Disagreements:", ", ".join(f"{count} on {name}" for name, count in counts))
    left_out = sorted({hosts.name_of(each.host) for each in listings} - {*table, "ollama"})
    print("Hosts that no backend reaches by name:", ", ".join(left_out))
    models = sum(len(found) for host, found in table.items() if "*" not in host)
    print(f"{models} models at {len(known)} hosts, in {sum(map(len, files.values()))} bytes")
    if check and old != files:
        raise SystemExit("the catalogue is not what its sources give: run `nox -s catalogue`")
    for path, text in files.items() if not check else ():
        path.write_bytes(gzip.compress(text.encode(), mtime=0))


def _read(path: Path) -> str:
    return gzip.decompress(path.read_bytes()).decode()


def hosts_text(known: dict[str, hosts.Host], through_litellm: list[str]) -> str:
    spellings = dict(sorted(hosts.SPELLINGS.items()))
    tables = {"hosts": known, "spellings": spellings, "through_litellm": through_litellm}
    return json.dumps({"credit": _CREDIT, **tables})


def models_text(table: merge.Table) -> str:
    lines = [f"Models by host, in the form that this package describes.\n{_CREDIT}"]
    for host, found in sorted(table.items()):
        alike = defaultdict(list)
        for id, entry in sorted(found.items()):
            alike[_columns(entry)].append(id)
        lines += [f"[{host}]", *(" ".join([columns, *ids]) for columns, ids in alike.items())]
    return "\n".join([*lines, "[]\n"])


def _columns(entry: Entry) -> str:
    facts = entry.facts
    flags = (key.upper() if facts[name] else key for key, name in FLAGS.items() if name in facts)
    efforts = "".join(key for key, name in EFFORTS.items() if name in facts.get("efforts", ()))
    if "efforts" in facts and not efforts:
        efforts = NO_EFFORTS
    columns = (
        facts.get("context_window"),
        facts.get("max_output_tokens"),
        "".join(flags),
        efforts + (THINKING_SWITCH if "chat_effort" in facts else ""),
        next((key for key, api in PROTOCOLS.items() if api == entry.api), None),
    )
    return " ".join(str(each or "-") for each in columns)


def changes(old: dict[Path, str], new: dict[Path, str]) -> Iterator[str]:
    before, after = (_items(*texts.values()) for texts in (old, new))
    for name in sorted(before.keys() | after.keys()):
        was, now = before.get(name), after.get(name)
        if was is None or now is None:
            yield f"{'added' if was is None else 'removed'} {name}"
        else:
            for fact in sorted(was.keys() | now.keys()):
                if was.get(fact) != now.get(fact):
                    yield f"{fact} of {name}: {was.get(fact)} is now {now.get(fact)}"


def _items(hosts_json: str, text: str) -> dict[str, dict[str, object]]:
    """The hosts and models in the text of the two files."""
    items: dict[str, dict[str, object]] = {
        name: {"row": row} for name, row in json.loads(hosts_json or "{}").get("hosts", {}).items()
    }
    for host, lines in re.findall(r"(?m)^\[([^*\n]+)\]\n((?:[^[].*\n)*)", text):
        for id, entry in catalogue.parsed(lines).items():
            items[f"{host}:{id}"] = {**entry.facts, "protocol": entry.api}
    return items


if __name__ == "__main__":
    main()
