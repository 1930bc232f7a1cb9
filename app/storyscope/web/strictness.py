"""Refuses what the framework would pass over in silence: a mistyped `?scop=` must not answer unscoped."""

from difflib import get_close_matches
from typing import get_origin

from cachetools import cached
from fastapi import Request, params
from fastapi.dependencies.utils import get_flat_params
from fastapi.routing import APIRoute
from pydantic_core import from_json

from storyscope.errors import InvalidRequestError


def takes_files(route: object) -> bool:
    body = route.body_field if isinstance(route, APIRoute) else None
    return body is not None and isinstance(body.field_info, params.Form)


# A route cannot be hashed, and its function declares its parameters.
@cached({}, key=lambda route: route.endpoint)
def _may_repeat(route: APIRoute) -> dict[str, bool]:
    """By query parameter."""
    return {
        field.alias: get_origin(field.field_info.annotation) is list
        for field in get_flat_params(route.dependant)
        if isinstance(field.field_info, params.Query)
    }


async def refuse_strays(request: Request) -> None:
    route, sent = request.scope["route"], request.query_params
    known = _may_repeat(route) if sent else {}
    for name in sent:
        if name not in known:
            close = get_close_matches(name, known, 1)
            hint = f"Did you mean {close[0]!r}?" if close else f"It takes: {', '.join(known) or 'none'}."
            raise InvalidRequestError(f"This address has no parameter {name!r}. {hint}")
        if not known[name] and len(sent.getlist(name)) > 1:
            raise InvalidRequestError(f"The parameter {name!r} can be given only once.")
    if route.body_field and not takes_files(route):
        try:
            # Python's own reader admits NaN, and halves of characters that can be neither stored nor shown.
            from_json(await request.body(), allow_inf_nan=False)
        except ValueError as error:
            raise InvalidRequestError(f"The body is not valid JSON: {error}.") from None
