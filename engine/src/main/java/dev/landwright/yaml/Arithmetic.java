package dev.landwright.yaml;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Works out a number that is written as arithmetic over the pack's parameters, such as {@code 18 / abundance}. */
record Arithmetic(String key, Ids ids, Position at) {
    private static final Pattern WORD = Pattern.compile("[A-Za-z]\\w*");

    /** Empty unless the text names a parameter. Throws a {@link ProblemException} at the value if it is at fault. */
    Optional<Double> valueOf(String text) {
        if (namedIn(text).isEmpty()) {
            return Optional.empty();
        }
        try {
            Formula formula = ScalarReader.parse(new SourceFile(key, text), 0, text.length());
            Problems faults = new Problems();
            formula.check(faults);
            faults.throwIfAny();
            for (Expression part : Iterables.concat(formula.partsBeyondArithmetic(), formula.names())) {
                if (!ids.parameters().containsKey(part.toString())) {
                    throw new ProblemException(key
                            + " is one number for the whole world, so it can read parameters but not " + part + "."
                            + Suggestions.hint(part.toString(), ids.parameters().keySet()));
                }
            }
            formula.names().forEach(name -> ids.noteInNumber(name.name()));
            return Optional.of(
                    formula.evaluate(name -> requireNonNull(ids.parameters().get(name))));
        } catch (ProblemException fault) {
            throw new ProblemException(at.problem(fault.problems().get(0).message()));
        }
    }

    /** The parameters that it names, with their values, as in "abundance=0.5". */
    List<String> namedIn(String text) {
        return WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .filter(ids.parameters()::containsKey)
                .map(name -> name + "="
                        + Numbers.exact(requireNonNull(ids.parameters().get(name))))
                .toList();
    }

    /** For text that is no number and names no parameter. */
    String hintFor(String text) {
        return WORD.matcher(text)
                .results()
                .flatMap(word ->
                        Suggestions.nearest(word.group(), ids.parameters().keySet()).stream())
                .findFirst()
                .map(name -> " Did you mean the parameter \"" + name + "\"?")
                .orElse("");
    }
}
