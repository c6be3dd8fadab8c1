/**
 * Says why a rule fired or did not, and why a world is as it is. Start at {@link dev.landwright.explain.Explainer}.
 * Results are plain records, fit to be written as JSON; {@link dev.landwright.explain.ExplanationText} words them.
 */
@NullMarked
package dev.landwright.explain;

import org.jspecify.annotations.NullMarked;
