package dev.landwright.translate;

import static java.util.stream.Collectors.joining;

import com.google.common.xml.XmlEscapers;
import dev.landwright.language.text.Unit;
import dev.landwright.language.text.Xliff;
import dev.landwright.wording.Words;
import java.util.List;

/** Writes a translation as XLIFF 1.2, an element to a line, so that its changes read well in a diff. */
public final class XliffText {
    private static final int MOST_USES_NAMED = 6;

    private XliffText() {}

    /** {@code old} gives the header. */
    public static String of(Update update, Extraction texts, Xliff old, String packId, String tag) {
        StringBuilder xml = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
                  <file datatype="plaintext\"""");
        xml.append(attribute("original", packId))
                .append(attribute("source-language", old.sourceLanguage()))
                .append(attribute("target-language", tag))
                .append(">\n");
        if (!old.notes().isEmpty()) {
            xml.append(old.notes().stream()
                    .map(note -> "      " + element("note", "", note))
                    .collect(joining("", "    <header>\n", "    </header>\n")));
        }
        xml.append("    <body>\n");
        update.obsolete().forEach(unit -> xml.append(unit(unit, "No longer used.")));
        for (Unit unit : update.current()) {
            List<String> uses = unit.key().map(texts.uses()::get).orElseThrow();
            xml.append(unit(
                    unit,
                    uses.size() > 1
                            ? "Also " + Words.firstFew(uses.subList(1, uses.size()), MOST_USES_NAMED) + "."
                            : ""));
        }
        return xml + "    </body>\n  </file>\n</xliff>\n";
    }

    private static String unit(Unit unit, String ownNote) {
        String inside = " ".repeat(8);
        String marks = unit.marks().entrySet().stream()
                .map(mark -> attribute(mark.getKey(), mark.getValue()))
                .collect(joining());
        return "      <trans-unit" + attribute("id", unit.id()) + (unit.approved() ? attribute("approved", "yes") : "")
                + " xml:space=\"preserve\">\n"
                + inside + element("source", "", unit.source())
                + (unit.target().isEmpty() ? "" : inside + element("target", marks, unit.target()))
                + (ownNote.isEmpty() ? "" : inside + element("note", attribute("from", Xliff.OWN_NOTE), ownNote))
                + unit.notes().stream()
                        .map(note -> inside + element("note", "", note))
                        .collect(joining())
                + "      </trans-unit>\n";
    }

    private static String element(String name, String attributes, String text) {
        return "<" + name + attributes + ">" + XmlEscapers.xmlContentEscaper().escape(text) + "</" + name + ">\n";
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + XmlEscapers.xmlAttributeEscaper().escape(value) + "\"";
    }
}
