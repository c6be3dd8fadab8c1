package dev.landwright.suite;

import com.google.common.collect.Maps;
import dev.landwright.suite.Tally.Kind;
import dev.landwright.suite.format.NumberRange;
import dev.landwright.suite.format.WorldClaims;
import dev.landwright.sweep.Spread;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Judges the claims that are about how worlds differ from one another. */
record WorldComparison(List<Tally> worlds, List<String> templates) {
    private static final int MOST_NAMED = 12;

    List<Check> judge(WorldClaims expect) {
        List<Check> checks = new ArrayList<>();
        if (expect.constant() != null) {
            List<String> constant = templates.stream()
                    .filter(id -> DoubleStream.of(figures(Kind.TEMPLATE, id))
                                    .distinct()
                                    .count()
                            == 1)
                    .toList();
            checks.add(check(
                    "templates with the same count in every world", expect.constant(), constant.size(), constant));
        }
        if (expect.correlation() != null) {
            Map<String, Double> each = Maps.toMap(
                    templates, id -> Spread.correlation(figures(Kind.SUITING, id), figures(Kind.TEMPLATE, id)));
            checks.add(check(
                    "as the correlation of count with suitable land",
                    expect.correlation(),
                    Spread.of(each.values().stream().mapToDouble(Double::doubleValue))
                            .median(),
                    each.entrySet().stream()
                            .sorted(Map.Entry.comparingByValue())
                            .map(entry -> entry.getKey() + " " + Numbers.text(entry.getValue()))
                            .toList()));
        }
        return checks;
    }

    private double[] figures(Kind kind, String template) {
        return worlds.stream()
                .mapToDouble(world -> world.figure(kind.of(template), false))
                .toArray();
    }

    private Check check(String noun, Node claimed, double found, List<String> details) {
        NumberRange wanted = NumberRange.of(claimed);
        Optional<Tally> unmade =
                worlds.stream().filter(world -> world.counts() == null).findFirst();
        return Check.plain(
                unmade.isEmpty() && wanted.contains(found),
                wanted + " " + noun,
                unmade.map(world -> world.label() + ": no world")
                        .orElse(Numbers.text(found)
                                + (details.isEmpty() ? "" : ": " + Words.firstFew(details, MOST_NAMED))),
                "");
    }
}
