<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.bayesnodes</groupId>
    <artifactId>bayes-nodes</artifactId>
    <version>1.2.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>org.bayesnodes.bench</artifactId>
  <name>Bayes Nodes benchmark inside KNIME</name>
  <description>A bundle that times nodes in KNIME's own runtime. Never shipped.</description>

  <dependencies>
    <dependency>
      <groupId>org.bayesnodes</groupId>
      <artifactId>bench</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bayesnodes</groupId>
      <artifactId>test-workflows</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>bundle</finalName>
    <sourceDirectory>src</sourceDirectory>
    <resources>
      <resource>
        <directory>resources</directory>
      </resource>
      <resource>
        <directory>../target</directory>
        <includes>
          <include>bench.jar</include>
        </includes>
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
        <exec.skip>true</exec.skip>
      </properties>
    </profile>

    <!-- Only bench/run sets the property. -->
    <profile>
      <id>measure</id>
      <activation>
        <property>
          <name>bench.folder</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>org.bayesnodes.bench.knime.Launcher</mainClass>
                  <arguments>
                    <argument>${env.KNIME_HOME}</argument>
                    <argument>${project.basedir}/../../update-site/target/bayes-nodes-update-site.zip</argument>
                    <argument>${project.build.directory}/bundle.jar</argument>
                    <argument>${bench.folder}</argument>
                    <argument>${project.build.directory}/logs</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
