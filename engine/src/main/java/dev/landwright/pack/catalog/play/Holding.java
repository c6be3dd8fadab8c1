package dev.landwright.pack.catalog.play;

import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Locale;

/** A number that play changes: a stock, a skill, or a variable such as the season. Rules read it as a field of {@code Actor}. */
public record Holding(
        @Id String id,
        Position position,
        @Doc("What players call it.") String name,

        @Doc("A heading under which it is listed.") @Default("stock")
        String group,

        @Doc("Whether there is one for the world, for each faction or for each character.") @Default("faction")
        Keeper per,

        @Doc("Its value when a game begins.") @Default("0") @Range(min = -1e9, max = 1e9)
        double start,

        @Doc("The least that it can be.") @Default("0") @Range(min = -1e9, max = 1e9)
        double min,

        @Doc("The most that it can be.") @Default("999") @Range(min = -1e9, max = 1e9)
        double max,

        @Doc("Whether it is kept out of every overview, event and shown amount.") @Default("false")
        boolean secret,

        @Doc("Whether the game itself changes or reads it, so that the pack need not do both.") @Default("false")
        boolean forHost,

        @Doc("It can be the reward of a template or activity that has one of these.")
        List<@Ref("play.causes") String> causes) {

    /** Who has one. */
    public enum Keeper {
        WORLD,
        FACTION,
        CHARACTER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
