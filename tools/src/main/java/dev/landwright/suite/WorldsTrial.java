package dev.landwright.suite;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.suite.Tally.Kind;
import dev.landwright.suite.format.NumberRange;
import dev.landwright.suite.format.Settings;
import dev.landwright.suite.format.WorldClaims;
import dev.landwright.suite.format.WorldsCase;
import dev.landwright.sweep.Commands;
import dev.landwright.text.PlanOptions;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs an assertion over seeds, always under the pack's own rules. A seed that gives no world fails every claim. */
record WorldsTrial(WorldsCase written, Censuses censuses) implements Trial {
    private static final int MOST_SHOWN = 5;

    /** {@code found} is what to say of it if it is at fault; {@code holds} is null where there was nothing to judge. */
    private record Sighting(
            long seed, String found, @Nullable Boolean holds) {}

    @Override
    public List<Check> run(TestBench bench) {
        WorldClaims expect = written.expect();
        List<Census> worlds = censuses.of(List.of(written));
        List<Tally> each =
                worlds.stream().flatMap(world -> world.of(written).stream()).toList();
        List<Tally> tallies = written.pooled() ? List.of(Tally.pooled(each)) : each;
        List<String> templates = written.of().in(bench.catalog());
        List<Check> checks = new ArrayList<>();
        if (expect.valid()) {
            List<Sighting> faults = Lists.transform(
                    worlds,
                    world -> new Sighting(
                            world.seed(),
                            "seed " + world.seed() + ": " + world.fault(),
                            world.fault().isEmpty()));
            checks.add(check("a valid world", faults, "world", ""));
        }
        Claimant claim = (item, noun, claimed) -> {
            if (claimed != null) {
                checks.add(count(item, noun, claimed, tallies));
            }
        };
        expect.features().forEach((id, count) -> claim.of(Kind.TEMPLATE.of(id), id, count));
        expect.parts().forEach((id, count) -> claim.of(Kind.PARTS.of(id), "parts of " + id, count));
        templates.forEach(id -> claim.of(Kind.TEMPLATE.of(id), id, expect.eachTemplate()));
        expect.families().forEach((id, count) -> claim.of(Kind.FAMILY.of(id), "Features of the family " + id, count));
        claim.of(Kind.FEATURES.all(), "Features", expect.total());
        expect.classes().forEach((id, count) -> claim.of(Kind.CLASS.of(id), "Locations shown as " + id, count));
        expect.tags().forEach((id, count) -> claim.of(Kind.TAG.of(id), "Locations tagged " + id, count));
        expect.capacities()
                .forEach((room, count) -> claim.of(Kind.OF_CAPACITY.of(room), "Locations of capacity " + room, count));
        claim.of(Kind.OCCUPIED.all(), "Locations with a Feature", expect.occupied());
        claim.of(Kind.LOCATIONS.all(), "Locations", expect.locations());
        claim.of(Kind.PROVINCES.all(), "Provinces", expect.provinces());
        claim.of(Kind.STARTS.all(), "starts", expect.starts());
        expect.fairness().forEach((id, percent) -> claim.of(Kind.FAIRNESS.of(id), "fairness in " + id, percent));
        claim.of(Kind.MISFITS.all(), "hand edits that do not fit", expect.misfits());
        checks.addAll(new WorldComparison(tallies, templates).judge(expect));
        return checks;
    }

    private interface Claimant {
        void of(Tally.Item item, String noun, @Nullable Node claimed);
    }

    private Check count(Tally.Item item, String noun, Node claimed, List<Tally> tallies) {
        NumberRange wanted = NumberRange.of(WorldClaims.bare(claimed));
        boolean share = WorldClaims.isShare(claimed) || item.kind() == Kind.FAIRNESS;
        String unit = share ? "%" : "";
        List<Sighting> sightings = Lists.transform(tallies, tally -> {
            double figure = tally.figure(item, share);
            return Double.isNaN(figure)
                    ? new Sighting(
                            tally.seed(),
                            tally.label() + (tally.counts() == null ? ": no world" : ": a share of nothing"),
                            null)
                    : new Sighting(
                            tally.seed(), tally.label() + ": " + Numbers.text(figure) + unit, wanted.contains(figure));
        });
        String claim = wanted + unit + " " + (share && item.kind() == Kind.FEATURES ? "of the capacity filled" : noun);
        if (written.pooled()) {
            Sighting sum = sightings.get(0);
            return Check.plain(
                    Boolean.TRUE.equals(sum.holds()),
                    claim + " in " + Numbers.count(written.eachSeed().size(), "world") + " together",
                    sum.found(),
                    "");
        }
        return check(claim, sightings, written.per().noun(), item.kind() == Kind.TEMPLATE ? item.id() : "");
    }

    private Check check(String claim, List<Sighting> all, String noun, String template) {
        NumberRange wanted = written.wantedPercent();
        long hits =
                all.stream().filter(each -> Boolean.TRUE.equals(each.holds())).count();
        double percent = all.isEmpty() ? 0 : 100.0 * hits / all.size();
        // Where a claim should fail in some worlds, one that was never made must not pass for such a world.
        boolean tooMany =
                wanted.most() < 100 && (percent > wanted.most() || all.stream().anyMatch(each -> each.holds() == null));
        List<Sighting> atFault = all.stream()
                .filter(each -> each.holds() == null || each.holds() == tooMany)
                .toList();
        String examples = atFault.stream()
                        .limit(MOST_SHOWN)
                        .map(each -> "; " + each.found())
                        .collect(joining())
                + (atFault.size() > MOST_SHOWN ? "; and " + (atFault.size() - MOST_SHOWN) + " more" : "");
        return Check.plain(
                !all.isEmpty() && !tooMany && wanted.contains(percent),
                claim + " in " + (wanted.most() < 100 ? wanted : Numbers.text(wanted.least())) + "% of "
                        + Numbers.count(all.size(), noun),
                "true in " + hits + " (" + Numbers.text(percent) + "%)" + examples,
                atFault.isEmpty() ? "" : "To see one: " + command(atFault.get(0).seed(), template));
    }

    /** {@code template} is the one to explain, or empty. */
    private String command(long seed, String template) {
        LoadedPack pack = censuses.pack();
        List<String> ground = new ArrayList<>();
        written.mapIn(pack)
                .ifPresent(
                        map -> ground.addAll(List.of("--world", map.normalize().toString())));
        ground.addAll(PlanOptions.of(written.plan()));
        Settings.of(written.set()).forEach((id, value) -> ground.addAll(List.of("--set", id + "=" + value)));
        List<String> stack = new ArrayList<>();
        Optional.ofNullable(pack.files().folder())
                .map(folder -> folder.normalize().toString())
                .filter(folder -> !folder.isEmpty())
                .ifPresent(folder -> stack.addAll(List.of("--pack", folder)));
        pack.files().mods().stream()
                .flatMap(mod -> Stream.ofNullable(mod.folder()))
                .forEach(mod -> stack.addAll(List.of("--mod", mod.toString())));
        Commands commands = new Commands(stack, ground);
        return template.isEmpty() ? commands.generate(seed) : commands.explain(seed, template);
    }
}
