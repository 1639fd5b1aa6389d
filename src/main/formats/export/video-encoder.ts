/** Chromium's video encoder. These functions run in a hidden page, and so use nothing from outside themselves. */

export interface Encoded {
  packets: { data: Uint8Array; type: EncodedVideoChunkType }[];
  config?: VideoDecoderConfig;
}

declare global {
  var filming: Encoded & { encoder: VideoEncoder };
}

/** False if the size is beyond the codec. */
export async function startEncoder(settings: VideoEncoderConfig): Promise<boolean> {
  if (!(await VideoEncoder.isConfigSupported(settings)).supported) return false;
  const encoder = new VideoEncoder({
    output(chunk, metadata) {
      const data = new Uint8Array(chunk.byteLength);
      chunk.copyTo(data);
      filming.packets.push({ data, type: chunk.type });
      filming.config ??= metadata?.decoderConfig;
    },
    // `flush` rejects with the same error.
    error: () => undefined,
  });
  encoder.configure(settings);
  globalThis.filming = { encoder, packets: [] };
  return true;
}

/** The same picture at each time, in seconds, beginning with a key frame. */
export async function encodeStill(base64: string, times: number[]): Promise<Encoded> {
  const still = await createImageBitmap(
    new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
  );
  for (const [index, time] of times.entries()) {
    const picture = new VideoFrame(still, { timestamp: Math.round(time * 1e6) });
    filming.encoder.encode(picture, { keyFrame: index === 0 });
    picture.close();
  }
  await filming.encoder.flush();
  still.close();
  return { packets: filming.packets.splice(0), config: filming.config };
}
