/** Notices when a pack's files change. */
@NullMarked
package dev.landwright.suite.watch;

import org.jspecify.annotations.NullMarked;
