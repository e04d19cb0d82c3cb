"""Families of stored models, such as events, to which each feature adds its own."""

from collections.abc import Iterator
from functools import cached_property, reduce
from operator import or_
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, TypeAdapter
from pydantic_core import CoreSchema, core_schema


class Kinds:
    """In an annotation, it reads a value as the model that its `tag` field names."""

    def __init__(self, tag: str = "kind") -> None:
        self._tag = tag
        self._models: dict[str, type[BaseModel]] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._models)

    @property
    def models(self) -> list[type[BaseModel]]:
        return [*dict.fromkeys(self._models.values())]

    def add(self, model: type[BaseModel]) -> None:
        for kind in get_args(model.model_fields[self._tag].annotation):
            if kind in self._models:
                raise ValueError(f"{model} and {self._models[kind]} are both stored as {kind}")
            self._models[kind] = model
        vars(self).pop("_adapter", None)

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        union: Any = reduce(or_, self._models.values())
        return TypeAdapter(Annotated[union, Field(discriminator=self._tag)])

    def _read(self, value: object) -> object:
        return self._adapter.validate_python(value)

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self._read)
