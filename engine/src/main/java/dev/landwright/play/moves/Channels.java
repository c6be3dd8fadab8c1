package dev.landwright.play.moves;

import dev.landwright.expression.Formula;
import dev.landwright.expression.MathFunction;
import dev.landwright.pack.catalog.play.ActivityDefinition;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves channels: the base, plus every addition, times every factor, within the channel's range. */
public final class Channels {
    private static final double[] UNREAD = {};

    /** A modifier that is in force, and what it comes from. */
    record InForce(
            Modifier modifier, String source, @Nullable FeatureInPlay feature) {}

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
        return Numbers.stored(MathFunction.clamp(
                game.book().evaluate(channel.base(), game.facts(index)), channel.min(), channel.max()));
    }

    public static double resolve(ChannelDefinition channel, double base, List<Contribution> contributions) {
        double sum = base;
        double factor = 1;
        for (Contribution each : contributions) {
            if (each.channel().equals(channel.id())) {
                sum += each.add();
                factor *= each.times();
            }
        }
        return Numbers.stored(MathFunction.clamp(sum * factor, channel.min(), channel.max()));
    }

    /** In the order of the channels' ids. */
    static double[] values(GameState game, int index) {
        List<Contribution> contributions = contributions(game, index);
        return game.book().channels().stream()
                .mapToDouble(channel -> resolve(channel, base(game, index, channel), contributions))
                .toArray();
    }

    static List<Contribution> local(GameState game, int index) {
        List<Contribution> local = new ArrayList<>();
        for (InForce each : inForce(game, index)) {
            if (each.modifier().scope() == ModifierScope.LOCATION) {
                local.addAll(evaluate(game, index, each));
            }
        }
        return local;
    }

    static List<InForce> inForce(GameState game, int index) {
        PlayCatalog play = game.book().play();

        List<InForce> found = new ArrayList<>();
        for (FeatureInPlay feature : game.noticed(index)) {
            FeaturePlay own = game.book().playOf(feature);
            PlayCatalog.SiteDefinition site = play.sites().get(feature.axes().site());
            if (own != null && feature.known()) {
                Stream.concat(own.modifiers().stream(), site == null ? Stream.empty() : site.modifiers().stream())
                        .filter(modifier -> modifier.appliesIn(feature.axes().stage()))
                        .forEach(modifier ->
                                found.add(new InForce(modifier, game.book().label(feature), feature)));
            }
        }
        game.view(index).work().doneAt().forEach((id, tick) -> {
            ActivityDefinition activity = play.activities().get(id);
            if (activity != null && (activity.lasts() == null || game.tick() < tick + activity.lasts())) {
                activity.modifiers().forEach(modifier -> found.add(new InForce(modifier, activity.name(), null)));
            }
        });
        PlayCatalog.Designation designation =
                play.designations().get(game.hold(index).designation());
        if (designation != null) {
            designation.modifiers().forEach(modifier -> found.add(new InForce(modifier, designation.name(), null)));
        }
        return found;
    }

    static List<Contribution> evaluate(GameState game, int index, InForce force) {
        Playbook book = game.book();
        Modifier modifier = force.modifier();
        Formula.Subject numbers = book.numbers(game.facts(index), UNREAD, UNREAD, force.feature());
        List<Contribution> lines = new ArrayList<>();
        for (ChannelDefinition channel : book.channels()) {
            Formula add = modifier.add().get(channel.id());
            Formula times = modifier.times().get(channel.id());
            if (add != null || times != null) {
                lines.add(new Contribution(
                        channel.id(),
                        force.source(),
                        game.cell(index).id(),
                        modifier.scope(),
                        add == null ? 0 : Numbers.stored(book.evaluate(add, numbers)),
                        times == null ? 1 : Numbers.stored(book.evaluate(times, numbers))));
            }
        }
        return lines;
    }
}
