import type { BudgetId, RunId, TokenCounts, Usage, UsageId } from "@shrimp/types";
import type { Sql } from "../sql.ts";

/** What a call uses. The cost is null where the price is unknown. */
export interface Charge extends TokenCounts {
  cost_usd: number | null;
}

export interface Account {
  budget_id: BudgetId;
  run_id: RunId | null;
  day: string;
  model: string;
}

export type UsageGroup = "day" | "model" | "run_id";

const TOTALS = `coalesce(sum(input_tokens), 0) AS input_tokens, coalesce(sum(output_tokens), 0) AS output_tokens,
  coalesce(sum(cache_read_tokens), 0) AS cache_read_tokens, coalesce(sum(cache_write_tokens), 0) AS cache_write_tokens,
  total(cost_usd) AS cost_usd, coalesce(sum(calls), 0) AS calls, coalesce(sum(unpriced_calls), 0) AS unpriced_calls`;

/** What to add up for each grouping, so that a year's rows are not sorted. */
const IN_ORDER_OF = {
  day: "usage_totals",
  run_id: "usage_totals INDEXED BY usage_run",
  model: `(SELECT day, model, ${TOTALS} FROM usage_totals GROUP BY day, model)`,
};

const PAYERS = "id IN (@budget_id, (SELECT parent_id FROM budgets WHERE id = @budget_id))";

const unpricedTokens = (charge?: Charge) =>
  charge?.cost_usd === null ? charge.input_tokens + charge.output_tokens : 0;

/** The log of model calls. It keeps the budgets' totals in step, so use it within a transaction. */
export function usageTable(sql: Sql) {
  function count({ budget_id, day }: Account, charge: Charge | undefined, replaced?: Charge): void {
    const tokens = unpricedTokens(charge) - unpricedTokens(replaced);
    if (tokens !== 0)
      sql.run(`UPDATE budgets SET spent_tokens = spent_tokens + @tokens WHERE ${PAYERS}`, { tokens, budget_id });
    const usd = (charge?.cost_usd ?? 0) - (replaced?.cost_usd ?? 0);
    if (usd === 0) return;
    if (!sql.get("SELECT 1 FROM budgets WHERE day = ?", day)) sql.run("INSERT INTO budgets (day) VALUES (?)", day);
    sql.run(`UPDATE budgets SET spent_usd = spent_usd + @usd WHERE ${PAYERS} OR day = @day`, { usd, budget_id, day });
  }

  /** Replaces a reservation with what the call used, or with nothing if it never reached the model. */
  function settle(id: UsageId, charge: Charge | undefined): void {
    const reserved = sql.one<Account & Charge>("SELECT * FROM usage_log WHERE id = ?", id);
    count(reserved, charge, reserved);
    if (!charge) return void sql.run("DELETE FROM usage_log WHERE id = ?", id);
    sql.run(
      `UPDATE usage_log SET settled = 1, input_tokens = @input_tokens, output_tokens = @output_tokens,
       cache_read_tokens = @cache_read_tokens, cache_write_tokens = @cache_write_tokens, cost_usd = @cost_usd WHERE id = @id`,
      { ...charge, id },
    );
  }

  return {
    /** Books the most that a call can use. `promptUsd` is what it is taken to have cost if it is never settled. */
    reserve(account: Account, most: Charge, promptUsd: number | null): UsageId {
      count(account, most);
      return sql.one<{ id: UsageId }>(
        `INSERT INTO usage_log (budget_id, run_id, day, model, input_tokens, output_tokens, cost_usd, prompt_usd)
         VALUES (@budget_id, @run_id, @day, @model, @input_tokens, @output_tokens, @cost_usd, @promptUsd) RETURNING id`,
        { ...account, ...most, promptUsd },
      ).id;
    },

    settle,

    /** Settles the calls that a crash cut off, at the cost of their prompts. */
    settleAbandoned(): void {
      const open = sql.all<Charge & { id: UsageId; prompt_usd: number | null }>(
        "SELECT * FROM usage_log WHERE settled = 0",
      );
      for (const call of open) settle(call.id, { ...call, output_tokens: 0, cost_usd: call.prompt_usd });
    },

    ofRun: (runId: RunId) =>
      sql.one<Usage>(
        `SELECT ${TOTALS} FROM usage_totals WHERE run_id IN
      (SELECT id FROM autonomy_runs WHERE id = @runId OR (parent_run_id = @runId AND kind = 'attempt'))`,
        { runId },
      ),

    on: (day: string) => sql.one<Usage>(`SELECT ${TOTALS} FROM usage_totals WHERE day = ?`, day),

    since: (day: string) => sql.one<Usage>(`SELECT ${TOTALS} FROM usage_totals WHERE day >= ?`, day),

    grouped: <Group extends UsageGroup>(group: Group, sinceDay: string, offset: number, limit: number) =>
      sql.all<Usage & { key: Account[Group] }>(
        `SELECT ${group} AS key, ${TOTALS} FROM ${IN_ORDER_OF[group]} WHERE day >= ?
         GROUP BY 1 ORDER BY 1 ${group === "model" ? "ASC" : "DESC"} LIMIT ? OFFSET ?`,
        sinceDay,
        limit,
        offset,
      ),
  };
}
