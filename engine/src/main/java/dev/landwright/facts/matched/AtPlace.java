package dev.landwright.facts.matched;

import dev.landwright.pack.LocationKind;
import java.util.List;
import java.util.Map;

/** A fact object through which rules read a Location's facts, classes and tags. Equal only to itself. */
public abstract class AtPlace implements Numbered, WithData {
    private final Place place;

    protected AtPlace(Place place) {
        this.place = place;
    }

    public final Place place() {
        return place;
    }

    @Override
    public final double number(int index) {
        return place.facts().get(index);
    }

    @Override
    public Map<String, Object> data() {
        return place.data();
    }

    @RuleField("The Location's id.")
    public final String id() {
        return place.id();
    }

    @RuleField("The id of its Province.")
    public final String provinceId() {
        return place.provinceId();
    }

    @RuleField("The id of its Area.")
    public final String areaId() {
        return place.areaId();
    }

    @RuleField("The id of its Region.")
    public final String regionId() {
        return place.regionId();
    }

    @RuleField("The Location's kind.")
    public final LocationKind kind() {
        return place.kind();
    }

    @RuleField("Whether the Location is land.")
    public final boolean land() {
        return place.kind().isLand();
    }

    @RuleField(value = "Every class that matches the Location.", ids = "classes")
    public final List<String> classes() {
        return place.classes();
    }

    @RuleField(value = "The class that is shown.", ids = "classes")
    public final String derivedClass() {
        return place.classes().isEmpty() ? "" : place.classes().get(0);
    }

    @RuleField(value = "The Location's tags.", ids = "tags")
    public final List<String> tags() {
        return place.tags();
    }
}
