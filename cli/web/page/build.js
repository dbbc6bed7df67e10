// Puts the browser page together: node build.js MODULE.wasm VERSION LIBC-LICENCE OUTPUT.html
// Each {{name}} of index.html is replaced by a part. The scripts are bundled with the editor.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const MOST_BYTES = 2_000_000;
const folder = dirname(fileURLToPath(import.meta.url));
const [modulePath, version, libcLicencePath, outputPath] = process.argv.slice(2);

/** @param {string} path From this folder. */
const read = (path) => readFileSync(join(folder, path), 'utf8');

/** @param {string} entry */
function bundle(entry) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: folder,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
    metafile: true,
  });
  const packages = Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return { code: outputFiles[0].text, packages: [...new Set(packages)].sort() };
}

/**
 * The licence of each bundled package; packages with the same text share one copy.
 * @param {string[]} packages
 */
function licencesOf(packages) {
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const name of packages) {
    const text = read(`node_modules/${name}/LICENSE`);
    const release = JSON.parse(read(`node_modules/${name}/package.json`)).version;
    namesByText.set(text, [...(namesByText.get(text) ?? []), `${name} ${release}`]);
  }
  return [...namesByText].map(([text, names]) => `${names.join(', ')}\n\n${text}`);
}

const script = bundle('main.js');
const ownStyles = readdirSync(folder).filter((name) => name.endsWith('.css')).sort();
const libcLicence = `wasi-libc\n\n${readFileSync(libcLicencePath, 'utf8')}`;
/** @type {Record<string, string>} */
const parts = {
  version,
  styles: ['../style.css', '../../output/events/event_table.css', ...ownStyles].map(read).join(''),
  theme: read('../theme.js'),
  pieces: read('../pieces.svg'),
  games: read('../games.html'),
  stage: read('../stage.html'),
  licences: [...licencesOf(script.packages), libcLicence].join('\n\n').replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  module: readFileSync(modulePath).toString('base64'),
  worker: bundle('worker.js').code,
  script: script.code,
};
const page = read('index.html').replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
const size = Buffer.byteLength(page);
if (size >= MOST_BYTES) throw new Error(`The page has ${size} bytes, and must stay under ${MOST_BYTES}.`);
writeFileSync(outputPath, page);
