package dev.landwright.dossier.writing;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Named;
import dev.landwright.facts.Facts;
import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.DataField;
import dev.landwright.pack.catalog.DataFields;
import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.ChannelDefinition;
import dev.landwright.pack.catalog.play.KnowledgeProfile;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.play.Contribution;
import dev.landwright.play.moves.Channels;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Playbook;
import dev.landwright.play.moves.Reading;
import dev.landwright.play.moves.Realm;
import dev.landwright.play.moves.Travel;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationView;
import dev.landwright.rules.RuleBook;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes what a player may know of a game. Thread-safe, and shared by every game of a pack. */
@Singleton
public final class Dossiers {
    private static final double WHOLE = 100;

    private final Playbook book;
    private final KnowledgeProfile profile;
    private final LabelSources labels;
    private final List<String> surveys;

    @Inject
    public Dossiers(Playbook book, RuleBook rules) {
        this.book = book;
        profile = book.play().knowledge();
        labels = new LabelSources(book.catalog(), rules);
        surveys = book.play().activities().values().stream()
                .filter(activity ->
                        profile.surveyedAt().equals(activity.effects().knowledge()))
                .map(ActivityDefinition::id)
                .toList();
    }

    public KnownLocation summary(GameState game, int index) {
        Cell cell = game.cell(index);
        List<FeatureInPlay> noticed = game.noticed(index);
        List<FeatureInPlay> known =
                noticed.stream().filter(FeatureInPlay::known).toList();
        return new KnownLocation(
                cell.id(),
                cell.name(),
                cell.kind(),
                cell.centroid(),
                game.knowledge(index).toString(),
                classes(game, index).findFirst().orElse(null),
                game.control(index),
                game.ownerId(cell.id()).orElse(null),
                known.size(),
                noticed.size() - known.size(),
                threats(known).size());
    }

    public List<Activity> activities(GameState game, int index) {
        return new Activities(game, index).list();
    }

    public LocationDossier location(GameState game, int index) {
        return location(game, index, activities(game, index));
    }

    LocationDossier location(GameState game, int index, List<Activity> activities) {
        Cell cell = game.cell(index);
        LocationView view = game.view(index);
        boolean seen = view.seen();
        Set<String> knownFacts = game.facts(index).table().names().stream()
                .filter(fact -> seen && game.knows(index, fact))
                .collect(toImmutableSet());
        List<Named> classes = seen ? classes(game, index).toList() : List.of();
        List<FeatureInPlay> noticed = game.noticed(index);
        List<FeatureInPlay> known =
                noticed.stream().filter(FeatureInPlay::known).toList();
        List<LocationDossier.Hint> hints = noticed.stream()
                .filter(each -> !each.known())
                .map(each -> new LocationDossier.Hint(each.handle(), book.label(each)))
                .toList();

        List<LocationDossier.Channel> channels = seen ? channels(game, index) : List.of();
        FeatureDossiers features = new FeatureDossiers(game, index);
        return new LocationDossier(
                cell.id(),
                seen ? cell.name() : null,
                seen ? cell.kind() : null,
                game.knowledge(index).toString(),
                game.knowledge(index).atLeast(profile.surveyedAt())
                        ? WHOLE
                        : surveys.stream()
                                .mapToDouble(view.work()::progressOf)
                                .max()
                                .orElse(0),
                view.lastVisitedTick() < 0 ? null : view.lastVisitedTick(),
                game.actorIndex() == index,
                classes.isEmpty() ? null : classes.get(0),
                classes,
                seen
                        ? game.place(index).tags().stream()
                                .filter(tag -> knownFacts.containsAll(labels.ofTag(tag)))
                                .toList()
                        : List.of(),
                Maps.toMap(
                        knownFacts.stream()
                                .filter(fact -> !profile.resources().containsKey(fact))
                                .toList(),
                        game.facts(index)::get),
                classes.isEmpty() ? Map.of() : data(classes.get(0).id(), game.facts(index), knownFacts),
                channels.stream()
                        .filter(channel -> channel.id().equals(profile.threatChannel()))
                        .map(LocationDossier.Channel::value)
                        .findFirst()
                        .orElse(null),
                seen ? resources(game, index, knownFacts) : List.of(),
                seen ? estimate(game, index, noticed.size()) : 0,
                known.stream().map(FeatureInPlay::handle).toList(),
                hints.stream().map(LocationDossier.Hint::handle).toList(),
                threats(known),
                known.stream().map(feature -> features.of(feature, activities)).toList(),
                hints,
                features.sites(known, threats(known)),
                channels,
                control(game, index),
                seen
                        ? cell.borders().stream()
                                .map(border -> approach(game, index, border))
                                .toList()
                        : List.of(),
                Maps.toMap(
                        List.of(ActivitySource.values()),
                        source -> activities.stream()
                                .filter(activity -> activity.source() == source)
                                .toList()));
    }

