<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.bayesnodes</groupId>
    <artifactId>bayes-nodes</artifactId>
    <version>1.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.bayesnodes.update-site</artifactId>
  <packaging>eclipse-repository</packaging>
  <name>Bayes Nodes update site</name>

  <dependencies>
    <dependency>
      <groupId>org.bayesnodes</groupId>
      <artifactId>org.bayesnodes.feature</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>bayes-nodes-update-site</finalName>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
