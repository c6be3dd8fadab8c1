package dev.landwright.suite;

import dev.landwright.suite.format.NumberRange;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Node;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns what a test expects, or what it denies, into checks. A null stands for a claim that was not made. */
record Judge(boolean wanted, List<Check> checks) {

    /** A claim that is so or is not, with words for each. */
    void truth(boolean actual, String ifSo, String ifNot, Supplier<Inquiry> inquiry) {
        truth(actual, ifSo, ifNot, actual ? ifSo : ifNot, inquiry);
    }

    void truth(boolean actual, String ifSo, String ifNot, String found, Supplier<Inquiry> inquiry) {
        checks.add(new Check(
                actual == wanted,
                wanted ? ifSo : ifNot,
                found,
                wanted ? Check.Blame.MISSING : Check.Blame.UNWANTED,
                inquiry,
                ""));
    }

    void member(String noun, String plural, String id, Collection<String> actual, Supplier<Inquiry> inquiry) {
        String found = actual.isEmpty() ? "no " + plural : plural + " " + String.join(", ", actual);
        truth(actual.contains(id), "the " + noun + " " + id, "no " + noun + " " + id, found, inquiry);
    }

    void text(String label, @Nullable Object claimed, Supplier<?> actual) {
        if (claimed != null) {
            Object found = actual.get();
            truth(
                    found.equals(claimed),
                    label + " " + claimed,
                    label + " other than " + claimed,
                    label + " " + found,
                    () -> Inquiry.NONE);
        }
    }

    /** Claims about a game's own values. */
    void data(Map<String, Node> claimed, Supplier<Map<String, Object>> actual) {
        claimed.forEach((name, wish) -> {
            Object found = actual.get().getOrDefault(name, "absent");
            if (found instanceof Number number) {
                number(name, wish, number::doubleValue);
            } else {
                text(
                        name,
                        wish instanceof Node.Scalar text
                                ? text.text()
                                : NumberRange.of(wish).toString(),
                        found::toString);
            }
        });
    }

    void number(String label, @Nullable Node claimed, DoubleSupplier actual) {
        number(label, claimed, actual, () -> Inquiry.NONE, () -> "");
    }

    void number(
            String label,
            @Nullable Node claimed,
            DoubleSupplier actual,
            Supplier<Inquiry> inquiry,
            Supplier<String> note) {
        if (claimed != null) {
            NumberRange interval = NumberRange.of(claimed);
            double found = actual.getAsDouble();
            checks.add(new Check(
                    interval.contains(found) == wanted,
                    label + (wanted ? " " : " other than ") + interval,
                    label + " " + Numbers.text(found),
                    Check.Blame.ALL,
                    inquiry,
                    note.get()));
        }
    }
}
