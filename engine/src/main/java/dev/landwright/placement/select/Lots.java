package dev.landwright.placement.select;

import static java.util.Objects.requireNonNullElse;

import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Count;
import dev.landwright.pack.catalog.Draw;
import dev.landwright.pack.catalog.Family;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.wording.Numbers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Where chances and draws leave a template out. They are cast for whole parts of the world, before any score is known. */
public final class Lots {
    private final Catalog catalog;
    private final Topology topology;
    private final BiPredicate<FeatureTemplate, Integer> couldStand;
    private final Dice dice;
    private final Map<String, @Nullable String[]> reasons = new HashMap<>();

    public Lots(Catalog catalog, Topology topology, BiPredicate<FeatureTemplate, Integer> couldStand, Dice dice) {
        this.catalog = catalog;
        this.topology = topology;
        this.couldStand = couldStand;
        this.dice = dice;
        for (FeatureTemplate template : catalog.templates()) {
            catalog.limitsOf(template).counts().forEach(count -> chance(count, template.id(), List.of(template.id())));
        }
        for (Family family : new TreeMap<>(catalog.families()).values()) {
            family.count().forEach(count -> chance(count, Quota.nameOf(family), catalog.membersOf(family)));
        }
        // Widest first, so that a Region picks only from what its world has.
        catalog.draws().values().stream()
                .sorted(Comparator.comparing(Draw::per).reversed().thenComparing(Draw::id))
                .forEach(this::draw);
    }

    /** A sentence, or null if no lot leaves the template out there. */
    @Nullable
    public String whyLeftOut(String template, int location) {
        @Nullable String[] own = reasons.get(template);
        return own == null ? null : own[location];
    }

    private void chance(Count count, String subject, List<String> templates) {
        if (count.chance() == 1) {
            return;
        }
        Parts parts = dice.partsOf(count);
        for (int part = 0; part < parts.size(); part++) {
            if (dice.roll("chance", parts, part, subject) >= count.chance()) {
                String reason = "The chance of " + Numbers.text(100 * count.chance()) + "% for " + subject
                        + " did not come up in " + parts.name(part) + ".";
                for (String template : templates) {
                    leaveOut(template, count.scope(), parts.members(part), reason);
                }
            }
        }
    }

    private void draw(Draw draw) {
        Parts parts = dice.partsOf(draw.count());
        for (int part = 0; part < parts.size(); part++) {
            List<String> picked = picks(draw, parts, part);
            String reason = "The draw \"" + draw.id() + "\" picked "
                    + (picked.isEmpty() ? "nothing" : String.join(", ", picked)) + " for " + parts.name(part) + ".";
            for (String template : draw.from().keySet()) {
                if (!picked.contains(template)) {
                    leaveOut(template, draw.per(), parts.members(part), reason);
                }
            }
        }
    }

    /** A race in which each template has a time of its own, so that adding one to the list displaces at most one. */
    private List<String> picks(Draw draw, Parts parts, int part) {
        Map<String, Double> times = new TreeMap<>();
        draw.from().forEach((template, weight) -> {
            if (weight > 0 && couldStand(template, parts.members(part))) {
                double luck = dice.roll("draw " + draw.id(), parts, part, template);
                times.put(template, -StrictMath.log1p(-luck) / weight);
            }
        });
        return times.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(draw.pick().wholeAt(dice.roll("pick", parts, part, draw.id())))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    private boolean couldStand(String template, List<Integer> locations) {
        FeatureTemplate wanted = catalog.template(template);
        return !catalog.limitsOf(wanted).isOff()
                && locations.stream().anyMatch(at -> couldStand.test(wanted, at) && whyLeftOut(template, at) == null);
    }

    private void leaveOut(String template, Scope scope, List<Integer> locations, String reason) {
        if (catalog.limitsOf(catalog.template(template)).counts().stream().anyMatch(count -> count.guarantees(scope))) {
            return;
        }
        @Nullable String[] own = reasons.computeIfAbsent(template, id -> new String[topology.size()]);
        for (int location : locations) {
            own[location] = requireNonNullElse(own[location], reason);
        }
    }
}
