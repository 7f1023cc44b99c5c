<?xml version="1.0" encoding="UTF-8"?>
<!-- target/pdf-printer, which the launcher and the integration tests run. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>unpacked</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <componentDescriptors>
    <componentDescriptor>program.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
