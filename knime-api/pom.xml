<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.bayesnodes</groupId>
    <artifactId>bayes-nodes</artifactId>
    <version>1.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>knime-api</artifactId>
  <packaging>pom</packaging>
  <name>KNIME signatures</name>
  <description>Lets the plugin compile where no KNIME is at hand. Never run, never shipped.</description>

  <modules>
    <module>core</module>
    <module>core-ui</module>
    <module>svg</module>
    <module>time</module>
  </modules>

  <properties>
    <!-- The signatures are KNIME's, which state no nullness. -->
    <nullaway>${nullaway.off}</nullaway>
  </properties>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>biz.aQute.bnd</groupId>
          <artifactId>bnd-maven-plugin</artifactId>
          <configuration>
            <bnd>
              Bundle-SymbolicName: ${knime.bundle}
              Bundle-Version: 5.8.0
              Import-Package: !*
              -exportcontents: *
            </bnd>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
