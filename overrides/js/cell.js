// A program that the reader can edit and run. It runs only when Run is pressed, in a worker apart from the boards.

import { FOR_PROGRAMS, Session } from "./session.js";
import { element, here } from "./site.js";
import * as storage from "./storage.js";

const SECONDS = 15;

let lab = null;
let running = null;

function labSession() {
  if (!lab || lab.dead) {
    lab = new Session(FOR_PROGRAMS);
    lab.addEventListener("printed", ({ detail }) => running?.output.append(detail));
  }
  return lab;
}

export class Cell {
  /** `board` is the one that this cell feeds, if any. */
  constructor(section, board) {
    Object.assign(this, { section, board });
    this.key = `code:${here()}#${section.dataset.cell}`;
    this.original = section.dataset.code;
    this.program = section.querySelector(".program");
    this.output = section.querySelector(".output");
    this.buttons = Object.fromEntries([...section.querySelectorAll("[data-do]")].map((b) => [b.dataset.do, b]));
    this.buttons.run.onclick = () => (running === this ? this.stop("Stopped.") : this.run());
    this.buttons.edit.onclick = () => this.edit();
    this.buttons.original.onclick = () => this.putBack();

    this.code = storage.read(this.key) ?? this.original;
    if (this.code !== this.original) {
      this.program.querySelector("code").textContent = this.code;
      this.output.replaceChildren();
      this.buttons.original.hidden = false;
    }
  }

  unmount() {
    if (running === this) this.stop("Stopped.");
    this.editor?.destroy();
  }

  async edit() {
    try {
      const { openEditor } = await import("./editor.js");
      this.editor ??= openEditor(this.program, this.code, {
        changed: (code) => this.keep(code),
        run: () => this.run(),
      });
      this.buttons.edit.hidden = true;
      this.editor.focus();
    } catch {
      this.say("The editor could not be loaded. Check the connection, and reload the page.");
    }
  }

  keep(code) {
    this.code = code;
    this.buttons.original.hidden = code === this.original;
    if (code === this.original) storage.remove(this.key);
    else if (!storage.write(this.key, code)) this.say("Your program is not being kept: storage is blocked or full.");
  }

  /** This goes through the editor, so that its own undo can bring the reader's program back. */
  async putBack() {
    if (!confirm("Put the book’s program back in place of yours?")) return;
    await this.edit();
    this.editor?.dispatch({ changes: { from: 0, to: this.editor.state.doc.length, insert: this.original } });
  }

  async run() {
    if (running) await running.stop("Stopped, because another program was run.");
    running = this;
    this.reason = "Python has stopped. Press Run to start it again.";
    this.buttons.run.textContent = "Stop";
    this.section.dataset.running = "";
    this.finished = this.execute().finally(() => {
      clearTimeout(this.timer);
      running = null;
      this.buttons.run.textContent = "Run";
      delete this.section.dataset.running;
    });
  }

  async execute() {
    try {
      const session = labSession();
      this.output.replaceChildren(element("i", {}, "Starting Python…"));
      await session.ready;
      this.output.replaceChildren();
      this.timer = setTimeout(() => this.stop(`Stopped after ${SECONDS} seconds. Is a loop endless?`), SECONDS * 1000);
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      const { trouble, event } = await session.ask({
        code: this.code,
        seed,
        board: this.board?.section.dataset.source,
      });
      if (trouble) this.say(trouble);
      else if (event) this.feed(event);
      else if (!this.output.textContent) this.output.append(element("i", {}, "It ran, and printed nothing."));
    } catch {
      this.output.querySelector("i")?.remove();
      this.say(this.reason);
    }
  }

  /** Whatever comes from the reader's worker can only ever be a report. */
  feed(event) {
    this.board?.send({ event: ["act", "receive", event[2]] });
    this.board?.section.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  stop(reason) {
    this.reason = reason;
    lab?.die(reason);
    return this.finished;
  }

  say(words) {
    this.output.querySelector(".trouble")?.remove();
    this.output.append(element("span", { className: "trouble" }, words));
  }
}
