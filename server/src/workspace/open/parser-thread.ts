/** A trained parser, kept in a worker while it is in use. */
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { inWorker } from '../jobs/in-worker';
import type { Observer } from '../jobs/job';
import type { Answer, Question, QuestionKind } from '../jobs/parser-job';
import type { Trained } from '../jobs/self-training';

/** After this the worker's memory is given back. Starting it again takes a fraction of a second. */
const IDLE_LIFE_MS = 120_000;

interface Running {
  readonly port: MessagePort;
  readonly answers: AsyncGenerator<Answer>;
}

export class ParserThread {
  #running: Running | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    readonly trained: Trained,
    private readonly log: Observer['log'],
  ) {}

  /** Questions are answered in the order in which they were asked. */
  ask<Kind extends QuestionKind>(question: Question<Kind>): Promise<Answer<Kind>> {
    const answer = this.#queue.then(() => this.#answer(question));
    // A worker that has failed is replaced at the next question.
    this.#queue = answer.catch(() => this.#stop());
    return answer as Promise<Answer<Kind>>;
  }

  async #answer(question: Question): Promise<Answer> {
    clearTimeout(this.#timer);
    const { port, answers } = (this.#running ??= this.#start());
    port.postMessage(question);
    const next = await answers.next();
    if (next.done) throw new Error('The parser’s worker ended without an answer');
    this.#timer = setTimeout(() => this.#stop(), IDLE_LIFE_MS).unref();
    return next.value;
  }

  #start(): Running {
    const { port1: port, port2: theirs } = new MessageChannel();
    const input = { trained: this.trained, port: theirs };
    return { port, answers: inWorker('answerWithParser', input, { log: this.log, ports: [theirs] }) };
  }

  #stop(): void {
    this.#running?.port.close();
    void this.#running?.answers.return(undefined);
    this.#running = undefined;
  }
}
