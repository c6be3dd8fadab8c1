package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.primitives.Ints;
import dev.landwright.expression.Formula;
import dev.landwright.facts.matched.ActorFact;
import dev.landwright.facts.matched.FeatureFact;
import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.NeedFact;
import dev.landwright.facts.matched.OfferFact;
import dev.landwright.facts.matched.StandingFact;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.SiteState;
import dev.landwright.play.Blocker;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Work;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Verb;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lists the activities of one Location and has the rules judge them. The rules are shown no Feature that the player
 * has not discovered, so no rule can give one away.
 */
final class Offers {
    private static final int FAR = 2;
    private static final Comparator<Blocker> ORDER = Comparator.comparing(Blocker::code)
            .thenComparing(Blocker::text)
            .thenComparing(Blocker::subject)
            .thenComparing(Blocker::needed)
            .thenComparing(Blocker::actual);

    private final GameState game;
    private final Playbook book;
    private final int index;
    private final LocationView view;
    private final Knowledge knowledge;
    private final Hold hold;
    private final FoundingChain chain;
    private final double[] channels;
    private final Formula.Subject numbers;
    private final List<Object> facts = new ArrayList<>();
    private final Map<Object, Offer> offers = new LinkedHashMap<>();

    Offers(GameState game, int index) {
        this.game = game;
        this.index = index;
        book = game.book();
        view = game.view(index);
        knowledge = game.knowledge(index);
        hold = game.hold(index);
        chain = new FoundingChain(game.outlook());
        channels = Channels.values(game, index);
        numbers = game.numbers(index, channels, null);
    }

    List<Offer> list() {
        if (!view.seen()) {
            return List.of();
        }
        book.locationTasks().forEach(task -> offer(task, null, FeatureFact.NONE));
        for (FeatureInPlay feature : game.noticed(index)) {
            FeatureFact fact = factOf(feature);
            if (feature.known()) {
                facts.add(fact);
            }
            if (!feature.axes().ended()) {
                book.tasksOn(feature).forEach(task -> offer(task, feature, fact));
            }
        }
        facts.add(new LocationFact(game.place(index)));
        facts.add(new ActorFact(distance(), game.core().isPresent(), game::holding));
        facts.add(new StandingFact(
                knowledge,
                game.control(index),
                hold.outpost(),
                game.realm().route(index),
                hold.designation(),
                channel -> channels[channel]));
        for (Conclusion conclusion : book.activityRules().conclude(facts)) {
            Offer offer = offers.get(conclusion.subject());
            if (conclusion.verb() == Verb.HIDE) {
                offers.remove(conclusion.subject());
            } else if (offer != null) {
                offer.blockers()
                        .add(book.blocker(
                                conclusion.id(),
                                conclusion
                                        .arguments()
                                        .subList(1, conclusion.arguments().size())));
            }
        }
        return offers.values().stream().map(this::judged).toList();
    }

    /** What {@link #list} showed the rules. */
    List<Object> facts() {
        return List.copyOf(facts);
    }

    private void offer(Task task, @Nullable FeatureInPlay feature, FeatureFact target) {
        Work work = feature == null ? view.work() : feature.view().work();
        Long doneAt = work.doneAt().get(task.id());
        Integer repeatsAfter = task.activity().repeatsAfter();
        int step = feature == null ? -1 : chain.stepOf(task.id());
        if (!knowledge.atLeast(task.activity().listedFrom())
                || (doneAt != null && repeatsAfter == null)
                || !isOpen(task, feature, step)) {
            return;
        }
        double wait =
                doneAt == null || repeatsAfter == null ? 0 : (double) Math.max(0, doneAt + repeatsAfter - game.tick());
        ActivitySource source = sourceOf(task, target);
        OfferFact fact = new OfferFact(
                task,
                book.knowledge(Objects.requireNonNullElse(task.needs().knowledge(), Knowledge.UNKNOWN)),
                source,
                target,
                wait,
                missingDesignations(task, feature));
        Map<String, Double> costs = new LinkedHashMap<>();
        task.costs()
                .forEach((holding, cost) ->
                        costs.put(holding, Math.max(0, Math.ceil(Numbers.stored(book.evaluate(cost, numbers))))));
        Map<String, Double> needs = new HashMap<>(task.needs().holdings());
        costs.forEach((holding, cost) -> needs.merge(holding, cost, Math::max));
        needs.forEach((holding, amount) ->
                facts.add(new NeedFact(fact, holding, book.holdingName(holding), amount, game.holding(holding))));
        facts.add(fact);
        offers.put(
                fact,
                new Offer(
                        task,
                        feature,
                        source,
                        Collections.unmodifiableMap(costs),
                        work.progressOf(task.id()),
                        step + 1,
                        new ArrayList<>()));
    }

