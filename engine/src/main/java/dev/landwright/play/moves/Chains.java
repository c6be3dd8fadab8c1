package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.Story;
import java.util.List;
import java.util.Optional;

/** How far one faction has come in the founding and in each quest. */
public final class Chains {
    /** The Feature that a step is to be taken on. */
    public record Target(int index, FeatureInPlay feature) {}

    private final Outlook outlook;
    private final Playbook book;
    private final Story story;

    Chains(Outlook outlook) {
        this.outlook = outlook;
        book = outlook.indexed().book();
        story = outlook.faction().story();
    }

    public int stepsDone(Chain chain) {
        int done = 0;
        while (done < chain.steps().size()
                && story.steps().contains(chain.steps().get(done).activity())) {
            done++;
        }
        return done;
    }

    /** Empty once the chain is finished, as the founding is for a faction that began with a Core. */
    public Optional<Chain.Link> due(Chain chain) {
        return chain.steps().stream()
                .skip(stepsDone(chain))
                .findFirst()
                .map(step -> requireNonNull(book.linkOf(step.activity())))
                .filter(link -> !link.founds() || story.core() == null);
    }

    /** Empty for a first step that any such Feature will do for, and for a later one that has none yet. */
    public Optional<Target> targetOf(Chain.Step step) {
        String slot = step.slot();
        if (slot != null) {
            return outlook.indexed()
                    .slot(slot, story.startId())
                    .flatMap(index -> outlook.features(index).stream()
                            .filter(each -> each.truth().slot().equals(slot))
                            .findFirst()
                            .map(each -> new Target(index, each)));
        }
        return Optional.ofNullable(story.leads().get(step.activity())).flatMap(lead -> {
            int index = outlook.indexed().topology().indexOf(lead.locationId());
            return outlook.feature(index, lead.featureId()).map(each -> new Target(index, each));
        });
    }

    /** The name on the step's button. While its Feature is not discovered, that of the activity, which gives nothing away. */
    public String nameOf(Chain.Step step) {
        return targetOf(step).map(Target::feature).filter(FeatureInPlay::known).stream()
                .flatMap(feature -> book.tasksOn(feature).stream())
                .filter(task -> task.id().equals(step.activity()))
                .map(Task::name)
                .findFirst()
                .orElseGet(() -> book.activityName(step.activity()));
    }

    /** A step in a slot is listed ahead of its turn, so that a Feature that is found early says what it waits for. */
    boolean lists(Chain.Link link, FeatureInPlay feature) {
        Chain.Step step = link.step();
        int due = due(link.chain()).map(Chain.Link::index).orElse(Integer.MAX_VALUE);
        if (step.slot() != null) {
            return due <= link.index() && step.slot().equals(feature.truth().slot());
        }
        return due == link.index()
                && step.anyOf().contains(feature.templateId())
                && (due == 0
                        || targetOf(step)
                                .filter(target -> target.feature().id().equals(feature.id()))
                                .isPresent());
    }

    /** Whether the Feature cannot be found yet, because the steps before its first are not done. */
    boolean conceals(FeatureInPlay feature) {
        List<Chain.Link> own = inSlotOf(feature);
        return !own.isEmpty()
                && own.stream()
                        .allMatch(link -> due(link.chain())
                                .filter(due -> due.index() < link.index())
                                .isPresent());
    }

    /** Whether a step that no other Feature can bear is still to be taken on it. */
    boolean awaits(FeatureInPlay feature) {
        return inSlotOf(feature).stream().anyMatch(link -> lists(link, feature));
    }

    /** A step in a slot that the chain still needs and that no Feature of this game offers, as after an edit to the pack. */
    public Optional<Chain.Step> impossibleStep(Chain chain) {
        return chain.steps().stream()
                .skip(due(chain).map(Chain.Link::index).orElse(Integer.MAX_VALUE))
                .filter(step -> step.slot() != null
                        && targetOf(step).stream()
                                .map(Target::feature)
                                .filter(feature -> !feature.realAxes().ended())
                                .flatMap(feature -> book.play().tasksOf(feature.templateId()).stream())
                                .noneMatch(task -> task.id().equals(step.activity())))
                .findFirst();
    }

    private List<Chain.Link> inSlotOf(FeatureInPlay feature) {
        String slot = feature.truth().slot();
        return slot.isEmpty()
                ? List.of()
                : book.chains().stream()
                        .flatMap(chain -> chain.steps().stream())
                        .filter(step -> slot.equals(step.slot()))
                        .map(step -> requireNonNull(book.linkOf(step.activity())))
                        .toList();
    }
}
