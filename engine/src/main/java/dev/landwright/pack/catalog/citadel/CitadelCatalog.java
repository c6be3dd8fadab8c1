package dev.landwright.pack.catalog.citadel;

import dev.landwright.pack.catalog.Described;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every table of the citadel grid, and its library of templates. */
public record CitadelCatalog(
        Position position,

        @Doc("How a planet's size becomes a number of plots.")
        Slots slots,

        @Doc("What each citadel level needs, numbered from 1 without gaps.")
        Map<@Range(min = 1, max = 9) Integer, LevelDefinition> levels,

        @Doc("Names the spareCells of the levels in stored grids. Change it whenever they change.")
        String hTableVersion,

        @Doc("The building level at which the guaranteed citadel level must be reachable.") @Range(min = 1, max = 20)
        int standardBuildingLevel,

        @Doc("What a player can build.") Map<String, BuildingDefinition> buildings,
        @Doc("What buildings make.") Map<String, Described> goods,

        @Doc("The good that upkeep is paid in, so that a citadel's totals are net of it.")
        @Nullable
        @Ref("citadel.goods")
        String upkeepIn,

        @Doc("The shape classes.") Map<String, ShapeDefinition> shapes,

        @Doc("The class that is used where the rolled one has no sound template.") @Ref("citadel.shapes")
        String fallbackShape,

        @Doc("How many different templates every class must have for every size.")
        @Default("1")
        @Range(min = 1, max = 100)
        int leastTemplates,

        @Doc("The types that a planet profile may name.") Map<String, Traits.PlanetType> planetTypes,

        @Doc("What tools assume where a user leaves a part of the profile out.")
        DefaultProfile defaultProfile,

        @Doc("How often plots carry each kind of trait.") Traits.Chances chances,

        @Doc("The grounds that a plot or a profile can have.")
        Map<String, Traits.Terrain> terrains,

        @Doc("The resources that can lie under a plot.") Map<String, Traits.Deposit> deposits,

        @Doc("What must be cleared before a plot is built on.")
        Map<String, Traits.Hazard> hazards,

        @Doc("Landmarks on plots. A site has each at most once.")
        Map<String, Traits.Feature> features,

        @Doc("Scores from 0 to 100 that every plot has.") Map<String, Traits.Axis> axes,

        @Doc("The power that a site can have of its own. Each site rolls one.")
        Map<String, Traits.EnergySource> energySources,

        @Doc("What can be true of a whole site.") Map<String, Traits.SiteTrait> siteTraits,

        @Doc("How a Location's facts become a planet profile.") @Nullable
        LocationMapping fromLocation,

        @Doc("The silhouettes that expeditions draw from.") Map<String, TemplateDefinition> templates,

        @Doc("Old ids, and the ones that stored citadels should use instead.")
        Renames renames) {

    /** By section, each old id with its new one. */
    public record Renames(
            @Doc("Each old id of a building, with its new one.")
            Map<String, @Ref("citadel.buildings") String> buildings,

            @Doc("Each old id of a shape class, with its new one.")
            Map<String, @Ref("citadel.shapes") String> shapes,

            @Doc("Each old id of a terrain, with its new one.")
            Map<String, @Ref("citadel.terrains") String> terrains,

            @Doc("Each old id of a deposit, with its new one.")
            Map<String, @Ref("citadel.deposits") String> deposits,

            @Doc("Each old id of a hazard, with its new one.")
            Map<String, @Ref("citadel.hazards") String> hazards,

            @Doc("Each old id of a landmark, with its new one.")
            Map<String, @Ref("citadel.features") String> features,

            @Doc("Each old id of an axis, with its new one.")
            Map<String, @Ref("citadel.axes") String> axes,

            @Doc("Each old id of a source of energy, with its new one.")
            Map<String, @Ref("citadel.energySources") String> energySources,

            @Doc("Each old id of a site trait, with its new one.")
            Map<String, @Ref("citadel.siteTraits") String> siteTraits) {}

    /** Slots are {@code multiplier * (base + perSize * size)}, rounded half up and kept within the two bounds. */
    public record Slots(
            @Doc("A site has its class's multiplier x (base + perSize x size) plots, rounded half up.")
            @Range(min = 0, max = 100)
            int base,

            @Doc("The plots that each step of planet size adds, before the multiplier.") @Range(min = 0, max = 100)
            int perSize,

            @Doc("The fewest plots of any site.") @Range(min = 1, max = 100)
            int least,

            @Doc("The most plots of any site.") @Range(min = 1, max = 100)
            int most,

            @Doc("Planet sizes run from 1 to this.") @Range(min = 1, max = 100)
            int largestSize) {}

    /** A planet profile with no characteristic hazard. */
    public record DefaultProfile(
            @Doc("The planet's type.") @Ref("citadel.planetTypes")
            String type,

            @Doc("The planet's size, up to slots.largestSize.") @Range(min = 1, max = 100)
            int size,

            @Doc("The planet's main terrain.") @Ref("citadel.terrains")
            String terrain) {}

    /** Reports tables that disagree with one another. Drawings and promises are left to the citadel's harness. */
    public void check(Problems problems) {
        new TableCheck(this, problems).run();
    }
}
