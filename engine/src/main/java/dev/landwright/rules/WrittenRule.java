package dev.landwright.rules;

import dev.landwright.expression.Token;
import org.jspecify.annotations.Nullable;

/**
 * A rule as its file has it: without what it inherits, and with its field bindings not yet written out.
 *
 * @param parent the name after {@code extends}
 * @param size in words, numbers and signs
 * @param whole whether there is nothing to inherit or write out, which spares a short command the work
 */
record WrittenRule(Rule own, @Nullable Token parent, boolean enabled, int size, boolean whole) {}
