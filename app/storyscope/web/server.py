"""The application, and serving it."""

import asyncio
import socket
import sys
import threading
from collections.abc import Callable, Collection
from pathlib import Path

import uvicorn
from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles

from storyscope.analysis.graph.substories import prepare_substories
from storyscope.errors import InvalidRequestError
from storyscope.services.access import Token, token_for
from storyscope.services.facts.second_pass import stop_reading
from storyscope.services.jobs.board import JobBoard
from storyscope.services.online.polling import polling
from storyscope.services.workspace import Workspace
from storyscope.web import pages
from storyscope.web.api import (
    checking,
    comparing,
    curation,
    export,
    facts,
    graph,
    importing,
    languages,
    library,
    managing,
    online,
    scopes,
    search,
    terms,
    timeline,
)
from storyscope.web.failures import DESCRIBED, handle_failures
from storyscope.web.guard import EVERY_ADDRESS, LOOPBACK_NAMES, SameSiteOnly
from storyscope.web.size_limit import SizeLimit
from storyscope.web.strictness import refuse_strays
from storyscope.web.token import TokenRequired

_USUAL_PORT = 8765
# NumPy lets go of the interpreter hundreds of times for one graph. While an import is running, each time
# it takes this long to get it back, and Python's usual 5 ms add up to seconds.
_SWITCH_SECONDS = 0.0002


def create_app(workspace: Workspace, hosts: Collection[str] = (), token: Token | None = None) -> FastAPI:
    # The interactive API pages load from a CDN, so only the description itself is served.
    app = FastAPI(title="Storyscope", openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    app.state.workspace, app.state.jobs = workspace, JobBoard()
    app.state.turns = asyncio.Lock()
    for feature in (
        library,
        importing,
        managing,
        online,
        scopes,
        graph,
        comparing,
        search,
        facts,
        terms,
        timeline,
        checking,
        curation,
        languages,
        export,
    ):
        app.include_router(
            feature.router, prefix="/api", dependencies=[Depends(refuse_strays)], responses=DESCRIBED
        )
    app.include_router(pages.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static"), check_dir=False))
    handle_failures(app)
    allowed = [*LOOPBACK_NAMES, *hosts, *workspace.settings.allowed_hosts.split(",")]
    app.add_middleware(SizeLimit, max_bytes=workspace.max_upload_bytes)
    if token:
        app.add_middleware(TokenRequired, token=token.secret)
    app.add_middleware(SameSiteOnly, hosts={host.strip().lower() for host in allowed} - {""})
    return app


def listen(host: str, port: int | None) -> socket.socket:
    """Without a port: the usual one, or any free one if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in (_USUAL_PORT, 0) if port is None else (port,):
        try:
            listener = socket.create_server((host, candidate), family=family)
        except OSError as error:
            reason = error.strerror
        else:
            # Inherited by each connection. Without it a small answer waits 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InvalidRequestError(f"Cannot listen on {host}, port {candidate}: {reason}.")


def serve(
    workspace: Workspace, listener: socket.socket, host: str, on_ready: Callable[[str, Token | None], None]
) -> None:
    """Runs until interrupted. `on_ready` is given the address to open, and the token if one is needed."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    token = token_for(workspace, host)
    app = create_app(workspace, [host], token)
    threading.Thread(target=prepare_substories, daemon=True).start()
    name = "127.0.0.1" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    on_ready(f"http://{name}:{listener.getsockname()[1]}", token)

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # First of all, or a request that waits for facts would hold the program up.
            stop_reading(workspace)
            await super().shutdown(sockets)

    with polling(workspace):
        Server(uvicorn.Config(app, ws="none", log_level="warning", timeout_graceful_shutdown=2)).run(
            [listener]
        )
