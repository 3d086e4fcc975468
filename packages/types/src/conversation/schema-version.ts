/** Of snapshots and patches. */
export const SCHEMA_VERSION = 1;
