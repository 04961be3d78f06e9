"""The whole room plays: members' phones, the host's panel, and the board."""

import pytest
from playwright.sync_api import expect

from app.words.languages import LANGUAGES
from tests.support.audience import settle
from tests.support.browser import PHONE, serious_faults
from tests.support.client import next_move
from tests.support.pages.audience import SMALL_TV, ask, heading, quick, vote
from tests.support.pages.console import Console, click, hurried
from tests.support.phones import button, buzzer, play_along, record_frames, sent
from tests.support.pseudo import missed, spills

FIRST_LOAD_BYTES = 80_000


def open_dialog(screens, show, **options):
    console = Console(screens, show, before=hurried, **options)
    console.press("Shift+A")
    return console


def test_a_room_plays_along_through_a_match_and_its_leader_takes_a_seat(server, screens):
    show = server.show()
    board = screens.open(show.links["board"], SMALL_TV)
    cy, di, anon = (play_along(screens, show, name, before=quick) for name in ("Cy", "<b>Di</b>", ""))
    made_up = anon.locator(".standing bdi").inner_text()
    expect(board.locator(".tv-arrivals li")).to_have_text([made_up, "<b>Di</b>", "Cy"])
    assert show.view()["line"] == []

    console = Console(screens, show, before=hurried)
    show.start()
    ask(show)
    vote(cy, "Mars")
    vote(di, "Venus")
    expect(console.page.locator("#audience .tally span")).to_have_text(["50%", "50%", "0%", "0%"])
    assert console.out_of_sight() == []
    assert serious_faults(anon) == []

    settle(show)
    console.press("Shift+M")
    for page, choice in ((cy, "Roll"), (di, "Roll"), (anon, "Pass")):
        expect(page.locator(".verdict")).to_be_hidden()
        vote(page, choice)
    expect(board.locator(".tv-meter-end")).to_contain_text(["67%", "33%"])

    rolled = show.send("roll")
    for page, words in ((cy, "You got it!"), (di, "Not this time"), (anon, "No answer from you")):
        heading(page, words)
        expect(page.locator(".verdict .answer")).to_contain_text("Mars")
    leader = show.get("/audience")["items"][0]
    expect(cy.locator(".standing")).to_have_text(f"CyNo. 1{leader['points']:,} points")
    cy.locator(".verdict").tap()
    expect(cy.locator(".dice-pair")).to_have_attribute("data-faces", ",".join(map(str, rolled["dice"])))

    console.press("Shift+V")
    expect(board.locator(".tv-room-vote [data-right=true]")).to_have_text("✓Mars50%")
    console.press("Shift+L")
    expect(board.locator(".tv-room-leaders .tv-place-name")).to_have_text(["Cy"])
    console.press("Shift+L")
    taken = show.send(**next_move(rolled))
    expect(cy.locator(".number:not(.gone)")).to_have_text([str(number) for number in sorted(taken["board"])])
    for page in (di, anon):
        page.close()
    show.play_until("lobby")

    if show.view()["seats"]["b"]:  # The dice decide who stays on.
        show.send("unseat", seat="b")
    console.caught_up()
    console.press("Shift+A")
    console.dialog.get_by_label("Call somebody up for").select_option("b")
    click(console, "The leader")
    expect(board.locator("[data-moment=called-up]")).to_contain_text("Cy")
    heading(cy, "You’re on")
    cy.reload()
    buzzer(cy, "check")
    show.start()
    show.send("ask")
    buzzer(cy, "open").tap()
    expect(board.locator(".tv-podium[data-seat=b]")).to_have_attribute("data-state", "lit")

    show.send("abandon")
    show.send("unseat", seat="b")
    expect(cy.locator(".standing")).to_contain_text(f"{leader['points']:,} points")
    show.send("seat", seat="b", member=leader["member"])
    buzzer(cy, "check")


def test_a_vote_outlives_a_lost_link_and_a_reload_and_counts_once(server, screens):
    show = server.show()
    show.start()
    ask(show)
    page = play_along(screens, show, "Late", before=lambda page: (quick(page), record_frames(page)))
    page.context.set_offline(True)
    expect(page.locator(".link-status")).to_contain_text("Out of touch")
    button(page, "Mars").tap()
    expect(page.locator(".ballot .state")).to_have_text("Sending…")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator(".ballot .state")).to_have_text("Locked in!")
    expect(button(page, "Mars")).to_have_attribute("aria-pressed", "true")
    assert show.get(f"/polls/{show.view()['poll']['id']}")["tally"] == [0, 1, 0, 0]
    assert {hello["audience"] for hello in sent(page, "hello")} == {"small"}

    show.send("skip")
    show.send("ask", text="Who wrote Emma?", answer="Austen")
    show.send("buzz", seat="b")
    heading(page, "Ben")
    vote(page, "Wrong")
    show.send("judge", correct=False)
    show.send("reveal")
    heading(page, "You got it!")
    points = page.locator(".standing .points").inner_text()
    page.reload()
    heading(page, "Roll or pass?")
    expect(page.locator(".standing .points")).to_have_text(points)

    console = Console(screens, show, before=hurried)
    expect(console.page.locator("#audience")).to_be_visible()
    step = console.caught_up()["step"]
    console.press("U")
    expect(console.dialog).to_contain_text("has been shown the answer")
    console.press("N")
    assert show.view()["step"] == step
    console.move("U", "Y")


