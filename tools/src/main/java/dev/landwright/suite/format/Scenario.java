package dev.landwright.suite.format;

import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.play.moves.GameState;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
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

            @Doc("A host's edits, made as one move.") List<StatedEdit> edit,

            @Doc("The character who makes the move, and whom the claims are about.") @Default(Given.HERO)
            String as,

            @Doc("The Location of the activity, of the edits and of the claims. Default: where the character is.")
            @Nullable
            String in,

            @Doc("The move must be refused, with these among its blockers.")
            List<@Ref(value = "play.blockers", orAnyOf = EngineBlocker.class) String> refused,

            @Doc("What must be so afterwards.") GameClaims expect,
            @Doc("What must not be so afterwards.") GameClaims deny) {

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
                    + (grant.isEmpty() ? 0 : 1)
                    + (edit.isEmpty() ? 0 : 1);
            if (moves > 1) {
                problems.add(position, "A step makes one move. Start the next with a dash.");
            } else if (!refused.isEmpty() && (moves == 0 || pass != null)) {
                problems.add(position, "Only an attempt, a finish, a travel, a grant or an edit can be refused.");
            } else if (moves == 0 && !claims()) {
                problems.add(position, "This step neither moves nor claims anything.");
            }
            Stream.ofNullable(activity()).forEach(aim -> Aim.of(aim).check(given, pack, position, problems));
            Stream.of(travel, in)
                    .filter(Objects::nonNull)
                    .forEach(name -> given.checkLocation(name, position, problems));
            given.checkCharacter(as, position, problems);
            edit.forEach(each -> each.check(given, pack, problems));
            expect.check(given, pack, problems);
            deny.check(given, pack, problems);
        }
    }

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
