// Makes the page with no server, from the page that the program serves.
//
//   node build.js ENGINE.wasm TABLES_FOLDER OUTPUT_FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { partsOf } from "./pack.js";

const [engine, tables, output] = process.argv.slice(2);
const here = import.meta.dirname;
const page = join(here, "../page");
const weights = join(here, "../../../eval/checkers");

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";

/** @param {string | Uint8Array} bytes */
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 10);

/**
 * Returns the name that it gave the file.
 * @param {string} name
 * @param {string | Uint8Array} bytes
 */
function publish(name, bytes) {
  const { name: stem, ext } = parse(name);
  const published = `${stem}-${hashOf(bytes)}${ext}`;
  writeFileSync(join(output, published), bytes);
  return published;
}

/** @type {(folder: string, name: string) => string} */
const publishFile = (folder, name) => publish(name, readFileSync(join(folder, name)));

/**
 * Not as .gz, which some hosts would unpack on the way.
 * @type {(name: string, bytes: Uint8Array) => string}
 */
const publishDownload = (name, bytes) => publish(`${name}.bin`, gzipSync(bytes, { level: 9 }));

/**
 * Makes a pack of each game's files.
 * @param {string} kind
 * @param {string} folder
 * @param {RegExp} pattern Of a file's name, which captures the game's.
 */
function publishPacks(kind, folder, pattern) {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  const games = Map.groupBy(names.sort(), (name) => `${pattern.exec(name)?.[1]}.${kind}`);
  return [...games].map(([pack, members]) => {
    const parts = partsOf(members.map((name) => [name, readFileSync(join(folder, name))]));
    return [pack, publishDownload(pack, Buffer.concat(parts))];
  });
}

/**
 * @param {string} source
 * @param {object} options
 * @param {Partial<import("./built.js").Built>} [options.built]
 * @param {"js" | "css"} [options.loader]
 */
async function bundle(source, { built = {}, loader = "js" } = {}) {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: here, loader },
    bundle: true,
    minify: true,
    write: false,
    target: "safari16.4",
    define: { WRITTEN_BY_BUILD: JSON.stringify(built) },
    plugins: [
      {
        name: "back end",
        setup: (bundler) =>
          bundler.onResolve({ filter: /\/backend\.js$/ }, () => ({ path: join(here, "backend.js") })),
      },
    ],
  });
  return outputFiles[0].text;
}

mkdirSync(output, { recursive: true });
const downloads = Object.fromEntries([
  ["engine", publishDownload("engine", readFileSync(engine))],
  ...publishPacks("weights", weights, /^(.+)\.weights$/),
  ...publishPacks("tables", tables, /^([a-z]+)-/),
]);
const pictures = new Map([
  ...["icon.svg", "icons.svg"].map((name) => /** @type {const} */ ([name, publishFile(page, name)])),
  ...["icon-192.png", "icon-512.png"].map((name) => /** @type {const} */ ([name, publishFile(here, name)])),
]);
/** @param {string} text */
const withPictures = (text) => text.replace(/\bicon[-\w]*\.(svg|png)/g, (name) => pictures.get(name) ?? name);

const markup = readFileSync(join(page, "index.html"), "utf8");
const sheets = /^ *<link rel="stylesheet" href="(.*)" \/>\n/gm;
const imports = [...markup.matchAll(sheets)].map(([, name]) => `@import "../page/${name}";`).join("");
const style = publish("style.css", await bundle(imports, { loader: "css" }));
const worker = publish("worker.js", await bundle('import "./worker.js";'));
const main = await bundle('import "../page/main.js";', { built: { worker, downloads } });
const script = publish("main.js", withPictures(main));
const manifest = withPictures(readFileSync(join(here, "manifest.json"), "utf8"));
const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="theme-color" content="${JSON.parse(manifest).theme_color}" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <link rel="license" href="NOTICES.txt" />
    <link rel="stylesheet" href="${style}" />
    <script type="module" src="${script}">`;
const index = withPictures(markup.replace(sheets, "").replace('<script type="module" src="main.js">', head));

const built = { shell: [script, style, worker, ...pictures.values()], downloads, version: hashOf(index) };
writeFileSync(join(output, "index.html"), index);
writeFileSync(join(output, "manifest.json"), manifest);
writeFileSync(join(output, "service_worker.js"), await bundle('import "./service_worker.js";', { built }));
