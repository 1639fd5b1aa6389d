import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Dispatcher, type Handlers } from '../../../src/main/app/dispatch';
import type { Bridge } from '../../../src/shared/ipc/bridge';
import { Client } from '../../../src/shared/ipc/client';
import { acceleratorOf, COMMAND_NAMES, commandForKey, shortcutLabel } from '../../../src/shared/ipc/commands';

function connect(handlers: Partial<Handlers>): { client: Client; dispatcher: Dispatcher } {
  const listeners = new Set<Parameters<Bridge['listen']>[0]>();
  const dispatcher = new Dispatcher(handlers as Handlers, (progress) =>
    listeners.forEach((listener) => listener('progress', progress)),
  );
  const client = new Client({
    isMac: false,
    admitDropped: async () => ({ value: '' }),
    send: (request) => dispatcher.answer(structuredClone(request)),
    listen: (listener) => (listeners.add(listener), () => void listeners.delete(listener)),
  });
  return { client, dispatcher };
}

describe('a message', () => {
  const change = { table: 'frames', id: 'a', before: null, after: { id: 'a', order: 'a0' } };
  const stroke = { tool: 'pen', colour: 'red"', width: 1, points: [] };

  test('reaches its handler as the schema has completed it', async () => {
    const commit = vi.fn();
    await connect({ commit }).dispatcher.answer({ ticket: 't', name: 'commit', input: [change] });
    expect(commit.mock.calls[0]?.[0]).toMatchObject([{ after: { id: 'a', text: '', seconds: 3 } }]);
  });

  test.each([
    ['toString', undefined],
    ['commit', 'everything'],
    ['commit', [{ ...change, table: 'images' }]],
    ['commit', [{ ...change, id: 'b' }]],
    ['commit', [{ ...change, after: { ...change.after, strokes: [stroke] } }]],
    ['addImage', { mediaType: 'text/html', bytes: new Uint8Array(1), width: 1, height: 1 }],
    ['runCommand', 'quit'],
    ['runJob', { name: 'sleep', request: 1 }],
  ])('for %s with %j is refused in one line', async (name, input) => {
    const handler = vi.fn();
    const reply = await connect({ [name]: handler }).dispatcher.answer({ ticket: 't', name, input });
    expect(reply).toEqual({ failure: expect.stringMatching(/^Refused [^\n]+$/) });
    expect(handler).not.toHaveBeenCalled();
  });

  test('of any shape at all gets an answer', async () => {
    const { dispatcher } = connect({});
    await fc.assert(
      fc.asyncProperty(fc.anything(), async (message) => {
        expect(await dispatcher.answer(message)).toEqual({ failure: expect.stringMatching(/^Refused/) });
      }),
    );
  });
});

describe('a call', () => {
  test('rejects with the handler’s own words', async () => {
    const { client } = connect({ commit: () => Promise.reject(new Error('a.panels: the disk is full.')) });
    await expect(client.call('commit', [])).rejects.toThrow(/^a\.panels: the disk is full\.$/);
  });

  test('reports progress and can be cancelled', async () => {
    const report = { label: 'Printing', done: 1, total: 9 };
    const { client } = connect({
      async exportProject(_input, { signal, progress }) {
        setImmediate(() => progress(report));
        await once(signal, 'abort');
        return null;
      },
    });
    const controller = new AbortController();
    const progress = vi.fn(() => controller.abort());

    const exporting = client.call('exportProject', {}, { signal: controller.signal, progress });
    await expect(exporting).rejects.toMatchObject({ name: 'AbortError' });
    expect(progress).toHaveBeenCalledExactlyOnceWith(report);
  });
});

describe('shortcuts', () => {
  const z = { key: 'Z', ctrlKey: false, metaKey: false, shiftKey: false, altKey: false };

  test('follow the platform', () => {
    expect(commandForKey({ ...z, ctrlKey: true }, false)).toBe('undo');
    expect(commandForKey({ ...z, ctrlKey: true }, true)).toBeUndefined();
    expect(commandForKey({ ...z, metaKey: true, shiftKey: true }, true)).toBe('redo');
    expect(commandForKey({ ...z, key: 'y', ctrlKey: true }, false)).toBe('redo');
    expect([shortcutLabel('redo', true), shortcutLabel('redo', false)]).toEqual(['⇧⌘Z', 'Ctrl+Y']);
  });

  test.each([true, false])('are never shared (macOS: %s)', (isMac) => {
    const keys = COMMAND_NAMES.flatMap((command) => acceleratorOf(command, isMac) ?? []);
    expect(keys).toEqual([...new Set(keys)]);
  });
});
