"""The public API is where the docs say, and each of its names is there and is documented."""

import re
import subprocess
import sys
from importlib import import_module

import griffe
import pytest

from scripts.shell import ROOT

PUBLIC = [
    "reins",
    "reins.backend",
    "reins.events",
    "reins.otel",
    "reins.rulebook",
    "reins.testing",
    "reins.testing.voice",
    "reins.wire",
    "reins.wire.lifter",
    "reins.wire.lifter.parts",
    "reins_fetch",
    "reins_litellm",
    "reins_sdk",
]


@pytest.fixture(scope="module")
def modules():
    """Each module that has an `__all__`, by name."""
    packages = sorted(ROOT.glob("packages/*/src/*/__init__.py"), key=lambda path: path.parent.name)
    loader = griffe.GriffeLoader(search_paths=[path.parents[1] for path in packages])
    loaded = [loader.load(path.parent.name, try_relative_path=False) for path in packages]
    loader.resolve_aliases(external=False)
    return {each.path: each for package in loaded for each in walk(package) if each.exports}


def walk(module):
    yield module
    for member in module.members.values():
        if isinstance(member, griffe.Module):
            yield from walk(member)


def undocumented(item):
    """`item` and its methods, less those with a docstring of their own or of what they override."""
    if not item.docstring:
        yield item.path
    if not item.is_class:
        return
    for name, member in item.all_members.items():
        # What pytest collects from a conformance suite is named for what it checks.
        if name.startswith(("_", "test_", "pytest_")):
            continue
        if member.is_class:
            yield from undocumented(member)
        elif member.is_function or "property" in member.labels:
            versions = [each.members[name] for each in (item, *item.mro()) if name in each.members]
            if not any(each.docstring for each in versions):
                yield member.path


def test_only_the_public_modules_have_an_all(modules):
    assert sorted(modules) == PUBLIC


@pytest.mark.parametrize("path", PUBLIC)
def test_each_public_name_can_be_imported(path):
    module = import_module(path)
    assert [name for name in module.__all__ if not hasattr(module, name)] == []


@pytest.mark.parametrize("path", PUBLIC)
def test_each_public_name_and_method_has_a_docstring(modules, path):
    module = modules[path]
    assert module.docstring
    assert [each for name in module.exports for each in undocumented(module[name])] == []


def names_in(markdown):
    code = re.findall(r"(?s)```.*?```|`[^`\n]+`", re.sub(r"(?s)<!--.*?-->", "", markdown))
    return set(re.findall(r"\w+", " ".join(code)))


@pytest.mark.parametrize("path", PUBLIC)
def test_each_public_name_is_on_a_written_page(path):
    pages = [page.read_text() for page in ROOT.glob("docs/*.md")]
    named = set().union(*(names_in(page) for page in pages if "<!-- Generated" not in page))
    assert set(import_module(path).__all__) - named == set()


def test_a_name_counts_only_as_code_that_a_reader_sees():
    page = "Prose, `a.b`\n<!-- setup\n`hidden`\n-->\n```python\nc()\n```"
    assert names_in(page) == {"a", "b", "python", "c"}


def test_a_missing_docstring_is_found():
    source = """
    class Base:
        def told(self): 'Told.'
        def untold(self): ...
    class Model(Base):
        def told(self): ...
        @property
        def text(self): ...
    """
    with griffe.temporary_visited_package("pkg", {"__init__.py": source}) as package:
        found = set(undocumented(package["Model"]))
    assert found == {"pkg.Model", "pkg.Model.untold", "pkg.Model.text"}


def test_lowering_loads_nothing_that_only_sending_needs():
    program = """
import sys, reins, reins_fetch
model = reins_fetch.anthropic("claude-opus-5", api_key=None)
model.to_request(reins.Timeline([reins.user_message("Hello.")]))
print(*{"asyncio", "httpx", "sqlite3", "click", "opentelemetry"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []


def test_the_manual_lists_the_public_modules():
    section = (ROOT / "docs/architecture.md").read_text().partition("## The public API")[2]
    assert re.findall(r"`(reins[\w.]*)`", section.partition("All else")[0]) == PUBLIC
