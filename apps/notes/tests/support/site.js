import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

export const SITE = inProject("build/notes");
export const SERVER = inProject("build/notes-server/main.js");

/** Starts the app's own server on a free port. Gives its `url`, what it printed, and `stop`. */
export async function serve({ folder = SITE, flags = [], env = {} } = {}) {
  const server = spawn(process.execPath, [SERVER, folder, ...flags], {
    env: { ...process.env, PORT: "0", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const kill = () => server.kill();
  process.once("exit", kill);
  const stop = () => {
    process.off("exit", kill);
    kill();
    return exited;
  };
  let printed = "";
  for await (const line of createInterface(server.stdout)) {
    printed += `${line}\n`;
    const url = /is at (\S+)/.exec(line)?.[1];
    if (url) return { url, printed, stop };
  }
  throw new Error("The server did not start. Has the app been built?");
}
