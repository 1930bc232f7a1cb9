"""Search and the reader."""

from fastapi import APIRouter

from storyscope.services import searching
from storyscope.services.result_map import ResultMap, map_results
from storyscope.web.dependencies import Cart, From, OpenStory, To

router = APIRouter(prefix="/stories/{name}")


@router.get("/search")
def search(
    story: OpenStory,
    terms: Cart,
    first: From = None,
    last: To = None,
    limit: int | None = None,
    offset: int = 0,
    group: str | None = None,
) -> searching.SearchResults:
    return searching.search_articles(
        story, terms, first=first, last=last, limit=limit, offset=offset, group=group
    )


@router.get("/map")
def map_of_results(story: OpenStory, terms: Cart, first: From = None, last: To = None) -> ResultMap:
    """The same search's results in named groups of like articles, each with a place."""
    return map_results(story, terms, first=first, last=last)


@router.get("/articles/{article_id}")
def article(story: OpenStory, article_id: str, terms: Cart) -> searching.ArticleView:
    return searching.read_article(story, article_id, terms)
