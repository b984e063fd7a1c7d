// The lasting ids of blank nodes are the desk's too, and live in the pipeline.

export * from '../pipeline/blank-nodes.ts';
