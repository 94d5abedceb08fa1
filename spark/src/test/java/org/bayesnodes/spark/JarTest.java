package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;

class JarTest {
  @Test
  void holdsNoClassThatSparkCouldHaveToo() throws Exception {
    File file =
        new File(BayesNodes.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (JarFile jar = new JarFile(file)) {
      List<String> names = jar.stream().map(JarEntry::getName).toList();
      assertThat(names)
          .filteredOn(name -> name.endsWith(".class") || name.endsWith(".jar"))
          .anyMatch(name -> name.startsWith("org/bayesnodes/shaded/ejml/"))
          .allMatch(name -> name.startsWith("org/bayesnodes/"));
      assertThat(names).contains("META-INF/bayes-nodes/THIRD-PARTY.md");
    }
  }

  @Test
  void tasksRunInTheExecutorsOwnProcesses() {
    List<Long> processes =
        JavaSparkContext.fromSparkContext(Suite.cluster.spark().sparkContext())
            .parallelize(List.of(1, 2), 2)
            .map(task -> ProcessHandle.current().pid())
            .collect();
    assertThat(processes)
        .isSubsetOf(Suite.cluster.running())
        .doesNotContain(ProcessHandle.current().pid());
    assertThat(Suite.cluster.spark().sparkContext().uiWebUrl().isEmpty()).isTrue();
  }
}
