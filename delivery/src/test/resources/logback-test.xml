<!-- The servers under test complain about every fault that a test causes on purpose. -->
<configuration>
  <root level="OFF"/>
</configuration>
