package dev.landwright.facts.matched;

import java.util.Map;

/** A fact object with the game's own values. Rules read one that is absent as empty text, 0 or false. */
public interface WithData {
    Map<String, Object> data();

    default String dataText(String name) {
        return data().get(name) instanceof String text ? text : "";
    }

    default double dataNumber(String name) {
        return data().get(name) instanceof Number number ? number.doubleValue() : 0;
    }

    default boolean dataTruth(String name) {
        return data().get(name) instanceof Boolean truth && truth;
    }
}
