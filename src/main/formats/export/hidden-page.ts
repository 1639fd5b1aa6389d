/** Chromium lays out, prints and encodes for the exports, in a window that needs no display. */
import { randomUUID } from 'node:crypto';
import { BrowserWindow, session, type WebContents } from 'electron';
import { imageUrl } from '../../../shared/ipc/images';
import { CONTENT_SECURITY_POLICY, ORIGIN, SCHEME } from '../../app/security';
import type { Contents } from '../../project/project-file';

interface HiddenPage {
  html: string;
  /** Its pictures are at their `imageUrl`. */
  contents: Contents;
  signal: AbortSignal;
  /** For a page that shows a dialog. */
  parent?: BrowserWindow;
}

function respond(url: string, { html, contents }: HiddenPage): Response {
  const image = contents.image(new URL(url).pathname.slice(imageUrl('').length));
  return new Response((image?.bytes as Uint8Array<ArrayBuffer> | undefined) ?? html, {
    headers: {
      'Content-Type': image?.mediaType ?? 'text/html; charset=utf-8',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    },
  });
}

export async function withHiddenPage<Result>(
  page: HiddenPage,
  use: (contents: WebContents) => Promise<Result>,
): Promise<Result> {
  const { signal, parent } = page;
  signal.throwIfAborted();
  const own = session.fromPartition(randomUUID());
  own.protocol.handle(SCHEME, ({ url }) => respond(url, page));
  const webPreferences = { session: own, offscreen: !parent, backgroundThrottling: false };
  const window = new BrowserWindow({ show: false, parent, webPreferences });

  // A call into a page that has gone never returns.
  const { promise: gone, reject } = Promise.withResolvers<never>();
  const stop = (): void => reject(signal.reason);
  signal.addEventListener('abort', stop);
  window.webContents.on('render-process-gone', () =>
    reject(new Error('there is not enough memory to draw it.')),
  );

  const work = async (): Promise<Result> => {
    await window.loadURL(`${ORIGIN}/`);
    await untilLoaded(window.webContents);
    return use(window.webContents);
  };
  try {
    return await Promise.race([work(), gone]);
  } finally {
    signal.removeEventListener('abort', stop);
    window.destroy();
    own.protocol.unhandle(SCHEME);
  }
}

/** Runs a function in the page. It is sent as source, so it may use nothing from outside itself. */
export function inPage<Arguments extends unknown[], Result>(
  page: WebContents,
  run: (...values: Arguments) => Promise<Result>,
  ...values: Arguments
): Promise<Result> {
  return page.executeJavaScript(`(${run.toString()})(...${JSON.stringify(values)})`) as Promise<Result>;
}

/** Waits for the page's fonts and pictures. One that is damaged is left out, as it is in the window. */
export function untilLoaded(page: WebContents): Promise<void> {
  return inPage(page, async () => {
    const pictures = [...document.querySelectorAll('image')].map(
      ({ href }) =>
        new Promise((done) => Object.assign(new Image(), { onload: done, onerror: done, src: href.baseVal })),
    );
    await Promise.allSettled([...pictures, ...[...document.fonts].map((face) => face.load())]);
  });
}
