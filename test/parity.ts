// Leads a Transformer through a parity fixture. It runs in Node and in the browser.

/** Two inputs share a batch, and the first leaves it early. Each has two hypotheses, which swap rows at every step. */
export async function largestError(network, { inputs, sequences, logits }) {
  const errors = await Promise.all(
    network.encodeAll(inputs, 3).map(async (decoding, input) => {
      let largest = 0;
      for (let step = 0; step < (input === 0 ? 5 : sequences[0].length); step++) {
        const order = step % 2 ? [1, 0] : [0, 1];
        const rows = await decoding.advance(
          step ? [1, 0] : [0, 0],
          order.map((sequence) => sequences[sequence][step]),
        );
        for (const [row, sequence] of order.entries()) {
          largest = Math.max(
            largest,
            ...logits[input][sequence][step].map((expected, at) => Math.abs(expected - rows[row][at])),
          );
        }
      }
      decoding.dispose();
      return largest;
    }),
  );
  return Math.max(...errors);
}
