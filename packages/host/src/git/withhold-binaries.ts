import type { RunCopy } from "./run-copy.ts";
import { sectionsOf } from "./run-diff.ts";
import { loadChanges } from "./tree-diff.ts";

const BINARY_HEADER = /\nindex (\w+)\.\.(\w+)[ \d]*\n(?=GIT binary patch\n)/;

const entryOf = (id = "") => (/^0+$/.test(id) ? undefined : { mode: "", id });

/**
 * Replaces a binary file's data in a patch with the label that its old or new bytes get, if any. The data is compressed,
 * so no search of the patch would find what it holds. `git apply` refuses the result, where it lacks that file.
 */
export async function withholdBinaries(
  { store }: RunCopy,
  patch: string,
  labelFor: (bytes: Buffer) => string | undefined,
) {
  const sections = sectionsOf(patch);
  const binaries = sections.flatMap((section, at) => {
    const header = BINARY_HEADER.exec(section);
    if (!header) return [];
    const head = section.slice(0, header.index + header[0].length);
    return { at, head, path: "a binary file", before: entryOf(header[1]), after: entryOf(header[2]) };
  });
  const loaded = await loadChanges(store, binaries);
  for (const [index, { at, head }] of binaries.entries()) {
    const { before, after } = loaded[index] ?? {};
    const label = (after && labelFor(after.bytes)) ?? (before && labelFor(before.bytes));
    if (label) sections[at] = `${head}Binary files ${label} differ\n`;
  }
  return sections.join("");
}
