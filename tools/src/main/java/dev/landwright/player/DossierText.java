package dev.landwright.player;

import static java.util.stream.Collectors.joining;

import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Named;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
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
public record DossierText(Translation words) {
    /** Every part, with the reasons for what cannot be done. */
    public String whole(LocationDossier dossier) {
        return dossier.name() == null
                ? place(dossier)
                : String.join(
                        "\n",
                        place(dossier),
                        channels(dossier),
                        facts(dossier),
                        new ActivityText(words).list(dossier, true));
    }

    String place(LocationDossier dossier) {
        if (dossier.name() == null) {
            return words.say("Nothing is known of {place}. It has not been sighted.", dossier.locationId()) + "\n";
        }
        Named shown = dossier.derivedClass();
        StringBuilder text = new StringBuilder(dossier.name() + " (" + dossier.locationId() + "): "
                + (shown == null ? words.shown(TextKind.LOCATION_KIND, String.valueOf(dossier.kind())) : shown.name())
                + ", " + state(dossier.knowledgeState()));
        text.append(
                        dossier.surveyProgress() > 0 && dossier.surveyProgress() < 100
                                ? ", " + words.say("survey {percent}% done", (int) dossier.surveyProgress())
                                : "")
                .append(
                        dossier.actorPresent()
                                ? ". " + words.say("You are here.") + "\n"
                                : dossier.lastVisitedTick() == null
                                        ? "\n"
                                        : ". " + words.say("Last visited at tick {tick}.", dossier.lastVisitedTick())
                                                + "\n")
                .append(PromptText.row(words.say("Tags"), dossier.tags(), tag -> words.shown(TextKind.TAG, tag)))
                .append(PromptText.row(
                        words.say("Channels"),
                        dossier.channels(),
                        each -> each.name() + " " + PromptText.number(each.value())))
                .append(PromptText.row(
                        words.say("Resources"),
                        dossier.knownResources().stream()
                                .flatMap(this::resource)
                                .toList()))
                .append(PromptText.row(words.say("Control"), control(dossier.control())))
                .append(PromptText.row(words.say("Borders"), dossier.approaches(), this::approach));
        for (FeatureDossier feature : dossier.features()) {
            text.append(PromptText.pad("  " + feature.handle(), 11))
                    .append(feature.label())
                    .append(" (")
                    .append(state(feature.status()))
                    .append(dossier.threatIds().contains(feature.handle()) ? ", " + words.say("a threat") : "")
                    .append(dossier.sites().stream()
                            .filter(site -> site.handle().equals(feature.handle()))
                            .map(site -> "; " + words.say("Site: {site}, {state}", site.name(), state(site.state())))
                            .collect(joining()))
                    .append(")\n");
        }
        dossier.hints()
                .forEach(hint -> text.append(PromptText.pad("  " + hint.handle(), 11))
                        .append(hint.label())
                        .append(" (" + words.say("a clue") + ")\n"));
        return text
                + (dossier.hiddenFeatureCountEstimate() == 0
                        ? ""
                        : " ".repeat(11)
                                + words.say(
                                        "Such land may hide about {count} more.", dossier.hiddenFeatureCountEstimate())
                                + "\n");
    }

    private Stream<String> resource(LocationDossier.Resource resource) {
        return Stream.ofNullable(
                resource.level() != null
                        ? resource.name() + " " + resource.level()
                        : resource.sign() != null ? resource.name() + "? (" + resource.sign() + ")" : null);
    }

    private List<String> control(LocationDossier.Control control) {
        if (control.controlState() == ControlState.UNCLAIMED && control.ownerId() != null) {
            return List.of(words.say("held by {faction}", control.ownerId()));
        }
        if (control.controlState() == ControlState.UNCLAIMED && control.controlRouteState() == ControlRoute.NONE) {
            return List.of();
        }
        List<String> parts = new ArrayList<>(List.of(state(control.controlState())));
        if (control.outpost() && control.controlState() != ControlState.OUTPOST) {
            parts.add(words.say("with an outpost"));
        }
        Optional.ofNullable(control.designationType()).ifPresent(use -> parts.add(use.name()));
        Optional.ofNullable(control.districtId()).ifPresent(id -> parts.add(words.say("district {district}", id)));
        parts.add(words.say("route {state}", state(control.controlRouteState())));
        control.routeBlockers().forEach(blocker -> parts.add(blocker.text()));
        return parts;
    }

