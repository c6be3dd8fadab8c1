/** Words the results of a run, for people and for build servers. */
@NullMarked
package dev.landwright.suite.report;

import org.jspecify.annotations.NullMarked;
