"""The outlets that a typed name means."""

import difflib

import numpy as np

from storyscope.model.arrays import Flags
from storyscope.model.language import plain

_SUGGESTED = 5


def _comparable(name: str) -> str:
    return " ".join(plain(name.strip()).split())


def outlets_named(outlets: list[str], name: str) -> Flags:
    """Per outlet. `Courier*` is every one that starts so."""
    wanted = _comparable(name)
    return np.array(
        [
            own == wanted or (wanted.endswith("*") and own.startswith(wanted[:-1]))
            for own in map(_comparable, outlets)
        ]
    )


def nearest_outlets(outlets: list[str], name: str) -> list[str]:
    named, wanted = {_comparable(outlet): outlet for outlet in outlets if outlet}, _comparable(name)
    near = [own for own in named if wanted in own] or difflib.get_close_matches(wanted, named, cutoff=0)
    return [named[own] for own in near[:_SUGGESTED]]
