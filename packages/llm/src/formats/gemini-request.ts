import type { AssistantPart, ContentPart } from "@shrimp/types";
import { resultImages, resultText } from "../history/rounds.ts";
import { type Format, type RequestHead, thinkingBudget } from "./format.ts";

/** What Gemini accepts on a call that it did not make itself. */
export const STAND_IN_SIGNATURE = "skip_thought_signature_validator";
const BEFORE_GEMINI_3 = /gemini-[12]\./;

/** Google's Gemini API. */
export const geminiFormat: Format = {
  path: (modelId) => `/models/${encodeURIComponent(modelId.replace(/^models\//, ""))}:streamGenerateContent?alt=sse`,
  headers: (key): Record<string, string> => (key ? { "x-goog-api-key": key } : {}),
  historyField: "contents",

  fields(request, { id }) {
    const functionDeclarations = request.tools.map(({ name, description, parameters }) => ({
      name,
      description,
      parametersJsonSchema: parameters,
    }));
    return {
      generationConfig: { maxOutputTokens: request.maxOutputTokens, thinkingConfig: thinkingConfig(request, id) },
      tools: functionDeclarations.length > 0 ? [{ functionDeclarations }] : undefined,
      systemInstruction: request.system.trim() ? { parts: [{ text: request.system }] } : undefined,
    };
  },

  encode({ reply, results, inputs }, { id }) {
    const needsSignature = BEFORE_GEMINI_3.test(id) ? undefined : reply.find((part) => part.type === "tool_call");
    const responses = results.map((result) => ({
      functionResponse: {
        id: result.call.key,
        name: result.call.name,
        response: { [result.ok ? "output" : "error"]: resultText(result) },
      },
    }));
    return [
      { role: "model", parts: reply.flatMap((part) => replyPart(part, part === needsSignature)) },
      { role: "user", parts: responses },
      { role: "user", parts: [...resultImages(results), ...inputs.flat()].map(inputPart) },
    ].filter(({ parts }) => parts.length > 0);
  },
};

function thinkingConfig({ thinking, maxOutputTokens }: RequestHead, modelId: string): object | undefined {
  if (thinking === "default") return undefined;
  const takesBudget = BEFORE_GEMINI_3.test(modelId);
  if (thinking === "off") return takesBudget ? { thinkingBudget: 0 } : { thinkingLevel: "minimal" };
  const amount = takesBudget
    ? { thinkingBudget: thinkingBudget(thinking, maxOutputTokens) }
    : { thinkingLevel: thinking };
  return { ...amount, includeThoughts: true };
}

function inputPart(part: ContentPart): object {
  return part.type === "text" ? { text: part.text } : { inlineData: { mimeType: part.mediaType, data: part.data } };
}

function replyPart(part: AssistantPart, needsSignature: boolean): object[] {
  const thoughtSignature = part.providerData?.gemini?.signature ?? (needsSignature ? STAND_IN_SIGNATURE : undefined);
  if (part.type === "text") return [{ text: part.text, thoughtSignature }];
  if (part.type === "thinking") return thoughtSignature ? [{ text: part.text, thought: true, thoughtSignature }] : [];
  return [{ functionCall: { id: part.key, name: part.name, args: part.arguments }, thoughtSignature }];
}
