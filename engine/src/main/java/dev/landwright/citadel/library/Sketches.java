package dev.landwright.citadel.library;

import com.google.common.collect.ImmutableSortedSet;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.layout.Footprint;
import dev.landwright.citadel.layout.Silhouette;
import dev.landwright.pack.catalog.citadel.ShapeDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Draws random silhouettes in each style. A sketch that goes wrong is thrown away, not repaired.
 *
 * @param slack from 0 to {@link #LOOSEST}: how far a sketch may stray from its style, since small sites have few shapes
 */
record Sketches(Dice dice, int slots, int slack) {
    static final int LOOSEST = 4;

    private static final List<Spot> HEADINGS = new Spot(0, 0).around();
    private static final int LONGEST_STRIP = 18;

    Optional<Silhouette> draw(ShapeDefinition.Style style) {
        List<Silhouette.Span> links = new ArrayList<>();
        List<Spot> plots = switch (style) {
            case BLOCK -> block();
            case STEPS -> slack == LOOSEST ? block() : steps();
            case STRIP -> strip();
            case CLUSTERS -> clusters(links);
            case BRANCHES -> branches();
            case MIRRORED -> slack == LOOSEST ? block() : mirrored();
        };
        if (plots.size() != slots) {
            return Optional.empty();
        }
        int left = plots.stream().mapToInt(Spot::x).min().orElseThrow();
        int top = plots.stream().mapToInt(Spot::y).min().orElseThrow();
        UnaryOperator<Spot> moved = spot -> spot.plus(-left, -top);
        Silhouette sketch = new Silhouette(
                ImmutableSortedSet.copyOf(plots.stream().map(moved).toList()),
                moved.apply(plots.get(0)),
                links.stream()
                        .map(link -> new Silhouette.Span(moved.apply(link.from()), moved.apply(link.to())))
                        .toList());
        return Optional.of(sketch)
                .filter(each -> Math.max(each.width(), each.height()) <= Silhouette.WIDEST
                        && each.stranded().isEmpty());
    }

    /** A near-square with corners worn away. */
    private List<Spot> block() {
        int height = dice.between(Math.max(2, (int) Math.sqrt(slots) - 1), (int) Math.sqrt(slots) + 1);
        int width = height + dice.between(0, 1 + slack / 2);
        List<Spot> plots = new Footprint(new Spot(0, 0), width, height).spots();
        if (plots.size() > slots + 2 + slots / 6 + 2 * slack) {
            return List.of();
        }
        while (plots.size() > slots) {
            int exposed =
                    slack < LOOSEST && plots.stream().anyMatch(plot -> touching(plot, plots) < 2) && dice.chance(0.7)
                            ? 1
                            : 2;
            plots.remove(dice.among(plots.stream()
                    .filter(plot -> touching(plot, plots) <= exposed)
                    .toList()));
        }
        return plots;
    }

    /** Rows whose ends move along by a steady step. */
    private List<Spot> steps() {
        int rightStep = dice.between(1, 2);
        int leftStep = dice.between(-1, 2);
        int rise = slots >= 16 ? dice.between(1, 2) : 1;
        int left = 0;
        int right = dice.between(1, 2 + slots / 4);
        List<Spot> plots = new ArrayList<>();
        int y = 0;
        for (; plots.size() < slots && left < right; y += rise) {
            plots.addAll(new Footprint(new Spot(left, y), right - left, rise).spots());
            left += leftStep + (dice.chance(0.15 * slack) ? dice.between(-1, 1) : 0);
            right += rightStep + (dice.chance(0.15 * slack) ? dice.between(-1, 1) : 0);
        }
        return y / rise >= 3 || slack >= 2 ? plots : List.of();
    }

    /** A winding ribbon one plot wide, with short spurs. */
    private List<Spot> strip() {
        int deepest = 1 + slots / 12 + slack / 2;
        List<Spot> plots = new ArrayList<>(List.of(new Spot(0, dice.between(0, deepest))));
        int spurs = dice.between(0, slots / 6);
        while (plots.size() < slots - spurs) {
            for (int run = dice.between(2, 5); run > 0 && plots.size() < slots - spurs; run--) {
                plots.add(last(plots).plus(1, 0));
            }
            for (int row = dice.between(0, deepest); last(plots).y() != row && plots.size() < slots - spurs; ) {
                plots.add(last(plots).plus(0, Integer.signum(row - last(plots).y())));
            }
        }
        int length = last(plots).x() + 1;
        for (int i = 0; i < spurs; i++) {
            grow(
                    plots,
                    spot -> touching(spot, plots) == 1
                            && spot.y() >= 0
                            && spot.y() <= deepest
                            && spot.x() >= 0
                            && spot.x() < length);
        }
        return length <= Math.max(LONGEST_STRIP, slots * 2 / 3) ? plots : List.of();
    }

    /** Ragged islands, the largest first, each one cell away from an earlier one. */
    private List<Spot> clusters(List<Silhouette.Span> links) {
        int islands = dice.between(slots < 16 ? 1 : 2, Math.max(1, Math.min(3, slots / 6)));
        int home = Math.max(4, slots * dice.between(40, 60) / 100);
        List<Spot> plots = new Footprint(new Spot(0, 0), 2, 2).spots();
        for (int i = plots.size(); i < home; i++) {
            grow(plots, spot -> true);
        }
        Set<Spot> gaps = new HashSet<>();
        for (; islands > 0; islands--) {
            Spot from = dice.among(plots);
            Spot heading = dice.among(HEADINGS);
            Spot gap = from.plus(heading.x(), heading.y());
            Spot to = gap.plus(heading.x(), heading.y());
            Predicate<Spot> apart = spot -> !gaps.contains(spot)
                    && plots.stream()
                            .allMatch(
                                    plot -> Math.max(Math.abs(plot.x() - spot.x()), Math.abs(plot.y() - spot.y())) > 1);
            if (!gaps.add(gap) || !apart.test(to)) {
                return List.of();
            }
            links.add(from.compareTo(to) < 0 ? new Silhouette.Span(from, to) : new Silhouette.Span(to, from));
            List<Spot> island = new ArrayList<>(List.of(to));
            for (int i = 1; i < (slots - plots.size()) / islands; i++) {
                grow(island, apart);
            }
            plots.addAll(island);
        }
        return plots;
    }

    /** A hub with thin arms that reach out on every side. */
    private List<Spot> branches() {
        List<Spot> plots = new Footprint(new Spot(0, 0), slots < 16 ? 2 : 3, slots < 26 ? 2 : 3).spots();
        List<Spot> tips = new ArrayList<>(
                HEADINGS.stream().map(heading -> edge(plots, heading)).toList());
        for (int turn = 0; plots.size() < slots && turn < 8 * slots; turn++) {
            int arm = dice.chance(0.25 + 0.15 * slack) ? dice.between(0, 3) : turn % 4;
            Spot heading = dice.chance(0.55) ? HEADINGS.get(arm) : dice.among(HEADINGS);
            Spot next = tips.get(arm).plus(heading.x(), heading.y());
            if (slots > 12 && dice.chance(0.12)) {
                grow(plots, spot -> touching(spot, plots) == 1);
            } else if (!plots.contains(next) && touching(next, plots) == 1) {
                plots.add(next);
                tips.set(arm, next);
            }
        }
        return plots;
    }

    private Spot edge(List<Spot> hub, Spot heading) {
        return dice.among(hub.stream()
                .filter(plot -> !hub.contains(plot.plus(heading.x(), heading.y())))
                .toList());
    }

    /** Symmetrical both ways, or with more slack from left to right alone. */
    private List<Spot> mirrored() {
        int acrossAxis = dice.between(0, 1);
        int downAxis = dice.between(0, 1);
        boolean bothWays = slack == 0 || (slack == 1 && slots > 14);
        int reach = (int) Math.sqrt(slots) / 2 + 1 + slack / 3;
        List<Spot> plots = new ArrayList<>();
        Spot next = new Spot(0, dice.chance(0.25) ? -1 : 0);
        while (plots.size() < slots) {
            Spot flipped = bothWays ? new Spot(next.x(), downAxis - next.y()) : next;
            Stream.of(next, flipped)
                    .flatMap(spot -> Stream.of(spot, new Spot(acrossAxis - spot.x(), spot.y())))
                    .distinct()
                    .forEach(plots::add);
            List<Spot> border = border(
                    plots,
                    spot -> spot.x() <= 0
                            && spot.x() >= -reach
                            && (!bothWays || spot.y() <= 0)
                            && spot.y() >= -reach
                            && spot.y() <= reach);
            if (border.isEmpty()) {
                break;
            }
            next = dice.among(border);
        }
        return plots;
    }

    private void grow(List<Spot> plots, Predicate<Spot> allowed) {
        List<Spot> border = border(plots, allowed);
        if (!border.isEmpty()) {
            plots.add(dice.among(border));
        }
    }

    /** A cell is listed once for each plot that it touches, so that hollows tend to fill. */
    private static List<Spot> border(List<Spot> plots, Predicate<Spot> allowed) {
        return plots.stream()
                .flatMap(plot -> plot.around().stream())
                .filter(spot -> !plots.contains(spot) && allowed.test(spot))
                .toList();
    }

    private static long touching(Spot spot, List<Spot> plots) {
        return spot.around().stream().filter(plots::contains).count();
    }

    private static Spot last(List<Spot> plots) {
        return plots.get(plots.size() - 1);
    }
}
