package dev.landwright.studio.live;

import com.google.common.base.Suppliers;
import dev.landwright.diff.WorldDiff;
import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.explain.Explainer;
import dev.landwright.files.AtomicFiles;
import dev.landwright.map.MapParts;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One world under one state of the pack. Immutable. */
public final class WorldVersion {
    private final Engine landwright;
    private final SurveyedMap survey;
    private final GeneratedWorld generation;
    private final @Nullable WorldDiff changes;
    private final Supplier<Explainer> explainer;
    private final Supplier<byte[]> relief;
    private final String groundId;

    WorldVersion(Engine landwright, SurveyedMap survey, @Nullable WorldVersion earlier) {
        this.landwright = landwright;
        this.survey = survey;
        generation = landwright.generate(survey);
        changes = earlier == null ? null : WorldDiff.between(earlier.world(), generation.world());
        explainer = Suppliers.memoize(() -> new Explainer(landwright, generation.world()));
        if (earlier != null && earlier.survey == survey) {
            groundId = earlier.groundId;
            relief = earlier.relief;
        } else {
            groundId = UUID.randomUUID().toString();
            relief = Suppliers.memoize(this::drawRelief);
        }
    }

    public Engine landwright() {
        return landwright;
    }

    public Catalog catalog() {
        return landwright.pack().catalog();
    }

    public World world() {
        return generation.world();
    }

    public GeneratedWorld generation() {
        return generation;
    }

    /** Against the version before it; null for the first. */
    public @Nullable WorldDiff changes() {
        return changes;
    }

    public Explainer explainer() {
        return explainer.get();
    }

    /** The same for all versions whose Locations have the same shapes because they share a survey. */
    public String groundId() {
        return groundId;
    }

    /** A PNG. Throws a {@link ProblemException} if the Locations came finished. */
    public byte[] relief() {
        return relief.get();
    }

    SurveyedMap survey() {
        return survey;
    }

    private byte[] drawRelief() {
        Terrain terrain =
                generation.terrain().orElseThrow(() -> new ProblemException("Finished Locations have no relief."));
        return AtomicFiles.Content.bytesOf(png -> MapParts.writeRelief(world(), catalog(), terrain, png));
    }
}
