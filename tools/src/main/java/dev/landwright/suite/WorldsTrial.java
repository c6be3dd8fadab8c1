package dev.landwright.suite;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Multiset;
import dev.landwright.problem.Numbers;
import dev.landwright.suite.format.NumberRange;
import dev.landwright.suite.format.WorldsCase;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs an assertion over seeds, always under the pack's own rules. A seed that gives no world fails every claim. */
record WorldsTrial(WorldsCase written, Censuses censuses) implements Trial {
    private static final int MOST_SEEDS_SHOWN = 5;

    @Override
    public List<Check> run(TestBench bench) {
        WorldsCase.Counts expect = written.expect();
        List<Check> checks = new ArrayList<>();
        if (expect.valid()) {
            checks.add(check("a valid world", world -> world.fault().isEmpty(), Census::fault, ""));
        }
        expect.features()
                .forEach((id, count) -> checks.add(count(
                        id, "", count, Census::features, " && landwright explain out/world.json --feature " + id)));
        expect.families()
                .forEach((id, count) -> checks.add(count(id, "Features of the family ", count, Census::families, "")));
        expect.classes()
                .forEach((id, count) -> checks.add(count(id, "Locations shown as ", count, Census::classes, "")));
        expect.tags().forEach((id, count) -> checks.add(count(id, "Locations tagged ", count, Census::tags, "")));
        return checks;
    }

    private Check count(
            String id, String noun, Node claimed, Function<Census, Multiset<String>> counts, String nextCommand) {
        NumberRange interval = NumberRange.of(claimed);
        return check(
                interval + " " + noun + id,
                world -> world.made() && interval.contains(counts.apply(world).count(id)),
                world -> world.made() ? Integer.toString(counts.apply(world).count(id)) : "no world",
                nextCommand);
    }

    private Check check(String claim, Predicate<Census> holds, Function<Census, String> found, String nextCommand) {
        List<Census> worlds = censuses.of(List.of(written));
        List<Census> misses = worlds.stream().filter(holds.negate()).toList();
        int hits = worlds.size() - misses.size();
        String examples = misses.stream()
                .limit(MOST_SEEDS_SHOWN)
                .map(world -> "; seed " + world.seed() + ": " + found.apply(world))
                .collect(joining());
        return Check.plain(
                100.0 * hits >= written.percent() * worlds.size(),
                claim + " in " + Numbers.text(written.percent()) + "% of " + Numbers.count(worlds.size(), "world"),
                "so in " + hits + " (" + Numbers.text(100.0 * hits / worlds.size()) + "%)" + examples
                        + (misses.size() > MOST_SEEDS_SHOWN
                                ? "; and " + (misses.size() - MOST_SEEDS_SHOWN) + " more"
                                : ""),
                misses.isEmpty()
                        ? ""
                        : "To see one: landwright generate --seed "
                                + misses.get(0).seed()
                                + (written.locations() == null ? "" : " --locations " + written.locations())
                                + nextCommand);
    }
}
