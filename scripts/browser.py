"""The demo in headless Chromium, driven as a person would drive it."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import FrameLocator, Page, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.discord: FrameLocator = page.frame_locator("#discord")
        self.wait()

    def wait(self) -> None:
        """Until the preview has drawn the answer to the last action."""
        self.page.wait_for_timeout(250)
        self.discord.locator("#preview-app[aria-busy=false]").wait_for()
        self.page.frames[1].wait_for_function("() => window.simcordPreview?.ready")

    def switch(self, menu: str, index: int) -> None:
        """`menu` is member, channel or language."""
        before = self.page.locator("#discord").get_attribute("src")
        self.page.locator(f"#{menu} option").nth(index).wait_for(state="attached")
        self.page.select_option(f"#{menu}", index=index)
        self.page.wait_for_function("(old) => discord.src !== old", arg=before)
        self.wait()

    def slash(self, command: str, **options: str) -> None:
        box = self.discord.locator("#channel-composer-input")
        box.fill(f"/{command}")
        self.wait()
        self.discord.get_by_role("option").filter(
            has_text=re.compile(f"^/?{command}")
        ).first.click()
        self.wait()
        for name, value in options.items():
            self._fill_option(name, value)
        self.discord.locator("#send-message").click()
        self.wait()

    def click(self, label: str) -> None:
        self.discord.get_by_role("button", name=label).last.click()
        self.wait()

    def offers(self, label: str) -> bool:
        return self.discord.get_by_role("button", name=label).count() > 0

    def choose(self, menu: int, *options: int) -> None:
        """Pick by position in one of the last card's menus."""
        card = self.discord.locator("#channel-message-list > *").last
        card.get_by_role("combobox").nth(menu).click()
        for option in options:
            self.discord.get_by_role("option").nth(option).click()
        if len(options) > 1:
            self.discord.locator(".select-apply:visible").click()
        self.wait()

    def submit(self, *texts: str) -> None:
        """Fill a form's boxes from the top, and send it."""
        form = self.discord.locator("#modal-root")
        for place, text in enumerate(texts):
            form.get_by_role("textbox").nth(place).fill(text)
        form.get_by_role("button", name="Submit").click()
        self.wait()

    def photograph(self, path: Path) -> None:
        timeline = self.discord.locator("#channel-timeline")
        timeline.dispatch_event("wheel")  # Or the demo goes back to the head of a long reply.
        timeline.evaluate("(list) => list.scrollTo(0, 1e9)")
        self.page.mouse.move(0, 0)
        self.page.screenshot(path=path)

    def _fill_option(self, name: str, value: str) -> None:
        box = self.discord.locator(f"input[data-option={name}]")
        if not box.count():
            self.discord.locator(".command-ghost").click()
            self.discord.get_by_role("option").filter(has_text=re.compile(f"^{name}")).first.click()
        box.fill(" ")  # The preview suggests nothing until something is typed.
        box.fill(value)
        if box.get_attribute("role") == "combobox":
            self.page.wait_for_timeout(500)  # The preview waits for the typing to stop.
            self.wait()
            self.discord.locator("#command-suggestion-listbox [role=option]").first.click()
        self.wait()


@contextmanager
def visit(language: str, width: int = 390, height: int = 844) -> Iterator[Visitor]:
    """Start the demo and open it. `CHROMIUM` names the browser if it is not on the path."""
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--language", language]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as demo:
        try:
            assert demo.stdout
            url = next(word for word in demo.stdout.readline().split() if word.startswith("http"))
            with sync_playwright() as playwright:
                path = os.environ.get("CHROMIUM") or shutil.which("chromium")
                browser = playwright.chromium.launch(executable_path=path, args=QUIET)
                page = browser.new_page(viewport={"width": width, "height": height})
                page.set_default_timeout(60_000)
                page.goto(url)
                yield Visitor(page)
        finally:
            demo.terminate()
