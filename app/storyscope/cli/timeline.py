"""Breakpoint timelines."""

from typer import Typer

from storyscope.analysis.timeline.paper.parameters import Parameters
from storyscope.cli import options, paper_options, terminal
from storyscope.cli.citing import describe_support, show_note, show_quote
from storyscope.cli.terminal import show, show_json
from storyscope.services import timelines
from storyscope.services.paper_timeline import PaperRequest, refuse_parameters
from storyscope.services.paper_timeline_answer import PaperBreakpoint
from storyscope.wording import STAND_IN

commands = Typer()

_REMARKS = {"reported": "", "recalled": "  (recalled later)", "planned": "  (only planned)"}


def _show_entry(
    heading: str, point: timelines.Breakpoint | PaperBreakpoint, lead_in: str | None = None
) -> None:
    show(f"{heading}  [{describe_support(point['support'])}]")
    if lead_in:
        show(f"  [{' '.join(lead_in.split())}]")
    for quote in point["summary"]:
        show_quote(quote["text"], quote)


def _paper_timeline(request: PaperRequest, output: str) -> None:
    with terminal.progress() as progress:
        result = request.run(progress)
    if output == "json":
        show_json(result)
        return
    for point in result["breakpoints"]:
        _show_entry(point["date"], point)
    if result["note"]:
        show(result["note"], message=True)


@commands.command()
def timeline(
    story: options.StoryArgument,
    first: options.From = None,
    last: options.To = None,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    dates: options.Dates = None,
    length: options.Length = None,
    sentences: options.Sentences = None,
    about: options.About = "",
    term: options.Thread = None,
    method: options.Method = "default",
    interval: paper_options.Interval = Parameters.interval,
    overlap: paper_options.Overlap = Parameters.overlap,
    states: paper_options.States = Parameters.states,
    null_states: paper_options.NullStates = Parameters.null_states,
    themes: paper_options.Themes = Parameters.themes,
    background_weight: paper_options.BackgroundWeight = Parameters.background_weight,
    signature_words: paper_options.SignatureWords = Parameters.signature_words,
    clusters: paper_options.Clusters = Parameters.clusters,
    summary_words: paper_options.SummaryWords = Parameters.summary_words,
    seed: paper_options.Seed = Parameters.seed,
    output: options.Format = "text",
) -> None:
    """Print the story's breakpoints, each in the sources' own words."""
    chosen = timelines.TimelineOptions(first, last, dates, sentences, length, about, term or ())
    parameters = Parameters(
        interval=interval,
        overlap=overlap,
        states=states,
        null_states=null_states,
        themes=themes,
        background_weight=background_weight,
        signature_words=signature_words,
        clusters=clusters,
        summary_words=summary_words,
        seed=seed,
    )
    if method == "paper":
        _paper_timeline(PaperRequest(options.load_story(story, scope, as_of), chosen, parameters), output)
        return
    refuse_parameters(parameters)
    result = timelines.story_timeline(options.load_story(story, scope, as_of), chosen)
    if output == "json":
        show_json(result)
        return
    for point in result["breakpoints"]:
        date = point["date"] if point["precision"] == "day" else point["date"].removesuffix("-01")
        _show_entry(
            date + _REMARKS[point["status"]] + "  (pinned)" * point["pinned"], point, point["lead_in"]
        )
        if point["substituted"]:
            show(f"  {STAND_IN}.")
        show_note(point["note"])
    if result["note"]:
        show(result["note"], message=True)
