package dev.landwright.player;

import static java.util.stream.Collectors.joining;

import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.ModifierScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Activities as a terminal shows them. */
record ActivityText(Translation words) {
    private static final int NAME_WIDTH = 40;

    /** Numbered as in {@link LocationDossier#allActivities}, whether or not the blocked ones are shown. */
    String list(LocationDossier dossier, boolean withBlocked) {
        StringBuilder text = new StringBuilder();
        int number = 0;
        int blocked = 0;
        for (Map.Entry<ActivitySource, List<Activity>> group :
                dossier.activities().entrySet()) {
            String heading = words.shown(TextKind.ACTIVITY_SOURCE, group.getKey());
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
        return text
                + (blocked == 0
                        ? ""
                        : " ".repeat(9) + words.say("{count} more cannot be done now; \"why\" says why.", blocked)
                                + "\n");
    }

    String line(Activity activity, String number, int indent) {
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
    private String price(Activity activity) {
        int attempts = Objects.requireNonNullElse(activity.attempts(), 1);
        String costs = Stream.concat(
                        Stream.of(PromptText.ticks((long) attempts * activity.ticks(), words)),
                        Objects.requireNonNullElse(activity.totalCosts(), activity.costs()).stream()
                                .map(cost -> PromptText.number(cost.amount()) + " " + cost.name()))
                .collect(joining(", "));
        return activity.attempts() == null
                ? words.say("{costs} for each attempt", costs)
                : attempts > 1 ? words.say("{costs} over {attempts} attempts", costs, attempts) : costs;
    }

    private String risk(Activity.Risk risk) {
        List<String> terms =
                new ArrayList<>(outcomes(risk.outcomes(), name -> words.say("an unknown change in {name}", name)));
        if (risk.spoils()) {
            terms.add(words.say("the attempt is lost"));
        }
        Double chance = risk.chance();
        return risk.name()
                + (chance == null
                        ? ", " + words.say("perhaps")
                        : chance < 1 ? ", " + Math.round(100 * chance) + "%" : "")
                + (terms.isEmpty() ? "" : ": " + String.join(", ", terms));
    }

    /** One activity, with what it is for. */
    String detail(Activity activity) {
        return line(activity, "", 0).stripLeading()
                + (activity.description().isEmpty() ? "" : activity.description() + "\n")
                + PromptText.row(words.say("Brings"), outcomes(activity.outcomes()))
                + PromptText.row(
                        words.say("Needs"),
                        activity.needs(),
                        need -> need.name() + " " + PromptText.number(need.amount()))
                + PromptText.row(
                        words.say("Teaches"),
                        activity.trains(),
                        gain -> words.say("{name} {amount} an attempt", gain.name(), PromptText.signed(gain.amount())))
                + PromptText.row(words.say("Id"), List.of(activity.activityId()));
    }

    List<String> outcomes(List<Activity.Outcome> outcomes) {
        return outcomes(outcomes, name -> name);
    }

    /** {@code unknown} words a holding whose amount is not known. */
    private List<String> outcomes(List<Activity.Outcome> outcomes, UnaryOperator<String> unknown) {
        return outcomes.stream()
                .map(outcome -> switch (outcome.kind()) {
                    case SEARCH -> words.say("a search for Features");
                    case SITE -> outcome.name() + " (" + words.shown(TextKind.STATE, outcome.id()) + ")";
                    case FACT, CHANNEL, REWARD ->
                        outcome.amount() == null && outcome.times() == null
                                ? outcome.kind() == Activity.Outcome.Kind.REWARD
                                        ? unknown.apply(outcome.name())
                                        : words.say("a change in {name}", outcome.name())
                                : outcome.name() + " "
                                        + PromptText.change(
                                                Objects.requireNonNullElse(outcome.amount(), 0.0),
                                                Objects.requireNonNullElse(outcome.times(), 1.0),
                                                Objects.requireNonNullElse(outcome.scope(), ModifierScope.LOCATION),
                                                words);
                    case FOUNDING -> words.say("the founding");
                    default -> outcome.name();
                })
                .distinct()
                .toList();
    }
}
