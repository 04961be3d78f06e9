// The REST API, at whatever address and sub-path this page came from.

import { putKeysAway } from "./address.js";
import { say, t } from "./words.js";

/** The server's root, ending in a slash. Scripts are served from static/lib, with or without a version between. */
export const ROOT = new URL(import.meta.url.slice(0, import.meta.url.lastIndexOf("/static/") + 1));

/** A refusal from the server, or `offline` if it could not be reached. `message` is fit to show. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} detail
   * @param {Record<string, any>} [problem] All that the server answered.
   */
  constructor(code, detail, problem = {}) {
    super(detail);
    this.code = code;
    this.problem = problem;
  }
}

/**
 * @typedef {object} Call
 * @property {string} [key]
 * @property {string} [method]
 * @property {unknown} [body] A Blob goes as it is, any other body as JSON.
 * @property {string} [once] The server acts once on calls with the same value, which `safeToRepeat` gives.
 */

/** A link can drop before an answer, or halfway through one. @returns {never} */
function unreachable() {
  throw new Refusal("offline", t("The server cannot be reached. Check the network, and try again."));
}

/**
 * @param {string} path Under /api/v1, with no leading slash.
 * @param {Call} [call]
 * @returns {Promise<Response>}
 */
async function request(path, { key, method, body, once } = {}) {
  if (key && /[^!-~]/.test(key)) throw new Refusal("unauthorized", t("That is not a key."));
  const response = await fetch(new URL(`api/v1/${path}`, ROOT), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { ...(key && { Authorization: `Bearer ${key}` }), ...(once && { "Idempotency-Key": once }) },
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
  }).catch(unreachable);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  const { status } = response;
  const detail = problem.detail ?? t("The server answered with error {status}.", { status });
  throw new Refusal(problem.code ?? "offline", say(problem.message, detail), { status, ...problem });
}

/**
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function api(path, call) {
  const response = await request(path, call);
  return response.status === 204 ? null : response.json().catch(unreachable);
}

/**
 * As `api`, for an answer that is wanted as it was sent.
 * @param {string} path
 * @param {string} key
 */
export async function apiFile(path, key) {
  return (await request(path, { key })).blob().catch(unreachable);
}

/**
 * For a form. Its write gets the same id for as long as the content is the same and no try has succeeded, so pressing
 * Save again after a lost answer makes nothing twice. The id serves as `once`, or as a command's `id`.
 * @returns {<T>(content: unknown, write: (id: string) => Promise<T>) => Promise<T>}
 */
export function safeToRepeat() {
  let tried = { content: "", id: "" };
  return async (content, write) => {
    if (tried.content !== JSON.stringify(content)) tried = { content: JSON.stringify(content), id: randomId() };
    const answer = await write(tried.id);
    tried = { content: "", id: "" };
    return answer;
  };
}

/**
 * Saves what a route answers as a file. A plain link cannot carry the key.
 * @param {string} path
 * @param {string} key
 * @param {string} filename
 */
export async function download(path, key, filename) {
  const url = URL.createObjectURL(await apiFile(path, key));
  Object.assign(document.createElement("a"), { href: url, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** @type {Map<string, Promise<string>>} */
const pictures = new Map();

/**
 * An address for one of a show's pictures, fetched once.
 * @param {{show: string, key: string}} access
 * @param {string} id
 */
export function pictureUrl({ show, key }, id) {
  let url = pictures.get(id);
  if (!url) {
    url = apiFile(`shows/${show}/pictures/${id}`, key).then(URL.createObjectURL);
    url.catch(() => pictures.delete(id));
    pictures.set(id, url);
  }
  return url;
}

/**
 * A link to another of our pages.
 * @param {string} page
 * @param {Record<string, string>} fields
 */
export function pageLink(page, fields) {
  return `${new URL(page, ROOT)}#${new URLSearchParams(fields)}`;
}

/**
 * As `pageLink`, for this browser alone. It keeps the key itself, since pointing at a link shows its address.
 * @param {string} page
 * @param {Record<string, string>} fields
 */
export function ownLink(page, fields) {
  const rest = new URLSearchParams(fields);
  return pageLink(page, putKeysAway(page, rest).kept ? Object.fromEntries(rest) : fields);
}

/** 32 random hex digits. `crypto.randomUUID` is missing on plain HTTP. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
