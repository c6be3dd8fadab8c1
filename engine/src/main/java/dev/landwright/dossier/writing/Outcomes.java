package dev.landwright.dossier.writing;

import com.google.common.collect.Lists;
import dev.landwright.dossier.Activity;
import dev.landwright.expression.Formula;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.ChannelDefinition;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.pack.catalog.play.Modifier;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.play.moves.Channels;
import dev.landwright.play.moves.Forecast;
import dev.landwright.play.moves.Offer;
import dev.landwright.play.moves.Playbook;
import dev.landwright.play.moves.Reading;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists what an activity or a trigger brings, with each amount that follows from what the player knows. */
final class Outcomes {
    private final Playbook book;
    private final Reading reading;
    private final List<Activity.Outcome> all = new ArrayList<>();

    Outcomes(Playbook book, Reading reading) {
        this.book = book;
        this.reading = reading;
    }

    List<Activity.Outcome> of(Effects effects) {
        add(effects);
        return List.copyOf(all);
    }

    List<Activity.Outcome> of(Offer offer) {
        Task task = offer.task();
        FeatureInPlay feature = offer.feature();
        boolean surveyed = feature == null || feature.axes().discovery() == Discovery.SURVEYED;
        if (feature != null) {
            addStates(feature, book.after(task, feature), surveyed);
        }
        (surveyed ? task.effects() : List.of(task.activity().effects())).forEach(this::add);
        if (surveyed) {
            task.rewards().forEach((id, formula) -> {
                Double amount = reading.ifKnown(formula);
                addHolding(id, amount == null ? null : Forecast.reward(amount));
            });
        }
        task.activity().modifiers().forEach(modifier -> add(modifier, true));
        Chain.Link link = offer.link();
        if (link != null && link.founds() && link.isLast()) {
            addState(Activity.Outcome.Kind.FOUNDING, ControlState.CORE);
        }
        return List.copyOf(all);
    }

    private void addStates(FeatureInPlay feature, Axes after, boolean surveyed) {
        if (after.stage() != feature.axes().stage()) {
            addState(Activity.Outcome.Kind.STAGE, after.stage());
        }
        if (!surveyed || after.equals(feature.axes())) {
            return;
        }
        if (after.siteState() != feature.axes().siteState()) {
            add(Activity.Outcome.Kind.SITE, after.siteState().toString(), book.siteName(after.site()), null);
        }
        List<Modifier> now =
                Lists.transform(Channels.ofFeature(book, feature, feature.axes()), Channels.InForce::modifier);
        List<Modifier> then = Lists.transform(Channels.ofFeature(book, feature, after), Channels.InForce::modifier);
        now.stream().filter(modifier -> !then.contains(modifier)).forEach(modifier -> add(modifier, false));
        then.stream().filter(modifier -> !now.contains(modifier)).forEach(modifier -> add(modifier, true));
    }

    private void add(Effects effects) {
        addState(Activity.Outcome.Kind.KNOWLEDGE, effects.knowledge());
        addState(Activity.Outcome.Kind.CONTROL, effects.control());
        if (effects.search() != null || !effects.hints().isEmpty()) {
            addState(Activity.Outcome.Kind.SEARCH, "");
        }
        PlayCatalog.Designation designation = effects.designation() == null
                ? null
                : book.play().designations().get(effects.designation());
        if (designation != null) {
            add(Activity.Outcome.Kind.DESIGNATION, designation.id(), designation.name(), null);
            designation.modifiers().forEach(modifier -> add(modifier, true));
        }
        effects.shifts()
                .forEach((fact, amount) -> add(Activity.Outcome.Kind.FACT, fact, fact, reading.ifKnown(amount)));
        effects.sets().keySet().forEach(fact -> add(Activity.Outcome.Kind.FACT, fact, fact, null));
        effects.gives().forEach((id, amount) -> addHolding(id, reading.ifKnown(amount)));
        effects.assigns().forEach((id, value) -> {
            Double after = reading.ifKnown(value);
            addHolding(id, after == null ? null : Numbers.stored(after - reading.held(id)));
        });
        effects.keeps().values().forEach(kept -> addChannels(kept.add(), kept.times(), ModifierScope.LOCATION, true));
    }

    private void add(Modifier modifier, boolean begins) {
        addChannels(modifier.add(), modifier.times(), modifier.scope(), begins);
    }

    /** A modifier that ends changes its channels by the opposite. */
    private void addChannels(
            Map<String, Formula> adds, Map<String, Formula> factors, ModifierScope scope, boolean begins) {
        for (ChannelDefinition channel : book.channels()) {
            Formula add = adds.get(channel.id());
            Formula times = factors.get(channel.id());
            if (add != null || times != null) {
                Double amount = add == null ? null : reading.ifKnown(add);
                Double factor = times == null ? null : reading.ifKnown(times);
                all.add(new Activity.Outcome(
                        Activity.Outcome.Kind.CHANNEL,
                        channel.id(),
                        channel.name(),
                        amount == null ? null : begins ? amount : 0 - amount,
                        factor == null || (factor == 0 && !begins)
                                ? null
                                : begins ? factor : Numbers.stored(1 / factor),
                        scope));
            }
        }
    }

    private void addHolding(String id, @Nullable Double amount) {
        Holding holding = book.holding(id);
        if (!holding.secret()) {
            add(Activity.Outcome.Kind.REWARD, id, holding.name(), amount);
        }
    }

    private void addState(Activity.Outcome.Kind kind, @Nullable Object state) {
        Activity.Outcome outcome =
                state == null ? null : new Activity.Outcome(kind, state.toString(), state.toString(), null, null, null);
        if (outcome != null && !all.contains(outcome)) {
            all.add(outcome);
        }
    }

    private void add(Activity.Outcome.Kind kind, String id, String name, @Nullable Double amount) {
        all.add(new Activity.Outcome(kind, id, name, amount, null, null));
    }
}
