package dev.landwright.suite;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.play.Blocker;
import dev.landwright.play.Edit;
import dev.landwright.play.Event;
import dev.landwright.play.Route;
import dev.landwright.play.moves.Offer;
import dev.landwright.suite.format.Aim;
import dev.landwright.suite.format.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One step of a scenario, played and judged. */
final class StepRun {
    private final TestBench bench;
    private final Scenario.Step step;
    private final List<Check> checks = new ArrayList<>();
    private final List<Move> moves = new ArrayList<>();
    private Game game;

    StepRun(TestBench bench, Scenario.Step step, Game before) {
        this.bench = bench;
        this.step = step;
        game = before.as(step.as());
        move();
        if (checks.stream().allMatch(Check::passed)) {
            new StepClaims(bench, game, location(), moves, step.expect(), new Judge(true, checks)).run();
            new StepClaims(bench, game, location(), moves, step.deny(), new Judge(false, checks)).run();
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
            keep(game.advance(step.pass()));
        } else if (!step.grant().isEmpty()) {
            settle("the grant", game.edit(Edit.HERE.with("gives", step.grant())));
        } else if (!step.edit().isEmpty()) {
            settle(
                    "the edit",
                    game.edit(step.edit().stream()
                            .map(each -> each.toEdit(step.in()))
                            .toList()));
        }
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
        keep(move.andWait());
    }

    private void keep(Move move) {
        moves.add(move);
        game = move.game();
    }
}
