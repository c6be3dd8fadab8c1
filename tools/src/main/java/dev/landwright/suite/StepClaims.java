package dev.landwright.suite;

import static java.util.Objects.requireNonNull;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.play.Contribution;
import dev.landwright.play.Event;
import dev.landwright.play.Route;
import dev.landwright.play.Signal;
import dev.landwright.play.moves.Channels;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Offer;
import dev.landwright.player.DossierText;
import dev.landwright.suite.format.GameClaims;
import dev.landwright.suite.format.NumberRange;
import dev.landwright.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges what one step expects or denies, of the game after it and of the moves that it made. */
record StepClaims(TestBench bench, Game game, String location, List<Move> moves, GameClaims claims, Judge judge) {
    void run() {
        GameState state = GameState.of(game.playthrough());
        if (!claims.aims().isEmpty()) {
            OfferListing.of(bench, game, location).judge(claims, judge);
        }
        claims.terms().forEach(this::judgeTerms);
        judgeFaction(state);
        judgeMoves();
        judgeLocation(state, state.indexed().topology().indexOf(location));
        claims.features().forEach((name, claimed) -> judgeFeature(state, name, claimed));
    }

    private void judgeFaction(GameState state) {
        judge.text("at", claims.at(), game::here);
        judge.text("founded", claims.founded(), game::founded);
        judge.text(
                "ending",
                claims.ending(),
                () -> state.ending().map(PlayCatalog.Ending::id).orElse("none"));
        claims.holdings().forEach((id, amount) -> judge.number(id, amount, () -> state.holding(id)));
        claims.chains()
                .forEach((id, steps) -> judge.number(
                        id + " at step",
                        steps,
                        () -> state.chains()
                                .stepsDone(requireNonNull(
                                        state.book().play().chains().get(id)))));
        claims.routes().forEach((to, claimed) -> {
            Route route = game.route(to, Route.Preference.QUICKEST);
            boolean known = !route.locationIds().isEmpty() || route.blockers().isEmpty();
            shown(
                    "ticks to " + to,
                    claimed.ticks(),
                    Optional.of((double) route.ticks()).filter(ticks -> known));
            judge.text("the way to " + to, claimed.way().isEmpty() ? null : claimed.way(), route::locationIds);
        });
    }

    private void judgeMoves() {
        List<Event> events =
                moves.stream().flatMap(move -> move.events().stream()).toList();
        members("event", claims.events(), events.stream().map(Event::type));
        members(
                "trigger",
                claims.fired(),
                events.stream()
                        .flatMap(event -> event instanceof Event.Triggered fired
                                ? Stream.of(fired.triggerId())
                                : Stream.empty()));
        List<Signal> sent =
                moves.stream().flatMap(move -> move.signals().stream()).toList();
        claims.signals().forEach((id, values) -> {
            if (values.isEmpty()) {
                members("signal", List.of(id), sent.stream().map(Signal::signalId));
            }
            values.forEach((name, value) -> shown(
                    id + " with " + name,
                    value,
                    sent.stream()
                            .filter(each -> each.signalId().equals(id))
                            .findFirst()
                            .map(each -> each.values().get(name))));
        });
    }

