package dev.landwright.suite.format;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.landwright.location.Crossing;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.DataFields;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Datum;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Location that a case is about, and what is around it. */
public record Given(
        Position position,
        @Default("land-inland") LocationKind kind,
        @Doc("The id of its Province.") @Default(Given.HERE) String provinceId,
        @Doc("The id of its Area.") @Default(Given.HERE) String areaId,
        @Doc("The id of its Region.") @Default(Given.HERE) String regionId,

        @Doc("A fact that is not stated has its fallback; formulas are not run.")
        Map<@Ref("facts") String, Node> facts,

        @Doc("Values for the pack's parameters. Default: their own.")
        Map<@Ref("parameters") String, Node> set,

        @Doc("Facts to work out from their formulas.") List<@Ref("facts") String> derive,

        @Doc("Classes that it has besides those that rules give it.")
        List<@Ref("classes") String> classes,

        @Doc("Tags that it has besides those that rules give it.")
        List<@Ref("tags") String> tags,

        @Doc("Other Locations, under names of your choice.") Map<String, Neighbour> neighbours,

        @Doc("Features in it or near it, each under its template's id or a name of your choice.")
        Map<String, Feature> features,

        @Doc("The template that conflicts, synergy, bias, suitability and score are about.") @Nullable @Ref("features")
        String candidate,

        @Doc("The hops to the start.") @Default("99") @Range(min = 0, max = 99)
        int startHops,

        @Doc("How well the player knows it, at the least. On a ladder without the default, Sighted.")
        @Default("Scouted")
        @Ref(value = Knowledge.LADDER, ordered = true)
        String knowledge,

        @Default("false") boolean claimed,
        @Default("false") boolean outpost,
        @Nullable @Ref("play.designations") String designation,

        @Doc("The most Features that time may bring it to. Default: as many as the story allows.")
        @Nullable
        @Range(min = 0, max = 100)
        Integer capacity,

        @Doc("The character, who is called hero and is of the faction player.")
        Actor actor,

        @Doc("Other factions. Each has a character of its own name.")
        Map<String, Rival> rivals,

        @Doc("The Location where the Core already stands. Default: it is not founded.") @Nullable
        String core)
        implements StatedLocation {

    /** The id of the Location that a case is about. */
    public static final String HERE = "here";

    public static final String HERO = "hero";
    public static final String PLAYER = "player";

    static final String COMPANIONS = "The names of further characters of the faction, who begin alike.";
    private static final int MOST_AROUND = 100;

    /** Another Location. */
    public record Neighbour(
            @Id String name,
            Position position,

            @Doc("The earlier Locations that it borders.") @Default(HERE)
            List<String> beyond,

            @Doc("What is crossed at those borders.") @Default("open")
            Crossing crossing,

            @Doc("The slope of those borders.") @Default("0") @Range(min = 0, max = 100)
            double edgeSlope,

            @Doc("How far it is from each of them.") @Default("0.001") @Range(min = 0, max = 10_000)
            double km,

            @Default("land-inland") LocationKind kind,
            @Doc("The id of its Province.") @Default(HERE) String provinceId,
            @Doc("The id of its Area.") @Default(HERE) String areaId,
            @Doc("The id of its Region.") @Default(HERE) String regionId,
            Map<@Ref("facts") String, Node> facts,
            List<@Ref("classes") String> classes,
            List<@Ref("tags") String> tags,

            @Doc("How well the player knows it, at the least. On a ladder without the default, Sighted.")
            @Default("Scouted")
            @Ref(value = Knowledge.LADDER, ordered = true)
            String knowledge,

            @Default("false") boolean claimed,
            @Default("false") boolean outpost,
            @Nullable @Ref("play.designations") String designation,

            @Doc("The most Features that time may bring it to. Default: as many as the story allows.")
            @Nullable
            @Range(min = 0, max = 100)
            Integer capacity)
            implements StatedLocation {}

    /** Where the character is, and what they have other than what the pack starts them with. */
    public record Actor(
            Position position,
            @Default(HERE) String at,
            Map<@Ref("play.holdings") String, Double> holdings,
            @Doc(COMPANIONS) List<String> companions) {}

    /** Another faction. It knows what the player knows, and holds no land but its Core. */
    public record Rival(
            Position position,
            @Default(HERE) String at,

            @Doc("The Location where its Core stands.") @Nullable
            String core,

            Map<@Ref("play.holdings") String, Double> holdings,
            @Doc(COMPANIONS) List<String> companions) {}

    /** A Feature that is already placed. */
    public record Feature(
            @Id String name,
            Position position,

            @Doc("Default: the name that it stands under.") @Nullable @Ref("features")
            String template,

            @Doc("How far away it is; 0 is the case's own Location.") @Default("0") @Range(min = 0, max = 30)
            int hops,

            @Doc("The Location that it is in, instead of hops.") @Default(HERE)
            String in,

            @Default("Discovered") Discovery discovery,
            @Default("Unhandled") Handling handling,
            @Default("None") SiteState siteState,

            @Doc("The start's reservation that it fills, which the founding asks for.")
            @Nullable
            @Ref("story.start.reserves")
            String slot,

            @Default("50") @Range(min = 0, max = 100) double strength,
            @Default("50") @Range(min = 0, max = 100) double quality,
            @Default("0") @Range(min = 0, max = 100) double risk,

            @Doc("The game's own values, in place of its template's.")
            Map<@Ref(DataFields.OF_FEATURES) String, @Ref("facts") @Datum.DeclaredIn(DataFields.OF_FEATURES) Datum>
                    data,

            @Doc(
                    "Whether a synergy drew it here, so that it gives none itself. Always so where only a synergy can place it.")
            @Default("false")
            boolean bySynergy) {

        public String templateId() {
            return template == null ? name : template;
        }
    }

    /** By name, the case's own first. */
    public Map<String, StatedLocation> locations() {
        Map<String, StatedLocation> locations = new LinkedHashMap<>(Map.of(HERE, this));
        locations.putAll(neighbours);
        return locations;
    }

    void check(LoadedPack pack, Problems problems) {
        if (Math.max(neighbours.size(), features.size()) > MOST_AROUND) {
            problems.add(position, "A test may be given at most " + MOST_AROUND + " neighbours, and as many features.");
            return;
        }
        checkFacts(facts, pack.catalog(), problems);
        Settings.check(set, pack, problems);
        for (String name : derive) {
            checkDerivable(
                    name,
                    pack.catalog(),
                    facts.containsKey(name) ? requireNonNull(facts.get(name)).position() : position,
                    problems);
        }
        Set<String> earlier = new HashSet<>(List.of(HERE));
        for (Neighbour neighbour : neighbours.values()) {
            checkFacts(neighbour.facts(), pack.catalog(), problems);
            if (neighbour.beyond().isEmpty() || !earlier.containsAll(neighbour.beyond())) {
                problems.add(
                        neighbour.position(),
                        "beyond must name a neighbour that is written before this one."
                                + neighbour.beyond().stream()
                                        .filter(name -> !earlier.contains(name))
                                        .findFirst()
                                        .map(name -> Suggestions.hint(name, earlier))
                                        .orElse(""));
            }
            if (!earlier.add(neighbour.name())) {
                problems.add(neighbour.position(), "\"" + HERE + "\" is the case's own Location. Choose another name.");
            }
        }
        checkLocation(actor.at(), actor.position(), problems);
        Stream.ofNullable(core).forEach(name -> checkLocation(name, position, problems));
        rivals.values()
                .forEach(rival -> Stream.concat(Stream.of(rival.at()), Stream.ofNullable(rival.core()))
                        .forEach(name -> checkLocation(name, rival.position(), problems)));
        for (Feature feature : features.values()) {
            checkLocation(feature.in(), feature.position(), problems);
            if (feature.hops() > 0 && !feature.in().equals(HERE)) {
                problems.add(
                        feature.position(),
                        "Say where " + feature.name() + " is with \"in\" or with \"hops\", not both.");
            }
            if (!pack.catalog().features().containsKey(feature.templateId())) {
                problems.add(
                        feature.position(),
                        "\"" + feature.name() + "\" is no template's id, so it needs the key \"template\"."
                                + Suggestions.hint(
                                        feature.name(),
                                        pack.catalog().features().keySet()));
            }
        }
    }

    /** A game needs every Feature to be in a Location of its map. */
    void checkPlayable(Problems problems) {
        features.values().stream()
                .filter(feature -> feature.hops() > 0)
                .forEach(feature -> problems.add(
                        feature.position(),
                        "In a test of play, hops cannot place " + feature.name()
                                + ". Add a neighbour, and name it with \"in\"."));
    }

    void checkLocation(String name, Position at, Problems problems) {
        checkName(name, locations().keySet(), "Locations", at, problems);
    }

    void checkFeature(String name, Position at, Problems problems) {
        checkName(name, features.keySet(), "features", at, problems);
    }

    void checkFaction(String name, Position at, Problems problems) {
        checkName(name, Sets.union(Set.of(PLAYER), rivals.keySet()), "factions", at, problems);
    }

    void checkCharacter(String name, Position at, Problems problems) {
        Set<String> known = new TreeSet<>(rivals.keySet());
        known.add(HERO);
        known.addAll(actor.companions());
        rivals.values().forEach(rival -> known.addAll(rival.companions()));
        checkName(name, known, "characters", at, problems);
    }

    private static void checkName(String name, Set<String> known, String plural, Position at, Problems problems) {
        if (!known.contains(name)) {
            problems.add(
                    at,
                    "\"" + name + "\" is not among the " + plural + " that this test is given."
                            + Suggestions.hint(name, known));
        }
    }

    void checkDerivable(String fact, Catalog catalog, Position at, Problems problems) {
        if (facts.containsKey(fact)) {
            problems.add(at, fact + " is stated, so it cannot also be worked out from its formula.");
        } else if (requireNonNull(catalog.facts().get(fact)).formula() == null) {
            problems.add(at, fact + " has no formula to work it out from. State it under given.");
        }
    }

    static void checkFacts(Map<String, Node> facts, Catalog catalog, Problems problems) {
        facts.forEach((name, written) -> {
            FactDefinition fact = requireNonNull(catalog.facts().get(name));
            Optional<NumberRange> value = NumberRange.parse(written).filter(NumberRange::isOneNumber);
            if (value.isEmpty()
                    || fact.clamp(value.get().least()) != value.get().least()) {
                problems.add(
                        written.position(),
                        name + " must be a number from " + Numbers.text(fact.min()) + " to " + Numbers.text(fact.max())
                                + NumberRange.butIs(written));
            }
        });
    }
}
