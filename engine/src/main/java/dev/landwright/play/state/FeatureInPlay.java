package dev.landwright.play.state;

import dev.landwright.pack.catalog.play.Axes;

/** A Feature's truth beside one faction's view of it. It is put together when it is asked for, and never kept. */
public record FeatureInPlay(FeatureTruth truth, FeatureView view) {

    public String id() {
        return truth.id();
    }

    public String templateId() {
        return truth.templateId();
    }

    /** Its state as the faction sees it: what others have done to it shows only once it is discovered. */
    public Axes axes() {
        Axes real = realAxes();
        return real.identified() ? real : Axes.untouched(view.discovery());
    }

    public Axes realAxes() {
        return truth.axes(view.discovery());
    }

    public String handle() {
        return view.handle();
    }

    public boolean noticed() {
        return !handle().isEmpty();
    }

    /** Whether the faction has noticed it and knows what it is. */
    public boolean known() {
        return noticed() && axes().identified();
    }

    public FeatureInPlay with(Axes next) {
        return new FeatureInPlay(truth.with(next), new FeatureView(next.discovery(), handle(), view.work()));
    }

    public FeatureInPlay withHandle(String next) {
        return new FeatureInPlay(truth, new FeatureView(view.discovery(), next, view.work()));
    }
}
