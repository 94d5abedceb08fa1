package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.spark.api.java.JavaSparkContext;
import org.bayesnodes.base.run.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  @ParameterizedTest
  @CsvSource({"4.0.1, 2.13.16", "3.4.4, 2.12.17", "3.5.5, 2.13.8"})
  void anotherSparkIsRefused(String spark, String scala) {
    assertThatThrownBy(() -> SupportedSpark.require(spark, scala))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("runs on Spark 3.5", spark, scala);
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
