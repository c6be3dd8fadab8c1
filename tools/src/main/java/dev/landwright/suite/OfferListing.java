package dev.landwright.suite;

import static java.util.stream.Collectors.joining;

import dev.landwright.Game;
import dev.landwright.facts.matched.NeedFact;
import dev.landwright.facts.matched.OfferFact;
import dev.landwright.play.Blocker;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Offer;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import dev.landwright.suite.format.Aim;
import dev.landwright.suite.format.OfferClaims;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The activities of one Location at one moment, and claims about them. */
record OfferListing(TestBench bench, GameState game, int location, List<Offer> offers) {

    static OfferListing of(TestBench bench, Game game, String locationId) {
        GameState state = GameState.of(game.playthrough());
        int location = state.indexed().topology().indexOf(locationId);
        return new OfferListing(bench, state, location, state.offers(location));
    }

    /** Of several offers that fit, the least blocked. */
    Optional<Offer> find(String written) {
        Aim aim = Aim.of(written);
        return offers.stream()
                .filter(offer -> offer.task().id().equals(aim.activity()) && fits(aim, offer.handle()))
                .min(Comparator.comparingInt(offer -> offer.blockers().size()));
    }

    private boolean fits(Aim aim, String handle) {
        return aim.feature().isEmpty()
                || game.noticed(location).stream()
                        .anyMatch(feature -> feature.id().equals(aim.feature())
                                && feature.handle().equals(handle));
    }

    void judge(OfferClaims claims, Judge judge) {
        claims.activities().forEach(aim -> available(aim, judge));
        claims.offered()
                .forEach(aim -> judge.truth(
                        find(aim).isPresent(),
                        aim + " is offered",
                        aim + " is not offered",
                        status(aim),
                        () -> inquiry(aim, List.of(), hiding())));
        claims.blockers().forEach((aim, codes) -> codes.forEach(code -> blocked(aim, code, judge)));
    }

    void available(String aim, Judge judge) {
        judge.truth(
                find(aim).filter(offer -> offer.blockers().isEmpty()).isPresent(),
                aim + " can be done",
                aim + " cannot be done",
                status(aim),
                () -> inquiry(aim, List.of(), bench.rules().of(Phase.ACTIVITIES).rules()));
    }

    /** To deny a blocker of what is not offered at all would prove nothing, so that fails too. */
    void blocked(String aim, String code, Judge judge) {
        Optional<Offer> offer = find(aim);
        String ifSo = aim + " is blocked by " + code;
        String ifNot = aim + " is offered, and not blocked by " + code;
        if (offer.isEmpty()) {
            String claim = judge.wanted() ? ifSo : ifNot;
            new Judge(true, judge.checks()).truth(false, claim, status(aim), () -> inquiry(aim, List.of(), hiding()));
        } else {
            judge.truth(
                    offer.get().blockers().stream()
                            .anyMatch(blocker -> blocker.code().equals(code)),
                    ifSo,
                    ifNot,
                    status(aim),
                    () -> inquiry(aim, bench.relevance().concluding(code, Verb.BLOCK), List.of()));
        }
    }

    private String status(String aim) {
        return find(aim)
                .map(offer -> aim
                        + (offer.blockers().isEmpty() ? " can be done" : " is blocked by " + worded(offer.blockers())))
                .orElseGet(() -> aim + " is not offered. On offer: "
                        + (offers.isEmpty()
                                ? "nothing"
                                : offers.stream()
                                        .map(offer -> offer.task().id())
                                        .distinct()
                                        .collect(joining(", "))));
    }

    static String worded(List<Blocker> blockers) {
        return blockers.stream()
                .map(blocker -> blocker.code() + " (" + blocker.text() + ")")
                .collect(joining(", "));
    }

    private List<Rule> hiding() {
        return bench.relevance().stating(Verb.HIDE);
    }

    /** No rule has a say in an activity that its catalog entry keeps off the list. */
    private Inquiry inquiry(String written, List<Rule> supporters, List<Rule> opponents) {
        Aim aim = Aim.of(written);
        Optional<Offer> listed = find(written);
        List<Object> facts = game.offerFacts(location);
        return facts.stream()
                .filter(fact -> fact instanceof OfferFact offer
                        && offer.activity().equals(aim.activity())
                        && (listed.isPresent()
                                ? listed.get().handle().equals(offer.handle())
                                : fits(aim, offer.handle())))
                .findFirst()
                .map(subject -> Inquiry.of(
                        supporters,
                        opponents,
                        Stream.concat(Stream.of(subject), facts.stream().filter(fact -> goesWith(subject, fact)))
                                .toList()))
                .orElse(Inquiry.NONE);
    }

    private static boolean goesWith(Object offer, Object fact) {
        return fact instanceof NeedFact need ? need.offer().equals(offer) : !(fact instanceof OfferFact);
    }
}
