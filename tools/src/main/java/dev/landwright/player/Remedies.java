package dev.landwright.player;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Doubles;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Blocker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what lifts a blocker in one Location. A blocker's code is the pack's own, so this goes by its values: whether they
 * name a holding, a Feature, a state, or a number of the Location.
 */
record Remedies(Planner planner, Atlas.Page page) {
    private static final List<String> STAGES = names(Stage.values());
    private static final List<String> SITE_STATES = names(SiteState.values());
    private static final List<String> HOLDS = names(ControlState.values());

    private static List<String> names(Object[] states) {
        return Stream.of(states).map(Object::toString).toList();
    }

    /** {@code aim} is null if it blocks a way. */
    Optional<Plan> lift(Blocker blocker, @Nullable Activity aim) {
        LocationDossier place = page.dossier();
        String needed = blocker.needed();
        Optional<String> holding = planner.lacked(blocker);
        if (holding.isPresent()) {
            return planner.obtain(holding.get(), Double.parseDouble(needed));
        }
        Double wanted = Doubles.tryParse(needed);
        Double actual = Doubles.tryParse(blocker.actual());
        if (wanted != null && actual != null) {
            return ofNumber(blocker, wanted, actual, aim);
        }
        List<String> named = place.features().stream()
                .filter(each -> blocker.subject().startsWith(each.label()))
                .map(FeatureDossier::handle)
                .toList();
        if (!named.isEmpty()) {
            return raise(Activity.Outcome.Kind.STAGE, STAGES, needed, each -> named.contains(each.handle()));
        }
        if (planner.ladder.contains(needed) && blocker.actual().equals(place.knowledgeState())) {
            return learn();
        }
        if (HOLDS.contains(needed)) {
            return raise(Activity.Outcome.Kind.CONTROL, HOLDS, needed, each -> true)
                    .or(this::learn);
        }
        if (needed.equals(ControlRoute.CONNECTED.toString())) {
            return connect();
        }
        if (aim != null && (STAGES.contains(needed) || SITE_STATES.contains(needed))) {
            Predicate<Activity> own = each -> each.handle().equals(aim.handle()) && !Planner.endsItsFeature(each);
            // What an activity does to a Site is not told before a survey, nor a survey's own stage once work has
            // begun.
            return raise(Activity.Outcome.Kind.STAGE, STAGES, needed, own)
                    .or(() -> any(own.and(each -> !each.repeatable() && each.chainId() == null)));
        }
        return any(each -> each.outcomes().stream()
                        .anyMatch(outcome ->
                                outcome.kind() == Activity.Outcome.Kind.DESIGNATION && needed.contains(outcome.name())))
                .or(() -> Optional.of(Plan.DONE).filter(none -> aim != null && planner.atlas.isOfDistance(blocker)));
    }

    private Optional<Plan> any(Predicate<Activity> fits) {
        return planner.any(page.activities().stream().filter(fits));
    }

    private Optional<Plan> learn() {
        return any(Planner::teachesOfLand);
    }

    private Optional<Plan> claim() {
        return raise(Activity.Outcome.Kind.CONTROL, HOLDS, ControlState.CLAIMED.toString(), each -> true);
    }

    private Optional<Plan> raise(
            Activity.Outcome.Kind kind, List<String> order, String needed, Predicate<Activity> on) {
        return any(on.and(each ->
                Planner.brings(each, kind, state -> order.indexOf(state) >= Math.max(0, order.indexOf(needed)))));
    }

    private Optional<Plan> ofNumber(Blocker blocker, double wanted, double actual, @Nullable Activity aim) {
        if (aim != null && planner.atlas.isOfDistance(blocker)) {
            return Optional.of(Plan.DONE);
        }
        if (aim != null && aim.repeatable() && wanted == 0) {
            double left = page.tick() + actual - planner.overview.tick();
            return Optional.of(
                    left > 0 && planner.isHere(page.dossier().locationId())
                            ? Plan.waiting(left)
                            : Plan.delay(Math.max(0, left)));
        }
        return shift(wanted, actual);
    }

    /** Moves whichever channel or fact has the actual value. A channel's change does not add up, so it must be enough at once. */
    private Optional<Plan> shift(double wanted, double actual) {
        Map<String, Double> numbers = new HashMap<>(page.dossier().facts());
        page.dossier().channels().forEach(channel -> numbers.put(channel.id(), channel.value()));
        return any(each -> each.source() == ActivitySource.THREAT && Planner.brings(each, Stage.HANDLED))
                .or(() -> any(each -> each.outcomes().stream().anyMatch(outcome -> {
                    double share = requireNonNullElse(outcome.amount(), 0.0) / (wanted - actual);
                    return Math.abs(numbers.getOrDefault(outcome.id(), Double.NaN) - actual) < 0.5
                            && share > (outcome.kind() == Activity.Outcome.Kind.CHANNEL && each.repeatable() ? 1 : 0);
                })));
    }

    /** Works on the last connected Location of the way from the Core, which is where the control route stops. */
    private Optional<Plan> connect() {
        return planner.fromTheCore(page.dossier().locationId())
                .flatMap(way -> way.steps().stream()
                        .filter(step -> planner.atlas
                                        .page(step.locationId())
                                        .dossier()
                                        .control()
                                        .controlRouteState()
                                != ControlRoute.CONNECTED)
                        .findFirst())
                .flatMap(gap -> {
                    Remedies before = new Remedies(
                            planner,
                            planner.atlas.page(requireNonNull(gap.from()).locationId()));
                    return planner.atlas.page(gap.locationId()).dossier().control().routeBlockers().stream()
                            .findFirst()
                            .map(blocker -> before.lift(blocker, null))
                            .orElseGet(() -> before.learn().or(before::claim));
                });
    }
}
