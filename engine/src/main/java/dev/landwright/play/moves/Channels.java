package dev.landwright.play.moves;

import dev.landwright.expression.Formula;
import dev.landwright.expression.MathFunction;
import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.ChannelDefinition;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Modifier;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.play.Contribution;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves channels: the base, plus every addition, times every factor, within the channel's range. */
public final class Channels {

    /** A modifier that is in force, and what it comes from. */
    public record InForce(
            String id,
            Modifier modifier,
            String source,
            @Nullable FeatureInPlay feature) {}

    private Channels() {}

    /** What is added to a Location's channels, its own modifiers first. Only discovered Features take part. */
    public static List<Contribution> contributions(GameState game, int index) {
        List<Contribution> all = local(game, index);
        all.addAll(game.realm().promotedTo(index));
        return all;
    }

    /** What one discovered Feature does now, here and further off. */
    public static List<Contribution> of(GameState game, int index, FeatureInPlay feature) {
        return inForce(game, index).stream()
                .filter(each -> feature.equals(each.feature())
                        && (each.modifier().via() == null || game.realm().promotes(index, each)))
                .flatMap(each -> evaluate(game, index, each).stream())
                .toList();
    }

    /** With every modifier that applies there. */
    public static double value(GameState game, int index, ChannelDefinition channel) {
        return resolve(channel, base(game, index, channel), contributions(game, index));
    }

    public static double base(GameState game, int index, ChannelDefinition channel) {
        return Numbers.stored(
                MathFunction.clamp(new Reading(game, index).of(channel.base()), channel.min(), channel.max()));
    }

    public static double resolve(ChannelDefinition channel, double base, List<Contribution> contributions) {
        return MathFunction.clamp(uncapped(channel, base, contributions), channel.min(), channel.max());
    }

    /** Before the channel's range applies. */
    public static double uncapped(ChannelDefinition channel, double base, List<Contribution> contributions) {
        double sum = base;
        double factor = 1;
        for (Contribution each : contributions) {
            if (each.channel().equals(channel.id())) {
                sum += each.add();
                factor *= each.times();
            }
        }
        return Numbers.stored(sum * factor);
    }

    /** In the order of the channels' ids. */
    static List<Double> values(GameState game, int index) {
        List<Contribution> contributions = contributions(game, index);
        return game.book().channels().stream()
                .map(channel -> resolve(channel, base(game, index, channel), contributions))
                .toList();
    }

    static List<Contribution> local(GameState game, int index) {
        List<Contribution> local = new ArrayList<>();
        for (InForce each : inForce(game, index)) {
            if (each.modifier().scope() == ModifierScope.LOCATION) {
                local.addAll(evaluate(game, index, each));
            }
        }
        game.truth(index).modifiers().forEach((key, kept) -> {
            for (ChannelDefinition channel : game.book().channels()) {
                if (kept.add().containsKey(channel.id()) || kept.times().containsKey(channel.id())) {
                    local.add(new Contribution(
                            key,
                            channel.id(),
                            kept.name(),
                            game.cell(index).id(),
                            ModifierScope.LOCATION,
                            kept.add().getOrDefault(channel.id(), 0.0),
                            kept.times().getOrDefault(channel.id(), 1.0)));
                }
            }
        });
        return local;
    }

    /** The modifiers of a discovered Feature and of its Site, were it in this state. */
    public static List<InForce> ofFeature(Playbook book, FeatureInPlay feature, Axes axes) {
        FeaturePlay own = book.playOf(feature);
        PlayCatalog.SiteDefinition site = book.play().sites().get(axes.site());
        List<InForce> found = new ArrayList<>();
        if (own != null) {
            found.addAll(numbered(own.id(), own.modifiers(), book.label(feature), feature));
        }
        if (site != null) {
            found.addAll(numbered(site.id(), site.modifiers(), site.name(), feature));
        }
        found.removeIf(each -> !each.modifier().appliesIn(axes.stage()));
        return found;
    }

    private static List<InForce> numbered(
            String ownerId, List<Modifier> modifiers, String source, @Nullable FeatureInPlay feature) {
        List<InForce> all = new ArrayList<>();
        for (Modifier modifier : modifiers) {
            all.add(new InForce(
                    modifier.id() != null ? modifier.id() : ownerId + "." + (all.size() + 1),
                    modifier,
                    source,
                    feature));
        }
        return all;
    }

    static List<InForce> inForce(GameState game, int index) {
        PlayCatalog play = game.book().play();

        List<InForce> found = new ArrayList<>();
        for (FeatureInPlay feature : game.noticed(index)) {
            if (feature.known()) {
                found.addAll(ofFeature(game.book(), feature, feature.axes()));
            }
        }
        game.view(index).work().doneAt().forEach((id, tick) -> {
            ActivityDefinition activity = play.activities().get(id);
            if (activity != null && (activity.lasts() == null || game.tick() < tick + activity.lasts())) {
                found.addAll(numbered(id, activity.modifiers(), activity.name(), null));
            }
        });
        PlayCatalog.Designation designation =
                play.designations().get(game.hold(index).designation());
        if (designation != null) {
            found.addAll(numbered(designation.id(), designation.modifiers(), designation.name(), null));
        }
        return found;
    }

    static List<Contribution> evaluate(GameState game, int index, InForce force) {
        Playbook book = game.book();
        Modifier modifier = force.modifier();
        Reading reading = new Reading(game, index).on(force.feature());
        List<Contribution> lines = new ArrayList<>();
        for (ChannelDefinition channel : book.channels()) {
            Formula add = modifier.add().get(channel.id());
            Formula times = modifier.times().get(channel.id());
            if (add != null || times != null) {
                lines.add(new Contribution(
                        force.id(),
                        channel.id(),
                        force.source(),
                        game.cell(index).id(),
                        modifier.scope(),
                        add == null ? 0 : Numbers.stored(reading.of(add)),
                        times == null ? 1 : Numbers.stored(reading.of(times))));
            }
        }
        return lines;
    }
}
