// A folder of the private file system stands in for the one that a user picks, and the test for
// whatever carries it between devices.

/** For `addInitScript`. Setting `localStorage.isLapsed` withdraws the permission until it is asked for. */
export function offerFolder() {
  if (!isSecureContext) return;
  window.showDirectoryPicker = async () => (await navigator.storage.getDirectory()).getDirectoryHandle("Dropbox", { create: true });
  FileSystemHandle.prototype.queryPermission = async () => (localStorage.isLapsed ? "prompt" : "granted");
  FileSystemHandle.prototype.requestPermission = async () => delete localStorage.isLapsed && "granted";
}

/** Each finished file's text, by its name. */
export function filesIn(page) {
  return page.evaluate(async () => {
    const files = {};
    for await (const [name, handle] of await window.showDirectoryPicker()) {
      // A file cannot be read while it is being replaced.
      if (name.endsWith(".json")) files[name] = await handle.getFile().then((file) => file.text()).catch(() => "");
    }
    return files;
  });
}

export function putFile(page, name, text) {
  const put = async ([name, text]) => {
    const file = await (await window.showDirectoryPicker()).getFileHandle(name, { create: true });
    const stream = await file.createWritable();
    await stream.write(text);
    await stream.close();
  };
  return page.evaluate(put, [name, text]);
}

export const focus = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

/** Chooses the folder in the Library, and gives the name of the device's own file. */
export async function keepCopy(page) {
  const before = await filesIn(page);
  await page.getByRole("button", { name: "Keep a copy in a folder" }).click();
  await page.getByText("Last worked").waitFor({ timeout: 120_000 });
  return Object.keys(await filesIn(page)).find((name) => !(name in before));
}
