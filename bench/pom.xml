<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.bayesnodes</groupId>
    <artifactId>bayes-nodes</artifactId>
    <version>1.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>bench</artifactId>
  <name>Bayes Nodes benchmark</name>

  <dependencies>
    <dependency>
      <groupId>org.bayesnodes</groupId>
      <artifactId>org.bayesnodes.core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bayesnodes</groupId>
      <artifactId>org.bayesnodes.cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>bench</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
