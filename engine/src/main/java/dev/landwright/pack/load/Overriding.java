package dev.landwright.pack.load;

import com.google.common.base.Ascii;
import dev.landwright.source.Position;
import dev.landwright.yaml.Node;
import org.jspecify.annotations.Nullable;

/**
 * A value or a rule that a mod set in place of another.
 *
 * @param subject a dotted path such as {@code features.Well.budget}, or the name of a rule
 * @param was null if the key had its default
 * @param contested whether what gave way was another mod's change, so that the order of the stack decided
 */
public record Overriding(
        String subject,
        boolean ofRule,
        Setting now,
        @Nullable Setting was,
        boolean contested) {
    public static final String REMOVED = "nothing";
    private static final int LONGEST_VALUE = 80;

    /** {@code at} is a file and a line. */
    public record Setting(String pack, String at, String value) {
        public static Setting of(Stack stack, Position at, String value) {
            return new Setting(stack.layerOf(at).id(), at.toString(), value);
        }

        static Setting of(Stack stack, Position at, Node value) {
            return of(stack, at, Ascii.truncate(text(value), LONGEST_VALUE, "..."));
        }

        private static String text(Node value) {
            if (value instanceof Node.Scalar scalar) {
                return scalar.absent() ? REMOVED : scalar.text().strip().replace('\n', ' ');
            }
            return value instanceof Node.Sequence list
                    ? list.items().stream().map(Setting::text).toList().toString()
                    : "{...}";
        }
    }

    /** For a mod that changes what an earlier one took away. */
    public static String advice(Stack stack, Position removal) {
        return " Put this mod before \"" + stack.layerOf(removal).id() + "\", or leave one of them out.";
    }

    @Override
    public String toString() {
        return (ofRule ? "rule \"" + subject + "\"" : subject) + ": " + now.pack + " sets " + now.value + " (" + now.at
                + "), over " + (was == null ? "the default" : was.value + " from " + was.pack + " (" + was.at + ")");
    }
}
