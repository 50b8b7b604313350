// The link that Share makes: VERSION.PAYLOAD.CHECKSUM, described in docs/links.md.
//
// The checksum comes last, so that a link cut short is told apart from one that was changed, and so that
// the link ends in a letter or digit, which mail and chat programs do not take for punctuation.
import { deflateSync, Inflate } from "fflate/browser";
import * as v from "valibot";
import { CovergramError } from "../../formats/errors.ts";
import { packedRun } from "./fields.ts";
import { pack } from "./packing.ts";
import type { SavedRun } from "./saved-run.ts";

const version = 1;
const checksumLength = 6;
export const inflatedLimit = 8 * 2 ** 20;

// Part of version 1: changing one byte breaks every link. It spares a short link the cost of its field names.
const dictionary = new TextEncoder().encode(
  '"split":"characters","split":"tokens","layout":"lines","form":"chomsky","form":"greibach","form":"any",' +
    '"lead":2,"effort":4,"width":3,"strict":true,"beside":true,"theme":"dark","theme":"light","hide":["' +
    '"locked":true,"embed":true,"note":"The ","title":"","probe":"","teacherKind":"regex","teacherKind":' +
    '"grammar","teacherDepth":10,"teacher":"S → aSb | ε","played":1,"learner":"paper","yesNo":true,' +
    '"task":"cover","task":"fit","wrong":"","copy":"S → ","method":"ants","depth":6,"seed":1,' +
    '"view":"steps","step":1,"mode":"questions","answers":[{"kind":"unsure"},{"kind":"confirmed",' +
    '"accepted":null},{"kind":"member","word":"","accepted":false},{"kind":"counterexample","word":"",' +
    '"accepted":true}],"grammar":[["S","A","B","C","D"],[0,"(",0,")"],[1,"0","1"],[0,"a",0,"b"]]}' +
    '{"words":"ab\\naabb\\naaabbb',
);

/** 32-bit FNV-1a, as its last six digits in base 36. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36).padStart(checksumLength, "0").slice(-checksumLength);
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const fromBase64Url = (text: string): Uint8Array =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));

const refusal = (message: string): CovergramError => new CovergramError("link", message);
const cutShort = "This link is cut short. Some mail and chat programs cut long links: copy the whole of it.";
const damaged = "This link is damaged: part of it was changed or lost. Copy it again from where it was made.";
const newer = "This link was made by a newer version of Covergram. Open it in the latest one.";

function checkSize(bytes: number): void {
  if (bytes > inflatedLimit) throw refusal("This run is larger than the limit of 8 MB that a link may hold.");
}

/** Inflates in small pieces, to stop soon after the limit: deflate can expand a thousandfold. */
function inflate(bytes: Uint8Array): string {
  const piece = 1024;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  const stream = new Inflate({ dictionary }, (chunk, last) => {
    size += chunk.length;
    checkSize(size);
    text += decoder.decode(chunk, { stream: !last });
  });
  for (let at = 0; at < bytes.length; at += piece) {
    stream.push(bytes.subarray(at, at + piece), at + piece >= bytes.length);
  }
  return text;
}

/** Wraps any bytes as version 1 does. */
export function seal(json: Uint8Array): string {
  const body = `${version}.${toBase64Url(deflateSync(json, { dictionary }))}`;
  return `${body}.${checksum(body)}`;
}

export function writeShared(run: SavedRun): string {
  // A grammar object turns itself into plain data through toJSON before `pack` sees it.
  const json = new TextEncoder().encode(JSON.stringify(run, pack));
  checkSize(json.length);
  return seal(json);
}

export function readShared(text: string): SavedRun {
  const [stated = "", payload = "", sum = ""] = text.split(".");
  if (/^\d+$/.test(stated) && Number(stated) > version) throw refusal(newer);
  if (sum.length < checksumLength) throw refusal(/^(1(\.[\w.…-]*)?)?$/.test(text) ? cutShort : damaged);
  // Whatever follows the checksum is the punctuation of the sentence that the link stood in.
  if (!sum.startsWith(checksum(`${stated}.${payload}`))) throw refusal(damaged);

  let content: unknown;
  try {
    content = JSON.parse(inflate(fromBase64Url(payload)));
  } catch (error) {
    throw error instanceof CovergramError ? error : refusal(damaged);
  }
  const result = v.safeParse(packedRun, content, { abortEarly: true });
  if (result.success) return result.output;
  const field = result.issues[0].path?.[0].key;
  if (field === undefined) throw refusal(damaged);
  throw refusal(`This link's “${field}” cannot be read. It may come from a newer version of Covergram.`);
}
