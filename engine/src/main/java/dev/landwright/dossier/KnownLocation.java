package dev.landwright.dossier;

import dev.landwright.location.Point;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.play.ControlState;
import org.jspecify.annotations.Nullable;

/**
 * One Location on the player's map: what a list or a map needs, at far less cost than a dossier.
 *
 * @param centre where it lies, so that a place that was only heard of can be steered for
 * @param derivedClass null if no class follows from what is known
 * @param controlState the faction's own hold
 * @param ownerId the faction that holds it, or null
 * @param features the number that are discovered
 */
public record KnownLocation(
        String locationId,
        String name,
        LocationKind kind,
        Point centre,
        String knowledgeState,
        @Nullable Named derivedClass,
        ControlState controlState,
        @Nullable String ownerId,
        int features,
        int hints,
        int threats) {}
