"""This computer's addresses on the local network, from its list of adapters. Nothing is sent."""

import re
import socket
from ipaddress import IPv4Address

import psutil
from cachetools.func import ttl_cache

# Adapters that lead to a tunnel or to virtual machines, as Linux, macOS and Windows name them.
_LEADS_ELSEWHERE = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|br-|virbr|lx[cd]br)|vpn|wireguard|tailscale|zerotier|bluetooth"
    r"|docker|podman|vmnet|vmware|vbox|virtualbox|wsl|default switch",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wl|en0$", re.IGNORECASE)


@ttl_cache(ttl=2)  # a laptop moves between networks
def local_addresses() -> list[str]:
    """Those that a tablet in the room may reach, the likeliest first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        if name in working and not _LEADS_ELSEWHERE.search(name)
        for each in addresses
        if each.family == socket.AF_INET and not each.ptp and each.netmask != "255.255.255.255"
    ]
    # A computer that has the first address of a network has most likely made that network up.
    found.sort(key=lambda pair: (pair[1].packed[-1] == 1, not _WIRELESS.match(pair[0])))
    return [str(own) for _, own in found if not (own.is_loopback or own.is_link_local)]
