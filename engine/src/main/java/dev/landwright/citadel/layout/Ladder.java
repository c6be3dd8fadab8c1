package dev.landwright.citadel.layout;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.landwright.citadel.Building;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.grid.StoredGrid;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.citadel.LevelDefinition;
import dev.landwright.pack.catalog.citadel.ShapeDefinition;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Known;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The arithmetic of levels: what each one needs, and which a site allows. */
public record Ladder(CitadelCatalog catalog, Translation words) {
    public Ladder(CitadelCatalog catalog) {
        this(catalog, Translation.NONE);
    }

    /** What players call a building, a terrain or any other part of a citadel. */
    public String named(String id) {
        return words.shown(TextKind.CITADEL, id);
    }

    public int top() {
        return catalog.levels().size();
    }

    public LevelDefinition level(int level) {
        return requireNonNull(catalog.levels().get(level));
    }

    public BuildingDefinition building(String id) {
        return Known.get(catalog.buildings(), id, "building");
    }

    public ShapeDefinition shape(String id) {
        return Known.get(catalog.shapes(), id, "shape class");
    }

    /** Those that do their work. One of a kind that the pack has dropped stands idle, and none works above its kind's top level. */
    public List<Building> working(List<Building> standing) {
        return standing.stream()
                .filter(each -> catalog.buildings().containsKey(each.kind()))
                .map(each -> each.atLevel(
                        Math.min(each.level(), building(each.kind()).maxLevel())))
                .toList();
    }

    /** Where a stored grid goes beyond what this pack would let it become, in sentences for the user. */
    public Stream<String> misfits(StoredGrid grid) {
        List<String> notes = new ArrayList<>();
        if (grid.site().cHard() > top()) {
            notes.add("The citadel could reach level " + grid.site().cHard() + ", but this pack's levels end at "
                    + top() + ".");
        }
        for (Building each : grid.buildings()) {
            BuildingDefinition kind = catalog.buildings().get(each.kind());
            String name = "The citadel's " + each.kind() + " at " + each.corner();
            if (kind != null && each.level() > kind.maxLevel()) {
                notes.add(name + " keeps level " + each.level() + ", but works at " + kind.maxLevel()
                        + ", this pack's highest.");
            }
            if (kind != null
                    && !Footprint.of(kind, each.corner(), each.width() != kind.width())
                            .equals(Footprint.under(each))) {
                notes.add(name + " keeps its plots, though this pack gives a new one another size.");
            }
        }
        return notes.stream();
    }

    public int slots(ShapeDefinition shape, int size) {
        CitadelCatalog.Slots rule = catalog.slots();
        if (size < 1 || size > rule.largestSize()) {
            throw new ProblemException("The size is " + size + ", but sizes run from 1 to " + rule.largestSize() + ".");
        }
        int slots = shape.multiplier()
                .multiply(BigDecimal.valueOf(rule.base() + (long) rule.perSize() * size))
                .setScale(0, RoundingMode.HALF_UP)
                .intValue();
        return Math.max(rule.least(), Math.min(rule.most(), slots));
    }

    /** Every number of plots that a site of this class can have, rising. */
    public List<Integer> slotCounts(ShapeDefinition shape) {
        return IntStream.rangeClosed(1, catalog.slots().largestSize())
                .mapToObj(size -> slots(shape, size))
                .distinct()
                .toList();
    }

    public Caps caps(Silhouette silhouette) {
        return caps(
                silhouette.plots().size(),
                highest(level -> level(level).keyBuildings().stream()
                        .map(this::building)
                        .allMatch(key -> key.cells() == 1
                                || !Footprint.within(silhouette.plots(), key).isEmpty())));
    }

    public Caps caps(int slots, int footprintCap) {
        int bySlots = highest(level -> slots >= level(level).minCells());
        int hard = Math.min(bySlots, footprintCap);
        List<Integer> revealed = IntStream.rangeClosed(1, hard)
                .mapToObj(level -> level == hard ? slots : revealed(slots, level))
                .toList();
        return new Caps(
                slots,
                bySlots,
                footprintCap,
                highest(level -> slots >= level(level).standardCells()),
                revealed);
    }

    /** The next level is built on the plots that this one shows, so the reveal looks one level ahead. */
    private int revealed(int slots, int level) {
        int share = level(level)
                .revealed()
                .multiply(BigDecimal.valueOf(slots))
                .setScale(0, RoundingMode.CEILING)
                .intValue();
        return Math.min(slots, Math.max(share, level(level + 1).standardCells()));
    }

    /** The highest level that passes, with all those below it; 0 if none does. */
    public int highest(IntPredicate passes) {
        return (int) IntStream.rangeClosed(1, top()).takeWhile(passes).count();
    }

    /** Of this level and all below it, a building that is needed twice listed twice. */
    public List<BuildingDefinition> keyBuildings(int level) {
        return IntStream.rangeClosed(1, level)
                .boxed()
                .flatMap(each -> level(each).keyBuildings().stream())
                .map(this::building)
                .toList();
    }

    static long floorArea(BuildingDefinition building, int level) {
        return building.givesFloorArea() ? (long) building.cells() * level : 0;
    }

    static long housing(BuildingDefinition building, int level) {
        return (long) building.housing() * level;
    }

    /** What these buildings lack for a level, as phrases for a player. */
    public List<String> lacking(int level, List<Building> standing) {
        Multiset<String> missing = TreeMultiset.create(Lists.transform(keyBuildings(level), BuildingDefinition::id));
        long floorArea = 0;
        long housing = 0;
        for (Building each : working(standing)) {
            BuildingDefinition kind = building(each.kind());
            missing.remove(Objects.requireNonNullElse(kind.standsInFor(), kind.id()));
            floorArea += floorArea(kind, each.level());
            housing += housing(kind, each.level());
        }
        List<String> lacking = new ArrayList<>();
        missing.forEachEntry((id, count) -> lacking.add(words.say("{count} more {building}", count, withStandIns(id))));
        if (floorArea < level(level).floorArea()) {
            lacking.add(words.say(
                    "floor area of {needed} (it has {actual})", level(level).floorArea(), floorArea));
        }
        if (housing < level(level).housing()) {
            lacking.add(words.say(
                    "housing for {needed} (it has {actual})", level(level).housing(), housing));
        }
        return lacking;
    }

    private String withStandIns(String id) {
        return catalog.buildings().values().stream()
                .filter(other -> id.equals(other.standsInFor()))
                .map(other -> named(other.id()))
                .sorted()
                .reduce(named(id), (one, other) -> words.say("{one} or {other}", one, other));
    }
}
