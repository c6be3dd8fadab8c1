package dev.landwright.translate;

import com.google.common.collect.Sets;
import dev.landwright.language.text.Text;
import dev.landwright.language.text.Unit;
import dev.landwright.language.text.Xliff;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A translation, brought up to date with its pack.
 *
 * @param current one for each text
 * @param obsolete the translations that no text has any longer
 */
public record Update(List<Unit> current, List<Unit> obsolete) {
    private static final Position NOWHERE = new SourceFile("", "").at(0);
    private static final String TRANSLATED_FROM = "Translated from: ";
    private static final Pattern LETTER_OR_GAP = Pattern.compile("\\{[^{}]*}|[A-Za-z]");
    private static final String ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

    /** {@code elsewhere} are the texts that other files translate, and that this one therefore need not list. */
    public static Update of(Extraction texts, Xliff old, Set<Text.Key> elsewhere) {
        Map<Text.Key, Unit> byText = new HashMap<>();
        old.units()
                .forEach(unit -> unit.key()
                        .ifPresent(key -> byText.merge(
                                key,
                                unit,
                                (first, later) ->
                                        later.isShown() || first.target().isBlank() ? later : first)));
        Map<String, Unit> rewordedById = new HashMap<>();
        old.units().stream()
                .filter(unit -> !unit.target().isBlank()
                        && unit.key().filter(texts.uses()::containsKey).isEmpty())
                .forEach(unit -> rewordedById.putIfAbsent(unit.id(), unit));
        Set<Unit> used = Sets.newIdentityHashSet();
        List<Unit> current = new ArrayList<>();
        texts.uses().forEach((key, ids) -> {
            Optional<Unit> same = Optional.ofNullable(byText.get(key));
            Optional<Unit> reworded = ids.stream()
                    .flatMap(id -> Stream.ofNullable(rewordedById.get(id)))
                    .findFirst();
            if (same.isPresent()) {
                Unit unit = same.get();
                used.add(unit);
                current.add(new Unit(
                        ids.get(0), key.source(), unit.target(), unit.approved(), unit.marks(), unit.notes(), NOWHERE));
            } else if (reworded.isPresent()) {
                Unit unit = reworded.get();
                used.add(unit);
                current.add(reworded(unit, ids.get(0), key.source()));
            } else if (!elsewhere.contains(key)) {
                current.add(new Unit(ids.get(0), key.source(), "", false, Map.of(), List.of(), NOWHERE));
            }
        });
        Set<String> taken = new HashSet<>(current.stream().map(Unit::id).toList());
        return new Update(
                current,
                old.units().stream()
                        .filter(unit -> !used.contains(unit)
                                && !(unit.target().isBlank() && unit.notes().isEmpty()))
                        .filter(unit -> !outvoted(unit, byText))
                        .map(unit -> withFreeId(unit, taken))
                        .toList());
    }

    /** A translation whose words come back, as with a mod that was left out once, needs no more work. */
    private static Unit reworded(Unit unit, String id, String source) {
        List<String> notes = new ArrayList<>(unit.notes());
        if (unit.needsWork() && notes.remove(TRANSLATED_FROM + source)) {
            return new Unit(id, source, unit.target(), false, Map.of(), notes, NOWHERE);
        }
        notes.add(TRANSLATED_FROM + unit.source());
        return new Unit(id, source, unit.target(), false, Map.of("state", "needs-adaptation"), notes, NOWHERE);
    }

    /** A repeat that says nothing new. One that does is kept, ahead of the entry that counts. */
    private static boolean outvoted(Unit unit, Map<Text.Key, Unit> byText) {
        return unit.key()
                .map(byText::get)
                .filter(kept -> !kept.equals(unit) && kept.target().equals(unit.target()))
                .isPresent();
    }

    private static Unit withFreeId(Unit unit, Set<String> taken) {
        String id = unit.id();
        while (!taken.add(id)) {
            id += ".old";
        }
        return new Unit(id, unit.source(), unit.target(), unit.approved(), unit.marks(), unit.notes(), NOWHERE);
    }

    public Update pruned() {
        return new Update(current, List.of());
    }

    /** With each missing text in accented letters and brackets, so that whatever bypasses translation stands out. */
    public Update pseudo() {
        return new Update(
                current.stream()
                        .map(unit -> unit.target().isBlank()
                                ? new Unit(
                                        unit.id(),
                                        unit.source(),
                                        accented(unit.source()),
                                        false,
                                        Map.of(),
                                        unit.notes(),
                                        NOWHERE)
                                : unit)
                        .toList(),
                obsolete);
    }

    private static String accented(String source) {
        return "«"
                + LETTER_OR_GAP.matcher(source).replaceAll(found -> {
                    char letter = found.group().charAt(0);
                    return letter == '{'
                            ? "$0"
                            : String.valueOf(ACCENTED.charAt(letter >= 'a' ? letter - 'a' : letter - 'A' + 26));
                })
                + "»";
    }
}
