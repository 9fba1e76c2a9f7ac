"""Against DNS rebinding: another site's name, pointed at this machine, must not reach the server."""

import ipaddress
import re
import socket
from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+?)\.?)(?::[0-9]{1,5})?")


def is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host).is_loopback if is_address(host) else host.lower() == "localhost"


def names_of(host: str) -> list[str]:
    """What a server that listens at an address is called."""
    return [host] if is_loopback(host) else [host, socket.gethostname()]


def host_name(header: str) -> str | None:
    found = _HOST.fullmatch(header.lower())
    return found and (found[1] or found[2])


class KnownHosts:
    """Lets through `localhost`, the given names, and any bare address, since rebinding needs a name."""

    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self.app, self.names = app, {"localhost", *filter(None, map(host_name, names))}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        name = host_name(Headers(scope=scope).get("host", "")) if scope["type"] == "http" else "localhost"
        if name and (name in self.names or is_address(name)):
            await self.app(scope, receive, send)
            return
        message = (
            "This server does not answer to that host name. If it should, start it with --allow-host NAME.\n"
        )
        await PlainTextResponse(message, 400)(scope, receive, send)
