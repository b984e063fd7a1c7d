// Logits to log-probabilities, in place.

export function logSoftmax(scores: Float32Array): void {
  let max = -Infinity;
  for (let at = 0; at < scores.length; at++) max = Math.max(max, scores[at] as number);
  let sum = 0;
  for (let at = 0; at < scores.length; at++) sum += Math.exp((scores[at] as number) - max);
  const logTotal = max + Math.log(sum);
  for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] as number) - logTotal;
}
