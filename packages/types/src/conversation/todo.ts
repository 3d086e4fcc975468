import * as z from "zod";

export const Todo = z
  .object({ text: z.string().min(1).max(500), status: z.enum(["open", "doing", "done"]) })
  .meta({ id: "Todo" });
export type Todo = z.output<typeof Todo>;
