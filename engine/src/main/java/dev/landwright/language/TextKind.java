package dev.landwright.language;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;

/** What a text is of. Equal texts of one kind share a translation, and those of different kinds need not. */
public enum TextKind {
    /** A step of knowledge, a stage, a state of a Feature or a Site, a hold on land, or the state of a control route. */
    STATE,
    HOLDING,
    /** What a Feature is called at one stage. */
    LABEL,
    TEMPLATE,
    FAMILY,
    ACTIVITY,
    ACTIVITY_FAMILY,
    /** The heading that an activity is listed under. */
    ACTIVITY_SOURCE,
    SITE,
    DESIGNATION,
    CHANNEL,
    MODIFIER,
    MODIFIER_SCOPE,
    TRIGGER,
    CHAIN,
    ENDING,
    HOLDING_GROUP,
    CLASS,
    TAG,
    /** A fact of a Location, or a number of a Feature. */
    FACT,
    RESOURCE,
    RESOURCE_SIGN,
    RESOURCE_LEVEL,
    LOCATION_KIND,
    CROSSING,
    /** A key of the game's own data, or one of its texts. */
    DATA,
    PARAMETER,
    /** A building, shape class, planet type, terrain, deposit, hazard, feature, axis, energy source, site trait or good. */
    CITADEL,
    /** The title of the map, and what the pack adds to its legend. */
    MAP,
    /** A name that was set by hand, or a form such as "* Bay". */
    PLACE,
    DESCRIPTION,
    BLOCKER,
    /** A text that a rule gives a blocker as a value. */
    BLOCKER_VALUE,
    /** The words of the engine and its tools. */
    PHRASE;

    /** As in {@code holdingGroup}. */
    @JsonValue
    @Override
    public String toString() {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());
    }
}
