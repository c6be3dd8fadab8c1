package dev.landwright.problem;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The content, world or document that a user supplied is at fault. The message is fit to show to that user. */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public ProblemException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public ProblemException(Problem problem) {
        this(List.of(problem));
    }

    public ProblemException(String message) {
        this(Problem.of(message));
    }

    /** The same problems, with those that name no file put in this one. */
    public ProblemException in(String file) {
        return new ProblemException(problems.stream()
                .map(each -> each.file().isEmpty() ? Problem.in(file, each.message()) : each)
                .toList());
    }

    public List<Problem> problems() {
        return problems;
    }
}
