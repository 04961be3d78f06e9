"""One show's winners, host, two treasurers and two nodes, all at once, on the real rules, claims code and database.

Only the room is a stand-in, so that a seeded die says who goes next. People are honest, and press whatever there is.
"""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import count

from msgspec.structs import replace
from sqlalchemy import select

from app.engine.database.plugin import Change, Lookup, books_for
from app.engine.rules.decide import decide, parse
from app.engine.rules.events import Entry
from app.engine.rules.evolve import apply
from app.engine.rules.inputs import Inputs
from app.engine.rules.material import Question
from app.engine.rules.refusal import Refused
from app.engine.rules.seats import HOST, Actor
from app.main import TOSSUP
from app.money.claims import claiming, journal, treasury
from app.money.claims.payer import Payer, is_stuck
from app.money.store import claims as rows
from app.money.store import wallets
from app.money.tables import ledger
from tests.support.funding import SOURCES, ModelWallet
from tests.support.table import Table, numbered_prize

GAME = TOSSUP.games["high_rollers"]

STORMY_TURNS = 700
TREASURER = Actor("treasurer")


class Crash(Exception):
    """A node dies, or somebody's page is reloaded."""


class Turn:
    """Lets anything else happen first."""

    def __await__(self):
        yield


class StandInRoom:
    """What the claims code needs of a room, its store and its clock."""

    def __init__(self, connection, name, chance, seen):
        self.connection, self.chance, self.seen = connection, chance, seen
        self.store = self.clock = self
        self.table = Table(house_minimum=1_000)
        self.show, self.time, self.ids = replace(self.table.show, id=name), self.table.now, count()
        self.storm = chance.choice([0.02, 0.06, 0.15])

    def now(self):
        return self.time

    def count(self, name):
        self.seen[name] += 1
        return True

    def mishap(self, name):
        return self.chance.random() < self.storm and self.count(name)

    async def step(self):
        await Turn()
        if self.chance.random() < 0.3 and self.mishap("crash"):
            raise Crash

    async def read(self, query, *args):
        found = query(self.connection, *args)
        await self.step()
        return found

    async def note(self, event, work=()):
        self._save([event], work)
        if self.chance.random() < 0.3 and self.mishap("crash after a save"):
            raise Crash

    def _save(self, happened, work=()):
        entry = Entry(self.show.seq + 1, self.time, tuple(happened))
        after = apply(GAME, self.show, entry)
        self.connection.exec_driver_sql("SAVEPOINT write")
        try:
            for write in [*work, *TOSSUP.projection.writes(Change(GAME, self.show, after, entry))]:
                write(self.connection)
        except Refused:
            self.connection.exec_driver_sql("ROLLBACK TO write")
            raise
        finally:
            self.connection.exec_driver_sql("RELEASE write")
        self.show = after

    def send(self, type, **fields):
        command, new_id = parse(GAME, {"type": type, **fields}), lambda: f"person-{next(self.ids)}"
        inputs = Inputs(self.time, HOST, None, self.table.chance, new_id, numbered_prize, lambda seat: None)
        inputs.question = Question("Ready?", "Yes")
        if command.reads_books or command.people_named():
            inputs.books = books_for(
                self.connection, TOSSUP.features, Lookup(self.show, command, command.people_named())
            )
        self._save(decide(GAME, self.show, command, inputs))


