"""A web site on loopback, names that lead to it without DNS, and a clock that never waits."""

import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from storyscope.settings import Settings
from storyscope.sources.online.fetcher import Fetcher

# 1 July 2024, 00:00 UTC
START = 1_719_792_000


class FakeClock:
    def __init__(self):
        self.time = START

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += seconds


@dataclass
class Reply:
    body: bytes | str = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    path: str
    query: dict
    headers: dict
    time: float
    # For a route that writes its own answer and returns None.
    stream: object


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, url = self.server, urlsplit(self.path)
        request = Request(
            url.path, dict(parse_qsl(url.query)), dict(self.headers), site.clock.now(), self.wfile
        )
        site.requests.append(request)
        route = site.routes.get(url.path, Reply(status=404))
        with suppress(ConnectionError):
            if reply := route(request) if callable(route) else route:
                self._send(reply if isinstance(reply, Reply) else Reply(reply))

    def _send(self, reply):
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        self.send_response(reply.status)
        for name, value in {"Content-Length": len(body), **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """`routes` maps a path to a body, a Reply, or a function from the Request to either."""

    def __init__(self, clock, address):
        super().__init__((address, 0), _Handler)
        self.clock, self.routes, self.requests, self.connections = clock, {}, [], 0

    def server_bind(self):
        # The inherited method looks up the address's name.
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()

    def get_request(self):
        self.connections += 1
        return super().get_request()

    def url(self, path, host="news.test", scheme="http"):
        return f"{scheme}://{host}:{self.server_address[1]}{path}"

    def paths(self):
        return [request.path for request in self.requests]


@contextmanager
def serving(clock, address="127.0.0.1", tls=None):
    with Site(clock, address) as site:
        if tls:
            site.socket = tls.wrap_socket(site.socket, server_side=True)
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        site.shutdown()


def to_loopback(host):
    return ["127.0.0.1"]


def local_fetcher(clock, resolve=to_loopback, **settings):
    return Fetcher(Settings(**{"fetch_networks": "127.0.0.1", **settings}), resolve, clock)


def in_turn(*replies):
    """A route that gives these one after the other, and then the last one again."""
    waiting = list(replies)
    return lambda _: waiting.pop(0) if len(waiting) > 1 else waiting[0]


def redirect(location):
    return Reply(status=302, headers={"Location": location})
