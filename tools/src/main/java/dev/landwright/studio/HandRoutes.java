package dev.landwright.studio;

import dev.landwright.studio.hand.HandEditor;
import dev.landwright.studio.live.WorldKey;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The only routes that write to a pack. A studio has them, and {@code serve} does not. */
record HandRoutes(RoutesConfig routes, HandEditor editor, Function<Context, WorldKey> worldOf) {

    record Pinning(
            String location, String template, @Nullable String groundId) {}

    record Naming(String location, String name, @Nullable String groundId) {}

    void add() {
        routes.get(
                "/api/world/hand",
                request -> Json.send(request, editor.state(spot(request, Json.query(request, "location"), null))));
        routes.post("/api/world/pin", request -> {
            Pinning body = Json.read(request, Pinning.class);
            Json.send(
                    request,
                    editor.pin(spot(request, body.location, body.groundId), Json.required(body.template, "template")));
        });
        routes.post("/api/world/unpin", request -> {
            Pinning body = Json.read(request, Pinning.class);
            Json.send(
                    request,
                    editor.unpin(
                            spot(request, body.location, body.groundId), Json.required(body.template, "template")));
        });
        routes.post("/api/world/name", request -> {
            Naming body = Json.read(request, Naming.class);
            Json.send(
                    request,
                    editor.name(spot(request, body.location, body.groundId), Json.required(body.name, "name")));
        });
    }

    private HandEditor.Spot spot(Context request, String location, @Nullable String groundId) {
        return new HandEditor.Spot(worldOf.apply(request), Json.required(location, "location"), groundId);
    }
}
