// What a page sends: requests to the API, and forms. See longbox/receipts for what a key does.
import { announceChange } from "./present.js";

/** Read when it is needed: signing in, in any tab, replaces the one that the page came with. */
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
export const csrfHeader = () => ({ "X-CSRFToken": csrfToken() });

/** A UUID's 32 digits. Plain HTTP has no crypto.randomUUID. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** `status` is 0 when the server was not reached, so the request may be worth retrying. */
export class RequestError extends Error {
  constructor(message, status, body = {}) {
    super(message);
    Object.assign(this, { status, body, code: body.code });
  }
}

/**
 * Sends JSON or FormData, and resolves to the answer: parsed if it is JSON, else text.
 * Sent again with the same `key`, it acts once.
 */
export async function send(method, url, body, { key, ...options } = {}) {
  const headers = { ...csrfHeader(), ...(key && { "Idempotency-Key": key }) };
  if (body !== undefined && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  let response, answer;
  try {
    response = await fetch(url, { method, body, ...options, headers: { ...headers, ...options.headers } });
    answer = await response.text();
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new RequestError(document.body.dataset.offline, 0);
  }
  if (answer && response.headers.get("Content-Type")?.includes("json")) answer = JSON.parse(answer);
  if (response.ok && method !== "GET" && response.url.includes("/api/")) announceChange();
  if (response.ok) return answer;
  throw new RequestError(answer.error ?? document.body.dataset.offline, response.status, answer);
}

// Each showing of the page has one key, so a second tap repeats a form and coming Back does not.
let formKey = newKey();
addEventListener("pageshow", ({ persisted }) => persisted && (formKey = newKey()));
addEventListener("formdata", ({ formData: fields }) => {
  if (!fields.has("csrfmiddlewaretoken")) return;
  if (csrfToken()) fields.set("csrfmiddlewaretoken", csrfToken());
  fields.set("once", formKey);
});
