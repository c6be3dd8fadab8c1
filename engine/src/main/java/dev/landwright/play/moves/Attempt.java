package dev.landwright.play.moves;

import dev.landwright.expression.Formula;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.play.Handling;
import dev.landwright.play.Event;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.Work;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** One attempt at an activity: check, pay, make progress and, if that finishes it, apply its effects and rewards. */
final class Attempt {
    private static final double FINISHED = 100;

    private final GameState before;
    private final Playbook book;
    private final int index;
    private final String locationId;
    private final Draft draft;
    private final Search search;

    Attempt(GameState before, int index) {
        this.before = before;
        this.index = index;
        book = before.book();
        locationId = before.cell(index).id();
        draft = new Draft(before);
        search = new Search(draft);
    }

    Turn make(String activityId, String handle) {
        Offer offer = before.offers(index).stream()
                .filter(each ->
                        each.task().id().equals(activityId) && each.handle().equals(handle))
                .findFirst()
                .orElse(null);
        if (offer == null) {
            boolean over = before.core().isPresent() && new FoundingChain(before.outlook()).stepOf(activityId) >= 0;
            return Turn.refused(
                    before,
                    List.of(book.blocker(
                            over ? EngineBlocker.ALREADY_FOUNDED : EngineBlocker.NOT_OFFERED, "", "", activityId)));
        }
        if (!offer.blockers().isEmpty()) {
            return Turn.refused(before, offer.blockers());
        }
        Task task = offer.task();
        Formula.Subject numbers = before.numbers(index, Channels.values(before, index), offer.feature());
        offer.costs().forEach((holding, cost) -> draft.add(holding, -cost));
        double progress = Numbers.stored(
                offer.progress() + Math.max(1, book.evaluate(task.activity().progress(), numbers)));
        if (progress < FINISHED) {
            begin(offer, progress);
        } else {
            finish(offer, numbers);
        }
        new TreeMap<>(task.activity().trains()).forEach(draft::add);
        return draft.finish(task.activity().ticks());
    }

    private void begin(Offer offer, double progress) {
        Task task = offer.task();
        draft.tell(new Event.Progressed(locationId, offer.handle(), task.id(), task.name(), progress));
        record(offer, work -> work.progressed(task.id(), progress));
        if (task.effects().stream().anyMatch(effects -> effects.handling() != null)) {
            move(offer, feature -> feature.axes().handledAs(Handling.INTERACTING));
        }
    }

    private void finish(Offer offer, Formula.Subject numbers) {
        Task task = offer.task();
        draft.tell(new Event.Completed(locationId, offer.handle(), task.id(), task.name()));
        record(offer, work -> work.finished(task.id(), before.tick()));
        move(offer, feature -> book.after(task, feature));
        task.effects().forEach(effects -> apply(effects, numbers));
        tellOfFacts(task);
        task.rewards()
                .forEach((holding, amount) ->
                        draft.add(holding, Math.max(0, Math.rint(book.evaluate(amount, numbers)))));
        if (offer.foundingStep() > 0) {
            takeStep();
        }
    }

    private void record(Offer offer, UnaryOperator<Work> change) {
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

    private void move(Offer offer, Function<FeatureInPlay, Axes> change) {
        if (offer.feature() != null) {
            FeatureInPlay feature = draft.feature(index, offer.feature().id());
            draft.change(index, feature.with(change.apply(feature)));
        }
    }

    private void apply(Effects effects, Formula.Subject numbers) {
        if (effects.control() != null) {
            draft.gainControl(index, effects.control());
        }
        String designation = effects.designation();
        if (designation != null) {
            draft.designate(index, designation);
            draft.tell(new Event.Designated(locationId, designation, book.designationName(designation)));
        }
        if (effects.knowledge() != null) {
            search.learn(index, effects.knowledge());
        }
        search.sight(index, effects.sight());
        if (effects.search() != null) {
            search.search(index, effects.search());
        }
        draft.editView(index, view -> view.revealing(effects.reveals()));
        for (Topology.Hop hop : before.indexed().topology().within(index, effects.reach())) {
            effects.shifts()
                    .forEach((fact, amount) -> draft.shift(
                            hop.index(),
                            fact,
                            book.evaluate(amount, numbers) * PressurePulse.fading(hop.hops(), effects.reach())));
        }
        if (effects.spawns() != null) {
            search.spawn(index, effects.spawns(), Discovery.DISCOVERED);
        }
        if (!effects.hints().isEmpty()) {
            search.hint(index, effects.hints(), effects.reach());
        }
    }

    private void tellOfFacts(Task task) {
        GameState now = draft.now();
        task.effects().stream()
                .flatMap(effects -> effects.shifts().keySet().stream())
                .distinct()
                .sorted()
                .forEach(fact -> {
                    double from = before.facts(index).get(fact);
                    double to = now.facts(index).get(fact);
                    if (from != to
                            && now.knows(index, fact)
                            && !book.play().knowledge().resources().containsKey(fact)) {
                        draft.tell(new Event.FactChanged(locationId, fact, from, to));
                    }
                });
    }

    /** Each step points to the next, and the last founds the Core. */
    private void takeStep() {
        FoundingChain chain = new FoundingChain(draft.outlook());
        if (chain.next() == chain.steps().size()) {
            draft.found(index);
        } else {
            PlayCatalog.Founding.Step next = chain.steps().get(chain.next());
            chain.featureOf(next)
                    .ifPresent(feature ->
                            search.hint(before.indexed().slot(next.slot()).orElseThrow(), feature));
        }
    }
}
