// The softmax, four numbers at a time: for attention, and for the shortlist of a row of logits.

import { get, get4, largest, set, set4, total } from './memory';

// What a mask says of a token, as in src/networks/masks.ts.
const OPEN = 0;
const WATCHED = 1;
const CLOSED = 3;

function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** e to four powers, none above zero, each to about seven digits. Below -60 all count as that. */
function exp4(powers: v128): v128 {
  // eˣ = 2ⁿ · eʳ, where n is whole and r small enough for a short Taylor series.
  const x = f32x4.pmax(powers, f32x4.splat(-60));
  const shifted = horner(x, f32x4.splat(Mathf.LOG2E), 12582912);
  const n = f32x4.sub(shifted, f32x4.splat(12582912));
  const r = f32x4.sub(x, f32x4.mul(n, f32x4.splat(Mathf.LN2)));
  let sum = horner(f32x4.splat(1.0 / 720), r, 1.0 / 120);
  sum = horner(horner(sum, r, 1.0 / 24), r, 1.0 / 6);
  sum = horner(horner(horner(sum, r, 0.5), r, 1), r, 1);
  // The low bits of `shifted` are n, which is added to the exponent.
  return i32x4.add(sum, i32x4.shl(shifted, 23));
}

/** The largest score. It pads them with four of minus infinity, which `exponentiate` needs too. */
export function topOf(scores: u32, count: u32): f32 {
  let lanes = f32x4.splat(f32.NEGATIVE_INFINITY);
  set4(scores + count, lanes);
  for (let at: u32 = 0; at < count; at += 4) lanes = f32x4.pmax(lanes, get4(scores + at));
  return largest(lanes);
}

/** Turns each score into `exp(score - top)`, and gives their sum. */
export function exponentiate(scores: u32, count: u32, top: f32): f32 {
  const tops = f32x4.splat(top);
  let lanes = f32x4.splat(0);
  for (let at = scores, end = scores + count; at < end; at += 4) {
    const weights = exp4(f32x4.sub(get4(at), tops));
    set4(at, weights);
    lanes = f32x4.add(lanes, weights);
  }
  return total(lanes);
}

/** The logit that a token must beat to join a list of `count` pairs of token and logit. */
function floorOf(list: u32, count: u32): f32 {
  return get(list + 2 * count - 1);
}

/** Keeps the list in order, the best first. Of two that are equal, the one that came first stays ahead. */
function offer(list: u32, count: u32, token: u32, logit: f32): void {
  if (!(logit > floorOf(list, count))) return;
  let at = list + 2 * (count - 1);
  for (; at > list && logit > get(at - 1); at -= 2) store<u64>(at << 2, load<u64>((at - 2) << 2));
  set(at, <f32>token);
  set(at + 1, logit);
}

/**
 * Gives the log of the softmax's denominator, and writes pairs of token and logit: the best watched tokens, and then
 * the best open ones. A missing token is -1. `mask` has a byte for each token, and is padded with `CLOSED` to a
 * multiple of four. The logits, and the four numbers after them, are overwritten.
 */
export function shortlist(width: u32, logits: u32, mask: u32, watchedCount: u32, openCount: u32, out: u32): f64 {
  const open = out + 2 * watchedCount;
  for (let at = out; at < open + 2 * openCount; at += 2) {
    set(at, -1);
    set(at + 1, f32.NEGATIVE_INFINITY);
  }
  const nothing = f32x4.splat(f32.NEGATIVE_INFINITY);
  for (let first: u32 = 0; first < width; first += 4) {
    const kinds = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero((mask << 2) + first)));
    const values = v128.bitselect(nothing, get4(logits + first), i32x4.eq(kinds, i32x4.splat(CLOSED)));
    set4(logits + first, values);
    const isAboveOpen = f32x4.gt(values, f32x4.splat(floorOf(open, openCount)));
    const isAboveWatched = f32x4.gt(values, f32x4.splat(floorOf(out, watchedCount)));
    const joinsOpen = v128.and(isAboveOpen, i32x4.eq(kinds, i32x4.splat(OPEN)));
    const joinsWatched = v128.and(isAboveWatched, i32x4.eq(kinds, i32x4.splat(WATCHED)));
    if (!v128.any_true(v128.or(joinsOpen, joinsWatched))) continue;
    for (let token = first; token < first + 4; token++) {
      const kind = load<u8>((mask << 2) + token);
      if (kind === OPEN) offer(open, openCount, token, get(logits + token));
      if (kind === WATCHED) offer(out, watchedCount, token, get(logits + token));
    }
  }
  const top = topOf(logits, width);
  return <f64>top + <f64>Mathf.log(exponentiate(logits, width, top));
}
