package dev.landwright.pack.catalog.play;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Sets;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Ids;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** The checks on the play section that concern no one template. */
record PlayChecks(Catalog catalog, PlayCatalog play, ContentChecks content, Problems problems) {
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{N}_]{0,79}");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w*)}");
    private static final List<String> PLACEHOLDERS = List.of("needed", "actual", "subject");

    void run(Ids ids) {
        checkNames();
        checkBlockers(ids);
        checkKnowledge();
        checkLadder(ids);
        play.activities().values().forEach(this::checkActivity);
        play.sites().values().forEach(site -> site.modifiers().forEach(modifier -> content.modifier(modifier, true)));
        play.designations()
                .values()
                .forEach(use -> use.modifiers().forEach(modifier -> content.modifier(modifier, false)));
        play.features()
                .values()
                .forEach(template -> new TemplateChecks(catalog, play, template, content, problems).run());
        play.channels().values().forEach(channel -> content.formula(channel.base(), ContentChecks.Reads.FOR_CHANNELS));
        content.formula(play.knowledge().expectedFeatures(), ContentChecks.Reads.FOR_CHANNELS);
        content.formula(play.pressure().resistance(), ContentChecks.Reads.LAND_ALONE);
        content.formula(play.travel().ticksPer100Km(), ContentChecks.Reads.STEP);
        content.formula(play.travel().ticksToCross(), ContentChecks.Reads.STEP);
        Optional.ofNullable(play.travel().claimable())
                .ifPresent(formula -> content.formula(formula, ContentChecks.Reads.CLAIM));
        content.formula(play.knowledge().searchPower(), ContentChecks.Reads.LOCATION);
        play.shifts().values().forEach(shift -> content.formula(shift, ContentChecks.Reads.WORLD));
        play.endings().values().forEach(ending -> content.formula(ending.when(), ContentChecks.Reads.CHARACTER));
        play.triggers().values().forEach(new TriggerChecks(play, content, problems)::run);
        new ChainChecks(catalog, play, problems).run();
    }

    private void checkNames() {
        List<String> all = play.numbers(catalog);
        BiConsumer<String, Position> check = (id, at) -> {
            if (!NAME.matcher(id).matches()) {
                problems.add(
                        at,
                        "Formulas and rules read \"" + id
                                + "\" by name, so use only letters, digits and _, up to 80 in all.");
            } else if (Collections.frequency(all, id) > 1) {
                problems.add(
                        at,
                        "\"" + id
                                + "\" is also a fact, a channel, a holding or a number of Features. Rename this one.");
            }
        };
        play.channels().values().forEach(channel -> {
            check.accept(channel.id(), channel.position());
            if (channel.min() >= channel.max()) {
                problems.add(channel.position(), channel.id() + " needs a max above its min.");
            }
        });
        play.holdings().values().forEach(holding -> {
            check.accept(holding.id(), holding.position());
            if (holding.start() > holding.max() || holding.start() < holding.min()) {
                problems.add(
                        holding.position(),
                        holding.id() + " starts "
                                + (holding.start() > holding.max() ? "above its max." : "below its min."));
            }
        });
    }

    private void checkBlockers(Ids ids) {

        play.blockers()
                .forEach((code, text) -> PLACEHOLDER
                        .matcher(text)
                        .results()
                        .map(found -> found.group(1))
                        .filter(name -> !PLACEHOLDERS.contains(name))
                        .forEach(name -> problems.add(
                                ids.positionOf("play.blockers", code),
                                "The text of the blocker \"" + code + "\" has {" + name + "}."
                                        + Suggestions.hint(name, PLACEHOLDERS))));
    }

    private void checkKnowledge() {
        KnowledgeProfile knowledge = play.knowledge();
        Set<String> groups =
                catalog.facts().values().stream().map(FactDefinition::group).collect(toImmutableSet());
        for (String group : Sets.difference(knowledge.groups().keySet(), groups)) {
            problems.add(
                    knowledge.position(),
                    "No fact is in the group \"" + group + "\"." + Suggestions.hint(group, groups));
        }
        if (!knowledge.resources().isEmpty() && knowledge.levels().isEmpty()) {
            problems.add(
                    knowledge.position(),
                    "Resources are shown as levels, so name some, as in levels: {low: 0, high: 60}.");
        }
    }

    /** A step that an author wrote has been looked up already, but not one that a key takes by default. */
    private void checkLadder(Ids ids) {
        KnowledgeProfile knowledge = play.knowledge();
        List<String> order = ids.ranked(Knowledge.LADDER);
        if (order.indexOf(Knowledge.UNKNOWN) != 0
                || order.indexOf(Knowledge.SIGHTED) != 1
                || new HashSet<>(knowledge.ladder().values()).size() < order.size()) {
            problems.add(
                    knowledge.position(),
                    "The ladder must begin with Unknown and Sighted, and give each step a number of its own.");
        }
        order.forEach(step -> Ids.checkSpelling(step, ids.positionOf(Knowledge.LADDER, step), problems));
        Map.of(
                        "surveyedAt",
                        knowledge.surveyedAt(),
                        "securedAt",
                        knowledge.securedAt(),
                        "claimedAt",
                        knowledge.claimedAt(),
                        "signsAt",
                        knowledge.signsAt())
                .forEach((key, step) -> checkUsualStep(key, step, knowledge.position()));
        play.channels().values().forEach(channel -> checkUsualStep("knownAt", channel.knownAt(), channel.position()));
        if (order.contains(knowledge.claimedAt())
                && order.indexOf(knowledge.start()) >= order.indexOf(knowledge.claimedAt())) {
            problems.add(
                    knowledge.position(), "The start cannot begin " + knowledge.start() + ": land is claimed in play.");
        }
    }

    private void checkUsualStep(String key, String step, Position at) {
        if (!play.knowledge().ladder().containsKey(step)) {
            problems.add(at, key + " is " + step + " unless it is stated, and this ladder has no such step. State it.");
        }
    }

    private void checkActivity(ActivityDefinition activity) {
        Ids.checkSpelling(activity.id(), activity.position(), problems);
        boolean onLocation = activity.on() == ActivityDefinition.Target.LOCATION;
        Task task = Task.of(activity);
        content.formulasOf(task);
        content.effects(activity.effects());
        Needs needs = activity.needs();
        boolean handles =
                activity.effects().handling() != null || activity.effects().siteState() != null;
        if (onLocation
                && (activity.effects().movesFeature()
                        || needs.discovery() != null
                        || needs.handling() != null
                        || needs.siteState() != null)) {
            problems.add(
                    activity.position(),
                    activity.id() + " is on a Location, so it can neither need nor change the state of a Feature.");
        }
        if (!onLocation && !activity.modifiers().isEmpty()) {
            problems.add(
                    activity.position(),
                    activity.id() + " is on a Feature, so its modifiers belong to that Feature's template.");
        }
        if (activity.on() == ActivityDefinition.Target.CLUE && handles) {
            problems.add(
                    activity.position(),
                    activity.id() + " is on a clue, which must be discovered before it is handled or made a Site.");
        }
        if (activity.on() == ActivityDefinition.Target.EVERY_FEATURE && handles) {
            problems.add(
                    activity.position(),
                    activity.id()
                            + " would move every template to a stage that it may not have. Write \"on: feature\" and list it in templates.");
        }
        activity.modifiers().forEach(modifier -> content.modifier(modifier, false));
        if (activity.on() != ActivityDefinition.Target.FEATURE) {
            content.rewards(activity.id(), task, List.of());
        }
    }
}
