<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.camwall</groupId>
    <artifactId>camwall-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>camwall-benchmark</artifactId>
  <description>Measures camwall and its peers from outside. It is not distributed.</description>

  <dependencies>
    <dependency>
      <groupId>dev.camwall</groupId>
      <artifactId>camwall-simulator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
    </dependency>
    <!-- For its watch on a camera's pictures, and so that the distribution is built before the tests run it. -->
    <dependency>
      <groupId>dev.camwall</groupId>
      <artifactId>camwall-client</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
