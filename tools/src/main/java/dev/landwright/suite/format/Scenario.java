package dev.landwright.suite.format;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.play.moves.GameState;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game on a small map, played step by step. It stops at the first step that goes wrong. */
public record Scenario(@Id String name, Position position, Given given, List<Step> steps) implements Written {
    /** What its moves and its {@code pass} steps may take together. */
    public static final int MOST_TICKS = 100_000;

    /** At most one move, and then claims. A move must succeed unless it is to be refused, and its time passes. */
    public record Step(
            Position position,

            @Doc("Makes one attempt at an activity. " + Aim.DOC) @Nullable
            String attempt,

            @Doc("Repeats an activity until it is complete. " + Aim.DOC) @Nullable
            String finish,

            @Doc("Takes the quickest known route to this Location.") @Nullable
            String travel,

            @Doc("Lets so many ticks pass.") @Nullable @Range(min = 1, max = GameState.MOST_TICKS)
            Integer pass,

            @Doc("Adds to the character's holdings.") Map<@Ref("play.holdings") String, Double> grant,

            @Doc("The Location of the activity and of the claims. Default: where the character is.") @Nullable
            String in,

            @Doc("The move must be refused, with these among its blockers.")
            List<@Ref("play.blockers") String> refused,

            @Doc("What must be so afterwards.") State expect,
            @Doc("What must not be so afterwards.") State deny) {

        /** The activity of its move, if that is one. */
        public @Nullable String activity() {
            return attempt != null ? attempt : finish;
        }

        private boolean claims() {
            return !(refused.isEmpty() && expect.isEmpty() && deny.isEmpty());
        }

        private void check(Given given, LoadedPack pack, Problems problems) {
            long moves = Stream.of(attempt, finish, travel, pass)
                            .filter(Objects::nonNull)
                            .count()
                    + (grant.isEmpty() ? 0 : 1);
            if (moves > 1) {
                problems.add(position, "A step makes one move. Start the next with a dash.");
            } else if (!refused.isEmpty() && activity() == null && travel == null) {
                problems.add(position, "Only an attempt, a finish or a travel can be refused.");
            } else if (moves == 0 && !claims()) {
                problems.add(position, "This step neither moves nor claims anything.");
            }
            Stream.ofNullable(activity()).forEach(aim -> Aim.of(aim).check(given, pack, position, problems));
            Stream.of(travel, in)
                    .filter(Objects::nonNull)
                    .forEach(name -> given.checkLocation(name, position, problems));
            expect.check(given, pack, problems);
            deny.check(given, pack, problems);
        }
    }

    /** Claims about the game, and about the step's Location. */
    public record State(
            Position position,
            @Doc(ACTIVITIES) List<String> activities,
            @Doc(OFFERED) List<String> offered,
            @Doc(BLOCKERS) Map<String, List<@Ref("play.blockers") String>> blockers,

            @Doc("The Location that the character is in.") @Nullable
            String at,

            @Doc(NumberRange.DOC) Map<@Ref("play.holdings") String, Node> holdings,
            @Doc("Whether there is a Core.") @Nullable Boolean founded,

            @Nullable @Ref(value = Knowledge.LADDER, ordered = true)
            String knowledge,

            @Nullable ControlState control,

            @Doc("As play has left them. " + NumberRange.DOC)
            Map<@Ref("facts") String, Node> facts,

            @Doc(NumberRange.DOC) Map<@Ref("play.channels") String, Node> channels,
            List<@Ref("tags") String> tags,

            @Doc("The states of given Features, wherever they are.")
            Map<String, OfFeature> features)
            implements OfferClaims {

        private boolean isEmpty() {
            return Stream.of(at, founded, knowledge, control).allMatch(Objects::isNull)
                    && Stream.of(aims(), numbers(), tags, features.keySet()).allMatch(Collection::isEmpty);
        }

        private List<Node> numbers() {
            return Stream.of(holdings, facts, channels)
                    .flatMap(each -> each.values().stream())
                    .toList();
        }

        private void check(Given given, LoadedPack pack, Problems problems) {
            Claims.checkOffers(this, given, pack, problems);
            numbers().forEach(number -> NumberRange.check(number, problems));
            Stream.ofNullable(at).forEach(name -> given.checkLocation(name, position, problems));
            features.forEach((name, state) -> {
                given.checkFeature(name, state.position(), problems);
                if (Stream.of(state.template, state.discovery, state.handling, state.siteState)
                        .allMatch(Objects::isNull)) {
                    problems.add(
                            state.position(),
                            "This claims nothing of " + name + ". Add a state, as in \"handling: Handled\".");
                }
            });
        }
    }

    /** The exact state of a Feature. */
    public record OfFeature(
            Position position,

            @Doc("Its template, which changes when it escalates.") @Nullable @Ref("features")
            String template,

            @Nullable Discovery discovery,
            @Nullable Handling handling,
            @Nullable SiteState siteState) {}

    long ticksToPass() {
        return steps.stream()
                .map(Step::pass)
                .filter(Objects::nonNull)
                .mapToLong(Integer::longValue)
                .sum();
    }

    void check(LoadedPack pack, Problems problems) {
        if (ticksToPass() > MOST_TICKS) {
            problems.add(
                    position,
                    "This scenario lets " + ticksToPass() + " ticks pass, which is past the limit of " + MOST_TICKS
                            + ".");
        }
        given.check(pack, problems);
        given.checkPlayable(problems);
        steps.forEach(step -> step.check(given, pack, problems));
        if (steps.stream().noneMatch(Step::claims)) {
            problems.add(position, Claims.NONE);
        }
    }
}
