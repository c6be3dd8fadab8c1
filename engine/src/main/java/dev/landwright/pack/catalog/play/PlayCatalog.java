package dev.landwright.pack.catalog.play;

import com.google.common.collect.Streams;
import dev.landwright.expression.Formula;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Described;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that a pack says about play. */
public record PlayCatalog(
        Position position,

        @Doc("The numbers that play changes: stocks, skills, lore, and variables such as the season.")
        Map<String, Holding> holdings,

        @Doc("What rewards come from. A reward must share a cause with whatever gives it.")
        Map<String, Described> causes,

        @Doc("The values of a Location that modifiers change.")
        Map<String, ChannelDefinition> channels,

        @Doc("Groups of activities, which rules can speak of at once.")
        Map<String, Described> activityFamilies,

        @Doc("What a character can do. Rules decide whether they can do it now.")
        Map<String, ActivityDefinition> activities,

        @Doc("The text of each blocker, by its code. It may hold {needed}, {actual} and {subject}.")
        Map<String, String> blockers,

        @Doc("How each template plays. One that is not here can only be found and surveyed.")
        Map<@Ref("features") String, FeaturePlay> features,

        @Doc("The kinds of place that a Feature can become.")
        Map<String, SiteDefinition> sites,

        @Doc("The purposes that claimed land can be given.") Map<String, Designation> designations,

        @Doc("What the player sees at each level of knowledge.")
        KnowledgeProfile knowledge,

        @Doc("How the character moves, and how far control reaches.")
        TravelProfile travel,

        @Doc("How the pressure of Features works as time passes.")
        PressureProfile pressure,

        @Doc("What is added to facts in every Location, as the world's holdings stand. Classes and tags follow.")
        Map<@Ref("facts") String, Formula> shifts,

        @Doc("What happens unasked: harm, upkeep and yields.")
        Map<String, Trigger> triggers,

        @Doc("The chain whose last step founds the Core. A pack may have none.") @Nullable
        Chain founding,

        @Doc("Quests: each a chain of activities on particular Features.")
        Map<String, Chain> chains,

        @Doc("The ways to win and to lose.") Map<String, Ending> endings,

        @Doc("What effects can tell the host, such as to start a battle.")
        Map<String, Signal> signals,

        @Doc("Old ids, and the ones that saves should use instead.")
        Renames renames) {

    /** The numbers of the Feature in hand, in the order in which the engine gives their values. */
    public static final List<String> NUMBERS_OF_FEATURE = List.of(
            "quality",
            "strength",
            "risk",
            "discoveryDifficulty",
            "surveyDifficulty",
            "interactionDifficulty",
            "hinted");

    /** A victory or a defeat. It ends the game of one faction. */
    public record Ending(
            @Id String id,
            Position position,
            @Doc("What players call it.") String name,

            @Doc("What players are told of it from the start.") @Default("")
            String description,

            @Doc("Whether it is a victory.") boolean won,

            @Doc("It is reached when this is true for all the faction's characters. It reads holdings.")
            Formula when) {}

    /** Something that effects can tell the host. */
    public record Signal(
            @Id String id,
            Position position,
            @Default("") String description,

            @Doc("The names of the numbers that it carries.")
            List<String> values) {}

    /** A kind of place that a Feature can become. */
    public record SiteDefinition(
            @Id String id,
            Position position,
            @Doc("What players call it.") String name,
            @Default("") String description,

            @Doc("Whether it is a place to go into.") @Default("false")
            boolean dungeon,

            @Doc("The designations that suit it. Empty for any, or none.")
            List<@Ref("play.designations") String> designations,

            @Doc("They apply beside those of the Feature's template.")
            List<Modifier> modifiers) {}

    /** A purpose that claimed land can be given. */
    public record Designation(
            @Id String id,
            Position position,
            @Doc("What players call it.") String name,

            @Doc("They apply while land has this designation.")
            List<Modifier> modifiers) {}

    /** By section, each old id with its new one. */
    public record Renames(
            @Doc("Each old id of a template, with its new one.")
            Map<String, @Ref("features") String> features,

            @Doc("Each old id of a fact, with its new one.") Map<String, @Ref("facts") String> facts,

            @Doc("Each old id of an activity, with its new one.")
            Map<String, @Ref("play.activities") String> activities,

            @Doc("Each old id of a holding, with its new one.")
            Map<String, @Ref("play.holdings") String> holdings,

            @Doc("Each old id of a channel, with its new one.")
            Map<String, @Ref("play.channels") String> channels,

            @Doc("Each old id of an ending, with its new one.")
            Map<String, @Ref("play.endings") String> endings,

            @Doc("Each old id of a Site, with its new one.") Map<String, @Ref("play.sites") String> sites,

            @Doc("Each old id of a designation, with its new one.")
            Map<String, @Ref("play.designations") String> designations,

            @Doc("Each old id of one of the start's reservations, with its new one.")
            Map<String, @Ref("story.start.reserves") String> slots,

            @Doc("Each old name of a step of knowledge, with its new one.")
            Map<String, @Ref(value = Knowledge.LADDER, ordered = true) String> knowledge) {}

    /** What can be done with a template: the activities of every Feature, then its own, in the order of their ids. */
    public List<Task> tasksOf(String templateId) {
        FeaturePlay own = features.get(templateId);
        List<Task> tasks = new ArrayList<>();
        for (ActivityDefinition activity : new TreeMap<>(activities).values()) {
            if (own != null && own.activities().containsKey(activity.id())) {
                tasks.add(Task.of(activity, own));
            } else if (activity.on() == ActivityDefinition.Target.EVERY_FEATURE) {
                tasks.add(Task.of(activity));
            }
        }
        return List.copyOf(tasks);
    }

    /** The activities that need no template, in the order of their ids. */
    public List<Task> tasksOn(ActivityDefinition.Target target) {
        return new TreeMap<>(activities)
                .values().stream()
                        .filter(activity -> activity.on() == target)
                        .map(Task::of)
                        .toList();
    }

    /** The founding, and then the quests in the order of their ids. */
    public List<Chain> allChains() {
        return Stream.concat(Stream.ofNullable(founding), new TreeMap<>(chains).values().stream())
                .toList();
    }

    /** What its formulas can read: facts, channels and holdings, each sorted, then the numbers of a Feature, and then the game's own. */
    public List<String> numbers(Catalog catalog) {
        Stream<String> defined = Stream.of(catalog.facts().keySet(), channels.keySet(), holdings.keySet())
                .flatMap(section -> section.stream().sorted());
        return Streams.concat(defined, NUMBERS_OF_FEATURE.stream(), catalog.data().numbersOfFeatures().stream())
                .toList();
    }

    /** What cannot be told from one value alone. */
    public void check(Catalog catalog, Ids ids, Problems problems) {
        new PlayChecks(catalog, this, new ContentChecks(catalog, this, problems), problems).run(ids);
    }

    /** Holds a host's effects to what the loader asks of a pack's. */
    public void check(Effects effects, boolean onFeature, Catalog catalog, Problems problems) {
        ContentChecks content = new ContentChecks(catalog, this, problems);
        content.effects(effects);
        effects.formulas()
                .forEach(each ->
                        content.formula(each, onFeature ? ContentChecks.Reads.FEATURE : ContentChecks.Reads.LOCATION));
    }

    /** The most water Locations that a control route can cross between two shores: the top of the sea range's channel. */
    public int longestCrossing() {
        ChannelDefinition range = travel.seaRange() == null ? null : channels.get(travel.seaRange());
        return range == null ? 0 : (int) Math.max(0, Math.min(range.max(), Measure.MOST_HOPS - 1));
    }
}
