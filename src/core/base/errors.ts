/** A refusal of the user's input. Its message is written for them and is shown without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}
