"""The token that admits people and programs to a server that other computers can reach."""

from dataclasses import dataclass
from ipaddress import ip_address

from storyscope.services.workspace import Workspace
from storyscope.storage.secrets import stored_secret


@dataclass(frozen=True)
class Token:
    secret: str
    is_new: bool


def stored_token(workspace: Workspace, *, renew: bool = False) -> Token:
    path = workspace.settings.home / "token"
    if renew:
        path.unlink(missing_ok=True)
    return Token(*stored_secret(path))


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def token_for(workspace: Workspace, host: str) -> Token | None:
    """What a server that listens on `host` asks for."""
    settings = workspace.settings
    # Another name for a server on loopback means that a proxy leads to it.
    is_shared = bool(settings.allowed_hosts) or not _is_loopback(host)
    is_required = is_shared if settings.require_token is None else settings.require_token
    return stored_token(workspace) if is_required else None
