"""A page in a phone's browser, as a reader has it."""

import re
from pathlib import Path

# Longer than the page takes two taps to be one.
A_MOMENT = 500


class Phone:
    """The page's clock is moved on before each tap, so that no test waits."""

    def __init__(self, browser, width, **more):
        height = {320: 568, 390: 844}[width]
        self.width = width
        self.context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=True, is_mobile=True, **more
        )
        self.context.clock.install(time="2027-01-05T12:00:00Z")
        self.errors = []
        self.requests = []
        self.page = None

    def open(self, file):
        """In a new tab, the last being closed."""
        if self.page:
            self.page.close()
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(Path(file).absolute().as_uri())
        return self.text

    @property
    def text(self):
        return self.page.inner_text("body")

    def button(self, label):
        return self.page.locator("#live button").filter(has_text=re.compile(f"^{re.escape(label)}$"))

    def tap(self, *labels):
        for label in labels:
            self.context.clock.fast_forward(A_MOMENT)
            self.button(label).tap()
        return self.text

    def tap_twice(self, label):
        self.context.clock.fast_forward(A_MOMENT)
        box = self.button(label).bounding_box()
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self.text

    def line_for(self, name):
        self.page.get_by_label("Your name").fill(name)
        return self.page.locator("textarea").input_value()
