package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Faults by nodes. Every fault must say what it expects of every node. */
final class Matrix<T> {
  private final List<Fault<T>> faults = new ArrayList<>();

  record Fault<T>(String name, T input, Map<Subject, Expected> expected) {
    /** A later call overrides an earlier one. */
    Fault<T> expect(Set<Subject> subjects, Expected outcome) {
      subjects.forEach(subject -> expected.put(subject, outcome));
      return this;
    }
  }

  Fault<T> fault(String name, T input) {
    Fault<T> fault = new Fault<>(name, input, new EnumMap<>(Subject.class));
    faults.add(fault);
    return fault;
  }

  /** Changes what the faults with such a name expect of some subjects. */
  void override(Predicate<String> name, Set<Subject> subjects, Expected outcome) {
    faults.stream()
        .filter(fault -> name.test(fault.name))
        .forEach(f -> f.expect(subjects, outcome));
  }

  /** The fault's name, the subject, the input and the expectation, for the subjects concerned. */
  List<Object[]> cases(Predicate<Subject> concerned) {
    List<Object[]> cases = new ArrayList<>();
    for (Fault<T> fault : faults) {
      for (Subject subject : Stream.of(Subject.values()).filter(concerned).toList()) {
        assertThat(fault.expected).as(fault.name).containsKey(subject);
        cases.add(new Object[] {fault.name, subject, fault.input, fault.expected.get(subject)});
      }
    }
    return cases;
  }
}
