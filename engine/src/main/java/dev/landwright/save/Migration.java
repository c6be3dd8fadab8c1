package dev.landwright.save;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.citadel.Citadels;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.placement.Feature;
import dev.landwright.play.Side;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.IndexedWorld;
import dev.landwright.play.moves.Playbook;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.IdChanges;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Carries a world and its play over to a pack that may have been edited since. Declared renames apply. Whatever the
 * pack no longer defines is kept as it is, does nothing and is reported, so that it comes back with its definition.
 */
public final class Migration {
    /** {@code notes} say what was renamed and what the pack lacks, in sentences for the user. */
    public record Result(GameState game, SavedGame.Baggage baggage, List<String> notes) {}

    private final Playbook book;
    private final Supplier<? extends Citadels> citadels;
    private final PlayCatalog play;

    private final IdChanges changes = new IdChanges("play.renames");
    private final List<String> notes = new ArrayList<>();
    private final UnaryOperator<String> template;
    private final UnaryOperator<String> fact;
    private final UnaryOperator<String> slot;

    /** {@code citadels} is asked only if the pack has some. */
    public Migration(Playbook book, Supplier<? extends Citadels> citadels) {
        this.citadels = citadels;
        this.book = book;
        play = book.play();
        PlayCatalog.Renames renames = play.renames();
        Catalog catalog = book.catalog();
        template = changes.of("template", catalog.features(), renames.features());
        fact = changes.of("fact", catalog.facts(), renames.facts());
        StoryProfile.Start start = catalog.story().start();
        Map<String, Object> slots = new HashMap<>();
        if (start != null) {
            slots.putAll(start.fairness());
            slots.putAll(start.reserves());
        }
        slot = changes.of("slot", slots, renames.slots());
    }

    public Result begin(World world, List<Side> sides) {
        Optional<String> ofAnotherPack = world.pack().noteIfMissingFrom(book.pack());
        ofAnotherPack.ifPresent(notes::add);
        try {
            return resultOf(GameState.begin(indexed(world), sides), SavedGame.Baggage.none());
        } catch (ProblemException refused) {
            throw ofAnotherPack
                    .map(cause -> new ProblemException(cause + " " + refused.getMessage()))
                    .orElse(refused);
        }
    }

    public Result resume(World world, SavedGame old) {
        PackStamp playedUnder = old.pack();
        PackStamp now = PackStamp.of(book.pack());
        List<String> ofMods = playedUnder.modChangesTo(now);
        if (playedUnder.isMissingFrom(book.pack())) {
            notes.add("This game was played under the pack \"" + playedUnder.id() + "\", and goes on under \""
                    + now.id() + "\".");
        } else if (!ofMods.isEmpty()) {
            notes.addAll(ofMods);
        } else if (!playedUnder.contentHash().equals(now.contentHash())
                || !playedUnder.parameters().equals(now.parameters())) {
            notes.add("The pack has changed since this game was last played.");
        }
        GameState game = GameState.resume(
                indexed(world), new PlayRenames(play, changes, template, fact, slot).apply(old.play()));
        return resultOf(
                game,
                new SavedGame.Baggage(
                        Maps.transformValues(old.baggage().citadels(), this::citadel),
                        old.baggage().host()));
    }

    private Result resultOf(GameState game, SavedGame.Baggage baggage) {
        notes.addAll(changes.notes());
        for (Chain chain : book.chains()) {
            boolean founding = chain.equals(play.founding());
            game.chains()
                    .impossibleStep(chain)
                    .ifPresent(step -> notes.add((founding ? "This game cannot be won" : "A quest cannot be finished")
                            + " under this pack: no Feature in the slot \"" + step.slot() + "\" offers "
                            + step.activity() + ", which " + (founding ? "the founding" : chain.id()) + " needs."));
        }
        return new Result(game, baggage, notes.stream().distinct().toList());
    }

    private ObjectNode citadel(ObjectNode old) {

        if (book.catalog().citadel() == null) {
            notes.add("The pack has no citadels. This game's is kept, and does nothing.");
            return old;
        }
        notes.addAll(citadels.get().notes(old));
        return citadels.get().open(old).document();
    }

    private Feature.Origin origin(Feature.Origin old) {
        return old.anchorId().isEmpty()
                ? new Feature.Origin(old.step(), slot.apply(old.reservation()), "", old.score(), old.wholeId())
                : old;
    }

    private IndexedWorld indexed(World old) {
        List<Feature> features = old.features().stream()
                .map(each -> new Feature(
                        each.id(),
                        template.apply(each.templateId()),
                        each.locationId(),
                        each.family(),
                        each.point(),
                        each.reasonTags(),
                        each.strength(),
                        each.quality(),
                        each.risk(),
                        each.discovery(),
                        origin(each.origin()),
                        each.data()))
                .toList();
        return new IndexedWorld(
                book,
                new World(
                        old.seed(),
                        old.pack(),
                        old.terrain(),
                        old.widthMetres(),
                        old.heightMetres(),
                        old.layout(),
                        withRenamedFacts(old.locations()),
                        old.provinces(),
                        old.areas(),
                        old.regions(),
                        old.zones(),
                        features,
                        old.starts(),
                        old.shortfalls(),
                        old.notes(),
                        old.byHand(),
                        old.rivers(),
                        old.roads()));
    }

    private List<Location> withRenamedFacts(List<Location> locations) {
        List<String> stored = locations.isEmpty()
                ? List.of()
                : locations.get(0).facts().table().names();
        Map<String, String> oldNames = new HashMap<>();
        stored.forEach(name -> oldNames.merge(
                fact.apply(name),
                name,
                (first, second) -> stored.contains(fact.apply(name)) ? fact.apply(name) : first));
        if (oldNames.keySet().containsAll(stored)) {
            return locations;
        }
        FactTable table = new FactTable(oldNames.keySet());
        return locations.stream()
                .map(each -> new Location(
                        each.cell(),
                        Facts.of(table, name -> each.fact(requireNonNull(oldNames.get(name)))),
                        each.classes(),
                        each.tags(),
                        each.capacity(),
                        each.suppliedFacts().stream().map(fact).sorted().toList(),
                        PlayRenames.keyed(each.factsBefore(), fact, (first, second) -> first),
                        each.data()))
                .toList();
    }
}