    private void judgeLocation(GameState state, int index) {
        judge.text("knowledge", claims.knowledge(), () -> state.view(index).knowledge());
        judge.text("control", claims.control(), () -> state.control(index));
        judge.text("owner", claims.owner(), () -> state.ownerId(location).orElse("nobody"));
        claims.facts()
                .forEach((id, value) ->
                        judge.number(id, value, () -> state.facts(index).get(id)));
        judge.number(
                "coverage",
                claims.coverage(),
                () -> bench.catalog().facts().values().stream()
                        .filter(FactDefinition::coverage)
                        .mapToDouble(fact -> state.facts(index).get(fact.id()))
                        .sum());
        claims.channels()
                .forEach((id, value) -> judge.number(
                        id,
                        value,
                        () -> Channels.value(
                                state,
                                index,
                                requireNonNull(state.book().play().channels().get(id)))));
        if (!claims.modifiers().isEmpty()) {
            members(
                    "modifier",
                    claims.modifiers(),
                    Channels.contributions(state, index).stream().map(Contribution::id));
        }
        claims.tags()
                .forEach(
                        id -> judge.member("tag", "tags", id, state.place(index).tags(), () -> Inquiry.NONE));
        claims.templates()
                .forEach((id, count) -> judge.number(id, count, () -> (double) state.features(index).stream()
                        .filter(each -> each.templateId().equals(id))
                        .count()));
        for (String words : claims.shows()) {
            String dossier = new DossierText(Translation.NONE).whole(game.dossier(location));
            judge.truth(
                    oneLine(dossier).contains(oneLine(words)),
                    "the dossier shows \"" + words + "\"",
                    "the dossier does not show \"" + words + "\"",
                    dossier.strip(),
                    () -> Inquiry.NONE);
        }
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\s+", " ");
    }

    private void judgeFeature(GameState state, String name, GameClaims.OfFeature claimed) {
        IntStream.range(0, state.indexed().topology().size())
                .boxed()
                .flatMap(index -> state.features(index).stream())
                .filter(feature -> feature.id().equals(name))
                .findFirst()
                .ifPresentOrElse(
                        feature -> {
                            judge.text(name + " with template", claimed.template(), feature::templateId);
                            judge.text(name + " with discovery", claimed.discovery(), feature.axes()::discovery);
                            judge.text(name + " with handling", claimed.handling(), feature.axes()::handling);
                            judge.text(name + " with siteState", claimed.siteState(), feature.axes()::siteState);
                        },
                        () -> judge.checks().add(Check.plain(false, name + " is there", name + " was removed", "")));
    }

    /** To deny a term of what is not offered at all would prove nothing, so that fails too. */
    private void judgeTerms(String aim, GameClaims.Terms claimed) {
        Offer offer = OfferListing.of(bench, game, location).find(aim).orElse(null);
        if (offer == null) {
            judge.checks().add(Check.plain(false, aim + " is offered", aim + " is not offered", ""));
            return;
        }
        Activity activity = game.activities(location).stream()
                .filter(each -> each.activityId().equals(offer.task().id())
                        && each.handle().equals(offer.handle()))
                .findFirst()
                .orElseThrow();
        shown(
                aim + " with attempts",
                claimed.attempts(),
                Optional.ofNullable(activity.attempts()).map(Integer::doubleValue));
        paid(aim + " costs ", claimed.costs(), activity.costs());
        paid(aim + " costs in all ", claimed.price(), activity.totalCosts());
        claimed.amounts()
                .forEach((id, amount) -> shown(
                        aim + " adds " + id,
                        amount,
                        activity.outcomes().stream()
                                .filter(outcome -> outcome.id().equals(id))
                                .map(Activity.Outcome::amount)
                                .filter(Objects::nonNull)
                                .reduce(Double::sum)));
    }

    private void paid(String label, Map<String, Node> claimed, @Nullable List<Activity.Amount> told) {
        claimed.forEach((id, amount) -> shown(
                label + id,
                amount,
                Optional.ofNullable(told)
                        .map(all -> all.stream()
                                .filter(each -> each.holding().equals(id))
                                .mapToDouble(Activity.Amount::amount)
                                .sum())));
    }

    /** A number that is not there is in no range. */
    private void shown(String label, @Nullable Node claimed, Optional<Double> actual) {
        if (actual.isPresent()) {
            judge.number(label, claimed, actual::get);
        } else if (claimed != null) {
            judge.checks()
                    .add(Check.plain(
                            !judge.wanted(), label + " " + NumberRange.of(claimed), "no such number is given", ""));
        }
    }

    private void members(String noun, List<String> claimed, Stream<String> actual) {
        List<String> found = actual.distinct().toList();
        claimed.forEach(id -> judge.member(noun, noun + "s", id, found, () -> Inquiry.NONE));
    }
}
