package dev.landwright.player;

import static java.util.Objects.requireNonNullElse;

import dev.landwright.dossier.Activity;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.pack.play.Stage;
import java.util.List;
import java.util.Optional;

/** All that a careful player does and a reckless one does not, but for healing. With {@code heeded} false, it asks for nothing. */
record Caution(Planner planner, Experience experience, boolean heeded) {
    /** The ticks that it would spend to be spared the harm of a whole life. */
    private static final int TICKS_FOR_A_LIFE = 80;
    /** The share of a life that a blow of no known amount is taken to cost. */
    private static final double UNKNOWN_BLOW = 0.25;
    /** The share of a life that it keeps in hand, for what it does not know of. */
    private static final double SPARE = 0.25;

    /** What it would pay, in ticks, to stay out of a Location. */
    double toll(LocationDossier place) {
        if (!heeded) {
            return 0;
        }
        long strikes = place.features().stream()
                .flatMap(feature -> feature.risks().stream())
                .filter(risk -> risk.kind() == FeatureDossier.Risk.Kind.STRIKES)
                .count();
        return TICKS_FOR_A_LIFE
                * (experience.hurtIn(place.locationId())
                        + 0.1 * strikes
                        + 0.03 * place.threatIds().size());
    }

    boolean mayLinger() {
        return toll(planner.atlas.page(planner.overview.locationId()).dossier()) < 1;
    }

    /** Learns what the work's risks are, and gets well enough to bear them. Empty if one attempt could be the end. */
    Optional<Plan> before(Activity aim, boolean inReach) {
        if (!heeded) {
            return Optional.of(Plan.DONE);
        }
        Plan plan = inReach ? lookFirst(aim) : Plan.DONE;
        for (Experience.Vital vital : experience.vitals()) {
            double worst = 0;
            double likely = 0;
            for (Activity.Risk risk : aim.risks()) {
                double blow = blow(risk.outcomes(), vital);
                worst += blow;
                likely += blow * requireNonNullElse(risk.chance(), 0.5) * Planner.attempts(aim);
            }
            if (worst >= 1) {
                return Optional.empty();
            }
            double wanted =
                    vital.span() * Math.min(Math.max(0.8, (1 + worst) / 2), SPARE + worst + (inReach ? 0 : likely));
            if (worst > 0 && vital.margin(planner.held(vital.holding())) < wanted) {
                Optional<Plan> healing = planner.obtain(vital.holding(), vital.amountAt(wanted));
                if (healing.isEmpty() && vital.margin(planner.held(vital.holding())) <= worst * vital.span()) {
                    return healing;
                }
                plan = plan.then(healing.orElse(Plan.delay(TICKS_FOR_A_LIFE)));
            }
            plan = plan.plus(TICKS_FOR_A_LIFE * likely);
        }
        return Optional.of(plan);
    }

    private double blow(List<Activity.Outcome> outcomes, Experience.Vital vital) {
        return outcomes.stream()
                .filter(each ->
                        each.kind() == Activity.Outcome.Kind.REWARD && each.id().equals(vital.holding()))
                .mapToDouble(each -> each.amount() == null ? UNKNOWN_BLOW : experience.harm(each.id(), each.amount()))
                .sum();
    }

    /** A clue may be an ambush, and a risk has no amount until its Feature is surveyed. */
    private Plan lookFirst(Activity aim) {
        if (uncovers(aim) && aim.chainId() == null) {
            return Plan.DONE;
        }
        return planner.atlas.page(aim.locationId()).activities().stream()
                .filter(each -> each.available()
                        && each.chainId() == null
                        && each.risks().size() <= aim.risks().size())
                .filter(each -> Planner.brings(each, Stage.DISCOVERED)
                        ? mayLinger()
                        : Planner.brings(each, Stage.SURVEYED)
                                && each.handle().equals(aim.handle())
                                && !aim.risks().isEmpty())
                .findFirst()
                .map(each -> Plan.attempt(each, 0))
                .orElse(Plan.DONE);
    }

    private static boolean uncovers(Activity activity) {
        return Planner.brings(activity, Stage.DISCOVERED) || Planner.brings(activity, Stage.SURVEYED);
    }
}
