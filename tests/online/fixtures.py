import pytest

from tests.online.sites import FakeClock, serving


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def site(clock):
    with serving(clock) as site:
        yield site
