"""The port that we listen on, and the addresses at which people find it."""

import errno
import ipaddress
import socket
from dataclasses import dataclass
from functools import cache

import ifaddr
import segno

from voicegame.problem import Problem
from voicegame.web.keys import Keys

USUAL_PORT = 8765
LOOPBACK = "127.0.0.1"
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")
VIRTUAL_MAKERS = ("virtual", "vmware", "vpn")  # Windows names an adapter by its driver


def listen(port: int, phones: bool) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Problem("A port is a number up to 65535. Choose another, or --port 0 for any.")
    # The next ports in order come first, so that a second game's phones also survive a resume.
    for candidate in [*range(port, port + 10), 0] if port == USUAL_PORT else [port]:
        try:
            return socket.create_server(("0.0.0.0" if phones else LOOPBACK, candidate))
        except OSError as error:
            why = "is in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
    raise Problem(f"Port {port} {why}. Choose another, or --port 0 for any.")


def home_address() -> str | None:
    """This machine's likeliest address on the home network, from its own list of adapters."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(VIRTUAL_ADAPTERS) or any(word in name for word in VIRTUAL_MAKERS)
        for address in (ipaddress.ip_address(str(ip.ip)) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_global or address.is_loopback or address.is_link_local):
                found.append((virtual, not str(address).startswith("192.168."), str(address)))
    return min(found)[2] if found else None


@cache
def qr_picture(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(border=4, light="#fff", omitsize=True)


@dataclass(frozen=True)
class Addresses:
    """Keys go after the #, which a browser never sends in a request."""

    keys: Keys
    port: int
    phones: bool
    home: str | None  # None: only this machine can reach us

    @property
    def site(self) -> str:
        return f"http://{self.home or LOOPBACK}:{self.port}"

    @property
    def own_stage(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/#{self.keys.judge_secret}"

    @property
    def join(self) -> str:
        return f"{self.site}/join#{self.keys.join_code}"

    @property
    def judge(self) -> str:
        return f"{self.site}/judge#{self.keys.judge_secret}"

    @property
    def hint(self) -> str:
        if self.home:
            return ""
        if self.phones:
            return "This machine is on no home network, so phones cannot reach it."
        return "To let phones in, start the game with --phones."

    def lines(self) -> list[str]:
        code = self.keys.join_code
        return [
            f"Stage: {self.own_stage}",
            *([f"Stage on a TV: {self.site}/#{code}"] if self.home else []),
            f"Players join at {self.site}/join with the code {code}",
            f"Judge (keep it to yourself): {self.judge}",
            *([self.hint] if self.hint else []),
        ]
