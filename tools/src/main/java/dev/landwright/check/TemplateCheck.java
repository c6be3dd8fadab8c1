package dev.landwright.check;

import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Expression;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Described;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import java.util.List;
import java.util.Objects;

/** Finds the templates that can never be placed, and start conditions that can never be met. */
record TemplateCheck(PartialPack partial, Findings findings) {
    void run() {
        for (FeatureTemplate template : partial.catalog().templates()) {
            boolean disabled = partial.catalogIsSound()
                    && partial.catalog().limitsOf(template).isOff();
            if (template.placedBy() == PlacedBy.HAND && !partial.catalog().isReserved(template.id())) {
                checkPinned(template);
            } else if (!disabled && !partial.isDoubtful(template.id())) {
                checkGate(template);
                checkStep(template);
            }
        }
        StoryProfile.Start start = partial.catalog().story().start();
        if (start != null) {
            start.conditions().values().forEach(this::checkCondition);
        }
    }

    private void checkGate(FeatureTemplate template) {
        String id = template.id();
        List<Rule> gates = partial.concluding(Verb.ALLOW, id);
        if (gates.isEmpty() && !findings.isOwn(template.position())) {
            findings.problem(
                    template.position(),
                    "This mod leaves " + id + " with no gate. Write it another, or remove the template too.");
        } else if (gates.isEmpty()) {
            findings.problem(
                    template.position(),
                    id + " has no gate, so it is never placed. Write a rule that concludes placement.allow($l, \"" + id
                            + "\").");
        } else if (partial.catalogIsSound()) {
            Prover onItsKinds = new Prover(partial, FactType.LOCATION, template.kinds());
            gates.forEach(gate -> checkKinds(gate, template, onItsKinds));
            Claim allowed = partial.concluded(Verb.ALLOW, id);
            if (!onItsKinds.refutes(allowed)
                    && onItsKinds.refutes(Claim.all(allowed, partial.notConcluded(Verb.FORBID, id)))) {
                List<Rule> bans = partial.concluding(Verb.FORBID, id);
                findings.problem(
                        bans.stream()
                                .map(Rule::position)
                                .filter(findings::isOwn)
                                .findFirst()
                                .orElse(template.position()),
                        id + " is never placed: wherever it is allowed, it is forbidden by " + Reasons.listed(bans)
                                + ". To turn a template off, give it budget: 0.");
            }
        }
    }

    private void checkKinds(Rule gate, FeatureTemplate template, Prover onItsKinds) {
        List<Expression> constraints = gate.subject().constraints();
        Claim open = Claim.of(constraints, true);
        if (onItsKinds.refutes(open) && !new Prover(partial, FactType.LOCATION).refutes(open)) {
            List<Expression> core = onItsKinds.core(constraints, some -> Claim.of(some, true));
            String surfaces = core.stream()
                    .flatMap(each -> each.all(Expression.class))
                    .map(part -> partial.catalog().facts().get(part.toString()))
                    .filter(Objects::nonNull)
                    .flatMap(fact -> Reasons.surface(fact).stream())
                    .distinct()
                    .map(sentence -> " " + sentence)
                    .collect(joining());
            findings.problem(
                    core.get(0).position(),
                    Reasons.listed(core) + " can never hold where " + template.id() + " may stand, which is "
                            + Reasons.listed(template.kinds()) + "." + surfaces + " Change this, or its kinds at "
                            + template.position() + ".");
        }
    }

    private void checkPinned(FeatureTemplate template) {
        if (partial.isWhole()
                && partial.catalog().handLines().noneMatch(line -> line.pin().contains(template.id()))) {
            findings.dead(
                    template.position(),
                    template.id() + " stands only where it is pinned, and nothing under byHand pins it.");
        }
    }

    private void checkStep(FeatureTemplate template) {
        if (partial.isWhole()
                && template.placedBy() == PlacedBy.RESERVATION
                && !partial.catalog().isReserved(template.id())) {
            findings.dead(
                    template.position(),
                    template.id()
                            + " only fills reservations, and none lists it. Add it to an anyOf, or take out its placedBy.");
        }
    }

    private void checkCondition(Described condition) {
        String id = condition.id();
        if (partial.concluding(Verb.MEETS, id).isEmpty() && !partial.isDoubtful(id)) {
            findings.problem(
                    condition.position(),
                    "No rule meets the start condition \"" + id
                            + "\", so no world can have a start. Write one that concludes start.meets($l, \"" + id
                            + "\").");
        }
    }
}
