"""The public names of `bot` and `rules`, as a listing, and what the running code lacks of one.

A listing has a line for each module, and under it an indented line for each name:

    rules.core.dice
      LIMIT
      Colour.RED = 'red'
      async roll(dice, *, comment=...)
"""

import ast
import dataclasses
import importlib
import inspect
import pkgutil
import re
import textwrap
from enum import Enum
from functools import cache
from inspect import Parameter

from pydantic import BaseModel

PACKAGES = ("bot", "rules")

_LINE = re.compile(r"(?P<wait>async )?(?P<name>[\w.]+)(?P<call>\(.*\))?(?: = (?P<value>.+))?")
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
_FIELD = object()  # Stands for what only an instance has.


def listing():
    lines = []
    for module in _modules():
        lines.append(module.__name__)
        for name in sorted(_public_names(module)):
            value = getattr(module, name)
            lines.append(f"  {_line(name, value)}")
            if inspect.isclass(value) and value.__module__ == module.__name__:
                members = sorted(_public_members(value))
                lines += [f"  {_line(f'{name}.{one}', _member(value, one))}" for one in members]
    return "\n".join(lines) + "\n"


def breaches(pinned):
    """Each way in which a caller who relies on the listing would now fail."""
    for block in re.split(r"\n(?! )", pinned.strip()):
        path, *lines = (line.strip() for line in block.splitlines())
        try:
            module = importlib.import_module(path)
        except ModuleNotFoundError:
            yield f"{path} is gone"
            continue
        for line in map(_LINE.fullmatch, lines):
            yield from (f"{path}.{line['name']} {fault}" for fault in _faults(module, line))


def call_faults(old, new):
    """Why some call that fitted the old signature does not fit the new."""
    before, after = (list(one.parameters.values()) for one in (old, new))
    places = [one for one in after if one.kind in _POSITIONAL]
    kept = set()
    for place, was in enumerate(before):
        if was.kind in _VARIADIC:
            now = next((one for one in after if one.kind is was.kind), None)
        elif was.kind is Parameter.POSITIONAL_ONLY:
            now = places[place] if place < len(places) else None
        else:
            now = new.parameters.get(was.name)
        if now is None:
            yield f"lost `{was.name}`"
            continue
        kept.add(now.name)
        if was.kind is Parameter.VAR_POSITIONAL:
            moved = len(places) != place
        else:
            moved = was.kind in _POSITIONAL and places[place : place + 1] != [now]
        if moved:
            yield f"moved `{was.name}`"
        if now.kind is Parameter.POSITIONAL_ONLY and was.kind is not now.kind:
            yield f"no longer takes `{was.name}` by name"
        if _is_required(now) and not _is_required(was):
            yield f"now requires `{was.name}`"
    yield from (f"now requires `{p.name}`" for p in after if _is_required(p) and p.name not in kept)


def signature_from(text):
    """The signature written as `(a, b=..., *, c)`."""
    return inspect.signature(eval(f"lambda {text[1:-1]}: None"))


def _faults(module, line):
    name, _, member = line["name"].partition(".")
    try:
        value = getattr(module, name)
        value = _member(value, member) if member else value
    except AttributeError:
        yield "is gone"
        return
    if line["value"] and repr(getattr(value, "value", value)) != line["value"]:
        yield f"is no longer {line['value']}"
    if line["call"] and not callable(value):
        yield "can no longer be called"
    elif line["call"]:
        if inspect.iscoroutinefunction(value) != bool(line["wait"]):
            yield "is no longer async" if line["wait"] else "is now async"
        yield from call_faults(signature_from(line["call"]), _signature(value))


def _is_required(parameter):
    return parameter.default is Parameter.empty and parameter.kind not in _VARIADIC


def _modules():
    paths = list(PACKAGES)
    for package in map(importlib.import_module, PACKAGES):
        found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        paths += [one.name for one in found if "._" not in one.name]
    return map(importlib.import_module, sorted(paths))


def _public_names(module):
    """What it defines or lists in `__all__`, and not what it merely imports."""
    names = {*getattr(module, "__all__", ()), *_defined_in(ast.parse(inspect.getsource(module)))}
    return {name for name in names if not name.startswith("_")}


def _defined_in(block):
    for statement in block.body:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield statement.name
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = getattr(statement, "targets", None) or [statement.target]
            yield from (n.id for one in targets for n in ast.walk(one) if _is_set(n, ast.Name))


def _is_set(node, kind):
    return isinstance(node, kind) and isinstance(node.ctx, ast.Store)


def _is_ours(value):
    return (getattr(value, "__module__", None) or "").partition(".")[0] in PACKAGES


@cache
def _declared(cls):
    """The names that a class's own source gives to it or to its instances."""
    [body] = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    assigned = (node for node in ast.walk(body) if _is_set(node, ast.Attribute))
    on_self = (one.attr for one in assigned if getattr(one.value, "id", "") == "self")
    return {*_defined_in(body), *on_self}


def _members(cls):
    return {name for base in cls.__mro__ if _is_ours(base) for name in _declared(base)}


def _public_members(cls):
    """Inherited ones count too, but a model's fields are all in its signature already."""
    fields = cls.model_fields if issubclass(cls, BaseModel) else ()
    return {
        name
        for name in _members(cls)
        if not name.startswith("_") and name not in fields and name != "model_config"
    }


def _member(cls, name):
    if not hasattr(cls, name) and inspect.isclass(cls) and name in _members(cls):
        return _FIELD
    return getattr(cls, name)


def _line(name, value):
    if isinstance(value, Enum) and name == f"{type(value).__name__}.{value.name}":
        return f"{name} = {value.value!r}"
    if not _has_our_signature(value):
        return name
    bare = [
        Parameter(one.name, one.kind, default=one.empty if one.default is one.empty else ...)
        for one in _signature(value).parameters.values()
    ]
    call = str(inspect.Signature(bare)).replace("=Ellipsis", "=...")
    return f"{'async ' * inspect.iscoroutinefunction(value)}{name}{call}"


def _has_our_signature(value):
    """A library's signatures are not ours to promise."""
    if not _is_ours(value):
        return False
    if not inspect.isclass(value):
        return inspect.isroutine(inspect.unwrap(value))
    generated = dataclasses.is_dataclass(value) or hasattr(value, "_fields")
    return generated or issubclass(value, BaseModel) or "__init__" in _members(value)


def _signature(value):
    if not (inspect.isclass(value) and issubclass(value, BaseModel)):
        return inspect.signature(value)
    return inspect.Signature(
        Parameter(
            name, Parameter.KEYWORD_ONLY, default=Parameter.empty if field.is_required() else ...
        )
        for name, field in sorted(value.model_fields.items())
    )
