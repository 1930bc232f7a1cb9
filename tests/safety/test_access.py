"""Who gets in. A server is configured as if other computers could reach it, but none can."""

import asyncio
import re
import stat

import httpx
import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient

from storyscope.services.access import token_for
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.web import server
from tests.support import run_here, workspace_in

EVERYWHERE = "0.0.0.0"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("shared")


@pytest.fixture(scope="module")
def token(home):
    return token_for(workspace_in(home), EVERYWHERE)


@pytest.fixture(scope="module")
def apps(home, token):
    return {
        "shared": server.create_app(workspace_in(home), [EVERYWHERE], token),
        "private": server.create_app(workspace_in(home), ["127.0.0.1"]),
    }


def client_of(app):
    return TestClient(app, base_url="http://127.0.0.1:8765", follow_redirects=False)


def answers(app, headers):
    """To every method of every route, described or not, and of the static files."""
    routes = [
        (method, re.sub(r"\{[^}]+\}", "1", route.path_format))
        for route in iter_route_contexts(app.routes)
        for method in route.methods or ["GET"]
    ]
    assert {("GET", "/stories/1"), ("GET", "/static/1"), ("DELETE", "/api/stories/1")} < set(routes)

    async def ask():
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1:8765") as client:
            return {route: await client.request(*route, headers=headers) for route in routes}

    return asyncio.run(ask())


@pytest.mark.parametrize("kind", ["shared", "private"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.example:80"},
        {"Host": "0.0.0.0:8765"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
    ],
)
def test_other_sites_are_refused_on_every_route(apps, token, kind, headers):
    found = answers(apps[kind], {"Authorization": f"Bearer {token.secret}", **headers})
    assert {answer.status_code for answer in found.values()} == {403}


@pytest.mark.parametrize("given", [b"", b"Bearer", b"Bearer wrong", b"Bearer \xe9"])
def test_every_route_but_the_health_check_asks_for_the_token(apps, given):
    found = answers(apps["shared"], {b"Authorization": given})
    assert {path for (_, path), one in found.items() if one.status_code != 401} == {
        "/api/health",
        "/static/1",
    }
    assert all("default-src 'none'" in answer.headers["content-security-policy"] for answer in found.values())


def test_a_program_gets_in_by_any_ip_address_of_a_shared_server(apps, token):
    headers = {"Authorization": f"bearer {token.secret}", "Host": "192.0.2.7:8765"}
    assert client_of(apps["shared"]).get("/api/stories", headers=headers).json() == {"stories": []}
    assert client_of(apps["private"]).get("/api/stories", headers=headers).status_code == 403


def test_the_link_becomes_a_cookie_and_leaves_the_address(apps, token):
    client = client_of(apps["shared"])
    assert client.get("/api/stories", params={"token": token.secret}).status_code == 401
    admitted = client.get(f"/stories/A%20%231?from=2024-03-04&token={token.secret}")
    assert admitted.headers["location"] == "/stories/A%20%231?from=2024-03-04"
    assert "HttpOnly" in admitted.headers["set-cookie"]
    assert client.get("/api/stories").status_code == 200
    elsewhere = client.get(f"http://127.0.0.1:8765//other.example?token={token.secret}")
    assert elsewhere.headers["location"] == "/other.example"


@pytest.mark.parametrize(
    ("host", "settings", "is_needed"),
    [
        *((host, {}, False) for host in ("127.0.0.1", "::1", "localhost")),
        *((host, {}, True) for host in (EVERYWHERE, "::", "", "0", "192.0.2.7", "newsroom.example")),
        ("127.0.0.1", {"allowed_hosts": "stories.example"}, True),
        ("127.0.0.1", {"require_token": True}, True),
        (EVERYWHERE, {"require_token": False}, False),
    ],
)
def test_when_a_token_is_needed(home, host, settings, is_needed):
    assert bool(token_for(Workspace(Settings(home=home, **settings)), host)) == is_needed


def test_the_token_is_printed_once_kept_private_and_can_be_renewed(tmp_path, monkeypatch):
    on_loopback, statuses = server.listen, []
    monkeypatch.setattr(server, "listen", lambda host, port: on_loopback("127.0.0.1", 0))
    monkeypatch.setattr(
        server.uvicorn.Server,
        "run",
        lambda self, sockets: statuses.append(client_of(self.config.app).get("/").status_code),
    )
    first, second = (run_here(tmp_path, "serve", "--host", EVERYWHERE, "--no-browser") for _ in range(2))
    secret = run_here(tmp_path, "token").stdout.strip()
    assert re.search(rf"http://127\.0\.0\.1:\d+/\?token={secret} ", first.stderr)
    assert (len(secret), secret in second.stderr, statuses) == (48, False, [401, 401])
    assert stat.S_IMODE((tmp_path / "token").stat().st_mode) == 0o600
    assert run_here(tmp_path, "token", "--renew").stdout.strip() not in ("", secret)
