package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Formula;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;

/** How the pressure of Features works as time passes. */
public record PressureProfile(
        @Doc("The ticks between two pulses.") @Default("10") @Range(min = 1, max = 10_000)
        int pulseTicks,

        @Doc("The part of the pressure, 0 to 1, that a Location turns away.") @Default("0")
        Formula resistance,

        @Doc("The most that spreading can add to one fact of one Location.") @Default("40") @Range(min = 0)
        double ceiling) {}
