/** Runs a pack's suites in a host's build. Only this package needs JUnit Jupiter, which the host provides. */
@NullMarked
package dev.landwright.suite.junit;

import org.jspecify.annotations.NullMarked;
