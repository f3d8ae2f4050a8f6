"""Where others reach this machine. Its interfaces are listed; nothing is ever sent to find out."""

import re
import socket
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.i18n.safe_text import excerpt

EVERYWHERE = ("0.0.0.0", "::")
LOOPBACK = "127.0.0.1"
# What VPNs, containers and virtual machines call their interfaces. No phone is on those.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|br-|bridge|veth|virbr|lx[cd]|cni|podman)"
    r"|docker|vpn|wsl|hyper-v|virtual|vmware|vmnet|vbox|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)
_USUAL_PORTS = {"http": 80, "https": 443}


class Address(NamedTuple):
    ip: str
    interface: str = ""


def _rank(address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.ip)
    is_virtual = bool(_VIRTUAL.search(address.interface))
    # Home routers hand out 192.168, and containers most often 172.
    first = address.ip.partition(".")[0]
    return ip.is_loopback, ip.is_link_local, is_virtual, not ip.is_private, first == "172", first != "192"


def addresses_of(bind: str) -> list[Address]:
    """The likeliest to reach a phone first."""
    if bind not in EVERYWHERE:
        return [Address(bind)]
    found = [
        Address(own.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for own in adapter.ips
        if isinstance(own.ip, str)
    ]
    ranked = sorted(found, key=_rank)
    return [address for address in ranked if not is_loopback(address.ip)] or [Address(LOOPBACK)]


@lru_cache(maxsize=64)
def is_ip(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def is_loopback(host: str) -> bool:
    return host == "localhost" or (is_ip(host) and ip_address(host.removeprefix("::ffff:")).is_loopback)


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    return {"localhost", name, f"{name.partition('.')[0]}.local"}


def origin_at(host: str, port: int | None, scheme: str = "http") -> str:
    """As a browser spells it."""
    shown = f"[{host}]" if ":" in host else host
    return f"{scheme}://{shown}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


class PublicUrl(NamedTuple):
    """The address that a proxy answers at."""

    host: str
    origin: str
    prefix: str


def read_url(text: str) -> PublicUrl:
    try:
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        is_plain = re.fullmatch(r"(/[\w.~-]+)*/?", parts.path, re.ASCII) and not (
            parts.query or parts.username
        )
        if parts.scheme in _USUAL_PORTS and re.fullmatch(r"[\w.:-]+", host) and is_plain:
            return PublicUrl(host, origin_at(host, port, parts.scheme), parts.path.rstrip("/"))
    except ValueError:
        pass
    raise UsageError(
        _(
            "“{url}” is not a web address. Write it as https://example.org, with a path if you like.",
            url=excerpt(text),
        )
    )
