// Requests to the API.

/** `status` is 0 when the server was not reached, so the request may be worth retrying. */
export class RequestError extends Error {
  constructor(message, status, body = {}) {
    super(message);
    Object.assign(this, { status, body, code: body.code });
  }
}

/** Sends JSON or FormData, and resolves to the answer: parsed if it is JSON, else text. */
export async function send(method, url, body, options = {}) {
  const headers = { "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "" };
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
  if (response.ok) return answer;
  throw new RequestError(answer.error ?? document.body.dataset.offline, response.status, answer);
}
