package dev.landwright.location;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Heath;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocationIdsTest {
    private static final Cell FIRST = Heath.WORLD.locations().get(0).cell();

    private static World under(String constraint) {
        SourceFile rule = new SourceFile(
                "rules/mine.drl",
                "rule \"Mine\" when $l : Location(" + constraint + ") then placement.forbid($l, \"Grove\"); end");
        return Engine.load(PackSources.of(Stream.concat(Heath.FILES.all().stream(), Stream.of(rule))
                        .toList()))
                .generate(Heath.REQUEST)
                .world();
    }

    @ParameterizedTest
    @ValueSource(strings = {"id == \"NAME\"", "\"NAME\" != id", "id in (\"L002\", \"NAME\")"})
    void aNameInPlaceOfAnIdIsRefusedWithTheId(String constraint) {
        assertThatThrownBy(() -> under(constraint.replace("NAME", FIRST.name())))
                .hasMessageStartingWith("rules/mine.drl:1:")
                .hasMessageContaining("is a Location's name, not its id. Write \"" + FIRST.id() + "\".");
    }

    @Test
    void anIdOfAnotherMapIsNoted() {
        assertThat(under("id in (\"" + FIRST.id() + "\", \"Atlantis\")").notes())
                .contains("The rule \"Mine\" asks for an id that no Location of this map has: \"Atlantis\".");
    }
}
