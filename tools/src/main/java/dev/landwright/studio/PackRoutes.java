package dev.landwright.studio;

import dev.landwright.json.JsonFormat;
import dev.landwright.studio.live.LivePack;
import dev.landwright.studio.live.MapChoices;
import io.javalin.config.RoutesConfig;

/** What the studio is serving, and word of each save. */
record PackRoutes(RoutesConfig routes, LivePack pack, MapChoices maps) {

    void add() {
        routes.get(
                "/api/openapi.yaml",
                request -> request.contentType("application/yaml").result(ApiDocument.yaml()));
        routes.get("/api/pack", request -> Json.send(request, pack.status()));
        routes.get("/api/worlds", request -> Json.send(request, maps.names()));
        routes.get(
                "/api/parameters",
                request -> Json.send(request, pack.landwright().pack().parameters()));
        routes.sse("/api/pack/events", client -> {
            client.keepAlive();
            client.onClose(pack.listen(status -> client.sendEvent("pack", JsonFormat.text(status))));
        });
    }
}
