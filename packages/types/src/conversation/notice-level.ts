import * as z from "zod";

export const NoticeLevel = z.enum(["info", "success", "warning", "error"]);
export type NoticeLevel = z.output<typeof NoticeLevel>;
