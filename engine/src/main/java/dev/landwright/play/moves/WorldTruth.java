package dev.landwright.play.moves;

import dev.landwright.pack.play.Handling;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationTruth;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
record WorldTruth(
        IndexedWorld indexed, PMap<Integer, LocationTruth> touched, PSet<Integer> held, PSet<Integer> pressing) {

    static WorldTruth of(IndexedWorld indexed) {
        List<Integer> pressing = IntStream.range(0, indexed.topology().size())
                .filter(index -> presses(indexed, indexed.truth(index)))
                .boxed()
                .toList();
        return new WorldTruth(
                indexed, TreePMap.<Integer, LocationTruth>empty(), TreePSet.<Integer>empty(), TreePSet.from(pressing));
    }

    LocationTruth get(int index) {
        return touched.getOrDefault(index, indexed.truth(index));
    }

    /** Without those whose template the pack no longer has, which are kept and do nothing. */
    List<FeatureTruth> features(int index) {
        List<FeatureTruth> all = get(index).features();
        return all.isEmpty()
                ? all
                : all.stream()
                        .filter(each -> indexed.book().catalog().features().containsKey(each.templateId()))
                        .toList();
    }

    WorldTruth with(int index, LocationTruth next) {
        boolean holds = !next.hold().equals(Hold.NONE)
                || next.features().stream().anyMatch(each -> each.handling() == Handling.DEVELOPED);
        return new WorldTruth(
                indexed,
                touched.plus(index, next),
                holds ? held.plus(index) : held.minus(index),
                presses(indexed, next) ? pressing.plus(index) : pressing.minus(index));
    }

    private static boolean presses(IndexedWorld indexed, LocationTruth location) {
        return location.features().stream()
                .anyMatch(feature -> PressurePulse.pressureOf(indexed.book(), feature) != null);
    }

    /** Where the Feature of that id stands now. */
    Optional<Integer> locate(String featureId) {
        return Stream.concat(
                        indexed.generated(featureId).stream()
                                .map(feature -> indexed.topology().indexOf(feature.locationId())),
                        touched.keySet().stream())
                .filter(index -> get(index).feature(featureId).isPresent())
                .findFirst();
    }
}
