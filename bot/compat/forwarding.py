"""A released module whose names now live in several, or are spelt otherwise."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import cache, wraps
from importlib import import_module
from types import ModuleType
from typing import Any


class Forwarding(ModuleType):
    """Reading, setting and deleting a name all act on its new home."""

    _names: Mapping[str, Any]
    _modules: Collection[str]
    _replaced: defaultdict[str, list[object]]

    def __init__(self, name: str, names: Mapping[str, Any], modules: Collection[str]) -> None:
        super().__init__(name)
        vars(self).update(_names=names, _modules=modules, _replaced=defaultdict(list))

    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            return [one for one in dir(self) if not one.startswith("_")]
        if f"{self.__name__}.{name}" in self._modules and name not in self._names:
            return import_module(f"{self.__name__}.{name}")
        if (home := self._home(name)) is None:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        value = getattr(*home)
        renamed = self._names.get("_arguments")
        return _taking(value, *renamed.items()) if renamed and inspect.isfunction(value) else value

    def __setattr__(self, name: str, value: object) -> None:
        # The import system sets each submodule on its package.
        home = None if isinstance(value, ModuleType) else self._home(name)
        if home:
            self._replaced[name] += [getattr(*home)] if hasattr(*home) else []
            setattr(*home, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        home = None if name in vars(self) else self._home(name)
        if home and self._replaced[name]:
            # A patching tool finds no such name in this module, so it undoes its work by deleting.
            setattr(*home, self._replaced[name].pop())
        elif home:
            delattr(*home)
        else:
            super().__delattr__(name)

    def __dir__(self) -> list[str]:
        rest = dir(import_module(self._names["_rest"])) if "_rest" in self._names else []
        return sorted({*super().__dir__(), *self._names, *rest})

    def _home(self, name: str) -> tuple[ModuleType, str] | None:
        listed = None if name.startswith("_") else self._names.get(name)
        if name.startswith("__") or not (place := listed or self._names.get("_rest")):
            return None
        module, _, renamed = place.partition(":")
        return import_module(module), renamed or name


@cache
def _taking(function: Callable[..., Any], *renamed: tuple[str, str]) -> Callable[..., Any]:
    """The function under its arguments' old names."""
    signature, now = inspect.signature(function), dict(renamed)
    was = {new: old for old, new in renamed}
    if not was.keys() & signature.parameters.keys():
        return function

    def call(*args: object, **named: object) -> Any:  # noqa: ANN401
        return function(*args, **{now.get(name, name): value for name, value in named.items()})

    async def wait(*args: object, **named: object) -> object:
        return await call(*args, **named)

    wrapper: Any = wraps(function)(wait if inspect.iscoroutinefunction(function) else call)
    old = [one.replace(name=was.get(name, name)) for name, one in signature.parameters.items()]
    wrapper.__signature__ = signature.replace(parameters=old)
    return wrapper  # type: ignore[no-any-return]
