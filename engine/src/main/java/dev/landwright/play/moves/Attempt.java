package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.play.Handling;
import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.Story;
import dev.landwright.play.state.Work;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** One attempt at an activity: check, pay, make progress and, if that finishes it, apply its effects and rewards. */
record Attempt(Draft draft, int index, Offer offer) {
    static final double FINISHED = 100;

    static Turn make(GameState before, int index, String activityId, String handle) {
        Offer offer = before.offers(index).stream()
                .filter(each ->
                        each.task().id().equals(activityId) && each.handle().equals(handle))
                .findFirst()
                .orElse(null);
        if (offer == null || !offer.blockers().isEmpty()) {
            return Turn.refused(before, offer == null ? List.of(notOffered(before, activityId)) : offer.blockers());
        }
        Draft draft = new Draft(before);
        new Attempt(draft, index, offer).run(before);
        return draft.finish(offer.task().activity().ticks());
    }

    static Blocker notOffered(GameState game, String activityId) {
        Chain.Link link = game.book().linkOf(activityId);
        boolean over = link != null && link.founds() && game.core().isPresent();
        return game.book()
                .blocker(over ? EngineBlocker.ALREADY_FOUNDED : EngineBlocker.NOT_OFFERED, "", "", activityId);
    }

    /** The work that is done after one more attempt at this rate. */
    static double progressed(double progress, double rate) {
        return Numbers.stored(progress + Math.max(1, rate));
    }

    private void run(GameState before) {
        ActivityDefinition activity = offer.task().activity();
        List<Firing> due = draft.book().triggers().stream()
                .filter(trigger -> trigger.firesDuring(activity))
                .flatMap(trigger -> Firing.due(
                        before, trigger, index, offer.feature(), activity.id() + " " + Numbers.text(offer.progress()))
                        .stream())
                .toList();
        if (!Firings.spoil(due)) {
            offer.costs().forEach((holding, cost) -> draft.add(holding, -cost));
            double progress = progressed(offer.progress(), offer.reading().of(activity.progress()));
            if (progress < FINISHED) {
                begin(progress);
            } else {
                finish();
            }
            new TreeMap<>(activity.trains()).forEach(draft::add);
        }
        new Firings(draft).apply(due);
    }

    private void begin(double progress) {
        Task task = offer.task();
        draft.tell(new Event.Progressed(draft.cell(index).id(), offer.handle(), task.id(), task.name(), progress));
        record(work -> work.progressed(task.id(), progress));
        if (offer.feature() != null && task.effects().stream().anyMatch(effects -> effects.handling() != null)) {
            FeatureInPlay feature = draft.feature(index, offer.feature().id());
            new FeatureChanges(draft)
                    .change(index, feature.with(feature.realAxes().handledAs(Handling.INTERACTING)));
        }
    }

    void finish() {
        Task task = offer.task();
        Chain.Link link = offer.link();
        draft.tell(new Event.Completed(draft.cell(index).id(), offer.handle(), task.id(), task.name()));
        record(work -> work.finished(task.id(), draft.moment().tick()));
        if (link != null) {
            draft.editStory(story -> story.after(task.id())
                    .leading(
                            task.id(),
                            new Story.Lead(
                                    draft.cell(index).id(),
                                    requireNonNull(offer.feature()).id())));
        }
        new Consequences(
                        draft,
                        index,
                        offer.feature() == null ? "" : offer.feature().id(),
                        offer.reading())
                .apply(task.effects());
        task.rewards()
                .forEach((holding, amount) ->
                        draft.add(holding, Forecast.reward(offer.reading().of(amount))));
        if (link != null) {
            new Plot(draft).follow(link, index);
        }
    }

    private void record(UnaryOperator<Work> change) {
        FeatureInPlay feature = offer.feature();
        draft.editView(
                index,
                view -> feature == null
                        ? view.with(change.apply(view.work()))
                        : view.with(
                                feature.id(),
                                new FeatureView(
                                        feature.view().discovery(),
                                        feature.handle(),
                                        change.apply(feature.view().work()))));
    }
}
