package dev.landwright.check;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.landwright.pack.StackedMod;
import dev.landwright.pack.load.Overriding;
import dev.landwright.problem.Problem;
import java.util.List;

/**
 * What {@link PackCheck} found. Both lists are sorted by file and position.
 *
 * @param problems what stops the pack from loading, or some part of it from ever working
 * @param warnings what does no harm but is probably not meant
 * @param rules how many are sound, with those of a mod's base
 * @param mods in the order in which they apply
 */
public record CheckReport(
        List<Problem> problems,
        List<Problem> warnings,
        int files,
        int rules,
        int templates,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<StackedMod> mods,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Overriding> overrides) {}
