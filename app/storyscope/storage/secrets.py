"""Random secrets, each in a file that only its owner can read."""

import secrets
import tempfile
from pathlib import Path

from filelock import FileLock

from storyscope.errors import StorageError


def stored_secret(path: Path) -> tuple[str, bool]:
    """The file's secret, made if it is missing or empty, and whether it is new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with FileLock(path.with_suffix(".lock")):
            if path.exists() and (secret := path.read_text(errors="replace").strip()):
                return secret, False
            secret = secrets.token_hex(24)
            # A temporary file is its owner's alone from the start.
            with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
                file.write(f"{secret}\n")
            Path(file.name).replace(path)
            return secret, True
    except OSError as error:
        raise StorageError(f"{path} cannot be used: {error.strerror}.") from error
