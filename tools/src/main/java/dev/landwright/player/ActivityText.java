package dev.landwright.player;

import static java.util.stream.Collectors.joining;

import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
                if (withBlocked || activity.available() || activity.foundingStep() > 0) {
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
        String costs = Stream.concat(
                        Stream.of(Numbers.count(activity.ticks(), "tick")),
                        activity.costs().stream().map(cost -> PromptText.number(cost.amount()) + " " + cost.name()))
                .collect(joining(", "));
        return number + (activity.foundingStep() > 0 ? "* " : "  ") + PromptText.pad(name, NAME_WIDTH) + costs + "\n"
                + activity.blockers().stream()
                        .map(blocker -> " ".repeat(indent + 4) + "x " + blocker.text() + "\n")
                        .collect(joining());
    }

    /** One activity, with what it is for. */
    static String detail(Activity activity) {
        return line(activity, "", 0).stripLeading()
                + (activity.description().isEmpty() ? "" : activity.description() + "\n")
                + PromptText.row("Brings", outcomes(activity.outcomes()))
                + PromptText.row("Id", List.of(activity.activityId()));
    }

    static List<String> outcomes(List<Activity.Outcome> outcomes) {
        return outcomes.stream()
                .map(outcome -> switch (outcome.kind()) {
                    case SEARCH -> "a search for Features";
                    case SITE -> outcome.name() + " (" + outcome.id() + ")";
                    case FACT, CHANNEL -> "a change in " + outcome.name();
                    case FOUNDING -> "the founding";
                    default -> outcome.name();
                })
                .distinct()
                .toList();
    }
}
