package dev.landwright.citadel.grid;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.landwright.citadel.Building;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Expedition;
import dev.landwright.citadel.Link;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.Refusal;
import dev.landwright.citadel.Refusal.Reason;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.Upgrade;
import dev.landwright.citadel.layout.Footprint;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.language.Language;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import dev.landwright.pack.catalog.citadel.LevelDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The moves of a {@link Citadel}, over its stored grid. */
@CheckReturnValue
public record SettledCitadel(Ladder ladder, StoredGrid grid, HostKeys hostKeys) implements Citadel {
    @Override
    public CitadelView view() {
        return CitadelViews.of(this);
    }

    @Override
    public Citadel in(Language language) {
        return new SettledCitadel(new Ladder(ladder.catalog(), Translation.of(language)), grid, hostKeys);
    }

    @Override
    public Caps caps() {
        return grid.site().caps();
    }

    @Override
    public int level() {
        return ladder.highest(level -> level <= grid.levelReached()
                && ladder.lacking(level, grid.buildings()).isEmpty());
    }

    @Override
    public Expedition expedition() {
        List<Overlay.Ground> ground = Lists.transform(grid.plots(), StoredGrid.Plot::ground);
        return new Expedition(
                grid.site().templateId(), new Overlay(ground, grid.energy().source(), grid.siteTraits()));
    }

    @Override
    public ObjectNode document() {
        return hostKeys.addedTo(CitadelDocument.write(grid));
    }

    @Override
    public SettledCitadel place(String kind, Spot corner) {
        return place(kind, corner, false);
    }

    @Override
    public SettledCitadel place(String kind, Spot corner, boolean turned) {
        Footprint footprint = Footprint.of(ladder.building(kind), corner, turned);
        for (Spot spot : footprint.spots()) {
            StoredGrid.Plot plot = reachable(spot);
            Overlay.Hazard hazard = plot.standingHazard();
            if (hazard != null) {
                throw new Refusal(
                        Reason.HAZARD,
                        say(
                                "Plot {plot} has {hazard}. Clearing it costs {cost}.",
                                spot,
                                ladder.named(hazard.kind()),
                                plot.clearCost()));
            }
            grid.buildingAt(spot).ifPresent(other -> {
                throw new Refusal(
                        Reason.OCCUPIED,
                        say("{building} already stands on plot {plot}.", ladder.named(other.kind()), spot));
            });
        }
        Building built = new Building(kind, corner.x(), corner.y(), footprint.width(), footprint.height(), 1);
        return with(grid.withBuildings(
                Stream.concat(grid.buildings().stream(), Stream.of(built)).toList()));
    }

    @Override
    public SettledCitadel upgradeBuilding(Spot spot) {
        Building old = standing(spot);
        BuildingDefinition kind = ladder.catalog().buildings().get(old.kind());
        if (kind == null || old.level() >= kind.maxLevel()) {
            throw new Refusal(
                    Reason.BUILDING_AT_MAX_LEVEL,
                    say("{building} goes no higher than level {level}.", ladder.named(old.kind()), old.level()));
        }
        Building raised = old.atLevel(old.level() + 1);
        return with(grid.withBuildings(replaced(grid.buildings(), old, raised)));
    }

    @Override
    public SettledCitadel remove(Spot spot) {
        Building old = standing(spot);
        List<Building> rest =
                grid.buildings().stream().filter(other -> !other.equals(old)).toList();
        Upgrade upgrade = grid.upgrade();
        if (upgrade != null
                && upgrade.toLevel() <= hardCap()
                && !ladder.working(List.of(old)).isEmpty()
                && !ladder.lacking(upgrade.toLevel(), rest).isEmpty()) {
            throw new Refusal(
                    Reason.UPGRADE_UNDER_WAY,
                    say(
                            "The upgrade to level {level} needs this {building}. Complete or cancel the upgrade first.",
                            upgrade.toLevel(),
                            ladder.named(old.kind())));
        }
        return with(grid.withBuildings(rest));
    }

    @Override
    public SettledCitadel clearHazard(Spot spot, long funds) {
        StoredGrid.Plot plot = reachable(spot);
        if (plot.standingHazard() == null) {
            throw new Refusal(Reason.NOTHING_TO_CLEAR, say("Plot {plot} has no hazard.", spot));
        }
        afford(plot.clearCost(), funds);
        return with(
                grid.withClearing(replaced(grid.plots(), plot, plot.with(true, true)), grid.links(), plot.clearCost()));
    }

