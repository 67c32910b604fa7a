// A computer makes 1.1 times 50 a little more than 55, so an index is multiplied as the digits that were written.

/** Whether `amount` is at least `index` times `base`. Only the index can have decimals. */
export function isAtLeast(amount: number, index: number, base: number): boolean {
  const [whole = "", decimals = ""] = (Number.isInteger(index) ? BigInt(index) : index).toString().split(".");
  return BigInt(amount) * 10n ** BigInt(decimals.length) >= BigInt(whole + decimals) * BigInt(base);
}
