package dev.landwright.player;

import static java.util.stream.Collectors.joining;

import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Activities as a terminal shows them. */
final class ActivityText {
    private static final int NAME_WIDTH = 40;

    private ActivityText() {}

    /** Numbered as in {@link LocationDossier#allActivities}, whether or not the blocked ones are shown. */
    static String list(LocationDossier dossier, boolean withBlocked) {
        StringBuilder text = new StringBuilder();
        int number = 0;
        int blocked = 0;
        for (Map.Entry<ActivitySource, List<Activity>> group :
                dossier.activities().entrySet()) {
            String heading = group.getKey().toString();
            for (Activity activity : group.getValue()) {
                number++;
                if (withBlocked || activity.available() || activity.chainId() != null) {
                    text.append(PromptText.pad(heading, 9))
                            .append(line(activity, String.format(Locale.ROOT, "%2d", number), 9));
                    heading = "";
                } else {
                    blocked++;
                }
            }
        }
        return text + (blocked == 0 ? "" : " ".repeat(9) + blocked + " more cannot be done now; \"why\" says why.\n");
    }

    static String line(Activity activity, String number, int indent) {
        String name = activity.name()
                + (activity.handle().isEmpty() ? "" : " [" + activity.handle() + "]")
                + (activity.progress() > 0 ? " " + (int) activity.progress() + "%" : "");
        String margin = " ".repeat(indent + 4);
        return number + (activity.chainId() != null ? "* " : "  ") + PromptText.pad(name, NAME_WIDTH) + price(activity)
                + "\n"
                + Stream.concat(
                                activity.risks().stream().map(risk -> "! " + risk(risk)),
                                activity.blockers().stream().map(blocker -> "x " + blocker.text()))
                        .map(line -> margin + line + "\n")
                        .collect(joining());
    }

    /** That of the whole work, where that is known. */
    private static String price(Activity activity) {
        int attempts = Objects.requireNonNullElse(activity.attempts(), 1);
        String costs = Stream.concat(
                        Stream.of(Numbers.count((long) attempts * activity.ticks(), "tick")),
                        Objects.requireNonNullElse(activity.totalCosts(), activity.costs()).stream()
                                .map(cost -> PromptText.number(cost.amount()) + " " + cost.name()))
                .collect(joining(", "));
        return costs
                + (activity.attempts() == null
                        ? " for each attempt"
                        : attempts > 1 ? " over " + attempts + " attempts" : "");
    }

    private static String risk(Activity.Risk risk) {
        List<String> terms = new ArrayList<>(outcomes(risk.outcomes(), "an unknown change in "));
        if (risk.spoils()) {
            terms.add("the attempt is lost");
        }
        Double chance = risk.chance();
        return risk.name()
                + (chance == null ? ", perhaps" : chance < 1 ? ", " + Math.round(100 * chance) + "%" : "")
                + (terms.isEmpty() ? "" : ": " + String.join(", ", terms));
    }

    /** One activity, with what it is for. */
    static String detail(Activity activity) {
        return line(activity, "", 0).stripLeading()
                + (activity.description().isEmpty() ? "" : activity.description() + "\n")
                + PromptText.row("Brings", outcomes(activity.outcomes()))
                + PromptText.row("Needs", activity.needs(), need -> need.name() + " " + PromptText.number(need.amount()))
                + PromptText.row("Teaches", activity.trains(), gain -> gain.name() + " " + PromptText.signed(gain.amount()) + " an attempt")
                + PromptText.row("Id", List.of(activity.activityId()));
    }

    static List<String> outcomes(List<Activity.Outcome> outcomes) {
        return outcomes(outcomes, "");
    }

    /** {@code unknown} stands before a holding whose amount is not known. */
    private static List<String> outcomes(List<Activity.Outcome> outcomes, String unknown) {
        return outcomes.stream()
                .map(outcome -> switch (outcome.kind()) {
                    case SEARCH -> "a search for Features";
                    case SITE -> outcome.name() + " (" + outcome.id() + ")";
                    case FACT, CHANNEL, REWARD ->
                        outcome.amount() == null && outcome.times() == null
                                ? (outcome.kind() == Activity.Outcome.Kind.REWARD ? unknown : "a change in ")
                                        + outcome.name()
                                : outcome.name() + " "
                                        + PromptText.change(
                                                Objects.requireNonNullElse(outcome.amount(), 0.0),
                                                Objects.requireNonNullElse(outcome.times(), 1.0),
                                                Objects.requireNonNullElse(outcome.scope(), ModifierScope.LOCATION));
                    case FOUNDING -> "the founding";
                    default -> outcome.name();
                })
                .distinct()
                .toList();
    }
}
