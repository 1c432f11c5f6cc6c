import { nextTick } from "node:process";

const REQUESTS_PER_TICK = 10;

/**
 * Asks about every item in parallel. Node sends a request only on the tick after it was built, so they are
 * built a few at a time. Built all at once, the first would wait for the last, and their replies would queue.
 */
export function fanOut<Item, Answer>(
  items: readonly Item[],
  ask: (item: Item) => Promise<Answer>,
): Promise<Answer[]> {
  let turn = Promise.resolve();
  return Promise.all(
    items.map((item, index) => {
      if (index > 0 && index % REQUESTS_PER_TICK === 0) turn = turn.then(() => new Promise(nextTick));
      return turn.then(() => ask(item));
    }),
  );
}
