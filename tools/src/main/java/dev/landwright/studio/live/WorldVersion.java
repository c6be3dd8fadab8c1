package dev.landwright.studio.live;

import com.google.common.base.Suppliers;
import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.explain.Explainer;
import dev.landwright.files.AtomicFiles;
import dev.landwright.map.MapParts;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.placement.select.StageMemory;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.world.Locator;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One world under one state of the pack. Immutable.
 *
 * @param groundId the same for all versions whose Locations have the same shapes because they share a survey
 * @param relief a PNG; it throws a {@link ProblemException} if the Locations came finished
 */
public record WorldVersion(
        Engine landwright,
        SurveyedMap survey,
        GeneratedWorld generation,
        Supplier<Explainer> explainer,
        Supplier<Locator> locator,
        String groundId,
        Supplier<byte[]> relief) {

    static WorldVersion of(Engine landwright, SurveyedMap survey, StageMemory memory, @Nullable WorldVersion earlier) {
        GeneratedWorld made = landwright.generate(survey, memory);
        WorldVersion sameGround = earlier != null && earlier.survey == survey ? earlier : null;
        return new WorldVersion(
                landwright,
                survey,
                made,
                Suppliers.memoize(() -> new Explainer(landwright, made)),
                Suppliers.memoize(() -> Locator.of(made.world())),
                sameGround == null ? UUID.randomUUID().toString() : sameGround.groundId,
                sameGround == null ? Suppliers.memoize(() -> drawRelief(landwright, made)) : sameGround.relief);
    }

    public Catalog catalog() {
        return landwright.pack().catalog();
    }

    public World world() {
        return generation.world();
    }

    private static byte[] drawRelief(Engine landwright, GeneratedWorld made) {
        Terrain terrain = made.terrain().orElseThrow(() -> new ProblemException("Finished Locations have no relief."));
        return AtomicFiles.Content.bytesOf(
                png -> MapParts.writeRelief(made.world(), landwright.pack().catalog(), terrain, png));
    }
}
