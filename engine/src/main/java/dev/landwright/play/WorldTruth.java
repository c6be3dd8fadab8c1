package dev.landwright.play;

import dev.landwright.pack.play.Handling;
import java.util.List;
import java.util.stream.IntStream;
import org.pcollections.PMap;
import org.pcollections.PSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * All that is so in a game, whoever knows it, with the indices that spare a move from looking at every Location.
 * Immutable: a change shares the rest.
 *
 * @param held where there is a hold or a Developed Feature
 * @param pressing where a Feature has pressure
 */
record WorldTruth(Land land, PMap<Integer, LocationTruth> touched, PSet<Integer> held, PSet<Integer> pressing) {

    static WorldTruth of(Land land) {
        List<Integer> pressing = IntStream.range(0, land.topology().size())
                .filter(index -> presses(land, land.truth(index)))
                .boxed()
                .toList();
        return new WorldTruth(
                land, TreePMap.<Integer, LocationTruth>empty(), TreePSet.<Integer>empty(), TreePSet.from(pressing));
    }

    LocationTruth get(int index) {
        return touched.getOrDefault(index, land.truth(index));
    }

    /** Without those whose template the pack no longer has, which are kept and do nothing. */
    List<FeatureTruth> features(int index) {
        List<FeatureTruth> all = get(index).features();
        return all.isEmpty()
                ? all
                : all.stream()
                        .filter(each -> land.book().catalog().features().containsKey(each.templateId()))
                        .toList();
    }

    WorldTruth with(int index, LocationTruth next) {
        boolean holds = !next.hold().equals(Hold.NONE)
                || next.features().stream().anyMatch(each -> each.handling() == Handling.DEVELOPED);
        return new WorldTruth(
                land,
                touched.plus(index, next),
                holds ? held.plus(index) : held.minus(index),
                presses(land, next) ? pressing.plus(index) : pressing.minus(index));
    }

    private static boolean presses(Land land, LocationTruth location) {
        return location.features().stream().anyMatch(feature -> PressurePulse.pressureOf(land.book(), feature) != null);
    }
}
