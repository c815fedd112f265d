"""Using the table in a browser."""

ASKED = "#table:not([aria-busy=true]):not([hidden]) #prompt"
# The point to click next: the first thing on offer, but an end to the phase after one move in it.
NEXT_CLICK = """async (asked) => {
  while (!document.querySelector(asked)) await new Promise((go) => setTimeout(go, 5));
  const find = (what) => document.querySelector(what), prompt = find("#prompt").textContent;
  const phase = find("#controls [data-actions]") && find("#moment").textContent + prompt;
  if (phase) window.moves = phase === window.phase ? window.moves + 1 : 0, window.phase = phase;
  const end = phase && (window.moves > 0 || find("[data-option=offer]")) && find(["stop", "skip", "pass", "finish", "hand_in"].map((x) => `[data-option=${x}]`));
  const target = end || find(".land.lit rect") || find("#controls .primary") || find("#controls button:not(.barred)");
  const box = target?.getBoundingClientRect();
  return [Number(/Round (\\d+)/.exec(find("#moment").textContent)?.[1] ?? 0), box && [box.x + box.width / 2, box.y + box.height / 2]];
}"""


def press(page, *things):
    """A territory by its name in the spec, or a button by its words or its action."""
    for thing in things:
        page.wait_for_selector(ASKED)
        action = thing.lower().replace(" ", "_")
        page.locator(f'[data-land="{thing}"] rect, #ask button:text-is("{thing}"), [data-option="{action}"]').click()


def click_until(page, last_round, frame=None):
    """Play until a round has begun, at a table that is the page or is in a frame of it."""
    corner = frame.frame_element().bounding_box() if frame else {"x": 0, "y": 0}
    for _ in range(600):
        round_, point = (frame or page).evaluate(NEXT_CLICK, ASKED)
        if round_ >= last_round or not point:
            return round_
        page.mouse.click(corner["x"] + point[0], corner["y"] + point[1])
    raise AssertionError("the game does not get on")
