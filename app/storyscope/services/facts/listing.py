"""The facts of the headlines and leads in a range of days: all of them, or those that match a search."""

import numpy as np

from storyscope.model.progress import Progress, silent
from storyscope.services.facts.presenting import Answer, CitedFact, cite, share_missing
from storyscope.services.facts.queries import parse_search
from storyscope.services.facts.second_pass import second_pass
from storyscope.services.jobs.backlog import Urgency
from storyscope.services.results import Day, page_of, window_of
from storyscope.services.story import Story


class FactList(Answer):
    total: int
    facts: list[CitedFact]


def list_facts(
    story: Story,
    *,
    first: Day | None = None,
    last: Day | None = None,
    search: str | None = None,
    limit: int | None = None,
    offset: int = 0,
    wait: bool = True,
    progress: Progress = silent,
) -> FactList:
    """In the order of the story, or best first for a search."""
    page = page_of(limit, offset)
    wanted = parse_search(story, search) if search and search.strip() else None
    reading = second_pass(story)
    leads = reading.leads(window_of(first, last, story.corpus.span))
    ready = reading.read(leads, Urgency.SOON, wait=wait, progress=progress)
    if wanted is None or not len(ready):
        facts = reading.facts(ready)
    else:
        (reading.update_index if wait else reading.update_index_soon)()
        index = reading.index
        ready = np.intersect1d(ready, index.sentences if index else ready[:0], assume_unique=True)
        hits = index.search(*wanted, range(leads[0], leads[-1] + 1)) if index else []
        facts = [found[number] for sentence, number in hits if (found := reading.facts_of(sentence))]
    return {
        "pending": share_missing(len(ready), len(leads)),
        "total": len(facts),
        "facts": list(cite(story, facts[page]).values()),
    }
