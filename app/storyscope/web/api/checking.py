"""Every mention, and the support for a claim."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from storyscope.errors import InvalidRequestError
from storyscope.services.exports.kinds import file_name
from storyscope.services.mentions.finding import MentionOptions
from storyscope.services.mentions.listing import Mentions, list_mentions
from storyscope.services.mentions.table import mentions_table
from storyscope.services.supporters import Supporters, list_supporters
from storyscope.services.timelines import Precision
from storyscope.web.dependencies import Cart, From, OpenStory, To
from storyscope.web.downloads import download

router = APIRouter(prefix="/stories/{name}")


def _options(
    terms: Cart,
    query: Annotated[str, Query(description="Written as a scope, and met by each sentence")] = "",
    source: str | None = None,
    target: str | None = None,
    first: From = None,
    last: To = None,
    figures: bool = False,
    figure: str | None = None,
    furniture: Annotated[bool, Query(description="Also boilerplate, tables and readers' comments")] = False,
) -> MentionOptions:
    if bool(source) != bool(target):
        raise InvalidRequestError("An edge needs both source and target.")
    edge = (source, target) if source and target else None
    return MentionOptions(query, terms, edge, first, last, figures, figure, furniture)


Options = Annotated[MentionOptions, Depends(_options)]


@router.get("/mentions")
def mentions(story: OpenStory, options: Options, limit: int | None = None, offset: int = 0) -> Mentions:
    return list_mentions(story, options, limit=limit, offset=offset)


@router.get("/mentions/csv", response_class=Response)
def mentions_csv(story: OpenStory, options: Options) -> Response:
    table = mentions_table(story, options, title=story.stored.name)
    return download(table, file_name(story.stored.name, "-mentions.csv"), "text/csv")


@router.get("/support")
def support(
    story: OpenStory,
    article: str,
    sentence: int,
    fact: int | None = None,
    date: Annotated[str | None, Query(description="Of the timeline entry that quotes the sentence")] = None,
    precision: Precision = "day",
) -> Supporters:
    """The sentences that say the same as a timeline entry's sentence, or as one of a sentence's facts."""
    return list_supporters(story, article, sentence, fact=fact, date=date, precision=precision)
