package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Formula;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Ref;
import java.util.List;

/** A value of a Location: a base from its facts, plus modifiers. Rules read it as a field of {@code Standing}. */
public record ChannelDefinition(
        @Id String id,
        Position position,
        @Doc("What players call it.") String name,
        @Default("") String description,

        @Doc("Its value before any modifier, from facts and holdings.")
        Formula base,

        @Doc("Its value is clamped to min..max, after all modifiers.") @Default("0")
        double min,

        @Default("100") double max,

        @Doc("The knowledge at which players see it.")
        @Default("Scouted")
        @Ref(value = Knowledge.LADDER, ordered = true)
        String knownAt,

        @Doc("The scopes beyond one Location that a modifier of it may have.")
        List<ModifierScope> scopes,

        @Doc("If any are given, only a template with one of them may modify it.")
        List<@Ref("play.causes") String> causes) {}
