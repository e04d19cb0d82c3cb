"""What the tests themselves must keep to."""

import ast
from pathlib import Path


def test_no_refusal_goes_unnamed():
    """`refused` checks only that a reply is private, so its words must be looked at."""
    bare = [
        f"{path.name}:{node.lineno}"
        for path in Path(__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Expr | ast.Assert)
        and isinstance(call := node.value if isinstance(node, ast.Expr) else node.test, ast.Call)
        and getattr(call.func, "id", "") == "refused"
    ]
    assert bare == []