    @Override
    public SettledCitadel clearLink(Spot oneEnd, Spot otherEnd, long funds) {
        List<Spot> ends = List.of(revealed(oneEnd).spot(), revealed(otherEnd).spot());
        Link link = grid.links().stream()
                .filter(each -> !each.cleared() && ends.contains(each.from()) && ends.contains(each.to()))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Reason.NOTHING_TO_CLEAR,
                        say("There is no link to clear between plots {one} and {other}.", oneEnd, otherEnd)));
        if (grid.cutOff().containsAll(ends)) {
            throw new Refusal(
                    Reason.CUT_OFF, say("This link lies beyond another. Clear the one nearer the core first."));
        }
        afford(link.clearCost(), funds);
        Link cleared = new Link(link.from(), link.to(), link.clearCost(), true);
        return with(grid.withClearing(grid.plots(), replaced(grid.links(), link, cleared), link.clearCost()));
    }

    @Override
    public SettledCitadel beginUpgrade(long population, long now) {
        Upgrade underWay = grid.upgrade();
        if (underWay != null) {
            throw new Refusal(
                    Reason.UPGRADE_UNDER_WAY,
                    say("The upgrade to level {level} is already under way.", underWay.toLevel()));
        }
        int next = nextLevel();
        requireBuildingsOf(next);
        LevelDefinition level = ladder.level(next);
        if (population < level.population()) {
            throw new Refusal(
                    Reason.POPULATION,
                    say(
                            "Level {level} needs a population of {needed}, and there are {actual}.",
                            next,
                            level.population(),
                            population));
        }
        return with(
                grid.withLevel(grid.levelReached(), new Upgrade(next, now, Math.addExact(now, level.upgradeHours()))));
    }

    @Override
    public SettledCitadel completeUpgrade(long now) {
        Upgrade upgrade = underWay();
        if (now < upgrade.completesAt()) {
            throw new Refusal(
                    Reason.TOO_EARLY,
                    say(
                            "The upgrade to level {level} is ready at hour {hour}, and it is hour {now}.",
                            upgrade.toLevel(),
                            upgrade.completesAt(),
                            now));
        }
        return with(grid.withLevel(upgrade.toLevel(), null));
    }

    @Override
    public SettledCitadel cancelUpgrade() {
        return with(grid.withLevel(underWay().toLevel() - 1, null));
    }

    /** As it was promised, unless the pack has since lost levels. */
    int hardCap() {
        return Math.min(grid.site().cHard(), ladder.top());
    }

    int nextLevel() {
        if (grid.levelReached() >= hardCap()) {
            throw new Refusal(Reason.AT_HARD_CAP, say("Level {level} is the hard cap of this site.", hardCap()));
        }
        return grid.levelReached() + 1;
    }

    private void requireBuildingsOf(int level) {
        List<String> lacking = ladder.lacking(level, grid.buildings());
        if (!lacking.isEmpty()) {
            throw new Refusal(
                    Reason.BUILDINGS_LACKING, say("Level {level} needs {needs}.", level, String.join(", ", lacking)));
        }
    }

    private Upgrade underWay() {
        return Optional.ofNullable(grid.upgrade())
                .orElseThrow(() -> new Refusal(Reason.NO_UPGRADE, say("No upgrade is under way.")));
    }

    private StoredGrid.Plot revealed(Spot spot) {
        StoredGrid.Plot plot = grid.plotAt(spot)
                .orElseThrow(() -> new Refusal(Reason.NO_PLOT, say("There is no plot at {plot}.", spot)));
        if (!plot.revealed()) {
            throw new Refusal(Reason.FOGGED, say("Plot {plot} is not revealed yet.", spot));
        }
        return plot;
    }

    private StoredGrid.Plot reachable(Spot spot) {
        StoredGrid.Plot plot = revealed(spot);
        if (grid.cutOff().contains(spot)) {
            throw new Refusal(Reason.CUT_OFF, say("Plot {plot} lies beyond a link. Clear the link first.", spot));
        }
        return plot;
    }

    private Building standing(Spot spot) {
        return grid.buildingAt(revealed(spot).spot())
                .orElseThrow(() -> new Refusal(Reason.NO_BUILDING, say("Nothing stands on plot {plot}.", spot)));
    }

    String say(String phrase, Object... values) {
        return ladder.words().say(phrase, values);
    }

    private void afford(long cost, long funds) {
        if (funds < cost) {
            throw new Refusal(Reason.FUNDS, say("Clearing this costs {cost}, and the funds are {funds}.", cost, funds));
        }
    }

    private static <T> List<T> replaced(List<T> items, T old, T replacement) {
        List<T> changed = new ArrayList<>(items);
        changed.set(items.indexOf(old), replacement);
        return changed;
    }

    private SettledCitadel with(StoredGrid changed) {
        return new SettledCitadel(ladder, changed, hostKeys.keptFor(changed));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SettledCitadel citadel
                && grid.equals(citadel.grid)
                && hostKeys.equals(citadel.hostKeys);
    }

    @Override
    public int hashCode() {
        return grid.hashCode();
    }

    @Override
    public String toString() {
        return grid.site().templateId() + " at level " + level();
    }
}
