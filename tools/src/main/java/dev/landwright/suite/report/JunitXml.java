package dev.landwright.suite.report;

import com.google.common.xml.XmlEscapers;
import dev.landwright.suite.TestReport;
import dev.landwright.suite.TestResult;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A report as build servers read it: one {@code testsuite} for each file. It holds no times. */
public final class JunitXml {
    private JunitXml() {}

    public static String of(TestReport report) {
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append("<testsuites" + totals(report) + ">\n");
        report.tests().stream()
                .collect(Collectors.groupingBy(TestResult::file, TreeMap::new, Collectors.toList()))
                .forEach((file, tests) -> {
                    xml.append("  <testsuite" + attribute("name", file) + totals(TestReport.of(tests)) + ">\n");
                    tests.forEach(test -> xml.append(testCase(test)));
                    xml.append("  </testsuite>\n");
                });
        return xml + "</testsuites>\n";
    }

    private static String testCase(TestResult test) {
        String opening =
                "    <testcase" + attribute("name", test.name()) + attribute("classname", className(test.file()))
                        + attribute("file", test.file()) + attribute("line", test.line());
        return opening
                + switch (test.status()) {
                    case PASSED -> "/>\n";
                    case SKIPPED -> "><skipped/></testcase>\n";
                    case FAILED ->
                        "><failure"
                                + attribute(
                                        "message",
                                        "expected " + test.failures().get(0).expected()) + ">"
                                + XmlEscapers.xmlContentEscaper().escape(ReportText.failures(test))
                                + "</failure></testcase>\n";
                };
    }

    /** Build servers split it at its dots into packages and a class, so rules/gates/food.test.yaml is rules.gates.food. */
    private static String className(String file) {
        return file.replaceFirst("(?i)\\.test\\.ya?ml$", "").replace('.', '_').replace('/', '.');
    }

    private static String totals(TestReport report) {
        return attribute("tests", report.tests().size())
                + attribute("failures", report.failed())
                + attribute("errors", 0)
                + attribute("skipped", report.skipped());
    }

    private static String attribute(String name, Object value) {
        return " " + name + "=\"" + XmlEscapers.xmlAttributeEscaper().escape(value.toString()) + "\"";
    }
}
