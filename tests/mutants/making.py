"""Which code is mutated, and the mutants that mutmut's operators make of it."""

from difflib import unified_diff
from typing import NamedTuple

import libcst as cst
import libcst.matchers as m
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

_SCREENS = ("ui/screens/history/settle.py", "ui/screens/history/part_payment.py")
AREAS = {
    "money": (
        *("companion/base/money.py", "companion/engine/stakes.py", "companion/evening/pot.py"),
        *("companion/store/tables/payments.py", *_SCREENS),
    ),
    "nights": ("companion/evening/nights/", "companion/table/host.py"),
    "store": ("companion/store/", "companion/exchange/"),
    "board": ("ui/web/",),
}

# Every string is mutated by adding to it. A change of its case would only repeat that, and in SQL
# it would change nothing.
_OPERATORS = [
    (kind, mutate)
    for kind, name, mutate in mutation_operators
    if name not in ("string.lower", "string.upper")
]
_ALIAS = m.Assign([m.AssignTarget(m.Name(m.MatchRegex(r"_?[A-Z][a-z]\w*")))], m.Subscript())
_TYPES = m.Annotation() | _ALIAS | m.Assign(value=m.Call(m.Name("TypeVar")))
# No mutant may listen anywhere but where its test says.
_ADDRESS = m.FunctionDef(m.Name("listen")) | m.Assign([m.AssignTarget(m.Name("PORT"))])
# Of the screens only the logic is mutated, and not a statement that places or colours something.
_LOOKS = m.Name("theme") | m.Name("FILL") | m.Name(m.MatchRegex(r"_\w+_(WIDTH|HEIGHT)"))


class Mutant(NamedTuple):
    path: str
    lines: range | None  # It has none if it runs when the module is imported.
    module: cst.Module
    old: cst.CSTNode
    new: cst.CSTNode

    @property
    def code(self):
        return self.module.deep_replace(self.old, self.new).code

    @property
    def diff(self):
        both = self.module.code.splitlines(), self.code.splitlines()
        return "\n".join(unified_diff(*both, self.path, "mutant", n=0, lineterm=""))


def area_of(path):
    return next((area for area, starts in AREAS.items() if path.startswith(starts)), None)


def mutated_files(tree):
    paths = (file.relative_to(tree).as_posix() for file in tree.rglob("*.py"))
    return sorted(filter(area_of, paths))


def mutants_of(tree, path):
    wrapper = MetadataWrapper(cst.parse_module((tree / path).read_text("utf-8")))
    places = wrapper.resolve(PositionProvider)

    def within(node, statement, is_called):
        if isinstance(node, cst.BaseStatement):
            statement = node
        if _is_left_alone(node, path):
            return
        for kind, mutate in _OPERATORS:
            for new in mutate(node) if isinstance(node, kind) else ():
                last = places.get(node, places[statement]).end.line
                lines = range(places[statement].start.line, last + 1) if is_called else None
                yield Mutant(path, lines, wrapper.module, node, new)
        body = node.body if isinstance(node, cst.FunctionDef) else None
        for child in node.children:
            yield from within(child, statement, is_called or child is body)

    return list(within(wrapper.module, None, is_called=False))


def _is_left_alone(node, path):
    if path in _SCREENS and isinstance(node, cst.SimpleStatementLine) and m.findall(node, _LOOKS):
        return True
    may_match = isinstance(node, cst.Annotation | cst.Assign | cst.FunctionDef)
    return may_match and m.matches(node, _TYPES | _ADDRESS)
