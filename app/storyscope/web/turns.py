"""Quick requests go one at a time: threads that fight over the interpreter take twice as long in all."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import Request

# A request that takes longer is no quick one, and must not hold up the others.
_TURN_SECONDS = 0.05


async def take_turn(request: Request) -> AsyncIterator[None]:
    turns: asyncio.Lock = request.app.state.turns
    await turns.acquire()
    turn = asyncio.ensure_future(asyncio.sleep(_TURN_SECONDS))
    turn.add_done_callback(lambda _: turns.release())
    try:
        yield
    finally:
        turn.cancel()
