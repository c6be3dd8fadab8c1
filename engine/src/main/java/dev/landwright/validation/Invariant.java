package dev.landwright.validation;

import java.util.Locale;

/** What must be true of every world before play. */
public enum Invariant {
    /** Ids are unique, and all that a Location, Feature, zone or the start refers to exists. */
    REFERENCES,
    /** Each polygon is valid, holds its centroid and its Features' points, and has the stated area. */
    GEOMETRY,
    /** Both sides agree on each border, and Locations that share an edge are neighbours, so that land can be crossed. */
    BORDERS,
    /** Provinces, Areas and Regions nest, and each is connected. */
    HIERARCHY,
    /** Each tile has the outline and the neighbours of its column and row, and rivers run unbroken along sides. */
    TILES,
    /** Each kind agrees with the Location's neighbours, its facts and the terrain. */
    KINDS,
    /** Water inside a land Location is small; a large body is a Location of its own. */
    SMALL_WATER,
    /** Every fact, strength, quality and risk is within its range. */
    BOUNDS,
    /** Coverages sum to 100, or to no more where some were supplied. */
    COVERAGE,
    /** Classes and tags are those that the rules conclude. */
    LABELS,
    /** Zones are there, each connected and of the right size. */
    ZONES,
    /** The facts that follow from zones and sources match where those are. */
    PRESSURE,
    /** Each parameter is what the world records, and facts that read classes, tags or a scope are what their formulas give. */
    FORMULAS,
    /** Every Feature passes its gate. */
    GATES,
    /** Each capacity follows from the facts, and no Location holds more. */
    CAPACITY,
    SPACING,
    BUDGETS,
    CONFLICTS,
    /** Each synergy is what the rules give from earlier Features, within the cap and without chains. */
    SYNERGY,
    /** Each Feature begins in its template's or its slot's state, so that nothing hidden is shown. */
    DISCOVERY,
    /** Each Feature has its clues, the start its reserved Features, and no story Feature stands elsewhere. */
    STORY,
    /** The start meets every condition. */
    START,
    /** Each cluster and line is in one piece, and of its template's size and shape. */
    SPANS,
    /** The facts differ from those that placement judged by just what the Features' effects give. */
    EFFECTS,
    /** The game's own values of each Feature and Location are those that its template or class gives. */
    DATA,
    /** All that the world records as set by hand is so, and nothing stands where it is barred. */
    HAND,
    /** Rivers and roads lie on the map, and each road joins neighbouring land from centroid to centroid. */
    LINES,
    /** A control route could be laid from the start to all land that the pack calls claimable. */
    CONTROL_PATHS;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
