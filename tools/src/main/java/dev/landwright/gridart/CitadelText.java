package dev.landwright.gridart;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.landwright.citadel.Building;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Link;
import dev.landwright.citadel.Output;
import dev.landwright.citadel.Spot;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws a citadel for a terminal. A building that covers several plots is one box. */
public final class CitadelText {
    /** Indexed by the lines that meet: 1 up, 2 right, 4 down and 8 left. */
    private static final String JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

    private static final int CELL = 4;
    private static final int LINE = 100;
    private static final String FOG = "░".repeat(CELL);

    private final CitadelView view;
    private final Captions captions;
    private final Map<Spot, String> labels = new HashMap<>();
    private final Map<Spot, Spot> boxes = new HashMap<>();

    private CitadelText(CitadelView view, CitadelCatalog catalog, Translation words) {
        this.view = view;
        captions = new Captions(view, catalog, words);
        for (Spot spot : view.unrevealed()) {
            labels.put(spot, FOG);
            boxes.put(spot, spot);
        }
        view.plots().forEach(this::add);
        for (Link link : view.links()) {
            boolean across = link.from().y() == link.to().y();
            String label = link.cleared() ? (across ? "════" : " ║") : (across ? "╌╌╌╌" : " ╎");
            link.gap().forEach(spot -> labels.put(spot, label));
        }
    }

    public static String of(CitadelView view, CitadelCatalog catalog, Translation words) {
        return new CitadelText(view, catalog, words).text();
    }

    /** The amount, and the sum that gives it. */
    public static String breakdown(Output.Yield made) {
        List<String> adds = made.lines().stream()
                .filter(line -> line.add() != 0)
                .map(line -> Numbers.text(line.add()) + " (" + line.source() + ")")
                .toList();
        String factors = made.lines().stream()
                .filter(line -> line.times() != 1)
                .map(line -> " × " + Numbers.text(line.times()) + " (" + line.source() + ")")
                .collect(joining());
        String sum = String.join(" + ", adds);
        return (made.lines().size() > 1 ? Numbers.text(made.amount()) + " = " : "")
                + (adds.size() > 1 && !factors.isEmpty() ? "[" + sum + "]" : sum)
                + factors;
    }

    private void add(CitadelView.Plot plot) {
        Optional<Building> building = view.buildingAt(plot.at());
        String content = building.map(
                        each -> each.corner().equals(plot.at()) ? captions.symbol(each) + each.level() : "")
                .orElse(shortName(plot.ground().terrain()));
        labels.put(plot.at(), (content.length() < CELL ? (captions.marks(plot) + " ").substring(0, 1) : "") + content);
        boxes.put(plot.at(), building.map(Building::corner).orElse(plot.at()));
    }

    private String shortName(String terrain) {
        return Ascii.truncate(captions.named(terrain).toLowerCase(Locale.ROOT), CELL - 1, "");
    }

    private String text() {
        List<String> lines = new ArrayList<>(List.of(captions.headline(), captions.hardCap(), captions.site(), ""));
        lines.add("    "
                + IntStream.range(0, captions.columns())
                        .mapToObj(x -> padded(" " + x) + " ")
                        .collect(joining()));
        for (int y = 0; y < captions.rows(); y++) {
            lines.add(border(y));
            lines.add(row(y));
        }
        lines.add(border(captions.rows()));
        lines.add("");
        lines.addAll(wrapped(captions.buildingKey()));
        lines.addAll(wrapped(captions.terrains().stream()
                .map(terrain -> shortName(terrain) + " " + captions.named(terrain))
                .toList()));
        lines.addAll(wrapped(marksKey()));
        for (Map<String, String> section : captions.sections()) {
            int width = section.keySet().stream().mapToInt(String::length).max().orElse(0);
            if (!section.isEmpty()) {
                lines.add("");
            }
            section.forEach((label, text) -> lines.add(Strings.padEnd(label, width + 2, ' ') + text));
        }
        return lines.stream().map(String::stripTrailing).collect(joining("\n"));
    }

    private List<String> marksKey() {
        Translation words = captions.words();
        List<String> key = new ArrayList<>(List.of(
                "@ " + words.say("core"),
                "! " + words.say("hazard"),
                "$ " + words.say("deposit"),
                "* " + words.say("feature")));
        if (!view.unrevealed().isEmpty()) {
            key.add("░ " + words.say("unrevealed"));
        }
        view.links().stream()
                .map(link -> link.cleared() ? "═ " + words.say("cleared link") : "╌ " + words.say("link"))
                .distinct()
                .forEach(key::add);
        return key;
    }

    private String border(int y) {
        StringBuilder line = new StringBuilder("   ");
        for (int x = 0; x <= captions.columns(); x++) {
            line.append(JUNCTIONS.charAt((wallLeftOf(x, y - 1) ? 1 : 0)
                    + (wallAbove(x, y) ? 2 : 0)
                    + (wallLeftOf(x, y) ? 4 : 0)
                    + (wallAbove(x - 1, y) ? 8 : 0)));
            line.append((wallAbove(x, y) ? "─" : " ").repeat(CELL));
        }
        return line.toString();
    }

    private String row(int y) {
        StringBuilder line = new StringBuilder(Strings.padStart(y + " ", 3, ' '));
        for (int x = 0; x <= captions.columns(); x++) {
            line.append(wallLeftOf(x, y) ? '│' : ' ').append(padded(labels.getOrDefault(new Spot(x, y), "")));
        }
        return line.toString();
    }

    private boolean wallLeftOf(int x, int y) {
        return !Objects.equals(boxes.get(new Spot(x, y)), boxes.get(new Spot(x - 1, y)));
    }

    private boolean wallAbove(int x, int y) {
        return !Objects.equals(boxes.get(new Spot(x, y)), boxes.get(new Spot(x, y - 1)));
    }

    private static String padded(String label) {
        return Strings.padEnd(label, CELL, ' ');
    }

    private static List<String> wrapped(List<String> items) {
        List<String> lines = new ArrayList<>();
        for (String item : items) {
            int last = lines.size() - 1;
            if (last < 0 || lines.get(last).length() + item.length() + 3 > LINE) {
                lines.add(item);
            } else {
                lines.set(last, lines.get(last) + "   " + item);
            }
        }
        return lines;
    }
}
