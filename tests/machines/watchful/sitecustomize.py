"""On PYTHONPATH, this stops any Python process that is about to reach beyond this machine.

Each process notes what it saw in the folder WATCH_NOTES, so a refusal that is caught still counts.
"""

import ipaddress
import os
import sys
from pathlib import Path

LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
SENDS = ("socket.connect", "socket.sendto", "socket.sendmsg")


def note(line):
    with Path(os.environ["WATCH_NOTES"], str(os.getpid())).open("a", encoding="utf-8") as notes:
        print(line, file=notes)


def refuse(what):
    note(f"refused {what}")
    raise RuntimeError(f"refused {what}")


def is_here(host):
    try:
        return host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def watch_the_network(event, arguments):
    if event in LOOK_UPS:
        host = arguments[0]
    elif event == "socket.getnameinfo":
        host = arguments[0][0]
    elif event in SENDS and isinstance(arguments[1], tuple):  # the others are Unix sockets
        host = arguments[1][0]
    else:
        return
    if not is_here(host):
        refuse(f"{event} {host}")


class WatchImports:
    @staticmethod
    def find_spec(name, _path, _target=None):
        if name == "onnxruntime":
            if os.environ.get("ORT_DISABLE_TELEMETRY") != "1":
                refuse("onnxruntime with telemetry on")
            note("loads onnxruntime")


note("watched")
sys.addaudithook(watch_the_network)
sys.meta_path.insert(0, WatchImports)
