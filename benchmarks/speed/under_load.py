"""One server with many clients, with a large import under way, and with many stories."""

import asyncio
import time
from itertools import cycle
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from benchmarks.command import empty_home
from benchmarks.generate import Material, write_story
from benchmarks.server import STORY
from benchmarks.speed.questions import Window, shifted
from benchmarks.speed.sheet import Abandoned, Sheet, milliseconds, spread
from benchmarks.speed.subject import Served, Subject, served

CLIENTS, IMPORTED_ARTICLES, STORIES = 20, 10_000, 30
_DRAG_BUDGETS, _DRAG_DAYS = 2, 30
_PAUSE_SECONDS = 0.1


async def _drag(url: str, windows: list[Window], until: float, times: list[float], errors: list[str]) -> None:
    """Asks for the next day's graph as soon as it has the last, as the page does under a fast hand.
    On a bare connection, as an HTTP library would take as much of the processors as the server."""
    server = urlsplit(url)
    reader, writer = await asyncio.open_connection(server.hostname, server.port)
    steps = ((window, shift) for window in cycle(windows) for shift in range(_DRAG_DAYS))
    while (started := time.perf_counter()) < until:
        window, shift = next(steps)
        query = urlencode(shifted(window, -shift))
        writer.write(
            f"GET /api/stories/{STORY}/graph?{query} HTTP/1.1\r\nHost: {server.netloc}\r\n\r\n".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        await reader.readexactly(int(head.partition("content-length:")[2].split()[0]))
        times.append((time.perf_counter() - started) * 1000)
        if (status := head.split()[1]) != "200":
            errors.append(status)
    writer.close()


def _crowd(server: Served, subject: Subject, sheet: Sheet) -> None:
    times, errors, windows = [], [], subject.questions.windows

    async def drag_all() -> list[BaseException | None]:
        until = time.perf_counter() + _DRAG_BUDGETS * sheet.budget_seconds
        drags = (_drag(server.url, windows[one::CLIENTS], until, times, errors) for one in range(CLIENTS))
        return await asyncio.wait_for(asyncio.gather(*drags, return_exceptions=True), sheet.patience_seconds)

    with sheet.measuring(f"A graph, with {CLIENTS} clients dragging at once") as figure:
        errors.extend(map(repr, filter(None, asyncio.run(drag_all()))))
        figure.update(spread(times), errors=errors, note=f"{len(errors)} errors")


def _beside_import(server: Served, subject: Subject, sheet: Sheet, file: Path) -> None:
    with sheet.measuring(f"A graph, while {IMPORTED_ARTICLES:,} articles are imported") as figure:
        write_story(Material.of([subject.file]), IMPORTED_ARTICLES, file)
        with file.open("rb") as upload:
            job = server.send(
                "POST", "/import", "large", params={"wait": False}, files={"files": upload}
            ).json()
        started, times, windows = time.perf_counter(), [], cycle(subject.questions.windows)
        while job["state"] == "running":
            if time.perf_counter() - started > 3 * sheet.patience_seconds:
                raise Abandoned(f"the import took over {3 * sheet.patience_seconds:.0f} s")
            times.append(milliseconds(server.get, "/graph", **next(windows)))
            time.sleep(_PAUSE_SECONDS)
            if len(times) % 5 == 0:
                job = server.client.get(f"{server.url}/api/jobs/{job['id']}").json()
        if job["state"] != "done":
            raise RuntimeError(job["error"])
        note = f"longest {max(times):,.0f} ms; the import took {time.perf_counter() - started:.0f} s"
        figure.update(spread(times), note=note)
        server.send("DELETE", "", "large")


def measure(subject: Subject, sheet: Sheet) -> None:
    with served(subject, sheet) as server, empty_home() as scratch:
        _crowd(server, subject, sheet)
        _beside_import(server, subject, sheet, scratch / "large.jsonl")
