package dev.landwright.language.text;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import dev.landwright.language.Language;
import dev.landwright.language.TextKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A {@link Language}. Rules and moves work in the pack's own words, and this is applied to what they give, so it can
 * change no game.
 */
public final class Translation implements Language {
    /** The words as they are written, with no pack at hand. */
    public static final Translation NONE = new Translation("", List::of, Map.of());

    private final String tag;
    private final Map<Text.Key, String> targets;
    private final Supplier<Table<TextKind, String, String>> sources;
    private final List<String> forms;

    Translation(String tag, Supplier<List<Text>> texts, Map<Text.Key, String> targets) {
        this.tag = tag;
        this.targets = targets;
        sources = Suppliers.memoize(() -> {
            Table<TextKind, String, String> table = TreeBasedTable.create();
            texts.get().forEach(text -> table.put(text.kind(), text.id(), text.source()));
            return table;
        });
        forms = targets.keySet().stream()
                .filter(key -> key.kind() == TextKind.PLACE && key.source().contains("*"))
                .map(Text.Key::source)
                .sorted(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** The engine makes every Language, and makes it of this class. */
    public static Translation of(Language language) {
        return (Translation) language;
    }

    @Override
    public String tag() {
        return tag;
    }

    @Override
    public String name(TextKind kind, Object id) {
        return source(kind, id).map(source -> text(kind, source)).orElse(id.toString());
    }

    @Override
    public Map<String, String> names(TextKind kind) {
        return ImmutableMap.copyOf(Maps.transformValues(sources.get().row(kind), source -> text(kind, source)));
    }

    /** As {@link #name}, but the id itself where no language was chosen, which is what an author looks for. */
    public String shown(TextKind kind, Object id) {
        return tag.isEmpty() ? id.toString() : name(kind, id);
    }

    Optional<String> source(TextKind kind, Object id) {
        return Optional.ofNullable(sources.get().get(kind, id.toString()));
    }

    public String text(TextKind kind, String source) {
        return targets.getOrDefault(new Text.Key(kind, source), source);
    }

    /** For a text that is likely of one kind, but may be of any, as a Feature with no label goes by its template's name. */
    Optional<String> find(TextKind likely, String source) {
        return Stream.concat(Stream.of(likely), Stream.of(TextKind.values()))
                .flatMap(kind -> Stream.ofNullable(targets.get(new Text.Key(kind, source))))
                .findFirst();
    }

    @Override
    public String place(String name) {
        if (!targets.containsKey(new Text.Key(TextKind.PLACE, name))) {
            for (String form : forms) {
                int before = form.indexOf('*');
                int end = name.length() - (form.length() - before - 1);
                if (before < end && name.equals(form.replace("*", name.substring(before, end)))) {
                    return text(TextKind.PLACE, form).replace("*", name.substring(before, end));
                }
            }
        }
        return text(TextKind.PLACE, name);
    }

    @Override
    public <T> T translate(T view) {
        return targets.isEmpty() ? view : new Views(this).of(view);
    }

    /**
     * One of the engine's own phrases, with the values in the order of its placeholders. Give the phrase as a literal:
     * the list that translators get is gathered from the source.
     */
    public String say(String phrase, Object... values) {
        List<String> gaps = Placeholders.in(TextKind.PHRASE, phrase);
        Map<String, String> filling = new HashMap<>();
        for (int i = 0; i < gaps.size(); i++) {
            filling.put(gaps.get(i), values[i].toString());
        }
        return Placeholders.filled(text(TextKind.PHRASE, phrase), filling);
    }

    /** As {@link #say}, with one phrase for a count of 1 and another for the rest. */
    public String count(long count, String one, String many) {
        return say(count == 1 ? one : many, count);
    }
}
