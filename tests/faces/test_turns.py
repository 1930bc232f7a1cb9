import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

from storyscope.web.turns import take_turn


def test_a_request_waits_its_turn_but_not_for_a_slow_one():
    async def scenario():
        turns = asyncio.Lock()
        request = SimpleNamespace(app=SimpleNamespace(state=SimpleNamespace(turns=turns)))
        turn = asynccontextmanager(take_turn)
        async with turn(request):
            assert turns.locked()
            # The first never ends before the second has been served.
            async with asyncio.timeout(30), turn(request):
                assert turns.locked()
        await asyncio.wait_for(turns.acquire(), 30)

    asyncio.run(scenario())
