package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

  /** The fault's name, the subject, the input and the expectation of each case. */
  List<Object[]> cases() {
    List<Object[]> cases = new ArrayList<>();
    for (Fault<T> fault : faults) {
      assertThat(fault.expected).as(fault.name).containsKeys(Subject.values());
      fault.expected.forEach(
          (subject, expected) ->
              cases.add(new Object[] {fault.name, subject, fault.input, expected}));
    }
    return cases;
  }
}
