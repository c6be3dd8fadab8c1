/** Runs a pack's test suites. Start at {@link dev.landwright.suite.Suites}. Results are plain records, fit for JSON. */
@NullMarked
package dev.landwright.suite;

import org.jspecify.annotations.NullMarked;
