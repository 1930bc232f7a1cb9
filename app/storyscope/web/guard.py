"""Keeps other web sites out.

A foreign Host is a DNS-rebinding page. A foreign Origin, or a cross-site fetch that is not the user
following a link, is a page that tries to read or change something here.
"""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
EVERY_ADDRESS = frozenset({"0.0.0.0", "::"})

_RESPONSE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
# A browser asks for the icon with every history entry, just when the page is waiting for an answer.
_OWN_HEADERS = {"/static/icon.svg": {"Cache-Control": "private, max-age=86400"}}


def _is_own(host: str, hosts: Collection[str]) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name in hosts and name not in EVERY_ADDRESS:
            return True
        # A rebinding page needs a name. So a server on every address may be asked by any of them.
        return not (ip_address(name).is_unspecified or EVERY_ADDRESS.isdisjoint(hosts))
    except ValueError:
        return False


def _refusal(scope: Scope, hosts: Collection[str]) -> str | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "").lower()
    if not _is_own(host, hosts):
        return f"The host {host!r} is not this server's. STORYSCOPE_ALLOWED_HOSTS can add it."
    follows_link = scope["method"] == "GET" and headers.get("sec-fetch-dest") == "document"
    foreign_fetch = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not follows_link
    if foreign_fetch or headers.get("origin", f"http://{host}") not in (f"http://{host}", f"https://{host}"):
        return "Requests from other web sites are refused."
    return None


class SameSiteOnly:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = _OWN_HEADERS.get(scope["path"], {}) if message["status"] < 400 else {}
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS | own)
            await send(message)

        refusal = _refusal(scope, self._hosts) if scope["type"] != "lifespan" else None
        app = JSONResponse({"detail": refusal}, 403) if refusal else self._app
        await app(scope, receive, send_with_headers)
