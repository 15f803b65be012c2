<!-- For tests that run the wall in their own process. Without it, Logback writes debug lines to standard output. -->
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{yyyy-MM-dd HH:mm:ss.SSS} %level %msg%n</pattern>
    </encoder>
  </appender>
  <root level="info">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
