/** A mistake that the user can mend. Its message is all that they are shown. */
export class Refusal extends Error {}
