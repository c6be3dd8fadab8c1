/**
 * The library that a game embeds. Start from {@link dev.landwright.engine.Engine}.
 *
 * <p>It is open because Drools and Jackson reach its records by reflection and from classes that they generate. A host
 * can compile against the exported packages only.
 */
@SuppressWarnings({"module", "requires-transitive-automatic"})
open module dev.landwright {
    requires transitive com.fasterxml.jackson.databind;
    requires transitive com.google.guice;
    requires transitive org.jspecify;
    requires aircompressor;
    requires com.fasterxml.jackson.dataformat.csv;
    requires com.fasterxml.jackson.dataformat.yaml;
    requires com.google.common;
    requires jakarta.inject;
    requires java.desktop;
    requires java.xml;
    requires org.apache.commons.text;
    requires org.drools.compiler;
    requires org.drools.core;
    requires org.drools.drl.ast;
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
    exports dev.landwright.dossier;
    exports dev.landwright.facts;
    exports dev.landwright.language;
    exports dev.landwright.location;
    exports dev.landwright.location.finished;
    exports dev.landwright.noise;
    exports dev.landwright.pack;
    exports dev.landwright.pack.play;
    exports dev.landwright.placement;
    exports dev.landwright.play;
    exports dev.landwright.problem;
    exports dev.landwright.terrain;
    exports dev.landwright.validation;
    exports dev.landwright.world;
    exports dev.landwright.citadel.library to
            dev.landwright.tools;
    exports dev.landwright.engine to
            dev.landwright.tools;
    exports dev.landwright.expression to
            dev.landwright.tools;
    exports dev.landwright.facts.matched to
            dev.landwright.tools;
    exports dev.landwright.files to
            dev.landwright.tools;
    exports dev.landwright.json to
            dev.landwright.tools;
    exports dev.landwright.language.text to
            dev.landwright.tools;
    exports dev.landwright.location.assembly to
            dev.landwright.tools;
    exports dev.landwright.location.derive to
            dev.landwright.tools;
    exports dev.landwright.location.graph to
            dev.landwright.tools;
    exports dev.landwright.noise.hash to
            dev.landwright.tools;
    exports dev.landwright.pack.catalog to
            dev.landwright.tools;
    exports dev.landwright.pack.catalog.citadel to
            dev.landwright.tools;
    exports dev.landwright.pack.catalog.play to
            dev.landwright.tools;
    exports dev.landwright.pack.load to
            dev.landwright.tools;
    exports dev.landwright.pack.table to
            dev.landwright.tools;
    exports dev.landwright.placement.select to
            dev.landwright.tools;
    exports dev.landwright.placement.story to
            dev.landwright.tools;
    exports dev.landwright.play.moves to
            dev.landwright.tools;
    exports dev.landwright.play.state to
            dev.landwright.tools;
    exports dev.landwright.rules to
            dev.landwright.tools;
    exports dev.landwright.save to
            dev.landwright.tools;
    exports dev.landwright.source to
            dev.landwright.tools;
    exports dev.landwright.terrain.derive to
            dev.landwright.tools;
    exports dev.landwright.terrain.files to
            dev.landwright.tools;
    exports dev.landwright.table to
            dev.landwright.tools;
    exports dev.landwright.terrain.water to
            dev.landwright.tools;
    exports dev.landwright.wording to
            dev.landwright.tools;
    exports dev.landwright.world.assembly to
            dev.landwright.tools;
    exports dev.landwright.world.stored to
            dev.landwright.tools;
    exports dev.landwright.yaml to
            dev.landwright.tools;
}
