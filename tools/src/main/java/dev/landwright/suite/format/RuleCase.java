package dev.landwright.suite.format;

import dev.landwright.pack.load.LoadedPack;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Node;
import java.util.List;

/** Some facts, and what the rules should make of them. */
public record RuleCase(
        @Id String name,
        Position position,
        Given given,
        @Doc("What must be so.") Claims expect,
        @Doc("What must not be so.") Claims deny,
        @Doc(Tables.DOC) List<List<Node>> table)
        implements Written {

    void check(LoadedPack pack, Problems problems) {
        given.check(pack, problems);
        expect.check(given, pack, problems);
        deny.check(given, pack, problems);
        if (expect.isEmpty() && deny.isEmpty()) {
            problems.add(position, Claims.NONE);
        }
    }
}
