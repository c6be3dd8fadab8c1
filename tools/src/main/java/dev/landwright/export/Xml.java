package dev.landwright.export;

import com.google.common.base.CharMatcher;
import dev.landwright.wording.Numbers;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An element of a Tiled file. */
final class Xml {

    /** What XML cannot hold in any spelling. */
    private static final Pattern FORBIDDEN = Pattern.compile("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\ufffe\\uffff\\p{Cs}]");

    private final String name;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<Xml> children = new ArrayList<>();
    private String text = "";

    Xml(String name) {
        this.name = name;
    }

    /** Adds an element, and returns that. */
    Xml child(String childName) {
        Xml child = new Xml(childName);
        children.add(child);
        return child;
    }

    Xml with(String attribute, Object value) {
        attributes.put(attribute, value instanceof Double number ? Numbers.text(number) : value.toString());
        return this;
    }

    Xml text(String content) {
        text = content;
        return this;
    }

    /** As Tiled's typed properties. Its integers have 32 bits, so a larger one is a float. */
    Xml properties(Map<String, ?> values) {
        if (!values.isEmpty()) {
            Xml list = child("properties");
            values.forEach((key, value) -> {
                Xml property = list.child("property").with("name", key);
                if (value instanceof Number number) {
                    boolean whole = !(number instanceof Double) && number.intValue() == number.longValue();
                    property.with("type", whole ? "int" : "float");
                } else if (value instanceof Boolean) {
                    property.with("type", "bool");
                }
                // A parser reads a line break or a tab in an attribute as a space.
                if (CharMatcher.anyOf("\n\r\t").matchesAnyOf(value.toString())) {
                    property.text(value.toString());
                } else {
                    property.with("value", value);
                }
            });
        }
        return this;
    }

    byte[] document() {
        StringWriter written = new StringWriter();
        try {
            XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(written);
            out.writeStartDocument("UTF-8", "1.0");
            write(out, "\n");
            out.writeCharacters("\n");
            out.close();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return FORBIDDEN.matcher(written.toString()).replaceAll("\ufffd").getBytes(StandardCharsets.UTF_8);
    }

    private void write(XMLStreamWriter out, String indent) throws XMLStreamException {
        out.writeCharacters(indent);
        boolean empty = children.isEmpty() && text.isEmpty();
        if (empty) {
            out.writeEmptyElement(name);
        } else {
            out.writeStartElement(name);
        }
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            out.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        for (Xml child : children) {
            child.write(out, indent + " ");
        }
        if (!empty) {
            out.writeCharacters(children.isEmpty() ? text : indent);
            out.writeEndElement();
        }
    }
}
