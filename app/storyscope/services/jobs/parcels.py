"""Tasks packed for a worker on another computer, which has no folder in common with this one."""

import io
import json
import pickle
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from storyscope.errors import WorkerError
from storyscope.model.progress import silent
from storyscope.services.versions import code_version
from storyscope.settings import Settings
from storyscope.text.model_files import find_model

_CURE = "Install the same version everywhere."


@cache
def build() -> str:
    """Names all that decides a task's result, apart from the model."""
    code = code_version("model/*.py", "text/**/*.*", "search/*.py", "services/jobs/*.py")
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return f"Storyscope build {code} with spaCy {version('spacy')} on Python {python}"


def require_build(wanted: str) -> None:
    if build() != wanted:
        raise WorkerError(f"The cluster runs {build()}, but this is {wanted}. {_CURE}")


@cache
def _release(model: Path) -> str:
    return str(json.loads((model / "meta.json").read_bytes())["version"])


@cache
def _own_model(name: str, release: str) -> Path:
    settings = Settings()
    model = find_model(name, settings.models, settings.model_channel, silent)
    if _release(model) != release:
        raise WorkerError(f"A worker has the model {name} {_release(model)}, not {release}. {_CURE}")
    return model


def pack(task: Callable[[Any], object], item: object) -> bytes:
    """The only path that a task may hold is a model's, and the worker puts its own copy in its place."""
    parcel = io.BytesIO()
    pickler = pickle.Pickler(parcel)
    pickler.dispatch_table = {
        type(Path()): lambda model: (_own_model, (model.name.partition("-")[0], _release(model)))
    }
    pickler.dump((task, item))
    return parcel.getvalue()


def run_parcel(sender: str, parcel: bytes) -> Any:
    """Checks first, since a worker may have joined late, and another version might not even unpack it."""
    require_build(sender)
    task, item = pickle.loads(parcel)
    return task(item)
