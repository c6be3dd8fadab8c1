package dev.landwright.studio;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.engine.Engine;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The parameter {@code lang}: a tag for all who read the answer, and perhaps some for one faction, as in {@code de,blue:fr}. */
final class Lang {
    private static final String KEY = "lang";

    /** {@code names} are by kind and id. */
    record Names(String tag, List<String> languages, Map<String, Map<String, String>> names) {}

    private Lang() {}

    /** {@code usual} is for a request that names no language. */
    static void addTo(RoutesConfig routes, Supplier<Engine> pack, String usual) {
        routes.before(request -> request.attribute(KEY, usual));
        routes.get("/api/names", request -> {
            Engine landwright = pack.get();
            Translation words = of(landwright, request);
            Map<String, TextKind> kinds = Maps.uniqueIndex(List.of(TextKind.values()), TextKind::toString);
            Json.send(
                    request,
                    new Names(
                            words.tag(),
                            landwright.languages(),
                            Maps.filterValues(Maps.transformValues(kinds, words::names), names -> !names.isEmpty())));
        });
    }

    static Translation of(Engine landwright, Context request) {
        return landwright.language(forAll(request));
    }

    static Game appliedTo(Game game, Context request) {
        Game read = game.in(forAll(request));
        for (String choice : choices(request)) {
            int colon = choice.lastIndexOf(':');
            read = colon < 0 ? read : read.in(choice.substring(colon + 1), choice.substring(0, colon));
        }
        return read;
    }

    private static String forAll(Context request) {
        return choices(request).stream()
                .filter(choice -> !choice.contains(":"))
                .findFirst()
                .orElseGet(() -> Objects.requireNonNullElse(request.attribute(KEY), ""));
    }

    private static List<String> choices(Context request) {
        String given = request.queryParam(KEY);
        return given == null ? List.of() : Splitter.on(',').trimResults().splitToList(given);
    }
}
