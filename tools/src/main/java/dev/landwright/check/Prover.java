package dev.landwright.check;

import com.google.common.collect.Lists;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Verb;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proves that a claim about one type of fact can never be true, from the ranges and surfaces of facts, the sum of the
 * coverages, and the rules behind classes, tags and gates. What it cannot prove counts as possible, so it raises no false
 * alarm. It does not look into formulas, since a map may supply any fact.
 */
final class Prover {
    /** The types whose classes and tags follow from the very facts that they show. */
    static final Set<FactType> LABELLED = Set.of(FactType.LOCATION, FactType.NEIGHBOUR, FactType.CANDIDATE);

    private static final int MOST_BRANCHES = 2_000;

    /** Enough for a plain contradiction. Steps beyond these come out of what the whole check may spend. */
    private static final int FREE_STEPS = 300;

    private final PartialPack partial;
    private final FactType type;
    private final List<LocationKind> kinds;
    private int branchesLeft;
    private int stepsTaken;

    Prover(PartialPack partial, FactType type) {
        this(partial, type, List.of(LocationKind.values()));
    }

    /** Considers only these kinds of Location. */
    Prover(PartialPack partial, FactType type, List<LocationKind> kinds) {
        this.partial = partial;
        this.type = type;
        this.kinds = kinds;
    }

    boolean refutes(Claim claim) {
        branchesLeft = MOST_BRANCHES;
        stepsTaken = 0;
        if (!type.fields().containsKey("template") || !partial.catalogIsSound()) {
            return refutes(claim, null, kinds);
        }
        return partial.catalog().templates().stream()
                .allMatch(template -> refutes(Claim.all(claim, gate(template)), template, template.kinds()));
    }

    /** A template that has no gate is reported for that, and not again at every rule that names it. */
    private Claim gate(FeatureTemplate template) {
        return type == FactType.CANDIDATE
                        && !partial.concluding(Verb.ALLOW, template.id()).isEmpty()
                ? partial.concluded(Verb.ALLOW, template.id())
                : Claim.TRUE;
    }

    private boolean refutes(Claim claim, @Nullable FeatureTemplate template, List<LocationKind> where) {
        return type.fields().containsKey("land")
                ? where.stream()
                        .noneMatch(kind -> isPossible(List.of(claim), new Hypothesis(partial, type, kind, template)))
                : !isPossible(List.of(claim), new Hypothesis(partial, type, null, template));
    }

    /** Those of some refuted parts that are needed to refute them. */
    <T> List<T> core(List<T> parts, Function<List<T>, Claim> claim) {
        List<T> needed = new ArrayList<>(parts);
        for (T part : Lists.reverse(parts)) {
            List<T> rest = new ArrayList<>(needed);
            rest.remove(part);
            if (refutes(claim.apply(rest))) {
                needed = rest;
            }
        }
        return needed;
    }

    /** Assumes all that must be so, then tries each way of the narrowest choice that is left. */
    private boolean isPossible(List<Claim> claims, Hypothesis hypothesis) {
        Deque<Claim> certain = new ArrayDeque<>(claims);
        List<Claim.Any> choices = new ArrayList<>();
        while (!certain.isEmpty()) {
            if (++stepsTaken > FREE_STEPS && !partial.spendProofStep()) {
                return true;
            }
            Claim next = certain.remove();
            if (next instanceof Claim.Answer answer) {
                certain.addFirst(hypothesis.assume(answer));
            } else if (next instanceof Claim.All all) {
                certain.addAll(all.parts());
            } else if (next instanceof Claim.Any any) {
                if (any.parts().isEmpty()) {
                    return false;
                } else if (any.parts().size() == 1) {
                    certain.addAll(any.parts());
                } else {
                    choices.add(any);
                }
            }
        }
        if (choices.isEmpty() || branchesLeft-- <= 0) {
            return true;
        }
        choices.sort(Comparator.comparingInt(choice -> choice.parts().size()));
        for (Claim way : choices.remove(0).parts()) {
            if (isPossible(Stream.concat(Stream.of(way), choices.stream()).toList(), hypothesis.copy())) {
                return true;
            }
        }
        return false;
    }
}
