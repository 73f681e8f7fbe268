// Reading and writing whole files (C++, in WebAssembly). It runs in a worker, and is loaded on first use.
// A call with bad input throws an Error whose message can be shown after the file's name.

import type { Brush, Records } from './editor';

/** A ZIP archive that the host has opened. */
export interface Archive {
  names: string[];
  /** An entry, unpacked, or else a line that says why it cannot be. It must not throw. */
  read(name: string, mostBytes: number): Uint8Array | string;
}

export interface Imported {
  format: 'boru' | 'xournal' | 'inkml' | 'pencilkit' | 'csv';
  /** Empty if the file has none. */
  title: string;
  records: Records;
  /** The strokes that another pen would change: all but highlights and whiteout. */
  inkStrokes: number;
  /** One line each: what was left out or damaged, and what had to be assumed. */
  warnings: string[];
}

export interface FilesModule {
  /** The host refuses gzip data that unpacks to more. */
  mostUnpackedBytes(): number;
  /** Any format that is no archive, told by its content, with any gzip undone. `brush` re-inks it. */
  readBytes(bytes: Uint8Array, brush: Brush | null): Imported;
  /** A .boru file or a zipped .xopp. A damaged page of a .boru file comes out blank, with a warning. */
  readArchive(archive: Archive, brush: Brush | null): Imported;
}

export default function load(options?: { locateFile?(name: string): string }): Promise<FilesModule>;
