package dev.landwright.suite.format;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.play.Event;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Ref;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a step of a scenario claims about the game, its own move and its Location. */
public record GameClaims(
        Position position,
        @Doc(ACTIVITIES) List<String> activities,
        @Doc(OFFERED) List<String> offered,
        @Doc(BLOCKERS) Map<String, List<@Ref(value = "play.blockers", orAnyOf = EngineBlocker.class) String>> blockers,

        @Doc("By activity, what the player is told of it. " + Aim.DOC)
        Map<String, Terms> terms,

        @Doc("The Location that the character is in.") @Nullable
        String at,

        @Doc(NumberRange.DOC) Map<@Ref("play.holdings") String, Node> holdings,
        @Doc("Whether there is a Core.") @Nullable Boolean founded,

        @Doc("The one that the faction has reached.") @Nullable @Ref("play.endings")
        String ending,

        @Doc("How many steps of each are done. " + NumberRange.DOC)
        Map<@Ref("play.chains") String, Node> chains,

        @Doc("By the Location that it leads to, the quickest route as the player knows it.")
        Map<String, OfRoute> routes,

        @Doc("Triggers that the faction saw fire during this step.")
        List<@Ref("play.triggers") String> fired,

        @Doc("Types of event that the faction was told of during this step, such as Escalated.")
        List<String> events,

        @Doc("Signals that this step sent, with any of their values.")
        Map<@Ref("play.signals") String, Map<String, Node>> signals,

        @Nullable @Ref(value = Knowledge.LADDER, ordered = true)
        String knowledge,

        @Nullable ControlState control,

        @Doc("The faction that holds the Location: player, or one of the rivals.") @Nullable
        String owner,

        @Doc("As play has left them. " + NumberRange.DOC) Map<@Ref("facts") String, Node> facts,

        @Doc("The sum of the Location's coverages. " + NumberRange.DOC) @Nullable
        Node coverage,

        @Doc(NumberRange.DOC) Map<@Ref("play.channels") String, Node> channels,

        @Doc("The ids of modifiers that apply in the Location.")
        List<String> modifiers,

        List<@Ref("tags") String> tags,

        @Doc("Words in the Location's dossier, as the dossier command prints it.")
        List<String> shows,

        @Doc("How many Features of each the Location holds, found or not. " + NumberRange.DOC)
        Map<@Ref("features") String, Node> templates,

        @Doc("The states of given Features, wherever they are.")
        Map<String, OfFeature> features)
        implements OfferClaims {

    private static final List<String> EVENTS = Stream.of(Event.class.getPermittedSubclasses())
            .map(Class::getSimpleName)
            .toList();

    /** The exact state of a Feature. */
    public record OfFeature(
            Position position,

            @Doc("Its template, which changes when it escalates.") @Nullable @Ref("features")
            String template,

            @Nullable Discovery discovery,
            @Nullable Handling handling,
            @Nullable SiteState siteState) {}

    /** A route from where the character is. */
    public record OfRoute(
            Position position,
            @Doc(NumberRange.DOC) @Nullable Node ticks,
            @Doc("The Locations that it enters, in order.") List<String> way) {}

    /** The numbers that are shown with an activity. One that is not shown is in no range. */
    public record Terms(
            Position position,

            @Doc("How many more it takes. " + NumberRange.DOC) @Nullable
            Node attempts,

            @Doc("Of one attempt. " + NumberRange.DOC) Map<@Ref("play.holdings") String, Node> costs,
            @Doc("Of all its attempts. " + NumberRange.DOC) Map<@Ref("play.holdings") String, Node> price,

            @Doc("What finishing it adds to a holding, a fact or a channel. " + NumberRange.DOC)
            Map<String, Node> amounts) {

        private Stream<Node> numbers() {
            return Stream.concat(Stream.ofNullable(attempts), valuesOf(Stream.of(costs, price, amounts)));
        }
    }

    boolean isEmpty() {
        return Stream.of(at, founded, ending, knowledge, control, owner).allMatch(Objects::isNull)
                && Stream.of(aims(), numbers(), tags, fired, events, modifiers, shows)
                        .allMatch(Collection::isEmpty)
                && Stream.of(features, terms, routes, signals).allMatch(Map::isEmpty);
    }

    private static Stream<Node> valuesOf(Stream<Map<String, Node>> maps) {
        return maps.flatMap(each -> each.values().stream());
    }

    private List<Node> numbers() {
        return Stream.of(
                        valuesOf(Stream.of(holdings, facts, channels, chains, templates)),
                        valuesOf(signals.values().stream()),
                        Stream.ofNullable(coverage),
                        terms.values().stream().flatMap(Terms::numbers),
                        routes.values().stream().flatMap(route -> Stream.ofNullable(route.ticks)))
                .flatMap(each -> each)
                .toList();
    }

    void check(Given given, LoadedPack pack, Problems problems) {
        Claims.checkOffers(this, given, pack, problems);
        numbers().forEach(number -> NumberRange.check(number, problems));
        Stream.ofNullable(at).forEach(name -> given.checkLocation(name, position, problems));
        Stream.ofNullable(owner).forEach(name -> given.checkFaction(name, position, problems));
        events.forEach(type -> checkAmong("event", type, EVENTS, position, problems));
        signals.forEach((id, values) -> values.forEach((name, value) -> checkAmong(
                "value of " + id,
                name,
                Objects.requireNonNull(Objects.requireNonNull(pack.catalog().play())
                                .signals()
                                .get(id))
                        .values(),
                value.position(),
                problems)));
        features.forEach((name, state) -> {
            given.checkFeature(name, state.position, problems);
            if (Stream.of(state.template, state.discovery, state.handling, state.siteState)
                    .allMatch(Objects::isNull)) {
                problems.add(
                        state.position,
                        "This claims nothing of " + name + ". Add a state, as in \"handling: Handled\".");
            }
        });
        routes.forEach((name, route) -> {
            Stream.concat(Stream.of(name), route.way.stream())
                    .forEach(each -> given.checkLocation(each, route.position, problems));
            if (route.ticks == null && route.way.isEmpty()) {
                problems.add(route.position, "This claims nothing of the route. Add its ticks or its way.");
            }
        });
        terms.forEach((aim, shown) -> {
            Aim.of(aim).check(given, pack, shown.position, problems);
            List<String> known = Stream.of("play.holdings", "facts", "play.channels")
                    .flatMap(section -> pack.ids().in(section).stream())
                    .toList();
            shown.amounts.forEach(
                    (id, amount) -> checkAmong("holding, fact or channel", id, known, amount.position(), problems));
            if (shown.numbers().findAny().isEmpty()) {
                problems.add(shown.position, "This claims nothing of " + aim + ". Add a term, as in \"attempts: 2\".");
            }
        });
    }

    private static void checkAmong(String noun, String name, List<String> known, Position at, Problems problems) {
        if (!known.contains(name)) {
            problems.add(at, Suggestions.noSuch(noun, name, known));
        }
    }
}
