"""Refuses an oversized request before it is read or, if it states no size, as soon as it passes the limit."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from storyscope.sources.limits import MEGABYTE, megabytes
from storyscope.web.strictness import takes_files

# Any other body is held in memory.
MAX_JSON_BYTES = 20 * MEGABYTE


class SizeLimit:
    """Starlette's own limit answers in plain text, and names neither the limit nor the cure."""

    def __init__(self, app: ASGIApp, max_bytes: int) -> None:
        self._app, self._max_bytes = app, max_bytes

    def _check(self, size: int, route: object) -> None:
        if size > MAX_JSON_BYTES and not takes_files(route):
            raise HTTPException(413, f"The body is over the limit of {megabytes(MAX_JSON_BYTES)}.")
        if size > self._max_bytes:
            raise HTTPException(
                413,
                f"The upload is over the limit of {megabytes(self._max_bytes)}. "
                "Send fewer files at a time, zip them, or use `storyscope import`.",
            )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            self._check(int(Headers(scope=scope).get("content-length", 0)), scope.get("route"))
            message = await receive()
            received += len(message.get("body", b""))
            self._check(received, scope.get("route"))
            return message

        await self._app(scope, receive_within_limit if scope["type"] == "http" else receive, send)
