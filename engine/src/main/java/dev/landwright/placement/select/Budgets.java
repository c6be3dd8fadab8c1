package dev.landwright.placement.select;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Count;
import dev.landwright.pack.catalog.Draw;
import dev.landwright.pack.catalog.Family;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.PlacementProfile;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.pack.catalog.TemplateLimits;
import dev.landwright.placement.Shortfall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every count of the pack, applied to one world, and how much of each is used. Not thread-safe. */
public final class Budgets {
    private final Catalog catalog;
    private final Topology topology;
    private final boolean[] land;
    private final Gates gates;
    private final Dice dice;
    private final Lots lots;
    private final ListMultimap<String, Quota> ofTemplate = ArrayListMultimap.create();
    private final ListMultimap<String, Quota> ofFamily = ArrayListMultimap.create();
    private final ListMultimap<String, Quota> demanding = ArrayListMultimap.create();
    private final Quota onLand;
    private final Quota onWater;
    private final Quota ofRegions;
    private final List<Quota> ofSmallerParts;

    /** The gates must be known at every Location if {@link #readsGates} says so. */
    public Budgets(Catalog catalog, Topology topology, Gates gates, IntUnaryOperator capacity, Noise noise, long seed) {
        this.catalog = catalog;
        this.topology = topology;
        this.gates = gates;
        land = new boolean[topology.size()];
        for (int location = 0; location < land.length; location++) {
            land[location] = topology.cell(location).kind().isLand();
        }
        dice = new Dice(topology, noise, seed);
        lots = new Lots(
                catalog,
                topology,
                (template, location) -> gates.isOpen(template.id(), location)
                        && (template.placedBy() == PlacedBy.SOURCE || capacity.applyAsInt(location) > 0),
                dice);
        catalog.templates().forEach(this::addTemplate);
        new TreeMap<>(catalog.families()).values().forEach(this::addFamily);
        PlacementProfile profile = catalog.placement();
        onLand = shared(" on land", this::isLand, Scope.WORLD, profile.landBudget());
        onWater = shared(" on water", index -> !isLand(index), Scope.WORLD, profile.waterBudget());
        ofRegions = shared("", index -> true, Scope.REGION, profile.regionBudget());
        ofSmallerParts = List.of(
                shared("", index -> true, Scope.AREA, profile.areaBudget()),
                shared("", index -> true, Scope.PROVINCE, profile.provinceBudget()));
    }

    /** Whether any count or draw depends on how much land passes a gate. */
    public static boolean readsGates(Catalog catalog) {
        return !catalog.draws().isEmpty()
                || Stream.concat(
                                catalog.templates().stream()
                                        .map(template ->
                                                catalog.limitsOf(template).counts()),
                                catalog.families().values().stream().map(Family::count))
                        .flatMap(List::stream)
                        .anyMatch(count -> count.oneIn() != null);
    }

    private void addTemplate(FeatureTemplate template) {
        boolean ofLand = template.kinds().stream().anyMatch(LocationKind::isLand);
        boolean ofWater = !template.kinds().stream().allMatch(LocationKind::isLand);
        Quota.Subject subject = subject(template.id(), List.of(template.id()), index -> land[index] ? ofLand : ofWater);
        TemplateLimits limits = catalog.limitsOf(template);
        List<Quota> quotas = ofTemplate.get(template.id());
        limits.counts().forEach(count -> quotas.add(quota(subject, count, Quota.Source.STATED)));
        limits.defaults().forEach(count -> quotas.add(quota(subject, count, Quota.Source.RARITY)));
        new TreeMap<>(catalog.draws())
                .values().stream()
                        .filter(draw -> draw.from().containsKey(template.id()))
                        .forEach(draw -> quotas.addAll(drawn(draw, template.id(), subject)));
        quotas.sort(Comparator.comparing((Quota quota) -> quota.count.scope()).reversed());
    }

    private List<Quota> drawn(Draw draw, String template, Quota.Subject subject) {
        IntPredicate passedOver = lots.passedOver(draw, template);
        Quota picked = quota(subject.only(subject.name(), passedOver.negate()), draw.count(), Quota.Source.DRAW);
        return draw.elsewhere() == 0
                ? List.of(picked)
                : List.of(
                        picked,
                        quota(
                                subject.only(
                                        template + " where the draw \"" + draw.id() + "\" did not pick it", passedOver),
                                draw.countElsewhere(),
                                Quota.Source.ELSEWHERE));
    }

    private void addFamily(Family family) {
        Quota.Subject subject = subject(Quota.nameOf(family), catalog.membersOf(family), index -> true);
        Stream.concat(
                        Stream.of(Count.ofBudget(family.position(), Scope.WORLD, family.budget())),
                        family.count().stream())
                .forEach(count -> ofFamily.put(family.id(), quota(subject, count, Quota.Source.STATED)));
    }

    private Quota shared(String where, IntPredicate ground, Scope scope, double budget) {
        return quota(
                subject("all Features" + where, List.of(), ground),
                Count.ofBudget(catalog.placement().position(), scope, budget),
                Quota.Source.STATED);
    }

    private Quota quota(Quota.Subject subject, Count count, Quota.Source source) {
        Quota quota = new Quota(subject, count, source, dice);
        if (count.demands()) {
            subject.templates().forEach(template -> demanding.put(template, quota));
        }
        return quota;
    }

