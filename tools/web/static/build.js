// Makes the page with no server, from the page that the program serves.
//
//   node build.js ENGINE.wasm TABLES_FOLDER OUTPUT_FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { constants, zstdCompressSync } from "node:zlib";
import { build } from "esbuild";
import { partsOf } from "./pack.js";

const [engine, tables, output] = process.argv.slice(2);
const here = import.meta.dirname;
const page = join(here, "../page");
const weights = join(here, "../../../eval/checkers");
const superWeights = join(here, "../../../eval/super_checkers");
const books = join(here, "../../../search/book");

const LATER_STYLE = "styles/coach.css";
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
 * Zstandard looks far enough back to find that the 8x8 games' code is much alike, which gzip does not.
 * @type {(name: string, bytes: Uint8Array) => string}
 */
const publishDownload = (name, bytes) =>
  publish(`${name}.bin`, zstdCompressSync(bytes, { params: { [constants.ZSTD_c_compressionLevel]: 19 } }));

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
 * @param {import("esbuild").BuildOptions} options
 * @param {Partial<import("./built.js").Built>} [built]
 */
function bundleWith(options, built = {}) {
  /** @param {import("esbuild").PluginBuild} bundler */
  const setup = (bundler) => {
    bundler.onResolve({ filter: /\/backend\.js$/ }, () => ({ path: join(here, "backend.js") }));
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => ({ contents: renamed(readFileSync(path, "utf8")) }));
  };
  return build({
    ...options,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "safari16.4",
    define: { WRITTEN_BY_BUILD: JSON.stringify(built) },
    plugins: [{ name: "page", setup }],
  });
}

/**
 * As one file.
 * @param {string} source
 * @param {object} options
 * @param {Partial<import("./built.js").Built>} [options.built]
 * @param {"js" | "css"} [options.loader]
 */
async function bundle(source, { built = {}, loader = "js" } = {}) {
  const { outputFiles } = await bundleWith({ stdin: { contents: source, resolveDir: here, loader } }, built);
  return outputFiles[0].text;
}

/**
 * The page's script, what that imports at once, and what it imports only on demand.
 * @param {Partial<import("./built.js").Built>} built
 */
async function publishScripts(built) {
  const { outputFiles, metafile } = await bundleWith(
    {
      entryPoints: [join(page, "main.js")],
      format: "esm",
      splitting: true,
      outdir: output,
      entryNames: "[name]-[hash]",
    },
    built,
  );
  for (const { path, contents } of outputFiles) writeFileSync(path, contents);
  const [main] = Object.entries(metafile.outputs).filter(([path]) => basename(path).startsWith("main-"));
  const atOnce = main[1].imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  const first = [main[0], ...atOnce].map((path) => basename(path));
  return {
    first,
    later: outputFiles.map(({ path }) => basename(path)).filter((name) => !first.includes(name)),
  };
}

mkdirSync(output, { recursive: true });
const downloads = Object.fromEntries([
  ["engine", publishDownload("engine", readFileSync(engine))],
  ...publishPacks("weights", weights, /^(.+)\.weights$/),
  ...publishPacks("weights", superWeights, /^(super.*)\.weights$/),
  ...publishPacks("book", books, /^(.+)\.book$/),
  ...publishPacks("tables", tables, /^(super-partners|[a-z]+)-/),
]);
const pictures = new Map([
  ...["icon.svg", "icons.svg"].map((name) => /** @type {const} */ ([name, publishFile(page, name)])),
  ...["icon-192.png", "icon-512.png"].map((name) => /** @type {const} */ ([name, publishFile(here, name)])),
]);
const laterStyle = publish("coach.css", await bundle(`@import "../page/${LATER_STYLE}";`, { loader: "css" }));
const names = new Map([...pictures, [LATER_STYLE, laterStyle]]);
/** @param {string} text */
const renamed = (text) => text.replace(/[-\w/]+\.(svg|png|css)\b/g, (name) => names.get(name) ?? name);

const markup = readFileSync(join(page, "index.html"), "utf8");
const sheets = /^ *<link rel="stylesheet" href="(.*)" \/>\n/gm;
const imports = [...markup.matchAll(sheets)].map(([, name]) => `@import "../page/${name}";`).join("");
const style = publish("style.css", await bundle(imports, { loader: "css" }));
const worker = publish("worker.js", await bundle('import "./worker.js";'));
const scripts = await publishScripts({ worker, downloads });
const [script, ...imported] = scripts.first;
const manifest = renamed(readFileSync(join(here, "manifest.json"), "utf8"));
const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="theme-color" content="${JSON.parse(manifest).theme_color}" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <link rel="license" href="NOTICES.txt" />
    <link rel="stylesheet" href="${style}" />
    ${imported.map((name) => `<link rel="modulepreload" href="${name}" />`).join("")}
    <script type="module" src="${script}">`;
const index = renamed(markup.replace(sheets, "").replace('<script type="module" src="main.js">', head));

const built = {
  shell: [...scripts.first, style, worker, ...pictures.values()],
  later: [...scripts.later, laterStyle],
  downloads,
  version: hashOf(index),
};
writeFileSync(join(output, "index.html"), index);
writeFileSync(join(output, "manifest.json"), manifest);
writeFileSync(join(output, "service_worker.js"), await bundle('import "./service_worker.js";', { built }));
