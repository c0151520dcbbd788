export interface TrainingProgress {
  /** From 0 to 1. */
  readonly fraction: number;
  /** A new point of the learning curve, if there is one. The score is ρ for word order and LAS for a parser. */
  readonly point?: { readonly step: number; readonly loss: number; readonly devScore?: number };
}

export interface TrainingOptions<Example> {
  readonly seed: number;
  /** Held-out sentences, for a method that stops early or calibrates. */
  readonly dev?: readonly Example[];
  readonly preset?: 'paper';
  readonly onProgress?: (progress: TrainingProgress) => void;
}
