"""What docs/architecture.md claims of the layout, beyond the layers that import-linter holds."""

import ast
import re
import tomllib
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from inspect import ismodule
from pathlib import Path

import pytest

import reins
from reins.events.apis import BUILT_IN
from scripts.shell import ROOT

CORE = Path(reins.__file__).parent
SHARED = ("reins.protocols.claude_shared", "reins.protocols.openai_shared", "reins.rulebook")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("reins"):
            yield from ((node.module, each.name) for each in node.names)
        elif isinstance(node, ast.Import):
            yield from ((each.name, None) for each in node.names if each.name.startswith("reins."))


def names_used(path):
    """What `path` imports, and what it takes from a module so imported, as in `parts.media`."""
    imported = list(imports(path))
    yield from imported
    values = {name: getattr(import_module(module), name, None) for module, name in imported if name}
    for node in ast.walk(ast.parse(path.read_text())):
        match node:
            case ast.Attribute(ast.Name(name), attribute) if ismodule(values.get(name)):
                yield values[name].__name__, attribute


def strings(path):
    nodes = ast.walk(ast.parse(path.read_text()))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def test_protocols_use_only_public_names_and_shared_folders():
    private = [
        f"{path.relative_to(CORE)}: {module}.{name}"
        for path in CORE.glob("protocols/*/*.py")
        for module, name in names_used(path)
        if not module.startswith((f"reins.protocols.{path.parent.name}", *SHARED))
        and name not in getattr(import_module(module), "__all__", ())
    ]
    assert private == []


@pytest.mark.parametrize("api", BUILT_IN)
def test_core_spells_a_protocol_in_one_file_outside_its_folder(api):
    outside = (path for path in CORE.rglob("*.py") if path.parent.name != api.replace("-", "_"))
    assert [path for path in outside if api in strings(path)] == [CORE / "events/apis.py"]


def test_arrange_and_the_driver_name_no_protocol():
    paths = [*CORE.glob("arrange/*.py"), *CORE.glob("window/*.py"), CORE / "pipeline/lower.py"]
    assert [path for path in paths if "reins.events.apis" in dict(imports(path))] == []


@pytest.mark.parametrize(
    "layer",
    ["rulebook", "contract", "schemas", "arrange", "wire", "window", "pipeline", "protocols"],
)
def test_lowering_and_decoding_import_nothing_that_does_io(layer):
    imported = set()
    for path in (CORE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                imported.update(each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    does_io = r"(asyncio|socket|ssl|http|httpx2?|aiohttp|urllib\.request|os|pathlib|subprocess)\b"
    assert imported
    assert [name for name in imported if re.match(does_io, name)] == []


def test_each_file_that_the_page_names_is_there():
    page = (ROOT / "docs/architecture.md").read_text()
    named = set(re.findall(r"`([\w/]+\.py)`", page))
    assert len(named) > 10
    assert [name for name in named if not ((CORE / name).exists() or (ROOT / name).exists())] == []


def test_the_page_lists_the_layers_as_import_linter_holds_them():
    page = (ROOT / "docs/architecture.md").read_text()
    rows = re.findall(r"(?m)^\| (`.*?) \|", page.partition("## The layers")[2].partition("##")[0])
    contract = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    held = [layer.strip("()") for layer in contract["contracts"][0]["layers"]]
    assert re.findall(r"`(\w+)`", " ".join(rows)) == held[::-1]
    assert sorted(held) == sorted(path.parent.name for path in CORE.glob("*/__init__.py"))


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and for annotations count too. Packages are left out."""
    paths = {
        ".".join(("reins", *path.relative_to(CORE).with_suffix("").parts)): path
        for path in CORE.rglob("*.py")
    }
    uses = {
        name: {each for module, leaf in imports(path) for each in (module, f"{module}.{leaf}")}
        & paths.keys()
        for name, path in paths.items()
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        pytest.fail(" <- ".join(error.args[1]))
