package dev.landwright.placement.select;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Count;
import dev.landwright.pack.catalog.Draw;
import dev.landwright.pack.catalog.Family;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.pack.catalog.TemplateLimits;
import dev.landwright.placement.Shortfall;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where chances and draws leave a template out. They are cast for whole parts of the world, before any score is known. */
public final class Lots {
    /** Other Features will take some of the places that a pick counts on. */
    private static final int ROOM_TO_SPARE = 3;

    private final Catalog catalog;
    private final Topology topology;
    private final BiPredicate<FeatureTemplate, Integer> couldStand;
    private final Dice dice;
    private final Map<String, @Nullable String[]> reasons = new HashMap<>();
    private final Table<String, String, BitSet> passedOver = HashBasedTable.create();
    private final List<Shortfall> shortfalls = new ArrayList<>();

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
            if (!parts.isLeftOver(part) && dice.roll("chance", parts, part, subject) >= count.chance()) {
                String reason = "The chance of " + Numbers.text(100 * count.chance()) + "% for " + subject
                        + " did not come up in " + parts.name(part) + ".";
                for (String template : templates) {
                    leaveOut(template, count.scope(), parts.members(part), reason);
                }
            }
        }
    }

    /** One for each distinct draw that has too few templates to go round. */
    List<Shortfall> shortfalls() {
        return List.copyOf(shortfalls);
    }

    /** Where the draw leaves the template out, or allows it only as a rare one. */
    IntPredicate passedOver(Draw draw, String template) {
        return requireNonNullElse(passedOver.get(draw.id(), template), new BitSet())::get;
    }

    private void draw(Draw draw) {
        Parts parts = dice.partsOf(draw.count());
        List<List<Picks.Wish>> wishes = IntStream.range(0, parts.size())
                .mapToObj(part -> parts.isLeftOver(part) ? List.<Picks.Wish>of() : wishes(draw, parts, part))
                .toList();
        int[] counts = IntStream.range(0, parts.size())
                .map(part -> draw.pick().wholeAt(dice.roll("pick", parts, part, draw.id())))
                .toArray();
        List<List<String>> picked = draw.distinct() ? Picks.distinct(wishes, counts) : Picks.free(wishes, counts);
        for (int part = 0; part < parts.size(); part++) {
            passOver(draw, picked.get(part), parts, part);
        }
        // A part with no ground for any is not short, unless it is a start's.
        IntStream.range(0, draw.distinct() ? parts.size() : 0)
                .filter(part -> !parts.isLeftOver(part)
                        && (draw.per() == Scope.SHARE || !wishes.get(part).isEmpty()))
                .filter(part -> picked.get(part).size() < draw.pick().least())
                .findFirst()
                .ifPresent(part -> shortfalls.add(new Shortfall(
                        "the templates of the draw \"" + draw.id() + "\"",
                        (int) draw.pick().least(),
                        picked.get(part).size(),
                        "in " + parts.name(part) + ", " + wishes.get(part).size() + " of its "
                                + draw.from().size() + " could stand, and other parts have the rest of those")));
    }

    private void passOver(Draw draw, List<String> picked, Parts parts, int part) {
        String reason = "The draw \"" + draw.id() + "\" picked "
                + (picked.isEmpty() ? "nothing" : String.join(", ", picked)) + " for " + parts.name(part) + ".";
        for (String template : draw.from().keySet()) {
            if (!picked.contains(template) && !isGuaranteed(template, draw.per())) {
                parts.members(part)
                        .forEach(passedOver.row(draw.id()).computeIfAbsent(template, id -> new BitSet())::set);
                if (draw.elsewhere() == 0 || requireNonNull(draw.from().get(template)) == 0) {
                    leaveOut(template, draw.per(), parts.members(part), reason);
                }
            }
        }
    }

    /**
     * What a part could have, first choice first: a race in which each template has a time of its own, so that adding
     * one to the list displaces at most one. Where a number is called for, those with room to spare go ahead.
     */
    private List<Picks.Wish> wishes(Draw draw, Parts parts, int part) {
        int ample = draw.number() == null ? 1 : ROOM_TO_SPARE * draw.count().floor();
        List<Picks.Wish> wishes = new ArrayList<>();
        draw.from().forEach((template, weight) -> {
            int places = weight > 0 ? room(template, parts.members(part), ample) : 0;
            if (places > 0) {
                double luck = dice.roll("draw " + draw.id(), parts, part, template);
                wishes.add(new Picks.Wish(template, places, -StrictMath.log1p(-luck) / weight));
            }
        });
        wishes.sort(Comparator.comparingInt((Picks.Wish wish) -> -wish.room())
                .thenComparingDouble(Picks.Wish::time)
                .thenComparing(Picks.Wish::template));
        return wishes;
    }

    /** How many could stand at these Locations and keep their spacing, counted up to {@code enough}. */
    private int room(String template, List<Integer> locations, int enough) {
        FeatureTemplate wanted = catalog.template(template);
        TemplateLimits limits = catalog.limitsOf(wanted);
        BitSet crowded = new BitSet();
        int found = 0;
        for (int at : limits.isOff() ? List.<Integer>of() : locations) {
            if (!crowded.get(at) && couldStand.test(wanted, at) && whyLeftOut(template, at) == null) {
                if (++found == enough) {
                    break;
                }
                topology.within(at, limits.minSpacing() - 1).forEach(hop -> crowded.set(hop.index()));
            }
        }
        return found;
    }

    private boolean isGuaranteed(String template, Scope scope) {
        return catalog.limitsOf(catalog.template(template)).counts().stream()
                .anyMatch(count -> count.guarantees(scope));
    }

    private void leaveOut(String template, Scope scope, List<Integer> locations, String reason) {
        if (isGuaranteed(template, scope)) {
            return;
        }
        @Nullable String[] own = reasons.computeIfAbsent(template, id -> new String[topology.size()]);
        for (int location : locations) {
            own[location] = requireNonNullElse(own[location], reason);
        }
    }
}
