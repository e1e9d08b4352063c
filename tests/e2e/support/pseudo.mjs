// A pseudo-language: English with every letter accented and every word longer. What is still plain
// on a page was not translated, and what no longer fits would not fit a wordy language either.

import { parse, serialize, Visitor } from "@fluent/syntax";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "àƀçđéƒğĥîĵķłɱñöþɋŕšŧüṽŵẋýžÀƁÇĐÉƑĞĤÎĴĶŁṀÑÖÞɊŔŠŦÜṼŴẊÝŽ";
/** Messages that the app reads, as opposed to shows. */
const SETTINGS = /^chess-piece-letters$|^find-word-/;

/** Doubles the vowels, which makes English about a third longer, and leaves HTML's tags alone. */
function pseudo(text) {
  const accented = (letter) => ACCENTED[PLAIN.indexOf(letter)].repeat("aeiou".includes(letter) ? 2 : 1);
  return text.replace(/<[^>]*>|&\w+;|[a-z]/gi, (part) => (part.length > 1 ? part : accented(part)));
}

class Translator extends Visitor {
  visitMessage(message) {
    if (!SETTINGS.test(message.id.name)) this.genericVisit(message);
  }

  visitTextElement(element) {
    element.value = pseudo(element.value);
  }
}

/** Serves the pseudo-language in the place of English. */
export async function usePseudoLanguage(context) {
  // Dates and lists come from the browser, and in Greek they cannot be taken for forgotten English.
  await context.addInitScript(() => {
    for (const kind of ["DateTimeFormat", "ListFormat"]) {
      Intl[kind] = new Proxy(Intl[kind], { construct: (Format, [, options]) => new Format("el", options) });
    }
  });
  await context.route(/\/data\/words-en-/, async (route) => {
    const catalogue = parse(await (await route.fetch()).text(), {});
    new Translator().visit(catalogue);
    await route.fulfill({ body: serialize(catalogue, {}) });
  });
}
