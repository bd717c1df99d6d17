// One worker runs the referee for the whole visit. It starts when a board first needs it.

import { FOR_BOARDS, forgetSnapshot, Session } from "./session.js";
import { runtime } from "./site.js";

/** Sends "progress" (with a share from 0 to 1), "failed" and "restarted". */
export const python = new EventTarget();

/** Milliseconds with no request, after which the reader is probably reading. */
const QUIET = 2000;

let [session, reading, lastAsked] = [null, null, 0];

export const isAwake = () => Boolean(session?.awake && !session.dead);

/** Ask the referee's desk. */
export function ask(request) {
  lastAsked = performance.now();
  return start().ask(request);
}

/** Draw the next page's boards unseen, one in each quiet moment, so that they wake quickly when it is opened. */
export function readAhead(sources) {
  clearInterval(reading);
  reading = setInterval(() => {
    if (!sources.length) clearInterval(reading);
    else if (isAwake() && !session.unanswered && performance.now() - lastAsked > QUIET) {
      session.ask({ source: sources.shift(), seed: 0 }).catch(() => {});
    }
  }, 200);
}

export function start() {
  if (!session || session.dead) {
    session = new Session(FOR_BOARDS);
    session.addEventListener("failed", () => {
      forgetSnapshot().catch(() => {}); // it may be to blame, and must not be tried for ever
      python.dispatchEvent(new Event("failed"));
    });
    session.addEventListener("downloaded", ({ detail }) => {
      python.dispatchEvent(new CustomEvent("progress", { detail: Math.min(1, detail / runtime.bytes) }));
    });
  }
  return session;
}

export function restart() {
  if (Session.mustReload) location.reload();
  else python.dispatchEvent(new Event("restarted"));
}
