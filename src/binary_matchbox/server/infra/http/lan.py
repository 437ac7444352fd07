"""Finds this machine's addresses on the local network."""

from ipaddress import IPv4Address

import ifaddr

# Wi-Fi routers give out these, from the most usual. Containers and VPNs tend to take the others.
_HOME_NETWORKS = ("192.168.", "10.")
_VIRTUAL = ("docker", "br-", "virbr", "veth", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "bridge")


def lan_addresses() -> list[str]:
    """From the one that a phone on the same Wi-Fi is most likely to reach."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith((*_VIRTUAL, *_TUNNELS))
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = IPv4Address(text)
            if not (address.is_loopback or address.is_link_local):
                is_elsewhere = [not text.startswith(network) for network in _HOME_NETWORKS]
                ranked.append((is_virtual, is_elsewhere, text))
    return [text for *_, text in sorted(ranked)]
