"""The commands that end in a browser."""

import threading
import webbrowser
from collections.abc import Callable
from typing import Annotated
from urllib.parse import quote

from typer import Option, Typer

from storyscope.cli import options, terminal
from storyscope.cli.import_options import with_import_options
from storyscope.cli.reports import show_report
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress
from storyscope.services import access, importing
from storyscope.services.naming import check_name
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

commands = Typer()

Host = Annotated[str, Option(help="The address to listen on. Any but loopback asks for a token.")]
Port = Annotated[
    int | None, Option(min=0, max=65535, help="Default: 8765, or any free port if that is taken.")
]
NoBrowser = Annotated[bool, Option("--no-browser", help="Only print the address.")]
_LOOPBACK = "127.0.0.1"

Load = Callable[[Workspace, Progress], tuple[str, ImportReport]]


def _serve(host: str, port: int | None, no_browser: bool, load: Load | None = None) -> None:
    # FastAPI is slow to import, and only these commands need it.
    from storyscope.web import server

    workspace, page = Workspace(Settings()), "/"
    # Listening first, so that a taken port is reported before anything is stored.
    with server.listen(host, port) as listener:
        if load:
            with terminal.progress() as progress:
                name, report = load(workspace, progress)
            show_report(report, name, message=True)
            page = f"/stories/{quote(name, safe='')}"

        def announce(address: str, token: access.Token | None) -> None:
            # The token is printed once and never given to the browser: logs and process lists have readers.
            link = f"{address}{page}?token={token.secret}" if token and token.is_new else address + page
            terminal.show(f"Storyscope is at {link} (Ctrl+C stops it)", message=True)
            if token:
                terminal.show("It asks visitors for its token, which `storyscope token` shows.", message=True)
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(address + page,), daemon=True).start()

        server.serve(workspace, listener, host, announce)


@commands.command()
def demo(host: Host = _LOOPBACK, port: Port = None, no_browser: NoBrowser = False) -> None:
    """Explore the bundled sample, an invented story."""
    _serve(host, port, no_browser, lambda *given: (importing.SAMPLE_NAME, importing.import_sample(*given)))


@commands.command("open")
@with_import_options
def open_files(
    paths: options.Paths,
    chosen: importing.ImportOptions,
    story: Annotated[str | None, Option(metavar="NAME", help="Default: named after the first path.")] = None,
    host: Host = _LOOPBACK,
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    """Import articles and explore them in the browser."""

    def load(workspace: Workspace, progress: Progress) -> tuple[str, ImportReport]:
        name = check_name(story) if story else importing.name_for(workspace, paths, chosen)
        return name, importing.import_files(workspace, name, paths, chosen, progress)

    _serve(host, port, no_browser, load)


@commands.command()
def serve(host: Host = _LOOPBACK, port: Port = None, no_browser: NoBrowser = False) -> None:
    """Serve the library of stored stories."""
    _serve(host, port, no_browser)


@commands.command("token")
def show_token(
    renew: Annotated[bool, Option("--renew", help="Replace it, from the server's next start.")] = False,
) -> None:
    """Print the token that a server asks for when other computers can reach it."""
    terminal.show(access.stored_token(Workspace(Settings()), renew=renew).secret)
