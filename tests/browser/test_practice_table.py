import io

import pytest
from PIL import Image
from playwright.async_api import expect

from bot.render.post import File, Post
from tests.browser.phone import BROWSER, at_the_table

pytestmark = pytest.mark.skipif(not BROWSER, reason="no chromium on PATH, and CHROMIUM is not set")


@pytest.mark.parametrize(("game", "language"), [("hunter", "en"), ("resolution", "fr")])
async def test_one_person_plays_a_round_by_taps_and_sees_every_step(game, language):
    async with at_the_table(game, language) as (stage, phone, page):
        assert page.url.startswith("http://127.0.0.1:")
        await expect(phone.messages.get_by_text(stage.tr("demo-not-discord"))).to_be_in_viewport()
        played = set()
        while (await stage.view()).round < 2:
            played.add(await phone.who())
            await phone.play_a_step()
            news = await phone.news()
            assert news and [text for text, in_sight in news if not in_sight] == []
            await phone.sees_the_buttons()
            assert "⛔" not in await phone.last.inner_text() and not await phone.overflows()
        assert played == {stage.tr("demo-gm"), "alice", "bob"}

        who = await phone.who()
        await page.reload()
        await phone.settle()
        await expect(phone.last.get_by_text("Round 2").last).to_be_in_viewport()
        await phone.sees_the_buttons()
        assert await phone.who() == who


async def test_a_newcomer_makes_a_character_and_the_switching_can_be_turned_off():
    async with at_the_table("hunter", "en") as (stage, phone, page):
        await phone.make_a_character()
        assert await phone.tap("button-paste")
        await phone.fill({"The sheet": "init 99, HP 12", "Name": "Ysolde"})
        assert await phone.who() == "camille"
        await expect(phone.last.get_by_text("Only you can see this")).to_be_in_viewport()

        await phone.press(page.get_by_role("button", name="Carry on as gm"))
        await page.get_by_label("Switch to whoever is awaited").uncheck()
        assert await phone.tap("button-begin")
        assert (await stage.view()).active[0].name == "Ysolde" and await phone.who() == "gm"
        await expect(page.get_by_role("button", name="Carry on as camille")).to_be_in_viewport()


async def test_the_tracker_and_the_rounds_opening_show_the_field():
    async with at_the_table("hunter", "en") as (_, phone, page):
        assert await phone.tap("button-begin")
        await expect(phone.last.locator("img.embed-image")).to_have_js_property("naturalWidth", 720)
        await expect(page.locator("img.embed-image")).to_have_count(2)


async def test_a_runner_sees_the_chase_beside_the_buttons():
    async with at_the_table("resolution", "en") as (stage, phone, page):
        while not (await stage.view()).active:
            await phone.play_a_step()
        assert await phone.tap("button-more")
        await phone.touch(phone.labelled("select-action", "select-value"))
        flee = page.get_by_role("option", name=stage.tr("offer-flee"))
        await flee.scroll_into_view_if_needed()
        await phone.press(flee)
        await expect(phone.messages.get_by_text("nearest foe")).to_be_in_viewport()
        picture = phone.last.locator("img.embed-image")
        await expect(picture).to_be_in_viewport(ratio=0.95)
        await phone.sees_the_buttons()
        await phone.play_a_step()
        await expect(picture).to_be_in_viewport(ratio=0.95)
        await expect(page.locator("img.embed-image")).to_have_count(2)


async def test_a_select_can_be_given_the_same_choice_twice():
    # With the field, the first choice would spend the whole turn on getting there.
    async with at_the_table("hunter", "en", field=False) as (_, phone, _):
        assert await phone.tap("button-begin")
        assert await phone.choose("offer-attack") and await phone.choose("offer-attack")
        assert (await phone.last.inner_text()).count("Countess attacks") == 2


async def test_the_page_follows_new_and_edited_messages_unless_one_is_reading():
    async with at_the_table("hunter", "en") as (stage, phone, page):
        channel, sign = stage.bot.get_channel(stage.channel.id), page.get_by_text("Something new below")
        message = await channel.send("A door creaks")
        await expect(phone.last.get_by_text("A door creaks")).to_be_in_viewport()
        await message.edit(content="Steps\n" * 20 + "**A cry**")
        await expect(phone.last.get_by_text("A cry")).to_be_in_viewport()

        for change in (message.edit, channel.send):
            await phone.timeline.hover()
            await page.mouse.wheel(0, -10_000)
            await page.wait_for_function("() => !document.getElementById('channel-timeline').scrollTop")
            await expect(sign).to_be_hidden()
            await change(content="Steps\n" * 30 + f"**{change.__name__}**")
            await expect(sign).to_be_in_viewport()
            assert await phone.timeline.evaluate("line => line.scrollTop") == 0
            await phone.press(sign)
            await expect(phone.last.get_by_text(change.__name__, exact=True)).to_be_in_viewport()


async def test_the_page_stays_at_the_newest_message_while_pictures_load():
    async with at_the_table("hunter", "en") as (_, phone, page):
        assert await phone.tap("button-begin")
        # In one frame, a picture above loses its description and the newest takes its size.
        # The browser only sometimes reports the scroll that follows before the change of size.
        await page.locator("img.embed-image").evaluate_all("""([above, newest]) => {
            above.style.height = `${above.height - 20}px`;
            newest.style.marginBottom = "141px";
            newest.getBoundingClientRect();
            newest.closest("#channel-timeline").dispatchEvent(new Event("scroll"));
        }""")
        await phone.sees_the_buttons()


async def test_a_french_table_has_french_commands_and_draws_mentions_quotations_and_portraits():
    async with at_the_table("hunter", "fr") as (stage, phone, page):
        attack = next(
            command for command in await stage.bot.tree.fetch_commands() if command.name == "attack"
        )
        Image.new("RGB", (128, 128), "teal").save(picture := io.BytesIO(), "PNG")
        lines = ["> En garde", f"Essayez {attack.mention}"]
        portrait = File("portrait.png", picture.getvalue())
        post = Post(tr=stage.tr, content=attack.mention, lines=lines, portrait=portrait)
        await stage.bot.get_channel(stage.channel.id).send(**post.message(), files=post.attachments())
        await expect(phone.last.locator("blockquote")).to_have_text("En garde")
        await expect(phone.last.locator("img.embed-thumbnail")).to_have_js_property("naturalWidth", 128)
        await expect(phone.last.locator(".command-mention")).to_have_count(1)  # none in the embed
        await phone.touch(phone.last.locator(".command-mention"))
        await expect(page.get_by_role("main").get_by_role("option").first).to_contain_text("/attaque")

        await page.locator("#channel-composer-input").fill("/jet")
        await page.get_by_role("main").get_by_role("option").first.tap()
        await page.get_by_label("formule").fill("1d1+41")
        await page.keyboard.press("Enter")
        await expect(phone.last.get_by_text("42").first).to_be_in_viewport()
