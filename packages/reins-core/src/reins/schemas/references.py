"""Follows the references of a schema, and measures it as providers do."""

from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter

from reins.contract.errors import LoweringError
from reins.events.json import json_text
from reins.schemas.tree import DEFINITIONS, IN_PLACE, Changes, Schema, copied

# References that may be followed for one value, and how many of them in a row.
_MOST_FOLLOWED, _LONGEST_CHAIN = 2000, 32
_DEEPEST_INLINED = 40

Nodes = Callable[[Schema], Iterator[Schema]]


def name_in(node: Schema) -> str:
    return str(node["$ref"]).removeprefix(DEFINITIONS)


def body(node: Schema) -> Iterator[Schema]:
    """The nodes of a schema, without its definitions."""
    return node.walk("$defs".__ne__)


def in_place(node: Schema) -> Iterator[Schema]:
    return node.walk(IN_PLACE.__contains__)


def names_in(node: Schema, nodes: Nodes = body) -> list[str]:
    return [name_in(each) for each in nodes(node) if "$ref" in each]


def in_order(root: Schema, nodes: Nodes = body) -> list[str]:
    """Each definition's name, after those that it uses. Raises `CycleError` if there is a loop."""
    uses = {name: names_in(each, nodes) for name, each in root.get("$defs", {}).items()}
    return list(TopologicalSorter(uses).static_order())


def loop_in(root: Schema, nodes: Nodes = body) -> Schema | None:
    """A definition that comes back to itself by way of `nodes`."""
    try:
        in_order(root, nodes)
    except CycleError as error:
        found: Schema = root["$defs"][error.args[1][0]]
        return found
    return None


def check_references(root: Schema) -> None:
    """Refuse references that never come to a value, or only after too many steps."""
    if (loop := loop_in(root, in_place)) is not None:
        raise LoweringError(f"the references at #{loop.at} go round in a circle")
    followed: dict[str, int] = {}
    chain: dict[str, int] = {}
    for name in in_order(root, in_place):
        uses = names_in(definition := root["$defs"][name], in_place)
        followed[name] = 1 + sum(followed[each] for each in uses)
        chain[name] = 1 + max((chain[each] for each in uses), default=0)
        if followed[name] > _MOST_FOLLOWED or chain[name] > _LONGEST_CHAIN:
            raise LoweringError(
                f"one value at #{definition.at} goes through more than {_MOST_FOLLOWED} "
                f"references, or more than {_LONGEST_CHAIN} in a row"
            )


def total(root: Schema, count: Callable[[Schema], int]) -> int:
    """The sum over a schema with no loop, as if every reference were written out."""
    sums: dict[str, int] = {}

    def sum_of(schema: Schema) -> int:
        return sum(count(x) + (sums[name_in(x)] if "$ref" in x else 0) for x in body(schema))

    for name in in_order(root):
        sums[name] = sum_of(root["$defs"][name])
    return sum_of(root)


def write_out(node: Schema, definitions: dict[str, Schema]) -> None:
    """Replace a node's reference by what it refers to."""
    target = copied(definitions[name_in(node)])
    del node["$ref"]
    node.require_too(target)


def inline(root: Schema, changes: Changes, spare: int = 0) -> int:
    """Write out references until they have added twice the schema's bytes, and `spare` more.

    One inside what it refers to stays. Gives how many of the spare bytes were used.
    """
    definitions = root.get("$defs", {})
    sizes = {name: len(json_text(each)) for name, each in definitions.items()}
    spare = 0 if loop_in(root) else spare  # No amount of room writes a loop out.
    room = 2 * len(json_text(root)) + spare if definitions else spare
    level: list[tuple[Schema, frozenset[str]]] = [(root, frozenset())]
    for _ in range(_DEEPEST_INLINED):  # By levels, so that the outermost get the room.
        below = []
        for node, inside in level:
            while "$ref" in node and (name := name_in(node)) not in inside and sizes[name] <= room:
                room, inside = room - sizes[name], inside | {name}
                write_out(node, definitions)
            below += [(x, inside) for key in node if key != "$defs" for x in node.under(key)]
        level = below
    for node in body(root):
        node.pop("discriminator", None)  # It names definitions that are gone.
        if "$ref" in node:
            changes.add(node.at, "a reference is too large or recursive to be written out")
    return max(0, spare - room)


def prune(root: Schema) -> None:
    """Leave out the definitions that nothing uses any more."""
    definitions, used, waiting = root.get("$defs", {}), set(), names_in(root)
    while waiting:
        if (name := waiting.pop()) not in used:
            used.add(name)
            waiting += names_in(definitions[name])
    if used:
        root["$defs"] = {name: each for name, each in definitions.items() if name in used}
    else:
        root.pop("$defs", None)


def shapes(node: Schema, definitions: dict[str, Schema]) -> Iterator[Schema]:
    """The alternatives for one value, with choices and references followed."""
    stack = [node]
    while stack:
        node = stack.pop()
        if "$ref" in node:
            stack.append(definitions[name_in(node)])
        elif (choice := node.get("anyOf") or node.get("oneOf")) and "properties" not in node:
            stack += reversed(choice)
        else:
            yield node


def _levels(node: Schema) -> int:
    """References are not followed, and each definition is counted on its own."""
    inside = (_levels(each) for key in node if key != "$defs" for each in node.under(key))
    own = ("object" in node.types) + max(inside, default=0)
    return max([own, *map(_levels, node.under("$defs"))])


def _characters(node: Schema) -> int:
    texts = (*node.get("properties", ()), *node.get("$defs", ()), *(node.literals or ()))
    return sum(len(str(each)) for each in texts)


def _longest_enum(root: Schema) -> int:
    enums = (node["enum"] for node in root.walk() if len(node.get("enum", ())) > 250)
    return max((sum(len(str(value)) for value in each) for each in enums), default=0)


def _optional(node: Schema) -> int:
    return len(node.get("properties", {}).keys() - node.get("required", ()))


MEASURES: dict[str, Callable[[Schema], int]] = {
    "levels of objects": _levels,
    "properties": lambda root: sum(len(node.get("properties", ())) for node in root.walk()),
    "enum values": lambda root: sum(len(node.get("enum", ())) for node in root.walk()),
    "characters in names and values": lambda root: sum(map(_characters, root.walk())),
    "characters in an enum of over 250 values": _longest_enum,
    "strict tools": lambda root: 1,
    "optional properties": lambda root: total(root, _optional),
    "unions": lambda root: total(root, lambda x: "anyOf" in x or type(x.get("type")) is list),
}
