<?xml version="1.0" encoding="UTF-8"?>
<!-- Copies three libraries to target/repacked, without the entries that only cost time or room. -->
<project default="repack">
  <macrodef name="repack">
    <attribute name="jar"/>
    <attribute name="without"/>
    <sequential>
      <local name="name"/>
      <basename property="name" file="@{jar}"/>
      <zip destfile="${project.build.directory}/repacked/${name}">
        <zipfileset src="@{jar}" excludes="@{without}"/>
      </zip>
    </sequential>
  </macrodef>

  <target name="repack">
    <!-- Java checks a signed jar at every start, and keeps its classes out of the shared archive. -->
    <property name="signature" value="META-INF/*.SF META-INF/*.RSA META-INF/MANIFEST.MF"/>
    <repack jar="${net.sf.saxon:Saxon-HE:jar}" without="${signature}"/>
    <repack jar="${com.microsoft.sqlserver:mssql-jdbc:jar}" without="${signature}"/>
    <!-- Only the regular weight is used, and each other one takes 6 MB. -->
    <repack jar="${com.helger.font:ph-fonts-noto-sans-sc:jar}"
            without="**/*-Black.ttf **/*-Bold.ttf **/*-Light.ttf **/*-Medium.ttf **/*-Thin.ttf"/>
  </target>
</project>