class World(StandInRoom):
    def __init__(self, connection, name, chance, seen):
        super().__init__(connection, name, chance, seen)
        self.wallet = ModelWallet(self, chance.choice(SOURCES))
        cap = chance.choice([0, 5_000, 10**9])
        wallets.save(wallets.Wallet(name, "lnbits", "model", "key", "model", cap, 0), connection)
        self.by_hand, self.mistaken = Counter(), {}
        """How often each claim was really paid by hand, and those that were marked paid though they were not."""
        self.remembered = set()
        """Each treasurer knows what they have paid, and nothing of what the other has."""
        self.in_cash, self.people, self.merged = 0, [], []
        for name in ("Ada", "Bo", "Cy", "Di"):
            self.send("seat", seat="a", name=name)
            self.people.append(self.show.seats.a.id)
            self._play_a_match()

    def _play_a_match(self):
        self.send("seat", seat="b", name=f"Runner-up {self.show.seq}")
        self.send("start")
        self.send("forfeit", seat="b")
        self.send("abandon")
        self.send("unseat", seat="a")

    def claims(self, *statuses, contestant=None):
        return rows.listed(self.connection, self.show.id, statuses=statuses or None, contestant=contestant)

    def entries(self, **whose):
        return self.connection.execute(select(ledger).filter_by(show_id=self.show.id, **whose)).all()

    async def decide(self, claim, decision, name):
        async def counted(room, found):
            if (decided := await decision(room, found)) is not found:
                self.count(name)
            return decided

        await treasury.decide(self, claim.id, counted)

    async def winner(self):
        who = self.chance.choice(self.people)
        if theirs := self.claims(*rows.OPEN, contestant=who):
            if self.chance.random() < 0.3:
                await self.decide(theirs[0], partial(claiming.take_back, who), "taken back")
            return
        owed = sum(entry.amount for entry in self.entries(contestant=who, paid_at=None, opposite=None))
        if owed > 0:
            await claiming.make(self, who, self.chance.choice(["ada@pay.test", self.wallet.invoice(owed)]))
        elif self.chance.random() < 0.5:
            self.send("seat", seat="a", contestant=who)
            self._play_a_match()

    async def host(self):
        chance, who = self.chance, self.chance.choice(self.people)
        await self.step()
        match chance.randrange(14):
            case 0 if len(self.people) > 2:
                into = chance.choice([other for other in self.people if other != who])
                self.send("merge", contestant=who, into=into)
                self.people.remove(who)
                self.merged.append(who)
                self.count("merged")
            case 1 | 2 if self.merged:
                self.send("unmerge", contestant=self.merged[-1])
                self.people.append(self.merged.pop())
                self.count("split")
            case 3:
                self.send(
                    "adjust", id="fix", contestant=who, amount=chance.choice([-700, -300, 500]), reason="Miscount"
                )
                self.count("corrected")
            case 4 | 6 if owed := self.entries(contestant=who, paid_at=None, opposite=None):
                self._hand_over(who, min(owed, key=lambda entry: entry.amount))
            case 5 if self.mistaken:
                self._unpay()

    def _hand_over(self, who, entry):
        """The host presses the button. Somebody who has had no money has none to give back."""
        had = sum(paid.amount for paid in self.entries(contestant=who) if paid.paid_at)
        if not (entry.amount < 0 and self.mistaken):
            self.send("pay", entries=[entry.id], reference="Cash")
            self.in_cash += entry.amount if entry.amount > 0 or had + entry.amount >= 0 else 0
            self.count("paid in cash" if entry.amount > 0 else "paid back")

    def _unpay(self):
        id, entries = self.mistaken.popitem()
        try:
            self.send("unpay", entries=entries, reason="Never sent")
            self.count("unpaid")
        except Refused:  # Some of it is on record as paid back, so they send the money after all.
            self.by_hand[id] += 1

    async def treasurer(self, device):
        me, chance = treasury.Opener("treasurer", device), self.chance
        if not (waiting := self.claims(*rows.OPEN)):
            return
        claim = chance.choice(waiting)
        await self.step()  # What their page shows may be out of date by now.
        press, paid = chance.random(), (device, claim.id) in self.remembered
        if claim.status == "sending":
            await self.decide(claim, self._settle, "settled")
        elif paid and (press < 0.7 or not self.storm):
            await self._mark_paid(claim)
        elif claim.opened_on == device and not paid and (press < 0.4 or not self.storm):
            await self.decide(claim, treasury.put_back, "put back")
        elif press < 0.55 or not self.storm:
            await self.decide(claim, treasury.approve, "approved")
        elif press < 0.65 and not paid:
            await self.decide(claim, partial(treasury.refuse, me, None), "refused")
        elif not paid:
            await self._pay_by_hand(me, claim)

    async def _pay_by_hand(self, me, claim):
        try:
            await self.decide(claim, partial(treasury.open_by_hand, me), "opened")
        except Refused as refusal:
            self.count(f"could not open: {refusal.code}")
            raise
        await self.step()
        if self.chance.random() < 0.15:
            return
        if self.chance.random() < 0.15:
            # They learn of it from the ledger, so only a mark that was saved is a mistake.
            with suppress(Crash):
                await self._mark_paid(claim)
            if rows.find(self.connection, self.show.id, claim.id).status == "paid":
                self.mistaken[claim.id] = claim.entries
            return
        self.by_hand[claim.id] += 1
        self.remembered.add((me.device, claim.id))
        await self.step()
        await self._mark_paid(claim)

    async def _mark_paid(self, claim):
        await self.decide(claim, partial(treasury.mark_paid, f"By hand {claim.number}"), "marked paid")

    async def _settle(self, room, claim):
        """They look at the node itself."""
        if not is_stuck(claim, self.time) or self.wallet.may_yet_pay(claim.invoice or ""):
            return claim
        paid = self.wallet.node.get(claim.invoice) == "success"
        return await treasury.settle(TREASURER, paid, "Checked the node", room, claim)

    async def node(self):
        await self.step()
        for claim in self.claims(*rows.OPEN):
            if claim.status == "sending":
                payer = Payer(self.wallet, 0, self.wallet.invoice_for, partial(journal.save, self), self.now)
                await payer.advance(claim)
        for claim in await self.read(rows.all_expired, self.time, 1):
            await claiming.expire(self, claim)
            self.count("expired")

    def play(self):
        staff = [self.node, self.node, partial(self.treasurer, "desk"), partial(self.treasurer, "phone")]
        everybody = [*staff, self.winner, self.winner, self.host]
        doing = [None] * len(everybody)
        for turn in count():
            assert turn < 10 * STORMY_TURNS, f"never settled: {self.claims(*rows.OPEN)}"
            calm, which = turn >= STORMY_TURNS, self.chance.randrange(len(everybody))
            self.storm = 0 if calm else self.storm
            self.time += self.chance.choice([1, 10, 500, 20_000 if calm else 8_000])
            self.wallet.drift(0.5 if calm else 0.02)
            if doing[which] is None and (not calm or (which < len(staff) and self.claims(*rows.OPEN))):
                doing[which] = everybody[which]()
            if doing[which]:
                try:
                    doing[which].send(None)
                except (StopIteration, Crash, Refused):
                    doing[which] = None
            elif not (any(doing) or self.wallet.delayed or self.claims(*rows.OPEN)):
                break
        while self.mistaken:
            self._unpay()

    def reckoning(self):
        """What winners received, what the ledger says was paid, and the claims that disagree with what happened."""
        claims, node = self.claims(), self.wallet.node
        times = {c.id: self.by_hand[c.id] + (node.get(c.invoice) in ("success", "pending")) for c in claims}
        received = self.in_cash + sum(claim.amount * times[claim.id] for claim in claims)
        recorded = sum(entry.amount for entry in self.entries() if entry.paid_at)
        self.seen["claims"] += len(claims)
        self.seen["paid unasked"] += sum(claim.unasked and claim.status == "paid" for claim in claims)
        return received, recorded, [claim for claim in claims if times[claim.id] != (claim.status == "paid")]
