"""Search and the reader."""

from fastapi import APIRouter

from storyscope.services import searching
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
) -> searching.SearchResults:
    return searching.search_articles(story, terms, first=first, last=last, limit=limit, offset=offset)


@router.get("/articles/{article_id}")
def article(story: OpenStory, article_id: str, terms: Cart) -> searching.ArticleView:
    return searching.read_article(story, article_id, terms)
