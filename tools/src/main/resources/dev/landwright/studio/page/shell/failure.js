// A failure whose message is fit to show. `status` is the HTTP status, or 0 if the studio gave no answer.

export class Failure extends Error {
  constructor(status, problems) {
    super(problems.map((problem) => problem.message).join('\n'));
    this.status = status;
    this.problems = problems;
  }
}

/** Anything else that is thrown is a fault in the page, whose own text helps only a programmer. */
export function asFailure(thrown) {
  if (thrown instanceof Failure) return thrown;
  console.error(thrown);
  return new Failure(0, [{ message: 'The page could not do that. Reload it and try again; the browser’s console has the details.' }]);
}
