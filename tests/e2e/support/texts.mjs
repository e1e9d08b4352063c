// Finds the texts of a page that are untranslated or cut off, in every state that its buttons lead to.

/** Runs in the page: every text that can be seen or heard, but for notation and what a user wrote. */
function allTexts() {
  const texts = [];
  const isShown = (element) => (element.closest("select") ?? element).checkVisibility();
  const isOurs = (element) => !element.closest("code, kbd, textarea, [translate=no], body [lang]");
  const walker = document.createTreeWalker(document.getElementById("app").parentNode, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (isShown(parentElement) && isOurs(parentElement)) texts.push(data);
  }
  for (const name of ["aria-label", "aria-valuetext", "aria-roledescription", "title", "placeholder", "alt", "label"]) {
    for (const element of document.querySelectorAll(`body [${name}]`)) {
      if (isShown(element) && !element.closest("[translate=no]")) texts.push(element.getAttribute(name));
    }
  }
  return [document.title, ...texts];
}

/** Runs in the page: the texts that leave their button, a box that hides the rest, or the screen. */
function clippedTexts() {
  const clipped = [];
  const isOutside = (rect, box) => rect.left < box.left - 1.5 || rect.right > box.right + 1.5;
  const isBelow = (rect, box) => rect.bottom - rect.height / 4 > box.bottom || rect.top + rect.height / 4 < box.top;
  const isCut = (rect, element) => {
    for (let box = element; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, display, position } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      const [bounds, isButton] = [box.getBoundingClientRect(), box.matches(".button")];
      if ((isButton || /hidden|clip/.test(overflowX)) && isOutside(rect, bounds)) return true;
      if ((isButton || /hidden|clip/.test(overflowY)) && isBelow(rect, bounds)) return true;
      // A dialog or a panel scrolls only downwards by design.
      if (/auto|scroll/.test(overflowX + overflowY)) return box.matches("dialog, dialog > *, .panel") && isOutside(rect, bounds);
      if (position === "fixed") break;
    }
    return isOutside(rect, { left: 0, right: document.documentElement.clientWidth });
  };
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!/[^\s\p{ASCII}\p{P}\p{S}]|[a-z]{3}/u.test(data) || parentElement.closest(".unseen, select, textarea, svg")) continue;
    if (!parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNodeContents(walker.currentNode);
    if ([...range.getClientRects()].some((rect) => rect.width > 0 && isCut(rect, parentElement))) clipped.push(data);
  }
  // The browser draws these texts itself, and cuts them at the edge of the field.
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of document.querySelectorAll("select, input[placeholder]:placeholder-shown")) {
    if (!field.checkVisibility({ opacityProperty: true })) continue;
    const [style, text] = [getComputedStyle(field), field.placeholder ?? field.selectedOptions[0]?.text ?? ""];
    // Such a list wraps its choice.
    if (style.appearance === "base-select") {
      if (field.scrollWidth > field.clientWidth + 1 || field.scrollHeight > field.clientHeight + 1) clipped.push(text);
      continue;
    }
    ruler.font = style.font;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if (ruler.measureText(text).width > room + 1.5) clipped.push(text);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...clipped, "(the page scrolls sideways)"] : clipped;
}

/** Runs in the page: presses the first button that has not been pressed, and gives its name. */
function pressNext(pressed) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  for (const fold of scope.querySelectorAll("details")) fold.open = true;
  // The squares of a board, the moves of a game and the cards of a sheet count as one button each.
  const nameOf = (button) =>
    button.matches(".button:not(li *), [role=tab]") ? (button.ariaLabel ?? button.textContent).replace(/[\d.]+/g, "") : button.className;
  const buttons = [...scope.querySelectorAll("button:enabled:not(.dialog-head *)")].filter((button) => button.checkVisibility());
  const next = buttons.find((button) => !pressed.includes(nameOf(button)));
  const name = next && nameOf(next);
  (next ?? scope.querySelector(".dialog-head button"))?.click();
  return name ?? (scope.matches("dialog") ? "(close)" : null);
}

const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

export const texts = (page) => page.evaluate(allTexts);
export const clipped = (page) => page.evaluate(clippedTexts);

/** Opens `route`, presses each of its buttons once, and calls `inspect` in each state on the way. */
export async function visitStates(page, route, inspect) {
  const pressed = [];
  // A button may replace the screen, and so hide others; each round begins afresh.
  for (let known = -1; known < new Set(pressed).size; ) {
    known = new Set(pressed).size;
    await page.goto("about:blank");
    await page.goto(route);
    await page.locator("main .button:visible").first().waitFor();
    for (let name = "(opened)"; name !== null; name = await page.evaluate(pressNext, pressed)) {
      pressed.push(name);
      await drawn(page);
      await inspect(name);
      if (new URL(page.url()).hash.split("?")[0] !== route.split("?")[0]) break;
    }
  }
}
