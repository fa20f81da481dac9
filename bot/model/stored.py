"""The base of every model that is stored as JSON. A new field needs a default."""

from collections.abc import Mapping
from typing import Self

from pydantic import BaseModel, ConfigDict


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True)

    def _but(self, changes: Mapping[str, object]) -> Self:
        """Each model's own `but` lists what may change, so that the type checker knows too."""
        if unknown := changes.keys() - self.__dict__.keys():
            raise TypeError(f"{type(self).__name__} has no {', '.join(unknown)}")
        return self.model_copy(update=changes)
