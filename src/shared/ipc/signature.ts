import type { z } from 'zod';

/** What a call or a job takes, as a schema that is checked on arrival, and what it gives back, as a type. */
export interface Signature<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  takes: Schema;
  /** Never set: it only carries the type. */
  result?: Result;
}

export function takes<Schema extends z.ZodType>(
  schema: Schema,
): { gives: <Result = undefined>() => Signature<Schema, Result> } {
  return { gives: () => ({ takes: schema }) };
}

export type InputOf<S extends Signature> = z.output<S['takes']>;
export type ResultOf<S> = S extends Signature<z.ZodType, infer Result> ? Result : never;
