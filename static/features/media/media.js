// Fetching a show's media. An element cannot send a key, so each file is fetched whole and given an address here.

import { apiFile } from "../../lib/api.js";

/** @typedef {{show: string, key: string, screenId?: string}} Access */

/** Older files are let go, or a night of videos would fill the memory. */
const KEPT = 6;

/** @type {Map<string, Promise<string>>} */
const addresses = new Map();

/**
 * @param {Access} access
 * @param {string} id
 * @param {"full" | "small"} [size]
 */
export function fetchMedia({ show, key, screenId = "" }, id, size = "full") {
  return apiFile(`shows/${show}/media/${id}?size=${size}&screen=${screenId}`, key);
}

/**
 * @param {Access} access
 * @param {string} id
 * @param {"full" | "small"} [size]
 */
export function mediaUrl(access, id, size = "full") {
  const name = `${id} ${size}`;
  const url = addresses.get(name) ?? fetchMedia(access, id, size).then(URL.createObjectURL);
  url.catch(() => addresses.delete(name));
  addresses.delete(name);
  addresses.set(name, url);
  for (const [oldest, old] of [...addresses].slice(0, -KEPT)) {
    addresses.delete(oldest);
    old.then(URL.revokeObjectURL, () => {});
  }
  return url;
}
