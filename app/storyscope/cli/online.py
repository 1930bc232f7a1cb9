"""Feeds, links and GDELT. The services are imported late, as other commands need no HTTP client."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, FileText, Option, Typer

from storyscope.cli import options, terminal
from storyscope.cli.reports import run_import
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.wording import counted

if TYPE_CHECKING:
    from storyscope.services.online.feeds import FeedStatus

commands = Typer()

Target = Annotated[str, Option("--story", metavar="NAME", help="The story to create or add to.")]
AnyStory = Annotated[str | None, Argument(metavar="[STORY]", help="Default: every story.")]


def _show_feeds(found: "list[FeedStatus]", output: str) -> None:
    if output == "json":
        terminal.show_json({"feeds": found})
        return
    if not found:
        terminal.show("There are no feeds. `storyscope subscribe` adds one.", message=True)
    for feed in found:
        keywords = f" ({feed['keywords']})" if feed["keywords"] else ""
        terminal.show(f"{feed['story']}: feed {feed['id']}, {feed['url']}{keywords}")
        terminal.show(f"  Last success {feed['last_success']}: {counted(feed['imported'], 'new article')}")
        if feed["paused"]:
            terminal.show("  Paused. `storyscope subscribe` resumes it.")
        elif feed["error"]:
            terminal.show(f"  Failed {feed['last_check']}: {feed['error']}. Next try {feed['next_check']}")


@commands.command()
def subscribe(
    url: Annotated[str, Argument(metavar="URL", help="An RSS, Atom or JSON feed.")],
    story: Target,
    keywords: Annotated[str, Option(metavar="A,B", help="Take only entries with one of these.")] = "",
    language: options.LanguageCode = None,
    output: options.Format = "text",
) -> None:
    """Import a feed's articles now, and its new ones from now on."""
    from storyscope.services.online import feeds

    feed = feeds.check_feed(url, keywords)
    run_import(
        story, output, lambda workspace, progress: feeds.subscribe(workspace, story, feed, language, progress)
    )


@commands.command()
def unsubscribe(
    feed: Annotated[str, Argument(metavar="FEED", help="Its number or address.")],
    story: Annotated[str, Option(metavar="NAME")],
) -> None:
    """Stop following a feed. Its articles stay."""
    from storyscope.services.online import feeds

    feeds.unsubscribe(Workspace(Settings()), story, feed)
    terminal.show(f"{story}: unsubscribed.")


@commands.command("feeds")
def list_feeds(story: AnyStory = None, output: options.Format = "text") -> None:
    """List the feeds, each with its last success or error."""
    from storyscope.services.online import feeds

    _show_feeds(feeds.list_feeds(Workspace(Settings()), story), output)


@commands.command()
def refresh(
    story: AnyStory = None,
    retry: Annotated[bool, Option("--retry", help="Also read failing feeds before their next try.")] = False,
    output: options.Format = "text",
) -> None:
    """Read the feeds once. The exit status is 1 if any is failing."""
    from storyscope.services.online import feeds, polling

    workspace = Workspace(Settings())
    with terminal.progress() as progress:
        polling.refresh(workspace, story, progress, retry=retry)
    found = feeds.list_feeds(workspace, story)
    _show_feeds(found, output)
    if failing := sum(1 for feed in found if feed["error"] and not feed["paused"]):
        terminal.show(f"Error: {counted(failing, 'feed')} could not be read.", message=True)
        raise Exit(1)


@commands.command()
def fetch(
    story: Target,
    urls: Annotated[list[str] | None, Argument(metavar="[URL]...", help="Pages of one article each.")] = None,
    listed: Annotated[
        FileText | None,
        Option(
            "--list", metavar="FILE", encoding="utf-8-sig", errors="replace", help="More links; - is stdin."
        ),
    ] = None,
    language: options.LanguageCode = None,
    output: options.Format = "text",
) -> None:
    """Import web pages by their links."""
    from storyscope.services.online import pages

    links = pages.split_urls([*(urls or []), *(listed or [])])
    run_import(
        story,
        output,
        lambda workspace, progress: pages.import_urls(workspace, story, links, language, progress),
    )


@commands.command()
def gdelt(
    query: Annotated[
        str, Argument(metavar="QUERY", help="In GDELT's syntax, such as '\"relief well\" oil'.")
    ],
    story: Target,
    first: Annotated[str, Option("--from", metavar="YYYY-MM-DD", help="First day, 2017 or later.")],
    last: Annotated[str, Option("--to", metavar="YYYY-MM-DD", help="Last day.")],
    limit: Annotated[
        int | None, Option(metavar="N", help="At most this many articles. Default: 1000.")
    ] = None,
    headlines: Annotated[bool, Option("--headlines", help="Fetch no pages.")] = False,
    language: options.LanguageCode = None,
    output: options.Format = "text",
) -> None:
    """Import what GDELT finds. If it is stopped, the same command goes on from there."""
    from storyscope.services.online import searches

    search = searches.check_search(query, first, last, limit, full_text=not headlines)
    run_import(
        story,
        output,
        lambda workspace, progress: searches.import_search(workspace, story, search, language, progress),
    )
