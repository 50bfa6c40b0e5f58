/** Fetches the manual from Home Assistant, each file once. */
import type { Chapter } from "./model";

const files = new Map<string, Promise<string>>();

async function download(file: string): Promise<string> {
  try {
    // The names stay from one release to the next, so the browser has to ask whether it is current.
    const reply = await fetch(`/brain_static/manual/${file}`, { cache: "no-cache" });
    if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
    return await reply.text();
  } catch (error) {
    files.delete(file);
    throw error;
  }
}

function read(file: string): Promise<string> {
  const text = files.get(file) ?? download(file);
  files.set(file, text);
  return text;
}

export async function readContents(): Promise<Chapter[]> {
  return JSON.parse(await read("contents.json")) as Chapter[];
}

export function readPage(name: string): Promise<string> {
  return read(`${name}.md`);
}
