package dev.landwright.location.adopt;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.location.finished.FinishedLocation;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.terrain.Level;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** Finds everything that is wrong with a list of finished Locations. */
final class FinishedChecks {
    /** Leaves room for rounding in the last stored decimals. */
    private static final double MOST_COVERAGE = 100.01;

    /** Fractions that were each rounded may sum to a little over 1. */
    private static final double MOST_AS_FRACTIONS = 1.1;

    private static final double FARTHEST_METRES = 1e9;

    /** Every neighbour of a Location is within two hops of all the others, so the work grows with their square. */
    private static final int MOST_NEIGHBOURS = 5_000;

    /** Suggestions search every id, so only the first few faults get one. */
    private static final int MOST_SUGGESTIONS = 20;

    private final List<FinishedLocation> locations;
    private final Catalog catalog;
    private final BiConsumer<Integer, String> faults;
    private final Set<String> ids = new HashSet<>();
    private final Set<String> unknownFacts = new HashSet<>();
    private final Map<List<Object>, String> grandparents = new HashMap<>();
    private int suggestions;

    /** {@code faults} hears of each fault with the index of its Location. */
    FinishedChecks(List<FinishedLocation> locations, Catalog catalog, BiConsumer<Integer, String> faults) {
        this.locations = locations;
        this.catalog = catalog;
        this.faults = faults;
    }

    void run() {
        for (int index = 0; index < locations.size(); index++) {
            if (locations.get(index).id().isBlank()) {
                faults.accept(index, "A Location has no id. Give each one an id of its own.");
            } else if (!ids.add(locations.get(index).id())) {
                report(index, "is listed twice. Give each Location an id of its own.");
            }
        }
        for (int index = 0; index < locations.size(); index++) {
            checkNeighbours(index);
            checkFacts(index);
            checkParents(index);
            checkShape(index);
        }
        checkCrowding();
        checkCoveragesArePercentages();
        boolean shaped = allOrNone("polygon", location -> !location.polygon().isEmpty());
        if (!shaped && allOrNone("position", location -> location.centroid() != null)) {
            checkPositionsDiffer();
        }
    }

    private void report(int index, String fault) {
        faults.accept(index, "Location \"" + locations.get(index).id() + "\" " + fault);
    }

    private void checkNeighbours(int index) {
        for (String neighbour : locations.get(index).neighbourIds()) {
            if (neighbour.equals(locations.get(index).id())) {
                report(index, "is its own neighbour. Take it out of its list.");
            } else if (!ids.contains(neighbour)) {
                String hint = suggestions++ < MOST_SUGGESTIONS ? Suggestions.hint(neighbour, ids) : "";
                report(index, "has the neighbour \"" + neighbour + "\", which is not a Location's id." + hint);
            }
        }
    }

    private void checkCrowding() {
        Multiset<String> namedByOthers = HashMultiset.create();
        locations.forEach(location -> namedByOthers.addAll(location.neighbourIds()));
        for (int index = 0; index < locations.size(); index++) {
            FinishedLocation location = locations.get(index);
            int neighbours = Math.max(location.neighbourIds().size(), namedByOthers.count(location.id()));
            if (neighbours > MOST_NEIGHBOURS) {
                report(
                        index,
                        "has " + neighbours + " neighbours, and the limit is " + MOST_NEIGHBOURS
                                + ". Cut it into several.");
            }
        }
    }

    private void checkFacts(int index) {
        FinishedLocation location = locations.get(index);
        double coverage = 0;
        for (Map.Entry<String, Double> given : location.facts().entrySet()) {
            FactDefinition fact = catalog.facts().get(given.getKey());
            double value = given.getValue();
            if (fact == null) {
                if (unknownFacts.add(given.getKey())) {
                    String hint =
                            Suggestions.hint(given.getKey(), catalog.facts().keySet());
                    report(index, "gives \"" + given.getKey() + "\", which is not a fact of this pack." + hint);
                }
            } else if (catalog.parameters().containsKey(fact.id())) {
                if (unknownFacts.add(fact.id())) {
                    report(
                            index,
                            "gives " + fact.id()
                                    + ", which is a parameter. Leave it out, and set it for the whole world.");
                }
            } else if (fact.clamp(value) != value) {
                report(
                        index,
                        "has " + fact.id() + " " + Numbers.beside(value, fact.min(), fact.max()) + ", which is outside "
                                + Numbers.text(fact.min()) + ".." + Numbers.text(fact.max()) + ".");
            } else if (!fact.on().includes(location.kind()) && value != fact.clamp(0)) {
                report(
                        index,
                        "is " + location.kind() + " but has " + fact.id() + " " + Numbers.text(value)
                                + ", which is a fact of " + fact.on() + " only. Leave it out or change the kind.");
            } else if (fact.coverage()) {
                coverage += value;
            }
        }
        if (coverage > MOST_COVERAGE) {
            report(
                    index,
                    "has coverages that sum to " + Numbers.beside(coverage, 100) + ". They may sum to 100 or less.");
        }
    }

