"""Finding spaCy's model, and fetching it from conda-forge on first use."""

import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from storyscope.errors import ModelUnavailableError
from storyscope.model.progress import Progress

# A model works only with the minor version of spaCy that it was trained for.
_VERSION = "3.8"
_SIZES = ("sm", "md", "lg")


def _pipeline_in(folder: Path, name: str) -> Path | None:
    """The model may be there as a pipeline's folder or inside its Python package."""
    patterns = (
        f"{name}/config.cfg",
        f"{name}-{_VERSION}.*/config.cfg",
        f"{name}/{name}-{_VERSION}.*/config.cfg",
    )
    return next((config.parent for pattern in patterns for config in folder.glob(pattern)), None)


def _download(name: str, channel: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        package, spec = Path(scratch, "package"), f"spacy-model-{name} {_VERSION}.*"
        command = [sys.executable, "-P", "-m", "storyscope.text.model_download", channel, spec, str(package)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            raise OSError(" ".join(result.stdout.split()) or "the download was interrupted")
        (package / "site-packages" / name).rename(folder / name)


def _present(name: str, folder: Path) -> Path | None:
    installed = find_spec(name)
    places = [folder, Path(installed.origin).parent] if installed and installed.origin else [folder]
    return next(filter(None, (_pipeline_in(place, name) for place in places)), None)


def optional_model(code: str, folder: Path) -> Path | None:
    """A model for the language that the user has installed or put into `folder`."""
    return next(filter(None, (_present(f"{code}_core_news_{size}", folder) for size in _SIZES)), None)


def find_model(name: str, folder: Path, channel: str, progress: Progress) -> Path:
    """The pipeline's folder: from `folder`, else from an installed package, else fetched into `folder`."""
    if pipeline := _present(name, folder):
        return pipeline
    progress(f"Fetching the language model {name} (once only)", None)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f"{name}.lock"):
            if not _pipeline_in(folder, name):
                _download(name, channel, folder)
    except OSError as error:
        raise ModelUnavailableError(
            f"The language model {name} is not installed and could not be fetched from {channel} ({error}). "
            f"Install it with `python -m spacy download {name}`, or unpack it into {folder}."
        ) from error
    return find_model(name, folder, channel, progress)
