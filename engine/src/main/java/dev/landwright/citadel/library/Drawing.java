package dev.landwright.citadel.library;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Maps;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.citadel.layout.Silhouette;
import dev.landwright.citadel.layout.Tranches;
import dev.landwright.pack.catalog.citadel.TemplateDefinition;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Node;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The text form of a template: one character for each cell. */
public final class Drawing {
    static final char CORE = '@';
    static final char UNNUMBERED = '#';

    private static final char EMPTY = '.';
    private static final char ACROSS = '-';
    private static final char DOWN = '|';
    private static final int MOST_PLOTS = 100;

    private final TemplateDefinition definition;
    private final Node.Scalar text;
    private final List<String> rows;
    private final NavigableMap<Spot, Character> marks = new TreeMap<>();
    private final int left;
    private final int top;

    private Drawing(TemplateDefinition definition, Node.Scalar text) {
        this.definition = definition;
        this.text = text;
        rows = text.text().stripTrailing().lines().map(String::stripTrailing).toList();
        if (rows.size() > Silhouette.WIDEST || rows.stream().anyMatch(row -> row.length() > Silhouette.WIDEST)) {
            throw fault(
                    definition.position(), "a drawing may be at most " + Silhouette.WIDEST + " cells wide and high.");
        }
        Map<Spot, Character> written = new HashMap<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                char mark = rows.get(y).charAt(x);
                if (mark != EMPTY && mark != ' ') {
                    written.put(new Spot(x, y), mark);
                }
            }
        }
        left = written.keySet().stream().mapToInt(Spot::x).min().orElse(0);
        top = written.keySet().stream().mapToInt(Spot::y).min().orElse(0);
        written.forEach((spot, mark) -> marks.put(spot.plus(-left, -top), mark));
    }

    /** Throws a {@link ProblemException} that points at the first fault in the drawing. */
    static Template read(TemplateDefinition definition, Ladder ladder) {
        if (!(definition.cells() instanceof Node.Scalar text)
                || !text.position().source().text().startsWith("|", blockStart(text))) {
            throw new ProblemException(definition
                    .cells()
                    .position()
                    .problem(definition.id() + ": write \"cells: |\" and then the drawing, a row on each line."));
        }
        return new Drawing(definition, text).template(ladder);
    }

    private static int blockStart(Node.Scalar text) {
        String file = text.position().source().text();
        int offset = text.position().offset();
        return file.startsWith("&", offset) ? Math.min(file.indexOf('|', offset), file.indexOf('\n', offset)) : offset;
    }

    static List<String> rows(Silhouette silhouette, Function<Spot, Character> markOfPlot) {
        char[][] rows = new char[silhouette.height()][silhouette.width()];
        Stream.of(rows).forEach(row -> Arrays.fill(row, EMPTY));
        silhouette.plots().forEach(plot -> rows[plot.y()][plot.x()] = markOfPlot.apply(plot));
        for (Silhouette.Span link : silhouette.links()) {
            link.gap()
                    .forEach(spot -> rows[spot.y()][spot.x()] =
                            link.from().y() == link.to().y() ? ACROSS : DOWN);
        }
        return Stream.of(rows).map(String::new).toList();
    }

    private Template template(Ladder ladder) {
        List<Spot> plots = marks.keySet().stream().filter(this::isPlot).toList();
        Set<Silhouette.Span> links = new LinkedHashSet<>();
        marks.keySet().stream().filter(spot -> !isPlot(spot)).forEach(spot -> links.add(link(spot)));
        if (plots.size() > MOST_PLOTS) {
            throw fault(
                    definition.position(), "it has " + plots.size() + " plots, and the limit is " + MOST_PLOTS + ".");
        }
        Silhouette silhouette = new Silhouette(ImmutableSortedSet.copyOf(plots), core(), List.copyOf(links));
        for (Spot plot : silhouette.stranded()) {
            throw fault(
                    at(plot),
                    "this plot is not joined to the core. Plots join along an edge, or by a link of - or |. A space counts as an empty cell.");
        }
        return new Template(
                definition.id(), definition.shape(), definition.weight(), silhouette, tranches(silhouette, ladder));
    }

    private Spot core() {
        List<Spot> cores =
                marks.keySet().stream().filter(spot -> mark(spot) == CORE).toList();
        if (cores.isEmpty()) {
            throw fault(definition.position(), "the drawing has no core. Mark one plot with " + CORE + ".");
        }
        if (cores.size() > 1) {
            throw fault(at(cores.get(1)), "this is a second core. Keep one " + CORE + ".");
        }
        return cores.get(0);
    }

    private Silhouette.Span link(Spot spot) {
        char mark = mark(spot);
        if (mark != ACROSS && mark != DOWN) {
            throw fault(
                    at(spot),
                    "\"" + mark
                            + "\" means nothing in a drawing. Use @ for the core, # or 1 to 9 for a plot, - or | for a link and a dot for an empty cell.");
        }
        return new Silhouette.Span(linkEnd(spot, -1), linkEnd(spot, 1));
    }

    private Spot linkEnd(Spot start, int step) {
        Spot end = start;
        while (mark(end) == mark(start)) {
            end = mark(start) == ACROSS ? end.plus(step, 0) : end.plus(0, step);
        }
        if (!isPlot(end)) {
            throw fault(
                    at(start),
                    "this link must run straight from one plot to another. A space counts as an empty cell.");
        }
        return end;
    }

    private Map<Spot, Integer> tranches(Silhouette silhouette, Ladder ladder) {
        List<Spot> unnumbered = silhouette.plots().stream()
                .filter(plot -> mark(plot) == UNNUMBERED)
                .toList();
        if (unnumbered.size() == silhouette.plots().size() - 1) {
            return Tranches.of(silhouette, ladder.caps(silhouette));
        }
        if (!unnumbered.isEmpty()) {
            throw fault(
                    at(unnumbered.get(0)),
                    "this plot has no level, but others have. Number every plot, or draw them all as # to have the levels worked out.");
        }
        return Maps.toMap(silhouette.plots(), plot -> mark(plot) == CORE ? 1 : mark(plot) - '0');
    }

    private char mark(Spot spot) {
        return marks.getOrDefault(spot, EMPTY);
    }

    private boolean isPlot(Spot spot) {
        char mark = mark(spot);
        return mark == CORE || mark == UNNUMBERED || (mark >= '1' && mark <= '9');
    }

    private Position at(Spot spot) {
        SourceFile source = text.position().source();
        int line = text.position().line() + 1 + top + spot.y();
        int indent = source.line(line).stripTrailing().length()
                - rows.get(top + spot.y()).length();
        return source.at(line, indent + left + spot.x() + 1);
    }

    private ProblemException fault(Position at, String message) {
        return new ProblemException(at.problem(definition.id() + ": " + message));
    }
}
