package dev.landwright.suite;

import com.google.common.base.Suppliers;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.Citadels;
import dev.landwright.citadel.Expedition;
import dev.landwright.citadel.PlanetProfile;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.facts.Facts;
import dev.landwright.suite.format.CitadelCase;
import dev.landwright.suite.format.NumberRange;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Runs a case about a citadel's site. A site is rolled only if a claim needs one. */
record CitadelTrial(CitadelCase written) implements Trial {

    @Override
    public List<Check> run(TestBench bench) {
        CitadelWorks citadels = bench.landwright().citadels();
        CitadelCase.Planet given = written.given();
        Supplier<PlanetProfile> profile = Suppliers.memoize(() -> profile(bench, citadels));
        Supplier<Citadel> site = Suppliers.memoize(() -> citadels.settle(roll(citadels, profile.get()), 0));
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

    private Expedition roll(CitadelWorks citadels, PlanetProfile profile) {
        CitadelCase.Planet given = written.given();
        RandomGenerator random = Citadels.random(given.seed());
        if (given.template() != null) {
            return citadels.rollOnTemplate(given.template(), profile, random);
        }
        return given.shape() == null
                ? citadels.roll(profile, random)
                : citadels.rollInClass(given.shape(), profile, random, List.of());
    }
}