    /** A step of the founding belongs to its slot, and nothing else may end a Feature that a step is waiting for. */
    private boolean isOpen(Task task, @Nullable FeatureInPlay feature, int step) {
        if (feature != null && step >= 0) {
            return game.core().isEmpty()
                    && chain.steps().get(step).slot().equals(feature.truth().slot());
        }
        if (feature != null
                && !feature.truth().slot().isEmpty()
                && game.core().isEmpty()
                && chain.awaits(feature)
                && book.after(task, feature).ended()) {
            return false;
        }
        return !isMoot(task, feature);
    }

    /** Whether it is there to raise states, and all of them have been reached. */
    private boolean isMoot(Task task, @Nullable FeatureInPlay feature) {
        boolean raises = false;
        for (Effects effects : task.effects()) {
            if ((effects.knowledge() != null && !knowledge.atLeast(effects.knowledge()))
                    || (effects.control() != null
                            && !hold.gaining(effects.control()).equals(hold))
                    || (effects.designation() != null && !effects.designation().equals(hold.designation()))
                    || (task.activity().repeatsAfter() != null
                            && (effects.goesBeyondStates() || !task.rewards().isEmpty()))) {
                return false;
            }
            raises |= effects.movesFeature()
                    || effects.knowledge() != null
                    || effects.control() != null
                    || effects.designation() != null;
        }
        return raises && (feature == null || book.after(task, feature).equals(feature.axes()));
    }

    private List<String> missingDesignations(Task task, @Nullable FeatureInPlay feature) {
        if (feature == null || !feature.known() || !Objects.equals(task.needs().designation(), true)) {
            return List.of();
        }
        FeaturePlay own = book.playOf(feature);
        String reached = book.after(task, feature).site();
        PlayCatalog.SiteDefinition site =
                book.play().sites().get(reached.isEmpty() && own != null ? own.site() : reached);
        return site == null || site.designations().contains(hold.designation())
                ? List.of()
                : site.designations().stream().map(book::designationName).toList();
    }

    private static ActivitySource sourceOf(Task task, FeatureFact target) {
        if (task.activity().source() != null) {
            return task.activity().source();
        }
        if (target.handle().isEmpty()) {
            return ActivitySource.LOCATION;
        }
        if (target.hostile() && !target.handled()) {
            return ActivitySource.THREAT;
        }
        return target.siteState() == SiteState.NONE ? ActivitySource.FEATURE : ActivitySource.SITE;
    }

    private FeatureFact factOf(FeatureInPlay feature) {
        Axes axes = feature.axes();
        return feature.known()
                ? new FeatureFact(
                        feature.handle(),
                        feature.templateId(),
                        book.templateOf(feature).family(),
                        book.label(feature),
                        axes.discovery(),
                        axes.handling(),
                        axes.site(),
                        axes.siteState(),
                        !axes.active(),
                        book.isHostile(feature))
                : FeatureFact.clue(feature.handle(), axes.discovery());
    }

    private int distance() {
        int actor = game.actorIndex();
        return actor == index ? 0 : Ints.contains(game.indexed().topology().neighbours(index), actor) ? 1 : FAR;
    }

    /** Adds what no rule can lift: the order of the founding, and that nothing is paid that is not held. */
    private Offer judged(Offer offer) {
        List<Blocker> blockers = offer.blockers();
        if (offer.foundingStep() > 0 && offer.foundingStep() > chain.next() + 1) {
            String due = requireNonNull(book.play()
                            .activities()
                            .get(chain.steps().get(chain.next()).activity()))
                    .name();
            blockers.add(book.blocker(EngineBlocker.EARLIER_STEP, offer.foundingStep() - 1, chain.next(), due));
        }
        if (blockers.isEmpty()) {
            offer.costs().forEach((holding, cost) -> {
                if (game.holding(holding) < cost) {
                    blockers.add(
                            book.blocker(EngineBlocker.LACKS, cost, game.holding(holding), book.holdingName(holding)));
                }
            });
        }
        List<Blocker> sorted = ImmutableSortedSet.copyOf(ORDER, blockers).asList();
        return new Offer(
                offer.task(),
                offer.feature(),
                offer.source(),
                offer.costs(),
                offer.progress(),
                offer.foundingStep(),
                sorted);
    }
}
