package org.bayesnodes.harness;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.w3c.dom.Document;
import org.w3c.dom.Node;

/** The XML file from KNIME's workflow test runner, whose exit code is 0 even after a failure. */
final class TestflowReport {
  private final XPath xpath = XPathFactory.newInstance().newXPath();
  private final Document report;

  TestflowReport(Path file) throws Exception {
    report = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
  }

  /** What went wrong in this workflow: nothing if it ran and passed. */
  List<String> problems(String workflow) throws Exception {
    // The runner makes a Java name of the workflow's name.
    String suite =
        "//testsuite[starts-with(@name, \"%s.assertions_\")]"
            .formatted(workflow.replaceAll("\\W", ""));
    if (xpath.evaluateExpression(
        "%1$s/@tests > 0 and not(%1$s[@failures > 0 or @errors > 0])".formatted(suite),
        report,
        Boolean.class)) {
      return List.of();
    }
    XPathNodes messages =
        xpath.evaluateExpression(suite + "/testcase/*/@message", report, XPathNodes.class);
    return messages.size() == 0
        ? List.of("it did not run")
        : StreamSupport.stream(messages.spliterator(), false).map(Node::getNodeValue).toList();
  }
}
