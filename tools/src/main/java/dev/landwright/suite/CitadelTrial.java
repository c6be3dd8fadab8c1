package dev.landwright.suite;

import com.google.common.base.Suppliers;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.Output;
import dev.landwright.citadel.PlanetProfile;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.facts.Facts;
import dev.landwright.gridart.CitadelText;
import dev.landwright.suite.format.CitadelCase;
import dev.landwright.suite.format.NumberRange;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Runs a case about a citadel's site. A site is rolled only if a claim needs one. */
record CitadelTrial(CitadelCase written) implements Trial {

    @Override
    public List<Check> run(TestBench bench) {
        CitadelWorks citadels = bench.landwright().citadels();
        CitadelCase.Planet given = written.given();
        Supplier<PlanetProfile> profile = Suppliers.memoize(() -> profile(bench, citadels));
        Supplier<Citadel> site = Suppliers.memoize(() -> new GivenCitadel(citadels, given).on(profile.get()));
        Supplier<Caps> caps = () -> given.shape() != null && given.size() != null && given.template() == null
                ? citadels.caps(given.shape(), given.size())
                : site.get().caps();
        List<Check> checks = new ArrayList<>();
        for (boolean wanted : List.of(true, false)) {
            Judge judge = new Judge(wanted, checks);
            CitadelCase.Site claims = wanted ? written.expect() : written.deny();
            judge.text("planetType", claims.planetType(), () -> profile.get().type());
            judge.number("size", claims.size(), () -> profile.get().size());
            judge.text(
                    "hazard",
                    claims.hazard(),
                    () -> Objects.requireNonNullElse(profile.get().hazard(), "none"));
            judge.text("terrain", claims.terrain(), () -> profile.get().terrain());
            judge.text("shape", claims.shape(), () -> site.get().view().shapeClass());
            judge.number("slots", claims.slots(), () -> caps.get().usableSlots());
            judge.number(
                    "revealed",
                    claims.revealed(),
                    () -> caps.get().revealedByLevel().get(0));
            judge.number(
                    "guaranteedMaxLevel",
                    claims.guaranteedMaxLevel(),
                    () -> caps.get().guaranteedMaxLevel());
            judge.number("hardCap", claims.hardCap(), () -> caps.get().cHard());
            judgeGoods(judge, "output", claims.output(), Output.Total::made, site);
            judgeGoods(judge, "net", claims.net(), Output.Total::net, site);
        }
        return checks;
    }

    private PlanetProfile profile(TestBench bench, CitadelWorks citadels) {
        CitadelCase.Planet given = written.given();
        Facts facts = GivenMap.defaults(bench);
        for (Map.Entry<String, Node> stated : given.facts().entrySet()) {
            facts = facts.with(
                    stated.getKey(), NumberRange.of(stated.getValue()).least());
        }
        PlanetProfile mapped = given.facts().isEmpty() ? citadels.usualProfile() : citadels.profile(facts);
        return mapped.with(given.planetType(), given.size(), given.hazard(), given.terrain());
    }

    /** A failure shows the breakdown of each building that makes the good. */
    private static void judgeGoods(
            Judge judge,
            String label,
            Map<String, Node> claims,
            ToDoubleFunction<Output.Total> figure,
            Supplier<Citadel> site) {
        claims.forEach((good, claim) -> {
            Output output = site.get().view().output();
            judge.number(
                    label + " of " + good,
                    claim,
                    () -> output.totals().stream()
                            .filter(total -> total.good().equals(good))
                            .mapToDouble(figure)
                            .sum(),
                    () -> Inquiry.NONE,
                    () -> output.yields().stream()
                            .filter(made -> made.good().equals(good))
                            .map(made -> made.building() + ": " + CitadelText.breakdown(made))
                            .collect(Collectors.joining("; ")));
        });
    }
}
