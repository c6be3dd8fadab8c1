package dev.landwright.translate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import dev.landwright.expression.Expression;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.PackTexts;
import dev.landwright.language.text.Text;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Verb;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that there is to translate in a pack.
 *
 * @param uses for each text, every id that has it
 */
public record Extraction(Map<Text.Key, List<String>> uses) {
    public static Extraction of(LoadedPack pack, List<Rule> rules) {
        List<Text> own = PackTexts.of(pack);
        Map<Text.Key, List<String>> uses = new LinkedHashMap<>();
        Stream.of(own.stream(), valuesOfBlockers(rules, own), phrases(pack.catalog()))
                .flatMap(texts -> texts)
                .distinct()
                .forEachOrdered(text -> uses.computeIfAbsent(text.key(), key -> new ArrayList<>())
                        .add(text.kind() + "/" + text.id()));
        return new Extraction(uses);
    }

    /** But for those that name a state, which has its own entry. */
    private static Stream<Text> valuesOfBlockers(List<Rule> rules, List<Text> own) {
        return rules.stream()
                .flatMap(rule -> rule.actions().stream())
                .filter(action -> Verb.named(action.verb()).equals(Optional.of(Verb.BLOCK)))
                .flatMap(action -> action.arguments().stream().skip(2))
                .flatMap(argument -> argument.all(Expression.Text.class))
                .map(Expression.Text::value)
                .filter(value -> value.codePoints().anyMatch(Character::isLetter)
                        && own.stream()
                                .noneMatch(text -> text.kind() == TextKind.STATE
                                        && text.id().equals(value)))
                .sorted()
                .map(value -> new Text(TextKind.BLOCKER_VALUE, value, value));
    }

    /** Each line of the list is a part of the product, a tab and a phrase. */
    private static Stream<Text> phrases(Catalog catalog) {
        try {
            return Resources.readLines(Extraction.class.getResource("phrases.txt"), UTF_8).stream()
                    .map(line -> line.split("\t", 2))
                    .filter(line -> (catalog.play() != null || !line[0].equals("play"))
                            && (catalog.citadel() != null || !line[0].equals("citadel")))
                    .map(line -> new Text(
                            TextKind.PHRASE,
                            line[0] + "."
                                    + Hashing.sha256()
                                            .hashString(line[1], UTF_8)
                                            .toString()
                                            .substring(0, 8),
                            line[1]));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
