<?xml version="1.0" encoding="UTF-8"?>
<!-- After ./mvnw -DskipTests install in the checkout: mvn compile exec:java -->
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>billing</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <exec.mainClass>com.example.billing.Billing</exec.mainClass>
    <pdf-printer.version>0.1.0</pdf-printer.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pdfprinter</groupId>
      <artifactId>queue-core</artifactId>
      <version>${pdf-printer.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pdfprinter</groupId>
      <artifactId>pdf-renderer</artifactId>
      <version>${pdf-printer.version}</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
  </dependencies>
</project>
