import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import { downloadModelFile, type DownloadOptions, type ModelFile } from './download';

/** The file is tiny beside its model's weights, so its download reports no progress. */
export async function loadTokenizer(
  file: ModelFile,
  modelsFolder: string,
  options: DownloadOptions,
): Promise<Tokenizer> {
  const path = await downloadModelFile(file, modelsFolder, { ...options, onProgress: undefined });
  return new Tokenizer(JSON.parse(await readFile(path, 'utf8')) as object, {});
}
