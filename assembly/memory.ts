// Reads and writes the floats of the flat memory, alone or four at a time. Addresses count 32-bit numbers.

export function get(address: u32): f32 {
  return load<f32>(address << 2);
}

export function set(address: u32, value: f32): void {
  store<f32>(address << 2, value);
}

export function get4(address: u32): v128 {
  return v128.load(address << 2);
}

export function set4(address: u32, values: v128): void {
  v128.store(address << 2, values);
}

export function total(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

export function largest(lanes: v128): f32 {
  const halves = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return max(f32x4.extract_lane(halves, 0), f32x4.extract_lane(halves, 1));
}

/** The products of the four numbers that lie `offset` bytes after `a` and after `b`. */
function products(a: u32, b: u32, offset: u32): v128 {
  return f32x4.mul(v128.load((a << 2) + offset), v128.load((b << 2) + offset));
}

export function dot(a: u32, b: u32, length: u32): f32 {
  const end = a + length;
  let lanes = f32x4.splat(0);
  for (; a + 16 <= end; a += 16, b += 16) {
    const low = f32x4.add(products(a, b, 0), products(a, b, 16));
    const high = f32x4.add(products(a, b, 32), products(a, b, 48));
    lanes = f32x4.add(lanes, f32x4.add(low, high));
  }
  let sum = total(lanes);
  for (; a < end; a++, b++) sum += get(a) * get(b);
  return sum;
}
