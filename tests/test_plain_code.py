"""A choice is written as a conditional, and never as a product with a truth value."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
TRUTH_FUNCTIONS = {"bool", "any", "all", "isinstance"}


def is_a_condition(node):
    match node:
        case ast.Compare() | ast.BoolOp() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.Call(func=ast.Name(id=name)):
            return name in TRUTH_FUNCTIONS
    return False


def factors(node):
    match node:
        case ast.BinOp(op=ast.Mult()):
            return node.left, node.right
        case ast.AugAssign(op=ast.Mult()):
            return (node.value,)
    return ()


def lines_that_multiply_by_a_condition(source):
    nodes = ast.walk(ast.parse(source))
    return [node.lineno for node in nodes if any(map(is_a_condition, factors(node)))]


@pytest.mark.parametrize(
    "line",
    [
        "'s' * (count != 1)",
        "(not over) * [key]",
        "height * (out or legend)",
        "f'{note * bool(note)}'",
        "[draws] * any(drawn)",
        "aside *= not ahead",
    ],
)
def test_each_obvious_form_is_found(line):
    assert lines_that_multiply_by_a_condition(f"width = 2 * len(keys)\n{line}") == [2]


@pytest.mark.parametrize("folder", ["companion", "hw", "ui", "deploy"])
def test_nothing_is_multiplied_by_a_condition(folder):
    files = sorted((ROOT / folder).rglob("*.py"))
    found = [
        f"{file.relative_to(ROOT)}:{line}"
        for file in files
        for line in lines_that_multiply_by_a_condition(file.read_bytes())
    ]
    assert files
    assert found == []
