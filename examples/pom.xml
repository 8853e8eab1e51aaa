<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.detent</groupId>
    <artifactId>detent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <description>Example programs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>fsm-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>fsm-inspector</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>fsm-jackson</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>fsm-jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>fsm-kafka-streams</artifactId>
    </dependency>
    <!-- Declared so that the reactor builds the processor first. -->
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>fsm-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-streams-test-utils</artifactId>
      <version>4.4.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.detent</groupId>
              <artifactId>fsm-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- Fails the build if an edit would strand the orders that a release has stored. -->
                <arg>-Afsm.released=${project.basedir}/releases</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- -Pdemo runs the examples once they are built; -Dexample=NAME picks one. -->
      <id>demo</id>
      <properties>
        <example>all</example>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <!-- These two let the examples tell a terminal from a pipe. -->
                  <inheritIo>true</inheritIo>
                  <arguments>
                    <argument>-Djdk.console=java.base</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.detent.examples.Main</argument>
                    <argument>${example}</argument>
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
