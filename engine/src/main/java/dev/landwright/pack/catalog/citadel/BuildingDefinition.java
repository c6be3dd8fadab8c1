package dev.landwright.pack.catalog.citadel;

import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that a player can build. Housing, power, upkeep and yields are for each building level. */
public record BuildingDefinition(
        @Id String id,
        @Doc("Two letters that mark it in drawings.") String symbol,

        @Doc("In cells. A building may stand either way round.") @Default("1") @Range(min = 1, max = 4)
        int width,

        @Doc("In cells.") @Default("1") @Range(min = 1, max = 4)
        int height,

        @Doc("The highest building level that it can reach.") @Range(min = 1, max = 20)
        int maxLevel,

        @Doc("A key building whose place it can take.") @Nullable @Ref("citadel.buildings")
        String standsInFor,

        @Doc("Whether its cells count towards floor area.") @Default("true")
        boolean givesFloorArea,

        @Doc("The people that it has room for, for each of its levels.") @Default("0") @Range(min = 0, max = 1e9)
        int housing,

        @Doc("Above 0 it supplies power, below 0 it draws power.") @Default("0") @Range(min = -1e6, max = 1e6)
        double power,

        @Doc("What it costs to run, for each of its levels.") @Default("0") @Range(min = 0, max = 1e6)
        double upkeep,

        @Doc("The goods that it makes, for each of its levels.")
        Map<@Ref("citadel.goods") String, YieldDefinition> yields) {

    public int cells() {
        return width * height;
    }
}
