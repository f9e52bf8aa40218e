"""Puts one schema in one `Form`. What it cannot say there, it allows, and never forbids."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from reins.events.json import Json, json_text
from reins.schemas import references
from reins.schemas.dialects import Form, NoSuchForm
from reins.schemas.drafts import read_schema
from reins.schemas.optional import require_all
from reins.schemas.references import MEASURES
from reins.schemas.reshape import WRAPPER, Shape
from reins.schemas.tree import (
    COMBINATORS,
    CONSTRAINTS,
    HOLDERS,
    OF_TYPE,
    TYPES,
    Changes,
    Schema,
    copied,
    step,
    type_of,
    words,
)

# They can allow properties that the object does not list, which closing it would shut out.
_ADDS_PROPERTIES = words("anyOf oneOf if dependentSchemas patternProperties")
_NAMES_PROPERTIES = words("""dependentRequired dependentSchemas patternProperties propertyNames
    if then else not enum const""")
# What the first allowed, the second would forbid if it stayed behind.
_GOES_WITH = {
    "patternProperties": ("additionalProperties",),
    "prefixItems": ("items",),
    "minContains": ("contains",),
    "if": ("then", "else"),
}
_SAYS_NOTHING = words("$schema $comment discriminator")
_LENGTHS = ("minLength", "maxLength", "minItems", "maxItems")
_LONGEST_NAME = 64


class Fitted(NamedTuple):
    schema: Schema
    changes: str
    reshaping: Shape | None
    spent: int
    """How many of the spare bytes it took."""


def fit(given: Json, form: Form, *, is_tool: bool, spare: int = 0) -> Fitted:
    """`spare` is more room to write references out in. Only an enforced form has `NoSuchForm`."""
    changes = Changes()
    root = read_schema(given, changes)
    references.check_references(root)
    return _Fitter(root, form, changes).fit(is_tool, spare)


class _Fitter:
    def __init__(self, root: Schema, form: Form, changes: Changes) -> None:
        self.root, self.form, self.changes = root, form, changes
        self.definitions: dict[str, Schema] = root.get("$defs", {})
        self.described: set[str] = set()

    def fit(self, is_tool: bool, spare: int) -> Fitted:
        form, root = self.form, self.root
        if is_tool or form.object_at_the_top or form.closed:
            self._open_top()
        if form.closed or form.inlined or not is_tool:
            self._require_tags()
        spent = references.inline(root, self.changes, spare) if form.inlined else 0
        is_plain = root.types == ["object"] and root.keys().isdisjoint(form.not_at_the_top)
        wrapped = form.object_at_the_top and not (is_tool or is_plain)
        if wrapped:
            root = self._wrap()
        elif is_tool:
            root["type"] = "object"
            self._flatten()
        names = self._stand_ins() if form.property_characters else {}
        references.prune(root)
        self._check_loops()
        self._fit_nodes()
        if is_tool and form.object_at_the_top:
            root.setdefault("properties", {})
        references.prune(root)
        has_optional = form.all_required and require_all(root, self.changes)
        for measure, most in form.limits:
            if MEASURES[measure](root) > most:
                raise NoSuchForm(root, f"more than {most} {measure}")
        reshaped = names or wrapped or has_optional
        shape = Shape(root, names, wrapped) if reshaped else None
        return Fitted(root, str(self.changes), shape, spent)

    def _open_top(self) -> None:
        """pydantic writes a recursive model as a reference, and Zod as an `allOf` of one."""
        root = self.root
        if root.get("properties") == {} and not root.keys().isdisjoint(("$ref", "allOf")):
            del root["properties"]
        self._merge_lone_part(root)
        while "$ref" in root:
            references.write_out(root, self.definitions)
        if "properties" in root and "type" not in root:
            self.changes.add("", "it is typed as an object")
            root["type"] = "object"

    def _require_tags(self) -> None:
        """`discriminator` requires its tag, even one with a default, but no grammar heeds it."""
        for union in (node for node in self.root.walk() if type(node.get("discriminator")) is dict):
            tag = str(union["discriminator"].get("propertyName"))
            for shape in references.shapes(union, self.definitions):
                required = shape.get("required", ())
                if tag in shape.get("properties", ()) and tag not in required:
                    shape["required"] = [tag, *required]

    def _merge_lone_part(self, node: Schema) -> None:
        if len(node.get("allOf", ())) == 1:
            node.require_too(node.pop("allOf")[0])

    def _wrap(self) -> Schema:
        self.changes.add("", f"the answer is asked for as the `{WRAPPER}` of an object")
        inner = self.root
        kept = {key: inner.pop(key) for key in ("$schema", "$defs") if key in inner}
        wrapper = {"type": "object", "properties": {WRAPPER: inner}, "required": [WRAPPER]}
        self.root = Schema("", wrapper | {"additionalProperties": False} | kept)
        return self.root

    def _flatten(self) -> None:
        """List the properties of every shape at the top, and describe the choice."""
        root = self.root
        keys = [key for key in self.form.not_at_the_top if key in root]
        if not keys:
            return
        if self.form.closed:
            raise NoSuchForm(root, f"`{keys[0]}`")
        found: dict[str, dict[str, Schema]] = {}
        stack = [each for key in COMBINATORS for each in root.under(key)][::-1]
        while stack:
            shape = stack.pop()
            for name, each in shape.get("properties", {}).items():
                found.setdefault(name, {}).setdefault(json_text(each), each)
            stack += [each for key in COMBINATORS for each in shape.under(key)][::-1]
            if "$ref" in shape:
                stack.append(self.definitions[references.name_in(shape)])
        properties = {}
        for name, forms in found.items():
            first, *others = options = copied(list(forms.values()))
            properties[name] = Schema(first.at, {"anyOf": options}) if others else first
        root["properties"] = properties | root.get("properties", {})
        # The description must not name definitions that are left out later.
        choice = Schema("", {key: copied(root[key]) for key in keys} | {"$defs": self.definitions})
        references.inline(choice, Changes())
        root.update({key: choice[key] for key in keys})
        self.changes.describe(root, keys + [key for key in root if key == "unevaluatedProperties"])

    def _stand_ins(self) -> dict[str, str]:
        """Rename the properties at the top whose names are illegal. Gives each one's new name."""
        root, illegal = self.root, f"[^{self.form.property_characters}]"
        properties = root.get("properties", {})
        names: dict[str, str] = {}
        taken = {*properties, *root.get("required", ())}
        for name, node in properties.items():
            if not 0 < len(name) <= _LONGEST_NAME or re.search(illegal, name):
                stand_in = stem = re.sub(illegal, "_", name)[:_LONGEST_NAME] or "_"
                number = len(names) + 1
                while stand_in in taken:
                    number += 1
                    stand_in = f"{stem[: _LONGEST_NAME - 8]}_{number}"
                taken.add(stand_in)
                names[name] = stand_in
                node.say(f"(stands for {json_text(name)})")
                self.changes.add(step(root.at, "properties", name), f"sent as {stand_in!r}")
        if names:
            if self.form.closed:
                self._check_closable(root)
            self._describe(root, [key for key in root if key in _NAMES_PROPERTIES])
            root["properties"] = {names.get(name, name): x for name, x in properties.items()}
            if "required" in root:
                root["required"] = [names.get(name, name) for name in root["required"]]
        return names

    def _check_loops(self) -> None:
        if not self.form.loops and (loop := references.loop_in(self.root)) is not None:
            raise NoSuchForm(loop, "a definition that holds itself")
        if not self.form.required_loops and (
            loop := references.loop_in(self.root, _required_nodes)
        ):
            raise NoSuchForm(loop, "a definition that requires itself")

    def _fit_nodes(self) -> None:
        form = self.form
        counts_items = any("unevaluatedItems" in node for node in self.root.walk())
        for node in self.root.walk():
            if form.closed or form.inlined:
                self._merge_lone_part(node)
            if form.closed:
                self._close(node)
            self._fit_keywords(node)
            if form.closed:
                self._check_typed(node)
            if form.typed_literals or form.explicit_types or form.inlined:
                _type_literals(node)
            if form.single_types and len(types := node.types) > 1:
                del node["type"]
                if "anyOf" in node:
                    self.changes.add(node.at, "`type` beside `anyOf` is left out")
                else:
                    node["anyOf"] = [_part(node, name) for name in types]
            if form.array_items and "array" in node.types and "items" not in node:
                node["items"] = Schema(node.at)
                if counts_items:
                    self.changes.add(node.at, "`items` is added, which `unevaluatedItems` heeds")
            if form.lone_references and "$ref" in node and len(node) > 1:
                alone = Schema(node.at, {"$ref": node.pop("$ref")})
                node.require_too(Schema(node.at, {"anyOf": [alone]}))
            if form.explicit_types:
                self._make_types_explicit(node)
        # `unevaluated…` would now forbid what the described keywords allowed.
        for node in self.root.walk() if self.described & HOLDERS else ():
            self._describe(node, [key for key in node if key.startswith("unevaluated")])

    def _rejects(self, key: str) -> bool:
        keywords = self.form.keywords
        return key in self.form.without or (keywords is not None and key not in keywords)

    def _fit_keywords(self, node: Schema) -> None:
        """Respell the keywords that the form lacks, and describe those that cannot be."""
        # Under these keywords, a schema that allows more can make the whole allow less.
        upset = [
            key
            for key in ("oneOf", "not", "if")
            if any({*self._unsupported(x)} - {"const"} for y in node.under(key) for x in y.walk())
        ]
        if self._rejects("const") and "const" in node and "enum" not in node:
            node["enum"] = [node.pop("const")]
            _type_literals(node)
        if (self._rejects("oneOf") or "oneOf" in upset) and "oneOf" in node and "anyOf" not in node:
            if "discriminator" not in node:  # Its shapes exclude each other, so nothing changes.
                self.changes.add(node.at, "`oneOf` is written as `anyOf`")
            node["anyOf"] = node.pop("oneOf")
        if self._rejects("prefixItems") and "prefixItems" in node:
            self._loosen_tuple(node)
        for key in [key for key in node if self._rejects(key)]:
            says_nothing = key in _SAYS_NOTHING or (key == "title" and self.form.ignores_others)
            if says_nothing or (key == "default" and node[key] is None):
                del node[key]
                if key == "default":
                    node.defaults_to_null = True
        self._describe(node, self._unsupported(node) + [key for key in upset if key in node])

    def _unsupported(self, node: Schema) -> list[str]:
        form = self.form
        keys = [key for key in node if self._rejects(key)]
        if form.ignores_others and node is self.root and node.get("additionalProperties") is False:
            keys.remove("additionalProperties")
        if form.formats is not None and node.get("format") not in {None, *form.formats}:
            keys.append("format")
        if form.most_min_items is not None and node.get("minItems", 0) > form.most_min_items:
            keys.append("minItems")
        if form.most_repeats is not None:
            keys += [key for key in _LENGTHS if node.get(key, 0) > form.most_repeats]
        if form.bad_patterns:
            for key in ("pattern", "patternProperties"):
                patterns = [node.get(key, "")] if key == "pattern" else node.get(key, ())
                if any(re.search(form.bad_patterns, x.replace("\\\\", "_")) for x in patterns):
                    keys.append(key)
        if form.single_types and not all(isinstance(each, str) for each in node.get("enum", ())):
            keys.append("enum")
        for key in ("enum", "const") if form.closed else ():
            values = node.get(key, [None]) if key == "enum" else [node.get(key)]
            if not values or any(isinstance(each, dict | list) for each in values):
                keys.append(key)
        return keys

    def _describe(self, node: Schema, keys: list[str]) -> None:
        others = [other for key in keys for other in _GOES_WITH.get(key, ())]
        keys = [*keys, *(key for key in others if key in node)]
        self.described.update(keys)
        self.changes.describe(node, list(dict.fromkeys(keys)))

    def _loosen_tuple(self, node: Schema) -> None:
        """Allow at every position what the tuple allows at any."""
        options = list(node["prefixItems"])
        if node.get("maxItems", len(options) + 1) > len(options):
            options.append(node.get("items", Schema(node.at)))
        first, *others = options = copied(list({json_text(x): x for x in options}.values()))
        self.changes.describe(node, ["prefixItems"])
        node["items"] = Schema(node.at, {"anyOf": options}) if others else first

    def _close(self, node: Schema) -> None:
        if "$ref" in node and len(CONSTRAINTS.intersection(node)) > 1:
            beside = [key for key in node if key in CONSTRAINTS and key != "$ref"]
            if not _ADDS_PROPERTIES.union(OF_TYPE["object"], ["allOf"]).isdisjoint(beside):
                raise NoSuchForm(node, "a second shape beside `$ref`")
            self.changes.describe(node, beside)
        if "allOf" in node or ("anyOf" in node and "oneOf" in node):
            raise NoSuchForm(node, "several shapes that must all match")
        if "object" in node.types or "properties" in node:
            self._check_closable(node)
            node.setdefault("properties", {})
            node["additionalProperties"] = False
            node.pop("unevaluatedProperties", None)
        elif "additionalProperties" in node or "required" in node:
            self._describe(node, [key for key in node if key in OF_TYPE["object"]])

    def _check_closable(self, node: Schema) -> None:
        listed = node.get("properties", {})
        # An object that lists properties, and does not mention others, expects no others.
        expects_others = not listed and not (node is self.root and "properties" in node)
        others = node.get("additionalProperties", node.get("unevaluatedProperties", expects_others))
        if others is not False or node.get("minProperties", 0) > len(listed):
            raise NoSuchForm(node, "an open object")
        if not _ADDS_PROPERTIES.isdisjoint(node) or not listed.keys() >= {
            *node.get("required", ())
        }:
            raise NoSuchForm(node, "properties that its object does not list")

    def _check_typed(self, node: Schema) -> None:
        if node.keys().isdisjoint(("type", "$ref", "enum", "const", "anyOf")):
            raise NoSuchForm(node, "a value of any type")
        if "array" in node.types and "items" not in node:
            raise NoSuchForm(node, "an array of any values")

    def _make_types_explicit(self, node: Schema) -> None:
        if "anyOf" in node and "type" in node:
            types = node.types
            del node["type"]
            for each in node["anyOf"]:
                if "$ref" in each or not (shared := _shared(types, each.types or list(TYPES))):
                    self.changes.add(node.at, "`type` beside `anyOf` is left out")
                else:
                    each.set_types(shared)
        members = filter(None, (*node.under("items"), *node.under("additionalProperties")))
        for each in (*node.under("properties"), *node.under("anyOf"), *members):
            self._merge_lone_part(each)
            self._fit_keywords(each)
            _type_literals(each)
            if each.keys().isdisjoint(("type", "anyOf", "$ref")):
                each["anyOf"] = [_part(each, name) for name in TYPES if name != "integer"]


def _required_nodes(root: Schema) -> Iterator[Schema]:
    stack = [root]
    while stack:
        yield (node := stack.pop())
        required = node.get("required", ())
        stack += [x for name, x in node.get("properties", {}).items() if name in required]
        stack += [x for key in (*COMBINATORS, "items", "prefixItems") for x in node.under(key)]


def _type_literals(node: Schema) -> None:
    if node.literals and node.keys().isdisjoint(("type", "anyOf", "$ref")):
        types = list(dict.fromkeys(map(type_of, node.literals)))
        if {"object", "array"}.isdisjoint(types):
            node.set_types([x for x in types if not (x == "integer" and "number" in types)])


def _shared(types: list[str], others: list[str]) -> list[str]:
    shared = [each for each in types if each in others]
    both_numeric = all({"integer", "number"}.intersection(each) for each in (types, others))
    return shared + ["integer"] * (both_numeric and {"integer", "number"}.isdisjoint(shared))


def _part(node: Schema, name: str) -> Schema:
    """Take from `node` what it says of one type."""
    keys = [key for key in node if key in OF_TYPE.get(name, ())]
    return Schema(node.at, {"type": name} | {key: node.pop(key) for key in keys})
