package dev.landwright.sweep;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import dev.landwright.Game;
import dev.landwright.dossier.Overview;
import dev.landwright.engine.Engine;
import dev.landwright.expression.Formula;
import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.ChannelDefinition;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import dev.landwright.player.AutoPlayer;
import dev.landwright.player.Policy;
import dev.landwright.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a sweep keeps of one game. */
record PlayedGame(PlayReport.GameRow row, Ids activities, Ids holdings, Ids triggers, Ids chains) {
    /** As {@link PlayReport.Use} counts them. */
    record Ids(Set<String> met, Set<String> used) {
        Ids() {
            this(new HashSet<>(), new HashSet<>());
        }
    }

    /** A pack with no endings is played until its founding. */
    static PlayedGame in(World world, Engine landwright, Policy policy, Commands commands) {
        Game start = landwright.newGame(world);
        PlayCatalog play = requireNonNull(landwright.pack().catalog().play());
        AutoPlayer.Until until = play.endings().isEmpty() ? AutoPlayer.Until.FOUNDING : AutoPlayer.Until.ENDING;
        AutoPlayer.Result result = AutoPlayer.play(start, policy, until);
        PlayedGame game = new PlayedGame(
                row(world.seed(), result, commands.play(world.seed(), policy, until)),
                new Ids(),
                new Ids(),
                new Ids(),
                new Ids());
        game.activities.met.addAll(result.offered());
        game.holdings.used.addAll(result.asked());
        start.overview().holdings().stream()
                .filter(each -> each.amount() != 0)
                .forEach(each -> game.holdings.met.add(each.id()));
        game.read(Stream.concat(
                Stream.of(
                        play.knowledge().searchPower(),
                        play.travel().ticksPer100Km(),
                        play.travel().ticksToCross()),
                Stream.concat(
                        play.endings().values().stream().map(PlayCatalog.Ending::when),
                        play.channels().values().stream().map(ChannelDefinition::base))));
        result.steps().forEach(step -> step.events().forEach(event -> game.note(event, world, play)));
        game.holdings.used.retainAll(game.holdings.met);
        return game;
    }

    private void note(Event event, World world, PlayCatalog play) {
        if (event instanceof Event.Completed work) {
            activities.met.add(work.activityId());
            activities.used.add(work.activityId());
            ActivityDefinition activity = requireNonNull(play.activities().get(work.activityId()));
            read(Streams.concat(
                    Stream.of(activity.progress()),
                    activity.costs().values().stream(),
                    activity.rewards().values().stream(),
                    activity.effects().formulas()));
        } else if (event instanceof Event.Triggered fired) {
            triggers.met.add(fired.triggerId());
            triggers.used.add(fired.triggerId());
            Trigger trigger = requireNonNull(play.triggers().get(fired.triggerId()));
            read(Stream.concat(
                    Stream.of(trigger.when(), trigger.chance()),
                    trigger.effects().formulas()));
        } else if (event instanceof Event.HoldingChanged change) {
            holdings.met.add(change.holding());
            if (change.amount() < 0) {
                holdings.used.add(change.holding());
            }
        } else if (event instanceof Event.ChainAdvanced step) {
            chains.met.add(step.chainId());
            if (step.stepsDone() == step.steps()) {
                chains.used.add(step.chainId());
            }
        } else if (event instanceof Event.Arrived arrived
                && !world.location(arrived.locationId()).kind().isLand()) {
            Optional.ofNullable(play.travel().vessel()).ifPresent(holdings.used::add);
        }
    }

    private void read(Stream<Formula> formulas) {
        formulas.flatMap(each -> each.names().stream()).forEach(name -> holdings.used.add(name.name()));
    }

    private static PlayReport.GameRow row(long seed, AutoPlayer.Result result, String command) {
        List<AutoPlayer.MoveMade> steps = result.steps();
        int founding =
                Iterables.indexOf(steps, step -> step.events().stream().anyMatch(Event.Founded.class::isInstance));
        Overview end = result.game().overview();
        Overview.Ending ending = end.ending();
        return new PlayReport.GameRow(
                seed,
                ending == null ? "" : ending.id(),
                ending != null && ending.won(),
                ending == null
                        ? result.stuckOn().stream()
                                .map(Blocker::text)
                                .findFirst()
                                .orElse("")
                        : ending.won() || steps.isEmpty() ? "" : lastBlow(steps.get(steps.size() - 1), ending),
                founding < 0 ? null : founding + 1,
                founding < 0 ? null : steps.get(founding).tick(),
                steps.size(),
                end.tick(),
                command);
    }

    /** What last changed a holding that the defeat hangs on. Empty if that holding is secret. */
    private static String lastBlow(AutoPlayer.MoveMade last, Overview.Ending defeat) {
        String cause = "";
        String acting = last.name();
        for (Event event : last.events()) {
            if (event instanceof Event.Ended) {
                break;
            } else if (event instanceof Event.Triggered fired) {
                acting = fired.triggerId();
            } else if (event instanceof Event.Completed work) {
                acting = work.activityId();
            } else if (event instanceof Event.HoldingChanged change
                    && defeat.terms().stream()
                            .anyMatch(term -> term.met() && term.holding().equals(change.holding()))) {
                cause = acting;
            }
        }
        return cause;
    }
}
