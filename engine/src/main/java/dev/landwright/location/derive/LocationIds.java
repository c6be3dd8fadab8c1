package dev.landwright.location.derive;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.landwright.location.Cell;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Rule;
import dev.landwright.source.Problems;
import dev.landwright.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Looks up the Locations that rules name. They belong to a map, so the catalogs cannot vouch for them. */
public final class LocationIds {
    private LocationIds() {}

    /**
     * Returns a note for each id that this map lacks, since a rule may be meant for another map. Throws a
     * {@link ProblemException} where a rule gives a Location's name in place of its id.
     */
    public static List<String> check(List<Rule> rules, List<Cell> cells) {
        Set<String> ids = cells.stream().map(Cell::id).collect(Collectors.toSet());
        ListMultimap<String, Cell> byName = Multimaps.index(cells, Cell::name);
        Problems problems = new Problems();
        List<String> notes = new ArrayList<>();
        for (Rule rule : rules) {
            List<String> absent = new ArrayList<>();
            rule.idsComparedWith("id").filter(id -> !ids.contains(id.value())).forEach(id -> {
                List<String> named = byName.get(id.value()).stream()
                        .map(cell -> "\"" + cell.id() + "\"")
                        .toList();
                if (named.isEmpty()) {
                    absent.add(id.toString());
                } else {
                    problems.add(
                            id.position(),
                            id + " is a Location's name, not its id. Write " + Words.firstFew(named, 3) + ".");
                }
            });
            if (!absent.isEmpty()) {
                notes.add("The rule \"" + rule.name() + "\" asks for an id that no Location of this map has: "
                        + Words.firstFew(absent, 3) + ".");
            }
        }
        Map<String, Function<Cell, String>> parents =
                ImmutableMap.of("provinceId", Cell::provinceId, "areaId", Cell::areaId, "regionId", Cell::regionId);
        parents.forEach((field, idOf) -> {
            Supplier<Set<String>> known =
                    Suppliers.memoize(() -> cells.stream().map(idOf).collect(Collectors.toSet()));
            rules.forEach(rule -> rule.idsComparedWith(field)
                    .filter(id -> !known.get().contains(id.value()))
                    .limit(1)
                    .forEach(id -> notes.add("The rule \"" + rule.name() + "\" asks for the " + field + " " + id
                            + ", which this map does not have.")));
        });
        problems.throwIfAny();
        return notes;
    }
}
