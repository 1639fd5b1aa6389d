/**
 * Reads rows straight from the pages of a file that SQLite will not open (sqlite.org/fileformat2.html). It needs
 * neither the header nor the tree of pages, so damage costs only the rows that it touches.
 */
import { fstatSync, readSync } from 'node:fs';

/** Every project is made with pages of this size. */
export const PAGE_SIZE = 4096;

const TABLE_LEAF = 0x0d;
const LEAF_HEADER_BYTES = 8;
const LINK_BYTES = 4;
const [LEAST_LOCAL, MOST_LOCAL] = [Math.floor(((PAGE_SIZE - 12) * 32) / 255) - 23, PAGE_SIZE - 35];
/** Types from this one up are text or bytes, and carry their length. */
const FIRST_SIZED_TYPE = 12;

/** Gives a row's columns. Those after a break in the row are cut short or empty. */
export type RowReader = (mostBytes: number) => Buffer[];

/** Gives the number and where it ends. */
function varintAt(bytes: Buffer, start: number): [number, number] {
  let value = 0;
  for (const [index, byte] of bytes.subarray(start, start + 8).entries()) {
    value = value * 128 + (byte & 0x7f);
    if (byte < 0x80) return [value, start + index + 1];
  }
  return [0, bytes.length];
}

function pageOf(file: number, number: number): Buffer {
  const page = Buffer.alloc(PAGE_SIZE);
  return page.subarray(0, readSync(file, page, { position: (number - 1) * PAGE_SIZE }));
}

function linkAt(page: Buffer, at: number): number {
  return at + LINK_BYTES <= page.length ? page.readUInt32BE(at) : 0;
}

/** A long row starts in its cell, and goes on in a chain of pages. */
function payloadOf(file: number, page: Buffer, cell: number, mostBytes: number): Buffer {
  const [size, rowId] = varintAt(page, cell);
  const [, start] = varintAt(page, rowId);
  const fitting = LEAST_LOCAL + ((size - LEAST_LOCAL) % (PAGE_SIZE - LINK_BYTES));
  const local = size <= MOST_LOCAL ? size : fitting <= MOST_LOCAL ? fitting : LEAST_LOCAL;
  const parts = [page.subarray(start, start + local)];
  const wanted = Math.min(size, mostBytes);
  const followed = new Set([0]);
  let next = linkAt(page, start + local);
  for (let have = local; have < wanted && !followed.has(next); have += PAGE_SIZE - LINK_BYTES) {
    followed.add(next);
    const overflow = pageOf(file, next);
    parts.push(overflow.subarray(LINK_BYTES));
    next = linkAt(overflow, 0);
  }
  return Buffer.concat(parts).subarray(0, size);
}

/** Both of a project's tables have three columns, none of them a number. */
function columnsOf(payload: Buffer): Buffer[] {
  let [start, at] = varintAt(payload, 0);
  return [0, 1, 2].map(() => {
    const [type, end] = varintAt(payload, at);
    const length = Math.max(0, Math.floor((type - FIRST_SIZED_TYPE) / 2));
    at = end;
    return payload.subarray(start, (start += length));
  });
}

/** `file` is a descriptor, which must stay open for as long as rows are read. */
export function* rowsIn(file: number): Generator<RowReader> {
  const pages = Math.ceil(fstatSync(file).size / PAGE_SIZE);
  // The first page holds only the schema.
  for (let number = 2; number <= pages; number++) {
    const page = pageOf(file, number);
    if (page[0] !== TABLE_LEAF || page.length < LEAF_HEADER_BYTES) continue;
    const end = Math.min(LEAF_HEADER_BYTES + 2 * page.readUInt16BE(3), page.length - 1);
    for (let pointer = LEAF_HEADER_BYTES; pointer < end; pointer += 2) {
      const cell = page.readUInt16BE(pointer);
      yield (mostBytes) => columnsOf(payloadOf(file, page, cell, mostBytes));
    }
  }
}
