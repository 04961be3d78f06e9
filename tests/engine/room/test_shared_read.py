import asyncio

from app.engine.room.shared_read import SharedRead


def test_those_who_ask_during_a_read_share_the_next_and_never_get_an_older_answer():
    async def ask():
        begun, may_end, reads = asyncio.Event(), asyncio.Event(), []

        async def read():
            reads.append(number := len(reads) + 1)
            begun.set()
            await may_end.wait()
            return number

        shared = SharedRead(read)
        early = [asyncio.create_task(shared.fresh()) for _ in range(3)]
        await begun.wait()
        late = [asyncio.create_task(shared.fresh()) for _ in range(3)]
        early.pop().cancel()
        may_end.set()
        return await asyncio.gather(*early, *late)

    assert asyncio.run(ask()) == [1, 1, 2, 2, 2]
