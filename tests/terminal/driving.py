import asyncio

from cassino.terminal.app import TableApp


def drive(sitting, script):
    async def run():
        app = TableApp(sitting, pause=0)
        async with app.run_test(size=(80, 24)) as pilot, asyncio.timeout(120):

            async def until(ready=lambda: app.my_turn):
                while not ready():
                    await asyncio.sleep(0.01)
                await pilot.pause()

            await script(app, pilot, until)

    asyncio.run(run())


def shown(app, selector):
    return str(app.screen_stack[0].query_one(selector).render())