    private void checkCoveragesArePercentages() {
        double[] sums = locations.stream()
                .mapToDouble(location -> catalog.facts().values().stream()
                        .filter(FactDefinition::coverage)
                        .mapToDouble(fact -> location.facts().getOrDefault(fact.id(), 0.0))
                        .sum())
                .toArray();
        if (Arrays.stream(sums).allMatch(sum -> sum <= MOST_AS_FRACTIONS)) {
            IntStream.range(0, sums.length)
                    .filter(index -> sums[index] > 0)
                    .findFirst()
                    .ifPresent(index -> report(
                            index,
                            "has coverages that sum to " + Numbers.text(sums[index]) + ", and none has much over 1."
                                    + " They are percentages, so multiply fractions by 100."));
        }
    }

    private void checkParents(int index) {
        Map<Level, String> parents = locations.get(index).parentIds();
        parents.forEach((level, id) -> parents.forEach((above, aboveId) -> {
            String earlier =
                    above.compareTo(level) > 0 ? grandparents.putIfAbsent(List.of(level, id, above), aboveId) : null;
            if (earlier != null && !earlier.equals(aboveId)) {
                report(
                        index,
                        "puts " + level.title() + " \"" + id + "\" in " + above.title() + " \"" + aboveId
                                + "\", but another Location puts it in \"" + earlier + "\". Choose one.");
            }
        }));
    }

    private void checkShape(int index) {
        FinishedLocation location = locations.get(index);
        List<List<Point>> rings = location.polygon().stream()
                .flatMap(piece -> piece.rings().stream())
                .toList();
        Point centroid = location.centroid();
        if ((centroid != null && isWild(centroid))
                || rings.stream().flatMap(List::stream).anyMatch(FinishedChecks::isWild)) {
            report(index, "has a coordinate that is not a number within a million km of 0.");
        } else if (location.polygon().stream().anyMatch(piece -> piece.rings().isEmpty())
                || rings.stream()
                        .anyMatch(ring -> ring.size() < 4 || !ring.get(0).equals(ring.get(ring.size() - 1)))) {
            report(index, "has a ring that is not closed. A ring has three corners or more and then its first again.");
        } else if (!rings.isEmpty()) {
            TopologyValidationError error = new IsValidOp(Shapes.geometryOf(location.polygon())).getValidationError();
            if (error != null) {
                report(
                        index,
                        "has an invalid polygon: " + error.getMessage().toLowerCase(Locale.ROOT) + " near ("
                                + Numbers.text(error.getCoordinate().x) + ", " + Numbers.text(error.getCoordinate().y)
                                + ").");
            }
        }
    }

    private static boolean isWild(Point point) {
        return !(Math.abs(point.x()) <= FARTHEST_METRES && Math.abs(point.y()) <= FARTHEST_METRES);
    }

    /** Whether any has it. */
    private boolean allOrNone(String what, Predicate<FinishedLocation> has) {
        boolean any = locations.stream().anyMatch(has);
        for (int index = 0; any && index < locations.size(); index++) {
            if (!has.test(locations.get(index))) {
                report(index, "has no " + what + ", though others do. Give one for every Location or for none.");
            }
        }
        return any;
    }

    private void checkPositionsDiffer() {
        Map<Point, String> taken = new HashMap<>();
        for (int index = 0; index < locations.size(); index++) {
            Point centroid = locations.get(index).centroid();
            String other = centroid == null
                    ? null
                    : taken.putIfAbsent(
                            centroid.moved(0, 0), locations.get(index).id());
            if (other != null) {
                report(index, "stands at the same position as \"" + other + "\". Move one of them.");
            }
        }
    }
}
