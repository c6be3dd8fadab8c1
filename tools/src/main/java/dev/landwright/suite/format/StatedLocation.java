package dev.landwright.suite.format;

import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.yaml.Node;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a test states about one Location. */
public interface StatedLocation {

    LocationKind kind();

    String provinceId();

    String areaId();

    String regionId();

    /** By fact; each is a number within the fact's range. */
    Map<String, Node> facts();

    List<String> classes();

    List<String> tags();

    String knowledge();

    boolean claimed();

    boolean outpost();

    @Nullable
    String designation();

    @Nullable
    Integer capacity();

    /** For a checked case: the stated value, or else the fact's default, which is 0 on the wrong surface. */
    default double valueOf(FactDefinition fact) {
        Node stated = facts().get(fact.id());
        return stated != null ? NumberRange.of(stated).least() : fact.defaultOn(kind());
    }
}