    private Stream<Named> classes(GameState game, int index) {
        return game.place(index).classes().stream()
                .filter(id -> labels.ofClass(id).stream().allMatch(fact -> game.knows(index, fact)))
                .map(id -> new Named(
                        id,
                        Optional.ofNullable(book.catalog().classes().get(id))
                                .map(ClassDefinition::name)
                                .orElse(id)));
    }

    /** Of the class that the player knows, which a truer one may outrank. */
    private Map<String, Object> data(String classId, Facts facts, Set<String> knownFacts) {
        ClassDefinition shown = book.catalog().classes().get(classId);
        DataFields fields = book.catalog().data();
        return shown == null
                ? Map.of()
                : ImmutableMap.copyOf(Maps.filterKeys(
                        fields.of(shown, facts::get),
                        name -> requireNonNull(fields.classes().get(name)).shown() != DataField.Shown.NEVER
                                && Stream.ofNullable(shown.data().get(name))
                                        .flatMap(stated -> Stream.ofNullable(stated.formula()))
                                        .flatMap(formula -> formula.names().stream())
                                        .allMatch(read -> knownFacts.contains(read.name()))));
    }

    private List<String> threats(List<FeatureInPlay> known) {
        return known.stream()
                .filter(feature -> book.isHostile(feature) && feature.axes().active())
                .map(FeatureInPlay::handle)
                .toList();
    }

    private List<LocationDossier.Resource> resources(GameState game, int index, Set<String> knownFacts) {
        List<LocationDossier.Resource> resources = new ArrayList<>();
        new TreeMap<>(profile.resources()).forEach((fact, resource) -> {
            double value = game.facts(index).get(fact);
            boolean known = knownFacts.contains(fact);
            boolean sign = !known && game.knowledge(index).atLeast(profile.signsAt()) && value >= profile.signsFrom();
            if (requireNonNull(book.catalog().facts().get(fact))
                    .on()
                    .includes(game.cell(index).kind())) {
                resources.add(new LocationDossier.Resource(
                        fact, resource.name(), sign ? resource.sign() : null, known ? levelOf(value) : null));
            }
        });
        return List.copyOf(resources);
    }

    /** The highest level that the value reaches, or else the lowest. */
    private String levelOf(double value) {
        List<Map.Entry<String, Double>> rising = profile.levels().entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .toList();
        return rising.stream()
                .filter(level -> value >= level.getValue())
                .reduce(rising.get(0), (lower, higher) -> higher)
                .getKey();
    }

    private int estimate(GameState game, int index, int noticed) {
        double unnoticed = game.knowledge(index).valueIn(profile.unnoticed(), 1);
        return (int) Math.rint(
                Math.max(0, new Reading(game, index).asKnown(profile.expectedFeatures()) - noticed) * unnoticed);
    }

    private List<LocationDossier.Channel> channels(GameState game, int index) {
        List<Contribution> all = Channels.contributions(game, index);
        List<LocationDossier.Channel> channels = new ArrayList<>();
        for (ChannelDefinition channel : book.channels()) {
            if (game.knowledge(index).atLeast(channel.knownAt())) {
                double base = Channels.base(game, index, channel);
                List<Contribution> own = all.stream()
                        .filter(each -> each.channel().equals(channel.id()))
                        .toList();
                channels.add(new LocationDossier.Channel(
                        channel.id(),
                        channel.name(),
                        channel.description(),
                        Channels.resolve(channel, base, own),
                        base,
                        own,
                        Channels.uncapped(channel, base, own),
                        channel.min(),
                        channel.max()));
            }
        }
        return List.copyOf(channels);
    }

    private LocationDossier.Control control(GameState game, int index) {
        boolean seen = game.view(index).seen();
        Hold hold = seen ? game.hold(index) : Hold.NONE;
        PlayCatalog.Designation designation = book.play().designations().get(hold.designation());
        Realm realm = game.realm();
        return new LocationDossier.Control(
                game.control(index),
                Strings.emptyToNull(hold.ownerId()),
                game.ownHold(index).outpost(),
                designation == null ? null : new Named(designation.id(), designation.name()),
                realm.district(index).orElse(null),
                realm.route(index),
                realm.routeBlockers(index));
    }

    private static LocationDossier.Approach approach(GameState game, int from, Border border) {
        int to = game.indexed().topology().indexOf(border.neighbourId());
        boolean seen = game.view(to).seen();
        Travel travel = new Travel(game);
        return new LocationDossier.Approach(
                border.neighbourId(),
                seen ? game.cell(to).name() : null,
                game.knowledge(to).toString(),
                border.routeDistanceMetres(),
                seen ? travel.expectedTicks(from, border) : null,
                seen ? border.crossing() : null,
                travel.blockers(from, to));
    }
}
