package dev.landwright.language.text;

import dev.landwright.language.TextKind;
import dev.landwright.source.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One trans-unit of an XLIFF file. Its id is its text's kind, a slash and its text's id.
 *
 * @param marks the attributes of its target, such as its state
 * @param notes the translator's
 */
public record Unit(
        String id,
        String source,
        String target,
        boolean approved,
        Map<String, String> marks,
        List<String> notes,
        Position position) {
    /** What Poedit calls "needs work" and Weblate "needs editing". */
    private static final Set<String> UNFINISHED = Set.of("new", "needs-translation", "needs-adaptation", "needs-l10n");

    /** Empty if its id names no kind. */
    public Optional<Text.Key> key() {
        return Stream.of(TextKind.values())
                .filter(kind -> id.startsWith(kind + "/"))
                .findFirst()
                .map(kind -> new Text.Key(kind, source));
    }

    public boolean needsWork() {
        return UNFINISHED.contains(marks.getOrDefault("state", ""));
    }

    public boolean isShown() {
        return !target.isBlank() && !needsWork() && fault().isEmpty();
    }

    /** Why its translation cannot be used. */
    public Optional<String> fault() {
        return key().filter(key -> !target.isBlank()).flatMap(key -> {
            List<String> wanted = Placeholders.in(key.kind(), source);
            List<String> allowed = key.kind() == TextKind.BLOCKER
                    ? Stream.concat(Placeholders.OF_BLOCKER.stream(), wanted.stream())
                            .distinct()
                            .toList()
                    : wanted;
            List<String> found = Placeholders.in(key.kind(), target);
            return Stream.concat(
                            found.stream()
                                    .filter(gap -> !allowed.contains(gap))
                                    .map(gap -> "has " + gap + ", which nothing fills. "
                                            + (allowed.isEmpty()
                                                    ? "Take it out."
                                                    : "It may hold " + String.join(", ", allowed)
                                                            + ", spelt just so.")),
                            wanted.stream()
                                    .filter(gap -> !found.contains(gap))
                                    .map(gap -> "lacks " + gap + ". Put it where the value belongs."))
                    .findFirst();
        });
    }
}
