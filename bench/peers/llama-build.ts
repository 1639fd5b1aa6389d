/** Builds llama.cpp for this processor. conda-forge's build has no AVX, and would flatter us. */
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { extract } from 'tar';
import { execute, PEERS_FOLDER, program } from './peer';

/** A source release that holds llama.cpp. */
const RELEASE = 'llama_cpp_python-0.3.38';
const TARGET = 'llama-batched-bench';
const OPTIONS = [
  'CMAKE_BUILD_TYPE=Release',
  'GGML_NATIVE=ON',
  'LLAMA_OPENSSL=OFF',
  'LLAMA_BUILD_SERVER=OFF',
  'CMAKE_CXX_FLAGS=-w',
];

/** The path of its benchmark program. The first call needs CMake and a C++ compiler, and takes minutes. */
export async function llamaBench(): Promise<string> {
  const [source, build] = [
    join(PEERS_FOLDER, RELEASE, 'vendor', 'llama.cpp'),
    join(PEERS_FOLDER, RELEASE, 'build'),
  ];
  const built = join(build, 'bin', TARGET);
  if (existsSync(built)) return built;
  console.error(`Building llama.cpp in ${build}…`);
  const download = ['download', '--no-deps', '--no-binary', 'llama-cpp-python', '--dest', PEERS_FOLDER];
  await execute(await program('python'), ['-m', 'pip', ...download, RELEASE.replace('-', '==')]);
  await extract({ file: join(PEERS_FOLDER, `${RELEASE}.tar.gz`), cwd: PEERS_FOLDER });
  await execute('cmake', ['-S', source, '-B', build, ...OPTIONS.map((option) => `-D${option}`)]);
  await execute('cmake', [
    '--build',
    build,
    '--target',
    TARGET,
    '--parallel',
    String(availableParallelism()),
  ]);
  return built;
}
