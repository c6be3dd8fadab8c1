package dev.landwright.language.text;

import static java.util.Objects.requireNonNullElse;

import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * An XLIFF 1.2 file.
 *
 * @param notes those of its header
 */
public record Xliff(String sourceLanguage, List<String> notes, List<Unit> units) {
    /** Marks the notes that are written afresh at each update. */
    public static final String OWN_NOTE = "developer";

    /** Throws a {@link ProblemException} for a file that is no such thing. It follows no DTD and no entity. */
    public static Xliff read(SourceFile file) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            return read(
                    factory.createXMLStreamReader(new StringReader(file.text().stripLeading())), file);
        } catch (XMLStreamException fault) {
            throw new ProblemException((fault.getLocation() == null ? file.at(0) : at(fault.getLocation(), file))
                    .problem("This is not sound XML. "
                            + String.valueOf(fault.getMessage()).replaceFirst("(?s).*?Message: ", "")
                            + " Within a text, write & as &amp; and < as &lt;."));
        }
    }

    private static Xliff read(XMLStreamReader xml, SourceFile file) throws XMLStreamException {
        String sourceLanguage = "en";
        List<String> notes = new ArrayList<>();
        List<Unit> units = new ArrayList<>();
        boolean root = true;
        while (xml.hasNext()) {
            if (xml.next() != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            if (root
                    && !(xml.getLocalName().equals("xliff")
                            && attribute(xml, "version").startsWith("1."))) {
                throw new ProblemException(
                        at(xml.getLocation(), file)
                                .problem(
                                        "This is not XLIFF 1.2. Save it as that, or begin again with \"landwright translate\"."));
            }
            root = false;
            switch (xml.getLocalName()) {
                case "file" ->
                    sourceLanguage = requireNonNullElse(xml.getAttributeValue(null, "source-language"), sourceLanguage);
                case "note" -> notes.add(text(xml));
                case "trans-unit" -> units.add(unit(xml, at(xml.getLocation(), file)));
                default -> {}
            }
        }
        return new Xliff(sourceLanguage, List.copyOf(notes), List.copyOf(units));
    }

    private static Unit unit(XMLStreamReader xml, Position position) throws XMLStreamException {
        String id = attribute(xml, "id");
        boolean approved = attribute(xml, "approved").equals("yes");
        String source = "";
        String target = "";
        Map<String, String> marks = new TreeMap<>();
        List<String> notes = new ArrayList<>();
        while (xml.nextTag() == XMLStreamConstants.START_ELEMENT) {
            String element = xml.getLocalName();
            boolean own = attribute(xml, "from").equals(OWN_NOTE);
            for (String mark : List.of("state", "state-qualifier")) {
                if (element.equals("target") && !attribute(xml, mark).isEmpty()) {
                    marks.put(mark, attribute(xml, mark));
                }
            }
            String text = text(xml);
            if (element.equals("source")) {
                source = text;
            } else if (element.equals("target")) {
                target = text;
            } else if (element.equals("note") && !own) {
                notes.add(text);
            }
        }
        return new Unit(id, source, target, approved, marks, List.copyOf(notes), position);
    }

    /** With that of the elements inside it, which editors add to mark segments and terms. */
    private static String text(XMLStreamReader xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int depth = 1; depth > 0; ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> depth++;
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text.append(xml.getText());
                default -> {}
            }
        }
        return text.toString();
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    private static Position at(Location place, SourceFile file) {
        int skipped = file.at(file.text().length() - file.text().stripLeading().length())
                        .line()
                - 1;
        return file.at(skipped + Math.max(1, place.getLineNumber()), Math.max(1, place.getColumnNumber() - 1));
    }
}