def test_the_host_hides_rewards_and_removes_a_member_and_clears_the_line(server, screens):
    show = server.show()
    board = screens.open(show.links["board"], SMALL_TV)
    page = play_along(screens, show, "Eve")
    server.http.post("/audience", json={"code": show.code, "name": "Flo"})
    button(page, "Ask to be a contestant").tap()
    expect(page.locator(".ticket")).to_contain_text("No. 1")
    console = open_dialog(screens, show)
    assert serious_faults(console.page) == []
    click(console, "Clear the line")
    console.press("Y")
    expect(button(page, "Ask to be a contestant")).to_be_visible()

    with console.page.expect_download() as saving:
        click(console, "Save as CSV")
    assert len(saving.value.path().read_text(encoding="utf-8").splitlines()) == 3

    console.dialog.get_by_label("Find by name").fill("ev")
    expect(console.page.locator(".members bdi")).to_have_text(["Eve"])
    click(console, "Prize…")
    console.dialog.get_by_label("Amount", exact=True).fill("2,500")
    click(console, "Give the prize")
    expect(page.locator(".asides")).to_contain_text("Claim 2,500 sats")
    click(console, "Hide")
    expect(console.page.locator(".members")).to_contain_text("Kept off the board")
    expect(board.locator(".tv-arrivals")).not_to_contain_text("Eve")

    console.settled()
    console.dialog.get_by_label("Made-up names only").check()
    click(console, "Remove")
    console.press("Y")
    expect(page.get_by_role("alert")).to_contain_text("the host removed you")
    button(page, "Join").click()
    expect(page.locator(".standing")).to_contain_text("0 points")
    expect(page.locator(".standing")).not_to_contain_text("Eve")


def test_with_the_audience_closed_the_door_leads_to_the_line(server, screens):
    show = server.show()
    show.send("set_audience", open=False)
    page = screens.open(show.get("/join-qr")["link"], PHONE)
    button(page, "Join").click()
    expect(page.get_by_role("alert")).to_contain_text("Give your name")
    page.get_by_label("Your name").fill("Ada")
    button(page, "Join").click()
    heading(page, "You’re in line")
    assert [person["name"] for person in show.view()["line"]] == ["Ada"]

    show.send("set_audience", open=True)
    button(page, "Menu").click()
    button(page, "Play along with the audience").click()
    expect(page.locator(".member .ticket")).to_contain_text("No. 1")


def test_a_qualifier_fills_a_seat_in_another_language(server, screens, pseudo):
    def looks_right(page, selector):
        expect(page.locator(f"{selector}:visible").first).to_be_visible()
        assert (missed(page), spills(page)) == ([], []), selector

    show = server.show()
    show.send("set_look", language=pseudo)
    board = screens.open(show.links["board"], SMALL_TV)
    page = play_along(screens, show, "李", locale=pseudo, before=quick)
    looks_right(page, ".standing")
    looks_right(board, ".tv-arrivals")
    console = open_dialog(screens, show, locale=pseudo)
    show.send("qualify", text="一?", choices=["二", "三"], answer=1)
    looks_right(page, ".ballot")
    looks_right(board, ".tv-qualifier")
    button(page, "三").tap()
    expect(page.locator(".ballot")).to_have_attribute("data-vote", "saved")
    looks_right(console.page, ".members li")
    console.settled()
    console.dialog.locator(".primary").click()
    looks_right(page, ".verdict")
    looks_right(board, ".tv-room-vote [data-right=true]")
    show.request("POST", "/commands", json={"type": "call_up", "by": "quickest", "seat": "a"}).raise_for_status()
    looks_right(page, ".buzzer")
    assert show.view()["audience"]["votes"]
    assert not show.start()["audience"]["votes"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_first_load_is_small_even_for_a_member_who_is_then_seated(server, screens, language):
    show = server.show()
    page = screens.open(show.links["join"], PHONE, locale=language)
    page.locator("[name=play]").check()
    page.keyboard.press("Enter")
    expect(page.locator(".ticket")).to_be_visible()
    loaded = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"
    as_member = page.evaluate(loaded)
    show.send("seat", seat="a", contestant=show.view()["line"][0]["contestant"])
    buzzer(page, "check")
    assert 0 < as_member < page.evaluate(loaded) < FIRST_LOAD_BYTES
