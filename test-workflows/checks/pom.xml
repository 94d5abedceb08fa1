<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.bayesnodes</groupId>
    <artifactId>bayes-nodes</artifactId>
    <version>1.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>org.bayesnodes.checks</artifactId>
  <name>Bayes Nodes checks inside KNIME</name>
  <description>A bundle of tests that run in KNIME's own runtime. Never shipped.</description>

  <properties>
    <nullaway>${nullaway.off}</nullaway>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.bayesnodes</groupId>
      <artifactId>org.bayesnodes.core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bayesnodes</groupId>
      <artifactId>org.bayesnodes.plugin</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>checks</finalName>
    <sourceDirectory>src</sourceDirectory>
    <resources>
      <resource>
        <directory>resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>class-path</id>
            <phase>initialize</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <exportAntProperties>true</exportAntProperties>
              <target>
                <pathconvert property="knime.classpath">
                  <path refid="maven.compile.classpath"/>
                  <fileset dir="${env.KNIME_HOME}/plugins" includes="*.jar,org.knime.*/**/*.jar"/>
                </pathconvert>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>-classpath</arg>
            <arg>${knime.classpath}</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>plugin-against-knime</id>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>${project.basedir}/../../plugin/src</compileSourceRoots>
              <outputDirectory>${project.build.directory}/plugin</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestFile>META-INF/MANIFEST.MF</manifestFile>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>no-knime</id>
      <activation>
        <property>
          <name>!env.KNIME_HOME</name>
        </property>
      </activation>
      <properties>
        <maven.antrun.skip>true</maven.antrun.skip>
        <maven.main.skip>true</maven.main.skip>
        <maven.test.skip>true</maven.test.skip>
      </properties>
    </profile>
  </profiles>
</project>
