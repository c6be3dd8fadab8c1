package dev.landwright.dossier.writing;

import com.google.common.collect.Maps;
import dev.landwright.dossier.Activity;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.play.moves.Firing;
import dev.landwright.play.moves.Forecast;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Offer;
import dev.landwright.play.state.FeatureInPlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Puts offers in the player's words. */
record Activities(GameState game, int index) {

    List<Activity> list() {
        return game.offers(index).stream().map(this::of).toList();
    }

    private Activity of(Offer offer) {
        Task task = offer.task();
        Forecast forecast = Forecast.of(offer);
        Chain.Link link = offer.link();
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
                forecast.attempts(),
                forecast.costs() == null ? null : amounts(forecast.costs()),
                amounts(task.needs().holdings()),
                amounts(Maps.filterKeys(
                        task.activity().trains(), id -> !game.book().holding(id).secret())),
                task.activity().ticks(),
                offer.progress(),
                task.activity().repeatsAfter() != null,
                link != null && link.founds() ? link.index() + 1 : 0,
                link == null ? null : link.chain().id(),
                new Outcomes(game.book(), forecast.last()).of(offer),
                risks(offer));
    }

    private List<Activity.Amount> amounts(Map<String, Double> byHolding) {
        List<Activity.Amount> amounts = new ArrayList<>();
        new TreeMap<>(byHolding)
                .forEach((id, amount) -> amounts.add(
                        new Activity.Amount(id, game.book().holding(id).name(), amount)));
        return List.copyOf(amounts);
    }

    private List<Activity.Risk> risks(Offer offer) {
        List<Activity.Risk> risks = new ArrayList<>();
        for (Trigger trigger : game.book().triggers()) {
            if (trigger.firesDuring(offer.task().activity())) {
                Firing.possible(game, trigger, index, offer.feature(), offer.reading())
                        .forEach(firing -> riskOf(firing).ifPresent(risks::add));
            }
        }
        return List.copyOf(risks);
    }

    /** Empty if it comes from what is not discovered, or is known not to fire. */
    private Optional<Activity.Risk> riskOf(Firing firing) {
        Trigger trigger = firing.trigger();
        FeatureInPlay source = firing.source();
        if (source != null && !source.known()) {
            return Optional.empty();
        }
        Double when = firing.reading().ifKnown(trigger.when());
        Double chance = firing.reading().ifKnown(trigger.chance());
        if ((when != null && when <= 0) || (chance != null && chance <= 0)) {
            return Optional.empty();
        }
        return Optional.of(new Activity.Risk(
                trigger.id(),
                trigger.name(),
                source == null ? "" : source.handle(),
                when == null || chance == null ? null : Math.min(1, chance),
                trigger.spoils(),
                new Outcomes(game.book(), firing.reading()).of(trigger.effects())));
    }
}
