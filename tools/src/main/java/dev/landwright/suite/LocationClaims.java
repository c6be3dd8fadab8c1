package dev.landwright.suite;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.select.Gates;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleSet;
import dev.landwright.rules.Verb;
import dev.landwright.suite.format.Claims;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Judges what a case says of its Location's facts, classes, tags, gates and fitness to be the start. */
record LocationClaims(TestBench bench, GivenMap map, Judge judge) {

    void judge(Claims claims) {
        claims.facts()
                .forEach((fact, value) -> judge.number(
                        fact, value, () -> map.facts().get(fact), () -> Inquiry.NONE, () -> workings(fact)));
        if (claims.derivedClass() != null) {
            shownClass(claims.derivedClass());
        }
        claims.classes()
                .forEach(
                        id -> judge.member("class", "classes", id, map.here().classes(), asking(id, Verb.MATCH_CLASS)));
        claims.tags().forEach(id -> judge.member("tag", "tags", id, map.here().tags(), asking(id, Verb.ADD_TAG)));
        if (!claims.gates().isEmpty()) {
            Gates gates = map.gates();
            claims.gates().forEach(id -> gate(bench.catalog().template(id), gates.isOpen(id, 0)));
        }
        claims.start().forEach(this::startCondition);
    }

    private String workings(String fact) {
        FactDefinition definition = requireNonNull(bench.catalog().facts().get(fact));
        return fact + " is " + definition.formula() + " (" + definition.position() + ")"
                + definition.reads().stream()
                        .map(read ->
                                "; " + read + " was " + Numbers.text(map.facts().get(read)))
                        .collect(joining())
                + ".";
    }

    private void shownClass(String id) {
        List<String> classes = map.here().classes();
        int rank = classes.indexOf(id);
        // Where the class matches, every higher one has a say, if only by not matching.
        List<Rule> hiding = bench.catalog().classes().values().stream()
                .sorted(ClassDefinition.SHOWN_FIRST)
                .takeWhile(each -> rank >= 0 && !each.id().equals(id))
                .flatMap(higher -> bench.relevance().concluding(higher.id(), Verb.MATCH_CLASS).stream())
                .toList();
        judge.truth(
                rank == 0,
                id + " is shown",
                id + " is not shown",
                classes.isEmpty()
                        ? "no class"
                        : classes.get(0) + " is shown" + (rank > 0 ? ", since its priority is higher" : ""),
                () -> inquiry(bench.relevance().concluding(id, Verb.MATCH_CLASS), hiding));
    }

    private void gate(FeatureTemplate template, boolean open) {
        String gate = "the gate of " + template.id() + " is ";
        boolean rightKind = template.kinds().contains(map.here().kind());
        judge.truth(
                open,
                gate + "open",
                gate + "closed",
                rightKind
                        ? gate + (open ? "open" : "closed")
                        : "it stands on " + template.kinds() + ", and this is "
                                + map.here().kind(),
                () -> rightKind
                        ? inquiry(
                                bench.relevance().concluding(template.id(), Verb.ALLOW),
                                bench.relevance().concluding(template.id(), Verb.FORBID))
                        : Inquiry.NONE);
    }

    private void startCondition(String id) {
        RuleSet rules = bench.rules().of(Phase.START);
        boolean met = rules.conclude(map.seenBy(rules)).stream()
                .anyMatch(found -> found.id().equals(id));
        String condition = "the start condition " + id + " is ";
        judge.truth(met, condition + "met", condition + "not met", asking(id, Verb.MEETS));
    }

    private Supplier<Inquiry> asking(String id, Verb verb) {
        return () -> inquiry(bench.relevance().concluding(id, verb), List.of());
    }

    private Inquiry inquiry(List<Rule> supporters, List<Rule> opponents) {
        List<Rule> all = Stream.concat(supporters.stream(), opponents.stream()).toList();
        return Inquiry.of(supporters, opponents, map.seenBy(bench.rules().probe(all)));
    }
}
