/** MP4 and WebM animatics. Chromium encodes, and Mediabunny packs. */
import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
  type OutputFormat,
} from 'mediabunny';
import { forEachStill } from './animatic';
import { inPage } from './hidden-page';
import { save, type ExportJob } from './job';

/** Players seek badly in a video that has only one picture for each still. */
const PICTURES_PER_SECOND = 6;
const BITS_PER_PIXEL = 0.9;

interface Encoded {
  packets: { data: Uint8Array; type: EncodedVideoChunkType }[];
  config?: VideoDecoderConfig;
}

/** Runs in the canvas's page. Each still starts with a key frame. */
async function encodeStill(settings: VideoEncoderConfig, count: number, step: number): Promise<Encoded> {
  const { width, height } = settings;
  if (!(await VideoEncoder.isConfigSupported(settings)).supported) return { packets: [] };
  const encoded: Encoded = { packets: [] };
  const encoder = new VideoEncoder({
    output(chunk, metadata) {
      const data = new Uint8Array(chunk.byteLength);
      chunk.copyTo(data);
      encoded.packets.push({ data, type: chunk.type });
      encoded.config ??= metadata?.decoderConfig;
    },
    // `flush` rejects with the same error.
    error: () => undefined,
  });
  encoder.configure(settings);
  const still = new VideoFrame(easel, { timestamp: 0, displayWidth: width, displayHeight: height });
  for (let index = 0; index < count; index++) {
    const picture = new VideoFrame(still, { timestamp: Math.round(index * step * 1e6) });
    encoder.encode(picture, { keyFrame: index === 0 });
    picture.close();
  }
  await encoder.flush();
  still.close();
  encoder.close();
  return encoded;
}

async function writeVideo(
  job: ExportJob,
  format: OutputFormat,
  family: 'avc' | 'vp8',
  codec: string,
): Promise<void> {
  const target = new BufferTarget();
  const output = new Output({ format, target });
  const track = new EncodedVideoPacketSource(family);
  output.addVideoTrack(track);
  await output.start();
  await forEachStill(job, 2, async ({ canvas, size, start, seconds }) => {
    const bitrate = Math.round(size.width * size.height * PICTURES_PER_SECOND * BITS_PER_PIXEL);
    const settings = { codec, ...size, bitrate, framerate: PICTURES_PER_SECOND };
    const count = Math.ceil(seconds * PICTURES_PER_SECOND);
    const { packets, config } = await inPage(canvas.page, encodeStill, settings, count, seconds / count);
    if (packets.length === 0)
      throw new Error(`video of ${size.width} by ${size.height} pixels cannot be encoded.`);
    const step = seconds / packets.length;
    for (const [index, { data, type }] of packets.entries()) {
      await track.add(new EncodedPacket(data, type, start + index * step, step), { decoderConfig: config });
    }
  });
  await output.finalize();
  await save(job, new Uint8Array(target.buffer ?? []));
}

export function writeMp4(job: ExportJob): Promise<void> {
  return writeVideo(job, new Mp4OutputFormat({ fastStart: 'in-memory' }), 'avc', 'avc1.420033');
}

export function writeWebm(job: ExportJob): Promise<void> {
  return writeVideo(job, new WebMOutputFormat(), 'vp8', 'vp8');
}
