package dev.landwright.citadel.grid;

import dev.landwright.citadel.Building;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Output;
import dev.landwright.citadel.Output.Cause;
import dev.landwright.citadel.Output.Line;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import dev.landwright.pack.catalog.citadel.YieldDefinition;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Works out what a citadel makes. It is given the revealed plots alone, so nothing in the fog can show in a figure. */
record Production(Ladder ladder, List<CitadelView.Plot> revealed, CitadelView.Economy economy, StoredGrid.Site site) {
    private static final double NEUTRAL_SCORE = 50;

    Output of(List<Building> standing) {
        List<Output.Yield> yields = new ArrayList<>();
        for (Building building : ladder.working(standing)) {
            BuildingDefinition kind = ladder.building(building.kind());
            new TreeMap<>(kind.yields()).forEach((good, definition) -> {
                List<Line> lines = lines(building, definition, kind.power() < 0);
                double amount = lines.stream().mapToDouble(Line::add).sum();
                if (amount > 0) {
                    amount = lines.stream().mapToDouble(Line::times).reduce(amount, (one, other) -> one * other);
                    yields.add(new Output.Yield(kind.id(), building.corner(), good, Numbers.stored(amount), lines));
                }
            });
        }
        return new Output(List.copyOf(yields), totals(yields));
    }

    private List<Line> lines(Building building, YieldDefinition definition, boolean drawsPower) {
        List<Overlay.Ground> under = revealed.stream()
                .filter(plot -> building.covers(plot.at()))
                .map(CitadelView.Plot::ground)
                .toList();
        List<Line> lines = new ArrayList<>();
        lines.add(adding(
                Cause.BUILDING,
                ladder.words().say("level {level}", building.level()),
                definition.base() * building.level()));
        Map<String, Double> shares = new TreeMap<>();
        Map<String, Double> scores = new TreeMap<>();
        for (Overlay.Ground ground : under) {
            Overlay.Deposit deposit = ground.deposit();
            if (deposit != null) {
                double each = definition.deposits().getOrDefault(deposit.resource(), 0.0);
                lines.add(adding(
                        Cause.DEPOSIT,
                        ladder.named(deposit.resource()) + " " + deposit.magnitude(),
                        each * deposit.magnitude() * building.level()));
            }
            Overlay.Feature feature = ground.feature();
            if (feature != null) {
                lines.add(factor(
                        Cause.FEATURE,
                        ladder.named(feature.id()),
                        definition.features().getOrDefault(feature.id(), 1.0)));
            }
            shares.merge(ground.terrain(), 1.0 / under.size(), Double::sum);
            ground.axes().forEach((axis, score) -> scores.merge(axis, (double) score / under.size(), Double::sum));
        }
        shares.keySet().retainAll(definition.terrains().keySet());
        lines.add(factor(
                Cause.TERRAIN,
                shares.keySet().stream()
                        .map(ladder::named)
                        .reduce((one, other) -> ladder.words().say("{one} and {other}", one, other))
                        .orElse(""),
                1
                        + shares.entrySet().stream()
                                .mapToDouble(share -> (definition.terrains().getOrDefault(share.getKey(), 1.0) - 1)
                                        * share.getValue())
                                .sum()));
        scores.forEach((axis, score) -> lines.add(factor(
                Cause.AXIS,
                ladder.named(axis) + " " + Numbers.text(score),
                1 + definition.axes().getOrDefault(axis, 0.0) * (score / NEUTRAL_SCORE - 1))));
        if (drawsPower) {
            double untaxed = powered(economy.powerDemand() - site.sprawlTax().baselinePower());
            lines.add(factor(Cause.POWER, ladder.words().say("short of power"), untaxed));
            lines.add(factor(
                    Cause.SPRAWL_TAX,
                    ladder.words().say("sprawl tax on power"),
                    untaxed > 0 ? powered(economy.powerDemand()) / untaxed : 1));
        }
        return lines.stream()
                .filter(line -> line.add() != 0 || line.times() != 1)
                .sorted(Comparator.comparing(Line::cause))
                .toList();
    }

    /** All that draw power share a shortage evenly. */
    private double powered(double demand) {
        return demand <= economy.powerSupply() ? 1 : economy.powerSupply() / demand;
    }

    private static Line adding(Cause cause, String source, double amount) {
        return new Line(cause, source, Numbers.stored(amount), 1);
    }

    private static Line factor(Cause cause, String source, double times) {
        return new Line(cause, source, 0, Numbers.stored(times));
    }

    private List<Output.Total> totals(List<Output.Yield> yields) {
        Map<String, Double> made = yields.stream()
                .collect(Collectors.toMap(Output.Yield::good, Output.Yield::amount, Double::sum, TreeMap::new));
        String upkeepIn = ladder.catalog().upkeepIn();
        if (upkeepIn != null) {
            made.putIfAbsent(upkeepIn, 0.0);
        }
        List<Output.Total> totals = new ArrayList<>();
        made.forEach((good, amount) -> {
            double paid = good.equals(upkeepIn) ? economy.upkeep() : 0;
            double tax =
                    good.equals(upkeepIn) ? Numbers.stored(site.sprawlTax().upkeepPerSlot() * site.usableSlots()) : 0;
            totals.add(new Output.Total(
                    good, Numbers.stored(amount), Numbers.stored(paid - tax), tax, Numbers.stored(amount - paid)));
        });
        return List.copyOf(totals);
    }
}
