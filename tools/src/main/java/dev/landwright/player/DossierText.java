package dev.landwright.player;

import static java.util.stream.Collectors.joining;

import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Named;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.ControlState;
import dev.landwright.play.Contribution;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Dossiers as a terminal shows them. */
public final class DossierText {
    private DossierText() {}

    /** Every part, with the reasons for what cannot be done. */
    public static String whole(LocationDossier dossier) {
        return dossier.name() == null
                ? place(dossier)
                : String.join(
                        "\n", place(dossier), channels(dossier), facts(dossier), ActivityText.list(dossier, true));
    }

    static String place(LocationDossier dossier) {
        if (dossier.name() == null) {
            return "Nothing is known of " + dossier.locationId() + ". It has not been sighted.\n";
        }
        Named shown = dossier.derivedClass();
        StringBuilder text = new StringBuilder(dossier.name() + " (" + dossier.locationId() + "): "
                + (shown == null ? dossier.kind() : shown.name()) + ", " + dossier.knowledgeState());
        text.append(
                        dossier.surveyProgress() > 0 && dossier.surveyProgress() < 100
                                ? ", survey " + (int) dossier.surveyProgress() + "% done"
                                : "")
                .append(
                        dossier.actorPresent()
                                ? ". You are here.\n"
                                : dossier.lastVisitedTick() == null
                                        ? "\n"
                                        : ". Last visited at tick " + dossier.lastVisitedTick() + ".\n")
                .append(PromptText.row("Tags", dossier.tags()))
                .append(PromptText.row(
                        "Channels", dossier.channels(), each -> each.name() + " " + PromptText.number(each.value())))
                .append(PromptText.row(
                        "Resources",
                        dossier.knownResources().stream()
                                .flatMap(DossierText::resource)
                                .toList()))
                .append(PromptText.row("Control", control(dossier.control())))
                .append(PromptText.row("Borders", dossier.approaches(), DossierText::approach));
        for (FeatureDossier feature : dossier.features()) {
            text.append(PromptText.pad("  " + feature.handle(), 11))
                    .append(feature.label())
                    .append(" (")
                    .append(feature.status())
                    .append(dossier.threatIds().contains(feature.handle()) ? ", a threat" : "")
                    .append(dossier.sites().stream()
                            .filter(site -> site.handle().equals(feature.handle()))
                            .map(site -> "; Site: " + site.name() + ", " + site.state())
                            .collect(joining()))
                    .append(")\n");
        }
        dossier.hints()
                .forEach(hint -> text.append(PromptText.pad("  " + hint.handle(), 11))
                        .append(hint.label())
                        .append(" (a clue)\n"));
        return text
                + (dossier.hiddenFeatureCountEstimate() == 0
                        ? ""
                        : " ".repeat(11) + "Such land may hide about " + dossier.hiddenFeatureCountEstimate()
                                + " more.\n");
    }

    private static Stream<String> resource(LocationDossier.Resource resource) {
        return Stream.ofNullable(
                resource.level() != null
                        ? resource.name() + " " + resource.level()
                        : resource.sign() != null ? resource.name() + "? (" + resource.sign() + ")" : null);
    }

    private static List<String> control(LocationDossier.Control control) {
        if (control.controlState() == ControlState.UNCLAIMED && control.ownerId() != null) {
            return List.of("held by " + control.ownerId());
        }
        if (control.controlState() == ControlState.UNCLAIMED && control.controlRouteState() == ControlRoute.NONE) {
            return List.of();
        }
        List<String> parts = new ArrayList<>(List.of(control.controlState().toString()));
        if (control.outpost() && control.controlState() != ControlState.OUTPOST) {
            parts.add("with an outpost");
        }
        Optional.ofNullable(control.designationType()).ifPresent(use -> parts.add(use.name()));
        Optional.ofNullable(control.districtId()).ifPresent(id -> parts.add("district " + id));
        parts.add("route " + control.controlRouteState());
        control.routeBlockers().forEach(blocker -> parts.add(blocker.text()));
        return parts;
    }

    private static String approach(LocationDossier.Approach approach) {
        return Objects.requireNonNullElse(approach.name(), "unknown land")
                + (approach.ticks() == null ? "" : " " + approach.ticks() + "t")
                + (approach.blockers().isEmpty() ? "" : " (blocked)");
    }

    public static String feature(FeatureDossier feature) {
        return feature.label() + " [" + feature.handle() + "]: "
                + feature.family().name() + ", " + feature.status() + "\n" + feature.description() + "\n"
                + PromptText.row(
                        "State",
                        List.of(
                                "discovery " + feature.discoveryState(),
                                "handling " + feature.handledState(),
                                "Site " + feature.siteConversionState()))
                + numbers("Known", feature.knownFacts())
                + numbers("Data", feature.data())
                + PromptText.row("Unknown", feature.unknowns())
                + PromptText.row("Risks", feature.risks(), DossierText::risk)
                + PromptText.row("Effects", feature.effects(), effect -> effect.channel() + " " + change(effect))
                + PromptText.row("Outcomes", ActivityText.outcomes(feature.outcomes()))
                + feature.activities().stream()
                        .map(activity -> ActivityText.line(activity, "", 0))
                        .collect(joining());
    }

    private static String risk(FeatureDossier.Risk risk) {
        return switch (risk.kind()) {
            case HOSTILE -> "it is a threat";
            case BARS_ROUTE -> "it bars the way through";
            case SPREADS -> "it spreads " + risk.subject();
            case ESCALATES -> "it will grow worse if ignored";
            case STRIKES -> "it strikes: " + risk.subject();
        };
    }

    static String channels(LocationDossier dossier) {
        StringBuilder text = new StringBuilder(dossier.channels().isEmpty() ? "No channel is known here yet.\n" : "");
        for (LocationDossier.Channel channel : dossier.channels()) {
            text.append(PromptText.pad(channel.name(), 24))
                    .append(PromptText.pad(PromptText.number(channel.value()), 7))
                    .append("base ")
                    .append(PromptText.number(channel.base()))
                    .append(
                            channel.uncapped() == channel.value()
                                    ? ""
                                    : "; all comes to " + PromptText.number(channel.uncapped()) + ", and the "
                                            + (channel.uncapped() > channel.value() ? "most" : "least") + " is "
                                            + PromptText.number(channel.value()))
                    .append('\n');
            channel.modifiers()
                    .forEach(line -> text.append(" ".repeat(31))
                            .append(change(line))
                            .append(" from ")
                            .append(line.source())
                            .append(line.locationId().equals(dossier.locationId()) ? "" : " in " + line.locationId())
                            .append('\n'));
        }
        return text.toString();
    }

    private static String change(Contribution line) {
        return PromptText.change(line.add(), line.times(), line.scope());
    }

    static String facts(LocationDossier dossier) {
        return numbers("Facts", dossier.facts()) + numbers("Data", dossier.data());
    }

    private static String numbers(String heading, Map<String, ?> facts) {
        return PromptText.row(
                heading,
                facts.entrySet(),
                fact -> fact.getKey() + " "
                        + (fact.getValue() instanceof Double number ? PromptText.number(number) : fact.getValue()));
    }
}
