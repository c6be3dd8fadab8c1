package dev.landwright.translate;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.language.text.Xliff;
import dev.landwright.pack.PackFiles;
import dev.landwright.world.World;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The built-in pack, with a mod that has all of it in a pseudo-language and a little in German. */
public final class Pseudo {
    public static final String TAG = "qps";
    static final Engine PLAIN = Engine.builtIn();
    static final World WORLD = PLAIN.generate(
                    WorldRequest.defaults().withSeed(1).withLocations(150))
            .world();

    public static final Map<String, String> FILES = Map.of(
            "content/pack.yaml", "pack: {id: words, name: Valenar, base: built-in}",
            "content/lang/qps.xlf", of(PLAIN),
            "content/lang/de.xlf",
                    xliff(
                            unit(
                                    "blocker/needs-knowledge",
                                    "The land must be {needed}, and is only {actual}.",
                                    "Das Land muss {needed} sein und ist erst {actual}."),
                            unit("state/Scouted", "Scouted", "erkundet"),
                            unit("state/Sighted", "Sighted", "gesichtet")));

    static final Engine ENGINE = Engine.load(PackFiles.of(FILES));

    private Pseudo() {}

    static String of(Engine pack) {
        Extraction texts = Extraction.of(pack.pack(), pack.rules().rules());
        Xliff none = new Xliff("en", List.of(), List.of());
        return XliffText.of(Update.of(texts, none, Set.of()).pseudo(), texts, none, "words", TAG);
    }

    static String xliff(String... units) {
        return "<xliff version=\"1.2\"><file><body>\n" + String.join("\n", units) + "\n</body></file></xliff>\n";
    }

    static String unit(String id, String source, String target) {
        return "<trans-unit id=\"" + id + "\"><source>" + source + "</source><target>" + target
                + "</target></trans-unit>";
    }
}
