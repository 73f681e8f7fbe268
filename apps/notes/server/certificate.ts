import { execFileSync } from "node:child_process";
import { randomBytes, X509Certificate } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { isIP } from "node:net";
import { dirname, join } from "node:path";

const AUTHORITY_DAYS = 7300;
// Apple's systems refuse a server's certificate that lasts over 825 days.
const SERVER_DAYS = 820;
const RENEW_WITHIN_MS = 30 * 24 * 3600 * 1000;

export interface Credentials {
  key: Buffer;
  cert: Buffer;
  /** What a tablet is told to trust. It outlives renewals of `cert`. */
  authority: Buffer;
}

function issue(folder: string, name: string, subject: string, days: number, extensions: string[], signer: string[]) {
  const keyArguments = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${name}.key`];
  const facts = ["-subj", subject, "-days", `${days}`, "-set_serial", `0x${randomBytes(16).toString("hex")}`];
  const added = extensions.flatMap((extension) => ["-addext", extension]);
  // With no configuration file, the system's default extensions cannot contradict these.
  const request = ["req", "-x509", "-config", "/dev/null", "-out", `${name}.crt`];
  execFileSync("openssl", [...request, ...keyArguments, ...facts, ...added, ...signer], { cwd: folder, stdio: "pipe" });
}

/** The authority can vouch for `host` alone, so trusting it exposes no other site. */
function issueAuthority(folder: string, host: string) {
  const allAddresses = "excluded;IP:0.0.0.0/0.0.0.0,excluded;IP:::/::";
  const only = isIP(host)
    ? `permitted;IP:${host}/255.255.255.255,permitted;DNS:invalid`
    : `permitted;DNS:${host},${allAddresses}`;
  const extensions = [
    "basicConstraints=critical,CA:true,pathlen:0",
    "keyUsage=critical,keyCertSign",
    "subjectKeyIdentifier=hash",
    `nameConstraints=critical,${only}`,
  ];
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(`${folder}-`);
  try {
    issue(draft, "authority", `/CN=Boru Notes on ${host.slice(0, 50)}`, AUTHORITY_DAYS, extensions, []);
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function issueServer(folder: string, host: string) {
  const extensions = [
    "basicConstraints=critical,CA:false",
    "keyUsage=critical,digitalSignature",
    "extendedKeyUsage=serverAuth",
    `subjectAltName=${isIP(host) ? "IP" : "DNS"}:${host}`,
  ];
  const signer = ["-CA", "authority.crt", "-CAkey", "authority.key"];
  issue(folder, "server", "/CN=Boru Notes", SERVER_DAYS, extensions, signer);
}

function lastsLongEnough(path: string): boolean {
  if (!existsSync(path)) return false;
  return Date.parse(new X509Certificate(readFileSync(path)).validTo) - Date.now() > RENEW_WITHIN_MS;
}

/** The certificate for `host` that is kept under `stateFolder`, made on first use. */
export function credentialsFor(host: string, stateFolder: string): Credentials {
  const folder = join(stateFolder, "certificates", host);
  if (!existsSync(folder)) issueAuthority(folder, host);
  if (!lastsLongEnough(join(folder, "server.crt"))) issueServer(folder, host);
  const read = (name: string) => readFileSync(join(folder, name));
  return { key: read("server.key"), cert: read("server.crt"), authority: read("authority.crt") };
}
