package dev.landwright.play.moves;

import dev.landwright.expression.MathFunction;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.wording.Numbers;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** One beat of the world's pressure: every unhandled source spreads, ages, leaves clues and at last escalates. */
record PressurePulse(Draft draft, GameState start) {

    /** Null unless it has pressure and is still at work. */
    static FeaturePlay.@Nullable Pressure pressureOf(Playbook book, FeatureTruth feature) {
        FeaturePlay own = book.play().features().get(feature.templateId());
        return own == null || !feature.active() ? null : own.pressure();
    }

    static double fading(int hops, int reach) {
        return 1 - hops / (reach + 1.0);
    }

    void run() {
        for (int index : draft.truth().pressing()) {
            for (FeatureTruth feature : draft.truth().features(index)) {
                FeaturePlay.Pressure pressure = pressureOf(draft.book(), feature);
                if (pressure != null) {
                    spread(index, pressure);
                    age(index, feature, pressure);
                }
            }
        }
        draft.settleFacts();
    }

    private void spread(int index, FeaturePlay.Pressure pressure) {
        double ceiling = draft.book().play().pressure().ceiling();
        for (Topology.Hop hop : draft.indexed().topology().within(index, pressure.reach())) {
            double share = fading(hop.hops(), pressure.reach()) * exposure(hop.index());
            pressure.spreads().forEach((fact, amount) -> {
                double room = ceiling - draft.truth().get(hop.index()).shifts().getOrDefault(fact, 0.0);
                if (room > 0) {
                    draft.shift(hop.index(), fact, Math.min(room, amount * share));
                }
            });
        }
    }

    private void age(int index, FeatureTruth feature, FeaturePlay.Pressure pressure) {
        double age =
                Numbers.stored(feature.age() + draft.book().play().pressure().pulseTicks() * exposure(index));
        String worse = pressure.escalatesTo();
        if (worse != null && age >= pressure.escalatesAfter() && draft.room().letsBecome(worse, index, feature)) {
            new FeatureChanges(draft)
                    .evolve(
                            index,
                            FeatureTruth.fresh(
                                    feature.id(),
                                    worse,
                                    feature.slot(),
                                    feature.strength(),
                                    feature.quality(),
                                    draft.room().riskOf(worse, index),
                                    feature.shows()));
            return;
        }
        draft.editTruth(index, location -> location.with(feature.aged(age)));
        long cluesBefore = (long) (feature.age() / pressure.clueEvery());
        if (!pressure.clues().isEmpty() && (long) (age / pressure.clueEvery()) > cluesBefore) {
            leaveClue(
                    index,
                    pressure.clues().get((int) (cluesBefore % pressure.clues().size())),
                    pressure.reach(),
                    "clue " + cluesBefore);
        }
    }

    private void leaveClue(int index, String template, int reach, String purpose) {

        IndexedWorld indexed = draft.indexed();
        indexed.topology().within(index, reach).stream()
                .map(Topology.Hop::index)
                .filter(near -> indexed.chance(purpose, near, template) < exposure(near))
                .sorted(Comparator.comparingDouble(near -> indexed.chance("where " + purpose, near, template)))
                .filter(near -> draft.room().letsArise(template, near))
                .findFirst()
                .ifPresent(near -> draft.room().spawn(template, near, "", Discovery.HINTED));
    }

    private double exposure(int index) {
        return 1
                - MathFunction.clamp(
                        new Reading(start, index)
                                .of(draft.book().play().pressure().resistance()),
                        0,
                        1);
    }
}
