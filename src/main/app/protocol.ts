/** Serves the window its own files and its project's pictures. */
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { imageUrl, type StoredImage } from '../../shared/ipc/images';
import { BUILD_FOLDER } from './folders';
import { CONTENT_SECURITY_POLICY, SCHEME } from './security';

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
};

interface Served {
  mediaType: string;
  bytes: Uint8Array;
}

/** The path is never percent-decoded, and URL parsing has resolved its dots, so it stays inside the folder. */
async function rendererFile(pathname: string): Promise<Served | undefined> {
  const mediaType = MEDIA_TYPES[extname(pathname)];
  const bytes = await readFile(join(BUILD_FOLDER, 'renderer', pathname)).catch(() => undefined);
  return mediaType && bytes ? { mediaType, bytes } : undefined;
}

export function serveWindows(findImage: (hash: string) => StoredImage | undefined): void {
  const images = imageUrl('');
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const found = pathname.startsWith(images)
      ? findImage(pathname.slice(images.length))
      : await rendererFile(pathname);
    if (!found) return new Response(null, { status: 404 });
    return new Response(found.bytes as Uint8Array<ArrayBuffer>, {
      headers: {
        'Content-Type': found.mediaType,
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
