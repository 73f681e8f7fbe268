// The containers round other formats. What is inside them is the engine's business.
import { type UnzipFileInfo, type Unzipped, unzipSync } from "fflate";
import type { Archive } from "#engine/files";

/** Each pass over the archive's directory takes time, so one pass unpacks the entries that follow as well. */
const BYTES_AT_ONCE = 16 * 2 ** 20;

export const isGzip = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;
export const isZip = (bytes: Uint8Array) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);

const tooLarge = (mostBytes: number) => `unpacks to more than the limit of ${mostBytes / 2 ** 20} MB`;

export async function gunzip(file: Blob, mostBytes: number): Promise<Uint8Array> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= mostBytes; ) {
    const { value } = await reader.read().catch(() => {
      throw new Error("its gzip data is damaged or cut short");
    });
    if (!value) return new Uint8Array(await new Blob(parts).arrayBuffer());
    parts.push(value);
    size += value.length;
  }
  throw new Error(tooLarge(mostBytes));
}

function unzipped(zip: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Unzipped | undefined {
  try {
    return unzipSync(zip, { filter });
  } catch {
    return undefined;
  }
}

/** Chooses the entry called `first`, and those after it that fit in `budgetBytes`. */
function runFrom(first: string, budgetBytes: number) {
  let leftBytes = 0;
  return ({ name, originalSize }: UnzipFileInfo) => {
    leftBytes = name === first ? budgetBytes : leftBytes - originalSize;
    return name === first || leftBytes > 0;
  };
}

export function openZip(zip: Uint8Array): Archive {
  const sizes = new Map<string, number>();
  const listed = unzipped(zip, ({ name, originalSize }) => {
    sizes.set(name, Math.max(originalSize, sizes.get(name) ?? 0));
    return false;
  });
  if (!listed) throw new Error("its ZIP archive is damaged or cut short");

  let ready: Unzipped = {};
  return {
    names: [...sizes.keys()],
    read(name, mostBytes) {
      const size = sizes.get(name);
      if (size === undefined) return `${name} is missing`;
      if (size > mostBytes) return `${name} ${tooLarge(mostBytes)}`;
      // One damaged entry spoils its whole run, and must not take this one with it.
      if (!ready[name]) ready = unzipped(zip, runFrom(name, BYTES_AT_ONCE)) ?? unzipped(zip, runFrom(name, 0)) ?? {};
      return ready[name] ?? `${name} is damaged`;
    },
  };
}
