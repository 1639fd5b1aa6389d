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
import { encodeStill, startEncoder } from './video-encoder';

/** Players seek badly in a video that has only one picture for each still. */
const PICTURES_PER_SECOND = 4;

async function writeVideo(
  job: ExportJob,
  format: OutputFormat,
  family: 'avc' | 'vp9',
  codec: string,
): Promise<void> {
  const target = new BufferTarget();
  const output = new Output({ format, target });
  const track = new EncodedVideoPacketSource(family);
  output.addVideoTrack(track);
  await output.start();
  await forEachStill(job, 2, async ({ png, page, size, start, seconds }) => {
    const settings = { codec, ...size, framerate: PICTURES_PER_SECOND, latencyMode: 'realtime' } as const;
    if (start === 0 && !(await inPage(page, startEncoder, settings))) {
      throw new Error(`video of ${size.width} by ${size.height} pixels cannot be encoded.`);
    }
    const length = Math.ceil(seconds * PICTURES_PER_SECOND);
    const times = Array.from({ length }, (_, index) => start + (index * seconds) / length);
    const { packets, config } = await inPage(page, encodeStill, png.toString('base64'), times);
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
  return writeVideo(job, new WebMOutputFormat(), 'vp9', 'vp09.00.41.08');
}
