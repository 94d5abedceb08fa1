package org.bayesnodes.checks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What KNIME's sources mark as not for clients. No class file keeps that Javadoc tag. */
final class NoReference {
  private static final Pattern TAGGED = Pattern.compile("(?s)@noreference\\b.*?\\*/([^{;=]*)");
  private static final Pattern TYPE = Pattern.compile("\\b(?:class|interface|enum|record) +(\\w+)");
  private static final Pattern MEMBER = Pattern.compile("(?s)(\\w+)\\s*(?:\\((.*)\\).*)?$");

  /** By their paths from the package root. */
  private final Map<String, Path> sources = new HashMap<>();

  NoReference(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files
          .filter(file -> file.toString().matches(".*/org/knime/.*\\.java"))
          .forEach(
              file -> sources.put(file.toString().replaceFirst(".*/(org/knime/)", "$1"), file));
    }
  }

  boolean hasSourceOf(Class<?> type) {
    return sources.containsKey(path(type));
  }

  /** What is tagged in the file that declares this type. */
  Set<String> taggedBeside(Class<?> type) throws IOException {
    return hasSourceOf(type)
        ? tagged(Files.readString(sources.get(path(type)), StandardCharsets.ISO_8859_1))
        : Set.of();
  }

  private static String path(Class<?> type) {
    return type.getNestHost().getName().replace('.', '/') + ".java";
  }

  /** The names of types and fields, and of methods with their numbers of parameters: "cursor/1". */
  static Set<String> tagged(String source) {
    Set<String> names = new TreeSet<>();
    // Annotations and type arguments have brackets and commas of their own.
    Matcher tag = TAGGED.matcher(source.replaceAll("@[A-Z]\\w*(\\([^)]*\\))?", ""));
    while (tag.find()) {
      String declaration =
          tag.group(1)
              .replaceAll("//.*", "")
              .replaceAll("<[^<>]*>", "")
              .replaceAll("<[^<>]*>", "")
              .strip();
      Matcher type = TYPE.matcher(declaration);
      Matcher member = MEMBER.matcher(declaration);
      if (type.find()) {
        names.add(type.group(1));
      } else if (member.find()) {
        String parameters = member.group(2);
        names.add(
            parameters == null
                ? member.group(1)
                : member.group(1)
                    + "/"
                    + (parameters.isBlank() ? 0 : parameters.split(",", -1).length));
      }
    }
    return names;
  }
}
