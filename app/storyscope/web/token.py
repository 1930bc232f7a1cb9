"""Asks for the token: of a program as a Bearer header, of a browser once in a link and then as a cookie."""

import hashlib
import secrets
from urllib.parse import quote, urlencode

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from storyscope.web.pages import templates

_COOKIE_SECONDS = 90 * 24 * 3600
_CHALLENGE = {"WWW-Authenticate": "Bearer"}
_MISSING = (
    "This server needs its token. In a browser, reload the page. "
    "A program sends the header `Authorization: Bearer TOKEN`."
)


class TokenRequired:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token
        # Browsers share a host's cookies between its ports, where two servers would overwrite each other's.
        self._cookie = f"storyscope-{hashlib.sha256(token.encode()).hexdigest()[:4]}"

    def _is_right(self, given: str) -> bool:
        return secrets.compare_digest(given.strip().encode(), self._token.encode())

    def _admit(self, request: Request) -> Response:
        """Takes the token out of the address, which people copy and share."""
        rest = urlencode([pair for pair in request.query_params.multi_items() if pair[0] != "token"])
        # Two slashes would name another site.
        path = "/" + quote(request.scope["path"].lstrip("/"))
        response = RedirectResponse(f"{path}?{rest}" if rest else path, 303)
        is_secure = request.headers.get("x-forwarded-proto") == "https"
        response.set_cookie(self._cookie, self._token, _COOKIE_SECONDS, secure=is_secure, httponly=True)
        return response

    def _answer(self, request: Request) -> ASGIApp:
        path = request.scope["path"]
        # Static files are the program's own, and the page that asks for the token needs them.
        if path == "/api/health" or path.startswith("/static/"):
            return self._app
        is_page = request.method == "GET" and not path.startswith("/api/")
        offered = request.query_params.get("token", "")
        if is_page and self._is_right(offered):
            return self._admit(request)
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        given = bearer if scheme.lower() == "bearer" else request.cookies.get(self._cookie, "")
        if self._is_right(given):
            return self._app
        if is_page:
            return templates.TemplateResponse(request, "token.html", {"is_wrong": offered}, 401, _CHALLENGE)
        return JSONResponse({"detail": _MISSING}, 401, _CHALLENGE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app if scope["type"] == "lifespan" else self._answer(Request(scope))
        await app(scope, receive, send)
