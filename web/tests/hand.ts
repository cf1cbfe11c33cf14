import type { Locator } from "@playwright/test";

// A hand is less steady than a test, and takes a path from one point to another.

async function middleOf(target: Locator): Promise<{ x: number; y: number }> {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error("the target is not shown");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The mouse slips a little while its button is down. */
export async function wobblyClick(target: Locator, clicks = 1): Promise<void> {
  const { mouse } = target.page();
  const { x, y } = await middleOf(target);
  await mouse.move(x, y, { steps: 2 });
  for (let clickCount = 1; clickCount <= clicks; clickCount++) {
    await mouse.down({ clickCount });
    await mouse.move(x + clickCount, y + 1);
    await mouse.up({ clickCount });
  }
}

export async function drag(from: Locator, to: Locator): Promise<void> {
  const { mouse } = from.page();
  const [start, end] = [await middleOf(from), await middleOf(to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 2 });
  await mouse.up();
}

/** A finger comes down on the target, moves so many pixels down the screen, rests and lifts. */
export async function swipe(target: Locator, down: number): Promise<void> {
  const STEPS = 6;
  const page = target.page();
  const { x, y } = await middleOf(target);
  const screen = await page.context().newCDPSession(page);
  for (let step = 0; step <= STEPS; step++) {
    await screen.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x, y: y + (down * step) / STEPS }],
    });
  }
  await page.waitForTimeout(150);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
