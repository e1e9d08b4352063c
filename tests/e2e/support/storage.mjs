// Ways in which a browser's storage fails, and ways to fill it, also as another release would.

/** Scripts for `page.addInitScript`, or for `page.evaluate` to make storage fail midway. */
export const failures = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  },
};

/** For `page.addInitScript`. Afterwards `closeConnections()` does what Safari does to a background tab. */
export function trackConnections() {
  const [open, requests] = [IDBFactory.prototype.open, []];
  IDBFactory.prototype.open = function (...args) {
    requests.push(open.apply(this, args));
    return requests.at(-1);
  };
  window.closeConnections = () => requests.splice(0).map((request) => request.result.close()).length;
}

/** Goes to a document of the site's origin that does not run the app. */
export async function leaveApp(page) {
  const body = '<!doctype html><title>Elsewhere</title><link rel="icon" href="icons/icon.svg">';
  await page.route("**/elsewhere.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("elsewhere.html");
}

/**
 * Writes lists of `{ key, text }` as the release of format 1 does, and like it keeps the connection
 * open whatever another tab asks for.
 */
export function plant(page, { records = [], files = [], settings = [] }) {
  const write = async ([stores, settings]) => {
    settings.forEach(({ key, text }) => localStorage.setItem(`cubemate.setting.${key}`, text));
    if (!window.oldConnection) {
      const request = indexedDB.open("cubemate", 1);
      request.onupgradeneeded = () => Object.keys(stores).forEach((name) => request.result.createObjectStore(name));
      await new Promise((opened) => (request.onsuccess = opened));
      window.oldConnection = request.result;
    }
    const transaction = window.oldConnection.transaction(Object.keys(stores), "readwrite");
    for (const [name, entries] of Object.entries(stores)) {
      entries.forEach(({ key, text }) => transaction.objectStore(name).put(text, key));
    }
    await new Promise((done) => (transaction.oncomplete = done));
  };
  return page.evaluate(write, [{ records, files }, settings]);
}

/** A record of format 1 for Replay. */
export function oldSequence(key, moves, { changed = 1, size = 3 } = {}) {
  const parts = [{ name: "main", data: { size, setup: "", moves, ends_at_setup: false, lowercase_inner: false } }];
  return { key, text: JSON.stringify({ version: 1, id: key, shelf: "work", page: "replay", title: moves, tab: "old", changed, parts }) };
}

/** Records of format 1 for so many finished attempts in Play. */
export function oldAttempts(count) {
  const scramble = "U2 R' D B' D F2 U' R2 F2 U2 L2 D B2 R D L' F2 U F D'";
  const moves = "D F' U' F2 L D' R' B2 D' L2 U2 F2 R2 U F2 D' B D' R U2";
  return Array.from({ length: count }, (_, index) => {
    const [changed, milliseconds] = [1_700_000_000_000 + 60_000 * index, 9000 + ((index * 7919) % 9000)];
    const key = `${changed.toString(16)}-${index.toString(16)}`;
    const data = { size: 3, scramble, moves, turns: 20, started: changed - milliseconds, ending: "solved", milliseconds, helped: false };
    const record = { version: 1, id: key, shelf: "attempts", page: "play", title: "3×3 · 20 moves", tab: "old", changed };
    return { key, text: JSON.stringify({ ...record, parts: [{ name: "main", data }] }) };
  });
}

/** Turns an export of format 2 into what `plant` takes. */
export function storedAsVersion2({ settings, documents, rows, files }) {
  const parts = ({ id, ...texts }) => Object.entries(texts).flatMap(([part, text]) => (text ? [{ key: `v2/${part}/${id}`, text }] : []));
  const batches = rows.map(({ key, text }) => ({ key: `v2/rows/${key}`, text }));
  return { settings, files, records: [...documents.flatMap(parts), ...batches] };
}

/** Every text in the database, joined. */
export function everythingStored(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("cubemate"));
    const texts = await done(database.transaction("records").objectStore("records").getAll());
    database.close();
    return texts.join("\n");
  });
}

/** On the Library page, chooses a backup by its path or its bytes, and confirms the preview. */
export async function importBackup(page, file) {
  await page.getByLabel("Import", { exact: true }).setInputFiles(typeof file === "string" ? file : { name: "backup.json", mimeType: "application/json", buffer: file });
  await page.getByTestId("import-confirm").click({ timeout: 120_000 });
}
