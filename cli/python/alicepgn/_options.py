"""Turns keywords into the library's options, which have the names of the command line's."""
from __future__ import annotations

from typing import Any, Callable, Iterable, Mapping, Union

from . import _library as lib

Value = Union[None, bool, int, str, Iterable[str], Mapping[str, str]]


def _spellings(value: Value) -> list[str | None]:
    """One value for each time that the option is to be set. A switch is set with None."""
    if value is None or value is False:
        return []
    if value is True:
        return [None]
    if isinstance(value, (str, int)):
        return [str(value)]
    if isinstance(value, Mapping):
        if any("=" in key for key in value):
            raise ValueError(f"{value!r}: a name cannot hold '='")
        return [f"{key}={entry}" for key, entry in value.items()]
    return list(value)


def set_options(handle: lib.Handle, set_option: Callable[..., Any], problem: Callable[..., Any],
                options: Mapping[str, Value]) -> None:
    for keyword, value in options.items():
        name = {"format": "from", "tags": "tag"}.get(keyword, keyword.replace("_", "-"))
        for spelling in _spellings(value):
            if spelling and "\0" in spelling:
                raise ValueError(f"{keyword}={value!r}: it cannot hold a NUL")
            status = set_option(handle, name.encode(),
                                None if spelling is None else lib.c_string(spelling))
            if status != lib.OK:
                lib.fail(status, f"{keyword}={value!r}: {lib.text(problem(handle))}")
