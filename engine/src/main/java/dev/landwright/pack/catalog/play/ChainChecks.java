package dev.landwright.pack.catalog.play;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.Catalog;
import dev.landwright.source.Problems;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The checks on the founding and on quests. */
record ChainChecks(Catalog catalog, PlayCatalog play, Problems problems) {
    void run() {
        Set<String> seen = new HashSet<>();
        for (Chain chain : play.allChains()) {
            String noun = chain.equals(play.founding()) ? "the founding" : "the chain " + chain.id();
            if (chain.steps().isEmpty()) {
                problems.add(chain.position(), "T" + noun.substring(1) + " needs at least one step.");
            }
            for (Chain.Step step : chain.steps()) {
                ActivityDefinition activity = requireNonNull(play.activities().get(step.activity()));
                if (!seen.add(step.activity())
                        || activity.repeatsAfter() != null
                        || activity.on() != ActivityDefinition.Target.FEATURE) {
                    problems.add(
                            step.position(),
                            step.activity() + " is a step of " + noun
                                    + ", so it must be on a feature, be done once and be listed once.");
                }
                checkFeatures(step);
            }
        }
        Chain namesake = play.founding() == null
                ? null
                : play.chains().get(play.founding().id());
        if (namesake != null) {
            problems.add(namesake.position(), "The chain under play.founding has this id. Rename this one.");
        }
    }

    private void checkFeatures(Chain.Step step) {
        String slot = step.slot();
        if ((slot == null) == step.anyOf().isEmpty()) {
            problems.add(step.position(), "Say which Feature this step is on, with either \"slot:\" or \"anyOf:\".");
            return;
        }
        List<String> templates = slot == null
                ? step.anyOf()
                : requireNonNull(requireNonNull(catalog.story().start())
                                .reserves()
                                .get(slot))
                        .anyOf();
        for (String template : templates) {
            if (play.tasksOf(template).stream().noneMatch(task -> task.id().equals(step.activity()))) {
                problems.add(
                        step.position(),
                        template + (slot == null ? " can bear this step" : " can fill the slot \"" + slot + "\"")
                                + ", so list " + step.activity() + " among its activities.");
            }
        }
    }
}
