package dev.landwright.pack.catalog.play;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.graph.Traverser;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Stage;
import dev.landwright.source.Problems;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Walks one template through every order of its activities, and checks what it gives on the way. */
record TemplateChecks(
        Catalog catalog, PlayCatalog play, FeaturePlay template, ContentChecks content, Problems problems) {

    void run() {
        List<Task> tasks = play.tasksOf(template.id());
        template.activities().forEach((id, own) -> {
            ActivityDefinition.Target on =
                    requireNonNull(play.activities().get(id)).on();
            if (on == ActivityDefinition.Target.LOCATION || on == ActivityDefinition.Target.CLUE) {
                problems.add(own.position(), id + " is on a " + on + ", so no template can have it as its own.");
            }
            content.effects(own.effects());
        });
        for (Task task : tasks) {
            // Those of an activity that it does not vary are checked with the activity.
            if (template.activities().containsKey(task.id())) {
                content.formulasOf(task);
            }
            content.rewards(template.id(), task, template.causes());
        }
        for (Modifier modifier : template.modifiers()) {
            content.modifier(modifier, true);
            content.causesOf(modifier, template);
        }
        checkHint();
        checkStates(tasks, reachable(tasks));
    }

    private void checkHint() {
        String hint = template.labels().getOrDefault(Stage.HINTED, "").toLowerCase(Locale.ROOT);
        if (Stream.of(template.id(), catalog.template(template.id()).name())
                .anyMatch(name -> hint.contains(name.toLowerCase(Locale.ROOT)))) {
            problems.add(
                    template.position(),
                    "The Hinted label of " + template.id() + " names it. Describe only what is noticed.");
        }
        if (template.labels().containsKey(Stage.HIDDEN)
                || template.reveals().keySet().stream().anyMatch(stage -> stage.compareTo(Stage.DISCOVERED) < 0)) {
            problems.add(
                    template.position(),
                    template.id() + " can have no label while Hidden, and reveal no fact before it is Discovered.");
        }
    }

    private Set<Axes> reachable(List<Task> tasks) {
        Traverser<Axes> moves = Traverser.forGraph(from -> Stream.concat(
                        Stream.of(from.onOwnedGround()),
                        tasks.stream()
                                .filter(task -> !from.ended() && from.meets(task.needs()))
                                .map(task -> from.after(task.effects(), template.site())))
                .toList());
        return ImmutableSet.copyOf(moves.breadthFirst(Axes.untouched(Discovery.DISCOVERED)));
    }

    private void checkStates(List<Task> tasks, Set<Axes> states) {
        Set<Stage> stages = states.stream().map(Axes::stage).collect(toImmutableSet());
        for (Stage stage : Stage.values()) {
            boolean labelled = template.labels().containsKey(stage);
            if (stage.compareTo(Stage.HANDLED) >= 0 && labelled != stages.contains(stage)) {
                problems.add(
                        template.position(),
                        labelled
                                ? "No order of its activities takes " + template.id() + " to " + stage
                                        + ". Add one that does, or remove that label."
                                : template.id() + " can become " + stage + ", so it needs a label for that.");
            }
        }
        for (Task task : tasks) {
            if (template.activities().containsKey(task.id())
                    && states.stream().noneMatch(state -> !state.ended() && state.meets(task.needs()))) {
                problems.add(
                        template.position(), template.id() + " never reaches the state that " + task.id() + " needs.");
            }
        }
        for (Axes state : states) {
            PlayCatalog.SiteDefinition site = play.sites().get(state.site());
            if (site != null) {
                site.modifiers().forEach(modifier -> content.causesOf(modifier, template));
            } else if (state.siteState() != SiteState.NONE) {
                problems.add(template.position(), template.id() + " can become a Site, so say which under \"site:\".");
            }
        }
    }
}
