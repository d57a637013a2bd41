import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { LIMITS } from '../text/limits.js';
import { cleanText } from '../text/names.js';
import { refuse } from '../text/refusal.js';
import { clipped } from '../text/words.js';
import { fileNameOf } from './formats.js';

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

const isPacked = (name: string): boolean => name.toLowerCase().endsWith('.gz');
export const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    refuse(`${name} is larger than the ${megabytes(LIMITS.fileBytes)} that an upload can be.`);
}

/** An export as a file, packed if it is large. `bytes` is its size unpacked. */
export async function packed(
  title: string,
  json: AsyncIterable<string> | string[],
): Promise<{ name: string; data: Buffer; bytes: number }> {
  const gzip = createGzip();
  const zipped = buffer(gzip);
  const plain: string[] = [];
  let bytes = 0;
  for await (const piece of json) {
    bytes += Buffer.byteLength(piece);
    plain.push(piece);
    if (bytes > LIMITS.plainExportBytes && !gzip.write(plain.splice(0).join(''))) await once(gzip, 'drain');
  }
  gzip.end();
  if (bytes > LIMITS.plainExportBytes) return { name: fileNameOf(title, '.json.gz'), data: await zipped, bytes };
  return { name: fileNameOf(title, '.json'), data: Buffer.from(plain.join('')), bytes };
}

export async function unpacked(upload: Upload): Promise<Upload> {
  if (!isPacked(upload.name)) return upload;
  // The system gives it memory only as it is filled, and joining pieces would take twice as much.
  const bytes = Buffer.allocUnsafeSlow(LIMITS.unpackedBytes);
  let length = 0;
  try {
    for await (const piece of createGunzip({ chunkSize: 2 ** 18 }).end(upload.bytes)) {
      bytes.set(piece, length);
      length += piece.length;
    }
  } catch {
    refuse(`It is damaged, or unpacks to more than ${megabytes(LIMITS.unpackedBytes)}.`);
  }
  return { ...upload, bytes: bytes.subarray(0, length) };
}

export function textOf({ bytes }: Upload, advice = 'From a spreadsheet, save it as “CSV UTF-8”.'): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse(`It is not UTF-8 text. ${advice}`);
  }
}

/** Runs schema checks on a file's contents, and names the first value at fault. */
export function refusingFaults<T>(check: () => T, within = ''): T {
  try {
    return check();
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    if (!issue) throw error;
    const path = [within, ...issue.path].filter((step) => step !== '').join('.');
    return refuse(clipped(cleanText(`${path || 'The file'} is not as Leyline writes it: ${issue.message}.`), 300));
  }
}
