/** Locations as a graph, and searches over it. */
@NullMarked
package dev.landwright.location.graph;

import org.jspecify.annotations.NullMarked;
