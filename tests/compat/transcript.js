// A transcript holds what a release answered. Each case is a question and then its indented facts:
//
//   $ COMMAND   a line of bash, run in a copy of files/: its status, and the keys of its JSON
//   = COMMAND   the same, and the output itself
//   ? COMMAND   its status, and the flags and commands that its output lists
//   GET PATH, POST PATH BODY   a request to `crownhead serve`: its status and keys
//
// A later version may add keys, flags and lines. To record the facts of a new release:
//
//   node tests/compat/transcript.js PROGRAM TRANSCRIPT...

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// Their values follow the clock or the machine, or are prose.
const UNPROMISED = new Set(["seconds", "cpu", "error", "problems", "slice_bytes", "folder"]);

export function readTranscript(file) {
  return readFileSync(file, "utf8")
    .trimEnd()
    .split(/\n(?! )/)
    .map((text) => {
      const [question, ...facts] = text.split("\n  ");
      return { question, facts, isCase: /^[^#]/.test(question) };
    });
}

// Someone with an empty home, a copy of the release's files, and `crownhead` on the PATH.
export class User {
  #home = mkdtempSync(join(tmpdir(), "crownhead-"));
  #options;
  #server;
  #address;

  constructor(program, transcript) {
    const [bin, cwd] = ["bin", "files"].map((name) => join(this.#home, name));
    cpSync(join(dirname(transcript), "files"), cwd, { recursive: true });
    mkdirSync(bin);
    symlinkSync(resolve(program), join(bin, "crownhead"));
    this.#options = { cwd, env: { HOME: this.#home, PATH: `${bin}:${process.env.PATH}` } };
  }

  async ask(question) {
    const [, kind, rest] = question.match(/^(\S+) (.*)$/);
    if (kind === "GET" || kind === "POST") return this.#request(kind, ...rest.split(/ (.*)/));
    const options = { ...this.#options, encoding: "utf8", timeout: 120_000, maxBuffer: 1 << 26 };
    const { status, stdout, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", rest], options);
    return { status, lines: stdout.split("\n").filter(Boolean), stderr };
  }

  async #request(method, path, body) {
    if (!this.#server) {
      const flags =
        "--port 0 --host 127.0.0.1 --threads 1 --hash 1 --tablebases tables --cpu portable --json";
      this.#server = spawn("crownhead", ["serve", ...flags.split(" ")], this.#options);
      const lines = createInterface(this.#server.stdout);
      const [line] = await Promise.race([once(lines, "line"), once(lines, "close")]);
      const { url, port } = JSON.parse(line);
      this.#address = Object.assign(new URL(url), { port });
    }
    const response = await fetch(new URL(path, this.#address), { method, body });
    return { status: response.status, lines: (await response.text()).split("\n").filter(Boolean) };
  }

  leave() {
    this.#server?.kill("SIGINT");
    rmSync(this.#home, { recursive: true });
  }
}

function parse(line) {
  return line.startsWith('{"') ? JSON.parse(line) : line;
}

// Each key by its path, as in "lines[].score", and again with its type unless it is null.
function keysOf(value, path) {
  if (value === null) return [path];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => keysOf(item, `${path}[]`))];
  if (typeof value !== "object") return [path, `${path}:${typeof value}`];
  return [path, ...Object.entries(value).flatMap(([key, item]) => keysOf(item, `${path}.${key}`))];
}

function wordsOf(question, lines) {
  const words = question.startsWith("?")
    ? lines.flatMap((line) => line.match(/(?<=^ +)(--)?[a-z][a-z-]+/) ?? []).filter(Boolean)
    : lines.map(parse).flatMap((value) => (typeof value === "object" ? keysOf(value, "") : []));
  return [...new Set(words)].filter((word) => word !== "" && word !== "--");
}

function holds(found, wanted) {
  if (wanted === null || typeof wanted !== "object") return found === wanted;
  if (found === null || typeof found !== "object") return false;
  if (Array.isArray(wanted) && found.length !== wanted.length) return false;
  return Object.entries(wanted).every(([key, value]) => holds(found[key], value));
}

// The recorded facts that are not true of an answer.
export function brokenFacts({ question, facts }, { status, lines }) {
  const words = wordsOf(question, lines);
  const unread = lines.map(parse);
  return facts.flatMap((fact) => {
    const [kind, rest] = fact.split(/ (.*)/);
    if (kind === "status") return Number(rest) === status ? [] : [`${fact}, not ${status}`];
    if (kind === "has") return rest.split(" ").filter((word) => !words.includes(word));
    const index = unread.findIndex((value) => holds(value, parse(rest)));
    unread.splice(0, index + 1);
    return index < 0 ? [fact] : [];
  });
}

function factsOf(question, { status, lines }) {
  const words = wordsOf(question, lines);
  const isImplied = (word) =>
    words.some((other) => other.startsWith(word) && /^[.:[]/.test(other.slice(word.length)));
  const promised = (key, value) => (UNPROMISED.has(key) ? undefined : value);
  const said = question.startsWith("=") ? lines.map(parse) : [];
  return [
    `status ${status}`,
    ...(
      words
        .filter((word) => !isImplied(word))
        .join(" ")
        .match(/\S.{0,100}(?= |$)/g) ?? []
    ).map((line) => `has ${line}`),
    ...said.map((value) => `says ${typeof value === "object" ? JSON.stringify(value, promised) : value}`),
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const file of process.argv.slice(3)) {
    const user = new User(process.argv[2], file);
    const lines = [];
    for (const { question, isCase } of readTranscript(file)) {
      const facts = isCase ? factsOf(question, await user.ask(question)) : [];
      lines.push(question, ...facts.map((fact) => `  ${fact}`));
    }
    user.leave();
    writeFileSync(file, `${lines.join("\n")}\n`);
  }
}
