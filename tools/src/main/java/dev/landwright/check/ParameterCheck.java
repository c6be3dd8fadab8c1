package dev.landwright.check;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.Parameter;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Reads the pack with each parameter in turn at its ends, or at each choice, where a number of the catalogs follows from it. */
record ParameterCheck(PartialPack partial, Problems problems) {
    void run() {
        LoadedPack pack = partial.pack();
        for (Parameter parameter : partial.catalogIsSound() ? pack.parameters() : List.<Parameter>of()) {
            if (pack.ids().isReferenced("parameters", parameter.id())) {
                Collection<Double> values = parameter.choices().isEmpty()
                        ? List.of(parameter.min(), parameter.max())
                        : parameter.choices().values();
                values.stream()
                        .filter(value -> value != parameter.usual())
                        .forEach(value ->
                                tryAt(requireNonNull(pack.catalog().parameters().get(parameter.id()))
                                        .at(value)));
            }
        }
    }

    private void tryAt(Parameter setting) {
        try {
            partial.pack().with(Map.of(setting.id(), setting.value()));
        } catch (ProblemException fault) {
            fault.problems()
                    .forEach(each -> problems.add(new Problem(
                            each.file(),
                            each.line(),
                            each.column(),
                            "Under --set " + setting + ": " + each.message(),
                            each.sourceLine())));
        }
    }
}
