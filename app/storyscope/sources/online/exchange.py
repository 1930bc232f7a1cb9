"""One request to checked addresses, within the limits on size and time."""

import asyncio
import ssl
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import httpx

from storyscope.sources.limits import MEGABYTE
from storyscope.sources.online.failures import FetchError, RefusedError
from storyscope.sources.online.guard import Address

AGENT = "Storyscope"
MAX_BYTES = 10 * MEGABYTE

_HEADERS = {
    "User-Agent": f"{AGENT} (self-hosted news research tool)",
    "Accept": "*/*",
    "Accept-Encoding": "gzip",
}
_CONNECT_SECONDS = 8


@dataclass(frozen=True)
class Answer:
    url: httpx.URL
    status: int
    headers: httpx.Headers
    # Empty unless the status is a success.
    body: bytes


@dataclass(frozen=True)
class Route:
    tls: ssl.SSLContext
    proxy: str | None


def exchange(
    url: httpx.URL, addresses: Sequence[Address], headers: Mapping[str, str], route: Route, seconds: float
) -> Answer:
    # Asynchronous only for the deadline: a socket's timeout starts anew with every byte that trickles in.
    try:
        return asyncio.run(asyncio.wait_for(_first_answer(url, addresses, headers, route), seconds))
    except (TimeoutError, httpx.TimeoutException) as error:
        raise FetchError(f"{url.host} took too long to answer") from error
    except (httpx.HTTPError, OSError, zlib.error) as error:
        cause = str(error).rstrip(".") or "it was cut off"
        raise FetchError(f"the connection to {url.host} failed: {cause}") from error


async def _first_answer(
    url: httpx.URL, addresses: Sequence[Address], headers: Mapping[str, str], route: Route
) -> Answer:
    *others, last = [url] if route.proxy else [url.copy_with(host=str(address)) for address in addresses]
    for target in others:
        try:
            return await _ask(url, target, headers, route)
        except (httpx.ConnectError, httpx.ConnectTimeout):
            continue
    return await _ask(url, last, headers, route)


async def _ask(url: httpx.URL, target: httpx.URL, headers: Mapping[str, str], route: Route) -> Answer:
    request = httpx.Request(
        "GET",
        target,
        headers=httpx.Headers({"Host": url.netloc.decode(), **_HEADERS, **headers}, encoding="utf-8"),
        # The certificate is verified against the name, although the connection goes to an address.
        extensions={"sni_hostname": url.raw_host.decode(), "timeout": {"connect": _CONNECT_SECONDS}},
    )
    # A bare transport, unlike a client, knows no proxy variables, .netrc, cookies or redirects.
    async with httpx.AsyncHTTPTransport(verify=route.tls, proxy=route.proxy) as transport:
        response = await transport.handle_async_request(request)
        body = await _read(response) if response.is_success else b""
        return Answer(url, response.status_code, response.headers, body)


async def _read(response: httpx.Response) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        _check_size(body)
    if response.headers.get("Content-Encoding", "").lower() != "gzip":
        return bytes(body)
    # httpx would unpack without a bound.
    unpacked = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(body, MAX_BYTES + 1)
    _check_size(unpacked)
    return unpacked


def _check_size(body: bytes | bytearray) -> None:
    if len(body) > MAX_BYTES:
        raise RefusedError(f"the answer is over the limit of {MAX_BYTES // MEGABYTE} MB")
