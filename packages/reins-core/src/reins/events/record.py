"""The base of every stored model."""

from typing import TYPE_CHECKING, Annotated, Any, TypeVar, cast

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from reins.events.json import MAX_DEPTH, Json, checked_json, read_only_json

JsonValue = Annotated[Any, AfterValidator(read_only_json)]
JsonObject = Annotated[Json, AfterValidator(read_only_json)]
Strings = Annotated[tuple[str, ...], Field(strict=False)]


class Record(BaseModel):
    """Frozen, camelCase on disk, and keeping the keys that it does not know."""

    model_config = ConfigDict(
        frozen=True,
        strict=True,
        extra="allow",
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    # Unknown keys are copied when they are read. To give them a type slows each save by a third.
    @property
    def model_extra(self) -> Json:
        """The keys that it does not know. They are read-only, as all of it is."""
        return cast("Json", checked_json(self.__pydantic_extra__ or {}, MAX_DEPTH, True))

    if not TYPE_CHECKING:  # Or a type checker would allow any attribute.

        def __getattr__(self, name):
            value = super().__getattr__(name)
            return checked_json(value, MAX_DEPTH, True) if type(value) in (dict, list) else value


def _is_unset(value: object) -> bool:
    return value is None


_T = TypeVar("_T")

Maybe = Annotated[_T | None, Field(exclude_if=_is_unset)]
"""An optional field: absent on disk when it is `None`."""


def keep_nulls(record: Record, *names: str) -> None:
    """Have a null under these names saved again, as it is under a key that reins does not know.

    It is for fields that were added later, whose names a stored file may have used already.
    """
    for name in names:
        if name in record.model_fields_set and getattr(record, name) is None:
            cast("Json", record.__pydantic_extra__)[name] = None
