package dev.landwright.yaml;

import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;

/**
 * Counts the values of several files together, since aliases and tables let a few lines stand for any number of them.
 * Not thread-safe.
 */
public final class Allowance {
    private static final int MOST_VALUES = 1_000_000;
    private static final int CHARACTERS_PER_VALUE = 4;

    private final String subject;
    private long spent;

    /** The subject is a plural, such as "catalogs". */
    public Allowance(String subject) {
        this.subject = subject;
    }

    /** Throws a {@link ProblemException} at that position once the trees counted so far are past the limit. */
    public void spend(Node tree, Position at) {
        spent += 1 + (tree instanceof Node.Scalar scalar ? scalar.text().length() / CHARACTERS_PER_VALUE : 0);
        if (isSpent()) {
            throw new ProblemException(at.problem("With this, the pack's " + subject + " are past the limit of "
                    + MOST_VALUES + " values. An alias or a row of a table counts as all that it stands for."));
        }
        if (tree instanceof Node.Sequence list) {
            list.items().forEach(item -> spend(item, at));
        } else if (tree instanceof Node.Mapping mapping) {
            for (Node.Entry entry : mapping.entries().values()) {
                spend(entry.key(), at);
                spend(entry.value(), at);
            }
        }
    }

    public boolean isSpent() {
        return spent > MOST_VALUES;
    }
}
