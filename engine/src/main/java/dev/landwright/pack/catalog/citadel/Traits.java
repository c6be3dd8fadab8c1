package dev.landwright.pack.catalog.citadel;

import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The definitions of what an expedition lays over a template. None of them changes its plots or links. */
public final class Traits {
    private Traits() {}

    /** Something that is drawn by lot. */
    public interface Weighted {
        double weight();
    }

    /** A kind of world. */
    public record PlanetType(
            @Doc("The one shape class of such worlds. Left out, the class is rolled.") @Nullable @Ref("citadel.shapes")
            String shape,

            @Doc("What is commoner or rarer on such worlds.")
            Favours favours) {}

    /** Each is a probability for one plot, but for the site traits. */
    public record Chances(
            @Doc("That a plot has the profile's own terrain without a roll.") @Default("0.5") @Range(min = 0, max = 1)
            double ownTerrain,

            @Doc("That a plot has a deposit.") @Default("0") @Range(min = 0, max = 1)
            double deposit,

            @Doc("That a plot has a feature.") @Default("0") @Range(min = 0, max = 1)
            double feature,

            @Doc("Of any hazard, beyond the first tranche.") @Default("0") @Range(min = 0, max = 1)
            double hazard,

            @Doc("Of the profile's own hazard, before that roll.") @Default("0") @Range(min = 0, max = 1)
            double ownHazard,

            @Doc("Of a first site trait, of a second after it, and so on.")
            List<@Range(min = 0, max = 1) Double> siteTraits) {}

    /** The ground of a plot, or of a whole profile. */
    public record Terrain(
            Position position,

            @Doc("How often it is rolled, against the others.") @Default("1") @Range(min = 0, max = 1e6)
            double weight,

            @Doc("Its colour in pictures, as six hexadecimal digits.") @Default("b8b09a")
            String colour,

            @Doc("The middle value of each axis on it, where that is not the axis's own.")
            Map<@Ref("citadel.axes") String, @Range(min = 0, max = 100) Integer> axes,

            @Doc("Applies where this is the profile's own terrain.")
            Favours favours)
            implements Weighted {}

    /** A resource under a plot. */
    public record Deposit(
            @Doc("How often it is rolled, against the others.") @Default("1") @Range(min = 0, max = 1e6)
            double weight,

            @Doc("Magnitudes run from 1 to this.") @Default("3") @Range(min = 1, max = 1000)
            int maxMagnitude)
            implements Weighted {}

    /** Something that must be cleared before a plot is built on. */
    public record Hazard(
            @Doc("How often it is rolled, against the others.") @Default("1") @Range(min = 0, max = 1e6)
            double weight,

            @Doc("Severities run from 1 to this.") @Default("3") @Range(min = 1, max = 100)
            int maxSeverity,

            @Doc("The cost of clearing it, for each step of severity.") @Range(min = 1, max = 1e6)
            int clearCost,

            @Doc("Applies where this is the profile's own hazard.")
            Favours favours)
            implements Weighted {}

    /** A landmark on a plot. A site has each at most once. */
    public record Feature(
            @Doc("How often it is rolled, against the others.") @Default("1") @Range(min = 0, max = 1e6)
            double weight,

            @Default("") String description)
            implements Weighted {}

    /** A plot's value lies within {@code spread} of the middle. */
    public record Axis(
            @Doc("The usual value of a plot, unless its terrain gives another.")
            @Default("50")
            @Range(min = 0, max = 100)
            int middle,

            @Doc("How far from the middle a plot's value may lie.") @Default("0") @Range(min = 0, max = 100)
            int spread) {}

    /** The power that a site has of its own. */
    public record EnergySource(
            Position position,

            @Doc("How often it is rolled, against the others.") @Default("1") @Range(min = 0, max = 1e6)
            double weight,

            @Doc("One number for each citadel level.") List<@Range(min = 0, max = 1e6) Double> supplyByLevel,

            @Doc("The share by which the host may let the supply swing.") @Default("0") @Range(min = 0, max = 1)
            double variance)
            implements Weighted {}

    /** Something true of a whole site. Its three factors are applied once, at settling. */
    public record SiteTrait(
            @Doc("How often it is rolled, against the others.") @Default("1") @Range(min = 0, max = 1e6)
            double weight,

            @Default("") String description,

            @Doc("A factor on the native power supply.") @Default("1") @Range(min = 0, max = 10)
            double energy,

            @Doc("A factor on the upkeep of each plot.") @Default("1") @Range(min = 0, max = 10)
            double upkeep,

            @Doc("A factor on the cost of clearing hazards and links.") @Default("1") @Range(min = 0, max = 10)
            double clearing)
            implements Weighted {}
}
