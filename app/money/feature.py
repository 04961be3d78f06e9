"""Prizes, the budget, the ledger, claims and wallets."""

from app.money import tables
from app.money.claims.payment_worker import PaymentWorker
from app.money.lightning.addresses import Addresses
from app.money.prizes.defaults import DefaultPrizes
from app.money.routes import accounts, claims, forecast, ledger, prizes
from app.money.rules.plugin import RULES
from app.money.store import bookkeeping, books, cautions
from app.server.plugin import Feature

MONEY = Feature(
    rules=RULES,
    routers=[accounts.router, claims.router, forecast.router, ledger.router, prizes.router],
    tables=[
        tables.ledger,
        tables.claims,
        tables.claim_entries,
        tables.doubts,
        tables.wallets,
        tables.withdraw_links,
        tables.restores,
    ],
    writes=bookkeeping.WRITES,
    reads=books.reads,
    restored=cautions.note_restore,
    services=[lambda context: PaymentWorker(context.node, Addresses(context.settings.lnurl_hosts))],
    tasks=[lambda context: context.service(PaymentWorker).run()],
    observers=lambda context, room: [DefaultPrizes(room), ledger.KeptPayouts(room.clock)],
)
