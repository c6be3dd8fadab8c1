package dev.landwright.rules;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import dev.landwright.expression.Expression;
import dev.landwright.expression.ExpressionParser;
import dev.landwright.expression.Tokens;
import dev.landwright.expression.Visitor;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what lets the compiler find every place that must handle a new kind of node. */
class RuleTreeTest {
    private static final Pattern KIND_TESTED = Pattern.compile("instanceof\\s+((?:Expression|Condition)\\.\\w+)");
    private static final Pattern CAST_OR_IMPORT =
            Pattern.compile("\\((Expression|Condition)\\.[A-Z]\\w+\\)|import .*\\.(Expression|Condition)\\.\\w+;");
    private static final Position AT = new SourceFile("rules/a.drl", "").at(0);

    /** One or two kinds recognise a shape, such as {@code hops <= 3}. More is a dispatch, which belongs in a visitor. */
    @Test
    void noMethodOfTheEngineOrTheToolsDispatchesByHand() throws IOException {
        List<Path> sources;
        try (Stream<Path> engine = Files.walk(Path.of("src/main/java"));
                Stream<Path> tools = Files.walk(Path.of("../tools/src/main/java"))) {
            sources = Stream.concat(engine, tools)
                    .filter(file -> file.toString().endsWith(".java"))
                    .toList();
        }
        assertThat(sources).anyMatch(file -> file.endsWith("Mutant.java"));
        for (Path file : sources) {
            String text = Files.readString(file);
            assertThat(CAST_OR_IMPORT.matcher(text).results().map(MatchResult::group))
                    .as("%s", file)
                    .isEmpty();
            for (String method : Splitter.onPattern("(?m)^    }").split(text)) {
                List<String> kinds = KIND_TESTED
                        .matcher(method)
                        .results()
                        .map(found -> found.group(1))
                        .distinct()
                        .toList();
                assertThat(kinds).as("%s", file).hasSizeLessThan(3);
                assertThat(kinds.stream().filter(kind -> kind.matches("Condition\\.(Group|Quantified)")))
                        .as("%s", file)
                        .hasSizeLessThan(2);
            }
        }
    }

    @Test
    void everyKindOfNodeHasACaseOfItsOwn() {
        assertThat(Stream.of(Visitor.class.getRecordComponents()).map(each -> handledBy(each.getGenericType())))
                .containsExactlyInAnyOrder(Expression.class.getPermittedSubclasses());
        assertThat(Stream.of(Condition.class.getMethods())
                        .filter(method -> method.getName().equals("visit"))
                        .flatMap(method -> Stream.of(method.getGenericParameterTypes()))
                        .map(RuleTreeTest::handledBy))
                .containsExactlyInAnyOrder(Condition.class.getPermittedSubclasses());
    }

    private static Type handledBy(Type function) {
        return ((ParameterizedType) function).getActualTypeArguments()[0];
    }

    @Test
    void aNewVerbIsNotTakenForAnotherOfItsPhase() {
        assertThat(Stream.of(Verb.values()).collect(groupingBy(Verb::phase, counting())))
                .as(
                        "Labeller, Gates, StartSearch, Conflicts, Preferences, FeatureMaker and Offers each know these verbs only")
                .containsAllEntriesOf(Map.of(
                        Phase.CLASSES,
                        1L,
                        Phase.TAGS,
                        1L,
                        Phase.GATES,
                        2L,
                        Phase.START,
                        1L,
                        Phase.CONFLICTS,
                        1L,
                        Phase.PREFERENCES,
                        2L,
                        Phase.ACTIVITIES,
                        2L));
    }

    @Test
    void aRewriteReachesEveryPartAndKeepsTheRest() {
        Expression all = parse("!(a in (1, \"x\")) || true ? min(2, $l.b) : $l");
        assertThat(all.all(Expression.class).<Class<?>>map(Object::getClass).distinct())
                .containsExactlyInAnyOrder(Expression.class.getPermittedSubclasses());
        assertThat(all.rewritten(node -> node)).isEqualTo(all);
        assertThat(all.rewritten(node -> node instanceof Expression.Decimal ? parse("n") : node))
                .hasToString("!(a in (n, \"x\")) || true ? min(n, $l.b) : $l");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "land ? true : false",
                "fertility > (land ? 1 : 2)",
                "id == \"a\\\" + b\"",
                "tags contains \"a;b\"",
                "5",
                "abs(!land) > 1"
            })
    void thePrinterRefusesWhatTheChecksWould(String constraint) {
        RuleBook book = Bench.book(Bench.gate("Mine", "$l : Location()"));
        Rule sound = book.rules().get(0);
        Rule unchecked =
                new Rule("Mine", AT, List.of(sound.subject().with(List.of(parse(constraint)))), sound.actions());
        assertThatThrownBy(() -> DrlPrinter.print(unchecked, book.vocabulary()))
                .hasMessageStartingWith("The checks let");
    }

    private static Expression parse(String text) {
        return ExpressionParser.parse(new Tokens(new SourceFile("", text), 0, text.length()));
    }
}
