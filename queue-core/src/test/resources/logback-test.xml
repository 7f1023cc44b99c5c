<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %-5level [%thread] %msg%n</pattern>
    </encoder>
  </appender>
  <!-- Tests provoke warnings on purpose. -Dlog=info shows them. -->
  <root level="${log:-error}">
    <appender-ref ref="console"/>
  </root>
</configuration>
