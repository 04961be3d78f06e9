import csv
import io

from tests.support.seasons import every, quick_match, seated, won_things_and_cash


def balance(show, contestant):
    [found] = [payout for payout in every(show, "/payouts", limit=1) if payout["contestant"] == contestant]
    return {field: found[field] for field in ("owed", "things_owed", "paid", "things_given", "pending") if found[field]}


def test_an_entry_goes_from_pending_to_owed_to_paid(server):
    show = server.show()
    show.start()
    ada = seated(show, "a")
    show.send("forfeit", seat="b")
    [entry] = show.get("/ledger")["items"]
    assert (entry["name"], entry["match"], entry["amount"], entry["final"]) == ("Ada", 1, 500, False)
    assert balance(show, ada) == {"pending": 500}
    assert show.attempt("pay", entries=[entry["id"]], reference="Too soon").json()["code"] == "not_final"
    show.send("undo")
    assert show.get("/ledger")["items"] == show.get("/payouts")["items"] == []

    show.send("forfeit", seat="b")
    show.send("abandon")
    assert balance(show, ada) == {"owed": 500}
    [entry] = show.get("/ledger", paid=False)["items"]
    show.send("pay", entries=[entry["id"]], reference="Invoice 7")
    [paid] = show.get("/ledger", paid=True)["items"]
    assert paid == {**entry, "status": "paid", "paid": {"at": paid["paid"]["at"], "reference": "Invoice 7"}}
    assert balance(show, ada) == {"paid": 500}
    assert show.get("/payouts", unsettled=True)["items"] == []


def test_a_correction_is_a_new_entry(server):
    show = server.show()
    quick_match(show)
    ada = seated(show, "a")
    show.send("pay", entries=[1], reference="Invoice 7")
    before = show.get("/ledger")["items"]
    assert show.attempt("pay", entries=[1], reference="Again").json()["code"] == "already_paid"
    show.send("adjust", id="fix", contestant=ada, amount=-200, match=1, reason="Overpaid")
    *same, correction = show.get("/ledger", match=1, contestant=ada)["items"]
    assert same == before
    assert [correction[field] for field in ("kind", "description", "amount")] == ["adjustment", "Overpaid", -200]
    assert balance(show, ada) == {"owed": -200, "paid": 500}


def test_things_are_owed_as_things(server):
    show = won_things_and_cash(server)
    show.send("abandon")
    assert balance(show, seated(show, "a")) == {"owed": 700, "things_owed": 2}
    assert show.view()["seats"]["a"]["winnings"] == 4_700


def test_the_ledger_leaderboard_and_totals_agree_to_the_satoshi(server):
    show = server.show(jackpot_start=2**33 + 1, per_number=2**32 + 1)
    for _ in range(2):
        show.start()
        show.play_until("lobby")
    entries, totals = every(show, "/ledger", limit=2), show.get("/payouts", limit=1)["totals"]
    for row in show.get("/leaderboard")["items"]:
        assert row["winnings"] == sum(entry["amount"] for entry in entries if entry["contestant"] == row["contestant"])
    assert totals["owed"] == sum(entry["amount"] for entry in entries if entry["cash"])
    assert (type(totals["owed"]), totals["unpaid_entries"]) == (int, len(entries))


def test_the_sheet_opens_right_and_nothing_in_it_runs(server):
    show = server.show()
    quick_match(show, a='=SUM(1,"2")')
    show.send("adjust", id="fix", contestant=seated(show, "a"), amount=-300, reason="@café, 東京")
    show.send("pay", entries=[1], reference="+1 555")
    answer = show.request("GET", "/ledger.csv")
    assert answer.headers["content-type"].startswith("text/csv") and answer.content.startswith(b"\xef\xbb\xbf")
    won, corrected = csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")))
    assert [won[column] for column in ("name", "status", "reference")] == ['\'=SUM(1,"2")', "paid", "'+1 555"]
    assert [corrected[column] for column in ("description", "amount", "status")] == ["'@café, 東京", "-300", "owed"]


def test_a_payment_shows_on_the_next_page_of_payouts(server):
    show = server.show()
    people = [show.join(name)["contestant"] for name in ("Ada", "Ben", "Cy")]
    for person in people:
        show.send("adjust", id=person, contestant=person, amount=100, reason="Bonus")
    second = show.get("/payouts", limit=1, after=show.get("/payouts", limit=1)["next"])
    assert second["totals"]["owed"] == 300
    show.send("pay", entries=[1], reference="Cash")
    third = show.get("/payouts", limit=1, after=second["next"])
    assert (third["items"][0]["name"], third["items"][0]["owed"], third["totals"]["owed"]) == ("Ada", 0, 200)
