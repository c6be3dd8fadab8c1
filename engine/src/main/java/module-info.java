/**
 * The library that a game embeds. Start from {@link dev.landwright.Landwright}.
 *
 * <p>It is open because Drools and Jackson reach its records by reflection and from classes that they generate. A host
 * can compile against the exported packages only.
 */
@SuppressWarnings({"module", "requires-transitive-automatic"})
open module dev.landwright {
    requires transitive com.google.guice;
    requires transitive org.jspecify;
    requires aircompressor;
    requires com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.dataformat.csv;
    requires com.fasterxml.jackson.dataformat.yaml;
    requires com.google.common;
    requires jakarta.inject;
    requires java.desktop;
    requires org.apache.commons.text;
    requires org.drools.compiler;
    requires org.drools.core;
    requires org.drools.wiring.api;
    requires org.kie.api;
    requires org.kie.internal.api;
    requires org.locationtech.jts;
    requires org.pcollections;
    requires org.yaml.snakeyaml;
    requires proj4j;
    requires proj4j.epsg;
    requires static com.google.errorprone.annotations;

    // What Drools, Guice and aircompressor need. They have no descriptors to say so themselves.
    requires java.compiler;
    requires java.logging;
    requires java.management;
    requires jdk.unsupported;
    requires org.apache.commons.codec;
    requires org.slf4j;

    exports dev.landwright;
    exports dev.landwright.citadel;
    exports dev.landwright.citadel.grid;
    exports dev.landwright.citadel.layout;
    exports dev.landwright.citadel.library;
    exports dev.landwright.dossier;
    exports dev.landwright.expression;
    exports dev.landwright.facts;
    exports dev.landwright.json;
    exports dev.landwright.location;
    exports dev.landwright.location.cut;
    exports dev.landwright.location.finished;
    exports dev.landwright.noise;
    exports dev.landwright.pack;
    exports dev.landwright.pack.citadel;
    exports dev.landwright.pack.play;
    exports dev.landwright.placement;
    exports dev.landwright.play;
    exports dev.landwright.play.moves;
    exports dev.landwright.play.state;
    exports dev.landwright.problem;
    exports dev.landwright.rules;
    exports dev.landwright.save;
    exports dev.landwright.terrain;
    exports dev.landwright.terrain.azgaar;
    exports dev.landwright.terrain.continent;
    exports dev.landwright.terrain.files;
    exports dev.landwright.terrain.raster;
    exports dev.landwright.terrain.table;
    exports dev.landwright.validation;
    exports dev.landwright.world;
    exports dev.landwright.yaml;
}