    private String approach(LocationDossier.Approach approach) {
        return Objects.requireNonNullElse(approach.name(), words.say("unknown land"))
                + (approach.ticks() == null ? "" : " " + words.say("{ticks}t", approach.ticks()))
                + (approach.blockers().isEmpty() ? "" : " (" + words.say("blocked") + ")");
    }

    /** Empty if no Feature or clue there has that handle. */
    Optional<String> ofHandle(LocationDossier dossier, String handle) {
        return dossier.features().stream()
                .filter(feature -> feature.handle().equalsIgnoreCase(handle))
                .findFirst()
                .map(this::feature)
                .or(() -> dossier.hints().stream()
                        .filter(hint -> hint.handle().equalsIgnoreCase(handle))
                        .findFirst()
                        .map(hint -> words.say("All that you have is a clue: {clue}.", hint.label()) + "\n"));
    }

    public String feature(FeatureDossier feature) {
        return feature.label() + " [" + feature.handle() + "]: "
                + feature.family().name() + ", " + state(feature.status()) + "\n" + feature.description() + "\n"
                + PromptText.row(
                        words.say("State"),
                        List.of(
                                words.say("discovery {state}", state(feature.discoveryState())),
                                words.say("handling {state}", state(feature.handledState())),
                                words.say("Site {state}", state(feature.siteConversionState()))))
                + values(words.say("Known"), TextKind.FACT, feature.knownFacts())
                + values(words.say("Data"), TextKind.DATA, feature.data())
                + PromptText.row(words.say("Unknown"), feature.unknowns(), this::fact)
                + PromptText.row(words.say("Risks"), feature.risks(), this::risk)
                + PromptText.row(
                        words.say("Effects"),
                        feature.effects(),
                        effect -> words.shown(TextKind.CHANNEL, effect.channel()) + " " + change(effect))
                + PromptText.row(words.say("Outcomes"), new ActivityText(words).outcomes(feature.outcomes()))
                + feature.activities().stream()
                        .map(activity -> new ActivityText(words).line(activity, "", 0))
                        .collect(joining());
    }

    private String risk(FeatureDossier.Risk risk) {
        return switch (risk.kind()) {
            case HOSTILE -> words.say("it is a threat");
            case BARS_ROUTE -> words.say("it bars the way through");
            case SPREADS -> words.say("it spreads {fact}", fact(risk.subject()));
            case ESCALATES -> words.say("it will grow worse if ignored");
            case STRIKES -> words.say("it strikes: {harm}", risk.subject());
        };
    }

    String channels(LocationDossier dossier) {
        StringBuilder text = new StringBuilder(
                dossier.channels().isEmpty() ? words.say("No channel is known here yet.") + "\n" : "");
        for (LocationDossier.Channel channel : dossier.channels()) {
            text.append(PromptText.pad(channel.name(), 24))
                    .append(PromptText.pad(PromptText.number(channel.value()), 7))
                    .append(words.say("base {value}", PromptText.number(channel.base())))
                    .append(channel.uncapped() == channel.value() ? "" : "; " + limit(channel))
                    .append('\n');
            channel.modifiers()
                    .forEach(line -> text.append(" ".repeat(31))
                            .append(
                                    line.locationId().equals(dossier.locationId())
                                            ? words.say("{change} from {source}", change(line), line.source())
                                            : words.say(
                                                    "{change} from {source} in {place}",
                                                    change(line),
                                                    line.source(),
                                                    line.locationId()))
                            .append('\n'));
        }
        return text.toString();
    }

    private String limit(LocationDossier.Channel channel) {
        String sum = PromptText.number(channel.uncapped());
        String limit = PromptText.number(channel.value());
        return channel.uncapped() > channel.value()
                ? words.say("all comes to {sum}, and the most is {limit}", sum, limit)
                : words.say("all comes to {sum}, and the least is {limit}", sum, limit);
    }

    private String state(Object id) {
        return words.shown(TextKind.STATE, id);
    }

    private String fact(String id) {
        return words.shown(TextKind.FACT, id);
    }

    private String change(Contribution line) {
        return PromptText.change(line.add(), line.times(), line.scope(), words);
    }

    String facts(LocationDossier dossier) {
        return values(words.say("Facts"), TextKind.FACT, dossier.facts())
                + values(words.say("Data"), TextKind.DATA, dossier.data());
    }

    private String values(String heading, TextKind kind, Map<String, ?> facts) {
        return PromptText.row(
                heading,
                facts.entrySet(),
                fact -> words.shown(kind, fact.getKey()) + " "
                        + (fact.getValue() instanceof Double number
                                ? PromptText.number(number)
                                : words.shown(kind, fact.getValue())));
    }
}
