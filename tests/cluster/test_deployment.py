from pathlib import Path

import httpx
import pytest
import yaml

from tests.support.nginx import balancer

ROOT = Path(__file__).resolve().parents[2]


def test_the_compose_file_trusts_only_its_proxy_and_holds_no_secret():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert set(services) == {"database", "node1", "node2", "proxy"}
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    for name in ("node1", "node2"):
        environment = services[name]["environment"]
        assert environment["TOSSUP_TRUSTED_PROXIES"] == services["proxy"]["networks"]["default"]["ipv4_address"]
        assert all(environment[secret].startswith("${") for secret in ("PGPASSWORD", "TOSSUP_ADMIN_KEY"))


@pytest.fixture
def stack(start_process, postgres, tmp_path):
    url = postgres.new_database()
    nodes = [start_process(url, "--trusted-proxies", "127.0.0.1") for _ in range(2)]
    with balancer(tmp_path, nodes) as proxy:
        yield proxy, nodes


def test_a_show_goes_on_through_the_proxy_when_a_node_dies(stack):
    proxy, nodes = stack
    show = proxy.show()
    assert show.links["board"].startswith(proxy.url)
    show.start()
    asked = show.send("ask")
    nodes[0].kill()
    with show.socket("a") as seat:
        assert seat.next("state")["state"]["question"]["text"] == asked["question"]["text"]
        assert seat.command("buzz")["result"] == "first"
    assert [httpx.get(f"{proxy.url}/healthz").status_code for _ in range(4)] == [200] * 4
    show.play_until("lobby")
    assert show.get("/matches/1")["final"]
