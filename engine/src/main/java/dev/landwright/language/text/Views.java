package dev.landwright.language.text;

import static dev.landwright.language.TextKind.*;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.landwright.dossier.Activity;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Named;
import dev.landwright.dossier.Overview;
import dev.landwright.language.TextKind;
import dev.landwright.play.Blocker;
import dev.landwright.play.Contribution;
import dev.landwright.play.Event;
import java.lang.reflect.RecordComponent;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies the records of a player's view, with their words in another language. */
record Views(Translation words) {
    /** The components that hold words, besides each description. Every other text is an id. */
    private static final Map<Class<?>, Map<String, TextKind>> WORDS = Map.ofEntries(
            entry(Activity.class, Map.of("name", ACTIVITY)),
            entry(Activity.Amount.class, Map.of("name", HOLDING)),
            entry(Activity.Risk.class, Map.of("name", TRIGGER)),
            entry(Contribution.class, Map.of("source", MODIFIER)),
            entry(FeatureDossier.class, Map.of("label", LABEL, "family", FAMILY)),
            entry(KnownLocation.class, Map.of("name", PLACE, "derivedClass", CLASS)),
            entry(LocationDossier.class, Map.of("name", PLACE, "derivedClass", CLASS, "classes", CLASS)),
            entry(LocationDossier.Approach.class, Map.of("name", PLACE)),
            entry(LocationDossier.Channel.class, Map.of("name", CHANNEL)),
            entry(LocationDossier.Control.class, Map.of("designationType", DESIGNATION)),
            entry(LocationDossier.Hint.class, Map.of("label", LABEL)),
            entry(
                    LocationDossier.Resource.class,
                    Map.of("name", RESOURCE, "sign", RESOURCE_SIGN, "level", RESOURCE_LEVEL)),
            entry(LocationDossier.Site.class, Map.of("name", SITE)),
            entry(Overview.Ending.class, Map.of("name", ENDING)),
            entry(Overview.Holding.class, Map.of("name", HOLDING)),
            entry(Overview.Quest.class, Map.of("name", CHAIN)),
            entry(Overview.Step.class, Map.of("name", ACTIVITY)),
            entry(Overview.Term.class, Map.of("name", HOLDING)),
            entry(Event.Arrived.class, Map.of("name", PLACE)),
            entry(Event.ChainAdvanced.class, Map.of("name", CHAIN)),
            entry(Event.Completed.class, Map.of("name", ACTIVITY)),
            entry(Event.ControlGained.class, Map.of("name", PLACE)),
            entry(Event.ControlLost.class, Map.of("name", PLACE)),
            entry(Event.CutOff.class, Map.of("name", HOLDING)),
            entry(Event.Designated.class, Map.of("name", DESIGNATION)),
            entry(Event.Ended.class, Map.of("name", ENDING)),
            entry(Event.Escalated.class, Map.of("fromLabel", LABEL, "toLabel", LABEL)),
            entry(Event.FeatureChanged.class, Map.of("label", LABEL)),
            entry(Event.FeatureGone.class, Map.of("label", LABEL)),
            entry(Event.Founded.class, Map.of("name", PLACE)),
            entry(Event.HoldingChanged.class, Map.of("name", HOLDING)),
            entry(Event.KnowledgeRaised.class, Map.of("name", PLACE)),
            entry(Event.Progressed.class, Map.of("name", ACTIVITY)),
            entry(Event.SiteChanged.class, Map.of("name", SITE)),
            entry(Event.Triggered.class, Map.of("name", TRIGGER, "label", LABEL)));

    @SuppressWarnings("unchecked") // A record is copied as its own class, and a list or a map as one.
    <T> T of(T view) {
        return (T) requireNonNull(copy(view, null));
    }

    private @Nullable Object copy(@Nullable Object value, @Nullable TextKind kind) {
        if (value instanceof String text && kind != null) {
            return kind == PLACE ? words.place(text) : words.find(kind, text).orElse(text);
        }
        if (value instanceof List<?> items) {
            return items.stream().map(item -> copy(item, kind)).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> copied = new LinkedHashMap<>();
            map.forEach((key, item) -> copied.put(key, copy(item, kind)));
            return Collections.unmodifiableMap(copied);
        }
        if (value instanceof Blocker blocker) {
            return new Blockers(words).of(blocker);
        }
        return value instanceof Record record && isOfAView(record) ? copyOf(record, kind) : value;
    }

    private static boolean isOfAView(Record record) {
        return Stream.of(Named.class, Event.class)
                .anyMatch(type -> type.getPackageName().equals(record.getClass().getPackageName()));
    }

    private Object copyOf(Record record, @Nullable TextKind inherited) {
        RecordComponent[] components = record.getClass().getRecordComponents();
        Map<String, TextKind> kinds = kindsIn(record, inherited);
        @Nullable Object[] values = new Object[components.length];
        try {
            for (int i = 0; i < values.length; i++) {
                String name = components[i].getName();
                Object value = components[i].getAccessor().invoke(record);
                values[i] = record instanceof Activity.Outcome outcome && name.equals("name")
                        ? nameOf(outcome)
                        : copy(value, name.equals("description") ? DESCRIPTION : kinds.get(name));
            }
            return record.getClass()
                    .getConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("Cannot copy a " + record.getClass().getName(), failure);
        }
    }

    private static Map<String, TextKind> kindsIn(Record record, @Nullable TextKind inherited) {
        if (record instanceof Named && inherited != null) {
            return Map.of("name", inherited);
        }
        return record instanceof FeatureDossier.Risk risk && risk.kind() == FeatureDossier.Risk.Kind.STRIKES
                ? Map.of("subject", TRIGGER)
                : WORDS.getOrDefault(record.getClass(), Map.of());
    }

    private String nameOf(Activity.Outcome outcome) {
        return switch (outcome.kind()) {
            case KNOWLEDGE, SEARCH, STAGE, CONTROL, FOUNDING -> words.name(STATE, outcome.id());
            case FACT -> words.name(FACT, outcome.id());
            case SITE -> words.text(SITE, outcome.name());
            case DESIGNATION -> words.text(DESIGNATION, outcome.name());
            case REWARD -> words.text(HOLDING, outcome.name());
            case CHANNEL -> words.text(CHANNEL, outcome.name());
        };
    }
}
