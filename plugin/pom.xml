<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.bayesnodes</groupId>
    <artifactId>bayes-nodes</artifactId>
    <version>1.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.bayesnodes.plugin</artifactId>
  <packaging>eclipse-plugin</packaging>
  <name>Bayes Nodes plugin</name>

  <dependencies>
    <dependency>
      <groupId>org.bayesnodes</groupId>
      <artifactId>org.bayesnodes.core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-compiler-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <!-- Count classes as stale, since they may come from another target platform. -->
          <staleMillis>-2147483648</staleMillis>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>target-signatures</id>
      <!-- Maven drops this default when either profile below is active. -->
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.bayesnodes</groupId>
          <artifactId>knime-api-core-ui</artifactId>
          <version>${project.version}</version>
        </dependency>
        <dependency>
          <groupId>org.bayesnodes</groupId>
          <artifactId>knime-api-svg</artifactId>
          <version>${project.version}</version>
        </dependency>
        <dependency>
          <groupId>org.bayesnodes</groupId>
          <artifactId>knime-api-time</artifactId>
          <version>${project.version}</version>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <!-- Tycho compiles with ecj, so Error Prone and NullAway need a pass of javac. -->
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>lint</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>${project.build.sourceDirectory}</compileSourceRoots>
                  <outputDirectory>${project.build.directory}/lint</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>target-installation</id>
      <activation>
        <property>
          <name>knime.home</name>
        </property>
      </activation>
    </profile>
    <profile>
      <id>target-site</id>
      <activation>
        <property>
          <name>knime.p2</name>
        </property>
      </activation>
    </profile>
  </profiles>
</project>
