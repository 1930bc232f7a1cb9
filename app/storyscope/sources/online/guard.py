"""Which addresses may be fetched. Feeds and pages are written by strangers, and link to what they like."""

import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

import httpx

from storyscope.sources.online.failures import RefusedError, UnknownHostError

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network
Resolver = Callable[[str], Sequence[str]]

_NAT64 = ip_network("64:ff9b::/96")
_IPV6_UNICAST = ip_network("2000::/3")
# Special ranges that some Python versions call global, and Azure's address for a machine's own host.
_NOT_PUBLIC = [
    ip_network(network)
    for network in ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32", "2002::/16", "3fff::/20")
]
_PORTS = range(1, 65536)


def parse_url(written: str) -> httpx.URL:
    try:
        url = httpx.URL(written.strip())
        is_web = url.scheme in ("http", "https") and url.host and (url.port is None or url.port in _PORTS)
    except (httpx.InvalidURL, ValueError):
        is_web = False
    if not is_web:
        raise RefusedError("not a web address that starts with http:// or https://")
    if url.userinfo:
        raise RefusedError("an address with a user name or password is not fetched")
    return url


def is_public(address: Address) -> bool:
    if address in _NAT64:
        # How a network without IPv4 reaches IPv4 sites.
        return is_public(IPv4Address(address.packed[-4:]))
    if address.version == 6 and address not in _IPV6_UNICAST:
        return False
    return address.is_global and not address.is_multicast and not any(address in net for net in _NOT_PUBLIC)


def system_resolver(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def checked_addresses(url: httpx.URL, allowed: Sequence[Network], resolve: Resolver) -> list[Address]:
    """Where to connect. The name is looked up once, so a later answer cannot change the target."""
    host = url.raw_host.decode()
    try:
        addresses = [ip_address(host)]
    except ValueError:
        try:
            addresses = [ip_address(found) for found in dict.fromkeys(resolve(host))]
        except (OSError, UnicodeError) as error:
            raise UnknownHostError(f"the name {url.host} was not found") from error
    for address in addresses:
        if not is_public(address) and not any(address in network for network in allowed):
            raise RefusedError(
                f"{url.host} is not on the public internet. STORYSCOPE_FETCH_NETWORKS can allow its network"
            )
    return addresses
