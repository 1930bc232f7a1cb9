"""Addresses are judged as values. The only connections go to servers that a test starts on loopback."""

import ssl
from contextlib import ExitStack
from ipaddress import ip_address

import pytest
import trustme

from storyscope.settings import Settings
from storyscope.sources.online.failures import FetchError, RefusedError
from storyscope.sources.online.fetcher import Fetcher
from storyscope.sources.online.guard import checked_addresses, is_public, parse_url
from tests.online.sites import local_fetcher, redirect, serving, to_loopback

NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.9.9.9 168.63.129.16 169.254.169.254 172.16.0.1
    172.31.255.255 192.0.0.192 192.0.2.1 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2001::1 2001:db8::1
    2002:7f00:1:: fc00::1 fd00:ec2::254 fe80::1 fe80::1%eth0 fec0::1 ff0e::1
"""
PUBLIC = ["11.0.0.1", "172.32.0.1", "100.128.0.1", "2a00::1", "64:ff9b::11.0.0.1"]


@pytest.fixture
def inner_site(clock):
    """On a loopback address that `local_fetcher` is not allowed."""
    with ExitStack() as stack:
        try:
            site = stack.enter_context(serving(clock, "127.0.0.2"))
        except OSError:
            pytest.skip("this system has only one loopback address")
        yield site


def test_only_global_unicast_addresses_are_public():
    assert [address for address in NOT_PUBLIC.split() + PUBLIC if is_public(ip_address(address))] == PUBLIC


@pytest.mark.parametrize(
    "url",
    [
        *(
            "file:///notes.txt",
            "ftp://news.test/",
            "javascript:alert(1)",
            "news.test/a",
            "http://",
            "http://[::1",
        ),
        *("http://news.test:99999/", "http://xn--/", "http://news.test/a\nb", "http://me:secret@news.test/"),
    ],
)
def test_only_plain_web_addresses_are_accepted(url):
    with pytest.raises(RefusedError):
        parse_url(url)


def test_one_private_address_among_a_names_answers_refuses_it():
    url = parse_url("http://news.test/")
    assert checked_addresses(url, [], lambda _: ["11.0.0.1"]) == [ip_address("11.0.0.1")]
    with pytest.raises(RefusedError, match="STORYSCOPE_FETCH_NETWORKS"):
        checked_addresses(url, [], lambda _: ["11.0.0.1", "10.0.0.1"])


def test_the_operator_allows_exactly_the_listed_networks(monkeypatch):
    monkeypatch.setenv("STORYSCOPE_FETCH_NETWORKS", "10.1.0.0/16, fd00::/8")
    allowed, url = Settings().fetch_networks, parse_url("http://news.test/")
    assert len(checked_addresses(url, allowed, lambda _: ["10.1.2.3", "fd00::1"])) == 2
    with pytest.raises(RefusedError):
        checked_addresses(url, allowed, lambda _: ["10.2.0.1"])


@pytest.mark.parametrize("host", ["127.0.0.1", "news.test", "2130706433", "[::ffff:127.0.0.1]"])
def test_by_default_loopback_gets_no_connection(site, clock, host):
    fetcher = Fetcher(Settings(), to_loopback, clock)
    for get in (fetcher.get, fetcher.get_page):
        with pytest.raises(RefusedError, match="not on the public internet"):
            get(site.url("/", host))
    assert site.connections == 0


def test_a_redirect_is_checked_like_any_address(site, inner_site, clock):
    fetcher = local_fetcher(clock, lambda host: ["127.0.0.2" if host == "inner.test" else "127.0.0.1"])
    for target in (inner_site.url("/", "127.0.0.2"), inner_site.url("/", "inner.test"), "file:///notes.txt"):
        site.routes["/"] = redirect(target)
        with pytest.raises(RefusedError):
            fetcher.get(site.url("/"))
    assert (len(site.requests), inner_site.connections) == (3, 0)


def test_a_changed_dns_answer_is_checked_and_cannot_move_a_request(site, inner_site, clock):
    answers = iter(["127.0.0.1", "127.0.0.2"])
    site.routes["/"] = redirect(inner_site.url("/"))
    with pytest.raises(RefusedError):
        local_fetcher(clock, lambda _: [next(answers)]).get(site.url("/"))
    assert (len(site.requests), inner_site.connections) == (1, 0)


def test_only_the_setting_names_a_proxy_and_the_guard_still_holds(site, clock, monkeypatch):
    with serving(clock) as proxy:
        address = proxy.url("", "127.0.0.1")
        site.routes["/"], proxy.routes["/"] = "direct", "by proxy"
        for variable in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(variable, address)
        for variable in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(variable, raising=False)
        assert local_fetcher(clock).get(site.url("/")).body == b"direct"
        with pytest.raises(RefusedError):
            local_fetcher(clock, fetch_proxy=address, fetch_networks="").get(site.url("/"))
        assert proxy.connections == 0
        assert local_fetcher(clock, fetch_proxy=address).get(site.url("/")).body == b"by proxy"


def test_a_certificate_is_verified_against_the_name(clock, monkeypatch, tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("news.test", "127.0.0.1").configure_cert(tls)
    with serving(clock, tls=tls) as site:
        site.routes["/"] = "sealed"
        with pytest.raises(FetchError, match="certificate verify failed"):
            local_fetcher(clock).get(site.url("/", scheme="https"))
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        assert local_fetcher(clock).get(site.url("/", scheme="https")).body == b"sealed"
        with pytest.raises(FetchError, match="Hostname mismatch"):
            local_fetcher(clock).get(site.url("/", "other.test", "https"))
        assert [request.headers["Host"].split(":")[0] for request in site.requests] == ["news.test"]
