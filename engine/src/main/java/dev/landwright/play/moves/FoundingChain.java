package dev.landwright.play.moves;

import com.google.common.collect.Iterables;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.play.state.FeatureInPlay;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How far the founding has come. Which steps are done is read from the work on the Features in its slots. */
record FoundingChain(Outlook outlook) {

    List<PlayCatalog.Founding.Step> steps() {
        return outlook.indexed().book().play().foundingSteps();
    }

    /** From 0; -1 for an activity that is no step. */
    int stepOf(String activityId) {
        return Iterables.indexOf(steps(), step -> step.activity().equals(activityId));
    }

    /** The first step that is not done, or the number of steps. */
    int next() {
        return (int) steps().stream().takeWhile(this::isDone).count();
    }

    /** Whether the Feature cannot be found yet, because the steps before its first are not done. */
    boolean conceals(FeatureInPlay feature) {
        return ownSteps(feature).findFirst().orElse(0) > next();
    }

    /** Whether a step is still to be done on it. */
    boolean awaits(FeatureInPlay feature) {
        return ownSteps(feature).anyMatch(step -> step >= next());
    }

    Optional<FeatureInPlay> featureOf(PlayCatalog.Founding.Step step) {
        return outlook.indexed()
                .slot(step.slot())
                .flatMap(index -> outlook.features(index).stream()
                        .filter(each -> each.truth().slot().equals(step.slot()))
                        .findFirst());
    }

    Optional<PlayCatalog.Founding.Step> impossibleStep() {
        PlayCatalog play = outlook.indexed().book().play();
        return steps().stream()
                .skip(next())
                .filter(step -> featureOf(step).stream()
                        .filter(feature -> !feature.axes().ended())
                        .flatMap(feature -> play.tasksOf(feature.templateId()).stream())
                        .noneMatch(task -> task.id().equals(step.activity())))
                .findFirst();
    }

    private boolean isDone(PlayCatalog.Founding.Step step) {
        return featureOf(step)
                .filter(feature -> feature.view().work().doneAt().containsKey(step.activity()))
                .isPresent();
    }

    private IntStream ownSteps(FeatureInPlay feature) {
        return IntStream.range(0, steps().size())
                .filter(step -> steps().get(step).slot().equals(feature.truth().slot()));
    }
}
