/** A shorter piece of a secret tells little, and would match ordinary text. */
const MIN_FRAGMENT = 8;
/** For a piece that could be a word. */
const MIN_WORDY_FRAGMENT = 12;
const MIN_ENCODED = 8;

/** What tools put at the end of a line that they have shortened. */
const CUT_MARK = / ?(\[?…|\[\.\.\. ).*|\r$/;

export interface Redact {
  /** Replaces each known secret with its name: also encoded, and also in part where a line or the text was cut. */
  (text: string): string;
  /** Redacts every string within plain data. Nothing there was cut, so text that only starts like a secret stays. */
  deep<T>(value: T): T;
  /** The length of the text's ending that more text could turn into a secret. */
  pending(text: string): number;
  /** The name of a secret whose marker is in the text. */
  markerIn(text: string): string | undefined;
  /** The marker of a secret that these bytes hold, in any usual encoding of text. */
  markerFor(bytes: Buffer): string | undefined;
}

interface Form {
  marker: string;
  value: string;
}

const markerOf = (name: string) => `[redacted ${name}]`;

/** Base64 spells the same bytes in three ways, by what comes before them. The characters at the edges vary too. */
function base64Forms(value: string): string[] {
  return [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(" ".repeat(offset) + value);
    return bytes.toString("base64").slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
}

/** How commands print a value: as it is, in a URL, in JSON, in base64, and line by line. */
function formsOf(value: string): string[] {
  const derived = [encodeURIComponent(value.toWellFormed()), JSON.stringify(value).slice(1, -1), ...base64Forms(value)];
  const lines = value.includes("\n") ? value.split(/\r?\n/).filter((line) => line.length >= 20) : [];
  return [...new Set([value, ...[...derived, ...lines].filter((form) => form.length >= MIN_ENCODED)])];
}

function encodingsOf(value: string): Buffer[] {
  const wide = Buffer.from(value, "utf16le");
  return [Buffer.from(value), Buffer.from(value, "latin1"), wide, Buffer.from(wide).swap16()];
}

const shortest = (edge: string) => (/^[a-z_-]+$/.test(edge) ? MIN_WORDY_FRAGMENT : MIN_FRAGMENT);

/** Replaces a start of the value that a line's end cuts off, and an end of it that a line begins with. */
function withoutFragments(text: string, { marker, value }: Form): string {
  const head = value.slice(0, shortest(value.slice(0, MIN_FRAGMENT)));
  const tail = value.slice(-shortest(value.slice(-MIN_FRAGMENT)));
  if (value.length <= MIN_FRAGMENT || !(text.includes(head) || text.includes(tail))) return text;
  const clean = (line: string) => {
    const from = line.lastIndexOf(head);
    const start =
      from >= 0 && value.startsWith(line.slice(from).replace(CUT_MARK, "")) ? line.slice(0, from) + marker : line;
    const to = start.indexOf(tail) + tail.length;
    return to >= tail.length && value.endsWith(start.slice(0, to)) ? marker + start.slice(to) : start;
  };
  return text.split("\n").map(clean).join("\n");
}

export function redactor(secrets: readonly (readonly [name: string, value: string])[]): Redact {
  const forms = secrets
    .flatMap(([name, secret]) => formsOf(secret).map((value) => ({ marker: markerOf(name), value })))
    .sort((a, b) => b.value.length - a.value.length);

  const whole = (text: string) => forms.reduce((rest, { marker, value }) => rest.replaceAll(value, marker), text);
  const redact = (text: string) => forms.reduce(withoutFragments, whole(text));

  function pending(text: string): number {
    let longest = 0;
    for (const { value } of forms) {
      let at = text.indexOf(value.charAt(0), text.length - value.length + 1);
      while (at >= 0 && !value.startsWith(text.slice(at))) at = text.indexOf(value.charAt(0), at + 1);
      if (at >= 0) longest = Math.max(longest, text.length - at);
    }
    return longest;
  }

  function deep(value: unknown): unknown {
    if (typeof value === "string") return whole(value);
    if (typeof value !== "object" || value === null) return value;
    return Array.isArray(value)
      ? value.map(deep)
      : Object.fromEntries(Object.entries(value).map(([key, inner]) => [whole(key), deep(inner)]));
  }

  return Object.assign(redact, {
    deep: deep as Redact["deep"],
    pending,
    markerIn: (text: string) => secrets.find(([name]) => text.includes(markerOf(name)))?.[0],
    markerFor: (bytes: Buffer) =>
      forms.find(({ value }) => encodingsOf(value).some((each) => bytes.includes(each)))?.marker,
  });
}

/** A redactor whose secrets may change between calls. */
export function liveRedactor(current: () => Redact): Redact {
  return Object.assign((text: string) => current()(text), {
    deep: <T>(value: T) => current().deep(value),
    pending: (text: string) => current().pending(text),
    markerIn: (text: string) => current().markerIn(text),
    markerFor: (bytes: Buffer) => current().markerFor(bytes),
  });
}

/** Redacts text that comes in pieces, holding back whatever could be the start of a secret. */
export function redactingStream(redact: Redact): (piece: string) => string {
  let held = "";
  return (piece) => {
    const text = held + piece;
    // What looks like the start of a secret may be the end of one, so what comes before it is looked at again.
    let cut = text.length;
    for (let more = redact.pending(text); more > 0; more = redact.pending(text.slice(0, cut))) cut -= more;
    held = text.slice(cut);
    return redact(text.slice(0, cut));
  };
}
