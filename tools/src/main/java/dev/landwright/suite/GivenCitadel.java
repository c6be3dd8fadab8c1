package dev.landwright.suite;

import static java.util.Objects.requireNonNullElse;

import dev.landwright.citadel.Building;
import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.Citadels;
import dev.landwright.citadel.Expedition;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.PlanetProfile;
import dev.landwright.citadel.Refusal;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.Steward;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.problem.ProblemException;
import dev.landwright.suite.format.CitadelCase;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Settles and builds the citadel that a case states. */
record GivenCitadel(CitadelWorks citadels, CitadelCase.Planet given) {

    Citadel on(PlanetProfile profile) {
        try {
            Citadel citadel = Steward.develop(citadels.settle(overlaid(roll(profile), profile), 0), given.level());
            return given.buildings().isEmpty() ? citadel : rebuilt(citadel);
        } catch (Refusal refusal) {
            throw new ProblemException("The citadel cannot be built so. " + refusal.getMessage());
        }
    }

    private Expedition roll(PlanetProfile profile) {
        RandomGenerator random = Citadels.random(given.seed());
        if (given.template() != null) {
            return citadels.rollOnTemplate(given.template(), profile, random);
        }
        return given.shape() == null
                ? citadels.roll(profile, random)
                : citadels.rollInClass(given.shape(), profile, random, List.of());
    }

    private Expedition overlaid(Expedition rolled, PlanetProfile profile) {
        CitadelCase.Ground stated = given.ground();
        if (stated == null) {
            return rolled;
        }
        Overlay.Ground ground = new Overlay.Ground(
                requireNonNullElse(stated.terrain(), profile.terrain()),
                stated.deposit() == null ? null : new Overlay.Deposit(stated.deposit(), stated.magnitude()),
                null,
                stated.feature() == null ? null : new Overlay.Feature(stated.feature()),
                stated.axes());
        return new Expedition(
                rolled.templateId(),
                new Overlay(
                        Collections.nCopies(rolled.overlay().plots().size(), ground),
                        requireNonNullElse(
                                stated.energySource(), rolled.overlay().energySource()),
                        List.of()));
    }

    private Citadel rebuilt(Citadel built) {
        Citadel citadel = built;
        for (Building building : built.view().buildings()) {
            citadel = citadel.remove(building.corner());
        }
        for (Map.Entry<String, Integer> building : given.buildings().entrySet()) {
            citadel = with(citadel, building.getKey(), building.getValue());
        }
        return citadel;
    }

    /** On the first plots that will take it. */
    private static Citadel with(Citadel citadel, String kind, int level) {
        for (Spot spot : citadel.view().freePlots()) {
            for (boolean turned : List.of(false, true)) {
                Citadel placed;
                try {
                    placed = citadel.place(kind, spot, turned);
                } catch (Refusal doesNotFit) {
                    continue;
                }
                for (int reached = 1; reached < level; reached++) {
                    placed = placed.upgradeBuilding(spot);
                }
                return placed;
            }
        }
        throw new ProblemException("There is no room for " + kind
                + " on the plots that are ready. Give a higher level, or a larger size.");
    }
}
