package dev.landwright.suite;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import dev.landwright.facts.matched.AnywhereFact;
import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.facts.matched.NearbyFact;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.placement.Score;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placed;
import dev.landwright.placement.select.Preferences;
import dev.landwright.placement.select.Suitability;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import dev.landwright.suite.format.Claims;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Judges what a case says of one template at its Location: its conflicts and its score. */
record CandidateClaims(TestBench bench, GivenMap map, Judge judge, FeatureTemplate template, int startHops) {

    void judge(Claims claims) {
        claims.conflicts().forEach(this::conflict);
        Supplier<Preferences.Leaning> verdict = Suppliers.memoize(this::verdict);
        judge.number(
                "synergy", claims.synergy(), () -> verdict.get().synergy(), () -> preferences(Verb.FAVOUR), this::mute);
        judge.number("bias", claims.bias(), () -> verdict.get().bias(), () -> preferences(Verb.BIAS), () -> "");
        judge.number(
                "suitability",
                claims.suitability(),
                () -> suitability().of(map.facts()),
                () -> Inquiry.NONE,
                this::shares);
        judge.number(
                "score",
                claims.score(),
                () -> score(verdict.get()).total(),
                () -> preferences(Verb.FAVOUR, Verb.BIAS),
                () -> factors(score(verdict.get())));
    }

    private String mute() {
        return Preferences.whyMute(bench.preferences().get().mute(template.id(), 0, map.board()));
    }

    private Suitability suitability() {
        return new Suitability(template, bench.catalog(), map.facts().table());
    }

    private String shares() {
        if (template.weights().isEmpty()) {
            return template.id() + " has no weights, so every Location suits it.";
        }
        return suitability().shares(map.facts()).entrySet().stream()
                .map(share -> share.getKey() + " adds " + Numbers.text(share.getValue()))
                .collect(joining(", ", "", "."));
    }

    private Score score(Preferences.Leaning verdict) {
        double gate = map.gates().isOpen(template.id(), 0) ? 1 : 0;
        return new Score(
                gate, suitability().of(map.facts()), 1, 1, 1, verdict.bias() * verdict.synergy(), verdict.synergy());
    }

    private static String factors(Score score) {
        return "That is a gate of " + Numbers.text(score.hardGate()) + " x a suitability of "
                + Numbers.text(score.suitability()) + " x " + Numbers.text(score.storyBias())
                + " for bias and synergy.";
    }

    private CandidateFact candidate() {
        return new CandidateFact(template, map.here(), startHops, map.dataOf(template, 0));
    }

    private Preferences.Leaning verdict() {
        Preferences preferences = bench.preferences().get();
        return preferences
                .judge(List.of(preferences.ask(candidate(), 0, map.board())))
                .get(0);
    }

    /** The rules are traced on the Features out of their reach too, so that a miss can say how far off it was. */
    private Inquiry preferences(Verb... verbs) {
        List<Board.Near> nearby = map.board().within(0, Integer.MAX_VALUE).stream()
                .filter(near -> near.feature().givesSynergy())
                .toList();
        return inquiry(
                bench.relevance().stating(verbs),
                List.of(Preferences.factsOf(new Preferences.Question(candidate(), nearby))));
    }

    private void conflict(String name) {
        Board board = map.board();
        Placed other = board.all().stream()
                .filter(each -> each.id().equals(name))
                .findFirst()
                .orElseThrow();
        boolean apart = bench.conflicts().get().serveDifferentStarts(template, 0, other, board);
        judge.truth(
                bench.conflicts().get().against(template, 0, board, map::alongRoad).stream()
                        .anyMatch(conflict -> conflict.featureId().equals(name)),
                template.id() + " conflicts with " + name,
                template.id() + " does not conflict with " + name,
                () -> inquiry(
                        bench.rules().of(Phase.CONFLICTS).rules(),
                        List.of(
                                meeting(template, 0, other.template(), name, other.location(), apart),
                                meeting(
                                        other.template(),
                                        other.location(),
                                        template,
                                        "the candidate",
                                        other.location(),
                                        apart))));
    }

    private List<Object> meeting(
            FeatureTemplate subject, int at, FeatureTemplate other, String otherId, int hops, boolean apart) {
        Map<String, Object> data = map.dataOf(other, hops - at);
        CandidateFact candidate =
                new CandidateFact(subject, map.alongRoad(at), Measure.MOST_HOPS, map.dataOf(subject, at));
        return List.of(
                candidate,
                new NearbyFact(candidate, other, data, otherId, hops),
                new AnywhereFact(candidate, other, data, otherId, apart));
    }

    private Inquiry inquiry(List<Rule> rules, List<List<Object>> views) {
        return new Inquiry(
                rules,
                List.of(),
                views,
                (rule, subject) -> bench.relevance().admits(rule, ((CandidateFact) subject).template()));
    }
}
