package dev.landwright.play.moves;

import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.play.Event;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.Story;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Moves each faction's story on: from one step of a chain to the next, and to its ending. */
record Plot(Draft draft) {
    /** After a step that was taken in that Location. */
    void follow(Chain.Link taken, int index) {
        Chain chain = taken.chain();
        draft.tell(new Event.ChainAdvanced(
                chain.id(),
                draft.book().nameOf(chain),
                taken.index() + 1,
                chain.steps().size()));
        Chains chains = new Chains(draft.outlook());
        if (taken.founds() && chains.due(chain).isEmpty()) {
            new Claims(draft).found(index);
        }
        chains.due(chain)
                .flatMap(next -> chains.targetOf(next.step()))
                .ifPresent(target -> new Search(draft).expose(target.index(), target.feature(), Discovery.HINTED));
    }

    /** Gives a Feature to each step that is due and has none, or has lost it, and ends the games that are over. */
    void catchUp() {
        draft.asEachFaction(() -> {
            if (!draft.book()
                    .play()
                    .endings()
                    .containsKey(draft.faction().story().endingId())) {
                draft.book().chains().forEach(this::lead);
                end();
            }
        });
    }

    private void lead(Chain chain) {
        Chains chains = new Chains(draft.outlook());
        Chain.Link due = chains.due(chain).orElse(null);
        if (due == null
                || due.index() == 0
                || due.step().slot() != null
                || chains.targetOf(due.step())
                        .filter(target -> !target.feature().known() || bears(due.step(), target.feature()))
                        .isPresent()) {
            return;
        }
        Chain.Step step = due.step();
        List<Integer> near = nearestFirst(chain.steps().get(due.index() - 1), step.minHops());
        near.stream()
                .flatMap(index -> draft.outlook().features(index).stream()
                        .filter(each -> bears(step, each))
                        .map(each -> new Chains.Target(index, each)))
                .findFirst()
                .or(() -> arise(step.anyOf().get(0), near))
                .ifPresent(target -> {
                    draft.editStory(story -> story.leading(
                            step.activity(),
                            new Story.Lead(
                                    draft.cell(target.index()).id(),
                                    target.feature().id())));
                    new Search(draft).expose(target.index(), target.feature(), Discovery.HINTED);
                });
    }

    /** As far as the faction can tell, so that no lead gives away what another has done. */
    private static boolean bears(Chain.Step step, FeatureInPlay feature) {
        return step.anyOf().contains(feature.templateId()) && !feature.axes().ended();
    }

    /** On a map too small for so many hops, the furthest Locations. */
    private List<Integer> nearestFirst(Chain.Step earlier, int minHops) {
        Story.Lead from = draft.faction().story().leads().get(earlier.activity());
        Topology topology = draft.indexed().topology();
        int start = topology.indexOf(
                from != null
                        ? from.locationId()
                        : draft.moment().actor(draft.characterId()).locationId());
        List<Topology.Hop> all = topology.within(start, topology.size());
        int least = Math.min(minHops, all.get(all.size() - 1).hops());
        return all.stream()
                .filter(hop -> hop.hops() >= least)
                .map(Topology.Hop::index)
                .toList();
    }

    private Optional<Chains.Target> arise(String templateId, List<Integer> near) {
        Room room = draft.room();
        return near.stream()
                .filter(index -> room.objectionTo(templateId, index, "").isEmpty())
                .findFirst()
                .map(index -> new Chains.Target(
                        index, draft.feature(index, room.spawn(templateId, index, "", Discovery.HIDDEN))));
    }

    /** A victory outweighs a defeat that comes with it. */
    private void end() {
        draft.book().play().endings().values().stream()
                .filter(ending -> draft.now().party().keySet().stream()
                        .allMatch(character ->
                                new Reading(draft.now().as(character), Reading.NOWHERE).of(ending.when()) > 0))
                .min(Comparator.comparing((PlayCatalog.Ending ending) -> !ending.won())
                        .thenComparing(PlayCatalog.Ending::id))
                .ifPresent(ending -> {
                    draft.editStory(story -> story.ended(ending.id()));
                    draft.tell(new Event.Ended(ending.id(), ending.name(), ending.won()));
                });
    }
}
