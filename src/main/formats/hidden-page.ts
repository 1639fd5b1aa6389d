import { randomUUID } from 'node:crypto';
import { BrowserWindow, session, type WebContents } from 'electron';
import { CONTENT_SECURITY_POLICY, ORIGIN, SCHEME } from '../app/security';

/** Lays a page out in a window that needs no display, for printing or capturing. Its pictures must be data URLs. */
export async function withHiddenPage<Result>(
  html: string,
  use: (page: WebContents) => Promise<Result>,
): Promise<Result> {
  const own = session.fromPartition(randomUUID());
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  };
  own.protocol.handle(SCHEME, () => new Response(html, { headers }));
  const window = new BrowserWindow({ show: false, webPreferences: { session: own, offscreen: true } });
  try {
    await window.loadURL(`${ORIGIN}/page.html`);
    await window.webContents.executeJavaScript('document.fonts.ready.then(() => {})');
    return await use(window.webContents);
  } finally {
    window.destroy();
    own.protocol.unhandle(SCHEME);
  }
}

/** The top left of a page as a PNG, which may be far larger than any screen. */
export async function capturePng(page: WebContents, width: number, height: number): Promise<Buffer> {
  page.debugger.attach();
  const { data } = (await page.debugger.sendCommand('Page.captureScreenshot', {
    captureBeyondViewport: true,
    clip: { x: 0, y: 0, width, height, scale: 1 },
  })) as { data: string };
  return Buffer.from(data, 'base64');
}
