import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assistant, image, result, toolCall, user } from "../../test/fake-provider.ts";
import { expectValidRequest } from "../../test/request-rules.ts";
import { APIS } from "../formats/apis.ts";
import { dialectOf } from "../providers/dialect.ts";
import { requestBody } from "./request-body.ts";
import { withoutThinking } from "./without-thinking.ts";

const SEALS = {
  chat: (seal) => ({ field: "reasoning_details", details: [{ signature: seal }] }),
  responses: (seal) => ({ encrypted_content: seal }),
  anthropic: (seal) => ({ signature: seal }),
  gemini: (seal) => ({ signature: seal }),
};
const sealed = (api, seal) => ({ [api]: SEALS[api](seal) });

const text = fc.oneof(fc.constantFrom("", " \n", "cut \ud83e", "\\ud83e", '"]}'), fc.string({ unit: "grapheme" }));
const textPart = text.map((text) => ({ type: "text", text }));
const content = fc.array(fc.oneof(textPart, fc.constantFrom(image(), image(""))), { maxLength: 3 });
const call = fc.record({
  type: fc.constant("tool_call"),
  key: fc.constantFrom("", "a", "b", "functions.ls:0", "call00001", `${"x".repeat(79)}1`, `${"x".repeat(79)}2`),
  name: fc.constantFrom("ls", "a.b", "", "9".repeat(70)),
  arguments: fc.dictionary(fc.string(), text, { maxKeys: 2 }),
});
const reply = fc.constantFrom("me", "other").chain((model) => {
  const providerData = fc.constantFrom(undefined, ...Object.keys(SEALS).map((api) => sealed(api, `SEAL-OF-${model}`)));
  const thinking = fc.record({ type: fc.constant("thinking"), text, providerData });
  return fc.array(fc.oneof(textPart, call, thinking), { maxLength: 4 }).map((parts) => assistant(model, ...parts));
});
const answer = fc.record({ role: fc.constant("tool"), callIndex: fc.nat(3), ok: fc.boolean(), content });
const history = fc.array(fc.oneof(fc.record({ role: fc.constant("user"), content }), reply, answer), { maxLength: 14 });

describe.each(Object.keys(APIS))("a %s request", (api) => {
  const { format } = APIS[api];
  const target = { name: "me", id: "m", dialect: dialectOf({ provider: "p", id: "m", api, baseUrl: "http://p.test" }) };
  const request = { system: "s", tools: [], thinking: "default", maxOutputTokens: 99 };
  const encode = (messages, changes = {}) => requestBody(format, { ...request, ...changes, messages }, target).join("");
  const stepsOf = (messages) => expectValidRequest(api, JSON.parse(encode(messages)));
  const check = (...args) => fc.assert(fc.property(...args), { seed: 7, numRuns: 300 });

  it("is valid for any history, and holds no other model's signature", () => {
    check(history, (messages) => {
      stepsOf(messages);
      expect(encode(messages)).not.toContain("SEAL-OF-other");
      expect(encode(messages).split("cache_control").length - 1).toBeLessThanOrEqual(4);
    });
  });

  it("is valid and unsigned for any tail kept after a compaction", () => {
    check(history, fc.nat(6), (messages, cut) => {
      const kept = [user("summary"), ...messages.slice(cut).map(withoutThinking)];
      stepsOf(kept);
      expect(encode(kept)).not.toContain("SEAL");
    });
  });

  it("begins with the bytes of the request before it, cache marks aside", () => {
    const unmarked = (messages) => encode(messages).replaceAll(',"cache_control":{"type":"ephemeral"}', "");
    check(history, history, (earlier, later) => {
      const before = unmarked(earlier).slice(0, -"]}".length);
      const after = unmarked([...earlier, assistant("me", { type: "text", text: "reply" }), ...later]);
      expect(after.slice(0, before.length)).toBe(before);
    });
  });

  it("does not depend on which requests were encoded before", () => {
    check(history, fc.nat(14), (messages, cut) => {
      const growing = messages.map((_, at) => messages.slice(0, at + 1));
      for (const variant of [...growing, messages.slice(0, cut), messages, messages.slice(cut), messages]) {
        expect(encode(variant)).toBe(encode(structuredClone(variant)));
      }
      const thinking = { thinking: "high", maxOutputTokens: 9000 };
      for (const variant of growing) expect(encode(variant, thinking)).toBe(encode(structuredClone(variant), thinking));
      const tools = [{ name: "t", description: "d", parameters: { type: "object" } }];
      for (const changes of [{ system: "other" }, { tools }, { thinking: "high" }, { maxOutputTokens: 9 }]) {
        encode(messages);
        expect(encode(messages, changes)).toBe(encode(structuredClone(messages), changes));
      }
    });
  });

  it("answers a call that a crash left open, and puts results in call order", () => {
    const calls = assistant("me", toolCall("a"), toolCall("b"), toolCall("c"));
    const steps = stepsOf([user("go"), calls, result(2, "third"), result(0, "first"), result(0, "again"), user("hi")]);
    expect(steps.slice(4).map((step) => step.text)).toEqual([
      "first",
      expect.stringContaining("interrupted, outcome unknown"),
      "third",
      "hi",
    ]);
  });

  it("drops a result together with the half-streamed call that was left out", () => {
    const aborted = [assistant("me"), result(0, "orphan")];
    const steps = stepsOf([user("go"), assistant("me", toolCall("a")), ...aborted, user("hi")]);
    expect(JSON.stringify(steps)).not.toContain("orphan");
  });

  it("keeps legal ids and replaces illegal, repeated and overlong ones", () => {
    const keys = ["toolu_1", "functions.ls:0", "functions.ls:0", `${"x".repeat(79)}1`, `${"x".repeat(79)}2`, "toolu_1"];
    const steps = stepsOf([user("go"), ...keys.flatMap((key) => [assistant("other", toolCall(key)), result(0, key)])]);
    const results = steps.filter((step) => step.kind === "result");
    expect(results.map((step) => step.text)).toEqual(keys);
    expect(results[0].id).toBe("toolu_1");
  });

  it("returns the model's own signed thinking but not its unsigned thinking", () => {
    const thought = (providerData) => [
      user("go"),
      assistant("me", { type: "thinking", text: "THOUGHT", providerData }, toolCall("a")),
    ];
    expect(encode(thought(sealed(api, "SEAL")))).toContain("SEAL");
    expect(encode(thought(undefined))).not.toContain("THOUGHT");
  });
});

it("strips thinking and signatures, keeps the phase, and leaves other messages alone", () => {
  const phased = { type: "text", text: "a", providerData: { responses: { phase: "commentary" } } };
  const signed = { ...toolCall("a"), providerData: sealed("gemini", "SEAL") };
  const stripped = withoutThinking(assistant("me", { type: "thinking", text: "hm" }, phased, signed));
  expect(stripped).toEqual(assistant("me", phased, toolCall("a")));
  expect(withoutThinking(stripped)).toBe(stripped);
});
