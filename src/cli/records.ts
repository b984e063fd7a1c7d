// The batch formats are the desk's too, and live in the pipeline.

export * from '../pipeline/records.ts';
