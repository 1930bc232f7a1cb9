"""Finding spaCy's model, and fetching it from conda-forge on first use."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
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


async def _download(name: str, channel: str, target: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    wanted = f"spacy-model-{name} {_VERSION}.*"
    found = await Gateway().query([channel], ["noarch"], [wanted], recursive=False)
    newest = max((record for records in found for record in records), key=lambda record: record.version)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        package = Path(scratch, "package")
        await download_and_extract(Client(), newest.url, package, newest.sha256)
        (package / "site-packages" / name).rename(target)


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
        # A thread of its own, since a notebook's thread already runs an event loop.
        with FileLock(folder / f"{name}.lock"), ThreadPoolExecutor(1) as thread:
            if not _pipeline_in(folder, name):
                thread.submit(asyncio.run, _download(name, channel, folder / name)).result()
    except Exception as error:  # rattler's errors share no root
        raise ModelUnavailableError(
            f"The language model {name} is not installed and could not be fetched from {channel} ({error}). "
            f"Install it with `python -m spacy download {name}`, or unpack it into {folder}."
        ) from error
    return find_model(name, folder, channel, progress)
