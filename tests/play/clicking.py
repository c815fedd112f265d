"""Using the table in a browser."""

ASKED = "#table:not([aria-busy=true]):not([hidden]) #prompt"


def press(page, *things):
    """A territory by its name in the spec, or a button by its words or its action."""
    for thing in things:
        page.wait_for_selector(ASKED)
        action = thing.lower().replace(" ", "_")
        page.locator(f'[data-land="{thing}"] rect, #ask button:text-is("{thing}"), [data-option="{action}"]').click()
