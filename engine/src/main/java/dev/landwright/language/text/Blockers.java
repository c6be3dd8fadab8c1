package dev.landwright.language.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.landwright.language.TextKind;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.play.Blocker;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts a blocker together again from its translated wording and values. Its needed and actual stay, for programs. */
record Blockers(Translation words) {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N}_]*");

    Blocker of(Blocker blocker) {
        String subject = subjectOf(blocker);
        String text = words.source(TextKind.BLOCKER, blocker.code())
                .map(wording -> Placeholders.filled(
                        words.text(TextKind.BLOCKER, wording),
                        Map.of(
                                "{needed}",
                                value(blocker.needed()),
                                "{actual}",
                                value(blocker.actual()),
                                "{subject}",
                                subject)))
                .orElse(blocker.text());
        return new Blocker(blocker.code(), blocker.needed(), blocker.actual(), subject, text);
    }

    private String subjectOf(Blocker blocker) {
        String subject = blocker.subject();
        return Stream.of(EngineBlocker.values())
                .filter(own -> own.toString().equals(blocker.code()))
                .findFirst()
                .map(own -> switch (own) {
                    case NOT_OFFERED, ALREADY_FOUNDED -> words.name(TextKind.ACTIVITY, subject);
                    case EARLIER_STEP -> words.text(TextKind.ACTIVITY, subject);
                    case LACKS, NEEDS_VESSEL -> value(TextKind.HOLDING, subject);
                    case GAME_OVER -> words.text(TextKind.ENDING, subject);
                    case ROUTE_UNSAFE, ROUTE_UNCHARTED, ROUTE_AT_SEA, UNCLAIMABLE -> value(TextKind.PLACE, subject);
                    case ROUTE_BARRED -> labelAndPlace(subject);
                    case NO_ROUTE, FOREIGN_LAND, BREAKS_INVARIANT -> subject;
                })
                .orElseGet(() -> value(TextKind.LABEL, subject));
    }

    /** As in "fallen rocks (Lake Ard)". Either may have brackets of its own. */
    private String labelAndPlace(String subject) {
        int last = subject.endsWith(")") ? subject.lastIndexOf(" (") : -1;
        for (int at = last; at > 0; at = subject.lastIndexOf(" (", at - 1)) {
            Optional<String> label = words.find(TextKind.LABEL, subject.substring(0, at));
            if (label.isPresent()) {
                return label.get() + " (" + words.place(subject.substring(at + 2, subject.length() - 1)) + ")";
            }
        }
        return value(TextKind.LABEL, subject);
    }

    private String value(String value) {
        return value(TextKind.STATE, value);
    }

    /** A rule may give any text, any id or a list of them, and the engine a formula over facts. */
    private String value(TextKind likely, String value) {
        if (likely == TextKind.PLACE) {
            return words.place(value);
        }
        return whole(likely, value)
                .orElseGet(() -> Splitter.on(" or ")
                        .splitToStream(value)
                        .map(choice -> Splitter.on(", ")
                                .splitToStream(choice)
                                .map(item -> item(likely, item))
                                .collect(joining(", ")))
                        .reduce((one, other) -> words.say("{one} or {other}", one, other))
                        .orElse(value));
    }

    private String item(TextKind likely, String item) {
        return whole(likely, item)
                .orElseGet(() -> WORD.matcher(item)
                        .replaceAll(word -> Matcher.quoteReplacement(
                                translatedId(TextKind.FACT, word.group()).orElse(word.group()))));
    }

    private Optional<String> whole(TextKind likely, String value) {
        return words.find(likely, value)
                .or(() -> Stream.of(TextKind.values())
                        .flatMap(kind -> translatedId(kind, value).stream())
                        .findFirst());
    }

    private Optional<String> translatedId(TextKind kind, String id) {
        return words.source(kind, id).flatMap(source -> words.find(kind, source));
    }
}
