/** A name that no other tab will pick. `randomUUID` is missing on plain http. */
export const freshId = (): string => Array
  .from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36))
  .join('-');
