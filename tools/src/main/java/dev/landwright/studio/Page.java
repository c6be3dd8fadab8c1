package dev.landwright.studio;

import com.google.common.io.Resources;
import io.javalin.config.JavalinConfig;
import io.javalin.http.ContentType;
import java.util.Map;

/** The page's files, all from the jar. */
final class Page {
    private static final String LEAFLET = "META-INF/resources/webjars/leaflet/1.9.4/dist/";

    private Page() {}

    static void addTo(JavalinConfig config) {
        config.staticFiles.add(files -> {
            files.directory = "/dev/landwright/studio/page";
            // Every build stamps its files with one date, so a browser that kept them would never see a new release's.
            files.headers = Map.of("Cache-Control", "no-store");
        });
        // Leaflet's jar has no entries for its folders, so it cannot be served as one.
        addLeaflet(config, "leaflet-src.esm.js", ContentType.TEXT_JS);
        addLeaflet(config, "leaflet.css", ContentType.TEXT_CSS);
    }

    private static void addLeaflet(JavalinConfig config, String file, ContentType type) {
        config.routes.get(
                "/leaflet/" + file,
                request ->
                        request.contentType(type).result(Resources.toByteArray(Resources.getResource(LEAFLET + file))));
    }
}
