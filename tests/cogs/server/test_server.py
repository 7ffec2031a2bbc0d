from bot.store.tables import METADATA
from tests.support.pictures import RED, picture
from tests.support.saved_sheets import GUNTHER


async def test_erasing_a_server_leaves_none_of_its_rows_and_all_of_the_others(each_club):
    club = each_club

    async def play():
        await club.refusal("alice: /sheet set name:Aude system:hunter stats:hp=x")
        await club.do("gm: /init start", f"alice: /sheet set {GUNTHER}", "alice: /init join", "gm: /init end")
        await club.do("alice: /sheet portrait name:Gunther", image=("me.png", picture(RED)))
        await club.do("gm: /campaign ban user:bob", "gm: /gm damage target:Gunther amount:1")
        await club.do("gm: /effect save name:Poison stats:hp=-1", "gm: /encounter save name:Cave foes:Bandit")
        await club.do(
            "gm: /init start", "gm: /gm rules name:critical value:9", "admin: /server language language:en"
        )

    async def rows():
        return {table.name: await club.bot.table.db.read(table.select()) for table in METADATA.sorted_tables}

    await play()
    others = await rows()
    club.new_server()
    await play()
    await club.refusal("gm: /server erase")
    await club.do("admin: /server erase")
    assert all(others.values()) and await rows() != others
    await club.do("admin: [Erase everything]")
    assert await rows() == others
    await club.refusal("gm: /init next")


async def test_the_check_leaves_nothing_in_the_channel(club):
    report = await club.do("admin: /server check")
    assert report.private and "❌" not in report.text
    assert [message.flags for message in club.env.backend.messages[club.channel.id].values()] == [64]
