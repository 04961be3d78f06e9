from playwright.sync_api import expect

from tests.support.browser import PHONE, serious_faults


def test_every_route_and_schema_is_there_and_every_link_leads_somewhere(server, screens):
    spec = server.http.get("/openapi.json").json()
    page = screens.open(f"{server.url}/docs")
    expect(page.locator("#schemas")).to_be_visible()
    routes = page.locator("summary:has(.method)").evaluate_all(
        "found => found.map(({ children }) => [children[0].textContent.toLowerCase(), children[1].textContent])"
    )
    assert sorted(routes) == sorted([method, path] for path, methods in spec["paths"].items() for method in methods)
    ids = page.locator("[id]").evaluate_all("found => found.map((node) => node.id)")
    assert len(ids) == len(set(ids))
    assert {f"schema-{name}" for name in spec["components"]["schemas"]} <= set(ids)
    assert set(page.locator("a[href^='#']").evaluate_all("found => found.map((a) => a.hash.slice(1))")) <= set(ids)


def test_filtering_and_following_a_type(server, screens):
    page = screens.open(f"{server.url}/docs#schema-Judge")
    expect(page.locator("#commands #schema-Judge dl")).to_have_text("correctboolean", use_inner_text=False)
    expect(page.locator("#schema-Judge dl")).to_be_in_viewport()
    page.get_by_label("Filter").fill("post room code joiner-less")
    expect(page.get_by_role("status")).to_have_text("Nothing matches that.")
    page.get_by_label("Filter").fill("post v1/join")
    expect(page.locator("details:visible")).to_have_count(1)
    page.locator("summary:visible").click()
    expect(page.locator("pre:visible")).to_contain_text(f':{server.port}/api/v1/join"')
    assert serious_faults(page) == []
    page.get_by_role("link", name="Admission", exact=True).click()
    expect(page.locator("#schema-Admission dl")).to_be_in_viewport()


def test_it_fits_a_phone(server, screens):
    page = screens.open(f"{server.url}/docs#post-api-v1-shows", PHONE)
    expect(page.locator("pre:visible")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
