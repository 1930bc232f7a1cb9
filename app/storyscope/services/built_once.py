"""A cached property for values that take long to build."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class built_once(Generic[Value]):
    """Threads wait for each other only over the same value of the same object. `functools.cached_property`
    has one lock for all objects in Python 3.11, so an import would hold up other stories, and none later."""

    def __init__(self, build: Callable[[Any], Value]) -> None:
        self._build, self._name = build, build.__name__

    def __get__(self, owner: object, kind: type | None = None) -> Value:
        held = vars(owner)
        with held.setdefault(f"{self._name} lock", threading.RLock()):
            if self._name not in held:
                held[self._name] = self._build(owner)
        value: Value = held[self._name]
        return value
