"""Importing a pasted list of links."""

from collections.abc import Sequence

from storyscope.errors import InvalidRequestError, SourceError
from storyscope.model.article import Article, ImportReport, Remark, Skipped
from storyscope.model.progress import Progress, silent
from storyscope.services.importing import language_for
from storyscope.services.naming import check_name
from storyscope.services.online.storing import known_pages, reason_of, store, visit
from storyscope.services.workspace import Workspace
from storyscope.sources.cleaning import storable
from storyscope.sources.harvest import Harvest
from storyscope.sources.links import is_link
from storyscope.sources.online.downloads import read_article
from storyscope.sources.online.links import link_key
from storyscope.storage.stories import find_story

MAX_URLS = 5000
_SHOWN_FAILURES = 3


def split_urls(lines: Sequence[str]) -> list[str]:
    """Several links may share a line. A line without any stays whole, to be reported."""
    urls = []
    for line in filter(None, (storable(line).strip() for text in lines for line in text.splitlines())):
        urls += [word.strip('<>"').rstrip(",;") for word in line.split() if "://" in word] or [line]
    if not 1 <= len(urls) <= MAX_URLS:
        raise InvalidRequestError(f"Give 1 to {MAX_URLS:,} links at a time, not {len(urls):,}.")
    return urls


def import_urls(
    workspace: Workspace,
    name: str,
    urls: Sequence[str],
    language: str | None = None,
    progress: Progress = silent,
) -> ImportReport:
    """Every link counts once in the report: as imported, already present or skipped."""
    story = find_story(workspace.database, name := check_name(name))
    language_for(story, language)
    outcomes: dict[str, Article | str] = {**known_pages(workspace, story, urls)}
    # Of several spellings of one link, one that can be fetched.
    wanted = {link_key(url): url for url in sorted(urls, key=is_link)}
    remarks = []
    for url, page in visit(workspace, [wanted[key] for key in wanted if key not in outcomes], progress):
        try:
            article, notes = read_article(page.result())
        except SourceError as error:
            outcomes[link_key(url)] = reason_of(error)
        else:
            outcomes[link_key(url)] = article
            remarks += [Remark(url, note) for note in notes]

    # Redirects may have led to pages that the story or this list already has.
    reached = [outcome.url for outcome in outcomes.values() if isinstance(outcome, Article)]
    pages, harvest = known_pages(workspace, story, reached), Harvest()
    for url in urls:
        outcome = outcomes[link_key(url)]
        if isinstance(outcome, str):
            harvest.skipped.append(Skipped(url, outcome))
        else:
            harvest.articles.append(pages.setdefault(link_key(outcome.url) or url, outcome))
    if not (story or harvest.articles):
        causes = " ".join(f"{skip.where}: {skip.reason}." for skip in harvest.skipped[:_SHOWN_FAILURES])
        raise SourceError(f"No link gave an article. {causes}")
    label = urls[0] if len(urls) == 1 else f"{len(urls):,} links"
    return store(workspace, story or name, harvest, remarks, label, language, progress)
