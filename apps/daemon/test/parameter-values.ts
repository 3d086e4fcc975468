// Values are drawn from fixed lists, so that none can name a real folder, command or address outside the test's own.
import fc from "fast-check";

const WORDS = [
  "zz",
  "zz.txt",
  "Zz zz",
  "",
  " ",
  "é😀",
  "\ud800",
  "z\0z",
  "%",
  '"zz',
  "zz'",
  "zz*",
  "-zz",
  "__proto__",
  "constructor",
  "1",
  "1e999",
  "z".repeat(5000),
];
const NUMBERS = [0, 1, 2, 3, -1, 0.5, 1e-9, 1000, 2 ** 31, 2 ** 53 - 1, 2 ** 53, 1e308];

const word = fc.constantFrom(...WORDS);
const junk = fc.letrec((tie) => ({
  any: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, true, false, ...NUMBERS),
    word,
    fc.array(tie("any"), { maxLength: 2 }),
    fc.dictionary(word, tie("any"), { maxKeys: 2 }),
  ),
})).any;

/**
 * Gives a method's parameters: plausible ones, which reach deep into the engine, odd ones of the right types, or either
 * with one spoilt or added. `known` gives the values to prefer for a field, by its name. The first of `paths` is a project.
 */
export function valuesOf(schemas, { known, paths }) {
  function fields(properties, required = [], isOdd) {
    const entries = Object.entries(properties).map(([name, schema]) => {
      const typed = of(schema, isOdd);
      const preferred = known[name] && !schema.enum ? fc.constantFrom(...known[name]) : typed;
      return [name, isOdd ? fc.oneof({ weight: 3, arbitrary: preferred }, typed) : preferred];
    });
    const recordOf = (some) => fc.record(Object.fromEntries(some), { requiredKeys: required });
    if (isOdd) return recordOf(entries);
    // Many options exclude each other, and only the daemon can make a cursor.
    const options = entries.map(([name]) => name).filter((name) => !required.includes(name) && name !== "cursor");
    return fc
      .subarray(options, { maxLength: Math.min(2, options.length) })
      .chain((chosen) => recordOf(entries.filter(([name]) => required.includes(name) || chosen.includes(name))));
  }

  function of(schema, isOdd) {
    const either = (plausible, odd) => fc.constantFrom(...plausible, ...(isOdd ? odd : []));
    if (schema.$ref) return of(schemas[schema.$ref.split("/").at(-1)], isOdd);
    const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
    if (choices) return fc.oneof(...choices.map((choice) => of(choice, isOdd)));
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if (schema.format === "int64") return either([1, 1, 1, 2], [3, 4, 8, 2 ** 53 - 1]);
    if (schema.pattern?.startsWith("^\\/")) return either([paths[0]], paths);
    if (schema.properties) return fields(schema.properties, schema.required, isOdd);
    switch ([schema.type].flat()[0]) {
      case "string":
        return either(["zzzz", "Zz zz"], WORDS);
      case "integer":
      case "number":
        return either([1, 2], NUMBERS);
      case "boolean":
        return fc.boolean();
      case "array":
        return fc.array(of(schema.items ?? {}, isOdd), { maxLength: 2 });
      case "object":
        return fc.dictionary(word, word, { maxKeys: isOdd ? 2 : 0 });
      default:
        return junk;
    }
  }

  return ({ params }) => {
    const properties = Object.fromEntries(params.map(({ name, schema }) => [name, schema]));
    const required = params.filter(({ required }) => required).map(({ name }) => name);
    const [plausible, odd] = [fields(properties, required, false), fields(properties, required, true)];
    const field = fc.constantFrom("unknown", ...params.map(({ name }) => name));
    const spoilt = fc
      .tuple(fc.oneof(plausible, odd), field, junk)
      .map(([given, name, value]) => ({ ...given, [name]: value }));
    return fc.oneof({ weight: 2, arbitrary: plausible }, { weight: 2, arbitrary: odd }, spoilt);
  };
}
