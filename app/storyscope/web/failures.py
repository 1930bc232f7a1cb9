"""Every failure as one plain message: JSON for the API, a page for a person."""

from typing import Any, NotRequired
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from storyscope.errors import (
    EmptyStoryError,
    InvalidRequestError,
    NotFoundError,
    QueryError,
    SourceError,
    StoryscopeError,
)
from storyscope.web.pages import templates

_STATUS = {InvalidRequestError: 422, SourceError: 422, NotFoundError: 404, EmptyStoryError: 409}
_UNAVAILABLE = 503


class QueryFault(TypedDict):
    problem: str
    start: int
    stop: int


class Failure(TypedDict):
    detail: str
    # Where a query cannot be read.
    query: NotRequired[QueryFault]


DESCRIBED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "Refused, with the cause"},
    _UNAVAILABLE: {"model": Failure, "description": "The data folder, a model or the workers cannot be used"},
}


def _answer(request: Request, status: int, message: str) -> Response:
    if request.url.path.startswith("/api/"):
        return JSONResponse({"detail": message}, status)
    return templates.TemplateResponse(request, "error.html", {"status": status, "message": message}, status)


def handle_failures(app: FastAPI) -> None:
    @app.exception_handler(EmptyStoryError)
    def empty(request: Request, error: EmptyStoryError) -> Response:
        if request.url.path.startswith("/api/"):
            return expected(request, error)
        # The library's page for the story is where it can be filled or deleted.
        return RedirectResponse(f"/?{urlencode({'story': request.path_params['name']})}")

    @app.exception_handler(QueryError)
    def unreadable(request: Request, error: QueryError) -> Response:
        if not request.url.path.startswith("/api/"):
            return expected(request, error)
        fault = {"problem": error.problem, "start": error.place.start, "stop": error.place.stop}
        return JSONResponse({"detail": str(error), "query": fault}, 422)

    @app.exception_handler(StoryscopeError)
    def expected(request: Request, error: StoryscopeError) -> Response:
        status = next((status for kind, status in _STATUS.items() if isinstance(error, kind)), _UNAVAILABLE)
        return _answer(request, status, str(error))

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        # A place ends in a number for an item of a list, or a position in broken JSON.
        faults = (
            f"{[part for part in fault['loc'] if isinstance(part, str)][-1]}: {fault['msg']}."
            for fault in error.errors()
        )
        return _answer(request, 422, " ".join(faults))

    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> Response:
        answer = _answer(request, error.status_code, error.detail)
        answer.headers.update(error.headers or {})
        return answer
