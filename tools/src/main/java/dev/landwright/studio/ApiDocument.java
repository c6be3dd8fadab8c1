package dev.landwright.studio;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import dev.landwright.citadel.Output;
import dev.landwright.citadel.Overlay;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.explain.FeatureExplanation;
import dev.landwright.explain.Funnel;
import dev.landwright.explain.LocationExplanation;
import dev.landwright.explain.PlacementOverview;
import dev.landwright.pack.Parameter;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.load.Overriding;
import dev.landwright.play.Route;
import dev.landwright.studio.RecordSchemas.Use;
import dev.landwright.studio.hand.HandEditor;
import dev.landwright.studio.live.PackStatus;
import dev.landwright.world.stored.StoredWorld;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The OpenAPI document. Its routes and words are those of openapi.yaml, and its schemas are made from the records. */
final class ApiDocument {
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .enable(YAMLGenerator.Feature.MINIMIZE_QUOTES, YAMLGenerator.Feature.ALWAYS_QUOTE_NUMBERS_AS_STRINGS)
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .build();

    /** Generated clients have classes of these names. */
    private static final Map<Class<?>, String> NAMES = ImmutableMap.<Class<?>, String>builder()
            .put(StoredWorld.class, "World")
            .put(SaveRoutes.Begin.class, "WorldChoice")
            .put(GameRoutes.State.class, "GameState")
            .put(GameRoutes.Chart.class, "GameMap")
            .put(MapShapes.class, "Shapes")
            .put(Lang.Names.class, "DisplayNames")
            .put(FeatureDossier.Risk.class, "Risk")
            .put(Route.Preference.class, "Preference")
            .put(CitadelRoutes.Change.class, "CitadelChange")
            .put(CitadelRoutes.Tables.class, "CitadelTables")
            .put(Overlay.Feature.class, "PlotFeature")
            .put(WorldRoutes.Found.class, "FoundLocation")
            .put(Output.class, "CitadelOutput")
            .put(Output.Yield.class, "BuildingYield")
            .put(Output.Line.class, "YieldLine")
            .put(Output.Total.class, "GoodTotal")
            .buildOrThrow();

    /** Where two types have one name, the first that is met keeps it. So what hosts use comes before what the page does. */
    private static final List<Class<?>> REQUESTS = List.of(
            SaveRoutes.Begin.class,
            MoveRoutes.Perform.class,
            MoveRoutes.Travel.class,
            MoveRoutes.Advance.class,
            MoveRoutes.Grant.class,
            MoveRoutes.Edits.class,
            Effects.class,
            CitadelRoutes.Settle.class,
            CitadelRoutes.Change.class,
            HandRoutes.Pinning.class,
            HandRoutes.Naming.class);

    private static final List<Class<?>> ANSWERS = List.of(
            SaveRoutes.Begun.class,
            GameRoutes.State.class,
            LocationDossier.class,
            Route.class,
            GameRoutes.Chart.class,
            KnownFacts.class,
            SittingRoutes.Sitting.class,
            SittingRoutes.JournalEntry.class,
            MoveRoutes.Moved.class,
            GameRoutes.Truth.class,
            GameRoutes.TrueLocation.class,
            CitadelRoutes.Settled.class,
            CitadelRoutes.Tables.class,
            StoredWorld.class,
            WorldRoutes.Found.class,
            Parameter.class,
            Lang.Names.class,
            PackStatus.class,
            PlacementOverview.class,
            Funnel.class,
            LocationExplanation.class,
            FeatureExplanation.class,
            HandEditor.HandState.class,
            Overriding.class,
            MapContent.class,
            WorldRoutes.Prospects.class,
            WorldRoutes.Inspection.class);

    private ApiDocument() {}

    static byte[] yaml() throws IOException {
        RecordSchemas schemas = new RecordSchemas(NAMES);
        REQUESTS.forEach(type -> schemas.add(type, Use.REQUEST));
        ANSWERS.forEach(type -> schemas.add(type, Use.ANSWER));
        JsonNode document = YAML.readTree(Resources.toByteArray(Resources.getResource(Studio.class, "openapi.yaml")));
        ObjectNode components = document.withObjectProperty("components");
        // To a client, a move's Place is a Spot.
        components.set("schemas", overlaid(schemas.all().without("Place"), components.get("schemas")));
        return YAML.writeValueAsBytes(document);
    }

    /** What is written by hand adds to what is generated, but a reference takes its place. */
    private static JsonNode overlaid(@Nullable JsonNode generated, JsonNode written) {
        if (!(generated instanceof ObjectNode both) || !written.isObject() || written.has("$ref")) {
            return written;
        }
        written.forEachEntry((key, value) -> both.set(key, overlaid(both.get(key), value)));
        return both;
    }
}
