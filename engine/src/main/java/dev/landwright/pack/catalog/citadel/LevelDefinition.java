package dev.landwright.pack.catalog.citadel;

import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.math.BigDecimal;
import java.util.List;

/** What a citadel level needs, and how much of the site it shows. */
public record LevelDefinition(
        Position position,

        @Doc("The cells that the key buildings up to this level cover.") @Range(min = 1, max = 100)
        int minCells,

        @Doc("H: the further cells that buildings of the standard level need for the floor area and housing.")
        @Range(min = 0, max = 100)
        int spareCells,

        @Doc("The least share of the plots that is out of the fog at this level.") @Range(min = 0, max = 1)
        BigDecimal revealed,

        @Doc("The buildings that it needs besides those of the levels below.")
        List<@Ref("citadel.buildings") String> keyBuildings,

        @Doc("The least sum of cells times building level.") @Default("0") @Range(min = 0, max = 10_000)
        int floorArea,

        @Doc("The least number of people that the buildings must have room for.")
        @Default("0")
        @Range(min = 0, max = 1e9)
        int housing,

        @Doc("The least population, which the host counts.") @Default("0") @Range(min = 0, max = 1e9)
        int population,

        @Doc("How long the upgrade to this level takes.") @Default("0") @Range(min = 0, max = 1e6)
        int upgradeHours) {

    /** The cells on which this level is guaranteed. */
    public int standardCells() {
        return minCells + spareCells;
    }
}
