// node main.js SITE_FOLDER [--lan]: serves the built site. `./run` starts it.
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { renderANSI } from "uqr";
import { chooseLanHost, choosePort, stateFolder } from "./address";
import { credentialsFor } from "./certificate";

const AUTHORITY_PATH = "/boru.crt";

async function listen(server: Server, port: number, address: string | undefined): Promise<number> {
  try {
    await once(server.listen(port, address), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(
      `Port ${port} is in use. Stop what uses it, or set PORT; notes written at one port do not show at another.`,
    );
  }
  return (server.address() as AddressInfo).port;
}

async function serveLocally(site: RequestListener) {
  const port = await listen(createServer(site), choosePort(false), "127.0.0.1");
  console.log(`Boru Notes is at http://127.0.0.1:${port}/`);
}

async function serveToLan(site: RequestListener) {
  const wantedPort = choosePort(true);
  const host = chooseLanHost();
  const { key, cert, authority } = credentialsFor(host, stateFolder);
  const server = createSecureServer({ key, cert }, (request, response) => {
    if (request.url !== AUTHORITY_PATH) return site(request, response);
    response.writeHead(200, { "Content-Type": "application/x-x509-ca-cert" }).end(authority);
  });
  const origin = `https://${host}:${await listen(server, wantedPort, process.env.BORU_LISTEN || undefined)}`;
  console.log(
    [
      renderANSI(`${origin}/`, { border: 2 }),
      `Boru Notes is at ${origin}/`,
      `Once on each tablet, install and trust ${origin}${AUTHORITY_PATH} (docs/app.md says how).`,
      `Its SHA-256 fingerprint is ${new X509Certificate(authority).fingerprint256}`,
    ].join("\n"),
  );
}

try {
  const [folder, flag] = process.argv.slice(2);
  // `dev` looks at the folder on each request, so a rebuild is served without a restart.
  const site = sirv(folder, { dev: true, etag: true, gzip: true });
  await (flag === "--lan" ? serveToLan(site) : serveLocally(site));
} catch (error) {
  console.error((error as Error).message.trim().replaceAll("\n", " "));
  process.exit(2);
}
