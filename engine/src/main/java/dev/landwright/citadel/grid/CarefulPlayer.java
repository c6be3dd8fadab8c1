package dev.landwright.citadel.grid;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.citadel.Building;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Link;
import dev.landwright.citadel.Refusal;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.Upgrade;
import dev.landwright.citadel.layout.BuildList;
import dev.landwright.citadel.layout.Footprint;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.citadel.layout.Packing;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Plays a citadel as a careful player would: from what its view shows, and by the same moves. */
public final class CarefulPlayer {
    private static final int STANDS_ALREADY = -1;
    private static final int NEEDS_CLEARING = 100;
    private static final int NEEDS_REMOVAL = 10_000;
    private static final int KEPT_FOR_LATER = 1_000;

    private final Map<Spot, CitadelView.Plot> revealed;
    private final long funds;
    private SettledCitadel citadel;

    private CarefulPlayer(SettledCitadel citadel, long funds) {
        this.citadel = citadel;
        this.funds = funds;
        revealed = Maps.uniqueIndex(CitadelViews.revealed(citadel.grid()), CitadelView.Plot::at);
    }

    public static SettledCitadel develop(SettledCitadel citadel, int level) {
        SettledCitadel developed = citadel;
        while (developed.grid().levelReached() < level) {
            Upgrade underWay = developed.grid().upgrade();
            boolean guaranteed = developed.nextLevel() <= developed.caps().guaranteedMaxLevel();
            developed = underWay != null
                    ? developed.completeUpgrade(underWay.completesAt())
                    : raise(
                            developed,
                            guaranteed ? citadel.ladder().catalog().standardBuildingLevel() : BuildList.DENSIFIED);
        }
        return developed;
    }

    /** Builds the first level, with nothing to spend. */
    public static SettledCitadel found(SettledCitadel bare) {
        Ladder ladder = bare.ladder();
        BuildList plain = BuildList.of(ladder, 1, 1);
        boolean keysSuffice = plain.buildings().size() == ladder.keyBuildings(1).size();
        return new CarefulPlayer(bare, 0)
                .build(
                        keysSuffice
                                ? plain
                                : BuildList.of(ladder, 1, ladder.catalog().standardBuildingLevel()));
    }

    /** Builds for the next level, with no building above {@code buildingLevel}, and completes the upgrade. */
    public static SettledCitadel raise(SettledCitadel citadel, int buildingLevel) {
        SettledCitadel built = new CarefulPlayer(citadel, Long.MAX_VALUE)
                .build(BuildList.of(citadel.ladder(), citadel.nextLevel(), buildingLevel));
        SettledCitadel begun =
                built.beginUpgrade(Long.MAX_VALUE, citadel.grid().site().foundedAt());
        return begun.completeUpgrade(requireNonNull(begun.grid().upgrade()).completesAt());
    }

    private SettledCitadel build(BuildList list) {
        Set<Spot> keptForLater = roomForLargeBuildings();
        List<Spot> plots = revealed.keySet().stream()
                .sorted(Comparator.comparingInt(citadel.grid().core()::stepsTo))
                .toList();
        List<Footprint> layout = Packing.of(
                        list.buildings(), plots, (kind, footprint) -> cost(kind, footprint, keptForLater))
                .orElseThrow(() -> new Refusal(
                        Refusal.Reason.NO_ROOM,
                        citadel.say(
                                "Level {level} takes {buildings}: {cells}, which do not fit on the {plots}.",
                                list.level(),
                                list.text(citadel.ladder()::named),
                                citadel.ladder().words().count(list.cells(), "{count} cell", "{count} cells"),
                                citadel.ladder()
                                        .words()
                                        .count(plots.size(), "{count} revealed plot", "{count} revealed plots"))));
        for (Building old : citadel.grid().buildings()) {
            int index = layout.indexOf(Footprint.under(old));
            if (index < 0 || !list.buildings().get(index).id().equals(old.kind())) {
                citadel = citadel.remove(old.corner());
            }
        }
        for (int i = 0; i < layout.size(); i++) {
            erect(list.buildings().get(i), layout.get(i), list.buildingLevel());
        }
        return citadel;
    }

    /** The silhouette shows through the fog, so a player can keep small buildings out of the way of large ones. */
    private Set<Spot> roomForLargeBuildings() {
        List<Spot> all = Stream.concat(revealed.keySet().stream(), CitadelViews.fogged(citadel.grid()).stream())
                .toList();
        List<BuildingDefinition> large = citadel.ladder().keyBuildings(citadel.hardCap()).stream()
                .filter(kind -> kind.cells() > 1)
                .sorted(Comparator.comparingInt(kind -> -kind.cells()))
                .toList();
        return Packing.of(large, all, (kind, footprint) -> cost(kind, footprint, Set.of())).stream()
                .flatMap(List::stream)
                .flatMap(footprint -> footprint.spots().stream())
                .collect(toImmutableSet());
    }

    private int cost(BuildingDefinition kind, Footprint footprint, Set<Spot> keptForLater) {
        int cost = 0;
        for (Spot spot : footprint.spots()) {
            Building standing = citadel.grid().buildingAt(spot).orElse(null);
            if (standing != null
                    && standing.kind().equals(kind.id())
                    && Footprint.under(standing).equals(footprint)) {
                return STANDS_ALREADY;
            }
            CitadelView.Plot plot = revealed.get(spot);
            cost += standing == null ? 0 : NEEDS_REMOVAL;
            cost += plot == null || plot.ready() ? 0 : funds > 0 ? NEEDS_CLEARING : NEEDS_REMOVAL;
            cost += keptForLater.contains(spot) ? KEPT_FOR_LATER : 0;
        }
        return cost;
    }

    private void erect(BuildingDefinition kind, Footprint footprint, int buildingLevel) {
        Spot corner = footprint.corner();
        if (citadel.grid().buildingAt(corner).isEmpty()) {
            footprint.spots().forEach(this::clear);
            citadel = citadel.place(kind.id(), corner, footprint.width() != kind.width());
        }
        while (citadel.grid().buildingAt(corner).orElseThrow().level() < Math.min(kind.maxLevel(), buildingLevel)) {
            citadel = citadel.upgradeBuilding(corner);
        }
    }

    private void clear(Spot spot) {
        for (List<Spot> cutOff = citadel.grid().cutOff();
                cutOff.contains(spot);
                cutOff = citadel.grid().cutOff()) {
            Link next = outward(cutOff)
                    .orElseThrow(() -> new Refusal(
                            Refusal.Reason.CUT_OFF, citadel.say("No revealed link leads to plot {plot}.", spot)));
            citadel = citadel.clearLink(next.from(), next.to(), funds);
        }
        if (requireNonNull(revealed.get(spot)).ground().hazard() != null) {
            citadel = citadel.clearHazard(spot, funds);
        }
    }

    private Optional<Link> outward(List<Spot> cutOff) {
        return CitadelViews.links(citadel.grid()).stream()
                .filter(link -> cutOff.contains(link.from()) != cutOff.contains(link.to()))
                .findFirst();
    }
}
