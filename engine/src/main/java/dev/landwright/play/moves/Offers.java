package dev.landwright.play.moves;

import com.google.common.primitives.Ints;
import dev.landwright.facts.matched.ActorFact;
import dev.landwright.facts.matched.FeatureFact;
import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.NeedFact;
import dev.landwright.facts.matched.OfferFact;
import dev.landwright.facts.matched.StandingFact;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.SiteState;
import dev.landwright.play.state.Faction;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Work;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Verb;
import java.util.ArrayList;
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

    private final GameState game;
    private final Playbook book;
    private final int index;
    private final LocationView view;
    private final Knowledge knowledge;
    private final Hold hold;
    private final Chains chains;
    private final Reading reading;
    private final List<Object> facts = new ArrayList<>();
    private final Map<Object, Offer> offers = new LinkedHashMap<>();

    Offers(GameState game, int index) {
        this.game = game;
        this.index = index;
        book = game.book();
        view = game.view(index);
        knowledge = game.knowledge(index);
        hold = game.ownHold(index);
        chains = game.chains();
        reading = new Reading(game, index);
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
        facts.add(new ActorFact(
                distance(), game.core().isPresent(), game.actor().factionId(), place -> game.holdings()[place]));
        facts.add(new StandingFact(
                knowledge,
                game.control(index),
                game.tenure(index),
                game.hold(index).ownerId(),
                hold.outpost(),
                game.realm().route(index),
                game.hold(index).designation(),
                reading::channel));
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
        return offers.values().stream().map(new Refusals(game, index)::addedTo).toList();
    }

    /** What {@link #list} showed the rules. */
    List<Object> facts() {
        return List.copyOf(facts);
    }

    private void offer(Task task, @Nullable FeatureInPlay feature, FeatureFact target) {
        Work work = feature == null ? view.work() : feature.view().work();
        Chain.Link link = book.linkOf(task.id());
        Long doneAt = feature != null && feature.known() && link == null && task.shared()
                ? lastByAnyone(task, feature)
                : work.doneAt().get(task.id());
        Integer repeatsAfter = task.activity().repeatsAfter();

        if (!knowledge.atLeast(task.activity().listedFrom())
                || (doneAt != null && repeatsAfter == null)
                || !isOpen(task, feature, link)) {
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
        Map<String, Double> costs = Forecast.price(task, reading);
        Map<String, Double> needs = new HashMap<>(task.needs().holdings());
        costs.forEach((holding, cost) -> needs.merge(holding, cost, Math::max));
        needs.forEach((holding, amount) ->
                facts.add(new NeedFact(fact, holding, book.holding(holding).name(), amount, game.holding(holding))));
        facts.add(fact);
        offers.put(
                fact,
                new Offer(
                        task,
                        feature,
                        source,
                        costs,
                        work.progressOf(task.id()),
                        link,
                        reading.on(feature),
                        new ArrayList<>()));
    }

    private @Nullable Long lastByAnyone(Task task, FeatureInPlay feature) {
        Long last = null;
        for (Faction faction : game.moment().factions().values()) {
            Long at = faction.view(index)
                    .of(feature.truth())
                    .view()
                    .work()
                    .doneAt()
                    .get(task.id());
            last = last == null || (at != null && at > last) ? at : last;
        }
        return last;
    }

    /** A step belongs to its own Feature, and nothing else may end a Feature that a step is waiting for. */
    private boolean isOpen(Task task, @Nullable FeatureInPlay feature, Chain.@Nullable Link link) {
        if (feature != null && link != null) {
            return chains.lists(link, feature);
        }
        if (feature != null
                && chains.awaits(feature)
                && (book.after(task, feature).ended() || task.effects().stream().anyMatch(Effects::removes))) {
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
                            && !hold.gaining(game.actor().factionId(), effects.control())
                                    .equals(hold))
                    || effects.removes()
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
                        book.isHostile(feature),
                        new Reading(game, index).on(feature).knownData())
                : FeatureFact.clue(feature.handle(), axes.discovery());
    }

    private int distance() {
        int actor = game.actorIndex();
        return actor == index ? 0 : Ints.contains(game.indexed().topology().neighbours(index), actor) ? 1 : FAR;
    }
}
