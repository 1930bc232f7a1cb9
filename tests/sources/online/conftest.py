from tests.online.fixtures import clock, site

__all__ = ["clock", "site"]
