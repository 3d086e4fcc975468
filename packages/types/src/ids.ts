import * as z from "zod";

const OUT_OF_RANGE = { error: "must be an integer id from 1 to 2^53-1" };
const anyId = z.int(OUT_OF_RANGE).positive(OUT_OF_RANGE);

/** `.brand()` must come last: `.meta()` returns an unbranded schema, and all ids would be interchangeable. */
function integerId<const Name extends string>(name: Name) {
  return anyId.meta({ id: name, format: "int64", "x-brand": name }).brand<Name, "inout">();
}

export const SessionId = integerId("SessionId");
export type SessionId = z.output<typeof SessionId>;

export const ConversationId = integerId("ConversationId");
export type ConversationId = z.output<typeof ConversationId>;

export const MessageId = integerId("MessageId");
export type MessageId = z.output<typeof MessageId>;

export const TurnId = integerId("TurnId");
export type TurnId = z.output<typeof TurnId>;

export const CompactionId = integerId("CompactionId");
export type CompactionId = z.output<typeof CompactionId>;

export const InteractionId = integerId("InteractionId");
export type InteractionId = z.output<typeof InteractionId>;

export const SubscriptionId = integerId("SubscriptionId");
export type SubscriptionId = z.output<typeof SubscriptionId>;

export const AuditId = integerId("AuditId");
export type AuditId = z.output<typeof AuditId>;

export const UsageId = integerId("UsageId");
export type UsageId = z.output<typeof UsageId>;

export const BudgetId = integerId("BudgetId");
export type BudgetId = z.output<typeof BudgetId>;

export const ProjectId = integerId("ProjectId");
export type ProjectId = z.output<typeof ProjectId>;

export const MemoryId = integerId("MemoryId");
export type MemoryId = z.output<typeof MemoryId>;

export const EpisodeId = integerId("EpisodeId");
export type EpisodeId = z.output<typeof EpisodeId>;

export const LessonId = integerId("LessonId");
export type LessonId = z.output<typeof LessonId>;

export const PlaybookId = integerId("PlaybookId");
export type PlaybookId = z.output<typeof PlaybookId>;

export const WorkId = integerId("WorkId");
export type WorkId = z.output<typeof WorkId>;

export const DreamId = integerId("DreamId");
export type DreamId = z.output<typeof DreamId>;

export const DreamChangeId = integerId("DreamChangeId");
export type DreamChangeId = z.output<typeof DreamChangeId>;

export const QuestionId = integerId("QuestionId");
export type QuestionId = z.output<typeof QuestionId>;

export const GrantId = integerId("GrantId");
export type GrantId = z.output<typeof GrantId>;

export const JobId = integerId("JobId");
export type JobId = z.output<typeof JobId>;

export const RunId = integerId("RunId");
export type RunId = z.output<typeof RunId>;

export const RequirementId = integerId("RequirementId");
export type RequirementId = z.output<typeof RequirementId>;

export const EvidenceId = integerId("EvidenceId");
export type EvidenceId = z.output<typeof EvidenceId>;

export const ArtifactId = integerId("ArtifactId");
export type ArtifactId = z.output<typeof ArtifactId>;

export const SkillUseId = integerId("SkillUseId");
export type SkillUseId = z.output<typeof SkillUseId>;

export const SubagentId = integerId("SubagentId");
export type SubagentId = z.output<typeof SubagentId>;

export const TaskId = integerId("TaskId");
export type TaskId = z.output<typeof TaskId>;

export const FlowId = integerId("FlowId");
export type FlowId = z.output<typeof FlowId>;

export const CouncilId = integerId("CouncilId");
export type CouncilId = z.output<typeof CouncilId>;

export const InboundId = integerId("InboundId");
export type InboundId = z.output<typeof InboundId>;

export const DeliveryId = integerId("DeliveryId");
export type DeliveryId = z.output<typeof DeliveryId>;

export const ScheduleId = integerId("ScheduleId");
export type ScheduleId = z.output<typeof ScheduleId>;

export const FiringId = integerId("FiringId");
export type FiringId = z.output<typeof FiringId>;

export const AgentSessionId = integerId("AgentSessionId");
export type AgentSessionId = z.output<typeof AgentSessionId>;

/** A label such as `runtime`, not a row key. */
export const PhaseId = z.string().regex(/^[a-z][a-z0-9_-]{0,39}$/, "must be a short lower-case label, such as parser");
export type PhaseId = z.output<typeof PhaseId>;

/** A name that a caller chose, such as an idempotency key or a channel. */
export const NaturalKey = z.string().min(1).max(512);
