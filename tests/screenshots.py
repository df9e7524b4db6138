"""Redraw the README's picture: `python -m tests.screenshots`. It needs Playwright and Chromium."""

import asyncio
import io
import re
import shutil
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright

from bot.demo import preview
from tests.harness import CARD_LABEL, buttons_of, running, text_of

PICTURE = "docs/screenshot.png"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def is_photogenic(hand):
    shown = text_of(hand)
    held = len(re.findall(r"<:card_\w+_\d\w0:", shown))
    cards = list(filter(CARD_LABEL.fullmatch, buttons_of(hand)))
    has_wild = any(card.startswith("8") for card in cards)
    return held >= 5 and has_wild and 2 <= len(cards) < held


async def photograph(world, browser, viewer, message):
    async with preview(world.env, world.channel, viewer.member) as shown:
        await shown.show(message)
        page = await browser.new_page(viewport={"width": 660, "height": 900}, device_scale_factor=2)
        await page.goto(shown.url)
        await page.wait_for_timeout(3000)
        return Image.open(io.BytesIO(await page.locator("article:visible").last.screenshot()))


async def main():
    with TemporaryDirectory() as folder:
        async with running(f"sqlite:///{folder}/demo.db") as world, async_playwright() as driver:
            browser = await driver.chromium.launch(
                executable_path=shutil.which("chromium"), args=QUIET
            )
            guest = world.player("Guest")
            await world.bot.services.preferences.set_person(guest.id, tips=False)
            await world.deal([guest], computers=2, target="1000")
            while not is_photogenic(guest.dm_hand):
                if await world.to_play():
                    await guest.take_turn(guest.dm_hand)
                else:
                    await guest.press(guest.dm_hand, "Next round")
            await guest.press(world.table_message(), "My hand")
            await guest.press(guest.channel_hand, "Hint")
            messages = (world.table_message(), guest.channel_hand)
            photos = [await photograph(world, browser, guest, message) for message in messages]
    width, height = photos[0].width, max(photo.height for photo in photos)
    sheet = Image.new("RGB", (2 * width, height), photos[0].getpixel((0, 0)))
    for place, photo in enumerate(photos):
        sheet.paste(photo, (place * width, 0))
    sheet.save(PICTURE, optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
