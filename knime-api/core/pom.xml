<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.bayesnodes</groupId>
    <artifactId>knime-api</artifactId>
    <version>1.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>knime-api-core</artifactId>
  <name>KNIME signatures: org.knime.core</name>

  <properties>
    <knime.bundle>org.knime.core</knime.bundle>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
