/**
 * Reads DRL, checks it against an allow-list, and runs it on Drools. Drools never sees an author's text: it compiles
 * DRL printed from the checked syntax tree, so no difference between two parsers can let anything through.
 */
@NullMarked
package dev.landwright.rules;

import org.jspecify.annotations.NullMarked;
