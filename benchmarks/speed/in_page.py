"""The explorer as a user meets it: from an input to the frame that shows its answer."""

from functools import partial
from itertools import cycle

from benchmarks.server import STORY
from benchmarks.speed.explorer import Explorer, browsing
from benchmarks.speed.questions import Questions, versus
from benchmarks.speed.sheet import Sheet, spread
from benchmarks.speed.subject import Subject, served

_DRAG_BUDGETS, _SCOPE_BUDGETS, _PLAYED_STEPS = 4, 8, 4
_LATE_FRAME_MS = 25
# The page asks ahead while the window moves a few days at a time, so leaps are timed too.
_DRAGS = {
    "steps of 4 pixels": range(4, 5),
    "steps of 8 to 24 pixels": range(8, 25),
    "leaps of 50 to 100 pixels": range(50, 101),
}


def _views(explorer: Explorer, sheet: Sheet, asked: Questions) -> None:
    with_terms = list(zip(asked.windows, cycle(asked.terms)))
    for name, views, pane in [
        ("Track", [{**window, "track": term} for window, term in with_terms], ".graph"),
        ("Search", [{**window, "term": term} for window, term in with_terms], ".results"),
        ("Mentions", [{"tab": "mentions", "term": term} for term in asked.terms], ".mentions"),
        # Without a term, as one that the window lacks has no map.
        ("Map", [{**window, "tab": "articles", "map": "true"} for window in asked.windows], ".result-map"),
        ("Timeline of another length", [{"length": length} for length in range(5, 60)], ".timeline"),
    ]:
        sheet.sample(name, partial(explorer.visit, selector=f"{pane}[aria-busy=false]"), views, 0.5)


def _playback(explorer: Explorer, sheet: Sheet, steps: int) -> None:
    with sheet.measuring("Playback, while the graph moves") as figure:
        frames = explorer.play(steps)
        rate = round(1000 * len(frames) / sum(frames), 1)
        late = sum(frame > _LATE_FRAME_MS for frame in frames)
        note = f"{late} of {len(frames)} late, longest {max(frames):.0f} ms"
        figure.update(value=rate, unit="frames a second", note=note)


def _scopes(explorer: Explorer, sheet: Sheet, scopes: list[str], budgets: float) -> None:
    half = len(scopes) // 2
    for name, awaits_count, cases in [
        ("A new scope, nothing prepared", False, scopes[:half]),
        ("A new scope, after its count has appeared", True, scopes[half:]),
    ]:
        sheet.sample(name, partial(explorer.change_scope, awaits_count=awaits_count), cases, budgets)


def measure(subject: Subject, sheet: Sheet) -> None:
    asked = subject.questions
    with served(subject, sheet) as server, browsing(sheet.patience_seconds) as explorer:
        with sheet.measuring("Opening the explorer, up to its graph") as figure:
            figure["ms"] = round(explorer.open(f"{server.url}/stories/{STORY}"))
        explorer.settle()
        _playback(explorer, sheet, _PLAYED_STEPS if subject.is_main else 2)
        for pace, pixels in _DRAGS.items():
            with sheet.measuring(f"Slider move to paint, {pace}") as figure:
                figure.update(spread(explorer.drag(_DRAG_BUDGETS * sheet.budget_seconds, pixels)))
        sheet.sample("A new comparison", explorer.visit, versus(asked.windows), 3 if subject.is_main else 1)
        _views(explorer, sheet, asked)
        if subject.is_main:
            for name, choice in {"PNG": "Picture as shown PNG", "SVG": "Drawing to edit SVG"}.items():
                with sheet.measuring(f"Export as {name}") as figure:
                    figure["ms"] = round(explorer.export(choice))
            _scopes(explorer, sheet, asked.scopes, _SCOPE_BUDGETS)
