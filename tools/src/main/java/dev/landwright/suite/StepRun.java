package dev.landwright.suite;

import static java.util.Objects.requireNonNull;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.pack.catalog.play.ChannelDefinition;
import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import dev.landwright.play.Route;
import dev.landwright.play.moves.Channels;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Offer;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.suite.format.Aim;
import dev.landwright.suite.format.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** One step of a scenario, played and judged. */
final class StepRun {
    private final TestBench bench;
    private final Scenario.Step step;
    private final List<Check> checks = new ArrayList<>();
    private Game game;

    StepRun(TestBench bench, Scenario.Step step, Game before) {
        this.bench = bench;
        this.step = step;
        game = before;
        move();
        if (checks.stream().allMatch(Check::passed)) {
            judge(step.expect(), new Judge(true, checks));
            judge(step.deny(), new Judge(false, checks));
        }
    }

    Game after() {
        return game;
    }

    List<Check> checks() {
        return checks;
    }

    private String location() {
        return Objects.requireNonNullElse(step.in(), game.here());
    }

    private void move() {
        String activity = step.activity();
        if (activity != null) {
            perform(activity);
        } else if (step.travel() != null) {
            settle("the way to " + step.travel(), game.travel(step.travel(), Route.Preference.QUICKEST));
        } else if (step.pass() != null) {
            game = game.advance(step.pass()).game();
        }
        step.grant()
                .forEach((holding, amount) -> game = game.grant(holding, amount).game());
    }

    /** Every attempt makes at least a hundredth of the progress, so finishing ends. */
    private void perform(String aim) {
        boolean again = true;
        while (again) {
            OfferListing listing = OfferListing.of(bench, game, location());
            Judge judge = new Judge(true, checks);
            Optional<Offer> offer = listing.find(aim);
            if (offer.isPresent() && !step.refused().isEmpty()) {
                step.refused().forEach(code -> listing.blocked(aim, code, judge));
                return;
            }
            if (step.refused().isEmpty()) {
                listing.available(aim, judge);
                if (!checks.stream().allMatch(Check::passed)) {
                    return;
                }
            }
            Move move = game.perform(
                    location(), Aim.of(aim).activity(), offer.map(Offer::handle).orElse(""));
            settle(aim, move);
            again = step.finish() != null
                    && !move.refused()
                    && move.events().stream().noneMatch(Event.Completed.class::isInstance);
        }
    }

    private void settle(String subject, Move move) {
        List<String> codes = move.blockers().stream().map(Blocker::code).toList();
        checks.add(Check.plain(
                step.refused().isEmpty() ? !move.refused() : codes.containsAll(step.refused()),
                subject
                        + (step.refused().isEmpty()
                                ? " is open"
                                : " is blocked by " + String.join(", ", step.refused())),
                subject + (move.refused() ? " is blocked by " + OfferListing.worded(move.blockers()) : " is open"),
                ""));
        game = move.andWait().game();
    }

    private void judge(Scenario.State claims, Judge judge) {
        GameState state = GameState.of(game.playthrough());
        int index = state.indexed().topology().indexOf(location());
        if (!claims.aims().isEmpty()) {
            OfferListing.of(bench, game, location()).judge(claims, judge);
        }
        judge.text("at", claims.at(), game::here);
        judge.text("founded", claims.founded(), game::founded);
        judge.text("knowledge", claims.knowledge(), () -> state.view(index).knowledge());
        judge.text("control", claims.control(), () -> state.control(index));
        claims.holdings().forEach((id, amount) -> judge.number(id, amount, () -> state.holding(id)));
        claims.facts()
                .forEach((id, value) ->
                        judge.number(id, value, () -> state.facts(index).get(id)));
        claims.channels().forEach((id, value) -> judge.number(id, value, () -> channel(state, id, index)));
        claims.tags()
                .forEach(
                        id -> judge.member("tag", "tags", id, state.place(index).tags(), () -> Inquiry.NONE));
        claims.features().forEach((name, claimed) -> {
            FeatureInPlay feature = feature(state, name);
            judge.text(name + " with template", claimed.template(), feature::templateId);
            judge.text(name + " with discovery", claimed.discovery(), feature.axes()::discovery);
            judge.text(name + " with handling", claimed.handling(), feature.axes()::handling);
            judge.text(name + " with siteState", claimed.siteState(), feature.axes()::siteState);
        });
    }

    private static double channel(GameState state, String id, int index) {
        ChannelDefinition channel =
                requireNonNull(state.book().play().channels().get(id));
        return Channels.value(state, index, channel);
    }

    private static FeatureInPlay feature(GameState state, String name) {
        return IntStream.range(0, state.indexed().topology().size())
                .boxed()
                .flatMap(index -> state.features(index).stream())
                .filter(feature -> feature.id().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
