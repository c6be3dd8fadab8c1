package dev.landwright.placement;

import static java.util.Objects.requireNonNull;

import dev.landwright.location.Cell;
import dev.landwright.location.Topology;
import dev.landwright.pack.Catalog;
import dev.landwright.pack.FeatureTemplate;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.PlacementProfile;
import dev.landwright.pack.TemplateLimits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Every limit on how many Features there may be, and how much of each is used. Not thread-safe. */
public final class Budgets {
    /** One limit. Equal only to itself. */
    public static final class Budget {
        private final Supplier<String> name;
        private final int limit;
        private int used;

        private Budget(Supplier<String> name, int limit) {
            this.name = name;
            this.limit = limit;
        }

        int limit() {
            return limit;
        }

        public boolean isFull() {
            return used >= limit;
        }

        /** 1 when empty, 0 when full. */
        double room() {
            return isFull() ? 0 : 1 - (double) used / limit;
        }

        /** As in "the budget of 12 for the Ruin family". */
        @Override
        public String toString() {
            return "the budget of " + limit + " for " + name.get();
        }
    }

    private record Key(String layer, String subject, String division) {}

    private final Catalog catalog;
    private final Topology topology;
    private final Map<Key, Integer> sizes = new HashMap<>();
    private final Map<Key, Budget> budgets = new HashMap<>();
    private int land;

    public Budgets(Catalog catalog, Topology topology) {
        this.catalog = catalog;
        this.topology = topology;
        for (int index = 0; index < topology.size(); index++) {
            Cell cell = topology.cell(index);
            land += cell.kind().isLand() ? 1 : 0;
            sizes.merge(new Key("Region", "", cell.regionId()), 1, Integer::sum);
            sizes.merge(new Key("Area", "", cell.areaId()), 1, Integer::sum);
            sizes.merge(new Key("Province", "", cell.provinceId()), 1, Integer::sum);
        }
    }

    /** Rounded up, so that only a rate of 0 gives none. */
    static int scaled(double perThousand, int locations) {
        return BigDecimal.valueOf(perThousand)
                .multiply(BigDecimal.valueOf(locations))
                .movePointLeft(3)
                .setScale(0, RoundingMode.CEILING)
                .intValueExact();
    }

    /** The template's budget for the whole world. */
    Budget of(FeatureTemplate template) {
        return budget(new Key("template", template.id(), ""), template::id, () -> {
            boolean onLand = template.kinds().stream().anyMatch(LocationKind::isLand);
            boolean onWater = !template.kinds().stream().allMatch(LocationKind::isLand);
            return scaled(
                    catalog.limitsOf(template).budget(), (onLand ? land : 0) + (onWater ? topology.size() - land : 0));
        });
    }

    /** The template's, the family's and the surface's. The fullest of them and the Region's gives the rarity modifier. */
    List<Budget> worldWide(FeatureTemplate template, boolean onLand) {
        PlacementProfile profile = catalog.placement();
        String surface = onLand ? "land" : "water";
        return List.of(
                of(template),
                budget(
                        new Key("family", template.family(), ""),
                        () -> "the " + template.family() + " family",
                        () -> scaled(
                                requireNonNull(catalog.families().get(template.family()))
                                        .budget(),
                                topology.size())),
                budget(
                        new Key("world", surface, ""),
                        () -> "all Features on " + surface,
                        () -> onLand
                                ? scaled(profile.landBudget(), land)
                                : scaled(profile.waterBudget(), topology.size() - land)));
    }

    Budget ofRegion(Cell cell) {
        return shared("Region", cell.regionId(), catalog.placement().regionBudget());
    }

    /** Every budget that such a Feature draws on, widest first. */
    public List<Budget> drawnOn(FeatureTemplate template, int location) {
        Cell cell = topology.cell(location);
        TemplateLimits limits = catalog.limitsOf(template);
        List<Budget> all = new ArrayList<>(worldWide(template, cell.kind().isLand()));
        all.add(ofRegion(cell));
        all.add(shared("Area", cell.areaId(), catalog.placement().areaBudget()));
        all.add(shared("Province", cell.provinceId(), catalog.placement().provinceBudget()));
        all.add(own("Region", template, cell.regionId(), limits.maxPerRegion()));
        all.add(own("Area", template, cell.areaId(), limits.maxPerArea()));
        all.add(own("Province", template, cell.provinceId(), limits.maxPerProvince()));
        all.add(own("Location", template, cell.id(), template.maxPerLocation()));
        return all;
    }

    public void spend(FeatureTemplate template, int location) {
        drawnOn(template, location).forEach(budget -> budget.used++);
    }

    private Budget shared(String layer, String division, double perThousand) {
        Key key = new Key(layer, "", division);
        return budget(
                key,
                () -> "all Features in " + layer + " " + division,
                () -> scaled(perThousand, sizes.getOrDefault(key, 0)));
    }

    private Budget own(String layer, FeatureTemplate template, String division, int limit) {
        return budget(
                new Key(layer, template.id(), division),
                () -> template.id() + " in " + layer + " " + division,
                () -> limit);
    }

    private Budget budget(Key key, Supplier<String> name, IntSupplier limit) {
        return budgets.computeIfAbsent(key, absent -> new Budget(name, limit.getAsInt()));
    }
}
