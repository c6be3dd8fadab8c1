package dev.landwright.expression;

import java.util.List;
import java.util.Optional;

/**
 * A formula's question about a Location's classes or tags, written as a rule would ask it.
 *
 * @param ids the classes or tags that it names
 */
public record LabelTest(Expression.Name field, List<Expression.Text> ids) {
    public static final String CLASSES = "classes";
    public static final String SHOWN = "derivedClass";
    public static final String TAGS = "tags";

    /** How deep facts may build on labels, and labels on those facts. */
    public static final int MOST_STAGES = 8;

    static boolean isField(String name) {
        return name.equals(CLASSES) || name.equals(SHOWN) || name.equals(TAGS);
    }

    /** Empty for any other node. */
    static Optional<LabelTest> of(Expression node) {
        List<Expression> parts = node.parts();
        if (parts.size() < 2
                || !(parts.get(0) instanceof Expression.Name field)
                || !isField(field.toString())
                || !parts.stream().skip(1).allMatch(Expression.Text.class::isInstance)) {
            return Optional.empty();
        }
        boolean fits = field.name().equals(SHOWN)
                ? node.isJoinedBy(Operator.EQUAL)
                        || node.isJoinedBy(Operator.NOT_EQUAL)
                        || node instanceof Expression.Among
                : node.isJoinedBy(Operator.CONTAINS) || node.isJoinedBy(Operator.LACKS);
        return fits
                ? Optional.of(
                        new LabelTest(field, node.all(Expression.Text.class).toList()))
                : Optional.empty();
    }

    /** The section of the catalog that defines its ids. */
    public String section() {
        return field.name().equals(TAGS) ? TAGS : CLASSES;
    }
}
