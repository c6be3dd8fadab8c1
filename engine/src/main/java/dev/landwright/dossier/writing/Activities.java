package dev.landwright.dossier.writing;

import dev.landwright.dossier.Activity;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.catalog.play.Modifier;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.play.ControlState;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Offer;
import dev.landwright.play.moves.Playbook;
import dev.landwright.play.state.FeatureInPlay;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Puts offers in the player's words. */
record Activities(GameState game, int index) {

    List<Activity> list() {
        return game.offers(index).stream().map(this::of).toList();
    }

    private Activity of(Offer offer) {
        Task task = offer.task();
        return new Activity(
                game.cell(index).id(),
                task.id(),
                offer.handle(),
                task.name(),
                task.description(),
                task.activity().family(),
                offer.source(),
                offer.blockers().isEmpty(),
                offer.blockers(),
                amounts(offer.costs()),
                amounts(task.needs().holdings()),
                task.activity().ticks(),
                offer.progress(),
                task.activity().repeatsAfter() != null,
                offer.foundingStep(),
                outcomes(offer));
    }

    private List<Activity.Amount> amounts(Map<String, Double> byHolding) {
        List<Activity.Amount> amounts = new ArrayList<>();
        new TreeMap<>(byHolding)
                .forEach((id, amount) ->
                        amounts.add(new Activity.Amount(id, game.book().holdingName(id), amount)));
        return List.copyOf(amounts);
    }

    private List<Activity.Outcome> outcomes(Offer offer) {
        Playbook book = game.book();
        Task task = offer.task();
        FeatureInPlay feature = offer.feature();
        boolean surveyed = feature == null || feature.axes().discovery() == Discovery.SURVEYED;
        Set<Activity.Outcome> all = new LinkedHashSet<>();
        if (feature != null) {
            addStates(task, feature, surveyed, all);
        }
        for (Effects effects :
                surveyed ? task.effects() : List.of(task.activity().effects())) {
            addState(Activity.Outcome.Kind.KNOWLEDGE, effects.knowledge(), all);
            addState(Activity.Outcome.Kind.CONTROL, effects.control(), all);
            if (effects.search() != null || !effects.hints().isEmpty()) {
                all.add(new Activity.Outcome(Activity.Outcome.Kind.SEARCH, "", ""));
            }
            if (effects.designation() != null) {
                all.add(new Activity.Outcome(
                        Activity.Outcome.Kind.DESIGNATION,
                        effects.designation(),
                        book.designationName(effects.designation())));
            }
            new TreeSet<>(effects.shifts().keySet()).forEach(fact -> addState(Activity.Outcome.Kind.FACT, fact, all));
        }
        if (surveyed) {
            task.rewards()
                    .keySet()
                    .forEach(id ->
                            all.add(new Activity.Outcome(Activity.Outcome.Kind.REWARD, id, book.holdingName(id))));
        }
        for (Modifier modifier : task.activity().modifiers()) {
            book.channels().stream()
                    .filter(channel -> modifier.add().containsKey(channel.id())
                            || modifier.times().containsKey(channel.id()))
                    .forEach(channel ->
                            all.add(new Activity.Outcome(Activity.Outcome.Kind.CHANNEL, channel.id(), channel.name())));
        }
        if (offer.foundingStep() > 0
                && offer.foundingStep() == book.play().foundingSteps().size()) {
            addState(Activity.Outcome.Kind.FOUNDING, ControlState.CORE, all);
        }
        return List.copyOf(all);
    }

    private void addStates(Task task, FeatureInPlay feature, boolean surveyed, Set<Activity.Outcome> all) {
        Axes after = game.book().after(task, feature);
        if (after.stage() != feature.axes().stage()) {
            addState(Activity.Outcome.Kind.STAGE, after.stage(), all);
        }
        if (surveyed && after.siteState() != feature.axes().siteState()) {
            all.add(new Activity.Outcome(
                    Activity.Outcome.Kind.SITE,
                    after.siteState().toString(),
                    game.book().siteName(after.site())));
        }
    }

    private static void addState(Activity.Outcome.Kind kind, @Nullable Object state, Set<Activity.Outcome> all) {
        if (state != null) {
            all.add(new Activity.Outcome(kind, state.toString(), state.toString()));
        }
    }
}
