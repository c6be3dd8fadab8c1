package dev.landwright.play;

import dev.landwright.pack.play.Stage;
import java.util.List;
import java.util.stream.IntStream;
import org.pcollections.PMap;
import org.pcollections.PSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * The state of every Location, with the indices that spare a move from looking at all of them. Immutable: a change
 * shares the rest.
 *
 * @param held where the player has a hold or a Developed Feature
 * @param pressing where a Feature has pressure
 */
record LocationStates(Land land, PMap<Integer, LocationState> touched, PSet<Integer> held, PSet<Integer> pressing) {

    static LocationStates of(Land land) {
        List<Integer> pressing = IntStream.range(0, land.topology().size())
                .filter(index -> presses(land, land.untouched(index)))
                .boxed()
                .toList();
        return new LocationStates(
                land, TreePMap.<Integer, LocationState>empty(), TreePSet.<Integer>empty(), TreePSet.from(pressing));
    }

    LocationState get(int index) {
        LocationState state = touched.get(index);
        return state == null ? land.untouched(index) : state;
    }

    /** Without those whose template the pack no longer has, which are kept and do nothing. */
    List<FeatureState> features(int index) {
        List<FeatureState> all = get(index).features();
        return all.isEmpty()
                ? all
                : all.stream()
                        .filter(each -> land.book().catalog().features().containsKey(each.templateId()))
                        .toList();
    }

    LocationStates with(int index, LocationState state) {
        boolean holds = !state.hold().equals(LocationState.Hold.NONE)
                || state.features().stream().anyMatch(each -> each.axes().stage() == Stage.DEVELOPED);
        return new LocationStates(
                land,
                touched.plus(index, state),
                holds ? held.plus(index) : held.minus(index),
                presses(land, state) ? pressing.plus(index) : pressing.minus(index));
    }

    private static boolean presses(Land land, LocationState state) {
        return state.features().stream().anyMatch(feature -> PressurePulse.pressureOf(land.book(), feature) != null);
    }
}
