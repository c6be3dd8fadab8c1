package dev.landwright.play.moves;

import dev.landwright.expression.MathFunction;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Score;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Budgets;
import dev.landwright.placement.select.Placed;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a Feature may arise in play: under the kinds, spacing, conflicts, capacity and counts that placement kept. Gates
 * are judged on the land as it was made, so they have no say here.
 */
final class Room {
    private static final String SPAWNED = "+";
    private static final double MIDDLING = 30;
    private static final double SPREAD = 40;
    private static final Feature.Origin IN_PLAY =
            new Feature.Origin(PlacedBy.SCORE, "", "", new Score(0, 0, 0, 0, 0, 0, 0));

    private final Draft draft;
    private @Nullable Board board;
    private @Nullable Budgets budgets;

    Room(Draft draft) {
        this.draft = draft;
    }

    /** To be called whenever a Feature comes, goes or becomes another. */
    void forget() {
        board = null;
        budgets = null;
    }

    /**
     * Why a Feature that an activity, a chain or the host asks for cannot stand there. Like one in a reserved slot, it may
     * use the story's capacity and pass a spent budget.
     *
     * @param ownId its id if it stands elsewhere now, else empty
     */
    Optional<String> objectionTo(String templateId, int index, String ownId) {
        int capacity =
                Math.max(draft.indexed().capacity(index), catalog().placement().storyCapacity());
        return draft.truth().features(index).size() >= capacity
                ? Optional.of("it is full, with " + Numbers.count(capacity, "Feature"))
                : unfitGround(catalog().template(templateId), index, ownId);
    }

    /** Whether time alone may bring one there, which it does once at most. */
    boolean letsArise(String templateId, int index) {
        FeatureTemplate template = catalog().template(templateId);
        return draft.truth().features(index).size() < draft.indexed().capacity(index)
                && draft.truth().get(index).feature(firstId(templateId, index)).isEmpty()
                && unfitGround(template, index, "").isEmpty()
                && budgets().allowsInPlay(template, index, null);
    }

    boolean letsBecome(String templateId, int index, FeatureTruth feature) {
        FeatureTemplate template = catalog().template(templateId);
        return unfitGround(template, index, feature.id()).isEmpty()
                && budgets().allowsInPlay(template, index, catalog().template(feature.templateId()));
    }

    private Optional<String> unfitGround(FeatureTemplate template, int index, String ownId) {
        if (!template.kinds().contains(draft.cell(index).kind())) {
            return Optional.of("it does not stand on " + draft.cell(index).kind());
        }
        List<Board.Near> rivals = twins(template, index).stream()
                .filter(near -> !near.feature().id().equals(ownId))
                .toList();
        int minSpacing = catalog().limitsOf(template).minSpacing();
        if (!rivals.isEmpty() && minSpacing > 0) {
            return Optional.of(rivals.get(0).feature().id() + " is "
                    + Numbers.count(rivals.get(0).hops(), "hop") + " away, and its minSpacing is " + minSpacing);
        }
        if (rivals.size() >= template.maxPerLocation()) {
            return Optional.of("its maxPerLocation is " + template.maxPerLocation());
        }
        return draft
                .book()
                .conflicts()
                .against(template, index, board(), draft.moment().current()::place)
                .stream()
                .filter(conflict -> !conflict.featureId().equals(ownId))
                .findFirst()
                .map(conflict -> "it conflicts with " + conflict.featureId() + " by the rule " + conflict.rule());
    }

    /** The Features of the template that stand there, or nearer than its spacing. Nearest first. */
    List<Board.Near> twins(FeatureTemplate template, int index) {
        return board().within(index, Math.max(0, catalog().limitsOf(template).minSpacing() - 1)).stream()
                .filter(near -> near.feature().template().id().equals(template.id()))
                .toList();
    }

    /** Adds a Feature for which there is room, and returns its id. {@code id} is empty if the engine is to choose it. */
    String spawn(String templateId, int index, String id, Discovery shows) {
        ToDoubleFunction<String> grade =
                purpose -> Numbers.stored(MIDDLING + SPREAD * draft.indexed().chance(purpose, index, templateId));
        String chosen = !id.isEmpty()
                ? id
                : Stream.iterate(firstId(templateId, index), taken -> taken + SPAWNED)
                        .filter(each -> draft.truth().locate(each).isEmpty())
                        .findFirst()
                        .orElseThrow();
        new FeatureChanges(draft)
                .evolve(
                        index,
                        FeatureTruth.fresh(
                                chosen,
                                templateId,
                                "",
                                grade.applyAsDouble("strength"),
                                grade.applyAsDouble("quality"),
                                riskOf(templateId, index),
                                shows));
        return chosen;
    }

    double riskOf(String templateId, int index) {
        return Numbers.stored(MathFunction.clamp(
                draft.book().evaluate(catalog().template(templateId).risk(), draft.facts(index)::get), 0, 100));
    }

    private String firstId(String templateId, int index) {
        return Feature.idOf(templateId, draft.cell(index).id(), 1) + SPAWNED;
    }

    private Board board() {
        if (board == null) {
            board = new Board(draft.indexed().topology())
                    .startingAt(draft.indexed().world().startLocationIds())
                    .using((template, index) -> draft.indexed()
                            .dataOf(
                                    Feature.idOf(
                                            template.id(), draft.cell(index).id(), 1),
                                    template,
                                    index));
            for (int index = 0; index < board.topology().size(); index++) {
                for (FeatureTruth feature : draft.truth().features(index)) {
                    board.add(new Placed(
                            feature.id(),
                            catalog().template(feature.templateId()),
                            index,
                            feature.shows(),
                            draft.indexed()
                                    .generated(feature.id())
                                    .map(Feature::origin)
                                    .orElse(IN_PLAY)));
                }
            }
        }
        return board;
    }

    private Budgets budgets() {
        if (budgets == null) {
            Budgets spent = draft.indexed().budgets();
            board().all().stream()
                    .filter(feature -> !feature.origin().laterPart())
                    .forEach(feature -> spent.spend(feature.template(), feature.location()));
            budgets = spent;
        }
        return budgets;
    }

    private Catalog catalog() {
        return draft.book().catalog();
    }
}