    private Quota.Subject subject(String name, List<String> ids, IntPredicate ground) {
        List<FeatureTemplate> templates = ids.stream()
                .map(catalog::template)
                .filter(template -> !catalog.limitsOf(template).isOff())
                .toList();
        return new Quota.Subject(
                name,
                ids,
                ground,
                !templates.isEmpty(),
                whereAny(templates, this::isInPlay),
                whereAny(
                        templates,
                        (template, index) -> gates.isOpen(template.id(), index) && isInPlay(template, index)));
    }

    private interface Test {
        boolean holds(FeatureTemplate template, int location);
    }

    private static IntPredicate whereAny(List<FeatureTemplate> templates, Test test) {
        return location -> {
            for (FeatureTemplate template : templates) {
                if (test.holds(template, location)) {
                    return true;
                }
            }
            return false;
        };
    }

    private boolean isInPlay(FeatureTemplate template, int location) {
        return template.kinds().contains(topology.cell(location).kind()) && whyLeftOut(template, location) == null;
    }

    private boolean isLand(int location) {
        return land[location];
    }

    /** A sentence, or null unless a chance or a draw leaves the template out there. */
    public @Nullable String whyLeftOut(FeatureTemplate template, int location) {
        return lots.whyLeftOut(template.id(), location);
    }

    /** Each budget that has no room for such a Feature, in words. */
    public List<String> exceededBy(FeatureTemplate template, int location) {
        return full(template, location).map(Budget::toString).toList();
    }

    /**
     * Whether the template's and its family's counts allow one more in play. The budgets of all Features say how full a world
     * is made, and a world that is full could never change, so they have no say.
     *
     * @param replaced the template of the Feature that it would take the place of, or null
     */
    public boolean allowsInPlay(FeatureTemplate template, int location, @Nullable FeatureTemplate replaced) {
        List<Budget> freed = replaced == null ? List.of() : drawnOn(replaced, location);
        return whyLeftOut(template, location) == null
                && full(template, location)
                        .allMatch(budget -> budget.quota.subject.templates().isEmpty() || freed.contains(budget));
    }

    Stream<Budget> full(FeatureTemplate template, int location) {
        boolean owed = isOwed(template, location);
        return drawnOn(template, location).stream()
                .filter(budget -> budget.isFull() && !(owed && budget.quota.givesWay()));
    }

    /** Whether a count still calls for such a Feature. */
    boolean isOwed(FeatureTemplate template, int location) {
        for (Quota quota : demanding.get(template.id())) {
            for (Budget budget : quota.at(location)) {
                if (budget.used < budget.wanted) {
                    return true;
                }
            }
        }
        return false;
    }

    public void spend(FeatureTemplate template, int location) {
        drawnOn(template, location).forEach(budget -> budget.used++);
    }

    /** The template's, the family's and the surface's. The fullest of them and the Region's gives the rarity modifier. */
    List<Budget> worldWide(FeatureTemplate template, int location) {
        return drawnOn(template, location).stream()
                .filter(budget -> budget.quota.count.scope() == Scope.WORLD && !budget.quota.isOfSomeGround())
                .toList();
    }

    Budget ofRegion(int location) {
        return ofRegions.at(location).get(0);
    }

    private List<Budget> drawnOn(FeatureTemplate template, int location) {
        List<Budget> all = new ArrayList<>();
        Consumer<Quota> add = quota -> all.addAll(quota.at(location));
        ofTemplate.get(template.id()).forEach(add);
        ofFamily.get(template.family()).forEach(add);
        add.accept(isLand(location) ? onLand : onWater);
        add.accept(ofRegions);
        ofSmallerParts.forEach(add);
        return all;
    }

    /** The most that the template's own counts allow in this world. */
    int limitOf(FeatureTemplate template) {
        long wanted = demanding.get(template.id()).stream()
                .mapToLong(quota ->
                        quota.all().stream().mapToLong(budget -> budget.wanted).sum())
                .sum();
        long limit = (long) template.maxPerLocation()
                * IntStream.range(0, topology.size())
                        .filter(index -> isInPlay(template, index))
                        .count();
        for (Quota quota : ofTemplate.get(template.id())) {
            if (quota.count.scope() == Scope.WORLD && !quota.isOfSomeGround()) {
                limit = Math.min(limit, Math.max(quota.at(0).get(0).limit, quota.givesWay() ? wanted : 0));
            }
        }
        return (int) limit;
    }

    /** One for each count that calls for more than has been spent. */
    public List<Lack> lacks() {
        return catalog.templates().stream()
                .flatMap(template -> demanding.get(template.id()).stream())
                .distinct()
                .map(quota -> quota.all().stream()
                        .filter(budget -> budget.used < budget.least)
                        .toList())
                .filter(lacking -> !lacking.isEmpty())
                .map(Lack::new)
                .toList();
    }

    List<Shortfall> shortfalls(Ledger ledger) {
        return Stream.concat(lacks().stream().map(lack -> lack.explained(catalog, ledger)), lots.shortfalls().stream())
                .toList();
    }

    /** The template's own, widest first, then its family's, and then those of all Features that are full somewhere. */
    List<Quota> quotasOf(FeatureTemplate template) {
        Stream<Quota> ofSurfaces = template.kinds().stream()
                .map(kind -> kind.isLand() ? onLand : onWater)
                .distinct();
        List<Quota> full = Streams.concat(ofSurfaces, Stream.of(ofRegions), ofSmallerParts.stream())
                .filter(quota -> quota.all().stream().anyMatch(budget -> budget.used > 0 && budget.isFull()))
                .toList();
        return ImmutableList.copyOf(
                Iterables.concat(ofTemplate.get(template.id()), ofFamily.get(template.family()), full));
    }
}
