"""Telling this machine and its private network from the internet."""

import ipaddress
import sys
from contextlib import suppress

_LOCAL_DOMAINS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")
_OPEN_FILES = 16384


def is_local(host: str) -> bool:
    """Takes an address or a name."""
    with suppress(ValueError):
        return not ipaddress.ip_address(host).is_global
    return "." not in host or host.endswith(_LOCAL_DOMAINS)


def allow_many_connections() -> None:
    """Each open page holds one, and a process is usually allowed only 1,024 open files at first."""
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES
    if most != resource.RLIM_INFINITY:
        wanted = min(wanted, most)
    if 0 < allowed < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
