package dev.landwright.pack.catalog.play;

import com.google.common.collect.Comparators;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Stage;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Feature's state: how well it is known, what has been done about it, and what place it has become.
 *
 * @param site empty while {@code siteState} is None
 */
public record Axes(Discovery discovery, Handling handling, String site, SiteState siteState) {

    public static Axes untouched(Discovery discovery) {
        return new Axes(discovery, Handling.UNHANDLED, "", SiteState.NONE);
    }

    public Stage stage() {
        if (handling == Handling.UNHANDLED) {
            return Stage.valueOf(discovery.name());
        }
        return Stage.valueOf(handling.name());
    }

    /** Whether the player knows what it is. */
    public boolean identified() {
        return discovery.compareTo(Discovery.DISCOVERED) >= 0;
    }

    /** Whether nothing more can be done with it. */
    public boolean ended() {
        return handling.isEnd() || siteState.isEnd();
    }

    /** Whether it still does whatever it did before anyone came. */
    public boolean active() {
        return !ended() && handling.compareTo(Handling.HANDLED) < 0;
    }

    boolean meets(Needs needs) {
        return reaches(discovery, needs.discovery())
                && reaches(handling, needs.handling())
                && reaches(siteState, needs.siteState());
    }

    public Axes knownAs(Discovery least) {
        return new Axes(Comparators.max(discovery, least), handling, site, siteState);
    }

    public Axes handledAs(Handling next) {
        Handling reached = next.isEnd() ? next : Comparators.max(handling, next);
        boolean siteFollows = siteState != SiteState.NONE && (next.isEnd() || next == Handling.DEVELOPED);
        return new Axes(discovery, reached, site, siteFollows ? SiteState.valueOf(next.name()) : siteState);
    }

    /** An Active Site on the player's own ground is Owned. */
    public Axes onOwnedGround() {
        return siteState == SiteState.ACTIVE ? new Axes(discovery, handling, site, SiteState.OWNED) : this;
    }

    /** {@code usualSite} is the Site of the Feature's template. */
    public Axes after(List<Effects> all, @Nullable String usualSite) {
        Axes next = this;
        for (Effects effects : all) {
            next = effects.discovery() == null ? next : next.knownAs(effects.discovery());
            next = next.converted(effects, usualSite);
            next = effects.handling() == null ? next : next.handledAs(effects.handling());
        }
        return next;
    }

    private Axes converted(Effects effects, @Nullable String usualSite) {
        SiteState asked = Objects.requireNonNullElse(effects.siteState(), siteState);
        if (asked == SiteState.NONE) {
            return this;
        }
        String kind = effects.site() != null
                ? effects.site()
                : site.isEmpty() ? Objects.requireNonNullElse(usualSite, "") : site;
        Axes place = new Axes(discovery, handling, kind, asked.isEnd() ? asked : Comparators.max(siteState, asked));
        return switch (asked) {
            case DESTROYED, DEPLETED, DEVELOPED -> place.handledAs(Handling.valueOf(asked.name()));
            default -> place;
        };
    }

    private static <T extends Enum<T>> boolean reaches(T state, @Nullable T needed) {
        return needed == null || state.compareTo(needed) >= 0;
    }
}
