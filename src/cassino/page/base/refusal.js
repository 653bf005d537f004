/** What a back end says when it will not, or cannot, do as asked. */

export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);
