from types import SimpleNamespace

from app.settings import Settings
from app.web import addresses


def adapters(**found):
    return lambda: [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]


def test_a_real_adapter_is_chosen_over_virtual_and_self_assigned_ones(monkeypatch):
    found = adapters(
        lo="127.0.0.1", docker0="172.17.0.1", eth1="169.254.3.3", en6=("fe80::1", 0, 0), wlan0="192.168.1.20"
    )
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", found)
    assert addresses.shared_base(Settings(), 8000) == "http://192.168.1.20:8000"
    assert addresses.own_base(Settings(), 8000) == "http://localhost:8000"


def test_links_for_other_devices_never_say_localhost(start_server, sqlite_url, monkeypatch):
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", adapters(wlan0="192.168.1.20"))
    server = start_server(sqlite_url)
    show = server.show()
    assert show.get("/join-qr")["image"] is None
    server.context.settings.host = "0.0.0.0"
    links, code = show.get("/links")["links"], show.get("/join-qr")
    assert code["url"] == links["join"] == f"http://192.168.1.20:{server.port}/join#code={show.code}"
    assert code["image"].startswith("data:image/svg+xml")
    assert links["host"].startswith(f"{server.url}/host#")
